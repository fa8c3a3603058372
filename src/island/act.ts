import { play } from "../duel/play.ts";
import { refusal } from "../duel/refusal.ts";
import { settleFight } from "./fight.ts";
import type { Action } from "./notation.ts";
import { discounted, gain, offer, removalPrice } from "./prizes.ts";
import { goalOf, islandRefusal, type Refused, refused } from "./refusal.ts";
import type { Phase, Run, RunSink } from "./run.ts";
import { isLair, type Trader } from "./setup.ts";
import { routeTo, travel } from "./travel.ts";
import { viewRun } from "./view.ts";

/** Why `action` cannot be taken, or null. */
export function actionRefusal(run: Run, action: Action): Refused | null {
  const { phase } = run;
  if (phase.name === "duel" && action.verb === "duel") return refused(refusal(phase.duel, action.move));
  return islandRefusal(viewRun(run), action);
}

function choose(run: Run, { site, offers }: Extract<Phase, { name: "offer" }>, action: Action, events: RunSink): void {
  if (action.verb === "take") {
    gain(run, offers[0]![action.index]!, 0, events);
    if (!isLair(site)) run.placesUsed++;
    run.sites.delete(site.tile);
  }
  offer(run, site, offers.slice(1));
}

function trade(run: Run, trader: Trader, action: Action, events: RunSink): void {
  if (action.verb === "buy") {
    const ware = trader.wares[action.index]!;
    run.sold.add(ware);
    gain(run, ware.prize, discounted(run, ware.price), events);
  } else if (action.verb === "remove") {
    const price = removalPrice(run, trader);
    const [card] = run.deck.splice(action.index, 1);
    run.pearls -= price;
    run.removals++;
    events?.push({ type: "removed", card: card!, price });
  } else {
    run.phase = { name: "island" };
  }
}

/** Takes an action that `actionRefusal` allows, unchecked. */
export function act(run: Run, action: Action, events?: RunSink): void {
  const { phase } = run;
  if (action.verb === "abandon") run.end(false, events);
  else if (action.verb === "wait") travel(run, [run.tile], events);
  else if (action.verb === "go") travel(run, [goalOf(run, action)!], events);
  else if (action.verb === "walk") travel(run, routeTo(run, goalOf(run, action)!)!, events);
  else if (phase.name === "offer") choose(run, phase, action, events);
  else if (phase.name === "trader") trade(run, phase.trader, action, events);
  else if (phase.name === "duel" && action.verb === "duel") {
    play(phase.duel, action.move, events);
    if (phase.duel.winner !== null) settleFight(run, phase.lair, phase.duel, events);
  }
}
