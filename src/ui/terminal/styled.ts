import type { Message, MessageId, Value, ValuesOf } from "../../base/message.ts";
import { printable } from "../../base/text.ts";
import type { Words } from "../../base/words.ts";
import type { Line, Span } from "./canvas.ts";
import type { Look } from "./theme.ts";

type StyledValue = Value | readonly [value: Value, look: Look];

/** Control codes, which no printable value holds: one starts a value, and one ends the name of its variable. */
const [EDGE, NAME_END] = ["\x01", "\x02"];

/** A whole sentence in which some values have a look of their own, wherever the language puts them. */
export function styled<Id extends MessageId>(words: Words, id: Id, ...[given]: ValuesOf<Id, StyledValue>): Line {
  const looks = new Map<string, Look>();
  const values: Record<string, Value> = {};
  for (const [name, value] of Object.entries<StyledValue>(given ?? {})) {
    if (typeof value === "number") values[name] = value;
    else if (!Array.isArray(value)) values[name] = printable(words.tell(value as Value));
    else {
      looks.set(name, value[1]);
      values[name] = EDGE + name + NAME_END + printable(words.tell(value[0])) + EDGE;
    }
  }
  const spans = words
    .tell({ id, values })
    .split(EDGE)
    .map((part): Span => {
      const [name, text] = part.split(NAME_END) as [string, string?];
      return text === undefined ? part : [text, looks.get(name)!];
    });
  return spans.filter((span) => span !== "");
}

/** The same for a message that is made already. `looks` is by the name of the variable. */
export function restyled(words: Words, { id, values = {} }: Message, looks: Readonly<Record<string, Look>>): Line {
  const given = Object.entries(values).map(([name, value]) => [name, looks[name] ? [value, looks[name]] : value]);
  return styled(words, id, Object.fromEntries(given));
}
