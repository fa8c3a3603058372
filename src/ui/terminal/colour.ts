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

const linear = (value: number): number => (value <= 10 ? value / 3295 : ((value / 255 + 0.055) / 1.055) ** 2.4);

function luminance(colour: Colour): number {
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

/** Lightness and two axes of hue, in which equal distances look about equal. */
function oklab(colour: Colour): readonly [number, number, number] {
  const [r, g, b] = [linear(red(colour)), linear(green(colour)), linear(blue(colour))];
  const l = Math.cbrt(0.4122 * r + 0.5363 * g + 0.0514 * b);
  const m = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b);
  const s = Math.cbrt(0.0883 * r + 0.2817 * g + 0.63 * b);
  return [
    0.2105 * l + 0.7936 * m - 0.0041 * s,
    1.978 * l - 2.4286 * m + 0.4506 * s,
    0.0259 * l + 0.7828 * m - 0.8087 * s,
  ];
}

/** A 256-colour terminal leaves the first 16 to its theme. A cube of 216 and a ramp of greys follow. */
const FIRST_FIXED = 16;
/** The cube has few dark colours, and a sea that is too light is better than a grey one. */
const HUE_WEIGHT = 4;
let fixedColours: ReturnType<typeof oklab>[] | undefined;

function fixedColour(index: number): Colour {
  const level = (step: number): number => (step % 6 === 0 ? 0 : 55 + 40 * (step % 6));
  if (index >= 216) return 0x010101 * (8 + 10 * (index - 216));
  return rgb(level(Math.floor(index / 36)), level(Math.floor(index / 6)), level(index));
}

export function nearestOf256(colour: Colour): number {
  fixedColours ??= Array.from({ length: 256 - FIRST_FIXED }, (_, i) => oklab(fixedColour(i)));
  const [l, a, b] = oklab(colour);
  const distances = fixedColours.map((to) => (to[0] - l) ** 2 + HUE_WEIGHT * ((to[1] - a) ** 2 + (to[2] - b) ** 2));
  return FIRST_FIXED + distances.indexOf(Math.min(...distances));
}

/** The terminal's own colours but black and white, which may be its background. Counted from 1, red, green and blue are bits. */
const HUES = ["red", "green", "yellow", "blue", "magenta", "cyan"] as const;
export type Hue = (typeof HUES)[number];

/** Null for a grey. */
export function nearestHue(colour: Colour): Hue | null {
  const parts = channels(colour);
  const [least, most] = [Math.min(...parts), Math.max(...parts)];
  if (most - least < 32) return null;
  return HUES[parts.reduce((bits, value, i) => (value > (least + most) / 2 ? bits | (1 << i) : bits), 0) - 1]!;
}
