// The messages that packs bring. They count whether or not a pack is switched on, and whatever else is wrong with it.

import { dirname } from "node:path";
import { languageOfFile, MANIFEST } from "../../content/packs/pack.ts";
import { shippedPacks } from "../../content/packs/shipped.built.ts";
import { textWithin } from "../disk/read.ts";
import type { DataTree } from "../tree.ts";
import { isPackAt } from "./library.ts";
import { FILE_BYTES } from "./limits.ts";
import { installedPacks } from "./names.ts";
import { filesAt } from "./read-pack.ts";

function messagesAt(place: string): [path: string, text: string][] {
  const read = filesAt(place);
  return [...(read.ok ? read.value.files : [])].flatMap(([path, bytes]) => {
    const text = languageOfFile(path) ? textWithin(bytes, FILE_BYTES, path) : null;
    return text?.ok ? [[path, text.value.normalize()]] : [];
  });
}

/** The texts of the Fluent files by language, of which later ones win. `typed` are PACKs that may not be installed. */
export function packTranslations(tree: DataTree, typed: readonly string[] = []): Map<string, string[]> {
  const elsewhere = typed.filter(isPackAt).map((path) => (path.endsWith(MANIFEST) ? dirname(path) : path));
  const places = [...installedPacks(tree).map(({ path }) => path), ...elsewhere];
  const files = [...Object.values(shippedPacks).flatMap(Object.entries), ...places.flatMap(messagesAt)];
  const texts = new Map<string, string[]>();
  for (const [path, text] of files) {
    const language = languageOfFile(path);
    if (language && language !== "en") texts.getOrInsert(language, []).push(text);
  }
  return texts;
}
