// Fills one island of a voyage.

import { memoised } from "../../base/memo.ts";
import { Random, streamSeed } from "../../base/random.ts";
import { type Chart, chartIsland, delayed, hastened } from "../chart.ts";
import { cropped, type Grid, type Tile } from "../grid.ts";
import { loansOf } from "../loans.ts";
import type {
  Accessory,
  Cache,
  Island,
  Lair,
  Outcome,
  PlaceKind,
  Prize,
  Rank,
  RunCard,
  Scene,
  Site,
  Trader,
  Weapon,
} from "../setup.ts";
import { makeSort, type Sort } from "../sort.ts";
import { unreadyLife } from "../spots.ts";
import { tideOf } from "../tide.ts";
import { Bag } from "./bag.ts";
import { type Bounty, sortOfBounty } from "./bounties.ts";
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
import { hardened } from "./hardening.ts";
import { Keepsakes } from "./keepsakes.ts";
import { type GuardedSpot, layOut } from "./layout.ts";
import { drawCards, drawGraded } from "./loot.ts";
import { type Lever, type Modifier, totalOf, withGuards, withRules } from "./modifiers.ts";
import { type Nature, natureFor } from "./natures.ts";
import { patchesOn } from "./patches.ts";

/** Cards dealt to a reward or a trader beyond those that it shows. */
const SPARE_CARDS = 7;
export const WARES = { cards: 5, relics: 2 };
const RELICS_OFFERED = { chest: 2, elite: 2, warden: 3 };
/** One chest in this many holds a weapon. */
const WEAPON_CHESTS = 3;
/** An island with fewer sites gives less chance to prepare, so its warden has less life. */
const WARDEN_SITES = 8;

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
  readonly natures: readonly Nature[];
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

const usualChart = memoised((grid: Grid): Chart => chartIsland(cropped(grid))!);
/** A first island that teaches has enough to tell without a rule. */
const ruleless = (nature: Nature): Nature => ({ ...nature, rule: null, tide: 0 });
const cardPrize = (card: RunCard): Prize => ({ kind: "card", card });
const relicPrize = (accessory: Accessory): Prize => ({ kind: "accessory", accessory });

/** Each site is drawn from a random stream of its own. */
export class IslandGenerator {
  private readonly leg: Leg;
  private readonly bounties: Bag<Bounty>;
  /** The chest that holds the catalyst of the hero's weapon. */
  private catalystAt: Tile | undefined;

  constructor(
    private readonly stock: Stock,
    private readonly bags: Bags,
    private readonly plan: IslandPlan,
  ) {
    this.leg = stock.tuning.legs[plan.leg]!;
    this.bounties = Bag.of(stock.tuning.bounties, new Random(streamSeed(plan.seed, "bounties")));
  }

  private lever(lever: Lever): number {
    return totalOf(this.stock.modifiers, lever);
  }

  island(): Island {
    const { stock, plan, leg } = this;
    const { map, title, about, grid, nature: own } = plan.voyageMap;
    const random = new Random(streamSeed(plan.seed, "island"));
    const usual = usualChart(grid);
    const teaches = stock.lessons && plan.leg === 0;
    const natures = withRules(stock.modifiers, own ? [own] : random.sample(stock.natures, stock.natures.length));
    const { rule, marks, ...nature } = natureFor(usual, teaches ? natures.map(ruleless) : natures, random);
    const delay = stock.delay + leg.tide + nature.tide + this.lever("tide");
    const timed = delay < 0 ? hastened(usual, -delay) : delayed(usual, delay);
    const tide = tideOf({ ...timed, geography: { rule, marks, patches: [] } });
    const orders = withGuards(stock.modifiers, [...leg.sites, ...nature.sites]);
    const spots = layOut(tide, orders, stock.tuning.density, random);
    if (plan.leg === 0) this.catalystAt = spots.find(({ kind }) => kind === "chest")?.tile;
    const others = this.sitesOn(spots, teaches);
    const seat = this.lair("warden", timed.warden, plan.warden);
    const life = unreadyLife(seat.foe.life, Math.min(1, spots.length / WARDEN_SITES));
    const sites = [...others, { ...seat, foe: { ...seat.foe, life }, loans: loansOf(others) }];
    const patches = patchesOn(tide, sites, nature.terrain, random);
    return { map, title, ...(about && { about }), chart: { ...timed, geography: { rule, marks, patches } }, sites };
  }

  private sitesOn(spots: readonly GuardedSpot[], teaches: boolean): Site[] {
    const foes = spots.filter(({ kind }) => kind === "foe").sort((a, b) => a.progress - b.progress);
    const promoted = foes.slice(Math.max(1, foes.length - this.lever("elites")));
    return spots.map((spot) => {
      const { tile, guard } = spot;
      if (teaches && spot === foes[0]) return this.lair("foe", tile, this.stock.tuning.firstFoe);
      const kind = promoted.includes(spot) ? "elite" : spot.kind;
      if (kind === "event") return this.scene(tile);
      if (kind !== "foe" && kind !== "elite")
        return { ...this.place(kind, tile), ...(guard !== undefined && { guard }) };
      const natives = livingOn(this.stock.natives[kind], this.plan.voyageMap, this.plan.leg);
      const native = this.bags.natives.draw((other) => natives.includes(other))!;
      const hasBounty = kind === "foe" && !spots.some((other) => other.guard === tile);
      return this.lair(kind, tile, native, hasBounty ? this.bounties.draw() : {});
    });
  }

