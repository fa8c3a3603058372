// Pictures are decoration, so they go by name and are no part of a record.

import * as v from "valibot";
import type { ContentFiles } from "./embedded.ts";
import { checkContent } from "./json.ts";
import { Album, type Palette, type Picture, type PictureFile, parsePalette } from "./picture-notation.ts";
import { label, shortList } from "./primitives.ts";

/** For a terminal without colour: on a card with one row to spare, and on one with more. */
export interface AsciiPicture {
  readonly small: string;
  readonly large: readonly string[];
}

const row = (columns: number): v.GenericSchema<string> => v.pipe(v.string(), v.regex(/^[ -~]+$/), v.maxLength(columns));
const family = v.strictObject({ cards: shortList(label, 1, 99), small: row(9), large: shortList(row(10), 3, 3) });

/** The albums of pixel pictures: their files, and the largest picture that each may hold. */
export const ALBUMS = {
  cards: { files: ["cards", "foes"], width: 12, height: 8 },
  marks: { files: ["marks"], width: 8, height: 6 },
  things: { files: ["things"], width: 12, height: 8 },
  scenes: { files: ["scenes"], width: 20, height: 12 },
  portraits: { files: ["portraits"], width: 16, height: 16 },
} as const;
export type AlbumName = keyof typeof ALBUMS;
export const ALBUM_NAMES = Object.keys(ALBUMS) as AlbumName[];

/** The pictures that packs bring, by album and by the id of what they show. */
export type GuestPictures = ReadonlyMap<AlbumName, ReadonlyMap<string, () => Picture>>;

/** Each file is checked on first use. */
export class Pictures {
  #ascii?: ReadonlyMap<string, AsciiPicture>;

  constructor(
    private readonly files: Pick<ContentFiles, "pictures" | "pixels">,
    private readonly guests?: GuestPictures,
    private readonly albums: Partial<Record<AlbumName, Album>> = {},
  ) {}

  with(guests: GuestPictures): Pictures {
    return new Pictures(this.files, guests, this.albums);
  }

  private file(name: keyof ContentFiles["pixels"]): PictureFile {
    return { path: `config/content/pictures/${name}.txt`, text: this.files.pixels[name] };
  }

  get palette(): Palette {
    return parsePalette(this.file("palette"));
  }

  /** The game's own. */
  album(name: AlbumName): Album {
    this.albums[name] ??= new Album(
      ALBUMS[name].files.map((file) => this.file(file)),
      ALBUMS[name],
      this.palette,
    );
    return this.albums[name];
  }

  find(album: AlbumName, title: string): Picture | undefined {
    return this.guests?.get(album)?.get(title)?.() ?? this.album(album).get(title);
  }

  ascii(card: string): AsciiPicture | undefined {
    if (!this.#ascii) {
      const families = checkContent("pictures.json", shortList(family, 1, 999), this.files.pictures);
      this.#ascii = new Map(families.flatMap((one) => one.cards.map((name) => [name, one])));
    }
    return this.#ascii.get(card);
  }
}
