import { distance } from "fastest-levenshtein";
import { list, type Message, message, type Value } from "./message.ts";
import { Trouble } from "./result.ts";

/** The one of `known` that `typed` is most likely a slip for, if any is close. */
export function closest(typed: string, known: readonly string[]): string | undefined {
  const word = typed.slice(0, 64).toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.min(Math.max(2, Math.floor(word.length / 3)), word.length - 1) + 1;
  for (const candidate of known) {
    const lower = candidate.toLowerCase();
    const apart = word.length >= 4 && lower !== word && lower.includes(word) ? 1 : distance(word, lower);
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

/** "Did you mean …?", if one of `known` is close to `typed`. */
export function suggestionFor(typed: string, known: readonly string[]): Message | null {
  const word = closest(typed, known);
  return word === undefined ? null : message("did-you-mean", { word });
}

/** `complaint`, followed by any suggestion. */
export function suggesting(complaint: Value, typed: string, known: readonly string[]): Value {
  const suggestion = suggestionFor(typed, known);
  return suggestion ? list([complaint, suggestion], "sentences") : complaint;
}

/** Thrown for a map, save or backup that is asked for by a name that nothing has. */
export class UnknownName extends Trouble {}
