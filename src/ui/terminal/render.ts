// Turns cells into the escape codes that a terminal of some colour depth understands.

import { createColors } from "picocolors";
import { inCharacterSet } from "./characters.ts";
import { type Colour, channels, legible, mix, nearestHue, nearestOf256 } from "./colour.ts";
import { canPaint, paletteOf, roleOf, type Style, type Theme } from "./theme.ts";

/** As an ink or a paper: none was given. */
export const UNKNOWN_PEN = -1;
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

type Format = (text: string) => string;

/** A character, and how it is drawn. `ink` and `paper` are SGR parameters, and an empty `ink` means that any will do. */
interface Glyph {
  readonly character: string;
  readonly weight: Format;
  /** One of the terminal's own colours, in place of an ink. */
  readonly hue: Format;
  readonly ink: string;
  readonly paper: string;
}

/** Always on, as the theme decides what a terminal is sent. */
const own = createColors(true);
const asItIs: Format = (text) => text;
const highlighted: Format = (text) => own.bold(own.inverse(text));

const OWN_INK = "39";
const OWN_PAPER = "49";
const MOST_REMEMBERED = 1 << 16;
const LEAST_CONTRAST: Partial<Record<Style, number>> = { edge: 1.8, faint: 3.5, sand: 3 };

/** The SGR parameters of each colour, as an ink (3) or a paper (4). */
function colourCodes(layer: 3 | 4, spell: (colour: Colour) => string): (colour: Colour) => string {
  const known = new Map<Colour, string>();
  const codeOf = (colour: Colour): string => `${layer}8;${spell(colour)}`;
  return (colour) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    return known.getOrInsertComputed(colour, codeOf);
  };
}

const exactly = (colour: Colour): string => `2;${channels(colour).join(";")}`;
const indexed = (colour: Colour): string => `5;${nearestOf256(colour)}`;
const inkCode = { truecolor: colourCodes(3, exactly), 256: colourCodes(3, indexed) };
const paperCode = { truecolor: colourCodes(4, exactly), 256: colourCodes(4, indexed) };

/** Text on the terminal's own background, in the terminal's own colours, which are known to read on it. */
function unpainted(character: string, style: Style, ink: Colour, theme: Theme): Glyph {
  const role = roleOf(style);
  const hue =
    theme.depth === "none" ? null : (role.hue ?? (ink !== UNKNOWN_PEN && style === "plain" ? nearestHue(ink) : null));
  const named = style === "deep" && !hue ? "dim" : role.weight;
  const weight = style === "chosen" ? highlighted : named ? own[named] : asItIs;
  return { character, weight, hue: hue ? own[hue] : asItIs, ink: OWN_INK, paper: OWN_PAPER };
}

function painted(character: string, ink: Colour, paper: Colour, theme: Theme, weight = asItIs): Glyph {
  const depth = theme.depth === "256" ? "256" : "truecolor";
  return {
    character,
    weight,
    hue: asItIs,
    ink: ink === UNKNOWN_PEN ? "" : inkCode[depth](ink),
    paper: paper === UNKNOWN_PEN ? OWN_PAPER : paperCode[depth](paper),
  };
}

function glyphAt(cells: Cells, at: number, theme: Theme): Glyph {
  const character = cells.characters[at]!;
  const style = cells.styles[at]!;
  const ink = cells.inks[at]!;
  if (!canPaint(theme)) return unpainted(character, style, ink, theme);
  const palette = paletteOf(theme);
  const page = theme.ownBackground ? UNKNOWN_PEN : palette.page;
  const paper = style === "chosen" ? palette.selection : cells.papers[at] === UNKNOWN_PEN ? page : cells.papers[at]!;
  if (character === PIXELS) {
    const upper = ink === UNKNOWN_PEN ? page : ink;
    if (upper === paper || theme.ascii) return painted(" ", UNKNOWN_PEN, blend(upper, paper), theme);
    return upper === UNKNOWN_PEN ? painted("▄", paper, UNKNOWN_PEN, theme) : painted("▀", upper, paper, theme);
  }
  if (character === " ") return painted(" ", UNKNOWN_PEN, paper, theme);
  if (paper === UNKNOWN_PEN && ink === UNKNOWN_PEN) return unpainted(character, style, ink, theme);
  const role = roleOf(style);
  const shown = ink === UNKNOWN_PEN ? legible(palette[role.ink], paper, LEAST_CONTRAST[style]) : ink;
  return painted(character, shown, paper, theme, role.weight === "bold" ? own.bold : asItIs);
}

/** The one colour that stands for two pixels. */
export function blend(upper: Colour, lower: Colour): Colour {
  return upper === UNKNOWN_PEN || lower === UNKNOWN_PEN ? Math.max(upper, lower) : mix(upper, lower, 0.5);
}

/** Writes glyphs in runs of one weight and hue, sending only the colours that differ from those of the last. */
class Pen {
  private text = "";
  private run = "";
  private character = "";
  private weight = asItIs;
  private hue = asItIs;
  private ink = OWN_INK;
  private paper = OWN_PAPER;

  add(codes: string): void {
    this.run += codes;
  }

  draw({ character, weight, hue, ink, paper }: Glyph): void {
    const newInk = ink !== "" && ink !== this.ink;
    const newPaper = paper !== this.paper;
    const codes = newInk && newPaper ? `${ink};${paper}` : newInk ? ink : newPaper ? paper : "";
    const colours = codes === "" ? "" : `\x1b[${codes}m`;
    if (weight === this.weight && hue === this.hue) this.run += colours + character;
    else {
      // The colours go between the runs, where they neither undo a hue nor are undone by its end.
      this.text += this.weight(this.hue(this.run)) + colours;
      this.run = character;
      this.weight = weight;
      this.hue = hue;
    }
    this.character = character;
    if (newInk) this.ink = ink;
    this.paper = paper;
  }

  repeat(): void {
    this.run += this.character;
  }

  /** Everything written, leaving the terminal in its own colours. */
  finish(theme: Theme): string {
    this.draw({ character: "", weight: asItIs, hue: asItIs, ink: OWN_INK, paper: OWN_PAPER });
    return inCharacterSet(this.text + this.run, theme);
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
