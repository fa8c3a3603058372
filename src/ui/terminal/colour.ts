/** 0xRRGGBB. */
export type Colour = number;

const BLACK: Colour = 0x000000;
const WHITE: Colour = 0xffffff;

const red = (colour: Colour): number => colour >> 16;
const green = (colour: Colour): number => (colour >> 8) & 255;
const blue = (colour: Colour): number => colour & 255;

export function channels(colour: Colour): [red: number, green: number, blue: number] {
  return [red(colour), green(colour), blue(colour)];
}

export function rgb(r: number, g: number, b: number): Colour {
  return (Math.round(r) << 16) | (Math.round(g) << 8) | Math.round(b);
}

/** `from` at 0 or less, `to` at 1 or more. */
export function mix(from: Colour, to: Colour, amount: number): Colour {
  const share = Math.max(0, Math.min(1, amount));
  return rgb(
    red(from) + (red(to) - red(from)) * share,
    green(from) + (green(to) - green(from)) * share,
    blue(from) + (blue(to) - blue(from)) * share,
  );
}

/** Towards black down to -1, towards white up to 1. */
export function shade(colour: Colour, amount: number): Colour {
  return mix(colour, amount < 0 ? BLACK : WHITE, Math.abs(amount));
}

/** The colour at `position`, from 0 to 1, along evenly spaced stops. */
export function gradient(stops: readonly Colour[], position: number): Colour {
  const along = Math.max(0, Math.min(1, position)) * (stops.length - 1);
  const before = Math.floor(along);
  return mix(stops[before]!, stops[before + 1] ?? stops[before]!, along - before);
}

function luminance(colour: Colour): number {
  const linear = (value: number): number => (value <= 10 ? value / 3295 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red(colour)) + 0.7152 * linear(green(colour)) + 0.0722 * linear(blue(colour));
}

/** The contrast ratio of WCAG, from 1 to 21. */
export function contrast(one: Colour, other: Colour): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Whether dark text reads better on it than light text. */
export function isLight(colour: Colour): boolean {
  return luminance(colour) > 0.18;
}

/** `ink`, made just light or dark enough to read on `paper`. */
export function legible(ink: Colour, paper: Colour, least = 4.5): Colour {
  const way = isLight(paper) ? -1 : 1;
  for (let step = 0; step < 10; step++) {
    const tried = shade(ink, (way * step) / 10);
    if (contrast(tried, paper) >= least) return tried;
  }
  return shade(ink, way);
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** The nearest of the fixed colours of a 256-colour terminal: its cube and its greys. */
export function nearestOf256(colour: Colour): number {
  const parts = channels(colour);
  const levels = parts.map((value) => (value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40))));
  const grey = Math.max(0, Math.min(23, Math.round(((red(colour) + green(colour) + blue(colour)) / 3 - 8) / 10)));
  const offCube = Math.hypot(...parts.map((value, i) => value - CUBE_LEVELS[levels[i]!]!));
  const offGrey = Math.hypot(...parts.map((value) => value - 8 - 10 * grey));
  // The cube has few dark colours, and a sea of the wrong blue is better than a grey one.
  const hasHue = Math.max(...parts) - Math.min(...parts) > 40;
  return offGrey < offCube && !hasHue ? 232 + grey : 16 + 36 * levels[0]! + 6 * levels[1]! + levels[2]!;
}

/** The terminal's own red to cyan, 1 to 6, or null for a grey: its black and white may be the background. */
export function nearestHue(colour: Colour): number | null {
  const parts = channels(colour);
  const [least, most] = [Math.min(...parts), Math.max(...parts)];
  if (most - least < 32) return null;
  return parts.reduce((hue, value, i) => (value > (least + most) / 2 ? hue | (1 << i) : hue), 0);
}
