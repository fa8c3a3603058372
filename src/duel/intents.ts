import { type Ability, type AbilitySpec, opposing, slotsIn, Whose } from "./abilities/ability.ts";
import { blankScope, enter, narrowed } from "./abilities/scope.ts";
import { laneIn } from "./abilities/targets.ts";
import { NOWHERE } from "./move.ts";
import { Counter, type Duel, Halved, hasSlot, phaseOf, type Side, SLOTS } from "./state.ts";

/** A special move that a side will make, announced beforehand. */
export interface Intent {
  /** The name of its power. */
  readonly source: string;
  readonly ability: AbilitySpec;
  /** How many other turns of that side come first. */
  readonly turnsAway: number;
  /** The slot of the other side that it is aimed at, if it has one. */
  readonly lane: number | null;
  /** The slots of the other side's creatures that it would single out as things stand, other than by their lane. */
  readonly victims: readonly number[];
}

function victimsOf(duel: Duel, side: Side, ability: Ability): number[] {
  const { to, which, token } = ability.spec;
  if (token || to === "lane" || (!which && (to === "enemies" || to === "all"))) return [];
  const [scope, other] = [blankScope(), opposing(duel, side)];
  enter(scope, duel, ability, side, NOWHERE, null);
  const slots = narrowed(scope, other, slotsIn(ability.places(scope), other) & other.occupied);
  return [...Array(SLOTS).keys()].filter((slot) => hasSlot(slots, slot));
}

/** When each of a side's powers that goes by the turn will next act, soonest first. */
export function intentsOf(duel: Duel, side: Side): Intent[] {
  const phase = phaseOf(side);
  const intents = (duel.extension?.powers[side.seat] ?? []).flatMap((ability): Intent[] => {
    const { spec, source, hears, index } = ability;
    const isSpent = spec.once === "duel" && side.counters[Counter.Powers + index] !== 0;
    if (!["start", "end"].includes(spec.when) || hears === Whose.enemy || (spec.phase ?? phase) !== phase || isSpent)
      return [];
    // Mana and cards that every turn brings are income, and no move.
    if (!spec.every && (spec.do === "mana" || spec.do === "draw")) return [];
    const isPast = side.seat < duel.active.seat || (side === duel.active && spec.when === "start");
    const next = duel.round + Number(isPast);
    const every = spec.every ?? 1;
    const turnsAway = every - 1 - (next % every);
    if (spec.phase && turnsAway > 0 && side.counters[Counter.Halved] === Halved.Fallen) return [];
    const lane = spec.lanes ? laneIn(spec, next + turnsAway) : null;
    return [{ source, ability: spec, turnsAway, lane, victims: victimsOf(duel, side, ability) }];
  });
  return intents.sort((a, b) => a.turnsAway - b.turnsAway);
}
