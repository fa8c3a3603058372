import { expect, test } from "bun:test";
import { FluentResource } from "@fluent/bundle";
import { Random } from "../../src/base/random.ts";
import { ENGLISH, Words } from "../../src/base/words.ts";
import { flawsOf, writtenCard } from "../../src/content/open-deck-cards.ts";
import { DEEDS } from "../../src/duel/abilities/deeds.ts";
import { cardText } from "../../src/duel/card.ts";
import { EFFECTS } from "../../src/duel/effects.ts";
import { DeckDraft } from "../../src/ui/screens/builder/deck-draft.ts";
import { BLANK_CARD, designRows } from "../../src/ui/screens/builder/design.ts";
import { Library } from "../../src/ui/screens/builder/library.ts";
import { content } from "../support/content.ts";
import { cardsOf } from "./wild-decks.ts";

const LADLE = { ...BLANK_CARD, name: "Ladle" };
const rowOf = (card, label) =>
  designRows(card, { rules: "tides" }).findLast((row) => ENGLISH.tell(row.label) === label);
const chosen = (card, ...steps) =>
  steps.reduce(
    (made, [label, value]) => rowOf(made, label).choices.find((choice) => choice.value === value).card,
    card,
  );
const offered = (card, label) => rowOf(card, label).choices.map(({ value }) => value);

test("a card is designed part by part", () => {
  const card = chosen(
    LADLE,
    ["Add an ability", "damage"],
    ["when", "drown"],
    ["to", "enemies"],
    ["which", "in-surf"],
    ["amount", "3"],
  );
  expect(card.abilities).toEqual([{ when: "drown", do: "damage", amount: 3, to: "enemies", which: "in-surf" }]);
});

test("another action or kind takes the other parts along", () => {
  const card = chosen(LADLE, ["Add an ability", "might"], ["amount", "2"]);
  expect(chosen(card, ["Ability", "armour"]).abilities).toEqual([
    { when: "always", do: "armour", amount: 2, to: "self" },
  ]);
  expect(chosen(card, ["Ability", "draw"]).abilities).toEqual([{ when: "arrive", do: "draw", amount: 2 }]);
  expect(ENGLISH.tell(cardText(chosen(card, ["Kind", "spell"])))).toBe("Give a friend +2 damage.");
});

test("every effect and every action that a card can have is offered", () => {
  const spell = chosen(LADLE, ["Kind", "spell"]);
  expect(offered(spell, "Add an effect")).toEqual(Object.keys(EFFECTS));
  const actions = new Set([LADLE, spell].flatMap((card) => offered(card, "Add an ability")));
  expect(Object.keys(DEEDS).filter((action) => !actions.has(action))).toEqual(["stilts"]);
});

test("an effect has a row for its amount only if the amount counts", () => {
  expect(rowOf(chosen(LADLE, ["Add an effect", "draw"]), "amount").value).toBe("1");
  expect(rowOf(chosen(LADLE, ["Add an effect", "rebirth"]), "amount")).toBeUndefined();
});

test("a search takes a card's shown name and its id", () => {
  const words = new Words("de", () => [new FluentResource("name-surfer = Wellenreiter")]);
  const library = new Library(content);
  const first = (text) => library.matching(words, { text, cost: null, filter: library.filters[0] }, [], "tides")[0];
  expect([first("wellen").name, first("surfer").name]).toEqual(["Surfer", "Surfer"]);
});

test("whatever is chosen, a card that the designer accepts reads back the same from a file", () => {
  const random = new Random(3);
  let card = LADLE;
  let accepted = 0;
  for (let step = 0; step < 150; step++) {
    const { choices, removed } = random.pick(designRows(card, { rules: "tides" }));
    card = removed && random.below(3) === 0 ? removed : choices.length > 0 ? random.pick(choices).card : card;
    if (flawsOf(card).length > 0) continue;
    accepted++;
    expect(cardsOf({ title: "T", cards: { Ladle: 10 }, own: [writtenCard(card)] })[0]).toEqual(card);
  }
  expect(accepted).toBeGreaterThan(100);
});

test("changing an own card changes its copies, and every step can be undone and redone", () => {
  const draft = new DeckDraft({ title: "T", cards: [], own: [] }, null);
  const pan = { ...LADLE, name: "Pan", cost: 5 };
  draft.define(LADLE);
  draft.add(LADLE);
  draft.define(pan, LADLE);
  expect(draft).toMatchObject({ cards: [pan, pan], own: [pan], changed: true });
  draft.discard(pan);
  expect(draft).toMatchObject({ cards: [], own: [], changed: false });
  expect([draft.undo(), draft.undo(), draft.cards]).toEqual([true, true, [LADLE, LADLE]]);
  expect([draft.redo(), draft.cards]).toEqual([true, [pan, pan]]);
  draft.remove(pan);
  expect(draft.redo()).toBe(false);
});

test("a search finds names first, then texts, within the filter", () => {
  const library = new Library(content);
  const found = (text, label = "All cards", cost = null) =>
    library.matching(
      ENGLISH,
      { text, cost, filter: library.filters.find((filter) => ENGLISH.tell(filter.label) === label) },
      [LADLE],
      "tides",
    );
  expect(found("surf")[0].name).toBe("Surfer");
  expect(found("SURF damage").map(({ name }) => name)).toContain("Spray");
  expect(found("", "Own cards")).toEqual([LADLE]);
  expect(new Set(found("", "Spells", 1).map(({ kind, cost }) => `${kind} ${cost}`))).toEqual(new Set(["spell 1"]));
});
