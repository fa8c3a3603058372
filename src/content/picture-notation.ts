// Pixel pictures as they are written: rows of palette letters under a name in brackets.

import { type Message, message } from "../base/message.ts";
import { InvalidInput } from "../base/result.ts";
import { quoted } from "../base/text.ts";

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Row by row: a colour as 0xRRGGBB, or null where the picture is transparent. */
  readonly pixels: readonly (number | null)[];
}

type Palette = ReadonlyMap<string, number | null>;

export interface PictureFile {
  readonly name: string;
  readonly text: string;
}

/** The most pixels that a picture may have across and down. */
type Limit = Pick<Picture, "width" | "height">;

const TRANSPARENT = ".";
const HEADING = /^\[([^\]]+)\](?: like \[([^\]]+)\]((?: \S+)*))?$/;
const HEADING_LINES = /^[^\S\n]*\[.*/gm;

interface SourceLine {
  readonly text: string;
  refuse(why: Message): never;
}

function lineAt(file: PictureFile, offset: number, text: string): SourceLine {
  return {
    text: text.trim(),
    refuse(why: Message): never {
      const line = file.text.slice(0, offset).split("\n").length;
      throw new InvalidInput([{ file: `config/content/pictures/${file.name}.txt`, line, message: why }]);
    },
  };
}

/** The lines between two offsets that say something. */
function linesOf(file: PictureFile, start: number, end?: number): SourceLine[] {
  const lines = file.text.slice(start, end).matchAll(/^[^\S\n]*[^\s#].*/gm);
  return Array.from(lines, (line) => lineAt(file, start + line.index, line[0]));
}

export function parsePalette(source: string): Palette {
  const colours = new Map<string, number | null>([[TRANSPARENT, null]]);
  for (const { text, refuse } of linesOf({ name: "palette", text: source }, 0)) {
    const [, letter, hex] = /^([a-z]) ([\da-f]{6})(?: |$)/i.exec(text) ?? refuse(message("content-fault-no-colour"));
    if (colours.has(letter!)) refuse(message("content-fault-colour-twice", { letter: quoted(letter!) }));
    colours.set(letter!, Number.parseInt(hex!, 16));
  }
  return colours;
}

/** `rows` with each of `changes`: "mirrored", or "a=b" to paint with b what was a. */
function varied(rows: readonly string[], changes: readonly string[], colours: Palette, at: SourceLine): string[] {
  const swaps = new Map<string, string>();
  for (const change of changes.filter((one) => one !== "mirrored")) {
    const [, from, to] =
      /^(.)=(.)$/.exec(change) ?? at.refuse(message("content-fault-bad-change", { change: quoted(change) }));
    if (!rows.some((row) => row.includes(from!)))
      at.refuse(message("content-fault-nothing-to-change", { letter: quoted(from!) }));
    if (!colours.has(to!)) at.refuse(message("content-fault-not-in-palette", { letter: quoted(to!) }));
    swaps.set(from!, to!);
  }
  return rows.map((row) => {
    const letters = [...row].map((letter) => swaps.get(letter) ?? letter);
    return (changes.includes("mirrored") ? letters.reverse() : letters).join("");
  });
}

function refuseRows([stray]: readonly SourceLine[]): void {
  stray?.refuse(message("content-fault-no-heading"));
}

function checkedRows(lines: readonly SourceLine[], { width, height }: Limit, colours: Palette): string[] {
  return lines.map(({ text, refuse }, y) => {
    const [unknown, across] = [[...text].find((letter) => !colours.has(letter)), lines[0]!.text.length];
    if (unknown) refuse(message("content-fault-not-in-palette", { letter: quoted(unknown) }));
    if (text.length > width || y === height) refuse(message("content-fault-large-picture", { width, height }));
    if (text.length !== across) refuse(message("content-fault-ragged", { pixels: text.length, width: across }));
    return text;
  });
}

interface Entry {
  readonly heading: SourceLine;
  readonly model: string | undefined;
  readonly changes: string;
  body(): SourceLine[];
}

/** Pictures by name. A screen shows a few of many hundreds, so each is checked and painted when it is first wanted. */
export class Album {
  readonly #entries = new Map<string, Entry>();
  readonly #painted = new Map<string, Picture>();

  /** A picture may be like one of an earlier file. */
  constructor(
    files: readonly PictureFile[],
    private readonly limit: Limit,
    private readonly colours: Palette,
  ) {
    for (const file of files) this.index(file);
  }

  get titles(): string[] {
    return [...this.#entries.keys()];
  }

  get(title: string): Picture | undefined {
    if (!this.#entries.has(title)) return undefined;
    return this.#painted.getOrInsertComputed(title, () => {
      const rows = this.rowsOf(title);
      const pixels = Array.from(rows.join(""), (letter) => this.colours.get(letter) ?? null);
      return { width: rows[0]!.length, height: rows.length, pixels };
    });
  }

  private index(file: PictureFile): void {
    const found = [...file.text.matchAll(HEADING_LINES)];
    refuseRows(linesOf(file, 0, found[0]?.index));
    for (let i = 0; i < found.length; i++) {
      const { 0: text, index } = found[i]!;
      const heading = lineAt(file, index, text);
      const { refuse } = heading;
      const parts = HEADING.exec(heading.text) ?? refuse(message("content-fault-bad-heading"));
      const { 1: title = "", 2: model, 3: changes = "" } = parts;
      if (this.#entries.has(title)) refuse(message("content-fault-picture-twice", { name: quoted(title) }));
      if (model && !this.#entries.has(model)) refuse(message("content-fault-no-model", { name: quoted(model) }));
      const body = (): SourceLine[] => linesOf(file, index + text.length, found[i + 1]?.index);
      this.#entries.set(title, { heading, model, changes, body });
    }
  }

  private rowsOf(title: string): string[] {
    const { heading, model, changes, body } = this.#entries.get(title)!;
    if (model) {
      refuseRows(body());
      return varied(this.rowsOf(model), changes.split(" ").slice(1), this.colours, heading);
    }
    const rows = checkedRows(body(), this.limit, this.colours);
    return rows.length > 0 ? rows : heading.refuse(message("content-fault-no-rows", { name: quoted(title) }));
  }
}
