// An action as a series of beats, each of which is one thing to watch: a strike, a card, the water.

import type { Board, BoardCreature, BoardSide } from "../../../duel/board.ts";
import type { CardSpec } from "../../../duel/card.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import { isCountermove, isOrder } from "../../text/words/lookahead.ts";
import { sceneRow } from "./scene.ts";

/** The parts of a fight's round: the player's strikes, the wave, the foe's strikes, and all after it is decided. */
export type Stretch = "own" | "wave" | "reply" | "flourish";

export interface Beat {
  /** Null outside a fight. */
  readonly stretch: Stretch | null;
  readonly events: readonly DuelEvent[];
  readonly before: Board;
  readonly after: Board;
}

const OPENERS: readonly DuelEvent["type"][] = ["attack", "ability", "tide", "turn", "storm", "decided"];
/** A beat with none of these has nothing to watch. */
const VISIBLE: readonly DuelEvent["type"][] = [
  ...(["attack", "wounded", "died", "drowned", "swept", "life", "changed", "stunned"] as const),
  ...(["set", "summoned", "reborn", "moved", "tide", "water"] as const),
];

function newcomer(card: CardSpec, isArrival: boolean): BoardCreature {
  const status = isArrival || card.traits.includes("speedy") ? "awake" : "asleep";
  return { card, damage: card.damage, life: card.life, status, stunned: false };
}

function creatureAfter(
  creature: BoardCreature | null,
  event: Extract<DuelEvent, { slot: number }>,
): BoardCreature | null {
  const { type } = event;
  if (type === "set" || type === "summoned" || type === "reborn") return newcomer(event.card, isOrder(event));
  if (!creature || type === "died" || type === "drowned" || type === "swept") return null;
  if (type === "wounded") return { ...creature, life: event.left };
  if (type === "changed")
    return { ...creature, damage: creature.damage + event.damage, life: creature.life + event.life };
  return type === "stunned" ? { ...creature, stunned: true } : creature;
}

function sideAfter(side: BoardSide, event: DuelEvent): BoardSide {
  const { slots } = side;
  if (event.type === "life") return { ...side, life: event.left };
  if (event.type === "water") return { ...side, dry: event.dry };
  if (event.type === "moved")
    return { ...side, slots: slots.with(event.slot, slots[event.from]!).with(event.from, slots[event.slot]!) };
  return "slot" in event ? { ...side, slots: slots.with(event.slot, creatureAfter(slots[event.slot]!, event)) } : side;
}

/** Only as much as can be watched. The true board takes over when the last beat ends. */
function boardAfter(board: Board, event: DuelEvent): Board {
  const { tide, mine, theirs } = board;
  if (event.type !== "tide") {
    const row = sceneRow(board, event.seat);
    return { ...board, [row]: sideAfter(board[row], event) };
  }
  const { dry, from } = event;
  return {
    ...board,
    tide: tide && { ...tide, dry, surf: tide.surf.map((slot) => slot + dry - from) },
    mine: { ...mine, dry: mine.dry + dry - from },
    theirs: { ...theirs, dry: theirs.dry + dry - from },
  };
}

/** A threat leaves the board as it is carried out, and the goal's mark follows its creature. */
function fightAfter(board: Board, event: DuelEvent): Board {
  const { fight } = board;
  if (!fight) return board;
  const { goal, threats } = fight;
  const { slots } = goal?.kind === "protect" ? board.mine : board.theirs;
  const marked = goal && "card" in goal ? slots.findIndex((one) => one?.card.name === goal.card.name) : -1;
  return {
    ...board,
    turn: event.type === "turn" ? event.seat : board.turn,
    fight: { ...fight, threats: isOrder(event) ? threats.slice(1) : threats, marked: marked < 0 ? null : marked },
  };
}

/** The beats that lead from `start` through the events of one action. */
export function beatsOf(start: Board, events: readonly DuelEvent[]): Beat[] {
  const beats: { stretch: Stretch | null; events: DuelEvent[]; before: Board; after: Board }[] = [];
  let board = start;
  let stretch: Stretch | null = !start.fight ? null : start.turn === 0 ? "own" : "reply";
  for (const [at, event] of events.entries()) {
    if (event.type === "turn" && stretch === "own") stretch = "wave";
    if (event.type === "decided") stretch = "flourish";
    if (at === 0 || OPENERS.includes(event.type) || isOrder(event))
      beats.push({ stretch, events: [], before: board, after: board });
    if (!isCountermove(events, at)) board = fightAfter(boardAfter(board, event), event);
    beats.at(-1)!.events.push(event);
    beats.at(-1)!.after = board;
  }
  return beats.filter((beat) => beat.events.some((event) => VISIBLE.includes(event.type) || isOrder(event)));
}
