import type { Value } from "../../../base/message.ts";
import { list, message, named } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import { powerText } from "../../../duel/abilities/text.ts";
import type { Board, BoardSide } from "../../../duel/board.ts";
import type { CardSpec, RuleSet } from "../../../duel/card.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import type { BoardFight } from "../../../duel/fight/threats.ts";
import { kindOf, MoveKind } from "../../../duel/move.ts";
import { SLOTS } from "../../../duel/state.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import { cardsOfFoe, type Foe } from "../../../island/setup.ts";
import { cardFacts, withCopies } from "../words/describe.ts";
import {
  followingText,
  goalFact,
  rageText,
  scriptedFacts,
  scriptParts,
  terrainFact,
  threatText,
} from "../words/fight-text.ts";
import { throwFacts } from "../words/keepsake-text.ts";
import { DYING_TOGETHER } from "../words/keywords.ts";
import { type Lookahead, lookaheadOf } from "../words/lookahead.ts";
import { type Names, namesOf, narrate } from "../words/narration.ts";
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
import { factLine, indented, offerLine } from "./lines.ts";

function powerLines(board: Board, side: BoardSide): Value[] {
  const whose = side === board.mine ? "own" : "foe";
  return [
    ...side.powers.map((power) => factLine([named(power.name), powerText(power, whose)])),
    ...(hasPhases(side) && side.phase === 2 ? [message("plain-changed")] : []),
    ...side.intents.map((intent) => message("plain-announced", { intent: intentText(board, side, intent) })),
  ];
}

function creatureLines(board: Board, side: BoardSide): Value[] {
  return side.slots.flatMap((creature, slot) => {
    if (!creature) return [];
    const { card, damage, life, status, stunned } = creature;
    const state = stunned ? "stunned" : status;
    const figures = message("plain-creature", { slot: slot + 1, card: named(card.name), damage, life, state });
    return list([figures, standingText(creature, board, side)], "sentences");
  });
}

function weaponLines(board: Board, { weapon, weaponUsed }: BoardSide): Value[] {
  if (!weapon) return [];
  return [
    message(weaponUsed ? "plain-weapon-used" : "plain-weapon", {
      weapon: named(weapon.name),
      facts: cardFacts(weapon, rulesOf(board)),
    }),
  ];
}

