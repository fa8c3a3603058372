// Win rates and streaks by kind of game and by hero, and the grid of heroes by depth.

import { list, message, named, type Value } from "../../../base/message.ts";
import { fit, width } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { modifierText } from "../../../island/voyage/modifiers.ts";
import { isRated, rollingPercents, streaksOf, winsIn } from "../../../logbook/figures.ts";
import type { LoggedGame } from "../../../logbook/format.ts";
import { type Line, lineWidth } from "../../terminal/canvas.ts";
import type { Size } from "../../terminal/geometry.ts";
import { againstText } from "../../text/words/logbook-text.ts";
import { meter } from "../boxes.ts";
import { factLine } from "../island/status.ts";
import { graphLines } from "../line-graph.ts";
import {
  type GameSelection,
  graphSize,
  percentWon,
  type RowDetail,
  rateColumns,
  rateText,
  said,
  type TableColumn,
  type TablePage,
} from "./page.ts";

/** The games over which a point of the graph is taken: a fifth of all, within these. */
const SPAN = { least: 5, most: 200 };
const MOST_NEMESES = 3;

interface RateRow extends GameSelection {
  readonly label: Line;
}

function trendLines(words: Words, games: readonly LoggedGame[], room: Size): Line[] {
  const span = Math.max(SPAN.least, Math.min(SPAN.most, Math.round(games.length / 5)));
  const values = rollingPercents(games, span);
  if (values.length < 2) return [];
  return [
    said(words, message("logbook-trend-graph", { span }), "faint"),
    ...graphLines({ values, range: [0, 100], unit: "%", look: "accent" }, graphSize(room)),
  ];
}

function nemesesOf(games: readonly LoggedGame[]): Value[] {
  const falls = games.flatMap(({ kind, endedBy }) => (kind === "duel" ? [] : (endedBy ?? [])));
  return [...Map.groupBy(falls, (foe) => foe)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_NEMESES)
    .map(([foe, { length: times }]) => message("logbook-times", { name: named(foe), times }));
}

function rateDetail(words: Words, { title, games }: GameSelection, room: Size): RowDetail {
  const { present, longest } = streaksOf(games);
  const best = games.reduce((most, { score }) => Math.max(most, score ?? 0), 0);
  const nemeses = nemesesOf(games);
  const latest = games.slice(0, room.width >> 1).reverse();
  return {
    title,
    lead: [
      said(words, rateText(games), "strong"),
      said(words, message(present > 0 ? "logbook-streak-wins" : "logbook-streak-losses", { games: Math.abs(present) })),
      said(words, message("logbook-streak-longest", { games: longest })),
      ...(best > 0 ? [said(words, message("logbook-best-score", { score: best }))] : []),
    ],
    body: [
      said(words, message("logbook-latest"), "faint"),
      latest.map(({ won }) =>
        won ? [`${words.say("logbook-sign-won")} `, "ready"] : [`${words.say("logbook-sign-lost")} `, "faint"],
      ),
      ...trendLines(words, games, room),
      ...(nemeses.length > 0 ? [factLine(words, [message("logbook-nemeses"), list(nemeses, "commas")], "accent")] : []),
    ],
  };
}

export function ratesPage(words: Words, _content: Content, all: readonly LoggedGame[]): TablePage<RateRow> {
  const rated = all.filter(isRated);
  const rows = (["voyage", "expedition", "duel"] as const).flatMap((kind): RateRow[] => {
    const games = rated.filter((game) => game.kind === kind);
    const title = message(`logbook-kind-${kind}`);
    const parts = [...Map.groupBy(games, ({ hero, against }) => hero ?? against).values()].map((some): RateRow => {
      const part = some[0]!.hero === null ? againstText(some[0]!) : named(some[0]!.hero);
      return { title: message("logbook-part", { kind: title, part }), label: ["  ", words.tell(part)], games: some };
    });
    parts.sort((a, b) => b.games.length - a.games.length);
    return games.length > 0 ? [{ title, label: said(words, title, "strong"), games }, ...parts] : [];
  });
  return {
    caption: message("logbook-rates-caption", { games: rated.length }),
    about: message("logbook-rates-about"),
    empty: message("logbook-none-rated"),
    rows,
    columns: [
      { title: "", width: 18, role: "name", cell: ({ label }) => label },
      // Sorting would part the heroes from their kind of game.
      ...rateColumns<RateRow>(words, ({ games }) => games).map(({ rank, ...column }) => column),
    ],
    detail: (row, room) => rateDetail(words, row, room),
    gamesBehind: (row) => row,
  };
}

interface DepthRow extends GameSelection {
  readonly depth: number;
  readonly byHero: ReadonlyMap<string | null, readonly LoggedGame[]>;
}

function depthDetail(words: Words, content: Content, { title, depth, games, byHero }: DepthRow, room: Size): RowDetail {
  const modifier = content.voyage.depths[depth - 1];
  const hardship = modifier && modifierText(modifier);
  const heroes = [...byHero].map(([hero, own]) => [words.name(hero ?? ""), percentWon(own)] as const);
  const columns = Math.max(0, ...heroes.map(([name]) => width(name))) + 1;
  const bar = Math.max(4, Math.min(20, room.width - columns - 5));
  return {
    title,
    lead: [said(words, games.length > 0 ? rateText(games) : message("logbook-depth-untried"), "strong")],
    body: [
      ...heroes
        .sort(([, a], [, b]) => b - a)
        .map(
          ([name, percent]): Line => [
            fit(name, columns),
            ...meter(percent, 100, bar, "good"),
            ` ${words.say("logbook-percent", { percent })}`,
          ],
        ),
      ...(hardship ? [[], factLine(words, [named(hardship.name), hardship.text], "accent")] : []),
    ],
  };
}

export function depthsPage(words: Words, content: Content, all: readonly LoggedGame[]): TablePage<DepthRow> {
  const voyages = all.filter((game) => game.kind === "voyage" && isRated(game));
  const byDepth = Map.groupBy(voyages, ({ depth }) => depth ?? 0);
  const depths = new Set([...Array(content.voyage.depths.length + 1).keys(), ...byDepth.keys()]);
  const rows = [...depths]
    .sort((a, b) => a - b)
    .map((depth): DepthRow => {
      const games = byDepth.get(depth) ?? [];
      return {
        title: message("logbook-depth", { depth }),
        depth,
        games,
        byHero: Map.groupBy(games, ({ hero }) => hero),
      };
    });
  const today = content.voyage.heroes.map(({ name }) => name);
  const heroColumn = (hero: string): TableColumn<DepthRow> => {
    const cell = ({ byHero }: DepthRow): Line => {
      const games = byHero.get(hero) ?? [];
      const wins = winsIn(games);
      return games.length === 0 ? [["·", "faint"]] : [[`${wins}/${games.length}`, wins > 0 ? "ready" : "plain"]];
    };
    const widest = Math.max(...rows.map((row) => lineWidth(cell(row))));
    return { title: named(hero), width: widest + 1, role: "figure", spare: !today.includes(hero), cell };
  };
  return {
    caption: message("logbook-depths-caption"),
    about: message("logbook-depths-about"),
    empty: "",
    rows,
    columns: [
      { title: message("logbook-column-depth"), width: 5, role: "name", cell: ({ depth }) => [String(depth)] },
      ...[...new Set([...today, ...voyages.flatMap(({ hero }) => hero ?? [])])].map(heroColumn),
    ],
    detail: (row, room) => depthDetail(words, content, row, room),
    gamesBehind: (row) => row,
  };
}
