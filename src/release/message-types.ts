// Declares the English messages to TypeScript, which then refuses a missing message and a wrong variable.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Entry, Message, parse } from "@fluent/syntax";
import { Uses, variablesOf } from "../base/message-uses.ts";

const ROOT = join(import.meta.dir, "../..");

export function englishEntries(): Entry[] {
  const paths = [...new Bun.Glob("config/messages/en/*.ftl").scanSync({ cwd: ROOT, absolute: true })].sort();
  return paths.flatMap((path) => parse(readFileSync(path, "utf8"), { withSpans: false }).body);
}

async function declareMessages(): Promise<void> {
  const messages = englishEntries().filter((entry) => entry instanceof Message);
  const uses = new Map(messages.map((entry) => [entry.id.name, new Uses(entry)]));
  const lines = [...uses.keys()].map((id) => {
    const names = [...variablesOf(uses, id)].map((name) => `"${name}"`);
    return `"${id}": ${names.join(" | ") || "never"};`;
  });
  const declaration = `declare module "../src/base/message.ts" { interface Messages {\n${lines.join("\n")}\n} }`;
  await Bun.write(join(ROOT, "dist/messages.d.ts"), `export {};\n${declaration}\n`);
}

if (import.meta.main) await declareMessages();
