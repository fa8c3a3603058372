// Schemas for files that people write by hand: each message says what is allowed and what was found.

import * as v from "valibot";
import { listed, quoted } from "../base/text.ts";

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

export function rule<T>(key: string, allowed: string, holds: (value: unknown) => boolean): v.GenericSchema<T> {
  return v.custom<T>(holds, (issue) => `"${key}" must be ${allowed}, not ${shown(issue.input)}`);
}

export function integer(key: string, least: number, most: number): v.GenericSchema<number> {
  const inRange = (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
  return rule(key, `an integer from ${least} to ${most}`, inRange);
}

export function flag(key: string): v.GenericSchema<boolean> {
  return rule(key, "true or false", (value) => typeof value === "boolean");
}

/** An object with exactly these keys. Valibot's own strict object stops at the first unknown key and takes arrays. */
export function exactly<Entries extends v.ObjectEntries>(
  noun: string,
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const required = Object.keys(entries).filter((key) => entries[key]!.type !== "optional");
  const keys = `${noun} has exactly ${listed(required.map(quoted), "and")}`;
  const known = v.object(entries, (issue) => `the key ${issue.expected} is missing; ${keys}`);
  return v.pipe(
    v.custom<Fields>(isFields, (issue) => `${noun} must be an object, not ${shown(issue.input)}`),
    v.rawTransform(({ dataset: { value }, addIssue }) => {
      for (const key of Object.keys(value).filter((name) => !Object.hasOwn(entries, name))) {
        const path: [v.IssuePathItem] = [{ type: "object", origin: "key", input: value, key, value: value[key] }];
        addIssue({ message: `unknown key ${quoted(key)}; ${keys}`, path });
      }
      const checked = v.safeParse(known, value);
      for (const { message, path } of checked.issues ?? []) addIssue({ message, path });
      return checked.output as v.InferOutput<typeof known>;
    }),
  );
}
