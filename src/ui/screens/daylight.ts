// The light that scenery is painted in: dusk on a dark page, and day on a light one.

import { type Colour, gradient } from "../terminal/colour.ts";
import type { Theme } from "../terminal/theme.ts";

const DUSK = {
  isDark: true,
  isBanded: false,
  sky: [0x0b1420, 0x131d3d, 0x2b2a5c, 0x5e3a72, 0xb8556e, 0xf58f5c, 0xffc478],
  sea: [0x8a5a78, 0x35477a, 0x17406a, 0x0f2d4e, 0x0b1c32],
  sun: 0xfff0bd,
  glow: 0xffb066,
  cloud: 0xe8838a,
  /** Mixed into everything that stands on the island, and how much. */
  shadow: 0x1a1738,
  gloom: 0.33,
};
const DAY: typeof DUSK = {
  isDark: false,
  isBanded: false,
  sky: [0x7dbdea, 0x97cdf0, 0xb4dcf3, 0xd3eaf2, 0xf0f0e2, 0xfdebc8],
  sea: [0x9fd3e0, 0x5bb5d6, 0x3b9ac9, 0x2f86bc, 0x2a76ae],
  sun: 0xfffdf0,
  glow: 0xfff2c0,
  cloud: 0xffffff,
  shadow: 0x27506b,
  gloom: 0.04,
};
export type Light = typeof DUSK;

/** With 256 colours the sky and sea are painted in bands of those that there are, as most shades between them would turn grey. */
const BANDED_DUSK: Light = {
  ...DUSK,
  isBanded: true,
  sky: [0x121212, 0x00005f, 0x00005f, 0x5f0087, 0x875f87, 0xaf5f87, 0xd75f5f, 0xff875f, 0xffaf5f],
  sea: [0x875f87, 0x5f5f87, 0x005f87, 0x005f87, 0x005f87],
  gloom: 0.1,
};
const BANDED_DAY: Light = {
  ...DAY,
  isBanded: true,
  sky: [0x5fafff, 0x87d7ff, 0x87d7ff, 0xafd7ff, 0xafd7ff, 0xd7ffff, 0xffffd7],
  sea: [0x87d7d7, 0x5fafd7, 0x5fafd7, 0x0087af, 0x0087af],
  sun: 0xffff87,
};

function along(stops: readonly Colour[], position: number, light: Light): Colour {
  return light.isBanded
    ? stops[Math.min(stops.length - 1, Math.floor(position * stops.length))]!
    : gradient(stops, position);
}

export function lightOf(theme: Theme): Light {
  if (theme.depth === "256") return theme.light ? BANDED_DAY : BANDED_DUSK;
  return theme.light ? DAY : DUSK;
}

/** From 0 overhead to 1 at the horizon. */
export const skyColour = (position: number, light: Light): Colour => along(light.sky, position, light);

/** From 0 at the horizon to 1 close by. */
export const seaColour = (position: number, light: Light): Colour => along(light.sea, position, light);
