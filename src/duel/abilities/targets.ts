import type { Aim } from "../effects.ts";
import { NOWHERE } from "../move.ts";
import { ALL_SLOTS, besideSlots, firstSlot, hasSlot, lastSlot, type Side } from "../state.ts";
import { type AbilitySpec, opposing, type Places, placesOf, type Scope } from "./ability.ts";

export interface Target {
  /** What there must be for it to mean anything: a creature with the ability, or one that the ability is about. */
  readonly needs?: "self" | "it";
  /** Set if the player picks it. It then becomes `it` for all the spell's abilities. */
  readonly aim?: Aim;
  readonly isPlayer?: true;
  /** Empty slots are included, for an action that fills them. */
  places(scope: Scope): Places;
}

export const PLAYER = 1 << NOWHERE;

const slotAt = (side: Side, slot: number): Places => placesOf(side, (1 << slot) & ALL_SLOTS);
const it = (scope: Scope): Places => slotAt(scope.itSide, scope.it);
const enemySide = ({ duel, owner }: Scope): Side => opposing(duel, owner);

/** The creature with the most of a value, or with `sign` -1 the least. A tie goes to the one farthest inland. */
function extreme(side: Side, values: Int16Array, sign: 1 | -1): Places {
  let best = NOWHERE;
  for (let rest = side.occupied; rest !== 0; rest &= rest - 1) {
    const slot = firstSlot(rest);
    if (best === NOWHERE || sign * values[slot]! > sign * values[best]!) best = slot;
  }
  return slotAt(side, best);
}

const outermost = (side: Side): Places => (side.occupied === 0 ? 0 : slotAt(side, lastSlot(side.occupied)));

/** The slot that an ability with `lanes` aims at when it acts in `round`. */
export function laneIn({ lanes = [1], every = 1 }: AbilitySpec, round: number): number {
  return lanes[Math.floor(round / every) % lanes.length]! - 1;
}

/** Whom an ability can act on. None is left to chance. Records name these, so a shipped entry never changes. */
export const DECK_TARGETS = {
  you: { isPlayer: true, places: ({ owner }) => placesOf(owner, PLAYER) },
  opponent: { isPlayer: true, places: (scope) => placesOf(enemySide(scope), PLAYER) },
  self: { needs: "self", places: ({ owner, self }) => slotAt(owner, self) },
  it: { needs: "it", places: it },
  opposite: {
    needs: "it",
    places: (scope) => slotAt(opposing(scope.duel, scope.itSide), scope.it),
  },
  neighbours: {
    needs: "it",
    places: (scope) => placesOf(scope.itSide, besideSlots(scope.it)),
  },
  facing: {
    needs: "it",
    places: (scope) => placesOf(opposing(scope.duel, scope.itSide), besideSlots(scope.it) | (1 << scope.it)),
  },
  friends: { places: ({ owner }) => placesOf(owner, ALL_SLOTS) },
  others: {
    needs: "self",
    places: ({ owner, self }) => placesOf(owner, ALL_SLOTS & ~(1 << self)),
  },
  enemies: { places: (scope) => placesOf(enemySide(scope), ALL_SLOTS) },
  all: { places: () => ALL_SLOTS | (ALL_SLOTS << 8) },
  "strongest-enemy": {
    places: (scope) => extreme(enemySide(scope), enemySide(scope).slotDamage, 1),
  },
  "frailest-enemy": {
    places: (scope) => extreme(enemySide(scope), enemySide(scope).slotLife, -1),
  },
  "frailest-friend": {
    places: ({ owner }) => extreme(owner, owner.slotLife, -1),
  },
  "outermost-enemy": {
    places: (scope) => outermost(enemySide(scope)),
  },
  "outermost-friend": { places: ({ owner }) => outermost(owner) },
  lane: {
    places: (scope) => slotAt(enemySide(scope), laneIn(scope.ability.spec, scope.duel.round)),
  },
  "chosen-enemy": { aim: "enemy", places: it },
  "chosen-friend": { aim: "friend", places: it },
} satisfies Record<string, Target>;

/** What the spell of a wave can act on besides: the lane that it was committed to. */
export const WAVE_TARGETS = {
  marked: { places: (scope) => slotAt(enemySide(scope), scope.place) },
  "marked-or-opponent": {
    places(scope) {
      const side = enemySide(scope);
      return hasSlot(side.occupied, scope.place) ? slotAt(side, scope.place) : placesOf(side, PLAYER);
    },
  },
  "marked-three": {
    places: (scope) => placesOf(enemySide(scope), besideSlots(scope.place) | (1 << scope.place)),
  },
} satisfies Record<string, Target>;

export const TARGETS = { ...DECK_TARGETS, ...WAVE_TARGETS };

export type TargetName = keyof typeof TARGETS;

/** The targets that may name where a token is put. */
export const TOKEN_PLACES = ["friends", "self", "it", "neighbours", "opposite", "enemies", "lane"] as const;

export const isTokenPlace = (name: TargetName): name is (typeof TOKEN_PLACES)[number] =>
  TOKEN_PLACES.some((place) => place === name);
