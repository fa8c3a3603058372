// What a player holds on a run, and what they are offered, in words.

import { list, type Message, message, named, type Value } from "../../../base/message.ts";
import { powerText } from "../../../duel/abilities/text.ts";
import { type CardSpec, cardText } from "../../../duel/card.ts";
import { STAT_LIMIT } from "../../../duel/state.ts";
import { fitsCard } from "../../../island/charms.ts";
import { MOST_FLOTSAM } from "../../../island/flotsam.ts";
import { type Mode, modeOf } from "../../../island/mode.ts";
import { perksIn, withPerks } from "../../../island/perks.ts";
import { restores } from "../../../island/prizes.ts";
import { perksText, relicText } from "../../../island/relics.ts";
import type { Accessory, Graded, Prize, Rarity, RunCard } from "../../../island/setup.ts";
import { evolutionsOf, type Keepsake, thingOf } from "../../../island/setup.ts";
import type { Choice, RunView } from "../../../island/view.ts";
import type { GiftsView } from "../../../island/voyage/beyond.ts";
import type { EventChoiceView, FormView } from "../../../island/voyage/voyage-view.ts";
import { aftermathFacts } from "./aftermath-text.ts";
import { cardFacts, type Fact, rulesOf, withCopies } from "./describe.ts";
import { flotsamFact, keepsakeFacts, keepsakeText } from "./keepsake-text.ts";

/** A card of the player's with the values that gear will give it in a duel. */
export function geared({ perks }: RunView, card: CardSpec): CardSpec {
  return withPerks(perks, card, (perk) => perk.card);
}

export function gearedWeapon({ perks }: RunView, weapon: CardSpec): CardSpec {
  return withPerks(perks, weapon, (perk) => perk.weapon);
}

/** A card's facts as it is `held`, and what gear has changed of the printed one. */
function gearedFacts(view: RunView, printed: CardSpec, held: CardSpec): Value {
  const facts = cardFacts(held, rulesOf(view));
  const changed = (["cost", "damage", "life"] as const).filter((value) => held[value] !== printed[value]);
  if (changed.length === 0) return facts;
  const was = changed.map((value) => message(`held-${value}`, { amount: printed[value] }));
  const isAtLimit = changed.some((value) => value !== "cost" && held[value] === STAT_LIMIT);
  const limit = isAtLimit ? message("held-limit", { limit: STAT_LIMIT }) : "";
  return list([facts, message("held-without-gear", { values: list(was, "commas") }), limit], "sentences");
}

/** Starting cards and curses have no rarity to speak of. */
export function gradeOf({ rarity }: Graded): Exclude<Rarity, "special"> | null {
  return rarity === undefined || rarity === "special" ? null : rarity;
}

/** A card of the player's, with its rarity, as it will enter a duel. */
export function heldCardFacts(view: RunView, card: RunCard): Value {
  const [grade, facts] = [gradeOf(card), gearedFacts(view, card, geared(view, card))];
  return grade ? message("held-card", { rarity: message(`held-rarity-${grade}`), facts }) : facts;
}

export function heldWeaponFacts(view: RunView, form: CardSpec): Value {
  return gearedFacts(view, form, gearedWeapon(view, form));
}

/** What is to change, and then each form that it can take. */
export function formFacts(view: RunView, { index, before, forms }: FormView): Fact[] {
  const factsOf = index === null ? heldWeaponFacts : heldCardFacts;
  return [before, ...forms].map((card) => [named(card.name), factsOf(view, card)]);
}

const GEAR_KINDS = {
  expedition: () => "accessory" as const,
  voyage: (gear: Graded) => gradeOf(gear) ?? "relic",
} satisfies Record<Mode, unknown>;

/** "rare relic", or "accessory" on an expedition. */
export function gearKind(view: RunView, gear: Graded): Message {
  return message(`gear-kind-${GEAR_KINDS[modeOf(view)](gear)}`);
}

export function namedPrize(prize: Prize): Value {
  switch (prize.kind) {
    case "card":
      return named(prize.card.name);
    case "weapon":
      return named(prize.weapon.base.name);
    case "accessory":
      return named(prize.accessory.name);
    case "flotsam":
    case "charm":
      return named(thingOf(prize).name);
    case "pearls":
      return message("prize-pearls", { amount: prize.amount });
    default:
      return message(`prize-${prize.kind}`);
  }
}

