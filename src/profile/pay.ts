import { type Message, message } from "../base/message.ts";
import { modeOf } from "../island/mode.ts";
import type { Run } from "../island/run.ts";
import { scoreOf } from "../island/score.ts";
import { PROGRESSION, type Progression } from "./modes.ts";
import { LONGEST_MEMORY, type Profile, withGold } from "./profile.ts";

const POINTS_PER_GOLD = 10;
/** For a run on a stage that saw a duel through, however badly it went. */
const LEAST_PAY = 5;

const termsOf = ({ setup }: Run): Progression => PROGRESSION[modeOf(setup)];

/** The points that pay on maps of the player's choice. */
function bounty(run: Run): number {
  const { results } = run;
  const { points, scorePercent } = run.setup;
  const worth = { ...points, warden: points[termsOf(run).ownWarden] };
  const worths = results.filter(({ won }) => won).map(({ lair }) => worth[lair.kind]);
  return (worths.reduce((sum, each) => sum + each, 0) * scorePercent) / 100;
}

const hasEarned = (run: Run): boolean => run.results.some(termsOf(run).qualifies);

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

/** Pays what a run is worth beyond the best earlier run on its map and seed. */
export function pay(profile: Profile, run: Run): Pay {
  const keys = termsOf(run)
    .paidUnder(run.setup)
    .map((place) => `${place}:${run.setup.seed}`);
  const paidBefore = Math.max(...keys.map((key) => profile.BestPay[key] ?? 0));
  const worth = worthOf(run);
  const note = noteOn(run, worth, paidBefore);
  if (worth <= paidBefore) return { profile, gold: 0, note };
  const gold = worth - paidBefore;
  const BestPay = Object.fromEntries(Object.entries({ ...profile.BestPay, [keys[0]!]: worth }).slice(-LONGEST_MEMORY));
  return { profile: { ...withGold(profile, gold), BestPay }, gold, note };
}
