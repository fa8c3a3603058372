// Everything a player can ask for in a game that is no action in it.

import { reasonOf } from "../../../base/result.ts";
import { quoted } from "../../../base/text.ts";
import type { Request } from "../../../game/commands.ts";
import { adviceFor } from "../../../game/computer.ts";
import type { Game } from "../../../game/game.ts";
import { type Action, actionText } from "../../../island/notation.ts";
import { viewRun } from "../../../island/view.ts";
import { hasSave, writeSave } from "../../../store/records.ts";
import { SPEEDS } from "../../../store/settings-file.ts";
import type { App } from "../../app.ts";
import type { Line } from "../../terminal/canvas.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { adviceText } from "../../text/words/hint-text.ts";
import { onlooking } from "../chrome.ts";
import { askText, askYesNo, notify, pickOption } from "../dialog.ts";
import { drawIsland } from "../island/draw.ts";
import { read } from "../reader.ts";
import { deckPage, helpPage, logPage } from "./pages.ts";

const ASSISTS = "marks this game assisted: it will earn no score and no reward.";

const MENU = {
  Resume: null,
  "Save and leave": "quit",
  "Save under a name": "save",
  "Deck and gear": "deck",
  Log: "log",
  Undo: "undo",
  Redo: "redo",
  Hint: "hint",
  Help: "help",
  Concede: "concede",
} as const;

/** Answers requests over `backdrop`. Each answer is a line to show afterwards, or null. */
export class Requests {
  constructor(
    private readonly app: App,
    private readonly game: Game,
    private readonly backdrop: Draw,
    /** Puts the cursor where Enter would take an action. */
    private readonly pointAt: (action: Action) => void,
  ) {}

  /** The pause menu. What it can settle by itself, it does. */
  async menu(): Promise<Request | "save" | null> {
    const { app, game } = this;
    const { sound, settings } = app;
    const labels = Object.keys(MENU) as (keyof typeof MENU)[];
    const speed = `Animation: ${settings.speed}`;
    const mute = `${sound.muted ? "Unmute" : "Mute"} (Ctrl-N)`;
    const offered = [
      ...(game.computerToAct ? labels.slice(0, 3) : labels),
      speed,
      ...(sound.unavailable ? [] : [mute]),
    ];
    const chosen = await pickOption(app, this.backdrop, { title: "Paused" }, offered);
    if (chosen === mute) sound.toggleMute();
    if (chosen === speed) await this.chooseSpeed();
    return MENU[chosen as keyof typeof MENU] ?? null;
  }

  private async chooseSpeed(): Promise<void> {
    const { app, backdrop } = this;
    const speed = await pickOption(app, backdrop, { title: "Animation" }, SPEEDS);
    try {
      if (speed) app.changeSettings({ speed });
    } catch (error) {
      await notify(app, backdrop, { title: "Changed, but not stored", text: reasonOf(error) });
    }
  }

  async answer(request: Exclude<Request, "quit">): Promise<Line | null> {
    const { app, game } = this;
    switch (request) {
      case "undo":
        return this.undo();
      case "redo": {
        const step = game.redo();
        return [step ? `Redone: ${step.text}.` : "There is nothing to redo."];
      }
      case "hint":
        return this.hint();
      case "concede":
        if (await this.agrees("Concede", "Give up this game? It ends as a loss.")) game.take(game.surrender);
        return null;
      case "map":
        return this.map();
      case "deck":
        await read(app, "Deck and gear", deckPage(game.position));
        return null;
      case "log":
        await read(app, "Log", logPage(game.timeline), "end");
        return null;
      case "help":
        await read(app, "Help", helpPage(game.position));
        return null;
      case "state":
        return ["This is where things stand. Move the cursor to read about anything."];
    }
  }

  async save(typed?: string): Promise<Line | null> {
    const { app, backdrop, game } = this;
    const name = typed ?? (await askText(app, backdrop, { title: "Save under a name" }));
    if (name === null) return null;
    const overwrite = `There is a save named ${quoted(name)}. Replace it?`;
    if (hasSave(app.tree, name) && !(await this.agrees("Overwrite", overwrite))) return null;
    try {
      writeSave(app.tree, name, game.record());
      return [[`Saved as ${quoted(name)}.`, "good"]];
    } catch (error) {
      return [[reasonOf(error), "alarm"]];
    }
  }

  private agrees(title: string, text: string): Promise<boolean> {
    return askYesNo(this.app, this.backdrop, { title, text });
  }

  private async undo(): Promise<Line | null> {
    const { game } = this;
    const warning = `You have seen something new since. Going back ${ASSISTS}`;
    if (game.undoing === "assists" && !(await this.agrees("Undo", warning))) return null;
    const step = game.undo();
    return [step ? `Undone: ${step.text}.` : "There is nothing to undo."];
  }

  private async hint(): Promise<Line | null> {
    const { game } = this;
    if (!game.identity.assisted && !(await this.agrees("Hint", `Taking a hint ${ASSISTS}`))) return null;
    game.markAssisted();
    const { action, why } = adviceFor(game.timeline);
    this.pointAt(action);
    return [["Hint: ", "treasure"], [adviceText(game.position, action), "strong"], ` (${actionText(action)}): ${why}.`];
  }

  private async map(): Promise<Line | null> {
    const { position } = this.game;
    if (position.kind === "duel") return ["A duel has no map."];
    if (position.run.phase.name === "island") return null;
    const chrome = onlooking([], null, [["Any key", "back"]]);
    await this.app.terminal.present((size) => drawIsland(viewRun(position.run), null, chrome, size));
    return null;
  }
}
