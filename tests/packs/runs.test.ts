// A voyage with packs: what it meets, what its record holds, and what it earns.

import { expect, test } from "bun:test";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { foeBlurb, placeBlurb, sceneBlurb } from "../../src/island/blurbs.ts";
import { firstIsland, namedIslands } from "../../src/island/setup.ts";
import { isRated } from "../../src/logbook/figures.ts";
import { logged, parseGame } from "../../src/logbook/format.ts";
import { wholeGameOf } from "../../src/logbook/logged.ts";
import { makeProfile, parseProfile } from "../../src/profile/profile.ts";
import { deepestOpen } from "../../src/profile/voyages.ts";
import { gameRecord } from "../../src/record/capture.ts";
import { openRecord } from "../../src/record/replay.ts";
import { redealOf } from "../../src/session/deal-command.ts";
import { Session } from "../../src/session/session.ts";
import { usePacks } from "../../src/store/packs/library.ts";
import { playingProfile } from "../../src/store/profile-file.ts";
import { addScore } from "../../src/store/scores/add-score.ts";
import { readList, voyageLists } from "../../src/store/scores/read-scores.ts";
import { DataTree } from "../../src/store/tree.ts";
import { epilogueOf } from "../../src/ui/text/words/tableaux.ts";
import { folder } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { playOn, textOf } from "../support/games.ts";
import { told } from "../support/words.ts";
import { contentOf, STARTER, sail, treeOf } from "./packs.ts";

const relics = JSON.parse(STARTER["relics.json"]);
relics.weapons[0].base = {
  kind: "spell",
  name: "Punt Pole",
  cost: 0,
  effects: Array(4).fill({ name: "blast", amount: 30 }),
};
const MIGHTY = { ...STARTER, "relics.json": relics, "heroes.json": STARTER["heroes.json"].replace("52", "199") };
const packed = contentOf({ p: MIGHTY });
const marsh = packed.voyage.islands.at(-1);
const saved = (game) => join(folder({ "run.replay": textOf(game) }), "run.replay");
const afresh = ({ root, found }) => new DataTree(root, content, found);

test("on a pack's island its own warden, foe and event are met, with the relic of its hero, and nowhere else", () => {
  const metOn = ({ sites }) => sites.flatMap((site) => [site.foe?.name, site.name, site.prizes?.[0].accessory?.name]);
  for (let seed = 0; seed < 5; seed++) {
    const [own, other] = namedIslands(
      sail(packed, seed, { islands: [marsh, packed.voyage.islands[0]] }).timeline.start.setup,
    );
    expect(metOn(own)).toContainValues(["Grey Stalker", "Frog Pond", "The Toll Post", "Brass Token"]);
    expect(metOn(other)).not.toContainAnyValues(["Grey Stalker", "Frog Pond", "The Toll Post"]);
  }
});

test("a record holds the pack's names and texts", () => {
  const game = playOn(sail(packed, 1, { islands: [marsh] }), undefined, "easy");
  const { record, timeline, damage } = orThrow(openRecord(textOf(game), "run"));
  const { sites, voyage } = record.setup;
  const warden = sites.find(({ kind }) => kind === "warden").foe;
  const texts = [
    ...[foeBlurb(warden), warden.greeting, placeBlurb(firstIsland(record.setup))],
    sceneBlurb(sites.find(({ name }) => name === "The Toll Post")),
    epilogueOf(timeline.view(0).run)[0],
  ];
  expect(damage).toBeNull();
  for (const text of texts) expect(STARTER["messages/en/blurbs.ftl"]).toContain(`= ${told(text)}\n`);
  expect(voyage.packs).toEqual([{ name: "p", version: "1.0", hash: expect.stringMatching(/^[\da-f]{16}$/) }]);
});

test("a won voyage has a list of its own, pays nothing, and opens a depth that outlasts the pack", () => {
  const tree = treeOf({ p: MIGHTY });
  const before = playingProfile(tree);
  const session = new Session(tree, sail(usePacks(tree, ["p"]), 2));
  playOn(session.game, ({ timeline }) => timeline.pointer === 5, "easy");
  session.flush();
  rmSync(tree.packs, { recursive: true });

  const later = afresh(tree);
  const resumed = orThrow(Session.resume(later, later.saves.files()[0].path)).session;
  playOn(resumed.game, undefined, "easy");
  expect(resumed.finish).toMatchObject({ rank: 1, forfeit: null, reward: { gold: 0, achievements: [], found: [] } });
  const [list, ...others] = voyageLists(later);
  expect([list.map, others]).toEqual([expect.stringMatching(/^voyage\+p-[\da-f]{8}$/), []]);
  expect(readList(later, list).entries).toMatchObject([{ verified: true }]);
  const after = orThrow(parseProfile(makeProfile(playingProfile(later)), "profile"));
  expect(after).toEqual({ ...before, PaidGames: [resumed.game.identity.id], PackDepthsWon: { "p: Ferryman": 1 } });
  expect(deepestOpen(packed, after, packed.voyage.heroes.at(-1))).toBe(1);
});

test("a friend's run verifies where its pack is, and says which is missing or differs", () => {
  const game = playOn(sail(packed, 3, { islands: [marsh] }), undefined, "easy");
  const [path, add] = [saved(game), (packs, file = path) => addScore(treeOf(packs), file)];
  const retold = { ...MIGHTY, "pack.json": { version: "1.1" }, "messages/en/blurbs.ftl": "" };
  expect(add({ p: retold })).toMatchObject({ ok: true, value: { rank: 1 } });
  expect(told(add({}).error[0])).toContain('the pack "p" 1.0, which is not installed');
  expect(told(add({ p: STARTER }).error[0])).toContain("the one that is installed differs");
  writeFileSync(path, textOf(game).replace('"crossingHeal":', '"crossingHeal":1,"was":'));
  expect(told(add({ p: MIGHTY }).error[0])).toContain("was edited");
});

test("a save from elsewhere plays on without its pack, and says why it earns nothing", () => {
  const path = saved(playOn(sail(packed, 4), ({ timeline }) => timeline.pointer === 5, "easy"));
  const forfeitWith = (packs) => orThrow(Session.resume(treeOf(packs), path)).session.forfeit;
  expect([forfeitWith({}), forfeitWith({ p: MIGHTY })]).toEqual(["pack-away", null]);
});

test("the logbook names a voyage's packs, and leaves it out of the rates", () => {
  const game = playOn(sail(packed, 3, { islands: [marsh] }), undefined, "easy");
  const entry = parseGame(JSON.parse(logged(wholeGameOf(gameRecord(game), game.position)).line)).value;
  expect([entry.packs, entry.won, isRated(entry)]).toEqual([["p"], true, false]);
});

test("the command that deals a voyage again names its packs", () => {
  expect(redealOf(treeOf({ p: MIGHTY }), sail(packed, 4, { islands: [marsh] }).timeline.start)).toEqual({
    command: "tidefall voyage --pack p --seed 4 --hero Ferryman --islands heron-marsh",
    isExact: true,
  });
});
