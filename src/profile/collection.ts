import type { Content } from "../content/content.ts";
import type { Catalogue } from "../island/expedition/catalogue.ts";
import type { Run } from "../island/run.ts";
import { type Accessory, plainName, type RunCard, type Weapon } from "../island/setup.ts";
import { hasFlag, type Profile, withFlag } from "./profile.ts";

/** Where each range of `Collection` starts. There is room for 32 weapons and 64 accessories. */
export const JUMP_ACCESSORY = 64;
export const JUMP_CARD = 128;

/** The same for what only voyages have, with room for 32 weapons and 192 relics. */
const JUMP_VOYAGE = { weapon: 512, accessory: 576, card: 768 };

/** Something that can be found, and its place in `Collection`. The expedition's cards are found on voyages too. */
export type Entry = { readonly index: number; readonly name: string; readonly voyage: boolean } & (
  | { readonly kind: "weapon" | "evolved"; readonly weapon: Weapon }
  | { readonly kind: "accessory"; readonly accessory: Accessory }
  | { readonly kind: "card"; readonly card: RunCard }
);

function entriesOf(
  { weapons, accessories, cards }: Pick<Catalogue, "weapons" | "accessories" | "cards">,
  jump: typeof JUMP_VOYAGE,
): Entry[] {
  const voyage = jump === JUMP_VOYAGE;
  return [
    ...weapons.flatMap((weapon, i): Entry[] => [
      { kind: "weapon", index: jump.weapon + ((i << 1) | 1), name: weapon.base.name, voyage, weapon },
      { kind: "evolved", index: jump.weapon + (i << 1), name: weapon.evolved.name, voyage, weapon },
    ]),
    ...accessories.map(
      (accessory, i): Entry => ({
        kind: "accessory",
        index: jump.accessory + i,
        name: accessory.name,
        voyage,
        accessory,
      }),
    ),
    ...cards.map((card, i): Entry => ({ kind: "card", index: jump.card + i, name: card.name, voyage, card })),
  ];
}

/** Each weapon with its evolved form, then the accessories, then the cards; then the same of the voyage. */
export function collection({ catalogue, voyage }: Content): Entry[] {
  const cards = voyage.cards.slice(catalogue.cards.length + catalogue.extras.length);
  const starters = new Set(voyage.heroes.flatMap(({ decks }) => decks.flatMap((deck) => deck.cards.map(plainName))));
  const canBeHeld = (entry: Entry): boolean =>
    entry.kind !== "card" || entry.card.rarity !== "special" || starters.has(entry.name);
  return [
    ...entriesOf(catalogue, { weapon: 0, accessory: JUMP_ACCESSORY, card: JUMP_CARD }),
    ...entriesOf({ weapons: voyage.weapons, accessories: voyage.relics, cards }, JUMP_VOYAGE).filter(canBeHeld),
  ];
}

export function isCollected(profile: Profile, entry: Entry): boolean {
  return hasFlag(profile, "Collection", entry.index);
}

export function collect(profile: Profile, entry: Entry): Profile {
  return withFlag(profile, "Collection", entry.index);
}

export function collected(content: Content, profile: Profile): Entry[] {
  return collection(content).filter((entry) => isCollected(profile, entry));
}

/** Everything that the player held at any time of a run, even if it was given up later. */
export function heldIn(content: Content, { setup, gained }: Run): Entry[] {
  let { weapon } = setup;
  const held: Record<Entry["kind"], string[]> = {
    weapon: [weapon.base.name],
    evolved: [],
    accessory: setup.voyage?.rules.map(({ name }) => name) ?? [],
    card: setup.deck.map(plainName),
  };
  for (const prize of gained) {
    if (prize.kind === "card") held.card.push(plainName(prize.card));
    else if (prize.kind === "accessory") held.accessory.push(prize.accessory.name);
    else if (prize.kind === "evolve") held.evolved.push(weapon.evolved.name);
    else if (prize.kind === "weapon") {
      weapon = prize.weapon;
      held.weapon.push(weapon.base.name);
    }
  }
  const turnsUp = ({ kind, voyage }: Entry): boolean => (setup.voyage ? voyage || kind === "card" : !voyage);
  return collection(content).filter((entry) => turnsUp(entry) && held[entry.kind].includes(entry.name));
}
