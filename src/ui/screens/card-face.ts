import { splitSign } from "../../base/signs.ts";
import type { Words } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import type { Voice } from "../../duel/abilities/text.ts";
import type { CardSpec, RuleSet } from "../../duel/card.ts";
import { type Canvas, clipped, type Line, lineWidth } from "../terminal/canvas.ts";
import { type Colour, mix } from "../terminal/colour.ts";
import type { Area, Size } from "../terminal/geometry.ts";
import type { Style } from "../terminal/theme.ts";
import { drawBox } from "./boxes.ts";
import { faceText, hidesTrigger, isCut, type Wording } from "./face-text.ts";
import { type Art, cardArt, drawPicture, showsPictures } from "./picture.ts";

/** Anything that is drawn as a card. */
export interface Face {
  readonly name: string;
  readonly body: readonly Line[];
  /** Takes the place of `body` where pixel pictures show. */
  readonly illustration?: { readonly art: Art; readonly rows: number; readonly caption: readonly Line[] };
  /** Tells whose or what kind of card it is, where cards are painted. */
  readonly hue?: CardColour;
  /** Set for a creature that has yet to come: its frame is dashed, and the ground shows through. */
  readonly isGhost?: true;
  /** Set into the top and bottom edge: left, middle, right. */
  readonly top: readonly [Line, Line, Line];
  readonly bottom: readonly [Line, Line, Line];
}

export type CardColour = "sea" | "bad" | "magic" | "gold";

export interface Emphasis {
  /** A double border marks what can be played or aimed at, so the mark holds without colour. */
  readonly marked: boolean;
  readonly cursor: boolean;
  readonly style: Style;
}

/** The least room in which a picture can be made out. */
const SMALLEST_PICTURE: Size = { width: 11, height: 3 };
const STARS: Readonly<Record<string, Line>> = { uncommon: [["★", "accent"]], rare: [["★★", "treasure"]] };

export const CHARM_MARK = "♣";

const manaSpan = (cost: number): Line => [[`◆${cost}`, "water"]];

/** A voyage's cards carry their rarity into a duel, where the rules ignore it. */
export const rarityOf = (card: CardSpec): string | null => ("rarity" in card ? String(card.rarity) : null);

/** The picture is as tall on every card of a size, unless the card has nothing to say, or a row more would say it all. It gives way to a trigger. */
function illustrationOf(words: Words, card: CardSpec, room: Size, wording: Wording): Pick<Face, "illustration"> {
  const usual = Math.min(room.height - 1, room.height >= 9 ? 6 : room.height >= 7 ? 5 : 4);
  if (room.width < SMALLEST_PICTURE.width || usual < SMALLEST_PICTURE.height) return {};
  const under = (rows: number): Line[] => faceText(words, card, { ...room, height: room.height - rows }, wording);
  const [art, caption] = [cardArt(card), under(usual)];
  const longer = isCut(caption) && usual > SMALLEST_PICTURE.height ? under(usual - 1) : null;
  if (longer && !isCut(longer)) return { illustration: { art, rows: usual - 1, caption: longer } };
  const hides = (rows: number): boolean => hidesTrigger(words, card, { ...room, height: room.height - rows }, wording);
  if (isCut(caption) && hides(usual)) {
    if (longer && !hides(usual - 1)) return { illustration: { art, rows: usual - 1, caption: longer } };
    if (!hides(0)) return {};
  }
  return { illustration: { art, rows: caption.length > 0 ? usual : room.height, caption } };
}

/** For a card that has no picture of its own, from what it is. A plain fighter's sword is as long as it hits hard. */
function emblemOf({ kind, traits, damage }: CardSpec): string {
  if (kind === "spell") return ". * .";
  if (traits.includes("flying")) return "-\\v/-";
  if (traits.includes("shield")) return "[=#=]";
  return traits.includes("sea") ? "><((('>" : `o+${"-".repeat(Math.ceil(damage / 2))}>`;
}

/** Text comes first, and a picture takes the rows that are left. */
function illustrated(words: Words, content: Content, card: CardSpec, room: Size, wording: Wording): Line[] {
  const picture = content.pictures.ascii(splitSign(card.name).stem);
  const body = faceText(words, card, room, wording);
  const spare = room.height - body.length;
  const large = picture && spare >= picture.large.length && picture.large[0]!.length <= room.width;
  const rows = large ? picture.large : spare > 0 ? [picture?.small ?? emblemOf(card)] : [];
  const gap = spare > rows.length ? [[]] : [];
  return [...rows.map((row): Line => [[row, card.kind === "spell" ? "magic" : "sand"]]), ...gap, ...body];
}

