import { createScanner, parse as salvageJson } from "jsonc-parser";
import * as v from "valibot";
import { message, type Value } from "../base/message.ts";
import { type Fault, fail, ok, type Result } from "../base/result.ts";
import { quoted } from "../base/text.ts";
import { BY_KIND } from "../content/complaints.ts";
import { explainIssue, parseJson } from "../content/json.ts";
import { tooDeepAt } from "../content/json-syntax.ts";
import { CLASSIC_RULES, LATEST_RULES } from "../duel/rules.ts";
import type { RunSetup } from "../island/setup.ts";
import { setups as format1 } from "./format-1.ts";
import { setups as format2 } from "./format-2.ts";
import { voyageJson } from "./format-2-voyage.ts";
import { FORMAT, type GameRecord, header, MOST_ACTIONS } from "./record.ts";

export const RECORD_BYTES = 4 << 20;

/** Four for each action with its checksum and their commas, and the rest for the setup. */
const MOST_TOKENS = 5 * MOST_ACTIONS;

/** One key to a line and the actions last, so that a list reads only the top and a file cut short loses only its end. */
export function makeRecord({ setup, checksums, actions, ...top }: GameRecord): string {
  const json = (value: unknown): string =>
    value === setup && top.kind === "voyage" ? voyageJson(setup as RunSetup) : JSON.stringify(value);
  const lines = Object.entries({ ...top, setup, checksums })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${json(value)},\n`);
  return `{\n${lines.join("")}  "actions": [${actions.map((action) => `\n    ${JSON.stringify(action)}`).join(",")}\n  ]\n}\n`;
}

export interface ParsedRecord {
  readonly record: GameRecord;
  /** Set if the JSON was broken and `record` holds what could be read of it. */
  readonly broken: Fault | null;
}

/** Where a setup names what the rules do. */
const MECHANICS = ["traits", "effects", "perks", "abilities", "reactions", "outcomes", "gamble", "geography"];

/** A name, a kind or a key that the rules do not know is no damage: a later version has more of them. */
function namesUnknownMechanic({ type, input, expected, path }: v.BaseIssue<unknown>): boolean {
  const isUnknown = type === "picklist" || type === "variant" || expected === "never";
  return isUnknown && typeof input === "string" && Boolean(path?.some(({ key }) => MECHANICS.includes(String(key))));
}

/** Parsing takes time and memory for each token, and most of all for a misplaced one, so they are counted first. */
export function hasTooManyTokens(text: string): boolean {
  if (text.length <= MOST_TOKENS) return false;
  const scanner = createScanner(text, true);
  for (let tokens = 0; tokens < MOST_TOKENS; tokens++) scanner.scan();
  return text.slice(scanner.getPosition()).trim() !== "";
}

function readLoosely(text: string, file: string): Result<{ value: unknown; broken: Fault | null }> {
  if (hasTooManyTokens(text)) return fail([{ file, message: message("record-many-tokens", { most: MOST_TOKENS }) }]);
  const strict = parseJson(text, file, v.unknown());
  if (strict.ok) return ok({ value: strict.value, broken: null });
  return tooDeepAt(text) !== null ? strict : ok({ value: salvageJson(text), broken: strict.error[0]! });
}

/** Anything that is no text becomes an action that cannot be played, which is where the damage is then found. */
function textsOf(value: unknown): string[] {
  return Array.isArray(value) ? value.map((entry) => (typeof entry === "string" ? entry : "?")) : [];
}

type CheckedStart = v.SafeParseResult<typeof format1 | typeof format2>;

/** Finishing or loading a game reads its record several times over, and checking a voyage's setup is most of that. */
let lastVoyage: { readonly json: string; readonly setup: unknown; readonly start: CheckedStart } | undefined;

function checkedStart(value: Readonly<Record<string, unknown>>, rules: number): CheckedStart {
  const config = { ...BY_KIND, abortEarly: true };
  if (rules === CLASSIC_RULES) return v.safeParse(format1, value, config);
  const { kind, setup } = value;
  if (kind !== "voyage") return v.safeParse(format2, value, config);
  // The text tells the order of the keys, and the value tells null from a number that is too large to write.
  const json = JSON.stringify(setup);
  if (!lastVoyage || lastVoyage.json !== json || !Bun.deepEquals(lastVoyage.setup, setup, true))
    lastVoyage = { json, setup, start: v.safeParse(format2, value, config) };
  return lastVoyage.start;
}

/** Checks a record's layout. Whether it still plays out is for `openRecord` to find. */
export function parseRecord(text: string, file: string): Result<ParsedRecord> {
  const read = readLoosely(text, file);
  if (!read.ok) return read;
  const { value, broken } = read.value;
  const refuse = (why: Value): Result<never> => fail([{ file, message: why }]);
  if (!v.is(v.looseObject({ format: v.number() }), value)) {
    return broken ? fail([broken]) : refuse(message("record-no-format"));
  }
  const newer = (why: Value): Result<never> => fail([{ file, code: "newer", message: why }]);
  const rules = typeof value.rules === "number" ? value.rules : LATEST_RULES;
  if (value.format > FORMAT || rules > LATEST_RULES) {
    return newer(
      message("record-newer-format", { format: value.format, rules, knownFormat: FORMAT, knownRules: LATEST_RULES }),
    );
  }
  const top = v.safeParse(header, value, BY_KIND);
  const start = checkedStart(value, rules);
  const unknown = broken ? undefined : start.issues?.find(namesUnknownMechanic);
  if (unknown) return newer(message("record-newer-mechanic", { name: quoted(String(unknown.input)) }));
  if (!top.success || !start.success) {
    const issues = [...(top.issues ?? []), ...(start.issues ?? [])];
    return fail(broken ? [broken] : issues.map((issue) => ({ file, message: explainIssue(issue) })));
  }
  const actions = textsOf(value.actions);
  if (actions.length > MOST_ACTIONS) return refuse(message("record-many-actions", { most: MOST_ACTIONS }));
  return ok({ record: { ...top.output, ...start.output, checksums: textsOf(value.checksums), actions }, broken });
}
