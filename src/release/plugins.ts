import type { BunPlugin } from "bun";
import { patchedLibraries } from "./patches.ts";

/** A module named `*.built.ts` runs while the binary is built, and the binary holds only the data that it exports. */
const builtModules: BunPlugin = {
  name: "built modules",
  setup(build) {
    build.onLoad({ filter: /\.built\.ts$/ }, async ({ path }) => {
      const exported = Object.entries(await import(path));
      const lines = exported.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`);
      return { contents: lines.join("\n"), loader: "js" };
    });
  },
};

export const PLUGINS: BunPlugin[] = [builtModules, patchedLibraries()];
