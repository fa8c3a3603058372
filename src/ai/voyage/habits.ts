// How often things happen with a deck. One card's habits set off another's abilities, and that is all that synergy is.
// appraisal.json has each rate for a usual deck, and the tables here say how another deck differs.

import type { AbilitySpec } from "../../duel/abilities/ability.ts";
import { hearer, targetName } from "../../duel/abilities/compile.ts";
import type { ConditionName } from "../../duel/abilities/conditions.ts";
import type { CountName } from "../../duel/abilities/counts.ts";
import type { MomentName } from "../../duel/abilities/moments.ts";
import type { TargetName } from "../../duel/abilities/targets.ts";
import { aimOf, type CardSpec } from "../../duel/card.ts";
import FITTED from "./appraisal.json";

/** Times in one of the player's turns. */
export interface Habits {
  spells: number;
  /** Creatures that arrive, and those of them that are of each kind. */
  arrivals: number;
  tokens: number;
  shields: number;
  packs: number;
  flyers: number;
  sea: number;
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

/** In a usual duel: the player's turns, and the cards played and the weapon's uses in each. */
export const HABIT_PACE = { turns: 5, cards: 2, uses: 0.45 };

/** Those of a deck with a little of everything. */
const USUAL: Habits = {
  ...{ spells: 0.5, arrivals: 1.7, tokens: 0.2, shields: 0.3, packs: 0.3, flyers: 0.2, sea: 0.6 },
  ...{ divers: 0.15, sinks: 0.2, floods: 0.1, pushes: 0.3, moves: 0.15 },
};
const NAMES = Object.keys(USUAL) as (keyof Habits)[];
const NONE = Object.fromEntries(NAMES.map((name) => [name, 0])) as Record<keyof Habits, number>;
const USUAL_LIFE = 5;

/** A rate with a deck, as a multiple of the usual one. */
type Lean = (habits: Habits) => number;

/** For a rate of which `share` is owed to one habit. */
const owedTo =
  (name: keyof Habits, share = 1): Lean =>
  (habits) =>
    1 - share + (share * habits[name]) / USUAL[name];

const crowd = owedTo("arrivals");
const among = (name: keyof Habits): Lean => {
  const lean = owedTo(name);
  return (habits) => lean(habits) / Math.max(0.1, crowd(habits));
};
const sinking: Lean = ({ sinks }) => 0.6 + 0.4 * Math.sqrt(sinks / USUAL.sinks);
const diving = owedTo("divers", 0.4);
const drownings: Lean = (habits) => sinking(habits) * diving(habits);

/** A rate that a table leaves out is `otherwise`, and one without a lean is the same for every deck. */
function rateOf<Name extends string>(
  usual: Partial<Record<Name, number>>,
  leans: Partial<Record<Name, Lean>>,
  otherwise: number,
): (name: Name, habits: Habits) => number {
  return (name, habits) => (usual[name] ?? otherwise) * (leans[name]?.(habits) ?? 1);
}

/** How much of the time a condition holds. */
const share = rateOf<ConditionName>(
  FITTED.shares,
  {
    "in-surf": owedTo("sea", 0.15),
    flanked: crowd,
    alone: (habits) => 2 / (1 + crowd(habits)),
    shield: among("shields"),
    pack: among("packs"),
    flying: among("flyers"),
    sea: among("sea"),
    token: among("tokens"),
    "high-tide": owedTo("floods", 0.1),
  },
  0.5,
);

const count = rateOf<CountName>(
  FITTED.counts,
  {
    friends: crowd,
    neighbours: crowd,
    shields: owedTo("shields"),
    flooded: owedTo("floods", 0.03),
    drowned: drownings,
    spells: owedTo("spells", 0.2),
    life: owedTo("shields", 0.08),
  },
  2,
);

/** How many creatures a target takes in. */
const breadth = rateOf<TargetName>(FITTED.breadths, { neighbours: crowd, friends: crowd, others: crowd }, 1);

/** How often a moment comes to a creature in all its life. */
const ownMoments = rateOf<MomentName>(FITTED.ownMoments, { drown: sinking, moved: owedTo("moves", 0.15) }, 1);

/** How often a moment comes in a turn, to any friend or to the table. */
const friendMoments = rateOf<MomentName>(
  FITTED.friendMoments,
  {
    arrive: crowd,
    strike: crowd,
    hit: owedTo("flyers", 0.25),
    hurt: owedTo("shields", 0.25),
    die: owedTo("tokens", 0.2),
    drown: drownings,
    moved: owedTo("moves", 0.4),
    flood: owedTo("floods", 0.18),
    ebb: owedTo("floods", 0.06),
    "tide-turn": owedTo("floods", 0.12),
    spell: owedTo("spells"),
  },
  1,
);

const enemyMoments = rateOf<MomentName>(
  FITTED.enemyMoments,
  { moved: owedTo("pushes"), bar: owedTo("pushes", 0.7), drown: owedTo("floods", 0.2) },
  1,
);

const shareOf = (condition: ConditionName | undefined, habits: Habits): number =>
  condition ? Math.min(1, share(condition, habits)) : 1;

/** How often an ability acts each time that its card is played or, without a card, in a duel. An aura acts each turn. */
export function timesOf(spec: AbilitySpec, card: CardSpec | null, habits: Habits): number {
  const { when, once, every = 1 } = spec;
  const hears = hearer(spec, card?.kind ?? "side");
  const holds = shareOf(spec.if, hears === "enemy" ? USUAL : habits);
  if (when === "cast") return holds;
  const stamina = card ? Math.sqrt(card.life / USUAL_LIFE) : 1;
  if (hears === "self") {
    const lasting = when === "arrive" || when === "die" || when === "drown" ? 1 : stamina;
    const flight = when === "hit" && card!.traits.includes("flying") ? FITTED.other.flight : 1;
    // The player chooses where a creature goes, so its own conditions hold more often than those of just any.
    return ownMoments(when, habits) * lasting * flight * Math.sqrt(holds);
  }
  const inTurn = ((hears === "enemy" ? enemyMoments : friendMoments)(when, habits) * holds) / every;
  const times = (once ? Math.tanh(inTurn) : inTurn) * (card ? FITTED.other.lifetime * stamina : HABIT_PACE.turns);
  return once === "duel" ? Math.min(1, times) : times;
}

export function amountOf({ amount = 1, per }: AbilitySpec, habits: Habits): number {
  return per ? amount * count(per, habits) : amount;
}

export function breadthOf({ to, which, token }: AbilitySpec, habits: Habits): number {
  if (!to || token) return 1;
  return breadth(to, habits) * shareOf(which, to === "enemies" ? USUAL : habits);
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
  sum.arrivals += times;
  if (traits.includes("shield")) sum.shields += times;
  if (traits.includes("pack")) sum.packs += times;
  if (traits.includes("flying")) sum.flyers += times;
  if (traits.includes("sea")) sum.sea += times;
  if (abilities.some(({ when, of }) => when === "drown" && !of)) sum.divers += times;
}

function addDeeds(sum: Habits, abilities: readonly AbilitySpec[], card: CardSpec | null): void {
  for (const spec of abilities) {
    const times = timesOf(spec, card, USUAL) * breadthOf(spec, USUAL);
    const isFriendly = !isAtEnemy(spec, card);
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

const known = new WeakMap<CardSpec, readonly number[]>();

/** What playing a card once makes happen, in the order of `NAMES`: a row is far quicker to add up than an object. */
function habitsOfCard(card: CardSpec): readonly number[] {
  return known.getOrInsertComputed(card, () => {
    const sum = { ...NONE };
    if (card.kind === "spell") sum.spells++;
    else addArrivals(sum, card, 1);
    if (card.effects.some(({ name }) => name === "flood")) sum.floods = sum.sinks = 1;
    addDeeds(sum, card.abilities ?? [], card);
    return Object.values(sum);
  });
}

function add(sum: number[], more: readonly number[], times: number): void {
  for (let i = 0; i < sum.length; i++) sum[i]! += more[i]! * times;
}

export function habitsOf({ deck, weapon, abilities }: Kit): Habits {
  const sum = NAMES.map(() => 0);
  for (const card of deck) add(sum, habitsOfCard(card), HABIT_PACE.cards / deck.length);
  if (weapon) add(sum, habitsOfCard(weapon).with(NAMES.indexOf("spells"), 0), HABIT_PACE.uses);
  const habits = { ...NONE };
  addDeeds(habits, abilities, null);
  add(sum, Object.values(habits), 1 / HABIT_PACE.turns);
  for (const [i, name] of NAMES.entries()) habits[name] = sum[i]!;
  return habits;
}
