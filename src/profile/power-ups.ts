import { powerUps } from "../content/progression.ts";
import { addPerks, type Perks } from "../island/perks.ts";
import { type Profile, withGold, withItem } from "./profile.ts";

/** A rank that the power-up does not have, as an imported profile may claim, counts as the nearest one that it has. */
export function rankOf(profile: Profile, index: number): number {
  return Math.max(0, Math.min(profile.PowerUps[index] ?? 0, powerUps()[index]!.prices.length));
}

/** What the next rank costs, or null at the highest. */
export function nextPrice(profile: Profile, index: number): number | null {
  return powerUps()[index]!.prices[rankOf(profile, index)] ?? null;
}

/** Changes nothing if there is no next rank, or too little gold for it. */
export function buyRank(profile: Profile, index: number): Profile {
  const price = nextPrice(profile, index);
  if (price === null || price > profile.Gold) return profile;
  return { ...withGold(profile, -price), PowerUps: withItem(profile.PowerUps, index, rankOf(profile, index) + 1, 0) };
}

/** The gold that the ranks held have cost. */
export function goldSpent(profile: Profile): number {
  const paid = powerUps().flatMap(({ prices }, i) => prices.slice(0, rankOf(profile, i)));
  return paid.reduce((sum, price) => sum + price, 0);
}

/** Gives back every rank for all that it cost. Ranks of power-ups that this version does not know stay. */
export function refund(profile: Profile): Profile {
  const PowerUps = profile.PowerUps.map((rank, i) => (i < powerUps().length ? 0 : rank));
  return { ...withGold(profile, goldSpent(profile)), PowerUps };
}

/** What a power-up gives at a rank. */
export function perksAt(index: number, rank: number): Perks {
  const { perk, amount } = powerUps()[index]!;
  return { [perk]: amount * rank };
}

export function perksOf(profile: Profile): Perks {
  return addPerks(...powerUps().map((_, i) => perksAt(i, rankOf(profile, i))));
}
