// What a run is made of. All of it is plain data with every value in place, and is stored in the record as it stands.

import type { CardSpec } from "../duel/card.ts";
import type { Chart } from "./chart.ts";
import type { Tile } from "./grid.ts";
import type { Perks } from "./perks.ts";

export interface Weapon {
  readonly base: CardSpec;
  readonly evolved: CardSpec;
  /** The accessory that lets it evolve at a shrine. */
  readonly catalyst: string;
}

export interface Accessory {
  readonly name: string;
  readonly perks: Perks;
}

export interface Foe {
  readonly name: string;
  /** A line that tells the player what to expect. */
  readonly about: string;
  /** How well, and in what manner, the computer plays it. */
  readonly level: "easy" | "normal";
  readonly style: string;
  readonly life: number;
  readonly mana: number;
  readonly hand: number;
  readonly deck: readonly CardSpec[];
  readonly weapon: CardSpec | null;
}

export type Prize =
  | { readonly kind: "card"; readonly card: CardSpec }
  | { readonly kind: "weapon"; readonly weapon: Weapon }
  | { readonly kind: "accessory"; readonly accessory: Accessory }
  | { readonly kind: "pearls" | "rest" | "vigour"; readonly amount: number }
  | { readonly kind: "evolve" };

export const RANKS = ["foe", "elite", "warden"] as const;
export type Rank = (typeof RANKS)[number];

export interface Lair {
  readonly kind: Rank;
  readonly tile: Tile;
  readonly foe: Foe;
  /** Deals the duel. */
  readonly seed: number;
  readonly pearls: number;
  /** The winner chooses from each of these in turn. */
  readonly offers: readonly (readonly Prize[])[];
}

/** A place that gives one of its prizes, and stays until one is taken. */
export interface Cache {
  readonly kind: "chest" | "camp" | "shrine";
  readonly tile: Tile;
  readonly prizes: readonly Prize[];
}

export interface Ware {
  readonly prize: Prize;
  readonly price: number;
}

export interface Trader {
  readonly kind: "trader";
  readonly tile: Tile;
  readonly wares: readonly Ware[];
  readonly removalPrice: number;
}

export type Site = Lair | Cache | Trader;

export function isLair(site: Site | undefined | null): site is Lair {
  return !!site && "foe" in site;
}

/** Points for each foe, elite and warden beaten, place used, and life and pearl left after a win. */
export type Points = Readonly<Record<Rank | "place" | "life" | "pearl", number>>;

export interface RunSetup {
  readonly seed: number;
  readonly name: string;
  /** The name its scores are kept under. */
  readonly map: string;
  readonly title: string;
  readonly origin: "stage" | "daily" | "own";
  readonly hero: string;
  readonly difficulty: string;
  readonly life: number;
  readonly pearls: number;
  readonly deck: readonly CardSpec[];
  readonly weapon: Weapon;
  /** From power-ups. */
  readonly perks: Perks;
  readonly tideDamage: number;
  readonly points: Points;
  /** What stage and difficulty make of the points. */
  readonly scorePercent: number;
  readonly chart: Chart;
  readonly sites: readonly Site[];
}
