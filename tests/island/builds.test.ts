// Two forms to improve into, a hero's own cards, and offers that lean towards the deck.

import { describe, expect, test } from "bun:test";
import { VOYAGE_NAVIGATORS } from "../../src/ai/voyage/navigator.ts";
import { spell } from "../../src/duel/card.ts";
import { startRun } from "../../src/island/act.ts";
import { allowedActions } from "../../src/island/refusal.ts";
import { seatRun, viewRun } from "../../src/island/view.ts";
import { CANNON, lair, named, refusalOf, runOn, told, type } from "./islands.ts";
import { contentWith, FILES, voyageOf } from "./voyages.ts";

const PAWN = named("Pawn", { improved: named("Pawn+", { damage: 2 }), varied: named("Pawn*", { traits: ["sea"] }) });
const GUN = { ...CANNON, varied: spell("Rocket", 0, "bolt", 9) };
const FUSE = { name: "Fuse", perks: {} };
const CAMP = { kind: "camp", prizes: [{ kind: "rest", amount: 5 }, { kind: "improve" }] };
const SHRINE = { kind: "shrine", prizes: [{ kind: "evolve" }, { kind: "vigour", amount: 5 }] };
const PARTS = { ...voyageOf(1).voyage, onward: [] };

const eventWith = (...outcomes) => ({
  ...{ kind: "event", name: "Wreck", text: "A hull.", mayLeave: true, seed: 7 },
  choices: [{ label: "Do it", outcomes, gamble: null }],
});

/** A voyage that has just walked onto `site`. */
function at(site, { rules = [FUSE], voyage = {}, found = [], ...more } = {}) {
  const { setup } = runOn(["XaXXXXXXXX"], { a: site }, { deck: Array(10).fill(PAWN), weapon: GUN, ...more });
  const run = startRun({ ...setup, voyage: { ...PARTS, rules, ...voyage } });
  run.deck.push(...found);
  type(run, "go east");
  return run;
}

const names = (cards) => cards.map(({ name }) => name);

describe("two forms", () => {
  test.each([
    ["take 1", "Pawn+"],
    ["take 2", "Pawn*"],
  ])("at a camp, %s makes %s and uses the camp up", (command, name) => {
    const rules = [{ ...FUSE, reactions: [{ when: "improve", outcomes: [{ kind: "pearls", amount: 3 }] }] }];
    const run = at(CAMP, { rules });
    type(run, "take 2", "take 4");
    expect(names(viewRun(run).form.forms)).toEqual(["Pawn+", "Pawn*"]);
    expect(refusalOf(run, "take 3")).toBe("There are only two forms.");
    expect(told(type(run, command))[0]).toBe(`Pawn becomes ${name}.`);
    expect([run.deck[3].name, run.phase.name, run.sites.has(run.tile), run.pearls]).toEqual([name, "island", false, 3]);
  });

  test("the way back leads through the deck to the camp's other prize", () => {
    const run = at(CAMP);
    type(run, "take 2", "take 1", "skip");
    expect(run.phase.name).toBe("pick");
    type(run, "skip");
    expect([viewRun(run).choices.length, run.improvements]).toEqual([2, 0]);
  });

  test("a card or a weapon with one form takes it unasked, as on a released voyage", () => {
    const camp = at(CAMP, { deck: Array(10).fill({ ...PAWN, varied: undefined }) });
    type(camp, "take 2", "take 1");
    const shrine = at(SHRINE, { weapon: CANNON });
    type(shrine, "take 1");
    expect([camp.deck[0].name, shrine.wielded.name]).toEqual(["Pawn+", "Mortar"]);
    expect([camp.phase.name, shrine.phase.name]).toEqual(["island", "island"]);
  });

  test("a shrine waits until an evolution is chosen", () => {
    const run = at(SHRINE);
    type(run, "take 1", "skip");
    expect([run.evolved, viewRun(run).choices.length]).toEqual([false, 2]);
    type(run, "take 1", "take 2");
    expect([run.wielded.name, run.sites.has(run.tile)]).toEqual(["Rocket", false]);
  });

  test("an event's evolution cannot be backed out of, and its later outcomes wait for it", () => {
    const run = at(eventWith({ kind: "evolve" }, { kind: "pearls", amount: 4 }));
    type(run, "take 1");
    expect([allowedActions(viewRun(run)).map(({ verb }) => verb), run.pearls]).toEqual([["take", "take"], 0]);
    type(run, "take 1");
    expect([run.wielded.name, run.pearls]).toEqual(["Mortar", 4]);
  });

  test.each([0, 1])("the navigator takes the better form, wherever it stands (%d)", (index) => {
    const [improved, varied] = [0, 1].map((i) => named(`Form ${i}`, { damage: i === index ? 6 : 2 }));
    const run = at(CAMP, { deck: Array(10).fill({ ...PAWN, improved, varied }) });
    type(run, "take 2", "take 1");
    expect(VOYAGE_NAVIGATORS.normal(viewRun(run))).toEqual({ verb: "take", index });
  });

  test("chance improves into both forms, alike for one seed", () => {
    const improved = () => {
      const run = at(eventWith({ kind: "improveRandom", amount: 10 }));
      type(run, "take 1");
      return names(run.deck);
    };
    expect(new Set(improved())).toEqual(new Set(["Pawn+", "Pawn*"]));
    expect(improved()).toEqual(improved());
  });
});

