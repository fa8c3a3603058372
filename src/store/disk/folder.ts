import { join, sep } from "node:path";
import { printable } from "../../base/text.ts";
import { automaticStem, folded, isAutomatic, nameOf, stemsOf } from "./file-names.ts";
import { namesIn } from "./read.ts";

export interface NamedFile {
  /** As the player typed it, and safe to print. */
  readonly name: string;
  /** The file's name without its extension. */
  readonly stem: string;
  readonly path: string;
}

/** A folder of the tree whose files are of one kind and go by name. */
export class Folder {
  private readonly pattern: RegExp;

  constructor(
    readonly path: string,
    readonly extension: string,
    /** Tells its files from those of another kind with the same extension. */
    private readonly owns: (stem: string) => boolean = () => true,
  ) {
    // Notepad and Excel add an extension of their own, and macOS leaves a "._" twin beside a file it copies.
    this.pattern = new RegExp(`^(?!\\._)(\\.*[^.].*)\\${extension}(?:\\.txt|\\.csv|\\.json)?$`, "is");
  }

  /** Null for a file that is not of this kind. */
  stemOf(fileName: string): string | null {
    return this.pattern.exec(fileName)?.[1] ?? null;
  }

  /** Whether what a player typed was meant as a path rather than a name. */
  looksLikeFile(typed: string): boolean {
    return /[/\\]/.test(typed) || this.stemOf(typed) !== null;
  }

  private where(wanted: (stem: string) => boolean): NamedFile[] {
    return namesIn(this.path).flatMap((fileName) => {
      const stem = this.stemOf(fileName);
      if (stem === null || !this.owns(stem) || !wanted(stem)) return [];
      return { name: printable(nameOf(stem)), stem, path: this.path + sep + fileName };
    });
  }

  files(): NamedFile[] {
    return this.where(() => true);
  }

  /** The files that the game named itself: all of them, or those of one game. */
  automatic(id?: string): NamedFile[] {
    const start = id === undefined ? "" : automaticStem(id);
    // Every start-up comes through here, so it does as little as it can for each file.
    return namesIn(this.path)
      .filter((fileName) => fileName.startsWith(start) && fileName.endsWith(this.extension))
      .map((fileName) => fileName.slice(0, -this.extension.length))
      .filter(isAutomatic)
      .map((stem) => ({ name: stem, stem, path: this.path + sep + stem + this.extension }));
  }

  /** The file that a player saved or dropped here under exactly this name. */
  named(name: string): NamedFile | undefined {
    const stems = stemsOf(name);
    const shown = printable(name.normalize());
    return this.files().find((file) => stems.includes(file.stem) || (file.name === shown && !isAutomatic(file.stem)));
  }

  /** The file that a player means by `name`, which may have its extension or another letter case. */
  meant(name: string): NamedFile | undefined {
    const spellings = [name, this.stemOf(name) ?? name];
    const loose = spellings.map(folded);
    const files = this.files();
    return (
      files.find((file) => file.stem === name && isAutomatic(name)) ??
      this.named(name) ??
      files.find((file) => spellings.includes(file.name) || spellings.includes(file.stem)) ??
      files.find((file) => loose.includes(folded(file.name)))
    );
  }

  /** The file of this name, or the one it would be. It never takes the place of another name on any system. */
  placeFor(name: string): NamedFile {
    const existing = this.named(name);
    if (existing) return existing;
    const [usual, spare] = stemsOf(name);
    const taken = folded(usual);
    const stem = this.where((other) => folded(other) === taken).length > 0 ? spare : usual;
    return { name: printable(nameOf(stem)), stem, path: this.pathOf(stem) };
  }

  /** `stem` must be safe as it stands. */
  pathOf(stem: string): string {
    return join(this.path, stem + this.extension);
  }
}
