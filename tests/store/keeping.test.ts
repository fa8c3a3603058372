// Nothing that a player made is pushed out or written over without a copy.

import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { makeMap } from "../../src/content/map.ts";
import { gameRecord } from "../../src/record/capture.ts";
import { makeRecord } from "../../src/record/format.ts";
import { writeMap } from "../../src/store/maps.ts";
import { listReplays } from "../../src/store/record-lists.ts";
import { keepReplay, writeReplay } from "../../src/store/records.ts";
import { folder, tidefall } from "../support/binary.ts";
import { duelGame, expeditionGame } from "../support/games.ts";
import { TerminalSession } from "../support/terminal.ts";
import { backedUp, home, run, SQUARE, STAGE, STRIP, textOf, treeWith } from "./games.ts";

const RECORD = ["--record", "best.replay"];
const outside = (cwd) =>
  readdirSync(cwd)
    .filter((name) => name !== "data")
    .sort();

test.each([
  ["play", ["play", "--map", STAGE, "--autoplay", "random"], ""],
  ["duel", ["duel", "deluge", "--autoplay", "random"], ""],
  ["a classic duel", ["config01.json"], "Ada\nBo\nquit\n"],
])("--record keeps each older game beside the file, and says where: %s", (_, args, input) => {
  const older = makeRecord(run().end);
  const cwd = folder({ "best.replay": older, "best.1.replay": "mine" });
  const { code, err } = tidefall([...args, ...RECORD], { cwd, input });
  expect([code, err]).toEqual([0, expect.stringContaining("is kept as best.2.replay")]);
  expect(outside(cwd).map((name) => textOf(join(cwd, name)))).toEqual([
    "mine",
    older,
    expect.not.stringContaining(older),
  ]);
});

test("--record makes no copy of a game that only goes on, but does of one that had gone further", () => {
  const game = run();
  const cwd = folder({ "best.replay": makeRecord(game.at(0)), "start.save": makeRecord(game.at(0)) });
  tidefall(["play", "--load", "best.replay", ...RECORD], { cwd, input: game.typed.join("") });
  expect(outside(cwd)).toEqual(["best.replay", "start.save"]);
  const finished = textOf(join(cwd, "best.replay"));
  tidefall(["play", "--load", "start.save", ...RECORD], { cwd });
  expect(textOf(join(cwd, "best.1.replay"))).toBe(finished);
});

test("data export keeps what it replaces, unless that is the same", () => {
  const cwd = folder({ "notes.txt": "mine" });
  const exported = () => tidefall(["data", "export", "notes.txt", "--yes"], { cwd }).out;
  expect([exported(), exported()].map((out) => out.includes("kept as notes.1.txt"))).toEqual([true, false]);
  expect(outside(cwd)).toEqual(["notes.1.txt", "notes.txt"]);
  expect(textOf(join(cwd, "notes.1.txt"))).toBe("mine");
});

test("a map that is saved over goes to the backups", () => {
  const tree = treeWith();
  for (const grid of [SQUARE, STRIP, STRIP]) writeMap(tree, "isle", grid);
  expect(backedUp(tree)).toEqual([makeMap(SQUARE)]);
});

function givenUp(game) {
  game.take(game.position.surrender);
  return gameRecord(game);
}

test.each([
  ["trials", () => run({ practice: true }).end],
  ["duels conceded at once", () => givenUp(duelGame())],
  ["runs abandoned at once", () => givenUp(expeditionGame())],
])("%s push out only each other among the automatic replays", (_, next) => {
  const tree = treeWith();
  const real = run();
  for (const record of [real.end, ...Array.from({ length: 11 }, next)]) keepReplay(tree, record);
  const ids = listReplays(tree).map(({ header }) => header.id);
  expect([ids.length, ids.at(-1)]).toEqual([11, real.id]);
});

test("Watch replay keeps an automatic replay under a name, and asks before it replaces another", async () => {
  const tree = treeWith();
  const [former, game] = [run().end, run()];
  writeReplay(tree, "Best", former);
  keepReplay(tree, game.end);
  await using session = new TerminalSession([], { cwd: home(tree) });
  for (const label of ["Watch replay", `(${game.end.summary.title}`, "Keep"]) await session.pick(label);
  await session.see("Keep the replay as");
  session.enter("Best");
  await session.pick("Yes, replace it");
  await session.see("Newest first");
  expect(listReplays(tree)).toMatchObject([{ name: "Best", automatic: false, header: { id: game.id } }]);
  expect(backedUp(tree)).toContain(makeRecord(former));
});
