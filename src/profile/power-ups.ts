import type { Content } from "../content/content.ts";
import { addPerks, type Perks } from "../island/perks.ts";
import { type Profile, withGold, withItem } from "./profile.ts";

/** A rank that the power-up does not have, as an imported profile may claim, counts as the nearest one that it has. */
export function rankOf(content: Content, profile: Profile, index: number): number {
  return Math.max(0, Math.min(profile.PowerUps[index] ?? 0, content.powerUps[index]!.prices.length));
}

/** What the next rank costs, or null at the highest. */
export function nextPrice(content: Content, profile: Profile, index: number): number | null {
  return content.powerUps[index]!.prices[rankOf(content, profile, index)] ?? null;
}

/** Changes nothing if there is no next rank, or too little gold for it. */
export function buyRank(content: Content, profile: Profile, index: number): Profile {
  const price = nextPrice(content, profile, index);
  if (price === null || price > profile.Gold) return profile;
  return {
    ...withGold(profile, -price),
    PowerUps: withItem(profile.PowerUps, index, rankOf(content, profile, index) + 1, 0),
  };
}

/** The gold that the ranks held have cost. */
export function goldSpent(content: Content, profile: Profile): number {
  const paid = content.powerUps.flatMap(({ prices }, i) => prices.slice(0, rankOf(content, profile, i)));
  return paid.reduce((sum, price) => sum + price, 0);
}

/** Gives back every rank for all that it cost. Ranks of power-ups that this version does not know stay. */
export function refund(content: Content, profile: Profile): Profile {
  const PowerUps = profile.PowerUps.map((rank, i) => (i < content.powerUps.length ? 0 : rank));
  return { ...withGold(profile, goldSpent(content, profile)), PowerUps };
}

/** What a power-up gives at a rank. */
export function perksAt(content: Content, index: number, rank: number): Perks {
  const { perk, amount } = content.powerUps[index]!;
  return { [perk]: amount * rank };
}

export function perksOf(content: Content, profile: Profile): Perks {
  return addPerks(...content.powerUps.map((_, i) => perksAt(content, i, rankOf(content, profile, i))));
}
