import { brotliCompressSync, brotliDecompressSync } from "node:zlib";

const MOST_BYTES = 1 << 20;

/** A value as compressed JSON. Brotli knows English words, which tells in so short a text. */
export function squeeze(value: unknown): Uint8Array {
  return brotliCompressSync(JSON.stringify(value));
}

/** Undefined for bytes that `squeeze` did not make, or that hold more than a mebibyte. */
export function unsqueeze(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(brotliDecompressSync(bytes, { maxOutputLength: MOST_BYTES }).toString());
  } catch {
    return undefined;
  }
}
