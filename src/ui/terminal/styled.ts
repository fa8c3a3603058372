import type { Message, MessageId, Value, ValuesOf } from "../../base/message.ts";
import { PLAIN_FORM } from "../../base/phrase.ts";
import { printable } from "../../base/text.ts";
import type { Words } from "../../base/words.ts";
import type { Line, Span } from "./canvas.ts";
import type { Look } from "./theme.ts";

type StyledValue = Value | readonly [value: Value, look: Look];

/** A value with a look stands between control codes, which no printable one holds: its look's number from 1, and 0. */
const DRESSED = /(\p{Cc})(\P{Cc}*)\0/u;

/** A whole sentence in which some values have a look of their own, wherever the language puts them. */
export function styled<Id extends MessageId>(words: Words, id: Id, ...[given]: ValuesOf<Id, StyledValue>): Line {
  const looks: [variable: string, look: Look][] = [];
  const values: Record<string, Value> = {};
  for (const [name, value] of Object.entries<StyledValue>(given ?? {})) {
    if (Array.isArray(value)) looks.push([name, value[1]]);
    values[name] = Array.isArray(value) ? value[0] : value;
  }
  const dress = (text: string, name: string): string => {
    const number = looks.findIndex(([variable]) => variable === name) + 1;
    return number === 0 ? printable(text) : `${String.fromCharCode(number)}${printable(text)}\0`;
  };
  const parts = (words.find(id, values, PLAIN_FORM, dress) ?? id).split(DRESSED);
  return parts.flatMap((part, i): Span[] => {
    if (i % 3 === 2) return [[part, looks[parts[i - 1]!.charCodeAt(0) - 1]![1]]];
    return i % 3 === 0 && part !== "" ? [part] : [];
  });
}

/** The same for a message that is made already. `looks` is by the name of the variable. */
export function restyled(words: Words, { id, values = {} }: Message, looks: Readonly<Record<string, Look>>): Line {
  const given = Object.entries(values).map(([name, value]) => [name, looks[name] ? [value, looks[name]] : value]);
  return styled(words, id, Object.fromEntries(given));
}
