import { message, type Value } from "../../base/message.ts";
import type { Words } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import type { LoggedGame } from "../../logbook/format.ts";
import type { App } from "../app.ts";
import { scrolledTo } from "../screens/dialog.ts";
import { bestiaryPage } from "../screens/logbook/bestiary.ts";
import { cardsPage } from "../screens/logbook/cards.ts";
import { drawLogbook, tableRows } from "../screens/logbook/draw-logbook.ts";
import type { TableState } from "../screens/logbook/draw-table.ts";
import { foesPage } from "../screens/logbook/foes.ts";
import { gamesPage } from "../screens/logbook/games.ts";
import type { TablePage } from "../screens/logbook/page.ts";
import { depthsPage, ratesPage } from "../screens/logbook/rates.ts";
import { rowAfter, tabAfter } from "../screens/tabs.ts";
import type { Line } from "../terminal/canvas.ts";
import type { Size } from "../terminal/geometry.ts";
import { type Key, numbersOf, shortcutOf } from "../terminal/keys.ts";
import { read } from "./reading.ts";

type PageMaker = (words: Words, content: Content, games: readonly LoggedGame[]) => TablePage;

const TABS: readonly (readonly [name: Value, make: PageMaker])[] = [
  [message("logbook-tab-games"), (words, _, games) => gamesPage(words, { title: message("logbook-all-games"), games })],
  [message("logbook-tab-rates"), ratesPage],
  [message("logbook-tab-depths"), depthsPage],
  [message("logbook-tab-cards"), cardsPage],
  [message("logbook-tab-foes"), foesPage],
  [message("logbook-tab-bestiary"), bestiaryPage],
];

/** A detail that is read whole fits the reader in the smallest window. */
const WHOLE: Size = { width: 76, height: 40 };

/** The logbook as it is on disk, and the way from its games to their replays. */
export interface LogbookSource {
  readonly games: readonly LoggedGame[];
  /** What to say of any damage. */
  readonly warning: Value | null;
  replayOf(game: LoggedGame): string | null;
}

const tableOf = (page: TablePage): TableState => ({ page, rows: page.rows, order: null, cursor: 0, first: 0 });

function sorted({ page, order: former }: TableState, column: number): TableState {
  const reversed = former?.column === column && !former.reversed;
  const ranked = page.rows.map((row) => ({ row, rank: page.columns[column]!.rank!(row) }));
  ranked.sort(({ rank: a }, { rank: b }) => (typeof a === "number" ? Number(b) - a : a.localeCompare(String(b))));
  const rows = ranked.map(({ row }) => row);
  return { ...tableOf(page), rows: reversed ? rows.reverse() : rows, order: { column, reversed } };
}

/** The next column that sorts, and after the last the page's own order. */
function sortedByNext(table: TableState): TableState {
  const next = table.page.columns.findIndex(({ rank }, i) => rank && i > (table.order?.column ?? -1));
  return next === -1 ? tableOf(table.page) : sorted(table, next);
}

function moved(table: TableState, key: Key, screenful: number): TableState {
  const column = numbersOf(key, "sort")?.[0];
  if (column !== undefined) return sorted(table, column);
  if (key === "s") return sortedByNext(table);
  const cursor = rowAfter(key, table.cursor, screenful, table.rows.length);
  return { ...table, cursor, first: scrolledTo(table.first, cursor, screenful, table.rows.length) };
}

/** Shows the logbook until Esc. A page is made when it is first opened, and keeps its place. */
export async function browseLogbook(
  app: App,
  { games, warning, replayOf }: LogbookSource,
  watch: (replay: string, how: "watch" | "review") => Promise<void>,
): Promise<void> {
  const { words, content, terminal } = app;
  const tables = new Map<number, TableState>();
  let open = 0;
  /** The games behind a row of the open page, while they are listed in its place. */
  let behind: TableState | null = null;
  let note: Line | null = warning === null ? null : [[words.tell(warning), "alarm"]];
  for (;;) {
    const table: TableState =
      behind ?? tables.getOrInsertComputed(open, () => tableOf(TABS[open]![1](words, content, games)));
    const { page } = table;
    const row = table.rows[table.cursor];
    const game = row === undefined ? undefined : page.gameAt?.(row);
    const replay = game ? replayOf(game) : null;
    const state = { tabs: TABS.map(([name]) => name), open, table, hasReplay: replay !== null, note };
    const key = shortcutOf(await terminal.present((frame) => drawLogbook(state, frame)));
    const tab = tabAfter(key, open, TABS.length);
    note = null;
    if (key === "escape" && !behind) return;
    if (key === "escape" || tab !== undefined) {
      [open, behind] = [tab ?? open, null];
    } else if ((key === "r" || key === "v") && game) {
      if (replay) await watch(replay, key === "r" ? "watch" : "review");
      else note = [[words.say("logbook-no-replay"), "alarm"]];
    } else if (key === "enter" && row !== undefined && page.gamesBehind) {
      const selection = page.gamesBehind(row);
      if (selection.games.length > 0) behind = tableOf(gamesPage(words, selection));
      else note = [[words.say("logbook-depth-untried"), "alarm"]];
    } else if ((key === "enter" || key === " ") && row !== undefined) {
      const { title, lead, body } = page.detail(row, WHOLE);
      await read(app, title, [...lead, ...body]);
    } else {
      const next = moved(table, key, tableRows(terminal.frame));
      if (behind) behind = next;
      else tables.set(open, next);
    }
  }
}
