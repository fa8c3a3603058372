// The board of the classic protocol, which is fixed to the byte.

import { fit } from "../../../base/text.ts";
import type { Board, BoardCreature, BoardSide } from "../../../duel/board.ts";
import type { CardSpec } from "../../../duel/card.ts";
import { MANA_LIMIT, SLOTS } from "../../../duel/state.ts";

/** Six lines of eight columns. */
type Cell = readonly string[];

const EDGE = "|      |";
const BACK: Cell = [" ______ ", EDGE, EDGE, EDGE, EDGE, "|______|"];
const STATUS = { asleep: "|  zz  |", spent: "|  ==  |", awake: EDGE };
const CORNER_FLAGS = [
  ["drain", "M"],
  ["shield", "S"],
  ["speedy", "A"],
] as const;

const RULE = "=".repeat(82);
const SLOT_NUMBERS = "~~~~~~ 01 ~~~~~~~ 02 ~~~~~~~ 03 ~~~~~~~ 04 ~~~~~~~ 05 ~~~~~~~ 06 ~~~~~~~ 07 ~~~~~~";

const twoDigits = (value: number): string => String(value).padStart(2, "0");

function flagsOf(card: CardSpec): string {
  return CORNER_FLAGS.map(([trait, letter]) => (card.traits.includes(trait) ? letter : "")).join("");
}

function topEdge(left: string, flags: string): string {
  const corner = flags || " ";
  return left.padEnd(8 - corner.length, "_") + corner;
}

function handCell(card: CardSpec): Cell {
  const bottom = card.kind === "spell" ? "x______x" : `${twoDigits(card.damage)}____${twoDigits(card.life)}`;
  return [topEdge(twoDigits(card.cost), flagsOf(card)), EDGE, fit(card.name, 8), EDGE, EDGE, bottom];
}

function slotCell(creature: BoardCreature | null): Cell | null {
  if (!creature) return null;
  const { card, damage, life, status } = creature;
  const top = topEdge(" ", flagsOf(card).replace("A", ""));
  return [top, EDGE, fit(card.name, 8), STATUS[status], EDGE, `${twoDigits(damage)}____${twoDigits(life)}`];
}

function row(word: "HAND" | "GAME", cells: readonly (Cell | null)[]): string {
  const lines = [...` ${word} `].map((margin, y) => {
    const across = Array.from({ length: SLOTS }, (_, i) => cells[i]?.[y] ?? "        ");
    return [margin, ...across, margin].join("   ");
  });
  return lines.join("\n");
}

function statusLine({ life, mana }: BoardSide): string {
  const bar = "=".repeat(29);
  return `${bar} LP : ${String(life).padStart(2)} | MANA : ${String(mana).padStart(2)}/${MANA_LIMIT} ${bar}`;
}

export function classicBoard({ mine, theirs, hand }: Board): string {
  const parts = [
    RULE,
    row("HAND", Array(theirs.handSize).fill(BACK)),
    statusLine(theirs),
    row("GAME", theirs.slots.map(slotCell)),
    SLOT_NUMBERS,
    row("GAME", mine.slots.map(slotCell)),
    statusLine(mine),
    row("HAND", hand.map(handCell)),
    RULE,
  ];
  return `\n${parts.join("\n\n")}\n\n`;
}
