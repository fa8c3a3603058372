// Choosing a move with the arrow keys and Enter. Nothing here draws.

import { type Message, message } from "../../../base/message.ts";
import type { Board, BoardSide } from "../../../duel/board.ts";
import { aimOf, type CardSpec } from "../../../duel/card.ts";
import { type Aim, aimsAtFriend, aimsInRow } from "../../../duel/effects.ts";
import {
  attackMove,
  FINISH,
  kindOf,
  type Move,
  MoveKind,
  makeMove,
  NOWHERE,
  sacrificeMove,
  slotOf,
  sourceOf,
  stepMove,
  targetOf,
} from "../../../duel/move.ts";
import { refusalText } from "../../../duel/refusal.ts";
import { refusalIn, type SeatDuel } from "../../../duel/seat-duel.ts";
import { HAND_LIMIT, SLOTS } from "../../../duel/state.ts";
import { arrowOf, digitOf, type Key } from "../../terminal/keys.ts";
import { FLOTSAM_DIGIT } from "../island/flotsam.ts";

/** From the top of the screen down. Under the tides the lanes take the place of the buttons, which move down. */
export const ROWS = ["foe", "theirs", "buttons", "mine", "hand"] as const;
const TIDE_ROWS = ["foe", "theirs", "mine", "buttons", "hand"] as const;
const EVERY_SLOT = [...Array(SLOTS).keys()];
/** The buttons' indices are the slots they stand near, so that the cursor moves up and down as it looks. */
export const Button = { Self: 0, FirstFlotsam: 1, Weapon: 4, Sacrifice: 5, EndTurn: 6 } as const;

/** Under the tides, the digit after those of the hand. */
export const WEAPON_DIGIT = HAND_LIMIT + 1;

/** A place the cursor can rest on. */
export interface Focus {
  readonly row: (typeof ROWS)[number];
  readonly index: number;
}

/** A move that is begun, and waits for a spot in one of `rows` to fill in its `part`. */
interface Begun {
  readonly from: Focus;
  readonly move: Move;
  readonly part: "source" | "target" | "slot";
  readonly rows: readonly Focus["row"][];
}

const STEP_KEYS: Readonly<Record<Key, number>> = { "shift-left": -1, "shift-right": 1 };

export const isAt = (spot: Focus | null | undefined, row: Focus["row"], index: number): boolean =>
  spot?.row === row && spot.index === index;

const occupied = (side: BoardSide): number[] => side.slots.flatMap((creature, slot) => (creature ? [slot] : []));

/** The buttons of the flotsam that has not been thrown. */
export function flotsamButtons({ fight }: Board): number[] {
  return fight?.flotsam.flatMap((piece, i) => (piece ? [Button.FirstFlotsam + i] : [])) ?? [];
}

/** The piece of flotsam that a spot stands for, if any. */
export function flotsamIn({ fight }: Board, { row, index }: Focus): CardSpec | null {
  return (row === "buttons" && fight?.flotsam[index - Button.FirstFlotsam]) || null;
}

export class DuelControls {
  cursor: Focus = { row: "hand", index: 0 };
  begun: Begun | null = null;
  readonly board: Board;
  private readonly legal: readonly Move[];
  private readonly rows: readonly Focus["row"][];

  /** Made afresh after every action. The cursor stays near `previous`, on something that can still be done. */
  constructor(
    readonly sight: SeatDuel,
    previous?: Focus,
  ) {
    this.legal = sight.legal;
    this.board = sight.board;
    this.rows = this.board.tide ? TIDE_ROWS : ROWS;
    const marked = this.spots().filter((spot) => this.isMarked(spot));
    // The board shows the move under the cursor, and must begin by showing what ending the turn would do.
    const open = this.board.tide ? marked.filter((spot) => this.completeAt(spot) === null) : marked;
    const order = [previous?.row === "hand" ? "hand" : "mine", "mine", "hand", "buttons"];
    this.cursor = order.map((row) => open.find((spot) => spot.row === row)).find(Boolean) ?? {
      row: "buttons",
      index: marked.length > 0 ? Button.Self : Button.EndTurn,
    };
  }

  /** Creatures that could still attack to some effect. */
  get attacksLeft(): number {
    const attackers = new Set(this.legal.filter((move) => kindOf(move) === MoveKind.Attack).map(sourceOf));
    return [...attackers].filter((slot) => this.board.mine.slots[slot]!.damage > 0).length;
  }

