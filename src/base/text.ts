const PLAIN_ASCII = /^[\x20-\x7e]*$/;
const CONTROL = /[^ -~\u00a0-\u2027\u202f-\u2065\u206a-\ud7ff\ue000-\u{10ffff}]/u;
const EVERY_CONTROL = new RegExp(CONTROL, "gu");

/** No real character is longer, but a pile of combining marks can be. */
const LONGEST_CHARACTER = 32;
export const LONGEST_PLAYER_NAME = 20;
/** What is stored for a player who has given no name. */
export const UNNAMED_PLAYER = "Player";

let segmenter: Intl.Segmenter | undefined;

/** Characters as a reader counts them. */
export function characters(text: string): string[] {
  // Building a segmenter takes longer than the rest of a classic duel's start-up.
  if (PLAIN_ASCII.test(text)) return text.split("");
  segmenter ??= new Intl.Segmenter("en");
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

/** Whether `text` has from 1 to `most` characters. Quick however long the text is. */
export function hasLength(text: string, most: number): boolean {
  return text !== "" && text.length <= most * LONGEST_CHARACTER && characters(text).length <= most;
}

/** Control codes, line separators and direction overrides: whatever a terminal would obey instead of show. */
export function hasControl(text: string): boolean {
  return CONTROL.test(text);
}

export function isPlayerName(name: string): boolean {
  return hasLength(name, LONGEST_PLAYER_NAME) && !hasControl(name);
}

/** Spells out control codes, so that text from a file or a user stays text. */
export function printable(text: string): string {
  return text.replace(EVERY_CONTROL, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A user's text inside a message: quoted, printable and short. */
export function quoted(text: string): string {
  const short = text.length > 40 ? `${text.slice(0, 37).replace(/\p{Cs}$/u, "")}...` : text;
  return `"${printable(short)}"`;
}

/** Terminal columns. */
export function width(text: string): number {
  return PLAIN_ASCII.test(text) ? text.length : Bun.stringWidth(text);
}

/** The longest start of `text` that fits in `columns`. */
export function cut(text: string, columns: number): string {
  if (width(text) <= columns) return text;
  let kept = "";
  for (const character of characters(text)) {
    if (width(kept + character) > columns) break;
    kept += character;
  }
  return kept;
}

/** Cut or padded to exactly `columns`. */
export function fit(text: string, columns: number): string {
  const kept = cut(text, columns);
  return kept + " ".repeat(Math.max(0, columns - width(kept)));
}

/** Breaks plain text into lines of at most `columns`, at spaces where it can. */
export function wrap(text: string, columns: number): string[] {
  return Bun.wrapAnsi(text, Math.max(2, columns), { hard: true }).split("\n");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 card", "3 cards". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

/** "a, b or c". */
export function listed(items: readonly string[], conjunction: "and" | "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
