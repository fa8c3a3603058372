// An invite is one word, ADDRESS:PORT/KEY. The key is the start of the host's fingerprint, and then the secret.

import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { isIPv6 } from "node:net";
import type { Value } from "../../base/message.ts";
import { message } from "../../base/message.ts";
import { fail, ok, type Result } from "../../base/result.ts";
import { quoted } from "../../base/text.ts";
import { parseNumber } from "../../duel/notation.ts";

/** In characters of base64url: 144 and 120 bits, which leaves the whole command within 80 columns. */
const FINGERPRINT_LENGTH = 24;
export const SECRET_LENGTH = 20;
const KEY_LENGTH = FINGERPRINT_LENGTH + SECRET_LENGTH;
const LONGEST_INVITE = 400;
export const LAST_PORT = 65535;

export interface Endpoint {
  readonly address: string;
  readonly port: number;
}

export interface Invite extends Endpoint {
  readonly fingerprint: string;
  readonly secret: string;
}

/** `certificate` is in DER. */
export function fingerprintOf(certificate: Uint8Array): string {
  return createHash("sha256").update(certificate).digest("base64url").slice(0, FINGERPRINT_LENGTH);
}

export function freshSecret(): string {
  return randomBytes(SECRET_LENGTH).toString("base64url").slice(0, SECRET_LENGTH);
}

export function isSecret(given: unknown, secret: string): boolean {
  const bytes = Buffer.from(typeof given === "string" ? given : "");
  return bytes.length === secret.length && timingSafeEqual(bytes, Buffer.from(secret));
}

export function endpointText({ address, port }: Endpoint): string {
  return `${address.includes(":") ? `[${address}]` : address}:${port}`;
}

/** What an invite names in place of where its host listens, as behind a forwarded port or a tunnel. */
export interface Signpost {
  readonly address: string;
  readonly port?: number | undefined;
}

/** Reads ADDRESS or ADDRESS:PORT. */
export function parseSignpost(text: string): Signpost | null {
  if (isIPv6(text)) return { address: text };
  const [, bracketed, bare, digits] = /^(?:\[([\w:.%]{2,60})\]|([\w.-]{1,253}))(?::(\d+))?$/.exec(text) ?? [];
  const address = bracketed ?? bare;
  const port = digits === undefined ? undefined : parseNumber(digits, 1, LAST_PORT);
  return address === undefined || port === null ? null : { address, port };
}

export function makeInvite(invite: Invite): string {
  return `${endpointText(invite)}/${invite.fingerprint}${invite.secret}`;
}

/** Takes an invite as it comes out of a chat: perhaps with its command, in quotes, or broken across lines. */
export function parseInvite(text: string): Result<Invite, Value> {
  if (text.length > LONGEST_INVITE) return fail(message("invite-too-long"));
  const word = text.replace(/^.*\bjoin\s/s, "").replace(/[\s"'`<>]|\.\s*$/g, "");
  const [, bracketed, bare, port, key] = /^(?:\[([\w:.%]+)\]|([\w.-]+)):(\d*)(?:\/(.*))?$/.exec(word) ?? [];
  const address = bracketed ?? bare;
  if (address === undefined) return fail(message("invite-none", { typed: quoted(word) }));
  const { length } = key ?? "";
  if (length !== KEY_LENGTH)
    return fail(message(length < KEY_LENGTH ? "invite-cut-off" : "invite-overlong", { length, wanted: KEY_LENGTH }));
  if (!/^[\w-]+$/.test(key!)) return fail(message("invite-bad-key"));
  const number = parseNumber(port, 1, LAST_PORT);
  if (number === null) return fail(message("invite-bad-port", { most: LAST_PORT, typed: quoted(port!) }));
  const [fingerprint, secret] = [key!.slice(0, FINGERPRINT_LENGTH), key!.slice(FINGERPRINT_LENGTH)];
  return ok({ address, port: number, fingerprint, secret });
}
