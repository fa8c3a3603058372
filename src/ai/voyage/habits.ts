// How often things happen with a deck. One card's habits set off another's abilities, and that is all that synergy is.

import type { AbilitySpec } from "../../duel/abilities/ability.ts";
import { type Bearer, hearer } from "../../duel/abilities/compile.ts";
import type { ConditionName } from "../../duel/abilities/conditions.ts";
import type { CountName } from "../../duel/abilities/counts.ts";
import type { MomentName } from "../../duel/abilities/moments.ts";
import type { TargetName } from "../../duel/abilities/targets.ts";
import type { CardSpec } from "../../duel/card.ts";

/** Times in one of the player's turns. */
export interface Habits {
  spells: number;
  /** Creatures that arrive, and those of them that are of each kind. */
  arrivals: number;
  tokens: number;
  shields: number;
  packs: number;
  sea: number;
  small: number;
  /** Arrivals that gain by drowning. */
  divers: number;
  /** Chances to drown a friend at will. */
  sinks: number;
  floods: number;
  /** Enemies that are moved, and friends. */
  pushes: number;
  moves: number;
}

/** What a player brings to a duel. */
export interface Kit {
  readonly deck: readonly CardSpec[];
  readonly weapon: CardSpec | null;
  readonly abilities: readonly AbilitySpec[];
}

/** In a usual duel: the player's turns, the cards played and the weapon's uses in each, and the turns that a creature stands. */
export const HABIT_PACE = { turns: 5, cards: 2, uses: 0.45, lifetime: 2.2 };

const none = (): Habits => ({
  ...{ spells: 0, arrivals: 0, tokens: 0, shields: 0, packs: 0, sea: 0, small: 0 },
  ...{ divers: 0, sinks: 0, floods: 0, pushes: 0, moves: 0 },
});
const NAMES = Object.keys(none()) as (keyof Habits)[];

/** Those of a deck with a little of everything. */
const USUAL: Habits = {
  ...{ spells: 0.6, arrivals: 1.7, tokens: 0.2, shields: 0.3, packs: 0.3, sea: 0.6, small: 1.2 },
  ...{ divers: 0.15, sinks: 0.2, floods: 0.1, pushes: 0.3, moves: 0.15 },
};

const among = (habits: Habits, kind: keyof Habits): number => habits[kind] / Math.max(0.1, habits.arrivals);
const standing = ({ arrivals }: Habits): number => Math.min(5, 1.5 * arrivals);
const drownChance = ({ sinks }: Habits): number => Math.min(0.9, 0.11 + 0.2 * sinks);
const drownings = (habits: Habits): number => 0.09 + habits.divers * drownChance(habits) + 0.15 * habits.sinks;

/** How much of the time a condition holds, for a player who tries to make it. Any other holds half the time. */
const SHARES: Partial<Record<ConditionName, (habits: Habits) => number>> = {
  "in-surf": (habits) => 0.33 + 0.09 * among(habits, "sea") + 0.05 * Math.min(1, habits.moves),
  "in-water": () => 0.71,
  "on-terrain": () => 0.2,
  "of-goal": () => 0.04,
  flanked: (habits) => 0.08 * standing(habits),
  alone: (habits) => 0.62 - 0.1 * standing(habits),
  shield: (habits) => among(habits, "shields"),
  pack: (habits) => among(habits, "packs"),
  sea: (habits) => among(habits, "sea"),
  land: (habits) => 1 - among(habits, "sea"),
  small: (habits) => among(habits, "small"),
  large: (habits) => (1 - among(habits, "small")) / 2.2,
  token: (habits) => among(habits, "tokens"),
  card: (habits) => 1 - among(habits, "tokens"),
};

const shareOf = (condition: ConditionName | undefined, habits: Habits): number =>
  condition ? (SHARES[condition]?.(habits) ?? 0.5) : 1;

const COUNTS: Record<CountName, (habits: Habits) => number> = {
  friends: standing,
  enemies: () => 2,
  shields: ({ shields }) => 2 * shields,
  flooded: () => 3,
  dry: () => 4,
  hand: () => 2,
  grave: () => 2,
  drowned: (habits) => 1.4 * drownings(habits),
  spells: ({ spells }) => 0.64 + 0.35 * spells,
  neighbours: (habits) => 0.38 * standing(habits),
  life: ({ shields }) => 3.2 + 0.82 * shields,
  damage: () => 3,
};

/** How many creatures a target takes in. Any other takes in one. */
const BREADTHS: Partial<Record<TargetName, (habits: Habits) => number>> = {
  opposite: () => 0.65,
  neighbours: (habits) => 0.33 * standing(habits),
  facing: () => 2,
  friends: standing,
  others: (habits) => 0.81 * standing(habits),
  enemies: () => 3.4,
  lane: () => 0.4,
};

/** How often a moment comes to a creature in all its life. */
const OWN_MOMENTS: Partial<Record<MomentName, (habits: Habits) => number>> = {
  arrive: () => 1.3,
  strike: () => 0.52,
  hit: () => 1,
  kill: () => 0.37,
  hurt: () => 0.59,
  die: (habits) => 1.1 + 0.21 * Math.min(1, habits.sinks),
  drown: drownChance,
  moved: ({ moves }) => 0.33 + 0.44 * moves,
};

