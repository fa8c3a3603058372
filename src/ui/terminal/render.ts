// Turns cells into the escape codes that a terminal of some colour depth understands.

import { inCharacterSet } from "./characters.ts";
import { type Colour, channels, legible, mix, nearestHue, nearestOf256 } from "./colour.ts";
import { canPaint, paletteOf, roleOf, type Style, type Theme } from "./theme.ts";

/** As an ink or a paper: none was given. */
export const UNSET = -1;
/** In the cell to the right of a wide character. */
export const COVERED = "";
/** In a cell of two pixels: its ink is the upper and its paper the lower. No text can hold it. */
export const PIXELS = "\0";

/** Row after row. */
export interface Cells {
  readonly width: number;
  readonly height: number;
  readonly characters: string[];
  readonly styles: Style[];
  readonly inks: Int32Array;
  readonly papers: Int32Array;
}

/** A character with the SGR parameters that it is drawn in. An empty `ink` means that any will do. */
interface Glyph {
  readonly character: string;
  readonly weight: string;
  readonly ink: string;
  readonly paper: string;
}

const WEIGHTS = { bold: "1", dim: "2" } as const;
const OWN_INK = "39";
const OWN_PAPER = "49";
const MOST_REMEMBERED = 1 << 16;
const LEAST_CONTRAST: Partial<Record<Style, number>> = { edge: 1.8, faint: 3.5, sand: 3 };

function remembering<T>(compute: (key: number) => T): (key: number) => T {
  const known = new Map<number, T>();
  return (key) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    return known.get(key) ?? known.set(key, compute(key)).get(key)!;
  };
}

const exactCode = remembering((colour) => `8;2;${channels(colour).join(";")}`);
const indexedCode = remembering((colour) => `8;5;${nearestOf256(colour)}`);

/** Text on the terminal's own background, in the terminal's own colours, which are known to read on it. */
function unpainted(character: string, style: Style, ink: Colour, theme: Theme): Glyph {
  const role = roleOf(style);
  const hue = role.hue ?? (ink === UNSET || style !== "plain" ? null : nearestHue(ink));
  const coloured = hue !== null && theme.depth !== "none";
  const weight = style === "chosen" ? "1;7" : style === "deep" && !coloured ? "2" : role.weight && WEIGHTS[role.weight];
  return { character, weight: weight ?? "", ink: coloured ? `3${hue}` : OWN_INK, paper: OWN_PAPER };
}

function glyphAt(cells: Cells, at: number, theme: Theme): Glyph {
  const character = cells.characters[at]!;
  const style = cells.styles[at]!;
  const ink = cells.inks[at]!;
  if (!canPaint(theme)) return unpainted(character, style, ink, theme);
  const palette = paletteOf(theme);
  const code = theme.depth === "256" ? indexedCode : exactCode;
  const orPage = (colour: Colour): Colour => (colour === UNSET && !theme.ownBackground ? palette.page : colour);
  const paper = style === "chosen" ? palette.selection : orPage(cells.papers[at]!);
  const paperCode = (colour: Colour): string => (colour === UNSET ? OWN_PAPER : `4${code(colour)}`);
  const blank = (colour: Colour): Glyph => ({ character: " ", weight: "", ink: "", paper: paperCode(colour) });
  if (character === PIXELS) {
    const upper = orPage(ink);
    if (upper === paper || theme.ascii) return blank(blend(upper, paper));
    if (upper === UNSET) return { character: "▄", weight: "", ink: `3${code(paper)}`, paper: OWN_PAPER };
    return { character: "▀", weight: "", ink: `3${code(upper)}`, paper: paperCode(paper) };
  }
  if (character === " ") return blank(paper);
  if (paper === UNSET && ink === UNSET) return unpainted(character, style, ink, theme);
  const role = roleOf(style);
  const shown = ink === UNSET ? legible(palette[role.ink], paper, LEAST_CONTRAST[style]) : ink;
  return { character, weight: role.weight === "bold" ? "1" : "", ink: `3${code(shown)}`, paper: paperCode(paper) };
}

/** The one colour that stands for two pixels. */
export function blend(upper: Colour, lower: Colour): Colour {
  return upper === UNSET || lower === UNSET ? Math.max(upper, lower) : mix(upper, lower, 0.5);
}

/** Writes glyphs, sending only the codes that differ from those of the last. */
class Pen {
  private text = "";
  private character = "";
  private weight = "";
  private ink = OWN_INK;
  private paper = OWN_PAPER;

  add(codes: string): void {
    this.text += codes;
  }

  draw({ character, weight, ink, paper }: Glyph): void {
    let codes = "";
    if (weight !== this.weight) {
      codes = weight === "" ? ";0" : `;0;${weight}`;
      this.ink = OWN_INK;
      this.paper = OWN_PAPER;
    }
    if (ink !== "" && ink !== this.ink) codes += `;${ink}`;
    if (paper !== this.paper) codes += `;${paper}`;
    this.text += codes === "" ? character : `\x1b[${codes.slice(1)}m${character}`;
    this.character = character;
    this.weight = weight;
    this.ink = ink || this.ink;
    this.paper = paper;
  }

  repeat(): void {
    this.text += this.character;
  }

  /** Everything written, leaving the terminal in its own colours. */
  finish(theme: Theme): string {
    this.draw({ character: "", weight: "", ink: OWN_INK, paper: OWN_PAPER });
    return inCharacterSet(this.text, theme);
  }
}

/** One row, for a terminal whose cursor is at its start. */
export function renderRow(cells: Cells, y: number, theme: Theme): string {
  const pen = new Pen();
  for (let x = 0, at = y * cells.width; x < cells.width; x++, at++) {
    // Terminals disagree about the width of emoji, so the cursor is put right after each wide character.
    if (cells.characters[at] === COVERED) pen.add(`\x1b[${x + 2}G`);
    else pen.draw(glyphAt(cells, at, theme));
  }
  return pen.finish(theme);
}

function isAlike(one: Cells, at: number, other: Cells, otherAt: number): boolean {
  return (
    one.inks[at] === other.inks[otherAt] &&
    one.papers[at] === other.papers[otherAt] &&
    one.characters[at] === other.characters[otherAt] &&
    one.styles[at] === other.styles[otherAt]
  );
}

/** What turns a screen that shows `before`, of the same size and theme, into `cells`. With null, all of it. */
export function renderChanges(cells: Cells, before: Cells | null, theme: Theme): string {
  const { width, height, characters } = cells;
  const pen = new Pen();
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0, cursor = -1; x < width; x++, at++) {
      if ((before && isAlike(cells, at, before, at)) || characters[at] === COVERED) continue;
      if (cursor !== x) pen.add(`\x1b[${y + 1};${x + 1}H`);
      if (cursor === x && isAlike(cells, at, cells, at - 1)) pen.repeat();
      else pen.draw(glyphAt(cells, at, theme));
      cursor = x + 1;
    }
  }
  return pen.finish(theme);
}
