import type { Seat } from "../../../duel/state.ts";
import { type Command, parseCommand, type Request } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import { duelOf, seatToAct } from "../../../game/position.ts";
import type { Action } from "../../../island/notation.ts";
import type { RunEvent } from "../../../island/run.ts";
import { type RunView, viewRun } from "../../../island/view.ts";
import type { Session } from "../../../session/session.ts";
import type { App } from "../../app.ts";
import type { Line } from "../../terminal/canvas.ts";
import type { Key } from "../../terminal/keys.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { grouped } from "../../text/words/describe.ts";
import type { Chrome } from "../chrome.ts";
import { askYesNo, edited, entryLine, pickOption } from "../dialog.ts";
import type { KeyHint } from "../frame.ts";
import { goalOf } from "../island/controls.ts";
import { drawMoment, logOf } from "../scene.ts";
import { cueOf } from "./cues.ts";
import { type Panel, panelFor } from "./panel.ts";
import { Requests } from "./requests.ts";
import { drawHandOver, watchComputer, watchLastBlow, watchWalk } from "./transitions.ts";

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
function isEarly({ position }: Game): boolean {
  const duel = duelOf(position);
  return !duel || (duel.round <= 4 && (position.kind === "duel" || position.run.results.length < 2));
}

const startsTyping = (key: Key): boolean => /^[a-z]$/i.test(key) && !REQUEST_KEYS[key];

/** A game on the full screen, from one decision to the next. */
export class PlayLoop {
  private readonly game: Game;
  private readonly requests: Requests;
  private panel: Panel | null = null;
  /** Whether the game has changed since `panel` was made. */
  private stale = true;
  private message: Line | null = null;
  private typed: string | null = null;
  /** Whose cards are on the screen, with two people at the keyboard. */
  private seated: Seat | null = null;
  private leaving = false;

  constructor(
    private readonly app: App,
    private readonly session: Session,
    private readonly teaching: boolean,
  ) {
    this.game = session.game;
    this.requests = new Requests(app, this.game, this.draw, (action) => this.currentPanel().pointAt(action));
  }

  /** Returns when the game is over or the player has left it. */
  async play(): Promise<void> {
    const { game } = this;
    while (!game.over && !this.leaving) {
      if (game.computerToAct) await this.computerTurn();
      else if (game.hotSeat && this.seated !== seatToAct(game.position)) await this.handOver();
      else await this.press(await this.app.terminal.present(this.draw));
    }
  }

  /** What the last decision and the answer to it did. */
  private recent(): RunEvent[] {
    const { taken, pointer } = this.game.timeline;
    const seat = seatToAct(this.game.position);
    const since = taken.findLastIndex((step, i) => i < pointer && step.seat === seat);
    return taken.slice(Math.max(0, since), pointer).flatMap(({ events }) => events);
  }

  private currentPanel(): Panel {
    if (this.stale || !this.panel) this.panel = panelFor(this.game.position, this.recent(), this.panel);
    this.stale = false;
    return this.panel;
  }

  private readonly draw: Draw = (size) => {
    const { game, typed, teaching, session } = this;
    const trouble: Line | null = session.trouble ? [[`Not saved. ${session.trouble}`, "alarm"]] : null;
    const message = typed === null ? (this.message ?? (this.stale ? trouble : null)) : entryLine(typed, 76);
    const chrome: Chrome = {
      log: logOf(game.timeline, size.height),
      message,
      teaching: teaching && isEarly(game),
      assisted: game.identity.assisted,
      keys: typed === null ? null : TYPING_KEYS,
    };
    return game.computerToAct ? drawMoment(game.timeline, 0, chrome, size) : this.currentPanel().draw(chrome, size);
  };

  private async handOver(): Promise<void> {
    const key = await this.app.terminal.present((size) => drawHandOver(this.game, size));
    if (key === "enter") this.seated = seatToAct(this.game.position);
    if (key === "escape") await this.leave();
  }

  private async computerTurn(): Promise<void> {
    const skippedBy = await watchComputer(this.app, this.game);
    await this.afterStep();
    if (skippedBy === "escape") await this.openMenu();
    else if (skippedBy && startsTyping(skippedBy)) this.typed = skippedBy;
  }

