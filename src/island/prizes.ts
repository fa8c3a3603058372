import { fitsCard } from "./charms.ts";
import type { Run, RunSink } from "./run.ts";
import type { Accessory, Cache, Lair, Prize, Purpose, RunCard, Scene, Trader, Ware } from "./setup.ts";
import { formsOf } from "./setup.ts";
import { leaning } from "./voyage/leaning.ts";

/** A trader takes no card out of a deck this small. */
export const SMALLEST_DECK = 6;

export function holds({ accessories }: { readonly accessories: readonly Accessory[] }, accessory: string): boolean {
  return accessories.some(({ name }) => name === accessory);
}

/** Whether a card of `deck` can be named for a purpose. */
export function suits(deck: readonly RunCard[], card: RunCard, purpose: Purpose): boolean {
  if (purpose === "improve") return formsOf(card).length > 0;
  return purpose === "copy" || deck.length > SMALLEST_DECK;
}

export function canPick({ deck }: Run, purpose: Purpose): boolean {
  return deck.some((card) => suits(deck, card, purpose));
}

export function isOfUse(run: Run, prize: Prize): boolean {
  if (prize.kind === "improve" || prize.kind === "remove") return canPick(run, prize.kind);
  if (prize.kind === "charm") return run.deck.some((card) => fitsCard(prize.charm, card));
  if (prize.kind === "accessory") return !holds({ accessories: run.relics }, prize.accessory.name);
  if (prize.kind === "weapon") return prize.weapon.base.name !== run.weapon.base.name;
  return prize.kind !== "evolve" || (!run.evolved && holds({ accessories: run.relics }, run.weapon.catalyst));
}

/** A voyage deals a reward more cards than it shows, for the relics that widen it and for the deck to choose among. */
function shownOf(run: Run, prizes: readonly Prize[]): readonly Prize[] {
  const { voyage } = run.setup;
  if (!voyage) return prizes;
  const count = voyage.cardChoices + (run.perks.choices ?? 0);
  if (voyage.leaning) return leaning(run, prizes, count, (prize) => prize);
  return prizes.every(({ kind }) => kind === "card") ? prizes.slice(0, count) : prizes;
}

/** Presents the first of `offers` that has anything of use, or returns to the island. */
export function offer(run: Run, site: Lair | Cache | Scene, offers: readonly (readonly Prize[])[]): void {
  const useful = offers
    .map((prizes) => prizes.filter((prize) => isOfUse(run, prize)))
    .filter((prizes) => prizes.length > 0);
  const [first, ...rest] = useful;
  run.phase = first ? { name: "offer", site, offers: [shownOf(run, first), ...rest] } : { name: "island" };
}

/** The life that resting would give back now. */
export function restores(run: Pick<Run, "life" | "maxLife" | "perks">, amount: number): number {
  return Math.min(run.maxLife - run.life, amount + (run.perks.rest ?? 0));
}

export function improveCard(run: Run, index: number, into: RunCard, random: boolean, events: RunSink): void {
  const card = run.deck[index]!;
  run.deck[index] = into;
  run.improvements++;
  events?.push({ type: "improved", card, into, random });
}

export function removeCard(run: Run, index: number, price: number, events: RunSink): void {
  const [card] = run.deck.splice(index, 1);
  run.pearls -= price;
  events?.push({ type: "removed", card: card!, price });
}

/** Hands over a prize that needs no card to be named. */
export function gain(run: Run, prize: Prize, price: number, events: RunSink): void {
  run.pearls -= price;
  run.gained.push(prize);
  events?.push({ type: "gained", prize, price });
  switch (prize.kind) {
    case "card":
      run.deck.push(prize.card);
      break;
    case "weapon":
      run.weapon = prize.weapon;
      run.evolution = null;
      break;
    case "accessory":
      run.accessories.push(prize.accessory);
      break;
    case "flotsam":
      run.flotsam.push(prize.flotsam);
      break;
    case "pearls":
      run.pearls += prize.amount;
      break;
    case "rest":
      run.heal(restores(run, prize.amount));
      break;
    case "vigour":
      run.maxLife += prize.amount;
      run.heal(prize.amount);
      break;
    case "evolve":
      run.evolution = prize.into ?? run.weapon.evolved;
  }
}

/** What the player pays for something listed at `price`. */
export function discounted(run: Run, price: number): number {
  return Math.max(1, Math.round((price * (100 - (run.perks.discount ?? 0))) / 100));
}

/** Each removal in a run costs half the first price more than the last. */
export function removalPrice(run: Run, trader: Trader): number {
  return discounted(run, trader.removalPrice + Math.floor((trader.removalPrice * run.removals) / 2));
}

/** A ware keeps its number on the list after it has gone. */
export function isForSale(run: Run, ware: Ware): boolean {
  return !run.sold.has(ware) && isOfUse(run, ware.prize);
}
