// What `tidefall check` says of a good file, as text and as JSON.

import type { Value } from "../../../base/message.ts";
import { list, message, named } from "../../../base/message.ts";
import { printable, wrap } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import type { Deck } from "../../../content/deck.ts";
import { sceneryNote } from "../../../content/map.ts";
import { type CardSpec, cardText, type RuleSet } from "../../../duel/card.ts";
import { cropped, type Grid, rowsOf } from "../../../island/grid.ts";
import { profileFacts } from "../../../profile/overview.ts";
import { englishSummary } from "../../../record/capture.ts";
import type { OpenedRecord } from "../../../record/replay.ts";
import type { Contents } from "../../../store/recovery/identify.ts";
import { makeSettings } from "../../../store/settings-format.ts";
import { puzzleTitle, taskLabel } from "../words/puzzle-text.ts";
import { columns } from "./columns.ts";
import { historyLines } from "./history.ts";
import { scoreJson, scoreLines } from "./score-table.ts";

export interface Reading {
  /** Such as "mine.json is a valid deck: 30 creatures, 4 spells". */
  readonly headline: Value;
  readonly details: readonly string[];
  readonly json: object;
}

function textLines(words: Words, card: CardSpec, rules: RuleSet): string[] {
  const text = printable(words.tell(cardText(card, rules)));
  return text === "" ? [] : wrap(text, 72).map((line) => `      ${line}`);
}

function deckReading(words: Words, file: string, { cards, bonus, open }: Deck): Reading {
  const creatures = cards.filter(({ kind }) => kind === "creature").length;
  const spells = cards.length - creatures;
  const groups = [...Map.groupBy(cards, ({ kind, name }) => `${kind} ${name.normalize()}`).values()];
  const unused = (open?.own ?? []).filter((card) => !cards.includes(card));
  const counted = [
    ...groups.map((copies) => ({ card: copies[0]!, copies: copies.length })),
    ...unused.map((card) => ({ card, copies: 0 })),
  ];
  const rows = counted.map(({ card, copies }) => {
    const values =
      card.kind === "spell"
        ? words.say("report-spell")
        : words.say("report-card-body", { damage: card.damage, life: card.life });
    return [
      `${copies} x`,
      words.name(card.name),
      words.say("report-card-mana", { mana: card.cost }),
      values,
      copies > 0 ? "" : words.say("report-card-unused"),
    ];
  });
  return {
    headline: list(
      [
        message("report-deck", { file, creatures, spells }),
        bonus ? message("report-bonus") : "",
        open ? message("report-open") : "",
      ],
      "commas",
    ),
    details: columns(rows, [0]).flatMap((row, i) => [
      row,
      ...textLines(words, counted[i]!.card, open ? "tides" : "classic"),
    ]),
    json: { creatures, spells, bonus, cards, format: open ? "open" : "course", ...open },
  };
}

function mapReading(words: Words, file: string, grid: Grid): Reading {
  const land = grid.land.filter(Boolean).length;
  const rows = rowsOf(cropped(grid));
  const note = words.tell(sceneryNote(grid) ?? "");
  return {
    headline: message("report-map-file", { file, land, width: rows[0]!.length, height: rows.length }),
    details: [...rows.map((row) => [...row].join(" ")), ...(note ? [note] : [])],
    json: { land, rows, note: note || null },
  };
}

function recordReading(words: Words, file: string, { record, timeline }: OpenedRecord): Reading {
  const { id, kind: game, updated, assisted, autoplayed, practice } = record;
  const finished = timeline.position.over;
  const summary = timeline.summary();
  const { actions } = summary;
  const marks = { assisted, autoplayed, practice };
  const marked = (["assisted", "autoplayed", "practice"] as const).filter((mark) => marks[mark]);
  const facts = [
    [
      words.say("report-record-game"),
      words.list(
        [message(`report-game-${game}`), named(summary.title), ...marked.map((mark) => message(`report-game-${mark}`))],
        "commas",
      ),
    ],
    [words.say("report-record-players"), summary.players],
    [words.say("report-record-progress"), summary.progress],
    [words.say("report-record-saved"), updated],
  ];
  return {
    headline: finished
      ? message("report-replay-file", { file, actions })
      : message("report-save-file", { file, actions }),
    details: columns(facts.map((fact) => fact.map((part) => words.tell(part)))),
    json: { game, id, finished, updated, ...englishSummary(timeline), ...marks },
  };
}

export function readingOf(words: Words, content: Content, contents: Contents, file: string): Reading {
  switch (contents.kind) {
    case "deck":
      return deckReading(words, file, contents.deck);
    case "map":
      return mapReading(words, file, contents.grid);
    case "record":
      return recordReading(words, file, contents.opened);
    case "scores": {
      const { entries } = contents;
      const headline = message("report-scores-file", { file, entries: entries.length });
      return { headline, details: scoreLines(words, entries), json: { entries: scoreJson(entries) } };
    }
    case "logbook": {
      const { games } = contents;
      const headline = message("logbook-file", { file, games: games.length });
      return {
        headline,
        details: historyLines(words, games),
        json: { games: games.map(({ line }) => JSON.parse(line)) },
      };
    }
    case "puzzle": {
      const { puzzle } = contents;
      const headline = message("puzzle-file", { file, title: puzzleTitle(puzzle), task: taskLabel(puzzle) });
      return { headline, details: [], json: { puzzle } };
    }
    case "settings": {
      const { settings } = contents;
      const details = makeSettings("", settings).trimEnd().split("\n").map(printable);
      return {
        headline: message("report-settings-file", { file }),
        details,
        json: { settings: { ...settings, ascii: settings.ascii === true } },
      };
    }
    case "profile": {
      const { profile } = contents;
      const headline = message("report-profile-file", { file, gold: profile.Gold });
      return {
        headline,
        details: columns(profileFacts(content, profile).map((fact) => fact.map((part) => words.tell(part)))),
        json: { profile },
      };
    }
  }
}
