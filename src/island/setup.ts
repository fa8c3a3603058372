// What a run is made of. All of it is plain data with every value in place, and is stored in the record as it stands.

import type { Value } from "../base/message.ts";
import { splitSign } from "../base/signs.ts";
import type { AbilitySpec, Power } from "../duel/abilities/ability.ts";
import type { CardSpec } from "../duel/card.ts";
import type { Goal } from "../duel/fight/goals.ts";
import type { Script } from "../duel/fight/script.ts";
import type { Terrain } from "../duel/fight/terrain.ts";
import type { Tides } from "../duel/tides.ts";
import type { Charm } from "./charms.ts";
import type { Chart } from "./chart.ts";
import type { Flotsam } from "./flotsam.ts";
import type { Forfeit } from "./forfeits.ts";
import type { Tile } from "./grid.ts";
import { MODES, modeOf } from "./mode.ts";
import type { Perks } from "./perks.ts";
import type { Reshaping } from "./reshaping.ts";
import type { Modifier } from "./voyage/modifiers.ts";
import type { Fate } from "./voyage/voyage-view.ts";

/** How often something turns up. What is "special" never does by chance, and what is "warden" only after one. */
export type Rarity = (typeof RARITIES)[number] | "warden" | "special";
export const RARITIES = ["common", "uncommon", "rare"] as const;

/** What a voyage's cards and relics have, and an expedition's lack. */
export interface Graded {
  readonly rarity?: Rarity;
  /** The builds that it belongs to. */
  readonly tags?: readonly string[];
  /** The only hero who is offered it. */
  readonly hero?: string;
}

export interface RunCard extends CardSpec, Graded {
  /** The forms that improving it can give: the stronger, and the one that works differently. It is improved only once. */
  readonly improved?: RunCard;
  readonly varied?: RunCard;
}

export interface Weapon {
  readonly base: CardSpec;
  readonly evolved: CardSpec;
  /** What it can evolve into instead. */
  readonly varied?: CardSpec;
  /** The accessory that lets it evolve at a shrine. */
  readonly catalyst: string;
}

/** What a relic can react to on the island. Records name these, so a shipped one never changes when it applies. */
export const OCCASIONS = [
  "gain",
  "landing",
  "victory",
  "elite",
  "rest",
  "improve",
  "washed",
  "skip",
  "purchase",
  "event",
  "goal",
] as const;
export type Occasion = (typeof OCCASIONS)[number];

export interface Reaction {
  readonly when: Occasion;
  readonly outcomes: readonly Outcome[];
}

/** Passive gear. A voyage calls it a relic, and lets it do more than give perks. */
export interface Accessory extends Graded {
  readonly name: string;
  readonly perks: Perks;
  /** What it does in every duel. */
  readonly abilities?: readonly AbilitySpec[];
  readonly reactions?: readonly Reaction[];
}

interface AnyFoe {
  readonly name: string;
  /** Its blurb, from a pack or in a record of format 1 or 2. Read it with `foeBlurb`. */
  readonly about?: string;
  readonly life: number;
  /** The rules that it breaks. */
  readonly powers?: readonly Power[];
  /** What it changes of the coast's tides. */
  readonly tides?: Partial<Tides>;
}

/** A foe of an expedition, or of a voyage under rules 2. The computer plays its cards. */
export interface DeckFoe extends AnyFoe {
  /** How well, and in what manner. */
  readonly level: "easy" | "normal";
  readonly style: string;
  readonly mana: number;
  readonly hand: number;
  readonly deck: readonly CardSpec[];
  readonly weapon: CardSpec | null;
}

export interface ScriptedFoe extends AnyFoe {
  /** The name of a warden's own place. */
  readonly ground?: string;
  /** What a pack's warden says there. */
  readonly greeting?: string;
  readonly script: Script;
  readonly goal?: Goal;
  /** What it is fought on, from whichever side. */
  readonly terrain?: Terrain;
}

export type Foe = DeckFoe | ScriptedFoe;

export const isScripted = (foe: Foe): foe is ScriptedFoe => "script" in foe;

/** A foe's deck, or one of each card that its script and its goal bring against the player. */
export function cardsOfFoe(foe: Foe): readonly CardSpec[] {
  if (!isScripted(foe)) return foe.deck;
  const { script, goal } = foe;
  const ordered = [script.formation, ...script.waves, ...(script.rage ?? [])].flat().map(({ card }) => card);
  const marked = goal?.kind === "sink" || goal?.kind === "stop" ? [goal.card] : [];
  return [...new Map([...marked, ...ordered].map((card) => [card.name, card])).values()];
}

