import { describe, expect, test } from "bun:test";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ENGLISH } from "../../src/base/words.ts";
import { builtInDecks } from "../../src/content/decks.ts";
import { byCost } from "../../src/content/open-deck.ts";
import { cardText } from "../../src/duel/card.ts";
import { folder, tidefall } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { EXAMPLE_DECK } from "../support/duels.ts";
import { ownFolder } from "../support/own-folder.ts";

const GALLEY = JSON.stringify({
  title: "Galley",
  cards: { Shark: 2, "Red Moon": 1, Ladle: 7 },
  own: [{ name: "Ladle", cost: 2, damage: 2, life: 3, traits: ["flying"] }],
});
const read = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

describe("with the binary alone", () => {
  test("the classic duel plays the example deck by its path or its name, and writes nothing", () => {
    const { cwd, run } = ownFolder();
    const play = (deck) => run([deck, "--seed", "1"], "Ada\nBo\nquit\n");
    expect(play(EXAMPLE_DECK)).toMatchObject({ code: 0, err: "" });
    for (const deck of ["config/config01.json", "example"]) expect(play(deck)).toEqual(play(EXAMPLE_DECK));
    expect(readdirSync(cwd)).toEqual(["tidefall"]);
  });

  test("the example deck appears under config/, and an edit of it counts", () => {
    const { cwd, run } = ownFolder();
    run(["duel"]);
    const path = join(cwd, "config/config01.json");
    expect(read(path)).toEqual(read(EXAMPLE_DECK));
    writeFileSync(path, readFileSync(path, "utf8").replaceAll("Goblin", "Imp"));
    expect(run(["check", "config01"]).out).toContain("Imp");
    expect(run(["check", "example"]).out).toContain("Goblin");
    expect(run(["deck", "list"]).out).toMatch(/^config01 +34 cards +course +your own$/m);
  });

  test("a new deck is a valid copy that every command finds by its name, and is never overwritten", () => {
    const { cwd, run } = ownFolder();
    expect(run(["deck", "new", "My Deck", "--from", "swarm"])).toMatchObject({ code: 0, err: "" });
    const written = read(cwd, "config/My Deck.json");
    expect(read(cwd, "config", written.$schema)).toEqual(JSON.parse(run(["deck", "schema"]).out));
    const cardsOf = (deck) => JSON.parse(run(["check", deck, "--json"]).out)[0].cards.sort(byCost);
    expect(cardsOf("my deck")).toEqual(cardsOf("swarm"));
    expect(run(["simulate", "my deck", "--games", "2"]).code).toBe(0);
    expect(run(["duel", "my deck", "--tides"]).code).toBe(0);
    expect(run(["deck", "new", "MY DECK"])).toMatchObject({ code: 254, err: expect.stringContaining("already") });
    expect(read(cwd, "config/My Deck.json")).toEqual(written);
  });

  test("a name stays inside config/, and none takes a built-in deck's", () => {
    const { cwd, run } = ownFolder();
    expect(run(["deck", "new", "../out"]).code).toBe(0);
    expect(readdirSync(cwd).sort()).toEqual(["config", "tidefall"]);
    expect(run(["check", "../out"]).code).toBe(0);
    for (const name of ["Swarm", "config01", "deck.schema", "a\x1b[31m", "x".repeat(41)]) {
      expect(run(["deck", "new", name]).code).toBe(254);
    }
  });

  test("the list has the built-in decks, then one's own, bad ones too", () => {
    const { cwd, run } = ownFolder();
    mkdirSync(join(cwd, "config"));
    writeFileSync(join(cwd, "config/galley.json"), GALLEY);
    writeFileSync(join(cwd, "config/torn.json"), "{");
    const decks = JSON.parse(run(["deck", "list", "--json"]).out);
    expect(decks.filter(({ builtIn, format }) => builtIn && format === "open")).toHaveLength(6);
    expect(decks.slice(-2)).toMatchObject([
      { name: "galley", title: "Galley", builtIn: false, format: "open", cards: 10, ok: true },
      { name: "torn", ok: false, faults: [{ line: 1 }] },
    ]);
  });
});

test("the classic duel refuses an open deck, and says what plays it", () => {
  const cwd = folder({ "galley.json": GALLEY });
  for (const deck of ["galley.json", "surfers"]) {
    expect(tidefall([deck], { cwd })).toMatchObject({
      code: 253,
      out: "[ERROR] Invalid config file!\n",
      err: expect.stringContaining(`tidefall duel ${deck}`),
    });
  }
});

