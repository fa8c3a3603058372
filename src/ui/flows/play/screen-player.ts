import { message, type Value } from "../../../base/message.ts";
import type { Seat } from "../../../duel/state.ts";
import { AIDS, asListed, type Command, parseCommand, type Request } from "../../../game/commands.ts";
import type { CommandResult, Confirmation } from "../../../game/runner.ts";
import { duelUnderway, type Player, type SeatView } from "../../../game/seat.ts";
import type { TakenAction } from "../../../game/timeline.ts";
import type { Action } from "../../../island/notation.ts";
import { actionText } from "../../../island/notation.ts";
import type { RunEvent } from "../../../island/run.ts";
import type { App } from "../../app.ts";
import type { Chrome } from "../../screens/chrome.ts";
import { edited, entryLine } from "../../screens/dialog.ts";
import { ALL_ATTACK } from "../../screens/duel/draw-duel.ts";
import { drawHandOver, drawOtherTurn, SKIP_KEYS } from "../../screens/duel/interludes.ts";
import type { KeyHint } from "../../screens/key-hints.ts";
import { logOf } from "../../screens/moment.ts";
import type { Line } from "../../terminal/canvas.ts";
import { isCharacter, type Key, shortcutOf, textOf } from "../../terminal/keys.ts";
import { styled } from "../../terminal/styled.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { adviceText } from "../../text/words/hint-text.ts";
import { askYesNo } from "../dialogs.ts";
import { read } from "../reading.ts";
import { cueOf } from "./cues.ts";
import { DuelPanel } from "./duel-panel.ts";
import { deckPage, helpPage, logPage } from "./pages.ts";
import { isReason, type Panel } from "./panel.ts";
import { pauseMenu } from "./pause-menu.ts";
import { showMap } from "./run-pages.ts";
import { runPanel } from "./run-panels.ts";
import { watchEntrance, watchGamble, watchTravel } from "./run-transitions.ts";
import { beatsFor, PACE, watchBeats, watchLastBlow } from "./transitions.ts";

/** No command starts with any of these, so they can act at once while every other letter starts a typed line. */
const REQUEST_KEYS: Readonly<Record<Key, Request>> = {
  "?": "help",
  f1: "help",
  "!": "hint",
  "<": "undo",
  ">": "redo",
  i: "deck",
  pageup: "log",
};
const COMMAND_KEYS: readonly KeyHint[] = [
  ["Enter", message("does-run-command")],
  ["Esc", message("does-cancel")],
  ["help", message("does-list-commands")],
];
const WAITING_KEYS: readonly KeyHint[] = [
  ["Esc", message("does-menu")],
  ["i", message("does-deck")],
  ["PgUp", message("does-log")],
  ["?", message("does-help")],
  ["a-z", message("does-type-command")],
];

/** Decisions that come many in a row on one screen, so that keys may run ahead of it. */
const RUNNING: readonly string[] = ["duel", "island", "trader"];

/** In a duel, tips stop once they have been seen: after some rounds, and once a run's duels bring no new rule. A fight's know when. */
function isEarly(view: SeatView): boolean {
  const duel = duelUnderway(view);
  return (
    !duel ||
    duel.board.fight !== undefined ||
    (duel.board.round <= 4 && (view.run?.duels.length ?? 0) < (duel.board.tide ? 3 : 2))
  );
}

/** The line that a key begins, if it begins one. Whatever is pasted only ever does that. */
function lineBegunBy(key: Key): string | null {
  if (key === ":" || key === "/") return "";
  if (!isCharacter(key)) return textOf(key) === "" ? null : edited("", key);
  const letter = shortcutOf(key);
  return /^[a-z]$/i.test(key) && !REQUEST_KEYS[letter] && letter !== ALL_ATTACK ? key : null;
}

export interface ScreenOptions {
  /** Whether to explain the game as it goes. */
  readonly teaching: boolean;
  /** Shown until the first key. */
  readonly notice?: string | null;
  /** Why the game is not being saved, or null. */
  trouble(): Value | null;
  /** Set if the other seat is a bot or, with `isPeer`, a person. `status` is shown for as long as it is not null. */
  readonly remote?: { readonly isPeer?: true; status(): Value | null };
}

/** One person on the full screen, or two at one keyboard. It turns keys into commands and outcomes into pictures. */
export class ScreenPlayer implements Player {
  private view!: SeatView;
  private panel: Panel | null = null;
  /** What `panel` decides: a move in a duel, or a phase of a run. */
  private deciding: string | null = null;
  /** Whether the game has changed since `panel` was made. */
  private stale = true;
  private message: Line | null;
  private typed: string | null = null;
  /** Whose cards are on the screen, with two people at the keyboard. */
  private seated: Seat | null = null;
  /** Whether a key has skipped the rest of the other seat's turn. */
  private skipping = false;

