import { isatty } from "node:tty";
import type { Value } from "../../../base/message.ts";
import { message } from "../../../base/message.ts";
import { fit, printable, width } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import { asListed, type Command, formText, parseCommand, usagesAt } from "../../../game/commands.ts";
import type { CommandResult, Confirmation } from "../../../game/runner.ts";
import type { Player, SeatView } from "../../../game/seat.ts";
import type { TakenAction } from "../../../game/timeline.ts";
import { actionText } from "../../../island/notation.ts";
import { runView } from "../../../island/view.ts";
import { LONGEST_LINE, OVERLONG } from "../streams/line-reader.ts";
import type { Output } from "../streams/output.ts";
import { mapPage } from "./island-lines.ts";
import { deckLines, sceneLines } from "./situation.ts";
import { eventLines, openingLines, stepLines } from "./transcript.ts";

const LOG_REPORTS = 30;

export interface Console {
  readonly input: { next(): string | null | Promise<string | null> };
  readonly output: Pick<Output, "write">;
  readonly words: Words;
}

function helpLines(words: Words, view: SeatView, lacking: readonly string[]): Value[] {
  return usagesAt(view, lacking).map(([form, does]) => {
    const shown = words.tell(formText(form));
    return `${fit(shown, Math.max(16, width(shown) + 1))} ${words.tell(does)}`;
  });
}

function outcomeLines(words: Words, outcome: CommandResult, view: SeatView, lacking: readonly string[]): Value[] {
  switch (outcome.type) {
    case "refused":
      return [outcome.refusal.message];
    case "told":
      return [outcome.text];
    case "moved":
      return [message(`request-${outcome.way}`, { action: actionText(outcome.action) }), ...sceneLines(words, view)];
    case "hint":
      return [message("plain-hint", { move: actionText(outcome.action), why: outcome.why })];
    case "log":
      return outcome.history.slice(-LOG_REPORTS).flatMap((report) => eventLines(words, report, view));
    case "page":
      if (outcome.page === "help") return helpLines(words, view, lacking);
      if (outcome.page === "map") return mapPage(runView(view.run!));
      return outcome.page === "deck" ? deckLines(words, view) : sceneLines(words, view);
    default:
      return [message("plain-unchanged")];
  }
}

/** A seat as append-only text. With an `autopilot`, that decides, and its commands are printed as if typed. */
export class PlainPlayer implements Player {
  isScript = !isatty(0);
  protected name = "";

  constructor(
    private readonly console: Console,
    private readonly autopilot: Player | null,
    /** The commands that this game does not have, which its help leaves out. */
    private readonly lacking: readonly string[] = [],
  ) {}

  private get words(): Words {
    return this.console.words;
  }

  say(...lines: Value[]): void {
    this.console.output.write(lines.map((line) => `${printable(this.words.tell(line))}\n`).join(""));
  }

  introduce(view: SeatView): void {
    this.say(...openingLines(this.words, view), message("plain-type-help"));
  }

  protected prompt(): void {
    this.console.output.write(`${this.name} > `);
  }

  async choose(view: SeatView): Promise<Command> {
    this.name = view.names[view.seat];
    if (!this.autopilot) return asListed(await this.read(), view);
    const command = await this.autopilot.choose(view);
    this.prompt();
    this.say(command.type === "action" ? actionText(command.action) : command.type);
    return command;
  }

  private async read(): Promise<Command> {
    for (;;) {
      this.prompt();
      const command = this.commandIn(await this.console.input.next());
      if (command) return command;
    }
  }

  /** Says what is wrong with a line that is no command. The end of input means quit. */
  protected commandIn(line: string | null): Command | null {
    if (line === null) {
      this.isScript = true;
      this.say("");
      return { type: "quit" };
    }
    if (line === OVERLONG) this.say(message("plain-line-too-long", { bytes: LONGEST_LINE }));
    else if (line.trim() !== "") {
      const command = parseCommand(line);
      if (command.ok) return command.value;
      this.say(command.error);
    }
    return null;
  }

  async observe(taken: TakenAction, view: SeatView): Promise<void> {
    this.say(...stepLines(this.words, taken, view));
    await this.autopilot?.observe?.(taken, view);
  }

  async hear(outcome: CommandResult, view: SeatView): Promise<void> {
    this.say(...outcomeLines(this.words, outcome, view, this.lacking));
    await this.autopilot?.hear?.(outcome, view);
  }

  async confirm({ text }: Confirmation): Promise<boolean> {
    if (this.autopilot) return true;
    this.say(message("plain-confirm", { question: text }));
    this.prompt();
    return /^y(es)?$/i.test((await this.console.input.next())?.trim() ?? "");
  }
}
