// Valibot takes only strings for what a schema says, so a message travels through it as JSON.

import { type MessageId, message, type Value, type ValuesOf } from "../base/message.ts";

export const encodeMessage = (told: Value): string => JSON.stringify([told]);

/** Text that was never encoded stands as it is. */
export const decodeMessage = (text: string): Value => (text.startsWith("[") ? JSON.parse(text)[0] : text);

/** What a schema says of a value that it refuses. */
export function complaint<Id extends MessageId>(id: Id, ...values: ValuesOf<Id>): string {
  return encodeMessage(message(id, ...values));
}
