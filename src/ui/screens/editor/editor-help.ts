import type { Line } from "../../terminal/canvas.ts";
import type { Page } from "../reader.ts";

const KEYS = [
  ["Arrows", "Move. Home, End, PgUp and PgDn go to an edge."],
  ["Space", "Turn a tile into land or water. So does Enter."],
  ["X  -", "Make a tile land, or water."],
  ["P  E", "Draw land, or water, as you move; the same key again stops."],
  ["Shift+Arrows", "Drag the land or water along. [ and ] drag it up and down."],
  ["Mouse", "Click or drag: from water it draws land, and from land water."],
  ["F", "Fill a stretch of water with land, or sink a stretch of land."],
  ["G", "Generate a random island of the map's size."],
  ["R", "Resize the map, with the land in its middle."],
  ["U  Y", "Undo and redo."],
  ["V", "View the tide's order, the dry slots, or the map from afar."],
  ["T", "Try the map. A trial earns no score and no gold."],
  ["S", "Save it, to play it from New game and keep its high scores."],
] as const;

export const EDITOR_HELP: Page = [
  ...KEYS.map(([key, does]): Line => [[key.padEnd(14), "accent"], does]),
  "",
  "The shape decides the rest. The landing and the warden lie at the two far ends of the largest island, and other " +
    "land is scenery. The tide takes the tiles farthest from the warden first. Each side of a tile that touches " +
    "water floods a slot in a fight there, so spits favour sea creatures and broad land favours the others.",
];
