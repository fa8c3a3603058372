// The water, the announced moves and the coming strikes in words, for the board and for plain text alike.

import { type List, list, message, named, type Value } from "../../../base/message.ts";
import { abilitiesText, MARKED_LANE, type Voice } from "../../../duel/abilities/text.ts";
import type { Board, BoardCreature, BoardSide, BoardTide } from "../../../duel/board.ts";
import { cardText, type RuleSet } from "../../../duel/card.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import type { Intent } from "../../../duel/intents.ts";
import { kindOf, MoveKind, slotOf } from "../../../duel/move.ts";
import type { SeatDuel } from "../../../duel/seat-duel.ts";
import type { Timeline } from "../../../game/timeline.ts";
import { laneTerrainText, terrainAt } from "./fight-text.ts";
import type { Lookahead, Strike } from "./lookahead.ts";
import type { Names } from "./narration.ts";

/** The storm is spoken of from this many rounds before it. */
const STORM_WARNING = 3;

export const rulesOf = ({ tide }: Board): RuleSet => (tide ? "tides" : "classic");

/** A side's abilities are worded for the reader, so that "you" is never the foe. */
export const voiceOf = (board: Board, side: BoardSide): Voice => (side === board.mine ? "own" : "foe");

export const isStill = ({ dry, forecast }: BoardTide): boolean => forecast.every((level) => level === dry);

/** In how many rounds the water reaches a dry slot or leaves a flooded one, or null if not within the forecast. */
export function roundsToChange({ dry, forecast }: BoardTide, slot: number): number | null {
  return forecast.findIndex((level) => slot < level !== slot < dry) + 1 || null;
}

/** The tide with a forecast that allows for what is about to move the water. For a `slot`, even a passing flood counts. */
export function tideAhead(tide: BoardTide, lookahead: Lookahead | undefined, slot?: number): BoardTide {
  if (!lookahead?.water) return tide;
  const { forecast, leastDry } = lookahead.water;
  const floods = slot !== undefined && slot >= leastDry && slot < tide.dry;
  return { ...tide, forecast: floods ? forecast.with(0, leastDry) : forecast };
}

/** "Dry, but floods in 2 rounds. Surf: +2 damage." */
export function groundText(board: Board, tide: BoardTide, slot: number): Value {
  const terrain = terrainAt(board, slot);
  const ground = message(slot < tide.dry ? "ground-dry" : "ground-flooded", {
    rounds: roundsToChange(tide, slot) ?? 0,
  });
  const isSurf = tide.surfDamage > 0 && tide.surf.includes(slot);
  const surf = isSurf ? message("ground-surf", { damage: tide.surfDamage }) : "";
  return list([terrain ? laneTerrainText(terrain) : "", terrain === "rock" ? "" : ground, surf], "sentences");
}

export function forecastText(tide: BoardTide): Value {
  const { dry, forecast, surf, surfDamage: damage } = tide;
  const water = isStill(tide)
    ? message("forecast-still")
    : message("forecast-next", { levels: list(forecast, "commas") });
  const slots = list(
    surf.map((slot) => slot + 1),
    "and",
  );
  const bonus = damage > 0 && surf.length > 0 ? message("forecast-surf", { damage, slots }) : "";
  return list([message("forecast-now", { dry }), water, bonus], "sentences");
}

/** Whether a creature in the hand could be set now, but only in place of a friend. */
export function mustReplace({ board, legal }: SeatDuel): boolean {
  return legal.some((move) => kindOf(move) === MoveKind.Set && board.mine.slots[slotOf(move)]);
}

export const REPLACING = message("table-replacing");

/** Null until it is near. */
export function stormText({ tide, round }: Board): Value | null {
  if (!tide || tide.stormRound - round > STORM_WARNING) return null;
  const away = tide.stormRound - round;
  return away > 0 ? message("storm-coming", { rounds: away }) : message("storm-raging", { life: 2 ** -away });
}

