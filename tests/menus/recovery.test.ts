import { expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { prepareTree } from "../../src/session/start-up.ts";
import { checkTree } from "../../src/store/recovery/inspection.ts";
import { backedUp, filesIn, finish, goldIn, home, profileText, run, textOf, treeWith } from "../store/games.ts";
import { TerminalSession } from "../support/terminal.ts";

const MAIN_MENU = "Watch replay";

function withGold(gold, files = {}) {
  const tree = treeWith({ "UserSaveData.json": profileText(gold), ...files });
  prepareTree(tree);
  return tree;
}

async function pickEach(session, ...labels) {
  for (const label of labels) await session.pick(label);
}

test("loading a profile warns, picks a file, compares the two and returns to the main menu", async () => {
  const tree = withGold(5, { "../other.json": profileText(1234), "../notes.txt": "" });
  await using session = new TerminalSession([], { cwd: home(tree) });
  await pickEach(session, "Data recovery", "Load a profile");
  await session.see("replaces your current gold");
  await session.pick("Yes, choose a file");
  expect(await session.see("other.json")).not.toContain("notes.txt");
  await session.pick("other.json");
  await session.see(/Gold +5 +1234/);
  await pickEach(session, "Yes, replace it", "OK");
  await session.see(MAIN_MENU);
  expect([goldIn(tree), backedUp(tree)]).toEqual([1234, expect.arrayContaining([profileText(5)])]);
});

test("a file that is no profile shows why, and cancelling at any step changes nothing", async () => {
  const tree = withGold(5, { "../bad.json": "{}", "../other.json": profileText(9) });
  const before = filesIn(tree.root);
  await using session = new TerminalSession([], { cwd: home(tree) });
  await pickEach(session, "Data recovery", "Load a profile", "No");
  await pickEach(session, "Load a profile from", "Yes, choose a file", "bad.json");
  await session.see("no profile");
  await session.pick("OK");
  await session.see("Choose a .json file");
  session.press("escape");
  await pickEach(session, "Load a profile from", "Yes, choose a file", "other.json");
  await session.see("Replace your profile?");
  session.press("escape");
  await session.see("What do you need?");
  expect(filesIn(tree.root)).toEqual(before);
});

test("a profile can be exported, reset and then restored", async () => {
  const tree = withGold(500);
  await using session = new TerminalSession([], { cwd: home(tree) });
  await pickEach(session, "Data recovery", "Export the profile");
  await session.see("Export the profile to");
  session.enter("mine");
  await pickEach(session, "OK", "Reset the profile", "Yes, replace it", "OK");
  expect([JSON.parse(textOf(join(home(tree), "mine.json"))).Gold, goldIn(tree)]).toEqual([500, 0]);
  await session.see(MAIN_MENU);
  await pickEach(session, "Data recovery", "Restore a backup");
  await session.pick(/\d{4}-.*500 gold/.exec(await session.see("500 gold  before a reset"))[0]);
  await pickEach(session, "Yes, replace it", "OK");
  expect(goldIn(tree)).toBe(500);
});

test("check lists the faults, and repair says what it did", async () => {
  const tree = withGold(5, { "maps/typo.map": "X,Z" });
  await using session = new TerminalSession([], { cwd: home(tree) });
  await pickEach(session, "Data recovery", "Check the data");
  await session.see("maps/typo.map:1:2:");
  await pickEach(session, "OK", "Repair the data", "Yes, repair");
  await session.see("Moved maps/typo.map to");
  expect(checkTree(tree)).toEqual([]);
});

test("a corrupt profile at start-up leads to an offer; restoring it also pays what was held up", async () => {
  const tree = withGold(500);
  writeFileSync(tree.profile, "{ broken");
  finish(tree, run());
  await using session = new TerminalSession([], { cwd: home(tree) });
  await session.pick("OK");
  await session.see("profile, 500 gold");
  await session.pick("Restore the last good copy");
  await session.see("has now been written");
  expect(goldIn(tree)).toBeGreaterThan(500);
  expect(backedUp(tree)).toContain("{ broken");
});

test("Ctrl-C in the middle of an task quits the game", async () => {
  await using session = new TerminalSession([], { cwd: home(withGold(5)) });
  await pickEach(session, "Data recovery", "Reset the profile");
  await session.see("Replace your profile?");
  session.press("ctrl-c");
  await session.process.exited;
  expect(session.raw).not.toContain("That did not work");
});

test("declining the offer opens the menus and leaves the corrupt profile as it is", async () => {
  const tree = treeWith({ "UserSaveData.json": "{ broken" });
  await using session = new TerminalSession([], { cwd: home(tree) });
  expect(await session.see("Not now")).not.toContain("last good copy");
  await session.pick("Not now");
  await session.see(MAIN_MENU);
  expect(textOf(tree.profile)).toBe("{ broken");
});
