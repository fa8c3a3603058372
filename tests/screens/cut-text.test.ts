// Text that has too little room.

import { expect, test } from "bun:test";
import { firstRows, flow, sharingRows } from "../../src/ui/screens/flow.ts";
import { plainText } from "../../src/ui/terminal/canvas.ts";

const texts = (lines) => lines.map((line) => plainText(line).replace(" …", "…").trim());

test("no paragraph is cut while a row is spare", () => {
  const paragraphs = [["one two three"], ["four"], ["five six seven"]];
  expect(texts(sharingRows(paragraphs, 10, 4))).toEqual(["one two", "three", "four", "five six…"]);
  expect(texts(sharingRows(paragraphs, 10, 9))).toEqual(["one two", "three", "four", "five six", "seven"]);
});

test("rows that are left out leave a mark", () => {
  const lines = flow(["one two three"], 10);
  expect(texts(firstRows(lines, 10, 1))).toEqual(["one two…"]);
  expect(texts(firstRows(lines, 10, 2))).toEqual(["one two", "three"]);
});
