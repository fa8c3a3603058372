import { expect, test } from "bun:test";
import { ENGLISH } from "../../src/base/words.ts";
import { spell } from "../../src/duel/card.ts";
import { SMALLEST_DECK } from "../../src/island/prizes.ts";
import { viewRun } from "../../src/island/view.ts";
import { prizeText } from "../../src/ui/text/words/gear-text.ts";
import { accessoryPrize, cardPrize, named, refusalOf, runOn, type } from "./islands.ts";

const chest = (...prizes) => ({ kind: "chest", prizes });
const vigour = { kind: "vigour", amount: 4 };
const camp = { kind: "camp", prizes: [{ kind: "rest", amount: 12 }, vigour] };
const shrine = { kind: "shrine", prizes: [{ kind: "evolve" }, vigour] };
const trader = {
  kind: "trader",
  wares: [
    { prize: cardPrize("Ant"), price: 20 },
    { prize: accessoryPrize("Ring"), price: 40 },
  ],
  removalPrice: 10,
};
const offered = (run) => viewRun(run).choices.map(({ prize }) => prize.kind);

function at(site, more = {}) {
  const run = runOn(["XsXXXX"], { s: site }, more);
  type(run, "go east");
  return run;
}

test("a chest gives one of its prizes, and stays until it has", () => {
  const run = at(chest({ kind: "pearls", amount: 25 }, accessoryPrize("Ring")));
  type(run, "skip", "go east", "go west", "take 1", "wait");
  expect(run).toMatchObject({ pearls: 25, accessories: [], placesUsed: 1, phase: { name: "island" } });
});

test("what the player already has is not offered again", () => {
  const run = runOn(["XccX"], { c: chest(accessoryPrize("Ring"), vigour) });
  type(run, "go east", "take 1", "go east");
  expect(offered(run)).toEqual(["vigour"]);
});

test("resting heals, but not beyond the limit", () => {
  const restedFrom = (life) => {
    const run = at(camp);
    run.life = life;
    const view = viewRun(run);
    const text = ENGLISH.tell(prizeText(view, view.choices[0].prize));
    type(run, "take 1");
    return [text, run.life];
  };
  expect(restedFrom(10)).toEqual(["Heal 12 life.", 22]);
  expect(restedFrom(25)).toEqual(["Heal 5 life.", 30]);
});

test("vigour raises life and its limit", () => {
  const run = at(camp);
  type(run, "take 2");
  expect(run).toMatchObject({ life: 34, maxLife: 34 });
});

test("a shrine evolves a weapon only with its own catalyst, and only once", () => {
  const run = runOn(["XasbssX"], { a: chest(accessoryPrize("Ring")), b: chest(accessoryPrize("Fuse")), s: shrine });
  type(run, "go east", "take 1", "go east");
  expect(offered(run)).toEqual(["vigour"]);
  type(run, "skip", "go east", "take 1", "go east", "take 1", "go east");
  expect(run.wielded.name).toBe("Mortar");
  expect(offered(run)).toEqual(["vigour"]);
  type(run, "skip", "go east");
  expect(run.phase.duel.cards[run.phase.duel.sides[0].weapon].spec.name).toBe("Mortar");
});

test("a new weapon replaces the old one, and starts unevolved", () => {
  const weapon = { base: spell("Bow", 1, "bolt", 1), evolved: spell("Longbow", 1, "bolt", 2), catalyst: "String" };
  const run = at(chest({ kind: "weapon", weapon }));
  run.evolution = run.weapon.evolved;
  type(run, "take 1");
  expect(run.wielded.name).toBe("Bow");
});

test("a trader sells each ware once, for pearls", () => {
  const run = at(trader, { pearls: 50 });
  type(run, "buy 1");
  expect(run.pearls).toBe(30);
  expect(run.deck.at(-1).name).toBe("Ant");
  expect(refusalOf(run, "buy 1")).toBe("That is not for sale.");
  expect(refusalOf(run, "buy 2")).toBe("That costs 40 pearls, and you have 30.");
  expect(refusalOf(run, "buy 3")).toBe("That is not for sale.");
});

test("a trader remembers what was sold when the player comes back", () => {
  const run = at(trader, { pearls: 50 });
  type(run, "buy 1", "leave", "go east", "go west");
  expect(viewRun(run).choices.map(({ available }) => available)).toEqual([false, true]);
});

test("a trader removes the chosen card, for more each time", () => {
  const run = at(trader, { pearls: 30, deck: [..."ABCDEFGHIJ"].map((name) => named(name)) });
  const events = type(run, "remove 2", "remove 2");
  expect(events.map(({ card, price }) => [card.name, price])).toEqual([
    ["B", 10],
    ["C", 15],
  ]);
  expect(refusalOf(run, "remove 1")).toBe("That costs 20 pearls, and you have 5.");
  expect(refusalOf(run, "remove 9")).toBe("Your deck has 8 cards.");
});

test("a trader leaves the smallest deck alone", () => {
  const run = at(trader, { pearls: 99, deck: Array(SMALLEST_DECK).fill(named("Pawn")) });
  expect(refusalOf(run, "remove 1")).toBe(`A deck keeps ${SMALLEST_DECK} cards.`);
});

test("from afar, a view shows what a site is but not what it gives", () => {
  const { sites } = viewRun(runOn(["XtX"], { t: trader }));
  expect(sites.get(1)).toEqual({
    kind: "trader",
    tile: 1,
    foe: null,
    rhythm: 0,
    visited: false,
    guard: null,
    spoils: null,
    loans: [],
  });
});
