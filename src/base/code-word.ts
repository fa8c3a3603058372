// Some bytes as one word to pass on: a prefix, then in Crockford's base 32 the word's length, the bytes and a checksum.
// It has only letters and digits, which no chat takes for markup.

import { type Message, message } from "./message.ts";
import { fail, ok, type Result } from "./result.ts";

const PREFIXES = { deck: "tfd-", voyage: "tfv-" } as const;
export type CodeKind = keyof typeof PREFIXES;

/** In characters. Wrapped and quoted, it still fits into one paste. */
export const LONGEST_CODE = 3500;
/** With whatever a chat has put into it and around it. */
const LONGEST_TEXT = 4 * LONGEST_CODE;

const DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH_DIGITS = 3;
const CHECK_DIGITS = 5;

const bitsOf = (values: Iterable<number>, each: number): string =>
  Array.from(values, (value) => value.toString(2).padStart(each, "0")).join("");

const numbersIn = (bits: string, each: number): number[] =>
  (bits.match(new RegExp(`.{${each}}`, "g")) ?? []).map((group) => Number.parseInt(group, 2));

const spelt = (bits: string): string =>
  numbersIn(bits, 5)
    .map((value) => DIGITS[value])
    .join("");

const bitsIn = (digits: string): string =>
  bitsOf(
    Array.from(digits, (digit) => DIGITS.indexOf(digit)),
    5,
  );

const checksumOf = (body: string): string => spelt(bitsOf([Bun.hash.crc32(body)], 32)).slice(0, CHECK_DIGITS);

/** Null if it would be longer than `LONGEST_CODE`. */
export function makeCodeWord(kind: CodeKind, bytes: Uint8Array): string | null {
  const body = spelt(`${bitsOf(bytes, 8)}0000`);
  const length = PREFIXES[kind].length + LENGTH_DIGITS + body.length + CHECK_DIGITS;
  if (length > LONGEST_CODE) return null;
  return PREFIXES[kind] + spelt(bitsOf([length], 5 * LENGTH_DIGITS)) + body + checksumOf(body);
}

/** What follows the prefix, which a line break may have split too. */
function afterPrefix(kind: CodeKind, text: string): string | undefined {
  const prefix = [...PREFIXES[kind]].join("[^a-z\\d]{0,12}?");
  return new RegExp(`(?<![a-z\\d])${prefix}(.*)`, "is").exec(text)?.[1];
}

export function holdsCode(kind: CodeKind, text: string): boolean {
  return afterPrefix(kind, text.slice(0, LONGEST_TEXT)) !== undefined;
}

/** Finds the word in `text`, in any letter case, and whatever signs and spaces break it up. */
export function parseCodeWord(kind: CodeKind, text: string): Result<Uint8Array, Message> {
  if (text.length > LONGEST_TEXT) return fail(message("code-too-long", { most: LONGEST_CODE }));
  const prefix = PREFIXES[kind];
  const rest = afterPrefix(kind, text)?.toLowerCase().replace(/[il]/g, "1").replaceAll("o", "0");
  if (rest === undefined) {
    const isOther = holdsCode(kind === "deck" ? "voyage" : "deck", text);
    return fail(isOther ? message(`code-not-${kind}`) : message("code-none", { prefix }));
  }
  const pieces = rest.match(/[\p{L}\d]+/gu) ?? [];
  const head = pieces.join("").slice(0, LENGTH_DIGITS);
  if (head.length < LENGTH_DIGITS) return fail(message("code-cut-at-start"));
  const wanted = Number.parseInt(bitsIn(head), 2);
  const digits = pieces.reduce((word, piece) => (prefix.length + word.length < wanted ? word + piece : word));
  const length = prefix.length + digits.length;
  const body = digits.slice(LENGTH_DIGITS, -CHECK_DIGITS);
  const isSound = checksumOf(body) === digits.slice(-CHECK_DIGITS);
  if (!isSound && length < wanted && wanted <= LONGEST_CODE) return fail(message("code-cut", { length, wanted }));
  if (!isSound || length !== wanted) return fail(message("code-mistyped"));
  return ok(Uint8Array.from(numbersIn(bitsIn(body), 8)));
}
