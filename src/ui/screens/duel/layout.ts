import { SLOTS } from "../../../duel/state.ts";
import type { Area, Size } from "../../terminal/canvas.ts";

const SMALLEST_CARD: Size = { width: 11, height: 5 };
const LARGEST_CARD: Size = { width: 20, height: 13 };
const NARROWEST_LOG = 36;
const WIDEST_LOG = 56;
/** The two status bars, the row of buttons and the keys. */
const FIXED_ROWS = 4;

export interface DuelLayout {
  /** The columns of the table. */
  readonly x: number;
  readonly width: number;
  readonly foeBar: number;
  readonly buttons: number;
  readonly ownBar: number;
  /** Under the hand: remarks and, unless it has a panel of its own, the log. */
  readonly below: Area;
  readonly logPanel: Area | null;
  card(row: "theirs" | "mine" | "hand", index: number): Area;
}

export function duelLayout(size: Size): DuelLayout {
  const logBeside = size.width >= SLOTS * SMALLEST_CARD.width + NARROWEST_LOG + 3;
  const rowsBelow = logBeside ? 3 : 5;
  const pitch = Math.min(
    LARGEST_CARD.width + 1,
    Math.floor((size.width - 2 - (logBeside ? NARROWEST_LOG + 1 : 0)) / SLOTS),
  );
  // A cell is about twice as tall as wide, so this keeps a card from growing into a pillar.
  const tallest = Math.min(LARGEST_CARD.height, (pitch >> 1) + 3);
  const height = Math.min(tallest, Math.floor((size.height - FIXED_ROWS - rowsBelow) / 3));
  const gap = pitch > SMALLEST_CARD.width + 1 ? 1 : 0;
  const width = pitch * SLOTS - gap;
  const logWidth = logBeside ? Math.min(WIDEST_LOG, size.width - width - 3) : 0;
  const x = (size.width - width - (logBeside ? logWidth + 1 : 0)) >> 1;
  const used = 3 * height + FIXED_ROWS + rowsBelow;
  const top = Math.max(0, (size.height - used - 4) >> 1);
  const rows = { theirs: top + 1, mine: top + height + 2, hand: top + 2 * height + 3 };
  const y = rows.hand + height;
  return {
    x,
    width,
    foeBar: top,
    buttons: rows.mine - 1,
    ownBar: rows.hand - 1,
    below: { x, y, width: width + (logBeside ? 0 : 1), height: size.height - 1 - y },
    logPanel: logBeside ? { x: x + width + 1, y: top, width: logWidth, height: size.height - 1 - 2 * top } : null,
    card: (row, index) => ({ x: x + index * pitch, y: rows[row], width: pitch - gap, height }),
  };
}
