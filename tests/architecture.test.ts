import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { ROOT } from "./support/binary.ts";

/** A folder of `src/` may import itself and those before it. */
const LAYERS = [
  "base",
  "duel",
  "island",
  "ai",
  "content",
  "game",
  "record",
  "puzzle",
  "logbook",
  "profile",
  "store",
  "session",
  "net",
  "ui",
  "cli",
  "main.ts",
  "release",
];
const RULES = ["duel", "island", "ai", "profile"];
/** It times its batches and starts threads, neither of which changes a result. */
const WORKER_POOL = "src/ai/simulator/pool.ts";

const transpiler = new Bun.Transpiler({ loader: "ts" });
const layerOf = (path) => path.split("/")[1];

const sources = [...new Bun.Glob("src/**/*.ts").scanSync(ROOT)].sort().map((found) => {
  const path = found.replaceAll("\\", "/");
  const text = readFileSync(join(ROOT, path), "utf8");
  // Not the transpiler's own list, which leaves out imports of types.
  const named = text.matchAll(/(?:^(?:import|export|\}).* from |^import |\b(?:import|require)\()"([^"]+)"/gm);
  const imports = Array.from(named, ([, name]) => (name.startsWith(".") ? join(dirname(path), name) : name));
  return { path, imports, text };
});

test("src holds the layers and nothing else", () => {
  expect(sources.map(({ path }) => path).filter((path) => !LAYERS.includes(layerOf(path)))).toEqual([]);
});

test("imports point only up the table of layers, and never into the tests", () => {
  const links = sources.flatMap(({ path, imports }) => imports.map((target) => ({ path, target })));
  expect(links).toContainEqual({ path: "src/duel/events.ts", target: "src/duel/card.ts" });
  const pointsDown = ({ path, target }) =>
    target.startsWith("src/") && LAYERS.indexOf(layerOf(target)) > LAYERS.indexOf(layerOf(path));
  expect(links.filter((link) => pointsDown(link) || link.target.startsWith("tests/"))).toEqual([]);
});

test("rules code knows no clock, file, terminal or unseeded randomness", () => {
  const outside =
    /\b(Date|Temporal|performance|setTimeout|setInterval|process|console|Bun|crypto|fetch|Worker|freshSeed|Math\.random)\b/g;
  const rules = sources.filter(({ path }) => RULES.includes(layerOf(path)) && path !== WORKER_POOL);
  const found = rules.flatMap(({ path, imports, text }) => {
    const code = transpiler.transformSync(text).replace(/"(?:[^"\\\n]|\\.)*"/g, '""');
    const packages = imports.filter((name) => !/^(src\/|config\/|valibot$)/.test(name));
    return [...(code.match(outside) ?? []), ...packages].map((name) => `${path}: ${name}`);
  });
  expect(rules).not.toBeEmpty();
  expect(found).toEqual([]);
});

test("no screen or text of a game is handed its true state", () => {
  const state = /^src\/(duel\/(view|masked|play)|island\/act|game\/(position|game))\.ts$/;
  const frontEnds = sources.filter(({ path }) => /^src\/ui\/(screens|flows|text)\//.test(path));
  const links = frontEnds.flatMap(({ path, imports }) => imports.map((target) => ({ path, target })));
  expect(links).not.toBeEmpty();
  expect(links.filter(({ target }) => state.test(target))).toEqual([]);
});

test("the voyage, the tides and what all runs share import nothing from the frozen rooms", () => {
  const living = sources.filter(({ path }) =>
    /\/(voyage|tides|run)\/|^src\/(content\/voyage-|island\/[^/]+$)/.test(path),
  );
  const links = living.flatMap(({ path, imports }) => imports.map((target) => ({ path, target })));
  expect(links).toContainEqual({ path: "src/ai/voyage/navigator.ts", target: "src/ai/run/navigator.ts" });
  expect(links.filter(({ target }) => /^src\/(island|ai)\/(expedition|classic)\//.test(target))).toEqual([]);
});

test("screens only draw: they reach neither the App, a flow, the store, a session nor the network", () => {
  const byPath = new Map(sources.map((source) => [source.path, source]));
  const isRunning = (path) =>
    /^src\/(store|session|net|ui\/(app|flows|menus|sound|terminal\/(terminal|keyboard|device)))\b/.test(path);
  const screens = sources.filter(({ path }) => path.startsWith("src/ui/screens/"));
  expect(screens).not.toBeEmpty();
  // Not even the type of anything in `ui/` that runs.
  const named = screens.flatMap(({ path, imports }) => imports.map((target) => ({ path, target })));
  expect(named.filter(({ target }) => layerOf(target) === "ui" && isRunning(target))).toEqual([]);
  // The code of none of them, however indirectly. A set's loop visits what is added meanwhile.
  const reached = new Set(screens.map(({ path }) => path));
  const links = [];
  for (const path of reached) {
    for (const { path: name } of transpiler.scanImports(byPath.get(path).text)) {
      const target = join(dirname(path), name);
      if (isRunning(target)) links.push({ path, target });
      else if (byPath.has(target)) reached.add(target);
    }
  }
  expect(links).toEqual([]);
});

test("flows and menus leave drawing to the screens", () => {
  const flows = sources.filter(({ path }) => /^src\/ui\/(flows|menus)\//.test(path));
  expect(flows).not.toBeEmpty();
  const draws = /\bcanvas\.\w+\(|\bdraw(Box|Panel|Keys)\(/;
  expect(flows.filter(({ text }) => draws.test(text)).map(({ path }) => path)).toEqual([]);
});

test("no file or folder is named utils, helpers or manager", () => {
  expect(sources.map(({ path }) => path).filter((path) => /\b(utils?|helpers?|managers?)\b/i.test(path))).toEqual([]);
});

test("the top level holds only the project, its documents and the configuration of its tools", () => {
  const project = ["package.json", "bunfig.toml", "src", "config", "data", "tests", "build.ts"];
  const beside = ["README.md", "docs", "LICENSE", "bun.lock", "biome.json", "tsconfig.json"];
  const isMadeOrHidden = (name) => /^(\.|node_modules$|dist$)|\.tgz$/.test(name);
  const names = readdirSync(ROOT).filter((name) => !isMadeOrHidden(name));
  expect(names.filter((name) => ![...project, ...beside].includes(name))).toEqual([]);
});

test("every property is awaited, as an unawaited one could fail unnoticed", () => {
  const files = [...new Bun.Glob("**/*.test.ts").scanSync({ cwd: import.meta.dir, absolute: true })];
  expect(files.filter((path) => /^ *fc\.assert\(/m.test(readFileSync(path, "utf8")))).toEqual([]);
});
