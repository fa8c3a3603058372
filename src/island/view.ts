import type { Tides } from "../duel/tides.ts";
import type { Chart } from "./chart.ts";
import { type Fighter, fightTides, powersOf, rhythmOf } from "./fight.ts";
import type { Tile } from "./grid.ts";
import type { Perks } from "./perks.ts";
import { discounted, isForSale, prizeText, removalPrice } from "./prizes.ts";
import type { Phase, Run } from "./run.ts";
import { type Score, scoreOf } from "./score.ts";
import {
  type Accessory,
  type Foe,
  type Island,
  isLair,
  type Place,
  type Prize,
  type Rank,
  type RunCard,
  type RunSetup,
  type Site,
  type Weapon,
} from "./setup.ts";
import type { Tide } from "./tide.ts";
import { tideOf } from "./tide.ts";
import { tideDamage } from "./travel.ts";
import {
  type EndingSight,
  type EventSight,
  endingSight,
  eventSight,
  type PickSight,
  pickSight,
  type VoyageSight,
  voyageSight,
} from "./voyage/sight.ts";

/** A site from afar: what it is and who waits there, but not what it would give. */
export interface SiteSight {
  readonly kind: Site["kind"];
  readonly tile: Tile;
  readonly foe: Foe | null;
  /** On a voyage, how the water moves in a fight there. See `tidesOn`. */
  readonly rhythm: number;
  readonly visited: boolean;
}

/** An island that the player may sail to. */
export interface IslandSight extends Place {
  readonly chart: Chart;
  readonly warden: Foe;
  readonly sites: readonly SiteSight[];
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
  readonly rank: Rank;
  readonly leg: number;
  readonly won: boolean;
  readonly round: number;
  readonly lifeLost: number;
}

/** What a player can know of a run outside its duels, in plain data. */
export interface RunSight
  extends Fighter,
    Pick<RunSetup, "name" | "title" | "hero" | "difficulty" | "seed" | "tideDamage" | "chart"> {
  readonly phase: Phase["name"];
  readonly deck: readonly RunCard[];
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
  /** Each is set in the phase of its name. */
  readonly event: EventSight | null;
  readonly pick: PickSight | null;
  readonly crossing: readonly IslandSight[] | null;
  /** Set once the run is over. */
  readonly ending: EndingSight | null;
  readonly voyage: VoyageSight | null;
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
  if (phase.name === "event") return phase.scene;
  if (phase.name === "pick") return phase.cache;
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

function siteSight(run: Run, site: Site): SiteSight {
  const lair = isLair(site) ? site : null;
  const rhythm = lair && run.setup.voyage ? rhythmOf(lair) : 0;
  return { kind: site.kind, tile: site.tile, foe: lair?.foe ?? null, rhythm, visited: run.visited.has(site) };
}

/** The tides that the next fight would have at `site`, with `dry` dry slots. Null on an expedition, and at a place. */
export function tidesOn({ voyage }: Pick<RunSight, "voyage">, site: SiteSight, dry: number): Tides | null {
  return voyage && site.foe && fightTides(voyage, site, dry);
}

function islandSight(run: Run, { sites, ...island }: Island): IslandSight {
  const seen = sites.map((site) => siteSight(run, site));
  return { ...island, warden: seen.findLast(({ tile }) => tile === island.chart.warden)!.foe!, sites: seen };
}

export function runSight(run: Run): RunSight {
  const { phase, tile, steps, life, maxLife, pearls, weapon, wielded, evolved, perks } = run;
  const { name, title, hero, difficulty, seed } = run.setup;
  const sight = (site: Site): SiteSight => siteSight(run, site);
  const here = siteOf(phase);
  return {
    ...{ name, title, hero, difficulty, seed, tideDamage: tideDamage(run), chart: run.tide.chart },
    ...{ tile, steps, life, maxLife, pearls, weapon, wielded, evolved, perks },
    phase: phase.name,
    score: scoreOf(run),
    deck: [...run.deck],
    accessories: [...run.accessories],
    powers: powersOf(run),
    powerUps: run.setup.perks,
    sites: [...run.sites.values()].map(sight),
    duels: run.results.map(({ lair, duel, leg, won, lifeLost }) => ({
      foe: lair.foe.name,
      rank: lair.kind,
      leg,
      won,
      round: duel.round,
      lifeLost,
    })),
    here: here && sight(here),
    choices: choicesOf(run),
    removalPrice: phase.name === "trader" ? removalPrice(run, phase.trader) : null,
    event: phase.name === "event" ? eventSight(run, phase.scene) : null,
    pick: phase.name === "pick" ? pickSight(run, phase) : null,
    crossing: phase.name === "crossing" ? phase.islands.map((island) => islandSight(run, island)) : null,
    ending: phase.name === "over" ? endingSight(run) : null,
    voyage: voyageSight(run),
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
