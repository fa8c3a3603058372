import { describe, expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../src/base/decode.ts";
import { Random } from "../../src/base/random.ts";
import { hasControl } from "../../src/base/text.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { makeMap } from "../../src/content/map.ts";
import { defaultProfile, makeProfile } from "../../src/profile/profile.ts";
import { makeRecord, parseRecord } from "../../src/record/format.ts";
import { identify } from "../../src/store/recovery/identify.ts";
import { DEFAULT_SETTINGS, makeSettings } from "../../src/store/settings-format.ts";
import { readingOf } from "../../src/ui/text/reports/file-report.ts";
import { ROOT } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { told } from "../support/words.ts";
import { home, run, STRIP, textOf, treeWith, voyage } from "./games.ts";

const KINDS = [
  ["deck", "a.json", 1024, () => textOf(join(ROOT, "config/config01.json"))],
  ["map", "a.map", 128, () => makeMap(STRIP)],
  ["record", "a.replay", 4096, () => makeRecord(run({ id: "fuzzed" }).end)],
  ["record", "voyage.replay", 4096, () => makeRecord(voyage({ id: "fuzzed" }).end)],
  ["scores", "a.score", 64, () => 'Ada,300,a\n"Lee, J",20,b\n'],
  ["settings", "settings", 64, () => makeSettings("# mine\n", DEFAULT_SETTINGS)],
  ["profile", "UserSaveData.json", 1024, () => makeProfile(defaultProfile())],
];

const SPLINTERS = [...'"\\,;:=[]{}\n\r\t\0\x1b\x9b\ufeff\u202eX-🌊', "null", "__proto__", "[[[[", "\\u001b"];
const VALUES = [
  "0",
  "1",
  "2",
  "7",
  "-1",
  "99",
  "4095",
  "1e999",
  "0.5",
  "null",
  "[]",
  "{}",
  '""',
  '"\\u001b[2J"',
  "true",
];

/** Half the mutations keep JSON well formed, so that they reach the rules behind the syntax. */
function mutated(text, random) {
  const at = random.below(text.length);
  const end = at + random.below(12);
  const values = [...text.matchAll(/\d+|true|false|(?<=: ?)"[^"]*"/g)];
  if (values.length > 0 && random.below(2) === 0) {
    const { index, 0: value } = random.pick(values);
    return text.slice(0, index) + random.pick(VALUES) + text.slice(index + value.length);
  }
  return random.pick([
    text.slice(0, at),
    text.slice(0, at) + text.slice(end),
    text.slice(0, at) + text.slice(at, end).repeat(50) + text.slice(end),
    text.slice(0, at) + random.pick(SPLINTERS) + text.slice(at),
  ]);
}

test("a record that fits its size but holds too many tokens is refused before it is parsed", () => {
  const [fault] = parseRecord(`{"format":1,"actions":[${"{},".repeat(400_000)}`, "a.save").error;
  expect(told(fault.message)).toBe("too many JSON tokens; the limit is 500000");
});

const identified = (name, bytes) => {
  const tree = treeWith({ [`../${name}`]: bytes });
  return identify(tree, join(home(tree), name), false);
};

test.each([
  ["isle.csv", "0,1,1\n1,1,0\n", "map", '"0" is neither X'],
  ["isle.csv", "-;7;-\nX;12;X\n", "map", '"7" is neither X'],
  ["a.json", '{"Spells":[{"name":}]}', "deck", "a value is missing"],
  ["a.json", '{"Spells":[1,,2]}', "deck", "a value is missing"],
  ["a.json", '{"Spells":[1,]}', "deck", "trailing comma"],
  ["a.json", '```json\n{"Spells":[]}\n```', "deck", "Markdown code fence"],
  ["a.txt", 'Here it is:\n\n```\n{"Spells":[]}\n```', "deck", "Markdown code fence"],
  ["a.json", "{“Spells”:[]}", "deck", "not “"],
  ["other.ini", "[Window]\nwidth = 3\n", null, "this is no deck"],
])("%s holding %j is refused for its true cause", (name, text, kind, cause) => {
  const found = identified(name, text);
  expect([found.kind, told(found.contents.error[0].message)]).toEqual([kind, expect.stringContaining(cause)]);
});

test("an open deck is a deck, even with a title that a profile would have", () => {
  const { kind, contents } = identified("nameless", '{ "title": "Gold", "cards": { "Mutt": 10, "Sprat": 10 } }');
  expect([kind, contents.value?.deck.cards.length]).toEqual(["deck", 20]);
});

test.each([
  ["the shortest file in marked UTF-16", Buffer.from("\ufeffë", "utf16le"), "ë"],
  ["a short one in unmarked UTF-16", Buffer.from('{"name":"€5"}', "utf16le"), '"€5"}'],
  ["UTF-8 whose only accent comes late", Buffer.from(`${"a".repeat(300_000)}Zoë`), "aZoë"],
])("%s is decoded", (_what, bytes, end) => expect(decodeText(bytes).slice(-end.length)).toBe(end));

describe.each(KINDS)("the %s reader, given %s", (kind, name, limit, sample) => {
  const tree = treeWith();
  const read = (content, fileName = name) => {
    const path = join(home(tree), fileName);
    writeFileSync(path, content);
    return identify(tree, path, false);
  };

  test("knows its kind by content alone, in any encoding that Windows saves", () => {
    const text = sample();
    const clean = readingOf(ENGLISH, content, read(text).contents.value, name);
    const marked = `\ufeff${text.replaceAll("\n", "\r\n")}`;
    for (const bytes of [text, marked, Buffer.from(marked, "utf16le"), Buffer.from(marked, "utf16le").swap16()]) {
      const found = read(bytes, "nameless");
      expect([found.kind, readingOf(ENGLISH, content, found.contents.value, name)]).toEqual([kind, clean]);
    }
  });

  test("reads or refuses every mutation, and puts no control code on the screen", () => {
    const random = new Random(7);
    const text = sample();
    let refused = 0;
    for (let i = 0; i < (name === "voyage.replay" ? 90 : 250); i++) {
      const once = mutated(text, random);
      const { contents } = read(i % 3 === 0 ? mutated(once, random) : once);
      const said = contents.ok ? readingOf(ENGLISH, content, contents.value, name).details : contents.error.map(told);
      expect(said.filter(hasControl)).toEqual([]);
      if (!contents.ok) refused += Math.sign(said.length);
    }
    expect(refused).toBeGreaterThan(20);
  });

  test("takes a file at its limit and refuses one byte more", () => {
    const text = sample();
    const full = text + "\n".repeat(limit * 1024 - Buffer.byteLength(text));
    expect(read(full).contents.ok).toBe(true);
    expect(told(read(`${full}\n`).contents.error[0].message)).toContain("too large");
  });

  test("refuses bottomless nesting", () => {
    expect(read("[".repeat(60_000)).contents.ok).toBe(false);
  });
});
