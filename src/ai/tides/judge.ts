// How good it is to end the turn here, under the tides. The rules play the next strikes, tides and abilities out, so
// nothing here knows a trait or an ability by name.

import { markedSide, slotOfMarked } from "../../duel/fight/goals.ts";
import { FINISH, NOWHERE } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { Counter, type Duel, firstSlot, hasSlot, type Side } from "../../duel/state.ts";
import { levelAhead } from "../../duel/water.ts";
import { MOST_FLOTSAM } from "../../island/flotsam.ts";
import { STEADY } from "../styles.ts";
import type { Weights } from "../weights.ts";

/** Above the score of any position that is still being played. */
export const WON = 1e4;
/** A score above this wins before the other side can play. */
export const SURE_WIN = 0.75 * WON;

/** What things are worth, in points of life at a comfortable total. Tuned by self-play with random decks. */
const WORTH = {
  creature: 4.5,
  damage: 0.3,
  life: 1.1,
  /** For damage times life: a hard hitter is worth more the longer it stands. */
  lastingDamage: 0.1,
  /** For each mana of a card with traits or abilities, which may go on paying after the turns that are played out. */
  promise: 1,
  /** The share of its worth that a creature keeps if it drowns with the next tide, and with the one after. */
  drowning: [0.4, 0.65],
  card: 3.2,
  /** Up to `enoughMana` at the start of the next turn, and beyond it. */
  mana: 2.2,
  spareMana: 0.25,
  enoughMana: 8,
  /** Life below this counts for more with each point. */
  lowLife: 12,
  panic: 0.2,
  /** A win in the last of the turns played out, which the other side can still prevent. */
  matchPoint: 5,
  /** How much more life counts where wounds are carried on. */
  wounds: 4,
  /** A fight's spoils, and a point of the life of the creature that its goal is about. */
  spoils: 40,
  markedLife: 2.5,
  /** Keeping a piece of flotsam: for a worse turn, when the next find would push it out, and in the last fight. */
  flotsam: { kept: 36, crowded: 20, last: 16 },
} as const;

/** The share of the score that comes from one turn further on, where the other side's silence is less likely. */
const FORESIGHT = 0.45;

function lifeWorth(life: number): number {
  const short = Math.max(0, WORTH.lowLife - Math.max(0, life));
  return life - WORTH.panic * short * short;
}

function boardWorth(duel: Duel, side: Side): number {
  const footing = side.dry - duel.water;
  const next = levelAhead(duel, 1) + footing;
  const later = levelAhead(duel, 2) + footing;
  let sum = 0;
  for (let rest = side.occupied; rest !== 0; rest &= rest - 1) {
    const slot = firstSlot(rest);
    const card = duel.cards[side.slotCard[slot]!]!;
    const damage = hasSlot(duel.terrain.quicksand, slot) ? 0 : side.slotDamage[slot]!;
    const body =
      WORTH.creature + WORTH.damage * damage + (WORTH.life + WORTH.lastingDamage * damage) * side.slotLife[slot]!;
    const stays =
      card.sea || hasSlot(side.rock, slot)
        ? 1
        : slot >= next
          ? WORTH.drowning[0]
          : slot >= later
            ? WORTH.drowning[1]
            : 1;
    sum += stays * (body + (card.hooked ? WORTH.promise * (card.cost + 1) : 0));
  }
  return sum;
}

function reserveWorth({ handSize, mana }: Side): number {
  return (
    WORTH.card * handSize + WORTH.spareMana * mana + (WORTH.mana - WORTH.spareMana) * Math.min(mana, WORTH.enoughMana)
  );
}

function goalWorth(duel: Duel): number {
  const goal = duel.fight?.goal;
  if (!goal || goal.kind === "outlast") return 0;
  if (duel.missed) return -WORTH.spoils;
  const side = markedSide(duel, goal);
  const slot = slotOfMarked(side, duel.fight!.marked);
  const life = slot === NOWHERE ? 0 : side.slotLife[slot]!;
  return goal.kind === "protect" ? life : -WORTH.markedLife * life;
}

/** What a throw must gain to be worth its piece of flotsam. */
export function flotsamWorth({ fight, thrown, extension }: Duel): number {
  if (extension!.setup.fight!.isLast) return WORTH.flotsam.last;
  return thrown === 0 && fight!.flotsam.length === MOST_FLOTSAM ? WORTH.flotsam.crowded : WORTH.flotsam.kept;
}

/** What a fight that is won has cost. */
export function price(duel: Duel): number {
  const [player] = duel.sides;
  return duel.fight === null ? 0 : (duel.missed ? WORTH.spoils : 0) - WORTH.wounds * (player.life - player.lifeGained);
}

function standing(duel: Duel, mine: Side, theirs: Side, weights: Weights): number {
  const carries = mine.seat === 0 && duel.tides!.carriesWounds;
  const wounds = carries ? (WORTH.wounds - 1) * (mine.life - mine.lifeGained) : 0;
  return (
    weights.myLife * (lifeWorth(mine.life) + wounds) -
    // The styles are scaled to the classic rules, where the usual player is this much keener than a sound one.
    Math.sqrt(weights.theirLife / STEADY.theirLife) * lifeWorth(theirs.life) +
    weights.myCreatures * boardWorth(duel, mine) -
    weights.theirCreatures * boardWorth(duel, theirs) +
    goalWorth(duel)
  );
}

/** Scores `trial` for the current player, and uses it up. Without `looksAhead` it stops after its own strikes. */
export function judge(trial: Duel, weights: Weights, looksAhead: boolean): number {
  const { seat } = trial.active;
  const plays = trial.active.counters[Counter.Plays]!;
  const mine = trial.active;
  const theirs = trial.waiting;
  if (trial.winner === null) play(trial, FINISH);
  // A sooner win is better, or a won game could be played on for ever.
  if (trial.winner !== null) return trial.winner === seat ? WON - price(trial) - plays : -WON;
  if (looksAhead) play(trial, FINISH);
  // A script has no use for mana.
  const reserves = Math.sqrt(weights.reserves) * reserveWorth(mine) - (trial.fight ? 0 : reserveWorth(theirs));
  const near = standing(trial, mine, theirs, weights);
  if (trial.missed && trial.winner === seat) return near + reserves;
  // What is left on the board of a fight that is won counts for nothing.
  if (trial.fight && trial.winner === seat) return WON / 2 - price(trial);
  if (trial.winner !== null) return near + (trial.winner === seat ? WON : -WON) / 2;
  if (!looksAhead) return near + reserves;
  play(trial, FINISH);
  const far = standing(trial, mine, theirs, weights) + (trial.winner === seat ? WORTH.matchPoint : 0);
  return near + FORESIGHT * (far - near) + reserves;
}
