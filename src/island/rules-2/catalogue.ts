// The shape of `config/content/voyage-rules-2.txt`: the content that voyages were dealt from under rules 2.
// Their replays and scores are verified by dealing them again, so nothing in this folder ever changes what it deals.

import type { AbilitySpec, Power } from "../../duel/abilities/ability.ts";
import type { Grid } from "../grid.ts";
import type { Accessory, DeckFoe, Outcome, Place, Points, Rank, RunCard, SceneChoice, Weapon } from "../setup.ts";
import type { Sort } from "../sort.ts";
import type { SpotLayout } from "../spots.ts";
import type { Odds, OnLegs } from "../voyage/catalogue.ts";

export type OldSiteKind = "foe" | "elite" | "chest" | "camp" | "shrine" | "trader" | "event";
export type OldNative = Omit<DeckFoe, "deck"> & OnLegs & { readonly deck: readonly RunCard[] };
export type OldWarden = OldNative & { readonly elites: readonly OldNative[] };

export interface OldMap extends Place {
  readonly grid: Grid;
  readonly foes: readonly OldNative[];
  readonly wardens: readonly OldWarden[];
}

export type OldOutcome =
  | Exclude<Outcome, { kind: "cards" | "fight" }>
  | ({ readonly kind: "anyCard" | "anyRelic" | "cards" } & Sort)
  | { readonly kind: "fight"; readonly rank: "foe" | "elite"; readonly foe: OldNative };

export interface OldEvent extends OnLegs {
  readonly name: string;
  readonly mayLeave: boolean;
  readonly choices: readonly SceneChoice<OldOutcome>[];
}

export type OldLever =
  | ("life" | "pearls" | "tide" | "tideDamage" | "rest" | "prices")
  | ("crossingHeal" | "cardChoices" | "surf" | "mana" | "draw" | "elites");

type Numbers<Key extends string> = Readonly<Record<Key, number>>;
type Gains = Numbers<"lifePercent" | "mana" | "hand">;

interface Goods {
  readonly name: string;
  readonly cards: readonly RunCard[];
  readonly relics: readonly Accessory[];
}

export interface OldModifier extends Goods, Numbers<OldLever> {
  readonly rule: Omit<Accessory, "name"> | null;
  readonly foes: (Gains & { readonly ranks: readonly Rank[]; readonly abilities: readonly AbilitySpec[] }) | null;
}

export type OldLeg = Numbers<"tide" | "lifeAlongTheWay" | "wardenLoss" | "improvedPercent"> &
  Readonly<Record<Rank, Gains & { readonly improvedPercent: number; readonly powers: readonly Power[] }>> & {
    readonly sites: SpotLayout<OldSiteKind>["sites"];
    readonly cardOdds: Odds;
    readonly eliteCardOdds: Odds;
  };

export interface OldTuning
  extends Numbers<"density" | "cardChoices" | "tideDamage" | "crossingHeal" | "scorePerDepth"> {
  readonly firstFoe: OldNative;
  readonly pearls: Numbers<"start" | "chest" | Rank>;
  readonly camp: Numbers<"rest">;
  readonly shrine: Numbers<"vigour">;
  readonly prices: Numbers<keyof Odds | "relic" | "removal">;
  readonly points: Points;
  readonly relicOdds: Odds;
  readonly legs: readonly OldLeg[];
}

export interface OldHero {
  readonly name: string;
  readonly life: number;
  readonly weapon: Weapon;
  readonly rule: Accessory;
  readonly decks: readonly Omit<Goods, "relics">[];
}

export interface OldCatalogue extends Omit<Goods, "name"> {
  readonly weapons: readonly Weapon[];
  readonly heroes: readonly OldHero[];
  readonly foes: readonly OldNative[];
  readonly elites: readonly OldNative[];
  readonly wardens: readonly OldWarden[];
  readonly islands: readonly (OldMap & OnLegs)[];
  readonly wilds: Pick<OldMap, "foes" | "wardens">;
  readonly events: readonly OldEvent[];
  readonly depths: readonly OldModifier[];
  readonly twists: readonly OldModifier[];
  readonly unlocks: readonly Goods[];
  readonly tuning: OldTuning;
}

export function oldTotal(modifiers: readonly OldModifier[], lever: OldLever): number {
  return modifiers.reduce((sum, modifier) => sum + modifier[lever], 0);
}
