import { characters, cut, printable, width } from "../../base/text.ts";
import type { Words } from "../../base/words.ts";
import type { Pictures } from "../../content/pictures.ts";
import { isOneCellEach } from "./characters.ts";
import { type Colour, mix } from "./colour.ts";
import { type Area, contains, type Point, type Size } from "./geometry.ts";
import type { Gestures, Pointer, Region } from "./mouse.ts";
import type { Palette } from "./palette.ts";
import { blend, type Cells, COVERED, PIXELS, renderRow, UNKNOWN_PEN } from "./render.ts";
import { canPaint, type Look, PLAIN_THEME, paletteOf, type Style, type Theme } from "./theme.ts";

/** What a screen is drawn for. A size and words alone mean no colour, no pictures, no motion and no mouse. */
export interface Frame extends Size {
  readonly theme?: Theme;
  readonly words: Words;
  readonly pictures?: Pictures;
  /** Milliseconds on the clock of idle motion. */
  readonly time?: number;
  readonly pointer?: Pointer | null;
}

/** A piece of text, plain or with a look. */
export type Span = string | readonly [text: string, look: Look];
export type Line = readonly Span[];

const textOf = (span: Span): string => (typeof span === "string" ? span : span[0]);

/** A line without its looks. */
export const plainText = (line: Line): string => line.map(textOf).join("");

export function lineWidth(line: Line): number {
  return line.reduce((sum, span) => sum + width(printable(textOf(span))), 0);
}

/** `text`, with an ellipsis if it had to be cut to `columns`. */
export function clipped(text: string, columns: number): string {
  return width(text) <= columns ? text : `${cut(text, columns - 1)}…`;
}

/** Whether cutting a line to `columns` leaves some of it, and takes more than padding or a pattern. */
function losesWords(line: Line, columns: number): boolean {
  const text = printable(plainText(line));
  return columns > 0 && /[\p{L}\p{N}]/u.test(text.slice(cut(text, columns).length));
}

