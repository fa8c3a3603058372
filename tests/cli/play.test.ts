import { describe, expect, test } from "bun:test";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folder, tidefall } from "../support/binary.ts";
import { withinOneDay } from "../support/midnight.ts";

const RUN = ["play", "--map", "driftwood-cay", "--seed", "5", "--name", "Ada"];
const json = (cwd, path) => JSON.parse(readFileSync(join(cwd, path), "utf8"));
const gold = (cwd) => json(cwd, "data/UserSaveData.json").Gold;
const outcome = (cwd, file) => JSON.parse(tidefall(["--replay", file, "--json"], { cwd }).out);
const scores = (cwd, map = "driftwood-cay") => JSON.parse(tidefall(["scores", map, "--json"], { cwd }).out);
const typing = (lines) => lines.map((line) => `${line}\n`).join("");

const auto = tidefall([...RUN, "--autoplay", "normal", "--record", "auto.replay"]);
const commands = [...auto.out.matchAll(/^Ada > (.*)$/gm)].map(([, command]) => command);

describe("a run as plain text", () => {
  test("autoplay earns nothing, and its commands typed back give the same game, which does", () => {
    expect([auto.code, gold(auto.cwd), scores(auto.cwd)]).toEqual([0, 0, []]);
    const { cwd, code, out } = tidefall([...RUN, "--record", "typed.replay"], {
      input: typing(commands),
      env: { FORCE_COLOR: "1" },
    });
    const { score, finished } = outcome(cwd, "typed.replay");
    expect(json(cwd, "typed.replay").actions).toEqual(json(auto.cwd, "auto.replay").actions);
    expect([code, finished, readdirSync(join(cwd, "data/save_games"))]).toEqual([0, true, []]);
    expect(scores(cwd)).toMatchObject([{ name: "Ada", score, verified: true }]);
    expect(gold(cwd)).toBeGreaterThan(0);
    expect(out).toMatch(/^[\x20-\x7e\n]*$/);
  });

  test("the end of input saves, and the save goes on to the same end", () => {
    const half = commands.length >> 1;
    const first = tidefall(RUN, { input: typing(commands.slice(0, half)) });
    const name = /tidefall play --load (\S+)/.exec(first.out)[1];
    const second = tidefall(["play", "--load", name, "--record", "end.replay"], {
      cwd: first.cwd,
      input: typing(commands.slice(half)),
    });
    expect([first.code, second.code]).toEqual([0, 0]);
    expect(outcome(first.cwd, "end.replay")).toMatchObject({
      score: outcome(auto.cwd, "auto.replay").score,
      assisted: false,
    });
  });

  test("a mistyped command says why and changes nothing", () => {
    const slips = [
      "wlak 1 1",
      "go up",
      "take 1",
      "finish",
      "walk 64 64",
      "save",
      "\x1b[2J",
      "x".repeat(100_000),
      "concede",
      "no",
    ];
    const { cwd, out, code } = tidefall([...RUN, "--record", "game.save"], { input: typing(slips) });
    for (const said of [
      'Did you mean "walk"?',
      '"go north|east|south|west"',
      "You are on the island",
      "only water",
      "too long",
      "Nothing has changed",
    ]) {
      expect(out).toContain(said);
    }
    expect(out).not.toContain("\x1b");
    expect([code, json(cwd, "game.save").actions]).toEqual([0, []]);
  });

  test("help lists what can be typed now", () => {
    const fight = commands.slice(
      0,
      commands.findIndex((command) => /^(set|finish)/.test(command)),
    );
    const [onIsland, inDuel] = [[], fight].map((before) =>
      tidefall(RUN, { input: typing([...before, "help"]) })
        .out.split("Ada > ")
        .at(-2),
    );
    expect([onIsland.includes("walk COLUMN ROW"), onIsland.includes("attack X")]).toEqual([true, false]);
    expect([inDuel.includes("walk COLUMN ROW"), inDuel.includes("attack X")]).toEqual([false, true]);
  });

  test("a hint asks first, and then the run earns nothing", () => {
    const declined = tidefall([...RUN, "--record", "game.save"], { input: typing(["hint", "no"]) });
    expect(json(declined.cwd, "game.save").assisted).toBe(false);
    const { cwd, out } = tidefall(RUN, { input: typing(["hint", "yes", ...commands]) });
    expect(out).toMatch(/Hint: walk \d \d \(.+\)/);
    expect([gold(cwd), scores(cwd)]).toEqual([0, []]);
  });

  test("a save of a game that has gone further is assisted", () => {
    const { cwd } = tidefall(RUN, { input: typing(["save My Run", ...commands.slice(0, 5)]) });
    const again = tidefall(["play", "--load", "My Run"], { cwd, input: typing(commands) });
    expect(again.err).toContain("marks it assisted");
    expect([gold(cwd), scores(cwd)]).toEqual([0, []]);
  });

  test("the computer plays on from a save without using it up, though the save then earns nothing", () => {
    const { cwd } = tidefall(RUN, { input: typing(["save mine"]) });
    expect(tidefall(["play", "--load", "mine", "--autoplay", "easy"], { cwd }).out).toContain("earns nothing");
    const { out } = tidefall(["play", "--load", "mine"], { cwd, input: typing(commands) });
    expect([out, gold(cwd)]).toEqual([expect.stringContaining("This game is assisted"), 0]);
  });

  test("saving over another game's save keeps that one as a backup", () => {
    const { cwd } = tidefall(RUN, { input: typing(["wait", "save one"]) });
    tidefall(RUN, { cwd, input: typing(["save one", "save one"]) });
    const backups = readdirSync(join(cwd, "data/backups")).filter((name) => name.endsWith("one.save"));
    expect(backups.map((name) => json(cwd, `data/backups/${name}`).actions)).toEqual([["wait"]]);
  });

  test("--record replaces a record, and nothing else", () => {
    const { cwd } = tidefall([...RUN, "--record", "game.save"]);
    const again = (file) => tidefall([...RUN, "--record", file], { cwd }).code;
    expect([again("game.save"), again("data/UserSaveData.json"), gold(cwd)]).toEqual([0, 254, 0]);
  });

  test("a locked stage is practice", () => {
    const { cwd, err } = tidefall(["play", "--map", "sickle-bay"], { input: typing(["concede", "yes"]) });
    expect(err).toContain("earns nothing");
    expect(scores(cwd, "sickle-bay")).toEqual([]);
  });

  test(
    "the daily expedition is the same whatever the profile, and scores under its date",
    withinOneDay(() => {
      const rich = {
        Gold: 9,
        Options: [],
        PowerUps: [3, 3, 3],
        Achievements: [],
        Collection: [],
        UnlockStages: [true, true],
      };
      const [fresh, veteran] = [folder(), folder({ "data/UserSaveData.json": JSON.stringify(rich) })].map((cwd) => {
        tidefall(["play", "--map", "daily", "--record", "daily.replay"], { cwd, input: typing(["concede", "yes"]) });
        return { cwd, setup: json(cwd, "daily.replay").setup };
      });
      expect(veteran.setup).toEqual(fresh.setup);
      expect(fresh.setup.map).toMatch(/^daily-\d{4}-\d\d-\d\d$/);
      expect(scores(fresh.cwd, fresh.setup.map)).toHaveLength(1);
    }),
  );

  test.each([
    ["two tiles", "X,X\n"],
    ["64 by 64", `${Array(64).fill("X")}\n`.repeat(64)],
  ])("a map of %s is playable to the end", (_size, map) => {
    const cwd = folder({ "own.map": map });
    expect(tidefall(["play", "--map", "own.map", "--autoplay", "easy", "--record", "run.replay"], { cwd }).code).toBe(
      0,
    );
    expect(outcome(cwd, "run.replay").finished).toBe(true);
  });

  test("a bad map is named with its row and column", () => {
    const { code, err } = tidefall(["play", "--map", "bad.map"], { cwd: folder({ "bad.map": "X,X\nX,?\n" }) });
    expect([code, err]).toEqual([253, 'bad.map:2:2: row 2, column 2: "?" is neither X (land) nor - (water)\n']);
  });
});

