// A player's life in the bar. Only the life that there is stands after the heart, and what is to come is a change.

import type { Words } from "../../../base/words.ts";
import type { BoardSide } from "../../../duel/board.ts";
import { otherSeat, SLOTS } from "../../../duel/state.ts";
import { type Line, lineWidth } from "../../terminal/canvas.ts";
import { lanesHitBy } from "../../text/words/fight-text.ts";
import type { Lookahead } from "../../text/words/lookahead.ts";
import { fleetingLife } from "../../text/words/table-text.ts";
import { meter } from "../boxes.ts";
import { LABELS, strikeShown } from "./lanes.ts";
import { type DuelScene, showsPast } from "./scene.ts";

const signed = (change: number): string => (change > 0 ? `+${change}` : String(change));

const fleetingOf = ({ run }: DuelScene, side: BoardSide): number => (run && side.seat === 0 ? fleetingLife(side) : 0);

/** "♥12+4": life that lasts, and life that ends with the duel. */
function presentLife(scene: DuelScene, side: BoardSide): Line {
  const fleeting = fleetingOf(scene, side);
  return [
    ["♥", "bad"],
    [String(Math.max(0, side.life) - fleeting), "strong"],
    [fleeting > 0 ? `+${fleeting}` : "", "magic"],
  ];
}

/** What the labels in the lanes say that a side will lose. A spell has one only in an empty slot. */
function labelledLoss(lookahead: Lookahead, { seat }: BoardSide): number {
  const { mine } = lookahead.board;
  const strikes = Array.from({ length: SLOTS }, (_, lane) => strikeShown(lookahead, otherSeat(seat), lane));
  const spells = lookahead.threats.filter(
    (one) => seat === mine.seat && lanesHitBy(one).some((lane) => !mine.slots[lane]),
  );
  return [...strikes.filter((one) => one?.victim === null), ...spells].reduce((sum, one) => sum + one!.damage, 0);
}

/** Ways to say what is to come, longest first: "(-41 next: ↑37 ✦4)" parts the lanes' share from the rest. */
function forecasts(words: Words, { board, lookahead }: DuelScene, side: BoardSide): Line[] {
  const left = lookahead?.life[side.seat] ?? side.life;
  if (!lookahead || side.life <= 0) return [];
  const own = side === board.mine;
  if (left === 0) return [[" ", [` ${words.say(own ? "board-lethal" : "board-falls")} `, LABELS[own ? "foe" : "own"]]]];
  const lanes = labelledLoss(lookahead, side);
  const rest = board.tide ? left - side.life + lanes : 0;
  if (left === side.life && rest === 0) return [];
  const change = signed(left - side.life);
  const next = words.say("board-life-next", { change });
  const other = rest < 0 ? `✦${-rest}` : `✦+${rest}`;
  const shares = lanes > 0 ? `${own ? "↓" : "↑"}${lanes} ${other}` : other;
  const parted =
    rest < 0 || (rest > 0 && lanes > 0) ? [`${next}: ${shares}`, `${next}, ${other}`, `${change}, ${other}`] : [];
  return [...parted, next, change].map((text) => [[` (${text})`, left < side.life ? "alarm" : "ready"]]);
}

function pastChange(scene: DuelScene, side: BoardSide): Line {
  const change = scene.recent.reduce(
    (sum, one) => sum + (one.type === "life" && one.seat === side.seat ? one.change : 0),
    0,
  );
  const isShown = change !== 0 && side.life > 0 && showsPast(scene) && fleetingOf(scene, side) === 0;
  return isShown ? [[` ${signed(change)}`, change > 0 ? "ready" : "alarm"]] : [];
}

/** With as much of the forecast as `columns` hold. */
export function lifeLine(words: Words, scene: DuelScene, side: BoardSide, columns: number): Line {
  const present = presentLife(scene, side);
  const lines = forecasts(words, scene, side).map((forecast): Line => [...present, ...forecast]);
  return lines.find((line) => lineWidth(line) <= columns) ?? lines.at(-1) ?? [...present, ...pastChange(scene, side)];
}

/** The columns to keep for it whatever the forecast, so that the bar stands still while the cursor moves. */
export function lifeColumns(words: Words, scene: DuelScene, side: BoardSide): number {
  const ends = (["board-lethal", "board-falls"] as const).map((id) => `  ${words.say(id)} `);
  const widest = [` (${words.say("board-life-next", { change: "-99" })})`, ...ends];
  return lineWidth(presentLife(scene, side)) + Math.max(...widest.map((text) => lineWidth([text])));
}

/** The life that is about to go is drawn apart from the rest. */
export function lifeMeter(scene: DuelScene, { seat, life }: BoardSide, columns: number): Line {
  const style = seat === scene.board.mine.seat ? "good" : "bad";
  const filled = (value: number): number => lineWidth(meter(value, scene.fullLife[seat], columns, style).slice(0, 1));
  const now = filled(life);
  const kept = Math.min(now, filled(scene.lookahead?.life[seat] ?? life));
  return [
    ["■".repeat(kept), style],
    ["□".repeat(now - kept), "treasure"],
    ["∙".repeat(columns - now), "faint"],
  ];
}
