import type { CardSpec, RuleSet } from "../../../duel/card.ts";
import type { Grid } from "../../../island/grid.ts";
import type { Profile } from "../../../profile/profile.ts";
import type { Line, Span } from "../../terminal/canvas.ts";
import type { Art } from "../picture.ts";

/** What Enter does on a row. */
export interface Deal {
  /** A word for the row of keys. */
  readonly verb: string;
  /** Why it cannot be made, as a sentence, or null. */
  readonly refusal: string | null;
  /** Asked first, if it cannot be taken back. */
  readonly question?: string;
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
  readonly rules?: RuleSet;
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

export function standing(unlocked: boolean, won: boolean): Line {
  return !unlocked ? [["locked", "faint"]] : won ? [["✓ won", "good"]] : ["open"];
}

/** Why something cannot be paid for, or null. */
export function lackOf({ Gold }: Profile, price: number): string | null {
  return price > Gold ? `That costs ${price} gold: you are ${price - Gold} short. Every run pays gold.` : null;
}

export function priceSpan({ Gold }: Profile, price: number, columns = 0): Span {
  return [`${price > Gold ? "" : "• "}${price} gold`.padStart(columns), price > Gold ? "faint" : "treasure"];
}

export function deckSummary(deck: readonly CardSpec[]): Line[] {
  const cards = [...Map.groupBy(deck, ({ name }) => name)].map(([name, copies]) => `${copies.length}×${name}`);
  return [[["Deck", "strong"]], [cards.join(", ")]];
}
