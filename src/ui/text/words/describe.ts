// Cards, gear and places in words, for plain text and for the pages of the full screen alike.

import type { Value } from "../../../base/message.ts";
import { capitalised, count } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import { type CardSpec, cardText, type RuleSet } from "../../../duel/card.ts";
import { STAT_LIMIT } from "../../../duel/state.ts";
import { perksText, withPerks } from "../../../island/perks.ts";
import { relicText } from "../../../island/relics.ts";
import type { Graded, RunCard } from "../../../island/setup.ts";
import type { Choice, RunView, SiteView } from "../../../island/view.ts";
import type { EventChoiceView } from "../../../island/voyage/voyage-view.ts";

/** "3 mana, 2 damage, 4 life. Sea: can stand in flooded slots." */
export function cardFacts(card: CardSpec, rules: RuleSet = "classic"): Value {
  const body = card.kind === "creature" ? `, ${card.damage} damage, ${card.life} life` : "";
  return `${card.cost} mana${body}. ${ENGLISH.tell(cardText(card, rules))}`.trimEnd();
}

/** Each different card once with its number of copies, cheapest first. */
export function withCopies<T extends CardSpec>(cards: readonly T[]): { card: T; copies: number }[] {
  const groups = [...Map.groupBy(cards, (card) => card.name).values()];
  return groups.map((same) => ({ card: same[0]!, copies: same.length })).sort((a, b) => a.card.cost - b.card.cost);
}

/** What plain text, which is ASCII, puts before a number of copies. */
export const PLAIN_TIMES = " x";

/** "Crab×2, Gull". */
export function cardNames(cards: readonly CardSpec[], times = "×"): Value {
  return withCopies(cards)
    .map(({ card, copies }) => (copies > 1 ? `${card.name}${times}${copies}` : card.name))
    .join(", ");
}

export function rulesOf({ voyage }: Pick<RunView, "voyage">): RuleSet {
  return voyage ? "tides" : "classic";
}

/** A card of the player's with the values that gear will give it in a duel. */
export function geared({ perks }: RunView, card: CardSpec): CardSpec {
  return withPerks(perks, card, (perk) => perk.card);
}

export function gearedWeapon({ perks }: RunView, weapon: CardSpec): CardSpec {
  return withPerks(perks, weapon, (perk) => perk.weapon);
}

/** What gear has changed of a printed card, as a sentence to append. Empty if nothing. */
function gearNote(printed: CardSpec, held: CardSpec): string {
  const changed = (["cost", "damage", "life"] as const).filter((value) => held[value] !== printed[value]);
  const was = changed.map((value) => `${printed[value]} ${value === "cost" ? "mana" : value}`).join(", ");
  const limit = changed.some((value) => value !== "cost" && held[value] === STAT_LIMIT);
  return was && ` Without your gear: ${was}.${limit ? ` No value passes ${STAT_LIMIT}.` : ""}`;
}

/** Starting cards and curses have no rarity to speak of. */
export function rarityOf({ rarity }: Graded): string {
  return rarity === undefined || rarity === "special" ? "" : rarity;
}

/** A card of the player's, with its rarity, as it will enter a duel. */
export function heldCardFacts(view: RunView, card: RunCard): string {
  const held = geared(view, card);
  return (
    (rarityOf(card) && `${rarityOf(card)}, `) + ENGLISH.tell(cardFacts(held, rulesOf(view))) + gearNote(card, held)
  );
}

function weaponFacts(view: RunView, weapon: CardSpec): string {
  const held = gearedWeapon(view, weapon);
  return ENGLISH.tell(cardFacts(held, rulesOf(view))) + gearNote(weapon, held);
}

/** "rare relic", or "accessory" on an expedition. */
export function gearKind({ voyage }: RunView, gear: Graded): string {
  return voyage ? `${rarityOf(gear)} relic`.trimStart() : "accessory";
}

