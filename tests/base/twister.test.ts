import { expect, test } from "bun:test";
import { Twister } from "../../src/base/twister.ts";

function shuffled(twister, length) {
  const cards = Int16Array.from({ length }, (_, i) => i);
  twister.shuffle(cards, length);
  return [...cards];
}

test.each([
  [0, [2357136044, 2546248239, 3071714933]],
  [1, [1791095845, 4282876139, 3093770124]],
  [5489, [3499211612, 581869302, 3890346734]],
  [0xffffffff, [419326371, 479346978, 3918654476]],
])("MT19937 with seed %d starts with its known values", (seed, values) => {
  const twister = new Twister(seed);
  expect(values.map(() => twister.next())).toEqual(values);
});

test("the 10,000th value of the default seed is the one the C++ standard requires", () => {
  const twister = new Twister(5489);
  expect(Array.from({ length: 10_000 }, () => twister.next()).at(-1)).toBe(4123659995);
});

// These orders come from a separate model of the shuffle, run on CPython's MT19937.
test.each([
  [1, [9, 0, 2, 5, 7, 4, 6, 3, 1, 8], [7, 9, 8, 3, 4, 5, 0, 2, 1, 6]],
  [1, [10, 0, 6, 3, 8, 4, 2, 7, 5, 1, 9], [2, 8, 9, 10, 3, 5, 6, 4, 7, 1, 0]],
  [0xffffffff, [2, 9, 1, 6, 4, 10, 5, 8, 7, 11, 0, 3], [5, 6, 2, 1, 0, 10, 11, 9, 8, 7, 4, 3]],
])("seed %d shuffles two piles in a row into their known orders", (seed, first, second) => {
  const twister = new Twister(seed);
  expect([shuffled(twister, first.length), shuffled(twister, second.length)]).toEqual([first, second]);
});

test("a value that would favour some positions is drawn again, as happens with seed 3 and 1,000 cards", () => {
  expect(shuffled(new Twister(3), 1000).slice(-6)).toEqual([47, 319, 857, 162, 878, 834]);
});

test("a pile of one card or none uses up no value", () => {
  const twister = new Twister(1);
  expect([shuffled(twister, 0), shuffled(twister, 1)]).toEqual([[], [0]]);
  expect(twister.next()).toBe(1791095845);
});
