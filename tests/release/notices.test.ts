import { expect, test } from "bun:test";
import { dependencies } from "../../package.json";
import { noticesOf } from "../../src/release/notices.ts";

const [, list, ...sections] = noticesOf([]).split(`${"=".repeat(80)}\n`);
const textFor = (name) =>
  sections.find((section) =>
    section
      .split("\n")[0]
      .split(/, | and /)
      .includes(name),
  );

test("the notices hold the text of a licence for Bun, and for everything that Bun says it contains", () => {
  const listed = Array.from(list.matchAll(/^\|[^|[]*\[`([^`]+)`\]/gm), ([, name]) => name);
  expect(listed).toContainValues(["boringssl", "uWebsockets", "vm-browserify"]);
  const grant =
    /permission\s+is\s+(hereby\s+)?granted|redistribution\s+and\s+use|terms\s+and\s+conditions|hereby\s+grants|are\s+permitted|public\s+domain/i;
  const named = ["Bun", "JavaScriptCore", "Tigerbeetle", "esbuild", "Lightning CSS", ...listed];
  expect(named.filter((name) => !grant.test(textFor(name) ?? ""))).toEqual([]);
});

test("every library that the game depends on has the text of its licence, even if its package has none", () => {
  const libraries = Object.keys(dependencies).filter((name) => name !== "bun");
  const notices = noticesOf(libraries.map((name) => `node_modules/${name}`));
  expect(notices).toMatch(/@fluent\/bundle \S+ \(Apache-2.0\)\n\nBy Mozilla.*\n\nApache License/);
});
