import type { Level } from "./levels.ts";
import { type Opponent, opponentWith } from "./opponents.ts";
import { STYLES, type Style } from "./tastes.ts";

export { STYLES, type Style };

/** An opponent of `level` that judges positions by the style's taste. `random` judges nothing, so has no style. */
export function styledOpponent(level: Level, style: Style): Opponent {
  return opponentWith(level, STYLES[style].taste);
}
