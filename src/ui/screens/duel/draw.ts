import type { Content } from "../../../content/content.ts";
import type { Seat } from "../../../duel/state.ts";
import type { RunEvent } from "../../../island/run.ts";
import { type Area, Canvas, clipped, type Line, type Size } from "../../terminal/canvas.ts";
import { cardFace, drawFace, type Emphasis } from "../card.ts";
import { button, type Chrome, drawRemarks } from "../chrome.ts";
import { drawBox, drawKeys, type KeyHint } from "../frame.ts";
import { drawLogPanel, drawLogStrip } from "../log.ts";
import { drawBar, drawButtons } from "./bars.ts";
import { type DuelLayout, duelLayout } from "./layout.ts";
import { duelTip, remarkOn } from "./remarks.ts";
import { type DuelScene, emphasis } from "./scene.ts";

const BROWSING: KeyHint[] = [
  ["Arrows Enter", "play"],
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
  const fallen = events.findLast(({ type }) => type === "died");
  for (let row = 0; flooded && !fallen && row < inside.height; row++) {
    canvas.write(inside.x, inside.y + row, [[(row % 2 ? "  ≈ " : "≈   ").repeat(inside.width), "deep"]], inside.width);
  }
  canvas.write(inside.x, area.y, [[String(slot + 1), "faint"]]);
  if (look.cursor) canvas.writeCentred(inside, middle, button("here", true));
  else if (fallen) {
    canvas.writeCentred(inside, middle, [[clipped(fallen.card.name, inside.width), "bad"]]);
    canvas.writeCentred(inside, middle + 1, [["× dead ×", "bad"]]);
  }
}

function drawSlots(
  content: Content,
  canvas: Canvas,
  layout: DuelLayout,
  scene: DuelScene,
  row: "mine" | "theirs",
): void {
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
    const face = cardFace(content, { ...creature.card, effects: [] }, area, creature);
    const harm = events.reduce((sum, event) => sum + (event.type === "wounded" ? event.amount : 0), 0);
    const middle: Line = harm > 0 ? [[`-${harm}`, "alarm"]] : slot >= side.dry ? [["≈≈≈", "water"]] : [];
    const top = [[[String(slot + 1), "faint"]], [], STATUS[creature.status]] as const;
    drawFace(canvas, area, { ...face, top, bottom: [face.bottom[0], middle, face.bottom[2]] }, look);
  }
}

function drawHand(content: Content, canvas: Canvas, layout: DuelLayout, scene: DuelScene): void {
  const { hand } = scene.board;
  for (const [index, card] of hand.entries()) {
    const area = layout.card("hand", index);
    const face = cardFace(content, card, area);
    const top = [face.top[0], [], [[String(index + 1), "faint"]]] as const;
    drawFace(canvas, area, { ...face, top }, emphasis(scene, "hand", index, "faint"));
  }
  const first = layout.card("hand", 0);
  if (hand.length === 0) canvas.writeCentred(layout, first.y + (first.height >> 1), [["Your hand is empty.", "faint"]]);
}

export function drawDuel(scene: DuelScene, chrome: Chrome, size: Size): Canvas {
  const { board, controls, names, about } = scene;
  const canvas = new Canvas(size);
  const layout = duelLayout(size);
  drawBar(canvas, layout, scene, board.theirs);
  drawSlots(chrome.content, canvas, layout, scene, "theirs");
  drawButtons(canvas, layout, scene, chrome.assisted);
  drawSlots(chrome.content, canvas, layout, scene, "mine");
  drawBar(canvas, layout, scene, board.mine);
  drawHand(chrome.content, canvas, layout, scene);

  const remark = chrome.message ?? (controls ? remarkOn(controls, names, about) : []);
  const rest = drawRemarks(canvas, layout.below, remark, chrome.teaching && controls ? duelTip(controls) : null, 1);
  if (layout.logPanel) drawLogPanel(canvas, layout.logPanel, chrome.log, board.mine.seat);
  else
    drawLogStrip(
      canvas,
      rest,
      chrome.log.slice(
        Math.max(
          0,
          chrome.log.findLastIndex(({ kind }) => kind === "story"),
        ),
      ),
      board.mine.seat,
    );
  drawKeys(canvas, chrome.keys ?? (controls?.begun ? AIMING : BROWSING));
  return canvas;
}
