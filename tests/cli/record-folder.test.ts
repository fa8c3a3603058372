import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { readRecord } from "../../src/store/records.ts";
import { botThat } from "../net/bots.ts";
import { folder, tidefall } from "../support/binary.ts";

const simulate = (line, more = [], cwd = folder()) =>
  tidefall(["simulate", ...line.split(" "), "--seed", "5", ...more], { cwd });
const namesIn = (cwd) => readdirSync(join(cwd, "games")).sort();

test.each([
  [
    "swarm --agents easy,normal --even-start --games 12",
    /^seed5-\d\d-(easy-lost-to-normal|normal-lost-to-easy)\./,
    "lost-to-easy",
  ],
  ["surfers deluge --tides --agents random --games 12", /^seed5-\d\d-(surfers|deluge)-lost-to-/, "lost-to-surfers"],
  ["wolfpack --agents easy --games 12", /^seed5-\d\d-[AB]-lost-to-[AB]\./, "lost-to-A"],
  ["--map driftwood-cay --games 3", /^seed5-\d-(won|lost-to-.+)\.replay$/, "won"],
  ["--voyage --agents easy --games 2 --threads 1", /^seed5-\d-(won|lost-to-.+)\.replay$/, "won"],
])("the replays of simulate %s are the very games that it reports", (line, pattern, won) => {
  const [plain, recorded] = [[], ["--record", "games"]].map((more) => simulate(line, ["--json", ...more]));
  const report = JSON.parse(recorded.out);
  expect({ ...report, seconds: 0 }).toEqual({ ...JSON.parse(plain.out), seconds: 0 });
  const names = namesIn(recorded.cwd);
  expect(names).toEqual(Array(report.games).fill(expect.stringMatching(pattern)));
  expect(names.filter((name) => name.includes(won))).toHaveLength(report.wins[0]);
  const replays = names.map((name) => orThrow(readRecord(join(recorded.cwd, "games", name))));
  for (const { damage, record, timeline } of replays)
    expect([damage, record.autoplayed, timeline.position.over]).toEqual([null, true, true]);
  expect(replays.reduce((sum, { record }) => sum + record.actions.length, 0)).toBe(report.moves);
});

test("against all decks, each match has names of its own", () => {
  const { cwd, out } = simulate("swarm --against all --agents easy,random --games 1 --record games --threads 1");
  expect(namesIn(cwd)).toContain("seed5-Bulwark-1-random-lost-to-easy.replay");
  expect(out).toEndWith(`\n${namesIn(cwd).length} replays are in games\n`);
});

test("no file is replaced, and a bot's name stays a name", () => {
  const bot = botThat('if (type === "hello") { say({ type, protocol: 1, name: "../up/$(x) é" }); continue; }');
  const taken = "seed5-1-up-x-é-lost-to-easy";
  const cwd = folder({ [`games/${taken}.replay`]: "mine" });
  expect(simulate("swarm --games 1 --record games", ["--agents", `bot:${bot},easy`], cwd).code).toBe(0);
  expect(namesIn(cwd)).toEqual([`${taken}.1.replay`, `${taken}.replay`]);
  expect(readFileSync(join(cwd, "games", `${taken}.replay`), "utf8")).toBe("mine");
  expect(tidefall(["--replay", `games/${taken}.1.replay`], { cwd }).out).toContain("Player easy won!");
});

test("a file in place of the folder is refused before any game", () => {
  const done = simulate("swarm --record games", [], folder({ games: "mine" }));
  expect(done).toMatchObject({ code: 1, out: "", err: expect.stringContaining("Cannot create games") });
});

test("when the folder is lost on the way, the report is not", () => {
  const bot = botThat('if (type === "start") require("node:fs").rmSync("games", { recursive: true, force: true });');
  const { code, out, err } = simulate("swarm --games 2 --record games --json", ["--agents", `bot:${bot},easy`]);
  expect([code, JSON.parse(out).games, err]).toEqual([1, 2, expect.stringContaining("Cannot write games")]);
});
