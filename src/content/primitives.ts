// The small schemas that all others are made of.

import * as v from "valibot";
import { hasControl } from "../base/text.ts";
import { complaint } from "./complaints.ts";

export type Schema<T> = v.GenericSchema<unknown, T>;

export function integer(least: number, most: number): Schema<number> {
  const range = complaint("json-integer", { least, most });
  return v.pipe(v.number(range), v.integer(range), v.minValue(least, range), v.maxValue(most, range));
}

/**
 * `checked` reads a value, and `outline` says the same in valibot's plain terms. JSON holds no `undefined`, which is
 * what the converter to JSON Schema asks a lazy schema with.
 */
export function outlined<T>(
  outline: v.GenericSchema | (() => v.GenericSchema),
  checked: Schema<T> | ((input: unknown) => Schema<T>),
): Schema<T> {
  return v.lazy((input) => {
    const schema = input === undefined ? outline : checked;
    return (typeof schema === "function" ? schema(input) : schema) as Schema<T>;
  });
}

/** An object with no other keys. Its issues have those keys as their `requirement`, from which to suggest one. */
export function closed<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, undefined> {
  return Object.assign(v.strictObject(entries), { requirement: Object.keys(entries) });
}

/** An array whose length is checked before its items, so that a huge one is refused at once. */
export function shortList<T>(item: Schema<T>, least: number, most: number): Schema<T[]> {
  const fits = (input: unknown): boolean => Array.isArray(input) && input.length >= least && input.length <= most;
  const items = v.array(item);
  return outlined(
    () => v.pipe(items, v.minLength(least), v.maxLength(most)),
    (input) => (fits(input) ? items : v.custom<T[]>(fits, complaint("json-list", { least, most }))),
  );
}

/** Text that is safe to show. */
export const label: Schema<string> = v.pipe(
  v.string(),
  v.minLength(1),
  v.maxLength(640),
  v.check((text) => !hasControl(text), complaint("json-no-control")),
);
