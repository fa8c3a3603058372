import { describe, expect, test } from "bun:test";
import { appendFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { loggedRun, makeVolume } from "../../src/logbook/format.ts";
import { makeRecord } from "../../src/record/format.ts";
import { repairTree } from "../../src/session/repair.ts";
import { prepareTree } from "../../src/session/start-up.ts";
import { listBackups } from "../../src/store/backups.ts";
import { beginLogbook, readLogbook, replayFinder } from "../../src/store/logbook/replays.ts";
import { enterGames, readEntered } from "../../src/store/logbook/volumes.ts";
import { listReplays } from "../../src/store/record-lists.ts";
import { writeReplay } from "../../src/store/records.ts";
import { readExport } from "../../src/store/recovery/export.ts";
import { identify } from "../../src/store/recovery/identify.ts";
import { checkTree } from "../../src/store/recovery/inspection.ts";
import { exportData, importData, resetProfile, restoreBackup } from "../../src/store/recovery/restore.ts";
import { addScore } from "../../src/store/scores/add-score.ts";
import { atEveryWrite, MISHAPS } from "../store/faults.ts";
import {
  backedUp,
  filesIn,
  finish,
  home,
  hostedDuel,
  profileText,
  run,
  textOf,
  treeWith,
  voyage,
} from "../store/games.ts";
import { ROOT, tidefall } from "../support/binary.ts";
import { told } from "../support/words.ts";
import { sailed } from "./games.ts";

const gamesIn = (tree) => readLogbook(tree, "facts").games;
const idsIn = (tree) => gamesIn(tree).map(({ id }) => id);
const entered = (tree) => readEntered(tree, "whole").games.map(({ id }) => id);
const releasedTree = (name) => treeWith(filesIn(join(ROOT, "tests/fixtures", name)));

/** A tree with one game in its logbook. */
function begun(game = sailed()) {
  const tree = treeWith();
  prepareTree(tree);
  enterGames(tree, [game]);
  return { tree, game, volume: tree.logbook.files()[0].path };
}

test("a finished run is entered with its route, deck and life, and outlives its replay", () => {
  const { tree } = begun();
  const game = run({ assisted: true });
  finish(tree, game);
  const entry = gamesIn(tree).find(({ id }) => id === game.id);
  const { setup } = game.end;
  expect(entry).toMatchObject({ kind: "expedition", hero: setup.hero, depth: null, score: game.score, assisted: true });
  const { route, deck } = loggedRun(entry);
  expect(route.map(({ island }) => island)).toEqual([setup.title]);
  expect(deck).toEqual(expect.arrayContaining([setup.deck[0].name]));
  const [foe, , , left] = route[0].fights.at(-1);
  expect([entry.won, entry.endedBy]).toEqual(left > 0 ? [true, null] : [false, foe]);
  const [{ path }] = listReplays(tree);
  expect(replayFinder(tree)(entry)).toBe(path);
  rmSync(path);
  expect(idsIn(tree)).toContain(game.id);
  expect(replayFinder(tree)(entry)).toBeNull();
});

test("of two endings of one game the one that counts stands, in whichever order they come", () => {
  const [helped, honest, later] = [{ assisted: true }, {}, {}].map((marks) => sailed({ id: "one", ...marks }));
  for (const endings of [
    [helped, honest, later],
    [later, honest, helped],
  ]) {
    const tree = treeWith();
    for (const ending of endings) enterGames(tree, [ending]);
    expect(gamesIn(tree)).toEqual([honest]);
  }
});

describe("beginning", () => {
  test.each([
    ["tree-1.0", 3],
    ["tree-format-1", 3],
    ["tree-format-2", 4],
  ])("the replays of the released %s are listed without a write, and entered at the next start", (name, count) => {
    const tree = releasedTree(name);
    const files = filesIn(tree.root);
    const ids = idsIn(tree);
    expect([ids.length, filesIn(tree.root)]).toEqual([count, files]);
    prepareTree(tree);
    expect(entered(tree)).toEqual(expect.arrayContaining(ids));
  });

  test("many replays are entered over several starts, and all are listed meanwhile", () => {
    const tree = releasedTree("tree-1.0");
    const ids = idsIn(tree);
    beginLogbook(tree, 2);
    expect([entered(tree).length, idsIn(tree)]).toEqual([2, ids]);
    beginLogbook(tree, 2);
    expect(entered(tree)).toEqual(ids);
  });

  test("a friend's run is not the player's, whether it was added before or dropped in after", () => {
    const tree = treeWith();
    orThrow(addScore(tree, writeReplay(tree, "from Bo", run({ name: "Bo" }).end)));
    prepareTree(tree);
    writeReplay(tree, "from Cy", run({ name: "Bo" }).end);
    prepareTree(tree);
    expect(idsIn(tree)).toEqual([]);
  });

  test("the player's name tells their seat in an earlier duel over the network", () => {
    const { end } = hostedDuel();
    const outcomes = ["Ada", "Bo", "Cy"].map((name) => {
      const tree = treeWith({ settings: `name = ${name}`, "replays/a.replay": makeRecord(end) });
      return gamesIn(tree)[0].won;
    });
    expect(outcomes).toEqual([end.standing.winner === "Ada", end.standing.winner === "Bo", null]);
  });
});

describe.each(MISHAPS)("after %s at any write", (_name, mishap) => {
  test("beginning is completed by the next start", () => {
    const games = [run(), hostedDuel()];
    const files = Object.fromEntries(games.map(({ id, end }) => [`replays/${id}.replay`, makeRecord(end)]));
    const writes = atEveryWrite(mishap, (inject) => {
      const tree = treeWith(files);
      inject(() => beginLogbook(tree, 9));
      prepareTree(tree);
      expect([entered(tree).sort(), checkTree(tree)]).toEqual([games.map(({ id }) => id).sort(), []]);
    });
    expect(writes).toBeGreaterThan(10);
  });

  test("a repair loses no game", () => {
    const writes = atEveryWrite(mishap, (inject) => {
      const { tree, game, volume } = begun();
      writeFileSync(volume, "garbage");
      inject(() => repairTree(tree));
      expect(idsIn(tree)).toEqual([game.id]);
      prepareTree(tree);
      expect([repairTree(tree).left, backedUp(tree)]).toEqual([[], expect.arrayContaining(["garbage"])]);
    });
    expect(writes).toBeGreaterThan(5);
  });

  test("an import loses no game, and can be done again", () => {
    const data = orThrow(readExport(join(treeWith({ "a.json": profileText(5) }).root, "a.json")));
    const games = [sailed(), sailed()];
    atEveryWrite(mishap, (inject) => {
      const { tree, game } = begun();
      inject(() => importData(tree, { ...data, games }));
      expect(idsIn(tree)).toContain(game.id);
      prepareTree(tree);
      importData(tree, { ...data, games });
      expect([idsIn(tree).length, checkTree(tree)]).toEqual([3, []]);
    });
  });
});

describe("damage", () => {
  const DAMAGES = [
    ["is cut short", (path) => writeFileSync(path, textOf(path).slice(0, -40)), ":1:1: this is no game"],
    ["is emptied", (path) => writeFileSync(path, ""), "a game is missing"],
    ["is deleted", (path) => rmSync(path), "a game is missing"],
    ["has a wrong value", (path) => writeFileSync(path, textOf(path).replace('"depth":0', '"depth":"x"')), "depth"],
  ];

  test.each(DAMAGES)("a volume that %s is found, read from its copy, and repaired", (_what, damage, cause) => {
    const { tree, game, volume } = begun();
    const text = textOf(volume);
    damage(volume);
    expect(told(checkTree(tree)[0])).toContain(cause);
    expect(gamesIn(tree)).toEqual([game]);
    expect([repairTree(tree).left, textOf(volume)]).toEqual([[], text]);
  });

  test("a game is entered in a damaged volume, whose original is kept and can be merged back", () => {
    const game = voyage();
    const { tree, volume } = begun(sailed({ id: game.id, assisted: true }));
    appendFileSync(volume, "oops\n");
    const damaged = textOf(volume);
    expect(finish(tree, game).note).toBeNull();
    const backup = listBackups(tree).find(({ reason }) => reason === "damaged");
    expect(textOf(backup.path)).toBe(damaged);
    restoreBackup(tree, backup);
    expect([gamesIn(tree), checkTree(tree)]).toMatchObject([[{ id: game.id, assisted: false }], []]);
  });

  test("a later version's line and an unknown key are kept as they are", () => {
    const { tree, game, volume } = begun(sailed({ weather: "fair" }));
    appendFileSync(volume, '{"format":2,"kind":"regatta"}\n');
    const text = textOf(volume);
    enterGames(tree, [game]);
    expect(repairTree(tree).left).toMatchObject([{ code: "newer" }]);
    expect([textOf(volume), idsIn(tree)]).toEqual([text, [game.id]]);
  });

  test("a volume as Notepad saves it, under any name, gives the same games", () => {
    const games = [sailed({ players: ["Zoë"] }), sailed()].reverse();
    const text = `\ufeff${makeVolume({ games, newer: [] }).replaceAll("\n", " \r\n\r\n")}`;
    const tree = treeWith({ "logbook/old (copy).logbook.txt": Buffer.from(text, "utf16le") });
    expect([gamesIn(tree), checkTree(tree)]).toEqual([games, []]);
  });
});

describe("export and import", () => {
  const exported = (tree) => {
    const path = join(home(tree), "out.json");
    exportData(tree, path);
    return path;
  };

  test("merging counts a game once, leaves the profile without the games, and a reset keeps them", () => {
    const [here, there] = [begun(), begun()];
    enterGames(there.tree, [here.game]);
    const data = orThrow(readExport(exported(there.tree)));
    expect(told(importData(here.tree, data).at(-1))).toBe("Added 1 game to the logbook, which now has 2.");
    expect(told(importData(here.tree, data).at(-1))).toStartWith("Added 0 games");
    expect(textOf(here.tree.profile)).not.toContain("Logbook");
    resetProfile(here.tree);
    expect(gamesIn(here.tree)).toEqual([there.game, here.game]);
  });

  test("an export may be larger than a profile", () => {
    const games = Array.from({ length: 20 }, () => sailed({ title: "x".repeat(60_000) }));
    const tree = treeWith({ "logbook/a.logbook": makeVolume({ games, newer: [] }) });
    const path = exported(tree);
    expect(orThrow(readExport(path)).games.length).toBe(20);
    expect(identify(tree, path, false)).toMatchObject({ kind: "profile", contents: { ok: true } });
  });

  test("an export with a bad game is refused with its place", () => {
    const path = exported(begun().tree);
    writeFileSync(path, textOf(path).replace('"won":false', '"won":"no"'));
    expect(told(readExport(path).error[0])).toMatch(/Logbook\.0.*won/);
  });
});

test("`history` lists the games newest first, and changes no file", () => {
  const tree = releasedTree("tree-format-2");
  const history = (...more) => tidefall(["history", ...more], { cwd: home(tree) });
  const games = JSON.parse(history("--json").out);
  expect(Object.keys(games[0])).toEqual(["id", "kind", "date", "hero", "depth", "won", "score", "endedBy", "replay"]);
  expect(games.map(({ date }) => date)).toEqual(
    games
      .map(({ date }) => date)
      .sort()
      .reverse(),
  );
  const best = games.find(({ score }) => score === 6295);
  expect(best).toMatchObject({ id: "4ec0693127da0fb8", kind: "voyage", won: true, endedBy: null });
  expect([existsSync(best.replay), existsSync(tree.logbook.path)]).toEqual([true, false]);

  enterGames(tree, [sailed({ hero: "Pack\x1b[2JHero", practice: true })]);
  expect(history().out).toMatch(/Voyage: Pack\\u001b\[2JHero, depth 0 +\d+ +Fell to Old Pincer +practice\n/);
});

test("`history` names a damaged line, and fails only if nothing can be read", () => {
  const tree = treeWith({ "logbook/00.logbook": "oops" });
  const history = () => tidefall(["history", "--json"], { cwd: home(tree) });
  expect(history()).toMatchObject({ code: 253, out: "[]\n", err: expect.stringContaining("00.logbook:1:1") });
  enterGames(tree, [sailed()]);
  expect(history().code).toBe(0);
});
