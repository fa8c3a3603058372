import { MANA_LIMIT, type Seat } from "../../../duel/state.ts";
import type { Board, SideSight } from "../../../duel/view.ts";
import type { RunEvent } from "../../../island/run.ts";
import { type Area, Canvas, clipped, type Line, lineWidth, type Size } from "../../terminal/canvas.ts";
import type { Style } from "../../terminal/theme.ts";
import { cardFace, drawFace, type Emphasis } from "../card.ts";
import { button, type Chrome, drawLogPanel, drawLogStrip, drawRemarks } from "../chrome.ts";
import { drawBox, drawKeys, type KeyHint, meter } from "../frame.ts";
import { Button, type DuelControls, isAt, type Spot } from "./controls.ts";
import { type DuelLayout, duelLayout } from "./layout.ts";
import { duelTip, remarkOn } from "./remarks.ts";

export interface DuelScene {
  readonly board: Board;
  /** By seat. */
  readonly names: readonly [string, string];
  readonly fullLife: readonly [number, number];
  /** A line about the opponent. */
  readonly about: string | null;
  /** What has just happened. Its harm is shown where it fell. */
  readonly recent: readonly RunEvent[];
  /** Null while nobody here is choosing a move. */
  readonly controls: DuelControls | null;
}

const BROWSING: KeyHint[] = [
  ["←↑↓→ Enter", "play"],
  ["Tab", "end turn"],
  ["-", "sacrifice"],
  ["<", "undo"],
  ["!", "hint"],
  ["?", "help"],
  ["Esc", "menu"],
  ["i", "deck"],
  ["PgUp", "log"],
  ["a-z", "type a command"],
];
const AIMING: KeyHint[] = [
  ["←→", "choose"],
  ["Enter", "confirm"],
  ["Esc", "back"],
];
const STATUS: Record<"asleep" | "spent" | "awake", Line> = {
  asleep: [["zz", "water"]],
  spent: [["==", "faint"]],
  awake: [],
};

function emphasis({ controls }: DuelScene, row: Spot["row"], index: number, resting: Style): Emphasis {
  const marked = controls?.isMarked({ row, index }) ?? false;
  const held = isAt(controls?.begun?.from, row, index);
  const style = held ? "accent" : !marked ? resting : row === "theirs" || row === "foe" ? "alarm" : "ready";
  return { marked, cursor: isAt(controls?.cursor, row, index), style };
}

type SlotEvent = Extract<RunEvent, { slot: number }>;

function eventsAt({ recent }: DuelScene, seat: Seat, slot: number): SlotEvent[] {
  return recent.filter((event): event is SlotEvent => "slot" in event && event.seat === seat && event.slot === slot);
}

function drawEmptySlot(
  canvas: Canvas,
  area: Area,
  slot: number,
  flooded: boolean,
  look: Emphasis,
  events: SlotEvent[],
): void {
  const style = look.cursor ? "accent" : look.marked ? "ready" : flooded ? "deep" : "faint";
  const inside = drawBox(canvas, area, style, look.marked ? "double" : "corners");
  const middle = inside.y + ((inside.height - 1) >> 1);
  for (let row = 0; flooded && row < inside.height; row++) {
    canvas.write(inside.x, inside.y + row, [[(row % 2 ? "  ≈ " : "≈   ").repeat(inside.width), "deep"]], inside.width);
  }
  canvas.write(inside.x, area.y, [[String(slot + 1), "faint"]]);
  const fallen = events.findLast(({ type }) => type === "died");
  if (look.cursor) canvas.writeCentred(inside, middle, button("here", true));
  else if (fallen) {
    canvas.writeCentred(inside, middle, [[clipped(fallen.card.name, inside.width), "bad"]]);
    canvas.writeCentred(inside, middle + 1, [["× dead ×", "bad"]]);
  }
}

function drawSlots(canvas: Canvas, layout: DuelLayout, scene: DuelScene, row: "mine" | "theirs"): void {
  const side = scene.board[row];
  for (const [slot, creature] of side.slots.entries()) {
    const area = layout.card(row, slot);
    const events = eventsAt(scene, side.seat, slot);
    const acted = !scene.controls && events.some(({ type }) => type === "attack" || type === "set");
    const look = emphasis(scene, row, slot, acted ? "accent" : row === "theirs" ? "bad" : "plain");
    if (!creature) {
      drawEmptySlot(canvas, area, slot, slot >= side.dry, look, events);
      continue;
    }
    const face = cardFace({ ...creature.card, effects: [] }, area, creature);
    const harm = events.reduce((sum, event) => sum + (event.type === "wounded" ? event.amount : 0), 0);
    const middle: Line = harm > 0 ? [[`-${harm}`, "alarm"]] : slot >= side.dry ? [["≈≈≈", "water"]] : [];
    const top = [[[String(slot + 1), "faint"]], [], STATUS[creature.status]] as const;
    drawFace(canvas, area, { ...face, top, bottom: [face.bottom[0], middle, face.bottom[2]] }, look);
  }
}

