import { characters, cut, printable, width } from "../../base/text.ts";
import { inCharacterSet, isOneCellEach, paint, type Style, type Theme } from "./theme.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

/** A piece of text, plain or in a style. */
export type Span = string | readonly [text: string, style: Style];
export type Line = readonly Span[];

const textOf = (span: Span): string => (typeof span === "string" ? span : span[0]);

export function lineWidth(line: Line): number {
  return line.reduce((sum, span) => sum + width(printable(textOf(span))), 0);
}

/** `text`, with an ellipsis if it had to be cut to `columns`. */
export function clipped(text: string, columns: number): string {
  return width(text) <= columns ? text : `${cut(text, columns - 1)}…`;
}

/** In the cell to the right of a wide character. */
const COVERED = "";

/** A screenful of cells. Whatever is written outside it is dropped, and whatever is written into it stays text. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  private readonly cells: string[];
  private readonly styles: Style[];

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.cells = Array(width * height).fill(" ");
    this.styles = Array(width * height).fill("plain");
  }

  /** Sets one cell to a character one column wide. */
  put(x: number, y: number, character: string, style: Style = "plain"): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    const at = y * this.width + x;
    if (this.cells[at] === COVERED) this.cells[at - 1] = " ";
    if (this.cells[at + 1] === COVERED) this.cells[at + 1] = " ";
    this.cells[at] = character;
    this.styles[at] = style;
  }

  private putWide(x: number, y: number, character: string, cells: number, style: Style): void {
    if (x < 0 || y < 0 || y >= this.height) return;
    for (let i = 0; i < cells; i++) this.put(x + i, y, i === 0 ? character : " ", style);
    this.cells.fill(COVERED, y * this.width + x + 1, y * this.width + x + cells);
  }

  /** Writes at most `columns` of a line, and returns the column after it. */
  write(x: number, y: number, line: Line, columns: number = this.width): number {
    const end = Math.min(this.width, x + columns);
    let column = x;
    for (const span of line) {
      const style = typeof span === "string" ? "plain" : span[1];
      const text = printable(textOf(span));
      const narrow = isOneCellEach(text);
      for (const character of narrow ? text : characters(text)) {
        const cells = narrow ? 1 : width(character);
        if (column + cells > end) return column;
        if (cells === 1) this.put(column, y, character, style);
        else if (cells > 1) this.putWide(column, y, character, cells, style);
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

  fill(area: Area, character = " ", style: Style = "plain"): void {
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) this.put(x, y, character, style);
    }
  }

  /** Lets everything drawn so far recede, behind a dialog. */
  fade(): void {
    this.styles.fill("faint");
  }

  /** Each row as a terminal should receive it. */
  render(theme: Theme): string[] {
    return Array.from({ length: this.height }, (_, y) => inCharacterSet(this.renderRow(y, theme), theme));
  }

  private renderRow(y: number, theme: Theme): string {
    let row = "";
    let run = "";
    let style: Style = "plain";
    for (let x = 0, at = y * this.width; x < this.width; x++, at++) {
      const character = this.cells[at]!;
      if (this.styles[at] !== style) {
        row += paint(run, style, theme);
        run = "";
        style = this.styles[at]!;
      }
      run += character;
      // Terminals disagree about the width of emoji, so the cursor is put right after each wide character.
      if (character === COVERED) run += `\x1b[${x + 2}G`;
    }
    return row + paint(run, style, theme);
  }

  /** The rows without any style. */
  toString(): string {
    return Array.from({ length: this.height }, (_, y) =>
      this.cells.slice(y * this.width, (y + 1) * this.width).join(""),
    ).join("\n");
  }
}
