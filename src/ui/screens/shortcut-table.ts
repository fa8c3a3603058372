import type { Value } from "../../base/message.ts";
import { fit, width } from "../../base/text.ts";
import type { Words } from "../../base/words.ts";
import type { Line } from "../terminal/canvas.ts";
import { HANG } from "./flow.ts";
import { keyCaps } from "./key-hints.ts";

const LEAST_KEY_COLUMNS = 14;

/** For the help of the map editor and the deck builder: some keys, and beside them what they do. */
export function shortcutTable(words: Words, rows: readonly (readonly [keys: string, does: Value])[]): Line[] {
  const caps = rows.map(([keys]) => keyCaps(words, keys));
  const columns = Math.max(LEAST_KEY_COLUMNS, ...caps.map((keys) => width(keys) + 2));
  return rows.map(([, does], i) => [[fit(caps[i]!, columns), "accent"], HANG, words.tell(does)]);
}
