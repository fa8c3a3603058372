import { type Message, message } from "../base/message.ts";
import { gridOf, playedShape, shapeHash } from "../island/grid.ts";
import { modeOf } from "../island/mode.ts";
import type { Run } from "../island/run.ts";
import { scoreOf } from "../island/score.ts";
import type { RunSetup } from "../island/setup.ts";
import { LONGEST_MEMORY, type Profile, withGold } from "./profile.ts";

const POINTS_PER_GOLD = 10;
/** For a run on a stage that saw a duel through, however badly it went. */
const LEAST_PAY = 5;

/** On an own map a warden counts as an elite, and on a voyage as a foe, or maps of two tiles would pay like a whole run. */
function bounty({ results, setup: { points, scorePercent, voyage } }: Run): number {
  const worth = { ...points, warden: voyage ? points.foe : points.elite };
  const worths = results.filter(({ won }) => won).map(({ lair }) => worth[lair.kind]);
  return (worths.reduce((sum, each) => sum + each, 0) * scorePercent) / 100;
}

/** So that landing and leaving earns nothing, an expedition must have had a duel, and a voyage must have won one. */
function hasEarned({ results, setup }: Run): boolean {
  return results.some(({ won }) => won || !setup.voyage);
}

/** The gold that a finished run is worth. */
function worthOf(run: Run): number {
  if (!hasEarned(run)) return 0;
  const own = run.setup.origin === "own";
  const gold = own ? bounty(run) / POINTS_PER_GOLD : Math.max(LEAST_PAY, scoreOf(run).total / POINTS_PER_GOLD);
  return Math.round((gold * (100 + (run.perks.gold ?? 0))) / 100);
}

export interface Pay {
  readonly profile: Profile;
  readonly gold: number;
  /** Why the run paid less than its score suggests. */
  readonly note: Message | null;
}

function noteOn(run: Run, worth: number, paidBefore: number): Message | null {
  const mode = modeOf(run.setup);
  if (!hasEarned(run)) return message("pay-no-duel", { mode });
  if (paidBefore === 0) return run.setup.origin === "own" ? message("pay-own", { mode }) : null;
  return message(worth > paidBefore ? "pay-improved" : "pay-no-better", { mode, gold: paidBefore });
}

/** What a run's best pay is remembered under, and was in version 1.0, which counted the scenery in. */
function keysOf({ voyage, map, chart, seed }: RunSetup): string[] {
  // By shape, so that a map under a new name is still the same map.
  const grid = gridOf(chart.rows);
  return (voyage ? [map] : [playedShape(grid), shapeHash(grid)]).map((place) => `${place}:${seed}`);
}

/** Pays what a run is worth beyond the best earlier run on its map and seed. */
export function pay(profile: Profile, run: Run): Pay {
  const keys = keysOf(run.setup);
  const paidBefore = Math.max(...keys.map((key) => profile.BestPay[key] ?? 0));
  const worth = worthOf(run);
  const note = noteOn(run, worth, paidBefore);
  if (worth <= paidBefore) return { profile, gold: 0, note };
  const gold = worth - paidBefore;
  const BestPay = Object.fromEntries(Object.entries({ ...profile.BestPay, [keys[0]!]: worth }).slice(-LONGEST_MEMORY));
  return { profile: { ...withGold(profile, gold), BestPay }, gold, note };
}
