// A charm gives one card of the deck a trait or an ability, for the rest of the voyage.

import { memoised } from "../base/memo.ts";
import { list, message, type Value } from "../base/message.ts";
import type { AbilitySpec } from "../duel/abilities/ability.ts";
import { MOST_ABILITIES } from "../duel/abilities/validity.ts";
import { aimOf, type CardSpec, cardText } from "../duel/card.ts";
import { aimsAtFriend } from "../duel/effects.ts";
import type { TraitName } from "../duel/traits.ts";
import { formsOf, type Graded, type RunCard } from "./setup.ts";

export interface Charm extends Graded {
  readonly name: string;
  readonly fits: FitName;
  readonly traits: readonly TraitName[];
  readonly abilities: readonly AbilitySpec[];
}

export interface Fit {
  readonly kind: CardSpec["kind"];
  /** Set for spells that name a creature, which the charm's abilities may then call `it`. */
  readonly aimed?: true;
  holds?(card: CardSpec): boolean;
}

/** The cards that a charm can be made for. Records name these, so a shipped entry never changes. */
export const FITS = {
  creature: { kind: "creature" },
  land: { kind: "creature", holds: ({ traits }) => !traits.includes("sea") },
  shield: { kind: "creature", holds: ({ traits }) => traits.includes("shield") },
  small: { kind: "creature", holds: ({ cost }) => cost <= 2 },
  large: { kind: "creature", holds: ({ cost }) => cost >= 3 },
  spell: { kind: "spell" },
  "enemy-spell": {
    kind: "spell",
    aimed: true,
    holds: (card) => aimOf(card) !== "nothing" && !aimsAtFriend(aimOf(card)),
  },
  "friend-spell": { kind: "spell", aimed: true, holds: (card) => aimsAtFriend(aimOf(card)) },
} satisfies Record<string, Fit>;

export type FitName = keyof typeof FITS;

/** A card takes one charm, and only one that gives it something and still makes sense however it is improved. */
export function fitsCard(charm: Charm, card: RunCard): boolean {
  const { kind, aimed, holds = () => true }: Fit = FITS[charm.fits];
  const bears = (form: CardSpec): boolean =>
    form.kind === kind &&
    (!aimed || holds(form)) &&
    (form.abilities?.length ?? 0) + charm.abilities.length <= MOST_ABILITIES;
  const gains = charm.abilities.length > 0 || charm.traits.some((trait) => !card.traits.includes(trait));
  return card.charm === undefined && gains && holds(card) && [card, ...formsOf(card)].every(bears);
}

function withCharm(card: RunCard, charm: Charm): RunCard {
  const { improved, varied } = card;
  const abilities = [...(card.abilities ?? []), ...charm.abilities];
  return {
    ...card,
    traits: [...new Set([...card.traits, ...charm.traits])],
    ...(abilities.length > 0 && { abilities }),
    charm: charm.name,
    ...(improved && { improved: charmed(improved, charm) }),
    ...(varied && { varied: charmed(varied, charm) }),
  };
}

const bearersOf = memoised((charm: Charm) => memoised((card: RunCard) => withCharm(card, charm)));

/** A card that the charm fits, with the charm on it and on each of its forms. */
export function charmed(card: RunCard, charm: Charm): RunCard {
  return bearersOf(charm)(card);
}

/** Which cards it fits, and what it gives them. */
export function charmText({ name, fits, traits, abilities }: Charm): Value {
  const gift = { kind: FITS[fits].kind, name, cost: 0, damage: 0, life: 0, traits, effects: [], abilities };
  return list([message(`charm-fits-${fits}`), cardText(gift, "tides")], "sentences");
}