/** What taking a prize would do for this run. */
export function prizeText(view: RunView, prize: Prize): Value {
  const textOf = (card: CardSpec): Value => cardText(card, rulesOf(view));
  const wielded = named(view.wielded.name);
  switch (prize.kind) {
    case "card":
      return textOf(prize.card);
    case "weapon": {
      const { base, catalyst } = prize.weapon;
      return message("prize-about-weapon", { text: textOf(base), wielded, catalyst: named(catalyst) });
    }
    case "accessory": {
      const evolves = !view.evolved && prize.accessory.name === view.weapon.catalyst;
      const note = evolves ? message("prize-about-catalyst", { wielded }) : "";
      return list([relicText(prize.accessory), note], "sentences");
    }
    case "flotsam":
    case "charm":
      return keepsakeText(prize);
    case "pearls":
      return message("prize-about-pearls");
    case "rest":
      return message("outcome-life-up", { amount: restores(view, prize.amount) });
    case "vigour":
      return message("prize-about-vigour", { amount: prize.amount });
    case "evolve": {
      const { base, evolved, varied } = view.weapon;
      const forms = { base: named(base.name), evolved: named(evolved.name) };
      if (varied) return message("prize-about-evolutions", { ...forms, varied: named(varied.name) });
      return message("prize-about-evolve", { ...forms, cost: evolved.cost, text: textOf(evolved) });
    }
    default:
      return message(`outcome-${prize.kind}`);
  }
}

/** What a player would else have to look up before taking it. */
function keepsakeNote({ deck, flotsam }: RunView, keepsake: Keepsake): Value {
  if (keepsake.kind === "flotsam")
    return flotsam.length < MOST_FLOTSAM ? "" : message("flotsam-full", { most: MOST_FLOTSAM });
  const fitting = new Set(deck.filter((card) => fitsCard(keepsake.charm, card)).map(({ name }) => name));
  return message("charm-could-go-on", { cards: list([...fitting].map(named), "or") });
}

/** The same, after what sort of thing the prize is. */
function prizeFacts(view: RunView, prize: Prize): Value {
  if (prize.kind === "card") return message("prize-facts-card", { facts: heldCardFacts(view, prize.card) });
  if (prize.kind === "flotsam" || prize.kind === "charm")
    return list([keepsakeFacts(prize), keepsakeNote(view, prize)], "sentences");
  const text = prizeText(view, prize);
  if (prize.kind === "weapon")
    return message("prize-facts-weapon", { cost: gearedWeapon(view, prize.weapon.base).cost, text });
  if (prize.kind !== "accessory") return text;
  return message("prize-facts-gear", { kind: gearKind(view, prize.accessory), text });
}

export function choiceFacts(view: RunView, { prize, build }: Choice): Value {
  const belongs = build ? message("prize-belongs", { cards: build.cards, build: named(build.tag) }) : "";
  return list([prizeFacts(view, prize), belongs], "sentences");
}

const relicFact = (relic: Accessory): Fact => [named(relic.name), relicText(relic)];

/** The weapon, what it may become, and all other gear. */
export function gearFacts(view: RunView): Fact[] {
  const { wielded, weapon, evolved, accessories, voyage } = view;
  const toCome = (form: CardSpec): Fact => [
    message("gear-to-come", { weapon: named(form.name) }),
    message("gear-evolves", {
      catalyst: named(weapon.catalyst),
      wielded: named(wielded.name),
      facts: heldWeaponFacts(view, form),
    }),
  ];
  // The rule of a hardship or a twist is told with the rest of it, by `conditionFacts`.
  const conditions = [...(voyage?.hardships ?? []), ...(voyage?.twists ?? [])];
  const rules = voyage?.rules.filter((rule) => !conditions.some(({ name }) => name === rule.name)) ?? [];
  return [
    [named(wielded.name), message("gear-weapon", { facts: heldWeaponFacts(view, wielded) })],
    ...(evolved ? [] : evolutionsOf(weapon).map(toCome)),
    ...[...rules, ...accessories].map((gear) => relicFact(gear)),
    ...view.flotsam.map(flotsamFact),
  ];
}

function giftFacts({ given, needed, open }: GiftsView): Fact[] {
  const state = given.length >= needed ? "all" : open ? "some" : "vain";
  const gifts = list(given.map(named), "and");
  return given.length > 0 ? [[message("gifts-title"), message(`gifts-${state}`, { gifts })]] : [];
}

/** What else bears on a run: power-ups, and a voyage's boons, hardships, twists and gifts. */
export function conditionFacts({ powerUps, voyage }: RunView): Fact[] {
  const { boons = [], hardships = [], twists = [] } = voyage ?? {};
  return [
    ...(perksIn(powerUps).length > 0 ? [[message("gear-power-ups"), perksText(powerUps)] as const] : []),
    ...boons.map(
      (boon): Fact => [named(boon.name), message("gear-boon", { duels: boon.duels, power: powerText(boon) })],
    ),
    ...[...hardships, ...twists].map(({ name, text }): Fact => [named(name), text]),
    ...(voyage?.gifts ? giftFacts(voyage.gifts) : []),
  ];
}

/** What an event's choice would do to the map, and what it names, spelled out. */
export function namedFacts(view: RunView, choice: EventChoiceView): Fact[] {
  const { cards, relics, keepsakes } = choice;
  return [
    ...aftermathFacts(view, choice),
    ...withCopies(cards).map(({ card }): Fact => [named(card.name), heldCardFacts(view, card)]),
    ...relics.map((relic) => relicFact(relic)),
    ...keepsakes.map((keepsake): Fact => [namedPrize(keepsake), keepsakeFacts(keepsake)]),
  ];
}
