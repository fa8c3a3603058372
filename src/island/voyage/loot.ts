// Draws the cards and relics that one site of a voyage gives.

import { memoised } from "../../base/memo.ts";
import type { Random } from "../../base/random.ts";
import { formsOf, type Graded, RARITIES, type Rarity, type RunCard } from "../setup.ts";
import type { Sort } from "../sort.ts";
import type { Bag } from "./bag.ts";
import type { Odds } from "./catalogue.ts";

function roll(odds: Odds, random: Random): Rarity {
  let rest = random.below(odds.common + odds.uncommon + odds.rare);
  for (const rarity of RARITIES) {
    if (rest < odds[rarity]) return rarity;
    rest -= odds[rarity];
  }
  return "common";
}

function isOfSort({ rarity, tags }: Graded, sort: Sort): boolean {
  const asRare = sort.rarity ? rarity === sort.rarity : RARITIES.some((usual) => usual === rarity);
  return asRare && (sort.tag === undefined || tags?.includes(sort.tag) === true);
}

/** What to look for, in turn: a small pool may have nothing of the rarity that was rolled. */
function searches(sort: Sort, odds: Odds, random: Random): Sort[] {
  return [{ rarity: sort.rarity ?? roll(odds, random), tag: sort.tag }, sort, {}];
}

const sortsOf = memoised((_pool: readonly RunCard[]) => new Map<Sort["tag"], Map<Sort["rarity"], RunCard[]>>());

/** A voyage draws hundreds of cards from a handful of sorts. */
function cardsOfSort(pool: readonly RunCard[], sort: Sort): RunCard[] {
  const ofTag = sortsOf(pool).getOrInsertComputed(sort.tag, () => new Map());
  return ofTag.getOrInsertComputed(sort.rarity, () => pool.filter((card) => isOfSort(card, sort)));
}

/** Only a card with two forms draws from `random`, so a released voyage is dealt as it was. */
function anyForm(card: RunCard, random: Random): RunCard {
  return card.varied ? random.pick(formsOf(card)) : (card.improved ?? card);
}

/** Up to `count` different cards, of which `improvedPercent` come improved. */
export function drawCards(
  pool: readonly RunCard[],
  count: number,
  { odds, improvedPercent, ...sort }: Sort & { readonly odds: Odds; readonly improvedPercent: number },
  random: Random,
): RunCard[] {
  const drawn: RunCard[] = [];
  for (let i = 0; i < count; i++) {
    for (const search of searches(sort, odds, random)) {
      const fitting = cardsOfSort(pool, search).filter((card) => !drawn.includes(card));
      if (fitting.length === 0) continue;
      drawn.push(random.pick(fitting));
      break;
    }
  }
  return drawn.map((card) => (sort.improved || random.below(100) < improvedPercent ? anyForm(card, random) : card));
}

/** Up to `count` different relics, or other things that have a rarity. */
export function drawGraded<T extends Graded>(
  bag: Bag<T>,
  count: number,
  { odds, ...sort }: Sort & { readonly odds: Odds },
  random: Random,
): T[] {
  const drawn: T[] = [];
  for (let i = 0; i < count; i++) {
    for (const search of searches(sort, odds, random)) {
      const thing = bag.draw((other) => isOfSort(other, search) && !drawn.includes(other));
      if (!thing) continue;
      drawn.push(thing);
      break;
    }
  }
  return drawn;
}
