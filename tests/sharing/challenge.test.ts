import { expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { mapDestination, stageDestination } from "../../src/content/destinations.ts";
import { voyageMapOf } from "../../src/content/voyage-plans.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { gameRecord } from "../../src/record/capture.ts";
import { openRecord } from "../../src/record/replay.ts";
import { Autosaver } from "../../src/session/autosaver.ts";
import { retry } from "../../src/session/new-run.ts";
import { sailDaily, setSail } from "../../src/session/new-voyage.ts";
import { rivalsOf } from "../../src/session/rivals.ts";
import { sailCode, voyageCodeOf } from "../../src/session/voyage-code.ts";
import { playingProfile } from "../../src/store/profile-file.ts";
import { checkTree } from "../../src/store/recovery/inspection.ts";
import { addScore } from "../../src/store/scores/add-score.ts";
import { challengeList } from "../../src/store/scores/challenges.ts";
import { readList, voyageList } from "../../src/store/scores/read-scores.ts";
import { rivalText } from "../../src/ui/text/words/challenge-text.ts";
import { contentOf, creature, sail, treeOf } from "../packs/packs.ts";
import { home, SQUARE, treeWith } from "../store/games.ts";
import { tidefall } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { playOn, textOf } from "../support/games.ts";
import { TerminalSession } from "../support/terminal.ts";
import { told } from "../support/words.ts";

const TODAY = new Date("2027-02-03T12:00Z");
const { heroes, unlocks } = content.voyage;
const rich = {
  ...defaultProfile(),
  PowerUps: new Map(content.powerUps.map(({ name }, i) => [name, i % 3])),
  Bought: unlocks.map(({ name }) => name),
};

const deal = (profile, more = {}) =>
  setSail(content, profile, { seed: 7, name: "Ada", hero: heroes[0], deck: heroes[0].decks[0], depth: 0, ...more });
/** From its file, as `--replay --json` has it. */
const codeOf = (game) => voyageCodeOf(content, orThrow(openRecord(textOf(game), "run")).timeline.start);
const sailed = (code, tree = treeWith(), name = "Ada") => sailCode(tree, code, name, TODAY);

function giveUpAfter(duels, game) {
  playOn(game, ({ position }) => position.run.results.length >= duels, "easy");
  while (!game.over) game.take(game.position.surrender);
  return game;
}

const finish = (tree, game) => new Autosaver(tree).finish(gameRecord(game));

function add(tree, game) {
  const path = join(home(tree), "friend.replay");
  writeFileSync(path, textOf(game));
  return orThrow(addScore(tree, path));
}

const islands = () =>
  [stageDestination(content.catalogue.stages[1]), mapDestination(content, "yard", SQUARE)].map((map) =>
    voyageMapOf(content, map),
  );

test.each([
  ["a new profile's", 36, () => deal(defaultProfile(), { lessons: true, seed: 2 ** 32 - 1 })],
  ["a rich profile's", 44, () => deal(rich, { hero: heroes[2], deck: heroes[2].decks.at(-1), depth: 9 })],
  ["a charted", 140, () => deal(rich, { islands: islands() })],
  ["a past daily", 36, () => sailDaily(content, { date: new Date("2027-01-01"), today: TODAY, name: "Ada" })],
])("the code of %s voyage has at most %d characters, and deals it to anyone", (_, most, begin) => {
  const game = begin();
  const code = codeOf(game);
  expect(code.length).toBeLessThanOrEqual(most);
  const again = sailed(code).value;
  expect(again.timeline.start).toEqual(game.timeline.start);
  expect(again.identity).toMatchObject({ challenge: true, practice: false });
  expect(retry(again, TODAY).identity).toMatchObject({ challenge: true, practice: false });
  expect(codeOf(again)).toBe(code);
});

test("a code is no way to scout a daily", () => {
  const codeOn = (date) => codeOf(sailDaily(content, { date, today: date, name: "Ada" }));
  expect(sailed(codeOn(TODAY)).value.identity.challenge).toBeUndefined();
  expect(sailed(codeOn(new Date("2027-02-04"))).error.id).toBe("code-daily-to-come");
});

test("the code of a voyage that was tuned otherwise says that it is from another version", () => {
  const { start } = deal(rich).timeline;
  const code = voyageCodeOf(content, { ...start, setup: { ...start.setup, pearls: start.setup.pearls + 1 } });
  expect(told(sailed(code).error)).toContain("another version");
});

test("a code names the pack that is missing or differs", () => {
  const packs = (life) => ({ reef: { "cards.json": { cards: [creature("Polyp", { life })] } } });
  const game = sail(contentOf(packs(1)), 3);
  const code = codeOf(game);
  expect(sailed(code, treeOf(packs(1)), "Ann").value.timeline.start).toEqual(game.timeline.start);
  expect(told(sailed(code).error)).toContain('"reef" 1.0, which is not installed');
  expect(told(sailed(code, treeOf(packs(2))).error)).toMatch(/"reef" 1.0.*differs/);
});

test("a challenge brings the profile nothing, and both friends end up with both runs on its own list", () => {
  const [adas, bos] = [treeWith(), treeWith()];
  const first = giveUpAfter(1, deal(rich));
  finish(adas, first);
  const answer = giveUpAfter(2, sailed(codeOf(first), bos, "Bo").value);
  add(bos, first);
  expect(finish(bos, answer)).toMatchObject({ forfeit: "challenge", reward: null, rank: 1 });
  expect(finish(bos, answer).forfeit).toBe("finished-before");
  expect(playingProfile(bos)).toEqual({ ...defaultProfile(), PaidGames: [answer.identity.id] });
  expect(add(adas, answer).list.map).toStartWith("voyage-code-7-");
  for (const tree of [adas, bos]) {
    const names = (list) => readList(tree, list).entries.map(({ name, verified }) => verified && name);
    expect(names(challengeList(tree, first.timeline.start.setup))).toEqual(["Bo", "Ada"]);
    expect(names(voyageList(tree, "voyage"))).toEqual(["Ada"]);
    expect(checkTree(tree)).toEqual([]);
  }
  expect(rivalsOf(bos, answer).map((rival) => told(rivalText(rival)))).toEqual([
    expect.stringMatching(/^Ada is \d+ behind you: \d+ points, gave up on island 1\.$/),
  ]);
  expect(add(bos, giveUpAfter(1, deal(rich, { name: "Cy", seed: 8 }))).list.map).toBe("voyage");
});

test("a code goes from --replay --json through New game to an end screen that compares the runs", async () => {
  const tree = treeWith({ settings: "player_name = Bo\nanimation_speed = instant" });
  const cwd = home(tree);
  add(tree, giveUpAfter(1, deal(rich)));
  const { code } = JSON.parse(tidefall(["--replay", "friend.replay", "--json"], { cwd }).out);
  expect(tidefall(["voyage", "--code", code.slice(0, 20)], { cwd })).toMatchObject({ code: 254 });
  await using session = new TerminalSession([], { cwd });
  for (const label of ["New game", "Voyage from a code"]) await session.pick(label);
  await session.see("Paste the voyage's code");
  session.paste(`> ${code.slice(0, 20)}\n> ${code.slice(20)}`);
  session.press("enter");
  await session.see("own high scores. It");
  session.press("concede", "enter", "y");
  await session.see("ahead of you");
  expect(session.text).toContain(code);
  expect(JSON.parse(tidefall(["scores", "--voyage", code, "--json"], { cwd }).out)).toHaveLength(2);
});
