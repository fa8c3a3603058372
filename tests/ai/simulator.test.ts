import { expect, test } from "bun:test";
import { balanceOf } from "../../src/ai/simulator/balance.ts";
import { Dealer } from "../../src/ai/simulator/dealer.ts";
import { duelPlayer } from "../../src/ai/simulator/duels.ts";
import { difference, rate } from "../../src/ai/simulator/statistics.ts";
import { addTally } from "../../src/ai/simulator/tally.ts";
import { mixHash } from "../../src/base/hash.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { builtInDecks } from "../../src/content/decks.ts";
import { histogram } from "../../src/ui/text/reports/figures.ts";
import { content } from "../support/content.ts";
import { creature, exampleCards } from "../support/duels.ts";

const jobOf = (decks, levels) => ({ kind: "duels", decks, levels, start: "classic", seed: 1 });

function balance(decks, levels, games) {
  const job = jobOf([decks[0], decks.at(-1)], levels);
  const outcome = { tally: duelPlayer(job)(0, games), games, interrupted: false, threads: 1, seconds: 1 };
  return balanceOf(
    job,
    outcome,
    decks.map(() => "deck"),
  );
}

test("random duels on the example deck last 92.7 moves, and the first seat wins 57.4%", () => {
  const { moves, games, firstSeatWins } = balance([exampleCards], ["random", "random"], 40_000);
  expect(moves / games).toBeCloseTo(92.7, 0);
  expect(firstSeatWins / games).toBeCloseTo(0.574, 2);
});

test("games add up to the same tally in whatever batches they are played", () => {
  const job = jobOf([exampleCards, builtInDecks(content)[1].deck.cards], ["easy", "random"]);
  const player = duelPlayer(job);
  const sum = {};
  for (const [first, count] of [
    [33, 27],
    [0, 1],
    [1, 32],
  ])
    addTally(sum, player(first, count));
  expect(sum).toEqual(duelPlayer(job)(0, 60));
});

test("a contestant keeps its deck and its level in either seat", () => {
  const feeble = Array(10).fill(creature(0, 1));
  const byDeck = balance([feeble, exampleCards], ["easy", "easy"], 40);
  expect(byDeck).toMatchObject({ wins: [0, 40], firstSeatWins: 20 });
  expect(balance([exampleCards], ["normal", "random"], 40).wins).toEqual([40, 0]);
});

test("a card that decides games is marked too strong, a dead one too weak, and no other", () => {
  const plain = Array.from({ length: 14 }, (_, i) => creature(3, 3, [], { name: `Plain ${i}`, cost: 3 }));
  const extremes = [creature(9, 9, [], { name: "Titan" }), creature(0, 1, [], { name: "Dud", cost: 15 })];
  const { cards } = balance([[...plain, ...extremes, extremes[1]]], ["easy", "easy"], 1000).decks[0];
  const marked = cards.filter(({ verdict }) => verdict !== null).map(({ name, verdict }) => [name, verdict]);
  expect(marked).toEqual([
    ["Titan", "too strong"],
    ["Dud", "too weak"],
  ]);
});

test("a card that always comes early has no effect to report", () => {
  const { cards } = balance([Array(10).fill(creature(2, 2))], ["random", "random"], 10).decks[0];
  expect(cards).toMatchObject([{ copies: 10, early: 20, effect: null, verdict: null }]);
});

test("intervals are those of Wilson and Newcombe", () => {
  const rounded = ({ low, high }) => [low.toFixed(4), high.toFixed(4)];
  expect(rounded(rate(81, 263))).toEqual(["0.2553", "0.3662"]);
  expect(rounded(rate(0, 20))).toEqual(["0.0000", "0.1611"]);
  expect(rounded(difference(rate(56, 70), rate(48, 80)))).toEqual(["0.0524", "0.3339"]);
});

test("the dealer makes every order equally likely", () => {
  const dealer = new Dealer();
  const orders = Map.groupBy(Array(24_000).keys(), (game) => {
    const cards = Int16Array.of(0, 1, 2, 3);
    dealer.state = mixHash(1, game);
    dealer.shuffle(cards, 4);
    return cards.join();
  });
  expect(orders.size).toBe(24);
  for (const { length } of orders.values()) expect(Math.abs(length - 1000)).toBeLessThan(120);
});

test("a histogram of a wide spread groups its values and still counts them all", () => {
  const lines = histogram(
    ENGLISH,
    Array.from({ length: 100 }, (_, i) => [i + 1, 1]),
  );
  expect(lines).toHaveLength(13);
  expect(lines[0]).toStartWith("     1-8    8.0%  ####");
  expect(lines.at(-1)).toStartWith("  97-100    4.0%  ####");
});