  constructor(
    private readonly app: App,
    private readonly options: ScreenOptions,
  ) {
    this.message = options.notice ? [[options.notice, "treasure"]] : null;
  }

  async choose(view: SeatView): Promise<Command> {
    this.view = view;
    this.skipping = false;
    if (this.stale) this.renewPanel();
    const next = this.panel!.carryOn?.();
    if (next) return { type: "action", action: next };
    for (;;) {
      const key = await this.app.terminal.present(this.draw);
      const command = this.isHidden ? this.handOver(key) : await this.press(key);
      if (command && (command.type !== "action" || (await this.isMeant(command.action)))) return command;
    }
  }

  private renewPanel(): void {
    const { view, options } = this;
    const trouble = options.trouble();
    const deciding = duelUnderway(view) ? "duel" : view.run!.phase;
    const isNew = deciding !== this.deciding || !RUNNING.includes(deciding);
    if (trouble) this.message ??= [[this.app.words.say("play-unsaved", { cause: trouble }), "alarm"]];
    if (isNew && this.deciding !== null) this.app.terminal.guard();
    this.panel = deciding === "duel" ? new DuelPanel(view, this.panel, Boolean(options.remote)) : runPanel(view);
    this.deciding = deciding;
    this.stale = false;
  }

  async wait(view: SeatView, decided: Promise<unknown>): Promise<Command | null> {
    const { app, options } = this;
    this.view = view;
    // A script has nothing to decide, and neither has the other side of a puzzle.
    if (duelUnderway(view)?.board.fight || view.task) return null;
    const begun = view.history.at(-1)?.seat === view.toAct;
    const pause = this.isPaced && !options.remote?.isPeer ? PACE[app.settings.speed] / (begun ? 1 : 2) : 0;
    if (options.remote) return this.waitFor(decided, pause);
    if (pause === 0) {
      await app.terminal.showFor(this.draw);
      return null;
    }
    const key = await app.terminal.presentFor(this.draw, pause);
    if (key === "escape") return pauseMenu(app, this.draw, "off-turn");
    if (key !== null) this.skip(key);
    return null;
  }

  /** Takes commands for as long as a remote seat needs, and for at least `pause` unless a key skips that. */
  private async waitFor(decided: Promise<unknown>, pause: number): Promise<Command | null> {
    const shown = pause > 0 ? Promise.all([decided, Bun.sleep(pause)]) : decided;
    for (;;) {
      const key = await this.app.terminal.presentUntil(this.draw, this.skipping ? decided : shown);
      if (key === null) return null;
      this.skipping ||= pause > 0;
      const command = await this.press(key);
      if (command) return command;
    }
  }

  /** A key that skips does nothing else, lest Tab end the next turn unseen. Only a typed line is carried over. */
  private skip(key: Key | null): void {
    this.skipping = true;
    if (key !== null) this.typed = this.typed === null ? lineBegunBy(key) : edited(this.typed, key);
    if (this.typed === null && !this.options.remote) this.app.terminal.guard();
  }

  async observe(taken: TakenAction, view: SeatView): Promise<void> {
    const { app, options, view: before } = this;
    const own = view.hotSeat || taken.seat === view.seat;
    const has = (wanted: RunEvent["type"]): boolean => taken.events.some(({ type }) => type === wanted);
    // A peer's moves show as they are made, but strikes cannot be followed unless they are played out.
    const isPlayedOut = this.isPaced && (!options.remote?.isPeer || taken.text === "finish");
    const beats = isPlayedOut ? beatsFor(before, taken) : [];
    this.stale = true;
    if (options.remote) this.message = null;
    await watchTravel(app, before, taken);
    await watchGamble(app, view, taken, this.draw);
    await watchEntrance(app, view, taken);
    const skipped = await watchBeats(app, before, beats, { teaching: options.teaching });
    this.view = view;
    if (skipped && duelUnderway(view) && !view.hotSeat && (!own || has("turn"))) {
      this.skip(await app.terminal.presentFor((frame) => drawOtherTurn(app.content, view, [], [], frame), 0));
    }
    const isHeard = own || this.isPaced || view.toAct !== taken.seat;
    if (isHeard && (beats.length === 0 || has("won"))) app.sound.play(cueOf(taken.events, view));
    if (has("won") && !(own && has("conceded")) && !view.task)
      await watchLastBlow(app, view, taken, options.remote?.status() ?? null);
  }

