// What to take, buy and remove. Worth is counted in points of life.

import { type Message, message } from "../../base/message.ts";
import type { CardSpec } from "../../duel/card.ts";
import { fightingDeck } from "../../island/fight.ts";
import { addPerks, type PerkName, type Perks } from "../../island/perks.ts";
import { holds, restores } from "../../island/prizes.ts";
import { islandRefusal } from "../../island/refusal.ts";
import type { Accessory, Prize, Weapon } from "../../island/setup.ts";
import type { RunView } from "../../island/view.ts";
import { type Advice, type Bargain, best, hasAhead } from "../run/advice.ts";
import { useWorth, usualWorth } from "./appraise.ts";

/** What it is worth for every card of the deck to be one point better, and for each use of the weapon to be. */
const DECK = 4;
const WEAPON = 0.8;
/** Every weapon gains about as much by evolving. */
export const EVOLUTION = 10;
/** What a pearl is worth while there is a trader to take it. */
export const PEARL = 0.2;

/** For each point of a perk that changes no card. */
const PERK_WORTH: Partial<Record<PerkName, number>> = {
  plunder: 0.06,
  discount: 0.06,
  recovery: 1.3,
  rest: 0.4,
  mana: 6,
  hand: 3.5,
  dry: 1.2,
  ambush: 1.2,
  weaponCost: 4,
};

function worthWith(perks: Perks, deck: readonly CardSpec[]): number {
  return DECK * usualWorth(fightingDeck({ deck, perks }));
}

/** A card helps as far as it is better than those it will be drawn in place of. */
function additionWorth({ deck, perks }: RunView, card: CardSpec): number {
  return (worthWith(perks, [card]) - worthWith(perks, deck)) / (deck.length + 1);
}

/** What a weapon that has its catalyst may yet gain. */
function promise(view: RunView): number {
  return hasAhead(view, "shrine") ? EVOLUTION / 2 : 0;
}

function accessoryWorth(view: RunView, { name, perks }: Accessory): number {
  let worth = worthWith(addPerks(view.perks, perks), view.deck) - worthWith(view.perks, view.deck);
  for (const [perk, amount] of Object.entries(perks)) worth += amount * (PERK_WORTH[perk as PerkName] ?? 0);
  return worth + (name === view.weapon.catalyst && !view.evolved ? promise(view) : 0);
}

function weaponWorth(view: RunView, weapon: Weapon): number {
  const hope = (held: Weapon): number => (holds(view, held.catalyst) ? promise(view) : 0);
  const change = WEAPON * (useWorth(weapon.base, view.deck) - useWorth(view.weapon.base, view.deck));
  return change + hope(weapon) - (view.evolved ? EVOLUTION : hope(view.weapon));
}

function appraised(view: RunView, prize: Prize): { worth: number; why: Message } {
  switch (prize.kind) {
    case "card":
      return { worth: additionWorth(view, prize.card), why: message("why-take-card") };
    case "weapon":
      return { worth: weaponWorth(view, prize.weapon), why: message("why-stronger-weapon") };
    case "accessory":
      return { worth: accessoryWorth(view, prize.accessory), why: message("why-suiting-gear") };
    case "pearls":
      return { worth: prize.amount * PEARL * (hasAhead(view, "trader") ? 1 : 0.1), why: message("why-take-pearls") };
    case "rest":
      return { worth: restores(view, prize.amount), why: message("why-take-rest") };
    case "vigour":
      return { worth: prize.amount * 1.1, why: message("why-most-life") };
    case "evolve":
      return { worth: EVOLUTION, why: message("why-take-evolve") };
    default:
      return { worth: DECK, why: message("why-better-deck") };
  }
}

export function bestPrize(view: RunView): Advice {
  const prizes = view.choices.map(
    ({ prize }, index): Bargain => ({ ...appraised(view, prize), action: { verb: "take", index } }),
  );
  return best(prizes, { action: { verb: "skip" }, why: message("why-skip") });
}

/** The trade that gives most for each pearl. */
export function bestTrade(view: RunView): Advice {
  const purchases = view.choices.map(({ prize, price }, index): Bargain => {
    const { worth, why } = appraised(view, prize);
    return { action: { verb: "buy", index }, why, worth: worth / price! };
  });
  const average = worthWith(view.perks, view.deck);
  const removals = view.deck.map(
    (card, index): Bargain => ({
      action: { verb: "remove", index },
      why: message("why-weakest"),
      worth: (average - worthWith(view.perks, [card])) / (view.deck.length - 1) / view.removalPrice!,
    }),
  );
  const affordable = [...purchases, ...removals].filter(({ action }) => islandRefusal(view, action) === null);
  return best(affordable, { action: { verb: "leave" }, why: message("why-no-help") });
}
