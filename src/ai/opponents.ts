import type { Random } from "../base/random.ts";
import { MAX_MOVES, type Move } from "../duel/move.ts";
import type { DuelView } from "../duel/view.ts";

/** An opponent never receives the duel itself, so it cannot see a hidden card. */
export type Opponent = (view: DuelView, random: Random) => Move;

const moves = new Int32Array(MAX_MOVES);

export const randomOpponent: Opponent = (view, random) => moves[random.below(view.legalMoves(moves))]!;
