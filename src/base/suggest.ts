import { distance } from "fastest-levenshtein";

/** ` Did you mean "x"?` when one of `known` is close to `typed`, else nothing. */
export function suggestion(typed: string, known: readonly string[]): string {
  const word = typed.slice(0, 64).toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.min(Math.max(2, Math.floor(word.length / 3)), word.length - 1) + 1;
  for (const candidate of known) {
    const lower = candidate.toLowerCase();
    const apart = word.length >= 4 && lower !== word && lower.includes(word) ? 1 : distance(word, lower);
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best === undefined ? "" : ` Did you mean "${best}"?`;
}

/** Thrown for a map, save or backup that is asked for by a name that nothing has. */
export class UnknownName extends Error {}
