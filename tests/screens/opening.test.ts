// What the map foretells of a foe's first turn.

import { expect, test } from "bun:test";
import { ENGLISH } from "../../src/base/words.ts";
import { FINISH } from "../../src/duel/move.ts";
import { play } from "../../src/duel/play.ts";
import { startFight } from "../../src/island/fight.ts";
import { viewRun } from "../../src/island/view.ts";
import { tileText } from "../../src/ui/screens/island/tile-lines.ts";
import { plainText } from "../../src/ui/terminal/canvas.ts";
import { islandLines } from "../../src/ui/text/plain/island-lines.ts";
import { voyageGame } from "./voyage-moments.ts";

test.each([1, 2, 3])("the map and plain text tell what each foe's first turn takes: seed %d", (seed) => {
  const { run } = voyageGame(seed, { mighty: false }).position;
  const view = viewRun(run);
  const lairs = [...view.sites.values()].filter(({ foe, tile }) => foe && view.routeTo(tile));
  const plain = islandLines(view)
    .map((line) => ENGLISH.tell(line))
    .join("\n");
  const losses = lairs.map(({ tile }) => {
    const route = view.routeTo(tile);
    const fought = Object.assign(Object.create(run), { life: 500, steps: route.length });
    startFight(fought, run.sites.get(tile), route.at(-2) ?? view.tile, undefined);
    const { duel } = fought.phase;
    for (const _side of duel.sides) play(duel, FINISH);
    const lost = 500 - duel.sides[0].life;
    const { above } = tileText(ENGLISH, view, { tile, route, approaches: [] }, 21);
    expect(above.map(plainText)).toContain(`Opens for ${lost} damage`);
    expect(plain).toContain(`its first turn deals you ${lost} damage.`);
    return lost;
  });
  expect(Math.max(...losses)).toBeGreaterThan(0);
});
