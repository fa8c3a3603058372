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

export type Album = ReadonlyMap<string, Picture>;
type Palette = ReadonlyMap<string, number | null>;

/** A file of pictures, with the most pixels that one of them may have across and down. */
export interface AlbumFile {
  readonly name: string;
  readonly text: string;
  readonly width: number;
  readonly height: number;
}

const TRANSPARENT = ".";
const HEADING = /^\[([^\]]+)\](?: like \[([^\]]+)\]((?: \S+)*))?$/;

interface SourceLine {
  readonly text: string;
  refuse(why: Message): never;
}

/** The lines that say something. */
function linesOf(file: string, source: string): SourceLine[] {
  const lines = source.split("\n").map((text, i) => ({
    text: text.trim(),
    refuse(why: Message): never {
      throw new InvalidInput([{ file: `config/content/pictures/${file}.txt`, line: i + 1, message: why }]);
    },
  }));
  return lines.filter(({ text }) => text !== "" && !text.startsWith("#"));
}

export function parsePalette(source: string): Palette {
  const colours = new Map<string, number | null>([[TRANSPARENT, null]]);
  for (const { text, refuse } of linesOf("palette", source)) {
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

export function parseAlbum({ name, text: source, width, height }: AlbumFile, colours: Palette): Album {
  const entries = new Map<string, { rows: string[]; heading: SourceLine }>();
  /** The picture that further rows belong to. */
  let open: string[] | null = null;
  for (const line of linesOf(name, source)) {
    const { text, refuse } = line;
    if (text.startsWith("[")) {
      const [, title, model, changes] = HEADING.exec(text) ?? refuse(message("content-fault-bad-heading"));
      if (entries.has(title!)) refuse(message("content-fault-picture-twice", { name: quoted(title!) }));
      const rows = model
        ? (entries.get(model)?.rows ?? refuse(message("content-fault-no-model", { name: quoted(model) })))
        : [];
      const own = varied(rows, changes?.split(" ").slice(1) ?? [], colours, line);
      entries.set(title!, { rows: own, heading: line });
      open = model ? null : own;
      continue;
    }
    const rows = open ?? refuse(message("content-fault-no-heading"));
    const unknown = [...text].find((letter) => !colours.has(letter));
    if (unknown) refuse(message("content-fault-not-in-palette", { letter: quoted(unknown) }));
    if (text.length > width || rows.length === height)
      refuse(message("content-fault-large-picture", { width, height }));
    if (rows[0] && rows[0].length !== text.length)
      refuse(message("content-fault-ragged", { pixels: text.length, width: rows[0].length }));
    rows.push(text);
  }
  return new Map(
    Array.from(entries, ([title, { rows, heading }]) => {
      const first = rows[0] ?? heading.refuse(message("content-fault-no-rows", { name: quoted(title) }));
      const pixels = Array.from(rows.join(""), (letter) => colours.get(letter) ?? null);
      return [title, { width: first.length, height: rows.length, pixels }];
    }),
  );
}
