import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { dailyVoyagePlan } from "../../src/content/voyage-plans.ts";
import { Game } from "../../src/game/game.ts";
import { duelStart } from "../../src/game/setup.ts";
import { openRecord } from "../../src/record/replay.ts";
import { dealCommand } from "../../src/session/deal-command.ts";
import { BINARY, environment, folder, tidefall } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { duelGame, textOf } from "../support/games.ts";
import { withinOneDay } from "../support/midnight.ts";

const { heroes } = content.voyage;
const VOYAGE = ["voyage", "--seed", "5", "--name", "Ada"];
const text = (cwd, path) => readFileSync(join(cwd, path), "utf8");
const json = (cwd, path) => JSON.parse(text(cwd, path));
const printed = (cwd, ...args) => JSON.parse(tidefall([...args, "--json"], { cwd }).out);
const typing = (lines) => lines.map((line) => `${line}\n`).join("");
const commandsIn = ({ out }) => [...out.matchAll(/^Ada > (.*)$/gm)].map(([, command]) => command);

describe("a voyage as plain text", () => {
  const auto = tidefall([...VOYAGE, "--autoplay", "normal", "--record", "auto.replay"]);
  const commands = commandsIn(auto);

  test("autoplay plays to the end and earns nothing", () => {
    expect(printed(auto.cwd, "--replay", "auto.replay")).toMatchObject({
      kind: "voyage",
      finished: true,
      autoplayed: true,
    });
    expect([auto.code, json(auto.cwd, "data/UserSaveData.json").Gold]).toEqual([0, 0]);
    expect(printed(auto.cwd, "scores", "--voyage")).toEqual([]);
  });

  test("its commands typed back, across a save, give the same voyage, which scores and pays", () => {
    const half = commands.length >> 1;
    const { cwd, out } = tidefall(VOYAGE, { input: typing(commands.slice(0, half)) });
    const name = /tidefall play --load (\S+)/.exec(out)[1];
    const second = tidefall(["play", "--load", name, "--record", "end.replay"], {
      cwd,
      input: typing(commands.slice(half)),
    });
    const { score } = printed(auto.cwd, "--replay", "auto.replay");
    expect([second.code, json(cwd, "end.replay").actions]).toEqual([0, json(auto.cwd, "auto.replay").actions]);
    expect(printed(cwd, "scores", "--voyage")).toMatchObject([{ name: "Ada", score, verified: true }]);
    expect(json(cwd, "data/UserSaveData.json").Gold).toBeGreaterThan(0);
    expect(out + second.out).toMatch(/^[\x20-\x7e\n]*$/);
  });
});

test("--islands names stages and the player's own maps, in their order", () => {
  const cwd = folder({ "data/maps/my isle.map": "X,X,X\nX,X,X\n" });
  tidefall([...VOYAGE, "--islands", "my isle, Greenback", "--record", "own.save"], { cwd });
  const { voyage, origin } = json(cwd, "own.save").setup;
  expect([origin, voyage.first.map, voyage.onward.map((leg) => leg.map(({ map }) => map))]).toEqual([
    "own",
    "my isle",
    [["greenback"]],
  ]);
});

test("a depth that is not open is practice", () => {
  const { err, cwd } = tidefall([...VOYAGE, "--depth", "3", "--record", "deep.save"]);
  expect(err).toContain("This depth or deck is locked, so the run is practice");
  expect(json(cwd, "deep.save")).toMatchObject({ practice: true, setup: { voyage: { depth: 3 } } });
});

test("a new player's voyage teaches, unless a seed names it", () => {
  const teaches = (...args) =>
    json(tidefall(["voyage", ...args, "--record", "new.save"]).cwd, "new.save").setup.voyage.lessons;
  expect([teaches(), teaches("--seed", "1")]).toEqual([true, false]);
});

test.each([
  [["--hero", `${heroes[0].name}x`], `Did you mean "${heroes[0].name}"?`],
  [["--hero", `${heroes[0].name}:nothing`], `deck must be ${heroes[0].decks[0].name}`],
  [["--depth", "11"], 'from 0 to 10, not "11". Try --depth 10.'],
  [["--depth=-1"], "Try --depth 0."],
  [["--depth", "deep"], "Try --depth 0."],
  [["--islands", "hourglas"], 'Did you mean "hourglass"?'],
  [["--islands", "a,b,c,d"], "this has 4 names. Try --islands "],
  [["--islands", "hourglass,"], "this has an empty name"],
  [["--daily", "--seed", "1"], "--seed does not go with the daily voyage"],
  [["--daily", "2021-02-30"], "is no day"],
  [["--daily", "2999-01-01"], "is yet to come"],
  [["--difficulty", "hard"], "--difficulty does not go with voyage"],
])("voyage %j is refused", (args, message) => {
  const { code, err } = tidefall(["voyage", ...args]);
  expect([code, err]).toEqual([254, expect.stringContaining(message)]);
});