  private async afterStep(): Promise<void> {
    const { taken, pointer } = this.game.timeline;
    const step = taken[pointer - 1];
    this.stale = true;
    if (step?.events.some(({ type }) => type === "won")) await watchLastBlow(this.app, this.game, step);
  }

  private async press(key: Key): Promise<void> {
    const request = REQUEST_KEYS[key];
    this.message = null;
    if (this.typed !== null) await this.type(this.typed, key);
    else if (request) await this.obey({ type: request });
    else if (startsTyping(key)) this.typed = key;
    else if (key === ":" || key === "/") this.typed = "";
    else if (key === "escape") await this.escape();
    else {
      const intent = this.currentPanel().press(key);
      if (typeof intent === "string") this.refuse(intent);
      else if (intent) await (intent.verb === "pick-removal" ? this.pickRemoval(intent.view) : this.act(intent));
    }
  }

  private async escape(): Promise<void> {
    const outcome = this.currentPanel().escape();
    if (outcome === "menu") await this.openMenu();
    else if (outcome !== "taken-back") await this.act(outcome);
  }

  private async type(line: string, key: Key): Promise<void> {
    const done = key === "enter" || key === "escape" || (key === "backspace" && line.length <= 1);
    this.typed = done ? null : edited(line, key);
    if (key !== "enter" || line.trim() === "") return;
    const command = parseCommand(line);
    if (command.ok) await this.obey(command.value);
    else this.refuse(command.error);
  }

  private refuse(reason: string): void {
    this.message = [[reason, "alarm"]];
    this.app.sound.play("refuse");
  }

  private async openMenu(): Promise<void> {
    const chosen = await this.requests.menu();
    if (chosen === "save") this.message = await this.requests.save();
    else if (chosen) await this.obey({ type: chosen });
  }

  private async obey(command: Command): Promise<void> {
    const { pointer } = this.game.timeline;
    if (command.type === "action") await this.act(command.action);
    else if (command.type === "quit") await this.leave();
    else if (command.type === "save") this.message = await this.requests.save(command.name);
    else this.message = await this.requests.answer(command.type);
    this.stale ||= pointer !== this.game.timeline.pointer;
  }

  private async leave(): Promise<void> {
    const { session } = this;
    if (!session.untouched) session.keep();
    const backdrop: Draw = (size) =>
      this.seated === seatToAct(this.game.position) || !this.game.hotSeat
        ? this.draw(size)
        : drawHandOver(this.game, size);
    const question = { title: "Not saved", text: `${session.trouble} Leave and lose what is not saved?` };
    this.leaving = !session.trouble || (await askYesNo(this.app, backdrop, question));
  }

  private async pickRemoval(view: RunView): Promise<void> {
    const groups = grouped(view.deck);
    const labels = groups.map(({ card, copies }) => {
      const body = card.kind === "creature" ? `▲${card.damage} ♥${card.life}` : "spell";
      return `${card.name.padEnd(10)} ◆${card.cost}  ${body}  ×${copies}`;
    });
    const chosen = await pickOption(this.app, this.draw, { title: "Remove which card?" }, labels);
    if (chosen) await this.act({ verb: "remove", index: view.deck.indexOf(groups[labels.indexOf(chosen)]!.card) });
  }

  private async act(action: Action): Promise<void> {
    const { app, game } = this;
    const confirmation = this.currentPanel().confirmation(action);
    if (confirmation && !(await askYesNo(app, this.draw, confirmation))) return;
    const before = action.verb === "walk" && game.position.kind === "expedition" ? viewRun(game.position.run) : null;
    const route = before?.routeTo(goalOf(before, action) ?? before.tile);
    const taken = game.take(action);
    if (!taken.ok) {
      this.refuse(taken.error);
      return;
    }
    const walked = taken.value.events.find((event) => event.type === "walked");
    if (before && route && walked) await watchWalk(app, before, route.slice(0, walked.steps));
    app.sound.play(cueOf(taken.value.events, game.hotSeat));
    await this.afterStep();
  }
}
