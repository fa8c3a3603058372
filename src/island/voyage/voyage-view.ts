// What a player sees of the parts that only a voyage has, in plain data.

import { type Message, message, named, type Value } from "../../base/message.ts";
import { sceneBlurb } from "../blurbs.ts";
import { type Lesson, lessonOf } from "../fight.ts";
import { type Forfeit, namingStake, type Stakes, stakesOf } from "../forfeits.ts";
import type { Tile } from "../grid.ts";
import { obstacleTo, tryReshaping, veiled } from "../outcomes.ts";
import { suits } from "../prizes.ts";
import { copyLie, isReshaping, type Lie, type Reshaping } from "../reshaping.ts";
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
import { type SeatRun, siteSight } from "../view.ts";
import { type GiftsView, giftsView, hasStilledTide, isBeyond, risenIsland } from "./beyond.ts";
import { modifierText } from "./modifiers.ts";

/** The island after a choice. It shows nothing that the fog hides before it. */
export interface Aftermath extends Pick<SeatRun, "chart" | "tile" | "steps" | "sites"> {
  /** Whether the tide would catch the player, and so put them on `tile`. */
  readonly washed: boolean;
}

/** In its outcomes, the cards and prizes that are yet to be offered are left out. */
export interface EventChoiceView extends SceneChoice {
  readonly available: boolean;
  /** Why it is not available. */
  readonly obstacle: Message | null;
  /** What its outcomes name, to be looked up. */
  readonly cards: readonly RunCard[];
  readonly relics: readonly Accessory[];
  readonly keepsakes: readonly Keepsake[];
  /** Set if it can be taken and is sure to move the tide or change the map. */
  readonly after: Aftermath | null;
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
  /** What a pack says of that fate. */
  readonly story?: string;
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

function lieAfterEvent(run: Run): Lie {
  const lie = copyLie(run);
  lie.sites.delete(run.tile);
  return lie;
}

/** How the island would lie after a choice's sure outcomes and the tide, and what would stand in the way of them. */
function foresee(run: Run, reshapings: readonly Reshaping[]): { after: Aftermath; obstacle: Message | null } {
  const lie = lieAfterEvent(run);
  const obstacle = reshapings.map((outcome) => tryReshaping(lie, outcome)).find(Boolean) ?? null;
  const { tide, steps, sites } = lie;
  const washed = !tide.stands(lie.tile, steps);
  const isKnown = (tile: Tile): boolean => !run.fog.has(tile) || !run.sites.has(tile);
  for (const tile of sites.keys()) if (steps >= tide.lostAt(tile)) sites.delete(tile);
  const seen = [...sites.values()].filter(({ tile }) => isKnown(tile)).map((site) => siteSight(run, sites, site));
  const tile = washed ? tide.washUp(lie.tile, steps) : lie.tile;
  return { obstacle, after: { chart: tide.chart, tile, steps, sites: seen, washed } };
}

/** These are never a choice's price, so one that would do nothing is no way round paying. */
const GIFTS: readonly Outcome["kind"][] = [
  ...(["improve", "improveRandom", "evolve", "weaken", "relic", "cards"] as const),
  ...(["charm", "charmRandom", "flotsam", "flotsamRandom"] as const),
  ...(["sink", "carry", "appear", "unguard", "sandbar", "reveal"] as const),
];

function isGift(outcome: Outcome): boolean {
  const { kind } = outcome;
  return kind === "life" || kind === "maxLife" || kind === "pearls" ? outcome.amount > 0 : GIFTS.includes(kind);
}

/** Leaves out the gifts that would do nothing, as long as another is of use. */
function withoutIdle(run: Run, outcomes: readonly Outcome[]): readonly Outcome[] {
  if (outcomes.filter(isGift).length < 2) return outcomes;
  const lie = lieAfterEvent(run);
  const isIdle = (outcome: Outcome): boolean =>
    (isReshaping(outcome) ? tryReshaping(lie, outcome) : obstacleTo(run, outcome)) !== null && isGift(outcome);
  const rest = outcomes.filter((outcome) => !isIdle(outcome));
  return rest.some(isGift) ? rest : outcomes;
}

function choiceSight(run: Run, choice: SceneChoice): EventChoiceView {
  const { label, gamble } = choice;
  const outcomes = withoutIdle(run, choice.outcomes);
  const reshapings = outcomes.filter(isReshaping);
  const foreseen = reshapings.length > 0 ? foresee(run, reshapings) : null;
  const obstacle = outcomes.map((outcome) => obstacleTo(run, outcome)).find(Boolean) ?? foreseen?.obstacle ?? null;
  const possible = [...outcomes, ...(gamble ? [...gamble.win, ...gamble.lose] : [])];
  const stakes = <What extends Forfeit>(what: What): NonNullable<Stakes[What]>[] => {
    const stake = stakesOf(run)[what];
    return stake && possible.some((outcome) => outcome.kind === "forfeit" && outcome.what === what) ? [stake] : [];
  };
  const told = (some: readonly Outcome[]): Outcome[] => some.map((outcome) => namingStake(run, veiled(outcome)));
  return {
    label,
    available: obstacle === null,
    obstacle,
    outcomes: told(outcomes),
    gamble: gamble && { percent: gamble.percent, win: told(gamble.win), lose: told(gamble.lose) },
    cards: possible
      .flatMap((outcome) => (outcome.kind === "card" ? outcome.card : []))
      .concat(stakes("card"), stakes("charm")),
    relics: possible.flatMap((outcome) => (outcome.kind === "relic" ? outcome.relic : [])).concat(stakes("relic")),
    keepsakes: [
      ...possible.filter((outcome) => outcome.kind === "flotsam" || outcome.kind === "charm"),
      ...stakes("flotsam").map((flotsam) => ({ kind: "flotsam", flotsam }) as const),
    ],
    after: obstacle === null ? (foreseen?.after ?? null) : null,
  };
}

/** Whoever can take none of an event's choices in full may always leave. */
export function eventView(run: Run, scene: Scene): EventView {
  const { name, mayLeave } = scene;
  const choices = scene.choices.map((choice) => choiceSight(run, choice));
  const isBound = choices.some((one, i) => one.available && one.outcomes.length === scene.choices[i]!.outcomes.length);
  return { name, text: sceneBlurb(scene), mayLeave: mayLeave || !isBound, choices };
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
  const fate = fateOf(run);
  const story = fate && run.setup.voyage?.endings?.[fate];
  return { cause: causeOf(run), fate, ...(story && { story }) };
}

export function voyageView(run: Run): VoyageView | null {
  if (!run.setup.voyage) return null;
  const { depth, coasts, rules, hardships, twists, onward, honours } = run.setup.voyage;
  const route = run.route.map(({ title }) => title);
  return {
    depth,
    coasts,
    rules,
    route,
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
