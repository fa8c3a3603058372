// The three rows of cards: the foe's creatures, the player's, and the hand.

import { width } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import type { Voice } from "../../../duel/abilities/text.ts";
import type { BoardCreature } from "../../../duel/board.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import type { TerrainKind } from "../../../duel/fight/terrain.ts";
import type { Intent } from "../../../duel/intents.ts";
import { type Canvas, clipped, type Line, lineWidth } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import { goalAt, terrainAt } from "../../text/words/fight-text.ts";
import { type Fate, type Foreseen, intentsAt, newcomerAt } from "../../text/words/lookahead.ts";
import { rulesOf, voiceOf } from "../../text/words/table-text.ts";
import { drawBox } from "../boxes.ts";
import { cardFace, drawFace, type Emphasis, type Face } from "../card-face.ts";
import { button } from "../chrome.ts";
import { hatchTerrain } from "./ground.ts";
import { LABELS } from "./lanes.ts";
import type { DuelLayout } from "./layout.ts";
import { placeInMotion } from "./motion.ts";
import { type DuelScene, emphasis, showsPast } from "./scene.ts";
import { drawGhost, drawRibbons, ghostAt, minionFace, ribbonsAt, threatsAt } from "./threats.ts";

const STATUS: Record<BoardCreature["status"], Line> = {
  asleep: [["zz", "water"]],
  spent: [["==", "faint"]],
  awake: [],
};

/** All that is drawn in one slot, apart from a creature. */
interface Slot {
  readonly index: number;
  /** Where the creature that is shown here stands. A step that is looked at shows as if it were made. */
  readonly origin: number;
  readonly area: Area;
  readonly look: Emphasis;
  readonly voice: Voice;
  /** "footing" is water in which this side's land creatures can stand. */
  readonly ground: "dry" | "flooded" | "footing";
  readonly terrain: TerrainKind | null;
  /** The damage that it adds. */
  readonly surf: number;
  /** The other side's announced move that is aimed here. */
  readonly intent: Intent | undefined;
  /** What a wave brings here, or casts here. */
  readonly threats: readonly Foreseen[];
  readonly ghost: Foreseen | undefined;
  /** Whether the goal is about the creature. */
  readonly isMarked: boolean;
  readonly events: readonly DuelEvent[];
  readonly fate: Fate | null;
  /** What the creature will strike for. */
  readonly blow: number | undefined;
  /** The name of a creature that is about to be summoned or moved here. */
  readonly newcomer: string | null;
}

function slotOf(layout: DuelLayout, scene: DuelScene, row: "mine" | "theirs", index: number): Slot {
  const { board, recent, controls, lookahead } = scene;
  const { tide } = board;
  const { seat, dry } = board[row];
  const events = recent.filter((event) => "slot" in event && event.seat === seat && event.slot === index);
  const acted = !controls && events.some(({ type }) => type === "attack" || type === "set");
  const step = row === "mine" ? lookahead?.step : null;
  const origin = step?.includes(index) ? step[0] + step[1] - index : index;
  const terrain = terrainAt(board, index);
  return {
    index,
    origin,
    terrain,
    area: layout.card(row, index),
    look: emphasis(scene, row, index, acted ? "accent" : row === "theirs" ? "bad" : "plain"),
    voice: voiceOf(board, board[row]),
    ground: terrain === "rock" ? "dry" : index >= dry ? "flooded" : index >= (tide?.dry ?? dry) ? "footing" : "dry",
    surf: tide?.surf.includes(index) ? tide.surfDamage : 0,
    intent: intentsAt(board, row, origin, lookahead)[0],
    threats: threatsAt(scene, row, index),
    ghost: row === "theirs" ? ghostAt(scene, index) : undefined,
    isMarked: goalAt(board, row, origin) !== null,
    events,
    fate: lookahead?.fates[seat][origin] ?? null,
    blow: lookahead?.blows[seat][origin],
    newcomer: lookahead ? newcomerAt(lookahead, seat, index) : null,
  };
}

