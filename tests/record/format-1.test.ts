// Records as format 1 wrote them, which between them use every trait, effect and perk of rules 1.
// If one stops playing, shipped behaviour has changed: undo that change. They are never regenerated.

import { expect, test } from "bun:test";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folder, ROOT, tidefall } from "../support/binary.ts";
import { content } from "../support/content.ts";

const OUTCOMES = [
  ["classic", { kind: "duel", winner: "Ada", actions: 44 }],
  ["every-mechanic", { kind: "duel", winner: "Bo", actions: 699 }],
  ["every-perk", { kind: "expedition", winner: "Ada", actions: 122, score: 2269 }],
];
const replay = (name) => ["--replay", join(ROOT, `tests/fixtures/records-format-1/${name}.replay`), "--json"];

test.each(OUTCOMES)("the replay %s plays out as it did", (name, outcome) => {
  expect(JSON.parse(tidefall(replay(name)).out)).toMatchObject({ ...outcome, finished: true, damage: null });
});

test("a run plays out as it did after every card has been rebalanced", () => {
  const cwd = folder();
  for (const part of ["src", "config", "data/maps", "package.json"])
    cpSync(join(ROOT, part), join(cwd, part), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  const cards = join(cwd, "config/content/cards.json");
  writeFileSync(
    cards,
    readFileSync(cards, "utf8").replace(/"cost": (\d+)/g, (_, cost) => `"cost": ${Number(cost) + 5}`),
  );
  const rebalanced = (...args) => Bun.spawnSync([process.execPath, "src/main.ts", ...args], { cwd }).stdout.toString();

  rebalanced("play", "--map", "driftwood-cay", "--record", "new.save", "--data-dir", "scratch");
  expect(JSON.parse(readFileSync(join(cwd, "new.save"), "utf8")).setup.deck[0].cost).toBe(
    content.catalogue.heroes[0].deck[0].cost + 5,
  );
  expect(JSON.parse(rebalanced(...replay("every-perk")))).toMatchObject({ ...OUTCOMES[2][1], damage: null });
});
