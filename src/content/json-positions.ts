// Finds where in a JSON text something is, for the messages about it.

import { visit } from "jsonc-parser";
import type { IssuePathItem } from "valibot";
import type { Value } from "../base/message.ts";
import type { Fault } from "../base/result.ts";

export interface Finding {
  readonly offset: number;
  readonly message: Value;
}

/** Turns offsets into lines and columns, in file order and in one pass. */
export function locate(text: string, file: string, findings: readonly Finding[]): Fault[] {
  let line = 1;
  let column = 1;
  let at = 0;
  const ordered = findings.toSorted((a, b) => a.offset - b.offset);
  return ordered.map(({ offset, message }) => {
    for (; at < offset; at++) {
      if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) [line, column] = [line + 1, 1];
      else if ((text.charCodeAt(at) & 0xfc00) !== 0xdc00) column++;
    }
    return { file, line, column, message };
  });
}

type Path = readonly IssuePathItem[];

/** A value that some path leads to or through. Its offsets are filled in if the text has it. */
interface Place {
  key?: number;
  value?: number;
  readonly inner: Map<unknown, Place>;
}

/** One pass and no syntax tree, so that time and memory stay small however large or faulty the text is. */
function findPlaces(text: string, root: Place): void {
  const open: { readonly place: Place | undefined; index: number | null }[] = [];
  let named: Place | undefined = root;
  const meet = (offset: number): Place | undefined => {
    const parent = open.at(-1);
    const place = parent && parent.index !== null ? parent.place?.inner.get(parent.index++) : named;
    if (place) place.value = offset;
    return place;
  };
  visit(text, {
    onObjectBegin: (offset) => void open.push({ place: meet(offset), index: null }),
    onArrayBegin: (offset) => void open.push({ place: meet(offset), index: 0 }),
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onLiteralValue: (_value, offset) => meet(offset),
    onObjectProperty(key, offset) {
      named = open.at(-1)?.place?.inner.get(key);
      if (named) named.key = offset;
    },
  });
}

/** Where each path leads in valid JSON: to its value, to its key if that is the fault, or to the object that lacks it. */
export function offsetsOf(text: string, paths: readonly Path[]): number[] {
  const root: Place = { inner: new Map() };
  for (const path of paths) {
    let place = root;
    for (const { key } of path) {
      if (!place.inner.has(key)) place.inner.set(key, { inner: new Map() });
      place = place.inner.get(key)!;
    }
  }
  findPlaces(text, root);
  return paths.map((path) => {
    let place = root;
    let offset = root.value ?? 0;
    for (const { key, origin } of path) {
      place = place.inner.get(key)!;
      offset = (origin === "key" ? place.key : place.value) ?? offset;
    }
    return offset;
  });
}
