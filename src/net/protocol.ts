// What a game says to a seat outside it, be that a bot or a guest. All of it is made from that seat's sight.

import { ENGLISH } from "../base/words.ts";
import type { Board, BoardSide } from "../duel/board.ts";
import { type CardSpec, cardText, type RuleSet } from "../duel/card.ts";
import type { DuelEvent } from "../duel/events.ts";
import type { Goal } from "../duel/fight/goals.ts";
import type { Terrain } from "../duel/fight/terrain.ts";
import type { BoardFight } from "../duel/fight/threats.ts";
import type { Move } from "../duel/move.ts";
import { moveText } from "../duel/notation.ts";
import type { SeatDuel } from "../duel/seat-duel.ts";
import type { CardId } from "../duel/state.ts";
import type { Report } from "../game/timeline.ts";
import type { Packet } from "./packets.ts";

export const PROTOCOL = 1;
export const HELLO: Packet = { type: "hello", protocol: PROTOCOL };

export type Numbered = CardSpec & { readonly id: number };
/** A card as it is written out, with the id that it keeps for a whole game. */
export type Numbering = (card: CardSpec) => Numbered;

/** As much of a `SeatDuel` as a view is made from. */
interface Sight {
  readonly board: Board;
  readonly knowledge: {
    readonly cards: readonly CardSpec[];
    readonly sides: readonly { readonly unseen: readonly CardId[] }[];
  };
}

const numberings = new WeakMap<readonly CardSpec[], Numbering>();
const choiceTexts = new Map<Move, string>();

export const choiceText = (move: Move): string => choiceTexts.getOrInsertComputed(move, moveText);

export function isCard(value: unknown): value is CardSpec {
  return typeof value === "object" && value !== null && "effects" in value;
}

/** Where one duel is the whole game, a card's id is its place on the table. */
export function tableNumbering({ knowledge }: Sight): Numbering {
  return numberings.getOrInsertComputed(knowledge.cards, (cards) => {
    const numbered = new WeakMap(cards.map((card, id) => [card, { id, ...card }]));
    // A duel that is built again from knowledge has tokens of its own making.
    const twinOf = (token: CardSpec): Numbered => numbered.get(cards.find((card) => Bun.deepEquals(card, token))!)!;
    return (card) => numbered.getOrInsertComputed(card, twinOf);
  });
}

/** An entry of `cards`. */
export function withText(card: Numbered, rules: RuleSet): object {
  return { ...card, text: ENGLISH.tell(cardText(card, rules)) };
}

function sideJson(side: BoardSide, { knowledge }: Sight, numbered: Numbering): object {
  return {
    ...side,
    slots: side.slots.map((creature) => creature && { ...creature, card: numbered(creature.card) }),
    weapon: side.weapon && numbered(side.weapon),
    grave: side.grave.map((card) => numbered(card).id),
    unseen: knowledge.sides[side.seat]!.unseen.map((id) => numbered(knowledge.cards[id]!).id).sort((a, b) => a - b),
  };
}

export function terrainJson(terrain: Terrain | null): object | null {
  return terrain && { kind: terrain.kind, slots: terrain.lanes.map((lane) => lane - 1) };
}

export function goalJson(goal: Goal | null, numbered: Numbering): object | null {
  return goal && "card" in goal ? { kind: goal.kind, card: numbered(goal.card).id } : goal;
}

function fightJson(fight: BoardFight, numbered: Numbering): object {
  const { threats, following, terrain, goal, marked, missed, stepCost, flotsam, script, rageAt } = fight;
  return {
    ...{ terrain: terrainJson(terrain), marked, missed, stepCost },
    threats: threats.map(({ card, lane, fate }) => ({ card: numbered(card), slot: lane, fate })),
    following: following.map((card) => numbered(card).id),
    goal: goalJson(goal, numbered),
    flotsam: flotsam.map((piece) => piece && numbered(piece)),
    rageAt: script.rage ? rageAt : null,
  };
}

/** A card in hand or on the board is written out. Anywhere else it is its number, which keeps a line short. */
export function viewJson(sight: Sight, numbered: Numbering): object {
  const { mine, theirs, hand, round, turn, tide, fight } = sight.board;
  return {
    ...{ phase: "duel", round, turn, tide },
    you: { ...sideJson(mine, sight, numbered), hand: hand.map(numbered) },
    opponent: sideJson(theirs, sight, numbered),
    ...(fight && { fight: fightJson(fight, numbered) }),
  };
}

export function eventJson(event: object, numbered: Numbering): object {
  const json: Record<string, unknown> = { ...event };
  for (const key in json) if (isCard(json[key])) json[key] = numbered(json[key]).id;
  return json;
}

export function eventsJson(events: readonly DuelEvent[], sight: SeatDuel): object[] {
  const numbered = tableNumbering(sight);
  return events.map((event) => eventJson(event, numbered));
}

export function duelEvents(reports: readonly Report[]): DuelEvent[] {
  return reports.flatMap(({ events }) => events as readonly DuelEvent[]);
}

export function startMessage(sight: SeatDuel, names: readonly [string, string]): Packet {
  const rules = sight.board.tide ? "tides" : "classic";
  const cards = sight.knowledge.cards.map((card, id) => withText({ id, ...card }, rules));
  return { type: "start", rules, seat: sight.knowledge.seat, names, cards };
}

/** Asks for a move, if there is one to make. `events` is what has happened since this seat was last told. */
export function stateMessage(id: number, sight: SeatDuel, events: readonly DuelEvent[]): Packet {
  const choices = sight.legal.map(choiceText);
  return {
    type: choices.length > 0 ? "choose" : "update",
    id,
    view: viewJson(sight, tableNumbering(sight)),
    events: eventsJson(events, sight),
    choices,
  };
}

export const concedes = (answer: unknown): boolean => answer === "concede" || answer === "quit";

/** The move that a seat's answer names, if it is one of its choices or concedes. */
export function chosenMove(answer: unknown, { legal }: Pick<SeatDuel, "legal">): Move | "concede" | null {
  if (concedes(answer)) return "concede";
  return legal.find((move) => choiceText(move) === answer) ?? null;
}
