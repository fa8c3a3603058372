import { expect, test } from "bun:test";
import { tidefall } from "../support/binary.ts";

const simulate = (line) => tidefall(["simulate", "--voyage", ...line.split(" ")]);

test("the JSON counts voyages won and lost, and is the same on any number of threads", () => {
  const [one, two] = [1, 2].map((threads) => {
    const { code, out } = simulate(`--hero keeper --depth 1 --games 4 --seed 3 --threads ${threads} --json`);
    expect(code).toBe(0);
    return { ...JSON.parse(out), seconds: 0, threads: 0 };
  });
  expect(two).toEqual(one);
  expect(one).toMatchObject({
    games: 4,
    seed: 3,
    hero: "Keeper",
    depth: 1,
    agent: "normal",
    meanDuels: expect.any(Number),
  });
  expect(one.wins[0] + one.wins[1]).toBe(4);
  expect(Object.keys(one.cards[0])).toEqual(["name", "offered", "picked", "pickRate", "voyages", "winRate"]);
});

test("the report lists cards, relics and choices within 80 columns", () => {
  const { out } = simulate("--games 2 --seed 3 --threads 1");
  for (const heading of ["Cards", "Relics", "Choices at events"])
    expect(out).toContain(`\n${heading}, and the voyages won`);
  expect(Math.max(...out.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);
});

test.each([
  ["--hero Keper", "Keeper"],
  ["--depth 11", "Try --depth 10"],
  ["--map greenback", "--map"],
])("%s is refused", (line, help) => {
  const { code, err } = simulate(line);
  expect(code).not.toBe(0);
  expect(err).toContain(help);
});
