import type { CardSpec } from "../duel/card.ts";
import type { DuelEvent } from "../duel/events.ts";
import { type Rules, rulesOfVersion } from "../duel/rules.ts";
import type { Duel } from "../duel/state.ts";
import type { Charm } from "./charms.ts";
import type { Flotsam } from "./flotsam.ts";
import { fogOn } from "./fog.ts";
import type { Tile } from "./grid.ts";
import type { IslandRuleName, Toll } from "./island-rules.ts";
import { type Mode, modeOf } from "./mode.ts";
import { addPerks, type Perks } from "./perks.ts";
import type {
  Accessory,
  Boon,
  Cache,
  Island,
  Lair,
  Outcome,
  Prize,
  Purpose,
  RunCard,
  RunSetup,
  Scene,
  Site,
  Trader,
  Ware,
  Weapon,
} from "./setup.ts";
import { firstIsland, rulesVersionOf } from "./setup.ts";
import { type Tide, tideOf } from "./tide.ts";
import { sitesAhead } from "./voyage/beyond.ts";

/** A duel that is being fought, with the dry slots that its tile gave it. */
export interface Bout {
  readonly lair: Lair;
  readonly duel: Duel;
  readonly dry: number;
}

export type Phase =
  | { readonly name: "island" }
  | ({ readonly name: "duel" } & Bout)
  | { readonly name: "offer"; readonly site: Lair | Cache | Scene; readonly offers: readonly (readonly Prize[])[] }
  | { readonly name: "trader"; readonly trader: Trader }
  | { readonly name: "event"; readonly scene: Scene }
  /** One card of the deck is to be named. At a `cache` the player may still go back to its other prizes. */
  | { readonly name: "pick"; readonly purpose: Purpose; readonly cache: Cache | null }
  /** One of two forms is to be chosen for the card at `index` of the deck or, without one, for the weapon. */
  | { readonly name: "form"; readonly index: number | null; readonly cache: Cache | null }
  /** The card that a charm is to go on. */
  | { readonly name: "charm"; readonly charm: Charm }
  /** The player has one piece of flotsam too many. */
  | { readonly name: "drop" }
  | { readonly name: "crossing"; readonly islands: readonly Island[] }
  | { readonly name: "over"; readonly won: boolean };

/** As in a duel, no event holds anything hidden, such as a seed or a prize that has not been shown. */
export type RunEvent =
  | DuelEvent
  | { readonly type: "walked"; readonly steps: number }
  | { readonly type: "washed"; readonly damage: number }
  | { readonly type: "sank" | "burnt"; readonly kind: Site["kind"]; readonly foe: string | null }
  | { readonly type: "toll"; readonly rule: IslandRuleName; readonly toll: Toll }
  | { readonly type: "shut"; readonly kind: Site["kind"]; readonly guard: string }
  | { readonly type: "recalled"; readonly warden: string; readonly power: string }
  | { readonly type: "found"; readonly kind: (Cache | Trader | Scene)["kind"] }
  | { readonly type: "fight"; readonly foe: string; readonly dry: number }
  | { readonly type: "spoils"; readonly foe: string; readonly pearls: number; readonly life: number }
  | { readonly type: "gained"; readonly prize: Prize; readonly price: number }
  | { readonly type: "removed"; readonly card: CardSpec; readonly price: number }
  | { readonly type: "improved"; readonly card: CardSpec; readonly into: CardSpec; readonly random: boolean }
  | { readonly type: "charmed"; readonly card: CardSpec; readonly charm: string }
  | { readonly type: "opened" | "dropped"; readonly flotsam: string }
  | { readonly type: "chose"; readonly event: string; readonly label: string }
  | { readonly type: "gambled"; readonly won: boolean }
  /** An outcome that has no event of its own, and the relic that brought it about, if one did. */
  | { readonly type: "happened"; readonly outcome: Outcome; readonly relic: string | null }
  | { readonly type: "allyLost"; readonly warden: string; readonly life: number }
  /** `left` is how many more the fourth island asks for. */
  | { readonly type: "gift"; readonly gift: string; readonly left: number }
  | { readonly type: "risen"; readonly title: string }
  | { readonly type: "sailed"; readonly title: string; readonly leg: number; readonly healed: number }
  | { readonly type: "ended"; readonly won: boolean; readonly mode: Mode };

