import iconv from "iconv-lite";
import { chardet } from "jschardet";

// Without "ascii", plain text would be settled by statistics, whose model is slow to load.
const includeEncodings = ["ascii", "UTF-8", "UTF-8-SIG", "UTF-16", "UTF-16LE", "UTF-16BE", "windows-1252"];

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or Windows' "ANSI". */
export function decodeText(bytes: Uint8Array): string {
  // All of it is looked at, as the only accented name may come last. Binary data gets no encoding.
  const encoding = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length || 1 }).encoding ?? "UTF-8";
  // The decoder knows a mark and a byte order by itself, and better. Its UTF-8 is native, and reads ASCII too.
  return iconv.decode(bytes, encoding.replace(/-(SIG|LE|BE)$/i, "").replace("ascii", "UTF-8"));
}
