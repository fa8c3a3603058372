import type { AbilitySpec } from "./abilities/ability.ts";
import { laneIn } from "./abilities/targets.ts";
import { Counter, type Duel, Halved, phaseOf, type Side } from "./state.ts";

/** A special move that a side will make, announced beforehand. */
export interface Intent {
  /** The name of its power. */
  readonly source: string;
  readonly ability: AbilitySpec;
  /** How many other turns of that side come first. */
  readonly turnsAway: number;
  /** The slot of the other side that it is aimed at, if it has one. */
  readonly lane: number | null;
}

/** When each of a side's powers that goes by the turn will next act, soonest first. */
export function intentsOf(duel: Duel, side: Side): Intent[] {
  const phase = phaseOf(side);
  const intents = (duel.extension?.powers[side.seat] ?? []).flatMap(({ spec, source, hears, index }): Intent[] => {
    const isSpent = spec.once === "duel" && side.counters[Counter.Powers + index] !== 0;
    if (!["start", "end"].includes(spec.when) || hears === "enemy" || (spec.phase ?? phase) !== phase || isSpent)
      return [];
    // Mana and cards that every turn brings are income, and no move.
    if (!spec.every && (spec.do === "mana" || spec.do === "draw")) return [];
    const isPast = side.seat < duel.active.seat || (side === duel.active && spec.when === "start");
    const next = duel.round + Number(isPast);
    const every = spec.every ?? 1;
    const turnsAway = every - 1 - (next % every);
    if (spec.phase && turnsAway > 0 && side.counters[Counter.Halved] === Halved.Fallen) return [];
    return [{ source, ability: spec, turnsAway, lane: spec.lanes ? laneIn(spec, next + turnsAway) : null }];
  });
  return intents.sort((a, b) => a.turnsAway - b.turnsAway);
}
