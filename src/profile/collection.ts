import type { Content } from "../content/content.ts";
import type { CardSpec } from "../duel/card.ts";
import type { Catalogue } from "../island/expedition/catalogue.ts";
import { type Mode, modeOf } from "../island/mode.ts";
import type { Run } from "../island/run.ts";
import {
  type Accessory,
  evolutionsOf,
  type Keepsake,
  plainName,
  type RunCard,
  thingOf,
  type Weapon,
} from "../island/setup.ts";
import { hasFlag, type Profile, withFlag } from "./profile.ts";

/** Something that can be found. The expedition's cards are found on voyages too. */
export type Entry = { readonly name: string; readonly mode: Mode } & (
  | { readonly kind: "weapon" | "evolved"; readonly weapon: Weapon; readonly card: CardSpec }
  | { readonly kind: "accessory"; readonly accessory: Accessory }
  | { readonly kind: "card"; readonly card: RunCard }
  | Keepsake
);

function entriesOf(
  { weapons, accessories, cards }: Pick<Catalogue, "weapons" | "accessories" | "cards">,
  mode: Mode,
): Entry[] {
  return [
    ...weapons.flatMap((weapon): Entry[] => [
      { kind: "weapon", name: weapon.base.name, mode, weapon, card: weapon.base },
      ...evolutionsOf(weapon).map((card): Entry => ({ kind: "evolved", name: card.name, mode, weapon, card })),
    ]),
    ...accessories.map((accessory): Entry => ({ kind: "accessory", name: accessory.name, mode, accessory })),
    ...cards.map((card): Entry => ({ kind: "card", name: card.name, mode, card })),
  ];
}

/** What a profile knows an entry by. The two modes have gear of the same name, and share their cards. */
function idOf({ kind, name, mode }: Entry): string {
  return kind === "card" ? `card:${name}` : `${mode}-${kind}:${name}`;
}

/** Each weapon with its evolved forms, then the accessories, then the cards; then the same of the voyage, and its keepsakes. */
export function collection({ catalogue, voyage }: Content): Entry[] {
  const cards = voyage.cards.slice(catalogue.cards.length + catalogue.extras.length);
  const starters = new Set(voyage.heroes.flatMap(({ decks }) => decks.flatMap((deck) => deck.cards.map(plainName))));
  const canBeHeld = (entry: Entry): boolean =>
    entry.kind !== "card" || entry.card.rarity !== "special" || starters.has(entry.name);
  return [
    ...entriesOf(catalogue, "expedition"),
    ...entriesOf({ weapons: voyage.weapons, accessories: voyage.relics, cards }, "voyage").filter(canBeHeld),
    ...voyage.flotsam.map((flotsam): Entry => ({ kind: "flotsam", name: flotsam.name, mode: "voyage", flotsam })),
    ...voyage.charms.map((charm): Entry => ({ kind: "charm", name: charm.name, mode: "voyage", charm })),
  ];
}

export function isCollected(profile: Profile, entry: Entry): boolean {
  return hasFlag(profile, "Collection", idOf(entry));
}

export function collect(profile: Profile, entry: Entry): Profile {
  return withFlag(profile, "Collection", idOf(entry));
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
    flotsam: [],
    charm: [],
    accessory: setup.voyage?.rules.map(({ name }) => name) ?? [],
    card: setup.deck.map(plainName),
  };
  for (const prize of gained) {
    if (prize.kind === "card") held.card.push(plainName(prize.card));
    else if (prize.kind === "accessory") held.accessory.push(prize.accessory.name);
    else if (prize.kind === "flotsam" || prize.kind === "charm") held[prize.kind].push(thingOf(prize).name);
    else if (prize.kind === "evolve") held.evolved.push((prize.into ?? weapon.evolved).name);
    else if (prize.kind === "weapon") {
      weapon = prize.weapon;
      held.weapon.push(weapon.base.name);
    }
  }
  const turnsUp = ({ kind, mode }: Entry): boolean => mode === modeOf(setup) || kind === "card";
  return collection(content).filter((entry) => turnsUp(entry) && held[entry.kind].includes(entry.name));
}
