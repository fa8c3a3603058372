// What a player sees of the parts that only a voyage has, in plain data.

import { type Message, message, named, type Value } from "../../base/message.ts";
import { sceneBlurb } from "../blurbs.ts";
import { type Lesson, lessonOf } from "../fight.ts";
import { type Forfeit, finestCard, namingStake, newestRelic } from "../forfeits.ts";
import { obstacleTo } from "../outcomes.ts";
import { suits } from "../prizes.ts";
import type { Phase, Run } from "../run.ts";
import { hasWon } from "../score.ts";
import {
  type Accessory,
  type Boon,
  evolutionsOf,
  formsOf,
  type Keepsake,
  type NamedText,
  type Outcome,
  type Purpose,
  type RunCard,
  type Scene,
  type SceneChoice,
  type Voyage,
} from "../setup.ts";
import { type GiftsView, giftsView, hasStilledTide, isBeyond, risenIsland } from "./beyond.ts";
import { modifierText } from "./modifiers.ts";

/** In its outcomes, the cards that are yet to be offered are left out. */
export interface EventChoiceView extends SceneChoice {
  readonly available: boolean;
  /** Why it is not available. */
  readonly obstacle: Message | null;
  /** What its outcomes name, to be looked up. */
  readonly cards: readonly RunCard[];
  readonly relics: readonly Accessory[];
  readonly keepsakes: readonly Keepsake[];
}

export interface EventView extends Pick<Scene, "name" | "mayLeave"> {
  readonly text: Value;
  readonly choices: readonly EventChoiceView[];
}

export interface PickView {
  readonly purpose: Purpose;
  readonly mayLeave: boolean;
  /** The deck, in its order. */
  readonly cards: readonly { readonly card: RunCard; readonly available: boolean }[];
}

export interface FormView {
  /** Where the card is in the deck. Null for the weapon. */
  readonly index: number | null;
  readonly before: RunCard;
  readonly forms: readonly RunCard[];
  readonly mayLeave: boolean;
}

export const FATES = ["home", "fallen", "stilled"] as const;
export type Fate = (typeof FATES)[number];

export interface EndingView {
  readonly cause: Message;
  /** For a won voyage: home after three islands or from the fourth, fallen on the fourth, or its warden beaten. */
  readonly fate: Fate | null;
}

export interface VoyageView extends Pick<Voyage, "depth" | "coasts" | "rules" | "honours"> {
  readonly hardships: readonly NamedText[];
  readonly twists: readonly NamedText[];
  /** How many islands lie behind, and how many there are in all. */
  readonly leg: number;
  readonly legs: number;
  /** Null on a voyage that has no fourth island. */
  readonly gifts: GiftsView | null;
  /** Whether it is won, whatever may follow. */
  readonly won: boolean;
  /** The titles of the present island, and of all that were landed on. */
  readonly island: string;
  readonly route: readonly string[];
  readonly boons: readonly Boon[];
  readonly lesson: Lesson | null;
  /** The life that this island's warden loses with every other foe beaten. */
  readonly wardenLoss: number;
}

function veiled(outcomes: readonly Outcome[]): Outcome[] {
  return outcomes.map((outcome) => (outcome.kind === "cards" ? { ...outcome, cards: [] } : outcome));
}

function choiceSight(run: Run, choice: SceneChoice): EventChoiceView {
  const { label, outcomes, gamble } = choice;
  const obstacle = outcomes.map((outcome) => obstacleTo(run, outcome)).find(Boolean) ?? null;
  const possible = [...outcomes, ...(gamble ? [...gamble.win, ...gamble.lose] : [])];
  const takes = (outcome: Outcome, what: Forfeit): boolean => outcome.kind === "forfeit" && outcome.what === what;
  return {
    label,
    available: obstacle === null,
    obstacle,
    outcomes: veiled(outcomes).map((outcome) => namingStake(run, outcome)),
    gamble: gamble && { percent: gamble.percent, win: veiled(gamble.win), lose: veiled(gamble.lose) },
    cards: possible.flatMap((outcome) =>
      outcome.kind === "card" ? outcome.card : (takes(outcome, "card") && finestCard(run)) || [],
    ),
    relics: possible.flatMap((outcome) =>
      outcome.kind === "relic" ? outcome.relic : (takes(outcome, "relic") && newestRelic(run)) || [],
    ),
    keepsakes: possible.filter((outcome) => outcome.kind === "flotsam" || outcome.kind === "charm"),
  };
}

/** Whoever can take none of an event's choices may always leave. */
export function eventView(run: Run, scene: Scene): EventView {
  const { name, mayLeave } = scene;
  const choices = scene.choices.map((choice) => choiceSight(run, choice));
  return { name, text: sceneBlurb(scene), mayLeave: mayLeave || choices.every(({ available }) => !available), choices };
}

export function pickView({ deck }: Run, { purpose, cache }: Extract<Phase, { name: "pick" }>): PickView {
  const cards = deck.map((card) => ({
    card,
    available: suits(deck, card, purpose),
  }));
  return { purpose, mayLeave: cache !== null, cards };
}

export function formView({ deck, weapon }: Run, { index, cache }: Extract<Phase, { name: "form" }>): FormView {
  if (index === null) return { index, before: weapon.base, forms: evolutionsOf(weapon), mayLeave: cache !== null };
  return { index, before: deck[index]!, forms: formsOf(deck[index]!), mayLeave: true };
}

function fateOf(run: Run): Fate | null {
  if (!run.setup.voyage || !hasWon(run)) return null;
  if (hasStilledTide(run)) return "stilled";
  return run.results.at(-1)!.won ? "home" : "fallen";
}

function causeOf(run: Run): Message {
  const last = run.results.at(-1);
  const island = named(run.route.at(-1)!.title);
  if (!last || (last.won && !hasWon(run))) return message("cause-given-up", { island });
  if (isBeyond(run) && fateOf(run) === "home") return message("cause-home", { island });
  const { lair, duel, won } = last;
  const life = won ? run.life : Math.max(0, duel.sides[1].life);
  return message(won ? "cause-won" : "cause-lost", { foe: named(lair.foe.name), island, round: duel.round + 1, life });
}

export function endingView(run: Run): EndingView {
  return { cause: causeOf(run), fate: fateOf(run) };
}

export function voyageView(run: Run): VoyageView | null {
  if (!run.setup.voyage) return null;
  const { depth, coasts, rules, hardships, twists, onward, honours } = run.setup.voyage;
  const route = run.route.map(({ title }) => title);
  return {
    ...{ depth, coasts, rules, route },
    hardships: hardships.map(modifierText),
    twists: twists.map(modifierText),
    leg: run.leg,
    legs: onward.length + (risenIsland(run) ? 2 : 1),
    gifts: giftsView(run),
    won: run.victory !== null,
    ...(honours && { honours }),
    island: route.at(-1)!,
    boons: [...run.boons],
    lesson: lessonOf(run),
    wardenLoss: run.wardenLoss,
  };
}
