import { cut, printable } from "../../../base/text.ts";
import type { Content } from "../../../content/content.ts";
import { stageNamed } from "../../../content/destinations.ts";
import { dateOfDailyVoyage } from "../../../content/voyage-plans.ts";
import { VOYAGE_LIST } from "../../../island/voyage/generate.ts";
import type { AddedScore } from "../../../store/scores/add-score.ts";
import type { ScoreEntry, ScoreList } from "../../../store/scores/read-scores.ts";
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

export function listTitle(content: Content, { kind, map }: ScoreList): string {
  if (kind === "expedition") return stageNamed(content, map)?.title ?? map;
  if (map === VOYAGE_LIST) return "Voyages";
  const day = dateOfDailyVoyage(map)?.toISOString().slice(0, 10);
  return day ? `Daily voyage ${day}` : `Voyages on chosen islands (${map})`;
}

export function addedText(content: Content, { list, name, score, rank, isNew }: AddedScore): string {
  const [run, title] = [`${name}'s run of ${score} points`, listTitle(content, list)];
  if (rank === null) return printable(`${run} is verified, but is not among the best ten of ${title}.`);
  return printable(`${run} ${isNew ? "is verified, and takes" : "already has"} place ${rank} in the list of ${title}.`);
}
