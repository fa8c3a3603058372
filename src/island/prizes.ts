import { cardText } from "../duel/card.ts";
import { perksText } from "./perks.ts";
import type { Run, RunSink } from "./run.ts";
import type { Accessory, Cache, Lair, Prize, Trader, Ware } from "./setup.ts";

/** A trader takes no card out of a deck this small. */
export const SMALLEST_DECK = 6;

export function holds({ accessories }: { readonly accessories: readonly Accessory[] }, accessory: string): boolean {
  return accessories.some(({ name }) => name === accessory);
}

function isOfUse(run: Run, prize: Prize): boolean {
  if (prize.kind === "accessory") return !holds(run, prize.accessory.name);
  if (prize.kind === "weapon") return prize.weapon.base.name !== run.weapon.base.name;
  return prize.kind !== "evolve" || (!run.evolved && holds(run, run.weapon.catalyst));
}

/** Presents the first of `offers` that has anything of use, or returns to the island. */
export function offer(run: Run, site: Lair | Cache, offers: readonly (readonly Prize[])[]): void {
  const useful = offers
    .map((prizes) => prizes.filter((prize) => isOfUse(run, prize)))
    .filter((prizes) => prizes.length > 0);
  run.phase = useful.length > 0 ? { name: "offer", site, offers: useful } : { name: "island" };
}

/** The life that resting would give back now. */
export function restores(run: Pick<Run, "life" | "maxLife" | "perks">, amount: number): number {
  return Math.min(run.maxLife - run.life, amount + (run.perks.rest ?? 0));
}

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
      run.evolved = false;
      break;
    case "accessory":
      run.accessories.push(prize.accessory);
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
      run.evolved = true;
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

export function prizeName(prize: Prize): string {
  switch (prize.kind) {
    case "card":
      return prize.card.name;
    case "weapon":
      return prize.weapon.base.name;
    case "accessory":
      return prize.accessory.name;
    case "pearls":
      return `${prize.amount} pearls`;
    case "rest":
      return "Rest";
    case "vigour":
      return "Vigour";
    case "evolve":
      return "Evolve";
  }
}

/** What taking a prize would do for this run, derived from its values. */
export function prizeText(run: Run, prize: Prize): string {
  switch (prize.kind) {
    case "card":
      return cardText(prize.card);
    case "weapon":
      return `${cardText(prize.weapon.base)} Replaces ${run.wielded.name}. Evolves with ${prize.weapon.catalyst}.`;
    case "accessory": {
      const evolves = !run.evolved && prize.accessory.name === run.weapon.catalyst;
      return perksText(prize.accessory.perks) + (evolves ? ` Lets ${run.wielded.name} evolve at a shrine.` : "");
    }
    case "pearls":
      return "Traders take pearls.";
    case "rest":
      return `Heal ${restores(run, prize.amount)} life.`;
    case "vigour":
      return `Gain ${prize.amount} life, and raise its limit as much.`;
    case "evolve": {
      const { base, evolved } = run.weapon;
      return `${base.name} becomes ${evolved.name}, for ${evolved.cost} mana: ${cardText(evolved)}`;
    }
  }
}
