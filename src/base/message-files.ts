// Runs while the binary is built, for the modules named `*.built.ts`.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentResource } from "@fluent/bundle";

/** The messages of a built-in language, parsed, as JSON. */
export function parsedMessages(language: string): string {
  const folder = join(import.meta.dir, "../../config/messages", language);
  const files = readdirSync(folder).filter((name) => name.endsWith(".ftl"));
  const sources = files.sort().map((name) => readFileSync(join(folder, name), "utf8"));
  return JSON.stringify(new FluentResource(sources.join("\n")));
}
