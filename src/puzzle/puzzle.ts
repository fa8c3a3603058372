import type { Task } from "../ai/puzzle-search.ts";
import type { Diagram } from "./diagram.ts";

/** What a puzzle can teach. Each has a title and a lesson among the messages. */
export const THEMES = [
  "wet-landing",
  "barred",
  "quicksand",
  "ground",
  "dodge",
  "overboard",
  "flood",
  "offering",
  "waterline",
  "shove",
  "encore",
  "wake",
  "mana",
  "stun",
  "shield",
  "crush",
  "pack",
  "company",
  "clear",
  "sidestep",
  "surf",
  "first-strike",
] as const;
export type Theme = (typeof THEMES)[number];

/** A position to win, or to survive, in one turn. */
export interface Puzzle {
  /** Made from its position once, and then kept. What is solved goes by it. */
  readonly id: string;
  readonly task: Task;
  /** How many the shortest solution takes, without the end of the turn. */
  readonly moves: number;
  /** Null for a win that the player missed. */
  readonly theme: Theme | null;
  /** The name of a foe, or null for any other opponent. */
  readonly foe: string | null;
  readonly diagram: Diagram;
}

export const puzzleId = (diagram: Diagram): string => Bun.SHA256.hash(JSON.stringify(diagram), "hex").slice(0, 12);
