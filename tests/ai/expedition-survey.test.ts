import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { folder, tidefall } from "../support/binary.ts";

const EASY_RUNS = ["simulate", "--map", "driftwood-cay", "--agents", "easy", "--games", "12", "--seed", "5"];
const mapReportOf = (...more) => JSON.parse(tidefall([...EASY_RUNS, "--json", ...more]).out);
const total = (items, key) => items.reduce((sum, item) => sum + item[key], 0);

test("the same seed gives the same survey on any number of threads", () => {
  const [one, three] = ["1", "3"].map((threads) => mapReportOf("--threads", threads));
  expect([one.threads, three.threads]).toEqual([1, 3]);
  expect({ ...three, threads: 1, seconds: one.seconds }).toEqual(one);
});

test("a survey's figures add up", () => {
  const survey = mapReportOf("--hero", "drover", "--difficulty", "EASY");
  const [won, lost] = survey.wins;
  expect(survey).toMatchObject({ games: won + lost, firstSeatWins: won, hero: "Drover", difficulty: "easy" });
  expect(won).toBeGreaterThan(0);
  expect(total(survey.duelsPerWin, "runs")).toBe(won);
  expect(total(survey.foes, "losses")).toBe(lost);
  expect(survey.lostTo.foe + survey.lostTo.elite + survey.lostTo.warden).toBe(lost);
  expect(survey.moves).toBeGreaterThan(total(survey.foes, "duels"));
});

test("the report fits 80 columns, and no file is written", () => {
  const { code, out, cwd } = tidefall([...EASY_RUNS, "--difficulty", "easy"]);
  expect(code).toBe(0);
  expect(out).toMatch(/Won +\d+\.\d% +\(.*Duels in a won run.*Rounds in a duel.*Old Pincer +warden/s);
  expect(out.split("\n").filter((line) => line.length > 80)).toEqual([]);
  expect(readdirSync(cwd)).toEqual([]);
});

test("a map file can be simulated, and a bad one is named with its row", () => {
  const cwd = folder({ "tiny.map": "x,x", "bad.map": "X,X\nX,?" });
  const simulate = (map) => tidefall(["simulate", "--map", map, "--agents", "random", "--games", "3"], { cwd });
  expect(simulate("tiny.map")).toMatchObject({ code: 0, out: expect.stringContaining("tiny: ") });
  expect(simulate("bad.map")).toMatchObject({ code: 253, err: expect.stringContaining("row 2, column 2") });
});

test.each([
  [["--map", "driftwod-cay"], 'Did you mean "driftwood-cay"?'],
  [["--map", "hourglass", "--hero", "Fishre"], 'Did you mean "Fisher"?'],
  [["--map", "hourglass", "--agents", "easy,hard"], "--agents"],
  [["--map", "hourglass", "--even-start"], "--even-start does not go with simulate --map"],
])("simulate %j is refused with the reason", (args, reason) => {
  expect(tidefall(["simulate", ...args])).toMatchObject({ code: 254, err: expect.stringContaining(reason) });
});
