// What the duel screen says about a spot, and about the move that Enter would make there.

import { count, listed } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import { powerText } from "../../../duel/abilities/text.ts";
import type { Board, BoardCreature, BoardSide } from "../../../duel/board.ts";
import type { CardSpec } from "../../../duel/card.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import { FINISH, kindOf, MoveKind } from "../../../duel/move.ts";
import { HAND_LIMIT, MANA_LIMIT } from "../../../duel/state.ts";
import { foeBlurb } from "../../../island/blurbs.ts";
import type { Line } from "../../terminal/canvas.ts";
import { cardFacts } from "../../text/words/describe.ts";
import { isFutile, threatsAt } from "../../text/words/lookahead.ts";
import { narrative } from "../../text/words/narration.ts";
import {
  fleetingLife,
  groundText,
  intentText,
  lookaheadText,
  rulesOf,
  standingText,
  strikeText,
} from "../../text/words/table-text.ts";
import { rarityOf } from "../card-face.ts";
import { Button, type DuelControls, type Focus } from "./controls.ts";
import type { DuelScene } from "./scene.ts";

const STATUS = { asleep: " Asleep.", spent: " Has attacked.", awake: "" };
/** What a card's text cannot tell beforehand. */
const SURPRISES: readonly string[] = ["reborn", "rebirth-failed", "capped"];

export function aboutCard(card: CardSpec, board: Board): Line {
  const rarity = rarityOf(card);
  const grade = rarity === "rare" || rarity === "uncommon" ? ` (${rarity})` : "";
  const facts = ENGLISH.tell(cardFacts(card, rulesOf(board)));
  const lacks = board.tide?.surfDamage === 0 && facts.includes("surf") ? " This duel has no surf." : "";
  return [[card.name, "strong"], `${grade}: ${facts}`, [lacks, "faint"]];
}

function aboutCreature(creature: BoardCreature, board: Board, side: BoardSide): Line {
  const { card, damage, life, status, stunned } = creature;
  const state = stunned ? " Stunned: it misses its next strike." : STATUS[status];
  return [
    [card.name, "strong"],
    `: ${damage} damage, ${life} life.${state} ${ENGLISH.tell(standingText(creature, board, side))}`,
  ];
}

function aboutSlot({ board, lookahead, names }: DuelScene, row: "mine" | "theirs", slot: number): Line {
  const creature = board[row].slots[slot];
  const after = lookahead?.board ?? board;
  const other = after[row === "mine" ? "theirs" : "mine"];
  const strikes = lookahead?.strikes.filter(({ lane }) => lane === slot) ?? [];
  const threats = threatsAt(board, row, slot, lookahead).map(
    (one) => ` ${ENGLISH.tell(intentText(after, other, one))}`,
  );
  const empty: Line = [
    [`Slot ${slot + 1}`, "strong"],
    `: ${board.tide ? ENGLISH.tell(groundText(board.tide, slot)) : "empty."}`,
  ];
  return [
    ...(creature ? aboutCreature(creature, board, board[row]) : empty),
    [threats.join(""), "alarm"],
    [
      strikes.length > 0
        ? ` → ${strikes.map((strike) => ENGLISH.tell(strikeText(strike, names))).join(", then ")}.`
        : "",
      "good",
    ],
  ];
}

function aboutPowers({ powers }: BoardSide, whose: "own" | "foe"): Line {
  if (powers.length <= 2)
    return powers.flatMap((one): Line => [[` ${one.name}`, "magic"], `: ${ENGLISH.tell(powerText(one, whose))}`]);
  const names = powers.map(({ name }) => name);
  return [[` ${listed(names, "and")}`, "magic"], ": = explains them."];
}

function aboutFoe({ board, names, run }: DuelScene): Line {
  const { seat, weapon, grave } = board.theirs;
  const top = grave.length > 0 ? ` On top of the graveyard: ${grave.at(-1)!.name}.` : "";
  const wields = weapon ? ` Wields ${weapon.name}: ${ENGLISH.tell(cardFacts(weapon, rulesOf(board)))}` : "";
  const about = run && seat === 1 ? ENGLISH.tell(foeBlurb(run.foe)) : "your opponent.";
  return [[names[seat], "strong"], `: ${about}`, ...aboutPowers(board.theirs, "foe"), wields, top];
}

function aboutSelf({ board: { mine }, names, run }: DuelScene): Line {
  const fleeting = run && mine.seat === 0 ? fleetingLife(mine) : 0;
  const lasting = fleeting > 0 ? `, of which ${fleeting} will end with this duel` : "";
  return [
    [names[mine.seat], "strong"],
    `: ${mine.life} life${lasting}. Your next turn brings ${mine.income} mana.`,
    ...aboutPowers(mine, "own"),
  ];
}

