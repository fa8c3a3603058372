import { expect, test } from "bun:test";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eloOf } from "../../src/ai/simulator/elo.ts";
import { agentsOption } from "../../src/cli/player-option.ts";
import { tidefall } from "../support/binary.ts";
import { botThat, isRunning, linesOf, manualBot } from "./bots.ts";
import { hosting, joining, recordsIn, Side, until } from "./peers.ts";

function match(agents, games, ...more) {
  const done = tidefall([
    "simulate",
    "swarm",
    "--agents",
    agents,
    "--games",
    String(games),
    "--seed",
    "1",
    "--json",
    ...more,
  ]);
  expect(done.code).toBe(0);
  return { ...JSON.parse(done.out), cwd: done.cwd };
}

const onChoose = (code) => `if (type === "choose") { ${code}; continue; }`;
const LINGERS = "setInterval(() => {}, 1000);";

test("the bot of the manual passes the check, and beats random play under both rule sets", () => {
  const bot = manualBot();
  const checked = tidefall(["bot", "check", bot]);
  expect(checked.code).toBe(0);
  expect(checked.out).not.toMatch(/^(note|wrong)/m);
  for (const rules of [[], ["--tides"]]) {
    const { wins, forfeits, elo, winRates } = match(`bot:${bot},random`, 40, ...rules);
    expect(forfeits).toEqual([0, 0]);
    expect(wins[0]).toBeGreaterThan(wins[1]);
    expect(elo.low).toBeCloseTo(eloOf(winRates[0]).low);
  }
});

test("a bot is started once, and plays each deal from both seats", () => {
  const bot = `bot:${botThat()}`;
  const { cwd, ...report } = match(`${bot},easy`, 4);
  expect(linesOf(cwd, "starts")).toHaveLength(1);
  const heard = linesOf(cwd, "heard").map((line) => JSON.parse(line));
  expect(heard[0]).toEqual({ type: "hello", protocol: 1 });
  expect(heard.filter(({ type }) => type === "start").map(({ seat }) => seat)).toEqual([0, 1, 0, 1]);
  expect(heard.filter(({ type }) => type === "over")).toEqual(Array(4).fill({ type: "over", won: false }));
  expect(report).toMatchObject({ wins: [0, 4], forfeits: [0, 0], elo: { value: null, low: null } });
  expect(report.decisions).toBe(heard.filter(({ type }) => type === "choose").length);
  expect(JSON.stringify(heard)).not.toMatch(/seed|luck/);

  const mirrored = match(bot, 4);
  const openings = linesOf(mirrored.cwd, "heard").filter((line) => line.includes('"round":0,"turn":0'));
  const hands = openings.map((line) => JSON.parse(line).view.you.hand);
  expect([hands[1], hands[3]]).toEqual([hands[0], hands[2]]);
  expect(hands[2]).not.toEqual(hands[0]);
  expect(mirrored).toMatchObject({ wins: [2, 2], elo: { value: 0 } });
});

test.each([
  ["illegal-move", 1, onChoose('say({ type: "move", id, move: "resign" })')],
  [
    "illegal-move",
    1,
    onChoose(`console.log('{"type":"move","id":' + id + ',"move":' + "[".repeat(3e4) + "]".repeat(3e4) + "}")`),
  ],
  ["wrong-id", 2, onChoose('say({ type: "move", id: id + 1, move: "finish" })')],
  ["bad-hello", 2, 'if (type === "hello") { say({ type, protocol: 2 }); continue; }'],
  ["bad-json", 2, onChoose('console.log("thinking \\x1b[2J")')],
  ["long-line", 2, onChoose('for (;;) await Bun.write(Bun.stdout, "x".repeat(9999))')],
  ["crash", 2, onChoose("process.exit(3)")],
  ["timeout", 2, onChoose('for (;;) await Bun.write(Bun.stdout, \'{"type":"chat"}\\n\')')],
])("%s loses that game by name, and the match goes on", (reason, starts, code) => {
  const bot = botThat(code);
  const time = reason === "timeout" ? ["--move-time", "200"] : [];
  const report = match(`easy,bot:${bot}`, 2, ...time);
  expect(report).toMatchObject({ games: 2, wins: [2, 0], forfeits: [0, 2], forfeitReasons: [{}, { [reason]: 2 }] });
  expect(linesOf(report.cwd, "starts").map(isRunning)).toEqual(Array(starts).fill(false));

  const checked = tidefall(["bot", "check", bot, ...time]);
  expect(checked).toMatchObject({ code: 1, out: expect.stringContaining(`(${reason}).`) });
  expect(checked.out).not.toContain("\x1b");
});

test("the report of a match gives Elo, and the first forfeit of each reason", () => {
  const bot = botThat(onChoose('console.error("out of ideas"); process.exit(3)'));
  const { out, err } = tidefall(["simulate", "swarm", "--agents", `bot:${bot},easy`, "--games", "2"]);
  expect(out).toContain("Elo of A over B: -infinity  (-infinity to +113)");
  expect(out).toContain("A forfeited 2: crash\n    In game 1 it ended with exit code 3: out of ideas.");
  expect(err).toContain("out of ideas");
});

test("a match names its bots as their hellos do, and keeps their commands for scripts", () => {
  const named = (name) =>
    `bot:${botThat(`if (type === "hello") { say({ type, protocol: 1, name: "${name}" }); continue; }`)}`;
  const agents = [named("Ebb"), named("Flow")];
  const { out } = tidefall(["simulate", "swarm", "--agents", agents.join(), "--games", "2"]);
  expect(out).toMatch(/A: .*, Ebb .*\n.*B: .*, Flow /);
  expect(match(agents.join(), 2)).toMatchObject({ agents, names: ["Ebb", "Flow"] });
});

