import { message } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Page } from "../reader.ts";
import { shortcutTable } from "../shortcut-table.ts";

export function editorHelp(words: Words): Page {
  const keys = shortcutTable(words, [
    ["Arrows", message("editor-help-move")],
    ["Space", message("editor-help-toggle")],
    ["X  -", message("editor-help-paint")],
    ["P  E", message("editor-help-pen")],
    [words.say("editor-help-drag-keys"), message("editor-help-drag")],
    ["Mouse", message("editor-help-mouse")],
    ["F", message("editor-help-fill")],
    ["G", message("editor-help-generate")],
    ["R", message("editor-help-resize")],
    ["U  Y", message("editor-help-undo")],
    ["V", message("editor-help-view")],
    ["T", message("editor-help-try")],
    ["S", message("editor-help-save")],
  ]);
  return [...keys, "", message("editor-help-shape")];
}
