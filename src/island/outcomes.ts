// What events and relics do to a run. A reaction hands over no relic and is no occasion for another, so every chain ends.

import { type Message, message, named } from "../base/message.ts";
import { Random, streamSeed } from "../base/random.ts";
import { startFight } from "./fight.ts";
import type { Flotsam } from "./flotsam.ts";
import { forfeit, namingStake, stakesOf } from "./forfeits.ts";
import type { Toll } from "./island-rules.ts";
import { LONGEST_LIST } from "./notation.ts";
import { canPick, gain, improveCard, isOfUse, offer, SMALLEST_DECK } from "./prizes.ts";
import { copyLie, isReshaping, type Lie, type Reshaping, reshape } from "./reshaping.ts";
import type { Run, RunSink, Task } from "./run.ts";
import {
  type Accessory,
  formsOf,
  isLair,
  type Keepsake,
  type Lair,
  type Occasion,
  type Outcome,
  type Prize,
  type Rank,
  type Scene,
} from "./setup.ts";

/** The game's own relics stay far below these, but a record can describe any. */
export const MOST_REACTIONS = 64;
const MOST_BOONS = 32;

function lairsOf(run: Run, rank: Rank): Lair[] {
  return [...run.sites.values()].filter(isLair).filter(({ kind }) => kind === rank);
}

/** The next of the voyage's spares that is of any use. */
function nextSpare(run: Run, kind: "flotsamRandom" | "charmRandom"): Keepsake | undefined {
  const { flotsam = [], charms = [] } = run.setup.voyage?.spares ?? {};
  const spares: Keepsake[] =
    kind === "flotsamRandom"
      ? flotsam.map((piece) => ({ kind: "flotsam", flotsam: piece }))
      : charms.map((charm) => ({ kind: "charm", charm }));
  const useful = spares.filter((spare) => isOfUse(run, spare));
  return useful[run.sparesGiven % useful.length];
}

/** Why an outcome cannot be paid for or would do nothing, or null. */
export function obstacleTo(run: Run, outcome: Outcome): Message | null {
  const unless = (possible: boolean, obstacle: Message): Message | null => (possible ? null : obstacle);
  switch (outcome.kind) {
    case "life":
    case "maxLife":
      return unless(run[outcome.kind] + outcome.amount > 0, message("obstacle-life"));
    case "pearls":
      return unless(run.pearls + outcome.amount >= 0, message("obstacle-pearls", { pearls: run.pearls }));
    case "improve":
    case "improveRandom":
      return unless(canPick(run, "improve"), message("obstacle-improve"));
    case "remove":
      return unless(canPick(run, "remove"), message("obstacle-small-deck", { cards: SMALLEST_DECK }));
    case "card":
    case "copy":
      return unless(run.deck.length < LONGEST_LIST, message("obstacle-full-deck", { cards: LONGEST_LIST }));
    case "boon":
      return unless(run.boons.length < MOST_BOONS, message("obstacle-boons", { boons: MOST_BOONS }));
    case "forfeit":
      return unless(stakesOf(run)[outcome.what] !== undefined, message(`obstacle-forfeit-${outcome.what}`));
    case "evolve":
      return unless(!run.evolved, message("obstacle-evolved"));
    case "weaken":
      return unless(lairsOf(run, outcome.rank).length > 0, message(`obstacle-no-${outcome.rank}`));
    case "charm":
      return unless(isOfUse(run, outcome), message("obstacle-charm", { charm: named(outcome.charm.name) }));
    case "flotsamRandom":
    case "charmRandom":
      return unless(nextSpare(run, outcome.kind) !== undefined, message("obstacle-spares"));
    case "relic":
      return unless(
        isOfUse(run, { kind: "accessory", accessory: outcome.relic }),
        message("obstacle-relic", { relic: named(outcome.relic.name) }),
      );
    default:
      return isReshaping(outcome) ? tryReshaping(copyLie(run), outcome) : null;
  }
}

/** Changes a lie that is only being tried out, or says why nothing would. */
export function tryReshaping(lie: Lie, outcome: Reshaping): Message | null {
  if (reshape(lie, outcome)) return null;
  switch (outcome.kind) {
    case "sink":
      return message(`obstacle-no-${outcome.rank}`);
    case "swamp":
      return message("obstacle-place", { place: outcome.place });
    case "terrain":
      return message("obstacle-no-foe");
    case "carry":
    case "appear":
    case "unguard":
    case "sandbar":
    case "reveal":
      return message(`obstacle-${outcome.kind}`);
    default:
      return null;
  }
}

/** Takes life from a foe that waits on the island, but not its last. Returns how much. */
export function weaken(run: Run, { foe, ...lair }: Lair, amount: number): number {
  const lost = Math.min(amount, foe.life - 1);
  run.sites.set(lair.tile, { ...lair, foe: { ...foe, life: foe.life - lost } });
  return lost;
}

function improveRandomly(run: Run, amount: number, events: RunSink): void {
  const random = new Random(streamSeed(run.setup.seed, "improve", run.improvements));
  const improvable = [...run.deck.keys()].filter((index) => formsOf(run.deck[index]!).length > 0);
  for (const index of random.sample(improvable, amount))
    improveCard(run, index, random.pick(formsOf(run.deck[index]!)), true, events);
}

