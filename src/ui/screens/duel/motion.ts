// How a beat looks while it plays. Until its impact things travel, over the board as it was; then the harm shows.

import type { DuelEvent } from "../../../duel/events.ts";
import { otherSeat, type Seat } from "../../../duel/state.ts";
import type { Canvas } from "../../terminal/canvas.ts";
import type { Colour } from "../../terminal/colour.ts";
import type { Area, Point } from "../../terminal/geometry.ts";
import { isOrder, strikeAt } from "../../text/words/lookahead.ts";
import { eased } from "../noise.ts";
import { LABELS } from "./lanes.ts";
import type { DuelLayout } from "./layout.ts";
import { type DuelScene, type Motion, sceneRow } from "./scene.ts";

const TRAVELLERS: readonly DuelEvent["type"][] = ["attack", "moved", "tide", "water"];
const TRAIL = [0xffffff, 0xffe9a0, 0xffb84a, 0xe8683a] as const;
const HARM = { ink: 0xffffff, paper: 0xc62f28, style: "alarm" } as const;
const GAIN = { ink: 0xffffff, paper: 0x1d7a3c, style: "ready" } as const;

/** The progress at which a beat lands. */
export function impactOf(events: readonly DuelEvent[]): number {
  return events.some((event) => TRAVELLERS.includes(event.type) || (event.type === "cast" && isOrder(event))) ? 0.5 : 0;
}

/** From 0 to 1 before the impact, and null after it. */
function travelOf(motion: Motion | undefined): number | null {
  return motion && motion.progress < impactOf(motion.events) ? motion.progress / impactOf(motion.events) : null;
}

/** The dry slots of each row, as the water rolls. */
export function waterOf({ board, motion }: DuelScene): { mine: number; theirs: number } {
  const travel = travelOf(motion);
  const levelOf = ({ seat, dry }: typeof board.mine): number => {
    const now = board.tide?.dry ?? dry;
    const change = motion?.events.findLast((one) => one.type === "tide" || (one.type === "water" && one.seat === seat));
    return travel !== null && change && "dry" in change ? now + (change.dry - now) * eased(travel) : now;
  };
  return { mine: levelOf(board.mine), theirs: levelOf(board.theirs) };
}

/** Where the creature of a slot is drawn: it slides when it is moved, and lunges when it strikes. */
export function placeInMotion(
  layout: DuelLayout,
  { board, motion }: DuelScene,
  row: "mine" | "theirs",
  slot: number,
): Area {
  const travel = travelOf(motion);
  const own = motion?.events.filter(({ seat }) => seat === board[row].seat) ?? [];
  const area = layout.card(row, slot);
  if (travel === null) return area;
  const move = own.find((event) => event.type === "moved" && event.from === slot);
  if (move?.type === "moved") return layout.card(row, slot + (move.slot - slot) * eased(travel));
  const strikes = own.some((event) => event.type === "attack" && event.slot === slot);
  return strikes ? { ...area, y: area.y + (row === "mine" ? -1 : 1) } : area;
}

const centreOf = ({ x, y, width, height }: Area): Point => ({ x: x + (width >> 1), y: y + (height >> 1) });

function barOf(layout: DuelLayout, { board }: DuelScene, seat: Seat): Area {
  return { ...layout.beach, y: seat === board.mine.seat ? layout.ownBar : layout.foeBar, height: 1 };
}

function drawStrike(canvas: Canvas, layout: DuelLayout, scene: DuelScene, travel: number): void {
  const strike = strikeAt(scene.motion!.events, 0);
  if (!strike) return;
  const row = sceneRow(scene.board, strike.seat);
  const other = otherSeat(strike.seat);
  const from = { x: centreOf(layout.card(row, strike.lane)).x, y: centreOf(layout.strip).y };
  const to = strike.victim
    ? centreOf(layout.card(sceneRow(scene.board, other), strike.victim.slot))
    : { x: from.x, y: barOf(layout, scene, other).y };
  for (const [behind, ink] of [...TRAIL.entries()].reverse()) {
    const along = Math.max(0, travel - behind * 0.14);
    const [x, y] = [from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along].map(Math.round) as [
      number,
      number,
    ];
    const head = `${row === "mine" ? "↑" : "↓"}${strike.damage}`;
    if (behind === 0) canvas.write(x - 2, y, [[` ${head} `, { ink: 0x301808, paper: ink, style: "strong" }]]);
    else canvas.write(x - 1, y, [["██", { ink, style: "treasure" }]]);
  }
}

