import { PREAMBLE, parseCsvLine } from "../base/csv.ts";
import { type Fault, fail, ok, type Result } from "../base/result.ts";
import { count, quoted } from "../base/text.ts";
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
    const report = (column: number, cause: string): unknown =>
      faults.push({ file, line: i + 1, column, message: `row ${i + 1}, column ${column}: ${cause}` });
    if (rows.length === LARGEST_SIDE) {
      report(1, `a map has at most ${LARGEST_SIDE} rows`);
      break;
    }
    const kept = cells.slice(0, LARGEST_SIDE);
    for (const [j, cell] of kept.entries()) {
      if (!/^[Xx-]?$/.test(cell)) report(j + 1, `${quoted(cell)} is neither X (land) nor - (water)`);
    }
    if (cells.length > LARGEST_SIDE) report(LARGEST_SIDE + 1, `a map has at most ${LARGEST_SIDE} columns`);
    rows.push(kept.map((cell) => (cell.toUpperCase() === "X" ? "X" : "-")).join(""));
  }
  if (faults.length > 0) return fail(faults.slice(0, MOST_FAULTS));
  const grid = gridOf(rows);
  const unplayable = whyUnplayable(grid);
  return unplayable ? fail([{ file, line: 1, column: 1, message: unplayable }]) : ok(grid);
}

export function whyUnplayable(grid: Grid): string | null {
  const [largest] = islandsOf(grid);
  if (!largest) return "the map has no land; at least two land tiles (X) must share a side";
  return largest.length < 2 ? "no two land tiles share a side; at least two must" : null;
}

/** What a player should know about land that will not be played on, or null if there is none. */
export function sceneryNote(grid: Grid): string | null {
  const [largest, ...others] = islandsOf(grid);
  if (!largest || others.length === 0) return null;
  const rest = `${count(others.length, "other island")} (${count(others.flat().length, "tile")})`;
  return `Play is on the largest island (${largest.length} tiles); ${rest} ${others.length === 1 ? "is" : "are"} scenery.`;
}

/** A full rectangle of comma-separated cells. */
export function makeMap(grid: Grid): string {
  return rowsOf(grid)
    .map((row) => `${[...row].join(",")}\n`)
    .join("");
}