/** A prize and an outcome alike. */
export type Keepsake =
  { readonly kind: "flotsam"; readonly flotsam: Flotsam } | { readonly kind: "charm"; readonly charm: Charm };

export type Prize =
  | Keepsake
  | { readonly kind: "card"; readonly card: RunCard }
  | { readonly kind: "weapon"; readonly weapon: Weapon }
  | { readonly kind: "accessory"; readonly accessory: Accessory }
  | { readonly kind: "pearls" | "rest" | "vigour"; readonly amount: number }
  /** A weapon that has two evolutions gains the one that the player chose. */
  | { readonly kind: "evolve"; readonly into?: CardSpec }
  | { readonly kind: "improve" | "remove" };

/** What can be done to one card of the deck. */
export type Purpose = "improve" | "remove" | "copy";

/** A power that lasts for some duels. */
export interface Boon extends Power {
  readonly duels: number;
}

/** What an event's choice or a relic's reaction brings about. A negative amount is a loss. */
export type Outcome =
  | Keepsake
  | Reshaping
  /** The next of the voyage's `spares`. */
  | { readonly kind: "flotsamRandom" | "charmRandom" }
  | { readonly kind: "life" | "maxLife" | "pearls" | "improveRandom"; readonly amount: number }
  | { readonly kind: Purpose | "evolve" }
  | { readonly kind: "weaken"; readonly rank: Rank; readonly amount: number }
  /** `name` is that of what it would take, where the player is told. */
  | { readonly kind: "forfeit"; readonly what: Forfeit; readonly name?: string }
  /** Counts towards the fourth island. */
  | { readonly kind: "gift"; readonly name: string }
  | { readonly kind: "card"; readonly card: RunCard }
  | { readonly kind: "relic"; readonly relic: Accessory }
  /** `sort` is as `makeSort` writes it. */
  | { readonly kind: "cards"; readonly sort: string; readonly cards: readonly RunCard[] }
  | { readonly kind: "fight"; readonly rank: "foe" | "elite"; readonly foe: Foe }
  | ({ readonly kind: "boon" } & Boon);

export const RANKS = ["foe", "elite", "warden"] as const;
export type Rank = (typeof RANKS)[number];

/** A power that a warden has from the elite on `tile`. */
export interface Loan {
  readonly elite: string;
  readonly tile: Tile;
  readonly power: Power;
}

export interface Lair {
  readonly kind: Rank;
  readonly tile: Tile;
  readonly foe: Foe;
  /** Deals the duel. */
  readonly seed: number;
  readonly pearls: number;
  /** The winner chooses from each of these in turn. */
  readonly offers: readonly (readonly Prize[])[];
  /** What its cards are drawn from, as `makeSort` writes it. With this, the map shows what it gives. */
  readonly sort?: string;
  readonly loans?: readonly Loan[];
}

interface Guarded {
  /** It stays shut while there is a foe on this tile. */
  readonly guard?: Tile;
}

/** The sites that wait to be used, and can have a guard. */
export const PLACE_KINDS = ["chest", "camp", "shrine", "trader"] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

/** A place that gives one of its prizes, and stays until one is taken. */
export interface Cache extends Guarded {
  readonly kind: "chest" | "camp" | "shrine";
  readonly tile: Tile;
  readonly prizes: readonly Prize[];
}

export interface Ware {
  readonly prize: Prize;
  readonly price: number;
}

export interface Trader extends Guarded {
  readonly kind: "trader";
  readonly tile: Tile;
  readonly wares: readonly Ware[];
  readonly removalPrice: number;
}

export interface Gamble<T = Outcome> {
  readonly percent: number;
  readonly win: readonly T[];
  readonly lose: readonly T[];
}

export interface SceneChoice<T = Outcome> {
  readonly label: string;
  readonly outcomes: readonly T[];
  /** Decided after the outcomes. */
  readonly gamble: Gamble<T> | null;
}

/** A short scene that asks for a choice. An event is met once, and an altar waits until it is given to. */
export interface Scene {
  readonly kind: "event" | "altar";
  readonly tile: Tile;
  readonly name: string;
  /** Its blurb, from a pack or in a record of format 2. Read it with `sceneBlurb`. */
  readonly text?: string;
  readonly mayLeave: boolean;
  readonly choices: readonly SceneChoice[];
  /** Decides its gambles and deals its fights. */
  readonly seed: number;
}

export type Site = Lair | Cache | Trader | Scene;

export function isLair(site: Site | undefined | null): site is Lair {
  return !!site && "foe" in site;
}

export function isCache(site: Site): site is Cache {
  return "prizes" in site;
}

/** Points for each foe, elite and warden beaten, place used, and life and pearl left after a win. */
export type Points = Readonly<Record<Rank | "place" | "life" | "pearl", number>>;

