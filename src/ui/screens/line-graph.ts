// A line graph as lines of text. Its shape says everything, so it reads without colour and in ASCII.

import { fit, width } from "../../base/text.ts";
import { clipped, type Line, type Span } from "../terminal/canvas.ts";
import type { Size } from "../terminal/geometry.ts";
import type { Look } from "../terminal/theme.ts";

export interface Graph {
  /** At even distances, from left to right. There is at least one. */
  readonly values: readonly number[];
  /** The values of the bottom row and of the top. */
  readonly range: readonly [least: number, most: number];
  /** Follows the numbers of the scale. */
  readonly unit?: string;
  readonly look: Look;
  /** By the index of a value: a sign, one column wide, that stands in the line's place. */
  readonly marks?: ReadonlyMap<number, Span>;
  /** By the index of a value, rising: a label for the stretch that starts there, set into the axis. */
  readonly stretches?: ReadonlyMap<number, string>;
}

const columnOf = (index: number, count: number, columns: number): number =>
  count === 1 ? 0 : Math.round((index * (columns - 1)) / (count - 1));

/** Where values share a column, the furthest from the one before stands for them, so that no dip is smoothed away. */
function valuesByColumn(values: readonly number[], columns: number): number[] {
  const shared = Map.groupBy(values, (_, i) => columnOf(i, values.length, columns));
  const sampled = [values[0]!];
  for (let x = 1; x < columns - 1; x++) {
    const before = sampled[x - 1]!;
    const at = (x * (values.length - 1)) / (columns - 1);
    const [left, right] = [values[Math.floor(at)]!, values[Math.ceil(at)]!];
    const candidates = shared.get(x) ?? [left + (right - left) * (at % 1)];
    sampled.push(candidates.reduce((a, b) => (Math.abs(b - before) > Math.abs(a - before) ? b : a)));
  }
  return [...sampled, values.at(-1)!];
}

/** The piece of the line in row `y` of a column, which it enters in row `from` and leaves in row `to`. */
function pieceAt(y: number, from: number, to: number): string {
  if (y < Math.min(from, to) || y > Math.max(from, to)) return " ";
  if (from === to) return "─";
  if (y === from) return to > from ? "╮" : "╯";
  return y === to ? (to > from ? "╰" : "╭") : "│";
}

function axisOf({ values, stretches = new Map() }: Graph, columns: number): Line {
  const starts = [...stretches].map(([index, label]) => ({ x: columnOf(index, values.length, columns), label }));
  const labelled = starts.flatMap(({ x, label }, i): Line => {
    const room = (starts[i + 1]?.x ?? columns) - x - 1;
    if (room < 0) return [];
    const shown = room > 1 ? clipped(label, room) : "";
    return [
      [x === 0 ? "─" : "┴", "edge"],
      [shown, "faint"],
      ["─".repeat(room - width(shown)), "edge"],
    ];
  });
  return [[`└${"─".repeat(starts[0]?.x ?? columns)}`, "edge"], ...labelled];
}

/** Exactly `size`, with the scale on its left and the axis in its last row. */
export function graphLines(graph: Graph, size: Size): Line[] {
  const { values, range, unit = "", look, marks = new Map() } = graph;
  const [least, most] = range;
  const bottom = size.height - 2;
  const scale = new Map([
    [0, `${most}${unit}`],
    [bottom, `${least}${unit}`],
  ]);
  if (bottom >= 4 && bottom % 2 === 0 && (least + most) % 2 === 0)
    scale.set(bottom / 2, `${(least + most) / 2}${unit}`);
  const margin = Math.max(...[...scale.values()].map(width));
  const columns = size.width - margin - 1;
  // Only the least lies on the bottom row, since a little life left is not none.
  const rowOf = (value: number): number =>
    value <= least ? bottom : Math.max(0, Math.min(bottom - 1, Math.round((bottom * (most - value)) / (most - least))));
  const rows = valuesByColumn(values, columns).map(rowOf);
  const signs = new Map([...marks].map(([index, sign]) => [columnOf(index, values.length, columns), sign]));
  const plot = Array.from({ length: bottom + 1 }, (_, y): Line => {
    const label = scale.get(y) ?? "";
    return [
      [fit("", margin - width(label)) + label, "faint"],
      [label ? "┤" : "│", "edge"],
      ...rows.map((to, x): Span => (y === to && signs.get(x)) || [pieceAt(y, rows[x - 1] ?? to, to), look]),
    ];
  });
  return [...plot, [fit("", margin), ...axisOf(graph, columns)]];
}
