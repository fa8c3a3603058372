// An action as a series of beats, each of which is one thing to watch: a strike, a card, the water.

import type { Board, BoardCreature, BoardSide } from "../../../duel/board.ts";
import type { CardSpec } from "../../../duel/card.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import { isCountermove } from "../../text/words/lookahead.ts";
import { sceneRow } from "./scene.ts";

export interface Beat {
  readonly events: readonly DuelEvent[];
  readonly before: Board;
  readonly after: Board;
}

const OPENERS: readonly DuelEvent["type"][] = ["attack", "ability", "tide", "turn", "storm"];
/** A beat with none of these has nothing to watch. */
const VISIBLE: readonly DuelEvent["type"][] = [
  ...(["attack", "wounded", "died", "drowned", "swept", "life", "changed", "stunned"] as const),
  ...(["set", "summoned", "reborn", "moved", "tide", "water"] as const),
];

function newcomer(card: CardSpec): BoardCreature {
  const status = card.traits.includes("speedy") ? "awake" : "asleep";
  return { card, damage: card.damage, life: card.life, status, stunned: false };
}

function creatureAfter(
  creature: BoardCreature | null,
  event: Extract<DuelEvent, { slot: number }>,
): BoardCreature | null {
  const { type } = event;
  if (type === "set" || type === "summoned" || type === "reborn") return newcomer(event.card);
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

/** The beats that lead from `start` through the events of one action. */
export function beatsOf(start: Board, events: readonly DuelEvent[]): Beat[] {
  const beats: { events: DuelEvent[]; before: Board; after: Board }[] = [];
  let board = start;
  for (const [at, event] of events.entries()) {
    if (at === 0 || OPENERS.includes(event.type)) beats.push({ events: [], before: board, after: board });
    if (!isCountermove(events, at)) board = boardAfter(board, event);
    beats.at(-1)!.events.push(event);
    beats.at(-1)!.after = board;
  }
  return beats.filter((beat) => beat.events.some(({ type }) => VISIBLE.includes(type)));
}
