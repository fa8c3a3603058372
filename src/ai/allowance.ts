import { effort } from "../duel/effort.ts";
import { Counter, type Duel } from "../duel/state.ts";

/** The game's own cards set off a third of this at most in one search, but a deck maker's may fill every chain. */
const MOST_ABILITIES = 600_000;

/** Tells when a search that starts now has set off enough abilities. Each move of a long turn gets less. */
export function allowanceFor({ active, extension }: Duel): () => boolean {
  const moves = extension === null ? 0 : active.counters[Counter.Plays]!;
  const limit = effort.abilities + Math.floor(MOST_ABILITIES / (1 + moves));
  return () => effort.abilities > limit;
}
