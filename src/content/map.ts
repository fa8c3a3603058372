import { PREAMBLE, parseCsvLine } from "../base/csv.ts";
import { type Message, message } from "../base/message.ts";
import { type Fault, fail, ok, type Result } from "../base/result.ts";
import { quoted } from "../base/text.ts";
import { type Grid, gridOf, islandsOf, LARGEST_SIDE, rowsOf } from "../island/grid.ts";

export const MAP_BYTES = 128 << 10;
const MOST_FAULTS = 20;
/** A code fence or a comment. A row that is drawn with "#" has no word in it, and is a fault. */
const ASIDE = /^\s*(```|~~~[a-z]+|# .*\p{L}{3})/u;

/** Reads a map as people and spreadsheets save it. A fault's line is the file's row, and its column the cell's. */
export function parseMap(text: string, file: string): Result<Grid> {
  const rows: string[] = [];
  const faults: Fault[] = [];
  for (const [i, line] of text.split(/\r\n|\r|\n/).entries()) {
    if (faults.length >= MOST_FAULTS) break;
    if (line.trim() === "" || ASIDE.test(line) || (i === 0 && PREAMBLE.test(line))) continue;
    const cells = parseCsvLine(line).cells.map((cell) => cell.trim());
    if (cells.length === 0) continue;
    const row = i + 1;
    const report = (column: number, cause: "too-tall" | "too-wide"): unknown =>
      faults.push({
        file,
        line: row,
        column,
        message: message(`map-file-${cause}`, { row, column, most: LARGEST_SIDE }),
      });
    if (rows.length === LARGEST_SIDE) {
      report(1, "too-tall");
      break;
    }
    const kept = cells.slice(0, LARGEST_SIDE);
    for (const [j, cell] of kept.entries()) {
      if (/^[Xx-]?$/.test(cell)) continue;
      const column = j + 1;
      faults.push({
        file,
        line: row,
        column,
        message: message("map-file-bad-cell", { row, column, cell: quoted(cell) }),
      });
    }
    if (cells.length > LARGEST_SIDE) report(LARGEST_SIDE + 1, "too-wide");
    rows.push(kept.map((cell) => (cell.toUpperCase() === "X" ? "X" : "-")).join(""));
  }
  if (faults.length > 0) return fail(faults.slice(0, MOST_FAULTS));
  const grid = gridOf(rows);
  const unplayable = whyUnplayable(grid);
  return unplayable ? fail([{ file, line: 1, column: 1, message: unplayable }]) : ok(grid);
}

export function whyUnplayable(grid: Grid): Message | null {
  const [largest] = islandsOf(grid);
  if (!largest) return message("map-file-no-land");
  return largest.length < 2 ? message("map-file-scattered") : null;
}

/** What a player should know about land that will not be played on, or null if there is none. */
export function sceneryNote(grid: Grid): Message | null {
  const [largest, ...others] = islandsOf(grid);
  if (!largest || others.length === 0) return null;
  return message("map-file-scenery", { played: largest.length, islands: others.length, tiles: others.flat().length });
}

/** A full rectangle of comma-separated cells. */
export function makeMap(grid: Grid): string {
  return rowsOf(grid)
    .map((row) => `${[...row].join(",")}\n`)
    .join("");
}
