import type { CardSpec } from "../../../duel/card.ts";
import type { Grid } from "../../../island/grid.ts";
import type { Profile } from "../../../profile/profile.ts";
import type { Line } from "../../terminal/canvas.ts";
import type { Art } from "../picture.ts";

/** What Enter does on a row. */
export interface Deal {
  /** A word for the row of keys. */
  readonly verb: string;
  /** Why it cannot be made, as a sentence, or null. */
  readonly refusal: string | null;
  readonly done: string;
  make(profile: Profile): Profile;
}

export interface Row {
  readonly label: Line;
  /** Stands at the right end of the row. */
  readonly status: Line;
  /** Shown beside the list, under `title`, while the cursor is on the row. */
  readonly title: string;
  readonly detail: readonly Line[];
  /** Drawn above the detail. */
  readonly card?: CardSpec | "face down" | undefined;
  /** Drawn above the detail if there is no card, where pictures show and there is room. */
  readonly art?: Art | null | undefined;
  /** Drawn above the detail. A locked one lies in the dark. */
  readonly island?: { readonly grid: Grid; readonly locked: boolean };
  readonly deal?: Deal;
}

/** One page of the Harbour. */
export interface Tab {
  readonly name: string;
  /** How much of it the player has, such as "3 of 36 earned". */
  readonly tally: string;
  readonly about: string;
  readonly rows: readonly Row[];
}
