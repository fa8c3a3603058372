// How often things happen with a deck. One card's habits set off another's abilities, and that is all that synergy is.
// appraisal.json has each rate for a usual deck, and the tables here say how another deck differs.

import { memoised } from "../../base/memo.ts";
import type { AbilitySpec } from "../../duel/abilities/ability.ts";
import { hearer, targetName } from "../../duel/abilities/compile.ts";
import type { ConditionName } from "../../duel/abilities/conditions.ts";
import type { CountName } from "../../duel/abilities/counts.ts";
import type { MomentName } from "../../duel/abilities/moments.ts";
import type { TargetName } from "../../duel/abilities/targets.ts";
import { aimOf, type CardSpec } from "../../duel/card.ts";
import FITTED from "./appraisal.json";

/** Where `Habits` keeps what. */
export const Habit = {
  Spells: 0,
  /** Creatures that arrive, and those of them that are of each kind. */
  Arrivals: 1,
  Tokens: 2,
  Shields: 3,
  Packs: 4,
  Flyers: 5,
  Sea: 6,
  /** Arrivals that gain by drowning. */
  Divers: 7,
  /** Chances to drown a friend at will. */
  Sinks: 8,
  Floods: 9,
  /** Enemies that are moved, and friends. */
  Pushes: 10,
  Moves: 11,
} as const;
type Habit = (typeof Habit)[keyof typeof Habit];

/** Times in one of the player's turns, by `Habit`. A row is far quicker to add up than an object. */
export type Habits = Float64Array;

/** A number that depends on the deck. A card is read once into these, and then weighed in thousands of decks. */
export type Estimate = (habits: Habits) => number;

export const always =
  (value: number): Estimate =>
  () =>
    value;

/** What a player brings to a duel. */
export interface Kit {
  readonly deck: readonly CardSpec[];
  readonly weapon: CardSpec | null;
  readonly abilities: readonly AbilitySpec[];
}

/** In a usual duel: the player's turns, and the cards played and the weapon's uses in each. */
export const HABIT_PACE = { turns: 5, cards: 2, uses: 0.45 };

const USUAL_TIMES: Readonly<Record<keyof typeof Habit, number>> = {
  ...{ Spells: 0.5, Arrivals: 1.7, Tokens: 0.2, Shields: 0.3, Packs: 0.3, Flyers: 0.2, Sea: 0.6 },
  ...{ Divers: 0.15, Sinks: 0.2, Floods: 0.1, Pushes: 0.3, Moves: 0.15 },
};
/** Those of a deck with a little of everything. */
const USUAL: Habits = Float64Array.from(Object.keys(Habit), (name) => USUAL_TIMES[name as keyof typeof Habit]);
const noHabits = (): Habits => new Float64Array(USUAL.length);
const USUAL_LIFE = 5;

/** A rate with a deck, as a multiple of the usual one. */
type Lean = Estimate;

/** For a rate of which `share` is owed to one habit. */
const owedTo =
  (habit: Habit, share = 1): Lean =>
  (habits) =>
    1 - share + (share * habits[habit]!) / USUAL[habit]!;

const crowd = owedTo(Habit.Arrivals);
const among = (habit: Habit): Lean => {
  const lean = owedTo(habit);
  return (habits) => lean(habits) / Math.max(0.1, crowd(habits));
};
const sinking: Lean = (habits) => 0.6 + 0.4 * Math.sqrt(habits[Habit.Sinks]! / USUAL_TIMES.Sinks);
const diving = owedTo(Habit.Divers, 0.4);
const drownings: Lean = (habits) => sinking(habits) * diving(habits);

/** A rate that a table leaves out is `otherwise`, and one without a lean is the same for every deck. */
function rateOf<Name extends string>(
  usual: Partial<Record<Name, number>>,
  leans: Partial<Record<Name, Lean>>,
  otherwise: number,
): (name: Name) => Estimate {
  return (name) => {
    const [rate, lean] = [usual[name] ?? otherwise, leans[name]];
    return lean ? (habits) => rate * lean(habits) : always(rate);
  };
}

