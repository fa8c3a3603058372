import { cut, printable } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { stageNamed } from "../../../content/destinations.ts";
import { dateOfDailyVoyage } from "../../../content/voyage-plans.ts";
import { PACKS_LIST, VOYAGE_LIST } from "../../../island/voyage/generate.ts";
import type { AddedScore } from "../../../store/scores/add-score.ts";
import { CHALLENGE_LIST, type ScoreEntry, type ScoreList } from "../../../store/scores/read-scores.ts";
import { columns } from "./columns.ts";

/** In columns: room for any name that a player can type, and no more for one from a file. */
const WIDEST_NAME = 40;

export function scoreLines(words: Words, entries: readonly ScoreEntry[]): string[] {
  const rows = entries.map(({ name, score, replay, verified }, i) => [
    `${i + 1}.`,
    cut(printable(name), WIDEST_NAME),
    String(score),
    verified ? words.say("report-verified") : words.say("report-unverified"),
    cut(printable(replay), WIDEST_NAME),
  ]);
  return columns(rows, [0, 2]);
}

export function scoreJson(entries: readonly ScoreEntry[]): object[] {
  return entries.map(({ name, score, replay, verified }) => ({ name, score, replay, verified }));
}

export function listTitle(words: Words, content: Content, list: ScoreList): string {
  const title = titleOfMap(words, content, list);
  return list.earlier ? words.say("report-list-earlier", { title }) : title;
}

function titleOfMap(words: Words, content: Content, { kind, map }: ScoreList): string {
  if (kind === "expedition") return words.name(stageNamed(content, map)?.title ?? map);
  if (map === VOYAGE_LIST) return words.say("report-list-voyages");
  if (map.startsWith(CHALLENGE_LIST))
    return words.say("report-list-challenge", { seed: map.slice(CHALLENGE_LIST.length).split("-")[0]! });
  if (map.startsWith(PACKS_LIST)) return words.say("report-list-packs", { list: map.slice(PACKS_LIST.length) });
  const day = dateOfDailyVoyage(map)?.toISOString().slice(0, 10);
  return day ? words.say("report-list-daily", { day }) : words.say("report-list-chosen", { list: map });
}

export function addedText(words: Words, content: Content, { list, name, score, rank, isNew }: AddedScore): string {
  const title = listTitle(words, content, list);
  if (rank === null) return printable(words.say("report-score-too-low", { name, score, title }));
  return printable(
    isNew
      ? words.say("report-score-added", { name, score, rank, title })
      : words.say("report-score-known", { name, score, rank, title }),
  );
}
