// What a game says to a seat outside it, be that a bot or a guest. All of it is made from that seat's sight.

import { ENGLISH } from "../base/words.ts";
import type { BoardSide } from "../duel/board.ts";
import { type CardSpec, cardText } from "../duel/card.ts";
import type { DuelEvent } from "../duel/events.ts";
import type { Move } from "../duel/move.ts";
import { moveText } from "../duel/notation.ts";
import type { SeatDuel } from "../duel/seat-duel.ts";
import type { CardId } from "../duel/state.ts";
import type { Report } from "../game/timeline.ts";
import type { Packet } from "./packets.ts";

export const PROTOCOL = 1;
export const HELLO: Packet = { type: "hello", protocol: PROTOCOL };

type Numbered = CardSpec & { readonly id: CardId };
type Numbering = ReadonlyMap<CardSpec, Numbered>;

const numberings = new WeakMap<readonly CardSpec[], Numbering>();
const choiceTexts = new Map<Move, string>();

const choiceText = (move: Move): string => choiceTexts.getOrInsertComputed(move, moveText);

function numberingOf({ knowledge }: SeatDuel): Numbering {
  return numberings.getOrInsertComputed(
    knowledge.cards,
    (cards) => new Map(cards.map((card, id) => [card, { id, ...card }])),
  );
}

function sideJson(side: BoardSide, { knowledge }: SeatDuel, cards: Numbering): object {
  return {
    ...side,
    slots: side.slots.map((creature) => creature && { ...creature, card: cards.get(creature.card) }),
    weapon: side.weapon && cards.get(side.weapon),
    grave: knowledge.sides[side.seat].grave,
    unseen: knowledge.sides[side.seat].unseen,
  };
}

/** A card in hand or on the board is written out. Anywhere else it is its number, which keeps a line short. */
function viewJson(sight: SeatDuel): object {
  const cards = numberingOf(sight);
  const { mine, theirs, hand, round, turn, tide } = sight.board;
  const you = { ...sideJson(mine, sight, cards), hand: hand.map((card) => cards.get(card)) };
  return { round, turn, tide, you, opponent: sideJson(theirs, sight, cards) };
}

export function eventsJson(events: readonly DuelEvent[], sight: SeatDuel): object[] {
  const cards = numberingOf(sight);
  return events.map((event) => {
    const json: Record<string, unknown> = { ...event };
    for (const key in json) json[key] = cards.get(json[key] as CardSpec)?.id ?? json[key];
    return json;
  });
}

export function duelEvents(reports: readonly Report[]): DuelEvent[] {
  return reports.flatMap(({ events }) => events as readonly DuelEvent[]);
}

export function startMessage(sight: SeatDuel, names: readonly [string, string]): Packet {
  const rules = sight.board.tide ? "tides" : "classic";
  const cards = [...numberingOf(sight).values()].map((card) => ({
    ...card,
    text: ENGLISH.tell(cardText(card, rules)),
  }));
  return { type: "start", rules, seat: sight.knowledge.seat, names, cards };
}

/** Asks for a move, if there is one to make. `events` is what has happened since this seat was last told. */
export function stateMessage(id: number, sight: SeatDuel, events: readonly DuelEvent[]): Packet {
  const choices = sight.legal.map(choiceText);
  return {
    type: choices.length > 0 ? "choose" : "update",
    id,
    view: viewJson(sight),
    events: eventsJson(events, sight),
    choices,
  };
}

/** The move that a seat's answer names, if it is one of its choices or concedes. */
export function chosenMove(answer: unknown, { legal }: SeatDuel): Move | "concede" | null {
  if (answer === "concede" || answer === "quit") return "concede";
  return legal.find((move) => choiceText(move) === answer) ?? null;
}