describe("offers", () => {
  const tagged = (name, ...tags) => named(name, { tags });
  const DEALT = [..."ABCDEFGH"].map((name, i) => ({ kind: "card", card: tagged(name, i < 4 ? "wall" : "push") }));
  const held = (tag, count) => Array(count).fill(tagged(`Own ${tag}`, tag));
  const shown = (run) => viewRun(run).choices.map(({ prize }) => prize.card?.name ?? prize.kind);

  function spoils(more) {
    const run = at({ ...lair(), offers: [DEALT] }, more);
    type(run, "use");
    return run;
  }

  test.each([
    ["no build shows the first that were dealt", { found: held("push", 1) }, "ABC"],
    ["two chosen cards bring one of their build", { found: held("push", 2) }, "ABE"],
    ["a starting deck does not", { deck: held("push", 10) }, "ABC"],
    ["until a card of its build is chosen", { deck: held("push", 10), found: held("push", 1) }, "ABE"],
    ["one card is always of something else", { found: held("wall", 5) }, "ABE"],
    ["a build that has been left behind no longer counts", { found: [...held("push", 2), ...held("wing", 4)] }, "ABC"],
    ["a wider offer leans with more", { found: held("push", 2), perks: { choices: 1 } }, "ABEF"],
    ["a released voyage does not lean", { found: held("push", 5), voyage: { leaning: undefined } }, "ABC"],
  ])("%s", (_, more, expected) => {
    expect(shown(spoils(more)).join("")).toBe(expected);
  });

  test("the view says what belongs with the deck, and holds no card that is not shown", () => {
    const run = spoils({ found: held("push", 2) });
    expect(viewRun(run).choices.map(({ build }) => build)).toEqual([null, null, { tag: "push", cards: 2 }]);
    expect(JSON.stringify(seatRun(run))).not.toMatch(/"name":"[CDFGH]"/);
  });

  test("a trader keeps to the wares of the first visit", () => {
    const wares = [...DEALT, { kind: "pearls", amount: 1 }].map((prize) => ({ prize, price: 1 }));
    const run = at({ kind: "trader", wares, removalPrice: 9 }, { found: held("push", 2), pearls: 5 });
    expect(shown(run)).toEqual([..."ABCEF", "pearls"]);
    type(run, "buy 1", "buy 2", "buy 3", "leave", "go west", "go east");
    expect(shown(run)).toEqual([..."ABCEF", "pearls"]);
    expect(viewRun(run).choices.map(({ available }) => available)).toEqual([false, false, false, true, true, true]);
  });
});

test("a relic that waits for a goal answers a fight that has one, and no other", () => {
  const rules = [{ ...FUSE, reactions: [{ when: "goal", outcomes: [{ kind: "maxLife", amount: 3 }] }] }];
  const maxLifeAfter = (more) => {
    const foe = { name: "Tide", life: 5, script: { formation: [], waves: [[]] }, ...more };
    const run = at({ ...lair(), foe }, { rules });
    type(run, "use");
    return run.maxLife;
  };
  expect([maxLifeAfter({}), maxLifeAfter({ goal: { kind: "outlast", rounds: 5 } })]).toEqual([30, 33]);
});

describe("dealing", () => {
  const own = (name, hero) => ({ name, cost: 1, life: 1, rarity: "common", hero, varied: { traits: ["sea"] } });
  const withCards = (...more) => ({ cards: { ...FILES.cards, cards: [...FILES.cards.cards, ...more] } });

  test("a voyage has its hero's own cards and relics, and no other hero's", () => {
    const relics = FILES.relics.relics.map((one) => (one.name === "On skip" ? { ...one, hero: "Archer" } : one));
    const content = contentWith({
      ...withCards(own("Shot", "Gunner"), own("Arrow", "Archer")),
      relics: { ...FILES.relics, relics },
    });
    const found = content.voyage.heroes.map((hero) => {
      const dealt = JSON.stringify(voyageOf(1, { hero }, content));
      return ["Shot", "Arrow", "On skip"].filter((name) => dealt.includes(`"${name}"`));
    });
    expect(found).toEqual([["Shot"], ["Arrow", "On skip"]]);
  });

  test("cards that come improved come in both forms", () => {
    const legs = FILES.tuning.legs.map((leg) => ({ ...leg, improvedPercent: 100 }));
    const content = contentWith({ ...withCards(own("Shot", "Gunner")), tuning: { ...FILES.tuning, legs } });
    const dealt = JSON.stringify(voyageOf(1, {}, content).voyage.onward);
    for (const name of ["Shot+", "Shot*"]) expect(dealt).toContain(`"name":"${name}"`);
  });
});
