// The two hellos with which a connection starts, and the reasons for turning one away.

import * as v from "valibot";
import { version } from "../../../package.json";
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

export function parseGreeting(message: Packet): Greeting | null {
  const parsed = v.safeParse(greeting, message);
  return parsed.success ? parsed.output : null;
}

/** What the other side has and what this one has, where that keeps the two from a table under the rules `needed`. */
function differenceOf(theirs: Greeting, needed: number): [what: string, other: number, own: number] | null {
  const { protocol, rules, latest = rules } = theirs;
  if (protocol !== PROTOCOL) return ["protocol", protocol, PROTOCOL];
  if (rules > LATEST_RULES) return ["rules", rules, LATEST_RULES];
  return latest < needed ? ["rules", latest, needed] : null;
}

/** Why the two cannot play under the rules `needed` and which of them is older, or null if they can. */
export function mismatchWith(theirs: Greeting, who: "host" | "guest", needed = TABLE_RULES.classic): string | null {
  const difference = differenceOf(theirs, needed);
  if (!difference) return null;
  const [what, other, own] = difference;
  const versions = `the ${who} has ${theirs.version ?? "a version"} with ${what} ${other}, and you have ${version} with ${what} ${own}`;
  return other < own
    ? `The ${who}'s Tidefall is older than yours: ${versions}. The ${who} must update.`
    : `Your Tidefall is older than the ${who}'s: ${versions}. You must update.`;
}

/** What a guest is told when the host turns it away. */
const REBUFFS = {
  secret: "The host does not accept this invite: its secret is wrong. Ask for the line again.",
  taken: "The host already has a guest.",
  seat: "Only the guest who began this duel can go on with it. Join from the computer and data folder that you used then.",
  version: "The host's duel is under newer rules than your Tidefall has. You must update.",
  garbled: "The host could not make sense of what this game sent, or does not accept your deck or name.",
} as const;

export function rebuff(reason: keyof typeof REBUFFS): Packet {
  return { type: "rebuff", reason };
}

export function rebuffText({ reason }: Packet): string {
  const known = Object.entries(REBUFFS).find(([code]) => code === reason);
  return known?.[1] ?? "The host has turned you away.";
}
