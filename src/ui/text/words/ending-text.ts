// The score of a finished game and what it brought, in words.

import { type Message, message, named } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { GameSetup } from "../../../game/setup.ts";
import { modeOf } from "../../../island/mode.ts";
import type { RunView } from "../../../island/view.ts";
import type { Redeal } from "../../../session/deal-command.ts";
import type { Finish } from "../../../session/finish.ts";
import type { Line } from "../../terminal/canvas.ts";
import { styled } from "../../terminal/styled.ts";
import { forfeitText } from "./forfeit-text.ts";

type ScoreRow = [label: string, figure: string];

/** A label and a figure for each line of the score that counts, then the total. */
export function scoreRows(words: Words, run: Pick<RunView, "score" | "voyage">): ScoreRow[] {
  const { lines, percent, total } = run.score;
  const mode = modeOf(run);
  const rows = lines
    .filter(({ count }) => count > 0)
    .map(({ item, count, points }): ScoreRow => [words.say(`ending-score-${item}`, { count, mode }), String(points)]);
  if (percent !== 100) rows.push([words.say("ending-score-percent", { mode }), `${percent}%`]);
  return [...rows, [words.say("ending-score-total"), String(total)]];
}

export function redealLine(words: Words, { isExact, command }: Redeal): Line {
  const line = styled(words, isExact ? "ending-same-run" : "ending-same-seed", { command: [command, "strong"] });
  return line.map((span) => (typeof span === "string" ? [span, "faint"] : span));
}

/** What a finished game brought, a sentence each. */
export function finishNews({ reward, rank, forfeit, note }: Finish, mode: GameSetup["kind"]): Message[] {
  const news = [rank !== null && message("ending-rank", { rank, mode }), forfeit && forfeitText(forfeit), note];
  if (reward) {
    const { gold, achievements, unlocked, found } = reward;
    news.push(
      gold > 0 && message("ending-gold", { gold }),
      reward.note,
      ...achievements.map((one) => message("ending-achievement", { name: named(one.name), reward: one.reward })),
      ...unlocked.map((thing) => message("ending-unlocked", { thing })),
      found.length > 0 && message("ending-found", { count: found.length }),
    );
  }
  return news.flatMap((sentence) => sentence || []);
}
