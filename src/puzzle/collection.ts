// The puzzles that come with the game. Importing this reads them, so only what shows a puzzle does.

import * as v from "valibot";
import file from "../../config/content/puzzles.json";
import { waveCard } from "../content/abilities.ts";
import { dailyName } from "../content/destinations.ts";
import { checkContent } from "../content/json.ts";
import { integer } from "../content/primitives.ts";
import { puzzleWith } from "./format.ts";
import type { Puzzle } from "./puzzle.ts";

const DAY = 86_400_000;

function read(): Readonly<Record<"ladder" | "dailies", readonly Puzzle[]>> {
  const { cards } = checkContent("puzzles.json", v.object({ cards: v.array(waveCard) }), file);
  const numbered = v.pipe(
    integer(0, cards.length - 1),
    v.transform((id) => cards[id]!),
  );
  const puzzles = v.array(puzzleWith(numbered));
  return checkContent("puzzles.json", v.object({ ladder: puzzles, dailies: puzzles }), file);
}

export const PUZZLES = read();

/** The puzzle of a UTC date. They come round again, so what is solved is the day. */
export function dailyPuzzle(date: Date): Puzzle {
  const { dailies } = PUZZLES;
  return { ...dailies[Math.floor(date.getTime() / DAY) % dailies.length]!, id: dailyName(date) };
}
