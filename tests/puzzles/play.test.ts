import { expect, test } from "bun:test";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { solutionOf } from "../../src/ai/puzzle-search.ts";
import { moveText } from "../../src/duel/notation.ts";
import { PUZZLES } from "../../src/puzzle/collection.ts";
import { layDiagram } from "../../src/puzzle/diagram.ts";
import { folder, tidefall } from "../support/binary.ts";
import { TerminalSession } from "../support/terminal.ts";

const { ladder } = PUZZLES;
const solution = ({ diagram, task }) => solutionOf(layDiagram(diagram), task).map(moveText);
const typed = (lines) => `${lines.join("\n")}\n`;
const solvedIn = (cwd) => JSON.parse(readFileSync(join(cwd, "data/UserSaveData.json"), "utf8")).SolvedPuzzles;
const first = (wanted) => [String(ladder.findIndex(wanted) + 1), ladder.find(wanted)];

test("--solve prints commands that solve the puzzle when they are typed, and only that counts", () => {
  const [number, puzzle] = first(({ task }) => task === "survive");
  const { code, out, cwd } = tidefall(["puzzle", number, "--solve"]);
  const commands = Array.from(out.matchAll(/^Player > (.+)$/gm), ([, line]) => line);
  expect([code, commands, existsSync(join(cwd, "data"))]).toEqual([0, solution(puzzle), false]);

  const played = tidefall(["puzzle", number], { cwd, input: typed(["finish", commands[0], "undo", ...commands]) });
  expect(played.out).toMatch(/Not solved: you did not survive\.\nTry again[\s\S]*\nSolved! /);
  const listed = JSON.parse(tidefall(["puzzle", "list", "--json"], { cwd }).out);
  expect(listed).toHaveLength(ladder.length);
  expect(listed.filter(({ solved }) => solved)).toMatchObject([{ number: Number(number), title: expect.any(String) }]);
  expect(solvedIn(cwd)).toEqual([puzzle.id]);
});

test("a hint gives the next move, and after it no try of that sitting counts", () => {
  const [number, puzzle] = first(({ diagram }) => diagram.seat === 1);
  const moves = solution(puzzle);
  const { out, cwd } = tidefall(["puzzle", number], { input: typed(["hint", "yes", "finish", ...moves]) });
  expect(out).toContain(`Hint: ${moves[0]} (`);
  expect(out).toMatch(/Not solved: Computer has \d+ life left[\s\S]*does not count this time/);
  expect(solvedIn(cwd)).toBeUndefined();
});

test("giving up the daily puzzle shows its solution, and does not count", () => {
  const { code, out, cwd } = tidefall(["puzzle", "daily"], { input: typed(["concede", "yes"]) });
  expect(out).toMatch(/^Daily puzzle: [\s\S]*That is the solution\./);
  expect([code, solvedIn(cwd)]).toEqual([0, undefined]);
});

test("a solved puzzle that cannot be stored says so, and leaves a damaged profile alone", () => {
  const cwd = folder({ "data/UserSaveData.json": "{" });
  const { code, err } = tidefall(["puzzle", "1"], { cwd, input: typed(solution(ladder[0])) });
  expect([code, readFileSync(join(cwd, "data/UserSaveData.json"), "utf8")]).toEqual([1, "{"]);
  expect(err).toContain("could not be stored");
});

test.each([
  [["0"], `runs from 1 to ${ladder.length}`],
  [["dialy"], "daily"],
  [["1", "--json"], "--json"],
])("puzzle %p is refused", (args, why) => {
  expect(tidefall(["puzzle", ...args])).toMatchObject({ code: 254, out: "", err: expect.stringContaining(why) });
});

test("from the menus: a wrong try, a right one, the next puzzle's solution, and the progress", async () => {
  const cwd = folder({ "data/settings": "speed = instant\n" });
  await using session = new TerminalSession([], { cwd });
  await session.see("New game");
  await session.pick("New game");
  await session.see("What will you play?");
  await session.pick("Puzzles");
  await session.see(`0 of ${ladder.length} solved`);
  await session.pick("Next: puzzle 1");
  await session.see("Puzzle 1: ");
  session.press("tab");
  if (ladder[0].task === "survive") await session.decide("y");
  await session.see("Not solved");
  await session.decide("enter");
  await session.see("Puzzle 1: ");
  for (const line of solution(ladder[0])) session.enter(line);
  await session.see("Solved!");
  await session.decide("enter");
  await session.see("Puzzle 2: ");
  session.enter("concede");
  await session.see("does not count");
  session.press("y");
  for (const line of solution(ladder[1])) {
    await session.see(`(${line})`);
    await session.decide("enter");
  }
  await session.see("That is the solution.");
  await session.decide("escape");
  await session.see(`1 of ${ladder.length} solved`);
  expect(solvedIn(cwd)).toEqual([ladder[0].id]);
});
