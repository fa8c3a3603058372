import Papa from "papaparse";
import { PREAMBLE, parseCsvLine, SEPARATORS } from "../../base/csv.ts";
import { message } from "../../base/message.ts";
import type { Fault } from "../../base/result.ts";
import { hasControl, quoted } from "../../base/text.ts";

export const SCORE_BYTES = 64 << 10;
export const MOST_SCORES = 10;
const MOST_FAULTS = 20;
const LONGEST_LINE = 2000;

export interface ScoreLine {
  readonly name: string;
  readonly score: number;
  readonly replay: string;
}

export interface ScoreSheet {
  /** Highest first; of two alike, the earlier. */
  readonly lines: readonly ScoreLine[];
  /** Lines of text that are no entry, as they stand, to be written back. */
  readonly unreadable: readonly string[];
  readonly faults: readonly Fault[];
}

/** What a spreadsheet would run. An apostrophe before it keeps it text, so a name that starts that way gets one more. */
const FORMULA = /^'*\s*[=+\-@]/;
const BLANK = /^[\s,;"]*$/;
const WHOLE_NUMBER = /^\+?(\d{1,15})(?:[.,]0{1,2})?$/;

/** By whichever separator gives an entry. A guess by counting would take the commas of `Lee, J;20,00;b`. */
function cellsOf(line: string): string[] {
  const splitAt = (separator?: string): string[] => {
    const { cells, hasBadQuotes } = parseCsvLine(line.trim(), separator);
    return hasBadQuotes ? [] : cells;
  };
  const splits = SEPARATORS.filter((separator) => line.includes(separator)).map(splitAt);
  return splits.find((cells) => cells.length === 3 && WHOLE_NUMBER.test(cells[1]!)) ?? splitAt();
}

function isHeading(cells: readonly string[]): boolean {
  return cells.length === 3 && /name|player/i.test(cells[0]!) && /^(score|points)$/i.test(cells[1]!);
}

function unescaped(cell: string): string {
  return cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell;
}

export function ranked<T extends ScoreLine>(lines: readonly T[]): T[] {
  return lines.toSorted((a, b) => b.score - a.score);
}

/** Begins the name of a replay that was added from a friend's file. */
export const ADDED = "added-";

export function isFriends({ replay }: ScoreLine): boolean {
  return replay.startsWith(ADDED);
}

/** What a list keeps of `lines`, which are ranked: the best ten, and the player's own best ten wherever they stand. */
export function placed<T extends ScoreLine>(lines: readonly T[]): T[] {
  let own = 0;
  return lines.filter((line, i) => (isFriends(line) ? i : own++) < MOST_SCORES);
}

/** Reads a score list as people and spreadsheets save it. A line that is no entry costs only itself. */
export function parseScores(text: string, file: string): ScoreSheet {
  const lines: ScoreLine[] = [];
  const unreadable: string[] = [];
  const faults: Fault[] = [];
  for (const [i, line] of text.split(/\r\n|\r|\n/).entries()) {
    if (BLANK.test(line)) continue;
    const cells = line.length > LONGEST_LINE ? [] : cellsOf(line);
    if (lines.length === 0 && (isHeading(cells) || (cells.length !== 3 && PREAMBLE.test(line)))) continue;
    const [name = "", points = "", replay = ""] = cells;
    const score = Number(WHOLE_NUMBER.exec(points)?.[1]);
    if (cells.length === 3 && name !== "" && !Number.isNaN(score)) {
      lines.push({ name: unescaped(name), score, replay: unescaped(replay) });
    } else if (faults.length < MOST_FAULTS) {
      const isScore = cells.length === 3 && name !== "";
      const cause = isScore
        ? message("store-scores-bad-score", { row: i + 1, score: quoted(points) })
        : message("store-scores-bad-line", { row: i + 1, line: quoted(line) });
      faults.push({ file, line: i + 1, column: isScore ? 2 : 1, message: cause });
      if (line.length <= LONGEST_LINE && !hasControl(line.replaceAll("\t", ""))) unreadable.push(line);
    }
  }
  return { lines: ranked(lines), unreadable, faults };
}

export function makeScores(lines: readonly ScoreLine[], unreadable: readonly string[]): string {
  // Also quoted: the separators of other spreadsheets, and space that reading would trim.
  const options = { escapeFormulae: FORMULA, quotes: (cell: unknown) => /[;\t]|^\s|\s$/.test(String(cell)) };
  const rows = lines.map(({ name, score, replay }) => Papa.unparse([[name, score, replay]], options));
  return [...rows, ...unreadable].map((row) => `${row}\n`).join("");
}
