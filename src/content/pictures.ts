import * as v from "valibot";
import { checkContent } from "./catalogue-files.ts";
import type { ContentFiles } from "./embedded.ts";
import { label, list } from "./values.ts";

/** For a card with one row to spare, and for one with more. */
export interface Picture {
  readonly small: string;
  readonly large: readonly string[];
}

const row = (columns: number): v.GenericSchema<string> => v.pipe(v.string(), v.regex(/^[ -~]+$/), v.maxLength(columns));
const family = v.strictObject({ cards: list(label, 1, 99), small: row(9), large: list(row(10), 3, 3) });

/** Pictures are decoration, so they go by a card's name and are no part of a record. */
export type Pictures = ReadonlyMap<string, Picture>;

export function readPictures(files: ContentFiles): Pictures {
  const families = checkContent("pictures.json", list(family, 1, 999), files.pictures);
  return new Map(families.flatMap((one) => one.cards.map((card) => [card, one])));
}
