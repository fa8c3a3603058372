// The built-in translations, held to the check that a pack's gets.

import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentResource } from "@fluent/bundle";
import { BUILT_IN_LANGUAGES } from "../../src/base/words.ts";
import { reviewTranslations, translationFiles } from "../../src/content/packs/translation.ts";
import { ROOT } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { told } from "../support/words.ts";

const place = join(ROOT, "config");
const idsIn = (texts) => new Set(new FluentResource([...texts].join("\n")).body.map(({ id }) => id));

describe.each(BUILT_IN_LANGUAGES.filter((code) => code !== "en"))("%s", (code) => {
  const paths = [...new Bun.Glob(`messages/${code}/*.ftl`).scanSync({ cwd: place })];
  const texts = new Map(paths.map((path) => [path, readFileSync(join(place, path), "utf8")]));

  test("has every message, and names every thing", () => {
    const wanted = idsIn(Object.values(translationFiles(content, code)));
    // A language without it is not spelt in ASCII.
    wanted.delete("language-in-ascii");
    expect([...wanted.difference(idsIn(texts.values()))]).toEqual([]);
  });

  test("parses, and has no stale message or wrong variable", () => {
    const { faults, warnings } = reviewTranslations({ place, texts, blurbs: new Map() }, content, content);
    expect(told([...faults, ...warnings])).toEqual([]);
  });
});
