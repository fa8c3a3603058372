import { list, message, type Value } from "../base/message.ts";
import type { Fault } from "../base/result.ts";
import { isPlayerName, LONGEST_PLAYER_NAME, quoted, UNNAMED_PLAYER } from "../base/text.ts";
import { BUILT_IN_LANGUAGES } from "../base/words.ts";

export const SETTINGS_BYTES = 64 << 10;
export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export const COLOUR_DEPTHS = ["auto", "truecolor", "256", "16"] as const;
export const BACKGROUNDS = ["auto", "dark", "light", "own"] as const;

export interface Settings {
  readonly gameVolume: number;
  readonly musicVolume: number;
  readonly colour: boolean;
  readonly colourDepth: (typeof COLOUR_DEPTHS)[number];
  readonly background: (typeof BACKGROUNDS)[number];
  readonly ascii: boolean | "auto";
  /** Whether the terminal draws symbols of ambiguous width, such as ◆, two columns wide. */
  readonly wideSymbols: boolean | "auto";
  readonly mouse: boolean;
  readonly speed: (typeof SPEEDS)[number];
  readonly name: string;
  /** "auto", or the code of a language that is built in or that a pack brings. */
  readonly language: string;
}

export const DEFAULT_SETTINGS: Settings = {
  gameVolume: 34,
  musicVolume: 10,
  colour: true,
  colourDepth: "auto",
  background: "auto",
  ascii: "auto",
  wideSymbols: "auto",
  mouse: true,
  speed: "normal",
  name: UNNAMED_PLAYER,
  language: "auto",
};

interface Field<T> {
  /** The key we write, then others that mean the same. */
  readonly keys: readonly string[];
  readonly allowed: Value;
  readonly read: (text: string) => T | undefined;
}

const volume = {
  allowed: message("store-settings-volume"),
  read(text: string): number | undefined {
    const amount = Number(/^\+?(\d+)(?:[.,]0{1,2})? ?%?$/.exec(text.trim())?.[1]);
    return amount <= 100 ? amount : undefined;
  },
};
const toggle = {
  allowed: list(["on", "off"], "or"),
  read(text: string): boolean | undefined {
    if (/^(on|true|yes|1)$/i.test(text.trim())) return true;
    return /^(off|false|no|0)$/i.test(text.trim()) ? false : undefined;
  },
};
const toggleOrAuto = {
  allowed: list(["on", "off", "auto"], "or"),
  read: (text: string) => (/^auto$/i.test(text.trim()) ? ("auto" as const) : toggle.read(text)),
};

function oneOf<T extends string>(values: readonly T[]): Omit<Field<T>, "keys"> {
  return { allowed: list(values, "or"), read: (text) => values.find((value) => value === text.trim().toLowerCase()) };
}

const FIELDS: { readonly [Name in keyof Settings]: Field<Settings[Name]> } = {
  gameVolume: { keys: ["game_volume"], ...volume },
  musicVolume: { keys: ["music_volume"], ...volume },
  colour: { keys: ["colour", "color"], ...toggle },
  colourDepth: { keys: ["colour_depth", "color_depth"], ...oneOf(COLOUR_DEPTHS) },
  background: { keys: ["background"], ...oneOf(BACKGROUNDS) },
  ascii: { keys: ["ascii", "ascii_only"], ...toggleOrAuto },
  wideSymbols: { keys: ["wide_symbols"], ...toggleOrAuto },
  mouse: { keys: ["mouse"], ...toggle },
  speed: { keys: ["animation_speed", "speed"], ...oneOf(SPEEDS) },
  name: {
    keys: ["player_name", "name"],
    allowed: message("store-settings-name", { longest: LONGEST_PLAYER_NAME }),
    read: (text) => (isPlayerName(text) ? text : undefined),
  },
  language: {
    keys: ["language"],
    allowed: list(["auto", ...BUILT_IN_LANGUAGES], "or"),
    read: (text) => /^(auto|[a-z]{2,3}(-[a-z]{2,4})?)$/.exec(text.trim().toLowerCase().replace("_", "-"))?.[0],
  },
};
const NAMES = Object.keys(FIELDS) as (keyof Settings)[];

