import type { Colour, Hue } from "./colour.ts";
import { DARK, LIGHT, type Palette } from "./palette.ts";

export interface Theme {
  readonly depth: "truecolor" | "256" | "16" | "none";
  readonly ascii: boolean;
  readonly light: boolean;
  /** Whether the terminal's own background shows wherever nothing is painted. */
  readonly ownBackground: boolean;
}

export const PLAIN_THEME: Theme = { depth: "none", ascii: false, light: false, ownBackground: true };

/** Whether there are colours enough for backgrounds and pixels. */
export function canPaint({ depth }: Theme): boolean {
  return depth === "truecolor" || depth === "256";
}

export function paletteOf(theme: Theme): Palette {
  return theme.light ? LIGHT : DARK;
}

export interface Role {
  readonly ink: keyof Palette;
  /** Stands in for `ink` among the terminal's own colours. Yellow and blue are for drawing: they may not read as text. */
  readonly hue?: Hue;
  readonly weight?: "bold" | "dim";
}

const ROLES = {
  plain: { ink: "text" },
  strong: { ink: "bright", weight: "bold" },
  faint: { ink: "faint", weight: "dim" },
  /** Borders and rules, which need not read as text does. */
  edge: { ink: "edge", weight: "dim" },
  /** The real cursor rests, unseen, where the last chosen text starts. */
  chosen: { ink: "page", weight: "bold" },
  /** The real cursor is shown on it. */
  caret: { ink: "text" },
  good: { ink: "good", hue: "green" },
  ready: { ink: "good", hue: "green", weight: "bold" },
  bad: { ink: "bad", hue: "red" },
  alarm: { ink: "bad", hue: "red", weight: "bold" },
  magic: { ink: "magic", hue: "magenta" },
  treasure: { ink: "gold", hue: "magenta", weight: "bold" },
  water: { ink: "accent", hue: "cyan" },
  accent: { ink: "accent", hue: "cyan", weight: "bold" },
  deep: { ink: "mana", hue: "blue" },
  sand: { ink: "sand", hue: "yellow" },
} satisfies Record<string, Role>;

/** A role for text. It reads at every colour depth and on whatever is painted beneath it. */
export type Style = keyof typeof ROLES;

export function roleOf(style: Style): Role {
  return ROLES[style];
}

/** Exact colours. `style` gives the weight, the ink if there is none, and the whole look where nothing can be painted. */
export interface Paint {
  readonly ink?: Colour;
  readonly paper?: Colour;
  readonly style?: Style;
}

export type Look = Style | Paint;
