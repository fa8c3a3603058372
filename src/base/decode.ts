import { detect } from "jschardet";

const ENCODINGS = ["UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"];

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or Windows' "ANSI". */
export function decodeText(bytes: Uint8Array): string {
  // The library names no encoding for binary data, and spells UTF-16 with one hyphen more than the decoder does.
  const encoding = detect(bytes, { detectEncodings: ENCODINGS }).encoding ?? "utf-8";
  return new TextDecoder(encoding.replace("16-", "16") as Bun.Encoding).decode(bytes);
}
