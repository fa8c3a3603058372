import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { powerUps } from "../../src/content/progression.ts";
import { buyRank, goldSpent, nextPrice, perksOf, rankOf, refund } from "../../src/profile/power-ups.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { outfitOf } from "../../src/profile/unlocks.ts";
import { landed } from "./runs.ts";

const holding = (Gold, PowerUps = defaultProfile().PowerUps) => ({ ...defaultProfile(), Gold, PowerUps });
const [first] = powerUps();

test("there are at least eight power-ups, each with a perk of its own and several ranks", () => {
  expect(new Set(powerUps().map(({ perk }) => perk)).size).toBeGreaterThanOrEqual(8);
  expect(powerUps().filter(({ prices }) => prices.length < 2)).toEqual([]);
});

test("a rank costs its price, and the next one more", () => {
  const profile = buyRank(holding(first.prices[0] + 3), 0);
  expect([profile.Gold, rankOf(profile, 0)]).toEqual([3, 1]);
  expect(nextPrice(profile, 0)).toBeGreaterThan(first.prices[0]);
});

test("nothing is sold on credit, or beyond the highest rank", () => {
  const poor = holding(first.prices[0] - 1);
  const full = holding(99_999, [first.prices.length]);
  expect(buyRank(poor, 0)).toBe(poor);
  expect(buyRank(full, 0)).toBe(full);
});

test("ranks reach the next run", () => {
  const life = powerUps().findIndex(({ perk }) => perk === "life");
  const outfit = outfitOf(buyRank(buyRank(holding(9999), life), life));
  expect(landed({ outfit }).life).toBe(landed().life + 2 * powerUps()[life].amount);
});

test("any mix of buying and refunding neither makes nor loses gold", async () => {
  const steps = fc.array(fc.integer({ min: -1, max: powerUps().length - 1 }), { maxLength: 60, size: "max" });
  const conserves = (gold, taken) => {
    const profile = taken.reduce((now, step) => (step < 0 ? refund(now) : buyRank(now, step)), holding(gold));
    expect(profile.Gold).toBeGreaterThanOrEqual(0);
    expect(refund(profile)).toEqual(holding(gold));
  };
  await fc.assert(fc.property(fc.nat(15_000), steps, conserves), { seed: 1 });
});

test("a rank beyond the highest counts as the highest, and is refunded as that, once", () => {
  const claimed = holding(0, [999, -5]);
  const cost = first.prices.reduce((sum, price) => sum + price);
  expect(perksOf(claimed)).toEqual({ [first.perk]: first.amount * first.prices.length });
  expect(goldSpent(claimed)).toBe(cost);
  expect(refund(refund(claimed)).Gold).toBe(cost);
});

test("a refund leaves alone the ranks of power-ups from a later version", () => {
  const later = holding(0, [...defaultProfile().PowerUps, 3]);
  expect(refund(later)).toEqual(later);
});
