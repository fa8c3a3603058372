import { expect, test } from "bun:test";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as fc from "fast-check";
import { Random } from "../../src/base/random.ts";
import { seatDuel } from "../../src/duel/seat-duel.ts";
import { LONGEST_TRY } from "../../src/net/bot/imagination.ts";
import { BotProcess } from "../../src/net/bot/process.ts";
import { eventsJson } from "../../src/net/protocol.ts";
import { folder, tidefall } from "../support/binary.ts";
import { awake, duelWith, redealHidden, run } from "../support/duels.ts";
import { botThat, linesOf, manualBot, manualSource } from "./bots.ts";
import { Side, until } from "./peers.ts";
import { anyPosition, questionIn } from "./positions.ts";

const tryIn = (duel, moves, seed = 0) => questionIn(duel).imagine().answer({ type: "try", moves, seed });
const onChoose = (code) => `if (type === "choose") { ${code}; continue; }`;
const against = (bot, level, ...more) => [
  "simulate",
  "surfers",
  "--agents",
  `bot:${bot},${level}`,
  "--seed",
  "1",
  "--json",
  "--threads",
  "1",
  ...more,
];

test("what a bot cannot see changes no answer that it gets", async () => {
  const outcomes = new Set();
  await fc.assert(
    fc.property(fc.nat(), fc.nat(), (seed, worldSeed) => {
      const random = new Random(seed);
      const duel = anyPosition(random);
      const imagination = questionIn(duel).imagine();
      const lines = [[]];
      for (let length = 0; length < 12; length++) {
        const { choices = [] } = imagination.answer({ moves: lines.at(-1), seed: worldSeed });
        // Now and then a move that may not be playable, as a refusal could tell something too.
        const guess = random.pick(["set 1 to 1", "set 4 to 2", "cast 2", "cast 3 on 1"]);
        lines.push([...lines.at(-1), guess], [...lines.at(-1), random.pick([...choices, "finish", "finish"])]);
      }
      const told = () => {
        const question = questionIn(duel);
        const imagined = question.imagine();
        return [
          question.start(),
          question.choose(1),
          ...lines.map((moves) => imagined.answer({ moves, seed: worldSeed })),
        ];
      };
      const before = told();
      for (const { error, view } of before.slice(2)) outcomes.add(error ? "refused" : view.turn === view.you.seat);
      redealHidden(duel, duel.active.seat, random);
      expect(JSON.stringify(told())).toBe(JSON.stringify(before));
    }),
    { seed: 1, numRuns: 120 },
  );
  expect(outcomes).toEqual(new Set(["refused", true, false]));
});

test("a seed is one world, whatever was tried before, and the seeds deal every hand that could be", () => {
  const duel = duelWith({ them: { hand: ["Smaug"], pile: ["Troll", "Golem"] } });
  const question = questionIn(duel);
  const [imagination, { cards }] = [question.imagine(), question.start()];
  const answers = () => Array.from({ length: 30 }, (_, seed) => imagination.answer({ moves: ["finish"], seed }));
  const first = answers();
  expect(answers()).toEqual(first);
  expect(new Set(first.map(({ hand }) => cards[hand[0]].name))).toEqual(new Set(["Smaug", "Troll", "Golem"]));
});

test("a try tells what the moves would do, from the bot's seat, with the choices of whoever is to move", () => {
  const duel = duelWith({ mine: [awake("Goblin")], theirs: [awake("Elf")] });
  const { view, events, choices, winner } = tryIn(duel, ["attack 1 with 1", "finish"]);
  expect(events).toEqual(eventsJson([...run(duel, "attack 1 with 1"), ...run(duel, "finish")], seatDuel(duel, 0)));
  expect(view).toMatchObject({ turn: 1, you: { seat: 0 }, opponent: { slots: { 0: { life: 1 } } } });
  expect(view.opponent.hand).toBeUndefined();
  expect([choices, winner]).toEqual([questionIn(duel).choose(1).choices, null]);
});

test("a line may end the duel, but not go on after that", () => {
  const duel = duelWith({ mine: [awake("Goblin")], them: { life: 1 } });
  expect(tryIn(duel, ["attack 0 with 1"])).toMatchObject({ winner: 0, choices: [] });
  for (const move of ["finish", "concede"])
    expect(tryIn(duel, ["attack 0 with 1", move])).toEqual({ error: expect.stringContaining("Move 2"), played: 1 });
});