function emptyLines(words: Words, slot: Slot, columns: number): Line[] {
  const { look, ground, surf, intent, threats, events, newcomer } = slot;
  const spells = threats.filter(({ card }) => card.kind === "spell");
  const toll = spells.reduce((sum, { damage }) => sum + damage, 0);
  const fallen = events.findLast((event) => event.type === "died" || event.type === "drowned");
  const padded = (text: string, room = columns): string =>
    width(text) + 2 > columns ? clipped(text, room) : ` ${text} `;
  const lines: (Line | false | undefined)[] = [
    look.cursor && button(words.say(look.marked ? "board-here" : "board-slot"), true),
    ...spells.map(({ card }): Line => [[padded(`! ${words.name(card.name)}`, slot.area.width), LABELS.foe]]),
    ...threats.flatMap(({ card, lands }): Line[] =>
      card.kind === "creature" ? [[[padded(`${lands < slot.index ? "←" : "→"}${lands + 1}`), LABELS.plain]]] : [],
    ),
    toll > 0 && [[padded(words.say("board-strike-you", { strike: `↓${toll}` })), LABELS.foe]],
    intent && [[padded(`! ${words.name(intent.source)}`), LABELS.foe]],
    newcomer !== null && [[padded(`+ ${words.name(newcomer)}`), LABELS.plain]],
    surf > 0 && [[padded(words.say("board-surf-bonus", { damage: surf })), LABELS.water]],
    ground === "footing" && [[padded(words.say("board-stilts")), LABELS.plain]],
    fallen && "card" in fallen && [[padded(`× ${words.name(fallen.card.name)}`), LABELS.plain]],
  ];
  return lines.filter((line) => Array.isArray(line));
}

/** The labels are left out under a ghost, through which they would show. */
function drawEmptySlot(canvas: Canvas, slot: Slot): void {
  const { index, area, look, ground, terrain, intent, threats } = slot;
  const inside = { x: area.x + 1, y: area.y + 1, width: area.width - 2, height: area.height - 2 };
  const isWet = ground !== "dry";
  const isDark = terrain !== null || (isWet && !canvas.theme.light);
  const style = look.cursor ? "accent" : look.marked ? "ready" : isWet ? "deep" : "faint";
  // One ink for a whole slot, as a style would change from cell to cell with the ground.
  const pen = canvas.painted ? ({ style, ink: isDark ? 0xe4f6f8 : 0x33291a } as const) : style;
  if (look.marked || !canvas.painted) drawBox(canvas, area, pen, look.marked ? "double" : "corners");
  // Where cards touch, the gap between two empty slots is taken from their edges.
  const patch = look.marked || area.width > 12 ? area : { ...area, x: inside.x, width: inside.width };
  canvas.tint(patch, isWet || look.marked ? canvas.palette.surf : canvas.palette.wood, look.marked ? 0.2 : 0.09);
  if (slot.ghost) return;
  if (intent) canvas.tint(patch, canvas.palette.bad, 0.3);
  if (threats.length > 0) canvas.tint(patch, LABELS.foe.paper, 0.4);
  for (let row = 0; isWet && !canvas.painted && row < inside.height; row++) {
    canvas.write(inside.x, inside.y + row, [[(row % 2 ? "  ≈ " : "≈   ").repeat(inside.width), "deep"]], inside.width);
  }
  if (terrain && !canvas.painted) hatchTerrain(canvas, inside, terrain);
  if (terrain)
    canvas.writeCentred(area, area.y + area.height - 1, [[canvas.words.say(`fight-terrain-${terrain}`), LABELS.plain]]);
  const number = isWet && (canvas.painted || terrain) ? `≈${index + 1}≈` : ` ${index + 1} `;
  canvas.writeCentred(area, area.y, [[number, canvas.painted ? pen : "faint"]]);
  const lines = emptyLines(canvas.words, slot, look.marked ? inside.width : area.width - 1).slice(0, inside.height);
  const top = inside.y + ((inside.height - lines.length) >> 1);
  for (const [i, line] of lines.entries()) {
    if (!canvas.painted) canvas.fill({ ...inside, y: top + i, height: 1 });
    canvas.writeCentred(area, top + i, line);
  }
}