/** How much of the time a condition holds. */
const share = rateOf<ConditionName>(
  FITTED.shares,
  {
    "in-surf": owedTo(Habit.Sea, 0.15),
    flanked: crowd,
    alone: (habits) => 2 / (1 + crowd(habits)),
    shield: among(Habit.Shields),
    pack: among(Habit.Packs),
    flying: among(Habit.Flyers),
    sea: among(Habit.Sea),
    token: among(Habit.Tokens),
    "high-tide": owedTo(Habit.Floods, 0.1),
  },
  0.5,
);

const count = rateOf<CountName>(
  FITTED.counts,
  {
    friends: crowd,
    neighbours: crowd,
    shields: owedTo(Habit.Shields),
    flooded: owedTo(Habit.Floods, 0.03),
    drowned: drownings,
    spells: owedTo(Habit.Spells, 0.2),
    life: owedTo(Habit.Shields, 0.08),
  },
  2,
);

/** How many creatures a target takes in. */
const breadth = rateOf<TargetName>(FITTED.breadths, { neighbours: crowd, friends: crowd, others: crowd }, 1);

/** How often a moment comes to a creature in all its life. */
const ownMoments = rateOf<MomentName>(FITTED.ownMoments, { drown: sinking, moved: owedTo(Habit.Moves, 0.15) }, 1);

/** How often a moment comes in a turn, to any friend or to the table. */
const friendMoments = rateOf<MomentName>(
  FITTED.friendMoments,
  {
    arrive: crowd,
    strike: crowd,
    hit: owedTo(Habit.Flyers, 0.25),
    hurt: owedTo(Habit.Shields, 0.25),
    die: owedTo(Habit.Tokens, 0.2),
    drown: drownings,
    moved: owedTo(Habit.Moves, 0.4),
    flood: owedTo(Habit.Floods, 0.18),
    ebb: owedTo(Habit.Floods, 0.06),
    "tide-turn": owedTo(Habit.Floods, 0.12),
    spell: owedTo(Habit.Spells),
  },
  1,
);

const enemyMoments = rateOf<MomentName>(
  FITTED.enemyMoments,
  { moved: owedTo(Habit.Pushes), bar: owedTo(Habit.Pushes, 0.7), drown: owedTo(Habit.Floods, 0.2) },
  1,
);

/** Enemies are taken to be of a usual deck. */
function shareOf(condition: ConditionName | undefined, isOfEnemy: boolean): Estimate {
  if (!condition) return always(1);
  const holds = share(condition);
  const capped: Estimate = (habits) => Math.min(1, holds(habits));
  return isOfEnemy ? always(capped(USUAL)) : capped;
}

/** How often an ability acts each time that its card is played or, without a card, in a duel. An aura acts each turn. */
export function timesOf(spec: AbilitySpec, card: CardSpec | null): Estimate {
  const { when, once, every = 1 } = spec;
  const hears = hearer(spec, card?.kind ?? "side");
  const holds = shareOf(spec.if, hears === "enemy");
  if (when === "cast") return holds;
  const stamina = card ? Math.sqrt(card.life / USUAL_LIFE) : 1;
  if (hears === "self") {
    const moments = ownMoments(when);
    const lasting = when === "arrive" || when === "die" || when === "drown" ? 1 : stamina;
    const flight = when === "hit" && card!.traits.includes("flying") ? FITTED.other.flight : 1;
    // The player chooses where a creature goes, so its own conditions hold more often than those of just any.
    return (habits) => moments(habits) * lasting * flight * Math.sqrt(holds(habits));
  }
  const moments = (hears === "enemy" ? enemyMoments : friendMoments)(when);
  const turns = card ? FITTED.other.lifetime * stamina : HABIT_PACE.turns;
  return (habits) => {
    const inTurn = (moments(habits) * holds(habits)) / every;
    const times = (once ? Math.tanh(inTurn) : inTurn) * turns;
    return once === "duel" ? Math.min(1, times) : times;
  };
}

