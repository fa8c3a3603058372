import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { backedUp, filesIn, finish, goldIn, home, profileText, run, textOf, treeWith } from "../store/games.ts";
import { tidefall } from "../support/binary.ts";
import { TerminalSession } from "../support/terminal.ts";

const data = (tree, ...args) => tidefall(["data", ...args], { cwd: home(tree) });
const withGold = (gold, files = {}) => treeWith({ "UserSaveData.json": profileText(gold), ...files });

test("path, check and the list of backups create nothing", () => {
  const tree = treeWith();
  const said = ["path", "check", "restore"].map((verb) => data(tree, verb).out);
  expect(said).toEqual([`${tree.root}\n`, "No faults found.\n", "No backups yet.\n"]);
  expect(existsSync(tree.root)).toBe(false);
});

test("a profile travels by export and import, with its memory of what has been paid", () => {
  const [here, there] = [treeWith(), withGold(5)];
  const game = run();
  finish(here, game);
  const file = join(home(here), "mine.json");
  expect([data(here, "export", file).code, data(there, "import", file, "--yes").code]).toEqual([0, 0]);
  expect(finish(there, game).reward).toBeNull();
  expect([goldIn(there), backedUp(there)]).toEqual([goldIn(here), expect.arrayContaining([profileText(5)])]);
});

test.each([["reset"], ["import", "other.json"], ["export", "other.json"], ["repair"], ["restore", "1"]])(
  "without a terminal, %s replaces nothing unless given --yes",
  (...args) => {
    const backup = "backups/2030-01-01T00-00-00.000Z_reset_UserSaveData.json";
    const tree = withGold(5, { "../other.json": profileText(9), "maps/bad.map": "?", [backup]: profileText(7) });
    const before = filesIn(home(tree));
    expect(data(tree, ...args)).toMatchObject({ code: 254, out: "", err: expect.stringContaining("--yes") });
    expect(filesIn(home(tree))).toEqual(before);
    expect(data(tree, ...args, "--yes").code).toBe(0);
    expect(filesIn(home(tree))).not.toEqual(before);
  },
);

test.each([
  ["{}", "lacks Gold"],
  ['{ "Creatures": [], "Spells": [] }', "no profile"],
  [profileText(-1), "must not be negative"],
  [profileText("5"), "whole number"],
])("importing %s is refused with the reason, and changes nothing", (text, reason) => {
  const tree = withGold(5, { "../other.json": text });
  const before = filesIn(tree.root);
  expect(data(tree, "import", "other.json", "--yes")).toMatchObject({
    code: 253,
    err: expect.stringContaining(reason),
  });
  expect(filesIn(tree.root)).toEqual(before);
});

test("a reset can be undone from the list of backups", () => {
  const tree = withGold(500);
  data(tree, "reset", "--yes");
  expect(goldIn(tree)).toBe(0);
  const [, number] = /(\d+)\. {2}\d{4}-\d\d-\d\d \d\d:\d\d {2}profile, 500 gold +before a reset/.exec(
    data(tree, "restore").out,
  );
  expect(data(tree, "restore", number, "--yes").out).toStartWith("Restored the profile, with 500 gold.");
  expect(goldIn(tree)).toBe(500);
  expect(data(tree, "restore", "99", "--yes").code).toBe(254);
});

test("check exits with 253 until repair has mended the tree", () => {
  const tree = treeWith({ "UserSaveData.json": "{", settings: "ascii = maybe" });
  expect(data(tree, "check")).toMatchObject({ code: 253, err: expect.stringContaining("Found 2 faults") });
  expect(data(tree, "export", "out.json").code).toBe(253);
  expect(textOf(tree.profile)).toBe("{");
  expect(data(tree, "repair", "--yes")).toMatchObject({ code: 0, out: expect.stringContaining("no good copy") });
  expect(data(tree, "check").code).toBe(0);
});

test.each([
  ["n", 1, 5],
  ["y", 0, 9],
])("on a terminal, import compares the profiles and asks; the answer %s counts", async (answer, code, gold) => {
  const tree = withGold(5, { "../other.json": profileText(9) });
  await using session = new TerminalSession(["data", "import", "other.json"], { cwd: home(tree) });
  expect(await session.see("Go on? [y/N]")).toMatch(/Gold +5 +9/);
  session.enter(answer);
  expect([await session.process.exited, goldIn(tree)]).toEqual([code, gold]);
});

test("a wrong word, a missing file name or an extra argument is a wrong command line", () => {
  const tree = treeWith();
  expect(data(tree, "repiar").err).toContain('Did you mean "repair"?');
  expect([[], ["import"], ["reset", "now", "--yes"]].map((args) => data(tree, ...args).code)).toEqual([254, 254, 254]);
});
