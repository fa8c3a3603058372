import type { Fighter } from "./fight.ts";
import type { Tile } from "./grid.ts";
import type { Perks } from "./perks.ts";
import { discounted, isForSale, prizeText, removalPrice } from "./prizes.ts";
import type { Phase, Run } from "./run.ts";
import { type Score, scoreOf } from "./score.ts";
import { type Accessory, type Foe, isLair, type Prize, type RunSetup, type Site, type Weapon } from "./setup.ts";
import type { Tide } from "./tide.ts";
import { tideOf } from "./tide.ts";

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

/** How a duel of the run went. */
export interface DuelSummary {
  readonly foe: string;
  readonly won: boolean;
  readonly round: number;
  readonly lifeLost: number;
}

/** What a player can know of a run outside its duels, in plain data. */
export interface RunSight
  extends Fighter,
    Pick<RunSetup, "name" | "title" | "hero" | "difficulty" | "seed" | "tideDamage" | "chart"> {
  readonly phase: Phase["name"];
  readonly tile: Tile;
  readonly steps: number;
  readonly maxLife: number;
  readonly pearls: number;
  readonly score: Score;
  readonly weapon: Weapon;
  readonly evolved: boolean;
  readonly accessories: readonly Accessory[];
  readonly powerUps: Perks;
  readonly sites: readonly SiteSight[];
  readonly duels: readonly DuelSummary[];
  /** The site being dealt with, and what it has to choose from. */
  readonly here: SiteSight | null;
  readonly choices: readonly Choice[];
  /** At a trader, the price of removing a card. */
  readonly removalPrice: number | null;
}

/** A sight made ready for questions. */
export interface RunView extends Omit<RunSight, "sites"> {
  readonly tide: Tide;
  readonly sites: ReadonlyMap<Tile, SiteSight>;
  routeTo(tile: Tile): Tile[] | null;
  /** Whether a walk over a tile would end there. */
  interrupts(tile: Tile): boolean;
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

export function runSight(run: Run): RunSight {
  const { phase, tile, steps, life, maxLife, pearls, weapon, wielded, evolved, perks } = run;
  const { name, title, hero, difficulty, seed, tideDamage, chart } = run.setup;
  const sight = (site: Site): SiteSight => ({
    kind: site.kind,
    tile: site.tile,
    foe: isLair(site) ? site.foe : null,
    visited: run.visited.has(site),
  });
  const here = siteOf(phase);
  return {
    ...{ name, title, hero, difficulty, seed, tideDamage, chart },
    ...{ tile, steps, life, maxLife, pearls, weapon, wielded, evolved, perks },
    phase: phase.name,
    score: scoreOf(run),
    deck: [...run.deck],
    accessories: [...run.accessories],
    powerUps: run.setup.perks,
    sites: [...run.sites.values()].map(sight),
    duels: run.results.map(({ lair, duel, won, lifeLost }) => ({
      foe: lair.foe.name,
      won,
      round: duel.round,
      lifeLost,
    })),
    here: here && sight(here),
    choices: choicesOf(run),
    removalPrice: phase.name === "trader" ? removalPrice(run, phase.trader) : null,
  };
}

export function runView(sight: RunSight): RunView {
  const tide = tideOf(sight.chart);
  const sites = new Map(sight.sites.map((site) => [site.tile, site]));
  return {
    ...sight,
    tide,
    sites,
    routeTo: (goal) => tide.route(sight.tile, goal, sight.steps, (tile) => Boolean(sites.get(tile)?.foe)),
    interrupts: (tile) => sites.get(tile)?.visited === false,
  };
}

export function viewRun(run: Run): RunView {
  return runView(runSight(run));
}
