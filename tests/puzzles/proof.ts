// What makes a position a puzzle, found by playing every line of its turn. The miner and the test both ask here.

import { isDone, movesIn, playOn, searchTurn, shortestLine } from "../../src/ai/puzzle-search.ts";
import { slotOfMarked } from "../../src/duel/fight/goals.ts";
import { legalMoves } from "../../src/duel/legal.ts";
import { FINISH, isFromHand, kindOf, MAX_MOVES, MoveKind, NOWHERE, sourceOf } from "../../src/duel/move.ts";
import { blankLike, copyDuel, HAND_LIMIT, hasSlot, landSlots } from "../../src/duel/state.ts";
import { layDiagram } from "../../src/puzzle/diagram.ts";
import { THEMES } from "../../src/puzzle/puzzle.ts";
import { themeFinder } from "./themes.ts";

/** More life than a turn takes. */
export const PLENTY = 500;
/** The most that aimless play may solve a puzzle, by its moves. */
const luckAllowed = (moves) => (moves === 2 ? 0.1 : 0.04);

function after(duel, move, events) {
  const next = blankLike(duel);
  copyDuel(duel, next);
  playOn(next, move, events);
  return next;
}

/** What a move spends, as a bit: a card of the first hand, the weapon, the step or a piece of flotsam. */
function meansOf(start, { active }, move) {
  if (isFromHand(move)) return 1 << start.active.hand.indexOf(active.hand[sourceOf(move)]);
  const others = { [MoveKind.Use]: 1, [MoveKind.Step]: 2, [MoveKind.Throw]: 4 << sourceOf(move) };
  return (others[kindOf(move)] ?? 0) << HAND_LIMIT;
}

/** The bits of each move of a line, together. */
function along(start, line, bitsOf) {
  let [duel, bits] = [start, 0];
  for (const move of line) [duel, bits] = [after(duel, move), bits | bitsOf(duel, move)];
  return bits;
}

/** How near the task is if the turn ends after `move`, as the screen foretells it. Infinite once it is done. */
function nearness(duel, move, task, trial) {
  const { seat } = duel.active;
  const tryOut = (life) => {
    copyDuel(duel, trial);
    trial.sides[seat].life += life;
    playOn(trial, move);
    if (move !== FINISH) playOn(trial, FINISH);
  };
  tryOut(0);
  if (isDone(trial, seat, task)) return Number.POSITIVE_INFINITY;
  if (task === "survive") tryOut(PLENTY);
  if (task === "survive") return trial.sides[seat].life;
  const foe = trial.sides[1 - seat];
  const marked = duel.fight?.goal?.card ? slotOfMarked(foe, duel.fight.marked) : NOWHERE;
  return -Math.min(foe.life, marked === NOWHERE ? PLENTY : foe.slotLife[marked]);
}

/**
 * The obvious play: whichever move brings the task nearest, for as long as any does. Returns such a line,
 * or null if any of them, however ties are broken, does the task.
 */
export function greedyLine(duel, task, trial = blankLike(duel)) {
  const legal = new Int32Array(MAX_MOVES);
  const moves = [...legal.subarray(0, legalMoves(duel, legal))];
  const gains = moves.map((move) => nearness(duel, move, task, trial));
  const best = Math.max(...gains);
  if (best === Number.POSITIVE_INFINITY) return null;
  if (moves.length === 0) return [];
  if (best === gains[moves.indexOf(FINISH)]) return [FINISH];
  let first = null;
  for (const move of moves.filter((_, i) => gains[i] === best)) {
    const rest = greedyLine(after(duel, move), task, trial);
    if (!rest) return null;
    first ??= [move, ...rest];
  }
  return first;
}

const FAILED = { line: null, luck: 0 };
const DONE = { line: [], luck: 1, means: 0, themes: 0 };

/** The shortest solution, the means and themes that every solution has, and how often aimless play finds one. */
function solutions(start, task, themesOf, most) {
  const { seat } = start.active;
  const appraise = (duel, branches) => {
    if (branches.length === 0) return isDone(duel, seat, task) ? DONE : FAILED;
    const solving = branches.filter(([, { line }]) => line);
    if (solving.length === 0) return FAILED;
    const shared = (key, bitsOf) => solving.reduce((all, [move, next]) => all & (bitsOf(move) | next[key]), -1);
    // Even aimless play ends the turn when the screen says that this will do, and otherwise only when nothing is left.
    const isThere = solving.some(([move]) => move === FINISH);
    return {
      line: shortestLine(solving),
      luck: isThere ? 1 : solving.reduce((sum, [, { luck }]) => sum + luck, 0) / (branches.length - 1),
      means: shared("means", (move) => meansOf(start, duel, move)),
      themes: shared("themes", (move) => themesOf(duel, move)),
    };
  };
  return searchTurn(start, appraise, most);
}

/** Whether a line goes on into the other side's turn, and whether it spends any of the mana that it gains. */
function replayed(start, line) {
  const events = [];
  const last = line.slice(0, -1).reduce((before, move) => after(before, move, events), start);
  const own = [...events];
  const end = after(last, line.at(-1), events);
  const isFinish = line.at(-1) === FINISH;
  const gains = (isFinish ? own : events).filter(({ type, change }) => type === "mana" && change > 0);
  return {
    endsTurn: events.some(({ type }) => type === "turn"),
    needsMana: (isFinish ? last : end).active.mana < gains.reduce((sum, { change }) => sum + change, 0),
  };
}

/** Trimming may have taken away the rock or the stilts that it stood on. */
const hasStranded = ({ sides, cards }) =>
  sides.some((side) =>
    side.slotCard.some((id, slot) => hasSlot(side.occupied & ~landSlots(side), slot) && !cards[id].sea),
  );

/** `{ flaw }` if the position is no puzzle. Otherwise its `themes` are those that set its solutions apart from the obvious play. */
export function prove(diagram, task, most) {
  const start = layDiagram(diagram);
  if (hasStranded(start)) return { flaw: "a land creature stands in the water" };
  const greedy = greedyLine(start, task);
  if (!greedy) return { flaw: "the obvious line works" };
  if (movesIn(greedy) === 0) return { flaw: "no line is obvious" };
  const themesOf = themeFinder(start, task);
  const found = solutions(start, task, themesOf, most);
  if (!found) return { flaw: "too many positions" };
  const { line, luck, means } = found;
  if (!line) return { flaw: "no solution" };
  const { endsTurn, needsMana } = replayed(start, line);
  if (task === "win" && endsTurn) return { flaw: "won only in the other side's turn" };
  if (means !== along(start, line, (duel, move) => meansOf(start, duel, move)))
    return { flaw: "solutions with different cards" };
  const telling = found.themes & ~along(start, greedy, themesOf) & ~(needsMana ? 0 : 1 << THEMES.indexOf("mana"));
  if (telling === 0) return { flaw: "no shared idea" };
  const moves = movesIn(line);
  if (luck > luckAllowed(moves)) return { flaw: "aimless play solves it" };
  return { line, greedy, moves, luck, themes: THEMES.filter((_, i) => telling & (1 << i)) };
}
