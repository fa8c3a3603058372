import { list, message } from "../base/message.ts";
import { Trouble } from "../base/result.ts";
import { suggesting, UnknownName } from "../base/suggest.ts";
import { printable, quoted } from "../base/text.ts";
import { ENGLISH, type Words } from "../base/words.ts";
import { SOLVER } from "../game/computer.ts";
import type { Player } from "../game/seat.ts";
import { type Attempt, type ListedPuzzle, type PuzzleBook, puzzleBook, Sitting } from "../session/puzzles.ts";
import { prepareTree } from "../session/start-up.ts";
import { hasTerminal } from "../ui/terminal/terminal.ts";
import { PlainPlayer } from "../ui/text/plain/plain-player.ts";
import { columns } from "../ui/text/reports/columns.ts";
import { LineReader } from "../ui/text/streams/line-reader.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { attemptText, puzzleBrief, puzzleLesson, puzzleTitle, taskLabel } from "../ui/text/words/puzzle-text.ts";
import { type Arguments, allowOnly, Exit, WrongArguments } from "./arguments.ts";
import { nameOption, treeOption } from "./environment.ts";

function printList({ words, options }: Arguments, { ladder, own }: PuzzleBook): void {
  const puzzles = [...ladder, ...own];
  if (options.json) {
    const entries = puzzles.map((puzzle) => {
      const { number, solved, id, theme, task, moves } = puzzle;
      return { number, title: ENGLISH.tell(puzzleTitle(puzzle)), solved, id, theme, task, moves };
    });
    stdout.line(JSON.stringify(entries));
    return;
  }
  const rows = puzzles.map((puzzle) => [
    String(puzzle.number),
    words.tell(puzzleTitle(puzzle)),
    words.tell(taskLabel(puzzle)),
    puzzle.solved ? words.say("puzzle-is-solved") : "",
  ]);
  const solved = puzzles.filter((puzzle) => puzzle.solved).length;
  stdout.lines([...columns(rows, [0]), words.say("puzzle-progress", { solved, total: puzzles.length })]);
}

function puzzleNamed(typed: string, { ladder, own, daily }: PuzzleBook): ListedPuzzle {
  const puzzle = typed === "daily" ? daily : [...ladder, ...own].find(({ number }) => String(number) === typed);
  if (puzzle) return puzzle;
  const unknown = message("puzzle-unknown", { typed: quoted(typed), last: ladder.length });
  throw new UnknownName(suggesting(unknown, typed, ["daily", "list"]));
}

/** A wrong try starts over, until the puzzle is solved, given up or left. */
async function playPlain(words: Words, sitting: Sitting, wantsSolution: boolean): Promise<void> {
  const { puzzle } = sitting;
  const console = { input: new LineReader(0, () => stdout.flush()), output: stdout, words };
  const attempt = (autopilot: Player | null): Promise<Attempt> =>
    sitting.attempt((opening) => {
      const person = new PlainPlayer(console, autopilot);
      person.say(puzzleBrief(puzzle));
      person.introduce(opening);
      return person;
    });
  while (!wantsSolution) {
    const tried = await attempt(null);
    if (tried.result === "left") return;
    if (tried.result === "given-up") break;
    stdout.line(printable(words.tell(attemptText(puzzle, { ...tried, trouble: undefined }))));
    if (tried.trouble) throw new Trouble(message("puzzle-unstored", { trouble: tried.trouble }));
    if (tried.result !== "failed") return;
    stdout.lines([words.say("puzzle-try-again"), ""]);
  }
  sitting.revealSolution();
  if ((await attempt(SOLVER)).result === "left") throw new Trouble(message("puzzle-unsolvable"));
  stdout.line(words.tell(list([message("puzzle-shown"), puzzleLesson(puzzle)], "sentences")));
}

/** `tidefall puzzle N|daily [--solve]` and `puzzle list [--json]`. */
export async function puzzleCommand(args: Arguments): Promise<number> {
  const { operands, options, words } = args;
  const [typed] = operands;
  if (typed === undefined) throw new WrongArguments(message("puzzle-needs"));
  if (typed === "list") allowOnly("puzzle list", args, ["json"], 1);
  else allowOnly("puzzle", args, ["solve", "name"], 1);
  const tree = treeOption(options);
  const book = puzzleBook(tree, new Date());
  if (typed === "list") {
    printList(args, book);
    return Exit.Done;
  }
  const [puzzle, name] = [puzzleNamed(typed, book), nameOption(tree, options)];
  const notes = options.solve ? [] : prepareTree(tree);
  if (options.plain || options.solve || !hasTerminal()) {
    stderr.lines(notes.map((note) => printable(words.tell(note))));
    stderr.flush();
    await playPlain(words, new Sitting(tree, puzzle, name), options.solve ?? false);
    return Exit.Done;
  }
  const [{ onFullScreen }, { playPuzzlesFrom }] = await Promise.all([
    import("./full-screen.ts"),
    import("../ui/menus/puzzles.ts"),
  ]);
  await onFullScreen(words, tree, false, notes, (app) => playPuzzlesFrom(app, puzzle, name));
  return Exit.Done;
}
