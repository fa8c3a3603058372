// Schemas whose faults come with a suggestion, and which can also be written out as a JSON Schema.

import * as v from "valibot";
import type { Value } from "../base/message.ts";
import { englishSuggestion } from "../base/suggest.ts";
import { listed, quoted } from "../base/text.ts";
import { encodeMessage } from "./complaints.ts";
import { loosely } from "./deck-names.ts";
import { closedObject, type ObjectOf, shown } from "./fields.ts";
import type { Schema } from "./primitives.ts";

/** A longer list of choices is left to the JSON Schema. */
const MOST_LISTED = 20;
/** Looking for a suggestion takes time, and no more faults than these are ever shown. */
const MOST_ADVISED = 200;

/**
 * `checked` reads a value, and `outline` says the same in valibot's plain terms. JSON holds no `undefined`, which is
 * what the converter to JSON Schema asks a lazy schema with.
 */
export function outlined<T>(outline: v.GenericSchema, checked: Schema<T> | ((input: unknown) => Schema<T>)): Schema<T> {
  return v.lazy((input) =>
    input === undefined ? (outline as Schema<T>) : typeof checked === "function" ? checked(input) : checked,
  );
}

/** With the text that an editor shows for it. */
export function described<T>(schema: Schema<T>, about: Value): Schema<T> {
  return v.pipe(schema, v.description(encodeMessage(about)));
}

/** `subject` is how a message names the value. */
export function whole(subject: string, least: number, most: number): Schema<number> {
  const message = ({ input }: v.BaseIssue<unknown>): string =>
    `${subject} must be an integer from ${least} to ${most}, not ${shown(input)}`;
  const steps = v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
  // Adding zero turns a written -0 into 0.
  return outlined(
    steps,
    v.pipe(
      v.config(steps, { abortPipeEarly: true }),
      v.transform((value) => value + 0),
    ),
  );
}

/** One of `choices`, in any letter case. */
export function choice<const T extends string | number>(subject: string, choices: readonly T[]): Schema<T> {
  const all =
    choices.length > MOST_LISTED ? 'one that "tidefall deck schema" lists' : listed(choices.map(String), "or");
  const exact = v.picklist(choices, ({ input }) => {
    const meant = typeof input === "string" && englishSuggestion(input, choices.map(String));
    return meant ? `${subject} cannot be ${shown(input)}.${meant}` : `${subject} must be ${all}, not ${shown(input)}`;
  });
  const spelt = (input: unknown): unknown =>
    (typeof input === "string" && choices.find((one) => typeof one === "string" && loosely(one) === loosely(input))) ||
    input;
  return outlined(exact, v.pipe(v.unknown(), v.transform(spelt), exact));
}

/** Its length is checked before its items, so that a huge one is refused at once. */
export function listOf<T>(key: string, item: Schema<T>, least: number, most: number): Schema<T[]> {
  const items = v.array(item, ({ input }) => `"${key}" must be an array, not ${shown(input)}`);
  return outlined(v.pipe(items, v.minLength(least), v.maxLength(most)), (input) =>
    Array.isArray(input) && (input.length < least || input.length > most)
      ? v.never(`"${key}" holds ${least} to ${most} entries, not ${input.length}`)
      : items,
  );
}

export function objectOf<Entries extends v.ObjectEntries>(noun: string, entries: Entries): Schema<ObjectOf<Entries>> {
  const keys = Object.keys(entries).filter((key) => !key.startsWith("$"));
  const required = keys.filter((key) => !entries[key]!.type.endsWith("optional"));
  const needs = `; ${noun} needs ${listed(required.map(quoted), "and")}`;
  const allows = `; ${noun} may have ${listed(keys.map(quoted), "and")}`;
  return outlined(v.strictObject(entries), () => {
    let advised = 0;
    return closedObject(noun, entries, (key) => {
      const meant = key !== undefined && advised++ < MOST_ADVISED && englishSuggestion(key, keys);
      return meant ? `.${meant}` : key === undefined ? needs : allows;
    });
  });
}
