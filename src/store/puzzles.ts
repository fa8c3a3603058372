// What is solved is part of the profile. The player's own puzzles are a file each, named by its id.

import type { Result } from "../base/result.ts";
import { LONGEST_MEMORY } from "../profile/profile.ts";
import { makePuzzle, type OwnPuzzle, PUZZLE_BYTES, parsePuzzle } from "../puzzle/format.ts";
import { readKept } from "./disk/read.ts";
import { writeKept } from "./disk/write.ts";
import { playingProfile, updateProfile } from "./profile-file.ts";
import type { DataTree } from "./tree.ts";

/** The number of the first. It is far beyond the ladder, so that this can grow and leave their numbers as they are. */
export const FIRST_OWN = 1001;
const MOST_OWN_PUZZLES = 999;

export function solvedPuzzles(tree: DataTree): Set<string> {
  return new Set(playingProfile(tree).SolvedPuzzles);
}

export function noteSolved(tree: DataTree, id: string): void {
  updateProfile(tree, (profile) => ({
    ...profile,
    SolvedPuzzles: [...new Set(profile.SolvedPuzzles).add(id)].slice(-LONGEST_MEMORY),
  }));
}

export function readPuzzle(path: string): Result<OwnPuzzle> {
  return readKept(path, PUZZLE_BYTES, parsePuzzle);
}

/** Oldest first. A file that cannot be read is left out, and `data check` tells of it. */
export function ownPuzzles(tree: DataTree): OwnPuzzle[] {
  const read = tree.puzzles.files().map(({ path }) => readPuzzle(path));
  const byId = new Map(read.flatMap((one) => (one.ok ? [[one.value.id, one.value]] : [])));
  return [...byId.values()].sort((a, b) => Date.parse(a.found) - Date.parse(b.found)).slice(0, MOST_OWN_PUZZLES);
}

/** Adds those that the tree lacks, while there is room, and returns how many that was. */
export function addPuzzles(tree: DataTree, puzzles: readonly OwnPuzzle[]): number {
  const kept = new Set(tree.puzzles.files().map(({ stem }) => stem));
  const before = kept.size;
  for (const puzzle of puzzles) {
    if (kept.has(puzzle.id) || kept.size >= MOST_OWN_PUZZLES) continue;
    writeKept(tree.puzzles.pathOf(puzzle.id), `${makePuzzle(puzzle)}\n`, PUZZLE_BYTES);
    kept.add(puzzle.id);
  }
  return kept.size - before;
}