function aboutEndTurn({ board, lookahead, names }: DuelScene): Line {
  const { mine, hand, tide } = board;
  const mana = `You will start the next with ${Math.min(MANA_LIMIT, mine.mana + mine.income)} mana.`;
  if (!tide || !lookahead) {
    const full = hand.length === HAND_LIMIT ? " Your hand is full, so the draw will cost 1 life." : "";
    return [`End your turn. ${mana}`, [full, "bad"]];
  }
  if (lookahead.winner !== null) return ["End your turn. ", [ENGLISH.tell(lookaheadText(lookahead, names)), "strong"]];
  const crowded = hand.length >= HAND_LIMIT - 1 ? ` A hand holds ${count(HAND_LIMIT, "card")}.` : "";
  return ["End your turn. ", [ENGLISH.tell(lookaheadText(lookahead, names)), "strong"], ` ${mana}${crowded}`];
}

/** The card that a spot holds, if any. */
export function cardInFocus({ board }: DuelScene, { row, index }: Focus): CardSpec | null {
  if (row === "hand") return board.hand[index] ?? null;
  if (row === "buttons") return index === Button.Weapon ? board.mine.weapon : null;
  return row === "foe" ? null : (board[row].slots[index]?.card ?? null);
}

export function aboutSpot(scene: DuelScene, spot: Focus): Line {
  const { row, index } = spot;
  if (row === "foe") return aboutFoe(scene);
  if (row === "mine" || row === "theirs") return aboutSlot(scene, row, index);
  const card = cardInFocus(scene, spot);
  if (card) return aboutCard(card, scene.board);
  if (index === Button.Self) return aboutSelf(scene);
  return index === Button.Sacrifice ? ["Give up a card from your hand for 1 life."] : aboutEndTurn(scene);
}

function resultOf({ lookahead, names, board }: DuelScene, played: readonly DuelEvent[]): Line {
  const told: Line = [
    ["→ ", "accent"],
    [narrative(ENGLISH, { events: played, names }), "good"],
  ];
  if (lookahead && isFutile(lookahead)) return [...told, [" Nothing comes of it.", "alarm"]];
  if (!board.tide || lookahead?.board.winner !== null) return told;
  return [...told, ` ${ENGLISH.tell(lookaheadText(lookahead, names, true))}`];
}

/** Too weighty to leave to the figures. */
function verdictOf({ board, lookahead }: DuelScene): Line {
  if (!board.tide || !lookahead || lookahead.winner === null) return [];
  const wins = lookahead.winner === board.mine.seat;
  const subject = lookahead.played.length > 0 ? "With this, the turn" : "Ending the turn";
  return [[`${subject} ${wins ? "wins" : "loses"}! `, wins ? "ready" : "alarm"]];
}

/** What is under the cursor and, before it is made, the result of the move that Enter would make. */
export function remarkOn(scene: DuelScene, controls: DuelControls): Line {
  const { begun, cursor, board } = controls;
  const move = controls.completeAt(cursor);
  const played = move === null || move === FINISH ? [] : (scene.lookahead?.played ?? []);
  if (!begun) {
    // Under the tides the board already shows what the card would do, which must not pass for the end of the turn.
    const isTold = board.tide ? played.length > 0 : played.some(({ type }) => SURPRISES.includes(type));
    const hindrance = cursor.row === "hand" && board.tide ? controls.refusalAt(cursor) : null;
    const more: Line = hindrance ? [[hindrance, "bad"]] : isTold ? resultOf(scene, played) : [];
    return [...verdictOf(scene), ...aboutSpot(scene, cursor), " ", ...more];
  }
  const refused = controls.refusalAt(cursor);
  if (refused) return [[refused, "bad"]];
  if (move === null) return ["Choose this creature, and then a slot for it."];
  if (!board.tide || kindOf(move) !== MoveKind.Set) return [...verdictOf(scene), ...resultOf(scene, played)];
  // A digit takes a card up at once, so its text has not been shown yet.
  const ground = ENGLISH.tell(groundText(board.tide, cursor.index));
  const replaced = board.mine.slots[cursor.index];
  return [
    ...verdictOf(scene),
    ...aboutSpot(scene, begun.from),
    [" → ", "accent"],
    [replaced ? `Replaces your ${replaced.card.name}, which dies. ` : "", "alarm"],
    [`Slot ${cursor.index + 1}: ${ground}`, "good"],
  ];
}
