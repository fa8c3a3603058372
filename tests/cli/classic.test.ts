import { describe, expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY, environment, folder, tidefall } from "../support/binary.ts";
import { EXAMPLE_DECK } from "../support/duels.ts";
import { duelGame, textOf, type, uniformDeck } from "../support/games.ts";

const NAMES = "[INFO] Please enter the name of player 1: [INFO] Please enter the name of player 2: ";

function classic(lines, { deck = uniformDeck(), args = [], env = {}, names = "Ada\nBo\n" } = {}) {
  const input = names + lines.map((line) => `${line}\n`).join("");
  return tidefall(["deck.json", ...args], {
    input,
    env: { RAND_SEED: "1", ...env },
    cwd: folder({ "deck.json": deck }),
  });
}

/** The output without its boards. */
const talk = ({ out }) => out.replace(/\n={82}\n[\s\S]*?\n={82}\n\n/g, "<board>");
const answerTo = (line, options) => /Ada > (.*?)\n?Ada > /.exec(talk(classic([line], options)))[1];

describe("the board", () => {
  test("is exact to the byte", () => {
    const deck = uniformDeck({ name: "Bär 龍", shield: true, mana_drain: true, speedy: true, damage_points: 3 });
    const { out } = classic(["set 1 to 2", "attack 0 with 2", "state"], { deck, args: ["--bonus"] });
    const rows = (word, ...cells) =>
      [...` ${word} `].map((margin, y) =>
        [margin, ...Array.from({ length: 7 }, (_, i) => cells[i]?.[y] ?? " ".repeat(8)), margin].join("   "),
      );
    const edge = "|      |";
    const back = [" ______ ", edge, edge, edge, edge, "|______|"];
    const held = ["01___MSA", edge, "Bär 龍  ", edge, edge, "03____02"];
    const placed = [" _____MS", edge, "Bär 龍  ", "|  ==  |", edge, "03____02"];
    const status = (life) => [`${"=".repeat(29)} LP : ${life} | MANA :  0/15 ${"=".repeat(29)}`];
    const numbers = ["~~~~~~ 01 ~~~~~~~ 02 ~~~~~~~ 03 ~~~~~~~ 04 ~~~~~~~ 05 ~~~~~~~ 06 ~~~~~~~ 07 ~~~~~~"];
    const rule = ["=".repeat(82)];
    const parts = [
      rule,
      rows("HAND", back, back, back),
      status(27),
      rows("GAME"),
      numbers,
      rows("GAME", null, placed),
      status(30),
      rows("HAND", held, held, held),
      rule,
    ];
    expect(out).toEndWith(
      `Ada > \n${parts.map((part) => part.join("\n")).join("\n\n")}\n\nAda > [INFO] Game ended. Player Bo won!\n`,
    );
  });

  test("cuts a wide name to eight columns", () => {
    const { out } = classic([], { deck: uniformDeck({ name: "a龍龍龍龍龍" }) });
    expect(out).toContain("A   a龍龍龍    a龍龍龍 ");
  });
});

