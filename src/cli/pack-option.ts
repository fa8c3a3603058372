import { usePacks } from "../store/packs/library.ts";
import type { DataTree } from "../store/tree.ts";
import type { Options } from "./arguments.ts";
import { treeOption } from "./environment.ts";

/** The data tree, with the packs of `--pack` in play. */
export function treeWithPacks(options: Options): DataTree {
  const tree = treeOption(options);
  usePacks(tree, options.pack ?? []);
  return tree;
}
