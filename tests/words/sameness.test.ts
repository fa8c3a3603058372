// A language changes what is read, and nothing that is stored or that a script sees.

import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeSettings } from "../../src/store/settings-file.ts";
import { DataTree } from "../../src/store/tree.ts";
import { LANGUAGES } from "../../src/ui/languages.ts";
import { Library } from "../../src/ui/screens/builder/library.ts";
import { folder, tidefall } from "../support/binary.ts";
import { content } from "../support/content.ts";

const [ENGLISH, ...TRANSLATIONS] = LANGUAGES;
const [hero] = content.voyage.heroes.slice(1);
const [stage] = content.catalogue.stages;
const DEAL = ["--seed", "5", "--name", "Ada"];

/** Each file of the data tree, less ids and times and the checksums over them. */
function storedIn(cwd) {
  const steady = (text) => text.replace(/\d{4}-\d\d-\d\d[T\d:.-]*Z?|\b[0-9a-f]{8,}\b|\w+\.logbook/g, "#");
  const paths = [...new Bun.Glob("data/**").scanSync({ cwd })];
  return Object.fromEntries(paths.map((path) => [steady(path), steady(readFileSync(join(cwd, path), "utf8"))]));
}

const VOYAGE = ["voyage", ...DEAL, "--islands", content.voyage.islands[0].map];
const commands = tidefall([...VOYAGE, "--hero", hero.name, "--autoplay", "easy"]).out.matchAll(/^Ada > (.*\n)/gm);
const input = Array.from(commands, ([, command]) => command)
  .toSpliced(9, 0, "save kept\n")
  .join("");

/** A voyage to its end, with the hero and the deck named as `words` does. */
function sailed(words) {
  const chosen = `${words.name(hero.name)}:${words.name(hero.decks[0].name)}`;
  return tidefall([...VOYAGE, "--hero", chosen, "--language", words.language], { input });
}

test("a voyage leaves the same save, replay and score in every language", () => {
  const english = sailed(ENGLISH);
  const stored = storedIn(english.cwd);
  for (const kind of ["kept", "replay", "score"]) expect(Object.keys(stored).join()).toContain(kind);
  for (const { cwd, out, code } of TRANSLATIONS.map(sailed)) {
    expect([code, out === english.out]).toEqual([0, false]);
    expect(storedIn(cwd)).toEqual(stored);
  }
});

test("a pipe gets English, whatever the setting and the system say", () => {
  const play = (more, options) => tidefall(["play", "--map", stage.name, ...DEAL, ...more], options).out.split("\n")[0];
  const cwd = folder();
  writeSettings(new DataTree(join(cwd, "data"), content), { language: "de" });
  const german = { cwd, env: { LANG: "de_DE.UTF-8" } };
  expect(play([], german)).toBe(play([]));
  expect(play(["--language", "de"], german)).toContain(TRANSLATIONS[0].name(stage.title));
});

test.each(TRANSLATIONS)("options take names in English and in $language", (words) => {
  const { heroes, difficulties } = content.catalogue;
  const played = (name) => {
    const options = { map: stage.title, hero: heroes[1].name, difficulty: difficulties[0].name };
    const given = Object.entries(options).flatMap(([option, id]) => [`--${option}`, name(id)]);
    const { code, out } = tidefall(["play", ...given, ...DEAL, "--language", words.language]);
    return [code, out.split("\n").slice(0, 12)];
  };
  expect(played((id) => words.name(id).toUpperCase())).toEqual([0, played((id) => id)[1]]);
});

test.each(TRANSLATIONS)("the builder finds a card by its name in English and in $language", (words) => {
  const library = new Library(content);
  const found = (text) => library.matching(words, { text, filter: library.filters[0], cost: null }, [], "tides");
  for (const text of ["Herring", words.name("Herring")]) expect(found(text)[0].name).toBe("Herring");
});
