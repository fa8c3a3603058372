// A host knows its own invite. What keeps it out of the guest's seat, and so from the guest's hand, is a key of the guest's.

import { createHash } from "node:crypto";
import { withLock } from "../../store/disk/lock.ts";
import { bytesAt } from "../../store/disk/read.ts";
import { writeKept } from "../../store/disk/write.ts";
import type { DataTree } from "../../store/tree.ts";
import { freshSecret, SECRET_LENGTH } from "./invite.ts";

/** The key of this data folder. Null if none can be kept, as a key that is lost would lock its own guest out. */
export function seatKeyOf(tree: DataTree): string | null {
  try {
    return withLock(tree, () => {
      const kept = bytesAt(tree.seatKey, SECRET_LENGTH);
      const key = kept?.length === SECRET_LENGTH ? Buffer.from(kept).toString() : freshSecret();
      if (kept?.length !== SECRET_LENGTH) writeKept(tree.seatKey, key);
      return key;
    });
  } catch {
    return null;
  }
}

/** What a duel's save holds of the key that its guest showed, if it showed one. */
export function seatLockOf(key: unknown): string | undefined {
  return typeof key === "string" ? createHash("sha256").update(key).digest("base64url") : undefined;
}
