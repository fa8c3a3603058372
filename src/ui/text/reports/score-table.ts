import { cut, printable } from "../../../base/text.ts";
import type { ScoreEntry } from "../../../store/scores/read-scores.ts";
import { columns } from "./columns.ts";

/** In columns: room for any name that a player can type, and no more for one from a file. */
const WIDEST_NAME = 40;

export function scoreLines(entries: readonly ScoreEntry[]): string[] {
  const rows = entries.map(({ name, score, replay, verified }, i) => [
    `${i + 1}.`,
    cut(printable(name), WIDEST_NAME),
    String(score),
    verified ? "verified" : "unverified",
    cut(printable(replay), WIDEST_NAME),
  ]);
  return columns(rows, [0, 2]);
}

export function scoreJson(entries: readonly ScoreEntry[]): object[] {
  return entries.map(({ name, score, replay, verified }) => ({ name, score, replay, verified }));
}
