// Every page of the logbook is a table, beside what there is to say of the row under the cursor.

import { message, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Mode } from "../../../island/mode.ts";
import type { Rank } from "../../../island/setup.ts";
import { winPercent, winsIn } from "../../../logbook/figures.ts";
import type { LoggedGame } from "../../../logbook/format.ts";
import type { Line, Span } from "../../terminal/canvas.ts";
import type { Size } from "../../terminal/geometry.ts";
import type { Look } from "../../terminal/theme.ts";
import { meter } from "../boxes.ts";
import type { Art } from "../picture.ts";

export interface TableColumn<Row> {
  readonly title: Value;
  /** In columns. It is widened to its title. */
  readonly width: number;
  /** "name" takes whatever room is over, and "figure" is set flush right. */
  readonly role?: "name" | "figure";
  /** Set if it is left out of a narrow window. */
  readonly spare?: boolean;
  cell(row: Row): Line;
  /** What the table can be sorted by: numbers from the highest, and text from A. */
  rank?(row: Row): number | string;
}

export interface RowDetail {
  readonly title: Value;
  readonly art?: Art | undefined;
  /** Beside the picture. */
  readonly lead: readonly Line[];
  readonly body: readonly Line[];
}

/** Some of the games, and what they have in common. */
export interface GameSelection {
  readonly title: Value;
  readonly games: readonly LoggedGame[];
}

export interface TablePage<Row = unknown> {
  readonly caption: Value;
  /** A line under the table. */
  readonly about: Value;
  /** What stands in the place of no rows. */
  readonly empty: Value;
  readonly rows: readonly Row[];
  readonly columns: readonly TableColumn<Row>[];
  detail(row: Row, room: Size): RowDetail;
  /** The games that Enter lists. Without this, Enter shows the detail whole. */
  gamesBehind?(row: Row): GameSelection;
  /** The game whose replay goes with a row. */
  gameAt?(row: Row): LoggedGame;
}

export const said = (words: Words, value: Value, look: Look = "plain"): Line => [[words.tell(value), look]];

export function figureColumn<Row>(title: Value, figureOf: (row: Row) => number): TableColumn<Row> {
  return { title, width: 4, role: "figure", cell: (row) => [String(figureOf(row))], rank: figureOf };
}

export const percentWon = (games: readonly LoggedGame[]): number => winPercent(winsIn(games), games.length);

/** How many games a row stands for, and how many of them were won. */
export function rateColumns<Row>(words: Words, gamesOf: (row: Row) => readonly LoggedGame[]): TableColumn<Row>[] {
  const rank = (row: Row): number => percentWon(gamesOf(row));
  return [
    figureColumn(message("logbook-column-games"), (row) => gamesOf(row).length),
    figureColumn(message("logbook-column-won"), (row) => winsIn(gamesOf(row))),
    {
      ...figureColumn(message("logbook-column-rate"), rank),
      cell: (row) => said(words, message("logbook-percent", { percent: rank(row) }), "strong"),
    },
    { title: "", width: 10, spare: true, cell: (row) => meter(rank(row), 100, 10, "good") },
  ];
}

/** "Won 12 of 40 (30%)." */
export function rateText(games: readonly LoggedGame[]): Value {
  return message("logbook-rate", { wins: winsIn(games), games: games.length, percent: percentWon(games) });
}

/** The room for a graph among other things. */
export const graphSize = ({ width, height }: Size): Size => ({ width, height: height >= 28 ? 10 : 6 });

/** For a card or a foe. Those of expeditions, the lesser game, are marked. */
export function nameColumn<Row extends { mode: Mode; name: string }>(words: Words, title: Value): TableColumn<Row> {
  const mark = ` ${words.say("logbook-of-expeditions")}`;
  return {
    title,
    width: 19,
    role: "name",
    cell: ({ mode, name }) => [words.name(name), [mode === "expedition" ? mark : "", "faint"]],
    rank: ({ name }) => words.name(name),
  };
}

export function rankSign(words: Words, rank: Exclude<Rank, "foe">): Span {
  return [words.say(`logbook-sign-${rank}`), rank === "warden" ? "alarm" : "treasure"];
}