function sideLines(view: SeatView, side: BoardSide): Value[] {
  const { duel, run } = view;
  const { board } = duel!;
  const { seat, life, mana, handSize, pileSize, dry } = side;
  const name = namesOf(view, view)[seat];
  const figures =
    board.fight && side === board.theirs
      ? list([message("plain-scripted", { name, life }), rageText(board)], "sentences")
      : message("plain-side", { name, life, mana, handSize, pileSize });
  const water = dry === (board.tide?.dry ?? SLOTS) ? "" : message("plain-dry", { dry });
  const fleeting = run && side === board.mine ? fleetingLife(side) : 0;
  const details = [
    ...(fleeting > 0 ? [message("plain-fleeting", { life: fleeting })] : []),
    ...weaponLines(board, side),
    ...powerLines(board, side),
    ...creatureLines(board, side),
  ];
  return [list([figures, water], "sentences"), ...details.map(indented)];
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
function lookaheadLines(words: Words, { ending, reply, board }: Lookahead, names: Names): Value[] {
  const told = (events: readonly DuelEvent[]): Value[] => {
    const entries = narrate(words, { events: events.filter((_, at) => !isRoutineDraw(events, at)), names }).filter(
      ({ kind }) => kind === "move",
    );
    return entries.map(({ lane, text }) =>
      indented(lane === undefined ? text : message("plain-lane", { lane: lane + 1, text })),
    );
  };
  const [mine, theirs] = [told(ending), told(reply)];
  const answer = message(board.fight ? "plain-then-wave" : "plain-if-pass", { name: names[board.theirs.seat] });
  return [
    ...(mine.length > 0 ? [message("plain-if-finish"), ...mine] : [message("plain-if-finish-idle")]),
    ...(theirs.length > 0 ? [answer, ...theirs] : []),
  ];
}

function termLines(board: Board, { terrain, goal }: BoardFight): Value[] {
  return [...(terrain ? [terrainFact(terrain)] : []), ...(goal ? [goalFact(board, goal)] : [])].map(factLine);
}

function threatLines({ threats, following }: Lookahead): Value[] {
  const lines = threats.map((threat) => {
    const facts = threat.card.kind === "creature" ? scriptedFacts(threat.card) : "";
    return message("plain-coming", { threat: list([threatText(threat), facts], "sentences") });
  });
  return [...lines, followingText(following) || []].flat().map(indented);
}

function throwLines({ flotsam }: BoardFight): Value[] {
  return flotsam.flatMap((piece, i) =>
    piece?.abilities?.length ? [offerLine(`throw ${i + 1}`, factLine([named(piece.name), throwFacts(piece)]))] : [],
  );
}

/** The table of the duel that is under way. */
export function duelLines(words: Words, view: SeatView): Value[] {
  const { board, legal } = view.duel!;
  const { mine, theirs, hand, tide, fight } = board;
  const lookahead = tide && legal.length > 0 ? lookaheadOf(view.duel!) : null;
  const canStep = legal.some((move) => kindOf(move) === MoveKind.Step);
  return [
    ...(tide ? [forecastText(tide), stormText(board) ?? []].flat() : []),
    ...(fight ? termLines(board, fight) : []),
    ...sideLines(view, theirs),
    ...(lookahead ? threatLines(lookahead) : []),
    ...sideLines(view, mine),
    ...hand.map((card, i) =>
      indented(message("plain-hand", { place: i + 1, card: named(card.name), facts: cardFacts(card, rulesOf(board)) })),
    ),
    ...(fight ? throwLines(fight) : []),
    ...(hasMourner(board) ? [DYING_TOGETHER] : []),
    ...(mustReplace(view.duel!) ? [REPLACING] : []),
    ...(canStep ? [message("fight-step-typed", { mana: fight!.stepCost! })] : []),
    ...(lookahead ? lookaheadLines(words, lookahead, namesOf(view, view)) : []),
  ];
}

function listLines(title: Value, cards: readonly CardSpec[], rules: RuleSet): Value[] {
  return [
    title,
    ...withCopies(cards).map(({ card, copies }) =>
      indented(message("plain-copies", { copies, card: named(card.name), facts: cardFacts(card, rules) })),
    ),
  ];
}

function scriptLines(fight: BoardFight, cards: readonly CardSpec[]): Value[] {
  return [
    ...scriptParts(fight).flatMap(({ title, waves }) => [
      message("plain-heading", { title }),
      ...waves.map(factLine).map(indented),
    ]),
    message("fight-aiming"),
    ...cards.map((card) => indented(factLine([named(card.name), scriptedFacts(card)]))),
  ];
}

function foeLines(board: Board, foe: Foe): Value[] {
  if (board.fight) return scriptLines(board.fight, cardsOfFoe(foe));
  return listLines(message("plain-foe-deck", { foe: named(foe.name) }), cardsOfFoe(foe), rulesOf(board));
}

/** What "deck" says of the duel that is under way, if there is one. */
export function pileLines(seat: SeatView): Value[] {
  const duel = duelUnderway(seat);
  if (!duel) return [];
  const { grave } = duel.board.mine;
  const rules = rulesOf(duel.board);
  const top = grave.at(-1);
  const graveyard = top
    ? message("plain-grave", { cards: grave.length, top: named(top.name) })
    : message("plain-grave-empty");
  return [
    ...listLines(message("plain-pile"), duel.pile, rules),
    ...listLines(graveyard, grave, rules),
    ...(seat.foe ? foeLines(duel.board, seat.foe) : []),
  ];
}