  private randomAt(tile: Tile): Random {
    return new Random(streamSeed(this.plan.seed, "site", tile));
  }

  private place(kind: PlaceKind, tile: Tile): Cache | Trader {
    const { camp, shrine } = this.stock.tuning;
    switch (kind) {
      case "chest":
        return { kind, tile, prizes: this.treasure(this.randomAt(tile), tile === this.catalystAt) };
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
    }
  }

  private cards(count: number, random: Random, sort: Sort = {}, odds = this.leg.cardOdds): RunCard[] {
    return drawCards(this.stock.cards, count, { ...sort, odds, improvedPercent: this.leg.improvedPercent }, random);
  }

  private reward(random: Random, sort: Sort = {}, odds = this.leg.cardOdds): RunCard[] {
    const dealt = this.cards(this.stock.cardChoices + SPARE_CARDS, random, sort, odds);
    // A build may have fewer cards than are dealt, and no spare of another must be shown in its place.
    const kin = dealt.filter(({ tags }) => sort.tag === undefined || tags?.includes(sort.tag));
    return kin.length >= this.stock.cardChoices ? kin : dealt;
  }

  private relics(count: number, random: Random, sort: Sort = {}): Accessory[] {
    return drawGraded(this.bags.relics, count, { ...sort, odds: this.stock.tuning.relicOdds }, random);
  }

  private treasure(random: Random, owesCatalyst: boolean): Prize[] {
    const { catalyst, weapons, tuning } = this.stock;
    const special: Prize[] = [];
    if (owesCatalyst) special.push(relicPrize(catalyst));
    else if (weapons.length > 0 && random.below(WEAPON_CHESTS) === 0)
      special.push({ kind: "weapon", weapon: random.pick(weapons) });
    const relics = this.relics(RELICS_OFFERED.chest, random).filter((relic) => !owesCatalyst || relic !== catalyst);
    return [
      ...[...special, ...relics.map(relicPrize)].slice(0, RELICS_OFFERED.chest),
      ...new Keepsakes(this.stock, random).treasure(),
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
    const keepsakes = new Keepsakes(this.stock, random).wares().map((ware) => ({ ...ware, price: asked(ware.price) }));
    return { kind: "trader", tile, wares: [...cards, ...relics, ...keepsakes], removalPrice: asked(prices.removal) };
  }

  private spoils(rank: Rank, sort: Sort, random: Random): Prize[][] {
    if (rank === "warden" && this.plan.last) return [];
    const keepsakes = new Keepsakes(this.stock, random).spoils(rank);
    if (rank === "foe") return [this.reward(random, sort).map(cardPrize), ...keepsakes];
    const relics = this.relics(RELICS_OFFERED[rank], random, rank === "warden" ? { rarity: "warden" } : {});
    const cards = this.reward(random, sort, this.leg.eliteCardOdds);
    return [relics.map(relicPrize), cards.map(cardPrize), ...keepsakes];
  }

  private lair(kind: Rank, tile: Tile, native: Native, bounty: Bounty = {}): Lair {
    const random = this.randomAt(tile);
    const sort = sortOfBounty(kind === "warden" ? { rarity: "rare" } : bounty, this.stock.cards, random);
    return {
      kind,
      tile,
      foe: hardened(this.stock.modifiers, kind, native),
      seed: streamSeed(this.plan.seed, "duel", tile),
      pearls: this.stock.tuning.pearls[kind] + (bounty.pearls ?? 0) + random.below(5),
      offers: this.spoils(kind, sort, random),
      sort: makeSort(sort),
    };
  }

  /** An event's fight has no spoils for a goal to put at stake. */
  private challenger(rank: "foe" | "elite", random: Random): Native {
    const natives = livingOn(this.stock.natives[rank], this.plan.voyageMap, this.plan.leg);
    const plain = natives.filter(({ goal }) => !goal);
    return random.pick(plain.length > 0 ? plain : natives);
  }

  private settled(open: OpenOutcome, tile: Tile, random: Random): Outcome[] {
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
        return [
          { ...open, foe: hardened(this.stock.modifiers, open.rank, open.foe ?? this.challenger(open.rank, random)) },
        ];
      case "appear":
        return [{ kind: "appear", site: this.place(open.place, tile), detour: open.detour }];
      default:
        return [open];
    }
  }

  private scene(tile: Tile): Scene {
    const { events } = this.bags;
    const { leg, voyageMap } = this.plan;
    const fits = ({ legs, islands }: VoyageEvent): boolean =>
      legs.includes(leg + 1) && (islands?.includes(voyageMap.map) ?? true);
    const { name, text, mayLeave, ...event } = events.draw(fits) ?? events.draw()!;
    const random = this.randomAt(tile);
    const settle = (outcomes: readonly OpenOutcome[]): Outcome[] =>
      outcomes.flatMap((open) => this.settled(open, tile, random));
    const choices = event.choices.map(({ label, outcomes, gamble }) => ({
      label,
      outcomes: settle(outcomes),
      gamble: gamble && { percent: gamble.percent, win: settle(gamble.win), lose: settle(gamble.lose) },
    }));
    return {
      kind: "event",
      tile,
      name,
      ...(text && { text }),
      mayLeave,
      choices,
      seed: streamSeed(this.plan.seed, "event", tile),
    };
  }
}
