// Deals a voyage's flotsam and charms.

import type { Random } from "../../base/random.ts";
import type { Charm } from "../charms.ts";
import type { Flotsam } from "../flotsam.ts";
import type { Keepsake, Voyage } from "../setup.ts";
import type { Sort } from "../sort.ts";
import { Bag } from "./bag.ts";
import type { VoyageCatalogue } from "./catalogue.ts";
import { drawGraded } from "./loot.ts";

const SPARES = { flotsam: 10, charms: 5 };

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

  spares(): NonNullable<Voyage["spares"]> {
    const { flotsam, charms } = this.catalogue;
    return { flotsam: this.drawn(flotsam, SPARES.flotsam), charms: this.drawn(charms, SPARES.charms) };
  }
}
