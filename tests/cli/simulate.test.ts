import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { builtInDecks } from "../../src/content/decks.ts";
import { folder, ROOT, tidefall } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { EXAMPLE_DECK } from "../support/duels.ts";
import { TerminalSession } from "../support/terminal.ts";

/** On one thread, unless the line asks for more: each thread compiles the game anew. */
const simulate = (line, options) => tidefall(["simulate", "--threads", "1", ...line.split(" ")], options);
const json = (line, options) => JSON.parse(simulate(`${line} --json`, options).out);
const example = readFileSync(EXAMPLE_DECK, "utf8");

test("a seed gives the same result on any number of threads, and another seed another", () => {
  const result = (more) => json(`swarm bulwark --agents easy,normal --games 101 ${more}`);
  const one = result("--seed 7 --threads 1");
  expect(one).toMatchObject({ games: 101, threads: 1, interrupted: false, agents: ["easy", "normal"], seed: 7 });
  expect(one.wins[0] + one.wins[1]).toBe(101);
  expect(result("--seed 7 --threads 3")).toEqual({ ...one, threads: 3, seconds: expect.any(Number) });
  expect(result("--seed 8 --threads 1").moves).not.toBe(one.moves);
});

test("the even start takes wins from the first seat", () => {
  const firstSeatWins = (more) => json(`example --agents easy --games 300 --seed 1${more}`).firstSeatWins;
  expect(firstSeatWins(" --even-start")).toBeLessThan(firstSeatWins("") - 30);
});

test("the report is plain text within 80 columns, with wins, lengths and each deck's cards", () => {
  const { code, out, err } = tidefall(
    "simulate example revenant --agents random --games 20000 --seed 4294967295".split(" "),
  );
  expect({ code, err }).toEqual({ code: 0, err: "" });
  expect(out).toMatch(/^([ -~]{0,80}\n)+$/);
  expect(out).toMatch(/^20,000 duels in [\d.]+ s on \d+ threads?, seed 4294967295, classic start\n/);
  expect(out).toMatch(/B: revenant, random +[\d.]+% {2}\([\d.]+% to [\d.]+%\)/);
  expect(out).toMatch(/The first seat is [\d.]+ points above even/);
  expect(out).toMatch(/Length in rounds.*\n.*% {2}#+/);
  expect(out).toMatch(/Cards of example[\s\S]*Florian +2 +6 +1\/8 shield[\s\S]*Cards of revenant[\s\S]*Kraken/);
});

test("a single game is reported too", () => {
  expect(simulate("example --games 1 --threads 4").out).toMatch(/^1 duel in .* on 1 thread,/);
});

test("a file comes before the built-in deck of its name, and its name stays text", () => {
  const cwd = folder({ swarm: example, "a\x1b[31m.json": example });
  expect(json("swarm --games 2", { cwd }).decks[0].cards.map(({ name }) => name)).toContain("Goblin");
  expect(simulate("a\x1b[31m.json --games 2", { cwd }).out).toContain("Cards of a\\u001b[31m.json");
});

test("each built-in deck is the file of its name in config/, and is found without that file", () => {
  for (const { file } of builtInDecks(content)) {
    const cards = (deck) => json(`${deck} --agents random --games 20 --seed 1`).decks[0].cards;
    expect(cards(file)).toEqual(cards(`${ROOT}/config/${file}`));
  }
});

test("a bonus deck needs --bonus", () => {
  const cwd = folder({ "deck.json": example.replace("Healer", "Traitor") });
  expect(simulate("deck.json --games 4", { cwd })).toMatchObject({
    code: 253,
    out: "",
    err: expect.stringContaining("--bonus"),
  });
  expect(json("deck.json --games 4 --bonus", { cwd }).games).toBe(4);
});

test("the faults of both decks are named at once", () => {
  const { code, err } = simulate("bad.json swarn", { cwd: folder({ "bad.json": "[]" }) });
  expect(code).toBe(253);
  expect(err).toMatch(
    /^bad\.json:1:1: a deck must be an object.*\nswarn:1:1: .*no such file.*Did you mean "Swarm"\?\n$/,
  );
});

test.each([
  ["--games 5", "needs a deck"],
  ["a b c", 'Unexpected argument "c"'],
  ["example --agents hrad", 'Did you mean "hard"?'],
  ["example --agents easy,", "--agents must be"],
  ["example --agents easy,easy,easy", "one level or two"],
  ["example --games 0", "--games must be a whole number from 1"],
  ["example --threads 1.5", "--threads must be a whole number"],
  ["example --seed 4294967296", "--seed must be"],
  ["example --opponent easy", "--opponent does not go with simulate"],
])("simulate %s is a wrong argument", (line, message) => {
  expect(simulate(line)).toMatchObject({ code: 254, out: "", err: expect.stringContaining(message) });
});

test("a terminal shows progress, and Ctrl-C prints what there is so far", async () => {
  await using session = new TerminalSession(["simulate", "example", "--agents", "easy", "--games", "100000000"], {
    rows: 80,
  });
  await session.see(/\] [1-9][\d,]* of 100,000,000, .* left/);
  session.process.kill("SIGINT");
  expect(await session.process.exited).toBe(0);
  const screen = await session.see("Dracula");
  expect(screen).toStartWith("Interrupted: these are the results so far.");
  expect(screen).not.toContain("of 100,000,000");
});

