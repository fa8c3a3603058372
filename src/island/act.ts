import { play } from "../duel/play.ts";
import { REFUSALS, refusal } from "../duel/refusal.ts";
import { settleFight } from "./fight.ts";
import { neighbour, type Tile, tileAt } from "./grid.ts";
import type { Action } from "./notation.ts";
import { discounted, gain, isForSale, offer, removalPrice, SMALLEST_DECK } from "./prizes.ts";
import type { Phase, Run, RunSink } from "./run.ts";
import { isLair, type Trader } from "./setup.ts";
import { routeTo, travel } from "./travel.ts";

const OUT_OF_PLACE: Record<Phase["name"], string> = {
  island: "You are on the island: go, walk or wait.",
  duel: "You are in a duel: it has to be decided first.",
  offer: "Take one of the prizes, or skip them.",
  trader: "You are at a trader: buy, remove or leave.",
  over: "The expedition is over.",
};

type Journey = Extract<Action, { verb: "go" | "walk" }>;

function goalOf(run: Run, action: Journey): Tile | null {
  const { grid } = run.tide;
  return action.verb === "go" ? neighbour(grid, run.tile, action.direction) : tileAt(grid, action.column, action.row);
}

function journeyRefusal(run: Run, action: Journey): string | null {
  const goal = goalOf(run, action);
  if (goal === null || !run.tide.stands(goal, run.steps)) return "There is no way there: only water.";
  if (action.verb === "go") return null;
  if (goal === run.tile) return "You are there already.";
  return routeTo(run, goal) ? null : "The tide would be there before you.";
}

function tradeRefusal(run: Run, trader: Trader, verb: "buy" | "remove", index: number): string | null {
  const afford = (price: number): string | null =>
    price > run.pearls ? `That costs ${price} pearls, and you have ${run.pearls}.` : null;
  if (verb === "buy") {
    const ware = trader.wares[index];
    return ware && isForSale(run, ware) ? afford(discounted(run, ware.price)) : "That is not for sale.";
  }
  if (index >= run.deck.length) return `Your deck has ${run.deck.length} cards.`;
  return run.deck.length > SMALLEST_DECK ? afford(removalPrice(run, trader)) : `A deck keeps ${SMALLEST_DECK} cards.`;
}

/** Why `action` cannot be taken, as a sentence, or null. */
export function actionRefusal(run: Run, action: Action): string | null {
  const { phase } = run;
  const { verb } = action;
  if (verb === "abandon" && phase.name !== "over") return null;
  if (phase.name === "duel" && verb === "duel") {
    const reason = refusal(phase.duel, action.move);
    return reason && REFUSALS[reason];
  }
  if (phase.name === "island" && verb === "wait") return null;
  if (phase.name === "island" && (verb === "go" || verb === "walk")) return journeyRefusal(run, action);
  if (phase.name === "offer" && verb === "take")
    return phase.offers[0]![action.index] ? null : "There is no such prize.";
  if (phase.name === "trader" && (verb === "buy" || verb === "remove")) {
    return tradeRefusal(run, phase.trader, verb, action.index);
  }
  const moveOn = (verb === "skip" || verb === "leave") && (phase.name === "offer" || phase.name === "trader");
  return moveOn ? null : OUT_OF_PLACE[phase.name];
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
