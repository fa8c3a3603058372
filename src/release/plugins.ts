import type { BunPlugin } from "bun";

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

/**
 * Having named an encoding, jschardet goes on to guess the text's language, and has no option not to. We never read
 * the guess, and unpacking the model for it takes longer than all the rest of a start.
 */
const noLanguageGuess: BunPlugin = {
  name: "no language guess",
  setup(build) {
    build.onLoad({ filter: /jschardet[\\/]build[\\/]pipeline[\\/]language\.js$/ }, () => ({
      contents: "export const fillLanguages = (_bytes, results) => results;",
      loader: "js",
    }));
  },
};

export const PLUGINS: BunPlugin[] = [builtModules, noLanguageGuess];
