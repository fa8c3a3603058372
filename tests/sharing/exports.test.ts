import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Terminal } from "@xterm/headless";
import { orThrow } from "../../src/base/result.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { Game } from "../../src/game/game.ts";
import { gridOf, stepsApart } from "../../src/island/grid.ts";
import { readRecord } from "../../src/store/records.ts";
import { castLines } from "../../src/ui/share/cast.ts";
import { exhibitOf } from "../../src/ui/share/exhibit.ts";
import { pageHtml } from "../../src/ui/share/page.ts";
import { summaryLines } from "../../src/ui/share/summary.ts";
import { trailOf } from "../../src/ui/share/trail.ts";
import { fightUntil, voyageGame } from "../screens/voyage-moments.ts";
import { folder, ROOT, tidefall } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { duelGame, playOn, textOf, type } from "../support/games.ts";
import { TerminalSession } from "../support/terminal.ts";

const exhibit = ({ timeline, identity }) =>
  exhibitOf({ words: ENGLISH, content, pictures: content.pictures }, timeline, identity);

/** The elements and attributes of a page, as a parser sees them. */
function partsOf(page) {
  const parts = new Set();
  const element = ({ tagName, attributes }) => {
    for (const part of [tagName, ...Array.from(attributes, ([name]) => name)]) parts.add(part);
  };
  new HTMLRewriter().on("*", { element }).transform(page);
  return [...parts];
}

async function lastScreenOf(lines) {
  const [{ version, width, height }, ...events] = lines.map((line) => JSON.parse(line));
  const times = events.map(([time]) => time);
  expect([version, times]).toEqual([2, times.toSorted((a, b) => a - b)]);
  const terminal = new Terminal({ cols: width, rows: height, allowProposedApi: true });
  await new Promise((done) => terminal.write(events.map(([, , text]) => text).join(""), done));
  return Array.from({ length: height }, (_, row) => terminal.buffer.active.getLine(row).translateToString()).join("\n");
}

test("a summary tells a voyage in a few lines, and the trail is the way that was walked", () => {
  const game = fightUntil(({ position }) => position.run.results.length === 2);
  game.markAssisted();
  while (!game.over) game.take(game.position.surrender);
  const lines = summaryLines(exhibit(game), true);
  expect(lines.join("\n")).toMatch(
    /^Tidefall: Voyage, depth 0\nAda the \w+: .* on island 1, \d+ points\. Assisted\.\n[o+x]{2} .+\nBest card: .+\n.*--code tfv-\w+$/,
  );
  const [{ chart, path, duels }] = trailOf(exhibit(game)).legs;
  const strides = path.slice(1).map((tile, i) => stepsApart(gridOf(chart.rows), path[i], tile));
  expect([path[0], new Set(strides)]).toEqual([chart.landing, new Set([1])]);
  expect([...duels.values()]).toEqual(game.position.run.results.map(({ lair }) => lair.tile));
});

test("a page keeps every name as text, and has nothing to run or fetch", () => {
  const name = '"><img src=x>';
  const cards = Array(10).fill({
    kind: "creature",
    name: "<script>",
    cost: 1,
    damage: 9,
    life: 1,
    traits: [],
    effects: [],
  });
  const game = playOn(duelGame({ names: [name, "</title><a href=y>"], cards }), undefined, "easy");
  const { out, code } = tidefall(["--replay", "duel", "--as", "html"], { cwd: folder({ duel: textOf(game) }) });
  expect(code).toBe(0);
  for (const text of [Bun.escapeHTML(name), "&lt;script&gt;", "chance of winning", "Turning points"])
    expect(out).toContain(text);
  expect(partsOf(out)).toContain("polyline");
  expect(partsOf(out).filter((part) => /^(script|img|a|link|src|href|on.*)$/.test(part))).toEqual([]);
  expect(out).not.toMatch(/url\(|@import|https?:/);
});

test("an unfinished game shows nothing of the other hand, and is not reviewed", async () => {
  const { start } = duelGame({ opponent: "easy" }).timeline;
  const [mine, theirs] = start.setup.sides;
  const secret = { ...start.setup.cards[0], name: "Secret", cost: 15 };
  const sides = [mine, { ...theirs, deck: theirs.deck.map(() => start.setup.cards.length) }];
  const game = Game.begin({ ...start, setup: { ...start.setup, sides, cards: [...start.setup.cards, secret] } });
  const shown = exhibit(type(game, "finish"));
  const cast = [...castLines(shown)];
  expect([...summaryLines(shown, false), ...cast, pageHtml(shown, [])].join()).not.toContain("Secret");
  expect(await lastScreenOf(cast)).toContain(game.view(0).duel.board.hand[0].name);
  const { out } = tidefall(["--replay", "duel", "--as", "html"], { cwd: folder({ duel: textOf(duelGame()) }) });
  expect(out).toContain("not finished, round");
  expect(out).not.toContain("Turning points");
});

test("a cast plays to the end screen", async () => {
  const game = playOn(duelGame(), undefined, "easy");
  const { out } = tidefall(["--replay", "duel", "--as", "cast"], { cwd: folder({ duel: textOf(game) }) });
  expect(await lastScreenOf(out.trim().split("\n"))).toContain(`${game.position.names[game.position.winner]} wins`);
});

test("released records of every kind make a summary and a page", () => {
  const paths = [...new Bun.Glob("tests/fixtures/**/*.{replay,save}").scanSync({ cwd: ROOT, absolute: true })].sort();
  const opened = paths.map((path) => orThrow(readRecord(path)));
  const kinds = new Map(
    opened.map((one) => [[one.record.kind, one.record.format, one.timeline.position.over].join(), one]),
  );
  expect(kinds.size).toBeGreaterThan(5);
  for (const { timeline, record } of kinds.values()) {
    const shown = exhibit({ timeline, identity: record });
    expect(summaryLines(shown, false).length).toBeWithin(2, 10);
    expect(pageHtml(shown, [])).not.toMatch(/NaN|undefined|Infinity|\[object/);
  }
});

test("--as takes one of its forms, and no other way to print", () => {
  expect(tidefall(["--replay", "x", "--as", "htm"])).toMatchObject({
    code: 254,
    err: expect.stringContaining('"html"'),
  });
  expect(tidefall(["--replay", "x", "--as", "html", "--json"]).code).toBe(254);
});

test("the end screen and the viewer share a game", async () => {
  const cwd = folder({ "run.save": textOf(voyageGame(1, { mighty: false })) });
  await using session = new TerminalSession(["play", "--load", "run.save"], { cwd });
  await session.see("WARDEN");
  await session.decide("concede", "enter", "y");
  const choose = async (label, answer) => {
    await session.see(label);
    session.click(label);
    await session.see(answer);
  };
  await choose("Share", "Save a web page");
  await choose("Copy the code", "on your clipboard");
  expect(session.text).toContain("tidefall voyage --code tfv-");
  session.press("escape");
  await choose("Watch replay", "0/");
  session.press("s");
  await choose("Save a web page", "The page is saved");
  const [file] = readdirSync(join(cwd, "data/shared"));
  expect(readFileSync(join(cwd, "data/shared", file), "utf8")).toContain("The route");
});
