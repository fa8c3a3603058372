// The waterfront above the Harbour's pages: houses along a quay, boats before it, and all of it in the water.

import { cachedPicture } from "../../terminal/cached-picture.ts";
import type { Canvas } from "../../terminal/canvas.ts";
import { type Colour, mix, shade } from "../../terminal/colour.ts";
import type { Area } from "../../terminal/geometry.ts";
import { type Light, lightOf, seaColour, skyColour } from "../daylight.ts";
import { glints, scatter } from "../noise.ts";

const WALLS = [0xe8d9b5, 0xd9825b, 0x7fa8b8, 0xe6b75c, 0xb85c5c, 0xf2eee4, 0x8fae7e];
const ROOFS = [0x8f3b2e, 0x4a4f63, 0x6e3f2a];
const LIT_WINDOW: Colour = 0xffdf7a;
const HOUSE_WIDTH = 9;
const WATER_ROWS = 6;

/** Mast, sail, flag and hull. */
const BOAT = [
  "      mff    ",
  "      ms     ",
  "     smss    ",
  "    ssmsss   ",
  "   sssmssss  ",
  "  ssssmsssss ",
  "      m      ",
  "hhhhhhhhhhhhh",
  " bbbbbbbbbbb ",
];
const BOAT_COLOURS: Readonly<Record<string, Colour>> = {
  m: 0x5a3a22,
  s: 0xfff6e0,
  f: 0xe0454a,
  h: 0xa86a38,
  b: 0x5a3a22,
};
/** Where boats lie, as shares of the width. */
const MOORINGS = [0.07, 0.47, 0.83];

const pick = (colours: readonly Colour[], chance: number): Colour => colours[Math.floor(chance * colours.length)]!;

/** `up` counts pixels above the quay, and `room` is how many there are. */
function house(x: number, up: number, room: number, light: Light): Colour | null {
  const [plot, across] = [Math.floor(x / HOUSE_WIDTH), x % HOUSE_WIDTH];
  const eaves = 4 + 3 * Math.floor(scatter(plot, 1) * Math.max(1, (room - 7) / 3));
  const ridge = eaves + 4 - Math.abs(across - 4);
  if (scatter(plot, 5) < 0.2 || up > ridge) return null;
  const lit = (colour: Colour): Colour => mix(colour, light.shadow, light.gloom);
  if (up >= eaves) return lit(shade(pick(ROOFS, scatter(plot, 2)), across > 4 ? -0.2 : 0));
  if (across === 0 || across === HOUSE_WIDTH - 1) return lit(shade(pick(WALLS, scatter(plot, 3)), -0.3));
  if (across === 4 && up < 2) return lit(0x4a2e1c);
  if (across % 4 === 2 && up % 3 === 2) return light.isDark && scatter(x, up) < 0.7 ? LIT_WINDOW : lit(0x33506b);
  return lit(pick(WALLS, scatter(plot, 3)));
}

function paintQuay(canvas: Canvas): void {
  const light = lightOf(canvas.theme);
  const waterline = 2 * canvas.height - WATER_ROWS;
  const ashore = (x: number, y: number): Colour | null => {
    const up = waterline - 3 - y;
    if (up < 0) return mix(shade(0x8a8790, up === -1 ? 0.2 : x % 4 === 0 ? -0.35 : -0.15), light.shadow, light.gloom);
    return house(x, up, waterline - 3, light);
  };
  canvas.pixels(canvas.area, (x, y) => {
    if (y < waterline)
      return ashore(x, y) ?? (canvas.theme.ownBackground ? null : skyColour(0.2 + (0.8 * y) / waterline, light));
    const water = seaColour(0.3 + (0.5 * (y - waterline)) / WATER_ROWS, light);
    const mirrored = ashore(x + (y & 1), waterline - 3 - 2 * (y - waterline));
    return mirrored === null ? water : mix(water, mirrored, 0.28);
  });
  for (const share of canvas.width < 80 ? [0.55] : MOORINGS) {
    for (const [y, row] of BOAT.entries()) {
      for (const [x, part] of [...row].entries()) {
        const colour = BOAT_COLOURS[part];
        if (colour)
          canvas.pixel(
            Math.floor(share * canvas.width) + x,
            waterline - 5 + y,
            mix(colour, light.shadow, light.gloom / 3),
          );
      }
    }
  }
}

const drawStill = cachedPicture(paintQuay);

export function drawQuay(canvas: Canvas, area: Area): void {
  drawStill(canvas, area);
  const [time, y] = [canvas.clock(), area.y + area.height - 1];
  for (let x = area.x; x < area.x + area.width; x++) {
    if (glints(x, y, time) || glints(x, y + 1, time))
      canvas.tint({ x, y, width: 1, height: 1 }, canvas.palette.surf, 0.25, "upper");
  }
}
