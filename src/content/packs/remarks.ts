// What is said of a pack's files: a schema's issues as an author needs them, and where in the text they are.

import * as v from "valibot";
import { type Fault, list, message, type Value } from "../../base/message.ts";
import { closest } from "../../base/suggest.ts";
import { printable, quoted } from "../../base/text.ts";
import { BY_KIND, decodeMessage } from "../complaints.ts";
import { isFields, pathTo, pathToKey, shown } from "../fields.ts";
import { locate, offsetsOf } from "../json-positions.ts";
import type { Schema } from "../primitives.ts";
import { FAULTY, type JsonPath, pathIn, type Remark, type Spot } from "./pack.ts";

/** What a schema says of a value that names something `FAULTY`. */
export const TOLD_ELSEWHERE = "told elsewhere";
/** Beyond this many, more would only bury the first, and each suggestion takes time. */
export const MOST_REMARKS = 1000;
/** Enough for every part of an ability. */
const MOST_LISTED = 30;
/** Keys that authors expect of an entry, for what a pack keeps in other files. */
const TEXT_KEY = /^(text|description|about|blurb|flavou?r|greeting)$/i;
const PICTURE_KEY = /^(picture|image|art|icon|portrait|sprite)$/i;

type Issue = v.BaseIssue<unknown>;
type Told = Pick<Remark, "isKey" | "message"> & { readonly at: JsonPath };

const offering = (choices: Value): Value => message("pack-choices", { choices });

/** `complaint`, and then the one of `known` that was probably meant, or else all of them if they are few. */
export function advising(complaint: Value, typed: string, known: readonly string[], all = offering): Value {
  const word = closest(typed, known);
  if (word !== undefined) return list([complaint, message("did-you-mean", { word: printable(word) })], "sentences");
  if (known.length === 0 || known.length > MOST_LISTED) return complaint;
  return list([complaint, all(list(known.map(printable), "and"))], "sentences");
}

/** For a picture or blurb that belongs to nothing. Its thing was probably renamed, and is now among those `lacking` one. */
export function orphaned(complaint: Value, typed: string, lacking: readonly string[]): Value {
  return advising(complaint, typed, lacking, (names) => message("pack-lacking", { names }));
}

function unknownKey(typed: string, known: readonly string[], isInEntry: boolean): Value {
  const complaint = message("pack-unknown-key", { key: quoted(typed) });
  if (isInEntry && TEXT_KEY.test(typed)) return list([complaint, message("pack-text-key")], "sentences");
  if (isInEntry && PICTURE_KEY.test(typed)) return list([complaint, message("pack-picture-key")], "sentences");
  return advising(complaint, typed, known);
}

/** Valibot tells only of an object's first unknown key. */
function unknownKeys({ path, requirement }: Issue): string[] {
  const object = path?.at(-1)?.input;
  return isFields(object) && Array.isArray(requirement)
    ? Object.keys(object).filter((key) => !requirement.includes(key))
    : [];
}

function complaintOf({ type, expected, input, message: own }: Issue): Value {
  const found = shown(input);
  const choices = Array.from(String(expected).matchAll(/"([^"]+)"/g), ([, choice]) => choice!);
  if ((type === "picklist" || type === "variant" || type === "literal") && choices.length > 0)
    return advising(message("pack-no-choice", { found }), String(input), choices);
  const wanted = ["Object", "string", "boolean"].find((one) => one === expected);
  return wanted ? message("pack-wrong-type", { wanted, found }) : decodeMessage(own);
}

function explain(issue: Issue, isInEntry: boolean): Told[] {
  const at = issue.path?.map(({ key }) => key as string | number) ?? [];
  const key = at.findLast((step) => typeof step === "string");
  const known = issue.requirement as string[];
  if (issue.message === TOLD_ELSEWHERE) return [];
  if (issue.expected === "never")
    return unknownKeys(issue)
      .slice(0, MOST_LISTED)
      .map((typed) => ({
        at: at.with(-1, typed),
        isKey: true,
        message: unknownKey(typed, known, isInEntry),
      }));
  if (key !== undefined && issue.input === undefined) {
    const isMisspelt = unknownKeys(issue).some((typed) => closest(typed, known) === key);
    return isMisspelt ? [] : [{ at, message: message("json-missing-key", { key: quoted(key) }) }];
  }
  const [complaint, isKey] = [complaintOf(issue), issue.path?.at(-1)?.origin === "key"];
  const subject = isKey ? undefined : key;
  return [{ at, isKey, message: subject ? message("json-at", { path: quoted(subject), complaint }) : complaint }];
}

/** Gathers what is wrong in packs, so that all of it is told at once. */
export class Remarks {
  readonly all: Remark[] = [];

  /** Once it is, nothing more is looked at. */
  get isFull(): boolean {
    return this.all.length >= MOST_REMARKS;
  }

  add({ pack, file, at, isKey = false }: Spot, told: Value): void {
    if (!this.isFull) this.all.push({ pack, file, at, isKey, message: told });
  }

  /** `json`, which stands at `spot`, as `schema` reads it. `entry` is the name of what it describes. */
  check<T>(schema: Schema<T>, json: unknown, spot: Spot & { at: JsonPath }, entry?: string): T | typeof FAULTY {
    if (json === FAULTY || this.isFull) return FAULTY;
    const checked = v.safeParse(schema, json, BY_KIND);
    if (checked.success) return checked.output;
    const told = checked.issues.slice(0, MOST_REMARKS).flatMap((issue) => explain(issue, entry !== undefined));
    for (const one of new Map(told.map((one) => [JSON.stringify(one), one])).values()) {
      const said = entry ? message("pack-in-entry", { entry: quoted(entry), fault: one.message }) : one.message;
      this.add({ ...spot, ...one, at: [...spot.at, ...one.at] }, said);
    }
    return FAULTY;
  }
}

/** Gives each remark its line and column. A file is gone through once, however many it has. */
export function located(remarks: readonly Remark[]): Fault[] {
  return [...Map.groupBy(remarks, ({ pack, file }) => pathIn(pack, file))].flatMap(([path, group]) => {
    const text = group[0]!.pack.texts.get(group[0]!.file) ?? "";
    const paths = group.map(({ at, isKey }) => (typeof at === "number" ? [] : (isKey ? pathToKey : pathTo)(...at)));
    const offsets = path.endsWith(".json") ? offsetsOf(text, paths) : [];
    const findings = group.map(({ at, message }, i) => ({
      offset: typeof at === "number" ? at : offsets[i]!,
      message,
    }));
    return locate(text, path, findings);
  });
}
