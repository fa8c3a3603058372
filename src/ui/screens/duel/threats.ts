// What a fight lays over the slots: the ghosts of arrivals, and ribbons for spells and for the goal.

import { width } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import type { CardSpec } from "../../../duel/card.ts";
import { traitName } from "../../../duel/card.ts";
import { type Canvas, clipped, type Line } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import type { Paint } from "../../terminal/theme.ts";
import { goalAt, lanesHitBy } from "../../text/words/fight-text.ts";
import type { Foreseen } from "../../text/words/lookahead.ts";
import { cardFace, drawFace, type Emphasis, type Face } from "../card-face.ts";
import { LABELS } from "./lanes.ts";
import { type DuelScene, threatsIn } from "./scene.ts";

export type Ribbon = readonly [text: string, look: Paint];

/** The threats that bear on a slot: an arrival in the foe's row, and spells in the player's. */
export function threatsAt(scene: DuelScene, row: "mine" | "theirs", slot: number): Foreseen[] {
  return threatsIn(scene).filter((threat) =>
    row === "mine" ? lanesHitBy(threat).includes(slot) : threat.card.kind === "creature" && threat.lane === slot,
  );
}

/** The arrival that is drawn in a slot of the foe's. One that is moved shows where it ends up, if nothing else does. */
export function ghostAt(scene: DuelScene, slot: number): Foreseen | undefined {
  const arrivals = threatsIn(scene).filter(({ card }) => card.kind === "creature");
  const isFree = (one: Foreseen): boolean =>
    !scene.board.theirs.slots[one.lands] &&
    !arrivals.some((other) => other !== one && (other.lane === one.lands || other.lands === one.lands));
  return arrivals.find((one) => (isFree(one) ? one.lands : one.lane) === slot);
}

/** For a slot that shows a creature, which stood in `origin` before the move that is looked at. */
export function ribbonsAt(
  words: Words,
  scene: DuelScene,
  row: "mine" | "theirs",
  slot: number,
  origin: number,
): Ribbon[] {
  const goal = goalAt(scene.board, row, origin);
  const threats = threatsAt(scene, row, slot).map(({ card, fate }): Ribbon => {
    const name = words.name(card.name);
    if (card.kind === "spell") return [`! ${name}`, LABELS.foe];
    return fate === "comes" ? [`+ ${name}`, LABELS.foe] : [`× ${name}`, LABELS.plain];
  });
  const fate = scene.lookahead?.fates[scene.board[row].seat][origin];
  const elsewhere: Ribbon[] =
    fate?.end && fate.slot !== slot ? [[words.say("fight-ends-in", { lane: fate.slot + 1 }), LABELS.water]] : [];
  return [...elsewhere, ...threats, ...(goal ? [[`★ ${words.say(`fight-mark-${goal}`)}`, LABELS.goal] as const] : [])];
}

/** Across a card, under its name, as many as there is room for. A sign moves up to its word before that is cut. */
export function drawRibbons(canvas: Canvas, area: Area, ribbons: readonly Ribbon[]): void {
  for (const [i, [text, look]] of ribbons.slice(0, area.height - 3).entries()) {
    const row = { x: area.x + 1, y: area.y + 2 + i, width: area.width - 2, height: 1 };
    const tight = width(text) > row.width ? text.replace(/^([!+×★]) /, "$1") : text;
    canvas.fill(row, " ", look);
    canvas.writeCentred(row, row.y, [[clipped(tight, row.width), look]]);
  }
}

/** The briefing has its abilities, so a face with one row of text keeps that for its traits, with "≈" for Sea. */
export function minionFace(words: Words, face: Face, { traits }: CardSpec, area: Area): Face {
  if (area.height > 4) return { ...face, hue: "bad" };
  const others = traits.filter((name) => name !== "sea");
  const names = words.list((others.length > 0 ? others : traits).map(traitName), "commas");
  const sea = others.length > 0 && others.length < traits.length ? "≈" : "";
  const row: Line = [
    [sea, "water"],
    [clipped(names, area.width - 2 - sea.length), others.length > 0 ? "strong" : "water"],
  ];
  return { ...face, hue: "bad", body: traits.length > 0 ? [row] : face.body };
}

export function drawGhost(canvas: Canvas, content: Content, area: Area, arrival: Foreseen, look: Emphasis): void {
  const { words, palette } = canvas;
  const { card, lane, fate, damage, life, lands, sinks } = arrival;
  const comes = fate === "comes";
  const printed = cardFace(words, content, card, area, { damage, life: card.life }, "tides", "foe");
  const [attack, , lives] = printed.bottom;
  const face: Face = {
    ...minionFace(words, printed, card, area),
    isGhost: true,
    top: [
      [lands === lane ? [String(lane + 1), "faint"] : [`${lane + 1}→${lands + 1}`, "treasure"]],
      [[words.say(`fight-ghost-${sinks ? "drowns" : fate}`), comes ? "alarm" : "ready"]],
      [],
    ],
    bottom: comes
      ? [attack, [], life === card.life ? lives : [...lives, [`→${life}`, life < card.life ? "alarm" : "ready"]]]
      : [[], [["×××", "faint"]], []],
  };
  drawFace(canvas, area, face, { ...look, style: comes ? "alarm" : "faint" });
  const depth = fate === "drowns" ? area.height >> 1 : 0;
  if (!comes) canvas.tint(area, palette.page, 0.4);
  canvas.tint({ ...area, y: area.y + area.height - depth, height: depth }, palette.shallow, 0.5);
}
