import { message } from "../base/message.ts";
import { type Fault, ok, type Result, Trouble } from "../base/result.ts";
import { withLock } from "./disk/lock.ts";
import { isAbsent, readKept } from "./disk/read.ts";
import { writeKept } from "./disk/write.ts";
import { DEFAULT_SETTINGS, makeSettings, parseSettings, SETTINGS_BYTES, type Settings } from "./settings-format.ts";
import type { DataTree } from "./tree.ts";

/** The file's text, which is empty while there is none. */
export function settingsText(tree: DataTree): Result<string> {
  return isAbsent(tree.settings) ? ok("") : readKept(tree.settings, SETTINGS_BYTES, ok);
}

/** Never fails: what cannot be read has its default, and a warning. */
export function readSettings(tree: DataTree): { settings: Settings; warnings: Fault[] } {
  const text = settingsText(tree);
  return text.ok ? parseSettings(text.value, tree.settings) : { settings: DEFAULT_SETTINGS, warnings: [...text.error] };
}

/** Changes only the keys given, so that two running copies keep each other's changes. */
export function writeSettings(tree: DataTree, change: Partial<Settings>): void {
  withLock(tree, () => {
    const text = settingsText(tree);
    if (!text.ok) throw new Trouble(message("store-settings-unreadable", { fault: text.error[0]! }));
    writeKept(tree.settings, makeSettings(text.value || makeSettings("", DEFAULT_SETTINGS), change), SETTINGS_BYTES);
  });
}
