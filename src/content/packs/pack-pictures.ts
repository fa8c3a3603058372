// A pack's pictures, under the ids of the things that they show.

import { type Fault, message } from "../../base/message.ts";
import { quoted } from "../../base/text.ts";
import { Album, type Picture, type PictureFile, parsePalette } from "../picture-notation.ts";
import { ALBUM_NAMES, ALBUMS, type AlbumName, type Pictures } from "../pictures.ts";
import { type Kind, type Pack, pathIn } from "./pack.ts";
import { orphaned, type Remarks } from "./remarks.ts";
import { namesWithin } from "./review.ts";
import type { Entry } from "./shelf.ts";

const NATIVES: readonly Kind[] = ["foes", "elites", "wardens"];

/** The kinds of entry that each album shows. */
const SHOWN: Readonly<Record<AlbumName, readonly Kind[]>> = {
  cards: ["cards", "weapons", ...NATIVES],
  things: ["relics", "flotsam", "charms", "weapons"],
  portraits: ["heroes", ...NATIVES],
  scenes: ["events"],
  marks: ["heroes", ...NATIVES],
};
/** These also show what has a name within an entry, such as a token or a hero's rule. */
const SHOWS_PARTS: readonly AlbumName[] = ["cards", "things"];
const SMALL = /^small /;

/** Gathers the pictures of one pack after another. */
export class Gallery {
  readonly guests = new Map<AlbumName, Map<string, () => Picture>>();

  constructor(
    private readonly host: Pictures,
    private readonly faults: Fault[],
    private readonly warnings: Remarks,
  ) {}

  /** `entries` are the pack's own. */
  add(pack: Pack, entries: readonly Entry[]): void {
    const { host, faults } = this;
    const filesOf = (...names: readonly string[]): PictureFile[] =>
      names.flatMap((name) => {
        const text = pack.texts.get(`pictures/${name}.txt`);
        return text === undefined ? [] : { path: pathIn(pack, `pictures/${name}.txt`), text };
      });
    const colours = new Map([
      ...host.palette,
      ...filesOf("palette").flatMap((file) => [...parsePalette(file, faults)]),
    ]);
    const parts = entries.flatMap(({ json }) => namesWithin(json).map(([name]) => name));
    for (const name of ALBUM_NAMES) {
      const files = filesOf(...ALBUMS[name].files);
      if (files.length === 0) continue;
      const album = new Album(files, ALBUMS[name], colours, { host: host.album(name), faults });
      const shown = entries.filter(({ kind }) => SHOWN[name].includes(kind));
      this.hang(pack, name, album, shown, new Set(SHOWS_PARTS.includes(name) ? parts : []));
    }
  }

  private hang(pack: Pack, name: AlbumName, album: Album, shown: readonly Entry[], parts: ReadonlySet<string>): void {
    const hung = this.guests.getOrInsert(name, new Map());
    const byName = Map.groupBy(shown, (entry) => entry.name);
    const undrawn = [...byName.keys()].filter((one) => !album.has(one));
    const replaces = pack.replaces.pictures ?? [];
    for (const title of album.titles) {
      const subject = name === "marks" ? title.replace(SMALL, "") : title;
      const entries = byName.get(subject) ?? [];
      const { path, offset } = album.placeOf(title);
      const spot = { pack, file: path.slice(pack.place.length + 1), at: offset };
      const isSaid = replaces === "all" || replaces.includes(title) || entries.some(({ replaced }) => replaced);
      for (const id of new Set(entries.length > 0 ? entries.map((entry) => entry.id) : [subject])) {
        const key = title.slice(0, -subject.length) + id;
        const isTaken = hung.has(key) || this.host.album(name).has(key);
        if (!isTaken || isSaid) hung.set(key, () => album.get(title)!);
        if (isTaken && !isSaid) this.warnings.add(spot, message("pack-picture-taken", { name: quoted(title) }));
        if (isTaken || entries.length > 0 || parts.has(subject) || this.warnings.isFull) continue;
        const idle = message("pack-never-shown", { name: quoted(title) });
        this.warnings.add(spot, orphaned(idle, subject, undrawn));
      }
    }
  }
}
