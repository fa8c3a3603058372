import type { Content } from "../content/content.ts";
import type { PowerUp } from "../content/progression.ts";
import { addPerks, type Perks } from "../island/perks.ts";
import { amountIn, type Profile, withAmount, withGold } from "./profile.ts";

/** A rank that the power-up does not have, as an imported profile may claim, counts as the nearest one that it has. */
export function rankOf(profile: Profile, { name, prices }: PowerUp): number {
  return Math.max(0, Math.min(amountIn(profile, "PowerUps", name), prices.length));
}

/** What the next rank costs, or null at the highest. */
export function nextPrice(profile: Profile, powerUp: PowerUp): number | null {
  return powerUp.prices[rankOf(profile, powerUp)] ?? null;
}

/** Changes nothing if there is no next rank, or too little gold for it. */
export function buyRank(profile: Profile, powerUp: PowerUp): Profile {
  const price = nextPrice(profile, powerUp);
  if (price === null || price > profile.Gold) return profile;
  return withAmount(withGold(profile, -price), "PowerUps", powerUp.name, rankOf(profile, powerUp) + 1);
}

/** The gold that the ranks held have cost. */
export function goldSpent(content: Content, profile: Profile): number {
  const paid = content.powerUps.flatMap((powerUp) => powerUp.prices.slice(0, rankOf(profile, powerUp)));
  return paid.reduce((sum, price) => sum + price, 0);
}

/** Gives back every rank for all that it cost. Ranks of power-ups that today's content lacks stay. */
export function refund(content: Content, profile: Profile): Profile {
  const repaid = withGold(profile, goldSpent(content, profile));
  return content.powerUps.reduce((now, { name }) => withAmount(now, "PowerUps", name, 0), repaid);
}

/** What a power-up gives at a rank. */
export function perksAt({ perk, amount }: PowerUp, rank: number): Perks {
  return { [perk]: amount * rank };
}

export function perksOf(content: Content, profile: Profile): Perks {
  return addPerks(...content.powerUps.map((powerUp) => perksAt(powerUp, rankOf(profile, powerUp))));
}
