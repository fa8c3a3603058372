// What the outcome `forfeit` takes. The player does not choose, but sees beforehand what it would be.

import type { Flotsam } from "./flotsam.ts";
import type { Run } from "./run.ts";
import { type Accessory, type Outcome, RARITIES, type RunCard } from "./setup.ts";

export const FORFEITS = ["relic", "card", "flotsam", "charm"] as const;
export type Forfeit = (typeof FORFEITS)[number];

const grade = ({ rarity }: RunCard): number => (RARITIES as readonly unknown[]).indexOf(rarity);

/** The rarest card; of those, one that is improved, and then the dearest. Even a thin deck has one, but keeps its last. */
function finestCard({ deck }: Run): RunCard | undefined {
  if (deck.length <= 1) return undefined;
  return deck.toSorted(
    (a, b) => grade(b) - grade(a) || Number(!b.improved) - Number(!a.improved) || b.cost - a.cost,
  )[0];
}

/** A charm cannot be taken off, so its card goes with it. */
function charmedCard({ deck }: Run): RunCard | undefined {
  return deck.length > 1 ? deck.find(({ charm }) => charm !== undefined) : undefined;
}

export interface Stakes {
  readonly relic: Accessory | undefined;
  readonly card: RunCard | undefined;
  readonly flotsam: Flotsam | undefined;
  readonly charm: RunCard | undefined;
}

export function stakesOf(run: Run): Stakes {
  return { relic: run.accessories.at(-1), card: finestCard(run), flotsam: run.flotsam.at(-1), charm: charmedCard(run) };
}

export function forfeit(run: Run, what: Forfeit): void {
  if (what === "relic") run.accessories.pop();
  else if (what === "flotsam") run.flotsam.pop();
  else run.deck.splice(run.deck.indexOf(stakesOf(run)[what]!), 1);
}

/** An outcome as the player is told of it: a forfeit with the name of what it would take now. */
export function namingStake(run: Run, outcome: Outcome): Outcome {
  if (outcome.kind !== "forfeit") return outcome;
  const stake = stakesOf(run)[outcome.what];
  return stake ? { ...outcome, name: stake.name } : outcome;
}
