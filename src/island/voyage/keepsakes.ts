// Deals a voyage's flotsam and charms.

import type { Random } from "../../base/random.ts";
import type { Charm } from "../charms.ts";
import type { Flotsam } from "../flotsam.ts";
import { type Keepsake, type Rank, type Rarity, thingOf, type Voyage, type Ware } from "../setup.ts";
import type { Sort } from "../sort.ts";
import { Bag } from "./bag.ts";
import type { VoyageCatalogue } from "./catalogue.ts";
import { drawGraded } from "./loot.ts";

const SPARES = { flotsam: 10, charms: 5 };
/** How many a fight gives to choose from. */
const CHOICES = 2;
const WARES = { charm: 1, flotsam: 2 };
const MARKUP: Partial<Record<Rarity, number>> = { uncommon: 1.25, rare: 1.75 };
/** One chest in this many holds flotsam, and the others a charm. */
const FLOTSAM_CHESTS = 4;

/** Each site has bags of its own, so a voyage may bring a piece twice, but one offer never does. */
export class Keepsakes {
  constructor(
    private readonly catalogue: Pick<VoyageCatalogue, "flotsam" | "charms" | "tuning">,
    private readonly random: Random,
  ) {}

  private drawn<T extends Flotsam | Charm>(pool: readonly T[], count: number, sort: Sort = {}): T[] {
    const { catalogue, random } = this;
    return drawGraded(Bag.of(pool, random), count, { ...sort, odds: catalogue.tuning.relicOdds }, random);
  }

  /** Up to `count` different ones. */
  draw(kind: Keepsake["kind"], count: number, sort: Sort = {}): Keepsake[] {
    const { flotsam, charms } = this.catalogue;
    return kind === "flotsam"
      ? this.drawn(flotsam, count, sort).map((piece) => ({ kind, flotsam: piece }))
      : this.drawn(charms, count, sort).map((charm) => ({ kind, charm }));
  }

  /** What a fight offers beyond its cards and relics: flotsam, charms, or nothing. */
  spoils(rank: Rank): Keepsake[][] {
    const { flotsam, charm } = this.catalogue.tuning.keepsakePercent;
    const roll = this.random.below(100);
    const offer =
      roll < flotsam[rank] + charm[rank] ? this.draw(roll < flotsam[rank] ? "flotsam" : "charm", CHOICES) : [];
    return offer.length > 0 ? [offer] : [];
  }

  /** What a chest holds beside its relics and pearls. Only a rare piece of flotsam could tempt anyone from those. */
  treasure(): Keepsake[] {
    return this.random.below(FLOTSAM_CHESTS) === 0
      ? this.draw("flotsam", 1, { rarity: "rare" })
      : this.draw("charm", 1);
  }

  /** At prices that are yet to be rounded. */
  wares(): Ware[] {
    const { prices } = this.catalogue.tuning;
    const wares = [...this.draw("charm", WARES.charm), ...this.draw("flotsam", WARES.flotsam)];
    return wares.map((prize) => ({ prize, price: prices[prize.kind] * (MARKUP[thingOf(prize).rarity!] ?? 1) }));
  }

  spares(): NonNullable<Voyage["spares"]> {
    const { flotsam, charms } = this.catalogue;
    return { flotsam: this.drawn(flotsam, SPARES.flotsam), charms: this.drawn(charms, SPARES.charms) };
  }
}
