// Declares the English messages to TypeScript, which then refuses a missing message and a wrong variable.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Entry, Message, type MessageReference, parse, type VariableReference, Visitor } from "@fluent/syntax";

const ROOT = join(import.meta.dir, "../..");

export function englishEntries(): Entry[] {
  const paths = [...new Bun.Glob("config/messages/en/*.ftl").scanSync({ cwd: ROOT, absolute: true })].sort();
  return paths.flatMap((path) => parse(readFileSync(path, "utf8"), { withSpans: false }).body);
}

/** The variables and the other messages that a message uses. */
export class Uses extends Visitor {
  readonly variables = new Set<string>();
  readonly messages = new Set<string>();

  /** A variable that only its comment names is one that English can do without, and another language may need. */
  constructor(entry: Message) {
    super();
    this.visit(entry);
    for (const [, name] of entry.comment?.content.matchAll(/\$([a-z]\w*)/g) ?? []) this.variables.add(name!);
  }

  override visitVariableReference({ id }: VariableReference): void {
    this.variables.add(id.name);
  }

  override visitMessageReference({ id }: MessageReference): void {
    this.messages.add(id.name);
  }
}

export async function declareMessages(): Promise<void> {
  const messages = englishEntries().filter((entry) => entry instanceof Message);
  const uses = new Map(messages.map((entry) => [entry.id.name, new Uses(entry)]));
  const variablesOf = (id: string): string[] => {
    const { variables = [], messages = [] } = uses.get(id) ?? {};
    return [...variables, ...[...messages].filter((other) => other !== id).flatMap(variablesOf)];
  };
  const lines = [...uses.keys()].map((id) => {
    const names = [...new Set(variablesOf(id))].map((name) => `"${name}"`);
    return `"${id}": ${names.join(" | ") || "never"};`;
  });
  const declaration = `declare module "../src/base/message.ts" { interface Messages {\n${lines.join("\n")}\n} }`;
  await Bun.write(join(ROOT, "dist/messages.d.ts"), `export {};\n${declaration}\n`);
}

if (import.meta.main) await declareMessages();