test("check says what the game makes of an own card", () => {
  const { code, out } = tidefall(["check", "galley.json"], { cwd: folder({ "galley.json": GALLEY }) });
  expect(code).toBe(0);
  expect(out).toMatch(/9 creatures, 1 spell, open format[\s\S]*Ladle .*\n +Flying: /);
});

test("check prints the whole text of every card", () => {
  const out = tidefall(["check", "deluge"]).out.replace(/\s+/g, " ");
  const { cards } = builtInDecks(content).find(({ name }) => name === "Deluge").deck;
  for (const card of cards) expect(out).toContain(ENGLISH.tell(cardText(card, "tides")));
});

test("a typed list is a deck, by its path or by its name in config/", () => {
  const cwd = folder({ "config/reef.txt": "2 Shark\n8x mudskip\n" });
  for (const deck of ["config/reef.txt", "reef"])
    expect(tidefall(["check", deck], { cwd }).out).toContain("10 creatures");
  expect(tidefall(["duel", "reef", "--tides"], { cwd }).code).toBe(0);
  expect(tidefall(["config/reef.txt"], { cwd })).toMatchObject({
    code: 253,
    err: expect.stringContaining("tidefall duel"),
  });
});

describe("duel", () => {
  const duel = (line, options) => tidefall(["duel", ...line.split(" ")], options);

  test("the first deck is the player's, in either seat", () => {
    const setupOf = (seat) => {
      const { cwd } = duel(`swarm bulwark --opponent easy --name Ada --seat ${seat} --seed 1 --record r`);
      const { names, cards, sides } = read(cwd, "r").setup;
      return sides.map(({ deck }, i) => `${names[i]} ${cards[deck[0]].name}`);
    };
    expect(setupOf(1)).toEqual(["Ada Sprat", "Computer Limpet"]);
    expect(setupOf(2)).toEqual(["Computer Limpet", "Ada Sprat"]);
  });

  test("--classic-start deals both seats alike, and otherwise the second gets more", () => {
    const sidesOf = (more) => read(duel(`swarm --record r${more}`).cwd, "r").setup.sides;
    expect(sidesOf(" --classic-start")[1]).toEqual(sidesOf(" --classic-start")[0]);
    expect(sidesOf("")[1]).not.toEqual(sidesOf("")[0]);
  });

  test.each(["", " --tides"])("a seed plays the same duel%s to its end, and its replay verifies", (rules) => {
    const play = () => duel(`deluge wolfpack --opponent easy --autoplay normal --seat 2 --seed 5 --record r${rules}`);
    const { code, out, cwd } = play();
    expect({ code, out }).toEqual({ code: 0, out: expect.stringMatching(/ wins!/) });
    expect(play().out).toBe(out);
    expect(tidefall(["check", "r"], { cwd }).out).toContain("a valid replay");
  });

  test("it is saved on leaving, and goes on without its deck's file", () => {
    const cwd = folder({ "galley.json": GALLEY });
    const { out } = duel("galley.json --tides --opponent easy --seed 2", { cwd, input: "finish\nquit\n" });
    writeFileSync(join(cwd, "galley.json"), "");
    const [, save] = /play --load (\S+)/.exec(out);
    const resumed = tidefall(["play", "--load", save, "--autoplay", "normal"], { cwd });
    expect(resumed).toMatchObject({ code: 0, out: expect.stringMatching(/Ladle[\s\S]* wins!/) });
  });

  test.each([
    ["--seat 3", 254, "--seat must be 1 or 2"],
    ["--opponent hrad", 254, 'Did you mean "hard"?'],
    ["a b c", 254, 'Unexpected argument "c"'],
    ["--even-start", 254, "does not go with duel"],
    ["swarn", 253, 'Did you mean "Swarm"?'],
  ])("duel %s is refused", (line, code, message) => {
    expect(duel(line)).toMatchObject({ code, out: "", err: expect.stringContaining(message) });
  });
});

test("a duel under the tides tells its head start, counts rounds from 1, and is replayed in the same words", () => {
  const { run } = ownFolder();
  const { out } = run(["duel", "--tides", "--opponent", "easy", "--record", "game.save"], "finish\nquit\n");
  expect(out).toMatch(/^Computer moves second, and so starts with \d+ more /);
  for (const text of [out, run(["--replay", "game.save"]).out]) {
    expect(text.match(/-- Round \d+/g)).toEqual(["-- Round 1", "-- Round 2"]);
    expect(text).toContain("Dry slots in the next rounds");
  }
});