  async hear(outcome: CommandResult, view: SeatView): Promise<void> {
    if (outcome.type === "refused") this.refuse(outcome.refusal.message);
    if (outcome.type === "told") this.message = [[this.app.words.tell(outcome.text), outcome.done ? "good" : "alarm"]];
    if (outcome.type === "log")
      await read(this.app, message("pause-log"), logPage(this.app.words, outcome.history, view), "end");
    if (outcome.type === "page") await this.showPage(outcome.page, view);
    if (outcome.type === "moved") {
      // An action's numbers mean something only where it has yet to be taken.
      const action = adviceText(outcome.way === "undone" ? view : this.view, outcome.action);
      this.message = [this.app.words.say(`play-${outcome.way}`, { action })];
      this.stale = true;
    }
    if (outcome.type === "hint") {
      const { action, why } = outcome;
      this.panel!.pointAt(action);
      this.message = styled(this.app.words, "play-hint", {
        label: [message("play-hint-label"), "treasure"],
        advice: [adviceText(view, action), "strong"],
        command: actionText(action),
        why,
      });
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

  private readonly draw: Draw = (frame) => {
    const { view, typed, options } = this;
    if (this.isHidden) return drawHandOver(view.names[view.seat], frame);
    const status = options.remote?.status();
    const said: Line | null =
      typed !== null ? entryLine(typed, 76) : (this.message ?? (status ? [[frame.words.tell(status), "alarm"]] : null));
    const keys = typed === null ? null : COMMAND_KEYS;
    if (view.toAct !== view.seat) {
      return drawOtherTurn(this.app.content, view, said, keys ?? (options.remote ? WAITING_KEYS : SKIP_KEYS), frame);
    }
    const chrome: Chrome = {
      content: this.app.content,
      log: logOf(frame.words, view, frame.height),
      message: said,
      teaching: options.teaching && isEarly(view),
      assisted: view.assisted,
      keys,
    };
    return this.panel!.draw(chrome, frame);
  };

  private handOver(key: Key): Command | null {
    if (key === "enter") this.seated = this.view.seat;
    return key === "escape" ? { type: "quit" } : null;
  }

  /** Null on the other seat's turn. */
  private get livePanel(): Panel | null {
    return this.view.toAct === this.view.seat ? this.panel : null;
  }

  private async press(key: Key): Promise<Command | null> {
    const request = REQUEST_KEYS[shortcutOf(key)];
    this.message = null;
    if (this.typed !== null) return this.type(this.typed, key);
    if (request) return { type: request };
    if (key === "escape") return this.escape();
    this.typed = lineBegunBy(key);
    if (this.typed !== null) return null;
    const intent = this.livePanel?.press(key) ?? null;
    if (isReason(intent)) return this.refuse(intent);
    const action = typeof intent === "function" ? await intent(this.app, this.draw, this.view.assisted) : intent;
    return action && { type: "action", action };
  }

  private async escape(): Promise<Command | null> {
    const outcome = this.livePanel?.escape() ?? "menu";
    const occasion = this.view.task ? "puzzle" : this.options.remote ? "remote" : "on-turn";
    if (outcome === "menu") return pauseMenu(this.app, this.draw, occasion);
    return outcome === "taken-back" ? null : { type: "action", action: outcome };
  }

  private type(line: string, key: Key): Command | null {
    const done = key === "enter" || key === "escape" || (key === "backspace" && line.length <= 1);
    this.typed = done ? null : edited(line, key);
    if (key !== "enter" || line.trim() === "") return null;
    const command = parseCommand(line);
    return command.ok ? asListed(command.value, this.view) : this.refuse(command.error);
  }

  private refuse(reason: Value): null {
    this.message = [[this.app.words.tell(reason), "alarm"]];
    this.app.sound.play("refuse");
    return null;
  }

  /** Asks first if an action is probably a slip of the finger. */
  private async isMeant(action: Action): Promise<boolean> {
    const confirmation = this.panel!.confirmation(action);
    return !confirmation || askYesNo(this.app, this.draw, confirmation);
  }

  private async showPage(page: Extract<CommandResult, { type: "page" }>["page"], view: SeatView): Promise<void> {
    const { app } = this;
    if (page === "deck") await read(app, message("pause-deck"), deckPage(app.words, view));
    if (page === "help")
      await read(app, message("pause-help"), helpPage(app.words, view, this.options.remote ? AIDS : []));
    if (page === "state") this.message = [app.words.say("play-state")];
    if (page === "map") await showMap(app, view);
  }
}
