// What prizes and outcomes are worth to a voyage from where it stands, in points of life.

import type { TerrainKind } from "../../duel/fight/terrain.ts";
import { type Charm, charmed, fitsCard } from "../../island/charms.ts";
import type { Field } from "../../island/fight.ts";
import { fightingDeck } from "../../island/fight.ts";
import { type Flotsam, MOST_FLOTSAM } from "../../island/flotsam.ts";
import type { Forfeit } from "../../island/forfeits.ts";
import { addPerks, type PerkName, withPerks } from "../../island/perks.ts";
import { holds, restores, suits } from "../../island/prizes.ts";
import {
  type Accessory,
  evolutionsOf,
  type Foe,
  formsOf,
  type Graded,
  type Occasion,
  type Outcome,
  type Prize,
  type Purpose,
  type Rank,
  type Rarity,
  type RunCard,
} from "../../island/setup.ts";
import { parseSort, type Sort } from "../../island/sort.ts";
import { fieldOf, type RunView, type SiteView, type SpoilsView } from "../../island/view.ts";
import { hasAhead } from "../run/advice.ts";
import { kitWorth } from "./appraise.ts";
import { frailtyOf, woundsOn } from "./danger.ts";
import type { Kit } from "./habits.ts";

/** All that a player has for a duel. */
type Outfit = Pick<RunView, "deck" | "wielded" | "perks"> & Pick<Kit, "abilities">;

const DUELS_ON_AN_ISLAND = 6;
/** The life that a point of a kit's worth saves in one duel. */
const POINT = 0.12;
/** The life that it costs to take a point of a foe's. */
const FOE_LIFE = 0.15;
/** In points, for each duel left, in a deck that is all of one build. */
const BUILDING = 0.3;
/** The share of any deck that a card has a build in common with. */
const USUAL_KIN = 0.3;
const PEARL = 0.17;
/** What a step of the tide is worth while there are sites to lose. */
const STEP = 1.4;
/** In points: what a card chosen from several adds to a deck, and what a rare or an improved one adds to that. */
const UNSEEN_CARDS = { any: 2, better: 1.5 };
/** In points, for the card and the relic that are chosen after a fight. */
const UNSEEN_SPOILS = { card: 4, relic: 7 };
/** What a fight gives where the map does not say. */
const UNSHOWN_SPOILS = {
  foe: { pearls: 14, kinds: ["card"], sort: "" },
  elite: { pearls: 26, kinds: ["accessory", "card"], sort: "" },
} as const satisfies Record<string, SpoilsView>;
const isBetterSort = ({ rarity, improved }: Sort): boolean => rarity === "rare" || improved === true;
/** The life that throwing a piece of flotsam saves, by its rarity. */
const THROW: Partial<Record<Rarity, number>> = { common: 4, uncommon: 5, rare: 6.5 };
/** In points, what a charm that is not yet known adds to a deck. */
const UNSEEN_CHARM = 2;
/** What losing the voyage is worth. */
const DEFEAT = 45;
/** To the daring a gift is worth more than any altar asks. */
const GIFT = 200;
/** In points: what goes with a relic or a card that is forfeit. */
const FORFEIT = 7;

/** What a change of the map is worth where no journey can be planned on it: in a gamble, or at some later time. */
const UNPLANNED = { appear: 5, carry: 1, sandbar: 3, unguard: 3, swamp: -4, breach: -3, sink: 3 };
/** What it is worth to see a whole map that was hidden. */
const CLEAR_SIGHT = 16;
/** The life that terrain saves in a fight, with a deck that is all of the builds at home in it. */
const TERRAIN = 1.5;
const AT_HOME_IN: Readonly<Record<TerrainKind, readonly string[]>> = {
  rock: ["pack", "swarm", "hunt"],
  quicksand: ["snare", "hex"],
  wreck: ["wall", "pack"],
  whirlpool: ["push", "drown"],
};

/** For each point of a perk that a kit's worth leaves out, in each duel. */
const PERKS: Partial<Record<PerkName, number>> = {
  ...{ plunder: 0.02, discount: 0.03, recovery: 0.7, rest: 0.08, mana: 0.8, hand: 0.4 },
  ...{ ambush: 0.15, weaponCost: 0.6, choices: 0.3, seaworthy: 0.03 },
};

/** How often each occasion comes for each duel. */
const OCCASIONS: Record<Exclude<Occasion, "gain" | "landing">, number> = {
  ...{ victory: 1, elite: 0.2, goal: 0.13, rest: 0.15, improve: 0.12 },
  ...{ washed: 0.02, skip: 0.25, purchase: 0.3, event: 0.35 },
};

