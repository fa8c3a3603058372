import { message } from "../../../base/message.ts";
import { SLOTS } from "../../../duel/state.ts";
import { Canvas, type Frame, type Line } from "../../terminal/canvas.ts";
import { type Chrome, drawRemarks } from "../chrome.ts";
import { drawKeys, type KeyHint } from "../key-hints.ts";
import { drawLogStrip } from "../log.ts";
import { type BarPlace, drawBars } from "./bars.ts";
import { drawBeach } from "./beach.ts";
import { briefingRows } from "./briefing.ts";
import { drawRuler, drawStrikes } from "./lanes.ts";
import { type DuelLayout, duelLayout } from "./layout.ts";
import { drawMotion, waterOf } from "./motion.ts";
import { gesturesAt, LOOK_UP } from "./pointing.ts";
import { aboutSpot, cardInFocus, remarkOn } from "./remarks.ts";
import { drawHand, drawSlots } from "./rows.ts";
import type { DuelScene } from "./scene.ts";
import { lineOf, lineWithin } from "./sentences.ts";
import { drawDuelSidebar } from "./sidebar.ts";
import { duelTip, hasFightTips } from "./tips.ts";

/** Under the classic rules, it sends every creature that can at the opponent. No command starts with it. */
export const ALL_ATTACK = "x";

function keysOf({ board, controls, remote }: DuelScene): KeyHint[] {
  if (controls?.begun) {
    return [
      ["←→ 1-7", message("does-choose"), "right"],
      ["Enter", message("does-confirm")],
      ["Esc", message("does-back")],
      [LOOK_UP, message("does-look-up")],
    ];
  }
  const aids: KeyHint[] = [
    ["<", message("board-key-undo")],
    ["!", message("board-key-hint")],
  ];
  const own: KeyHint[] = board.tide
    ? [[LOOK_UP, message("does-look-up")]]
    : [[ALL_ATTACK, message("board-key-all-attack")]];
  const rare: KeyHint[] = [
    ["Del", message("board-key-sacrifice")],
    [LOOK_UP, message("does-look-up")],
  ];
  return [
    [board.tide ? "1-7 Enter" : "Arrows Enter", message("board-key-play"), "enter"],
    ...(board.fight ? [["Shift+←→", message("board-key-step")] as const] : []),
    ["Tab", message("board-key-end-turn")],
    ...own,
    ["?", message("does-help")],
    ["Esc", message("does-menu")],
    ...(remote ? [] : aids),
    ["i", message("does-deck")],
    ...(board.tide ? [] : rare),
    ["PgUp", message("does-log")],
    ["a-z", message("does-type-command")],
  ];
}

function cardPlaces(layout: DuelLayout, { board }: DuelScene): BarPlace[] {
  const sizes = { theirs: SLOTS, mine: SLOTS, hand: board.hand.length };
  return (["theirs", "mine", "hand"] as const).flatMap((row) =>
    Array.from({ length: sizes[row] }, (_, index): BarPlace => [{ row, index }, layout.card(row, index)]),
  );
}

/** The name of a card that is being dragged follows the pointer. */
function drawCarried(canvas: Canvas, scene: DuelScene): void {
  const { pointer } = canvas;
  const from = scene.controls?.begun?.from;
  const card = from && cardInFocus(scene, from);
  if (!pointer?.heldFrom || !card || pointer.y === pointer.heldFrom.y) return;
  canvas.write(pointer.x + 1, pointer.y, [
    [` ${canvas.words.name(card.name)} `, { paper: canvas.palette.raised, style: "strong" }],
  ]);
}

function drawWords(canvas: Canvas, layout: DuelLayout, scene: DuelScene, chrome: Chrome, pointed: Line): void {
  const { controls, board } = scene;
  const { words } = canvas;
  const remark = chrome.message ?? (controls ? lineWithin(words, remarkOn(words, scene, controls), layout.below) : []);
  const tip = chrome.teaching && controls ? duelTip(scene, controls) : null;
  const under = drawRemarks(canvas, layout.below, remark, tip, 1);
  const rest = drawRemarks(canvas, under, pointed, null, 0);
  if (layout.sidebar) return;
  const duelStart = chrome.log.findLastIndex(({ kind }) => kind === "story");
  drawLogStrip(canvas, rest, chrome.log.slice(Math.max(0, duelStart)), board.mine.seat);
}

export function drawDuel(scene: DuelScene, chrome: Chrome, frame: Frame): Canvas {
  const { board, controls } = scene;
  const canvas = new Canvas(frame);
  const layout = duelLayout(
    frame,
    board,
    (columns) => briefingRows(frame.words, board, columns),
    chrome.teaching && hasFightTips(scene),
  );
  drawBeach(canvas, layout, waterOf(scene), board.fight?.terrain ?? null);
  if (board.tide) drawRuler(canvas, layout, scene, board.tide);
  const places = [...drawBars(canvas, layout, scene, chrome.assisted), ...cardPlaces(layout, scene)];
  drawSlots(chrome.content, canvas, layout, scene, "theirs");
  drawSlots(chrome.content, canvas, layout, scene, "mine");
  drawStrikes(canvas, layout, scene);
  drawHand(chrome.content, canvas, layout, scene);
  drawMotion(canvas, layout, scene);

  // With no cursor to move, the pointer inspects by itself.
  const pointed = controls || scene.motion ? undefined : places.find(([, area]) => canvas.isPointedAt(area))?.[0];
  drawWords(canvas, layout, scene, chrome, pointed ? lineOf(canvas.words, aboutSpot(scene, pointed)) : []);
  if (layout.sidebar) {
    const looked = [pointed, controls?.cursor, controls?.begun?.from].map((spot) => spot && cardInFocus(scene, spot));
    const acted = scene.recent.findLast((event) => "card" in event);
    drawDuelSidebar(canvas, layout.sidebar, scene, chrome.log, looked.find(Boolean) ?? acted?.card ?? null);
  }
  if (controls) {
    canvas.region(
      canvas.area,
      layout.sidebar ? { wheelUp: "scroll:1", wheelDown: "scroll:-1" } : { wheelUp: "pageup" },
    );
    for (const [spot, area] of places) canvas.region(area, gesturesAt(spot));
    if (board.fight) canvas.region(layout.warning, gesturesAt({ row: "foe", index: 0 }));
    drawCarried(canvas, scene);
  } else for (const [spot, area] of places) canvas.region(area, { rightClick: gesturesAt(spot).rightClick });
  drawKeys(canvas, chrome.keys ?? keysOf(scene));
  return canvas;
}
