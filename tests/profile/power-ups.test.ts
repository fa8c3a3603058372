import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { buyRank, goldSpent, nextPrice, perksOf, rankOf, refund } from "../../src/profile/power-ups.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { outfitOf } from "../../src/profile/unlocks.ts";
import { content } from "../support/content.ts";
import { landed } from "./runs.ts";

const holding = (Gold, PowerUps = defaultProfile().PowerUps) => ({ ...defaultProfile(), Gold, PowerUps });
const [first] = content.powerUps;

test("there are at least eight power-ups, each with a perk of its own and several ranks", () => {
  expect(new Set(content.powerUps.map(({ perk }) => perk)).size).toBeGreaterThanOrEqual(8);
  expect(content.powerUps.filter(({ prices }) => prices.length < 2)).toEqual([]);
});

test("a rank costs its price, and the next one more", () => {
  const profile = buyRank(content, holding(first.prices[0] + 3), 0);
  expect([profile.Gold, rankOf(content, profile, 0)]).toEqual([3, 1]);
  expect(nextPrice(content, profile, 0)).toBeGreaterThan(first.prices[0]);
});

test("nothing is sold on credit, or beyond the highest rank", () => {
  const poor = holding(first.prices[0] - 1);
  const full = holding(99_999, [first.prices.length]);
  expect(buyRank(content, poor, 0)).toBe(poor);
  expect(buyRank(content, full, 0)).toBe(full);
});

test("ranks reach the next run", () => {
  const life = content.powerUps.findIndex(({ perk }) => perk === "life");
  const outfit = outfitOf(content, buyRank(content, buyRank(content, holding(9999), life), life));
  expect(landed({ outfit }).life).toBe(landed().life + 2 * content.powerUps[life].amount);
});

test("any mix of buying and refunding neither makes nor loses gold", async () => {
  const steps = fc.array(fc.integer({ min: -1, max: content.powerUps.length - 1 }), { maxLength: 60, size: "max" });
  const conserves = (gold, taken) => {
    const profile = taken.reduce(
      (now, step) => (step < 0 ? refund(content, now) : buyRank(content, now, step)),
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
  const later = holding(0, [...defaultProfile().PowerUps, 3]);
  expect(refund(content, later)).toEqual(later);
});
