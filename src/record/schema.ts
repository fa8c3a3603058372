import * as v from "valibot";
import { LEVELS } from "../ai/levels.ts";
import { MAX_SEED } from "../base/random.ts";
import {
  accessory,
  card,
  foeValues,
  integer,
  label,
  list,
  perks,
  points,
  type Schema,
  weapon,
} from "../content/values.ts";
import { HAND_LIMIT, LEAST_DRY, MANA_LIMIT, SLOTS } from "../duel/state.ts";
import { isOnIsland } from "../island/chart.ts";
import { gridOf, LARGEST_SIDE } from "../island/grid.ts";
import { type Prize, RANKS, type RunSetup, type Site } from "../island/setup.ts";
import { type DuelSetup, FORMAT, type GameSetup, type Header, RULES } from "./record.ts";

export const MOST_ACTIONS = 100_000;
const MOST_CARDS = 1000;
const MOST_TILES = LARGEST_SIDE ** 2;

const seed = integer(0, MAX_SEED);
const amount = integer(0, 100_000);
const tile = integer(0, MOST_TILES - 1);
const cardId = integer(0, 2 * MOST_CARDS);

const side = v.object({
  deck: list(cardId, 1, MOST_CARDS),
  life: integer(1, 999),
  mana: integer(0, MANA_LIMIT),
  hand: integer(0, HAND_LIMIT),
  dry: integer(LEAST_DRY, SLOTS),
  weapon: v.nullable(cardId),
});

const duelSetup: Schema<DuelSetup> = v.pipe(
  v.object({
    seed,
    names: v.tuple([label, label]),
    title: label,
    opponent: v.nullable(v.picklist(LEVELS)),
    cards: list(card, 1, 2 * MOST_CARDS),
    sides: v.tuple([side, side]),
    refillsPiles: v.boolean(),
  }),
  v.check(
    ({ cards, sides }) =>
      sides.every(
        (one) => one.deck.every((id) => cards[id]) && (one.weapon === null || cards[one.weapon]?.kind === "spell"),
      ),
    "a side holds a card that the record does not describe",
  ),
);

const prize: Schema<Prize> = v.variant("kind", [
  v.object({ kind: v.literal("card"), card }),
  v.object({ kind: v.literal("weapon"), weapon }),
  v.object({ kind: v.literal("accessory"), accessory }),
  v.object({ kind: v.picklist(["pearls", "rest", "vigour"]), amount }),
  v.object({ kind: v.literal("evolve") }),
]);
const prizes = list(prize, 0, 9);

const site: Schema<Site> = v.variant("kind", [
  v.object({
    kind: v.picklist(RANKS),
    tile,
    foe: v.object({ ...foeValues, deck: list(card, 1, MOST_CARDS) }),
    seed,
    pearls: amount,
    offers: list(prizes, 0, 9),
  }),
  v.object({ kind: v.picklist(["chest", "camp", "shrine"]), tile, prizes }),
  v.object({
    kind: v.literal("trader"),
    tile,
    wares: list(v.object({ prize, price: amount }), 0, 9),
    removalPrice: amount,
  }),
]);

function fitsItsMap({ chart, sites }: RunSetup): boolean {
  const { land } = gridOf(chart.rows);
  const wardenIsHome = sites.findLast((entry) => entry.tile === chart.warden)?.kind === "warden";
  const onLand = [...land.keys()].every((at) => land[at] || !isOnIsland(chart, at));
  const placed = [chart.landing, ...sites.map((entry) => entry.tile)].every((at) => land[at] && isOnIsland(chart, at));
  return chart.sinksAt.length === land.length && chart.sinksAt[chart.warden] === 0 && wardenIsHome && onLand && placed;
}

const runSetup: Schema<RunSetup> = v.pipe(
  v.object({
    seed,
    name: label,
    map: label,
    title: label,
    origin: v.picklist(["stage", "daily", "own"]),
    hero: label,
    difficulty: label,
    life: integer(1, 999),
    pearls: amount,
    deck: list(card, 1, MOST_CARDS),
    weapon,
    perks,
    tideDamage: amount,
    points,
    scorePercent: amount,
    chart: v.object({
      rows: list(v.pipe(v.string(), v.regex(/^[X-]+$/), v.maxLength(LARGEST_SIDE)), 1, LARGEST_SIDE),
      landing: tile,
      warden: tile,
      sinksAt: list(amount, 2, MOST_TILES),
    }),
    sites: list(site, 1, 99),
  }),
  v.check((setup) => fitsItsMap(setup), "the island does not fit its map"),
);

const date = v.pipe(
  v.string(),
  v.check((text) => /^\d{4}-[\dT:.Z+-]+$/.test(text) && !Number.isNaN(Date.parse(text)), "must be an ISO date"),
);
const line = v.pipe(v.string(), v.maxLength(2000));

export const header: Schema<Header> = v.object({
  format: v.literal(FORMAT),
  rules: v.literal(RULES),
  kind: v.picklist(["duel", "expedition"]),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, "must be 1 to 64 letters and digits")),
  created: date,
  updated: date,
  assisted: v.boolean(),
  autoplayed: v.boolean(),
  practice: v.boolean(),
  summary: v.object({ title: line, players: line, progress: line, actions: integer(0, MOST_ACTIONS) }),
  pointer: integer(0, Number.MAX_SAFE_INTEGER),
});

export const opening: Schema<GameSetup> = v.variant("kind", [
  v.object({ kind: v.literal("duel"), setup: duelSetup }),
  v.object({ kind: v.literal("expedition"), setup: runSetup }),
]);
