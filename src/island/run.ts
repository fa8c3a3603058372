import type { CardSpec } from "../duel/card.ts";
import type { DuelEvent } from "../duel/events.ts";
import type { Duel } from "../duel/state.ts";
import type { Tile } from "./grid.ts";
import { addPerks, type Perks } from "./perks.ts";
import type { Accessory, Cache, Lair, Prize, RunSetup, Site, Trader, Ware, Weapon } from "./setup.ts";
import { type Tide, tideOf } from "./tide.ts";

export type Phase =
  | { readonly name: "island" }
  | { readonly name: "duel"; readonly lair: Lair; readonly duel: Duel }
  | { readonly name: "offer"; readonly site: Lair | Cache; readonly offers: readonly (readonly Prize[])[] }
  | { readonly name: "trader"; readonly trader: Trader }
  | { readonly name: "over"; readonly won: boolean };

/** As in a duel, no event holds anything hidden, such as a seed or a prize that has not been shown. */
export type RunEvent =
  | DuelEvent
  | { readonly type: "walked"; readonly steps: number }
  | { readonly type: "washed"; readonly damage: number }
  | { readonly type: "sank"; readonly kind: Site["kind"]; readonly foe: string | null }
  | { readonly type: "found"; readonly kind: (Cache | Trader)["kind"] }
  | { readonly type: "fight"; readonly foe: string; readonly dry: number }
  | { readonly type: "spoils"; readonly foe: string; readonly pearls: number; readonly life: number }
  | { readonly type: "gained"; readonly prize: Prize; readonly price: number }
  | { readonly type: "removed"; readonly card: CardSpec; readonly price: number }
  | { readonly type: "ended"; readonly won: boolean };

export type RunSink = RunEvent[] | undefined;

/** A duel that is over. */
export interface DuelResult {
  readonly lair: Lair;
  readonly duel: Duel;
  /** The dry slots that the tile gave it. */
  readonly dry: number;
  readonly won: boolean;
  readonly lifeLost: number;
}

/** The whole state of an expedition. */
export class Run {
  phase: Phase = { name: "island" };
  tile: Tile;
  /** The tide's clock. */
  steps = 0;
  life: number;
  maxLife: number;
  pearls: number;
  weapon: Weapon;
  evolved = false;
  readonly deck: CardSpec[];
  readonly accessories: Accessory[] = [];

  readonly tide: Tide;
  /** What has been neither used up nor sunk. */
  readonly sites: Map<Tile, Site>;
  readonly visited = new Set<Site>();
  readonly sold = new Set<Ware>();

  readonly results: DuelResult[] = [];
  /** Every prize taken or bought. */
  readonly gained: Prize[] = [];
  placesUsed = 0;
  removals = 0;
  washes = 0;

  constructor(readonly setup: RunSetup) {
    this.tide = tideOf(setup.chart);
    this.sites = new Map(setup.sites.map((site) => [site.tile, site]));
    this.tile = setup.chart.landing;
    this.life = setup.life;
    this.maxLife = setup.life;
    this.pearls = setup.pearls;
    this.weapon = setup.weapon;
    this.deck = [...setup.deck];
  }

  get perks(): Perks {
    return addPerks(this.setup.perks, ...this.accessories.map(({ perks }) => perks));
  }

  /** The weapon in its present form. */
  get wielded(): CardSpec {
    return this.evolved ? this.weapon.evolved : this.weapon.base;
  }

  heal(amount: number): void {
    this.life = Math.min(this.maxLife, this.life + amount);
  }

  end(won: boolean, events: RunSink): void {
    this.phase = { name: "over", won };
    events?.push({ type: "ended", won });
  }
}
