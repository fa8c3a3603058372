// The water, the announced moves and the coming strikes in words, for the board and for plain text alike.

import type { Value } from "../../../base/message.ts";
import { capitalised, count, listed } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import { VOICES, type Voice } from "../../../duel/abilities/ability.ts";
import { abilitiesText } from "../../../duel/abilities/text.ts";
import type { Board, BoardCreature, BoardSide, BoardTide } from "../../../duel/board.ts";
import { cardText, type RuleSet } from "../../../duel/card.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import type { Intent } from "../../../duel/intents.ts";
import { kindOf, MoveKind, slotOf } from "../../../duel/move.ts";
import type { SeatDuel } from "../../../duel/seat-duel.ts";
import type { Timeline } from "../../../game/timeline.ts";
import type { Lookahead, Strike } from "./lookahead.ts";

/** The storm is spoken of from this many rounds before it. */
const STORM_WARNING = 3;

export const rulesOf = ({ tide }: Board): RuleSet => (tide ? "tides" : "classic");

/** A side's abilities are worded for the reader, so that "you" is never the foe. */
export const voiceOf = (board: Board, side: BoardSide): Voice => (side === board.mine ? VOICES.own : VOICES.foe);

export const isStill = ({ dry, forecast }: BoardTide): boolean => forecast.every((level) => level === dry);

/** In how many rounds the water reaches a dry slot or leaves a flooded one, or null if not within the forecast. */
export function roundsToChange({ dry, forecast }: BoardTide, slot: number): number | null {
  return forecast.findIndex((level) => slot < level !== slot < dry) + 1 || null;
}

const inRounds = (rounds: number): string => (rounds === 1 ? "as this round ends" : `in ${rounds} rounds`);

/** "Dry, but floods in 2 rounds. Surf: +2 damage." */
export function groundText(tide: BoardTide, slot: number): Value {
  const rounds = roundsToChange(tide, slot);
  const [state, change] = slot < tide.dry ? ["Dry", "floods"] : ["Flooded", "dries"];
  const surf = tide.surfDamage > 0 && tide.surf.includes(slot) ? ` Surf: +${tide.surfDamage} damage.` : "";
  return `${state}${rounds ? `, but ${change} ${inRounds(rounds)}` : ""}.${surf}`;
}

export function forecastText(tide: BoardTide): Value {
  const { dry, forecast, surf, surfDamage } = tide;
  const water = isStill(tide) ? "The water is still." : `Dry slots in the next rounds: ${forecast.join(", ")}.`;
  const slots = listed(
    surf.map((slot) => String(slot + 1)),
    "and",
  );
  const bonus = surfDamage > 0 && surf.length > 0 ? ` Surf, +${surfDamage} damage: slots ${slots}.` : "";
  return `Slots 1-${dry} are dry. ${water}${bonus}`;
}

/** Whether a creature in the hand could be set now, but only in place of a friend. */
export function mustReplace({ board, legal }: SeatDuel): boolean {
  return legal.some((move) => kindOf(move) === MoveKind.Set && board.mine.slots[slotOf(move)]);
}

export const REPLACING: Value = "A creature that finds no free slot may replace one of yours, which dies.";

/** Null until it is near. */
export function stormText({ tide, round }: Board): Value | null {
  if (!tide || tide.stormRound - round > STORM_WARNING) return null;
  const away = tide.stormRound - round;
  return away > 0
    ? `The storm breaks in ${count(away, "round")}: each turn then costs 1 life, then 2, 4 and so on.`
    : `The storm: each turn costs ${2 ** -away} life this round, and twice that in the next.`;
}