test("a saved duel is not resumed as text against an absent friend, and says who stands in for a bot", () => {
  const { setup } = duelGame().timeline.start;
  const load = (opponent) =>
    tidefall(["play", "--load", "duel.save"], {
      cwd: folder({ "duel.save": textOf(Game.begin(duelStart({ ...setup, opponent }))) }),
    });
  expect(load("peer")).toMatchObject({ code: 254, err: expect.stringContaining("tidefall host --load duel.save") });
  expect(load("bot")).toMatchObject({ code: 0, err: expect.stringContaining("takes the bot's seat") });
});

test("a save under the tides counts its rounds as the board does, and a classic one as ever", () => {
  const progress = (...rules) => {
    const cwd = folder();
    tidefall(["duel", ...rules, "--record", "duel.save"], { cwd });
    return json(cwd, "duel.save").summary.progress;
  };
  expect([progress("--tides"), progress()]).toEqual(["round 1", "round 0"]);
});

describe("dailies", () => {
  const start = (cwd, ...args) => {
    tidefall([...args, "--record", "daily.save"], { cwd });
    return json(cwd, "daily.save");
  };

  test(
    "only the first attempt counts, and power-ups do not apply",
    withinOneDay(() => {
      const bare = { Gold: 0, Options: [], PowerUps: [5], Achievements: [], Collection: [], UnlockStages: [] };
      const cwd = folder({ "data/UserSaveData.json": JSON.stringify(bare) });
      const attempt = (...args) =>
        tidefall(["voyage", "--daily", "--name", "Ada", ...args], { cwd, input: "concede\nyes\n" });
      const warned = [attempt("--record", "first.save"), attempt()].map(({ err }) => err.includes("a later one"));
      const { setup } = json(cwd, "first.save");
      expect([setup.perks, setup.voyage.twists.length > 0]).toEqual([{}, true]);
      expect(warned).toEqual([false, true]);
    }),
  );

  test.each([
    [["voyage", "--daily", "2020-02-29"], "voyage-daily-2020-02-29"],
    [["voyage", "voyage-daily-2020-02-29"], "voyage-daily-2020-02-29"],
    [["play", "--map", "voyage-daily-2020-02-29"], "voyage-daily-2020-02-29"],
    [["play", "--map", "daily-2020-02-29"], "daily-2020-02-29"],
  ])("%j plays a past one as practice", (args, map) => {
    expect(start(folder(), ...args)).toMatchObject({ practice: true, setup: { map } });
  });

  test("each twist is told once", () => {
    const days = Array.from({ length: 28 }, (_, i) => new Date(Date.UTC(2020, 1, i + 1)));
    const twistsOn = (day) => dailyVoyagePlan(content, day, "Ada").daily.twists;
    const day = days.find((one) => twistsOn(one).some(({ rule }) => rule));
    const { out } = tidefall(["voyage", "--daily", day.toISOString().slice(0, 10)]);
    for (const { name } of twistsOn(day)) expect(out.split(`\n${name}: `)).toHaveLength(2);
  });

  test("a map of the player's that is named like one stays theirs", () => {
    const cwd = folder({ "data/maps/daily-2020-02-29.map": "X,X,X\n" });
    expect(start(cwd, "play", "--map", "daily-2020-02-29").setup.origin).toBe("own");
  });
});

const otherDeck = heroes.find(({ decks }) => decks.length > 1);

test.each([
  [["voyage", "--seed", "8", "--hero", `${otherDeck.name}:${otherDeck.decks[1].name}`, "--depth", "2"]],
  [["voyage", "--seed", "8", "--islands", "it's $HOME,hourglass"]],
  [["voyage", "--daily", "2020-02-29"]],
  [["voyage"]],
  [["play", "--map", "it's $HOME", "--hero", "Drover", "--difficulty", "hard"]],
  [["play", "--map", "daily"]],
])(
  "the command on the end screen of %j deals the same run",
  withinOneDay((args) => {
    const cwd = folder({ "data/maps/it's $HOME.map": "X,X,X\nX,X,X\n" });
    tidefall([...args, "--record", "first.save"], { cwd });
    const { timeline } = orThrow(openRecord(text(cwd, "first.save"), "first.save"));
    const command = dealCommand(content, timeline.start).replace(/^tidefall/, '"$0"');
    Bun.spawnSync(["/bin/sh", "-c", `${command} --record again.save`, BINARY], { cwd, env: environment(cwd) });
    expect(json(cwd, "again.save").setup).toEqual(json(cwd, "first.save").setup);
  }),
);
