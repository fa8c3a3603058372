import { rowsOf } from "../../island/grid.ts";
import type { PackStamp } from "../../island/setup.ts";
import { isFields } from "../fields.ts";
import { FAULTY, type Pack } from "./pack.ts";

/** The order of keys means nothing, except in a deck, where it is that of the cards. */
function inOrder(key: string, value: unknown): unknown {
  if (!isFields(value) || (key === "cards" && Object.values(value).every(Number.isInteger))) return value;
  const entries = Object.entries(value).filter(([name]) => name !== "$schema");
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** However its files are laid out or encoded, a pack has the same stamp. */
export function stampOf({ name, version, json, maps, needs, replaces, removes }: Pack): PackStamp {
  const rows = Object.fromEntries([...maps].map(([stem, map]) => [stem, map !== FAULTY && rowsOf(map.grid)]));
  const mechanics = { json, rows, needs, replaces: { ...replaces, pictures: undefined }, removes };
  return { name, version, hash: Bun.SHA256.hash(JSON.stringify(mechanics, inOrder), "hex").slice(0, 16) };
}
