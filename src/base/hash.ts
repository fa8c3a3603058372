// These hashes are stored in records, score lists and profiles, so their output is frozen.

/** Folds a 32-bit integer into a running hash. */
export function mixHash(hash: number, value: number): number {
  let z = (Math.imul(hash, 0x01000193) + (value | 0) + 0x6b43a9b5) | 0;
  z = Math.imul(z ^ (z >>> 16), 0x85ebca6b);
  z = Math.imul(z ^ (z >>> 13), 0xc2b2ae35);
  return z ^ (z >>> 16);
}

/** Folds the first `length` values, and that length, into a running hash. */
export function mixAll(hash: number, values: ArrayLike<number>, length: number = values.length): number {
  let result = mixHash(hash, length);
  for (let i = 0; i < length; i++) result = mixHash(result, values[i]!);
  return result;
}

export function hashText(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = mixHash(hash, text.charCodeAt(i));
  return hash;
}

/** Eight hexadecimal digits. */
export function hex(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, "0");
}
