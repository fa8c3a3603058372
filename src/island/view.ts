import { memoised } from "../base/memo.ts";
import type { Message } from "../base/message.ts";
import type { Goal } from "../duel/fight/goals.ts";
import type { TerrainKind } from "../duel/fight/terrain.ts";
import type { Tides } from "../duel/tides.ts";
import type { Charm } from "./charms.ts";
import type { Chart } from "./chart.ts";
import { type Field, type Fighter, fightTerrain, fightTides, flotsamAtHand, powersOf, rhythmOf } from "./fight.ts";
import type { Flotsam } from "./flotsam.ts";
import { fogOn } from "./fog.ts";
import type { Direction, Tile } from "./grid.ts";
import { foeIn } from "./loans.ts";
import { MODES, modeOf } from "./mode.ts";
import { obstacleToOpening } from "./outcomes.ts";
import type { Perks } from "./perks.ts";
import { discounted, isForSale, removalPrice } from "./prizes.ts";
import type { DuelResult, Phase, Run } from "./run.ts";
import { type Score, scoreOf } from "./score.ts";
import {
  type Accessory,
  type Foe,
  type Island,
  isLair,
  type Lair,
  type Loan,
  type Place,
  type Prize,
  type Rank,
  type RunCard,
  type RunSetup,
  type Site,
  type Weapon,
} from "./setup.ts";
import { tideOf } from "./tide.ts";
import { guardOf, tideDamage } from "./travel.ts";
import { sitesAhead } from "./voyage/beyond.ts";
import { type Build, begunBuilds, buildOf } from "./voyage/leaning.ts";
import {
  type Aftermath,
  type EndingView,
  type EventView,
  endingView,
  eventView,
  type FormView,
  formView,
  type PickView,
  pickView,
  type VoyageView,
  voyageView,
} from "./voyage/voyage-view.ts";
import { type Walker, wayTo } from "./ways.ts";

/** The kinds of thing that beating a foe would give. `sort` is that of its cards, as `makeSort` writes it. */
export interface SpoilsView {
  readonly pearls: number;
  readonly kinds: readonly Prize["kind"][];
  readonly sort: string;
}

/** A site from afar: what it is and who waits there, but no single prize. */
export interface SiteView {
  readonly kind: Site["kind"];
  readonly tile: Tile;
  readonly foe: Foe | null;
  /** On a voyage, how the water moves in a fight there. See `tidesOn`. */
  readonly rhythm: number;
  readonly visited: boolean;
  /** The tile of the foe that keeps it shut. */
  readonly guard: Tile | null;
  readonly spoils: SpoilsView | null;
  /** Those of a warden's powers that elites have lent it. */
  readonly loans: readonly Loan[];
}

/** An island that the player may sail to. */
export interface IslandView extends Place {
  readonly chart: Chart;
  readonly warden: Foe;
  readonly sites: readonly SiteView[];
}

/** One entry of an offer or of a trader's list. */
export interface Choice {
  readonly prize: Prize;
  /** Null for a free prize. */
  readonly price: number | null;
  readonly available: boolean;
  /** The build of the deck that it belongs with. */
  readonly build: Build | null;
}

/** A piece of flotsam that the player holds, and why it cannot be opened. */
export interface HeldFlotsam extends Flotsam {
  readonly obstacle: Message | null;
}

/** How a duel of the run went. */
export interface DuelSummary {
  readonly foe: string;
  readonly rank: Rank;
  readonly leg: number;
  readonly won: boolean;
  readonly round: number;
  readonly lifeLost: number;
  /** The kinds of its terrain and its goal, as far as it had them. */
  readonly features: readonly (TerrainKind | Goal["kind"])[];
}

/** What a player can know of a run outside its duels, in plain data. */
export interface SeatRun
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
  readonly flotsam: readonly HeldFlotsam[];
  readonly powerUps: Perks;
  /** Those that are not on a tile in the `fog`. */
  readonly sites: readonly SiteView[];
  readonly fog: readonly Tile[];
  readonly duels: readonly DuelSummary[];
  /** The site being dealt with, and what it has to choose from. */
  readonly here: SiteView | null;
  readonly choices: readonly Choice[];
  /** At a trader, the price of removing a card. */
  readonly removalPrice: number | null;
  /** Each is set in the phase of its name. */
  readonly event: EventView | null;
  readonly pick: PickView | null;
  readonly charm: Charm | null;
  readonly form: FormView | null;
  readonly crossing: readonly IslandView[] | null;
  /** Set once the run is over. */
  readonly ending: EndingView | null;
  readonly voyage: VoyageView | null;
}

/** A sight made ready for questions. */
export interface RunView extends Omit<SeatRun, "sites">, Walker {
  readonly sites: ReadonlyMap<Tile, SiteView>;
  routeTo(tile: Tile, side?: Direction): Tile[] | null;
  /** Whether a walk over a tile would end there. */
  interrupts(tile: Tile): boolean;
}

function siteOf(phase: Phase): Site | null {
  if (phase.name === "duel") return phase.lair;
  if (phase.name === "event") return phase.scene;
  if (phase.name === "pick" || phase.name === "form") return phase.cache;
  return phase.name === "offer" ? phase.site : phase.name === "trader" ? phase.trader : null;
}

function choicesOf(run: Run): Choice[] {
  const { phase } = run;
  if (phase.name !== "offer" && phase.name !== "trader") return [];
  const builds = begunBuilds(run);
  const choice = (prize: Prize, price: number | null, available: boolean): Choice => ({
    prize,
    price,
    available,
    build: buildOf(prize, builds),
  });
  if (phase.name === "offer") return phase.offers[0]!.map((prize) => choice(prize, null, true));
  return phase.trader.wares.map((ware) => choice(ware.prize, discounted(run, ware.price), isForSale(run, ware)));
}

