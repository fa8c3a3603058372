import { FluentResource } from "@fluent/bundle";
import { Entries, type Entry } from "../../base/chapters.ts";
import { englishMessages } from "../../base/english.built.ts";
import { hasControl } from "../../base/text.ts";
import { nameId } from "../../base/words.ts";

const english = new Entries([englishMessages]);

/** A new translation starts as a copy of the English, which must not cover a built-in language. */
function isStillEnglish(entry: Entry): boolean {
  const { id, value, attributes } = entry;
  const isOwnName = typeof value === "string" && nameId(value) === id && Object.keys(attributes).length === 0;
  return isOwnName || JSON.stringify(english.get(id)) === JSON.stringify(entry);
}

function isPrintable(part: unknown): boolean {
  if (typeof part === "string") return !hasControl(part.replaceAll("\n", ""));
  return typeof part !== "object" || part === null || Object.values(part).every(isPrintable);
}

/** The messages of a pack's file that can be used. Whatever is left out falls back. */
export function translatedIn(text: string): FluentResource {
  try {
    return { body: new FluentResource(text).body.filter((entry) => isPrintable(entry) && !isStillEnglish(entry)) };
  } catch {
    // Placeables are nested so deeply that the parser gives up.
    return { body: [] };
  }
}
