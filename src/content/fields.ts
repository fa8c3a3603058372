// Schemas for files that people write by hand: each message says what is allowed and what was found.

import * as v from "valibot";
import { list, message, type Value } from "../base/message.ts";
import { quoted } from "../base/text.ts";
import { complaint, encodeMessage } from "./complaints.ts";

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function shown(value: unknown): Value {
  if (typeof value === "string") return message("deck-file-found-text", { text: quoted(value) });
  if (Array.isArray(value)) return message("deck-file-found-array");
  return isFields(value) ? message("deck-file-found-object") : String(value);
}

export function pathTo(...keys: (string | number)[]): [v.IssuePathItem, ...v.IssuePathItem[]] {
  const steps = keys.map((key): v.UnknownPathItem => ({ type: "unknown", origin: "value", input: 0, key, value: 0 }));
  return steps as [v.UnknownPathItem];
}

/** As `pathTo`, for a fault in the last key itself and not in its value. */
export function pathToKey(...keys: (string | number)[]): [v.IssuePathItem, ...v.IssuePathItem[]] {
  const path = pathTo(...keys);
  return path.with(-1, { ...path.at(-1)!, origin: "key" } as v.IssuePathItem) as typeof path;
}

export function rule<T>(key: string, allowed: Value, holds: (value: unknown) => boolean): v.GenericSchema<T> {
  return v.custom<T>(holds, (issue) =>
    complaint("deck-file-wrong", { subject: quoted(key), allowed, found: shown(issue.input) }),
  );
}

export function integer(key: string, least: number, most: number): v.GenericSchema<number> {
  const inRange = (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
  return v.custom(inRange, ({ input }) =>
    complaint("deck-file-not-integer", { subject: quoted(key), least, most, found: shown(input) }),
  );
}

export function flag(key: string): v.GenericSchema<boolean> {
  return v.custom(
    (value) => typeof value === "boolean",
    ({ input }) => complaint("deck-file-not-flag", { subject: quoted(key), found: shown(input) }),
  );
}

export function notArray(key: string): (issue: v.BaseIssue<unknown>) => string {
  return ({ input }) => complaint("deck-file-not-array", { subject: quoted(key), found: shown(input) });
}

export type ObjectOf<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** What to say of a key that is missing, which comes in quotes, and of one that is unknown. */
interface KeyFaults {
  missing(key: string): Value;
  unknown(key: string): Value;
}

/** An object with no other keys than these. Valibot's own strict object stops at the first unknown key and takes arrays. */
export function closedObject<Entries extends v.ObjectEntries>(
  subject: Value,
  entries: Entries,
  faults: KeyFaults,
): v.GenericSchema<unknown, ObjectOf<Entries>> {
  const known = v.object(entries, (issue) => encodeMessage(faults.missing(String(issue.expected))));
  return v.pipe(
    v.custom<Fields>(isFields, (issue) => complaint("deck-file-not-object", { subject, found: shown(issue.input) })),
    v.rawTransform(({ dataset: { value }, addIssue }) => {
      for (const key of Object.keys(value).filter((name) => !Object.hasOwn(entries, name))) {
        addIssue({ message: encodeMessage(faults.unknown(key)), path: pathToKey(key) });
      }
      const checked = v.safeParse(known, value);
      for (const issue of checked.issues ?? []) addIssue({ message: issue.message, path: issue.path });
      return checked.output as ObjectOf<Entries>;
    }),
  );
}

/** An object with exactly these keys. */
export function exactly<Entries extends v.ObjectEntries>(
  subject: Value,
  entries: Entries,
): v.GenericSchema<unknown, ObjectOf<Entries>> {
  const required = Object.keys(entries).filter((key) => entries[key]!.type !== "optional");
  const keys = list(required.map(quoted), "and");
  return closedObject(subject, entries, {
    missing: (key) => message("deck-file-missing-of-exact", { key, subject, keys }),
    unknown: (key) => message("deck-file-unknown-of-exact", { key: quoted(key), subject, keys }),
  });
}
