import * as v from "valibot";
import { named, type Value } from "../base/message.ts";
import { complaint } from "../content/complaints.ts";
import { integer, type Schema } from "../content/primitives.ts";
import { CLASSIC_RULES, LATEST_RULES, TIDE_RULES } from "../duel/rules.ts";
import type { GameSetup, Identity, Summary } from "../game/setup.ts";
import { type GameStanding, toldStanding } from "../game/standing.ts";
import { toldDuelTitle } from "../game/stored-names.ts";

/** The latest layout of the file. See docs/architecture.md before changing it. */
export const FORMAT = 3;

/** The oldest format that holds a game. */
export function formatFor({ rules, kind, setup }: GameSetup): number {
  if (rules === CLASSIC_RULES) return 1;
  return kind === "duel" && rules === TIDE_RULES && setup.opponent !== "expert" ? 2 : FORMAT;
}

/** The top of a record's file. */
export interface Header extends Identity {
  readonly format: number;
  readonly rules: number;
  readonly kind: GameSetup["kind"];
  readonly updated: string;
  readonly summary: Summary<string>;
  /** What the summary tells, for any language. Records of the first releases lack it. */
  readonly standing?: GameStanding | undefined;
  /** The number of actions applied on opening: all of a save's, none of a replay's. */
  readonly pointer: number;
}

export type GameRecord = Header &
  GameSetup & {
    /** For each action, a hash of the state it led to. */
    readonly checksums: readonly string[];
    readonly actions: readonly string[];
  };

export const MOST_ACTIONS = 100_000;

export const isoDate = v.pipe(
  v.string(),
  v.check((text) => /^\d{4}-[\dT:.Z+-]+$/.test(text) && !Number.isNaN(Date.parse(text)), complaint("record-bad-date")),
);
const line = v.pipe(v.string(), v.maxLength(2000));

const figure = v.number();
const duellists = { first: line, second: line };
const adventurer = { mode: v.picklist(["expedition", "voyage"]), player: line, hero: line };

const standing: Schema<GameStanding> = v.union([
  v.object({ ...duellists, round: figure }),
  v.object({ ...duellists, winner: line }),
  v.object({ ...adventurer, island: figure, step: figure }),
  v.object({ ...adventurer, island: figure, duel: figure, round: figure }),
  v.object({ ...adventurer, won: v.boolean(), points: figure }),
]);

export const header: Schema<Header> = v.object({
  format: integer(1, FORMAT),
  rules: integer(1, LATEST_RULES),
  kind: v.picklist(["duel", "expedition", "voyage"]),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, complaint("record-bad-id"))),
  created: isoDate,
  updated: isoDate,
  assisted: v.boolean(),
  autoplayed: v.boolean(),
  practice: v.boolean(),
  laterAttempt: v.exactOptional(v.boolean()),
  challenge: v.exactOptional(v.boolean()),
  summary: v.object({ title: line, players: line, progress: line, actions: integer(0, MOST_ACTIONS) }),
  // It is only for show, so one that a later version words otherwise costs no record.
  standing: v.fallback(v.optional(standing), undefined),
  pointer: integer(0, Number.MAX_SAFE_INTEGER),
});

/** A header's summary, in the reader's language as far as the record allows. */
export function toldSummary({ kind, summary, standing }: Header): Omit<Summary, "title"> & { readonly title: Value } {
  return {
    ...summary,
    ...(standing && toldStanding(standing)),
    title: kind === "duel" ? toldDuelTitle(summary.title) : named(summary.title),
  };
}

/** A header that we wrote is within this many bytes of the start. */
export const HEADER_BYTES = 4096;
const SETUP_LINE = ',\n  "setup":';

/** The header from the first bytes of a file, or null if only reading all of it can tell. */
export function parseHeader(start: string): Header | null {
  const end = start.indexOf(SETUP_LINE);
  try {
    return end === -1 ? null : v.parse(header, JSON.parse(`${start.slice(0, end)}}`));
  } catch {
    return null;
  }
}
