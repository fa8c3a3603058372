import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { gridOf, rowsOf } from "../../src/island/grid.ts";
import { Draft } from "../../src/ui/screens/editor/map-draft.ts";
import { parseSize } from "../../src/ui/screens/editor/size.ts";

/** A draft with its cursor in the top left corner. */
function draftOf(...rows) {
  const draft = new Draft(gridOf(rows), "mine");
  draft.cursor = 0;
  return draft;
}

const shown = (draft) => rowsOf(draft.grid);

test("a tile is toggled, and the cursor stops at the edge", () => {
  const draft = draftOf("---", "--X");
  draft.move(-1, 0);
  draft.toggle();
  draft.move(9, 0);
  draft.move(0, 9);
  draft.toggle();
  expect(shown(draft)).toEqual(["X--", "---"]);
});

test("the pen draws as it moves, and its whole stroke is undone at once", () => {
  const draft = draftOf("----", "----");
  draft.lowerPen();
  draft.move(2, 0);
  draft.move(0, 1);
  draft.liftPen();
  draft.move(1, 0);
  expect(shown(draft)).toEqual(["XXX-", "--X-"]);
  draft.undo();
  expect([shown(draft), draft.cursor, draft.undo()]).toEqual([["----", "----"], 0, false]);
});

test("a pen put down on land still draws land", () => {
  const draft = draftOf("X-XX");
  draft.lowerPen();
  draft.move(2, 0);
  expect(shown(draft)).toEqual(["XXXX"]);
});

test("dragging carries the terrain under the cursor along", () => {
  const draft = draftOf("X---");
  draft.drag(1, 0);
  draft.drag(1, 0);
  expect(shown(draft)).toEqual(["XXX-"]);
});

test("a fill stops at the coast and does not leak through a corner", () => {
  const draft = draftOf("--X-", "-X--", "X--X");
  draft.fill();
  expect(shown(draft)).toEqual(["XXX-", "XX--", "X--X"]);
  draft.fill();
  expect(shown(draft)).toEqual(["----", "----", "---X"]);
});

test("resizing centres the land, and cuts land only when it cannot fit", () => {
  const draft = draftOf("XX--", "-X--", "----");
  draft.resize(6, 4);
  expect([shown(draft), draft.cursor]).toEqual([["------", "--XX--", "---X--", "------"], 8]);
  draft.resize(2, 2);
  expect(shown(draft)).toEqual(["XX", "-X"]);
  draft.resize(2, 1);
  expect(shown(draft)).toEqual(["-X"]);
  draft.undo();
  expect(shown(draft)).toEqual(["XX", "-X"]);
});

test("a draft has changes only while it differs from what was saved", () => {
  const draft = draftOf("XX-");
  draft.paint("land");
  expect([draft.changed, draft.undo()]).toEqual([false, false]);
  draft.toggle();
  expect(draft.changed).toBe(true);
  draft.savedAs("other");
  expect([draft.changed, draft.name]).toEqual([false, "other"]);
  draft.undo();
  expect(draft.changed).toBe(true);
});

test("a new change drops what could have been redone", () => {
  const draft = draftOf("---");
  draft.toggle();
  draft.undo();
  draft.fill();
  expect([draft.redo(), shown(draft)]).toEqual([false, ["XXX"]]);
});

test("after any editing the cursor is on the map, undo leads back to the start, and redo back to the end", async () => {
  const way = fc.constantFrom([1, 0], [-1, 0], [0, 1], [0, -1], [64, 0], [0, -64]);
  const step = fc.oneof(
    fc.tuple(fc.constantFrom("move", "drag"), way),
    fc.tuple(fc.constant("resize"), fc.tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 1, max: 9 }))),
    fc.tuple(fc.constantFrom("toggle", "fill", "lowerPen", "liftPen", "undo", "redo"), fc.constant([])),
  );
  const holds = (steps) => {
    const draft = draftOf("XX-", "-X-");
    for (const [verb, values] of steps) {
      draft[verb](...values);
      expect(draft.grid.land[draft.cursor]).toBeBoolean();
    }
    const end = shown(draft);
    let undone = 0;
    while (draft.undo()) undone++;
    expect(shown(draft)).toEqual(["XX-", "-X-"]);
    while (undone-- > 0) draft.redo();
    expect(shown(draft)).toEqual(end);
  };
  await fc.assert(fc.property(fc.array(step, { maxLength: 40, size: "max" }), holds), { seed: 1 });
});

test("a size is read as people type it, from two tiles to 64 by 64", () => {
  for (const text of ["12x8", "12 X 8", "12 by 8", "12 8", "12, 8", "12×8"]) {
    expect(parseSize(text)).toEqual({ width: 12, height: 8 });
  }
  expect([parseSize("64"), parseSize("1x2")]).toEqual([
    { width: 64, height: 64 },
    { width: 1, height: 2 },
  ]);
  expect(["65x2", "1", "0x9", "-3x4", "2.5x4", "big", "3x4x5"].filter(parseSize)).toEqual([]);
});