function kitOf({ deck, wielded, perks, abilities }: Outfit): Kit {
  const changesCards = perks.seaLife ?? perks.landLife ?? perks.shieldDamage ?? perks.smallDamage ?? perks.spellCost;
  return {
    deck: changesCards ? fightingDeck({ deck, perks }) : deck,
    weapon: withPerks(perks, wielded, (perk) => perk.weapon),
    abilities,
  };
}

export class Prospects {
  /** What the player's kit is worth now, once that has been asked. */
  private strength: number | undefined;
  private readonly frailty: number;
  readonly duelsLeft: number;
  private readonly islandsLeft: number;
  private readonly outfit: Outfit;
  /** The sites that have not been visited. */
  private readonly open: readonly SiteView[];
  private readonly canSpend: boolean;
  /** Every foe's spoils are weighed against the same pieces of flotsam. */
  private readonly keepings = new Map<Flotsam, number>();

  /** Whoever is `daring` makes for the fourth island. */
  constructor(
    readonly view: RunView,
    readonly daring = false,
  ) {
    const { deck, wielded, perks, accessories, sites, voyage } = view;
    const abilities = [...voyage!.rules, ...accessories].flatMap((relic) => relic.abilities ?? []);
    const foesHere = [...sites.values()].filter(({ foe }) => foe).length;
    this.outfit = { deck, wielded, perks, abilities };
    this.frailty = frailtyOf(view);
    this.islandsLeft = voyage!.legs - voyage!.leg - 1;
    this.open = [...sites.values()].filter(({ visited }) => !visited);
    this.canSpend = this.islandsLeft > 0 || hasAhead(view, "trader");
    const here = sites.has(view.chart.warden) ? Math.min(DUELS_ON_AN_ISLAND, foesHere) : 0;
    this.duelsLeft = here + DUELS_ON_AN_ISLAND * this.islandsLeft;
  }

  /** What so many points in every duel from now on are worth. The last warden counts double. */
  lasting(points: number): number {
    return points * POINT * (this.duelsLeft + 2);
  }

  private gainBy(change: Partial<Outfit>): number {
    const { outfit } = this;
    const { deck = outfit.deck, wielded = outfit.wielded, perks = outfit.perks, abilities = outfit.abilities } = change;
    this.strength ??= kitWorth(kitOf(outfit));
    return kitWorth(kitOf({ deck, wielded, perks, abilities })) - this.strength;
  }

  /** A point of life is worth more the fewer are left. */
  life(change: number): number {
    const { life, maxLife } = this.view;
    const after = Math.max(1, Math.min(maxLife, life + change));
    return 10 * (Math.sqrt(after) - Math.sqrt(life));
  }

  private maxLife(change: number): number {
    return change * (0.6 + 0.3 * this.islandsLeft);
  }

  pearls(change: number): number {
    return change * PEARL * (this.canSpend ? 1 : 0.05);
  }

  /** What the chance of losing is worth, in a duel that is expected to cost `wounds` of `life`. */
  risk(wounds: number, life: number): number {
    const ratio = (wounds / life) ** 3;
    return (DEFEAT * ratio) / (1 + ratio);
  }

  /** Of a fight at an event, on the player's tile. */
  private fight(foe: Foe, rank: Rank): number {
    const { view } = this;
    const field = fieldOf(view, { kind: rank, tile: view.tile, foe, rhythm: 0 }, view.tile, view.steps);
    const wounds = this.wounds(rank, foe, field);
    return this.life(-wounds) - this.risk(wounds, view.life);
  }

  /** About how much life it would cost to beat a foe, without its loans. */
  wounds(rank: Rank, foe: Foe, field: Field | null): number {
    return this.frailty * woundsOn(rank, foe, field);
  }

  /** What beating a foe or an elite would give, as far as the map shows. */
  spoils({ kind, spoils }: SiteView): number {
    const { pearls, kinds, sort } = spoils ?? UNSHOWN_SPOILS[kind === "elite" ? kind : "foe"];
    const drawn = parseSort(sort);
    const cards = UNSEEN_SPOILS.card + (isBetterSort(drawn) ? UNSEEN_CARDS.better : 0);
    const worth = (prize: Prize["kind"]): number => {
      if (prize === "flotsam") return this.stowing(THROW.uncommon!);
      if (prize === "card") return this.lasting(cards + (drawn.tag ? this.promise({ tags: [drawn.tag] }) : 0));
      return this.lasting(prize === "charm" ? UNSEEN_CHARM : UNSEEN_SPOILS.relic);
    };
    const prizes = kinds.reduce((sum, prize) => sum + worth(prize), 0);
    return prizes + this.pearls(pearls / 2) + this.weakening(this.view.voyage!.wardenLoss);
  }

