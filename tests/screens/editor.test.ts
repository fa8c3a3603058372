import { expect, test } from "bun:test";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeMap } from "../../src/content/map.ts";
import { folder, tidefall } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { TerminalSession } from "../support/terminal.ts";

const [stage] = content.catalogue.stages;
const mapFile = (session, name) => join(session.cwd, `data/maps/${name}.map`);
const stored = (session, name) => readFileSync(mapFile(session, name), "utf8");

async function editing(picks, files = {}) {
  const session = new TerminalSession([], { cwd: folder(files) });
  for (const label of ["Workshop", "Map editor", ...picks]) await session.pick(label);
  return session;
}

test("a map is drawn, resized and saved as a full rectangle that the game accepts", async () => {
  await using session = await editing(["New map"]);
  await session.see("Not playable yet");
  session.press("s");
  await session.see("No island yet");
  session.press("enter", "p", "right", "right", "down", "p", "shift-down", "u", "r", "5x2", "enter");
  await session.see("Map: 5 by 2");
  await session.see("Island: 4 tiles");
  session.press("s", "hook", "enter");
  await session.see("Saved.");
  expect(stored(session, "hook")).toBe("-,X,X,X,-\n-,-,-,X,-\n");
  expect(tidefall(["check", mapFile(session, "hook")]).code).toBe(0);
  session.press("escape");
  await session.see("Start from what?");
});

test("the brackets drag land up and down", async () => {
  await using session = await editing(["New map"]);
  await session.see("Not playable yet");
  session.press("x", "[", "[", "shift-right", "]");
  await session.see("Island: 5 tiles");
});

test("a copy of a stage cannot be saved under the stage's name, and no name leaves the maps folder", async () => {
  await using session = await editing(["Copy a stage", stage.title]);
  session.press("s", stage.name.toUpperCase(), "enter");
  await session.see("built-in stage");
  session.press("ctrl-u", "../up", "enter");
  await session.see("Saved.");
  expect(existsSync(join(session.cwd, "data/up.map"))).toBe(false);
  const saved = readdirSync(join(session.cwd, "data/maps")).find((name) => name.endsWith("up.map"));
  expect(readFileSync(join(session.cwd, "data/maps", saved), "utf8")).toBe(makeMap(stage.grid));
});

test("it asks before it overwrites, and the scores of the older shape are kept apart", async () => {
  const files = { "data/maps/cove.map": "x,x,-", "data/high_scores/scores/cove.score": "Ada,500,gone\n" };
  await using session = await editing(["Open a map", "cove"], files);
  session.press("end", " ", "s", "enter");
  await session.see("Overwrite it?");
  session.press("enter");
  await session.see("Save as");
  expect(stored(session, "cove")).toBe("x,x,-");
  session.press("enter", "y");
  await session.see("Saved.");
  expect(stored(session, "cove")).toBe("X,X,X\n");
  const lists = readdirSync(join(session.cwd, "data/high_scores/scores"));
  expect(lists).toEqual([expect.stringMatching(/^cove~.*\.score$/)]);
});

test("it asks before it discards, on Ctrl-C too", async () => {
  await using session = await editing(["Open a map", "cove"], { "data/maps/cove.map": "X,X,-" });
  session.press("end", " ", "escape");
  await session.see("Leave the editor?");
  session.press("enter");
  await session.until(() => !session.shows("Leave the editor?"));
  await session.see("Island: 3 tiles");
  session.press("ctrl-c");
  await session.see("Leave the editor?");
  session.press("d");
  expect(await session.process.exited).toBe(0);
  expect(stored(session, "cove")).toBe("X,X,-");
});

test("a map that cannot be written stays in the editor", async () => {
  await using session = await editing(["New map"]);
  await session.see("Not playable yet");
  rmSync(join(session.cwd, "data/maps"), { recursive: true });
  writeFileSync(join(session.cwd, "data/maps"), "in the way");
  session.press("f", "escape");
  await session.see("Leave the editor?");
  session.press("s", "slab", "enter");
  await session.see("Not saved");
  session.press("enter");
  expect(await session.see("Island: 72 tiles")).toContain("(not saved)");
});

test("a map is tried without being saved, and the drawing is there afterwards", async () => {
  await using session = await editing(["New map"]);
  session.press("p", "right", "right", "p", "t");
  await session.see("score 0");
  session.press("escape");
  await session.pick("Save and leave");
  expect(await session.see("Island: 3 tiles")).toContain("(not saved)");
  expect(readdirSync(join(session.cwd, "data/maps"))).toEqual([]);
});

test("a bad map file is listed with its row and cause, beside the good ones", async () => {
  await using session = await editing(["Open a map"], {
    "data/maps/bad.map": "X,X\nX,O\n",
    "data/maps/good.map": "X,X",
  });
  await session.see('row 2, column 2: "O" is neither');
  await session.pick("bad");
  await session.pick("OK");
  await session.pick("good");
  await session.see("Island: 2 tiles");
});

test("the largest map is generated, scrolled, and survives any window", async () => {
  await using session = await editing(["New map"]);
  session.press("r", "65", "enter");
  await session.see("no such size");
  session.press("ctrl-u", "64", "enter", "g", "end", "pagedown", "v");
  await session.see("Column 64, row 64");
  await session.see(/Island: \d{4} tiles/);
  session.resize(1, 1);
  await session.until(() => !session.shows("Column"));
  session.resize(500, 200);
  await session.see("Column 64, row 64");
});
