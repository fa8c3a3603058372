// Runs while the binary is built, for the modules named `*.built.ts`.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentResource } from "@fluent/bundle";
import { type Book, bookOf } from "./chapters.ts";

/** The text of each file of a built-in language, by its name. */
export function messageFiles(language: string): Record<string, string> {
  const folder = join(import.meta.dir, "../../config/messages", language);
  const names = readdirSync(folder).filter((name) => name.endsWith(".ftl"));
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

export function parsedMessages(language: string): Book {
  return bookOf(new FluentResource(Object.values(messageFiles(language)).join("\n")));
}