test.each([
  [["finish", "attack 0 with 1"], 0, 'Move 2, "attack 0 with 1", cannot be played. '],
  [["FINISH"], 0, "not among the choices"],
  [["resign"], 0, "cannot be played"],
  ["finish", 0, '"moves" must be a list'],
  [undefined, 0, '"moves" must be a list'],
  [[3], 0, '"moves" must be a list'],
  [Array(LONGEST_TRY + 1).fill("finish"), 0, "at most 256"],
  [[], -1, '"seed" must be'],
  [[], 0.5, '"seed" must be'],
  [[], 2 ** 32, '"seed" must be'],
])("a try that cannot be played says why (%#)", (moves, seed, why) => {
  const { error, view } = tryIn(duelWith(), moves, seed);
  expect([error, view]).toEqual([expect.stringContaining(why), undefined]);
});

test("tries are answered in order, and none is a forfeit or changes the game", () => {
  const tries = `
    if (id === 1) for (const more of [{ moves: ["finish"] }, { moves: ["cast 9"] }, { id: 9 }, { id: [] }, { moves: [] }]) say({ type: "try", id, ...more });
    say({ type: "move", id, move: "finish" });
    if (id === 1) say({ type: "try", id, moves: [] })`;
  const [trying, idle] = [botThat(onChoose(tries)), botThat()].map((bot) =>
    tidefall(against(bot, "easy", "--games", "1")),
  );
  expect(JSON.parse(trying.out).forfeits).toEqual([0, 0]);
  const heard = linesOf(trying.cwd, "heard").map((line) => JSON.parse(line));
  const answers = heard.filter(({ type }) => type === "tried").map(({ id, view }) => [id, view?.turn ?? "error"]);
  expect(answers.join(" ")).toBe("1,1 1,error 9,error ,error 1,0 1,error");
  expect(linesOf(trying.cwd, "heard").filter((line) => !line.includes('"tried"'))).toEqual(linesOf(idle.cwd, "heard"));
});

const TRIES = `(JSON.stringify({ type: "try", id, moves: Array(8).fill("finish") }) + "\\n").repeat(500)`;
const FLOODS = {
  "reads nothing": onChoose(`for (;;) await Bun.write(Bun.stdout, ${TRIES})`),
  "reads it all": `if (type === "choose") (async () => { for (;;) await new Promise((go) => process.stdout.write(${TRIES}, () => setImmediate(go))); })();
    if (type !== "hello") continue;`,
};

test.each(Object.keys(FLOODS))(
  "a flood of tries stops neither the clock nor Ctrl-C, from a bot that %s",
  async (kind) => {
    const bot = botThat(FLOODS[kind]);
    const { out } = tidefall(against(bot, "easy", "--games", "1", "--move-time", "300"));
    expect(JSON.parse(out).forfeitReasons).toEqual([{ timeout: 1 }, {}]);

    await using game = new Side(
      against(
        botThat(`if (type === "choose") console.error("flooding"); ${FLOODS[kind]}`),
        "easy",
        "--move-time",
        "3600000",
      ),
    );
    await game.see("flooding");
    game.process.kill("SIGINT");
    expect(await game.exited).toBe(0);
    expect(game.out).toContain('"interrupted":true');
  },
);

test("the game hoards nothing for a bot that does not read: its requests wait, and are served once it does", async () => {
  const answers = [];
  const cwd = folder();
  const bot = new BotProcess(`cd '${cwd}' && mkfifo gate && echo asked && read _ <gate; cat >/dev/null`, {
    *output() {
      for (let i = 0; i < 12; i++) yield answers.push(bot.write("x".repeat(1 << 20)));
    },
    log() {},
    exited() {},
  });
  try {
    await until(() => answers.length > 0 && bot.isBehind);
    expect(answers.length).toBeLessThan(7);
    expect(bot.write("x".repeat(4 << 20))).toBe(false);
    await writeFile(join(cwd, "gate"), "go\n");
    await until(() => answers.length === 12);
    expect(answers).not.toContain(false);
  } finally {
    bot.kill();
  }
});

test("the searching bot of the manual is short, and beats random play under both rule sets", () => {
  expect(manualSource("search").split("\n").length).toBeLessThan(60);
  for (const rules of [[], ["--tides"]]) {
    const { out } = tidefall(against(manualBot("search"), "random", "--games", "2", "--move-time", "60000", ...rules));
    expect(JSON.parse(out)).toMatchObject({ wins: [2, 0], forfeits: [0, 0] });
  }
});
