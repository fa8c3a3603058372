// The answer to `try`. It is made from a seat's knowledge and the bot's own seed, so it can tell nothing of the true duel.

import * as v from "valibot";
import { MAX_SEED, Random, streamSeed } from "../../base/random.ts";
import { quoted } from "../../base/text.ts";
import { ENGLISH } from "../../base/words.ts";
import { boardOf } from "../../duel/board.ts";
import type { DuelEvent } from "../../duel/events.ts";
import { legalMoves } from "../../duel/legal.ts";
import { unseenOf } from "../../duel/masked.ts";
import { MAX_MOVES, type Move, QUIT } from "../../duel/move.ts";
import { parseMove, wordsOf } from "../../duel/notation.ts";
import { play } from "../../duel/play.ts";
import { refusal, refusalText } from "../../duel/refusal.ts";
import { type SeatDuel, searchView } from "../../duel/seat-duel.ts";
import type { Duel } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import type { Packet } from "../packets.ts";
import { choiceText, chosenMove, eventJson, type Numbering, viewJson } from "../protocol.ts";

/** The most moves that one `try` may hold. */
export const LONGEST_TRY = 256;

const BAD_MOVES = `"moves" must be a list of at most ${LONGEST_TRY} strings.`;
const BAD_SEED = `"seed" must be a whole number from 0 to ${MAX_SEED}.`;

export const tryRequest = v.object(
  {
    moves: v.pipe(v.array(v.string(BAD_MOVES), BAD_MOVES), v.maxLength(LONGEST_TRY, BAD_MOVES)),
    seed: v.optional(
      v.pipe(v.number(BAD_SEED), v.integer(BAD_SEED), v.minValue(0, BAD_SEED), v.maxValue(MAX_SEED, BAD_SEED)),
      0,
    ),
  },
  BAD_MOVES,
);

const moves = new Int32Array(MAX_MOVES);

function choicesIn(world: Duel): Move[] {
  const choices: Move[] = [];
  for (let i = 0, count = legalMoves(world, moves); i < count; i++) choices.push(moves[i]!);
  return choices;
}

function whyNot(world: Duel, text: string): string {
  const move = parseMove(wordsOf(text));
  const code = move.ok && refusal(world, move.value);
  return code ? ENGLISH.tell(refusalText(code)) : "It is not among the choices.";
}

/** Plays lines in the worlds that look the same as one position does from one seat. */
export class Imagination {
  private readonly view: DuelView;
  private readonly world: Duel;

  constructor(
    private readonly sight: Pick<SeatDuel, "knowledge">,
    private readonly numbered: Numbering,
  ) {
    this.view = searchView(sight);
    this.world = this.view.blankWorld();
  }

  /** The keys of `tried`, beside its type and id. */
  answer(packet: Packet): object {
    const request = v.safeParse(tryRequest, packet, { abortEarly: true });
    if (!request.success) return { error: request.issues[0].message };
    const { view, world, numbered } = this;
    const events: DuelEvent[] = [];
    view.imagine(world, new Random(streamSeed(request.output.seed, "try")));
    for (const [played, text] of request.output.moves.entries()) {
      const move = world.winner === null ? chosenMove(text, { legal: choicesIn(world) }) : null;
      if (move === null)
        return { error: `Move ${played + 1}, ${quoted(text)}, cannot be played. ${whyNot(world, text)}`, played };
      play(world, move === "concede" ? QUIT : move, events);
    }
    const { hand, handSize } = world.active;
    const sides = world.sides.map((side) => ({ unseen: unseenOf(side, side.seat === view.seat) }));
    return {
      view: viewJson(
        { board: boardOf(world, view.seat), knowledge: { cards: this.sight.knowledge.cards, sides } },
        numbered,
      ),
      events: events.map((event) => eventJson(event, numbered)),
      choices: choicesIn(world).map(choiceText),
      hand: Array.from(hand.subarray(0, handSize), (id) => numbered(world.cards[id]!.spec).id),
      winner: world.winner,
    };
  }
}
