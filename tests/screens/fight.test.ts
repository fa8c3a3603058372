// A voyage's fight, in a real terminal.

import { expect, test } from "bun:test";
import { kindOf, MoveKind, slotOf, targetOf } from "../../src/duel/move.ts";
import { folder } from "../support/binary.ts";
import { playOn, textOf } from "../support/games.ts";
import { TerminalSession } from "../support/terminal.ts";
import { fightUntil, voyageGame } from "./voyage-moments.ts";

function sitAt(game, settings) {
  const cwd = folder({ "run.save": textOf(game), "data/settings": settings });
  return new TerminalSession(["play", "--load", "run.save"], { cwd });
}

test("a creature is stepped by a drag and by a typed command, which the help lists", async () => {
  const stepOf = (game) => game.position.duel && game.view(0).duel.legal.find((move) => kindOf(move) === MoveKind.Step);
  const game = fightUntil(stepOf);
  const [from, to] = [targetOf(stepOf(game)), slotOf(stepOf(game))];
  const told = `moves from slot ${from + 1} to ${to + 1}`;
  await using session = sitAt(game, "animation_speed = instant");
  await session.see("Shift+←→ step");
  const slot = (index) => ({ x: 6 + 11 * index, y: session.find(" dry").y - 2 });
  session.drag(slot(from), slot(to));
  await session.until(() => !session.shows("Enter confirm") && session.shows("[ End turn ]"));
  session.enter(`step ${to + 1} to ${from + 1}`);
  await session.see("Only one creature steps in a turn.");
  session.press("<");
  await session.see(/Undone: step \D+ aside\./);
  session.press(">");
  await session.see(/Redone: step \D+ aside\./);
  session.press("pageup");
  await session.see(told);
  session.press("escape");
  await session.see("Shift+←→ step");
  session.press("?");
  await session.see("Keys under the tides");
  session.press("pagedown");
  await session.see("step A to B");
});

test("a decided fight ends in a flourish, and is told", async () => {
  const game = fightUntil(
    ({ timeline: { taken } }) =>
      taken.at(-1)?.events.some(({ type }) => type === "decided") &&
      taken.at(-2).seat === 0 &&
      taken.at(-2).text === "finish",
  );
  const before = voyageGame(game.seed, { mighty: false });
  playOn(before, ({ timeline }) => timeline.pointer === game.timeline.pointer - 2, "easy");
  await using session = sitAt(before, "animation_speed = fast");
  await session.see("Tab end turn");
  session.press("tab");
  await session.see("The fight is decided, and your creatures finish it.");
  await session.see("Enter go on");
  expect(Bun.stripANSI(session.raw).replaceAll(" ", "")).toContain("★Thefightisdecided★");
});
