// What makes an invite. It is kept beside the save of an unfinished duel, and never in it, since saves are passed around.

import { createPrivateKey, X509Certificate } from "node:crypto";
import { mkdirSync } from "node:fs";
import * as v from "valibot";
import { parseJson } from "../../content/json.ts";
import { integer, label } from "../../content/primitives.ts";
import { automaticStem } from "../../store/disk/file-names.ts";
import { withLock } from "../../store/disk/lock.ts";
import { readKept } from "../../store/disk/read.ts";
import { attempt, remove, writeKept } from "../../store/disk/write.ts";
import type { DataTree } from "../../store/tree.ts";
import { type Endpoint, fingerprintOf, freshSecret, LAST_PORT, SECRET_LENGTH, type Signpost } from "./invite.ts";

const MOST_BYTES = 1 << 14;

/** The key and the certificate are in PEM. */
export interface Credentials {
  readonly key: string;
  readonly cert: string;
  readonly secret: string;
}

/** With where the host listened, and what the invite named instead. */
export type KeptInvite = Credentials & Endpoint & { readonly signpost?: Signpost | undefined };

export async function freshCredentials(): Promise<Credentials> {
  const { generate } = await import("selfsigned");
  const made = await generate([{ name: "commonName", value: "tidefall" }], { keyType: "ec", algorithm: "sha256" });
  return { key: made.private, cert: made.cert, secret: freshSecret() };
}

export function fingerprintIn({ cert }: Credentials): string {
  return fingerprintOf(new X509Certificate(cert).raw);
}

function isUsable({ key, cert }: Credentials): boolean {
  try {
    return new X509Certificate(cert).checkPrivateKey(createPrivateKey(key));
  } catch {
    return false;
  }
}

const keptInvite = v.object({
  key: v.string(),
  cert: v.string(),
  secret: v.pipe(v.string(), v.regex(/^[\w-]+$/), v.length(SECRET_LENGTH)),
  address: v.string(),
  port: integer(1, LAST_PORT),
  signpost: v.optional(v.object({ address: label, port: v.optional(integer(1, LAST_PORT)) })),
});

const pathOf = (tree: DataTree, gameId: string): string => tree.invites.pathOf(automaticStem(gameId));

/** Null if there is none, or none of use. A new invite then takes its place. */
export function readInvite(tree: DataTree, gameId: string): KeptInvite | null {
  const read = readKept(pathOf(tree, gameId), MOST_BYTES, (text, file) => parseJson(text, file, keptInvite));
  return read.ok && isUsable(read.value) ? read.value : null;
}

export function keepInvite(tree: DataTree, gameId: string, invite: KeptInvite): void {
  withLock(tree, () => {
    const folder = tree.invites.path;
    attempt("create", folder, () => mkdirSync(folder, { recursive: true, mode: 0o700 }));
    writeKept(pathOf(tree, gameId), JSON.stringify(invite));
  });
}

/** Removes the invites whose duels no longer have an autosave. */
export function pruneInvites(tree: DataTree): void {
  withLock(tree, () => {
    const saves = tree.saves.automatic();
    for (const { stem, path } of tree.invites.automatic()) {
      if (!saves.some((save) => save.stem.startsWith(stem))) remove(path);
    }
  });
}
