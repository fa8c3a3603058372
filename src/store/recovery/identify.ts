// Reads a file of any kind that the game knows, for `tidefall check`.

import { basename, extname } from "node:path";
import { parseCsvLine } from "../../base/csv.ts";
import { decodeText } from "../../base/decode.ts";
import { message } from "../../base/message.ts";
import { type Fault, fail, ok, type Result } from "../../base/result.ts";
import { DECK_BYTES, type Deck } from "../../content/deck.ts";
import { listsCards, parseAnyDeck } from "../../content/deck-formats.ts";
import { MAP_BYTES, parseMap } from "../../content/map.ts";
import type { Grid } from "../../island/grid.ts";
import { type LoggedGame, parseVolume, VOLUME_BYTES } from "../../logbook/format.ts";
import { PROFILE_BYTES, type Profile } from "../../profile/profile.ts";
import { type OwnPuzzle, PUZZLE_BYTES, parsePuzzle } from "../../puzzle/format.ts";
import { RECORD_BYTES } from "../../record/format.ts";
import { type OpenedRecord, openRecord } from "../../record/replay.ts";
import { readBytes, textWithin } from "../disk/read.ts";
import { listAt, type ScoreEntry, verify } from "../scores/read-scores.ts";
import { parseScores, SCORE_BYTES } from "../scores/score-format.ts";
import { hasKnownKey, parseSettings, SETTINGS_BYTES, type Settings } from "../settings-format.ts";
import { type DataTree, PROFILE_FILE, SETTINGS_FILE } from "../tree.ts";
import { type Export, parseExport, readExport } from "./export.ts";

export type Contents =
  | { readonly kind: "deck"; readonly deck: Deck }
  | { readonly kind: "map"; readonly grid: Grid }
  | { readonly kind: "record"; readonly opened: OpenedRecord }
  | { readonly kind: "scores"; readonly entries: readonly ScoreEntry[] }
  | { readonly kind: "puzzle"; readonly puzzle: OwnPuzzle }
  | { readonly kind: "settings"; readonly settings: Settings }
  | { readonly kind: "profile"; readonly profile: Profile }
  | { readonly kind: "logbook"; readonly games: readonly LoggedGame[] };

export type FileKind = Contents["kind"];

const LIMITS: Record<FileKind, number> = {
  deck: DECK_BYTES,
  map: MAP_BYTES,
  record: RECORD_BYTES,
  scores: SCORE_BYTES,
  puzzle: PUZZLE_BYTES,
  settings: SETTINGS_BYTES,
  profile: PROFILE_BYTES,
  logbook: VOLUME_BYTES,
};

type Signs = readonly (readonly [FileKind, RegExp])[];

