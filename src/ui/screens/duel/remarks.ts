// What the duel screen says about the spot under the cursor, and what it teaches.

import { count } from "../../../base/text.ts";
import type { CreatureSight, SideSight } from "../../../duel/board.ts";
import { type CardSpec, cardText } from "../../../duel/card.ts";
import { FINISH, kindOf, MoveKind } from "../../../duel/move.ts";
import { previewOf } from "../../../duel/sight.ts";
import { HAND_LIMIT, MANA_LIMIT, manaIncome, SLOTS } from "../../../duel/state.ts";
import type { Line } from "../../terminal/canvas.ts";
import { cardFacts } from "../../text/words/describe.ts";
import { narrative } from "../../text/words/narration.ts";
import { Button, type DuelControls } from "./controls.ts";

type Names = readonly [string, string];

const STATUS = { asleep: " Asleep.", spent: " Has attacked.", awake: "" };

const aboutCard = (card: CardSpec): Line => [[card.name, "strong"], `: ${cardFacts(card)}`];

function aboutCreature({ card, damage, life, status }: CreatureSight): Line {
  return [
    [card.name, "strong"],
    `: ${damage} damage, ${life} life.${STATUS[status]} ${cardText({ ...card, effects: [] })}`,
  ];
}

function aboutFoe({ weapon, grave }: SideSight, name: string, about: string | null): Line {
  const top = grave.length > 0 ? ` On top of the graveyard: ${grave.at(-1)!.name}.` : "";
  const wields = weapon ? ` Wields ${weapon.name}: ${cardFacts(weapon)}` : "";
  return [[name, "strong"], `: ${about ?? "your opponent."}${wields}${top}`];
}

function aboutSpot({ board, cursor }: DuelControls, names: Names, about: string | null): Line {
  const { row, index } = cursor;
  if (row === "foe") return aboutFoe(board.theirs, names[board.theirs.seat], about);
  if (row === "hand") return aboutCard(board.hand[index]!);
  if (row !== "buttons") return aboutCreature(board[row].slots[index]!);
  if (index === Button.Weapon) return aboutCard(board.mine.weapon!);
  if (index === Button.Sacrifice) return ["Give up a card from your hand for 1 life."];
  const mana = Math.min(MANA_LIMIT, board.mine.mana + manaIncome(board.round + 1));
  const full = board.hand.length === HAND_LIMIT ? " Your hand is full, so the draw will cost 1 life." : "";
  return [`End your turn. You will start the next with ${mana} mana.`, [full, "bad"]];
}

/** What is under the cursor and, before it is made, the result of the move that Enter would make. */
export function remarkOn(controls: DuelControls, names: Names, about: string | null): Line {
  const { begun, cursor, sight } = controls;
  const move = controls.completeAt(cursor);
  const result: Line =
    move === null || move === FINISH
      ? []
      : [
          ["→ ", "accent"],
          [narrative({ events: previewOf(sight, move), names }), "good"],
        ];
  if (!begun) {
    // A spell's text says what it does; only Rebirth's result cannot be read from it.
    const returns = move !== null && previewOf(sight, move).some(({ type }) => type.startsWith("reb"));
    return [...aboutSpot(controls, names, about), ...(returns ? [" ", ...result] : [])];
  }
  const refused = controls.refusalAt(cursor);
  if (refused) return [[refused, "bad"]];
  return move === null ? ["Choose this creature, and then a slot for it."] : result;
}

/** The one thing most worth telling a beginner now. */
export function duelTip(controls: DuelControls): string {
  const { board, begun, attacksLeft } = controls;
  const { mine, theirs, hand } = board;
  const shielded = theirs.slots.some((creature) => creature?.card.traits.includes("shield"));
  if (begun && kindOf(begun.move) === MoveKind.Attack) {
    return shielded
      ? "A shield must fall before anything else can be attacked."
      : "←→ picks a target. Nothing hits back, and wounds stay.";
  }
  if (begun && kindOf(begun.move) === MoveKind.Set) {
    return mine.dry < SLOTS
      ? "Pick a slot. Only sea creatures stand in flooded ones (≈)."
      : "Pick a slot with ←→, then press Enter.";
  }
  if (begun) return "Choose with ←→ and Enter, or go back with Esc.";
  if (attacksLeft > 0) return `${count(attacksLeft, "creature")} can attack, once each turn (then ==). Choose one.`;
  if (hand.some((_, index) => controls.isMarked({ row: "hand", index }))) {
    return "You can pay for the double-framed cards: ◆ mana, ▲ damage, ♥ life.";
  }
  if (hand.length >= HAND_LIMIT - 1) return 'A full hand costs life. Press "-" on a card to trade it for 1 life.';
  if (controls.isMarked({ row: "buttons", index: Button.Weapon })) return "Your weapon works once a turn, for mana.";
  if (mine.slots.some((creature) => creature?.status === "asleep"))
    return "A new creature sleeps (zz) until your next turn. End this one.";
  if (board.round % 2 === 1) return 'You can also type commands, such as "finish" or "help".';
  return `Bring the foe's ${theirs.life} life to 0. End your turn: unspent mana is kept.`;
}
