import { expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../../src/base/random.ts";
import { orThrow } from "../../src/base/result.ts";
import { Content } from "../../src/content/content.ts";
import { builtInDecks } from "../../src/content/decks.ts";
import { dailyPlan, mapDestination, stageDestination } from "../../src/content/destinations.ts";
import { EMBEDDED } from "../../src/content/embedded.ts";
import { Game } from "../../src/game/game.ts";
import { gridOf } from "../../src/island/grid.ts";
import { STATISTICS } from "../../src/profile/statistics.ts";
import { gameRecord } from "../../src/record/capture.ts";
import { makeRecord } from "../../src/record/format.ts";
import { Autosaver } from "../../src/session/autosaver.ts";
import { beginRun, embark } from "../../src/session/new-run.ts";
import { openDuel } from "../../src/session/open-duel.ts";
import { repairTree } from "../../src/session/repair.ts";
import { Session } from "../../src/session/session.ts";
import { isDealt } from "../../src/store/dealt.ts";
import { readProfile } from "../../src/store/profile-file.ts";
import { latestSave } from "../../src/store/record-lists.ts";
import { findSave } from "../../src/store/records.ts";
import { scoredMaps } from "../../src/store/scores/read-scores.ts";
import { DataTree } from "../../src/store/tree.ts";
import { ROOT } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { duelGame, expeditionGame, playOn } from "../support/games.ts";
import { profileFrom } from "../support/profiles.ts";
import { told } from "../support/words.ts";
import { filesIn, finish, goldIn, home, readScores, run, SQUARE, STAGE, treeWith } from "./games.ts";

const { stages, heroes, difficulties, weapons, accessories } = content.catalogue;

function edited({ timeline: { start } }, edit) {
  const copy = JSON.parse(JSON.stringify(start));
  edit(copy.setup);
  return copy;
}

function resumed(tree, record) {
  const path = join(home(tree), "given.save");
  writeFileSync(path, makeRecord(record));
  return orThrow(Session.resume(tree, path));
}

test("a run is dealt whatever power-ups and gear its player had", () => {
  const random = new Random(5);
  const places = [
    ...stages.map(stageDestination),
    ...[SQUARE, gridOf(["XX-X"])].map((grid) => mapDestination(content, "isle", grid)),
  ];
  for (let seed = 0; seed < 40; seed++) {
    const share = random.pick([0, 0.5, 0.5, 1]);
    const flags = (items) => items.map(() => random.fraction() < share);
    const PowerUps = content.powerUps.map(({ prices }) => random.below(prices.length + 1));
    const profile = profileFrom({
      PowerUps,
      UnlockWeapons: flags(weapons),
      UnlockAccessories: flags(accessories),
    });
    const plan = {
      seed,
      name: "Ada",
      hero: random.pick(heroes),
      difficulty: random.pick(difficulties),
      destination: random.pick(places),
    };
    expect([seed, isDealt(content, embark(content, profile, plan).timeline.start)]).toEqual([seed, true]);
  }
});

const lairOf = ({ sites }) => sites.find(({ kind }) => kind === "foe");

test.each([
  ["points", (setup) => (setup.points.foe = 100_000)],
  ["life", (setup) => setup.life++],
  ["a card of the deck", (setup) => setup.deck[0].damage++],
  ["a foe", (setup) => lairOf(setup).foe.life--],
  ["a foe's shuffle", (setup) => lairOf(setup).seed++],
  ["an offer", (setup) => lairOf(setup).offers[0].reverse()],
  ["the tide", (setup) => setup.chart.sinksAt[setup.chart.landing]++],
  ["the seed", (setup) => setup.seed++],
  ["the difficulty", (setup) => (setup.difficulty = "hard")],
  ["the map's name", (setup) => (setup.map = stages[1].name)],
  ["the origin", (setup) => (setup.origin = "daily")],
  ["a perk past its last rank", (setup) => (setup.perks = { gold: 40 })],
  ["a perk that is not for sale", (setup) => (setup.perks = { mana: 1 })],
])("editing %s gives a run that is not dealt", (_what, edit) => {
  expect(isDealt(content, edited(expeditionGame(), edit))).toBe(false);
});

test("a daily is dealt only without power-ups", () => {
  const daily = beginRun(content, dailyPlan(content, new Date("2027-03-04"), "Ada"));
  expect(isDealt(content, daily.timeline.start)).toBe(true);
  expect(
    isDealt(
      content,
      edited(daily, (setup) => (setup.perks = { gold: 10 })),
    ),
  ).toBe(false);
});

test("an edited save says so, plays, earns nothing, and verifies no entry", () => {
  const tree = treeWith();
  const game = Game.begin(edited(expeditionGame(), (setup) => (setup.scorePercent = 100_000)));
  const { session } = resumed(tree, gameRecord(game));
  expect(session.forfeit).toBe("not-dealt");
  playOn(session.game, undefined, "easy");
  expect(session.finish).toEqual({ reward: null, rank: null, forfeit: "not-dealt", note: null });
  expect([goldIn(tree), scoredMaps(tree)]).toEqual([0, []]);

  const planted = treeWith({ [`high_scores/replays/${STAGE}/a.replay`]: makeRecord(gameRecord(session.game)) });
  repairTree(planted);
  expect(readScores(planted, STAGE).entries).toMatchObject([{ replay: "a", verified: false }]);
});

test("a run that was begun here still earns and verifies once a later version has other cards", () => {
  const tree = treeWith();
  new Autosaver(tree).autosave(run().at(3));
  const stronger = heroes.map((hero) => ({ ...hero, life: hero.life + 1 }));
  const later = new Content(EMBEDDED, () => Object.keys(STATISTICS));
  Object.defineProperty(later, "catalogue", { value: { ...content.catalogue, heroes: stronger } });
  const upgraded = new DataTree(tree.root, later);
  const { session, notices } = orThrow(Session.resume(upgraded, latestSave(upgraded).path));
  expect(isDealt(later, session.game.timeline.start)).toBe(false);
  playOn(session.game, undefined, "easy");
  expect([notices, session.finish.forfeit]).toEqual([[], null]);
  expect(readScores(upgraded, STAGE).entries).toMatchObject([{ verified: true }]);
});

/** The duel of the first seed that the person wins, saved before its last blow. */
function savedBeforeWin(startOf) {
  for (let seed = 1; ; seed++) {
    const game = playOn(Game.begin(startOf(seed)));
    const { position, taken } = game.timeline;
    if (!position.isPerson(position.winner) || taken.at(-1).seat !== position.winner) continue;
    const { action } = taken.at(-1);
    game.timeline.seek(game.timeline.pointer - 1);
    return { record: gameRecord(game), action };
  }
}

test.each([
  ["an honest duel", 1, () => {}, "normal"],
  ["a weakened computer", 0, (setup) => (setup.sides[1].life = 1), "normal"],
  ["a computer with other cards", 0, (setup) => setup.sides[1].deck.fill(0), "normal"],
  ["a computer that played otherwise than today's", 1, () => {}, "random"],
  [
    "with a head start that today's computer would not find",
    1,
    (setup) => Object.assign(setup.sides[1], { hand: 6, mana: 4 }),
    "normal",
  ],
])("winning %s counts %d times towards achievements", (_what, counted, edit, level) => {
  const tree = treeWith();
  const { record, action } = savedBeforeWin((seed) => edited(duelGame({ seed, opponent: level }), edit));
  const { session } = resumed(tree, { ...record, setup: { ...record.setup, opponent: "normal" } });
  session.game.take(action);
  expect(orThrow(readProfile(tree)).Statistics.computerBeaten ?? 0).toBe(counted);
  expect(session.finish.forfeit === null).toBe(counted === 1);
});

test.each([
  ["classic", "fair", 0],
  ["classic", "classic", 1],
  ["tides", "fair", 1],
  ["tides", "classic", 0],
])(
  "a resumed win between built-in decks under %s rules, with a %s start from seat %d, counts",
  (rules, start, seat) => {
    const all = builtInDecks(content);
    // The player has the open deck, as the search for a won duel would be long with one of the course's.
    const plan = { decks: [all.at(-1), all[1]], names: ["Ada", "Computer"], seat, opponent: "normal", rules, start };
    const { record, action } = savedBeforeWin((seed) => openDuel(content, { ...plan, seed }));
    const tree = treeWith();
    const { session } = resumed(tree, record);
    session.game.take(action);
    expect([session.finish.forfeit, orThrow(readProfile(tree)).Statistics.computerBeaten]).toEqual([null, 1]);
  },
);

// Version 1.0 wrote this tree, for a profile with power-ups and some of the unlocks. It is never regenerated.
const releasedTree = () => treeWith(filesIn(join(ROOT, "tests/fixtures/tree-1.0")));

test("the scores of version 1.0 still verify, and its saves still earn", () => {
  const tree = releasedTree();
  const verified = scoredMaps(tree).flatMap((map) => readScores(tree, map).entries.map((entry) => entry.verified));
  expect(verified).toEqual([true, true, true]);
  const { session, notices, outdated } = orThrow(Session.resume(tree, latestSave(tree).path));
  playOn(session.game, undefined, "easy");
  expect([notices, outdated, session.finish.forfeit, session.finish.rank]).toEqual([[], false, null, 1]);
  expect(session.finish.reward.gold).toBeGreaterThan(0);
  const duel = orThrow(Session.resume(tree, findSave(tree, "duel"))).session;
  playOn(duel.game, undefined, "hard");
  expect([duel.finish.forfeit, orThrow(readProfile(tree)).Statistics.computerBeaten]).toEqual([null, 1]);
});

test("what version 1.0 paid for a map with scenery is not paid again", () => {
  const game = run({ map: "skerry", seed: 2, grid: gridOf(["XXX--", "XXX-X", "XX---"]) });
  expect(told(finish(releasedTree(), game).reward.note)).toContain("have paid");
});

test("moving scenery makes no new map: the seed is not paid again, and the scores stay in one list", () => {
  const tree = treeWith();
  const on = (...rows) => finish(tree, run({ map: "isle", grid: gridOf(rows) })).reward;
  expect(on("XXX--", "XXX-X", "XXX--").gold).toBeGreaterThan(0);
  expect(on("XXX-X", "XXX--", "XXX--").gold).toBe(0);
  expect(scoredMaps(tree).map((map) => readScores(tree, map).entries.length)).toEqual([2]);
});