/** A wave's spell falls down its lane. */
function drawSpell(canvas: Canvas, layout: DuelLayout, { events, lane }: Motion, travel: number): void {
  const [cast] = events;
  if (cast?.type !== "cast" || lane === undefined) return;
  const target = layout.card("mine", lane);
  const y = Math.round(layout.beach.y + (centreOf(target).y - layout.beach.y) * travel);
  canvas.tint({ ...target, y: layout.beach.y, height: y - layout.beach.y }, canvas.palette.magic, 0.5);
  canvas.writeCentred(target, y, [[`! ${canvas.words.name(cast.card.name)}`, LABELS.foe]]);
}

type Mark = readonly [text: string, look: typeof HARM | typeof GAIN, flash: Colour];

function markOf({ palette, words }: Canvas, event: DuelEvent): Mark | null {
  switch (event.type) {
    case "wounded":
      return [`-${event.amount}`, HARM, HARM.paper];
    case "life":
      return event.change > 0 ? [`+${event.change}`, GAIN, GAIN.paper] : [`-${-event.change}`, HARM, HARM.paper];
    case "changed":
      return event.damage < 0
        ? [`▲${event.damage}`, HARM, palette.magic]
        : [`+${event.damage}/+${event.life}`, GAIN, GAIN.paper];
    case "drowned":
      return [words.say("board-fate-drowns"), HARM, palette.surf];
    case "barred":
      return [words.say("fight-ghost-barred"), GAIN, GAIN.paper];
    case "stunned":
      return [words.say("board-stunned"), HARM, palette.magic];
    case "set":
    case "summoned":
    case "reborn":
      return ["", GAIN, palette.surf];
    default:
      return null;
  }
}

/** Flashes each place that was touched, under a figure that rises from it. A player's shows in the lane it came from. */
function drawImpacts(canvas: Canvas, layout: DuelLayout, scene: DuelScene, since: number): void {
  const { events } = scene.motion!;
  const lane = strikeAt(events, 0)?.lane ?? scene.motion!.lane ?? 1;
  for (const event of events) {
    const mark = markOf(canvas, event);
    if (!mark) continue;
    const [text, look, flash] = mark;
    const area =
      "slot" in event ? layout.card(sceneRow(scene.board, event.seat), event.slot) : barOf(layout, scene, event.seat);
    canvas.tint(area, flash, 0.7 * (1 - since));
    if (text === "") continue;
    const [columns, y] =
      "slot" in event
        ? [area, centreOf(area).y - Math.round(since * (area.height >> 2))]
        : [layout.card("mine", lane), event.seat === scene.board.mine.seat ? area.y - 1 : layout.beach.y];
    canvas.writeCentred(columns, y, [[`  ${text}  `, look]]);
  }
}

export function drawMotion(canvas: Canvas, layout: DuelLayout, scene: DuelScene): void {
  if (!scene.motion) return;
  const travel = travelOf(scene.motion);
  const impact = impactOf(scene.motion.events);
  if (travel === null) drawImpacts(canvas, layout, scene, (scene.motion.progress - impact) / (1 - impact));
  else {
    drawStrike(canvas, layout, scene, travel);
    drawSpell(canvas, layout, scene.motion, travel);
  }
  if (!scene.motion.isFlourish) return;
  const ribbon = { ...layout.beach, y: centreOf(layout.strip).y, height: 1 };
  canvas.fill(ribbon, " ", LABELS.goal);
  canvas.writeCentred(ribbon, ribbon.y, [[`★ ${canvas.words.say("fight-decided")} ★`, LABELS.goal]]);
}
