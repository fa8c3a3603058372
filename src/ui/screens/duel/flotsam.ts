// The player's flotsam, as small buttons beside the weapon.

import { width } from "../../../base/text.ts";
import { type Canvas, clipped, type Line, lineWidth } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import { FLOTSAM_DIGIT } from "../island/flotsam.ts";
import type { BarPlace } from "./bars.ts";
import { type Focus, flotsamButtons, flotsamIn, isAt } from "./controls.ts";
import type { DuelScene } from "./scene.ts";

const BRACKETS = 2;
const SHORTEST_NAME = 2;

/** Draws them at the right end of `room`, with their names cut to share it. The remarks tell of one in full. */
export function drawFlotsamButtons(canvas: Canvas, room: Area, { board, controls }: DuelScene): BarPlace[] {
  const spots = flotsamButtons(board).map((index): Focus => ({ row: "buttons", index }));
  const key = ` ${FLOTSAM_DIGIT}`;
  const columns = Math.max(SHORTEST_NAME, Math.floor((room.width - width(key)) / spots.length) - BRACKETS);
  let end = room.x + room.width;
  return spots.reverse().map((spot, i): BarPlace => {
    const name = clipped(canvas.words.name(flotsamIn(board, spot)!.name), columns);
    const style = controls && flotsamIn(board, spot)!.abilities!.length > 0 ? "treasure" : "faint";
    const chip: Line = isAt(controls?.cursor, spot.row, spot.index)
      ? [
          ["▶", "accent"],
          [name, "chosen"],
          ["◀", "accent"],
        ]
      : [[`[${name}]`, style]];
    const line: Line = i === spots.length - 1 ? [[key, "accent"], ...chip] : chip;
    end -= lineWidth(line);
    canvas.write(end, room.y, line);
    return [spot, { ...room, x: end, width: lineWidth(line) }];
  });
}
