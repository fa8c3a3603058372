import { count } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import { powerText } from "../../../duel/abilities/text.ts";
import type { Board, BoardSide } from "../../../duel/board.ts";
import type { CardSpec, RuleSet } from "../../../duel/card.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import type { SeatDuel } from "../../../duel/seat-duel.ts";
import { SLOTS } from "../../../duel/state.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import { cardFacts, withCopies } from "../words/describe.ts";
import { DYING_TOGETHER } from "../words/keywords.ts";
import { lookaheadOf } from "../words/lookahead.ts";
import { narrate } from "../words/narration.ts";
import {
  fleetingLife,
  forecastText,
  hasPhases,
  intentText,
  mustReplace,
  REPLACING,
  rulesOf,
  standingText,
  stormText,
} from "../words/table-text.ts";

const STATUS = { asleep: ", asleep", spent: ", has attacked", awake: "" };

function powerLines(board: Board, side: BoardSide): string[] {
  const whose = side === board.mine ? "own" : "foe";
  return [
    ...side.powers.map((power) => `  ${power.name}: ${ENGLISH.tell(powerText(power, whose))}`),
    ...(hasPhases(side) && side.phase === 2 ? ["  Has fallen to half life, and changed."] : []),
    ...side.intents.map((intent) => `  Announced: ${ENGLISH.tell(intentText(board, side, intent))}`),
  ];
}

function creatureLines(board: Board, side: BoardSide): string[] {
  return side.slots.flatMap((creature, slot) => {
    if (!creature) return [];
    const { card, damage, life, status, stunned } = creature;
    const state = `${damage} damage, ${life} life${stunned ? ", stunned" : STATUS[status]}`;
    return [
      `  Slot ${slot + 1}: ${card.name}, ${state}. ${ENGLISH.tell(standingText(creature, board, side))}`.trimEnd(),
    ];
  });
}

function sideLines({ duel, names, run }: SeatView, side: BoardSide): string[] {
  const { board } = duel!;
  const { seat, life, mana, handSize, pileSize, dry, weapon, weaponUsed } = side;
  const water = dry === (board.tide?.dry ?? SLOTS) ? "" : ` Slots 1-${dry} are dry.`;
  const fleeting = run && side === board.mine ? fleetingLife(side) : 0;
  return [
    `${names[seat]}: ${life} life, ${mana} mana, ${handSize} in hand, ${pileSize} in pile.${water}`,
    ...(fleeting > 0 ? [`  ${fleeting} of that life will end with this duel.`] : []),
    ...(weapon
      ? [`  Weapon ${weapon.name}${weaponUsed ? " (used)" : ""}: ${ENGLISH.tell(cardFacts(weapon, rulesOf(board)))}`]
      : []),
    ...powerLines(board, side),
    ...creatureLines(board, side),
  ];
}

/** Drawing is worth foretelling only as what an ability does. */
function isRoutineDraw(events: readonly DuelEvent[], at: number): boolean {
  if (!["draw", "draw-failed", "refill"].includes(events[at]!.type)) return false;
  return events.slice(0, at).findLast(({ type }) => type !== "refill")?.type !== "ability";
}

/** Whether a creature on the table waits for the death of another. */
function hasMourner({ mine, theirs }: Board): boolean {
  const abilities = [...mine.slots, ...theirs.slots].flatMap((creature) => creature?.card.abilities ?? []);
  return abilities.some(({ when, of }) => of && (when === "die" || when === "drown"));
}

/** What will happen, lane by lane, if the turn ends now. */
function lookaheadLines(sight: SeatDuel, names: SeatView["names"]): string[] {
  const { ending, reply } = lookaheadOf(sight);
  const told = (events: readonly DuelEvent[]): string[] => {
    const entries = narrate(ENGLISH, { events: events.filter((_, at) => !isRoutineDraw(events, at)), names }).filter(
      ({ kind }) => kind === "move",
    );
    return entries.map(({ lane, text }) => `  ${lane === undefined ? "" : `Lane ${lane + 1}: `}${text}`);
  };
  const [mine, theirs] = [told(ending), told(reply)];
  return [
    ...(mine.length > 0 ? ["If you finish now:", ...mine] : ["If you finish now, nothing of yours strikes."]),
    ...(theirs.length > 0 ? [`Then, if ${names[sight.board.theirs.seat]} plays nothing:`, ...theirs] : []),
  ];
}

/** The table of the duel that is under way. */
export function duelLines(view: SeatView): string[] {
  const { board, legal } = view.duel!;
  const { mine, theirs, hand, tide } = board;
  return [
    ...(tide ? [ENGLISH.tell(forecastText(tide)), ENGLISH.tell(stormText(board) ?? "")].filter(Boolean) : []),
    ...sideLines(view, theirs),
    ...sideLines(view, mine),
    ...hand.map((card, i) => `  Hand ${i + 1}: ${card.name}, ${ENGLISH.tell(cardFacts(card, rulesOf(board)))}`),
    ...(hasMourner(board) ? [ENGLISH.tell(DYING_TOGETHER)] : []),
    ...(mustReplace(view.duel!) ? [ENGLISH.tell(REPLACING)] : []),
    ...(tide && legal.length > 0 ? lookaheadLines(view.duel!, view.names) : []),
  ];
}

function listLines(title: string, cards: readonly CardSpec[], rules: RuleSet): string[] {
  return [
    title,
    ...withCopies(cards).map(
      ({ card, copies }) => `  ${copies} x ${card.name}, ${ENGLISH.tell(cardFacts(card, rules))}`,
    ),
  ];
}

/** What "deck" says of the duel that is under way, if there is one. */
export function pileLines(seat: SeatView): string[] {
  const duel = duelUnderway(seat);
  if (!duel) return [];
  const { grave } = duel.board.mine;
  const rules = rulesOf(duel.board);
  const top = grave.length > 0 ? `, with ${grave.at(-1)!.name} on top:` : ".";
  return [
    ...listLines("Left in your pile:", duel.pile, rules),
    ...listLines(`Your graveyard holds ${count(grave.length, "card")}${top}`, grave, rules),
    ...(seat.foe ? listLines(`The deck of ${seat.foe.name}:`, seat.foe.deck, rules) : []),
  ];
}
