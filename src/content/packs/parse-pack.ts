// From the files of a folder or an archive to a pack. No file is passed over without a word.

import { basename } from "node:path/posix";
import * as v from "valibot";
import { type Fault, message, type Value } from "../../base/message.ts";
import type { Result } from "../../base/result.ts";
import { closest } from "../../base/suggest.ts";
import { hasControl, hasLength, quoted } from "../../base/text.ts";
import { complaint } from "../complaints.ts";
import { CODE_FENCE } from "../deck.ts";
import { isFields } from "../fields.ts";
import { parseJson } from "../json.ts";
import { relaxed } from "../json-relaxed.ts";
import { isPlainlySound } from "../json-syntax.ts";
import { parseMap } from "../map.ts";
import { ALBUMS } from "../pictures.ts";
import { closed, label, outlined, type Schema, shortList } from "../primitives.ts";
import { parseMessages } from "./messages.ts";
import {
  FAULTY,
  GAME_FILES,
  KIND_NAMES,
  languageOfFile,
  MANIFEST,
  type Manifest,
  PACK_FILES,
  type Pack,
  type PackMap,
  pathIn,
} from "./pack.ts";
import { located, Remarks } from "./remarks.ts";

/** A voyage's planner looks at every tile, and the screen shows only so many. */
const LARGEST_MAP = 16;
const MOST_NEEDS = 8;

const PICTURE_FILES = ["palette", ...Object.values(ALBUMS).flatMap(({ files }) => files)];
const FIXED_PATHS = [
  MANIFEST,
  ...PACK_FILES.map((file) => `${file}.json`),
  ...PICTURE_FILES.map((file) => `pictures/${file}.txt`),
];
const MAP = /^maps\/([^/]+)\.map$/;
const IMAGE = /\.(png|jpe?g|gif|bmp|webp|svg)$/i;
export const DECK = /^decks\/([^/]+)\.(?:json|txt)$/;
/** What is there for people and their editors. */
const ASIDE = /^((readme|licen[cs]e|changelog|credits)(\.\w+)?|(schemas|reference)\/.+)$/i;

const line = (most: number): Schema<string> =>
  v.pipe(
    v.string(),
    v.check((text) => hasLength(text, most) && !hasControl(text), complaint("pack-long-text", { most })),
  );

function selection<Key extends string>(keys: readonly Key[]): Schema<Manifest["removes"]> {
  const [names, all] = [shortList(label, 0, 5000), v.literal("all")];
  const some = outlined<string[] | "all">(v.union([names, all]), (input) => (input === "all" ? all : names));
  return v.optional(closed(v.entriesFromList(keys, v.exactOptional(some))), {} as never) as never;
}

export function manifestSchema(): Schema<Manifest> {
  return closed({
    $schema: v.exactOptional(v.string()),
    title: line(40),
    version: line(20),
    author: line(40),
    needs: v.optional(shortList(label, 0, MOST_NEEDS), []),
    replaces: selection([...KIND_NAMES, "pictures"]),
    removes: selection(KIND_NAMES),
  });
}