describe("--replay", () => {
  const replay = readFileSync(join(auto.cwd, "auto.replay"), "utf8");

  test("prints the whole run, duels included, and writes nothing", () => {
    const { code, out, cwd } = tidefall(["--replay", "run.replay"], { cwd: folder({ "run.replay": replay }) });
    expect([...out.matchAll(/^Ada > (.*)$/gm)].map(([, command]) => command)).toEqual(commands);
    expect([code, existsSync(join(cwd, "data"))]).toEqual([0, false]);
  });

  test("stops at damage, says where and exits with 253", () => {
    const record = JSON.parse(replay);
    record.actions[6] = "buy 9";
    const cwd = folder();
    writeFileSync(join(cwd, "run.replay"), JSON.stringify(record));
    const { code, err } = tidefall(["--replay", "run.replay"], { cwd });
    expect([code, err]).toEqual([253, expect.stringContaining('run.replay: damaged at action 7: "buy 9"')]);
    expect(outcome(cwd, "run.replay")).toMatchObject({ finished: false, winner: null, actions: 6 });
  });
});

test("a profile behind a broken link is out of reach, and no repair is advised", () => {
  const cwd = folder();
  mkdirSync(join(cwd, "data"));
  symlinkSync(join(cwd, "away/profile.json"), join(cwd, "data/UserSaveData.json"));
  const { err } = tidefall(RUN, { cwd });
  expect(err).toContain("Your profile is out of reach.");
  expect(err).not.toContain("data repair");
});
