import { expect, test } from "bun:test";
import { dailyPuzzle, PUZZLES } from "../../src/puzzle/collection.ts";
import { layDiagram } from "../../src/puzzle/diagram.ts";
import { THEMES } from "../../src/puzzle/puzzle.ts";
import { prove } from "./proof.ts";

const { ladder, dailies } = PUZZLES;
const all = [...ladder, ...dailies];

test("every line of every puzzle is played: the obvious one fails, and all solutions share their cards and the theme", () => {
  for (const { id, diagram, task, moves, theme } of all) {
    const proof = prove(diagram, task);
    expect({ id, flaw: proof.flaw, moves: proof.moves }).toEqual({ id, flaw: undefined, moves });
    expect(proof.themes).toContain(theme);
  }
});

test("no hidden card decides: there is no pile, no other hand and nothing that draws", () => {
  for (const { diagram } of all) {
    const { active, waiting } = layDiagram(diagram);
    expect([active.pileSize, waiting.pileSize, waiting.handSize]).toEqual([0, 0, 0]);
    expect(JSON.stringify(diagram)).not.toContain('"draw"');
  }
});

test("the proof refuses a puzzle that is made too easy or too hard", () => {
  const { diagram } = ladder.find(({ task, diagram }) => task === "win" && diagram.fight && !diagram.fight.goal);
  const [player, foe] = diagram.sides;
  const against = (life) => prove({ ...diagram, sides: [player, { ...foe, life }] }, "win").flaw;
  expect([against(1), against(foe.life + 1)]).toEqual(["the obvious line works", "no solution"]);
});

test("the ladder rises from two moves to five or more, with both tasks, both kinds of duel and every theme", () => {
  const moves = ladder.map((puzzle) => puzzle.moves);
  expect(ladder.length).toBeGreaterThanOrEqual(100);
  expect(moves).toEqual(moves.toSorted((a, b) => a - b));
  expect([moves[0], Math.min(5, moves.at(-1))]).toEqual([2, 5]);
  expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
  expect(new Set(ladder.map(({ task, diagram }) => `${task} ${Boolean(diagram.fight)}`)).size).toBe(3);
  const sizes = THEMES.map((theme) => ladder.filter((puzzle) => puzzle.theme === theme).length);
  expect(Math.min(...sizes)).toBeGreaterThan(0);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(ladder.length / 10);
});

test("a daily puzzle lasts for a UTC day, and is solved under that day's name", () => {
  const [dawn, dusk, next] = ["01T00:00", "01T23:59", "02T00:00"].map((time) =>
    dailyPuzzle(new Date(`2030-05-${time}Z`)),
  );
  expect(dawn).toEqual({ ...dusk, id: "daily-2030-05-01" });
  expect(next.diagram).not.toEqual(dawn.diagram);
});
