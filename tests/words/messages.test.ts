import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Uses } from "../../src/base/message-uses.ts";
import { englishEntries } from "../../src/release/message-types.ts";
import { ROOT } from "../support/binary.ts";

const entries = englishEntries();
const messages = entries.filter(({ type }) => type === "Message");
const ids = messages.map(({ id }) => id.name);

test("every English file is valid Fluent, and no id stands twice", () => {
  expect(entries.filter(({ type }) => type === "Junk").map(({ content }) => content)).toEqual([]);
  expect(ids.filter((id, i) => ids.indexOf(id) !== i)).toEqual([]);
  expect(messages.flatMap((entry) => [...new Uses(entry).messages]).filter((id) => !ids.includes(id))).toEqual([]);
});

test("every message is used", () => {
  const paths = [...new Bun.Glob("src/**/*.ts").scanSync({ cwd: ROOT })];
  const source = paths.map((path) => readFileSync(join(ROOT, path), "utf8")).join("\n");
  const named = new Set([
    ...Array.from(source.matchAll(/"([a-z][a-z0-9-]+)"/g), ([, id]) => id),
    ...messages.flatMap((entry) => [...new Uses(entry).messages]),
  ]);
  // An id such as `trait-${name}` stands for a family, whose members the compiler checks.
  const families = Array.from(
    source.matchAll(/`([a-z][a-z0-9-]*-\$\{[^`\n]+)`/g),
    ([, id]) => new RegExp(`^${RegExp.escape(id.replace(/\$\{[^}]+\}/g, "_")).replaceAll("_", "[\\w-]+")}$`),
  );
  expect(ids.filter((id) => !named.has(id) && !families.some((family) => family.test(id)))).toEqual([]);
});
