import { expect, test } from "bun:test";
import { Random } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { play } from "../../src/duel/play.ts";
import { seatDuel } from "../../src/duel/seat-duel.ts";
import { drawViewer } from "../../src/ui/screens/draw-viewer.ts";
import { DuelControls } from "../../src/ui/screens/duel/controls.ts";
import { drawLogStrip } from "../../src/ui/screens/log.ts";
import { logOf } from "../../src/ui/screens/moment.ts";
import { Canvas } from "../../src/ui/terminal/canvas.ts";
import { PLAIN_THEME } from "../../src/ui/terminal/theme.ts";
import { content } from "../support/content.ts";
import { exampleCards, movesOf, traitor } from "../support/duels.ts";
import { duelGame, expeditionGame, playOn, type } from "../support/games.ts";

function strip(game, height) {
  const size = { width: 50, height, words: ENGLISH, pictures: content.pictures };
  const canvas = new Canvas(size);
  drawLogStrip(canvas, { x: 0, y: 0, ...size }, logOf(ENGLISH, game.view(0), 50), 0);
  return canvas.toString().replace(/ +$/gm, "").split("\n");
}

test("the log gives each turn a line, also one that was passed", () => {
  expect(strip(type(duelGame(), "finish", "finish"), 2)).toEqual(["│ Ada: Passes.", "│ Bo: Passes."]);
});

test("a turn too long for the log keeps its name and its last sentences whole", () => {
  const [first] = strip(type(duelGame(), ...Array(4).fill("sacrifice 1")), 2);
  expect(first).toMatch(/^│ Ada: \(PgUp\) … Sacrifices /);
});

test("every legal move can be made with the cursor and Enter", () => {
  const random = new Random(1);
  const cards = [...exampleCards, ...content.catalogue.cards, traitor, traitor];
  const armed = playOn(expeditionGame(), ({ position }) => position.duel).position.duel;
  for (const duel of [armed, ...[1, 2, 3, 4].map((seed) => duelGame({ seed, cards }).position.duel)]) {
    while (duel.winner === null) {
      const moves = movesOf(duel);
      const controls = new DuelControls(seatDuel(duel, duel.active.seat));
      for (const move of moves) {
        controls.pointAt(move);
        expect(controls.press("enter")).toBe(move);
      }
      play(duel, random.pick(moves));
    }
  }
});

test("every moment of a run on every stage is drawn with its keys, in ASCII if asked", () => {
  for (const stage of content.catalogue.stages.keys()) {
    const { timeline } = playOn(expeditionGame({ stage }));
    for (let pointer = 0; pointer <= timeline.taken.length; pointer += 7) {
      timeline.seek(pointer);
      const size =
        pointer % 2
          ? { width: 80, height: 24, words: ENGLISH, pictures: content.pictures }
          : { width: 150, height: 45, words: ENGLISH, pictures: content.pictures };
      const rows = drawViewer(content, timeline, 0, false, size)
        .render({ ...PLAIN_THEME, ascii: true })
        .map(Bun.stripANSI);
      expect(rows.filter((row) => row.length !== size.width || /[^ -~]/.test(row))).toEqual([]);
      expect(rows.at(-1)).toContain("Esc back");
    }
  }
});

test("a card has the picture of its family", () => {
  expect([content.pictures.ascii("Crab"), content.pictures.ascii("Nobody")]).toEqual([
    content.pictures.ascii("Lobster"),
    undefined,
  ]);
  expect(content.pictures.ascii("Crab").large).toHaveLength(3);
});
