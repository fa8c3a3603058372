// Valibot takes only strings for what a schema says, so a message travels through it as JSON.

import type { BaseIssue, Config } from "valibot";
import { type MessageId, message, type Value, type ValuesOf } from "../base/message.ts";

export const encodeMessage = (told: Value): string => JSON.stringify([told]);

/** Text that was never encoded stands as it is. */
export const decodeMessage = (text: string): Value => (text.startsWith("[") ? JSON.parse(text)[0] : text);

/** What a schema says of a value that it refuses. */
export function complaint<Id extends MessageId>(id: Id, ...values: ValuesOf<Id>): string {
  return encodeMessage(message(id, ...values));
}

const ASPECTS: Readonly<Record<string, string>> = {
  min_length: "length",
  max_length: "length",
  regex: "format",
  min_value: "value",
  max_value: "value",
};
const LONGEST = { expected: 160, received: 80 };

/** The options under which a schema that has no complaint of its own gets one by the kind of its issue. */
export const BY_KIND: Config<BaseIssue<unknown>> = {
  message: ({ type, expected, received }) =>
    complaint("json-invalid", {
      aspect: ASPECTS[type] ?? "type",
      expected: String(expected).slice(0, LONGEST.expected),
      received: received.slice(0, LONGEST.received),
    }),
};
