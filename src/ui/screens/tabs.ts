import type { Value } from "../../base/message.ts";
import { type Canvas, lineWidth } from "../terminal/canvas.ts";
import type { Area } from "../terminal/geometry.ts";
import { type Key, numbersOf } from "../terminal/keys.ts";
import { stepCursor } from "./dialog.ts";

/** A row of tabs. Each is the region "tab:N". */
export function drawTabs(canvas: Canvas, area: Area, tabs: readonly Value[], open: number): void {
  const names = tabs.map((name) => canvas.words.tell(name));
  const gap = Math.min(2, Math.floor((area.width - lineWidth(names)) / names.length) - 2);
  let { x } = area;
  for (const [i, name] of names.entries()) {
    const place = { ...area, x, width: lineWidth([name]) + 2 };
    x = canvas.write(x, area.y, [i === open ? [`[${name}]`, "chosen"] : ` ${name} `]) + gap;
    if (canvas.isPointedAt(place)) canvas.tint(place, canvas.palette.accent, 0.25);
    canvas.region(place, { click: `tab:${i}` });
  }
}

/** The tab that a key opens, or undefined if it is not for the tabs. */
export function tabAfter(key: Key, open: number, tabs: number): number | undefined {
  return ["left", "right", "tab", "backtab"].includes(key) ? stepCursor(open, key, tabs) : numbersOf(key, "tab")?.[0];
}

/** Where a key takes the cursor of a tab's list, whose rows are the regions "row:N". */
export function rowAfter(key: Key, cursor: number, screenful: number, rows: number): number {
  const jumps = new Map<Key, number>([
    ["previous", cursor - 1],
    ["next", cursor + 1],
    ["pageup", cursor - screenful],
    ["pagedown", cursor + screenful],
    ["home", 0],
    ["end", rows],
  ]);
  const wanted = numbersOf(key, "row")?.[0] ?? jumps.get(key) ?? stepCursor(cursor, key, Math.max(1, rows));
  return Math.max(0, Math.min(rows - 1, wanted));
}
