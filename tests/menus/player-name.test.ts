import { expect, test } from "bun:test";
import { makeRecord } from "../../src/record/format.ts";
import { listReplays } from "../../src/store/record-lists.ts";
import { peekRecord } from "../../src/store/records.ts";
import { readSettings } from "../../src/store/settings-file.ts";
import { LANGUAGES, languageCalled } from "../../src/ui/languages.ts";
import { allScores, home, run, treeWith, voyage } from "../store/games.ts";
import { TerminalSession } from "../support/terminal.ts";

const QUESTION = "What is your name?";

async function giveUp(tree, game) {
  await Bun.write(`${home(tree)}/game.save`, makeRecord(game.at(0)));
  const session = new TerminalSession(["play", "--load", "game.save", "--record", "sent.replay"], { cwd: home(tree) });
  await session.see("Esc");
  await session.decide("concede", "enter");
  await session.see("gives up");
  await session.decide("y");
  return session;
}

test.each([
  ["an expedition", () => run({ name: "Player" })],
  ["a daily voyage", () => voyage({ name: "Player", day: "2026-01-05" })],
])("the first score asks for a name, which its entry and replays then have: %s", async (_, game) => {
  const tree = treeWith();
  await using session = await giveUp(tree, game());
  await session.see(QUESTION);
  expect(allScores(tree)).toMatchObject([{ name: "Player", verified: true }]);
  await session.decide("Ada", "enter");
  await session.see("Keep replay");
  expect(allScores(tree)).toMatchObject([{ name: "Ada", verified: true }]);
  const replays = [allScores(tree)[0].replayPath, ...listReplays(tree).map(({ path }) => path)];
  expect(replays.map((path) => peekRecord(path).setup.name)).toEqual(["Ada", "Ada"]);
  expect(readSettings(tree).settings.name).toBe("Ada");
  await session.decide("enter");
  await session.process.exited;
  expect(peekRecord(`${home(tree)}/sent.replay`).setup.name).toBe("Ada");
});

test("the menus ask before a first network duel, and not again of one who stays Player", async () => {
  await using session = new TerminalSession();
  for (const label of ["New game", "Join a duel"]) await session.pick(label);
  await session.see(QUESTION);
  session.press("enter");
  await session.see("Paste the invite");
  session.press("escape");
  await session.pick("Host a duel");
  expect(await session.see("tidefall join")).not.toContain(QUESTION);
});

test("host asks on a terminal until the name is a valid one, and never with --plain", async () => {
  const tree = treeWith();
  await using plain = new TerminalSession(["host", "--port", "0", "--plain"], { cwd: home(tree) });
  expect(await plain.see("tidefall join")).not.toContain(QUESTION);
  await using session = new TerminalSession(["host", "--port", "0"], { cwd: home(tree) });
  await session.see(QUESTION);
  session.enter("x".repeat(21));
  await session.see("1 to 20 characters");
  session.enter("Ada");
  await session.see("tidefall join");
  expect(readSettings(tree).settings.name).toBe("Ada");
});

test("the name on offer is in the player's language, and taking it changes none", async () => {
  const tree = treeWith();
  await Bun.write(`${home(tree)}/game.save`, makeRecord(run({ name: "Player" }).at(0)));
  const german = languageCalled(LANGUAGES, "de");
  await using session = new TerminalSession(["play", "--load", "game.save", "--language", "de"], { cwd: home(tree) });
  await session.see("Esc");
  await session.decide("concede", "enter");
  await session.see(german.say("dialog-yes"));
  await session.decide("y");
  const screen = await session.see(german.say("naming-question"));
  expect(screen).toContain(german.say("told-unnamed"));
  expect(screen).not.toContain("Player");
  await session.decide("enter");
  await session.see(german.say("ending-key-read"));
  expect(readSettings(tree).settings.name).toBe("Player");
});
