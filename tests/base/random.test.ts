import { expect, test } from "bun:test";
import { hashText, hex, mixAll, mixHash } from "../../src/base/hash.ts";
import { Random, streamSeed } from "../../src/base/random.ts";

/** How often each outcome of `draw` came up in 6,000 draws. */
function tally(draw) {
  const outcomes = Object.groupBy(Array.from({ length: 6000 }, draw), String);
  return Object.values(outcomes).map(({ length }) => length);
}

test("the generator and the hashes give the values that saved games rely on", () => {
  const random = new Random(1);
  expect([random.below(1000), random.below(1000), random.below(1000)]).toEqual([367, 81, 820]);
  expect([mixHash(1, 2), mixAll(0, [1, 2, 3]), hashText("Tidefall"), streamSeed(1, "refill")].map(hex)).toEqual([
    "49a3e636",
    "ccebcf1d",
    "747e37f4",
    "b5498b4b",
  ]);
});

test("each of six numbers, each order of three cards and each pair from three items is about as likely", () => {
  const random = new Random(7);
  const order = () => {
    const cards = Int16Array.of(1, 2, 3, 4);
    random.shuffle(cards, 3);
    return cards;
  };
  for (const draw of [() => random.below(6), order, () => random.sample([1, 2, 3], 2)]) {
    const counts = tally(draw);
    expect(counts).toHaveLength(6);
    for (const times of counts) expect(times).toBeWithin(900, 1100);
  }
});

test("a sample has no item twice, and stops when there are no more", () => {
  expect(new Random(1).sample([1, 2, 3], 5).sort()).toEqual([1, 2, 3]);
});

test("streams differ by seed, by name and by index", () => {
  const seeds = [0, 1].flatMap((seed) =>
    ["duel", "ai"].flatMap((name) => [0, 1].map((i) => streamSeed(seed, name, i))),
  );
  expect(new Set(seeds).size).toBe(8);
});

test("a hash of values depends on their order and number, and not on what lies beyond them", () => {
  expect(new Set([[1, 2], [2, 1], [1, 2, 0], []].map((values) => mixAll(0, values))).size).toBe(4);
  expect(mixAll(0, [1, 2, 9], 2)).toBe(mixAll(0, [1, 2]));
});
