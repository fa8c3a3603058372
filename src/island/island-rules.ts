// What sets one island apart. Every hook answers from the chart alone, so the map and a navigator can ask it beforehand.

import type { Random } from "../base/random.ts";
import type { Tile } from "./grid.ts";
import type { Tide } from "./tide.ts";
import { causewaysOn, cavesOn, lavaOn, scatteredOn } from "./voyage/marking.ts";

/** An outcome that an island's rule brings about by itself. */
export type Toll =
  | { readonly kind: "life" | "pearls" | "tide"; readonly amount: number }
  | { readonly kind: "weaken"; readonly rank: "warden"; readonly amount: number };

/** One step of the player's. Whoever waits steps `from` a tile `to` the same. */
export interface Step {
  readonly from: Tile;
  readonly to: Tile;
  /** The tide's clock once it is taken. */
  readonly steps: number;
}

export interface IslandRule {
  /** The numbers that its message tells. */
  readonly values: Readonly<Record<string, number>>;
  /** Chooses the tiles that it is about, or null if the island's shape has no room for them. */
  mark?(tide: Tide, random: Random): Tile[] | null;
  /** How many steps away a site can be seen. */
  readonly sight?: number;
  /** Whether the marked tiles, which are water, lie bare. */
  bares?(steps: number): boolean;
  /** The index of the mark to which one step leads from the mark at `index`. */
  joins?(index: number): number;
  /** The step from which nothing is left on the mark at `index`. */
  burnsAt?(index: number): number;
  /** What the first step onto a mark brings. */
  readonly find?: Toll;
  onStep?(tide: Tide, step: Step): Toll | null;
  onVictory?(rounds: number): Toll;
}

const DRIFTWOOD = { pearls: 10, heaps: 3 };
const SLUICES = { steps: 3, gates: 3 };
const SANDS = { rounds: 2 };
const CAUSEWAYS = { bare: 5, covered: 3 };
const VOLCANO = { life: 3, quiet: 5 };
const FOG = { sight: 2 };
const SERPENT = { life: 3 };

/** Records name these, so a shipped entry never changes what it does. */
export const ISLAND_RULES = {
  driftwood: {
    values: DRIFTWOOD,
    mark: (tide, random) => scatteredOn(tide, DRIFTWOOD.heaps, random),
    find: { kind: "pearls", amount: DRIFTWOOD.pearls },
  },
  sluices: {
    values: SLUICES,
    mark: (tide, random) => scatteredOn(tide, SLUICES.gates, random),
    find: { kind: "tide", amount: -SLUICES.steps },
  },
  sands: {
    values: SANDS,
    onVictory: (rounds) => ({ kind: "tide", amount: Math.floor(rounds / SANDS.rounds) }),
  },
  causeways: {
    values: CAUSEWAYS,
    mark: causewaysOn,
    bares: (steps) => steps % (CAUSEWAYS.covered + CAUSEWAYS.bare) >= CAUSEWAYS.covered,
  },
  volcano: {
    values: VOLCANO,
    mark: lavaOn,
    burnsAt: (index) => (index === 0 ? 0 : VOLCANO.quiet + index),
    onStep: (tide, { to, steps }) => (tide.burns(to, steps) ? { kind: "life", amount: -VOLCANO.life } : null),
  },
  caves: { values: {}, mark: cavesOn, joins: (index) => index ^ 1 },
  fog: { values: FOG, sight: FOG.sight },
  serpent: {
    values: SERPENT,
    onStep: ({ toWarden }, { from, to }) =>
      toWarden[to]! < toWarden[from]! ? null : { kind: "weaken", rank: "warden", amount: -SERPENT.life },
  },
} satisfies Record<string, IslandRule>;

export type IslandRuleName = keyof typeof ISLAND_RULES;
export const ISLAND_RULE_NAMES = Object.keys(ISLAND_RULES) as IslandRuleName[];

const NO_RULE: IslandRule = { values: {} };

export const islandRule = (name: IslandRuleName | null | undefined): IslandRule =>
  name ? ISLAND_RULES[name] : NO_RULE;

/** What a step brings. A mark that it finds is still on the chart. */
export function tollOf(tide: Tide, step: Step): Toll | null {
  const { find, onStep } = tide.rule;
  return find && tide.marks.includes(step.to) ? find : (onStep?.(tide, step) ?? null);
}

/** What following a route from a tile would bring in all, or null if nothing. */
export function tollAlong(tide: Tide, start: Tile, route: readonly Tile[], steps: number): Toll | null {
  return route.reduce<Toll | null>(
    (sum, to, i) => addTolls(sum, tollOf(tide, { from: route[i - 1] ?? start, to, steps: steps + i + 1 })),
    null,
  );
}

/** A rule's steps all bring the same kind of thing. */
export function addTolls(first: Toll | null, second: Toll | null): Toll | null {
  return first && second ? { ...first, amount: first.amount + second.amount } : (first ?? second);
}
