import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { ROOT } from "../support/binary.ts";

const transpiler = new Bun.Transpiler({ loader: "ts" });

const scanned = new Map();
const importsOf = (path) =>
  scanned.getOrInsertComputed(path, () =>
    transpiler.scanImports(transpiler.transformSync(readFileSync(join(ROOT, path), "utf8"))),
  );

/** The modules and packages that loading `path` loads with it. */
function loadedBy(path, found = new Set()) {
  if (found.has(path)) return found;
  found.add(path);
  if (!path.endsWith(".ts")) return found;
  for (const { kind, path: name } of importsOf(path)) {
    const target = name.startsWith(".") ? relative(ROOT, join(ROOT, dirname(path), name)) : name;
    if (kind === "import-statement") loadedBy(target.replaceAll("\\", "/"), found);
  }
  return found;
}

test("only host and join load the network's code, and only bot and tournament load a bot's", () => {
  const commands = [...new Bun.Glob("src/cli/*.ts").scanSync(ROOT)].map((path) => path.replaceAll("\\", "/")).sort();
  const loading = (pattern) => commands.filter((path) => [...loadedBy(path)].some((name) => pattern.test(name)));
  expect(loading(/^(src\/net\/peer\/|node:(tls|net|dns|http)|selfsigned)/)).toEqual(["src/cli/host-join.ts"]);
  expect(loading(/^src\/net\/bot\//)).toEqual(["src/cli/bot.ts", "src/cli/tournament.ts"]);
});
