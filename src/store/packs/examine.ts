import type { Result } from "../../base/result.ts";
import type { Checked } from "../../content/packs/check.ts";
import { type Progress, reviewTranslations } from "../../content/packs/translation.ts";
import type { DataTree } from "../tree.ts";
import { checkStored } from "./library.ts";
import type { StoredPack } from "./read-pack.ts";

export interface Examined extends Checked {
  readonly translations: readonly Progress[];
}

/** Checks a pack for its author. Play asks less: it passes over a broken translation. */
export function examinePack(tree: DataTree, stored: Result<StoredPack>): Examined {
  const checked = checkStored(tree, [stored]);
  if (!stored.ok) return { ...checked, translations: [] };
  const { translations, faults, warnings } = reviewTranslations(stored.value.pack, tree.content, checked.content);
  return {
    content: faults.length > 0 ? null : checked.content,
    faults: [...checked.faults, ...faults],
    warnings: [...checked.warnings, ...warnings],
    translations,
  };
}
