import { expect, test } from "bun:test";
import { ENGLISH } from "../../src/base/words.ts";
import { stageDestination } from "../../src/content/destinations.ts";
import { spell } from "../../src/duel/card.ts";
import { generateRun } from "../../src/island/expedition/generate.ts";
import { fightingDeck, fightTable } from "../../src/island/fight.ts";
import { addPerks, PERKS } from "../../src/island/perks.ts";
import { perksText } from "../../src/island/relics.ts";
import { viewRun } from "../../src/island/view.ts";
import { content } from "../support/content.ts";
import { creature } from "../support/duels.ts";
import { accessoryPrize, cardPrize, lair, planFor, runOn, type } from "./islands.ts";

const DECK = [
  creature(2, 2, [], { cost: 2 }),
  creature(2, 2, ["sea"], { cost: 3 }),
  creature(2, 2, ["shield"], { cost: 3 }),
  spell("Zap", 2, "bolt", 1),
];
const deckWith = (perks) =>
  fightingDeck({ deck: DECK, perks }).map(({ cost, damage, life }) => `${cost}:${damage}/${life}`);
const tableWith = (perks) =>
  fightTable({ life: 30, deck: DECK, wielded: spell("Bow", 3, "bolt", 1), perks }, lair().foe, 3);

function setupWith(perks) {
  const plan = planFor(stageDestination(content.catalogue.stages[0]));
  return generateRun(content.catalogue, { ...plan, outfit: { ...plan.outfit, perks } });
}

function afterDuel(perks) {
  const run = runOn(["XfX"], { f: lair() }, { perks });
  type(run, "go east", "finish", "use", "finish", "use");
  return run;
}

test("power-ups add life and pearls, and hold back the tide", () => {
  const [plain, helped] = [setupWith({}), setupWith({ life: 5, pearls: 7, tide: 2 })];
  const landingSinks = ({ chart }) => chart.sinksAt[chart.landing];
  expect(helped.life - plain.life).toBe(5);
  expect(helped.pearls - plain.pearls).toBe(7);
  expect(landingSinks(helped) - landingSinks(plain)).toBe(2);
});

test("plunder raises what a foe drops", () => {
  expect(afterDuel({ plunder: 50 }).pearls).toBe(15);
});

test("recovery heals after a duel, up to the limit", () => {
  expect([2, 9].map((recovery) => afterDuel({ recovery }).life)).toEqual([29, 30]);
});

test("a discount lowers the price of wares and of a removal", () => {
  const trader = { kind: "trader", wares: [{ prize: cardPrize("Ant"), price: 20 }], removalPrice: 10 };
  const run = runOn(["XtX"], { t: trader }, { perks: { discount: 30 }, pearls: 21 });
  type(run, "go east");
  expect(viewRun(run)).toMatchObject({ choices: [{ price: 14 }], removalPrice: 7 });
  type(run, "buy 1", "remove 1");
  expect(run.pearls).toBe(0);
});

test("better rest heals more at a camp", () => {
  const run = runOn(["XcX"], { c: { kind: "camp", prizes: [{ kind: "rest", amount: 10 }] } }, { perks: { rest: 4 } });
  run.life = 5;
  type(run, "go east", "take 1");
  expect(run.life).toBe(19);
});

test("mana, cards and dry slots go to the player's side alone", () => {
  expect(tableWith({ mana: 2, hand: 1, dry: 2 }).sides).toMatchObject([
    { mana: 2, hand: 4, dry: 5 },
    { mana: 0, hand: 3, dry: 3 },
  ]);
});

test("an ambush weakens a foe, but never kills it", () => {
  expect([3, 50].map((ambush) => tableWith({ ambush }).sides[1].life)).toEqual([7, 1]);
});

test("a weapon can cost less, but not less than nothing", () => {
  const costIn = ({ cards, sides }) => cards[sides[0].weapon].cost;
  expect([1, 9].map((weaponCost) => costIn(tableWith({ weaponCost })))).toEqual([2, 0]);
});

test.each([
  ["seaLife", ["2:2/2", "3:2/3", "3:2/2", "2:0/0"]],
  ["landLife", ["2:2/3", "3:2/2", "3:2/3", "2:0/0"]],
  ["shieldDamage", ["2:2/2", "3:2/2", "3:3/2", "2:0/0"]],
  ["smallDamage", ["2:3/2", "3:2/2", "3:2/2", "2:0/0"]],
  ["spellCost", ["2:2/2", "3:2/2", "3:2/2", "1:0/0"]],
])("%s changes only the cards it speaks of", (perk, expected) => {
  expect(deckWith({ [perk]: 1 })).toEqual(expected);
});

test("no perk raises a creature above 9", () => {
  expect(deckWith({ landLife: 20, smallDamage: 20 })[0]).toBe("2:9/9");
});

test("an accessory's perks add to the power-ups' from the moment it is taken", () => {
  const run = runOn(
    ["XcX"],
    { c: { kind: "chest", prizes: [accessoryPrize("Glass", { ambush: 3 })] } },
    { perks: { ambush: 1 } },
  );
  type(run, "go east", "take 1", "go east");
  expect(run.phase.duel.sides[1].life).toBe(6);
  expect(addPerks({ mana: 1 }, { mana: 2, dry: 1 })).toEqual({ mana: 3, dry: 1 });
});

test("every perk's text gives its amount", () => {
  for (const perk of Object.keys(PERKS)) expect(ENGLISH.tell(perksText({ [perk]: 37 }))).toContain("37");
});
