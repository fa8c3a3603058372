// The one thing most worth telling a beginner now. Each fits on a row of the smallest window.

import { count } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import type { BoardTide } from "../../../duel/board.ts";
import { kindOf, MoveKind } from "../../../duel/move.ts";
import { HAND_LIMIT, SLOTS } from "../../../duel/state.ts";
import type { Lookahead } from "../../text/words/lookahead.ts";
import { isStill, mustReplace, REPLACING } from "../../text/words/table-text.ts";
import { Button, type DuelControls, WEAPON_DIGIT } from "./controls.ts";

const AIMING = "Choose with ←→ and Enter, or go back with Esc.";
const WEAPON = "Your weapon works once a turn, for mana.";

const canPlay = (controls: DuelControls): boolean =>
  controls.board.hand.some((_, index) => controls.isMarked({ row: "hand", index }));
const isArmed = (controls: DuelControls): boolean => controls.isMarked({ row: "buttons", index: Button.Weapon });

function classicTip(controls: DuelControls): string {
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
  if (begun) return AIMING;
  if (attacksLeft > 1 && !shielded) return "Choose a creature to attack with, or press x to send all at the foe.";
  if (attacksLeft > 0) return `${count(attacksLeft, "creature")} can attack, once each turn (then ==). Choose one.`;
  if (canPlay(controls)) return "You can pay for the double-framed cards: ◆ mana, ▲ damage, ♥ life.";
  if (hand.length >= HAND_LIMIT - 1) return "A full hand costs life. Press Del on a card to trade it for 1 life.";
  if (isArmed(controls)) return WEAPON;
  if (mine.slots.some((creature) => creature?.status === "asleep"))
    return "A new creature sleeps (zz) until your next turn. End this one.";
  if (board.round % 2 === 1) return 'You can also type commands, such as "finish" or "help".';
  return `Bring the foe's ${theirs.life} life to 0. End your turn: unspent mana is kept.`;
}

/** The newest rule in play. A first voyage brings them in one duel at a time. */
function lessonOf(tide: BoardTide): "lanes" | "waterline" | "surf" {
  return tide.surfDamage > 0 ? "surf" : isStill(tide) ? "lanes" : "waterline";
}

const PLACING = {
  lanes: "It strikes straight ahead, and blocks whatever stands opposite.",
  waterline: 'Land creatures drown when their slot floods: mind "flood next".',
  surf: "The surf hits harder, but it moves with the water. Look a round ahead.",
};
const OPENING = {
  lanes: "Pick a card: 1-7, or ←→ and Enter. ◆ mana, ▲ damage, ♥ life.",
  waterline: "Now the water moves each round. The row under your slots says when.",
  surf: "Creatures in the surf, on either side of the waterline, hit harder.",
};

const ENDING = "Tab ends your turn, and your creatures strike as ↑ shows.";
const RESTING = "New creatures sleep (zz) for a turn. Tab ends yours; mana is kept.";

function tideTip(controls: DuelControls, tide: BoardTide, { strikes, fates }: Lookahead): string {
  const { board, begun } = controls;
  const { mine, round } = board;
  const lesson = lessonOf(tide);
  const isOpen = strikes.some(({ seat, victim }) => seat !== mine.seat && !victim);
  if (begun) return kindOf(begun.move) === MoveKind.Set ? PLACING[lesson] : AIMING;
  if (!canPlay(controls) && !isArmed(controls))
    return strikes.some(({ seat }) => seat === mine.seat) ? ENDING : RESTING;
  if (fates[mine.seat].some((fate) => fate?.end === "drowns"))
    return 'A creature marked "drowns" is lost unless you move it or the water.';
  if (mustReplace(controls.sight)) return ENGLISH.tell(REPLACING);
  if (!canPlay(controls)) return `${WEAPON} Press ${WEAPON_DIGIT} to take it up.`;
  if (round === 0) return OPENING[lesson];
  if (round <= 2 && isOpen) return "↓ is what the foe will strike. Set a creature in that lane to block it.";
  return round <= 2
    ? "An empty lane lets your strike through to the foe."
    : "Press = on any card or slot to look up its words.";
}

export function duelTip(controls: DuelControls, lookahead: Lookahead | undefined): string {
  const { tide } = controls.board;
  return tide && lookahead ? tideTip(controls, tide, lookahead) : classicTip(controls);
}
