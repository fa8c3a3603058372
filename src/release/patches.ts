// Work that libraries do at every start, that we have no use for, and that they have no option to leave out.
// No patch changes a result: from source, the game runs on the libraries as they are.

import type { BunPlugin } from "bun";

interface Patch {
  /** Under node_modules. */
  readonly file: string;
  readonly from: string | RegExp;
  readonly to: string;
}

const PATCHES: readonly Patch[] = [
  // Having named the encoding, it unpacks a model of 950 kB to guess the language.
  {
    file: "jschardet/build/pipeline/orchestrator.js",
    from: "results = _internal.fillLanguages(data.subarray(0, maxBytes), results);",
    to: "",
  },
  // Only that model needs zlib.
  {
    file: "jschardet/build/runtime/decompress.js",
    from: "import { inflateSync } from 'node:zlib';",
    to: "const inflateSync = (bytes) => require('node:zlib').inflateSync(bytes);",
  },
  // It takes five passes in JavaScript to find that a text is plain, where one native pass will do.
  {
    file: "jschardet/build/chardet.js",
    from: "const shouldRenameLegacy =",
    to: String.raw`if (/^[\t\n\r -~]+$/.test(new TextDecoder().decode(byteStr)) && byteStr[0] < 128) return { encoding: "ascii" }; $&`,
  },
  // We decode no streams, and only the encodings of base/decode.ts.
  { file: "iconv-lite/lib/index.js", from: 'streamModule = require("stream")', to: "" },
  {
    file: "iconv-lite/encodings/index.js",
    from: /var modules = \[[^\]]+\]/,
    to: `var modules = [require("./internal"), require("./utf16"), require("./sbcs-codec"),
      { windows1252: require("./sbcs-data-generated").windows1252 }]`,
  },
  // It prepares a thousand indents for a formatter that we never call.
  {
    file: "jsonc-parser/lib/esm/impl/string-intern.js",
    from: "const maxCachedValues = 200;",
    to: "const maxCachedValues = 0;",
  },
  // It copies all of Buffer, for the sake of Node 4.
  { file: "safer-buffer/safer.js", from: /^.+$/s, to: "module.exports = { Buffer };" },
];

/** Patches the files whose paths begin with `under`. */
export const patchedLibraries = (under = ""): BunPlugin => ({
  name: "patched libraries",
  setup(build) {
    for (const { file, from, to } of PATCHES.filter(({ file }) => file.startsWith(under))) {
      const filter = new RegExp(`${file.split("/").map(RegExp.escape).join("[\\\\/]")}$`);
      build.onLoad({ filter }, async ({ path }) => {
        const text = await Bun.file(path).text();
        const contents = text.replace(from, to);
        if (contents === text) throw new Error(`${file} has changed, and its patch does not fit.`);
        return { contents, loader: "js" };
      });
    }
  },
});
