import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { buyRank, goldSpent, nextPrice, perksOf, rankOf, refund } from "../../src/profile/power-ups.ts";
import { outfitOf } from "../../src/profile/unlocks.ts";
import { content } from "../support/content.ts";
import { profileFrom } from "../support/profiles.ts";
import { landed } from "./runs.ts";

const holding = (Gold, PowerUps = []) => profileFrom({ Gold, PowerUps });
const [first] = content.powerUps;

test("there are at least eight power-ups, each with a perk of its own and several ranks", () => {
  expect(new Set(content.powerUps.map(({ perk }) => perk)).size).toBeGreaterThanOrEqual(8);
  expect(content.powerUps.filter(({ prices }) => prices.length < 2)).toEqual([]);
});

test("a rank costs its price, and the next one more", () => {
  const profile = buyRank(holding(first.prices[0] + 3), first);
  expect([profile.Gold, rankOf(profile, first)]).toEqual([3, 1]);
  expect(nextPrice(profile, first)).toBeGreaterThan(first.prices[0]);
});

test("nothing is sold on credit, or beyond the highest rank", () => {
  const poor = holding(first.prices[0] - 1);
  const full = holding(99_999, [first.prices.length]);
  expect(buyRank(poor, first)).toBe(poor);
  expect(buyRank(full, first)).toBe(full);
});

test("ranks reach the next run", () => {
  const life = content.powerUps.find(({ perk }) => perk === "life");
  const outfit = outfitOf(content, buyRank(buyRank(holding(9999), life), life));
  expect(landed({ outfit }).life).toBe(landed().life + 2 * life.amount);
});

test("any mix of buying and refunding neither makes nor loses gold", async () => {
  const steps = fc.array(fc.integer({ min: -1, max: content.powerUps.length - 1 }), { maxLength: 60, size: "max" });
  const conserves = (gold, taken) => {
    const profile = taken.reduce(
      (now, step) => (step < 0 ? refund(content, now) : buyRank(now, content.powerUps[step])),
      holding(gold),
    );
    expect(profile.Gold).toBeGreaterThanOrEqual(0);
    expect(refund(content, profile)).toEqual(holding(gold));
  };
  await fc.assert(fc.property(fc.nat(15_000), steps, conserves), { seed: 1 });
});

test("a rank beyond the highest counts as the highest, and is refunded as that, once", () => {
  const claimed = holding(0, [999, -5]);
  const cost = first.prices.reduce((sum, price) => sum + price);
  expect(perksOf(content, claimed)).toEqual({ [first.perk]: first.amount * first.prices.length });
  expect(goldSpent(content, claimed)).toBe(cost);
  expect(refund(content, refund(content, claimed)).Gold).toBe(cost);
});

test("a refund leaves alone the ranks of power-ups from a later version", () => {
  const later = holding(0, [...content.powerUps.map(() => 0), 3]);
  expect(refund(content, later)).toEqual(later);
});