/** How often a moment comes in a turn, to any friend or to the table. */
const MOMENTS: Partial<Record<MomentName, (habits: Habits) => number>> = {
  arrive: ({ arrivals }) => arrivals,
  strike: (habits) => 0.49 * standing(habits),
  hit: (habits) => 0.5 * standing(habits),
  kill: () => 0.5,
  hurt: ({ shields }) => 0.37 + 0.31 * shields,
  die: (habits) => 0.55 * habits.arrivals + drownings(habits),
  drown: drownings,
  moved: ({ moves }) => moves,
  flood: ({ floods }) => 0.21 + 0.35 * floods,
  ebb: ({ floods }) => 0.41 + 0.24 * floods,
  "tide-turn": ({ floods }) => 0.27 + 0.21 * floods,
  spell: ({ spells }) => spells,
  begin: () => 1 / HABIT_PACE.turns,
  half: () => 0.2 / HABIT_PACE.turns,
};

const ENEMY_MOMENTS: Partial<Record<MomentName, (habits: Habits) => number>> = {
  moved: ({ pushes }) => pushes,
  bar: ({ pushes }) => 0.02 + 0.2 * pushes,
  drown: ({ pushes, floods }) => 0.06 + 0.03 * pushes + 0.11 * floods,
};

/** How often an ability acts each time that its card is played or, for a side's, in a duel. An aura acts each turn. */
export function timesOf(spec: AbilitySpec, bearer: Bearer, habits: Habits): number {
  const hears = hearer(spec, bearer);
  const share = shareOf(spec.if, hears === "enemy" ? USUAL : habits);
  if (bearer === "spell") return share;
  // The player chooses where a creature goes, so its own conditions hold more often than those of just any.
  if (hears === "self") return OWN_MOMENTS[spec.when]!(habits) * Math.sqrt(share);
  const usual = MOMENTS[spec.when]?.(hears === "enemy" ? USUAL : habits) ?? 1;
  const heard = (hears === "enemy" ? ENEMY_MOMENTS[spec.when]?.(habits) : undefined) ?? usual;
  const inTurn = (heard * share) / (spec.every ?? 1);
  const times = (spec.once ? Math.tanh(inTurn) : inTurn) * (bearer === "side" ? HABIT_PACE.turns : HABIT_PACE.lifetime);
  return spec.once === "duel" ? Math.min(1, times) : times;
}

export function amountOf({ amount = 1, per }: AbilitySpec, habits: Habits): number {
  return per ? amount * COUNTS[per](habits) : amount;
}

export function breadthOf({ to, which, token }: AbilitySpec, habits: Habits): number {
  if (!to || token) return 1;
  return (BREADTHS[to]?.(habits) ?? 1) * shareOf(which, to === "enemies" ? USUAL : habits);
}

/** Whether an ability acts on the other side. */
export function isAtEnemy({ to, of }: AbilitySpec, siblings: readonly AbilitySpec[]): boolean {
  if (to === "it") return of === "enemy" || siblings[0]!.to === "chosen-enemy";
  return to !== undefined && (/enem/.test(to) || ["opponent", "opposite", "facing", "lane"].includes(to));
}

function addArrivals(sum: Habits, { traits, cost, abilities = [] }: CardSpec, times: number): void {
  sum.arrivals += times;
  if (traits.includes("shield")) sum.shields += times;
  if (traits.includes("pack")) sum.packs += times;
  if (traits.includes("sea")) sum.sea += times;
  if (cost <= 2) sum.small += times;
  if (abilities.some(({ when, of }) => when === "drown" && !of)) sum.divers += times;
}

function addDeeds(sum: Habits, abilities: readonly AbilitySpec[], bearer: Bearer): void {
  for (const spec of abilities) {
    const times = timesOf(spec, bearer, USUAL) * breadthOf(spec, USUAL);
    const isFriendly = !isAtEnemy(spec, abilities);
    const moves = ["push", "pull", "swap"].includes(spec.do);
    if (moves) sum[isFriendly ? "moves" : "pushes"] += times;
    if (spec.do === "flood" || spec.do === "surge") sum.floods += times;
    if (isFriendly && ["flood", "sink", "swap"].includes(spec.do)) sum.sinks += times;
    if (spec.token && isFriendly) {
      addArrivals(sum, spec.token, times * amountOf(spec, USUAL));
      sum.tokens += times * amountOf(spec, USUAL);
    }
  }
}

const known = new WeakMap<CardSpec, Habits>();

/** What playing a card once makes happen. */
function habitsOfCard(card: CardSpec): Habits {
  return known.getOrInsertComputed(card, () => {
    const sum = none();
    if (card.kind === "spell") sum.spells++;
    else addArrivals(sum, card, 1);
    if (card.effects.some(({ name }) => name === "flood")) sum.floods = sum.sinks = 1;
    addDeeds(sum, card.abilities ?? [], card.kind);
    return sum;
  });
}

function add(sum: Habits, more: Habits, times: number): void {
  for (const name of NAMES) sum[name] += more[name] * times;
}

export function habitsOf({ deck, weapon, abilities }: Kit): Habits {
  const [sum, ofSide] = [none(), none()];
  for (const card of deck) add(sum, habitsOfCard(card), HABIT_PACE.cards / deck.length);
  if (weapon) add(sum, { ...habitsOfCard(weapon), spells: 0 }, HABIT_PACE.uses);
  addDeeds(ofSide, abilities, "side");
  add(sum, ofSide, 1 / HABIT_PACE.turns);
  return sum;
}
