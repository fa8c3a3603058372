// Schemas whose faults come with a suggestion, and which can also be written out as a JSON Schema.

import * as v from "valibot";
import { list, message, type Value } from "../base/message.ts";
import { suggestionFor } from "../base/suggest.ts";
import { quoted } from "../base/text.ts";
import { complaint, encodeMessage } from "./complaints.ts";
import { loosely } from "./deck-names.ts";
import { closedObject, notArray, type ObjectOf, shown } from "./fields.ts";
import { outlined, type Schema } from "./primitives.ts";

/** A longer list of choices is left to the JSON Schema. */
const MOST_LISTED = 20;
/** Looking for a suggestion takes time, and no more faults than these are ever shown. */
const MOST_ADVISED = 200;

/** With the text that an editor shows for it. */
export function described<T>(schema: Schema<T>, about: Value): Schema<T> {
  return v.pipe(schema, v.description(encodeMessage(about)));
}

/** `subject` is how a message names the value. */
export function whole(subject: Value, least: number, most: number): Schema<number> {
  const range = ({ input }: v.BaseIssue<unknown>): string =>
    complaint("deck-file-not-integer", { subject, least, most, found: shown(input) });
  const steps = v.pipe(v.number(range), v.integer(range), v.minValue(least, range), v.maxValue(most, range));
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
export function choice<const T extends string | number>(subject: Value, choices: readonly T[]): Schema<T> {
  const exact = v.picklist(choices, ({ input }) => {
    const [found, names] = [shown(input), choices.map(String)];
    const meant = typeof input === "string" && suggestionFor(input, names);
    if (meant) return encodeMessage(list([message("deck-file-misspelt", { subject, found }), meant], "sentences"));
    return choices.length > MOST_LISTED
      ? complaint("deck-file-not-in-schema", { subject, found })
      : complaint("deck-file-wrong", { subject, allowed: list(names, "or"), found });
  });
  const spelt = (input: unknown): unknown =>
    (typeof input === "string" && choices.find((one) => typeof one === "string" && loosely(one) === loosely(input))) ||
    input;
  return outlined(exact, v.pipe(v.unknown(), v.transform(spelt), exact));
}

/** Its length is checked before its items, so that a huge one is refused at once. */
export function listOf<T>(key: string, item: Schema<T>, least: number, most: number): Schema<T[]> {
  const items = v.array(item, notArray(key));
  return outlined(v.pipe(items, v.minLength(least), v.maxLength(most)), (input) =>
    Array.isArray(input) && (input.length < least || input.length > most)
      ? v.never(complaint("deck-file-wrong-length", { subject: quoted(key), least, most, length: input.length }))
      : items,
  );
}

export function objectOf<Entries extends v.ObjectEntries>(subject: Value, entries: Entries): Schema<ObjectOf<Entries>> {
  const keys = Object.keys(entries).filter((key) => !key.startsWith("$"));
  const required = keys.filter((key) => !entries[key]!.type.endsWith("optional"));
  const [needed, allowed] = [list(required.map(quoted), "and"), list(keys.map(quoted), "and")];
  return outlined(v.strictObject(entries), () => {
    let advised = 0;
    return closedObject(subject, entries, {
      missing: (key) => message("deck-file-missing-key", { key, subject, keys: needed }),
      unknown(typed) {
        const key = quoted(typed);
        const meant = advised++ < MOST_ADVISED && suggestionFor(typed, keys);
        return meant
          ? list([message("deck-file-misspelt-key", { key }), meant], "sentences")
          : message("deck-file-unknown-key", { key, subject, keys: allowed });
      },
    });
  });
}