/** A screenful of cells. Whatever is written outside it is dropped, and whatever is written into it stays text. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly theme: Theme;
  readonly words: Words;
  readonly pictures: Pictures | undefined;
  readonly palette: Palette;
  /** Whether backgrounds and pixels show. If not they are dropped, and characters must say all there is to say. */
  readonly painted: boolean;
  readonly pointer: Pointer | null;
  readonly cells: Cells;
  regions: Region[] = [];
  /** Where the real cursor goes, for screen readers and input methods. It is visible only where text is typed. */
  cursor: (Point & { readonly visible: boolean }) | null = null;
  /** Whether the clock was read, so that a later frame may differ. */
  moving = false;
  /** Set it to leave the mouse to the terminal, on a screen with text to copy. */
  selectable = false;
  private readonly time: number;

  constructor({ width, height, theme = PLAIN_THEME, words, pictures, time = 0, pointer = null }: Frame) {
    this.width = width;
    this.height = height;
    this.theme = theme;
    this.words = words;
    this.pictures = pictures;
    this.palette = paletteOf(theme);
    this.painted = canPaint(theme);
    this.pointer = pointer;
    this.time = time;
    const count = width * height;
    this.cells = {
      width,
      height,
      characters: Array(count).fill(" "),
      styles: Array(count).fill("plain"),
      inks: new Int32Array(count).fill(UNKNOWN_PEN),
      papers: new Int32Array(count).fill(UNKNOWN_PEN),
    };
  }

  /** The whole canvas. */
  get area(): Area {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  /** Milliseconds, for idle motion. A screen that reads it is drawn again a few times a second. */
  clock(): number {
    this.moving = true;
    return this.time;
  }

  private has(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  private set(at: number, character: string, style: Style, ink: Colour, paper: Colour): void {
    const { characters, styles, inks, papers } = this.cells;
    if (characters[at] === COVERED) characters[at - 1] = " ";
    if (characters[at + 1] === COVERED) characters[at + 1] = " ";
    characters[at] = character;
    styles[at] = style;
    inks[at] = ink;
    papers[at] = paper;
  }

  private paperAt(at: number): Colour {
    const { characters, inks, papers } = this.cells;
    return characters[at] === PIXELS ? blend(inks[at]!, papers[at]!) : papers[at]!;
  }

  private eachCell(area: Area, visit: (at: number) => void): void {
    const [right, bottom] = [Math.min(this.width, area.x + area.width), Math.min(this.height, area.y + area.height)];
    for (let y = Math.max(0, area.y); y < bottom; y++) {
      for (let x = Math.max(0, area.x); x < right; x++) visit(y * this.width + x);
    }
  }

  /** Sets one cell to a character one column wide. Without a paper of its own it keeps the one beneath it. */
  put(x: number, y: number, character: string, look: Look = "plain"): void {
    if (!this.has(x, y)) return;
    const at = y * this.width + x;
    if (typeof look === "string") this.set(at, character, look, UNKNOWN_PEN, this.paperAt(at));
    else this.set(at, character, look.style ?? "plain", look.ink ?? UNKNOWN_PEN, look.paper ?? this.paperAt(at));
  }

  private putWide(x: number, y: number, character: string, cells: number, look: Look): void {
    if (!this.has(x, y)) return;
    for (let i = 0; i < cells; i++) this.put(x + i, y, i === 0 ? character : " ", look);
    this.cells.characters.fill(COVERED, y * this.width + x + 1, y * this.width + x + cells);
  }

  /** Writes at most `columns` of a line, and returns the column after it. Words that are cut off leave an ellipsis. */
  write(x: number, y: number, line: Line, columns: number = this.width): number {
    const end = Math.min(this.width, x + columns);
    let column = x;
    for (const span of line) {
      const look = typeof span === "string" ? "plain" : span[1];
      if (look === "caret") this.caret(column, y);
      if (look === "chosen") this.focus(column, y);
      const text = printable(textOf(span));
      const narrow = isOneCellEach(text);
      for (const character of narrow ? text : characters(text)) {
        const cells = narrow ? 1 : width(character);
        if (column + cells > end) {
          if (!losesWords(line, end - x)) return column;
          this.put(end - 1, y, "…", look);
          return end;
        }
        if (cells === 1) this.put(column, y, character, look);
        else if (cells > 1) this.putWide(column, y, character, cells, look);
        column += cells;
      }
    }
    return column;
  }

  /** Writes a line so that it ends before column `end`. */
  writeRight(end: number, y: number, line: Line): void {
    this.write(end - lineWidth(line), y, line);
  }

  writeCentred(area: Pick<Area, "x" | "width">, y: number, line: Line): void {
    this.write(area.x + Math.max(0, Math.floor((area.width - lineWidth(line)) / 2)), y, line, area.width);
  }

  /** Writes as many lines as fit into an area. */
  writeLines(area: Area, lines: readonly Line[]): void {
    for (const [i, line] of lines.slice(0, area.height).entries()) this.write(area.x, area.y + i, line, area.width);
  }

  fill(area: Area, character = " ", look: Look = "plain"): void {
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) this.put(x, y, character, look);
    }
  }

  /** Blanks an area to a colour, or without one to the page. */
  clear(area: Area, paper: Colour = UNKNOWN_PEN): void {
    this.eachCell(area, (at) => this.set(at, " ", "plain", UNKNOWN_PEN, paper));
  }

  /** Sets half a cell. `y` counts pixels, two to a row, which makes them about square. */
  pixel(x: number, y: number, colour: Colour): void {
    if (this.painted) this.setPixels(x, y >> 1, y & 1 ? null : colour, y & 1 ? colour : null);
  }

  /** Paints an area of cells pixel by pixel, counted from its corner. Null leaves a pixel as it is. */
  pixels(area: Area, colourAt: (x: number, y: number) => Colour | null): void {
    if (!this.painted) return;
    for (let y = 0; y < area.height; y++) {
      for (let x = 0; x < area.width; x++)
        this.setPixels(area.x + x, area.y + y, colourAt(x, 2 * y), colourAt(x, 2 * y + 1));
    }
  }

  private setPixels(x: number, y: number, upper: Colour | null, lower: Colour | null): void {
    if (!this.has(x, y) || (upper === null && lower === null)) return;
    const at = y * this.width + x;
    const { characters, inks, papers } = this.cells;
    this.set(at, PIXELS, "plain", upper ?? (characters[at] === PIXELS ? inks : papers)[at]!, lower ?? papers[at]!);
  }

  /** Copies the cells of a canvas that holds no wide characters, such as a picture that is costly to paint. */
  stamp(picture: Canvas, left: number, top: number): void {
    const { characters, styles, inks, papers } = picture.cells;
    for (let y = 0, at = 0; y < picture.height; y++) {
      for (let x = left; x < left + picture.width; x++, at++) {
        if (this.has(x, top + y))
          this.set((top + y) * this.width + x, characters[at]!, styles[at]!, inks[at]!, papers[at]!);
      }
    }
  }

  /** Washes a colour over the backgrounds and pixels of an area, or its upper pixels, by an amount from 0 to 1. Text stays. */
  tint(area: Area, colour: Colour, amount: number, part: "all" | "upper" = "all"): void {
    if (!this.painted) return;
    const { characters, inks, papers } = this.cells;
    const washed = (under: Colour): Colour =>
      under === UNKNOWN_PEN && colour === this.palette.page
        ? UNKNOWN_PEN
        : mix(under === UNKNOWN_PEN ? this.palette.page : under, colour, amount);
    this.eachCell(area, (at) => {
      if (part === "all") papers[at] = washed(papers[at]!);
      if (characters[at] === PIXELS) inks[at] = washed(inks[at]!);
    });
  }

  /** Lets everything drawn so far recede behind a dialog, out of reach of the mouse. */
  fade(): void {
    const { characters, styles, inks } = this.cells;
    this.tint(this.area, this.palette.page, 0.65);
    styles.fill("edge");
    for (const [at, character] of characters.entries()) if (character !== PIXELS) inks[at] = UNKNOWN_PEN;
    this.regions = [];
    this.cursor = null;
    this.moving = false;
  }

  /** Makes the mouse stand for keys in an area. */
  region(area: Area, gestures: Gestures): void {
    this.regions.push({ area, gestures });
  }

  isPointedAt(area: Area): boolean {
    return this.pointer !== null && contains(area, this.pointer);
  }

  /** Shows the real cursor where text is typed. */
  caret(x: number, y: number): void {
    if (this.has(x, y)) this.cursor = { x, y, visible: true };
  }

  /** Rests the real cursor, unseen, on what is chosen, unless there is a caret. */
  focus(x: number, y: number): void {
    if (this.has(x, y) && !this.cursor?.visible) this.cursor = { x, y, visible: false };
  }

  /** Each row as a terminal should receive it. */
  render(theme: Theme = this.theme): string[] {
    return Array.from({ length: this.height }, (_, y) => renderRow(this.cells, y, theme));
  }

  /** The rows without any look. Pixels are blank. */
  toString(): string {
    const row = (y: number): string => this.cells.characters.slice(y * this.width, (y + 1) * this.width).join("");
    return Array.from({ length: this.height }, (_, y) => row(y).replaceAll(PIXELS, " ")).join("\n");
  }
}
