import { LARGEST_SIDE } from "../../../island/grid.ts";
import type { Size } from "../../terminal/geometry.ts";

/** Reads "12x8", "12 by 8", "12 8" and the like, and "12" as a square. Null unless a map can have that size. */
export function parseSize(text: string): Size | null {
  const match = /^(\d+)(?:\s*(?:[x×*,\s]|by)\s*(\d+))?$/i.exec(text);
  if (!match) return null;
  const [width, height] = [Number(match[1]), Number(match[2] ?? match[1])];
  return width * height >= 2 && Math.max(width, height) <= LARGEST_SIDE ? { width, height } : null;
}
