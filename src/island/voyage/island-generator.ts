// Fills one island of a voyage.

import { Random, streamSeed } from "../../base/random.ts";
import { chartIsland, delayed, hastened } from "../chart.ts";
import { cropped, type Tile } from "../grid.ts";
import type {
  Accessory,
  Foe,
  Island,
  Lair,
  Outcome,
  Prize,
  Rank,
  RunCard,
  Scene,
  Site,
  Trader,
  Weapon,
} from "../setup.ts";
import { makeSort, type Sort } from "../sort.ts";
import { chooseSpots, type Spot, unreadyLife } from "../spots.ts";
import { tideOf } from "../tide.ts";
import type { Bag } from "./bag.ts";
import {
  type Leg,
  livingOn,
  type Native,
  type OpenOutcome,
  type VoyageCatalogue,
  type VoyageEvent,
  type VoyageMap,
  type VoyageTuning,
} from "./catalogue.ts";
import { Keepsakes } from "./keepsakes.ts";
import { drawCards, drawGraded } from "./loot.ts";
import { type Lever, type Modifier, totalOf } from "./modifiers.ts";

/** Cards dealt to a reward or a trader beyond those that it shows. */
const SPARE_CARDS = 7;
export const WARES = { cards: 5, relics: 2 };
const RELICS_OFFERED = { chest: 2, elite: 2, warden: 3 };
/** One chest in this many holds a weapon. */
const WEAPON_CHESTS = 3;
/** An island with fewer sites gives less chance to prepare, so its warden has less life. */
const WARDEN_SITES = 8;
const MOST_LIFE = 999;

/** What is the same on every island of a voyage. */
export interface Stock extends Pick<VoyageCatalogue, "flotsam" | "charms"> {
  readonly tuning: VoyageTuning;
  readonly modifiers: readonly Modifier[];
  /** Steps by which power-ups delay the tide. */
  readonly delay: number;
  readonly cardChoices: number;
  readonly lessons: boolean;
  /** What may turn up. A card that is listed twice does so twice as often. */
  readonly cards: readonly RunCard[];
  readonly weapons: readonly Weapon[];
  readonly natives: Readonly<Record<"foe" | "elite", readonly Native[]>>;
  /** What the hero's weapon needs to evolve. */
  readonly catalyst: Accessory;
}

/** What must not repeat within a voyage, for as long as it lasts. */
export interface Bags {
  readonly relics: Bag<Accessory>;
  readonly events: Bag<VoyageEvent>;
  readonly natives: Bag<Native>;
}

/** One island that a leg may lead to. */
export interface IslandPlan {
  readonly seed: number;
  readonly leg: number;
  readonly last: boolean;
  readonly voyageMap: VoyageMap;
  readonly warden: Native;
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
const cardPrize = (card: RunCard): Prize => ({ kind: "card", card });
const relicPrize = (accessory: Accessory): Prize => ({ kind: "accessory", accessory });

/** Each site is drawn from a random stream of its own. */
export class IslandGenerator {
  private readonly leg: Leg;
  private owesCatalyst: boolean;

  constructor(
    private readonly stock: Stock,
    private readonly bags: Bags,
    private readonly plan: IslandPlan,
  ) {
    this.leg = stock.tuning.legs[plan.leg]!;
    this.owesCatalyst = plan.leg === 0;
  }

  private lever(lever: Lever): number {
    return totalOf(this.stock.modifiers, lever);
  }

  island(): Island {
    const { map, title, grid } = this.plan.voyageMap;
    const usual = chartIsland(cropped(grid))!;
    const delay = this.stock.delay + this.leg.tide + this.lever("tide");
    const chart = delay < 0 ? hastened(usual, -delay) : delayed(usual, delay);
    const layout = { density: this.stock.tuning.density, sites: this.leg.sites };
    const spots = chooseSpots(tideOf(chart), layout, 0, new Random(streamSeed(this.plan.seed, "island")));
    const foes = spots.filter(({ kind }) => kind === "foe").sort((a, b) => a.progress - b.progress);
    const promoted = foes.slice(Math.max(1, foes.length - this.lever("elites")));
    const firstLesson = this.stock.lessons && this.plan.leg === 0 ? foes[0] : undefined;
    const sites = spots.map((spot) =>
      spot === firstLesson
        ? this.lair("foe", spot.tile, this.stock.tuning.firstFoe)
        : this.site(promoted.includes(spot) ? { ...spot, kind: "elite" } : spot),
    );
    const seat = this.lair("warden", chart.warden, this.plan.warden);
    const life = unreadyLife(seat.foe.life, Math.min(1, spots.length / WARDEN_SITES));
    return { map, title, chart, sites: [...sites, { ...seat, foe: { ...seat.foe, life } }] };
  }

  private randomAt(tile: Tile): Random {
    return new Random(streamSeed(this.plan.seed, "site", tile));
  }

  private site(spot: Spot<Exclude<Site["kind"], "warden" | "altar">>): Site {
    const { kind, tile } = spot;
    const { camp, shrine } = this.stock.tuning;
    switch (kind) {
      case "chest":
        return { kind, tile, prizes: this.treasure(this.randomAt(tile)) };
      case "camp":
        return {
          kind,
          tile,
          prizes: [{ kind: "rest", amount: Math.max(0, camp.rest + this.lever("rest")) }, { kind: "improve" }],
        };
      case "shrine":
        return {
          kind,
          tile,
          prizes: [{ kind: "evolve" }, { kind: "vigour", amount: shrine.vigour }, { kind: "remove" }],
        };
      case "trader":
        return this.trader(tile);
      case "event":
        return this.scene(tile);
      default: {
        const { voyageMap, leg } = this.plan;
        const natives = livingOn(this.stock.natives[kind], voyageMap, leg);
        return this.lair(kind, tile, this.bags.natives.draw((native) => natives.includes(native))!);
      }
    }
  }

