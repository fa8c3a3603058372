import { message, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { CardSpec, RuleSet } from "../../../duel/card.ts";
import type { Grid } from "../../../island/grid.ts";
import type { Profile } from "../../../profile/profile.ts";
import type { Line, Span } from "../../terminal/canvas.ts";
import type { Art } from "../picture.ts";

/** What Enter does on a row. */
export interface Deal {
  /** A word for the row of keys. */
  readonly verb: Value;
  /** Why it cannot be made, as a sentence, or null. */
  readonly refusal: Value | null;
  /** Asked first, if it cannot be taken back. */
  readonly question?: Value;
  readonly done: Value;
  make(profile: Profile): Profile;
}

export interface Row {
  readonly label: Line;
  /** Set if the label only outlines a name. */
  readonly isSilhouette?: true;
  /** Stands at the right end of the row. */
  readonly status: Line;
  /** Shown beside the list, under `title`, while the cursor is on the row. */
  readonly title: Value;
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
  readonly name: Value;
  /** How much of it the player has, such as "3 of 36 earned". */
  readonly tally: Value;
  readonly about: Value;
  readonly rows: readonly Row[];
}

export function standing(words: Words, unlocked: boolean, won: boolean): Line {
  if (!unlocked) return [[words.say("harbour-status-locked"), "faint"]];
  return won ? [[words.say("harbour-status-won"), "good"]] : [words.say("harbour-status-open")];
}

/** Why something cannot be paid for, or null. */
export function lackOf({ Gold }: Profile, price: number): Value | null {
  return price > Gold ? message("harbour-too-dear", { price, short: price - Gold }) : null;
}

export function priceSpan(words: Words, { Gold }: Profile, price: number): Span {
  return [`${price > Gold ? "" : "• "}${words.say("harbour-price", { price })}`, price > Gold ? "faint" : "treasure"];
}

export function deckSummary(words: Words, deck: readonly CardSpec[]): Line[] {
  const cards = [...Map.groupBy(deck, ({ name }) => name)].map(
    ([name, copies]) => `${copies.length}×${words.name(name)}`,
  );
  return [[[words.say("harbour-deck"), "strong"]], [words.list(cards, "commas")]];
}
