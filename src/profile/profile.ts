import * as v from "valibot";
import defaultFile from "../../config/content/DefaultUserData.json";
import { list } from "../base/message.ts";
import { fail, ok, type Result } from "../base/result.ts";
import { complaint } from "../content/complaints.ts";
import { isFields } from "../content/fields.ts";
import { checkContent, parseJson } from "../content/json.ts";
import { type Schema, shortList } from "../content/primitives.ts";
import { LEDGER_NAMES, type Ledger, type LedgerName, readLedger, type StoredLedger, storeLedger } from "./ledger.ts";

export const PROFILE_BYTES = 1 << 20;
/** How many paid games, and how many pairs of map and seed, a profile remembers: years of daily play. */
export const LONGEST_MEMORY = 10_000;
export const MOST_GOLD = Number.MAX_SAFE_INTEGER;

/**
 * `UserSaveData.json`. Keys that are not named here ride along untouched, and so do ids that today's content lacks.
 * `PowerUps` counts ranks, and `DepthsWon` how many depths each hero of the voyage has won. The other ledgers say yes or no.
 */
export interface Profile extends Readonly<Record<LedgerName, Ledger>> {
  readonly Gold: number;
  readonly Options: readonly number[];
  readonly Statistics: Readonly<Record<string, number>>;
  /** The ids of the games that have been settled, oldest first. */
  readonly PaidGames: readonly string[];
  /** The most gold that each map and seed has been worth, oldest first. */
  readonly BestPay: Readonly<Record<string, number>>;
  /** The names of the voyage's unlocks that gold has bought. */
  readonly Bought: readonly string[];
  /** As `DepthsWon`, for each hero with each choice of packs. No achievement reads it. */
  readonly PackDepthsWon?: Readonly<Record<string, number>>;
  /** The ids of puzzles, and the names of the days whose daily one was solved. */
  readonly SolvedPuzzles?: readonly string[];
}

const whole = v.pipe(
  v.number(complaint("store-profile-not-whole")),
  v.safeInteger(complaint("store-profile-not-whole")),
);
const amount = v.pipe(whole, v.minValue(0, complaint("store-profile-negative")));
const numbers = shortList(whole, 0, LONGEST_MEMORY);
const flag = v.boolean(complaint("store-profile-not-flag"));
const flags = shortList(flag, 0, LONGEST_MEMORY);
const texts = shortList(v.string(complaint("store-profile-not-text")), 0, LONGEST_MEMORY);
const byName = (value: Schema<unknown>): Schema<unknown> =>
  v.pipe(
    v.custom<Record<string, unknown>>(isFields, complaint("store-profile-not-amounts")),
    v.record(v.string(), value),
  );
const amounts = byName(amount);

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
  PackDepthsWon: amounts,
  SolvedPuzzles: texts,
};

const isCounted = (name: LedgerName): boolean => name === "PowerUps" || name === "DepthsWon";
const byIdKey = (name: LedgerName): string => `${name}ById`;

const BY_ID = Object.fromEntries(LEDGER_NAMES.map((name) => [byIdKey(name), byName(isCounted(name) ? amount : flag)]));

const missingKeys = (input: Record<string, unknown>): string[] =>
  Object.keys(REQUIRED).filter((key) => !Object.hasOwn(input, key));

const layout = v.pipe(
  v.custom<Record<string, unknown>>(isFields, complaint("store-profile-not-object")),
  v.check(
    (input) => missingKeys(input).length === 0,
    ({ input }) => complaint("store-profile-lacks", { keys: list(missingKeys(input), "and") }),
  ),
  v.object({ ...REQUIRED, ...v.partial(v.object({ ...OPTIONAL, ...BY_ID })).entries }),
);

/** Reads a file that fits `layout`. What it leaves out, and the end of each short list, comes from the default. */
function profileIn(file: object): Profile {
  const fields: Record<string, unknown> = { ...defaultFile, ...file };
  for (const [key, usual] of Object.entries(defaultFile)) {
    const own = fields[key];
    if (Array.isArray(usual) && Array.isArray(own)) fields[key] = [...own, ...usual.slice(own.length)];
  }
  for (const name of LEDGER_NAMES) {
    const stored = { indexed: fields[name], byId: fields[byIdKey(name)] ?? {} } as StoredLedger<number | boolean>;
    fields[name] = readLedger(name, stored, defaultFile[name].length);
    delete fields[byIdKey(name)];
  }
  return fields as unknown as Profile;
}

function fileOf(profile: Profile): object {
  const fields: Record<string, unknown> = { ...profile };
  for (const name of LEDGER_NAMES) {
    const { indexed, byId } = storeLedger(name, profile[name], defaultFile[name].length);
    const written = isCounted(name) ? Number : Boolean;
    const others = Object.entries(byId).map(([id, value]) => [id, written(value)]);
    fields[name] = indexed.map((value) => written(value));
    if (others.length > 0) fields[byIdKey(name)] = Object.fromEntries(others);
  }
  return fields;
}

let fresh: Profile | undefined;

export function defaultProfile(): Profile {
  fresh ??= profileIn(checkContent("DefaultUserData.json", layout, defaultFile));
  return fresh;
}

export function parseProfile(text: string, file: string): Result<Profile> {
  const checked = parseJson(text, file, layout);
  // The schema's own output would lack the unknown keys.
  return checked.ok ? ok(profileIn(JSON.parse(text))) : fail(checked.error);
}

/** One key a line. */
export function makeProfile(profile: Profile): string {
  const lines = Object.entries(fileOf(profile)).map(
    ([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)}`,
  );
  return `{\n${lines.join(",\n")}\n}\n`;
}

export function amountIn(profile: Profile, name: LedgerName, id: string): number {
  return profile[name].get(id) ?? 0;
}

export function withAmount(profile: Profile, name: LedgerName, id: string, amount: number): Profile {
  const ledger = new Map(profile[name]).set(id, amount);
  if (amount === 0) ledger.delete(id);
  return { ...profile, [name]: ledger };
}

export function hasFlag(profile: Profile, name: LedgerName, id: string): boolean {
  return amountIn(profile, name, id) > 0;
}

export function withFlag(profile: Profile, name: LedgerName, id: string): Profile {
  return withAmount(profile, name, id, 1);
}

/** The amounts above 0 in a ledger, whatever they are for. */
export function amountsIn(profile: Profile, name: LedgerName): number[] {
  return [...profile[name].values()].filter((amount) => amount > 0);
}

export function withGold(profile: Profile, change: number): Profile {
  return { ...profile, Gold: Math.min(MOST_GOLD, profile.Gold + change) };
}