describe("the dialogue", () => {
  test("announces rounds, turns and the winner, and touches no file", () => {
    const game = classic(["finish", "finish", "quit"]);
    const turn = (name) => `[INFO] Current player is ${name}\n<board>${name} > `;
    expect(talk(game)).toBe(
      `${NAMES}[INFO] Round: 0\n${turn("Ada")}${turn("Bo")}[INFO] Round: 1\n${turn("Ada")}[INFO] Game ended. Player Bo won!\n`,
    );
    expect([game.code, game.err, readdirSync(game.cwd)]).toEqual([0, "", ["deck.json"]]);
  });

  test.each([
    ["", ""],
    ["  SET\t1   To 1 \r", ""],
    ["undo", "Unknown command!"],
    ["use", "Unknown command!"],
    ["set 1 to", "Wrong parameter count!"],
    ["state now", "Wrong parameter count!"],
    ["cast 1 on 1", "Wrong parameter count!"],
    ["set 1 in 1", "Invalid command parameter!"],
    ["set 0 to 1", "Invalid command parameter!"],
    ["cast +1", "Invalid command parameter!"],
    ["attack 8 with 1", "Invalid command parameter!"],
    ["cast 99999999999999999999", "Invalid command parameter!"],
    ["set 5 to 1", "Execution not possible!"],
    ["cast 1", "Execution not possible!"],
    ["attack 0 with 1", "Execution not possible!"],
  ])("answers %j with %j", (line, complaint) => {
    expect(answerTo(line)).toBe(complaint && `[INFO] ${complaint}`);
  });

  test("names shields and mana when they are in the way", () => {
    expect(answerTo("set 1 to 1", { deck: uniformDeck({ mana_cost: 2 }) })).toBe(
      "[INFO] Not enough mana for this move!",
    );
    const shields = classic(["set 1 to 1", "finish", "set 1 to 1", "finish", "attack 0 with 1"], {
      deck: uniformDeck({ shield: true }),
    });
    expect(shields.out).toContain("Ada > [INFO] Destroy all shields first!\n");
  });

  test("puts every line of its help behind [INFO]", () => {
    const lines = /Ada > ([\s\S]*)\nAda > /.exec(talk(classic(["help"])))[1].split("\n");
    expect(lines.map((line) => /^\[INFO\] (\w+)/.exec(line)[1])).toEqual([
      "set",
      "attack",
      "cast",
      "sacrifice",
      "finish",
      "state",
      "help",
      "quit",
    ]);
  });

  test("asks again for a name that is empty, too long or has a control code", () => {
    const { out } = classic([], { names: `\n${"a".repeat(21)}\nA\x1b[2J\n${"👨‍👩‍👧".repeat(20)}\r\nBo\n` });
    expect(out.match(/\[WARNING\] This name is not valid! Try a different one!\n/g)).toHaveLength(3);
    expect(out).toContain(`Current player is ${"👨‍👩‍👧".repeat(20)}\n`);
  });

  test("ends quietly when the input ends at a name", () => {
    expect(classic([], { names: "Ada\n" })).toMatchObject({ code: 0, out: NAMES });
  });

  test("shows a player who dies of the draw their turn and board", () => {
    const game = classic(Array(80).fill("finish"));
    expect(talk(game)).toEndWith(
      "[INFO] Round: 33\n[INFO] Current player is Ada\n<board>[INFO] Game ended. Player Bo won!\n",
    );
    expect(game.out).toContain("LP :  0 |");
  });

  test("says when Rebirth finds nothing", () => {
    const game = classic([...Array(4).fill("finish"), "cast 1"], {
      deck: uniformDeck({}, Array(10).fill("Rebirth"), 0),
    });
    expect(game.out).toContain("Ada > [INFO] Rebirth unsuccessful!\nAda > ");
  });

  test("refuses a line past the limit and goes on", () => {
    const game = classic([`finish${" ".repeat(5_000_000)}`, "help me"]);
    expect(talk(game)).toEndWith(
      "Ada > [INFO] Unknown command!\nAda > [INFO] Wrong parameter count!\nAda > [INFO] Game ended. Player Bo won!\n",
    );
  });
});

describe("Traitor", () => {
  const deck = uniformDeck({ speedy: false }, Array(5).fill("Traitor"), 5);
  const options = { deck, args: ["--bonus"] };
  const positionOf = (name, lines) =>
    [...classic(lines, options).out.matchAll(/^A {3}(.*)A$/gm)].at(-1)[1].split(/ +/).indexOf(name) + 1;
  const opening = ["finish", `set ${positionOf("Imp", ["finish"])} to 3`, ...Array(5).fill("finish")];
  const cast = (...answers) =>
    talk(classic([...opening, `cast ${positionOf("Traitor", opening)}`, ...answers], options))
      .split("<board>")
      .at(-1);
  const TARGET = "Ada > Please enter the target creature: ";
  const BOTH = `${TARGET}Please enter where you would like to set the creature: `;
  const FAILS = "[INFO] Execution not possible!\nAda > ";

  test("asks for the creature and then the slot", () => {
    expect(cast("3", " +7 ", "attack 0 with 7")).toStartWith(`${BOTH}Ada > Ada > [INFO] Game`);
  });

  test.each([[["three"]], [["2147483648"]], [["3 7"]], [[]]])("fails at once on the answer %j", (answers) => {
    expect(cast(...answers)).toStartWith(TARGET + FAILS);
  });

  test.each([
    ["2", "1"],
    ["-2147483648", "1"],
    ["3", "8"],
    ["3", "x"],
  ])("fails after the answers %s and %s", (target, slot) => {
    expect(cast(target, slot)).toStartWith(BOTH + FAILS);
  });
});

