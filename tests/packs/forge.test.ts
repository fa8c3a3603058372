// The pack inside the program, in the menus and in the simulator.

import { expect, test } from "bun:test";
import { packVerdicts } from "../../src/ai/voyage/pack-verdicts.ts";
import { voyageRoster } from "../../src/ai/voyage/voyages.ts";
import { examinePack } from "../../src/store/packs/examine.ts";
import { contentDealing, findPack, usePacks } from "../../src/store/packs/library.ts";
import { TerminalSession } from "../support/terminal.ts";
import { told } from "../support/words.ts";
import { treeOf } from "./packs.ts";

const { voyage } = usePacks(treeOf(), ["forge"]);

test("it has nothing to warn of, verifies a voyage anywhere, and gives way to an installed namesake", () => {
  const tree = treeOf();
  const { faults, warnings } = examinePack(tree, findPack(tree, "forge"));
  expect([...faults, ...warnings].map((one) => told(one))).toEqual([]);
  expect(contentDealing(tree, voyage.packs).ok).toBe(true);
  expect(findPack(treeOf({ forge: {} }), "forge").value.pack.title).toBe("Test");
});

test("a verdict goes no further than its sample", () => {
  const peer = voyage.cards.find(({ rarity }) => rarity === "common").name;
  const verdictOn = (name, tally) => packVerdicts(voyage, tally).find((one) => one.name === name).verdict;
  const card = (offered, held, won) =>
    verdictOn("Anvil", { [`card ${peer}`]: [2000, 1000, 1000, 500], "card Anvil": [offered, held, held, won] });
  expect([card(99, 60, 55), card(99, 60, 5), card(300, 200, 100)]).toEqual(["strong", "weak", "fair"]);
  expect([card(9, 9, 9), card(40, 20, 12), card(0, 0, 0), card(50, 0, 0)]).toEqual([
    "unsure",
    "unsure",
    "unmet",
    "shunned",
  ]);
  const byFoe = (own, usual) => voyageRoster(voyage).map(({ foe }) => (foe.name === "Slagheart" ? own : usual));
  const foe = (duels, wounds) =>
    verdictOn("Slagheart", {
      foeDuels: byFoe(duels, 50),
      foeWounds: byFoe(duels * wounds, 500),
      foeWoundSquares: byFoe(duels * (wounds ** 2 + 9), 5450),
    });
  expect([foe(50, 20), foe(50, 3), foe(50, 10), foe(5, 20), foe(0, 0)]).toEqual([
    "strong",
    "weak",
    "fair",
    "unsure",
    "unmet",
  ]);
});

test("the Workshop checks it, and New game switches it on", async () => {
  await using session = new TerminalSession([]);
  const go = async (...steps) => {
    for (const [option, next] of steps) {
      await session.pick(option);
      await session.see(next);
    }
  };
  await session.see("New game");
  await go(["Workshop", "Packs"], ["Packs", "Check which"], ["The Forge", "no faults"]);
  for (const next of ["Check which", "Deck builder", "Settings"]) {
    session.press("escape");
    await session.see(next);
  }
  await go(["New game", "What will you play?"], ["Packs", "[ ] The Forge"], ["[ ] The Forge", "[x] The Forge"]);
  await go(["Done", "on: forge"], ["Voyage", "Smith"]);
  await go(["Smith", "Which deck?"], ["Hearth", "♥"]);
});
