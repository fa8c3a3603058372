// What the protocol's schemas are written with. Their descriptions are its reference, which is in English only.

import * as v from "valibot";

type Part = v.GenericSchema;

/** The schema of a key's value, and what it means. */
export type Entry = readonly [schema: Part, meaning: string];

/** Has tsc ask for an entry for each key of a type that is sent as it stands. */
export type EntriesFor<Type> = { readonly [Key in keyof Type]-?: Entry };

/** Has tsc ask for what each kind of a union means, and for a schema for each of its other keys. */
export type KindsFor<Union extends Record<Tag, string>, Tag extends string> = {
  readonly [Kind in Union[Tag]]: readonly [meaning: string, keys: KeysOfKind<Union, Tag, Kind>];
};

type KeysOfKind<Union, Tag extends string, Kind> =
  Union extends Record<Tag, infer Kinds>
    ? Kind extends Kinds
      ? { readonly [Key in Exclude<keyof Union, Tag>]-?: Part }
      : never
    : never;

/** Each schema that has a name, and what it is. */
export const DEFINITIONS: Record<string, readonly [schema: Part, meaning: string]> = {};

/** Others refer to it by `name`. */
export function defined(name: string, meaning: string, schema: Part): Part {
  DEFINITIONS[name] = [schema, meaning];
  return schema;
}

function described([schema, meaning]: Entry): Part {
  // A pipe hides its first schema from the converter, which would then write a named one out again.
  const isNamed = Object.values(DEFINITIONS).some(([named]) => named === schema);
  return v.pipe(isNamed ? v.lazy(() => schema) : schema, v.description(meaning));
}

export function shape<Type = Record<string, unknown>>(name: string, meaning: string, entries: EntriesFor<Type>): Part {
  const keys = Object.entries<Entry>(entries).map(([key, entry]) => [key, described(entry)]);
  return defined(name, meaning, v.object(Object.fromEntries(keys)));
}

/** Objects of several kinds, told apart by the key `tag`. */
export function kinds<Union extends Record<Tag, string>, Tag extends string>(
  name: string,
  meaning: string,
  tag: Tag,
  table: KindsFor<Union, Tag>,
): Part {
  const options = Object.entries<readonly [string, object]>(table).map(([kind, [text, keys]]) =>
    v.object({ [tag]: v.pipe(v.literal(kind), v.description(text)), ...keys }),
  );
  return defined(name, meaning, v.variant(tag, options as never));
}

export const whole = v.pipe(v.number(), v.integer());
export const text = v.string();
export const flag = v.boolean();
export const { array: listOf, exactOptional: optional, nullable: orNull, picklist: among } = v;