export function choiceFacts(view: RunView, { prize, text }: Choice): string {
  if (prize.kind === "card") return capitalised(heldCardFacts(view, prize.card));
  if (prize.kind === "weapon") return `Weapon, ${gearedWeapon(view, prize.weapon.base).cost} mana. ${text}`;
  return prize.kind === "accessory" ? `${capitalised(gearKind(view, prize.accessory))}. ${text}` : text;
}

export type Fact = readonly [name: string, text: string];

/** The weapon, what it may become, and all other gear. */
export function gearFacts(view: RunView): Fact[] {
  const { wielded, weapon, evolved, accessories, voyage } = view;
  const becomes = `With ${weapon.catalyst}, a shrine turns ${wielded.name} into this. ${weaponFacts(view, weapon.evolved)}`;
  // The rule of a hardship or a twist is told with the rest of it, by `conditionFacts`.
  const conditions = [...(voyage?.hardships ?? []), ...(voyage?.twists ?? [])];
  const rules = voyage?.rules.filter((rule) => !conditions.some(({ name }) => name === rule.name)) ?? [];
  return [
    [wielded.name, `Your weapon, once a turn: ${weaponFacts(view, wielded)}`],
    ...(evolved ? [] : [[`(${weapon.evolved.name})`, becomes] as const]),
    ...[...rules, ...accessories].map((gear): Fact => [gear.name, relicText(gear)]),
  ];
}

/** What else bears on a run: power-ups, and a voyage's boons, hardships and twists. */
export function conditionFacts({ powerUps, voyage }: RunView): Fact[] {
  const { boons = [], hardships = [], twists = [] } = voyage ?? {};
  const facts: Fact[] = [
    ["Power-ups", perksText(powerUps)],
    ...boons.map(({ name, text, duels }): Fact => [name, `For ${count(duels, "more duel")}: ${ENGLISH.tell(text)}`]),
    ...[...hardships, ...twists].map(({ name, text }): Fact => [name, ENGLISH.tell(text)]),
  ];
  return facts.filter(([, text]) => text !== "");
}

/** What an event's choice names, spelled out. */
export function namedFacts(view: RunView, { cards, relics }: EventChoiceView): Fact[] {
  return [
    ...withCopies(cards).map(({ card }): Fact => [card.name, heldCardFacts(view, card)]),
    ...relics.map((relic): Fact => [relic.name, relicText(relic)]),
  ];
}

export const PLACES = {
  chest: "Gear or pearls: take one.",
  camp: "Rest to heal, or grow tougher.",
  shrine: "Evolves your weapon if you hold its accessory, or makes you tougher.",
  trader: "Sells cards and gear, and removes cards.",
  event: "Something is going on here. It will ask you to choose.",
} as const;

const VOYAGE_PLACES = {
  ...PLACES,
  chest: "A relic, a weapon or pearls: take one.",
  camp: "Rest to heal, or improve a card.",
  shrine: "Evolves your weapon if you hold its relic, makes you tougher, or takes a card away.",
  trader: "Sells cards and relics, and removes cards.",
};

/** What a site without a foe is good for. */
export function placeText({ voyage }: RunView, { kind }: SiteView): string {
  return (voyage ? VOYAGE_PLACES : PLACES)[kind as keyof typeof PLACES];
}

/** One character for each kind of site, and for the player. */
export const GLYPHS = {
  you: "@",
  foe: "f",
  elite: "E",
  warden: "W",
  chest: "$",
  camp: "+",
  shrine: "*",
  trader: "T",
  event: "?",
} as const;

/** The kinds of mark that a run's map may have. */
export function legendOf({ voyage }: RunView): (keyof typeof GLYPHS)[] {
  return (Object.keys(GLYPHS) as (keyof typeof GLYPHS)[]).filter((kind) => voyage || kind !== "event");
}

export function siteName({ kind, foe }: SiteView): string {
  if (!foe) return capitalised(kind);
  return kind === "foe" ? foe.name : `${foe.name} (${kind})`;
}

export function sinking(stepsLeft: number): string {
  if (stepsLeft === Number.POSITIVE_INFINITY) return "never sinks";
  return stepsLeft === 1 ? "sinks with the next step" : `sinks in ${count(stepsLeft, "step")}`;
}