  /** What it is worth for this island's warden, or after it the next, to have so much less life. */
  weakening(amount: number): number {
    const { sites, chart, maxLife } = this.view;
    const warden = sites.get(chart.warden)?.foe;
    if (!warden) return FOE_LIFE * amount;
    const cost = (life: number): number => {
      const wounds = this.wounds("warden", warden, null) * (Math.max(1, life) / warden.life) ** 2;
      return wounds / 2 + 2 * this.risk(wounds, maxLife);
    };
    return cost(warden.life) - cost(warden.life - amount);
  }

  /** In points, what belonging to the deck's build may yet bring, with the cards that are still to be picked. */
  private promise({ tags = [] }: Graded): number {
    const { deck } = this.view;
    const kin = deck.filter((card) => card.tags?.some((tag) => tags.includes(tag))).length;
    return BUILDING * this.duelsLeft * (kin / deck.length - USUAL_KIN);
  }

  card(card: RunCard): number {
    return this.lasting(this.gainBy({ deck: [...this.view.deck, card] }) + this.promise(card));
  }

  /** What it is worth to improve, remove or copy the card at `index` of the deck. */
  pick(purpose: Purpose, index: number): number {
    const { deck } = this.view;
    const card = deck[index]!;
    if (!suits(deck, card, purpose)) return 0;
    if (purpose === "copy") return this.card(card);
    if (purpose === "improve") return Math.max(...this.forms(index));
    return this.lasting(this.gainBy({ deck: deck.toSpliced(index, 1) }));
  }

  /** What each form is worth that the card at `index` of the deck can take or, without one, the weapon. */
  forms(index: number | null): number[] {
    const { deck, weapon } = this.view;
    const changes =
      index === null
        ? evolutionsOf(weapon).map((wielded) => ({ wielded }))
        : formsOf(deck[index]!).map((form) => ({ deck: deck.with(index, form) }));
    return changes.map((change) => this.lasting(this.gainBy(change)));
  }

  private picks(purpose: Purpose): number[] {
    return this.view.deck.map((_card, index) => this.pick(purpose, index));
  }

  gift(): number {
    return this.daring ? GIFT : -GIFT;
  }

  /** What it is worth to put a charm on the card at `index` of the deck. */
  attachment(charm: Charm, index: number): number {
    const { deck } = this.view;
    return this.lasting(this.gainBy({ deck: deck.with(index, charmed(deck[index]!, charm)) }));
  }

  private charm(charm: Charm): number {
    return Math.max(0, ...this.view.deck.map((card, i) => (fitsCard(charm, card) ? this.attachment(charm, i) : 0)));
  }

  /** What a piece of flotsam is worth if it is kept for its better use. */
  keeping(piece: Flotsam): number {
    return this.keepings.getOrInsertComputed(piece, ({ rarity = "common", abilities, outcomes }) => {
      const thrown = abilities.length > 0 ? (THROW[rarity] ?? THROW.common!) : 0;
      return Math.max(thrown, this.laterOutcomes(outcomes));
    });
  }

  /** What a piece of that worth adds, given that it may push out another. */
  private stowing(worth: number): number {
    const held = this.view.flotsam.map((piece) => this.keeping(piece));
    return held.length < MOST_FLOTSAM ? worth : Math.max(0, worth - Math.min(...held));
  }

  /** What it is worth to lose what is called `name`, or without one whatever will be at stake. */
  private forfeit(what: Forfeit, name?: string): number {
    const { deck, flotsam } = this.view;
    if (what === "flotsam") return -(name ? this.keeping(flotsam.at(-1)!) : THROW.common!);
    const index = deck.findIndex((card) => card.name === name && (what === "card" || card.charm));
    return index === -1 ? -this.lasting(FORFEIT) : this.pick("remove", index);
  }

  /** Terrain lies on both sides, so it helps only as far as the deck is built for it. */
  private terrain(kind: TerrainKind): number {
    const { deck, sites } = this.view;
    const suited = deck.filter(({ tags }) => tags?.some((tag) => AT_HOME_IN[kind].includes(tag))).length;
    const fights = [...sites.values()].filter(({ kind }) => kind === "foe" || kind === "elite").length;
    return TERRAIN * fights * (suited / deck.length - USUAL_KIN);
  }

