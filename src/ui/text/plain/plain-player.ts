import type { Level } from "../../../ai/levels.ts";
import { reasonOf } from "../../../base/result.ts";
import { printable } from "../../../base/text.ts";
import { type Command, parseCommand, usagesAt } from "../../../game/commands.ts";
import { adviceFor, computerAction } from "../../../game/computer.ts";
import type { Game } from "../../../game/game.ts";
import { namesOf, seatToAct } from "../../../game/position.ts";
import type { TakenAction } from "../../../game/timeline.ts";
import { type Action, actionText } from "../../../island/notation.ts";
import { viewRun } from "../../../island/view.ts";
import type { Session } from "../../../session/session.ts";
import { writeSave } from "../../../store/records.ts";
import type { DataTree } from "../../../store/tree.ts";
import { type LineReader, LONGEST_LINE, OVERLONG } from "../streams/line-reader.ts";
import type { Output } from "../streams/output.ts";
import { finishNews } from "../words/describe.ts";
import { deckLines, mapLines, sceneLines } from "./situation.ts";
import { eventLines, openingLines, stepLines } from "./transcript.ts";

const LOG_STEPS = 30;
const ASSISTS = "marks the game assisted: no score and no reward.";

export interface Console {
  readonly input: LineReader;
  readonly output: Output;
  readonly errors: Output;
}

/** A game as append-only text. */
export class PlainGame {
  private readonly game: Game;
  private toldTrouble: string | null = null;

  constructor(
    private readonly tree: DataTree,
    private readonly session: Session,
    private readonly console: Console,
    private readonly autoplay: Level | null,
  ) {
    this.game = session.game;
  }

  /** Plays until the game is over, the player quits or the input ends. */
  play(): void {
    const { game, session } = this;
    this.say(...openingLines(game.position), 'Type "help" for the commands.');
    while (!game.over && this.turn()) this.tellTrouble();
    // An outdated save that was only looked at must not replace the game that went further.
    if (!session.untouched) session.keep();
    this.tellTrouble();
    if (session.finish) this.say(...finishNews(session.finish));
    else if (!game.over && !session.trouble && !session.untouched)
      this.say(`Saved. To go on: tidefall play --load ${session.saveName}`);
  }

  private say(...lines: string[]): void {
    this.console.output.lines(lines.map(printable));
  }

  private tellTrouble(): void {
    const { trouble } = this.session;
    if (trouble && trouble !== this.toldTrouble) this.console.errors.line(`tidefall: ${printable(trouble)}`);
    this.toldTrouble = trouble;
  }

  private prompt(): void {
    const { position } = this.game;
    this.console.output.write(`${namesOf(position)[seatToAct(position)]} > `);
  }

  /** One action or one typed line. Returns whether to go on. */
  private turn(): boolean {
    const { game, autoplay } = this;
    if (game.computerToAct) {
      this.take(computerAction(game.timeline));
      return true;
    }
    this.prompt();
    if (autoplay) {
      const action = computerAction(game.timeline, autoplay);
      this.say(actionText(action));
      this.take(action);
      return true;
    }
    const line = this.console.input.next();
    if (line === null) this.say("");
    else if (line === OVERLONG) this.say(`That line is too long; the limit is ${LONGEST_LINE} bytes.`);
    else if (line.trim() !== "") {
      const command = parseCommand(line);
      if (!command.ok) this.say(command.error);
      else if (command.value.type === "quit") return false;
      else this.obey(command.value);
    }
    return line !== null;
  }

  private take(action: Action): void {
    const taken = this.game.take(action);
    this.say(...(taken.ok ? stepLines(taken.value, this.game.position, this.game.hotSeat) : [taken.error]));
  }

  private agrees(question: string): boolean {
    this.say(`${question} Type "yes" to go on.`);
    this.prompt();
    const agreed = /^y(es)?$/i.test(this.console.input.next()?.trim() ?? "");
    if (!agreed) this.say("Nothing has changed.");
    return agreed;
  }

  private obey(command: Command): void {
    const { game } = this;
    const { position, timeline } = game;
    switch (command.type) {
      case "action":
        this.take(command.action);
        break;
      case "save":
        this.save(command.name);
        break;
      case "state":
        this.say(...sceneLines(position));
        break;
      case "map":
        this.say(...(position.kind === "expedition" ? mapLines(viewRun(position.run)) : ["A duel has no map."]));
        break;
      case "deck":
        this.say(...deckLines(position));
        break;
      case "log":
        this.say(...timeline.history(LOG_STEPS).flatMap(eventLines));
        break;
      case "help":
        this.say(...usagesAt(position).map(([form, does]) => `${form.padEnd(16)} ${does}`));
        break;
      case "undo":
        if (game.undoing !== "assists" || this.agrees(`Undoing what you have seen ${ASSISTS}`))
          this.retrace("undo", game.undo());
        break;
      case "redo":
        this.retrace("redo", game.redo());
        break;
      case "hint":
        if (game.identity.assisted || this.agrees(`A hint ${ASSISTS}`)) this.hint();
        break;
      case "concede":
        if (this.agrees("This gives up the game.")) this.take(game.surrender);
    }
  }

  private retrace(verb: "undo" | "redo", step: TakenAction | null): void {
    if (step) this.say(`${verb === "undo" ? "Undone" : "Redone"}: ${step.text}.`, ...sceneLines(this.game.position));
    else this.say(`There is nothing to ${verb}.`);
  }

  private hint(): void {
    this.game.markAssisted();
    const { action, why } = adviceFor(this.game.timeline);
    this.say(`Hint: ${actionText(action)} (${why}).`);
  }

  private save(name: string): void {
    try {
      writeSave(this.tree, name, this.game.record());
      this.say(`Saved as ${name}.`);
    } catch (error) {
      this.say(reasonOf(error));
    }
  }
}
