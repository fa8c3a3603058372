// A built-in language has thousands of messages, and a screen says a few dozen. So they are kept in chapters, by the
// first word of their ids, and a chapter is read when one of its messages is first asked for.

import type { FluentResource } from "@fluent/bundle";

export type Entry = FluentResource["body"][number];

/** Parsed messages and terms, as JSON, by chapter. */
export interface Book {
  readonly chapters: Readonly<Record<string, string>>;
}

const chapterOf = (id: string): string => id.split("-", 1)[0]!;

export function bookOf({ body }: FluentResource): Book {
  const chapters = Map.groupBy(body, ({ id }) => chapterOf(id));
  return { chapters: Object.fromEntries([...chapters].map(([name, entries]) => [name, JSON.stringify(entries)])) };
}

/** Entries by id. Those that are set win over those of the books. */
export class Entries extends Map<string, Entry> {
  readonly #read = new Set<string>();

  constructor(private readonly books: readonly Book[]) {
    super();
  }

  override get(id: string): Entry | undefined {
    const name = chapterOf(id);
    if (!this.#read.has(name)) {
      this.#read.add(name);
      for (const { chapters } of this.books.filter(({ chapters }) => Object.hasOwn(chapters, name)))
        for (const entry of JSON.parse(chapters[name]!) as Entry[]) this.getOrInsert(entry.id, entry);
    }
    return super.get(id);
  }
}
