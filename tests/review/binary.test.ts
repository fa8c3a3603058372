import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { reviewGame } from "../../src/game/review/review.ts";
import { folder, ROOT, tidefall } from "../support/binary.ts";
import { duelGame, expeditionGame, textOf, type } from "../support/games.ts";
import { TerminalSession } from "../support/terminal.ts";
import { standOff, thrownAway } from "./games.ts";

const isMarked = (cwd, game) => existsSync(join(cwd, "data/.history", `${game.identity.id}.marked`));

test("threads give what one thread does, as JSON and as text", () => {
  const game = thrownAway();
  const cwd = folder({ "lost.replay": textOf(game) });
  const { accuracy, turns } = JSON.parse(tidefall(["review", "lost.replay", "--json"], { cwd }).out);
  const figures = ({ action, chanceBefore, chanceAfter, verdict }) => [action, chanceBefore, chanceAfter, verdict];
  expect(turns.map(figures)).toEqual(reviewGame(game.timeline, 0).map(figures));
  expect(turns.at(-1).better).toContain("attack 0 with 3");
  expect(accuracy).toBeWithin(0, 1);
  const { out, code } = tidefall(["review", "lost.replay"], { cwd });
  expect(out).toContain("Round 3   [xxxxxxxxxxxxxxxxxxxx]  Blunder: 100% fell to 0%\n    Played  finish\n");
  expect(out).toContain("With the better line, you win the duel in this turn.");
  expect([code, isMarked(cwd, game)]).toEqual([0, false]);
});

test("reviewing an unfinished game marks it, and never shows the other hand", () => {
  const game = type(duelGame({ opponent: "easy" }), "finish");
  const cwd = folder({ "on.save": textOf(game), "run.save": textOf(expeditionGame()) });
  const refusal = (...args) => tidefall(["review", ...args], { cwd });
  expect(refusal("on.save", "--seat", "2")).toMatchObject({
    code: 254,
    out: "",
    err: expect.stringContaining("hidden"),
  });
  expect(refusal("run.save", "--seat", "2").err).toContain("from seat 1");
  expect([refusal().code, refusal("none.replay").code, isMarked(cwd, game)]).toEqual([254, 253, false]);
  expect(tidefall(["review", "on.save"], { cwd }).err).toContain("assisted");
  expect(isMarked(cwd, game)).toBeTrue();
});

test("turns are printed as they come, and Ctrl-C ends it with those so far", async () => {
  const file = join(ROOT, "tests/fixtures/records-format-2/voyage-1.replay");
  await using session = new TerminalSession(["review", file]);
  await session.see("Round 1");
  await session.see("Ctrl-C stops");
  session.press("ctrl-c");
  await session.see(/Interrupted.*Accuracy/s);
});

test("the viewer opens the review, which shows the better line on the board and tries the turn again", async () => {
  const cwd = folder({ "data/replays/old.replay": textOf(thrownAway()) });
  await using session = new TerminalSession([], { cwd, env: { NO_COLOR: "1" } });
  for (const label of ["Watch replay", "old", "Watch"]) await session.pick(label);
  await session.see("v review");
  session.press("v");
  await session.see("Accuracy");
  expect(await session.see("X Blunder: 100% fell to 0%")).toMatch(/0%┤ +X/);
  session.click({ x: 8, y: 4 });
  await session.see("Round 1");
  session.press("p");
  await session.see("Round 3");
  session.press("enter", "right");
  await session.see(/Better 1\/\d .*you can win this turn/);
  session.press("tab");
  await session.see("Played 1/1");
  session.press("t");
  await session.see("It is practice");
  session.press("y");
  await session.see("show my cards");
  await session.decide("enter");
  await session.see("This game is practice");
});

test("the end screen offers a review, and the viewer asks before it reviews an unfinished game", async () => {
  const game = standOff();
  const cwd = folder({ "data/replays/old.replay": textOf(game), "data/settings": "animation_speed = instant" });
  await using session = new TerminalSession([], { cwd });
  for (const label of ["Watch replay", "old", "Watch"]) await session.pick(label);
  await session.see("v review");
  session.press("v");
  await session.see("a review is a hint");
  expect(isMarked(cwd, game)).toBeFalse();
  session.press("y");
  await session.see("Accuracy");
  expect(isMarked(cwd, game)).toBeTrue();
  session.press("escape");
  await session.see("Paused");
  session.press("end", "t", "y");
  await session.see("show my cards");
  await session.decide("enter");
  await session.see("x all attack");
  session.press("x");
  await session.see("Enter go on");
  await session.decide("enter");
  await session.see("[ Review ]");
  await session.decide();
  session.click("[ Review ]");
  await session.see("The chance that Ada wins the duel");
});
