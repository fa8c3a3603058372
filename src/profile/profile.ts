import * as v from "valibot";
import defaultFile from "../../config/content/DefaultUserData.json";
import { list } from "../base/message.ts";
import { fail, ok, type Result } from "../base/result.ts";
import { checkContent } from "../content/catalogue-files.ts";
import { complaint } from "../content/complaints.ts";
import { isFields } from "../content/fields.ts";
import { parseJson } from "../content/json.ts";
import { type Schema, shortList } from "../content/primitives.ts";

export const PROFILE_BYTES = 1 << 20;
/** How many paid games, and how many pairs of map and seed, a profile remembers: years of daily play. */
export const LONGEST_MEMORY = 10_000;
export const MOST_GOLD = Number.MAX_SAFE_INTEGER;

/** `UserSaveData.json`. Keys that are not named here ride along untouched. */
export interface Profile {
  readonly Gold: number;
  readonly Options: readonly number[];
  readonly PowerUps: readonly number[];
  readonly Achievements: readonly boolean[];
  readonly Collection: readonly boolean[];
  readonly UnlockStages: readonly boolean[];

  readonly UnlockHeroes: readonly boolean[];
  readonly UnlockWeapons: readonly boolean[];
  readonly UnlockAccessories: readonly boolean[];
  /** The stages that have been won, and the heroes who have won one. */
  readonly WonStages: readonly boolean[];
  readonly WonHeroes: readonly boolean[];
  readonly Statistics: Readonly<Record<string, number>>;
  /** The ids of the games that have been settled, oldest first. */
  readonly PaidGames: readonly string[];
  /** The most gold that each map and seed has been worth, oldest first. */
  readonly BestPay: Readonly<Record<string, number>>;

  /** For each hero of the voyage, how many depths they have won. */
  readonly DepthsWon: readonly number[];
  /** The names of the voyage's unlocks that gold has bought. */
  readonly Bought: readonly string[];
}

/** The keys of the lists of yes and no. */
export type Flags = { [Key in keyof Profile]: Profile[Key] extends readonly boolean[] ? Key : never }[keyof Profile];

const whole = v.pipe(
  v.number(complaint("store-profile-not-whole")),
  v.safeInteger(complaint("store-profile-not-whole")),
);
const amount = v.pipe(whole, v.minValue(0, complaint("store-profile-negative")));
const numbers = shortList(whole, 0, LONGEST_MEMORY);
const flags = shortList(v.boolean(complaint("store-profile-not-flag")), 0, LONGEST_MEMORY);
const texts = shortList(v.string(complaint("store-profile-not-text")), 0, LONGEST_MEMORY);
const amounts: Schema<Record<string, number>> = v.pipe(
  v.custom<Record<string, unknown>>(isFields, complaint("store-profile-not-amounts")),
  v.record(v.string(), amount),
);

const REQUIRED = {
  Gold: amount,
  Options: numbers,
  PowerUps: numbers,
  Achievements: flags,
  Collection: flags,
  UnlockStages: flags,
};

const OPTIONAL = {
  UnlockHeroes: flags,
  UnlockWeapons: flags,
  UnlockAccessories: flags,
  WonStages: flags,
  WonHeroes: flags,
  Statistics: amounts,
  PaidGames: texts,
  BestPay: amounts,
  DepthsWon: numbers,
  Bought: texts,
};

const missingKeys = (input: Record<string, unknown>): string[] =>
  Object.keys(REQUIRED).filter((key) => !Object.hasOwn(input, key));

const layout = v.pipe(
  v.custom<Record<string, unknown>>(isFields, complaint("store-profile-not-object")),
  v.check(
    (input) => missingKeys(input).length === 0,
    ({ input }) => complaint("store-profile-lacks", { keys: list(missingKeys(input), "and") }),
  ),
  v.object({ ...REQUIRED, ...v.partial(v.object(OPTIONAL)).entries }),
);

let fresh: Profile | undefined;

export function defaultProfile(): Profile {
  fresh ??= checkContent("DefaultUserData.json", v.object({ ...REQUIRED, ...OPTIONAL }), defaultFile);
  return fresh;
}

/** Reads a profile, and fills what it leaves out, and the end of each short list, from the default. */
export function parseProfile(text: string, file: string): Result<Profile> {
  const checked = parseJson(text, file, layout);
  if (!checked.ok) return fail(checked.error);
  // The schema's own output would lack the unknown keys.
  const profile = { ...defaultProfile(), ...JSON.parse(text) };
  for (const [key, value] of Object.entries(defaultProfile())) {
    if (Array.isArray(value)) profile[key] = [...profile[key], ...value.slice(profile[key].length)];
  }
  return ok(profile);
}

/** One key a line. */
export function makeProfile(profile: Profile): string {
  const lines = Object.entries(profile).map(([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

/** A copy of `items` with `value` at `index`, and `blank` in any gap before it. */
export function withItem<T>(items: readonly T[], index: number, value: T, blank: T): T[] {
  const length = Math.max(items.length, index + 1);
  return Array.from({ length }, (_, i) => (i === index ? value : (items[i] ?? blank)));
}

export function hasFlag(profile: Profile, key: Flags, index: number): boolean {
  return profile[key][index] === true;
}

export function withFlag(profile: Profile, key: Flags, index: number): Profile {
  return { ...profile, [key]: withItem(profile[key], index, true, false) };
}

export function withGold(profile: Profile, change: number): Profile {
  return { ...profile, Gold: Math.min(MOST_GOLD, profile.Gold + change) };
}
