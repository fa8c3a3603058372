import { Random, streamSeed } from "../base/random.ts";
import { refusal } from "../duel/refusal.ts";
import type { Rules } from "../duel/rules.ts";
import { type Charm, charmed } from "./charms.ts";
import { MOST_FLOTSAM } from "./flotsam.ts";
import type { Action } from "./notation.ts";
import { bringAbout, react, receive } from "./outcomes.ts";
import { discounted, gain, improveCard, offer, removalPrice, removeCard } from "./prizes.ts";
import { goalOf, islandRefusal, type Refused, refused } from "./refusal.ts";
import { type Phase, Run, type RunSink } from "./run.ts";
import {
  type Cache,
  evolutionsOf,
  formsOf,
  type Island,
  isCache,
  isLair,
  type RunSetup,
  type Scene,
  type Trader,
} from "./setup.ts";
import { endFight, fightOn } from "./spoils.ts";
import { letTideIn, routeTo, travel } from "./travel.ts";
import { viewRun } from "./view.ts";

type In<Name extends Phase["name"]> = Extract<Phase, { name: Name }>;

/** Why `action` cannot be taken, or null. */
export function actionRefusal(run: Run, action: Action): Refused | null {
  const { phase } = run;
  if (phase.name === "duel" && action.verb === "duel") return refused(refusal(phase.duel, action.move));
  return islandRefusal(viewRun(run), action);
}

function useUp(run: Run, place: Cache | Scene): void {
  run.placesUsed++;
  run.sites.delete(place.tile);
}

function takePrize(run: Run, { site, offers }: In<"offer">, action: Action, events: RunSink): void {
  const prize = action.verb === "take" ? offers[0]![action.index]! : null;
  if (prize?.kind === "improve" || prize?.kind === "remove") {
    run.phase = { name: "pick", purpose: prize.kind, cache: isCache(site) ? site : null };
    return;
  }
  if (prize?.kind === "evolve" && run.weapon.varied && isCache(site)) {
    run.phase = { name: "form", index: null, cache: site };
    return;
  }
  run.next(() => offer(run, site, offers.slice(1)));
  if (prize) {
    if (isCache(site)) useUp(run, site);
    receive(run, prize, 0, events);
  } else if (isLair(site) && offers[0]!.every(({ kind }) => kind === "card")) {
    react(run, "skip");
  }
}

function takeForm(run: Run, { index, cache }: In<"form">, form: number, events: RunSink): void {
  run.next();
  if (index === null) gain(run, { kind: "evolve", into: evolutionsOf(run.weapon)[form]! }, 0, events);
  else improveCard(run, index, formsOf(run.deck[index]!)[form]!, false, events);
  if (!cache) return;
  useUp(run, cache);
  if (index !== null) react(run, "improve");
}

function chooseForm(run: Run, phase: In<"form">, action: Action, events: RunSink): void {
  const { index, cache } = phase;
  if (action.verb === "take") takeForm(run, phase, action.index, events);
  else if (index === null) offer(run, cache!, [cache!.prizes]);
  else run.phase = { name: "pick", purpose: "improve", cache };
}

/** A card that has one form takes it unasked. */
function startImproving(run: Run, index: number, cache: Cache | null, events: RunSink): void {
  run.phase = { name: "form", index, cache };
  if (formsOf(run.deck[index]!).length === 1) takeForm(run, run.phase, 0, events);
}

function pickCard(run: Run, { purpose, cache }: In<"pick">, action: Action, events: RunSink): void {
  run.next();
  if (action.verb !== "take") {
    offer(run, cache!, [cache!.prizes]);
    return;
  }
  if (purpose === "improve") {
    startImproving(run, action.index, cache, events);
    return;
  }
  if (purpose === "remove") removeCard(run, action.index, 0, events);
  else gain(run, { kind: "card", card: run.deck[action.index]! }, 0, events);
  if (cache) useUp(run, cache);
}

function attach(run: Run, charm: Charm, index: number, events: RunSink): void {
  const card = run.deck[index]!;
  run.deck[index] = charmed(card, charm);
  events?.push({ type: "charmed", card, charm: charm.name });
  run.next();
}

