// What `tidefall check` says of a good file, as text and as JSON.

import { count, printable, wrap } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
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
import { columns } from "./columns.ts";
import { scoreJson, scoreLines } from "./score-table.ts";

export interface Reading {
  /** Such as "a valid deck: 30 creatures, 4 spells". */
  readonly headline: string;
  readonly details: readonly string[];
  readonly json: object;
}

function textLines(card: CardSpec, rules: RuleSet): string[] {
  const text = printable(ENGLISH.tell(cardText(card, rules)));
  return text === "" ? [] : wrap(text, 72).map((line) => `      ${line}`);
}

function deckReading({ cards, bonus, open }: Deck): Reading {
  const creatures = cards.filter(({ kind }) => kind === "creature").length;
  const spells = cards.length - creatures;
  const groups = [...Map.groupBy(cards, ({ kind, name }) => `${kind} ${name.normalize()}`).values()];
  const unused = (open?.own ?? []).filter((card) => !cards.includes(card));
  const counted = [
    ...groups.map((copies) => ({ card: copies[0]!, copies: copies.length })),
    ...unused.map((card) => ({ card, copies: 0 })),
  ];
  const rows = counted.map(({ card, copies }) => {
    const values = card.kind === "spell" ? "spell" : `damage ${card.damage}, life ${card.life}`;
    return [`${copies} x`, card.name, `mana ${card.cost}`, values, copies > 0 ? "" : 'not counted under "cards"'];
  });
  return {
    headline: `a valid deck: ${count(creatures, "creature")}, ${count(spells, "spell")}${bonus ? ", bonus rules" : ""}${open ? ", open format" : ""}`,
    details: columns(rows, [0]).flatMap((row, i) => [row, ...textLines(counted[i]!.card, open ? "tides" : "classic")]),
    json: { creatures, spells, bonus, cards, format: open ? "open" : "course", ...open },
  };
}

function mapReading(grid: Grid): Reading {
  const land = grid.land.filter(Boolean).length;
  const rows = rowsOf(cropped(grid));
  const note = ENGLISH.tell(sceneryNote(grid) ?? "");
  return {
    headline: `a playable map: ${count(land, "land tile")} within ${rows[0]!.length} by ${rows.length}`,
    details: [...rows.map((row) => [...row].join(" ")), ...(note ? [note] : [])],
    json: { land, rows, note },
  };
}

function recordReading({ record, timeline }: OpenedRecord): Reading {
  const { id, kind: game, updated, assisted, autoplayed, practice } = record;
  const finished = timeline.position.over;
  const summary = englishSummary(timeline);
  const marks = { assisted, autoplayed, practice };
  const marked = Object.entries(marks).flatMap(([mark, isSet]) => (isSet ? [mark] : []));
  const facts = [
    ["Game", [game, summary.title, ...marked].join(", ")],
    ["Players", summary.players],
    ["Progress", summary.progress],
    ["Saved", updated],
  ];
  return {
    headline: `a valid ${finished ? "replay" : "save"}: ${count(summary.actions, "action")}`,
    details: columns(facts),
    json: { game, id, finished, updated, ...summary, ...marks },
  };
}

export function readingOf(content: Content, contents: Contents): Reading {
  switch (contents.kind) {
    case "deck":
      return deckReading(contents.deck);
    case "map":
      return mapReading(contents.grid);
    case "record":
      return recordReading(contents.opened);
    case "scores": {
      const { entries } = contents;
      const headline = `a valid score list: ${count(entries.length, "entry", "entries")}`;
      return { headline, details: scoreLines(entries), json: { entries: scoreJson(entries) } };
    }
    case "settings": {
      const { settings } = contents;
      const details = makeSettings("", settings).trimEnd().split("\n").map(printable);
      return {
        headline: "a valid settings file",
        details,
        json: { settings: { ...settings, ascii: settings.ascii === true } },
      };
    }
    case "profile": {
      const { profile } = contents;
      const headline = `a valid profile: ${profile.Gold} gold`;
      return {
        headline,
        details: columns(profileFacts(content, profile).map((fact) => fact.map((part) => ENGLISH.tell(part)))),
        json: { profile },
      };
    }
  }
}
