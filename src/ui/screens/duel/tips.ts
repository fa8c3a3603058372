// The one thing most worth telling a beginner now. Each fits on a row of the smallest window.

import { message, type Value } from "../../../base/message.ts";
import type { BoardTide } from "../../../duel/board.ts";
import { kindOf, MoveKind } from "../../../duel/move.ts";
import { HAND_LIMIT, SLOTS } from "../../../duel/state.ts";
import type { Lookahead } from "../../text/words/lookahead.ts";
import { isStill, mustReplace, REPLACING } from "../../text/words/table-text.ts";
import { Button, type DuelControls, WEAPON_DIGIT } from "./controls.ts";

const canPlay = (controls: DuelControls): boolean =>
  controls.board.hand.some((_, index) => controls.isMarked({ row: "hand", index }));
const isArmed = (controls: DuelControls): boolean => controls.isMarked({ row: "buttons", index: Button.Weapon });

function classicTip(controls: DuelControls): Value {
  const { board, begun, attacksLeft } = controls;
  const { mine, theirs, hand } = board;
  const shielded = theirs.slots.some((creature) => creature?.card.traits.includes("shield"));
  if (begun && kindOf(begun.move) === MoveKind.Attack) {
    return shielded ? message("board-tip-shield") : message("board-tip-target");
  }
  if (begun && kindOf(begun.move) === MoveKind.Set) {
    return mine.dry < SLOTS ? message("board-tip-flooded-slot") : message("board-tip-slot");
  }
  if (begun) return message("board-tip-aiming");
  if (attacksLeft > 1 && !shielded) return message("board-tip-all-attack");
  if (attacksLeft > 0) return message("board-tip-attack", { creatures: attacksLeft });
  if (canPlay(controls)) return message("board-tip-pay");
  if (hand.length >= HAND_LIMIT - 1) return message("board-tip-full-hand");
  if (isArmed(controls)) return message("board-tip-weapon");
  if (mine.slots.some((creature) => creature?.status === "asleep")) return message("board-tip-asleep");
  if (board.round % 2 === 1) return message("board-tip-commands");
  return message("board-tip-goal", { life: theirs.life });
}

/** The newest rule in play. A first voyage brings them in one duel at a time. */
function lessonOf(tide: BoardTide): "lanes" | "waterline" | "surf" {
  return tide.surfDamage > 0 ? "surf" : isStill(tide) ? "lanes" : "waterline";
}

function tideTip(controls: DuelControls, tide: BoardTide, { strikes, fates }: Lookahead): Value {
  const { board, begun } = controls;
  const { mine, round } = board;
  const lesson = lessonOf(tide);
  const isOpen = strikes.some(({ seat, victim }) => seat !== mine.seat && !victim);
  if (begun) return message(kindOf(begun.move) === MoveKind.Set ? `board-tip-placing-${lesson}` : "board-tip-aiming");
  if (!canPlay(controls) && !isArmed(controls))
    return message(strikes.some(({ seat }) => seat === mine.seat) ? "board-tip-ending" : "board-tip-resting");
  if (fates[mine.seat].some((fate) => fate?.end === "drowns")) return message("board-tip-drowns");
  if (mustReplace(controls.sight)) return REPLACING;
  if (!canPlay(controls)) return message("board-tip-take-weapon", { key: WEAPON_DIGIT });
  if (round === 0) return message(`board-tip-opening-${lesson}`);
  if (round <= 2 && isOpen) return message("board-tip-block");
  return round <= 2 ? message("board-tip-empty-lane") : message("board-tip-look-up");
}

export function duelTip(controls: DuelControls, lookahead: Lookahead | undefined): Value {
  const { tide } = controls.board;
  return tide && lookahead ? tideTip(controls, tide, lookahead) : classicTip(controls);
}
