// The schema of a voyage's card: a face with a rarity and its improved forms.

import * as v from "valibot";
import { SIGNS } from "../base/signs.ts";
import { DEEDS, type Deed } from "../duel/abilities/deeds.ts";
import type { CardSpec } from "../duel/card.ts";
import { STAT_LIMIT } from "../duel/state.ts";
import type { RunCard } from "../island/setup.ts";
import { CARD_PARTS, cardFault, LARGEST_EFFECT } from "./abilities.ts";
import { encodeMessage } from "./complaints.ts";
import { pathTo } from "./fields.ts";
import { closed, type Schema } from "./primitives.ts";
import { rarity } from "./voyage-values.ts";

/** What improving changes, unless a card says otherwise. */
function usualImprovement({ kind, cost, damage, life, effects, abilities = [] }: CardSpec): Partial<CardSpec> {
  const raised = (value: number, by: number, most = STAT_LIMIT): number => Math.min(most, value + by);
  if (kind === "creature") {
    const stronger =
      damage === 0 ? { damage, life: raised(life, 2) } : { damage: raised(damage, 1), life: raised(life, 1) };
    return stronger.damage + stronger.life > damage + life ? stronger : { cost: Math.max(0, cost - 1) };
  }
  const [[effect], [ability]] = [effects, abilities];
  if (cost <= 1 && effect)
    return { effects: effects.with(0, { ...effect, amount: raised(effect.amount, 1, LARGEST_EFFECT) }) };
  if (cost <= 1 && ability && !(DEEDS[ability.do] as Deed).fixed)
    return { abilities: abilities.with(0, { ...ability, amount: raised(ability.amount ?? 1, 1, 9) }) };
  return { cost: Math.max(0, cost - 1) };
}

const { name: _, ...CHANGEABLE } = CARD_PARTS;
/** The keys that differ in a form. */
const changes = v.partial(closed(CHANGEABLE)) as Schema<Partial<CardSpec>>;

/** `tags` reads the builds that a card belongs to, and `hero` the only one who is offered it. */
export function voyageCard(tags: Schema<string[]>, hero: Schema<string>): Schema<RunCard> {
  return v.pipe(
    closed({
      ...CARD_PARTS,
      rarity,
      tags: v.optional(tags, []),
      hero: v.exactOptional(hero),
      improved: v.exactOptional(v.nullable(changes)),
      varied: v.exactOptional(changes),
    }),
    v.rawTransform(({ dataset, addIssue }) => {
      const { improved = usualImprovement(dataset.value), varied, ...plain } = dataset.value;
      const fault = cardFault(plain);
      if (fault) addIssue({ message: encodeMessage(fault) });
      const form = (key: keyof typeof SIGNS, changed: Partial<CardSpec>): RunCard => {
        const card = { ...plain, ...changed, name: plain.name + SIGNS[key] };
        const flaw = !fault && cardFault(card);
        if (flaw) addIssue({ message: encodeMessage(flaw), path: pathTo(key) });
        return card;
      };
      return {
        ...plain,
        ...(improved && { improved: form("improved", improved) }),
        ...(varied && { varied: form("varied", varied) }),
      };
    }),
  );
}
