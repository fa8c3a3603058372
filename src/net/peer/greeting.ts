// The two hellos with which a connection starts, and the reasons for turning one away.

import * as v from "valibot";
import { version } from "../../../package.json";
import { LATEST_RULES } from "../../duel/rules.ts";
import type { Message } from "../messages.ts";
import { HELLO, PROTOCOL } from "../protocol.ts";

/** In bytes. It is all that a stranger can make the host hold. */
export const LONGEST_GREETING = 2048;

export const GREETING: Message = { ...HELLO, rules: LATEST_RULES, version };

const greeting = v.object({
  type: v.literal("hello"),
  protocol: v.pipe(v.number(), v.safeInteger()),
  rules: v.fallback(v.pipe(v.number(), v.safeInteger()), LATEST_RULES),
  version: v.fallback(v.nullable(v.pipe(v.string(), v.regex(/^[\w.+-]{1,20}$/))), null),
});
export type Greeting = v.InferOutput<typeof greeting>;

export function parseGreeting(message: Message): Greeting | null {
  const parsed = v.safeParse(greeting, message);
  return parsed.success ? parsed.output : null;
}

/** Why the two cannot play and which of them is older, or null if they can. */
export function mismatchWith(theirs: Greeting, who: "host" | "guest"): string | null {
  const [what, other, own] =
    theirs.protocol === PROTOCOL ? ["rules", theirs.rules, LATEST_RULES] : ["protocol", theirs.protocol, PROTOCOL];
  if (other === own) return null;
  const versions = `the ${who} has ${theirs.version ?? "a version"} with ${what} ${other}, and you have ${version} with ${what} ${own}`;
  return other < own
    ? `The ${who}'s Tidefall is older than yours: ${versions}. The ${who} must update.`
    : `Your Tidefall is older than the ${who}'s: ${versions}. You must update.`;
}

/** What a guest is told when the host turns it away. */
const REBUFFS = {
  secret: "The host does not accept this invite: its secret is wrong. Ask for the line again.",
  taken: "The host already has a guest.",
  version: "The host has another version of Tidefall.",
  garbled: "The host could not make sense of what this game sent, or does not accept your deck or name.",
} as const;

export function rebuff(reason: keyof typeof REBUFFS): Message {
  return { type: "rebuff", reason };
}

export function rebuffText({ reason }: Message): string {
  const known = Object.entries(REBUFFS).find(([code]) => code === reason);
  return known?.[1] ?? "The host has turned you away.";
}