  private cards(count: number, random: Random, sort: Sort = {}, odds = this.leg.cardOdds): RunCard[] {
    return drawCards(this.stock.cards, count, { ...sort, odds, improvedPercent: this.leg.improvedPercent }, random);
  }

  private reward(random: Random, sort: Sort = {}, odds = this.leg.cardOdds): RunCard[] {
    return this.cards(this.stock.cardChoices + SPARE_CARDS, random, sort, odds);
  }

  private relics(count: number, random: Random, sort: Sort = {}): Accessory[] {
    return drawGraded(this.bags.relics, count, { ...sort, odds: this.stock.tuning.relicOdds }, random);
  }

  private treasure(random: Random): Prize[] {
    const { catalyst, weapons, tuning } = this.stock;
    const special: Prize[] = [];
    if (this.owesCatalyst) special.push(relicPrize(catalyst));
    else if (weapons.length > 0 && random.below(WEAPON_CHESTS) === 0)
      special.push({ kind: "weapon", weapon: random.pick(weapons) });
    const relics = this.relics(RELICS_OFFERED.chest, random).filter(
      (relic) => !this.owesCatalyst || relic !== catalyst,
    );
    this.owesCatalyst = false;
    return [
      ...[...special, ...relics.map(relicPrize)].slice(0, RELICS_OFFERED.chest),
      { kind: "pearls", amount: tuning.pearls.chest },
    ];
  }

  private trader(tile: Tile): Trader {
    const random = this.randomAt(tile);
    const { prices } = this.stock.tuning;
    const asked = (price: number): number => Math.max(1, Math.round((price * (100 + this.lever("prices"))) / 100));
    const cards = this.cards(WARES.cards + SPARE_CARDS, random).map((card) => ({
      prize: cardPrize(card),
      price: asked(prices[card.rarity === "rare" || card.rarity === "uncommon" ? card.rarity : "common"]),
    }));
    const relics = this.relics(WARES.relics, random).map((relic) => ({
      prize: relicPrize(relic),
      price: asked(prices.relic),
    }));
    return { kind: "trader", tile, wares: [...cards, ...relics], removalPrice: asked(prices.removal) };
  }

  /** A native as the voyage's hardships and twists leave it. */
  private hardened(rank: Rank, { legs, islands, life, powers = [], ...foe }: Native): Foe {
    const changes = this.stock.modifiers.flatMap(({ name, foes }) =>
      foes?.ranks.includes(rank) ? [{ ...foes, name }] : [],
    );
    const percent = changes.reduce((sum, { lifePercent }) => sum + lifePercent, 100);
    const given = changes.flatMap(({ name, abilities }) => (abilities.length > 0 ? [{ name, abilities }] : []));
    return { ...foe, life: clamp(Math.round((life * percent) / 100), 1, MOST_LIFE), powers: [...powers, ...given] };
  }

  private spoils(rank: Rank, random: Random): Prize[][] {
    if (rank === "foe") return [this.reward(random).map(cardPrize)];
    if (rank === "warden" && this.plan.last) return [];
    const relics = this.relics(RELICS_OFFERED[rank], random, rank === "warden" ? { rarity: "warden" } : {});
    const cards = this.reward(random, rank === "warden" ? { rarity: "rare" } : {}, this.leg.eliteCardOdds);
    return [relics.map(relicPrize), cards.map(cardPrize)];
  }

  private lair(kind: Rank, tile: Tile, native: Native): Lair {
    const random = this.randomAt(tile);
    return {
      kind,
      tile,
      foe: this.hardened(kind, native),
      seed: streamSeed(this.plan.seed, "duel", tile),
      pearls: this.stock.tuning.pearls[kind] + random.below(5),
      offers: this.spoils(kind, random),
    };
  }

  private settled(open: OpenOutcome, random: Random): Outcome[] {
    switch (open.kind) {
      case "anyCard":
        return this.cards(1, random, open).map((card) => ({ kind: "card", card }));
      case "anyRelic":
        return this.relics(1, random, open).map((relic) => ({ kind: "relic", relic }));
      case "anyFlotsam":
      case "anyCharm":
        return new Keepsakes(this.stock, random).draw(open.kind === "anyCharm" ? "charm" : "flotsam", 1, open);
      case "cards":
        return [{ kind: "cards", sort: makeSort(open), cards: this.reward(random, open) }];
      case "fight":
        return [{ ...open, foe: this.hardened(open.rank, open.foe) }];
      default:
        return [open];
    }
  }

  private scene(tile: Tile): Scene {
    const { events } = this.bags;
    const { name, mayLeave, ...event } = events.draw(({ legs }) => legs.includes(this.plan.leg + 1)) ?? events.draw()!;
    const random = this.randomAt(tile);
    const settle = (outcomes: readonly OpenOutcome[]): Outcome[] =>
      outcomes.flatMap((open) => this.settled(open, random));
    const choices = event.choices.map(({ label, outcomes, gamble }) => ({
      label,
      outcomes: settle(outcomes),
      gamble: gamble && { percent: gamble.percent, win: settle(gamble.win), lose: settle(gamble.lose) },
    }));
    return { kind: "event", tile, name, mayLeave, choices, seed: streamSeed(this.plan.seed, "event", tile) };
  }
}
