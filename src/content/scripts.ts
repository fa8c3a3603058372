// The schemas of a foe's script and goal. Content and records name a card in different ways, so each brings its own.

import * as v from "valibot";
import { WAVE_TARGETS } from "../duel/abilities/targets.ts";
import { aimOf, type CardSpec } from "../duel/card.ts";
import { AIMS, type AimName } from "../duel/fight/aims.ts";
import type { Goal } from "../duel/fight/goals.ts";
import { MOST_ORDERS, type Wave } from "../duel/fight/script.ts";
import { SLOTS } from "../duel/state.ts";
import { complaint } from "./complaints.ts";
import { closed, integer, outlined, type Schema, shortList } from "./primitives.ts";

const MOST_WAVES = 16;
const MOST_ROUNDS = 12;

/** Nobody is there to aim a spell, and only a spell has a marked lane. */
function canBeOrdered(card: CardSpec): boolean {
  const aimsAtLane = card.abilities?.some(({ to = "" }) => Object.hasOwn(WAVE_TARGETS, to));
  return card.effects.length === 0 && aimOf(card) === "nothing" && (card.kind === "spell" || !aimsAtLane);
}

const orderable = (card: Schema<CardSpec>): Schema<CardSpec> =>
  v.pipe(card, v.check(canBeOrdered, complaint("content-fault-unorderable")));

const standing = (card: Schema<CardSpec>): Schema<CardSpec> =>
  v.pipe(
    orderable(card),
    v.check(({ kind }) => kind === "creature", complaint("content-fault-no-creature")),
  );

const [slot, aimName] = [integer(1, SLOTS), v.picklist(Object.keys(AIMS) as AimName[])];
const aim = outlined<AimName | number>(v.union([aimName, slot]), (input) =>
  typeof input === "number" ? slot : aimName,
);

const wave = (card: Schema<CardSpec>): Schema<Wave> => shortList(closed({ card, at: aim }), 0, MOST_ORDERS);

type ScriptParts = {
  readonly formation: Schema<Wave>;
  readonly waves: Schema<Wave[]>;
  readonly rage: v.ExactOptionalSchema<Schema<Wave[]>, undefined>;
};

export function scriptParts(card: Schema<CardSpec>): ScriptParts {
  const waves = shortList(wave(orderable(card)), 1, MOST_WAVES);
  return { formation: wave(standing(card)), waves, rage: v.exactOptional(waves) };
}

export function goalWith(card: Schema<CardSpec>): Schema<Goal> {
  return v.variant("kind", [
    closed({ kind: v.literal("outlast"), rounds: integer(2, MOST_ROUNDS) }),
    closed({ kind: v.picklist(["protect", "sink", "stop"]), card: standing(card), slot }),
  ]);
}
