import { expect, test } from "bun:test";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { botThat, isRunning, linesOf } from "../net/bots.ts";
import { Side, until } from "../net/peers.ts";
import { tidefall } from "../support/binary.ts";

const tournament = (...args) => tidefall(["tournament", "--seed", "1", ...args]);

test("every pair plays, the best is first, and any number of threads gives the same", () => {
  const [one, two] = ["1", "2"].map((threads) =>
    JSON.parse(
      tournament("random", "normal", "easy", "--deck", "swarm", "--games", "31", "--threads", threads, "--json").out,
    ),
  );
  expect(two).toEqual(one);
  expect(one.map(({ name, games }) => [name, games]).join(" ")).toBe("normal,62 easy,62 random,62");
  expect(Object.keys(one[0]).slice(0, 7)).toEqual(["name", "games", "wins", "elo", "low", "high", "forfeits"]);
  expect(one.reduce((sum, { wins }) => sum + wins, 0)).toBe(93);
  expect(one.filter(({ low, elo, high }) => low < elo && elo < high)).toHaveLength(3);
  expect(one[0].against[1].wins + one[1].against[0].wins).toBe(31);
});

test("bots play on every thread, under names that tell them apart, and are ended", () => {
  const idle = `bot:${botThat("", 'appendFileSync("tidied", "yes\\n");')}`;
  const crashing = `bot:${botThat('if (type === "choose") { console.error("out of ideas"); process.exit(3); }')}`;
  const { code, out, err, cwd } = tournament(
    idle,
    "easy",
    crashing,
    "--tides",
    "--games",
    "2",
    "--threads",
    "2",
    "--record",
    "games",
  );
  expect([code, err]).toEqual([0, expect.stringContaining("out of ideas")]);
  expect(out).toMatch(/1 {2}easy +\+\d+ .* 4 +100\.0% +0\n.*2 {2}Idle .* 50\.0% +0\n.*3 {2}Idle 2 .* 0\.0% +4\n/);
  expect(out).toContain("Idle 2 forfeited 4: crash\n    In game 1 it ended with exit code 3: out of ideas.");
  expect(
    readdirSync(join(cwd, "games"))
      .filter((name) => name.startsWith("seed1-2"))
      .sort(),
  ).toEqual([
    "seed1-2-Idle-2-lost-to-Idle-by-crash.replay",
    "seed1-2-Idle-2-lost-to-easy-by-crash.replay",
    "seed1-2-Idle-lost-to-easy.replay",
  ]);
  expect(linesOf(cwd, "starts").filter(isRunning)).toEqual([]);
  expect(linesOf(cwd, "tidied").length).toBeGreaterThan(1);
});

test("the largest tournament fits 80 columns", () => {
  const wide = botThat('if (type === "hello") { say({ type, protocol: 1, name: "海".repeat(30) }); continue; }');
  const { out } = tournament(`bot:${wide}`, ...Array(15).fill("random"), "--games", "1", "--threads", "1");
  expect(out).toContain("random 15");
  expect(Math.max(...out.split("\n").map((line) => Bun.stringWidth(line)))).toBeLessThanOrEqual(80);
});

test("Ctrl-C prints the standings so far, and leaves no bot", async () => {
  const bot = botThat(
    'if (type === "over" && (globalThis.games = (globalThis.games ?? 0) + 1) === 3) { console.error("stuck"); await Bun.sleep(1e6); }',
  );
  await using game = new Side(["tournament", `bot:${bot}`, "easy", "--games", "1000", "--move-time", "3600000"]);
  await game.see("stuck");
  game.process.kill("SIGINT");
  expect(await game.exited).toBe(0);
  expect(game.out).toMatch(/Interrupted[\s\S]*1 {2}easy/);
  await until(() => !linesOf(game.cwd, "starts").some(isRunning));
});

test("a bot that can be started only once is an error, in its own words", () => {
  const once = `bot:if [ -e ran ]; then echo "port in use" >&2; exit 1; fi; : > ran; ${botThat()}`;
  expect(tournament(once, "easy")).toMatchObject({
    code: 1,
    err: expect.stringContaining("cannot be started: port in use"),
  });
});

test.each([
  [["easy"], 254, "needs 2 to 16 players"],
  [Array(17).fill("easy"), 254, "needs 2 to 16 players"],
  [["easy", "nromal"], 254, 'Did you mean "normal"?'],
  [["easy", "node bot.mjs"], 254, "bot:COMMAND"],
  [["easy", "easy", "--agents", "easy"], 254, "--agents does not go with tournament"],
  [["easy", "easy", "--games", "100001"], 254, "from 1 to 100"],
  [["easy", "easy", "--deck", "missing.json"], 253, "missing.json"],
  [["easy", "bot:nothing"], 1, 'The bot "nothing" cannot be started'],
])("%j is refused before anything is written", (args, code, why) => {
  const { cwd, ...done } = tournament(...args, "--record", "games");
  expect(done).toEqual({ code, out: "", err: expect.stringContaining(why) });
  expect(existsSync(join(cwd, "games"))).toBe(false);
});
