import { type Message, message } from "../../base/message.ts";

/** A pack's files by their paths in it, which have forward slashes. */
export type PackFiles = ReadonlyMap<string, Uint8Array>;

export const ARCHIVE_BYTES = 4 << 20;
/** These hold for a folder too. Folders count as files. */
export const UNPACKED_BYTES = 16 << 20;
export const FILE_BYTES = 4 << 20;
export const MOST_FILES = 500;

/** Why a pack of which so much has been seen is refused, or null. */
export function excessOf(files: number, bytes: number): Message | null {
  if (files > MOST_FILES) return message("pack-many-files", { most: MOST_FILES });
  return bytes > UNPACKED_BYTES ? message("pack-unpacks-large", { mebibytes: UNPACKED_BYTES >> 20 }) : null;
}
