import type { Level } from "../ai/levels.ts";
import type { Table } from "../duel/setup.ts";
import type { RunSetup } from "../island/setup.ts";

/** The layout of the file, and the rules it was played under. See docs/architecture.md before changing either. */
export const FORMAT = 1;
export const RULES = 1;

export interface DuelSetup extends Table {
  readonly seed: number;
  readonly names: readonly [string, string];
  /** The deck's name. */
  readonly title: string;
  /** Who plays the second seat, if not a person. */
  readonly opponent: Level | null;
}

/** Everything a game starts from. */
export type GameSetup =
  { readonly kind: "duel"; readonly setup: DuelSetup } | { readonly kind: "expedition"; readonly setup: RunSetup };

/** Enough to list a game without playing it through. The rules never read it. */
export interface Summary {
  readonly title: string;
  readonly players: string;
  /** Such as "round 4" or "won, 2150 points". */
  readonly progress: string;
  readonly actions: number;
}

/** Why a game earns no score and no reward. */
export interface Marks {
  readonly assisted: boolean;
  readonly autoplayed: boolean;
  /** Played with a locked stage or hero, or tried from the editor. */
  readonly practice: boolean;
}

/** The top of a record's file. */
export interface Header extends Marks {
  readonly format: typeof FORMAT;
  readonly rules: typeof RULES;
  readonly kind: GameSetup["kind"];
  /** Random, and the same through every save of one game. */
  readonly id: string;
  readonly created: string;
  readonly updated: string;
  readonly summary: Summary;
  /** The number of actions applied on opening: all of a save's, none of a replay's. */
  readonly pointer: number;
}

export type GameRecord = Header &
  GameSetup & {
    /** For each action, a hash of the state it led to. */
    readonly checksums: readonly string[];
    readonly actions: readonly string[];
  };

export function earns({ assisted, autoplayed, practice }: Marks): boolean {
  return !assisted && !autoplayed && !practice;
}

export function freshId(): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(8))).toString("hex");
}
