import Papa from "papaparse";

/** The line with which Excel and PowerShell announce a separator or a type. */
export const PREAMBLE = /^\s*"?(sep=."?\s*$|#TYPE )/i;
export const SEPARATORS = [",", ";", "\t"];

export interface CsvLine {
  /** Without the empty ones at the end. */
  readonly cells: string[];
  readonly hasBadQuotes: boolean;
}

/** One line as people and spreadsheets save it. Lines are read one by one, so that a bad one costs only itself. Without a `separator` it is guessed. */
export function parseCsvLine(line: string, separator = ""): CsvLine {
  const { data, errors } = Papa.parse<string[]>(line, {
    delimiter: separator,
    delimitersToGuess: SEPARATORS,
    newline: "\n",
  });
  // The parser leaves quotes on a cell that has spaces before them. Spaces within a line's first quotes are kept.
  const cells = (data[0] ?? []).map((cell, i) =>
    i === 0 && line[0] === '"' ? cell : cell.trim().replace(/^"(.*)"$/, "$1"),
  );
  return {
    cells: cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== "") + 1),
    hasBadQuotes: errors.some(({ type }) => type === "Quotes"),
  };
}
