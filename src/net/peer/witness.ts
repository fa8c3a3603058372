import type { Value } from "../../base/message.ts";
import { message } from "../../base/message.ts";
import { fail, ok, type Result } from "../../base/result.ts";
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
  verify(replay: unknown, actions: number, autoplayed: boolean): Result<Game, Value> {
    if (typeof replay !== "string" || Buffer.byteLength(replay) > RECORD_BYTES) return fail(message("witness-missing"));
    const parsed = parseRecord(replay, "replay");
    if (!parsed.ok) return fail(parsed.error[0]!.message);
    const { record } = parsed.value;
    if (record.kind !== "duel" || !this.isSameTable(record.setup)) return fail(message("witness-other-table"));
    if (record.actions.length !== actions) return fail(message("witness-other-length"));
    const { timeline, damage } = replayRecord(record, "replay");
    if (damage) return fail(message("witness-damaged", { damage: damage.message }));
    for (let action = 0; action <= actions; action++) {
      timeline.seek(action);
      const [move, state] = [this.moves.get(action), this.states.get(action)];
      const differs =
        (move !== undefined && move !== timeline.taken[action - 1]!.text) ||
        (state !== undefined && state !== digestOf(maskDuel(timeline.position.duel!, this.seat)));
      if (differs) return fail(message("witness-differs", { action }));
    }
    return ok(Game.branch(timeline, { autoplayed }));
  }

  private isSameTable(other: DuelSetup): boolean {
    const open = ({ seed, luck, seatLock, ...rest }: DuelSetup): object => rest;
    return Bun.deepEquals(open(other), open(this.setup));
  }
}
