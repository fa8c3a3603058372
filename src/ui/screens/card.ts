import type { Content } from "../../content/content.ts";
import { type CardSpec, cardTags, cardText } from "../../duel/card.ts";
import { type Area, type Canvas, clipped, type Line } from "../terminal/canvas.ts";
import type { Style } from "../terminal/theme.ts";
import { drawBox, flow } from "./frame.ts";

/** Anything that is drawn as a card. */
export interface Face {
  readonly name: string;
  readonly body: readonly Line[];
  /** Set into the top and bottom edge: left, middle, right. */
  readonly top: readonly [Line, Line, Line];
  readonly bottom: readonly [Line, Line, Line];
}

export interface Emphasis {
  /** A double border marks what can be played or aimed at, so the mark holds without colour. */
  readonly marked: boolean;
  readonly cursor: boolean;
  readonly style: Style;
}

export const manaSpan = (cost: number): Line => [[`◆${cost}`, "water"]];

/** The card's full text if it fits in `room`, else its tags. Traits are soon known, so their text yields to the picture. */
function bodyOf(card: CardSpec, room: Pick<Area, "width" | "height">): Line[] {
  const style: Style = card.kind === "spell" ? "magic" : "plain";
  const text = flow([[cardText(card), style]], room.width);
  if (cardText(card) !== "" && room.width >= 12 && text.length <= room.height - (card.effects.length > 0 ? 0 : 3))
    return text;
  const tags = cardTags(card);
  const shown =
    tags.length > room.height ? [...tags.slice(0, room.height - 1), tags.slice(room.height - 1).join(" ")] : tags;
  return shown.map((tag) => [
    [clipped(tag, room.width), tag === "Shield" ? "strong" : tag === "Sea" ? "water" : style],
  ]);
}

/** For a card that has no picture of its own, from what it is. A plain fighter's sword is as long as it hits hard. */
function emblemOf({ kind, traits, damage }: CardSpec): string {
  if (kind === "spell") return ". * .";
  if (traits.includes("flying")) return "-\\v/-";
  if (traits.includes("shield")) return "[=#=]";
  return traits.includes("sea") ? "><((('>" : `o+${"-".repeat(Math.ceil(damage / 2))}>`;
}

/** Text comes first, and a picture takes the rows that are left. */
function illustrated(content: Content, card: CardSpec, room: Pick<Area, "width" | "height">): Line[] {
  const picture = content.pictures.get(card.name);
  const body = bodyOf(card, room);
  const spare = room.height - body.length;
  const large = picture && spare >= picture.large.length && picture.large[0]!.length <= room.width;
  const rows = large ? picture.large : spare > 0 ? [picture?.small ?? emblemOf(card)] : [];
  const gap = spare > rows.length ? [[]] : [];
  return [...rows.map((row): Line => [[row, card.kind === "spell" ? "magic" : "sand"]]), ...gap, ...body];
}

/** Where a face's name and body go. The largest cards get a margin and a gap under the name. */
function textArea({ x, y, width, height }: Area): Area {
  const margin = width >= 20 ? 2 : 1;
  const gap = height >= 11 ? 1 : 0;
  return { x: x + margin, y: y + 2 + gap, width: width - 2 * margin, height: height - 3 - gap };
}

/** To the rules a weapon is a spell, so only the catalogue can tell them apart. */
function isWeapon(content: Content, card: CardSpec): boolean {
  return content.catalogue.weapons.some(({ base, evolved }) => card === base || card === evolved);
}

/** A card as it is printed, or with the damage and life it has `now`. */
export function cardFace(
  content: Content,
  card: CardSpec,
  area: Area,
  now: Pick<CardSpec, "damage" | "life"> = card,
): Face {
  const damage: Line = [[`▲${now.damage}`, now.damage > card.damage ? "ready" : "strong"]];
  const life: Line = [
    ["♥", "bad"],
    [String(now.life), now.life < card.life ? "alarm" : "strong"],
  ];
  return {
    name: card.name,
    body: illustrated(content, card, textArea(area)),
    top: [manaSpan(card.cost), [], []],
    bottom:
      card.kind === "creature"
        ? [damage, [], life]
        : [[], [[isWeapon(content, card) ? "weapon" : "spell", "magic"]], []],
  };
}

/** A card-shaped thing that is no card. */
export function plainFace(name: string, text: string, kind: string, area: Area): Face {
  const room = textArea(area);
  const lines = flow([text], room.width);
  const above: Line[] = Array(Math.max(0, (room.height - lines.length) >> 1)).fill([]);
  const body = lines.length > room.height ? [...lines.slice(0, room.height - 1), ["…"]] : [...above, ...lines];
  return { name, body, top: [[], [], []], bottom: [[], kind ? [[kind, "magic"]] : [], []] };
}

export function drawFace(canvas: Canvas, area: Area, face: Face, { marked, cursor, style }: Emphasis): void {
  const inside = drawBox(canvas, area, cursor ? "accent" : style, marked ? "double" : "light");
  const name = clipped(face.name, inside.width);
  if (cursor) {
    canvas.fill({ ...inside, height: 1 }, " ", "chosen");
    canvas.put(area.x, inside.y, "▶", "accent");
    canvas.put(area.x + area.width - 1, inside.y, "◀", "accent");
  }
  canvas.writeCentred(inside, inside.y, [[name, cursor ? "chosen" : "strong"]]);
  const room = textArea(area);
  for (const [i, line] of face.body.slice(0, room.height).entries()) {
    canvas.writeCentred(room, room.y + i, line);
  }
  for (const [y, [left, middle, right]] of [
    [area.y, face.top],
    [area.y + area.height - 1, face.bottom],
  ] as const) {
    canvas.write(inside.x, y, left);
    canvas.writeCentred(inside, y, middle);
    canvas.writeRight(inside.x + inside.width, y, right);
  }
}
