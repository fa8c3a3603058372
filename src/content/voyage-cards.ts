// The cards of a voyage: the expedition's and its own, each with a rarity and its improved forms.

import * as v from "valibot";
import { SIGNS } from "../base/signs.ts";
import { quoted } from "../base/text.ts";
import { DEEDS, type Deed } from "../duel/abilities/deeds.ts";
import type { CardSpec } from "../duel/card.ts";
import { STAT_LIMIT } from "../duel/state.ts";
import type { Rarity, RunCard } from "../island/setup.ts";
import { card } from "./abilities.ts";
import { checkContent } from "./catalogue-files.ts";
import { complaint } from "./complaints.ts";
import { label, type Schema, shortList } from "./primitives.ts";
import { cardWithExtras, rarity } from "./voyage-values.ts";

const FILE = "voyage/cards.json";

/** What improving changes, unless a card says otherwise. */
function usualImprovement({ kind, cost, damage, life, effects, abilities = [] }: CardSpec): Partial<CardSpec> {
  const raised = (value: number, by: number): number => Math.min(STAT_LIMIT, value + by);
  if (kind === "creature") {
    const stronger =
      damage === 0 ? { damage, life: raised(life, 2) } : { damage: raised(damage, 1), life: raised(life, 1) };
    return stronger.damage + stronger.life > damage + life ? stronger : { cost: Math.max(0, cost - 1) };
  }
  const [[effect], [ability]] = [effects, abilities];
  if (cost <= 1 && effect) return { effects: effects.with(0, { ...effect, amount: effect.amount + 1 }) };
  if (cost <= 1 && ability && !(DEEDS[ability.do] as Deed).fixed)
    return { abilities: abilities.with(0, { ...ability, amount: (ability.amount ?? 1) + 1 }) };
  return { cost: Math.max(0, cost - 1) };
}

interface Grades {
  readonly rarity?: Rarity | undefined;
  readonly tags?: readonly string[] | undefined;
  readonly hero?: string | undefined;
  /** The keys that differ in each form. Null for a card that cannot be improved. */
  readonly improved?: object | null | undefined;
  readonly varied?: object | undefined;
}

function graded(face: CardSpec, usual: Rarity, given: Grades = {}): RunCard {
  const { rarity = usual, tags = [], hero, improved = usualImprovement(face), varied } = given;
  const grades = { rarity, tags, ...(hero !== undefined && { hero }) };
  const form = (sign: string, changes: object): RunCard => {
    const name = face.name + sign;
    return {
      ...checkContent(FILE, v.object({ [name]: card }), { [name]: { ...face, ...changes, name } })[name]!,
      ...grades,
    };
  };
  return {
    ...face,
    ...grades,
    ...(improved && { improved: form(SIGNS.improved, improved) }),
    ...(varied && { varied: form(SIGNS.varied, varied) }),
  };
}

/** The expedition's cards, which a voyage may take over by name. */
export type InheritedCards = Readonly<Record<"cards" | "extras", readonly CardSpec[]>>;

/** `tags` reads the builds that a card belongs to. */
export function readVoyageCards(file: unknown, { cards, extras }: InheritedCards, tags: Schema<string[]>): RunCard[] {
  const grades = {
    tags: v.optional(tags),
    hero: v.optional(label),
    improved: v.optional(v.nullable(v.looseObject({}))),
    varied: v.optional(v.looseObject({})),
  };
  const released = v.picklist(
    [...cards, ...extras].map(({ name }) => name),
    ({ input }) => complaint("content-fault-no-card", { name: quoted(String(input)) }),
  );
  const read = checkContent(
    FILE,
    v.strictObject({
      released: v.record(released, v.strictObject({ rarity: v.optional(rarity), ...grades })),
      cards: shortList(cardWithExtras(card, { rarity, ...grades }), 0, 999),
    }),
    file,
  );
  return [
    ...cards.map((face) => graded(face, "common", read.released[face.name])),
    ...extras.map((face) => graded(face, "special", read.released[face.name])),
    ...read.cards.map(({ face, ...own }) => graded(face, "common", own)),
  ];
}
