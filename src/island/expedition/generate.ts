import { Random, streamSeed } from "../../base/random.ts";
import { ENGLISH } from "../../base/words.ts";
import { MANA_LIMIT, SLOTS } from "../../duel/state.ts";
import { blurbOf } from "../blurbs.ts";
import { chartIsland, delayed } from "../chart.ts";
import { cropped, type Tile } from "../grid.ts";
import type { Perks } from "../perks.ts";
import type { Accessory, DeckFoe, Lair, Prize, Rank, RunSetup, Scene, Site, Weapon } from "../setup.ts";
import { chooseSpots, type Spot, unreadyLife } from "../spots.ts";
import { Tide } from "../tide.ts";
import type { Catalogue, Destination, Difficulty, Hero } from "./catalogue.ts";
import { nativesOf } from "./catalogue.ts";

/** What a profile brings to a run. */
export interface Outfit {
  readonly perks: Perks;
  /** The gear that may turn up. */
  readonly weapons: readonly Weapon[];
  readonly accessories: readonly Accessory[];
}

/** The choices that, with today's content, decide a run. */
export interface RunPlan {
  readonly seed: number;
  readonly name: string;
  /** Its grid must be playable. */
  readonly destination: Destination;
  readonly hero: Hero;
  readonly difficulty: Difficulty;
  readonly outfit: Outfit;
}

/** Fills the spots of one island, each from a random stream of its own. */
class SiteGenerator {
  /** Foes are dealt without repeats for as long as the habitat allows. */
  private readonly unmet: Record<Rank, DeckFoe[]> = { foe: [], elite: [], warden: [] };
  private chests = 0;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly plan: RunPlan,
    /** How many sites lie before the warden. */
    private readonly room: number,
  ) {}

  site({ kind, tile, progress }: Spot<Exclude<Site["kind"], Scene["kind"]>>): Site {
    const { pearls, prices, camp, shrine } = this.catalogue.tuning;
    const random = new Random(streamSeed(this.plan.seed, "site", tile));
    switch (kind) {
      case "chest":
        return {
          kind,
          tile,
          prizes: [...this.gear(random, this.chests++ === 0), { kind: "pearls", amount: pearls.chest }],
        };
      case "camp":
        return {
          kind,
          tile,
          prizes: [
            { kind: "rest", amount: camp.rest },
            { kind: "vigour", amount: camp.vigour },
          ],
        };
      case "shrine":
        return { kind, tile, prizes: [{ kind: "evolve" }, { kind: "vigour", amount: shrine.vigour }] };
      case "trader": {
        const wares = [...this.cards(random, 4), ...this.accessories(random, 1)].map((prize) => ({
          prize,
          price: prize.kind === "card" ? prices.card + prices.perMana * prize.card.cost : prices.accessory,
        }));
        return { kind, tile, wares, removalPrice: prices.removal };
      }
      default:
        return this.lair(kind, tile, progress, random);
    }
  }

  private lair(kind: Rank, tile: Tile, progress: number, random: Random): Lair {
    const { destination, difficulty, seed } = this.plan;
    const { habitat } = destination;
    const { pearls, lifeAlongTheWay, wardenSites } = this.catalogue.tuning;
    const natives = nativesOf(habitat, kind);
    if (this.unmet[kind].length === 0) this.unmet[kind] = random.sample(natives, natives.length);
    const native = this.unmet[kind].pop()!;
    const raised = (value: "life" | "mana" | "hand", least: number, most: number): number =>
      Math.max(least, Math.min(most, native[value] + habitat.handicap[value] + difficulty.handicap[value]));
    const readiness = kind === "warden" ? Math.min(1, this.room / wardenSites) : 1;
    const growth = kind === "warden" ? 0 : progress * lifeAlongTheWay;
    const { name, ...values } = native;
    const foe = {
      name,
      // Expeditions are written in format 1, which holds the line itself, and here.
      about: ENGLISH.tell(blurbOf("expedition-foe", name)),
      ...values,
      life: unreadyLife(raised("life", 1, 99), readiness) + Math.round(growth),
      mana: Math.round(raised("mana", 0, MANA_LIMIT) * readiness),
      hand: raised("hand", 1, SLOTS - 1),
    };
    const lair = { kind, tile, foe, seed: streamSeed(seed, "duel", tile) };
    if (kind === "warden") return { ...lair, pearls: 0, offers: [] };
    const offers = kind === "elite" ? [this.gear(random, false), this.cards(random, 3)] : [this.cards(random, 3)];
    return { ...lair, pearls: pearls[kind] + random.below(5), offers };
  }

  private cards(random: Random, count: number): Prize[] {
    return random.sample(this.catalogue.cards, count).map((card) => ({ kind: "card", card }));
  }

  private accessories(random: Random, count: number, from = this.plan.outfit.accessories): Prize[] {
    return random.sample(from, count).map((accessory) => ({ kind: "accessory", accessory }));
  }

  /** Two pieces of gear. With `catalyst`, one is what the hero's weapon needs, so that every island lets it evolve. */
  private gear(random: Random, catalyst: boolean): Prize[] {
    const { hero, outfit } = this.plan;
    const needed = catalyst ? this.catalogue.accessories.find(({ name }) => name === hero.weapon.catalyst) : undefined;
    const others = outfit.accessories.filter((accessory) => accessory.name !== needed?.name);
    const weapons = outfit.weapons.filter((weapon) => weapon.base.name !== hero.weapon.base.name);
    const prizes: Prize[] = needed ? [{ kind: "accessory", accessory: needed }] : [];
    if (weapons.length > 0 && random.below(2) === 0) prizes.push({ kind: "weapon", weapon: random.pick(weapons) });
    return [...prizes, ...this.accessories(random, 2 - prizes.length, others)];
  }
}

/** Lays out an island, which is most of the work, and returns what deals the run on it with any gear. */
export function layOutRun(
  catalogue: Catalogue,
  plan: Omit<RunPlan, "outfit">,
  perks: Perks,
): (gear: Omit<Outfit, "perks">) => RunSetup {
  const { seed, name, destination, hero, difficulty } = plan;
  const { tuning } = catalogue;
  const chart = delayed(chartIsland(cropped(destination.grid))!, perks.tide ?? 0);
  const spots = chooseSpots(
    new Tide(chart),
    tuning,
    destination.habitat.extraFoes,
    new Random(streamSeed(seed, "island")),
  );
  const seat: Spot<"warden"> = { kind: "warden", tile: chart.warden, progress: 1 };
  const sitesWith = (outfit: Outfit): Site[] => {
    const generator = new SiteGenerator(catalogue, { ...plan, outfit }, spots.length);
    return [...spots, seat].map((spot) => generator.site(spot));
  };
  return (gear) => ({
    seed,
    name,
    map: destination.name,
    title: destination.title,
    origin: destination.origin,
    hero: hero.name,
    difficulty: difficulty.name,
    life: hero.life + (perks.life ?? 0),
    pearls: tuning.pearls.start + (perks.pearls ?? 0),
    deck: hero.deck,
    weapon: hero.weapon,
    perks,
    tideDamage: difficulty.tideDamage,
    points: tuning.points,
    scorePercent: Math.round((destination.habitat.scorePercent * difficulty.scorePercent) / 100),
    chart,
    sites: sitesWith({ ...gear, perks }),
  });
}

export function generateRun(catalogue: Catalogue, plan: RunPlan): RunSetup {
  return layOutRun(catalogue, plan, plan.outfit.perks)(plan.outfit);
}
