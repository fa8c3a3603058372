// The three rows of cards: the foe's creatures, the player's, and the hand.

import { width } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import type { Voice } from "../../../duel/abilities/text.ts";
import type { BoardCreature } from "../../../duel/board.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import type { Intent } from "../../../duel/intents.ts";
import { type Canvas, clipped, type Line } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import { type Fate, newcomerAt, threatsAt } from "../../text/words/lookahead.ts";
import { rulesOf, voiceOf } from "../../text/words/table-text.ts";
import { drawBox } from "../boxes.ts";
import { cardFace, drawFace, type Emphasis, type Face } from "../card-face.ts";
import { button } from "../chrome.ts";
import { LABELS } from "./lanes.ts";
import type { DuelLayout } from "./layout.ts";
import { placeInMotion } from "./motion.ts";
import { type DuelScene, emphasis, looksAhead } from "./scene.ts";

const STATUS: Record<BoardCreature["status"], Line> = {
  asleep: [["zz", "water"]],
  spent: [["==", "faint"]],
  awake: [],
};

/** From this width on, a card's top edge has room for its slot, its fate and its status. */
const ROOMY = 13;

/** All that is drawn in one slot, apart from a creature. */
interface Slot {
  readonly index: number;
  readonly area: Area;
  readonly look: Emphasis;
  readonly voice: Voice;
  /** "footing" is water in which this side's land creatures can stand. */
  readonly ground: "dry" | "flooded" | "footing";
  /** The damage that it adds. */
  readonly surf: number;
  /** The other side's announced move that is aimed here. */
  readonly threat: Intent | undefined;
  readonly events: readonly DuelEvent[];
  readonly fate: Fate | null;
  /** The name of a creature that is about to be summoned or moved here. */
  readonly newcomer: string | null;
}

function slotOf(layout: DuelLayout, scene: DuelScene, row: "mine" | "theirs", index: number): Slot {
  const { board, recent, controls, lookahead } = scene;
  const { tide } = board;
  const { seat, dry } = board[row];
  const events = recent.filter((event) => "slot" in event && event.seat === seat && event.slot === index);
  const acted = !controls && events.some(({ type }) => type === "attack" || type === "set");
  return {
    index,
    area: layout.card(row, index),
    look: emphasis(scene, row, index, acted ? "accent" : row === "theirs" ? "bad" : "plain"),
    voice: voiceOf(board, board[row]),
    ground: index >= dry ? "flooded" : index >= (tide?.dry ?? dry) ? "footing" : "dry",
    surf: tide?.surf.includes(index) ? tide.surfDamage : 0,
    threat: threatsAt(board, row, index, lookahead)[0],
    events,
    fate: lookahead?.fates[seat][index] ?? null,
    newcomer: lookahead ? newcomerAt(lookahead, seat, index) : null,
  };
}

function emptyLines(words: Words, { look, ground, surf, threat, events, newcomer }: Slot, columns: number): Line[] {
  const fallen = events.findLast((event) => event.type === "died" || event.type === "drowned");
  const padded = (text: string): string => (width(text) + 2 > columns ? clipped(text, columns) : ` ${text} `);
  const lines: (Line | false | undefined)[] = [
    look.cursor && button(words.say(look.marked ? "board-here" : "board-slot"), true),
    threat && [[padded(`! ${words.name(threat.source)}`), LABELS.foe]],
    newcomer !== null && [[padded(`+ ${words.name(newcomer)}`), LABELS.plain]],
    surf > 0 && [[padded(words.say("board-surf-bonus", { damage: surf })), LABELS.water]],
    ground === "footing" && [[padded(words.say("board-stilts")), LABELS.plain]],
    fallen && "card" in fallen && [[padded(`× ${words.name(fallen.card.name)}`), LABELS.plain]],
  ];
  return lines.filter((line) => Array.isArray(line));
}

