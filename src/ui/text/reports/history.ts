import { cut, printable } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { GameFacts } from "../../../logbook/logged.ts";
import { localTime } from "../words/date-text.ts";
import { marksText, outcomeText, playedText } from "../words/logbook-text.ts";
import { columns } from "./columns.ts";

/** In columns, for a name from a file. */
const WIDEST_CELL = 48;

export function historyLines(words: Words, games: readonly GameFacts[]): string[] {
  const rows = games.map((game) =>
    [localTime(game.date), playedText(game), game.score ?? "", outcomeText(game), marksText(game)].map((cell) =>
      cut(printable(words.tell(cell)), WIDEST_CELL),
    ),
  );
  return columns(rows, [2]);
}

export function historyJson(games: readonly GameFacts[], replayOf: (game: GameFacts) => string | null): object[] {
  return games.map((game) => {
    const { id, kind, date, hero, depth, won, score, endedBy } = game;
    return { id, kind, date, hero, depth, won, score, endedBy, replay: replayOf(game) };
  });
}
