// Today's content, from which new runs are generated. A run in progress never looks at it.

import type { CardSpec } from "../../duel/card.ts";
import type { Grid } from "../grid.ts";
import type { NamedMap } from "../named-map.ts";
import type { Accessory, DeckFoe, Points, Rank, Scene, Site, Weapon } from "../setup.ts";
import type { SpotLayout } from "../spots.ts";

export interface Hero {
  readonly name: string;
  readonly life: number;
  readonly deck: readonly CardSpec[];
  readonly weapon: Weapon;
}

/** Added to every foe's own values. */
export interface Handicap {
  readonly life: number;
  readonly mana: number;
  readonly hand: number;
}

/** Who lives on an island. */
export interface Habitat {
  readonly foes: readonly DeckFoe[];
  readonly elites: readonly DeckFoe[];
  readonly wardens: readonly DeckFoe[];
  /** Ordinary foes beyond the usual, for an island of which any one route sees little. */
  readonly extraFoes: number;
  readonly handicap: Handicap;
  readonly scorePercent: number;
}

export function nativesOf({ foes, elites, wardens }: Habitat, rank: Rank): readonly DeckFoe[] {
  return { foe: foes, elite: elites, warden: wardens }[rank];
}

export interface Stage extends Habitat {
  /** Also the name of its map file. */
  readonly name: string;
  readonly title: string;
  readonly grid: Grid;
}

export interface Difficulty {
  readonly name: string;
  readonly handicap: Handicap;
  readonly tideDamage: number;
  readonly scorePercent: number;
}

export interface Tuning extends SpotLayout<Exclude<Site["kind"], "warden" | Scene["kind"]>> {
  /** Life that an ordinary foe or elite gains on the way from landing to warden. */
  readonly lifeAlongTheWay: number;
  /** An island with fewer sites gives less chance to prepare, so its warden has less life and mana. */
  readonly wardenSites: number;
  readonly pearls: Readonly<Record<"start" | "foe" | "elite" | "chest", number>>;
  readonly prices: Readonly<Record<"card" | "perMana" | "accessory" | "removal", number>>;
  readonly camp: Readonly<Record<"rest" | "vigour", number>>;
  readonly shrine: Readonly<Record<"vigour", number>>;
  readonly points: Points;
}

/** It is frozen, order and all, since a seed keeps its expedition. */
export interface Catalogue {
  readonly cards: readonly CardSpec[];
  /** The cards that only starting decks and foes hold. */
  readonly extras: readonly CardSpec[];
  readonly weapons: readonly Weapon[];
  readonly accessories: readonly Accessory[];
  readonly heroes: readonly Hero[];
  readonly stages: readonly Stage[];
  /** For the player's own maps. */
  readonly wilds: Habitat;
  readonly difficulties: readonly Difficulty[];
  readonly defaultDifficulty: Difficulty;
  readonly tuning: Tuning;
}

/** A map with all that an expedition needs to know about it. */
export interface Destination extends NamedMap {
  readonly habitat: Habitat;
}
