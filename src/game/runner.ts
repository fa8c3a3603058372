// What each command does, and what is asked first. Front ends only show the outcome.

import type { Advice } from "../ai/run/advice.ts";
import { list, type Message, message, type Value } from "../base/message.ts";
import { reasonOf } from "../base/result.ts";
import { quoted } from "../base/text.ts";
import type { Seat } from "../duel/state.ts";
import type { Action } from "../island/notation.ts";
import { type Refused, refused } from "../island/refusal.ts";
import { runView } from "../island/view.ts";
import type { Command } from "./commands.ts";
import type { Game } from "./game.ts";
import { hazardsOf } from "./hazards.ts";
import type { Player } from "./seat.ts";
import type { Report } from "./timeline.ts";
import type { Venue } from "./venue.ts";

export interface Confirmation {
  readonly title: Message;
  readonly text: Message;
}

export type CommandResult =
  | { readonly type: "taken" }
  | { readonly type: "refused"; readonly refusal: Refused }
  /** Something that could not be done, or with `done`, that was. */
  | { readonly type: "told"; readonly text: Value; readonly done: boolean }
  /** An undo or a redo has moved the game. */
  | { readonly type: "moved"; readonly way: "undone" | "redone"; readonly action: Action }
  | ({ readonly type: "hint" } & Advice)
  | { readonly type: "log"; readonly history: readonly Report[] }
  | { readonly type: "page"; readonly page: "state" | "map" | "deck" | "help" }
  | { readonly type: "declined" }
  | { readonly type: "left" };

/** Where a game is kept, if it is. */
export interface Storage {
  hasSave(name: string): boolean;
  /** Throws if it cannot. */
  saveAs(name: string): void;
  /** Stores whatever has changed. Returns why that failed, or null. */
  flush(): Value | null;
}

interface Context {
  readonly venue: Venue;
  readonly seat: Seat;
  readonly player: Pick<Player, "confirm" | "isScript">;
}

const DECLINED: CommandResult = { type: "declined" };
const cannot = (text: Value): CommandResult => ({ type: "told", text, done: false });

async function agrees({ player }: Context, confirmation: Confirmation): Promise<boolean> {
  return (await player.confirm?.(confirmation)) ?? true;
}

function outcomeOf(refusal: Refused | null): CommandResult {
  return refusal ? { type: "refused", refusal } : { type: "taken" };
}

/** What a script's next line means must not depend on the state of the disk or the island, so only a person is asked about those. */
async function acceptsLoss(context: Context, confirmation: Confirmation): Promise<boolean> {
  return context.player.isScript || agrees(context, confirmation);
}

async function act(context: Context, action: Action): Promise<CommandResult> {
  const { venue, seat, player } = context;
  const run = player.confirm && (action.verb === "walk" || action.verb === "go") ? venue.view(seat).run : null;
  const hazards = run ? hazardsOf(runView(run), action) : [];
  const text = message("hazard-question", { hazards: list(hazards, "sentences") });
  if (hazards.length > 0 && !(await acceptsLoss(context, { title: message("hazard-title"), text }))) return DECLINED;
  return outcomeOf(await venue.act(action));
}

async function undo(game: Game, context: Context): Promise<CommandResult> {
  const warning = { title: message("request-undo-title"), text: message("request-undo-assists") };
  if (game.undoing === "assists" && !(await agrees(context, warning))) return DECLINED;
  const undone = game.undo();
  return undone ? { type: "moved", way: "undone", action: undone.action } : cannot(message("request-nothing-to-undo"));
}

function redo(game: Game): CommandResult {
  const redone = game.redo();
  return redone ? { type: "moved", way: "redone", action: redone.action } : cannot(message("request-nothing-to-redo"));
}

async function hint(game: Game, context: Context): Promise<CommandResult> {
  const { task } = game.view(context.seat);
  const text = message(task ? "puzzle-hint-assists" : "request-hint-assists");
  const warning = { title: message("request-hint-title"), text };
  if (!game.identity.assisted && !(await agrees(context, warning))) return DECLINED;
  game.markAssisted();
  // Loaded only now, as a classic duel between people needs no opponent.
  const { adviceFor, solvingAction } = await import("./computer.ts");
  const view = game.view(context.seat);
  if (!task) return { type: "hint", ...adviceFor(view, game.seed) };
  const action = solvingAction(view);
  return action ? { type: "hint", action, why: message("puzzle-hint-why") } : cannot(message("puzzle-hint-none"));
}

async function save(context: Context, name: string): Promise<CommandResult> {
  const { storage } = context.venue;
  if (!storage) return cannot(message("request-cannot-save"));
  const warning = {
    title: message("request-overwrite-title"),
    text: message("request-overwrite", { name: quoted(name) }),
  };
  if (storage.hasSave(name) && !(await acceptsLoss(context, warning))) return DECLINED;
  try {
    storage.saveAs(name);
    return { type: "told", text: message("request-saved", { name }), done: true };
  } catch (error) {
    return cannot(reasonOf(error));
  }
}

async function concede(context: Context): Promise<CommandResult> {
  const warning = context.venue.view(context.seat).task
    ? { title: message("puzzle-concede-title"), text: message("puzzle-concede") }
    : { title: message("request-concede-title"), text: message("request-concede") };
  const isMeant = await agrees(context, warning);
  return isMeant ? outcomeOf(await context.venue.concede(context.seat)) : DECLINED;
}

async function quit(context: Context): Promise<CommandResult> {
  const trouble = context.venue.storage?.flush();
  if (!trouble) return { type: "left" };
  const warning = { title: message("request-unsaved-title"), text: message("request-unsaved", { trouble }) };
  return (await acceptsLoss(context, warning)) ? { type: "left" } : DECLINED;
}

const ON_TURN_ONLY: readonly Command["type"][] = ["action", "undo", "redo", "hint", "concede"];

export async function runCommand(command: Command, context: Context): Promise<CommandResult> {
  const { venue, seat } = context;
  const { aidable } = venue;
  // A bot or a friend may take any time over a turn, so against them only an action must wait for it.
  const mustWait = aidable ? ON_TURN_ONLY.includes(command.type) : command.type === "action";
  if (mustWait && seat !== venue.toAct) return outcomeOf(refused("not-your-turn"));
  switch (command.type) {
    case "action":
      return act(context, command.action);
    case "concede":
      return concede(context);
    case "save":
      return save(context, command.name);
    case "quit":
      return quit(context);
    case "log":
      return { type: "log", history: venue.history() };
    case "state":
    case "deck":
    case "help":
      return { type: "page", page: command.type };
    case "map":
      return venue.view(seat).run ? { type: "page", page: "map" } : cannot(message("request-no-map"));
    case "undo":
    case "redo":
    case "hint":
      return aidable ? { undo, redo, hint }[command.type](aidable, context) : cannot(message("request-no-aids"));
  }
}
