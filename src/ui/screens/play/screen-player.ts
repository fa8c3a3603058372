import type { Seat } from "../../../duel/state.ts";
import { type Command, parseCommand, type Request } from "../../../game/commands.ts";
import type { Confirmation, Outcome } from "../../../game/runner.ts";
import { duelUnderway, type Player, type SeatView } from "../../../game/seat.ts";
import type { TakenAction } from "../../../game/timeline.ts";
import type { Action } from "../../../island/notation.ts";
import { actionText } from "../../../island/notation.ts";
import type { RunEvent } from "../../../island/run.ts";
import type { App } from "../../app.ts";
import type { Line } from "../../terminal/canvas.ts";
import type { Key } from "../../terminal/keys.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { adviceText } from "../../text/words/hint-text.ts";
import type { Chrome } from "../chrome.ts";
import { askYesNo, edited, entryLine } from "../dialog.ts";
import type { KeyHint } from "../frame.ts";
import { read } from "../reader.ts";
import { logOf } from "../scene.ts";
import { cueOf } from "./cues.ts";
import { deckPage, helpPage, logPage } from "./pages.ts";
import { type Panel, panelFor } from "./panel.ts";
import { pauseMenu } from "./pause-menu.ts";
import { showMap } from "./run-pages.ts";
import { watchWalk } from "./run-transitions.ts";
import { drawHandOver, drawOtherTurn, PACE, watchLastBlow } from "./transitions.ts";

/** No command starts with any of these, so they can act at once while every other letter starts a typed line. */
const REQUEST_KEYS: Readonly<Record<Key, Request>> = {
  "?": "help",
  "!": "hint",
  "<": "undo",
  ">": "redo",
  i: "deck",
  pageup: "log",
};
const TYPING_KEYS: readonly KeyHint[] = [
  ["Enter", "run the command"],
  ["Esc", "cancel"],
  ["help", "lists the commands"],
];

/** In a duel, tips stop once they have been seen: after some rounds, and after the second duel of a run. */
function isEarly(view: SeatView): boolean {
  const duel = duelUnderway(view);
  return !duel || (duel.board.round <= 4 && (view.run?.duels.length ?? 0) < 2);
}

const startsTyping = (key: Key): boolean => /^[a-z]$/i.test(key) && !REQUEST_KEYS[key];

export interface ScreenOptions {
  /** Whether to explain the game as it goes. */
  readonly teaching: boolean;
  /** Why the game is not being saved, or null. */
  trouble(): string | null;
}

/** One person on the full screen, or two at one keyboard. It turns keys into commands and outcomes into pictures. */
export class ScreenPlayer implements Player {
  private view!: SeatView;
  private panel: Panel | null = null;
  /** Whether the game has changed since `panel` was made. */
  private stale = true;
  private message: Line | null = null;
  private typed: string | null = null;
  /** Whose cards are on the screen, with two people at the keyboard. */
  private seated: Seat | null = null;
  /** Whether a key has skipped the rest of the other seat's turn. */
  private skipping = false;

  constructor(
    private readonly app: App,
    private readonly options: ScreenOptions,
  ) {}

  async choose(view: SeatView): Promise<Command> {
    const trouble = this.options.trouble();
    if (this.stale && trouble) this.message ??= [[`Not saved. ${trouble}`, "alarm"]];
    if (this.stale) this.panel = panelFor(view, this.panel);
    this.view = view;
    this.stale = false;
    this.skipping = false;
    for (;;) {
      const key = await this.app.terminal.present(this.draw);
      const command = this.isHidden ? this.handOver(key) : await this.press(key);
      if (command && (command.type !== "action" || (await this.isMeant(command.action)))) return command;
    }
  }

  async wait(view: SeatView): Promise<Command | null> {
    const { app } = this;
    this.view = view;
    if (!this.isPaced) {
      await app.terminal.showFor(this.draw);
      return null;
    }
    const begun = view.history.at(-1)?.seat === view.toAct;
    const key = await app.terminal.presentFor(this.draw, PACE[app.settings.speed] / (begun ? 1 : 2));
    if (key === "escape") return pauseMenu(app, this.draw, false);
    this.skipping = key !== null;
    if (key && startsTyping(key)) this.typed = key;
    return null;
  }

