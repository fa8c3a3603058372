import { gridOf, playedShape, shapeHash } from "../island/grid.ts";
import type { Run } from "../island/run.ts";
import { scoreOf } from "../island/score.ts";
import { LONGEST_MEMORY, type Profile, withGold } from "./profile.ts";

const POINTS_PER_GOLD = 10;
/** For a run on a stage that saw a duel through, however badly it went. */
const LEAST_PAY = 5;

/** On an own map a warden counts as an elite, or a map of two tiles would pay like a whole expedition. */
function bounty({ results, setup: { points, scorePercent } }: Run): number {
  const worths = results.filter(({ won }) => won).map(({ lair }) => (lair.kind === "foe" ? points.foe : points.elite));
  return (worths.reduce((sum, worth) => sum + worth, 0) * scorePercent) / 100;
}

/** The gold that a finished run is worth. Without a duel it is worth none, so landing and leaving earns nothing. */
function worthOf(run: Run): number {
  if (run.results.length === 0) return 0;
  const own = run.setup.origin === "own";
  const gold = own ? bounty(run) / POINTS_PER_GOLD : Math.max(LEAST_PAY, scoreOf(run).total / POINTS_PER_GOLD);
  return Math.round((gold * (100 + (run.perks.gold ?? 0))) / 100);
}

export interface Pay {
  readonly profile: Profile;
  readonly gold: number;
  /** Why the run paid less than its score suggests. */
  readonly note: string | null;
}

function noteOn(run: Run, worth: number, paidBefore: number): string | null {
  if (run.results.length === 0) return "A run pays gold for its score only once it has had a duel.";
  if (paidBefore === 0) return run.setup.origin === "own" ? "Your own maps pay for the foes beaten." : null;
  const rule = worth > paidBefore ? "only the improvement is paid" : "only a better run pays more";
  return `This map and seed have paid ${paidBefore} gold before: ${rule}.`;
}

/** Pays what a run is worth beyond the best earlier run on its map and seed. */
export function pay(profile: Profile, run: Run): Pay {
  // By shape, so that a map under a new name is still the same map.
  const grid = gridOf(run.setup.chart.rows);
  // Version 1.0 counted the scenery in.
  const [key, formerKey] = [playedShape(grid), shapeHash(grid)].map((shape) => `${shape}:${run.setup.seed}`) as [
    string,
    string,
  ];
  const paidBefore = Math.max(profile.BestPay[key] ?? 0, profile.BestPay[formerKey] ?? 0);
  const worth = worthOf(run);
  const note = noteOn(run, worth, paidBefore);
  if (worth <= paidBefore) return { profile, gold: 0, note };
  const gold = worth - paidBefore;
  const BestPay = Object.fromEntries(Object.entries({ ...profile.BestPay, [key]: worth }).slice(-LONGEST_MEMORY));
  return { profile: { ...withGold(profile, gold), BestPay }, gold, note };
}