  /** The next attack that would hurt the opponent, if any creature can make one. */
  get attackOnOpponent(): Move | null {
    const hurts = (move: Move): boolean =>
      kindOf(move) === MoveKind.Attack &&
      targetOf(move) === NOWHERE &&
      this.board.mine.slots[sourceOf(move)]!.damage > 0;
    return this.legal.find(hurts) ?? null;
  }

  /** The slot of the creature that has been taken up to step. */
  get stepper(): number | null {
    return this.begun && kindOf(this.begun.move) === MoveKind.Step ? targetOf(this.begun.move) : null;
  }

  private spots(): Focus[] {
    const { mine, theirs, hand, tide } = this.board;
    const { stepper } = this;
    if (stepper !== null)
      return EVERY_SLOT.filter((slot) => Math.abs(slot - stepper) === 1).map((index) => ({ row: "mine", index }));
    const slotsOf = (side: BoardSide): number[] =>
      (this.begun ? this.begun.part === "slot" : tide) ? EVERY_SLOT : occupied(side);
    const indices = {
      foe: [0],
      theirs: slotsOf(theirs),
      buttons: [
        ...(tide ? [Button.Self] : []),
        ...flotsamButtons(this.board),
        ...(mine.weapon ? [Button.Weapon] : []),
        ...(tide ? [] : [Button.Sacrifice]),
        Button.EndTurn,
      ],
      mine: slotsOf(mine),
      hand: [...hand.keys()],
    };
    return (this.begun?.rows ?? this.rows).flatMap((row) => indices[row].map((index) => ({ row, index })));
  }

  /** Whether the cursor can go to a spot now. */
  reaches(spot: Focus): boolean {
    return this.spots().some(({ row, index }) => isAt(spot, row, index));
  }

  /** The move that Enter on a spot makes or begins, with `NOWHERE` for what is still to be chosen. */
  moveAt({ row, index }: Focus): Move | null {
    if (this.begun) {
      const { move, part } = this.begun;
      const parts = {
        source: sourceOf(move),
        target: targetOf(move),
        slot: slotOf(move),
        [part]: row === "foe" ? NOWHERE : index,
      };
      return makeMove(kindOf(move), parts.source, parts.target, parts.slot);
    }
    if (row === "mine")
      return this.board.mine.slots[index] ? (this.board.fight ? stepMove : attackMove)(index, NOWHERE) : null;
    if (row === "hand")
      return makeMove(
        this.board.hand[index]!.kind === "creature" ? MoveKind.Set : MoveKind.Cast,
        index,
        NOWHERE,
        NOWHERE,
      );
    if (row !== "buttons" || index === Button.Self) return null;
    if (flotsamIn(this.board, { row, index }))
      return makeMove(MoveKind.Throw, index - Button.FirstFlotsam, NOWHERE, NOWHERE);
    return index === Button.EndTurn
      ? FINISH
      : index === Button.Weapon
        ? makeMove(MoveKind.Use, NOWHERE, NOWHERE, NOWHERE)
        : sacrificeMove(NOWHERE);
  }

  private aimOf(move: Move): Aim {
    const { mine, hand, fight } = this.board;
    const spells = kindOf(move) === MoveKind.Cast ? hand : kindOf(move) === MoveKind.Throw ? fight!.flotsam : [];
    const card = kindOf(move) === MoveKind.Use ? mine.weapon : spells[sourceOf(move)];
    return card ? aimOf(card) : "nothing";
  }

  /** What `move` still lacks, if anything. */
  private next(move: Move): Pick<Begun, "part" | "rows"> | null {
    const aim = this.aimOf(move);
    if (kindOf(move) === MoveKind.Attack) return this.begun ? null : { part: "target", rows: ["foe", "theirs"] };
    if (kindOf(move) === MoveKind.Sacrifice) return this.begun ? null : { part: "source", rows: ["hand"] };
    const aimed = aimsAtFriend(aim) ? "mine" : "theirs";
    if (aim !== "nothing" && targetOf(move) === NOWHERE) return { part: "target", rows: [aimed] };
    if (aimsInRow(aim)) return slotOf(move) === NOWHERE ? { part: "slot", rows: [aimed] } : null;
    const needsSlot = kindOf(move) === MoveKind.Set || kindOf(move) === MoveKind.Step || aim === "enemy-to-slot";
    return needsSlot && slotOf(move) === NOWHERE ? { part: "slot", rows: ["mine"] } : null;
  }

