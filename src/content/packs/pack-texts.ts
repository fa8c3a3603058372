// The packs that the game writes: a new one, and its own voyage. Each comes with JSON Schemas for editors.

import { toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { ENGLISH } from "../../base/words.ts";
import type { Content } from "../content.ts";
import { isFields } from "../fields.ts";
import { makeMap } from "../map.ts";
import { deckJsonSchema } from "../open-deck-schema.ts";
import { ENTRIES } from "../voyage-entries.ts";
import { fileSchema, loadVoyage } from "./load.ts";
import { FAULTY, GAME_FILES, KIND_NAMES, MANIFEST, PACK_FILES } from "./pack.ts";
import { manifestSchema } from "./parse-pack.ts";
import { blurbIdsOf, entriesOf } from "./review.ts";
import { starterFiles } from "./shipped.built.ts";

type Texts = Record<string, string>;

const COLUMNS = 120;

/** JSON as people write it: whatever fits on a line stays on one. `taken` columns of its first line are used already. */
export function tidyJson(value: unknown, indent = "", taken = 0): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const parts = Object.entries(value).map(([name, item]) => {
    const key = isFields(value) ? `${JSON.stringify(name)}: ` : "";
    return key + tidyJson(item, inner, key.length);
  });
  const [open, close, space] = isFields(value) ? ["{", "}", parts.length > 0 ? " " : ""] : ["[", "]", ""];
  const line = `${open}${space}${parts.join(", ")}${space}${close}`;
  const fits =
    indent.length + taken + line.length < COLUMNS && !line.includes("\n") && (indent !== "" || !isFields(value));
  return fits ? line : `${open}\n${parts.map((part) => inner + part).join(",\n")}\n${indent}${close}`;
}

const fileOf = (json: unknown): string => `${tidyJson(json)}\n`;

/** What a JSON Schema cannot say is left to `pack check`. */
function converted(schema: v.GenericSchema): object {
  const { $ref, ...root } = toJsonSchema(schema, { typeMode: "input", errorMode: "ignore" });
  // Some editors look at nothing that stands beside a reference.
  return { ...($ref && (root.$defs![$ref.split("/").at(-1)!] as object)), ...root };
}

/** A list cannot name its schema, so a settings file ties them to their files. */
function schemaFiles(content: Content): Texts {
  const game = content.gamePack;
  const names = loadVoyage([game]).namesFor(game);
  const schemas = [
    ["pack", `/${MANIFEST}`, converted(manifestSchema())],
    ["deck", "/decks/*.json", deckJsonSchema(content)],
    ...PACK_FILES.map(
      (file) => [file, `/${file}.json`, converted(fileSchema(file, (kind) => ENTRIES[kind](names)))] as const,
    ),
  ] as const;
  const settings = {
    "json.schemas": schemas.map(([name, files]) => ({ fileMatch: [files], url: `./schemas/${name}.schema.json` })),
  };
  return {
    ...Object.fromEntries(schemas.map(([name, , schema]) => [`schemas/${name}.schema.json`, fileOf(schema)])),
    ".vscode/settings.json": fileOf(settings),
  };
}

const manifest = (keys: object): string => fileOf({ $schema: "./schemas/pack.schema.json", ...keys });

export function newPackFiles(content: Content, title: string, author: string, files: Texts = starterFiles): Texts {
  return { [MANIFEST]: manifest({ title, version: "1.0", author }), ...files, ...schemaFiles(content) };
}

/** The game's own voyage as a pack that replaces all of it, and so changes nothing until it is edited. */
export function exportedFiles(content: Content): Texts {
  const game = content.gamePack;
  const { title, version, author, json, maps } = game;
  const loaded = loadVoyage([game]);
  const replaces = Object.fromEntries([...KIND_NAMES, "pictures"].map((kind) => [kind, "all"]));
  const blurbs = [...new Set(entriesOf(game, loaded).flatMap(blurbIdsOf))].map((id) => [id, ENGLISH.find(id)]);
  const islands = loaded.voyage!.islands.map(({ map, title }, i) => ({
    name: map,
    title,
    ...(json.islands as object[])[i],
  }));
  const decks = content.decks.filter(({ format }) => format === "open");
  return Object.fromEntries([
    [MANIFEST, manifest({ title, version, author, replaces })],
    ...PACK_FILES.map((file) => [`${file}.json`, fileOf(file === "islands" ? islands : json[file])]),
    ...GAME_FILES.map((file) => [`reference/${file}.json`, fileOf(json[file])]),
    ...[...maps].flatMap(([name, map]) => (map === FAULTY ? [] : [[`maps/${name}.map`, makeMap(map.grid)]])),
    ...decks.map(({ file, json }) => [`decks/${file}`, fileOf(json)]),
    ...Object.entries(content.files.pixels).map(([name, text]) => [`pictures/${name}.txt`, text]),
    ["messages/en/blurbs.ftl", blurbs.map(([id, text]) => (text ? `${id} = ${text}\n` : "")).join("")],
    ...Object.entries(schemaFiles(content)),
  ]);
}