const MOST_WARNINGS = 20;
const LONGEST_LINE = 1000;
const REMARK = /^\s*($|#|;|\/\/|\[.*\]\s*$|\/\*.*\*\/\s*$)/;
const KEY = /^\s*["']?([\p{L}\p{N}_][\p{L}\p{N}_. -]*)["']?\s*[=:]\s*/u;
const ENCLOSED = /^("(?:[^"\\]|\\.)*"|'[^']*'|[“„][^“”]*[“”]|‘[^’]*’)(?=\s*($|;|#|\/\/))/;
const CLOSING = /\s*;\s*($|#|\/\/)|\s+(#|;|\/\/)|\s*$/;

/** A line taken apart so that its value can be replaced and the rest kept. */
interface Assignment {
  /** Undefined for a key that this version does not know. */
  readonly name: keyof Settings | undefined;
  readonly before: string;
  readonly value: string;
  readonly after: string;
}

function assignmentOf(line: string): Assignment | null {
  const key = line.length > LONGEST_LINE ? null : KEY.exec(line);
  if (!key) return null;
  const bare = (text: string): string => text.toLowerCase().replace(/[ _-]/g, "");
  const name = NAMES.find((candidate) => FIELDS[candidate].keys.map(bare).includes(bare(key[1]!)));
  const rest = line.slice(key[0].length);
  const enclosed = ENCLOSED.exec(rest)?.[0];
  const end = enclosed?.length ?? rest.search(CLOSING);
  const value = enclosed ? enclosed.slice(1, -1).replace(/\\(["\\])/g, "$1") : rest.slice(0, end);
  return { name, before: key[0], value, after: rest.slice(end) };
}

function written(value: Settings[keyof Settings]): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return /^[\p{L}\p{M}\p{N}_-]+$/u.test(String(value)) ? String(value) : JSON.stringify(value);
}

function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/(\r\n|\r|\n)$/, "").split(/\r\n|\r|\n/);
}

/** Reads what it can. A bad value gives the default and a warning; of two lines with one key, the later counts. */
export function parseSettings(text: string, file: string): { settings: Settings; warnings: Fault[] } {
  let settings = DEFAULT_SETTINGS;
  const warnings: Fault[] = [];
  for (const [i, line] of linesOf(text).entries()) {
    if (REMARK.test(line)) continue;
    const warn = (column: number, told: Value): unknown => warnings.push({ file, line: i + 1, column, message: told });
    const assignment = assignmentOf(line);
    if (!assignment) warn(1, message("store-settings-bad-line", { line: quoted(line) }));
    if (!assignment?.name) continue;
    const { name, before, value } = assignment;
    const { keys, allowed, read } = FIELDS[name];
    const fallback = DEFAULT_SETTINGS[name];
    settings = { ...settings, [name]: read(value) ?? fallback };
    if (read(value) !== undefined) continue;
    warn(
      before.length + 1,
      message("store-settings-bad-value", {
        key: keys[0]!,
        allowed,
        found: quoted(value),
        fallback: written(fallback),
      }),
    );
  }
  return { settings, warnings: warnings.slice(0, MOST_WARNINGS) };
}

/** The file `text` with `change` made in place. Comments, unknown keys and line ends stay as they are. */
export function makeSettings(text: string, change: Partial<Settings>): string {
  const absent = new Set(NAMES.filter((name) => change[name] !== undefined));
  const lines = linesOf(text).map((line) => {
    const assignment = assignmentOf(line);
    const value = assignment?.name && change[assignment.name];
    if (!assignment?.name || value === undefined) return line;
    absent.delete(assignment.name);
    return assignment.before + written(value) + assignment.after;
  });
  for (const name of absent) lines.push(`${FIELDS[name].keys[0]} = ${written(change[name]!)}`);
  const end = text.includes("\r\n") ? "\r\n" : "\n";
  return lines.map((line) => line + end).join("");
}

/** The file `text` without the lines that `parseSettings` warns of. */
export function withoutBadLines(text: string): string {
  const good = linesOf(text).filter((line) => parseSettings(line, "").warnings.length === 0);
  return good.map((line) => `${line}\n`).join("");
}

/** Many programs have files of `key = value` lines. Ours has at least one of our keys. */
export function hasKnownKey(text: string): boolean {
  return linesOf(text).some((line) => assignmentOf(line)?.name);
}