function drawEmptySlot(canvas: Canvas, slot: Slot): void {
  const { index, area, look, ground, threat } = slot;
  const inside = { x: area.x + 1, y: area.y + 1, width: area.width - 2, height: area.height - 2 };
  const isWet = ground !== "dry";
  const style = look.cursor ? "accent" : look.marked ? "ready" : isWet ? "deep" : "faint";
  // One ink for a whole slot, as a style would change from cell to cell with the ground.
  const pen = canvas.painted ? ({ style, ink: isWet && !canvas.theme.light ? 0xe4f6f8 : 0x33291a } as const) : style;
  if (look.marked || !canvas.painted) drawBox(canvas, area, pen, look.marked ? "double" : "corners");
  // Where cards touch, the gap between two empty slots is taken from their edges.
  const patch = look.marked || area.width > 12 ? area : { ...area, x: inside.x, width: inside.width };
  canvas.tint(patch, isWet || look.marked ? canvas.palette.surf : canvas.palette.wood, look.marked ? 0.2 : 0.09);
  if (threat) canvas.tint(patch, canvas.palette.bad, 0.3);
  for (let row = 0; isWet && !canvas.painted && row < inside.height; row++) {
    canvas.write(inside.x, inside.y + row, [[(row % 2 ? "  ≈ " : "≈   ").repeat(inside.width), "deep"]], inside.width);
  }
  const number = isWet && canvas.painted ? `≈${index + 1}≈` : ` ${index + 1} `;
  canvas.writeCentred(area, area.y, [[number, canvas.painted ? pen : "faint"]]);
  const lines = emptyLines(canvas.words, slot, look.marked ? inside.width : area.width - 1).slice(0, inside.height);
  const top = inside.y + ((inside.height - lines.length) >> 1);
  for (const [i, line] of lines.entries()) {
    if (!canvas.painted) canvas.fill({ ...inside, y: top + i, height: 1 });
    canvas.writeCentred(area, top + i, line);
  }
}

/** For the middle of the top edge: the most pressing thing about where a creature stands. */
function bannerOf(words: Words, { index, fate, surf, ground }: Slot): Line {
  if (fate?.end) return [[words.say(`board-fate-${fate.end}`), "alarm"]];
  if (fate && fate.slot !== index) return [[fate.slot < index ? `←${fate.slot + 1}` : `→${fate.slot + 1}`, "treasure"]];
  if (surf > 0) return [[words.say("board-surf"), "accent"]];
  return ground === "dry" ? [] : [["≈≈≈", "water"]];
}

function creatureFace(words: Words, content: Content, scene: DuelScene, slot: Slot, creature: BoardCreature): Face {
  const { index, area, fate, events, threat, voice } = slot;
  const face = cardFace(words, content, { ...creature.card, effects: [] }, area, creature, rulesOf(scene.board), voice);
  const [damage, , life] = face.bottom;
  const left = !fate || fate.end === "swept" ? creature.life : fate.end ? 0 : fate.life;
  const coming: Line = left === creature.life ? [] : [[`→${left}`, left < creature.life ? "alarm" : "ready"]];
  const harm = events.reduce((sum, event) => sum + (event.type === "wounded" ? event.amount : 0), 0);
  const showsHarm = harm > 0 && coming.length === 0 && !looksAhead(scene);
  const status: Line = creature.stunned ? [["**", "magic"]] : STATUS[creature.status];
  const number: Line = [[String(index + 1), "faint"]];
  const isCrowded = Boolean(fate?.end) && area.width < ROOMY;
  return {
    ...face,
    top: [
      isCrowded && creature.stunned ? [] : number,
      bannerOf(words, slot),
      isCrowded && !creature.stunned ? [] : status,
    ],
    bottom: [damage, threat ? [["!!", "alarm"]] : showsHarm ? [[`-${harm}`, "alarm"]] : [], [...life, ...coming]],
  };
}

export function drawSlots(
  content: Content,
  canvas: Canvas,
  layout: DuelLayout,
  scene: DuelScene,
  row: "mine" | "theirs",
): void {
  const { board, lookahead } = scene;
  const slots = board[row].slots.map((_, index) => slotOf(layout, scene, row, index));
  for (const slot of slots) drawEmptySlot(canvas, slot);
  for (const slot of slots) {
    const { index, fate, look } = slot;
    // The creature that is about to be set already shows in its slot.
    const creature = board[row].slots[index] ?? (fate && lookahead!.board[row].slots[index]);
    if (!creature) continue;
    const area = placeInMotion(layout, scene, row, index);
    const face = creatureFace(canvas.words, content, scene, slot, creature);
    drawFace(canvas, area, row === "theirs" ? { ...face, hue: "bad" } : face, look);
    if (fate?.end === "drowns") {
      const depth = area.height >> 1;
      canvas.tint({ ...area, y: area.y + area.height - depth, height: depth }, canvas.palette.shallow, 0.4);
    }
  }
}

export function drawHand(content: Content, canvas: Canvas, layout: DuelLayout, scene: DuelScene): void {
  const { board, controls } = scene;
  for (const [index, card] of board.hand.entries()) {
    const area = layout.card("hand", index);
    const face = cardFace(canvas.words, content, card, area, card, rulesOf(board));
    const top = [face.top[0], face.top[1], [[String(index + 1), "faint"]]] as const;
    drawFace(canvas, area, { ...face, top }, emphasis(scene, "hand", index, "faint"));
    if (controls && card.cost > board.mine.mana) canvas.tint(area, canvas.palette.page, 0.5);
  }
  const first = layout.card("hand", 0);
  if (board.hand.length === 0)
    canvas.writeCentred(layout, first.y + (first.height >> 1), [[canvas.words.say("board-empty-hand"), "faint"]]);
}
