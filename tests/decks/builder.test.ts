import { expect, test } from "bun:test";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readDeckCode } from "../../src/session/decks.ts";
import { treeWith } from "../store/games.ts";
import { uniformDeck } from "../support/games.ts";
import { ownFolder } from "../support/own-folder.ts";
import { TerminalSession } from "../support/terminal.ts";

async function opened(labels, { files = {}, ...options } = {}) {
  const home = ownFolder();
  mkdirSync(join(home.cwd, "config"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home.cwd, "config", name), text);
  const session = new TerminalSession([], { ...home, ...options });
  for (const label of ["Workshop", ...labels]) await session.pick(label);
  return Object.assign(session, { saved: (name) => JSON.parse(readFileSync(join(home.cwd, "config", name), "utf8")) });
}

/** A lone Esc is told from the start of a sequence by the pause after it. */
async function escapeTo(session, wanted) {
  session.press("escape");
  await session.see(wanted);
}

test("a deck is built from found and own cards, meets every built-in deck, and is saved", async () => {
  await using session = await opened(["Deck builder", "New deck"]);
  await session.see("Add 10 more cards");
  session.press("/", "shark", "enter", ..."++++++++", "delete", "u", "t");
  await session.see("Too few cards");
  session.press("enter", "n", "Ladle", "enter", "down", "down", "3", "end", "enter");
  await session.pick("heal");
  await session.see("When this arrives: give this +1");
  // Neither a round of all the actions nor a look at their list changes anything.
  session.press(...Array(15).fill("right"), ...Array(15).fill("left"), "enter", "enter");
  session.press("s", "enter");
  await session.see(/Revenant +\d+% ±\d+/);
  expect(session.screen).toMatch(/Deck: 10[\s\S]*2× ◆3 Ladle[\s\S]*average/);
  session.press("s", "Swarm", "enter");
  await session.see("Choose another");
  session.press("ctrl-u", "Galley", "enter");
  await session.see("Saved as config/Galley.json");
  expect(session.saved("Galley.json")).toMatchObject({
    title: "Galley",
    cards: { Shark: 8, Ladle: 2 },
    own: [{ name: "Ladle", cost: 3, abilities: [{ when: "arrive", do: "heal", to: "self" }] }],
  });
  await escapeTo(session, "Start from what?");
});

test("a pasted list is taken whole or not at all, and a draft is saved and opened again", async () => {
  await using session = await opened(["Deck builder", "New deck"]);
  await session.see("Add 10 more cards");
  session.paste("2 Shark\r4 Mudskp");
  await session.see('Line 2: there is no card named "Mudskp"');
  await escapeTo(session, "Deck: 0 of 10");
  session.paste("2 Shark\r3 mudskip\r");
  await session.see("Deck: 5 of 10");
  session.paste("Shark");
  await session.pick("Add them");
  session.press("s", "Half", "enter");
  await session.see("It is a draft");
  expect(session.saved("Half.json").cards).toEqual({ Shark: 3, Mudskip: 3 });
  await escapeTo(session, "Start from what?");
  for (const label of ["Open a deck", "Half"]) await session.pick(label);
  await session.see("Deck: 6 of 10");
});

test("a long name is whole where it fits, and the headline leaves out the decks made for other rules", async () => {
  const own = [{ name: "Lamplighter of Skyes", cost: 1, damage: 2, life: 2 }];
  const file = JSON.stringify({ title: "Dim", cards: { [own[0].name]: 14, Shark: 2 }, own });
  await using session = await opened(["Deck builder", "Open a deck", "dim"], { files: { "dim.json": file } });
  await session.see(/◆1 Lamplighter of \w+…[\s\S]*─ Lamplighter of Skyes, an own card/);
  await session.see(/Tide decks +1?\d%[\s\S]*Example +100%[\s\S]*Revenant +100%/);
});

test("it marks a card that is far too strong", async () => {
  const own = [{ name: "Titan", cost: 1, damage: 9, life: 9, traits: ["sea", "speedy", "armour"] }];
  const file = JSON.stringify({ title: "Odd", cards: { Titan: 2, Seal: 12, Otter: 6 }, own });
  await using session = await opened(["Deck builder", "Open a deck", "odd"], { files: { "odd.json": file } });
  await session.see(/Titan +strong[\s\S]*\d,\d{3} duels/);
  session.press("i", "end");
  await session.see(/Titan .*too strong/);
});

test("it asks before it overwrites or discards, and a course deck opens with its cards as own ones", async () => {
  const course = uniformDeck({ name: "Imp" });
  await using session = await opened(["Deck builder", "Open a deck", "imps"], { files: { "imps.json": course } });
  await session.see(/Classic rules[\s\S]*Imp, an own card/);
  session.press("enter", "s", "imps", "enter");
  await session.see("Overwrite it?");
  session.press("enter");
  await session.see("Save as");
  await escapeTo(session, "undo");
  await escapeTo(session, "Leave the builder?");
  await session.pick("Discard");
  await session.see("Start from what?");
  expect(session.saved("imps.json")).toEqual(JSON.parse(course));
});

test("a click moves a copy between the panes, and one key tries the deck", async () => {
  await using session = await opened(["Deck builder", "Open a deck", "Surfers"], { cols: 132, rows: 40 });
  await session.see("Deck: 30");
  session.press("/", "kraken", "enter");
  await session.see(/▶ *Kraken/);
  session.click(session.find("Kraken"));
  await session.see(/1× ◆\d Kraken/);
  session.click("1× ◆9 Kraken");
  await session.see("Deck: 30");
  session.click("Deluge");
  await session.see("against Deluge");
  session.press("t");
  await session.see("Round 1");
  expect(existsSync(join(session.cwd, "config/Surfers.json"))).toBe(false);
});

test("the duel menu starts from the tide rules and the game's own cards, and sets each side's deck", async () => {
  await using session = new TerminalSession([], ownFolder());
  for (const label of ["New game", "Duel against the computer"]) await session.pick(label);
  await session.see(/Your deck +Surfers[\s\S]*Tide rules/);
  for (const label of ["Its deck", "Swarm", "First turn"]) await session.pick(label);
  await session.see(/Its deck +Swarm[\s\S]*First turn +the computer/);
  await session.pick("Start the duel");
  await session.see("Round 1");
  const saves = join(session.cwd, "data/save_games");
  const [name] = new Bun.Glob("*.save").scanSync(saves);
  const { setup } = JSON.parse(readFileSync(join(saves, name), "utf8"));
  expect(setup).toMatchObject({ title: "Surfers v Swarm", opponent: "normal", opponentSeat: 0, tides: {} });
});

test("C shows a code that holds the deck as it stands", async () => {
  await using session = await opened(["Deck builder", "New deck"]);
  await session.see("Add 10 more cards");
  session.paste("7 Shark\r4 Mudskip");
  await session.see("Deck: 11");
  session.press("c");
  const [code] = /tfd-\w+/.exec((await session.see("clipboard")).split("This is on")[0].replace(/[\s│]/g, ""));
  const { cards } = readDeckCode(treeWith(), code).value.deck;
  expect(cards.map(({ name }) => name).sort()).toEqual([...Array(4).fill("Mudskip"), ...Array(7).fill("Shark")]);
});
