import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { makeRecord } from "../../src/record/format.ts";
import { profileText, run, textOf } from "../store/games.ts";
import { folder, ROOT, tidefall } from "../support/binary.ts";

const DECK = textOf(join(ROOT, "config/config01.json"));

function check(files, ...options) {
  return tidefall(["check", ...Object.keys(files), ...options], { cwd: folder(files) });
}

test("check prints what it read of each kind of file, and writes nothing", () => {
  const game = run();
  const files = {
    "deck.json": DECK,
    "isle.map": "x;x;-;x\r\n-;x\r\n",
    "half.save": makeRecord(game.at(3)),
    "whole.replay": makeRecord(game.end),
    "isle.score": "Bo,20,b\nAda,300,a\n",
    settings: "Game_Volume = 80;",
    "backup.json": profileText(1234),
  };
  const { code, out, err, cwd } = check(files);
  expect([code, err]).toEqual([0, ""]);
  expect(out.split("\n").filter((line) => /^\S/.test(line))).toEqual([
    "deck.json is a valid deck: 30 creatures, 4 spells",
    "isle.map is a playable map: 4 land tiles within 4 by 2",
    "half.save is a valid save: 3 actions",
    `whole.replay is a valid replay: ${game.end.actions.length} actions`,
    "isle.score is a valid score list: 2 entries",
    "settings is a valid settings file",
    "backup.json is a valid profile: 1234 gold",
  ]);
  expect(out).toContain("  X X - X\n  - X - -\n  Play is on the largest island (3 tiles)");
  expect(out).toContain("  1.  Ada  300  unverified  a\n  2.  Bo    20  unverified  b\n");
  expect(out).toContain("  game_volume = 80\n");
  expect(readdirSync(cwd).sort()).toEqual(Object.keys(files).sort());
});

test("each bad file is named with its place on stderr, and the good ones are still read", () => {
  const files = {
    "a.map": "X,X\nX,O",
    "b.score": "Ada,many,a",
    settings: "\nascii = maybe",
    "c.map": "X,X",
    d: "hello",
  };
  const { code, out, err } = check(files);
  expect(code).toBe(253);
  expect(out).toStartWith("c.map is a playable map");
  expect(err.match(/^\S+/gm)).toEqual(["a.map:2:2:", "b.score:1:2:", "settings:2:9:", "d:1:1:"]);
});

test("a damaged record, another game's profile and a missing file are each refused with the cause", () => {
  const save = run().at(4);
  const files = {
    "a.save": makeRecord({ ...save, actions: save.actions.with(2, "dance") }),
    "b.json": '{ "Gold": 5 }',
  };
  const { code, err } = check(files, "gone.map");
  expect(code).toBe(253);
  expect(err).toMatch(/a\.save: damaged at action 3.*\nb\.json:1:1: .*lacks Options.*\ngone\.map:1:1: .*no such file/);
});

test("a bonus deck needs --bonus", () => {
  const files = { "deck.json": DECK.replace("Healer", "Traitor") };
  expect([check(files).code, check(files, "--bonus").code]).toEqual([253, 0]);
});

test("two spellings of one name are listed as one card", () => {
  const deck = DECK.replace("Florian", "Zo\u00eb").replace("Florian", "Zoe\u0308");
  expect(check({ "deck.json": deck }).out).toContain("2 x  Zoë");
});

test("--json gives one value with each file's kind, reading and faults, and no raw control code", () => {
  const { code, out } = check({ "a.score": "\x9bAda,3,a", "b.map": "-,-" }, "--json");
  expect(code).toBe(253);
  expect(out).not.toContain("\x9b");
  expect(JSON.parse(out)).toMatchObject([
    { file: "a.score", kind: "scores", ok: true, faults: [], entries: [{ name: "\x9bAda", score: 3 }] },
    { file: "b.map", kind: "map", ok: false, faults: [{ line: 1, message: expect.stringContaining("no land") }] },
  ]);
});

test("check without a file is a wrong command line", () => {
  expect(tidefall(["check"])).toMatchObject({ code: 254, out: "" });
});
