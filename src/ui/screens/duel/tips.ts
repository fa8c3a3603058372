// The one thing most worth telling a beginner now. Each fits on a row of the smallest window.

import { message, type Value } from "../../../base/message.ts";
import type { Board, BoardTide } from "../../../duel/board.ts";
import { kindOf, MoveKind } from "../../../duel/move.ts";
import { HAND_LIMIT, SLOTS } from "../../../duel/state.ts";
import type { DuelSummary } from "../../../island/view.ts";
import { lanesHitBy } from "../../text/words/fight-text.ts";
import type { Lookahead } from "../../text/words/lookahead.ts";
import { isStill, mustReplace, REPLACING } from "../../text/words/table-text.ts";
import { FLOTSAM_DIGIT } from "../island/flotsam.ts";
import { Button, type DuelControls, WEAPON_DIGIT } from "./controls.ts";
import type { DuelScene } from "./scene.ts";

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

type TideLesson = "lanes" | "waterline" | "surf";

/** The newest rule in play. A first voyage brings them in one duel at a time. */
function lessonOf(tide: BoardTide): TideLesson {
  return tide.surfDamage > 0 ? "surf" : isStill(tide) ? "lanes" : "waterline";
}

function tideTip(controls: DuelControls, lesson: TideLesson, { strikes, fates }: Lookahead): Value {
  const { board, begun } = controls;
  const { mine, round } = board;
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

/** What each of a voyage's first fights teaches. */
const FIGHT_LESSONS = ["lanes", "waterline", "surf", "step"] as const;
/** The last round, from 0, in which a lesson gives tips. */
const LAST_TIP = 4;
/** The life to be lost in a round that is worth a word about flotsam. */
const BAD_WOUND = 8;

/** The fight's goal and then its terrain, as far as the voyage has not had them yet. */
function novelties({ fight }: Board, before: readonly DuelSummary[]): DuelSummary["features"] {
  const kinds = [fight?.goal, fight?.terrain].flatMap((one) => one?.kind ?? []);
  return kinds.filter((kind) => !before.some(({ features }) => features.includes(kind)));
}

/** Whether a fight has anything to teach, in any of its rounds. */
export function hasFightTips({ board, run }: DuelScene): boolean {
  const before = run?.duels ?? [];
  return before.length < FIGHT_LESSONS.length || novelties(board, before).length > 0;
}

/** One for each round. The very first turn is for how to play a card at all. */
function noveltyTip({ board }: DuelControls, before: readonly DuelSummary[]): Value | null {
  const kind = novelties(board, before)[before.length === 0 ? board.round - 1 : board.round];
  return kind ? message(`fight-tip-${kind}`) : null;
}

/** Null where the tips of any duel under the tides say more. */
function waveTip(controls: DuelControls, lesson: TideLesson, { threats }: Lookahead): Value | null {
  const { begun, board } = controls;
  const { round } = board;
  if (begun) return lesson === "lanes" && kindOf(begun.move) === MoveKind.Set ? message("fight-tip-placing") : null;
  if (!canPlay(controls)) return null;
  if (round > 0 && round <= 2 && threats.some((threat) => lanesHitBy(threat).length > 0))
    return message("fight-tip-spell");
  if (lesson === "lanes" && round === 0) return message("fight-tip-arrival");
  if (lesson === "lanes" && round === 1) return message("fight-tip-committed");
  if (lesson === "waterline" && round === 1) return message("fight-tip-deny");
  return lesson === "surf" && round === 1 ? message("fight-tip-aims") : null;
}

function fightTip(controls: DuelControls, lookahead: Lookahead, before: readonly DuelSummary[]): Value | null {
  const { board, begun, stepper, sight } = controls;
  const lesson = board.round <= LAST_TIP ? FIGHT_LESSONS[before.length] : undefined;
  const novelty = begun ? null : noveltyTip(controls, before);
  if (novelty || !lesson) return novelty;
  if (stepper !== null) return message("fight-tip-stepping");
  const isHurt = board.mine.life - lookahead.life[board.mine.seat] >= BAD_WOUND;
  if (isHurt && !begun && sight.legal.some((move) => kindOf(move) === MoveKind.Throw))
    return message("fight-tip-flotsam", { key: FLOTSAM_DIGIT });
  if (lesson !== "step") return waveTip(controls, lesson, lookahead) ?? tideTip(controls, lesson, lookahead);
  return !begun && sight.legal.some((move) => kindOf(move) === MoveKind.Step) ? message("fight-tip-step") : null;
}

export function duelTip({ lookahead, run }: DuelScene, controls: DuelControls): Value | null {
  const { tide, fight } = controls.board;
  if (!tide || !lookahead) return classicTip(controls);
  return fight ? fightTip(controls, lookahead, run?.duels ?? []) : tideTip(controls, lessonOf(tide), lookahead);
}
