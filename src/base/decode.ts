import { isUtf8 } from "node:buffer";

const includeEncodings = ["UTF-8", "UTF-8-SIG", "UTF-16", "UTF-16LE", "UTF-16BE", "windows-1252"];

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or Windows' "ANSI". */
export function decodeText(bytes: Uint8Array): string {
  // Waking the detector takes as long as all the rest of start-up, and the game's own files do not need it.
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);
  const { chardet }: typeof import("jschardet") = require("jschardet");
  // All of it is looked at, as the only accented name may come last. Binary data gets no encoding.
  const name = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length || 1 }).encoding ?? "UTF-8";
  // The library's names leave out the order of a marked file's bytes, and often have it wrong for an unmarked one.
  const utf16 = bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : "utf-16le";
  const label = /^utf-16/i.test(name) ? utf16 : name.replace(/-SIG$/i, "");
  return new TextDecoder(label as Bun.Encoding).decode(bytes);
}
