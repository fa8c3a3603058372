import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as fc from "fast-check";
import { InvalidInput } from "../../src/base/result.ts";
import { UnknownName } from "../../src/base/suggest.ts";
import { printable } from "../../src/base/text.ts";
import { makeRecord } from "../../src/record/format.ts";
import { nameOf, stemsOf } from "../../src/store/disk/file-names.ts";
import { listSaves } from "../../src/store/record-lists.ts";
import { deleteRecord, findSave, hasSave, writeSave } from "../../src/store/records.ts";
import { home, run, treeWith } from "./games.ts";

const UNPORTABLE = /[\p{Cc}<>:"/\\|?*]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;
const AWKWARD = [
  ...["../x", "a/b", "a\\b", "/etc/passwd", "C:\\x", ".", "..", "CON", "nul.txt", "LPT1", "end.", "end ", "end"],
  ...["Run", "run", "RUN", "ß", "ss", "%52un", "100%", "x.save", "what?!*", "🌊 tide", "波の島", "\x1b[2Jred", "-rf"],
];

test("an ordinary name is the name of its file", () => {
  const tree = treeWith();
  const names = ["my-run", "Zoë's 2nd (best)", "波の島"];
  expect(names.map((name) => basename(writeSave(tree, name, run().at(1))))).toEqual(
    names.map((name) => `${name}.save`),
  );
});

test("every awkward name saves inside the tree, lists back as typed and loads its own game", () => {
  const tree = treeWith();
  const paths = AWKWARD.map((name, i) => writeSave(tree, name, run().at(i + 1)));
  expect(new Set(paths.map(dirname))).toEqual(new Set([tree.saves.path]));
  expect(readdirSync(home(tree))).toEqual(["data"]);
  const stems = paths.map((path) => basename(path, ".save"));
  expect(stems.filter((stem) => UNPORTABLE.test(stem))).toEqual([]);
  expect(new Set(stems.map((stem) => stem.toUpperCase())).size).toBe(AWKWARD.length);
  const listed = listSaves(tree).sort((a, b) => a.header.pointer - b.header.pointer);
  expect(listed.map(({ name }) => name)).toEqual(AWKWARD.map(printable));
  expect(AWKWARD.map((name) => findSave(tree, name))).toEqual(paths);
});

test("a name is the same name in either Unicode form", () => {
  const tree = treeWith();
  const path = writeSave(tree, "Zoe\u0308", run().at(1));
  expect([hasSave(tree, "Zo\u00eb"), hasSave(tree, "zoë")]).toEqual([true, false]);
  expect(writeSave(tree, "Zo\u00eb", run().at(2))).toBe(path);
});

test("very long names that differ only at the end stay apart", () => {
  const tree = treeWith();
  const names = ["a", "b", "B"].map((end) => "🌊/".repeat(500) + end);
  const paths = names.map((name) => writeSave(tree, name, run().at(1)));
  expect(new Set(paths).size).toBe(3);
  expect(names.map((name) => findSave(tree, name))).toEqual(paths);
  expect(listSaves(tree).map(({ name }) => name.slice(0, 6))).toEqual(Array(3).fill("🌊/🌊/"));
});

test("any text gives portable file names, which read back as that text unless it is long", async () => {
  const check = (name) => {
    for (const stem of stemsOf(name)) {
      expect(stem).not.toMatch(UNPORTABLE);
      expect(Buffer.byteLength(stem)).toBeLessThanOrEqual(120);
      if (Buffer.byteLength(name.normalize()) <= 40) expect(nameOf(stem)).toBe(name.normalize());
    }
  };
  const unit = fc.oneof(fc.string({ unit: "binary", maxLength: 1 }), fc.constantFrom(..."%./ \\", "CON", "%41"));
  await fc.assert(fc.property(fc.string({ unit }).filter(Boolean), check), { seed: 1, numRuns: 1000 });
});

test("saves dropped into the folder are listed, found and deleted, whatever they are called", () => {
  const text = makeRecord(run().at(3));
  const windows = Buffer.from(`\ufeff${JSON.stringify(JSON.parse(text), null, 4).replaceAll("\n", "\r\n")}`, "utf16le");
  const files = { "50% done.SAVE": text, "notepad.save.txt": windows, "bad\x1b.save": "?", "._twin.save": "?" };
  const tree = treeWith(Object.fromEntries(Object.entries(files).map(([name, file]) => [`save_games/${name}`, file])));
  const listed = listSaves(tree);
  expect(listed.map(({ name, header, fault }) => [name, header?.pointer, fault !== null])).toEqual([
    ["50% done", 3, false],
    ["notepad", 3, false],
    ["bad\\u001b", undefined, true],
  ]);
  expect(findSave(tree, "NOTEPAD.save")).toBe(listed[1].path);
  for (const save of listed) deleteRecord(tree, save);
  expect(listSaves(tree)).toEqual([]);
});

test("a mistyped name gets a suggestion, and a missing file is invalid input", () => {
  const tree = treeWith();
  writeSave(tree, "my-run", run().at(1));
  expect(() => findSave(tree, "my-rum")).toThrow(UnknownName);
  expect(() => findSave(tree, "my-rum")).toThrow('Did you mean "my-run"?');
  expect(() => findSave(tree, join(home(tree), "gone.save"))).toThrow(InvalidInput);
});