/** "Crush, next turn: Deal 5 damage to your side of lane 3." */
export function intentText(
  board: Board,
  side: BoardSide,
  { source, ability, turnsAway, lane, victims }: Intent,
): Value {
  const isUnderway = board.turn === side.seat && ability.when === "end";
  const turns = turnsAway + Number(!isUnderway);
  const when = ["this turn", "next turn"][turns] ?? `in ${turns} turns`;
  const { every: _every, once: _once, phase: _phase, ...deed } = ability;
  const text = ENGLISH.tell(abilitiesText([{ ...deed, when: "cast" }], "side", voiceOf(board, side)));
  const { slots } = side === board.mine ? board.theirs : board.mine;
  const names = victims.map((slot) => `${slots[slot]!.card.name} in ${slot + 1}`);
  const aim = names.length > 0 ? ` Aimed at ${listed(names, "and")}.` : "";
  return `${source}, ${when}: ${lane === null ? text : text.replace("the marked lane", `lane ${lane + 1}`)}${aim}`;
}

/** Whether falling to half life changes what a side's powers do. */
export function hasPhases({ powers }: BoardSide): boolean {
  return powers.some(({ abilities }) => abilities.some(({ phase, when }) => phase || when === "half"));
}

/** What a creature on the table still does: its arrival is over. */
export function standingText({ card }: BoardCreature, board: Board, side: BoardSide): Value {
  return ENGLISH.tell(cardText({ ...card, effects: [] }, rulesOf(board), voiceOf(board, side)));
}

/** The part of a side's life that a run takes back after the duel. The winner keeps at least 1. */
export function fleetingLife({ life, lifeGained }: BoardSide): number {
  return Math.max(0, Math.min(lifeGained, life - 1));
}

type Names = readonly [string, string];

/** "Crab hits Bo for 3". */
export function strikeText({ seat, striker, damage, victim }: Strike, names: Names): Value {
  return victim?.dies
    ? `${striker} kills ${victim.name}`
    : `${striker} hits ${victim?.name ?? names[1 - seat]} for ${damage}`;
}

function tollOf(events: readonly DuelEvent[], { mine }: Board, names: Names): string {
  const whose = (seat: number): string => (seat === mine.seat ? "your" : "their");
  const lives = names.flatMap((name, seat) => {
    const change = events.reduce((sum, one) => sum + (one.type === "life" && one.seat === seat ? one.change : 0), 0);
    const [who, ending] = seat === mine.seat ? ["you", ""] : [name, "s"];
    return change === 0 ? [] : [`${who} ${change < 0 ? "lose" : "gain"}${ending} ${Math.abs(change)}`];
  });
  const losses = events.flatMap((event) => {
    if (event.type === "won") return [event.seat === mine.seat ? "you win" : "you lose the duel"];
    if (event.type !== "died" && event.type !== "drowned") return [];
    return [`${whose(event.seat)} ${event.card.name} ${event.type === "died" ? "dies" : "drowns"}`];
  });
  return [...lives, ...losses].join(", ");
}

/** The lives and creatures that ending the turn will cost, after a `lead`, and those that the answer threatens. */
export function lookaheadText({ ending, reply, board }: Lookahead, names: Names, isAfterMove = false): Value {
  const lead = isAfterMove ? "At the turn's end: " : "";
  const [first, second] = [ending, reply].map((events) => tollOf(events, board, names));
  const answer = second ? ` Coming back: ${second}.` : "";
  return first ? `${capitalised(lead + first)}.${answer}` : answer.trimStart() || "No life is lost, and nobody dies.";
}

/** What the second seat of a duel between two decks gets beyond the first. Null once an action has been taken. */
export function headStartText({ start, pointer }: Timeline): Value | null {
  if (start.kind !== "duel" || pointer > 0) return null;
  const {
    sides: [first, second],
    names,
  } = start.setup;
  const gains = [
    second.hand > first.hand && count(second.hand - first.hand, "more card"),
    second.mana > first.mana && `${second.mana - first.mana} more mana`,
    second.life > first.life && `${second.life - first.life} more life`,
  ].filter((gain) => gain !== false);
  return gains.length > 0 ? `${names[1]} moves second, and so starts with ${listed(gains, "and")}.` : null;
}
