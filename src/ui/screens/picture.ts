// Which pixel picture stands for a thing, and how it is put on the canvas.

import type { Picture } from "../../content/picture-notation.ts";
import type { AlbumName } from "../../content/pictures.ts";
import type { CardSpec } from "../../duel/card.ts";
import { cardsOfFoe, type Foe, plainName } from "../../island/setup.ts";
import type { Canvas } from "../terminal/canvas.ts";
import { type Colour, gradient } from "../terminal/colour.ts";
import type { Area } from "../terminal/geometry.ts";

/** From top to bottom. They are dark on any page, so that a white gull and a grey shark both show. */
const BACKDROPS = {
  land: [0x1d2f47, 0x2c4350, 0x44503f],
  sea: [0x124a6b, 0x0b2a48],
  sky: [0x24437a, 0x40699e],
  magic: [0x1d1838, 0x392a5c],
  treasure: [0x1b1d30, 0x3d3430],
  danger: [0x201428, 0x54222f],
} as const;
export type Backdrop = keyof typeof BACKDROPS;

/** A picture that is asked for by name. `pictureOf` finds it among those of the canvas. */
export interface Art {
  /** The first of these that exists is drawn. */
  readonly wanted: readonly (readonly [album: AlbumName, name: string])[];
  /** With null, what is on the canvas shows through. */
  readonly backdrop: Backdrop | null;
}

const BLANK: Picture = { width: 0, height: 0, pixels: [] };

/** A creature this strong, if it has no picture, is drawn as a brute. */
const BRUTE_DAMAGE = 6;

/** Whether the terminal has the colours and the half blocks for pictures. */
export function showsPictures(canvas: Canvas): boolean {
  return canvas.painted && !canvas.theme.ascii;
}

export function pictureOf({ pictures }: Pick<Canvas, "pictures">, { wanted }: Art): Picture {
  for (const [album, name] of wanted) {
    const picture = pictures?.find(album, name);
    if (picture) return picture;
  }
  return BLANK;
}

const from = (album: AlbumName, ...names: string[]): Art["wanted"] => names.map((name) => [album, name]);

function backdropOf({ kind, traits }: CardSpec): Backdrop {
  if (kind === "spell") return "magic";
  if (traits.includes("flying")) return "sky";
  return traits.includes("sea") ? "sea" : "land";
}

function standInFor({ kind, traits, damage }: CardSpec): string {
  if (kind === "spell") return "Any spell";
  if (traits.includes("flying")) return "Any bird";
  if (traits.includes("shield")) return "Any shield";
  if (traits.includes("sea")) return "Any fish";
  if (traits.includes("pack")) return "Any beast";
  return damage >= BRUTE_DAMAGE ? "Any brute" : "Any fighter";
}

/** At most 12 by 8. An improved card looks like its plain form, and one with no picture like others of its kind. */
export function cardArt(card: CardSpec): Art {
  return {
    wanted: [...from("cards", plainName(card)), ...from("things", card.name), ...from("cards", standInFor(card))],
    backdrop: backdropOf(card),
  };
}

/** At most 12 by 8, for a piece of gear, a relic or another prize that is no card. */
export function thingArt(name: string): Art {
  return { wanted: from("things", name, "Any relic"), backdrop: "treasure" };
}

/** 16 by 16, for a hero. */
export function portraitArt(name: string): Art {
  return { wanted: [["portraits", name], ...markArt(name).wanted], backdrop: "sea" };
}

/** A kind of site, a hero or a foe on a tile of the island: at most 8 by 6, or 5 by 4 if `small`. */
export function markArt(name: string, small = false, standIn = "you"): Art {
  const size = small ? "small " : "";
  return { wanted: from("marks", size + name, size + standIn), backdrop: null };
}

/** At most 20 by 12, for an event. */
export function sceneArt(name: string): Art {
  return { wanted: [["scenes", name], ...markArt("event").wanted], backdrop: null };
}

/** A foe's portrait or picture or, lacking both, that of the creature that there is most of in its deck, by cost. */
export function foeArt(foe: Foe): Art {
  const [{ name }, deck] = [foe, cardsOfFoe(foe)];
  const weight = (card: CardSpec): number =>
    card.kind === "creature" ? deck.filter((other) => other.name === card.name).length * (card.cost + 1) : 0;
  const [chief] = deck.toSorted((a, b) => weight(b) - weight(a));
  return {
    wanted: [["portraits", name], ["cards", name], ...(chief ? cardArt(chief).wanted : [])],
    backdrop: "danger",
  };
}

/** The colour at a pixel of a picture, or null where it is transparent or has ended. */
export function pixelOf({ width, height, pixels }: Picture, x: number, y: number): Colour | null {
  return x < 0 || x >= width || y < 0 || y >= height ? null : (pixels[y * width + x] ?? null);
}

/**
 * Fills an area of cells with a picture's backdrop, and puts the picture in the middle: doubled or trebled if there
 * is room, and cropped if there is too little. Where pictures do not show, it draws nothing.
 */
export function drawPicture(canvas: Canvas, area: Area, art: Art): void {
  if (!showsPictures(canvas)) return;
  const picture = pictureOf(canvas, art);
  const rows = 2 * area.height;
  const scale = Math.max(1, Math.floor(Math.min(area.width / picture.width, rows / picture.height)));
  const left = (area.width - picture.width * scale) >> 1;
  const top = (rows - picture.height * scale + 1) >> 1;
  const stops = art.backdrop && BACKDROPS[art.backdrop];
  // Among 256 colours a dark fade breaks into stripes of grey.
  const isFlat = canvas.theme.depth === "256";
  const behind = Array.from({ length: rows }, (_, y) => stops && gradient(stops, isFlat ? 0 : y / (rows - 1)));
  canvas.pixels(
    area,
    (x, y) => pixelOf(picture, Math.floor((x - left) / scale), Math.floor((y - top) / scale)) ?? behind[y]!,
  );
}
