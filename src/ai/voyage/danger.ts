// What a fight would cost. `bun tests/bench/dangers.ts` measures the table, and is to be run when foes have changed.

import type { TerrainKind } from "../../duel/fight/terrain.ts";
import type { Field } from "../../island/fight.ts";
import { type Foe, isScripted, type Loan, type Rank, type ScriptedFoe } from "../../island/setup.ts";
import type { RunView } from "../../island/view.ts";
import MEASURED from "./dangers.json";

/** A foe's usual `wounds`, and the share of them that each dry slot and each lane of a terrain adds. */
type Danger = Readonly<Record<"wounds" | "dry" | TerrainKind, number>>;

const DANGERS: Readonly<Partial<Record<string, Danger>>> = MEASURED.foes;
/** The share of its wounds that each power on loan adds to a warden's fight. */
const LOANS: Readonly<Partial<Record<string, number>>> = MEASURED.loans;

/** For what has not been measured. */
const USUAL_WOUNDS: Readonly<Record<Rank, number>> = { foe: 5, elite: 11, warden: 18 };
const USUAL_GROUND = { dry: 0, rock: 0.1, quicksand: -0.3, wreck: 0, whirlpool: -0.1 };
const USUAL_LOAN = 0.1;
const USUAL_DRY = 4;
/** No ground makes a fight free. */
const LEAST_SHARE = 0.25;
/** The wounds that a voyage's own duels must come to before they count as much as the table. */
const DOUBT = 40;

type Feature = [name: Exclude<keyof Danger, "wounds">, amount: number];

/** What a field adds to a fight. The tides and the terrain that a foe brings itself are part of its usual wounds. */
export function featuresOf(foe: ScriptedFoe, { tides, terrain }: Field): Feature[] {
  const { levels } = tides!;
  const dry = levels.reduce((sum, level) => sum + level) / levels.length;
  const features: Feature[] = foe.tides?.levels ? [] : [["dry", dry - USUAL_DRY]];
  if (terrain && terrain !== foe.terrain) features.push([terrain.kind, terrain.lanes.length]);
  return features;
}

/** How many times the measured wounds this voyage's duels have cost. */
export function frailtyOf({ duels }: Pick<RunView, "duels">): number {
  let [taken, expected] = [DOUBT, DOUBT];
  for (const { foe, rank, lifeLost } of duels) {
    taken += lifeLost;
    expected += DANGERS[foe]?.wounds ?? USUAL_WOUNDS[rank];
  }
  return taken / expected;
}

/** The life that it costs a usual deck to beat a foe without its loans: on a field or, without one, on any. */
export function woundsOn(rank: Rank, foe: Foe, field: Field | null): number {
  if (!isScripted(foe)) return USUAL_WOUNDS[rank];
  const danger = DANGERS[foe.name] ?? { ...USUAL_GROUND, wounds: USUAL_WOUNDS[rank] };
  const features = field ? featuresOf(foe, field) : [];
  const share = features.reduce((sum, [feature, amount]) => sum + danger[feature] * amount, 1);
  return danger.wounds * Math.max(LEAST_SHARE, share);
}

export function menaceOf(loans: readonly Loan[]): number {
  return loans.reduce((sum, { power }) => sum + (LOANS[power.name] ?? USUAL_LOAN), 0);
}