function partWith(run: Run, index: number, opens: boolean, events: RunSink): void {
  const piece = run.flotsam.splice(index, 1)[0]!;
  events?.push({ type: opens ? "opened" : "dropped", flotsam: piece.name });
  bringAbout(run, opens ? piece.outcomes : [], piece);
}

function trade(run: Run, trader: Trader, action: Action, events: RunSink): void {
  if (action.verb === "buy") {
    const ware = trader.wares[action.index]!;
    run.sold.add(ware);
    run.next(() => {
      run.phase = { name: "trader", trader };
    });
    react(run, "purchase");
    receive(run, ware.prize, discounted(run, ware.price), events);
  } else if (action.verb === "remove") {
    removeCard(run, action.index, removalPrice(run, trader), events);
    run.removals++;
  } else {
    run.next();
  }
}

/** An event that is left is gone as well. */
function decide(run: Run, scene: Scene, action: Action, events: RunSink): void {
  run.next();
  if (action.verb !== "take") {
    if (scene.kind === "event") run.sites.delete(scene.tile);
    return;
  }
  const { label, outcomes, gamble } = scene.choices[action.index]!;
  useUp(run, scene);
  run.decisions.push({ event: scene.name, label });
  events?.push({ type: "chose", event: scene.name, label });
  if (scene.kind === "event") react(run, "event");
  if (gamble) {
    run.next((sink) => {
      const won = new Random(streamSeed(scene.seed, "gamble", action.index)).below(100) < gamble.percent;
      sink?.push({ type: "gambled", won });
      bringAbout(run, won ? gamble.win : gamble.lose, scene);
    });
  }
  bringAbout(run, outcomes, scene);
}

function sail(run: Run, island: Island, events: RunSink): void {
  const healed = Math.ceil(((run.maxLife - run.life) * run.setup.voyage!.crossingHeal) / 100);
  run.heal(healed);
  run.land(island);
  events?.push({ type: "sailed", title: island.title, leg: run.leg, healed });
  run.next();
  react(run, "landing");
}

/** Does all that is due, until the player has something to decide. */
function proceed(run: Run, events: RunSink): void {
  while (run.phase.name === "island") {
    if (run.flotsam.length > MOST_FLOTSAM) {
      run.phase = { name: "drop" };
      return;
    }
    const task = run.agenda.pop();
    if (task) task(events);
    else if (!letTideIn(run, events)) return;
  }
  // What acts as a duel begins can decide it before anyone has moved.
  if (run.phase.name === "duel" && run.phase.duel.winner !== null) {
    endFight(run, run.phase, events);
    proceed(run, events);
  }
}

/** A run at its first decision. */
export function startRun(setup: RunSetup, events?: RunSink, rules?: Rules): Run {
  const run = new Run(setup, rules);
  react(run, "landing");
  react(run, "gain");
  proceed(run, events);
  return run;
}

/** Takes an action that `actionRefusal` allows, unchecked. */
export function act(run: Run, action: Action, events?: RunSink): void {
  const { phase } = run;
  run.reactions = 0;
  if (phase.name === "duel" && action.verb === "duel") fightOn(run, phase, action.move, events);
  else if (action.verb === "abandon") run.end(events);
  else if (action.verb === "wait") travel(run, [run.tile], events);
  else if (action.verb === "go") travel(run, [goalOf(run, action)!], events);
  else if (action.verb === "walk") travel(run, routeTo(run, goalOf(run, action)!, action.side)!, events);
  else if (action.verb === "open" || action.verb === "drop")
    partWith(run, action.index, action.verb === "open", events);
  else if (phase.name === "charm" && action.verb === "take") attach(run, phase.charm, action.index, events);
  else if (phase.name === "offer") takePrize(run, phase, action, events);
  else if (phase.name === "pick") pickCard(run, phase, action, events);
  else if (phase.name === "form") chooseForm(run, phase, action, events);
  else if (phase.name === "trader") trade(run, phase.trader, action, events);
  else if (phase.name === "event") decide(run, phase.scene, action, events);
  else if (phase.name === "crossing" && action.verb === "take") sail(run, phase.islands[action.index]!, events);
  else if (phase.name === "crossing") run.end(events);
  proceed(run, events);
}