const JSON_START = /^\s*(\{|\/[/*][^{]*\{|\[\s*([[\]{"\d]|$))/;
const JSON_SIGNS: Signs = [
  ["deck", /"(Creatures|Spells)"\s?:/i],
  ["deck", /"cards"\s*:\s*\{/i],
  ["profile", /"(Gold|PowerUps|Achievements|Collection|UnlockStages)"\s?:/],
  ["record", /"(format|actions)"\s?:/],
  ["profile", /"Gold"/i],
];
/** Each is a line that only this kind would have. */
const LINE_SIGNS: Signs = [
  ["map", /^(?=.*[x-])(?!.*--)[x\-,;\t "]+$/im],
  ["scores", /^[^\n=]+[,;\t][ "]*\d[\d.]*[ "]*[,;\t]/m],
];
/** How a chat or a web page wraps code. */
const FENCED_JSON = /^ *(```|~~~).*\s+[{[]/m;
/** How many characters are searched for such a line. */
const GLANCE = 2048;

function kindByName(tree: DataTree, name: string): FileKind | null {
  if (tree.maps.stemOf(name)) return "map";
  if (tree.saves.stemOf(name) || tree.replays.stemOf(name)) return "record";
  if (tree.scores.stemOf(name)) return "scores";
  if (tree.puzzles.stemOf(name)) return "puzzle";
  if (tree.logbook.stemOf(name)) return "logbook";
  if (name.toLowerCase().endsWith(PROFILE_FILE.toLowerCase())) return "profile";
  return basename(name.toLowerCase(), ".txt") === SETTINGS_FILE ? "settings" : null;
}

/** A map drawn with other signs than ours has rows of cells that are all too short for a name and a score. */
function isGridOfSigns(start: string): boolean {
  const rows = start
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== "")
    .map((line) => parseCsvLine(line).cells);
  return rows.some((cells) => cells.length > 1) && rows.flat().every((cell) => /^(\S|\d\d)?$/u.test(cell.trim()));
}

function kindByContent(tree: DataTree, name: string, text: string): FileKind | null {
  const start = text.slice(0, GLANCE);
  const match = (signs: Signs, within: string): FileKind | undefined =>
    signs.find(([, sign]) => sign.test(within))?.[0];
  // JSON without a telling key is taken for a deck, as that is the kind people write themselves.
  if (extname(name).toLowerCase() === ".json" || JSON_START.test(start) || FENCED_JSON.test(start))
    return match(JSON_SIGNS, text) ?? "deck";
  if (isGridOfSigns(start)) return "map";
  if (listsCards(start, tree.content)) return "deck";
  return match(LINE_SIGNS, start) ?? (hasKnownKey(text.slice(0, SETTINGS_BYTES)) ? "settings" : null);
}

const profileOf = (read: Result<Export>): Result<Contents> =>
  read.ok ? ok({ kind: "profile", profile: read.value.profile }) : read;

function parseAs(kind: FileKind, text: string, file: string, tree: DataTree, bonus: boolean): Result<Contents> {
  const unless = (faults: readonly Fault[], contents: Contents): Result<Contents> =>
    faults.length > 0 ? fail(faults) : ok(contents);
  switch (kind) {
    case "deck": {
      const deck = parseAnyDeck(text, file, tree.content, bonus);
      return deck.ok ? ok({ kind, deck: deck.value }) : deck;
    }
    case "map": {
      const grid = parseMap(text, file);
      return grid.ok ? ok({ kind, grid: grid.value }) : grid;
    }
    case "profile":
      return profileOf(parseExport(text, file));
    case "logbook": {
      const { games, faults } = parseVolume(text, file, "whole");
      return unless(faults, { kind, games });
    }
    case "puzzle": {
      const puzzle = parsePuzzle(text, file);
      return puzzle.ok ? ok({ kind, puzzle: puzzle.value }) : puzzle;
    }
    case "record": {
      const read = openRecord(text, file);
      return read.ok ? unless(read.value.damage ? [read.value.damage] : [], { kind, opened: read.value }) : read;
    }
    case "scores": {
      const { lines, faults } = parseScores(text, file);
      const stem = tree.scores.stemOf(basename(file)) ?? basename(file, extname(file));
      return unless(faults, { kind, entries: verify(tree, listAt(tree, stem), lines) });
    }
    case "settings": {
      const { settings, warnings } = parseSettings(text, file);
      return unless(warnings, { kind, settings });
    }
  }
}

export interface Identified {
  readonly file: string;
  /** Null if neither its name nor its content tells. */
  readonly kind: FileKind | null;
  readonly contents: Result<Contents>;
}

/** Tells a file's kind by its name, else by its content, and reads it. Scores are verified by the replays in `tree`. */
export function identify(tree: DataTree, file: string, bonus: boolean): Identified {
  const name = basename(file);
  const named = kindByName(tree, name);
  const bytes = readBytes(file, named ? LIMITS[named] : RECORD_BYTES);
  if (!bytes.ok) return { file, kind: named, contents: bytes };
  const kind = named ?? kindByContent(tree, name, decodeText(bytes.value));
  if (!kind)
    return { file, kind, contents: fail([{ file, line: 1, column: 1, message: message("store-unknown-kind") }]) };
  const text = textWithin(bytes.value, LIMITS[kind], file);
  // An export has a limit of its own.
  if (!text.ok && kind === "profile") return { file, kind, contents: profileOf(readExport(file)) };
  return { file, kind, contents: text.ok ? parseAs(kind, text.value, file, tree, bonus) : text };
}
