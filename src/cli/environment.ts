import { message } from "../base/message.ts";
import { isPlayerName, LONGEST_PLAYER_NAME } from "../base/text.ts";
import { Content } from "../content/content.ts";
import { EMBEDDED } from "../content/embedded.ts";
import { readSettings } from "../store/settings-file.ts";
import { type DataTree, findTree } from "../store/tree.ts";
import type { Options } from "./arguments.ts";
import { WrongArguments } from "./arguments.ts";

export function embeddedContent(): Content {
  // They measure games, so with them comes the whole engine.
  return new Content(EMBEDDED, () => Object.keys(require("../profile/statistics.ts").STATISTICS));
}

/** The data tree that the options name, with the content that is inside the program. */
export function treeOption(options: Options): DataTree {
  return findTree(options["data-dir"], embeddedContent());
}

/** `--name`, else the name in the settings. */
export function nameOption(tree: DataTree, options: Options): string {
  const name = options.name ?? readSettings(tree).settings.name;
  if (isPlayerName(name)) return name;
  throw new WrongArguments(message("cli-bad-name", { most: LONGEST_PLAYER_NAME }));
}
