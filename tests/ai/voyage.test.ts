import { expect, test } from "bun:test";
import { LEVELS } from "../../src/ai/levels.ts";
import { playRun } from "../../src/ai/run/pilot.ts";
import { addTally } from "../../src/ai/simulator/tally.ts";
import { kitWorth } from "../../src/ai/voyage/appraise.ts";
import { VOYAGE_NAVIGATORS, voyageHint } from "../../src/ai/voyage/navigator.ts";
import { voyageReportOf } from "../../src/ai/voyage/voyage-report.ts";
import { voyagePilot, voyagePlayer } from "../../src/ai/voyage/voyages.ts";
import { Random } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { act, actionRefusal, startRun } from "../../src/island/act.ts";
import { actionText } from "../../src/island/notation.ts";
import { runView, seatRun, viewRun } from "../../src/island/view.ts";
import { small, someAction, voyageOf } from "../island/voyages.ts";
import { content } from "../support/content.ts";

const body = (name, more = {}) => ({
  kind: "creature",
  name,
  cost: 1,
  damage: 3,
  life: 3,
  traits: [],
  effects: [],
  ...more,
});
const able = (name, ability) => body(name, { abilities: [ability] });
const sorcery = (name, ability) =>
  body(name, { kind: "spell", cost: 1, damage: 0, life: 0, abilities: [{ when: "cast", ...ability }] });
const BURN = { do: "damage", amount: 6, to: "enemies" };

/** For each build, a card that makes something happen and one that feeds on it. */
const BUILDS = {
  spell: [sorcery("Zap", { do: "damage", amount: 3, to: "chosen-enemy" }), able("Mage", { when: "spell", ...BURN })],
  push: [
    able("Ram", { when: "strike", do: "push", to: "opposite" }),
    able("Jeer", { when: "moved", of: "enemy", ...BURN }),
  ],
  drown: [able("Lead", { when: "drown", do: "draw" }), able("Priest", { when: "drown", of: "friend", ...BURN })],
  wall: [body("Wall", { traits: ["shield"] }), able("Sling", { when: "end", ...BURN, amount: 3, per: "shields" })],
};
const deckOf = (card) => [...Array(5).fill(card), ...Array(5).fill(body("Plain"))];

/** A voyage at its start, in the phase given. */
function facing(phase, changes = {}) {
  const run = startRun(voyageOf(1));
  Object.assign(run, changes, { phase });
  return run;
}
const offerOf = (...prizes) => ({ name: "offer", site: { kind: "camp", tile: 0, prizes }, offers: [prizes] });
const choice = (run) => actionText(VOYAGE_NAVIGATORS.normal(viewRun(run), new Random(0)));

test.each(Object.keys(BUILDS).map((build, i) => [build, i]))(
  "a %s deck drafts the card that feeds on it",
  (build, i) => {
    const offer = offerOf(...Object.values(BUILDS).map(([, card]) => ({ kind: "card", card: { ...card, cost: 0 } })));
    expect(choice(facing(offer, { deck: deckOf(BUILDS[build][0]) }))).toBe(`take ${i + 1}`);
  },
);

test("a card that would only dilute the deck is passed up", () => {
  const offer = offerOf({ kind: "card", card: body("Dud", { cost: 5, damage: 0, life: 1 }) });
  expect(choice(facing(offer, { deck: deckOf(body("Plain")) }))).toBe("skip");
});

test("a camp is for resting when hurt, and otherwise for improving the card that gains most", () => {
  const deck = [1, 4, 2].map((more) => body("Plain", { improved: body("Plain+", { damage: 3 + more }) }));
  const camp = offerOf({ kind: "rest", amount: 14 }, { kind: "improve" });
  expect(choice(facing(camp, { deck: [...deckOf(body("Plain")), ...deck], life: 3, maxLife: 50 }))).toBe("take 1");
  const run = facing(camp, { deck: [...deck, ...deckOf(body("Plain"))] });
  expect(choice(run)).toBe("take 2");
  act(run, { verb: "take", index: 1 });
  expect(choice(run)).toBe("take 2");
});

test("the same event is answered by what the player is short of", () => {
  const choices = [
    { kind: "life", amount: 15 },
    { kind: "pearls", amount: 30 },
  ].map((outcome) => ({ label: outcome.kind, outcomes: [outcome], gamble: null }));
  const phase = {
    name: "event",
    scene: { kind: "event", tile: 0, name: "Well", text: "", mayLeave: true, choices, seed: 1 },
  };
  expect(choice(facing(phase, { life: 5, maxLife: 50 }))).toBe("take 1");
  expect(choice(facing(phase))).toBe("take 2");
});

test("a hint names the build that a card works with", () => {
  const [zap, mage] = BUILDS.spell.map((card) => ({ ...card, tags: ["spell"] }));
  const run = facing(offerOf({ kind: "card", card: mage }), { deck: deckOf(zap) });
  expect(ENGLISH.tell(voyageHint(viewRun(run)).why)).toBe("it works with your spell build (5 cards)");
});

test.each(LEVELS)("%s ends every voyage with allowed actions, from a view that has been through JSON", (level) => {
  for (let seed = 0; seed < 3; seed++) {
    const run = startRun(voyageOf(seed));
    const random = new Random(seed);
    for (let actions = 0; run.phase.name !== "over" && actions < 5000; actions++) {
      const view = () => runView(JSON.parse(JSON.stringify(seatRun(run))));
      const action = run.phase.name === "duel" ? someAction(run, random) : VOYAGE_NAVIGATORS[level](view(), random);
      expect(actionRefusal(run, action)).toBeNull();
      act(run, action);
    }
    expect(run.phase.name).toBe("over");
  }
});

test("every shipped card and relic can be appraised", () => {
  const { cards, relics } = content.voyage;
  const abilities = relics.flatMap((relic) => relic.abilities);
  for (const card of cards.flatMap((plain) => [plain, plain.improved ?? plain]))
    expect(kitWorth({ deck: deckOf(card), weapon: null, abilities })).toBeFinite();
});

test("a simulation's report is the same however its voyages are shared out, and its picks add up", () => {
  const [hero] = small.voyage.heroes;
  const plan = { seed: 4, name: "Ann", hero, deck: hero.decks[0], depth: 0, perks: {}, unlocks: [] };
  const job = { kind: "voyages", catalogue: small.voyage, plan, level: "normal" };
  const play = voyagePlayer(job);
  const inParts = play(2, 2);
  addTally(inParts, play(0, 2));
  const report = voyageReportOf(job, job.level, { tally: play(0, 4), games: 4 });
  expect(voyageReportOf(job, job.level, { tally: inParts, games: 4 })).toEqual(report);
  expect(report.cards.some(({ picked }) => picked > 0)).toBeTrue();
  for (const { offered, picked, voyages } of [...report.cards, ...report.relics, ...report.choices]) {
    expect(picked).toBeLessThanOrEqual(offered);
    expect(voyages).toBeLessThanOrEqual(Math.min(picked, 4));
  }
});

test.each([
  ["you", false],
  ["opponent", true],
])("a voyage goes on from a duel that is decided as it begins, by damage to %s", (to, won) => {
  const setup = voyageOf(1);
  const doom = { name: "Doom", perks: {}, abilities: Array(40).fill({ when: "begin", do: "damage", amount: 9, to }) };
  const { run } = playRun({ ...setup, voyage: { ...setup.voyage, rules: [doom] } }, voyagePilot("normal"));
  expect(run.phase).toEqual({ name: "over", won });
});
