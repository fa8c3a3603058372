// What each command does, and what is asked first. Front ends only show the outcome.

import { reasonOf } from "../base/result.ts";
import { quoted } from "../base/text.ts";
import type { Seat } from "../duel/state.ts";
import type { Action } from "../island/notation.ts";
import { type Refused, refused } from "../island/refusal.ts";
import type { Command } from "./commands.ts";
import type { Game } from "./game.ts";
import type { Player } from "./seat.ts";
import type { Report, TakenAction } from "./timeline.ts";

const ASSISTS = "marks the game assisted: no score and no reward.";
export const LONGEST_LOG = 1000;

export interface Confirmation {
  readonly title: string;
  readonly text: string;
  /** Set where a script was never asked. Plain play then goes ahead, as a new question would eat its next line. */
  readonly skippable?: true;
}

export type Outcome =
  | { readonly type: "taken"; readonly taken: TakenAction }
  | { readonly type: "refused"; readonly refusal: Refused }
  /** Something that could not be done, or with `done`, that was. */
  | { readonly type: "told"; readonly text: string; readonly done: boolean }
  /** An undo or a redo has moved the game. */
  | { readonly type: "moved"; readonly text: string }
  | { readonly type: "hint"; readonly action: Action; readonly why: string }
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

/** All that a request needs which leaves the game as it is. A guest has no more than this. */
export interface Requester {
  readonly player: Player;
  readonly storage: Storage | null;
}

interface Context extends Requester {
  readonly game: Game;
  readonly seat: Seat;
}

const DECLINED: Outcome = { type: "declined" };
const cannot = (text: string): Outcome => ({ type: "told", text, done: false });

async function agrees({ player }: Requester, confirmation: Confirmation): Promise<boolean> {
  return (await player.confirm?.(confirmation)) ?? true;
}

function take({ game }: Context, action: Action): Outcome {
  const taken = game.take(action);
  return taken.ok ? { type: "taken", taken: taken.value } : { type: "refused", refusal: taken.error };
}

async function undo(context: Context): Promise<Outcome> {
  const { game } = context;
  const warning = { title: "Undo", text: `Undoing what you have seen ${ASSISTS}` };
  if (game.undoing === "assists" && !(await agrees(context, warning))) return DECLINED;
  const undone = game.undo();
  return undone ? { type: "moved", text: `Undone: ${undone.text}.` } : cannot("There is nothing to undo.");
}

function redo({ game }: Context): Outcome {
  const redone = game.redo();
  return redone ? { type: "moved", text: `Redone: ${redone.text}.` } : cannot("There is nothing to redo.");
}

async function hint(context: Context): Promise<Outcome> {
  const { game, seat } = context;
  if (!game.identity.assisted && !(await agrees(context, { title: "Hint", text: `A hint ${ASSISTS}` })))
    return DECLINED;
  game.markAssisted();
  // Loaded only now, as a classic duel between people needs no opponent.
  const { adviceFor } = await import("./computer.ts");
  return { type: "hint", ...adviceFor(game.view(seat), game.seed) };
}

async function save(context: Requester, name: string): Promise<Outcome> {
  const { storage } = context;
  if (!storage) return cannot("This game cannot be saved.");
  const text = `There is a save named ${quoted(name)}. Replace it?`;
  if (storage.hasSave(name) && !(await agrees(context, { title: "Overwrite", text, skippable: true }))) return DECLINED;
  try {
    storage.saveAs(name);
    return { type: "told", text: `Saved as ${name}.`, done: true };
  } catch (error) {
    return cannot(reasonOf(error));
  }
}

export function confirmsConcession(requester: Requester): Promise<boolean> {
  return agrees(requester, { title: "Concede", text: "This gives up the game." });
}

async function concede(context: Context): Promise<Outcome> {
  return (await confirmsConcession(context)) ? take(context, context.game.concession(context.seat)) : DECLINED;
}

async function quit(context: Requester): Promise<Outcome> {
  const trouble = context.storage?.flush();
  const text = `${trouble} Leave and lose what is not saved?`;
  return !trouble || (await agrees(context, { title: "Not saved", text, skippable: true }))
    ? { type: "left" }
    : DECLINED;
}

type RequestCommand = Exclude<Command, { type: "action" }>;

/** Answers a request without the game. One that would need the game cannot be granted here. */
export async function runRequest(
  command: RequestCommand,
  requester: Requester,
  history: () => readonly Report[],
): Promise<Outcome> {
  switch (command.type) {
    case "save":
      return save(requester, command.name);
    case "quit":
      return quit(requester);
    case "log":
      return { type: "log", history: history() };
    case "state":
    case "deck":
    case "help":
      return { type: "page", page: command.type };
    case "map":
      return cannot("A duel has no map.");
    default:
      return cannot("There is no undo or hint against a bot or a friend.");
  }
}

const ON_TURN_ONLY: readonly Command["type"][] = ["action", "undo", "redo", "hint", "concede"];

export async function runCommand(command: Command, context: Context): Promise<Outcome> {
  const { game, seat } = context;
  const { type } = command;
  const mustWait = game.hasRemoteSeat ? type === "action" : ON_TURN_ONLY.includes(type);
  if (mustWait && seat !== game.position.seatToAct) return { type: "refused", refusal: refused("not-your-turn")! };
  if (command.type === "action") return take(context, command.action);
  if (type === "concede") return concede(context);
  if (type === "map" && game.position.run) return { type: "page", page: "map" };
  if (!game.hasRemoteSeat && (type === "undo" || type === "redo" || type === "hint")) {
    return { undo, redo, hint }[type](context);
  }
  return runRequest(command, context, () => game.timeline.history(LONGEST_LOG));
}
