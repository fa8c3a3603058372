// The small schemas that all others are made of.

import * as v from "valibot";
import { hasControl } from "../base/text.ts";
import { complaint } from "./complaints.ts";

export type Schema<T> = v.GenericSchema<unknown, T>;

export function integer(least: number, most: number): Schema<number> {
  const range = complaint("json-integer", { least, most });
  return v.pipe(v.number(range), v.integer(range), v.minValue(least, range), v.maxValue(most, range));
}

/** An array whose length is checked before its items, so that a huge one is refused at once. */
export function shortList<T>(item: Schema<T>, least: number, most: number): Schema<T[]> {
  const fits = (input: unknown): boolean => Array.isArray(input) && input.length >= least && input.length <= most;
  return v.pipe(v.custom<unknown[]>(fits, complaint("json-list", { least, most })), v.array(item));
}

/** Text that is safe to show. */
export const label: Schema<string> = v.pipe(
  v.string(),
  v.minLength(1),
  v.maxLength(640),
  v.check((text) => !hasControl(text), complaint("json-no-control")),
);