  async observe(taken: TakenAction, view: SeatView): Promise<void> {
    const { app } = this;
    const own = view.hotSeat || taken.seat === view.seat;
    const has = (wanted: RunEvent["type"]): boolean => taken.events.some(({ type }) => type === wanted);
    this.stale = true;
    await watchWalk(app, this.view, taken);
    if (own || this.isPaced || view.toAct !== taken.seat) app.sound.play(cueOf(taken.events, view));
    if (has("won") && !(own && has("conceded"))) await watchLastBlow(app, view, taken);
  }

  async hear(outcome: Outcome, view: SeatView): Promise<void> {
    if (outcome.type === "refused") this.refuse(outcome.refusal.message);
    if (outcome.type === "told") this.message = [[outcome.text, outcome.done ? "good" : "alarm"]];
    if (outcome.type === "log") await read(this.app, "Log", logPage(outcome.history, view.seat), "end");
    if (outcome.type === "page") await this.showPage(outcome.page, view);
    if (outcome.type === "moved") {
      this.message = [outcome.text];
      this.stale = true;
    }
    if (outcome.type === "hint") {
      const { action, why } = outcome;
      this.panel!.pointAt(action);
      this.message = [
        ["Hint: ", "treasure"],
        [adviceText(view, action), "strong"],
        ` (${actionText(action)}): ${why}.`,
      ];
    }
  }

  confirm(confirmation: Confirmation): Promise<boolean> {
    return askYesNo(this.app, this.draw, confirmation);
  }

  private get isPaced(): boolean {
    return PACE[this.app.settings.speed] > 0 && !this.skipping;
  }

  /** Whether the keyboard has yet to reach the person who is to act. */
  private get isHidden(): boolean {
    return this.view.hotSeat && this.seated !== this.view.seat;
  }

  private readonly draw: Draw = (size) => {
    const { view, typed } = this;
    if (this.isHidden) return drawHandOver(view.names[view.seat], size);
    if (view.toAct !== view.seat) return drawOtherTurn(this.app.content, view, size);
    const chrome: Chrome = {
      content: this.app.content,
      log: logOf(view, size.height),
      message: typed === null ? this.message : entryLine(typed, 76),
      teaching: this.options.teaching && isEarly(view),
      assisted: view.assisted,
      keys: typed === null ? null : TYPING_KEYS,
    };
    return this.panel!.draw(chrome, size);
  };

  private handOver(key: Key): Command | null {
    if (key === "enter") this.seated = this.view.seat;
    return key === "escape" ? { type: "quit" } : null;
  }

  private async press(key: Key): Promise<Command | null> {
    const request = REQUEST_KEYS[key];
    this.message = null;
    if (this.typed !== null) return this.type(this.typed, key);
    if (request) return { type: request };
    if (key === "escape") return this.escape();
    if (startsTyping(key) || key === ":" || key === "/") {
      this.typed = startsTyping(key) ? key : "";
      return null;
    }
    const intent = this.panel!.press(key);
    if (typeof intent === "string") return this.refuse(intent);
    const action = typeof intent === "function" ? await intent(this.app, this.draw) : intent;
    return action && { type: "action", action };
  }

  private async escape(): Promise<Command | null> {
    const outcome = this.panel!.escape();
    if (outcome === "menu") return pauseMenu(this.app, this.draw, true);
    return outcome === "taken-back" ? null : { type: "action", action: outcome };
  }

  private type(line: string, key: Key): Command | null {
    const done = key === "enter" || key === "escape" || (key === "backspace" && line.length <= 1);
    this.typed = done ? null : edited(line, key);
    if (key !== "enter" || line.trim() === "") return null;
    const command = parseCommand(line);
    return command.ok ? command.value : this.refuse(command.error);
  }

  private refuse(reason: string): null {
    this.message = [[reason, "alarm"]];
    this.app.sound.play("refuse");
    return null;
  }

  /** Asks first if an action is probably a slip of the finger. */
  private async isMeant(action: Action): Promise<boolean> {
    const confirmation = this.panel!.confirmation(action);
    return !confirmation || askYesNo(this.app, this.draw, confirmation);
  }

  private async showPage(page: Extract<Outcome, { type: "page" }>["page"], view: SeatView): Promise<void> {
    const { app } = this;
    if (page === "deck") await read(app, "Deck and gear", deckPage(view));
    if (page === "help") await read(app, "Help", helpPage(view));
    if (page === "state") this.message = ["This is where things stand. Move the cursor to read about anything."];
    if (page === "map") await showMap(app, view);
  }
}
