// The setups of format 1, as released. Every name and limit is spelt out, so that nothing done to the schemas that
// authors write against can change which records open.

import * as v from "valibot";
import { complaint } from "../content/complaints.ts";
import { integer, label, type Schema, shortList } from "../content/primitives.ts";
import type { CardSpec } from "../duel/card.ts";
import type { DuelSetup } from "../game/setup.ts";
import { isOnIsland } from "../island/chart.ts";
import { gridOf } from "../island/grid.ts";
import type { Prize, RunSetup, Site } from "../island/setup.ts";

const TRAITS = [
  ...(["shield", "speedy", "sea", "flying", "drain", "tidal", "rooted", "pack"] as const),
  ...(["armour", "thorns", "venom", "crush", "leech", "regrow", "grow"] as const),
];
const EFFECTS = [
  ...(["mend", "draw", "rebirth", "siphon", "steal", "bolt", "blast", "storm"] as const),
  ...(["breaker", "rally", "empower", "weaken", "rouse", "sweep", "mana", "flood"] as const),
  ...(["ebb"] as const),
];
const AIMED_EFFECTS = ["steal", "bolt", "empower", "weaken", "rouse", "sweep"];
const PERKS = [
  ...(["life", "pearls", "tide", "gold", "plunder", "discount", "recovery", "rest"] as const),
  ...(["mana", "hand", "dry", "ambush", "seaLife", "landLife", "shieldDamage", "smallDamage"] as const),
  ...(["spellCost", "weaponCost"] as const),
];

const LARGEST_SIDE = 64;
const MOST_CARDS = 1000;
const MOST_TILES = LARGEST_SIDE ** 2;

const seed = integer(0, 0xffffffff);
const amount = integer(0, 100_000);
const tile = integer(0, MOST_TILES - 1);
const cardId = integer(0, 2 * MOST_CARDS);

const card: Schema<CardSpec> = v.pipe(
  v.object({
    kind: v.optional(v.picklist(["creature", "spell"]), "creature"),
    name: label,
    cost: integer(0, 15),
    damage: v.optional(integer(0, 9), 0),
    life: v.optional(integer(0, 9), 0),
    traits: v.optional(shortList(v.picklist(TRAITS), 0, 8), []),
    effects: v.optional(
      shortList(v.object({ name: v.picklist(EFFECTS), amount: v.optional(integer(1, 30), 1) }), 0, 4),
      [],
    ),
  }),
  v.check(({ kind, life, effects }) => {
    const mayAim = kind === "spell" ? 1 : 0;
    const aimsLate = effects.slice(mayAim).some(({ name }) => AIMED_EFFECTS.includes(name));
    return !aimsLate && (kind === "creature" ? life > 0 : effects.length > 0);
  }, complaint("record-bad-card")),
);
const spell = v.pipe(
  card,
  v.check(({ kind }) => kind === "spell", complaint("deck-file-bad-weapon")),
);
const weapon = v.object({ base: spell, evolved: spell, catalyst: label });
const perks = v.record(v.picklist(PERKS), integer(1, 1000));
const accessory = v.object({ name: label, perks });

const foe = v.object({
  name: label,
  about: label,
  level: v.picklist(["easy", "normal"]),
  style: label,
  life: integer(1, 999),
  mana: v.optional(integer(0, 15), 0),
  hand: v.optional(integer(1, 7), 3),
  weapon: v.optional(v.nullable(spell), null),
  deck: shortList(card, 1, MOST_CARDS),
});

const side = v.object({
  deck: shortList(cardId, 1, MOST_CARDS),
  life: integer(1, 999),
  mana: integer(0, 15),
  hand: integer(0, 7),
  dry: integer(2, 7),
  weapon: v.nullable(cardId),
});

const duelSetup: Schema<DuelSetup> = v.pipe(
  v.object({
    seed,
    names: v.tuple([label, label]),
    title: label,
    opponent: v.nullable(v.picklist(["random", "easy", "normal", "hard"])),
    cards: shortList(card, 1, 2 * MOST_CARDS),
    sides: v.tuple([side, side]),
    refillsPiles: v.boolean(),
  }),
  v.check(
    ({ cards, sides }) =>
      sides.every(
        (one) => one.deck.every((id) => cards[id]) && (one.weapon === null || cards[one.weapon]?.kind === "spell"),
      ),
    complaint("record-unknown-card"),
  ),
);

const prize: Schema<Prize> = v.variant("kind", [
  v.object({ kind: v.literal("card"), card }),
  v.object({ kind: v.literal("weapon"), weapon }),
  v.object({ kind: v.literal("accessory"), accessory }),
  v.object({ kind: v.picklist(["pearls", "rest", "vigour"]), amount }),
  v.object({ kind: v.literal("evolve") }),
]);
const prizes = shortList(prize, 0, 9);

const site: Schema<Site> = v.variant("kind", [
  v.object({
    kind: v.picklist(["foe", "elite", "warden"]),
    tile,
    foe,
    seed,
    pearls: amount,
    offers: shortList(prizes, 0, 9),
  }),
  v.object({ kind: v.picklist(["chest", "camp", "shrine"]), tile, prizes }),
  v.object({
    kind: v.literal("trader"),
    tile,
    wares: shortList(v.object({ prize, price: amount }), 0, 9),
    removalPrice: amount,
  }),
]);

export const chart = v.object({
  rows: shortList(v.pipe(v.string(), v.regex(/^[X-]+$/), v.maxLength(LARGEST_SIDE)), 1, LARGEST_SIDE),
  landing: tile,
  warden: tile,
  sinksAt: shortList(amount, 2, MOST_TILES),
});

export function fitsItsMap({ chart, sites }: Pick<RunSetup, "chart" | "sites">): boolean {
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
    deck: shortList(card, 1, MOST_CARDS),
    weapon,
    perks,
    tideDamage: amount,
    points: v.object(v.entriesFromList(["foe", "elite", "warden", "place", "life", "pearl"], amount)),
    scorePercent: amount,
    chart,
    sites: shortList(site, 1, 99),
  }),
  v.check((setup) => fitsItsMap(setup), complaint("record-island-unfit")),
);

export const setups = v.variant("kind", [
  v.object({ kind: v.literal("duel"), setup: duelSetup }),
  v.object({ kind: v.literal("expedition"), setup: runSetup }),
]);
