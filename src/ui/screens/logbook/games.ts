// The list of games, and the story of each.

import { list, message, named, type Value } from "../../../base/message.ts";
import { fit, width } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import { toldDuelTitle, toldPlayer } from "../../../game/stored-names.ts";
import { isApart } from "../../../logbook/figures.ts";
import { type LoggedGame, loggedRun } from "../../../logbook/format.ts";
import { fightsOf, type LoggedFight, type LoggedRun } from "../../../logbook/logged.ts";
import type { Line, Span } from "../../terminal/canvas.ts";
import type { Size } from "../../terminal/geometry.ts";
import type { Style } from "../../terminal/theme.ts";
import { localDay, localTime } from "../../text/words/date-text.ts";
import { againstText, marksText, outcomeText, playedText } from "../../text/words/logbook-text.ts";
import { heading } from "../guide.ts";
import { factLine } from "../island/status.ts";
import { graphLines } from "../line-graph.ts";
import { portraitArt } from "../picture.ts";
import { type GameSelection, graphSize, type RowDetail, rankSign, said, type TablePage } from "./page.ts";

/** Follows the result of a game that stays out of the rates. */
const UNRATED = "*";
/** In less room, a hero's portrait would push the deck out of view. */
const PORTRAIT_ROOM: Size = { width: 50, height: 32 };

const lookOf = ({ won }: LoggedGame): Style => (won ? "good" : won === null ? "plain" : "bad");

function lifeGraph(words: Words, run: LoggedRun, size: Size): Line[] {
  const fights = fightsOf(run);
  if (fights.length === 0) return [];
  const values = [fights[0]![2], ...fights.map(([, , , after]) => after)];
  const marks = new Map<number, Span>();
  for (const [i, [, rank]] of fights.entries()) if (rank !== "foe") marks.set(i + 1, rankSign(words, rank));
  const stretches = new Map<number, string>();
  let start = 0;
  for (const { island, fights } of run.route) {
    if (fights.length > 0) stretches.set(start, words.name(island));
    start += fights.length;
  }
  const range = [0, Math.max(run.maxLife, ...values)] as const;
  return [
    said(words, message("logbook-life-graph"), "faint"),
    ...graphLines({ values, range, look: "good", marks, stretches }, size),
  ];
}

function routeLines(words: Words, run: LoggedRun): Line[] {
  const foeOf = ([foe, rank]: LoggedFight): string => words.say(`logbook-fought-${rank}`, { foe: named(foe) });
  const columns = Math.max(0, ...fightsOf(run).map((fight) => width(foeOf(fight))));
  const fightLine = (fight: LoggedFight): Line => {
    const [, rank, before, after] = fight;
    return [
      [`${fit(foeOf(fight), columns)} `, rank === "foe" ? "plain" : "strong"],
      [`${before}→${after}`, after === 0 ? "alarm" : after < before ? "bad" : "faint"],
    ];
  };
  return run.route.flatMap(({ island, fights }) => [[], heading(words.name(island)), ...fights.map(fightLine)]);
}

function deckText(deck: readonly string[]): Value {
  const cards = [...Map.groupBy(deck, (name) => name)].map(([name, { length: copies }]) =>
    copies > 1 ? message("card-copies", { card: named(name), times: "×", copies }) : named(name),
  );
  return list(cards, "commas");
}

function runLines(words: Words, { kind }: LoggedGame, run: LoggedRun, room: Size): Line[] {
  const route = run.route
    .map(({ island }): Value => named(island))
    .reduce((before, next) => (before === "" ? next : message("tale-then", { before, next })), "");
  return [
    ...lifeGraph(words, run, graphSize(room)),
    factLine(words, [message("tale-route"), route], "accent"),
    factLine(
      words,
      [message("tale-gear", { mode: kind }), list([run.weapon, ...run.relics].map(named), "commas")],
      "accent",
    ),
    factLine(words, [message("run-deck", { cards: run.deck.length }), deckText(run.deck)], "accent"),
    ...routeLines(words, run),
    [],
    said(words, message("logbook-seed", { seed: run.seed }), "faint"),
  ];
}

function gameDetail(words: Words, game: LoggedGame, room: Size): RowDetail {
  const { kind, hero, score, title, date } = game;
  const run = loggedRun(game);
  const outcome = score === null ? outcomeText(game) : message("logbook-scored", { outcome: outcomeText(game), score });
  const hasRoom = room.width >= PORTRAIT_ROOM.width && room.height >= PORTRAIT_ROOM.height;
  return {
    title: playedText(game),
    art: hero !== null && hasRoom ? portraitArt(hero) : undefined,
    lead: [
      said(words, outcome, lookOf(game)),
      said(words, list([localTime(date), againstText(game)], "commas"), "faint"),
      ...(isApart(game) ? [said(words, message("logbook-unrated", { marks: marksText(game) }), "magic")] : []),
    ],
    body: run
      ? runLines(words, game, run, room)
      : kind === "duel"
        ? [[], said(words, message("logbook-duel-deck", { deck: toldDuelTitle(title) }))]
        : [],
  };
}

function nameOf({ kind, hero, depth, title, players }: LoggedGame): Value {
  if (kind === "duel") return message("logbook-row-duel", { rival: toldPlayer(players[1] ?? "") });
  return kind === "voyage"
    ? message("logbook-row-voyage", { hero: named(hero ?? ""), depth: depth ?? 0 })
    : message("logbook-row-expedition", { hero: named(hero ?? ""), island: named(title) });
}

function resultOf(words: Words, game: LoggedGame): Line {
  const result = game.won === null ? "–" : message(game.won ? "logbook-row-won" : "logbook-row-lost");
  return isApart(game) ? [...said(words, result, "faint"), [UNRATED, "magic"]] : said(words, result, lookOf(game));
}

export function gamesPage(words: Words, { title, games }: GameSelection): TablePage<LoggedGame> {
  const yearOf = ({ date }: LoggedGame): number => new Date(date).getFullYear();
  const dayOf = (game: LoggedGame): Value =>
    yearOf(game) === yearOf(games[0]!) ? message("logbook-day", localDay(game.date)) : yearOf(game);
  return {
    caption: message("logbook-games-caption", { title, games: games.length }),
    about: message("logbook-games-about", { sign: UNRATED }),
    empty: message("logbook-empty"),
    rows: games,
    columns: [
      {
        title: message("logbook-column-date"),
        width: 5,
        cell: (game) => said(words, dayOf(game), "faint"),
        rank: ({ date }) => Date.parse(date),
      },
      { title: message("logbook-column-game"), width: 18, role: "name", cell: (game) => said(words, nameOf(game)) },
      { title: message("logbook-column-result"), width: 6, cell: (game) => resultOf(words, game) },
      {
        title: message("logbook-column-score"),
        width: 5,
        role: "figure",
        cell: ({ score }) => [String(score ?? "")],
        rank: ({ score }) => score ?? -1,
      },
      {
        title: message("logbook-column-ended-by"),
        width: 20,
        spare: true,
        cell: ({ kind, endedBy }) => said(words, kind === "duel" || endedBy === null ? "" : named(endedBy), "faint"),
      },
    ],
    detail: (game, room) => gameDetail(words, game, room),
    gameAt: (game) => game,
  };
}
