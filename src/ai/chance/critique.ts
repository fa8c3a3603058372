// Compares moves that were made with the best that could have been made on the same knowledge.

import { type Message, message } from "../../base/message.ts";
import { FINISH, kindOf, MoveKind } from "../../duel/move.ts";
import { candidates, endOf, type Moves, winsSurely } from "./candidates.ts";
import { DRAFTING, Scales, type Situation } from "./chance.ts";
import { gainOf } from "./gains.ts";

export interface Critique {
  /** The chance of winning after the moves that were made, and how much more the best line has. */
  readonly chance: number;
  readonly loss: number;
  /** Null if none was found. */
  readonly better: { readonly moves: Moves; readonly why: Message } | null;
  /** Moves that win this turn whatever is hidden, and use no flotsam. */
  readonly sureWin: Moves | null;
}

/** The most of the work that goes into finding the reason. */
const EXPLAINING = 0.15;

const closed = (moves: Moves): Moves => (moves.at(-1) === FINISH ? moves : [...moves, FINISH]);

/** If `made` leave the turn open, they are taken to go on in the best way. `share` scales the work. */
export function critique(situation: Situation, made: Moves, share: number, seed: number): Critique {
  const scales = new Scales(situation, seed);
  const { playouts } = scales;
  const linesAfter = (opening: Moves): Moves[] => candidates(playouts, opening, scales.allow(DRAFTING * share));
  const lines = linesAfter([]);
  const isOpen = made.at(-1) !== FINISH && playouts.after(made).winner === null;
  const played = isOpen ? scales.choose(linesAfter(made), 1, share / 2)[0]! : made;
  const others = lines.filter((line) => endOf(playouts, line) !== endOf(playouts, played));
  const sure = lines.find(
    (line) => line.every((move) => kindOf(move) !== MoveKind.Throw) && winsSurely(playouts, closed(line)),
  );
  const sureWin = sure ? closed(sure) : null;
  const best = sureWin ?? scales.choose([played, ...others], 1, share)[0]!;
  const rated = scales.measure(best === played ? [played] : [played, best], share);
  const { chance } = rated[0]!;
  // The player has the benefit of the doubt. A sure win leaves none.
  const loss = rated.at(-1)!.chance - chance - (sureWin ? 0 : rated.at(-1)!.error);
  if (loss <= 0) return { chance, loss: 0, better: null, sureWin };
  const why = sureWin ? message("review-gain-win") : gainOf(playouts, best, played, scales.allow(EXPLAINING * share));
  return { chance, loss, better: { moves: best, why }, sureWin };
}
