import { list, type Message, message, type Value } from "../../base/message.ts";
import { type ListedPuzzle, type PuzzleBook, puzzleBook } from "../../session/puzzles.ts";
import type { App } from "../app.ts";
import { playPuzzle } from "../flows/puzzle.ts";
import { meter } from "../screens/boxes.ts";
import type { Line } from "../terminal/canvas.ts";
import { puzzleTitle, taskLabel } from "../text/words/puzzle-text.ts";
import { choose, type Option } from "./prompts.ts";

/** The rungs of the ladder, by their moves. The last has the longer puzzles too. */
const RUNGS = [2, 3, 4, 5] as const;
const METER_COLUMNS = 30;

type Shelf = (typeof RUNGS)[number] | "own";

function shelved({ ladder, own }: PuzzleBook, shelf: Shelf): readonly ListedPuzzle[] {
  return shelf === "own" ? own : ladder.filter(({ moves }) => Math.min(moves, RUNGS.at(-1)!) === shelf);
}

const shelfName = (shelf: Shelf): Message => message(`puzzle-shelf-${shelf}`);
const solvedIn = (puzzles: readonly ListedPuzzle[]): number => puzzles.filter(({ solved }) => solved).length;

function progressLine(app: App, puzzles: readonly ListedPuzzle[]): Line {
  const [solved, total] = [solvedIn(puzzles), puzzles.length];
  return [...meter(solved, total, METER_COLUMNS, "good"), `  ${app.words.say("puzzle-progress", { solved, total })}`];
}

/** Plays a puzzle and, for as long as the player goes on, the unsolved ones after it. Returns the last one played. */
export async function playPuzzlesFrom(app: App, first: ListedPuzzle, name: string): Promise<ListedPuzzle> {
  for (let puzzle = first; ; ) {
    if (!(await playPuzzle(app, puzzle, name)) || puzzle.number === null) return puzzle;
    const { ladder, own } = puzzleBook(app.tree, new Date());
    const next = (puzzle.theme ? ladder : own).find(({ number, solved }) => !solved && number! > puzzle.number!);
    if (!next) return puzzle;
    puzzle = next;
  }
}

function entryOf(puzzle: ListedPuzzle): Option<string> {
  const values = { number: puzzle.number!, title: puzzleTitle(puzzle) };
  const label = message(puzzle.solved ? "puzzle-entry-solved" : "puzzle-entry", values);
  return { value: puzzle.id, label, hint: taskLabel(puzzle) };
}

async function shelfMenu(app: App, shelf: Shelf): Promise<void> {
  for (let last: string | undefined; ; ) {
    const puzzles = shelved(puzzleBook(app.tree, new Date()), shelf);
    if (puzzles.length === 0) return;
    const id = await choose(app, {
      title: shelfName(shelf),
      above: [progressLine(app, puzzles)],
      question: message("puzzle-which"),
      options: puzzles.map(entryOf),
      initial: last ?? puzzles.find(({ solved }) => !solved)?.id,
    });
    if (id === null) return;
    last = (await playPuzzlesFrom(app, puzzles.find((puzzle) => puzzle.id === id)!, app.settings.name)).id;
  }
}

type Entry = Shelf | "next" | "daily";

function entriesOf(book: PuzzleBook, next: ListedPuzzle | undefined): Option<Entry>[] {
  const hint = (puzzle: ListedPuzzle): Value => list([puzzleTitle(puzzle), taskLabel(puzzle)], "commas");
  const shelves = [...RUNGS, "own" as const].flatMap((shelf): Option<Entry>[] => {
    const puzzles = shelved(book, shelf);
    const values = { shelf: shelfName(shelf), solved: solvedIn(puzzles), total: puzzles.length };
    return puzzles.length > 0 ? [{ value: shelf, label: message("puzzle-shelf-entry", values) }] : [];
  });
  const daily = message(book.daily.solved ? "puzzle-daily-solved" : "puzzle-daily");
  return [
    ...(next
      ? [{ value: "next" as const, label: message("puzzle-next", { number: next.number! }), hint: hint(next) }]
      : []),
    { value: "daily", label: daily, hint: hint(book.daily) },
    ...shelves,
  ];
}

export async function puzzlesMenu(app: App): Promise<void> {
  for (let entry: Entry | null = null; ; ) {
    const book = puzzleBook(app.tree, new Date());
    const next = book.ladder.find(({ solved }) => !solved);
    entry = await choose<Entry>(app, {
      title: message("new-puzzles"),
      above: [progressLine(app, book.ladder)],
      question: message("puzzle-which"),
      options: entriesOf(book, next),
      initial: entry,
    });
    if (entry === null) return;
    if (entry !== "next" && entry !== "daily") await shelfMenu(app, entry);
    else await playPuzzlesFrom(app, entry === "next" ? next! : book.daily, app.settings.name);
  }
}
