import { isatty } from "node:tty";
import { printable } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import { type Command, parseCommand, usagesAt } from "../../../game/commands.ts";
import type { CommandResult, Confirmation } from "../../../game/runner.ts";
import type { Player, SeatView } from "../../../game/seat.ts";
import type { TakenAction } from "../../../game/timeline.ts";
import { actionText } from "../../../island/notation.ts";
import { runView } from "../../../island/view.ts";
import { LONGEST_LINE, OVERLONG } from "../streams/line-reader.ts";
import type { Output } from "../streams/output.ts";
import { deckLines, mapLines, sceneLines } from "./situation.ts";
import { eventLines, openingLines, stepLines } from "./transcript.ts";

const LOG_REPORTS = 30;

export interface Console {
  readonly input: { next(): string | null | Promise<string | null> };
  readonly output: Pick<Output, "write">;
}

function helpLines(view: SeatView, lacking: readonly string[]): string[] {
  return usagesAt(view, lacking).map(([form, does]) => `${form.padEnd(16)} ${ENGLISH.tell(does)}`);
}

function outcomeLines(outcome: CommandResult, view: SeatView, lacking: readonly string[]): string[] {
  switch (outcome.type) {
    case "refused":
      return [ENGLISH.tell(outcome.refusal.message)];
    case "told":
      return [ENGLISH.tell(outcome.text)];
    case "moved":
      return [ENGLISH.tell(outcome.text), ...sceneLines(view)];
    case "hint":
      return [`Hint: ${actionText(outcome.action)} (${ENGLISH.tell(outcome.why)}).`];
    case "log":
      return outcome.history.slice(-LOG_REPORTS).flatMap((report) => eventLines(report, view));
    case "page":
      if (outcome.page === "help") return helpLines(view, lacking);
      if (outcome.page === "map") return mapLines(runView(view.run!));
      return outcome.page === "deck" ? deckLines(view) : sceneLines(view);
    default:
      return ["Nothing has changed."];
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

  say(...lines: string[]): void {
    this.console.output.write(lines.map((line) => `${printable(line)}\n`).join(""));
  }

  introduce(view: SeatView): void {
    this.say(...openingLines(view), 'Type "help" for the commands.');
  }

  protected prompt(): void {
    this.console.output.write(`${this.name} > `);
  }

  async choose(view: SeatView): Promise<Command> {
    this.name = view.names[view.seat];
    if (!this.autopilot) return this.read();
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
    if (line === OVERLONG) this.say(`That line is too long; the limit is ${LONGEST_LINE} bytes.`);
    else if (line.trim() !== "") {
      const command = parseCommand(line);
      if (command.ok) return command.value;
      this.say(ENGLISH.tell(command.error));
    }
    return null;
  }

  async observe(taken: TakenAction, view: SeatView): Promise<void> {
    this.say(...stepLines(taken, view));
    await this.autopilot?.observe?.(taken, view);
  }

  async hear(outcome: CommandResult, view: SeatView): Promise<void> {
    this.say(...outcomeLines(outcome, view, this.lacking));
    await this.autopilot?.hear?.(outcome, view);
  }

  async confirm({ text }: Confirmation): Promise<boolean> {
    if (this.autopilot) return true;
    this.say(`${ENGLISH.tell(text)} Type "yes" to go on.`);
    this.prompt();
    return /^y(es)?$/i.test((await this.console.input.next())?.trim() ?? "");
  }
}
