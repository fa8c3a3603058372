// Schemas for files that people write by hand: each message says what is allowed and what was found.

import * as v from "valibot";
import type { Value } from "../base/message.ts";
import { listed, quoted } from "../base/text.ts";
import { ENGLISH } from "../base/words.ts";

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function shown(value: unknown): string {
  if (typeof value === "string") return `the text ${quoted(value)}`;
  if (Array.isArray(value)) return "an array";
  return isFields(value) ? "an object" : String(value);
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
  return v.custom<T>(holds, (issue) => `"${key}" must be ${ENGLISH.tell(allowed)}, not ${shown(issue.input)}`);
}

export function integer(key: string, least: number, most: number): v.GenericSchema<number> {
  const inRange = (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
  return rule(key, `an integer from ${least} to ${most}`, inRange);
}

export function flag(key: string): v.GenericSchema<boolean> {
  return rule(key, "true or false", (value) => typeof value === "boolean");
}

export type ObjectOf<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/**
 * An object with no other keys than these. Valibot's own strict object stops at the first unknown key and takes arrays.
 * `advice` ends the message about a key that is missing, or about the unknown `key`.
 */
export function closedObject<Entries extends v.ObjectEntries>(
  noun: string,
  entries: Entries,
  advice: (key?: string) => string,
): v.GenericSchema<unknown, ObjectOf<Entries>> {
  const known = v.object(entries, (issue) => `the key ${issue.expected} is missing${advice()}`);
  return v.pipe(
    v.custom<Fields>(isFields, (issue) => `${noun} must be an object, not ${shown(issue.input)}`),
    v.rawTransform(({ dataset: { value }, addIssue }) => {
      for (const key of Object.keys(value).filter((name) => !Object.hasOwn(entries, name))) {
        addIssue({ message: `unknown key ${quoted(key)}${advice(key)}`, path: pathToKey(key) });
      }
      const checked = v.safeParse(known, value);
      for (const { message, path } of checked.issues ?? []) addIssue({ message, path });
      return checked.output as ObjectOf<Entries>;
    }),
  );
}

/** An object with exactly these keys. */
export function exactly<Entries extends v.ObjectEntries>(
  noun: string,
  entries: Entries,
): v.GenericSchema<unknown, ObjectOf<Entries>> {
  const required = Object.keys(entries).filter((key) => entries[key]!.type !== "optional");
  const keys = `; ${noun} has exactly ${listed(required.map(quoted), "and")}`;
  return closedObject(noun, entries, () => keys);
}
