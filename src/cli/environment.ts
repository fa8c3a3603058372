import { Content } from "../content/content.ts";
import { EMBEDDED } from "../content/embedded.ts";
import { STATISTICS } from "../profile/statistics.ts";
import { type DataTree, findTree } from "../store/tree.ts";
import type { Options } from "./arguments.ts";

export function embeddedContent(): Content {
  return new Content(EMBEDDED, Object.keys(STATISTICS));
}

/** The data tree that the options name, with the content that is inside the program. */
export function treeOption(options: Options): DataTree {
  return findTree(options["data-dir"], embeddedContent());
}
