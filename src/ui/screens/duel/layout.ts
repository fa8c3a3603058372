import type { Board } from "../../../duel/board.ts";
import { SLOTS } from "../../../duel/state.ts";
import type { Area, Size } from "../../terminal/geometry.ts";
import { stormText } from "../../text/words/table-text.ts";
import type { BriefingRows } from "./briefing.ts";

/** The columns from one card to the next: the most, and the least that leave a gap between them. */
const WIDEST_PITCH = 22;
const GAPPED_PITCH = 15;
const WIDEST_HAND = 15;
const SIDEBAR = { from: 120, narrow: 27, usual: 33, widest: 48 } as const;

/** The height of a card in the smallest window. */
const SMALL_CARD = 5;
/** What gives up a row for a fight's briefing where that window has none to spare, first to last. */
const YIELDING = {
  usual: ["theirs", "remarks", "mine", "hand"],
  tipped: ["theirs", "mine", "hand", "remarks"],
} as const;
/** The hint at the next wave is worth no row beyond this. */
const HINTED_ROWS = 2;
/** From this height on, each rule of a briefing may have rows of its own, up to so many in all. */
const TALL = { from: 36, rows: 6 } as const;

export type CardRow = "theirs" | "mine" | "hand";

export interface DuelLayout {
  /** The columns of the table. */
  readonly x: number;
  readonly width: number;
  readonly pitch: number;
  readonly foeBar: number;
  /** For what the foe can do beyond its cards, and for the storm. It may have no rows. */
  readonly warning: Area;
  /** Both rows of creatures, and all that lies between and around them. */
  readonly beach: Area;
  /** Between the rows: the strikes to come or, under the classic rules, the buttons. */
  readonly strip: Area;
  /** For the forecast, under the tides. */
  readonly ruler: number;
  readonly ownBar: number;
  /** Under the hand: remarks and, unless there is a sidebar, the log. */
  readonly below: Area;
  readonly sidebar: Area | null;
  /** An index that is not whole gives a place between two slots. */
  card(row: CardRow, index: number): Area;
}

function columnsFor(width: number): { x: number; pitch: number; sidebar: number } {
  const least = width < SIDEBAR.from ? 0 : width < 140 ? SIDEBAR.narrow : SIDEBAR.usual;
  const pitch = Math.min(WIDEST_PITCH, Math.floor((width - 2 - least) / SLOTS));
  const sidebar = least && Math.min(SIDEBAR.widest, width - 2 - SLOTS * pitch);
  return { x: (width - SLOTS * pitch - sidebar) >> 1, pitch, sidebar };
}

/** `briefing` is asked, in a fight, for the rows that it needs at a width. A tip needs a row under the remarks. */
export function duelLayout(
  size: Size,
  board: Board,
  briefing: (columns: number) => BriefingRows,
  hasTips: boolean,
): DuelLayout {
  const { x, pitch, sidebar } = columnsFor(size.width);
  const gap = Number(pitch >= GAPPED_PITCH);
  const width = SLOTS * pitch - gap;
  const { powers, weapon } = board.theirs;
  const ruled = Number(board.tide !== null);
  const rules = board.fight && briefing(width);
  const wanted = rules
    ? Math.max(
        rules.least,
        size.height >= TALL.from ? Math.min(TALL.rows, rules.most) : Math.min(HINTED_ROWS, rules.hinted),
      )
    : Number(powers.length > 0 || (board.tide !== null && weapon !== null) || stormText(board) !== null);

  // The keys, two bars, a row of the strip and three for remarks are always there. Cards come next, then comfort.
  const free = size.height - 7 - ruled;
  const yielded = YIELDING[hasTips ? "tipped" : "usual"].slice(
    0,
    rules ? Math.max(0, wanted + 3 * SMALL_CARD - free) : 0,
  );
  const warns = rules ? Math.min(wanted, free + yielded.length - 3 * SMALL_CARD) : wanted;
  let spare = free - warns + yielded.length;
  const take = (most: number, unit = 1): number => {
    const rows = Math.min(most, unit * Math.floor(spare / unit));
    spare -= rows;
    return rows;
  };
  // A cell is about twice as tall as wide, so the pitch keeps a card from growing into a pillar.
  const height = Math.min((pitch >> 1) + 3, Math.floor((spare - (spare >= 26 ? 2 : 0)) / 3));
  spare -= 3 * height;
  const stripHeight = 1 + (height >= 8 ? take(2, 2) : 0);
  const handHeight = height + (height >= 7 ? take(1) : 0);
  take(sidebar ? 1 : 4);
  const margin = take(2, 2) / 2;

  const top = spare >> 1;
  const beachTop = top + 1 + warns;
  const theirs = beachTop + margin;
  const heightOf = (row: CardRow): number => (row === "hand" ? handHeight : height) - Number(yielded.includes(row));
  const mine = theirs + heightOf("theirs") + stripHeight;
  const ownBar = mine + heightOf("mine") + ruled + margin;
  const rows = { theirs, mine, hand: ownBar + 1 };
  const y = rows.hand + heightOf("hand");
  const right = sidebar ? x + SLOTS * pitch + 1 : size.width;
  const left = sidebar ? x - 1 : 0;
  // A fight's rules take rows from the hand, so its cards spread into the columns that they leave free.
  const handPitch = rules ? Math.max(pitch, Math.min(WIDEST_HAND, Math.floor(width / board.hand.length))) : pitch;
  const pitchOf = (row: CardRow): number => (row === "hand" ? handPitch : pitch);
  return {
    x,
    width,
    pitch,
    foeBar: top,
    warning: { x, y: top + 1, width, height: warns },
    beach: { x: left, y: beachTop, width: right - left, height: ownBar - beachTop },
    strip: { x, y: mine - stripHeight, width, height: stripHeight },
    ruler: mine + heightOf("mine"),
    ownBar,
    below: { x, y, width: right - x - 1, height: size.height - 1 - y },
    sidebar: sidebar ? { x: right, y: top, width: sidebar, height: size.height - 1 - 2 * top } : null,
    card: (row, index) => ({
      x: x + Math.round(index * pitchOf(row)),
      y: rows[row],
      width: pitchOf(row) - gap,
      height: heightOf(row),
    }),
  };
}