function drawHand(canvas: Canvas, layout: DuelLayout, scene: DuelScene): void {
  const { hand } = scene.board;
  for (const [index, card] of hand.entries()) {
    const area = layout.card("hand", index);
    const face = cardFace(card, area);
    const top = [face.top[0], [], [[String(index + 1), "faint"]]] as const;
    drawFace(canvas, area, { ...face, top }, emphasis(scene, "hand", index, "faint"));
  }
  const first = layout.card("hand", 0);
  if (hand.length === 0) canvas.writeCentred(layout, first.y + (first.height >> 1), [["Your hand is empty.", "faint"]]);
}

function drawBar(canvas: Canvas, layout: DuelLayout, scene: DuelScene, side: SideSight): void {
  const own = side === scene.board.mine;
  const { seat, life, mana, handSize, pileSize, grave } = side;
  const y = own ? layout.ownBar : layout.foeBar;
  const look = own ? null : emphasis(scene, "foe", 0, "plain");
  const roomy = layout.width >= 95;
  const change = scene.recent.reduce(
    (sum, event) => sum + (event.type === "life" && event.seat === seat ? event.change : 0),
    0,
  );
  const name = clipped(scene.names[seat], 16);
  const nameLine: Line = look?.cursor
    ? button(name, true)
    : look?.marked
      ? [[`[ ${name} ]`, "alarm"]]
      : [[name, own ? "ready" : "alarm"]];
  canvas.write(layout.x, y, nameLine);
  const widest = Math.max(...scene.names.map((one) => lineWidth([clipped(one, 16)])));
  canvas.write(layout.x + widest + 5, y, [
    ["♥", "bad"],
    [String(life).padEnd(3), "strong"],
    ...meter(life, scene.fullLife[seat], roomy ? 15 : 8, own ? "good" : "bad"),
    [(change === 0 ? "" : ` ${change > 0 ? "+" : ""}${change}`).padEnd(5), change > 0 ? "ready" : "alarm"],
    ["◆", "water"],
    [String(mana), "strong"],
    !own && side.weapon ? [` ${side.weapon.name}`, "magic"] : [`/${MANA_LIMIT}`, "faint"],
  ]);
  const piles = { hand: handSize, pile: pileSize, grave: grave.length };
  canvas.writeRight(
    layout.x + layout.width,
    y,
    Object.entries(piles).flatMap(([label, size]): Line => [[`  ${label} `, "faint"], String(size)]),
  );
}

function drawButtons(canvas: Canvas, layout: DuelLayout, scene: DuelScene): void {
  const { board, controls, names } = scene;
  const { x, width, buttons: y } = layout;
  const { weapon } = board.mine;
  const whose = board.winner !== null ? "over" : controls ? "your turn" : clipped(names[board.turn], 16);
  canvas.fill({ x, y, width, height: 1 }, "━", "faint");
  canvas.write(x + 1, y, [[` Round ${board.round}: ${whose} `, "strong"]]);
  const one = (index: number, label: string, enabled = true): Line => [
    " ",
    ...button(label, isAt(controls?.cursor, "buttons", index), enabled),
  ];
  const armed = controls?.isMarked({ row: "buttons", index: Button.Weapon }) ?? false;
  canvas.writeRight(x + width - 1, y, [
    ...(weapon ? one(Button.Weapon, `${weapon.name} ◆${weapon.cost}`, armed) : []),
    ...(controls ? [...one(Button.Sacrifice, "Sacrifice"), ...one(Button.EndTurn, "End turn")] : []),
    weapon || controls ? " " : "",
  ]);
}

export function drawDuel(scene: DuelScene, chrome: Chrome, size: Size): Canvas {
  const { board, controls, names, about } = scene;
  const canvas = new Canvas(size);
  const layout = duelLayout(size);
  drawBar(canvas, layout, scene, board.theirs);
  drawSlots(canvas, layout, scene, "theirs");
  drawButtons(canvas, layout, scene);
  drawSlots(canvas, layout, scene, "mine");
  drawBar(canvas, layout, scene, board.mine);
  drawHand(canvas, layout, scene);

  const remark = chrome.message ?? (controls ? remarkOn(controls, names, about) : []);
  const rest = drawRemarks(canvas, layout.below, remark, chrome.teaching && controls ? duelTip(controls) : null, 1);
  if (layout.logPanel) drawLogPanel(canvas, layout.logPanel, chrome.log, board.mine.seat);
  else drawLogStrip(canvas, rest, chrome.log, board.mine.seat);
  drawKeys(canvas, chrome.keys ?? (controls?.begun ? AIMING : BROWSING));
  return canvas;
}
