import { ENGLISH } from "../base/words.ts";
import { type Refusal, refusalText } from "../duel/refusal.ts";
import { neighbour, type Tile, tileAt } from "./grid.ts";
import type { Action } from "./notation.ts";
import { SMALLEST_DECK } from "./prizes.ts";
import type { Phase } from "./run.ts";
import type { RunView } from "./view.ts";

/** Why an action cannot be taken: a code for programs, and a sentence for people. */
export interface Refused {
  readonly code: Refusal | "out-of-place" | "no-way" | "no-such-choice" | "price";
  readonly message: string;
}

export function refused(code: Refusal | null): Refused | null {
  return code && { code, message: ENGLISH.tell(refusalText(code)) };
}

const OUT_OF_PLACE: Record<Phase["name"], string> = {
  island: "You are on the island: go, walk or wait.",
  duel: "You are in a duel: it has to be decided first.",
  offer: "Take one of the prizes, or skip them.",
  trader: "You are at a trader: buy, remove or leave.",
  event: "Take one of the event's choices.",
  pick: "Take one of your cards, by its number.",
  crossing: "Take one of the islands ahead.",
  over: "The expedition is over.",
};

const TAKING: readonly Phase["name"][] = ["offer", "event", "pick", "crossing"];

const noWay = (message: string): Refused => ({ code: "no-way", message });
const noSuch = (message: string): Refused => ({ code: "no-such-choice", message });

/** The tile that a `go` or a `walk` leads to. Null off the map, and for any other action. */
export function goalOf({ tide: { grid }, tile }: Pick<RunView, "tide" | "tile">, action: Action): Tile | null {
  if (action.verb === "go") return neighbour(grid, tile, action.direction);
  return action.verb === "walk" ? tileAt(grid, action.column, action.row) : null;
}

function journeyRefusal(view: RunView, action: Action): Refused | null {
  const goal = goalOf(view, action);
  if (goal === null || !view.tide.stands(goal, view.steps)) return noWay("There is no way there: only water.");
  if (action.verb === "go") return null;
  if (goal === view.tile) return noWay("You are there already.");
  return view.routeTo(goal) ? null : noWay("The tide would be there before you.");
}

function tradeRefusal({ choices, deck, pearls, removalPrice }: RunView, buys: boolean, index: number): Refused | null {
  const afford = (price: number): Refused | null =>
    price > pearls ? { code: "price", message: `That costs ${price} pearls, and you have ${pearls}.` } : null;
  if (buys) return choices[index]?.available ? afford(choices[index].price!) : noSuch("That is not for sale.");
  if (index >= deck.length) return noSuch(`Your deck has ${deck.length} cards.`);
  return deck.length > SMALLEST_DECK ? afford(removalPrice!) : noSuch(`A deck keeps ${SMALLEST_DECK} cards.`);
}

function takeRefusal({ choices, event, pick, crossing }: RunView, index: number): Refused | null {
  if (event) {
    const choice = event.choices[index];
    if (!choice) return noSuch("There is no such choice.");
    return choice.obstacle === null ? null : { code: "price", message: choice.obstacle };
  }
  if (pick) {
    if (index >= pick.cards.length) return noSuch(`Your deck has ${pick.cards.length} cards.`);
    return pick.cards[index]!.available ? null : noSuch("That card cannot be improved.");
  }
  if (crossing) return crossing[index] ? null : noSuch("There is no such island.");
  return choices[index] ? null : noSuch("There is no such prize.");
}

function mayMoveOn({ phase, event, pick }: RunView): boolean {
  return phase === "offer" || phase === "trader" || Boolean((event ?? pick)?.mayLeave);
}

/** Why an action outside a duel cannot be taken, or null. It follows from what the player sees. */
export function islandRefusal(view: RunView, action: Action): Refused | null {
  const { phase } = view;
  const { verb } = action;
  if (verb === "abandon" && phase !== "over") return null;
  if (phase === "island" && verb === "wait") return null;
  if (phase === "island" && (verb === "go" || verb === "walk")) return journeyRefusal(view, action);
  if (verb === "take" && TAKING.includes(phase)) return takeRefusal(view, action.index);
  if (phase === "trader" && (verb === "buy" || verb === "remove"))
    return tradeRefusal(view, verb === "buy", action.index);
  if ((verb === "skip" || verb === "leave") && mayMoveOn(view)) return null;
  return {
    code: "out-of-place",
    message: phase === "over" && view.voyage ? "The voyage is over." : OUT_OF_PLACE[phase],
  };
}

/** Every answer that a prize, a trader, an event, a pick or a crossing allows now. There is always one. */
export function allowedActions(view: RunView): Action[] {
  const each = (verb: "take" | "buy" | "remove", items: readonly unknown[]): Action[] =>
    items.map((_item, index) => ({ verb, index }));
  const actions: Action[] =
    view.phase === "trader"
      ? [...each("buy", view.choices), ...each("remove", view.deck), { verb: "leave" }]
      : [...each("take", view.event?.choices ?? view.pick?.cards ?? view.crossing ?? view.choices), { verb: "skip" }];
  return actions.filter((action) => islandRefusal(view, action) === null);
}
