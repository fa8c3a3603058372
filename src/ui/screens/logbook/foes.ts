// The record against each foe.

import { message, named } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { type FoeFigures, foeFigures, isRated, woundsOf } from "../../../logbook/figures.ts";
import type { LoggedGame } from "../../../logbook/format.ts";
import type { Line } from "../../terminal/canvas.ts";
import type { Size } from "../../terminal/geometry.ts";
import { graphLines } from "../line-graph.ts";
import { type Beast, beastDetail, beastsOf } from "./bestiary.ts";
import { figureColumn, graphSize, nameColumn, said, type TablePage } from "./page.ts";

type FoeRow = Beast & FoeFigures;

function woundLines(words: Words, { encounters }: FoeRow, room: Size): Line[] {
  const latest = encounters.slice(0, room.width >> 1).reverse();
  if (latest.length < 2) return [];
  const values = latest.map(woundsOf);
  const marks = new Map(
    latest.flatMap(({ fight: [, , , after] }, i) => (after === 0 ? [[i, ["✗", "alarm"]] as const] : [])),
  );
  return [
    said(words, message("logbook-wounds-graph", { fights: latest.length }), "faint"),
    ...graphLines({ values, range: [0, Math.max(1, ...values)], look: "bad", marks }, graphSize(room)),
  ];
}

export function foesPage(words: Words, content: Content, games: readonly LoggedGame[]): TablePage<FoeRow> {
  const rows = beastsOf(content, games.filter(isRated))
    .map((beast) => ({ ...beast, ...foeFigures(beast.encounters) }))
    .filter(({ fights }) => fights > 0)
    .sort((a, b) => b.losses - a.losses || b.wounds - a.wounds);
  return {
    caption: message("logbook-foes-caption", { foes: rows.length }),
    about: message("logbook-foes-about"),
    empty: message("logbook-none-rated"),
    rows,
    columns: [
      nameColumn(words, message("logbook-column-foe")),
      figureColumn(message("logbook-column-fights"), ({ fights }) => fights),
      figureColumn(message("logbook-column-lost"), ({ losses }) => losses),
      figureColumn(message("logbook-column-wounds"), ({ wounds }) => wounds),
    ],
    detail: (row, room) => beastDetail(words, row, room, woundLines(words, row, room)),
    gamesBehind: ({ name, encounters }) => ({
      title: message("logbook-against-foe", { foe: named(name) }),
      games: [...new Set(encounters.map(({ game }) => game))],
    }),
  };
}