/** The outcomes that only change a number or the map, and have no event of their own. A loss takes what there is, but never kills. */
export function adjust(run: Run, outcome: Outcome): void {
  if (outcome.kind === "life" || outcome.kind === "maxLife") {
    if (outcome.kind === "maxLife") run.maxLife = Math.max(1, run.maxLife + outcome.amount);
    const change = outcome.kind === "life" ? outcome.amount : Math.max(0, outcome.amount);
    run.heal(Math.max(1 - run.life, change));
  } else if (outcome.kind === "pearls") {
    run.pearls = Math.max(0, run.pearls + outcome.amount);
  } else if (isReshaping(outcome)) {
    reshape(run, outcome);
  } else if (outcome.kind === "weaken") {
    for (const lair of lairsOf(run, outcome.rank)) weaken(run, lair, outcome.amount);
  } else if (outcome.kind === "boon") {
    const { name, duels, abilities } = outcome;
    run.boons.push({ name, duels, abilities });
  }
}

export function tellToll({ tide }: Run, toll: Toll, events: RunSink): void {
  events?.push({ type: "toll", rule: tide.chart.geography!.rule!, toll });
}

/** An outcome without what the player has yet to be shown. */
export function veiled(outcome: Outcome): Outcome {
  if (outcome.kind === "cards") return { ...outcome, cards: [] };
  if (outcome.kind !== "appear") return outcome;
  const { site } = outcome;
  return { ...outcome, site: site.kind === "trader" ? { ...site, wares: [] } : { ...site, prizes: [] } };
}

const LOSSES: readonly Outcome["kind"][] = ["life", "maxLife", "pearls"];

/** `cause` is the event that was chosen at, the relic that reacts or the flotsam that was opened. Only an event offers cards or starts a fight. */
function apply(run: Run, outcome: Outcome, cause: Scene | Accessory | Flotsam, events: RunSink): void {
  if (!LOSSES.includes(outcome.kind) && obstacleTo(run, outcome) !== null) return;
  const scene = "seed" in cause ? cause : null;
  const tell = (): unknown =>
    events?.push({ type: "happened", outcome: veiled(outcome), relic: scene ? null : cause.name });
  switch (outcome.kind) {
    case "improve":
    case "remove":
    case "copy":
      if (!scene) tell();
      run.phase = { name: "pick", purpose: outcome.kind, cache: null };
      break;
    case "improveRandom":
      if (!scene) tell();
      improveRandomly(run, outcome.amount, events);
      break;
    case "evolve":
      if (run.weapon.varied) run.phase = { name: "form", index: null, cache: null };
      else gain(run, { kind: "evolve" }, 0, events);
      break;
    case "card":
      gain(run, outcome, 0, events);
      break;
    case "relic":
      receive(run, { kind: "accessory", accessory: outcome.relic }, 0, events);
      break;
    case "flotsam":
    case "charm":
      receive(run, outcome, 0, events);
      break;
    case "flotsamRandom":
    case "charmRandom":
      tell();
      receive(run, nextSpare(run, outcome.kind)!, 0, events);
      run.sparesGiven++;
      break;
    case "cards":
      offer(run, scene!, [outcome.cards.map((card) => ({ kind: "card", card }))]);
      break;
    case "sink":
    case "swamp":
      reshape(run, outcome, events);
      break;
    case "forfeit":
      events?.push({ type: "happened", outcome: namingStake(run, outcome), relic: scene ? null : cause.name });
      forfeit(run, outcome.what);
      break;
    case "gift":
      run.gifts.push(outcome.name);
      events?.push({ type: "gift", gift: outcome.name, left: run.setup.voyage!.onward.length + 1 - run.gifts.length });
      break;
    case "fight": {
      const seed = streamSeed(scene!.seed, "duel", run.results.length);
      const lair = { kind: outcome.rank, tile: run.tile, foe: outcome.foe, seed, pearls: 0, offers: [] };
      startFight(run, lair, run.tile, events);
      break;
    }
    default:
      tell();
      adjust(run, outcome);
  }
}

function tasksOf(run: Run, outcomes: readonly Outcome[], cause: Scene | Accessory | Flotsam): Task[] {
  return outcomes.map((outcome) => (events) => apply(run, outcome, cause, events));
}

/** Makes the outcomes of an event or of flotsam the next things due. */
export function bringAbout(run: Run, outcomes: readonly Outcome[], cause: Scene | Flotsam): void {
  run.next(...tasksOf(run, outcomes, cause));
}

/** Makes the reactions of `relics` to an occasion the next things due. */
export function react(run: Run, occasion: Occasion, relics: readonly Accessory[] = run.relics): void {
  const tasks = relics.flatMap((relic) =>
    (relic.reactions ?? []).flatMap(({ when, outcomes }) => (when === occasion ? tasksOf(run, outcomes, relic) : [])),
  );
  const allowed = tasks.slice(0, MOST_REACTIONS - run.reactions);
  run.reactions += allowed.length;
  run.next(...allowed);
}

/** Hands over a prize, and lets the relics react to that. */
export function receive(run: Run, prize: Prize, price: number, events: RunSink): void {
  gain(run, prize, price, events);
  if (prize.kind === "accessory") react(run, "gain", [prize.accessory]);
  else if (prize.kind === "rest") react(run, "rest");
  else if (prize.kind === "charm") run.phase = { name: "charm", charm: prize.charm };
}

/** Why a piece of flotsam cannot be opened now, or null. It is never wasted on nothing. */
export function obstacleToOpening(run: Run, { name, outcomes }: Flotsam): Message | null {
  if (outcomes.length === 0) return message("obstacle-for-duels", { flotsam: named(name) });
  const isUnhurt = run.life === run.maxLife && outcomes.every((one) => one.kind === "life" && one.amount > 0);
  return isUnhurt ? message("obstacle-unhurt") : (outcomes.map((one) => obstacleTo(run, one)).find(Boolean) ?? null);
}
