import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { ENGLISH } from "../../src/base/words.ts";
import { prepareTree } from "../../src/session/start-up.ts";
import { enterGames } from "../../src/store/logbook/volumes.ts";
import { graphLines } from "../../src/ui/screens/line-graph.ts";
import { bestiaryPage } from "../../src/ui/screens/logbook/bestiary.ts";
import { lineWidth, plainText } from "../../src/ui/terminal/canvas.ts";
import { inCharacterSet } from "../../src/ui/terminal/characters.ts";
import { finish, home, run, treeWith } from "../store/games.ts";
import { content } from "../support/content.ts";
import { TerminalSession } from "../support/terminal.ts";
import { sailed } from "./games.ts";

test("a graph reads in ASCII, with its scale, marks and stretches", () => {
  const marks = new Map([[2, "W"]]);
  const stretches = new Map([
    [0, "Cay"],
    [2, "Atoll"],
  ]);
  const graph = { values: [40, 40, 1, 20, 0], range: [0, 40], look: "good", marks, stretches };
  const drawn = graphLines(graph, { width: 20, height: 6 }).map((line) =>
    inCharacterSet(plainText(line), { ascii: true }),
  );
  expect(drawn).toEqual([
    "40+-----+           ",
    "  |     ++          ",
    "20+      ++   +-+   ",
    "  |       +W--+ +--+",
    " 0+                +",
    "  +-Cay----+Atoll---",
  ]);
});

test("a graph fills its room exactly, and only the least value touches the bottom", async () => {
  const values = fc.array(fc.integer({ min: 1, max: 99 }), { minLength: 1, maxLength: 200 });
  const size = fc.record({ width: fc.integer({ min: 8, max: 90 }), height: fc.integer({ min: 4, max: 12 }) });
  await fc.assert(
    fc.property(values, size, (values, size) => {
      const stretches = new Map(values.map((_, i) => [i, "島の名前"]).filter(([i]) => i % 7 === 0));
      const lines = graphLines({ values, range: [0, 99], look: "good", stretches }, size);
      expect(lines.map(lineWidth)).toEqual(Array(size.height).fill(size.width));
      expect(plainText(lines.at(-2)).trim()).toBe("0┤");
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("the bestiary tells every wave and power of a foe that has been met, and nothing of the others", () => {
  const { foes, elites, wardens } = content.voyage;
  const [unmet, ...met] = [...foes, ...elites, ...wardens];
  const page = bestiaryPage(ENGLISH, content, [
    sailed({ foes: [...met.map(({ name }) => name), "Pack Kraken"], autoplayed: true }),
  ]);
  const textOf = (name) => {
    const { title, lead, body } = page.detail(
      page.rows.find((row) => row.name === name),
      { width: 76, height: 40 },
    );
    return [ENGLISH.tell(title), ...[...lead, ...body].map(plainText)].join("\n");
  };
  for (const { name, script, powers = [] } of met) {
    const cards = [script.formation, ...script.waves, ...(script.rage ?? [])].flat().map(({ card }) => card);
    const text = textOf(name);
    expect([...cards, ...powers].filter((one) => !text.includes(`${one.name}: `))).toEqual([]);
  }
  expect(textOf(unmet.name)).toMatch(/^Not met yet\nFoe of island \d$/);
  expect(textOf("Pack Kraken")).toContain("its pack is not loaded");
});

async function logbookOf(tree, options = {}) {
  const session = new TerminalSession([], { cwd: home(tree), ...options });
  await session.pick("Logbook");
  await session.see("[Games]");
  return session;
}

test("by keys: a game's story, its replay, the rates without marked games, and the games behind a row", async () => {
  const tree = treeWith();
  prepareTree(tree);
  enterGames(tree, [sailed(), sailed({ won: true, hero: "Drover", depth: 2 }), sailed({ won: true, assisted: true })]);
  finish(tree, { end: { ...run().end, updated: "2026-07-01T12:00:00Z" } });
  await using session = await logbookOf(tree, { env: { NO_COLOR: "1" } });
  await session.see(/All games: 4[\s\S]*won\*[\s\S]*R replay/);
  session.press("r");
  await session.see(/Playing|Paused/);
  session.press("escape");
  await session.see("[Games]");
  session.press("end", "r");
  await session.see(/Fell to Old Pincer[\s\S]*Halo Atoll[\s\S]*Harpoon[\s\S]*Crab\+[\s\S]*Its replay is gone/);
  session.press("right");
  await session.see(/Voyages +2 +1 +50%/);
  session.press("right");
  await session.see(/0 +0\/1 +· [\s\S]*2 +· +1\/1/);
  session.press("down", "down", "enter");
  await session.see(/Depth 2: 1[\s\S]*Drover, depth 2/);
  session.press("escape");
  await session.see("Voyages won");
});

test("by mouse: tabs, rows, sorting and reading", async () => {
  const tree = treeWith();
  enterGames(tree, [
    sailed({ deck: ["Zebra", "Crab"] }),
    sailed({ deck: ["Crab"] }),
    sailed({ deck: ["Ant"], won: true }),
  ]);
  await using session = await logbookOf(tree);
  session.click("Cards");
  await session.see(/▸ Crab +2 +0 +0%/);
  session.click({ ...session.find("Rate "), y: 2 });
  await session.see(/▸ Ant +1 +1 +100%/);
  session.click("Zebra");
  await session.see(/▸ Zebra/);
  session.click("Foes");
  await session.see(/▸ Old Pincer +3 +2/);
  session.click("Old Pincer    ");
  await session.see("Against Old Pincer: 3");
  session.click("Route");
  await session.see(/Old Pincer \(W\) 48→46/);
});

test("an empty logbook says so on every page", async () => {
  await using session = await logbookOf(treeWith());
  await session.see("The logbook is empty");
  for (const wanted of ["[Rates]", "[Depths]", "[Cards]", "[Foes]", "Not met yet"]) {
    session.press("down", "s", "r", "right");
    await session.see(wanted);
  }
});
