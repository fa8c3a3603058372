import { message, type Value } from "../../base/message.ts";
import type { App } from "../app.ts";
import { drawPage, flowed, type Page, rowsFor } from "../screens/reader.ts";
import { shortcutOf } from "../terminal/keys.ts";

const WHEEL_LINES = 3;

async function scroll(app: App, title: Value, page: Page, first: number, selectable: boolean): Promise<void> {
  for (let top = first; ; ) {
    const key = await app.terminal.present((frame) => {
      const lines = flowed(page, frame);
      top = Math.max(0, Math.min(top, lines.length - rowsFor(frame)));
      return Object.assign(drawPage(title, lines, top, frame), { selectable });
    });
    if (key === "escape" || key === "enter" || shortcutOf(key) === "q") return;
    const screenful = rowsFor(app.terminal.size) - 1;
    const moves: Record<string, number> = {
      up: -1,
      down: 1,
      "wheel-up": -WHEEL_LINES,
      "wheel-down": WHEEL_LINES,
      pageup: -screenful,
      pagedown: screenful,
      " ": screenful,
      home: -top,
      end: Number.POSITIVE_INFINITY,
    };
    top += moves[key] ?? 0;
  }
}

/** Shows a page that scrolls, from its top or its end, until Esc or Enter. */
export function read(app: App, title: Value, page: Page, from: "top" | "end" = "top"): Promise<void> {
  return scroll(app, title, page, from === "top" ? 0 : Number.POSITIVE_INFINITY, false);
}

/** The same, leaving the mouse to the terminal. */
export function readToCopy(app: App, title: Value, page: Page): Promise<void> {
  return scroll(app, title, page, 0, true);
}

/** Puts lines on the clipboard, and shows them for a terminal that does not allow that. */
export function copyOut(app: App, title: Value, lines: readonly string[]): Promise<void> {
  app.terminal.copy(lines.join("\n"));
  return readToCopy(app, title, [...lines, "", message("share-copied")]);
}
