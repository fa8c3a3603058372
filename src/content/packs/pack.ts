// A pack as it has been read, before any of its entries is checked. The game's own voyage is one too.

import type { Fault, Value } from "../../base/message.ts";
import type { Grid } from "../../island/grid.ts";

/** Where each kind of entry stands: its file and, unless that is a plain list, the key of its list there. */
export const KINDS = {
  cards: { file: "cards", key: "cards" },
  weapons: { file: "relics", key: "weapons" },
  relics: { file: "relics", key: "relics" },
  flotsam: { file: "flotsam", key: null },
  charms: { file: "charms", key: null },
  heroes: { file: "heroes", key: null },
  foes: { file: "foes", key: "foes" },
  elites: { file: "foes", key: "elites" },
  wardens: { file: "foes", key: "wardens" },
  islands: { file: "islands", key: null },
  events: { file: "events", key: null },
} as const;
export type Kind = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as Kind[];

/** The JSON files, without their extension, that any pack may have, and those that only the game has. */
export const PACK_FILES = [...new Set(KIND_NAMES.map((kind) => KINDS[kind].file)), "builds"] as const;
export const GAME_FILES = ["tuning", "depths", "twists", "unlocks", "beyond"] as const;
export type FileName = (typeof PACK_FILES | typeof GAME_FILES)[number];

export const MANIFEST = "pack.json";
/** What editors, file managers and version control leave behind. */
export const LITTER = /(^|\/)(\.[^/]*|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)|~$/i;
export const GAME_PACK = "tidefall";
/** Between a name and the pack that it is of: `Wolf@tidefall`. */
export const OF_PACK = "@";

/** Stands for a file or an entry whose faults have been told, so that whatever names it is not blamed as well. */
export const FAULTY = Symbol("faulty");

/** Names by their kind, or "all". */
export type Selection<Key extends string> = { readonly [Name in Key]?: readonly string[] | "all" };

export interface Manifest {
  readonly title: string;
  readonly version: string;
  readonly author: string;
  /** The packs whose things it names. */
  readonly needs: readonly string[];
  readonly replaces: Selection<Kind | "pictures">;
  readonly removes: Selection<Kind>;
}

export interface PackMap {
  readonly title?: string;
  readonly grid: Grid;
}

export interface Pack extends Manifest {
  readonly name: string;
  /** The folder or archive, as faults name it. */
  readonly place: string;
  readonly json: { readonly [Name in FileName]?: unknown };
  readonly maps: ReadonlyMap<string, PackMap | typeof FAULTY>;
  /** Its English messages, by id. */
  readonly blurbs: ReadonlyMap<string, string>;
  /** The text of each file, by its path in the pack. The game's own has none, and so no positions. */
  readonly texts: ReadonlyMap<string, string>;
  /** Those that one file shows by itself. */
  readonly faults: readonly Fault[];
}

export type JsonPath = readonly (string | number)[];

/** A place in one of a pack's files. */
export interface Spot {
  readonly pack: Pack;
  readonly file: string;
  /** The keys that lead there in JSON, or an offset into any other text. */
  readonly at: JsonPath | number;
  /** Whether the last key itself is meant, and not its value. */
  readonly isKey?: boolean;
}

export interface Remark extends Spot {
  readonly message: Value;
}

export const pathIn = ({ place }: Pick<Pack, "place">, file: string): string => `${place}/${file}`;

export const LANGUAGE_CODE = /^[a-z]{2,3}(-[a-z]{2,4})?$/;

/** The language whose messages a pack's file holds, in small letters, if it is such a file. */
export function languageOfFile(path: string): string | undefined {
  const code = /^messages\/([^/]+)\/[^/]+\.ftl$/.exec(path)?.[1]?.toLowerCase();
  return code && LANGUAGE_CODE.test(code) ? code : undefined;
}
