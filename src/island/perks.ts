import { memoised } from "../base/memo.ts";
import type { CardSpec } from "../duel/card.ts";
import type { SideSetup } from "../duel/setup.ts";
import { MANA_LIMIT, SLOTS, STAT_LIMIT } from "../duel/state.ts";

/** A lasting advantage, from an accessory or a power-up. One without a hook is read by name where it applies. */
export interface Perk {
  /** Each change how the player's cards, weapon and side, or the foe's side, enter a duel. */
  card?(card: CardSpec, amount: number): CardSpec;
  weapon?(weapon: CardSpec, amount: number): CardSpec;
  side?(side: SideSetup, amount: number): SideSetup;
  foe?(side: SideSetup, amount: number): SideSetup;
}

const variantsOf = memoised((_card: CardSpec) => new Map<string, CardSpec>());

/** A card is changed in one way only once, so that what is known of the result is kept from duel to duel. */
function changed(card: CardSpec, cost: number, damage: number, life: number): CardSpec {
  return variantsOf(card).getOrInsertComputed(`${cost} ${damage} ${life}`, () => ({ ...card, cost, damage, life }));
}

function stronger(card: CardSpec, damage: number, life: number): CardSpec {
  if (card.kind !== "creature") return card;
  return changed(card, card.cost, Math.min(STAT_LIMIT, card.damage + damage), Math.min(STAT_LIMIT, card.life + life));
}

function cheaper(card: CardSpec, amount: number): CardSpec {
  return changed(card, Math.max(0, card.cost - amount), card.damage, card.life);
}

/** Records name these, so a shipped entry never changes what it does. */
export const PERKS = {
  life: {},
  pearls: {},
  tide: {},
  gold: {},
  plunder: {},
  discount: {},
  recovery: {},
  rest: {},
  mana: {
    side: (side, amount) => ({ ...side, mana: Math.min(MANA_LIMIT, side.mana + amount) }),
  },
  hand: {
    side: (side, amount) => ({ ...side, hand: Math.min(SLOTS - 1, side.hand + amount) }),
  },
  dry: {
    side: (side, amount) => ({ ...side, dry: Math.min(SLOTS, side.dry + amount) }),
  },
  ambush: {
    foe: (side, amount) => ({ ...side, life: Math.max(1, side.life - amount) }),
  },
  seaLife: {
    card: (card, amount) => (card.traits.includes("sea") ? stronger(card, 0, amount) : card),
  },
  landLife: {
    card: (card, amount) => (card.traits.includes("sea") ? card : stronger(card, 0, amount)),
  },
  shieldDamage: {
    card: (card, amount) => (card.traits.includes("shield") ? stronger(card, amount, 0) : card),
  },
  smallDamage: {
    card: (card, amount) => (card.cost <= 2 ? stronger(card, amount, 0) : card),
  },
  spellCost: {
    card: (card, amount) => (card.kind === "spell" ? cheaper(card, amount) : card),
  },
  weaponCost: {
    weapon: cheaper,
  },
  choices: {},
  seaworthy: {},
} satisfies Record<string, Perk>;

export type PerkName = keyof typeof PERKS;
export type Perks = { readonly [Name in PerkName]?: number };

const NAMES = Object.keys(PERKS) as PerkName[];

/** In the table's order, so that the result never depends on what was picked up first. */
export const perksIn = memoised((perks: Perks): readonly (readonly [PerkName, number])[] =>
  NAMES.filter((name) => perks[name]).map((name) => [name, perks[name]!]),
);

export function addPerks(...all: readonly Perks[]): Perks {
  const sum: { [Name in PerkName]?: number } = {};
  for (const perks of all) for (const [name, amount] of perksIn(perks)) sum[name] = (sum[name] ?? 0) + amount;
  return sum;
}

/** Passes a value through one hook of every perk held. */
export function withPerks<T>(
  perks: Perks,
  value: T,
  hook: (perk: Perk) => ((value: T, amount: number) => T) | undefined,
): T {
  return perksIn(perks).reduce((result, [name, amount]) => hook(PERKS[name])?.(result, amount) ?? result, value);
}
