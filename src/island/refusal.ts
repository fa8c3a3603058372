import { type Message, message, named, type Value } from "../base/message.ts";
import { type Refusal, refusalText } from "../duel/refusal.ts";
import { fitsCard } from "./charms.ts";
import { columnOf, DIRECTIONS, neighbour, rowOf, type Tile, tileAt } from "./grid.ts";
import { modeOf } from "./mode.ts";
import type { Action } from "./notation.ts";
import { SMALLEST_DECK } from "./prizes.ts";
import type { Phase } from "./run.ts";
import type { RunView } from "./view.ts";

/** Why an action cannot be taken: a code for programs, and a message for people. */
export interface Refused {
  readonly code: Refusal | "out-of-place" | "no-way" | "no-such-choice" | "price";
  readonly message: Value;
}

export function refused(code: Refusal | null): Refused | null {
  return code && { code, message: refusalText(code) };
}

const TAKING: readonly Phase["name"][] = ["offer", "event", "pick", "form", "charm", "crossing"];

const noWay = (why: Message): Refused => ({ code: "no-way", message: why });
const noSuch = (why: Message): Refused => ({ code: "no-such-choice", message: why });

/** The tile that a `go` or a `walk` leads to. Null off the map, and for any other action. */
export function goalOf({ tide: { grid }, tile }: Pick<RunView, "tide" | "tile">, action: Action): Tile | null {
  if (action.verb === "go") return neighbour(grid, tile, action.direction);
  return action.verb === "walk" ? tileAt(grid, action.column, action.row) : null;
}

function journeyRefusal(view: RunView, action: Action): Refused | null {
  const goal = goalOf(view, action);
  const { tide, steps } = view;
  // A causeway may come up with the very step that is taken onto it.
  if (goal === null || !(tide.stands(goal, steps) || tide.stands(goal, steps + 1)))
    return noWay(message("refused-water"));
  if (action.verb !== "walk") return null;
  if (goal === view.tile) return noWay(message("refused-here"));
  if (!view.routeTo(goal)) return noWay(message("refused-tide"));
  return !action.side || view.routeTo(goal, action.side) ? null : noWay(message("refused-side"));
}

function tradeRefusal({ choices, deck, pearls, removalPrice }: RunView, buys: boolean, index: number): Refused | null {
  const afford = (price: number): Refused | null =>
    price > pearls ? { code: "price", message: message("refused-price", { price, pearls }) } : null;
  if (buys) return choices[index]?.available ? afford(choices[index].price!) : noSuch(message("refused-ware"));
  if (index >= deck.length) return noSuch(message("refused-card", { cards: deck.length }));
  return deck.length > SMALLEST_DECK
    ? afford(removalPrice!)
    : noSuch(message("obstacle-small-deck", { cards: SMALLEST_DECK }));
}

function flotsamRefusal({ flotsam }: RunView, opens: boolean, index: number): Refused | null {
  if (index >= flotsam.length) return refused("no-flotsam");
  const { obstacle } = flotsam[index]!;
  return opens && obstacle ? { code: "price", message: obstacle } : null;
}

function takeRefusal({ choices, event, pick, form, charm, deck, crossing }: RunView, index: number): Refused | null {
  if (charm) {
    if (index >= deck.length) return noSuch(message("refused-card", { cards: deck.length }));
    return fitsCard(charm, deck[index]!) ? null : noSuch(message("refused-charm", { charm: named(charm.name) }));
  }
  if (event) {
    const choice = event.choices[index];
    if (!choice) return noSuch(message("refused-choice"));
    return choice.obstacle === null ? null : { code: "price", message: choice.obstacle };
  }
  if (pick) {
    if (index >= pick.cards.length) return noSuch(message("refused-card", { cards: pick.cards.length }));
    return pick.cards[index]!.available ? null : noSuch(message("refused-improve"));
  }
  if (form) return form.forms[index] ? null : noSuch(message("refused-form"));
  if (crossing) return crossing[index] ? null : noSuch(message("refused-island"));
  return choices[index] ? null : noSuch(message("refused-prize"));
}

function mayMoveOn({ phase, event, pick, form, voyage }: RunView): boolean {
  if (phase === "crossing") return voyage!.won;
  return phase === "offer" || phase === "trader" || Boolean((event ?? pick ?? form)?.mayLeave);
}

/** Why an action outside a duel cannot be taken, or null. It follows from what the player sees. */
export function islandRefusal(view: RunView, action: Action): Refused | null {
  const { phase } = view;
  const { verb } = action;
  if (verb === "abandon" && phase !== "over") return null;
  if (phase === "island" && verb === "wait") return null;
  if (phase === "island" && (verb === "go" || verb === "walk")) return journeyRefusal(view, action);
  if (verb === "open" && (phase === "island" || phase === "drop")) return flotsamRefusal(view, true, action.index);
  if (verb === "drop" && phase === "drop") return flotsamRefusal(view, false, action.index);
  if (verb === "take" && TAKING.includes(phase)) return takeRefusal(view, action.index);
  if (phase === "trader" && (verb === "buy" || verb === "remove"))
    return tradeRefusal(view, verb === "buy", action.index);
  if ((verb === "skip" || verb === "leave") && mayMoveOn(view)) return null;
  return {
    code: "out-of-place",
    message: message(`refused-during-${phase}`, { mode: modeOf(view) }),
  };
}

/** A walk to any other tile is no more than a row of steps. */
function journeysOn({ sites, tide, hasFoe }: RunView): Action[] {
  const walks = [...new Set([...sites.keys(), ...tide.marks])].flatMap((tile): Action[] => {
    const walk = { verb: "walk", column: columnOf(tide.grid, tile), row: rowOf(tide.grid, tile) } as const;
    return [walk, ...(hasFoe(tile) ? DIRECTIONS.map((side) => ({ ...walk, side })) : [])];
  });
  return [...walks, ...DIRECTIONS.map((direction): Action => ({ verb: "go", direction })), { verb: "wait" }];
}

/** Every answer that is allowed now, outside a duel, with walks only to sites and marks. There is always one. */
export function allowedActions(view: RunView): Action[] {
  const each = (verb: Extract<Action, { index: number }>["verb"], items: readonly unknown[]): Action[] =>
    items.map((_item, index) => ({ verb, index }));
  const isAllowed = (action: Action): boolean => islandRefusal(view, action) === null;
  if (view.phase === "island") return [...journeysOn(view), ...each("open", view.flotsam)].filter(isAllowed);
  const takeable = view.charm
    ? view.deck
    : (view.event?.choices ?? view.pick?.cards ?? view.form?.forms ?? view.crossing ?? view.choices);
  const actions: Action[] =
    view.phase === "trader"
      ? [...each("buy", view.choices), ...each("remove", view.deck), { verb: "leave" }]
      : view.phase === "drop"
        ? [...each("open", view.flotsam), ...each("drop", view.flotsam)]
        : [...each("take", takeable), { verb: "skip" }];
  return actions.filter(isAllowed);
}
