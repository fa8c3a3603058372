// Today's content for voyages. A voyage in progress never looks at it.

import type { Charm } from "../charms.ts";
import type { Flotsam } from "../flotsam.ts";
import type { Grid } from "../grid.ts";
import type {
  Accessory,
  Honours,
  Keepsake,
  Outcome,
  PackStamp,
  Place,
  PlaceKind,
  Points,
  RARITIES,
  Rank,
  RunCard,
  SceneChoice,
  ScriptedFoe,
  Voyage,
  Weapon,
} from "../setup.ts";
import type { Sort } from "../sort.ts";
import type { Beyond } from "./beyond.ts";
import type { Bounty } from "./bounties.ts";
import type { SiteOrder } from "./layout.ts";
import type { Modifier } from "./modifiers.ts";
import type { Nature } from "./natures.ts";

/** How many islands a voyage has, unless the player names fewer. The fourth island comes on top. */
export const LEGS = 3;

/** Met only on these legs, counted from 1. */
export interface OnLegs {
  readonly legs: readonly number[];
}

export interface Native extends ScriptedFoe, OnLegs {
  /** The stages that it lives on. Left out, it lives on all. Any foe may be met on a player's own map. */
  readonly islands?: readonly string[];
}

/** A map that a voyage can land on. */
export interface VoyageMap extends Place {
  /** It must be playable. */
  readonly grid: Grid;
  /** A map without one takes that of a stage, by the seed. */
  readonly nature?: Nature;
}

export interface StartingDeck {
  readonly name: string;
  /** Its blurb, if a pack brings it. The game's own are messages. */
  readonly about?: string;
  readonly cards: readonly RunCard[];
}

export interface Voyager {
  readonly name: string;
  /** Their blurbs, if a pack brings them. */
  readonly about?: string;
  readonly endings?: Voyage["endings"];
  readonly life: number;
  readonly weapon: Weapon;
  readonly rule: Accessory;
  /** All but the first of the game's own are bought with gold. */
  readonly decks: readonly StartingDeck[];
}

/** An outcome as content has it: what it leaves to chance or to the leg is settled when the voyage is dealt. */
export type OpenOutcome =
  | Exclude<Outcome, { kind: "cards" | "fight" | "appear" }>
  | ({ readonly kind: "anyCard" | "anyRelic" | "anyFlotsam" | "anyCharm" | "cards" } & Sort)
  | { readonly kind: "appear"; readonly place: PlaceKind; readonly detour: number }
  /** Without a `foe`, one of the island's is drawn. */
  | { readonly kind: "fight"; readonly rank: "foe" | "elite"; readonly foe?: Native };

export interface VoyageEvent extends OnLegs {
  readonly name: string;
  /** Its blurb, if a pack brings it. */
  readonly text?: string;
  /** The only stages that it is met on. */
  readonly islands?: readonly string[];
  readonly mayLeave: boolean;
  readonly choices: readonly SceneChoice<OpenOutcome>[];
}

/** What it names is out of the game until it is bought or earned. */
export interface Unlock {
  readonly name: string;
  /** Null for the reward of the achievement that has its name. */
  readonly price: number | null;
  readonly cards: readonly RunCard[];
  readonly relics: readonly Accessory[];
  readonly flotsam: readonly Flotsam[];
  readonly charms: readonly Charm[];
  readonly deck: { readonly hero: string; readonly name: string } | null;
}

export interface ShopUnlock extends Unlock {
  readonly price: number;
}

export const isSold = (unlock: Unlock): unlock is ShopUnlock => unlock.price !== null;

/** What an unlock adds to the pool. */
export function additionsOf({ cards, relics, flotsam, charms }: Unlock): (RunCard | Accessory | Flotsam | Charm)[] {
  return [...cards, ...relics, ...flotsam, ...charms];
}

/** Weights, in any unit. */
export type Odds = Readonly<Record<(typeof RARITIES)[number], number>>;

export interface Leg {
  readonly sites: readonly SiteOrder[];
  /** Steps by which the tide comes later. */
  readonly tide: number;
  readonly cardOdds: Odds;
  readonly eliteCardOdds: Odds;
  /** The share of the cards on offer that are improved already. */
  readonly improvedPercent: number;
}

export interface VoyageTuning {
  /** The tags that cards and relics may have. */
  readonly builds: readonly string[];
  /** Whom a new player meets first. */
  readonly firstFoe: Native;
  readonly density: number;
  readonly cardChoices: number;
  readonly tideDamage: number;
  readonly crossingHeal: number;
  readonly scorePerDepth: number;
  readonly pearls: Readonly<Record<"start" | "chest" | Rank, number>>;
  readonly camp: Readonly<Record<"rest", number>>;
  readonly shrine: Readonly<Record<"vigour", number>>;
  readonly prices: Readonly<Record<keyof Odds | "relic" | Keepsake["kind"] | "removal", number>>;
  readonly points: Points;
  readonly honours: Honours;
  /** Also those of flotsam and charms. */
  readonly relicOdds: Odds;
  readonly bounties: readonly Bounty[];
  /** The share of each rank's fights whose spoils have flotsam, and of those that have charms. None has both. */
  readonly keepsakePercent: Readonly<Record<Keepsake["kind"], Readonly<Record<Rank, number>>>>;
  readonly legs: readonly Leg[];
}

export interface VoyageCatalogue {
  /** Every card before it is improved, the expedition's first. */
  readonly cards: readonly RunCard[];
  readonly relics: readonly Accessory[];
  readonly flotsam: readonly Flotsam[];
  readonly charms: readonly Charm[];
  readonly weapons: readonly Weapon[];
  readonly heroes: readonly Voyager[];
  readonly foes: readonly Native[];
  readonly elites: readonly Native[];
  readonly wardens: readonly Native[];
  readonly islands: readonly (VoyageMap & OnLegs)[];
  readonly beyond: Beyond | null;
  readonly events: readonly VoyageEvent[];
  /** The hardship of each depth from 1. */
  readonly depths: readonly Modifier[];
  readonly twists: readonly Modifier[];
  readonly unlocks: readonly Unlock[];
  readonly tuning: VoyageTuning;
  /** The packs in use beside the game's own, and for each entry above that one of them brings, its name. */
  readonly packs: readonly PackStamp[];
  readonly broughtBy: ReadonlyMap<object, string>;
  /** The ids of the islands that packs add to the game's. */
  readonly newIslands: ReadonlySet<string>;
}

/** Those of `items` that belong on a leg, counted from 0, or all of them if none does. */
export function onLeg<T extends OnLegs>(items: readonly T[], leg: number): readonly T[] {
  const fitting = items.filter(({ legs }) => legs.includes(leg + 1));
  return fitting.length > 0 ? fitting : items;
}

/** Those of `natives` that may be met on a map and a leg, counted from 0. */
export function livingOn(natives: readonly Native[], { map, nature }: VoyageMap, leg: number): readonly Native[] {
  const met = onLeg(natives, leg);
  const atHome = met.filter(({ islands }) => islands?.includes(map) ?? true);
  return nature && atHome.length > 0 ? atHome : met;
}
