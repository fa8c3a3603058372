// What the outcome `forfeit` takes. The player does not choose, but sees beforehand what it would be.

import type { Run } from "./run.ts";
import { type Accessory, type Outcome, RARITIES, type RunCard } from "./setup.ts";

export const FORFEITS = ["relic", "card"] as const;
export type Forfeit = (typeof FORFEITS)[number];

const grade = ({ rarity }: RunCard): number => (RARITIES as readonly unknown[]).indexOf(rarity);

/** The rarest card; of those, one that is improved, and then the dearest. Even a thin deck has one, but keeps its last. */
export function finestCard({ deck }: Run): RunCard | undefined {
  if (deck.length <= 1) return undefined;
  return deck.toSorted(
    (a, b) => grade(b) - grade(a) || Number(!b.improved) - Number(!a.improved) || b.cost - a.cost,
  )[0];
}

export function newestRelic({ accessories }: Run): Accessory | undefined {
  return accessories.at(-1);
}

export function atStake(run: Run, what: Forfeit): RunCard | Accessory | undefined {
  return what === "card" ? finestCard(run) : newestRelic(run);
}

export function forfeit(run: Run, what: Forfeit): void {
  if (what === "card") run.deck.splice(run.deck.indexOf(finestCard(run)!), 1);
  else run.accessories.pop();
}

/** An outcome as the player is told of it: a forfeit with the name of what it would take now. */
export function namingStake(run: Run, outcome: Outcome): Outcome {
  if (outcome.kind !== "forfeit") return outcome;
  const stake = atStake(run, outcome.what);
  return stake ? { ...outcome, name: stake.name } : outcome;
}