test("time in which the game is suspended is not charged to a bot", async () => {
  // It stops the game for longer than a move may take, and answers only once that runs again.
  const suspends = `
    const game = Number(await Bun.file("pid").text());
    process.kill(game, "SIGSTOP");
    setTimeout(() => { process.kill(game, "SIGCONT"); setTimeout(() => say({ type: "move", id, move: "finish" }), 20); }, 1100)`;
  await using game = new Side(["duel", "--opponent", `bot:${botThat(onChoose(suspends))}`, "--move-time", "1000"]);
  writeFileSync(join(game.cwd, "pid"), String(game.process.pid));
  game.type("finish", "quit");
  expect(await game.exited).toBe(0);
  expect(game.out).not.toContain("forfeits");
  expect(game.saves[0].actions).toEqual(["finish", "finish"]);
});

test.each([1, 49, 0])("a command that ends with %d before its hello cannot be started, and nobody wins", (code) => {
  const { cwd, ...done } = tidefall(["duel", "--opponent", `bot:exit ${code}`], { input: "finish\n" });
  expect(done).toEqual({
    code: 1,
    out: "",
    err: expect.stringContaining(`cannot be started: it ended with exit code ${code}`),
  });
  expect(recordsIn(cwd, "replays")).toEqual([]);
});

test("the check finds a bot that stumbles over news, or leaves after one game", () => {
  const fussy = tidefall(["bot", "check", botThat('if (message.addedLater) throw new Error("what?");')]);
  expect(fussy).toMatchObject({ code: 1, out: expect.stringContaining("wrong ignores types and keys") });
  const brief = tidefall(["bot", "check", botThat('if (type === "over") process.exit(0);')]);
  expect(brief).toMatchObject({ code: 1, out: expect.stringContaining("wrong plays game after game") });
});

test("a command that cannot be run is an error, and no forfeit", () => {
  for (const args of [
    ["bot", "check", "nothing"],
    ["duel", "--opponent", "bot:nothing"],
    ["simulate", "swarm", "--agents", "bot:nothing"],
  ]) {
    expect(tidefall(args)).toMatchObject({
      code: 1,
      err: expect.stringContaining('The bot "nothing" cannot be started'),
    });
  }
});

test.each([
  ["bot:a --list 1,2", ["bot:a --list 1,2", "bot:a --list 1,2"]],
  ["bot:a 1,2, Hard", ["bot:a 1,2", "hard"]],
  ["easy,bot:a,b", ["easy", "bot:a,b"]],
  ["bot:a,bot:b", ["bot:a", "bot:b"]],
])("--agents %s", (agents, players) => {
  expect(agentsOption({ agents })).toEqual(players);
});

test.each(["quit", "SIGINT", "SIGKILL"])("no bot outlives the game, nor what it started: %s", async (end) => {
  const child = 'if (type === "hello") appendFileSync("starts", Bun.spawn(["/bin/sleep", "60"]).pid + "\\n");';
  await using game = new Side(["duel", "--opponent", `bot:${botThat(child, LINGERS)}`]);
  await game.see("Player > ");
  const pids = linesOf(game.cwd, "starts");
  expect(pids.map(isRunning)).toEqual([true, true]);
  if (end === "quit") game.type(end);
  else game.process.kill(end);
  await game.exited;
  await until(() => !pids.some(isRunning));
});

test("a duel against a bot has no undo, says why the bot lost, and its save starts nothing", () => {
  const bot = botThat(`if (id === 2) { console.log("oops"); continue; }`);
  const lost = tidefall(["duel", "--opponent", `bot:${bot}`], { input: "finish\nundo\nfinish\n" });
  expect(lost.out).toContain("There is no undo or hint");
  expect(lost.err).toContain('Idle forfeits (bad-json): it wrote "oops"');
  expect(lost.out).toContain("Player wins!");

  const { cwd } = tidefall(["duel", "--opponent", `bot:${bot}`, "--record", "game.save"], { input: "finish\nquit\n" });
  expect(readFileSync(join(cwd, "game.save"), "utf8")).not.toContain("bot.mjs");
  expect(tidefall(["play", "--load", "game.save"], { cwd, input: "finish\nquit\n" }).code).toBe(0);
  expect(recordsIn(cwd, "save_games")[0].actions.length).toBeGreaterThan(3);
  expect(linesOf(cwd, "starts")).toHaveLength(1);
});

test("bots play over the network, and a peer's name starts nothing", async () => {
  await using host = hosting(["--tides", "--autoplay", `bot:${manualBot()}`]);
  await using guest = joining(await host.invite(), ["--autoplay", `bot:${botThat()}`, "--name", "bot:>started"]);
  expect([await host.exited, await guest.exited]).toEqual([0, 0]);
  expect(JSON.parse(linesOf(guest.cwd, "heard").at(-1))).toEqual({ type: "over", won: false });
  expect(existsSync(join(host.cwd, "started"))).toBe(false);
});

test("against a bot, help offers no undo and no hint", () => {
  const { out } = tidefall(["duel", "--opponent", `bot:${botThat()}`], { input: "help\nquit\n" });
  expect(out).toMatch(/^concede /m);
  expect(out).not.toMatch(/^(undo|redo|hint) /m);
});