export function amountOf({ amount = 1, per }: AbilitySpec): Estimate {
  if (!per) return always(amount);
  const counted = count(per);
  return (habits) => amount * counted(habits);
}

export function breadthOf({ to, which, token }: AbilitySpec): Estimate {
  if (!to || token) return always(1);
  const [all, fitting] = [breadth(to), shareOf(which, to === "enemies")];
  return which ? (habits) => all(habits) * fitting(habits) : all;
}

/** Whether an ability of a card, or else of a side, acts on the other side. */
export function isAtEnemy(spec: AbilitySpec, card: CardSpec | null): boolean {
  const to = targetName(spec);
  const faces = to === "opposite" || to === "facing";
  if (!faces && to !== "it" && to !== "neighbours") return to === "opponent" || to === "lane" || to.includes("enem");
  const isAboutEnemy = spec.when === "cast" ? aimOf(card!).startsWith("enemy") : spec.of === "enemy";
  return isAboutEnemy !== faces;
}

function addArrivals(sum: Habits, { traits, abilities = [] }: CardSpec, times: number): void {
  sum[Habit.Arrivals]! += times;
  if (traits.includes("shield")) sum[Habit.Shields]! += times;
  if (traits.includes("pack")) sum[Habit.Packs]! += times;
  if (traits.includes("flying")) sum[Habit.Flyers]! += times;
  if (traits.includes("sea")) sum[Habit.Sea]! += times;
  if (abilities.some(({ when, of }) => when === "drown" && !of)) sum[Habit.Divers]! += times;
}

function addDeed(sum: Habits, spec: AbilitySpec, card: CardSpec | null): void {
  const times = timesOf(spec, card)(USUAL) * breadthOf(spec)(USUAL);
  const isFriendly = !isAtEnemy(spec, card);
  if (["push", "pull", "swap"].includes(spec.do)) sum[isFriendly ? Habit.Moves : Habit.Pushes]! += times;
  if (spec.do === "flood" || spec.do === "surge") sum[Habit.Floods]! += times;
  if (isFriendly && ["flood", "sink", "swap"].includes(spec.do)) sum[Habit.Sinks]! += times;
  if (spec.token && isFriendly) {
    const tokens = times * amountOf(spec)(USUAL);
    addArrivals(sum, spec.token, tokens);
    sum[Habit.Tokens]! += tokens;
  }
}

/** What playing a card once makes happen. */
const habitsOfCard = memoised((card: CardSpec): Habits => {
  const sum = noHabits();
  if (card.kind === "spell") sum[Habit.Spells]!++;
  else addArrivals(sum, card, 1);
  if (card.effects.some(({ name }) => name === "flood")) sum[Habit.Floods] = sum[Habit.Sinks] = 1;
  for (const spec of card.abilities ?? []) addDeed(sum, spec, card);
  return sum;
});

const habitsOfWeapon = memoised((weapon: CardSpec): Habits => habitsOfCard(weapon).with(Habit.Spells, 0));

/** What an ability of a side makes happen in a duel. */
const habitsOfPower = memoised((spec: AbilitySpec): Habits => {
  const sum = noHabits();
  addDeed(sum, spec, null);
  return sum;
});

const habitsOfSide = memoised((abilities: readonly AbilitySpec[]): Habits => {
  const sum = noHabits();
  for (const spec of abilities) add(sum, habitsOfPower(spec), 1);
  return sum;
});

function add(sum: Habits, more: Habits, times: number): void {
  for (let i = 0; i < sum.length; i++) sum[i]! += more[i]! * times;
}

export function habitsOf({ deck, weapon, abilities }: Kit): Habits {
  const sum = noHabits();
  for (const card of deck) add(sum, habitsOfCard(card), HABIT_PACE.cards / deck.length);
  if (weapon) add(sum, habitsOfWeapon(weapon), HABIT_PACE.uses);
  add(sum, habitsOfSide(abilities), 1 / HABIT_PACE.turns);
  return sum;
}
