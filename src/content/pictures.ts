import * as v from "valibot";
import picturesFile from "../../config/content/pictures.json";
import { checkContent } from "./catalogue-files.ts";
import { label, list } from "./values.ts";

/** For a card with one row to spare, and for one with more. */
export interface Picture {
  readonly small: string;
  readonly large: readonly string[];
}

const row = (columns: number): v.GenericSchema<string> => v.pipe(v.string(), v.regex(/^[ -~]+$/), v.maxLength(columns));
const family = v.object({ cards: list(label, 1, 99), small: row(9), large: list(row(10), 3, 3) });

let byName: ReadonlyMap<string, Picture> | undefined;

/** Pictures are decoration, so they go by a card's name and are no part of a record. */
export function pictureOf(name: string): Picture | undefined {
  byName ??= new Map(
    checkContent("pictures.json", list(family, 1, 999), picturesFile).flatMap((one) =>
      one.cards.map((card) => [card, one]),
    ),
  );
  return byName.get(name);
}