describe("arguments", () => {
  const example = readFileSync(EXAMPLE_DECK);

  test("--seed comes before RAND_SEED, and an empty variable is unset", () => {
    const dealt = (args, RAND_SEED) => classic([], { deck: example, args, env: { RAND_SEED } });
    expect(dealt(["--seed", "7"], "junk").out).toBe(dealt([], "7").out);
    expect(dealt([], "7").out).not.toBe(dealt([], "8").out);
    expect(dealt([], "").code).toBe(0);
  });

  test.each(["-1", "4294967296", "1.5", "abc"])("the seed %s is a wrong argument", (RAND_SEED) => {
    expect(classic([], { env: { RAND_SEED } })).toMatchObject({
      code: 254,
      out: "",
      err: expect.stringContaining("RAND_SEED must be"),
    });
  });

  test("an invalid or missing deck prints one line, and its reasons on stderr", () => {
    const invalid = classic([], { deck: uniformDeck({ speedy: true }) });
    expect(invalid).toMatchObject({
      code: 253,
      out: "[ERROR] Invalid config file!\n",
      err: expect.stringMatching(/^deck\.json:1:\d+: .*--bonus/),
    });
    expect(tidefall(["nothing.json"])).toMatchObject({
      code: 253,
      out: invalid.out,
      err: expect.stringContaining("no such file"),
    });
  });

  test("--opponent asks for one name and prints the computer's commands without a board", () => {
    const game = classic(["finish"], { args: ["--opponent", "normal"], names: "Ada\n" });
    expect(talk(game)).toMatch(/^\[INFO\] Please enter the name of player 1: \[INFO\] Round: 0\n/);
    expect(talk(game)).toMatch(
      /Ada > \[INFO\] Current player is Computer\nComputer > set \d to \d\n(Computer > .*\n)*Computer > finish\n\[INFO\] Round: 1\n/,
    );
  });

  test("expert moves on its thread as it would on any, and is recorded in a format that is new to older versions", () => {
    const args = ["--opponent", "expert", "--record", "game.replay"];
    const { cwd } = classic(["finish", "finish", "finish"], { deck: readFileSync(EXAMPLE_DECK), args, names: "Ada\n" });
    const record = JSON.parse(readFileSync(join(cwd, "game.replay"), "utf8"));
    const game = duelGame({ opponent: "expert", names: ["Ada", "Computer"] });
    type(game, "finish", "finish", "finish");
    expect(record.actions).toEqual([...JSON.parse(textOf(game)).actions, "quit"]);
    expect([record.format, tidefall(["--replay", "game.replay"], { cwd }).code]).toEqual([3, 0]);
  });

  test("--record writes a replay that plays back to the same end", () => {
    const lines = ["set 1 to 1", "nonsense", ...Array(4).fill(["finish", "finish", "attack 0 with 1"]).flat()];
    const { cwd, out } = classic(lines, { args: ["--record", "game.replay"] });
    expect(out).toEndWith("Player Ada won!\n");
    const replayed = tidefall(["--replay", "game.replay"], { cwd });
    expect(NAMES + replayed.out.replace(/ > .*\n/g, " > ")).toBe(out.replace("Ada > [INFO] Unknown command!\n", ""));
    expect(JSON.parse(tidefall(["--replay", "game.replay", "--json"], { cwd }).out)).toMatchObject({
      kind: "duel",
      finished: true,
      winner: "Ada",
      actions: 13,
      score: null,
    });
    expect(readdirSync(cwd).sort()).toEqual(["deck.json", "game.replay"]);
  });

  test("--record never replaces the deck, and a failed write is an error", () => {
    const same = classic([], { args: ["--record", "./deck.json"] });
    expect([same.code, readFileSync(join(same.cwd, "deck.json"), "utf8")]).toEqual([254, uniformDeck()]);
    expect(classic([], { args: ["--record", "deck.json/x"] })).toMatchObject({
      code: 1,
      out: expect.stringContaining("won!"),
    });
  });

  test("a reader that leaves early, as head does, causes no crash", () => {
    const cwd = folder({ "deck.json": uniformDeck(), input: `a\nb\n${"state\n".repeat(5000)}` });
    const script = '"$0" deck.json <input | head -n 1; echo "code $PIPESTATUS"';
    const done = Bun.spawnSync(["bash", "-c", script, BINARY], {
      cwd,
      env: environment(cwd, { PATH: process.env.PATH }),
    });
    expect([done.stdout.toString().split("\n")[1], done.stderr.toString()]).toEqual(["code 0", ""]);
  });
});
