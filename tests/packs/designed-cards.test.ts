import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addCard } from "../../src/store/packs/add-card.ts";
import { usePacks } from "../../src/store/packs/library.ts";
import { BLANK_CARD } from "../../src/ui/screens/builder/design.ts";
import { creature, treeOf } from "./packs.ts";

const packed = (name, picture = null) => ({ card: { ...BLANK_CARD, name }, rarity: "rare", picture });

test("cards go into a new pack, with the picture that was chosen", () => {
  const tree = treeOf();
  addCard(tree, "mine", "Ann", packed("Gribble", "Crab"));
  addCard(tree, "MINE", "Ann", packed("Blenny 2"));
  const { voyage, pictures } = usePacks(tree, ["mine"]);
  expect(voyage.cards.slice(-2)).toMatchObject([{ name: "Blenny 2" }, { name: "Gribble", rarity: "rare" }]);
  expect(pictures.find("cards", "Gribble")).toEqual(pictures.find("cards", "Crab"));
});

test("an author's comments stay, and a card that would break the pack changes nothing", () => {
  const tree = treeOf({
    p: { "cards.json": `// "cards": [\n{ "cards": [${JSON.stringify(creature("Old"))}] } // end` },
  });
  const file = join(addCard(tree, "p", "Ann", packed("Gribble")), "cards.json");
  const text = readFileSync(file, "utf8");
  expect(text).toMatch(/^\/\/ "cards": \[\n.*Gribble.*Old.*\/\/ end$/s);
  expect(() => addCard(tree, "p", "Ann", packed("Gribble"))).toThrow("Gribble");
  expect(readFileSync(file, "utf8")).toBe(text);
});
