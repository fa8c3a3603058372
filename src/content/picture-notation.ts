// Pixel pictures as they are written: rows of palette letters under a name in brackets.

import { message, type Value } from "../base/message.ts";
import { type Fault, InvalidInput } from "../base/result.ts";
import { suggesting } from "../base/suggest.ts";
import { quoted } from "../base/text.ts";
import { locate } from "./json-positions.ts";

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Row by row: a colour as 0xRRGGBB, or null where the picture is transparent. */
  readonly pixels: readonly (number | null)[];
}

export type Palette = ReadonlyMap<string, number | null>;

export interface PictureFile {
  readonly path: string;
  readonly text: string;
}

/** The most pixels that a picture may have across and down. */
type Limit = Pick<Picture, "width" | "height">;

const MOST_FAULTS = 100;
const TRANSPARENT = ".";
const HEADING = /^\[([^\]]+)\](?: like \[([^\]]+)\]((?: \S+)*))?$/;
const HEADING_LINES = /^[^\S\n]*\[.*/gm;

interface SourceLine {
  readonly text: string;
  /** Where it begins in its file. */
  readonly offset: number;
  /** `at` counts from the line's first character that is no space. */
  refuse(why: Value, at?: number): never;
}

function lineAt(file: PictureFile, start: number, text: string): SourceLine {
  const offset = start + text.length - text.trimStart().length;
  return {
    text: text.trim(),
    offset,
    refuse(message: Value, at = 0): never {
      throw new InvalidInput(locate(file.text, file.path, [{ offset: offset + at, message }]));
    },
  };
}

/** Runs `read`. With `faults`, what it refuses goes there, and reading goes on until they are too many. */
function gathering(faults: Fault[] | undefined, read: () => unknown): void {
  try {
    if (!faults || faults.length < MOST_FAULTS) read();
  } catch (error) {
    if (!faults || !(error instanceof InvalidInput)) throw error;
    faults.push(...error.faults);
  }
}

/** The lines between two offsets that say something. */
function linesOf(file: PictureFile, start: number, end?: number): SourceLine[] {
  const lines = file.text.slice(start, end).matchAll(/^[^\S\n]*[^\s#].*/gm);
  return Array.from(lines, (line) => lineAt(file, start + line.index, line[0]));
}

export function parsePalette(file: PictureFile, faults?: Fault[]): Palette {
  const colours = new Map<string, number | null>([[TRANSPARENT, null]]);
  for (const { text, refuse } of linesOf(file, 0))
    gathering(faults, () => {
      const [, letter, hex] =
        /^([a-z])\s+#?([\da-f]{6})(?:\s|$)/i.exec(text) ?? refuse(message("content-fault-no-colour"));
      if (colours.has(letter!)) refuse(message("content-fault-colour-twice", { letter: quoted(letter!) }));
      colours.set(letter!, Number.parseInt(hex!, 16));
    });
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
    if (unknown) refuse(message("content-fault-not-in-palette", { letter: quoted(unknown) }), text.indexOf(unknown));
    if (text.length > width || y === height) refuse(message("content-fault-large-picture", { width, height }));
    if (text.length !== across) refuse(message("content-fault-ragged", { pixels: text.length, width: across }));
    return text;
  });
}

interface Entry {
  readonly file: PictureFile;
  readonly heading: SourceLine;
  readonly model: string | undefined;
  readonly changes: string;
  body(): SourceLine[];
}

/** What a pack's album has that the game's lacks. */
interface Guest {
  /** The game's, whose pictures its own may be like. */
  readonly host: Album;
  /** Gathers every fault, as all its pictures are checked at once. */
  readonly faults: Fault[];
}

/** Pictures by name. A screen shows a few of many hundreds, so each is checked and painted when it is first wanted. */
export class Album {
  readonly #entries = new Map<string, Entry>();
  readonly #rows = new Map<string, string[]>();
  readonly #painted = new Map<string, Picture>();

  /** A picture may be like one of an earlier file. */
  constructor(
    files: readonly PictureFile[],
    private readonly limit: Limit,
    private readonly colours: Palette,
    private readonly guest?: Guest,
  ) {
    for (const file of files) this.index(file);
  }

  get titles(): string[] {
    return [...this.#entries.keys()];
  }

  has(title: string): boolean {
    return this.#entries.has(title);
  }

  /** Where a picture's heading stands. */
  placeOf(title: string): { readonly path: string; readonly offset: number } {
    const { file, heading } = this.#entries.get(title)!;
    return { path: file.path, offset: heading.offset };
  }

  get(title: string): Picture | undefined {
    if (!this.has(title)) return undefined;
    return this.#painted.getOrInsertComputed(title, () => {
      const rows = this.rowsOf(title);
      const pixels = Array.from(rows.join(""), (letter) => this.colours.get(letter) ?? null);
      return { width: rows[0]!.length, height: rows.length, pixels };
    });
  }

  private index(file: PictureFile): void {
    const found = [...file.text.matchAll(HEADING_LINES)];
    gathering(this.guest?.faults, () => refuseRows(linesOf(file, 0, found[0]?.index)));
    for (const [i, { 0: text, index }] of found.entries())
      gathering(this.guest?.faults, () =>
        this.enter(file, lineAt(file, index, text), () => linesOf(file, index + text.length, found[i + 1]?.index)),
      );
  }

  private enter(file: PictureFile, heading: SourceLine, body: Entry["body"]): void {
    const { refuse } = heading;
    const parts = HEADING.exec(heading.text) ?? refuse(message("content-fault-bad-heading"));
    const { 1: title = "", 2: model, 3: changes = "" } = parts;
    const entry = { file, heading, model, changes, body };
    if (this.has(title)) refuse(message("content-fault-picture-twice", { name: quoted(title) }));
    if (model && !this.has(model) && !this.guest?.host.has(model)) {
      const known = [...this.titles, ...(this.guest?.host.titles ?? [])];
      refuse(suggesting(message("content-fault-no-model", { name: quoted(model) }), model, known));
    }
    // One that is faulty is left out, and one that is like the game's of its own name must not find itself.
    if (this.guest) this.#rows.set(title, this.drawn(title, entry));
    this.#entries.set(title, entry);
  }

  private rowsOf(title: string): string[] {
    const entry = this.#entries.get(title);
    return entry
      ? this.#rows.getOrInsertComputed(title, () => this.drawn(title, entry))
      : this.guest!.host.rowsOf(title);
  }

  private drawn(title: string, { heading, model, changes, body }: Entry): string[] {
    if (model) {
      refuseRows(body());
      return varied(this.rowsOf(model), changes.split(" ").slice(1), this.colours, heading);
    }
    const rows = checkedRows(body(), this.limit, this.colours);
    return rows.length > 0 ? rows : heading.refuse(message("content-fault-no-rows", { name: quoted(title) }));
  }
}
