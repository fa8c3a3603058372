import { expect, test } from "bun:test";
import { appendFileSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { InvalidInput } from "../../src/base/result.ts";
import { isPlayerName } from "../../src/base/text.ts";
import { makeMap } from "../../src/content/map.ts";
import { shapeHash } from "../../src/island/grid.ts";
import { makeRecord } from "../../src/record/format.ts";
import { findDestination, hasMap, listMaps, writeMap } from "../../src/store/maps.ts";
import { checkTree } from "../../src/store/recovery/inspection.ts";
import { scoredMaps } from "../../src/store/scores/read-scores.ts";
import { makeScores, parseScores } from "../../src/store/scores/score-format.ts";
import { content } from "../support/content.ts";
import { told } from "../support/words.ts";
import { finish, home, readScores, run, SQUARE, STAGE, STRIP, textOf, treeWith } from "./games.ts";

const LIST = `high_scores/scores/${STAGE}.score`;
const entriesOf = (tree, map = STAGE) => readScores(tree, map).entries;
const idsByMap = (tree) =>
  Object.fromEntries(
    scoredMaps(tree).map((map) => [map, entriesOf(tree, map).map((entry) => entry.verified && entry.replay.slice(4))]),
  );

test.each([
  ["clean", 'Zoë,300,a\n"Lee, J",20,b\n'],
  ["with spaces and no final newline", 'Zoë , 300, a\n  "Lee, J", "20", b'],
  ["with semicolons and blank rows", "\r\nZoë;300;a;;\r\n;;;;\r\nLee, J;20,00;b;;\r\n"],
  ["with as many commas as semicolons", "Zoë;300,0;a\nLee, J;20,00;b\n"],
  ["with tabs, out of order", "Lee, J\t20\tb\rZoë\t300.0\ta\r"],
  ["from Export-Csv", '#TYPE Score\r\n"Name","Score","Replay"\r\n"Zoë","300","a"\r\n"Lee, J","20","b"\r\n'],
  ["with a separator line", "sep=;\nZoë;300;a\nLee, J;20;b\n"],
])("a score list %s gives the same entries", (_form, text) => {
  const lines = [
    { name: "Zoë", score: 300, replay: "a" },
    { name: "Lee, J", score: 20, replay: "b" },
  ];
  expect(parseScores(text, "f")).toEqual({ lines, unreadable: [], faults: [] });
});

test("a title row or a doubtful number is named by its row, and costs no other entry", () => {
  const { lines, faults } = parseScores('My best runs\nAda,5,a\nBo,"1,200",b\n', "f");
  expect(lines).toHaveLength(1);
  expect(faults.map((fault) => ({ ...fault, message: told(fault.message) }))).toMatchObject([
    { line: 1, message: expect.stringContaining("is no entry") },
    { line: 3, column: 2, message: expect.stringContaining('"1,200"') },
  ]);
});

test("any player's name survives a round trip, and none starts a cell as a formula", async () => {
  const unit = fc.oneof(fc.constantFrom(..."=+-@'\",; 1a#"), fc.string({ unit: "grapheme", maxLength: 1 }));
  const check = (name) => {
    const lines = [{ name, score: 7, replay: "run-1" }];
    const text = makeScores(lines, []);
    expect(text).not.toMatch(/^"?\s*[=+\-@]/);
    expect(parseScores(text, "f").lines).toEqual(lines);
  };
  const examples = [["sep=;"], ["#TYPE x"], ["\u00a0a\u3000"], ['"a"'], ["a;1;b"], ["\ufeffa"]];
  await fc.assert(fc.property(fc.string({ unit }).filter(isPlayerName), check), { seed: 1, numRuns: 2000, examples });
});

test("the best ten are kept, the earlier wins a tie, and a replay goes with its entry", () => {
  const game = run();
  const tree = treeWith({ [LIST]: `Top,${game.score + 1},x\n`.repeat(8) });
  const ties = [game, run(), run()];
  expect(ties.map((tie) => finish(tree, tie).rank)).toEqual([9, 10, null]);
  writeFileSync(join(tree.root, LIST), textOf(join(tree.root, LIST)).replaceAll(`,${game.score},`, ",0,"));
  const last = run();
  expect(finish(tree, last).rank).toBe(9);
  expect(readdirSync(tree.replaysOf(STAGE).path).sort()).toEqual(
    [game, last].map(({ id }) => `run-${id}.replay`).sort(),
  );
});

test("a stage's list is found under another letter case", () => {
  const tree = treeWith({ [`high_scores/scores/${STAGE.toUpperCase()}.SCORE`]: "Bo,0,b\n" });
  finish(tree, run());
  expect([scoredMaps(tree).length, entriesOf(tree).length, checkTree(tree)]).toEqual([1, 2, []]);
});

test("an unreadable line is still there, and still reported, after the next score", () => {
  const tree = treeWith({ [LIST]: "Bo,lots,b\n" });
  finish(tree, run());
  expect(textOf(join(tree.root, LIST))).toEndWith("\nBo,lots,b\n");
  expect(readScores(tree, STAGE)).toMatchObject({ entries: [{ name: "Ada" }], faults: [{ line: 2 }] });
});

test("an entry is verified only by a replay of its own, on its map, that earns and gives its score", () => {
  const tree = treeWith();
  const game = run();
  finish(tree, game);
  const elsewhere = run({ map: "isle", grid: SQUARE });
  const replays = tree.replaysOf(STAGE);
  copyFileSync(replays.pathOf(`run-${game.id}`), replays.pathOf("copy"));
  copyFileSync(replays.pathOf("copy"), join(tree.scoreReplays, "outside.replay"));
  writeFileSync(replays.pathOf("helped"), makeRecord({ ...game.end, assisted: true }));
  writeFileSync(replays.pathOf("foreign"), makeRecord(elsewhere.end));
  const claims = [
    `Twice,${game.score},run-${game.id}`,
    `Boaster,${game.score + 1},copy`,
    `Helped,${game.score},helped`,
    `Foreigner,${elsewhere.score},foreign`,
    `Climber,${game.score},../outside`,
  ];
  appendFileSync(join(tree.root, LIST), claims.join("\n"));
  const entries = entriesOf(tree);
  expect(entries).toHaveLength(6);
  expect(entries.filter(({ verified }) => verified).map(({ name }) => name)).toEqual(["Ada"]);
  expect(entries.find(({ name }) => name === "Climber").replayPath).toBeNull();
});

test.each(["isle", "../CON?", "long ".repeat(60)])("redrawing the map %p moves its scores aside, and back", (typed) => {
  const tree = treeWith();
  writeMap(tree, typed, SQUARE);
  expect(hasMap(tree, typed)).toBe(true);
  const map = findDestination(tree, typed).name;
  const [square, strip] = [SQUARE, STRIP].map((grid) => run({ map, grid }));
  finish(tree, square);
  writeMap(tree, typed, STRIP);
  expect(entriesOf(tree, map)).toEqual([]);
  finish(tree, strip);
  writeMap(tree, typed, SQUARE);
  const { [map]: current, ...older } = idsByMap(tree);
  expect([current, Object.entries(older)]).toEqual([
    [square.id],
    [[expect.stringMatching(`~${shapeHash(STRIP)}$`), [strip.id]]],
  ]);
  expect(checkTree(tree)).toEqual([]);
});

test("scores without replays move aside with the shape that the editor replaced", () => {
  const tree = treeWith({ "maps/isle.map": makeMap(SQUARE), "high_scores/scores/isle.score": "Bo,5,x\n" });
  writeMap(tree, "isle", STRIP);
  expect(scoredMaps(tree)).toEqual([`isle~${shapeHash(SQUARE)}`]);
});

test("the name of a map file means the shape on which a run was last started", () => {
  const tree = treeWith();
  const on = (grid, year) => run({ map: "isle", grid, created: `${year}-01-01T00:00:00Z` });
  const [first, second, resumed] = [on(SQUARE, 2001), on(STRIP, 2003), on(SQUARE, 2002)];
  for (const game of [first, second, resumed]) finish(tree, game);
  expect(idsByMap(tree)).toEqual({ isle: [second.id], [`isle~${shapeHash(SQUARE)}`]: [first.id, resumed.id] });
});

test("a stage's name is reserved: a file of that name with another shape is the player's own map", () => {
  const [first, second] = content.catalogue.stages;
  const tree = treeWith({
    [`maps/${first.name}.map`]: makeMap(first.grid),
    [`maps/${second.name}.map`]: makeMap(SQUARE),
    "maps/bad.map": "X,?",
  });
  expect(listMaps(tree).map(({ name, grid }) => [name, grid.ok])).toEqual([
    ["bad", false],
    [second.name, true],
  ]);
  expect(findDestination(tree, second.name).origin).toBe("stage");
  expect(findDestination(tree, tree.maps.pathOf(second.name)).origin).toBe("own");
  expect(() => writeMap(tree, first.name.toUpperCase(), SQUARE)).toThrow("built-in");
});

test("a map is found by name or file; a bad or missing file and a mistyped name each say so", () => {
  const tree = treeWith({ "maps/Atoll.map": "X,X", "maps/bad.map": "X,?", "../mine.csv": "X;X" });
  expect(["atoll", join(home(tree), "mine.csv")].map((map) => findDestination(tree, map).name)).toEqual([
    "Atoll",
    "mine",
  ]);
  expect(() => findDestination(tree, "bad")).toThrow("row 1, column 2");
  expect(() => findDestination(tree, "gone.map")).toThrow(InvalidInput);
  expect(() => findDestination(tree, "Atall")).toThrow('Did you mean "Atoll"?');
});

test("of two entries that claim one run, the one with its player's name is verified", () => {
  const tree = treeWith();
  finish(tree, run());
  const path = tree.scores.pathOf(STAGE);
  const line = readFileSync(path, "utf8");
  writeFileSync(path, line.replace("Ada", "Eve") + line);
  expect(readScores(tree, STAGE).entries.map(({ name, verified }) => [name, verified])).toEqual([
    ["Eve", false],
    ["Ada", true],
  ]);
});
