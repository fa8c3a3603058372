import { expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { blurbOf } from "../../src/island/blurbs.ts";
import { examinePack } from "../../src/store/packs/examine.ts";
import { findPack, usePacks } from "../../src/store/packs/library.ts";
import { packTranslations } from "../../src/store/packs/translations.ts";
import { languageCalled, languagesWith, meansEnglish } from "../../src/ui/languages.ts";
import { ownFolder } from "../support/own-folder.ts";
import { TerminalSession } from "../support/terminal.ts";
import { told } from "../support/words.ts";
import { creature, treeOf } from "./packs.ts";

const wordsOf = (tree, code) => languageCalled(languagesWith(packTranslations(tree)), code);

test("a translation is started, counted and spoken by the binary, with Polish plurals", async () => {
  const { cwd, binary, env, run } = ownFolder();
  expect(run(["pack", "new", "polski", "--language", "pl"]).code).toBe(0);
  const check = () => JSON.parse(run(["pack", "check", "polski", "--json"]).out);
  expect(check()).toMatchObject({
    ok: true,
    warnings: [],
    translations: [{ language: "pl", game: { translated: 0 } }],
  });
  const edit = (name, from, to) => {
    const path = join(cwd, "config/packs/polski/messages/pl", name);
    writeFileSync(
      path,
      readFileSync(path, "utf8").replace(from, () => to),
    );
  };
  const plural = (id) =>
    `${id} = { $count } { $count ->\n [one] jeden\n [few] kilka\n [many] wiele\n *[other] inne\n }\n`;
  for (const id of ["pack-count-cards", "pack-count-relics", "pack-count-heroes"])
    edit("packs.ftl", new RegExp(`^${id} =.*\n( .*\n)*`, "m"), plural(id));
  edit("common.ftl", "= English", "= Polski");
  expect(check().translations[0].game.translated).toBe(4);
  expect(run(["pack", "check", "forge", "--language", "pl"]).out).toMatch(/It brings 12 wiele, .*4 kilka, 1 jeden/);
  await using session = new TerminalSession([], { cwd, binary, env });
  await session.see("New game");
  await session.pick("Settings");
  await session.see("Polski");
});

test("a broken message is told to its author, falls back for a player, and keeps no pack from play", () => {
  const text =
    'list-and = { $most } i { $lats }\nlist-or = { $most }\nshelf-don = x\nshelf-done = { "\\u001b[2J" }\n= ?';
  const tree = treeOf({ p: { "messages/pl/a.ftl": text } });
  const { faults, warnings } = examinePack(tree, findPack(tree, "p"));
  expect(faults.map((one) => told(one)).join("\n")).toMatch(
    /a.ftl:5:1: .*\n.*a.ftl:1:1: .*\$lats.*Did you mean "\$last"/,
  );
  expect(warnings.map((one) => told(one)).join("\n")).toMatch(/2:1: .*\$last.*\n.*3:1: .*"shelf-done"/);
  const polish = wordsOf(tree, "pl");
  expect([polish.list(["a", "b"], "and"), polish.say("shelf-done"), polish.say("language-name")]).toEqual([
    "a and b",
    "Done",
    "pl",
  ]);
  expect(usePacks(tree, ["p"]).packed.packs).toHaveLength(1);
});

test("a pack corrects German and names its own things, and what it has left in English covers nothing", () => {
  const text = "shelf-done = Erledigt\nmenu-packs = Packs\nname-crab = Crab\nname-shoebill = Schuhschnabel";
  const german = wordsOf(
    treeOf({ p: { "cards.json": { cards: [creature("Shoebill")] }, "messages/de/a.ftl": text } }),
    "de",
  );
  const said = [german.say("shelf-done"), german.say("menu-packs"), german.name("Crab"), german.name("Shoebill+")];
  expect(said).toEqual(["Erledigt", "Pakete", "Krabbe", "Schuhschnabel+"]);
  const blurbs = ["Smith", "Nobody"].map((hero) => german.tell(blurbOf("hero", hero, "Stored.")));
  expect(blurbs).toEqual([expect.stringContaining("Hammer"), "Stored."]);
});

test("a start in English has no need of packs", () => {
  const asks = (language, LANG) => meansEnglish(language, { env: { LANG }, fallback: () => "" });
  expect([asks("auto", "en_GB.UTF-8"), asks("auto", "C"), asks("auto", ""), asks("en", "pl_PL")]).not.toContain(false);
  expect([asks("auto", "pl_PL"), asks("de", "C")]).toEqual([false, false]);
});
