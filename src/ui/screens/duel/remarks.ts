// What the duel screen says about a spot, and about the move that Enter would make there.

import { list, message, named, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import { powerText } from "../../../duel/abilities/text.ts";
import type { Board, BoardCreature, BoardSide } from "../../../duel/board.ts";
import type { CardSpec } from "../../../duel/card.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import { FINISH, kindOf, MoveKind } from "../../../duel/move.ts";
import { HAND_LIMIT, MANA_LIMIT } from "../../../duel/state.ts";
import { foeBlurb } from "../../../island/blurbs.ts";
import { cardFacts } from "../../text/words/describe.ts";
import {
  goalAt,
  goalFact,
  laneTerrainText,
  pickText,
  rageText,
  scriptedFacts,
  terrainAt,
  threatText,
} from "../../text/words/fight-text.ts";
import { throwFacts } from "../../text/words/keepsake-text.ts";
import { intentsAt, isFutile, type Lookahead, losesSpoils } from "../../text/words/lookahead.ts";
import { type Names, narrative } from "../../text/words/narration.ts";
import {
  fleetingLife,
  groundText,
  intentText,
  lookaheadText,
  lossesText,
  rulesOf,
  standingText,
  strikeText,
  tideAhead,
} from "../../text/words/table-text.ts";
import { rarityOf } from "../card-face.ts";
import { Button, type DuelControls, type Focus, flotsamIn } from "./controls.ts";
import { LOOK_UP } from "./pointing.ts";
import type { DuelScene } from "./scene.ts";
import { about, naming, type Sentence } from "./sentences.ts";
import { threatsAt } from "./threats.ts";

/** What a card's text cannot tell beforehand. */
const SURPRISES: readonly string[] = ["reborn", "rebirth-failed", "capped"];
const LEADS_TO: Sentence = { said: "→", look: "accent" };

const needsSurf = ({ abilities = [] }: CardSpec): boolean =>
  abilities.some(
    (one) => one.if === "in-surf" || one.which === "in-surf" || (one.token !== undefined && needsSurf(one.token)),
  );

export function wieldedBy(board: Board, { weapon }: BoardSide): Value {
  return weapon ? message("board-wields", { weapon: named(weapon.name), text: cardFacts(weapon, rulesOf(board)) }) : "";
}

export function aboutCard(card: CardSpec, board: Board): Sentence[] {
  const rarity = rarityOf(card);
  const id = rarity === "rare" || rarity === "uncommon" ? (`board-about-${rarity}` as const) : "board-about";
  const lacksSurf = board.tide?.surfDamage === 0 && needsSurf(card);
  return [
    naming(message(id, { name: named(card.name), text: cardFacts(card, rulesOf(board)) })),
    { said: lacksSurf ? message("board-no-surf") : "", look: "faint" },
  ];
}

function aboutCreature(creature: BoardCreature, board: Board, side: BoardSide): Sentence[] {
  const { card, damage, life, status, stunned } = creature;
  const state = stunned ? "stunned" : status;
  return [
    naming(message("board-about-creature", { name: named(card.name), damage, life })),
    { said: state === "awake" ? "" : message(`board-is-${state}`) },
    { said: standingText(creature, board, side) },
  ];
}

function aboutGround({ board, lookahead }: DuelScene, slot: number): Sentence {
  const { tide } = board;
  const name = message("board-slot-number", { slot: slot + 1 });
  return tide
    ? about(name, groundText(board, tideAhead(tide, lookahead, slot), slot))
    : naming(message("board-about-empty", { name }));
}

function strikesIn({ lookahead, names }: DuelScene, slot: number): Value {
  const strikes = (lookahead?.strikes ?? []).filter(({ lane }) => lane === slot).map((one) => strikeText(one, names));
  if (strikes.length === 0) return "";
  return message("board-strikes", {
    strikes: strikes.reduce((first, next) => message("board-strike-then", { first, next })),
  });
}

/** An arrival is told whole only where its ghost stands. */
function aboutThreats(scene: DuelScene, row: "mine" | "theirs", slot: number): Sentence[] {
  const isFree = !scene.board[row].slots[slot];
  return threatsAt(scene, row, slot).flatMap((threat): Sentence[] => [
    naming(threatText(threat), "alarm"),
    { said: isFree && row === "theirs" ? scriptedFacts(threat.card) : "" },
    { said: pickText(threat), look: "magic" },
  ]);
}

/** What it means for a creature to stand in a slot of a fight. */
function aboutPost({ board, controls }: DuelScene, row: "mine" | "theirs", slot: number): Sentence[] {
  const terrain = terrainAt(board, slot);
  const canStep = row === "mine" && board.fight && controls?.beginsAt({ row, index: slot });
  return [
    ...(goalAt(board, row, slot) ? [about(...goalFact(board, board.fight!.goal!), "treasure")] : []),
    { said: terrain ? laneTerrainText(terrain) : "", look: "water" },
    { said: canStep ? message("fight-step-offer", { mana: board.fight!.stepCost! }) : "", look: "faint" },
  ];
}

function aboutSlot(scene: DuelScene, row: "mine" | "theirs", slot: number): Sentence[] {
  const { board, lookahead } = scene;
  const creature = board[row].slots[slot];
  const after = lookahead?.board ?? board;
  const other = after[row === "mine" ? "theirs" : "mine"];
  const threats = aboutThreats(scene, row, slot);
  return [
    ...(creature
      ? [...aboutCreature(creature, board, board[row]), ...threats, ...aboutPost(scene, row, slot)]
      : [...threats, aboutGround(scene, slot)]),
    ...intentsAt(board, row, slot, lookahead).map(
      (one): Sentence => ({ said: intentText(after, other, one), look: "alarm" }),
    ),
    { said: strikesIn(scene, slot), look: "good" },
  ];
}

export function aboutEachPower({ powers }: BoardSide, whose: "own" | "foe"): Sentence[] {
  return powers.map((power) => about(named(power.name), powerText(power, whose), "magic"));
}

function aboutPowers(side: BoardSide, whose: "own" | "foe"): Sentence[] {
  if (side.powers.length <= 2) return aboutEachPower(side, whose);
  const names = side.powers.map(({ name }) => named(name));
  return [naming(message("board-many-powers", { name: list(names, "and") }), "magic")];
}

function aboutFoe({ board, names, run }: DuelScene): Sentence[] {
  const { seat, grave } = board.theirs;
  const [name, top] = [names[seat], grave.at(-1)];
  return [
    run && seat === 1 ? about(name, foeBlurb(run.foe)) : naming(message("board-about-opponent", { name })),
    ...(board.fight
      ? [{ said: rageText(board) }, { said: message("fight-more", { key: LOOK_UP }), look: "faint" } as const]
      : aboutPowers(board.theirs, "foe")),
    { said: wieldedBy(board, board.theirs) },
    { said: top ? message("board-top-of-grave", { card: named(top.name) }) : "" },
  ];
}

function aboutSelf({ board: { mine }, names, run }: DuelScene): Sentence[] {
  const fleeting = run && mine.seat === 0 ? fleetingLife(mine) : 0;
  const facts = { name: names[mine.seat], life: mine.life, mana: mine.income };
  return [
    naming(
      fleeting > 0 ? message("board-about-self-fleeting", { ...facts, fleeting }) : message("board-about-self", facts),
    ),
    ...aboutPowers(mine, "own"),
  ];
}

const tollOf = (lookahead: Lookahead, names: Names, isAfterMove: boolean): Sentence => ({
  said: lookaheadText(lookahead, names, isAfterMove),
  worst: lossesText(lookahead, names),
});

function aboutEndTurn({ board, lookahead, names }: DuelScene): Sentence[] {
  const { mine, hand, tide } = board;
  const lead: Sentence = { said: message("board-about-end-turn") };
  const mana: Sentence = { said: message("board-next-mana", { mana: Math.min(MANA_LIMIT, mine.mana + mine.income) }) };
  if (!tide || !lookahead)
    return [lead, mana, { said: hand.length === HAND_LIMIT ? message("board-hand-full") : "", look: "bad" }];
  const toll: Sentence = { ...tollOf(lookahead, names, false), look: "strong" };
  if (lookahead.winner !== null) return [lead, toll];
  return [
    lead,
    toll,
    mana,
    { said: hand.length >= HAND_LIMIT - 1 ? message("board-hand-limit", { cards: HAND_LIMIT }) : "" },
  ];
}

/** The card that a spot holds, if any. */
export function cardInFocus(scene: DuelScene, { row, index }: Focus): CardSpec | null {
  const { board } = scene;
  if (row === "hand") return board.hand[index] ?? null;
  if (row === "buttons") return index === Button.Weapon ? board.mine.weapon : flotsamIn(board, { row, index });
  return row === "foe" ? null : (board[row].slots[index]?.card ?? threatsAt(scene, row, index)[0]?.card ?? null);
}

export function aboutSpot(scene: DuelScene, spot: Focus): Sentence[] {
  const { row, index } = spot;
  if (row === "foe") return aboutFoe(scene);
  if (row === "mine" || row === "theirs") return aboutSlot(scene, row, index);
  const card = cardInFocus(scene, spot);
  if (card && flotsamIn(scene.board, spot)) return [about(named(card.name), throwFacts(card))];
  if (card) return aboutCard(card, scene.board);
  if (index === Button.Self) return aboutSelf(scene);
  return index === Button.Sacrifice ? [{ said: message("board-about-sacrifice") }] : aboutEndTurn(scene);
}

function resultOf(words: Words, { lookahead, names, board }: DuelScene, played: readonly DuelEvent[]): Sentence[] {
  const told: Sentence[] = [LEADS_TO, { said: narrative(words, { events: played, names }), look: "good" }];
  if (lookahead && isFutile(lookahead)) return [...told, { said: message("board-futile"), look: "alarm" }];
  if (!board.tide || lookahead?.board.winner !== null) return told;
  return [...told, tollOf(lookahead, names, true)];
}

/** Too weighty to leave to the figures. */
function verdictOf({ board, lookahead }: DuelScene): Sentence[] {
  if (!board.tide || !lookahead) return [];
  const wins = lookahead.winner === board.mine.seat;
  const cause = lookahead.played.length > 0 ? "move" : "ending";
  if (losesSpoils(lookahead) && lookahead.winner !== board.theirs.seat)
    return [{ said: message(`fight-spoils-${cause}`), look: "alarm", isVerdict: true }];
  if (lookahead.winner === null) return [];
  return [
    { said: message(`board-${cause}-${wins ? "wins" : "loses"}`), look: wins ? "ready" : "alarm", isVerdict: true },
  ];
}

/** What is under the cursor and, before it is made, the result of the move that Enter would make. */
export function remarkOn(words: Words, scene: DuelScene, controls: DuelControls): Sentence[] {
  const { begun, cursor, board } = controls;
  const move = controls.completeAt(cursor);
  const played = move === null || move === FINISH ? [] : (scene.lookahead?.played ?? []);
  if (!begun) {
    // Under the tides the board already shows what the card would do, which must not pass for the end of the turn.
    const isTold = board.tide ? played.length > 0 : played.some(({ type }) => SURPRISES.includes(type));
    const hindrance = cursor.row === "hand" && board.tide ? controls.refusalAt(cursor) : null;
    const more: Sentence[] = hindrance
      ? [{ said: hindrance, look: "bad" }]
      : isTold
        ? resultOf(words, scene, played)
        : [];
    return [...verdictOf(scene), ...aboutSpot(scene, cursor), ...more];
  }
  const refused = controls.refusalAt(cursor);
  if (refused) return [{ said: refused, look: "bad" }];
  if (move === null) return [{ said: message("board-choose-then-slot") }];
  if (!board.tide || kindOf(move) !== MoveKind.Set) return [...verdictOf(scene), ...resultOf(words, scene, played)];
  // A digit takes a card up at once, so its text has not been shown yet.
  const replaced = board.mine.slots[cursor.index];
  return [
    ...verdictOf(scene),
    ...aboutSpot(scene, begun.from),
    LEADS_TO,
    { said: replaced ? message("board-replaces", { card: named(replaced.card.name) }) : "", look: "alarm" },
    { said: aboutGround(scene, cursor.index).said, look: "good" },
  ];
}
