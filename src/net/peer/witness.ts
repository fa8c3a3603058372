import { fail, ok, type Result } from "../../base/result.ts";
import { cut, printable } from "../../base/text.ts";
import { ENGLISH } from "../../base/words.ts";
import { type MaskedDuel, maskDuel } from "../../duel/masked.ts";
import type { Seat } from "../../duel/state.ts";
import { Game } from "../../game/game.ts";
import type { DuelSetup } from "../../game/setup.ts";
import { parseRecord, RECORD_BYTES } from "../../record/format.ts";
import { replayRecord } from "../../record/replay.ts";
import { stateOf } from "./state-schema.ts";

const digestOf = (knowledge: MaskedDuel): unknown => Bun.hash(JSON.stringify(stateOf(knowledge)));

/** What a guest was shown of a duel, to hold its replay against. Actions are counted from 1. */
export class Witness {
  private readonly moves = new Map<number, string>();
  private readonly states = new Map<number, unknown>();

  constructor(
    private readonly setup: DuelSetup,
    private readonly seat: Seat,
  ) {}

  /** The first telling stands. */
  sawMove(action: number, text: string): void {
    this.moves.getOrInsert(action, text);
  }

  sawState(actions: number, knowledge: MaskedDuel): void {
    this.states.getOrInsert(actions, digestOf(knowledge));
  }

  /**
   * The game of a replay that has `actions` and agrees with all that was seen, or how it does not. The game gets an
   * id and dates of our own, so that nothing in the data folder is named or replaced at the host's word.
   */
  verify(replay: unknown, actions: number, autoplayed: boolean): Result<Game, string> {
    if (typeof replay !== "string" || Buffer.byteLength(replay) > RECORD_BYTES)
      return fail("it is missing or too large");
    const parsed = parseRecord(replay, "replay");
    if (!parsed.ok) return fail(cut(printable(ENGLISH.tell(parsed.error[0]!.message)), 120));
    const { record } = parsed.value;
    if (record.kind !== "duel" || !this.isSameTable(record.setup)) return fail("it starts from another table");
    if (record.actions.length !== actions) return fail("it has another number of moves");
    const { timeline, damage } = replayRecord(record, "replay");
    if (damage) return fail(`it is ${damage.message}`);
    for (let action = 0; action <= actions; action++) {
      timeline.seek(action);
      const [move, state] = [this.moves.get(action), this.states.get(action)];
      const differs =
        (move !== undefined && move !== timeline.taken[action - 1]!.text) ||
        (state !== undefined && state !== digestOf(maskDuel(timeline.position.duel!, this.seat)));
      if (differs) return fail(`at move ${action} it differs from what you saw`);
    }
    return ok(Game.branch(timeline, { autoplayed }));
  }

  private isSameTable(other: DuelSetup): boolean {
    const open = ({ seed, luck, seatLock, ...rest }: DuelSetup): object => rest;
    return Bun.deepEquals(open(other), open(this.setup));
  }
}