/** Points for winning a voyage, which is also the most that a loss can score, and for beating the fourth warden. */
export type Honours = Readonly<Record<"victory" | "beyond", number>>;

/** What an island is called. */
export interface Place {
  /** The name of its stage or map. */
  readonly map: string;
  readonly title: string;
  /** Its blurb, from a pack or in a record of format 2. Read it with `placeBlurb`. */
  readonly about?: string;
}

export interface Island extends Place {
  readonly chart: Chart;
  readonly sites: readonly Site[];
}

/** Something that bears on a run, as the player is told of it. */
export interface NamedText {
  readonly name: string;
  readonly text: Value;
}

/** A pack as a voyage was dealt with it. */
export interface PackStamp {
  readonly name: string;
  readonly version: string;
  /** Of all that bears on play, and so of neither its texts nor its pictures. */
  readonly hash: string;
}

/** What a voyage has beyond an expedition. */
export interface Voyage {
  readonly depth: number;
  /** The name of the starting deck, and of the unlocks that widened the pool. */
  readonly deck: string;
  readonly unlocks: readonly string[];
  readonly packs?: readonly PackStamp[];
  /** How the story of a pack's hero ends. */
  readonly endings?: { readonly [Name in Fate]?: string };
  /** Whether its first duels bring in the tide rules one at a time. */
  readonly lessons: boolean;
  /** The island of the setup's own chart and sites. */
  readonly first: Place;
  /** For each later leg, the islands to choose from. */
  readonly onward: readonly (readonly Island[])[];
  /** The fourth island. */
  readonly beyond?: Island;
  /** A voyage of rules 2 has none. */
  readonly honours?: Honours;
  /** Relics held from the start, with the hero's rule first. */
  readonly rules: readonly Accessory[];
  /** Only to be told, as the setup's other values already reflect them. Format 2 has their text in place of values. */
  readonly hardships: readonly (Modifier | NamedText)[];
  readonly twists: readonly (Modifier | NamedText)[];
  /** For each count of dry slots from the least, the tides that such a coast may have. */
  readonly coasts: readonly (readonly Tides[])[];
  /** How many of a reward's cards are shown, before perks. */
  readonly cardChoices: number;
  /** Set if offers lean towards the deck, with how many of a trader's cards are shown. */
  readonly leaning?: { readonly cardWares: number };
  /** The share of lost life that a crossing gives back, in percent. */
  readonly crossingHeal: number;
  /** What is given at random, in turn. Rules 2 have none. */
  readonly spares?: { readonly flotsam: readonly Flotsam[]; readonly charms: readonly Charm[] };
  /** Under rules 2: for each leg, the life that its warden loses with every foe or elite beaten there. */
  readonly wardenLoss?: readonly number[];
}

export interface RunSetup {
  readonly seed: number;
  readonly name: string;
  /** The name its scores are kept under. */
  readonly map: string;
  readonly title: string;
  readonly origin: "stage" | "daily" | "own";
  readonly hero: string;
  readonly difficulty: string;
  readonly life: number;
  readonly pearls: number;
  readonly deck: readonly RunCard[];
  readonly weapon: Weapon;
  /** From power-ups. */
  readonly perks: Perks;
  readonly tideDamage: number;
  readonly points: Points;
  /** What stage and difficulty make of the points. */
  readonly scorePercent: number;
  /** The island on which the run starts. */
  readonly chart: Chart;
  readonly sites: readonly Site[];
  readonly voyage?: Voyage;
}

/** The rules that a run is dealt under today. */
export function rulesVersionOf(setup: RunSetup): number {
  return MODES[modeOf(setup)].version;
}

export function firstIsland({ map, title, chart, sites, voyage }: RunSetup): Island {
  return { map, title, ...voyage?.first, chart, sites };
}

/** The islands of a voyage whose player named them. */
export function namedIslands(setup: RunSetup): Island[] {
  return [firstIsland(setup), ...(setup.voyage?.onward.flat() ?? [])];
}

/** The name that a card had before it was improved. */
export function plainName({ name }: CardSpec): string {
  return splitSign(name).stem;
}

/** What improving a card can make of it. */
export function formsOf({ improved, varied }: RunCard): RunCard[] {
  return [improved, varied].filter((form) => form !== undefined);
}

export function evolutionsOf({ evolved, varied }: Weapon): CardSpec[] {
  return varied ? [evolved, varied] : [evolved];
}

export function thingOf(keepsake: Keepsake): Flotsam | Charm {
  return keepsake.kind === "flotsam" ? keepsake.flotsam : keepsake.charm;
}