test("--tides plays the tide rules from a fair start, and --classic-start takes that away", () => {
  const fair = json("wolfpack swarm --tides --games 200 --seed 1");
  expect(fair).toMatchObject({ games: 200, rules: "tides", start: "fair", forfeits: [0, 0] });
  expect(fair.headStart.mana).toBeGreaterThan(0);
  expect(fair.decks[0].cards.every(({ abilities }) => abilities === undefined)).toBe(true);
  const bare = json("example --tides --classic-start --games 400 --seed 1");
  expect(bare.headStart).toEqual({ cards: 0, mana: 0, life: 0 });
  expect(bare.firstSeatWins).toBeGreaterThan(json("example --tides --games 400 --seed 1").firstSeatWins + 20);
  expect(simulate("example --tides --games 2").out).toMatch(/\nTide rules\. The second seat starts with \d+ mana/);
});

test("under the tides, the headline counts only the decks that were made for them", () => {
  const line = "swarm --against all --tides --classic-start --agents random --games 4 --seed 3";
  const { madeForRules, against, games } = json(line);
  const peers = against.slice(4);
  const wins = peers.reduce((sum, { wins }) => sum + wins[0], 0);
  expect(games).toBe(40);
  expect(madeForRules).toMatchObject({ decks: peers.map(({ name }) => name), games: 24, wins: [wins, 24 - wins] });
  expect(simulate(line).out).toContain(`made for these rules: ${((100 * wins) / 24).toFixed(1)}%`);
});

test("--against all meets each built-in deck, as a match between the two would", () => {
  const all = json("swarm --against all --agents easy --games 6 --seed 3");
  expect(all.against.map(({ name }) => name)).toEqual(builtInDecks(content).map(({ name }) => name));
  expect(all.games).toBe(6 * all.against.length);
  expect(all.wins[0]).toBe(all.against.reduce((sum, { wins }) => sum + wins[0], 0));
  const { wins, moves } = json("swarm bulwark --agents easy --games 6 --seed 3");
  expect(all.against[2]).toMatchObject({ name: "Bulwark", wins, moves });
  expect(simulate("swarm --against all --agents random --games 2").out).toMatch(
    /made for these rules: [\d.]+%.*\n {2}Example [\s\S]*other decks\n {2}Surfers /,
  );
  expect(simulate("swarm bulwark --against all").code).toBe(254);
  expect(simulate("swarm --against bulwark").code).toBe(254);
});