  /** Whether Enter on a spot would begin a move, and go on to ask where. */
  beginsAt(spot: Focus): boolean {
    const move = this.moveAt(spot);
    return move !== null && this.next(move) !== null && this.leadsSomewhere(move);
  }

  /** The move that Enter on a spot would make at once, if it is legal. */
  completeAt(spot: Focus): Move | null {
    const move = this.moveAt(spot);
    return move !== null && !this.next(move) && this.legal.includes(move) ? move : null;
  }

  private leadsSomewhere(move: Move): boolean {
    if (!this.next(move)) return this.legal.includes(move);
    const agrees = (part: (move: Move) => number, other: Move): boolean =>
      part(move) === NOWHERE || part(move) === part(other);
    return this.legal.some(
      (other) => kindOf(other) === kindOf(move) && agrees(sourceOf, other) && agrees(targetOf, other),
    );
  }

  /** Whether a spot holds a card that can be played, a creature that can attack or a legal target. */
  isMarked(spot: Focus): boolean {
    if (!this.reaches(spot)) return false;
    const move = this.moveAt(spot);
    // Any creature can step, so a mark would say nothing.
    const mayStep = spot.row === "mine" && !this.begun && this.board.fight;
    const always = mayStep || (spot.row === "buttons" && spot.index !== Button.Weapon);
    return move !== null && !always && this.leadsSomewhere(move);
  }

  /** Why Enter on a spot would do nothing, or null. */
  refusalAt(spot: Focus): Message | null {
    const move = this.moveAt(spot);
    if (move === null || this.leadsSomewhere(move)) return null;
    if (kindOf(move) === MoveKind.Step) return this.stepRefusal(targetOf(move));
    const card = kindOf(move) === MoveKind.Use ? this.board.mine.weapon : this.board.hand[sourceOf(move)];
    const reason = refusalIn(this.sight, move);
    const pays = kindOf(move) === MoveKind.Set || reason === "mana";
    if (pays && card && card.cost > this.board.mine.mana)
      return message("board-too-dear", { cost: card.cost, mana: this.board.mine.mana });
    if (reason === "out-of-moves") return refusalText(reason);
    if (kindOf(move) === MoveKind.Sacrifice) return message("board-empty-hand");
    if (reason === "needs-target") return message("board-no-target");
    return this.next(move)?.part === "slot" ? message("board-no-slot") : reason && refusalText(reason);
  }

  private stepRefusal(from: number): Message {
    return refusalText(refusalIn(this.sight, stepMove(from, from > 0 ? from - 1 : 1))!);
  }

  /** Shows a step in one direction: that of the creature at the cursor, or with each further press of the next. */
  private offerStep(way: number): Message | null {
    const { stepper, cursor } = this;
    const steps = this.legal.filter((move) => kindOf(move) === MoveKind.Step);
    if (steps.length === 0) {
      const [first] = occupied(this.board.mine);
      return first === undefined ? message("board-no-stepper") : this.stepRefusal(first);
    }
    const thatWay = steps.filter((move) => slotOf(move) - targetOf(move) === way);
    const from = stepper ?? (cursor.row === "mine" && !this.begun ? cursor.index : NOWHERE);
    const at = thatWay.findIndex((move) => targetOf(move) === from);
    const isShown = stepper !== null && cursor.index === stepper + way;
    const step = at < 0 ? thatWay.at(way > 0 ? 0 : -1) : thatWay.at((at + (isShown ? way : 0)) % thatWay.length);
    if (step !== undefined) this.pointAt(step);
    return null;
  }

