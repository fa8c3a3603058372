// The score of a finished game and what it brought, in words.

import { count } from "../../../base/text.ts";
import type { RunView } from "../../../island/view.ts";
import type { Redeal } from "../../../session/deal-command.ts";
import type { Finish } from "../../../session/finish.ts";
import { FORFEIT_TEXT } from "./forfeit-text.ts";

/** A label and a figure for each line of the score that counts, then the total. */
export function scoreRows({ score, voyage }: Pick<RunView, "score" | "voyage">): [label: string, figure: string][] {
  const { lines, percent, total } = score;
  const counted = lines.filter((line) => line.count > 0);
  return [
    ...counted.map(({ label, count: times, points }): [string, string] => [`${label}: ${times}`, String(points)]),
    ...(percent === 100 ? [] : [[voyage ? "Depth" : "Stage and difficulty", `${percent}%`] as [string, string]]),
    ["Score", String(total)],
  ];
}

export function redealLabel({ isExact }: Redeal): string {
  return isExact ? "The same run: " : "The same seed, with today's unlocks: ";
}

/** What a finished game brought, a sentence each. */
export function finishNews({ reward, rank, forfeit, note }: Finish, isVoyage: boolean): string[] {
  const list = isVoyage ? "the voyage's" : "the map's";
  const news = [
    rank !== null && `It is number ${rank} in ${list} high scores.`,
    forfeit && FORFEIT_TEXT[forfeit],
    note,
  ];
  if (reward) {
    news.push(reward.gold > 0 && `You earn ${reward.gold} gold to spend in the Harbour.`, reward.note);
    news.push(...reward.achievements.map(({ name, reward: brings }) => `Achievement: ${name}. Reward: ${brings}.`));
    const opened = reward.unlocked.filter((thing) => !reward.achievements.some((one) => one.reward.includes(thing)));
    news.push(...opened.map((thing) => `Unlocked: ${thing}.`));
    news.push(
      reward.found.length > 0 && `${count(reward.found.length, "new entry", "new entries")} in the collection.`,
    );
  }
  return news.filter((line) => typeof line === "string");
}
