import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { isPlayerName } from "../../src/base/text.ts";
import { readSettings, writeSettings } from "../../src/store/settings-file.ts";
import { DEFAULT_SETTINGS, makeSettings, parseSettings } from "../../src/store/settings-format.ts";
import { told } from "../support/words.ts";
import { textOf, treeWith } from "./games.ts";

const CLEAN = "game_volume = 70\ncolour = off\nplayer_name = Zoë B\n";

test("without a file, the settings are the defaults", () => {
  expect(readSettings(treeWith())).toMatchObject({ settings: { gameVolume: 34, musicVolume: 10 }, warnings: [] });
});

test.each([
  ["clean", CLEAN],
  ["by hand", "\ufeff# mine\r\n\r\n[game]\r\n GAME_Volume=70;\r\nColor : \"No\" ; // dim\r\nPlayer Name = 'Zoë B'"],
  ["as UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["as ANSI", Buffer.from(CLEAN, "latin1")],
  ["with curly quotes and a repeated key", "game_volume = 5\ngame_volume = 70%\ncolour = 0\nname = “Zoë B”"],
])("settings saved %s read the same", (_form, settings) => {
  expect(readSettings(treeWith({ settings }))).toEqual({
    settings: { ...DEFAULT_SETTINGS, gameVolume: 70, colour: false, name: "Zoë B" },
    warnings: [],
  });
});

test("a bad value falls back to the default, with a warning that names its line", () => {
  const { settings, warnings } = parseSettings("music_volume = 7\ngame_volume = 101\nspeed = warp\nwhat\n", "f");
  expect(settings).toEqual({ ...DEFAULT_SETTINGS, musicVolume: 7 });
  expect(warnings.map(({ line }) => line)).toEqual([2, 3, 4]);
  expect(told(warnings[0].message)).toBe('game_volume must be a whole number from 0 to 100, not "101"; using 34');
});

test("writing changes values in place and keeps comments, unknown keys and line ends", () => {
  const tree = treeWith({ settings: "// mine\r\nGame_Volume=80; # loud\r\n\r\nlater_key = kept" });
  writeSettings(tree, { gameVolume: 0 });
  writeSettings(tree, { ascii: true });
  expect(textOf(tree.settings)).toBe("// mine\r\nGame_Volume=0; # loud\r\n\r\nlater_key = kept\r\nascii = on\r\n");
});

test("any player's name reads back as it was written", async () => {
  const unit = fc.oneof(fc.constantFrom(..."\\\"'#;/= a"), fc.string({ unit: "grapheme", maxLength: 1 }));
  const check = (name) => parseSettings(makeSettings("name = x ; me\n", { name }), "f").settings.name === name;
  await fc.assert(fc.property(fc.string({ unit }).filter(isPlayerName), check), { seed: 1, numRuns: 1000 });
});

test("a settings file that cannot be read gives the defaults and is not overwritten", () => {
  const settings = "#".repeat(70_000);
  const tree = treeWith({ settings });
  expect(readSettings(tree)).toMatchObject({ settings: DEFAULT_SETTINGS, warnings: [{ file: tree.settings }] });
  expect(() => writeSettings(tree, { ascii: true })).toThrow("too large");
  expect(textOf(tree.settings)).toBe(settings);
});
