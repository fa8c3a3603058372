// What each command does, and what is asked first. Front ends only show the outcome.

import type { Value } from "../base/message.ts";
import { englishReason } from "../base/result.ts";
import { quoted } from "../base/text.ts";
import type { Seat } from "../duel/state.ts";
import type { Action } from "../island/notation.ts";
import { type Refused, refused } from "../island/refusal.ts";
import type { Command } from "./commands.ts";
import type { Game } from "./game.ts";
import type { Player } from "./seat.ts";
import type { Report } from "./timeline.ts";
import type { Venue } from "./venue.ts";

const ASSISTS = "marks the game assisted: no score and no reward.";

export interface Confirmation {
  readonly title: string;
  readonly text: string;
}

export type CommandResult =
  | { readonly type: "taken" }
  | { readonly type: "refused"; readonly refusal: Refused }
  /** Something that could not be done, or with `done`, that was. */
  | { readonly type: "told"; readonly text: string; readonly done: boolean }
  /** An undo or a redo has moved the game. */
  | { readonly type: "moved"; readonly text: string }
  | { readonly type: "hint"; readonly action: Action; readonly why: Value }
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
  flush(): string | null;
}

interface Context {
  readonly venue: Venue;
  readonly seat: Seat;
  readonly player: Pick<Player, "confirm" | "isScript">;
}

const DECLINED: CommandResult = { type: "declined" };
const cannot = (text: string): CommandResult => ({ type: "told", text, done: false });

async function agrees({ player }: Context, confirmation: Confirmation): Promise<boolean> {
  return (await player.confirm?.(confirmation)) ?? true;
}

function outcomeOf(refusal: Refused | null): CommandResult {
  return refusal ? { type: "refused", refusal } : { type: "taken" };
}

/** What a script's next line means must not depend on the state of the disk, so only a person is asked about that. */
async function acceptsLoss(context: Context, confirmation: Confirmation): Promise<boolean> {
  return context.player.isScript || agrees(context, confirmation);
}

async function undo(game: Game, context: Context): Promise<CommandResult> {
  const warning = { title: "Undo", text: `Undoing what you have seen ${ASSISTS}` };
  if (game.undoing === "assists" && !(await agrees(context, warning))) return DECLINED;
  const undone = game.undo();
  return undone ? { type: "moved", text: `Undone: ${undone.text}.` } : cannot("There is nothing to undo.");
}

function redo(game: Game): CommandResult {
  const redone = game.redo();
  return redone ? { type: "moved", text: `Redone: ${redone.text}.` } : cannot("There is nothing to redo.");
}

async function hint(game: Game, context: Context): Promise<CommandResult> {
  if (!game.identity.assisted && !(await agrees(context, { title: "Hint", text: `A hint ${ASSISTS}` })))
    return DECLINED;
  game.markAssisted();
  // Loaded only now, as a classic duel between people needs no opponent.
  const { adviceFor } = await import("./computer.ts");
  return { type: "hint", ...adviceFor(game.view(context.seat), game.seed) };
}

async function save(context: Context, name: string): Promise<CommandResult> {
  const { storage } = context.venue;
  if (!storage) return cannot("This game cannot be saved.");
  const text = `There is a save named ${quoted(name)}. Replace it?`;
  if (storage.hasSave(name) && !(await acceptsLoss(context, { title: "Overwrite", text }))) return DECLINED;
  try {
    storage.saveAs(name);
    return { type: "told", text: `Saved as ${name}.`, done: true };
  } catch (error) {
    return cannot(englishReason(error));
  }
}

async function concede(context: Context): Promise<CommandResult> {
  const isMeant = await agrees(context, { title: "Concede", text: "This gives up the game." });
  return isMeant ? outcomeOf(await context.venue.concede(context.seat)) : DECLINED;
}

async function quit(context: Context): Promise<CommandResult> {
  const trouble = context.venue.storage?.flush();
  const text = `${trouble} Leave and lose what is not saved?`;
  return !trouble || (await acceptsLoss(context, { title: "Not saved", text })) ? { type: "left" } : DECLINED;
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
      return outcomeOf(await venue.act(command.action));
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
      return venue.view(seat).run ? { type: "page", page: "map" } : cannot("A duel has no map.");
    case "undo":
    case "redo":
    case "hint":
      return aidable
        ? { undo, redo, hint }[command.type](aidable, context)
        : cannot("There is no undo or hint against a bot or a friend.");
  }
}
