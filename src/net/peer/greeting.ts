// The two hellos with which a connection starts, and the reasons for turning one away.

import * as v from "valibot";
import { version } from "../../../package.json";
import type { Value } from "../../base/message.ts";
import { message } from "../../base/message.ts";
import { LATEST_RULES } from "../../duel/rules.ts";
import { TABLE_RULES } from "../../game/setup.ts";
import type { Packet } from "../packets.ts";
import { HELLO, PROTOCOL } from "../protocol.ts";

/** In bytes. It is all that a stranger can make the host hold. */
export const LONGEST_GREETING = 2048;

/** `rules` are those of the plainest table that this side can lay, and `latest` the newest that it can play. */
export const GREETING: Packet = { ...HELLO, rules: TABLE_RULES.classic, latest: LATEST_RULES, version };

const greeting = v.object({
  type: v.literal("hello"),
  protocol: v.pipe(v.number(), v.safeInteger()),
  rules: v.fallback(v.pipe(v.number(), v.safeInteger()), TABLE_RULES.classic),
  latest: v.optional(v.pipe(v.number(), v.safeInteger())),
  version: v.fallback(v.nullable(v.pipe(v.string(), v.regex(/^[\w.+-]{1,20}$/))), null),
});
export type Greeting = v.InferOutput<typeof greeting>;

export function parseGreeting(packet: Packet): Greeting | null {
  const parsed = v.safeParse(greeting, packet);
  return parsed.success ? parsed.output : null;
}

/** What the other side has and what this one has, where that keeps the two from a table under the rules `needed`. */
function differenceOf(
  theirs: Greeting,
  needed: number,
): [what: "protocol" | "rules", other: number, own: number] | null {
  const { protocol, rules, latest = rules } = theirs;
  if (protocol !== PROTOCOL) return ["protocol", protocol, PROTOCOL];
  if (rules > LATEST_RULES) return ["rules", rules, LATEST_RULES];
  return latest < needed ? ["rules", latest, needed] : null;
}

/** Why the two cannot play under the rules `needed` and which of them is older, or null if they can. */
export function mismatchWith(theirs: Greeting, who: "host" | "guest", needed = TABLE_RULES.classic): Value | null {
  const difference = differenceOf(theirs, needed);
  if (!difference) return null;
  const [what, other, own] = difference;
  return message(other < own ? "greeting-theirs-older" : "greeting-yours-older", {
    who,
    theirs: message("greeting-has", {
      version: theirs.version ?? message("greeting-some-version"),
      what,
      number: other,
    }),
    yours: message("greeting-has", { version, what, number: own }),
  });
}

/** Why a host turns a guest away. */
const REBUFFS = ["secret", "taken", "seat", "version", "garbled"] as const;

export function rebuff(reason: (typeof REBUFFS)[number]): Packet {
  return { type: "rebuff", reason };
}

export function rebuffReason({ reason }: Packet): Value {
  const known = REBUFFS.find((code) => code === reason);
  return known ? message(`rebuff-${known}`) : message("rebuff-unknown");
}