/** Where a file that has no place in a pack was probably meant to be. */
function placeMeant(path: string): string | undefined {
  const name = basename(path).replace(/(\.\w+)\.(txt|csv)$/i, "$1");
  const lower = name.toLowerCase();
  if (lower.endsWith(".map")) return `maps/${name.slice(0, -4)}.map`;
  if (lower.endsWith(".ftl")) return `messages/en/${name.slice(0, -4)}.ftl`;
  const stem = lower.replace(/\.\w+$/, "");
  const kind = KIND_NAMES.find((one) => one === stem && !PACK_FILES.some((file) => file === stem));
  const wanted = kind ? `${kind === "weapons" ? "relics" : "foes"}.json` : lower;
  const meant = closest(
    wanted,
    FIXED_PATHS.map((one) => basename(one)),
  );
  if (/^decks?\//i.test(path)) return `decks/${name.replace(/\.\w+$/, "")}.json`;
  return FIXED_PATHS.find((one) => basename(one) === meant);
}

function whyStray(path: string): Value {
  if (GAME_FILES.some((file) => path === `${file}.json`)) return message("pack-game-only");
  if (IMAGE.test(path)) return message("pack-image");
  const meant = placeMeant(path);
  return meant ? message("pack-misplaced", { meant: quoted(meant) }) : message("pack-stray");
}

/** Line ends, spaces and accents that look alike are alike. */
export const evened = (text: string): string => text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ").normalize();

/** Comments and trailing commas are blanked out, which moves nothing. */
function strictJson(typed: string): string {
  return isPlainlySound(typed) ? typed : relaxed(typed.replace(CODE_FENCE, (fence) => " ".repeat(fence.length))).json;
}

function jsonIn(text: string, file: string, faults: Fault[]): unknown {
  const read = parseJson(text, file, v.unknown());
  if (read.ok) return read.value;
  faults.push(...read.error);
  // A repeated key hides no other fault.
  const hasOnlyRepeats = read.error.every(({ message }) => isFields(message) && message.id === "json-repeated-key");
  return hasOnlyRepeats ? JSON.parse(text) : FAULTY;
}

function mapIn(text: string, file: string, faults: Fault[]): PackMap | typeof FAULTY {
  const grid = parseMap(text, file);
  if (grid.ok && Math.max(grid.value.width, grid.value.height) <= LARGEST_MAP) return { grid: grid.value };
  const tooLarge = { file, line: 1, column: 1, message: message("pack-large-map", { side: LARGEST_MAP }) };
  faults.push(...(grid.ok ? [tooLarge] : grid.error));
  return FAULTY;
}

/** A faulty manifest still gives those of its keys that are right, so that the rest is judged as its author meant it. */
function withManifest(pack: Pack, json: unknown): Pack {
  const [remarks, schema] = [new Remarks(), manifestSchema()];
  const read = remarks.check(schema, json, { pack, file: MANIFEST, at: [] });
  if (read !== FAULTY) return { ...pack, ...read };
  const wrong = remarks.all.map(({ at }) => (at as readonly unknown[])[0]);
  const right = Object.entries(isFields(json) ? json : {}).filter(([key]) => !wrong.includes(key));
  const known = right.filter(([key]) => ["title", "version", "author", "needs", "replaces", "removes"].includes(key));
  return { ...pack, ...Object.fromEntries(known), faults: [...pack.faults, ...located(remarks.all)] };
}

/** `files` has a way to the text of each file, by its path. */
export function parsePack(name: string, place: string, files: ReadonlyMap<string, () => Result<string>>): Pack {
  const faults: Fault[] = [];
  const [texts, maps, blurbs] = [
    new Map<string, string>(),
    new Map<string, PackMap | typeof FAULTY>(),
    new Map<string, string>(),
  ];
  const json: Record<string, unknown> = {};
  const messageIds = new Set<string>();
  const refuse = (path: string, why: Value): unknown =>
    faults.push({ file: pathIn({ place }, path), line: 1, column: 1, message: why });
  for (const [path, open] of files) {
    const file = pathIn({ place }, path);
    const [stem, language] = [MAP.exec(path)?.[1]?.normalize(), languageOfFile(path)];
    if (!(FIXED_PATHS.includes(path) || stem || language || DECK.test(path))) {
      if (!ASIDE.test(path)) refuse(path, whyStray(path));
      continue;
    }
    const [text, isJson] = [open(), !path.includes("/")];
    if (text.ok) texts.set(path, isJson ? strictJson(evened(text.value)) : evened(text.value));
    else faults.push(...text.error);
    const read = texts.get(path);
    if (isJson) json[basename(path, ".json")] = read === undefined ? FAULTY : jsonIn(read, file, faults);
    if (stem) maps.set(stem, read === undefined ? FAULTY : mapIn(read, file, faults));
    if (language === "en" && read !== undefined)
      for (const [id, blurb] of parseMessages(read, file, messageIds, faults)) blurbs.set(id, blurb);
  }
  const { pack: manifest = FAULTY, ...content } = json;
  if (!files.has(MANIFEST)) refuse(MANIFEST, message("pack-no-manifest"));
  const blank = { title: "", version: "", author: "", needs: [], replaces: {}, removes: {} };
  return withManifest({ ...blank, name, place, json: content, maps, blurbs, texts, faults }, manifest);
}
