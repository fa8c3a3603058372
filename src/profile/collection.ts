import type { Content } from "../content/content.ts";
import type { CardSpec } from "../duel/card.ts";
import type { Run } from "../island/run.ts";
import type { Accessory, Weapon } from "../island/setup.ts";
import { hasFlag, type Profile, withFlag } from "./profile.ts";

/** Where each range of `Collection` starts. There is room for 32 weapons and 64 accessories. */
export const JUMP_ACCESSORY = 64;
export const JUMP_CARD = 128;

/** Something that can be found, and its place in `Collection`. */
export type Entry = { readonly index: number; readonly name: string } & (
  | { readonly kind: "weapon" | "evolved"; readonly weapon: Weapon }
  | { readonly kind: "accessory"; readonly accessory: Accessory }
  | { readonly kind: "card"; readonly card: CardSpec }
);

/** Each weapon with its evolved form, then the accessories, then the cards. */
export function collection(content: Content): Entry[] {
  const { weapons, accessories, cards } = content.catalogue;
  return [
    ...weapons.flatMap((weapon, i): Entry[] => [
      { kind: "weapon", index: (i << 1) | 1, name: weapon.base.name, weapon },
      { kind: "evolved", index: i << 1, name: weapon.evolved.name, weapon },
    ]),
    ...accessories.map(
      (accessory, i): Entry => ({ kind: "accessory", index: i + JUMP_ACCESSORY, name: accessory.name, accessory }),
    ),
    ...cards.map((card, i): Entry => ({ kind: "card", index: i + JUMP_CARD, name: card.name, card })),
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
    accessory: [],
    card: setup.deck.map(({ name }) => name),
  };
  for (const prize of gained) {
    if (prize.kind === "card") held.card.push(prize.card.name);
    else if (prize.kind === "accessory") held.accessory.push(prize.accessory.name);
    else if (prize.kind === "evolve") held.evolved.push(weapon.evolved.name);
    else if (prize.kind === "weapon") {
      weapon = prize.weapon;
      held.weapon.push(weapon.base.name);
    }
  }
  return collection(content).filter(({ kind, name }) => held[kind].includes(name));
}