/** "Crush, next turn: Deal 5 damage to your side of lane 3." */
export function intentText(
  board: Board,
  side: BoardSide,
  { source, ability, turnsAway, lane, victims }: Intent,
): Value {
  const isUnderway = board.turn === side.seat && ability.when === "end";
  const turns = turnsAway + Number(!isUnderway);
  const { every: _every, once: _once, phase: _phase, ...deed } = ability;
  const text = abilitiesText(
    [{ ...deed, when: "cast" }],
    "side",
    voiceOf(board, side),
    lane === null ? MARKED_LANE : lane + 1,
  );
  const { slots } = side === board.mine ? board.theirs : board.mine;
  const names = victims.map((slot) =>
    message("intent-victim", { card: named(slots[slot]!.card.name), slot: slot + 1 }),
  );
  const aim = names.length > 0 ? message("intent-aimed", { victims: list(names, "and") }) : "";
  return list([message("intent-announced", { source: named(source), turns, text }), aim], "sentences");
}

/** Whether falling to half life changes what a side's powers do. */
export function hasPhases({ powers }: BoardSide): boolean {
  return powers.some(({ abilities }) => abilities.some(({ phase, when }) => phase || when === "half"));
}

/** What a creature on the table still does: its arrival is over. */
export function standingText({ card }: BoardCreature, board: Board, side: BoardSide): Value {
  return cardText({ ...card, effects: [] }, rulesOf(board), voiceOf(board, side));
}

/** The part of a side's life that a run takes back after the duel. The winner keeps at least 1. */
export function fleetingLife({ life, lifeGained }: BoardSide): number {
  return Math.max(0, Math.min(lifeGained, life - 1));
}

/** "Crab hits Bo for 3". */
export function strikeText({ seat, striker, damage, victim }: Strike, names: Names): Value {
  const parties = { striker: named(striker), victim: victim ? named(victim.name) : names[1 - seat]! };
  return victim?.dies ? message("coming-kill", parties) : message("coming-hit", { ...parties, damage });
}

function tollOf(events: readonly DuelEvent[], { mine }: Board, names: Names): List | null {
  const whose = (seat: number): string => (seat === mine.seat ? "mine" : "theirs");
  const lives = names.flatMap((player, seat) => {
    const change = events.reduce((sum, one) => sum + (one.type === "life" && one.seat === seat ? one.change : 0), 0);
    if (change === 0) return [];
    return message(change < 0 ? "toll-lost" : "toll-gained", { whose: whose(seat), player, life: Math.abs(change) });
  });
  const each = events.flatMap((event) => {
    if (event.type === "won") return message("toll-won", { whose: whose(event.seat) });
    if (event.type === "goal" && !event.met) return message("toll-spoils");
    if (event.type !== "died" && event.type !== "drowned") return [];
    return message(`toll-${event.type}`, { whose: whose(event.seat), card: named(event.card.name) });
  });
  const losses = [...Map.groupBy(each, (toll) => JSON.stringify(toll)).values()].map((alike) =>
    alike.length > 1 ? message("toll-times", { toll: alike[0]!, count: alike.length }) : alike[0]!,
  );
  return lives.length + losses.length > 0 ? list([...lives, ...losses], "commas") : null;
}

/** The lives and creatures that ending the turn will cost, and those that the answer threatens. */
export function lookaheadText({ ending, reply, board }: Lookahead, names: Names, isAfterMove = false): Value {
  const [first, second] = [ending, reply].map((events) => tollOf(events, board, names));
  if (!first && !second) return message("coming-nothing");
  const now = first ? message(isAfterMove ? "coming-after-move" : "coming-now", { toll: first }) : "";
  return list([now, second ? message("coming-back", { toll: second }) : ""], "sentences");
}

/** The life and the creatures that the reader stands to lose by the next turn, or nothing. */
export function lossesText({ ending, reply, board }: Lookahead, names: Names): Value {
  const losses = [...ending, ...reply].filter(
    (event) => event.seat === board.mine.seat && event.type !== "won" && event.type !== "goal",
  );
  const toll = tollOf(losses, board, names);
  return toll ? message("coming-losses", { toll }) : "";
}

/** What the second seat of a duel between two decks gets beyond the first. Null once an action has been taken. */
export function headStartText({ start, pointer }: Timeline): Value | null {
  if (start.kind !== "duel" || pointer > 0) return null;
  const {
    sides: [first, second],
    names,
  } = start.setup;
  const gains = [
    second.hand > first.hand && message("terms-more-cards", { cards: second.hand - first.hand }),
    second.mana > first.mana && message("terms-more-mana", { mana: second.mana - first.mana }),
    second.life > first.life && message("terms-more-life", { life: second.life - first.life }),
  ].filter((gain) => gain !== false);
  return gains.length > 0 ? message("terms-second", { player: names[1], gains: list(gains, "and") }) : null;
}