const spoilsSight = memoised(({ pearls, offers, sort }: Lair): SpoilsView | null =>
  sort === undefined ? null : { pearls, sort, kinds: [...new Set(offers.flat().map(({ kind }) => kind))] },
);

const summaryOf = memoised(
  ({ lair, duel, leg, won, lifeLost }: DuelResult): DuelSummary => ({
    foe: lair.foe.name,
    rank: lair.kind,
    leg,
    won,
    round: duel.round,
    lifeLost,
    features: [duel.extension?.setup.fight?.terrain, duel.fight?.goal].flatMap((one) => one?.kind ?? []),
  }),
);

/** `sites` are those of its island. */
export function siteSight(run: Run, sites: Run["sites"], site: Site): SiteView {
  const lair = isLair(site) ? site : null;
  const rhythm = lair && MODES[modeOf(run.setup)].ruleSet === "tides" ? rhythmOf(lair) : 0;
  return {
    kind: site.kind,
    tile: site.tile,
    rhythm,
    visited: run.visited.has(site),
    foe: lair && foeIn(lair),
    guard: guardOf({ sites }, site)?.tile ?? null,
    spoils: lair && spoilsSight(lair),
    loans: lair?.loans ?? [],
  };
}

/** Who is fought, and where they wait. */
type Opposition = Pick<SiteView, "kind" | "tile" | "foe" | "rhythm">;

/** The tides that the next fight would have at `site`, with `dry` dry slots. Null on an expedition, and at a place. */
export function tidesOn({ voyage }: Pick<SeatRun, "voyage">, site: Opposition, dry: number): Tides | null {
  return voyage && site.foe && fightTides(voyage, site, dry);
}

/** The tile on which a fight takes place that is begun `from` another. */
export function groundOf({ geography }: Chart, site: Pick<SiteView, "tile">, from: Tile): Tile {
  return geography ? from : site.tile;
}

/** The field of the next fight, were it begun with the foe of `site` from the tile `from`, with the step `steps`. */
export function fieldOf(view: Pick<RunView, "voyage" | "tide">, site: Opposition, from: Tile, steps: number): Field {
  const { tide, voyage } = view;
  const ground = groundOf(tide.chart, site, from);
  const dry = tide.drySlots(ground, steps);
  const terrain = fightTerrain(voyage?.lesson ?? null, site.foe!, tide.chart, ground);
  return { dry, tides: tidesOn(view, site, dry), terrain };
}

function islandSight(run: Run, island: Island): IslandView {
  const sites = sitesAhead(run, island);
  const fog = fogOn(island);
  const all = new Map(sites.map((site) => [site.tile, site]));
  const seen = sites.filter(({ tile }) => !fog.has(tile)).map((site) => siteSight(run, all, site));
  return { ...island, warden: seen.findLast(({ tile }) => tile === island.chart.warden)!.foe!, sites: seen };
}

export function seatRun(run: Run): SeatRun {
  const { phase, tile, steps, life, maxLife, pearls, weapon, wielded, evolved, perks } = run;
  const { name, title, hero, difficulty, seed } = run.setup;
  const sight = (site: Site): SiteView => siteSight(run, run.sites, site);
  const here = siteOf(phase);
  return {
    name,
    title,
    hero,
    difficulty,
    seed,
    tideDamage: tideDamage(run),
    chart: run.tide.chart,
    tile,
    steps,
    life,
    maxLife,
    pearls,
    weapon,
    wielded,
    evolved,
    perks,
    phase: phase.name,
    score: scoreOf(run),
    deck: [...run.deck],
    accessories: [...run.accessories],
    flotsam: flotsamAtHand(run).map((piece) => ({ ...piece, obstacle: obstacleToOpening(run, piece) })),
    powers: powersOf(run),
    powerUps: run.setup.perks,
    sites: [...run.sites.values()].filter((site) => !run.fog.has(site.tile)).map(sight),
    fog: [...run.fog],
    duels: run.results.map(summaryOf),
    here: here && sight(here),
    choices: choicesOf(run),
    removalPrice: phase.name === "trader" ? removalPrice(run, phase.trader) : null,
    event: phase.name === "event" ? eventView(run, phase.scene) : null,
    pick: phase.name === "pick" ? pickView(run, phase) : null,
    charm: phase.name === "charm" ? phase.charm : null,
    form: phase.name === "form" ? formView(run, phase) : null,
    crossing: phase.name === "crossing" ? phase.islands.map((island) => islandSight(run, island)) : null,
    ending: phase.name === "over" ? endingView(run) : null,
    voyage: voyageView(run),
  };
}

export function runView(sight: SeatRun): RunView {
  const tide = tideOf(sight.chart);
  const sites = new Map(sight.sites.map((site) => [site.tile, site]));
  const view: RunView = {
    ...sight,
    tide,
    sites,
    hasFoe: (tile) => Boolean(sites.get(tile)?.foe),
    routeTo: (goal, side) => wayTo(view, goal, side),
    interrupts: (tile) => sites.get(tile)?.visited === false && sites.get(tile)!.guard === null,
  };
  return view;
}

/** The life that the sea would take from a player who has `life`. It never takes the last. */
export function washDamage({ tideDamage }: Pick<SeatRun, "tideDamage">, life: number): number {
  return Math.max(0, Math.min(tideDamage, life - 1));
}

export function viewAfter(view: RunView, { chart, tile, steps, sites }: Aftermath): RunView {
  return runView({ ...view, chart, tile, steps, sites });
}

export function viewRun(run: Run): RunView {
  return runView(seatRun(run));
}
