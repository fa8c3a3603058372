import type { Mode } from "../island/mode.ts";
import type { RunView } from "../island/view.ts";
import { islandHint, NAVIGATORS } from "./expedition/navigator.ts";
import type { Level } from "./levels.ts";
import type { Advice } from "./run/advice.ts";
import type { Navigator } from "./run/navigator.ts";
import { VOYAGE_NAVIGATORS, voyageHint } from "./voyage/navigator.ts";

interface Navigation {
  readonly levels: Readonly<Record<Level, Navigator>>;
  hint(view: RunView): Advice;
}

/** Who decides outside the duels. */
export const NAVIGATION: Readonly<Record<Mode, Navigation>> = {
  expedition: { levels: NAVIGATORS, hint: islandHint },
  voyage: { levels: VOYAGE_NAVIGATORS, hint: voyageHint },
};
