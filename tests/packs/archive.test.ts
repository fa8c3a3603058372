import { expect, test } from "bun:test";
import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { checkStored, findPack, listPacks } from "../../src/store/packs/library.ts";
import { buildPack, installPack } from "../../src/store/packs/write-packs.ts";
import { folder } from "../support/binary.ts";
import { told } from "../support/words.ts";
import { STARTER, textsOf, treeOf } from "./packs.ts";

const zipOf = (files, rename = (path) => path, options = {}) =>
  zipSync(
    Object.fromEntries(
      Object.entries(textsOf(files)).map(([path, file]) => [
        rename(path),
        typeof file === "string" ? strToU8(file) : file,
      ]),
    ),
    options,
  );
const saved = (bytes, name = "p.tidepack") => join(folder({ [name]: bytes }), name);
const stampOf = (tree, path) => checkStored(tree, [findPack(tree, path)]).content.voyage.packs[0];

/** Its directory says that no file has more than 100 bytes. */
function understated(archive) {
  const bytes = Buffer.from(archive);
  for (let at = bytes.indexOf("PK\x01\x02"); at !== -1; at = bytes.indexOf("PK\x01\x02", at + 1))
    bytes.writeUInt32LE(Math.min(100, bytes.readUInt32LE(at + 24)), at + 24);
  return bytes;
}

const huge = zipOf({ "README.md": new Uint8Array(17 << 20) }, undefined, { level: 1 });

test.each([
  ["too large", Buffer.alloc((4 << 20) + 1), "at most 4 MiB"],
  ["too large when unpacked", huge, "at most 16 MiB"],
  ["larger than it says", understated(huge), "damaged"],
  [
    "of too many files",
    zipOf(Object.fromEntries(Array.from({ length: 500 }, (_, i) => [`reference/${i}`, ""]))),
    "at most 500",
  ],
  ...["../out.json", "maps/../../out.json", "/out.json", "C:\\out.json", "..\\out.json"].map((path) => [
    `naming ${path}`,
    zipOf({ [path]: "" }),
    "outside its folder",
  ]),
  ["cut off", zipOf(STARTER).subarray(0, 2000), "cut off"],
  ["that is none", "hello", "no zip archive"],
  ["without a manifest", zipSync({ "cards.json": strToU8("{}") }), "needs a pack.json"],
])("an archive %s is refused, and leaves nothing behind", (_, bytes, cause) => {
  const tree = treeOf();
  expect(() => installPack(tree, buildPack(tree, findPack(tree, saved(bytes))))).toThrow(cause);
  expect(readdirSync(tree.root)).toEqual([]);
});

test("a pack is the same as a folder and as people zip it", () => {
  const tree = treeOf({ p: STARTER });
  const utf16 = Buffer.from(`\ufeff${STARTER["heroes.json"].replaceAll("\n", "\r\n")}`, "utf16le");
  const archives = [
    saved(buildPack(tree, findPack(tree, "p")).archive),
    saved(
      zipOf({ ...STARTER, ".DS_Store": "x" }, (path) => `reef/${path}`),
      "p.zip",
    ),
    saved(zipOf({ ...STARTER, "__MACOSX/._cards.json": "x", "heroes.json": utf16 }), "p (2).tidepack"),
    saved(zipOf(STARTER, (path) => path.replaceAll("/", "\\"), { level: 0 })),
  ];
  expect(archives.map((path) => stampOf(tree, path))).toEqual(archives.map(() => stampOf(tree, "p")));
});

test("a list says which packs are broken, whatever is wrong with them", () => {
  const tree = treeOf({ good: {}, bad: { "cards.json": "?" }, loop: {} });
  symlinkSync(".", join(tree.packs, "loop", "again"));
  writeFileSync(join(tree.packs, "good.tidepack"), zipOf({}));
  writeFileSync(join(tree.packs, "junk.tidepack"), "junk");
  const listed = listPacks(tree).map(({ name, faults }) => [name, faults.length > 0 ? told(faults[0]) : "ok"]);
  expect(listed).toEqual([
    ["bad", expect.stringContaining("cards.json:1:1")],
    ["good", "ok"],
    ["good", expect.stringContaining('is named "good" too')],
    ["junk", expect.stringContaining("no zip archive")],
    ["loop", expect.stringContaining("loop")],
    ["forge", "ok"],
  ]);
});
