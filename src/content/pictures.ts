// Pictures are decoration, so they go by name and are no part of a record.

import * as v from "valibot";
import cards from "../../config/content/pictures/cards.txt" with { type: "text" };
import marks from "../../config/content/pictures/marks.txt" with { type: "text" };
import palette from "../../config/content/pictures/palette.txt" with { type: "text" };
import portraits from "../../config/content/pictures/portraits.txt" with { type: "text" };
import scenes from "../../config/content/pictures/scenes.txt" with { type: "text" };
import things from "../../config/content/pictures/things.txt" with { type: "text" };
import { checkContent } from "./catalogue-files.ts";
import type { ContentFiles } from "./embedded.ts";
import { type Album, parseAlbum, parsePalette } from "./picture-notation.ts";
import { label, shortList } from "./primitives.ts";

/** For a terminal without colour: on a card with one row to spare, and on one with more. */
export interface AsciiPicture {
  readonly small: string;
  readonly large: readonly string[];
}

const row = (columns: number): v.GenericSchema<string> => v.pipe(v.string(), v.regex(/^[ -~]+$/), v.maxLength(columns));
const family = v.strictObject({ cards: shortList(label, 1, 99), small: row(9), large: shortList(row(10), 3, 3) });

export type Pictures = ReadonlyMap<string, AsciiPicture>;

export function readPictures(files: ContentFiles): Pictures {
  const families = checkContent("pictures.json", shortList(family, 1, 999), files.pictures);
  return new Map(families.flatMap((one) => one.cards.map((card) => [card, one])));
}

/** The files of pixel pictures. */
const ALBUMS = {
  cards: { text: cards, width: 12, height: 8 },
  marks: { text: marks, width: 8, height: 6 },
  things: { text: things, width: 12, height: 8 },
  scenes: { text: scenes, width: 20, height: 12 },
  portraits: { text: portraits, width: 16, height: 16 },
};
export type AlbumName = keyof typeof ALBUMS;
export const ALBUM_NAMES = Object.keys(ALBUMS) as AlbumName[];

const parsed: Partial<Record<AlbumName, Album>> = {};

/** One file of the game's pictures, checked on first use. */
export function album(name: AlbumName): Album {
  parsed[name] ??= parseAlbum({ name, ...ALBUMS[name] }, parsePalette(palette));
  return parsed[name];
}
