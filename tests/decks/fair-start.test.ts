import { expect, test } from "bun:test";
import { duelPlayer } from "../../src/ai/simulator/duels.ts";
import { fitStart } from "../../src/ai/simulator/fair-start.ts";
import { builtInDecks } from "../../src/content/decks.ts";
import { measuredStart } from "../../src/content/starts.ts";
import { effort } from "../../src/duel/effort.ts";
import { content } from "../support/content.ts";
import { exampleCards } from "../support/duels.ts";
import { cardsOf, ENDLESS } from "./wild-decks.ts";

const builtIn = builtInDecks(content);
const RULES = ["classic", "tides"];

test("every pairing of built-in decks has a measured start, however its cards are ordered", () => {
  const missing = RULES.flatMap((rules) =>
    builtIn.flatMap((a) =>
      builtIn
        .filter((b) => !measuredStart(content, [a.deck.cards.toReversed(), b.deck.cards], rules))
        .map((b) => [rules, a.name, b.name]),
    ),
  );
  expect(missing).toEqual([]);
});

test("a built-in deck with one value changed has none", () => {
  const changed = exampleCards.with(0, { ...exampleCards[0], cost: 15 });
  expect(measuredStart(content, [changed, exampleCards], "classic")).toBeUndefined();
});

const giants = exampleCards.map((card) =>
  card.kind === "creature" ? { ...card, damage: Math.min(9, card.damage + 2) } : card,
);

test.each(RULES)("a fitted start takes most of the first seat's lead away under the %s rules", (rules) => {
  const decks = [giants, giants];
  const lead = (headStart) =>
    Math.abs(
      duelPlayer({ decks, rules, headStart, levels: ["normal", "normal"], seed: 9 })(0, 400).seatWins[0] / 400 - 0.5,
    );
  expect(lead(fitStart(decks, rules))).toBeLessThan(lead(undefined) / 2);
});

test("a fitted start owes nothing to the order of the decks or their cards", () => {
  expect(fitStart([giants, exampleCards], "tides")).toEqual(fitStart([exampleCards.toReversed(), giants], "tides"));
});

test("fitting stops after a counted amount of work, even in the middle of a duel", () => {
  const cards = cardsOf(ENDLESS["free wakings"]);
  const before = effort.copies;
  fitStart([cards, cards], "classic");
  expect(effort.copies - before).toBeLessThan(1_500_000);
});
