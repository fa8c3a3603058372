import type { Foe } from "../../island/setup.ts";
import { OPPONENTS, type Opponent, opponentWith } from "../opponents.ts";
import { type PlayStyle, STYLES } from "../styles.ts";

/** Who plays a foe's side. A record may name a style that no longer exists; that foe plays plainly. */
export function foeOpponent({ level, style }: Foe): Opponent {
  return Object.hasOwn(STYLES, style) ? opponentWith(level, STYLES[style as PlayStyle].weights) : OPPONENTS[level];
}
