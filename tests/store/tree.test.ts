import { expect, test } from "bun:test";
import { chmodSync, cpSync, linkSync, lstatSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { writeSafely } from "../../src/store/disk/write.ts";
import { userFolder } from "../../src/store/location.ts";
import { BINARY, folder, ROOT } from "../support/binary.ts";
import { death, withFaults } from "./faults.ts";
import { textOf, treeWith } from "./games.ts";

/** The binary alone in a folder of its own. */
function installed(...within) {
  const place = join(folder(), ...within);
  mkdirSync(place, { recursive: true });
  try {
    linkSync(BINARY, join(place, "tidefall"));
  } catch {
    // The temporary folder is on another disk.
    cpSync(BINARY, join(place, "tidefall"));
  }
  return place;
}

function dataPath(command, env = {}) {
  const done = Bun.spawnSync([...command, "data", "path"], { cwd: folder(), env: { HOME: "/home/ada", ...env } });
  return done.stdout.toString().trimEnd();
}

test("the tree is --data-dir, else TIDEFALL_DATA, else beside the real binary, and asking creates nothing", () => {
  const place = installed();
  const link = join(folder(), "link");
  symlinkSync(join(place, "tidefall"), link);
  expect(dataPath([link, "--data-dir", "/chosen"], { TIDEFALL_DATA: "/set" })).toBe("/chosen");
  expect(dataPath([link], { TIDEFALL_DATA: "/set" })).toBe("/set");
  expect(dataPath([link])).toBe(join(place, "data"));
  expect(readdirSync(place)).toEqual(["tidefall"]);
});

test("a checkout uses its own data folder", () => {
  expect(dataPath([process.execPath, join(ROOT, "src/main.ts")], { HOME: folder() })).toBe(join(ROOT, "data"));
});

test("an installed package and a read-only folder use the per-user folder", () => {
  const perUser = userFolder(process.platform, {}, "/home/ada");
  expect(dataPath([join(installed("node_modules", "tidefall"), "tidefall")])).toBe(perUser);
  const place = installed();
  chmodSync(place, 0o555);
  const found = dataPath([join(place, "tidefall")]);
  chmodSync(place, 0o755);
  expect(found).toBe(perUser);
});

test("the per-user folder follows each platform's custom", () => {
  expect([
    userFolder("linux", {}, "/h"),
    userFolder("linux", { XDG_DATA_HOME: "/xdg" }, "/h"),
    userFolder("linux", { XDG_DATA_HOME: "relative" }, "/h"),
    userFolder("darwin", {}, "/h"),
    userFolder("win32", { APPDATA: "/roaming" }, "/h"),
  ]).toEqual([
    "/h/.local/share/tidefall",
    "/xdg/tidefall",
    "/h/.local/share/tidefall",
    "/h/Library/Application Support/Tidefall",
    "/roaming/Tidefall",
  ]);
});

test("a safe write goes through a link, and names the file and cause when it cannot be made", () => {
  const place = folder({ real: "old" });
  symlinkSync(join(place, "real"), join(place, "link"));
  writeSafely(join(place, "link"), "new");
  expect([textOf(join(place, "real")), lstatSync(join(place, "link")).isSymbolicLink()]).toEqual(["new", true]);
  expect(() => writeSafely(place, "x")).toThrow(`Cannot write ${place}: it is a folder, not a file.`);
  expect(() => writeSafely(join(place, "no/file"), "x")).toThrow("there is no such file or folder");
  expect(readdirSync(place).sort()).toEqual(["link", "real"]);
});

test("a first start puts the example deck beside the binary, unless the data is kept elsewhere", () => {
  const place = installed();
  const start = (...args) => Bun.spawnSync([join(place, "tidefall"), "play", "--map", "daily", ...args], { env: {} });
  start("--data-dir", folder());
  expect(readdirSync(place)).toEqual(["tidefall"]);
  start();
  expect(readdirSync(join(place, "config"))).toEqual(["config01.json"]);
});

test("where the decks are is found out once, and not by a write at every question", () => {
  const tree = treeWith();
  const { decks } = tree;
  expect(withFaults(death(0), "EIO", () => tree.decks)).toEqual({ value: decks, changes: 0 });
});
