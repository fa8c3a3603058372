import { expect, test } from "bun:test";
import { ratingsOf } from "../../src/ai/simulator/elo.ts";
import { Random } from "../../src/base/random.ts";

test("three wins in four are 191 points, shared about a mean of 0", () => {
  const [first, second] = ratingsOf([
    [0, 30_000],
    [10_000, 0],
  ]);
  expect(first.value).toBeCloseTo(95.4, 1);
  expect(second.value).toBeCloseTo(-first.value);
});

test("clean sweeps of any length give finite ratings, in order", () => {
  for (const games of [1, 100, 1e9]) {
    const players = [...Array(16).keys()];
    const ratings = ratingsOf(players.map((a) => players.map((b) => (a < b ? games : 0))));
    expect(ratings.flatMap(Object.values).filter((value) => !Number.isFinite(value))).toEqual([]);
    expect(ratings).toEqual(ratings.toSorted((a, b) => b.value - a.value));
  }
});

test("about 95 in 100 intervals hold the true rating", () => {
  const truth = [200, 50, -50, -200];
  const random = new Random(1);
  let held = 0;
  for (let tournament = 0; tournament < 250; tournament++) {
    const wins = truth.map(() => truth.map(() => 0));
    for (const a of truth.keys())
      for (let b = 0; b < a; b++)
        for (let game = 0; game < 40; game++) {
          if (random.fraction() < 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400))) wins[a][b]++;
          else wins[b][a]++;
        }
    held += ratingsOf(wins).filter(({ low, high }, i) => low <= truth[i] && truth[i] <= high).length;
  }
  expect(held).toBeWithin(930, 975);
});
