// The player's flotsam, as small buttons beside the weapon.

import { type Canvas, type Line, lineWidth } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import { FLOTSAM_DIGIT } from "../island/flotsam.ts";
import type { BarPlace } from "./bars.ts";
import { type Focus, flotsamButtons, flotsamIn, isAt } from "./controls.ts";
import type { DuelScene } from "./scene.ts";

const KEY: Line = [[` ${FLOTSAM_DIGIT}`, "accent"]];

function chip(label: string, isChosen: boolean, isUsable: boolean): Line {
  if (!isChosen) return [[`[${label}]`, isUsable ? "treasure" : "faint"]];
  return [
    ["▶", "accent"],
    [label, "chosen"],
    ["◀", "accent"],
  ];
}

/**
 * Draws them at the right end of `room`: each by its name if all fit whole, or else as one button that counts them, of
 * which each piece has a part. That one may take `spare` columns more. The remarks tell of a piece in full.
 */
export function drawFlotsamButtons(
  canvas: Canvas,
  room: Area,
  spare: number,
  { board, controls }: DuelScene,
): BarPlace[] {
  const { words } = canvas;
  const spots = flotsamButtons(board).map((index): Focus => ({ row: "buttons", index }));
  if (spots.length === 0) return [];
  const pieces = spots.map((spot) => flotsamIn(board, spot)!);
  const usable = pieces.map(({ abilities }) => controls !== null && abilities!.length > 0);
  const chosen = spots.findIndex(({ row, index }) => isAt(controls?.cursor, row, index));
  const named = pieces.map(({ name }, i) => chip(words.name(name), i === chosen, usable[i]!));
  const count = chosen < 0 ? `×${spots.length} ` : `${chosen + 1}/${spots.length}`;
  const together = (label: string): Line => chip(label + count, chosen >= 0, usable.includes(true));
  const fits = (line: Line, more: number): boolean => lineWidth([...KEY, ...line]) <= room.width + more;
  const headed = together(`${words.say("flotsam-heading")} `);
  const isNamed = fits(named.flat(), 0) || (lineWidth(named.flat()) <= lineWidth(headed) && fits(named.flat(), spare));
  const line = [...KEY, ...(isNamed ? named.flat() : fits(headed, spare) ? headed : together(""))];
  const left = room.x + room.width - lineWidth(line);
  const edge = (i: number): number =>
    isNamed ? i && lineWidth([...KEY, ...named.slice(0, i).flat()]) : Math.round((i * lineWidth(line)) / spots.length);
  canvas.write(left, room.y, line);
  return spots
    .map((spot, i): BarPlace => [spot, { ...room, x: left + edge(i), width: edge(i + 1) - edge(i) }])
    .reverse();
}
