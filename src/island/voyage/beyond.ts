// The fourth island, which rises for a player who has given something up at the altar of each island before it.

import { Random, streamSeed } from "../../base/random.ts";
import { distancesFrom, type Tile } from "../grid.ts";
import type { Run } from "../run.ts";
import type { Island, Scene } from "../setup.ts";
import { tideOf } from "../tide.ts";
import type { VoyageMap } from "./catalogue.ts";
import { preferring } from "./layout.ts";

export type Altar = Pick<Scene, "name" | "choices">;

export interface Beyond extends VoyageMap {
  /** One for each leg. */
  readonly altars: readonly Altar[];
}

/** The share of the way to the warden before which no altar stands, so that a player knows what they can spare. */
const EARLIEST = 0.4;
const SPARE_STEPS = 5;

/** Free tiles that can be reached: if possible on a straight way to the warden, which even a hastened tide spares. */
function altarTiles({ chart, sites }: Island): readonly Tile[] {
  const tide = tideOf(chart);
  const { landing, warden } = chart;
  const away = distancesFrom(tide.grid, landing, (_from, to, taken) => to !== warden && tide.stands(to, taken));
  const length = tide.toWarden[landing]!;
  const free = [...away.keys()].filter(
    (tile) => away[tile]! > 0 && !tide.marks.includes(tile) && !sites.some((site) => site.tile === tile),
  );
  return preferring(
    free,
    (tile) => away[tile]! + tide.toWarden[tile]! === length,
    (tile) => away[tile]! + SPARE_STEPS < tide.lostAt(tile),
    (tile) => tide.toWarden[tile]! <= (1 - EARLIEST) * length,
  );
}

export function withAltar(island: Island, altar: Altar, seed: number): Island {
  const tiles = altarTiles(island);
  // A pack's island may be too small for one.
  if (tiles.length === 0) return island;
  const tile = new Random(streamSeed(seed, "altar")).pick(tiles);
  return { ...island, sites: [{ kind: "altar", tile, ...altar, mayLeave: true, seed }, ...island.sites] };
}

/** An island's sites, for a player who lands on it next. Once an altar has been passed by, the later ones are gone. */
export function sitesAhead({ gifts, route }: Run, { sites }: Island): Island["sites"] {
  return sites.filter(({ kind }) => kind !== "altar" || gifts.length >= route.length);
}

/** The fourth island, if it has risen. */
export function risenIsland({ gifts, setup: { voyage } }: Run): Island | null {
  return (voyage && gifts.length > voyage.onward.length && voyage.beyond) || null;
}

export function isBeyond({ leg, setup: { voyage } }: Run): boolean {
  return voyage !== undefined && leg > voyage.onward.length;
}

export function hasStilledTide(run: Run): boolean {
  return isBeyond(run) && !run.sites.has(run.tide.chart.warden);
}

/** How far a player has come with the altars. */
export interface GiftsView {
  readonly given: readonly string[];
  readonly needed: number;
  /** Whether the fourth island has risen, or still can. */
  readonly open: boolean;
}

export function giftsView(run: Run): GiftsView | null {
  const { voyage } = run.setup;
  if (!voyage?.beyond) return null;
  const open = run.gifts.length > Math.min(run.leg, voyage.onward.length) || hasAltar(run);
  return { given: [...run.gifts], needed: voyage.onward.length + 1, open };
}

function hasAltar({ sites, tide }: Run): boolean {
  return sites.has(tide.chart.warden) && sites.values().some(({ kind }) => kind === "altar");
}
