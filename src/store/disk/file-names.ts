// Any name a player types becomes a file name that is safe on Linux, macOS and Windows, and reads back as typed.

import { hashText, hex } from "../../base/hash.ts";

/** In bytes. It leaves room for a backup's date, and for Windows' limit on a whole path. */
const LONGEST_STEM = 120;
const UNSAFE = /[\p{Cc}\p{Cn}\u2028-\u202e\u2066-\u2069%<>:"/\\|?*]|^[. ]|[. ]$/gu;
const DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(\.|$)/i;
const AUTOMATIC = /^auto-[\da-f]{16}(-[\da-f]+)?$/;
/** Ends the name under which the scores of a map's older shape are kept. */
export const SHAPE_SUFFIX = /~([\da-f]{8})$/;

function escaped(text: string): string {
  return Buffer.from(text).toString("hex").toUpperCase().replace(/../g, "%$&");
}

function digest(text: string): string {
  return hex(hashText(text)) + hex(hashText(`~${text}`));
}

/** `stem` if it is short enough, else its start and a hash of it all. A shape at its end stays there. */
export function shortName(stem: string): string {
  if (Buffer.byteLength(stem) <= LONGEST_STEM) return stem;
  const end = `~${digest(stem)}${SHAPE_SUFFIX.exec(stem)?.[0] ?? ""}`;
  let kept = "";
  for (const [character] of stem.matchAll(/%[\dA-F]{2}(?:%[89AB][\dA-F])*|./gsu)) {
    if (Buffer.byteLength(kept + character) > LONGEST_STEM - end.length) break;
    kept += character;
  }
  return kept + end;
}

/**
 * The file names, without extension, that stand for `name`. The first is the readable one. The second is for when
 * another file differs from the first only in letter case; it is escaped throughout, so it can clash with nothing.
 */
export function stemsOf(name: string): [usual: string, spare: string] {
  const text = name.toWellFormed().normalize() || " ";
  const safe = text.replace(UNSAFE, escaped);
  const usual = DEVICE.test(safe) || isAutomatic(safe) ? safe.replace(/^./, escaped) : safe;
  return [shortName(usual), shortName(escaped(text))];
}

/** The name that a file stands for. One that we did not name stands for itself. */
export function nameOf(stem: string): string {
  try {
    return decodeURIComponent(stem).normalize();
  } catch {
    return stem.normalize();
  }
}

/** Equal for two names that some file system cannot tell apart. */
export function folded(name: string): string {
  return name
    .toLowerCase()
    .toUpperCase()
    .normalize("NFD")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "");
}

/** A game's id as part of a file name. An id from another's hand may rely on letter case, so it is hashed. */
export function tagOf(id: string): string {
  return /^[\da-f]{16}$/.test(id) ? id : digest(id);
}

/** The name that the game itself gives to a save or replay. `branch` tells apart several of one game. */
export function automaticStem(id: string, branch = ""): string {
  return `auto-${tagOf(id)}${branch && `-${branch}`}`;
}

/** No typed name ever gives such a file name. */
export function isAutomatic(stem: string): boolean {
  return AUTOMATIC.test(stem);
}

/** The file name of a list of voyages. No map's can start this way, as its `%` is always followed by two digits. */
export function voyageStem(list: string): string {
  return `%${stemsOf(list)[0]}`;
}

export function isVoyageStem(stem: string): boolean {
  return stem.startsWith("%voyage");
}