  private moveCursor(across: number, down: number): void {
    const spots = this.spots();
    const { row, index } = this.cursor;
    if (across !== 0 && this.stepper !== null) {
      this.cursor = spots.at(across < 0 ? 0 : -1)!;
      return;
    }
    if (across !== 0) {
      // While aiming, sideways also reaches the opponent, who is the most common target.
      const ring = this.begun ? spots : spots.filter((spot) => spot.row === row);
      this.cursor = ring.at((ring.findIndex((spot) => isAt(spot, row, index)) + across) % ring.length) ?? this.cursor;
      return;
    }
    const rows = this.rows.filter((name) => spots.some((spot) => spot.row === name));
    const next = rows.at((rows.indexOf(row) + down) % rows.length);
    const prefersWeapon = this.board.tide !== null && this.board.mine.weapon !== null;
    const wanted = next !== "buttons" ? index : prefersWeapon ? Button.Weapon : Button.EndTurn;
    const nearest = spots
      .filter((spot) => spot.row === next)
      .sort((a, b) => Math.abs(a.index - wanted) - Math.abs(b.index - wanted));
    this.cursor = nearest[0] ?? this.cursor;
  }

  /** What Enter does. */
  choose(): Move | Message | null {
    const move = this.moveAt(this.cursor);
    const refused = this.refusalAt(this.cursor);
    if (move === null || refused) return refused;
    const next = this.next(move);
    if (!next) return move;
    this.begun = { from: this.begun?.from ?? this.cursor, move, ...next };
    const legal = this.spots().filter((spot) => this.isMarked(spot));
    // A sea creature is offered a flooded slot first, which leaves the dry ones to those who need them.
    const flooded = kindOf(move) === MoveKind.Set ? legal.find(({ index }) => index >= this.board.mine.dry) : undefined;
    this.cursor = flooded ?? legal[0]!;
    return null;
  }

  /** Goes through a legal move's choices up to the last, so that Enter makes it. */
  pointAt(move: Move): void {
    this.cancel();
    const agrees = (partial: Move | null): boolean =>
      partial !== null &&
      kindOf(partial) === kindOf(move) &&
      [sourceOf, targetOf, slotOf].every((part) => [NOWHERE, part(move)].includes(part(partial)));
    for (;;) {
      const candidates = this.spots().filter((spot) => agrees(this.moveAt(spot)));
      const complete = candidates.find((spot) => this.completeAt(spot) === move);
      this.cursor = complete ?? candidates[0]!;
      if (complete) return;
      this.choose();
    }
  }

  /** Takes back a begun move. Returns whether there was one. */
  cancel(): boolean {
    if (!this.begun) return false;
    this.cursor = this.begun.from;
    this.begun = null;
    return true;
  }

  /** Under the tides a digit takes up that card of the hand, or the weapon. Otherwise it goes to that place in the cursor's row. */
  private jumpTo(digit: number): void {
    const takesUp = this.board.tide !== null && !this.begun && digit > 0;
    const row = digit === 0 ? "foe" : takesUp ? "hand" : this.cursor.row === "foe" ? "theirs" : this.cursor.row;
    const isWeapon = takesUp && digit === WEAPON_DIGIT;
    const spot: Focus = isWeapon ? { row: "buttons", index: Button.Weapon } : { row, index: Math.max(0, digit - 1) };
    if (!this.reaches(spot)) return;
    this.cursor = spot;
    if (takesUp && this.beginsAt(spot)) this.choose();
  }

  /** Goes to the first piece of flotsam, and with each further press to the next. */
  private nextFlotsam(): Message | null {
    const buttons = flotsamButtons(this.board);
    if (buttons.length === 0) return message("flotsam-none");
    this.cancel();
    const at = buttons.findIndex((index) => isAt(this.cursor, "buttons", index));
    this.cursor = { row: "buttons", index: buttons[(at + 1) % buttons.length]! };
    return null;
  }

  /** Returns the move that a key makes, why it makes none, or null. */
  press(key: Key): Move | Message | null {
    const arrow = arrowOf(key);
    if (arrow) this.moveCursor(...arrow);
    if (this.board.fight && Object.hasOwn(STEP_KEYS, key)) return this.offerStep(STEP_KEYS[key]!);
    if (key === "enter" || key === " ") return this.choose();
    if (key === "tab") return FINISH;
    if (key === "delete") {
      const held = this.begun?.from.row === "hand" ? this.begun.from : this.cursor;
      return held.row === "hand" ? sacrificeMove(held.index) : message("board-sacrifice-what");
    }
    const digit = digitOf(key);
    if (digit === FLOTSAM_DIGIT && this.board.fight) return this.nextFlotsam();
    if (digit !== null) this.jumpTo(digit);
    return null;
  }
}
