import { FINISH } from "../../duel/move.ts";
import { type Foe, isScripted } from "../../island/setup.ts";
import { OPPONENTS, type Opponent, opponentWith } from "../opponents.ts";
import { type PlayStyle, STYLES } from "../styles.ts";

/** Who plays a foe's side. A record may name a style that no longer exists; that foe plays plainly. */
export function foeOpponent(foe: Foe): Opponent {
  // The rules carry out a script, which leaves nothing to decide.
  if (isScripted(foe)) return () => FINISH;
  const { level, style } = foe;
  return Object.hasOwn(STYLES, style) ? opponentWith(level, STYLES[style as PlayStyle].weights) : OPPONENTS[level];
}