export type RunSink = RunEvent[] | undefined;

/** Something that is due. It may start a phase, and whatever is due after it then waits until that is over. */
export type Task = (events: RunSink) => void;

/** A duel that is over. */
export interface DuelResult extends Bout {
  /** The island that it was fought on, from 0. */
  readonly leg: number;
  readonly won: boolean;
  /** The life that it left the player. */
  readonly life: number;
  readonly lifeLost: number;
}

/** The whole state of an expedition or a voyage. */
export class Run {
  phase: Phase = { name: "island" };
  /** What is due before the player may walk again, the next last. */
  readonly agenda: Task[] = [];
  /** How many outcomes the relics have added to it since the last action. */
  reactions = 0;
  /** The islands landed on, the present one last. */
  readonly route: Island[] = [];
  tile!: Tile;
  /** The tide's clock. */
  steps = 0;
  life: number;
  maxLife: number;
  pearls: number;
  weapon: Weapon;
  /** What the weapon has evolved into. */
  evolution: CardSpec | null = null;
  readonly deck: RunCard[];
  readonly accessories: Accessory[] = [];
  flotsam: Flotsam[] = [];
  /** How many of the voyage's spares have been given. */
  sparesGiven = 0;
  /** Each with the duels that it has left. */
  boons: Boon[] = [];

  tide!: Tide;
  /** What has been neither used up nor sunk. */
  sites!: Map<Tile, Site>;
  /** The tiles on which the player cannot yet see a site. */
  fog!: Set<Tile>;
  readonly visited = new Set<Site>();
  readonly sold = new Set<Ware>();

  /** What has been given at altars. */
  readonly gifts: string[] = [];
  /** What the player had when the run was won. Nothing that happens on the fourth island changes it. */
  victory: { readonly life: number; readonly pearls: number } | null = null;

  readonly results: DuelResult[] = [];
  /** Every prize taken or bought. */
  readonly gained: Prize[] = [];
  placesUsed = 0;
  removals = 0;
  washes = 0;
  improvements = 0;
  /** The choices made at events. */
  readonly decisions: { readonly event: string; readonly label: string }[] = [];

  constructor(
    readonly setup: RunSetup,
    readonly rules: Rules = rulesOfVersion(rulesVersionOf(setup)),
  ) {
    this.land(firstIsland(setup));
    this.life = setup.life;
    this.maxLife = setup.life;
    this.pearls = setup.pearls;
    this.weapon = setup.weapon;
    this.deck = [...setup.deck];
  }

  /** How many islands lie behind. */
  get leg(): number {
    return this.route.length - 1;
  }

  /** The life that this island's warden loses with every other foe beaten. */
  get wardenLoss(): number {
    return this.setup.voyage?.wardenLoss?.[this.leg] ?? 0;
  }

  /** All passive gear, with what was held from the start. */
  get relics(): readonly Accessory[] {
    const { voyage } = this.setup;
    return voyage ? [...voyage.rules, ...this.accessories] : this.accessories;
  }

  get perks(): Perks {
    return addPerks(this.setup.perks, ...this.relics.map(({ perks }) => perks));
  }

  /** The weapon in its present form. */
  get wielded(): CardSpec {
    return this.evolution ?? this.weapon.base;
  }

  get evolved(): boolean {
    return this.evolution !== null;
  }

  land(island: Island): void {
    this.sites = new Map(sitesAhead(this, island).map((site) => [site.tile, site]));
    this.route.push(island);
    this.tide = tideOf(island.chart);
    this.fog = fogOn(island);
    this.tile = island.chart.landing;
    this.steps = 0;
  }

  /** Ends the present phase, and puts `tasks` ahead of whatever is due already. */
  next(...tasks: Task[]): void {
    this.phase = { name: "island" };
    this.agenda.push(...tasks.reverse());
  }

  heal(amount: number): void {
    this.life = Math.min(this.maxLife, this.life + amount);
  }

  win(): void {
    this.victory ??= { life: this.life, pearls: this.pearls };
  }

  end(events: RunSink): void {
    const won = this.victory !== null;
    this.phase = { name: "over", won };
    events?.push({ type: "ended", won, mode: modeOf(this.setup) });
  }
}
