// A puzzle on the duel screen: a try, what came of it, and the solution move by move.

import { list, message, type Value } from "../../base/message.ts";
import { SOLVER } from "../../game/computer.ts";
import type { Player, SeatView } from "../../game/seat.ts";
import { actionText } from "../../island/notation.ts";
import { type Attempt, type ListedPuzzle, Sitting } from "../../session/puzzles.ts";
import type { App } from "../app.ts";
import { drawHalt } from "../screens/duel/interludes.ts";
import type { KeyHint } from "../screens/key-hints.ts";
import type { Line } from "../terminal/canvas.ts";
import { type Key, shortcutOf } from "../terminal/keys.ts";
import type { Style } from "../terminal/theme.ts";
import { adviceText } from "../text/words/hint-text.ts";
import { attemptText, puzzleBrief, puzzleLesson } from "../text/words/puzzle-text.ts";
import { logPage } from "./play/pages.ts";
import { ScreenPlayer } from "./play/screen-player.ts";
import { beatsFor, watchBeats } from "./play/transitions.ts";
import { read } from "./reading.ts";

type Choice = "again" | "solution" | "next" | "back";
type Offer = readonly [keys: string, key: Key, choice: Choice];

const BACK: Offer = ["Esc", "escape", "back"];
const AFTER_FAILURE: readonly Offer[] = [["Enter", "enter", "again"], ["s", "s", "solution"], BACK];
const AFTER_SUCCESS: readonly Offer[] = [["Enter", "enter", "next"], ["r", "r", "again"], BACK];

/** Leaves the table on the screen, with something said under it, until one of `offers` is taken. */
async function pause(app: App, view: SeatView, said: Value, look: Style, offers: readonly Offer[]): Promise<Choice> {
  const line: Line = [[app.words.tell(said), look]];
  const keys = offers.map(([shown, , choice]): KeyHint => [shown, message(`puzzle-does-${choice}`)]);
  for (;;) {
    const key = await app.terminal.present((frame) =>
      drawHalt(app.content, view, line, [...keys, ["PgUp", message("does-log")]], frame),
    );
    if (key === "pageup") await read(app, message("pause-log"), logPage(app.words, view.history, view), "end");
    const taken = offers.find(([, wanted]) => wanted === shortcutOf(key));
    if (taken) return taken[2];
  }
}

/** Says each move of the solution, and makes it on Enter. */
function demonstrator(app: App, opening: SeatView): Player {
  let before = opening;
  return {
    async choose(view) {
      const command = await SOLVER.choose(view);
      if (command.type !== "action") return command;
      const { action } = command;
      const said = message("puzzle-step", { advice: adviceText(view, action), command: actionText(action) });
      return (await pause(app, view, said, "treasure", [["Enter", "enter", "next"], BACK])) === "next"
        ? command
        : { type: "quit" };
    },
    async observe(taken, view) {
      await watchBeats(app, before, beatsFor(before, taken));
      before = view;
    },
  };
}

async function showSolution(app: App, sitting: Sitting): Promise<Choice> {
  sitting.revealSolution();
  const { result, view } = await sitting.attempt((opening) => demonstrator(app, opening));
  if (result === "left") return "again";
  const said = list([message("puzzle-shown"), puzzleLesson(sitting.puzzle)], "sentences");
  app.terminal.guard();
  return pause(app, view, said, "treasure", AFTER_SUCCESS);
}

async function conclude(app: App, puzzle: ListedPuzzle, attempt: Attempt): Promise<Choice> {
  const { result, view, trouble } = attempt;
  if (result === "left" || result === "given-up") return result === "left" ? "back" : "solution";
  const hasFailed = result === "failed";
  if (result === "solved") app.sound.play("achievement");
  app.terminal.guard();
  const look = hasFailed || trouble ? "alarm" : "ready";
  return pause(app, view, attemptText(puzzle, attempt), look, hasFailed ? AFTER_FAILURE : AFTER_SUCCESS);
}

/** Returns whether the player wants to go on to another. */
export async function playPuzzle(app: App, puzzle: ListedPuzzle, name: string): Promise<boolean> {
  const sitting = new Sitting(app.tree, puzzle, name);
  const notice = app.words.tell(puzzleBrief(puzzle));
  const person = (): Player => new ScreenPlayer(app, { teaching: false, notice, trouble: () => null });
  let choice: Choice = "again";
  while (choice === "again") {
    choice = await conclude(app, puzzle, await sitting.attempt(person));
    if (choice === "solution") choice = await showSolution(app, sitting);
  }
  return choice === "next";
}