  evolution(): number {
    return this.view.evolved ? 0 : Math.max(...this.forms(null));
  }

  relic({ name, perks, abilities = [], reactions = [] }: Accessory): number {
    const { outfit, view, duelsLeft } = this;
    const change = { perks: addPerks(outfit.perks, perks), abilities: [...outfit.abilities, ...abilities] };
    let worth = this.lasting(this.gainBy(change));
    for (const [perk, amount] of Object.entries(perks)) worth += amount * duelsLeft * (PERKS[perk as PerkName] ?? 0);
    for (const { when, outcomes } of reactions) {
      const later = when === "landing" ? this.islandsLeft : when === "gain" ? 0 : OCCASIONS[when] * duelsLeft;
      worth += when === "gain" ? this.outcomes(outcomes) : later * this.laterOutcomes(outcomes);
    }
    return worth + (name === view.weapon.catalyst ? this.evolution() / 2 : 0);
  }

  prize(prize: Prize): number {
    const { view } = this;
    switch (prize.kind) {
      case "accessory":
        return this.relic(prize.accessory);
      case "weapon": {
        const hope = holds(view, view.weapon.catalyst) ? this.evolution() / 2 : 0;
        return this.lasting(this.gainBy({ wielded: prize.weapon.base })) - hope;
      }
      case "rest":
        return this.life(restores(view, prize.amount));
      case "vigour":
        return this.maxLife(prize.amount);
      default:
        return this.outcome(prize as Outcome);
    }
  }

  outcomes(outcomes: readonly Outcome[]): number {
    return outcomes.reduce((sum, outcome) => sum + this.outcome(outcome), 0);
  }

  /** As `outcomes`, at some later time: with other wounds and sites than now, and half the duels gone. */
  private laterOutcomes(outcomes: readonly Outcome[]): number {
    const later = (outcome: Outcome): number => {
      if (outcome.kind === "life") return 0.7 * outcome.amount;
      if (outcome.kind === "tide" || outcome.kind === "hasten") return -STEP * outcome.amount;
      return 0.6 * this.outcome(outcome);
    };
    return outcomes.reduce((sum, outcome) => sum + later(outcome), 0);
  }

  private outcome(outcome: Outcome): number {
    const { view, open } = this;
    switch (outcome.kind) {
      case "life":
      case "maxLife":
      case "pearls":
        return this[outcome.kind](outcome.amount);
      case "hasten":
      case "tide":
        return -STEP * outcome.amount * Math.min(1.4, (open.length - 1) / DUELS_ON_AN_ISLAND);
      case "improveRandom": {
        const gains = this.picks("improve").filter((gain) => gain > 0);
        return (gains.reduce((a, b) => a + b, 0) * Math.min(outcome.amount, gains.length)) / Math.max(1, gains.length);
      }
      case "evolve":
        return this.evolution();
      case "weaken":
        if (outcome.rank === "warden") return this.weakening(outcome.amount);
        return FOE_LIFE * outcome.amount * open.filter(({ kind }) => kind === outcome.rank).length;
      case "forfeit":
        return this.forfeit(outcome.what, outcome.name);
      case "terrain":
        return this.terrain(outcome.terrain.kind);
      case "reveal":
        return (CLEAR_SIGHT * view.fog.length) / view.chart.sinksAt.length;
      case "appear":
      case "carry":
      case "sandbar":
      case "unguard":
      case "swamp":
      case "breach":
        return UNPLANNED[outcome.kind];
      case "gift":
        return this.gift();
      case "sink":
        return view.life < view.maxLife / 2 ? UNPLANNED.sink : -this.lasting(UNSEEN_CARDS.any);
      case "card":
        return this.card(outcome.card);
      case "relic":
        return this.relic(outcome.relic);
      case "flotsam":
        return this.stowing(this.keeping(outcome.flotsam));
      case "flotsamRandom":
        return this.stowing(THROW.uncommon!);
      case "charm":
        return this.charm(outcome.charm);
      case "charmRandom":
        return this.lasting(UNSEEN_CHARM);
      case "cards":
        return this.lasting(UNSEEN_CARDS.any + (isBetterSort(parseSort(outcome.sort)) ? UNSEEN_CARDS.better : 0));
      case "fight":
        return this.fight(outcome.foe, outcome.rank);
      case "boon": {
        const gain = this.gainBy({ abilities: [...this.outfit.abilities, ...outcome.abilities] });
        return gain * POINT * Math.min(outcome.duels, this.duelsLeft);
      }
      default:
        return Math.max(...this.picks(outcome.kind));
    }
  }
}
