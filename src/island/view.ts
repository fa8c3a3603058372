import type { CardSpec } from "../duel/card.ts";
import { actionRefusal } from "./act.ts";
import type { Fighter } from "./fight.ts";
import type { Tile } from "./grid.ts";
import type { Action } from "./notation.ts";
import { discounted, isForSale, prizeText, removalPrice } from "./prizes.ts";
import type { Phase, Run } from "./run.ts";
import { scoreOf } from "./score.ts";
import { type Accessory, type Foe, isLair, type Prize, type RunSetup, type Site, type Weapon } from "./setup.ts";
import type { Tide } from "./tide.ts";
import { interrupts, routeTo } from "./travel.ts";

/** A site from afar: what it is and who waits there, but not what it would give. */
export interface SiteSight {
  readonly kind: Site["kind"];
  readonly tile: Tile;
  readonly foe: Foe | null;
  readonly visited: boolean;
}

/** One entry of an offer or of a trader's list. */
export interface Choice {
  readonly prize: Prize;
  readonly text: string;
  /** Null for a free prize. */
  readonly price: number | null;
  readonly available: boolean;
}

/** What a player can know of a run outside its duels. It holds until the next action. */
export interface RunView
  extends Fighter,
    Pick<RunSetup, "name" | "title" | "hero" | "difficulty" | "seed" | "tideDamage"> {
  readonly phase: Phase["name"];
  readonly tide: Tide;
  readonly tile: Tile;
  readonly steps: number;
  readonly maxLife: number;
  readonly pearls: number;
  readonly score: number;
  readonly deck: readonly CardSpec[];
  readonly weapon: Weapon;
  readonly evolved: boolean;
  readonly accessories: readonly Accessory[];
  readonly sites: ReadonlyMap<Tile, SiteSight>;
  /** The site being dealt with, and what it has to choose from. */
  readonly here: SiteSight | null;
  readonly choices: readonly Choice[];
  /** At a trader, the price of removing a card. */
  readonly removalPrice: number | null;
  routeTo(tile: Tile): Tile[] | null;
  /** Whether a walk over a tile would end there. */
  interrupts(tile: Tile): boolean;
  refusal(action: Action): string | null;
}

function siteOf(phase: Phase): Site | null {
  if (phase.name === "duel") return phase.lair;
  return phase.name === "offer" ? phase.site : phase.name === "trader" ? phase.trader : null;
}

function choicesOf(run: Run): Choice[] {
  const { phase } = run;
  const choice = (prize: Prize, price: number | null, available: boolean): Choice => ({
    prize,
    text: prizeText(run, prize),
    price,
    available,
  });
  if (phase.name === "offer") return phase.offers[0]!.map((prize) => choice(prize, null, true));
  if (phase.name !== "trader") return [];
  return phase.trader.wares.map((ware) => choice(ware.prize, discounted(run, ware.price), isForSale(run, ware)));
}

export function viewRun(run: Run): RunView {
  const { phase, tide, tile, steps, life, maxLife, pearls, weapon, wielded, evolved, perks } = run;
  const { name, title, hero, difficulty, seed, tideDamage } = run.setup;
  const sight = (site: Site): SiteSight => ({
    kind: site.kind,
    tile: site.tile,
    foe: isLair(site) ? site.foe : null,
    visited: run.visited.has(site),
  });
  const here = siteOf(phase);
  return {
    ...{ name, title, hero, difficulty, seed, tideDamage },
    ...{ tide, tile, steps, life, maxLife, pearls, weapon, wielded, evolved, perks },
    phase: phase.name,
    score: scoreOf(run).total,
    deck: [...run.deck],
    accessories: [...run.accessories],
    sites: new Map([...run.sites].map(([at, site]) => [at, sight(site)])),
    here: here && sight(here),
    choices: choicesOf(run),
    removalPrice: phase.name === "trader" ? removalPrice(run, phase.trader) : null,
    routeTo: (goal) => routeTo(run, goal),
    interrupts: (at) => interrupts(run, at),
    refusal: (action) => actionRefusal(run, action),
  };
}
