import { list, type Message, message, named, type Value } from "../../../base/message.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { Attempt, ListedPuzzle } from "../../../session/puzzles.ts";
import { namesOf } from "./narration.ts";

/** What it teaches or, for a win that was missed, whom it was against. */
export function puzzleTitle({ theme, foe }: Puzzle): Message {
  if (theme) return message(`puzzle-title-${theme}`);
  return foe === null ? message("puzzle-title-missed") : message("puzzle-title-missed-against", { foe: named(foe) });
}

export const taskLabel = ({ task, moves }: Puzzle): Message => message(`puzzle-short-${task}`, { moves });

/** What a try opens with. */
export function puzzleBrief(puzzle: ListedPuzzle): Value {
  const { number, task, moves } = puzzle;
  const title = puzzleTitle(puzzle);
  const name = number === null ? message("puzzle-daily-named", { title }) : message("puzzle-named", { number, title });
  return list([name, message(`puzzle-task-${task}`, { moves })], "sentences");
}

export const puzzleLesson = ({ theme }: Puzzle): Value => (theme ? message(`puzzle-lesson-${theme}`) : "");

function shortfall({ view }: Attempt): Message {
  const { theirs, winner, fight } = view.duel!.board;
  const foe = namesOf(view, view)[theirs.seat];
  if (fight?.missed) return message("puzzle-failed-escaped");
  if (winner === theirs.seat && view.task === "survive") return message("puzzle-failed-fallen");
  return message("puzzle-failed-standing", { foe, life: theirs.life });
}

/** What is said of a try that was played to its end. */
export function attemptText(puzzle: ListedPuzzle, attempt: Attempt): Value {
  const { result, trouble } = attempt;
  if (result === "failed") return shortfall(attempt);
  const unstored = trouble ? message("puzzle-unstored", { trouble }) : "";
  return list(
    [message(result === "solved" ? "puzzle-solved" : "puzzle-aided"), unstored, puzzleLesson(puzzle)],
    "sentences",
  );
}