/** Where a face's body goes, under its name. */
function textArea({ x, y, width, height }: Area): Area {
  return { x: x + 1, y: y + 2, width: width - 2, height: height - 3 };
}

/** To the rules a weapon is a spell, so only the catalogue can tell them apart. */
function isWeapon(content: Content, card: CardSpec): boolean {
  return content.catalogue.weapons.some(({ base, evolved }) => card === base || card === evolved);
}

/** A card as it is printed, or with the damage and life it has `now`. */
export function cardFace(
  words: Words,
  content: Content,
  card: CardSpec,
  area: Area,
  now: Pick<CardSpec, "damage" | "life"> = card,
  rules: RuleSet = "classic",
  voice: Voice = "own",
): Face {
  const damage: Line = [[`▲${now.damage}`, now.damage > card.damage ? "ready" : "strong"]];
  const life: Line = [
    ["♥", "bad"],
    [String(now.life), now.life < card.life ? "alarm" : "strong"],
  ];
  const charm: Line = card.charm ? [[CHARM_MARK, "ready"]] : [];
  return {
    name: words.name(card.name),
    body: illustrated(words, content, card, textArea(area), { rules, voice }),
    ...illustrationOf(words, card, textArea(area), { rules, voice }),
    hue: rarityOf(card) === "rare" ? "gold" : card.kind === "spell" ? "magic" : "sea",
    top: [manaSpan(card.cost), STARS[rarityOf(card) ?? ""] ?? [], []],
    bottom:
      card.kind === "creature"
        ? [damage, charm, life]
        : [[], [[words.say(isWeapon(content, card) ? "card-face-weapon" : "card-face-spell"), "magic"], ...charm], []],
  };
}

function paperOf({ palette, theme }: Canvas, hue: CardColour): Colour {
  return mix(theme.light ? palette.page : palette.panel, palette[hue], hue === "sea" ? 0.2 : 0.14);
}

function drawBody(canvas: Canvas, room: Area, { body, illustration, isGhost }: Face): void {
  const shown = showsPictures(canvas) ? illustration : undefined;
  const top = shown?.rows ?? 0;
  if (shown) drawPicture(canvas, { ...room, height: top }, isGhost ? { ...shown.art, backdrop: null } : shown.art);
  if (isGhost) canvas.tint({ ...room, height: top }, paperOf(canvas, "bad"), 0.3);
  for (const [i, line] of (shown?.caption ?? body).slice(0, room.height - top).entries()) {
    canvas.writeCentred(room, room.y + top + i, line);
  }
}

/** The middle keeps clear of both ends. */
function drawEdge(canvas: Canvas, { x, width }: Area, y: number, [left, middle, right]: Face["top"]): void {
  const latest = width - lineWidth(right) - lineWidth(middle);
  const wanted = Math.max(lineWidth(left) + 1, (width - lineWidth(middle)) >> 1);
  canvas.write(x + Math.max(lineWidth(left), Math.min(latest, wanted)), y, middle, width);
  canvas.write(x, y, left);
  canvas.writeRight(x + width, y, right);
}

export function drawFace(canvas: Canvas, area: Area, face: Face, { marked, cursor, style }: Emphasis): void {
  const paper = paperOf(canvas, face.hue ?? "sea");
  if (face.isGhost) canvas.tint(area, paper, 0.55);
  else canvas.clear(area, paper);
  const inside = drawBox(
    canvas,
    area,
    cursor ? "accent" : style,
    face.isGhost ? "dashed" : marked ? "double" : "light",
  );
  const { stem, sign } = splitSign(face.name);
  const name = clipped(stem, inside.width - sign.length) + sign;
  if (cursor) {
    canvas.fill({ ...inside, height: 1 }, " ", "chosen");
    canvas.put(area.x, inside.y, "▶", "accent");
    canvas.put(area.x + area.width - 1, inside.y, "◀", "accent");
  }
  canvas.writeCentred(inside, inside.y, [[name, cursor ? "chosen" : sign ? "ready" : "strong"]]);
  drawBody(canvas, textArea(area), face);
  drawEdge(canvas, inside, area.y, face.top);
  drawEdge(canvas, inside, area.y + area.height - 1, face.bottom);
}