/** For the middle of the top edge: the most pressing thing about where a creature stands. */
function bannerOf(words: Words, { index, fate, surf, ground, terrain }: Slot): Line {
  if (fate?.end) return [[words.say(`board-fate-${fate.end}`), "alarm"]];
  if (fate && fate.slot !== index) return [[fate.slot < index ? `←${fate.slot + 1}` : `→${fate.slot + 1}`, "treasure"]];
  if (terrain) return [[words.say(`fight-tag-${terrain}`), "treasure"]];
  if (surf > 0) return [[words.say("board-surf"), "accent"]];
  return ground === "dry" ? [] : [["≈≈≈", "water"]];
}

/** "▲7→5" and, for less room, "▲5". */
function damageLines(printed: Line, now: number, blow: number): Line[] {
  const style = blow < now ? "alarm" : "ready";
  return blow === now ? [printed] : [[...printed, [`→${blow}`, style]], [[`▲${blow}`, style]]];
}

function creatureFace(words: Words, content: Content, scene: DuelScene, slot: Slot, creature: BoardCreature): Face {
  const { index, area, fate, blow, events, intent, voice, isMarked } = slot;
  const face = cardFace(words, content, { ...creature.card, effects: [] }, area, creature, rulesOf(scene.board), voice);
  const [damage, charm, life] = face.bottom;
  const left = !fate || fate.end === "swept" || fate.end === "stolen" ? creature.life : fate.end ? 0 : fate.life;
  const coming: Line = left === creature.life ? [] : [[`→${left}`, left < creature.life ? "alarm" : "ready"]];
  const harm = events.reduce((sum, event) => sum + (event.type === "wounded" ? event.amount : 0), 0);
  const showsHarm = harm > 0 && coming.length === 0 && showsPast(scene);
  const status: Line = creature.stunned ? [["**", "magic"]] : STATUS[creature.status];
  const number: Line = [
    [String(index + 1), "faint"],
    [isMarked ? "★" : "", "treasure"],
  ];
  const lives = [...life, ...coming];
  const sign: Line = intent ? [["!!", "alarm"]] : showsHarm ? [[` -${harm} `, "alarm"]] : charm;
  const fits = (...parts: Line[]): boolean => lineWidth(parts.flat()) <= area.width - 2;
  const damages = damageLines(damage, creature.damage, blow ?? creature.damage);
  const attack = damages.find((one) => fits(one, intent ? sign : [], lives)) ?? damages.at(-1)!;
  // The number always stays. A status that would run into the banner moves down, and with no room there one of them goes.
  const banner = bannerOf(words, slot);
  const isCrowded = status.length > 0 && !fits(number, banner, ["  "], status);
  const isMoved = isCrowded && !intent && (creature.stunned || !fate?.end) && fits(attack, status, lives);
  const keepsBanner = !isCrowded || isMoved || Boolean(fate?.end) || (fate !== null && fate.slot !== index);
  return {
    ...face,
    top: [number, keepsBanner ? banner : [], isCrowded && keepsBanner ? [] : status],
    bottom: [attack, isMoved ? status : fits(attack, sign, lives) ? sign : [], lives],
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
    const { index, origin, fate, look, ghost, isMarked } = slot;
    const [now, after] = [board[row].slots[origin], fate && lookahead!.board[row].slots[index]];
    // The creature that is about to be set already shows in its slot, and one that steps with its damage there.
    const creature =
      now && after?.card === now.card && origin !== index ? { ...now, damage: after.damage } : (now ?? after);
    if (!creature) {
      if (ghost) drawGhost(canvas, content, slot.area, ghost, look);
      continue;
    }
    const area = placeInMotion(layout, scene, row, index);
    const face = creatureFace(canvas.words, content, scene, slot, creature);
    const sided: Face =
      row === "mine"
        ? face
        : board.fight
          ? minionFace(canvas.words, face, creature.card, area)
          : { ...face, hue: "bad" };
    const isResting = !look.marked && look.style !== "accent";
    drawFace(canvas, area, sided, isMarked && isResting ? { ...look, style: "treasure" } : look);
    if (fate?.end === "drowns") {
      const depth = area.height >> 1;
      canvas.tint({ ...area, y: area.y + area.height - depth, height: depth }, canvas.palette.shallow, 0.4);
    }
    drawRibbons(canvas, area, ribbonsAt(canvas.words, scene, row, index, origin));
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
