// Records as format 2 wrote them: a duel full of abilities under the tides, and two voyages with other content than today's.
// If one stops playing, shipped behaviour has changed: undo that change. They are never regenerated.

import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { makeRecord } from "../../src/record/format.ts";
import { openRecord } from "../../src/record/replay.ts";
import { ROOT, tidefall } from "../support/binary.ts";

const OUTCOMES = [
  ["tide-duel", { kind: "duel", winner: "Bo", actions: 312 }],
  ["voyage-1", { kind: "voyage", winner: "Ada", actions: 226, score: 7787 }],
  ["voyage-2", { kind: "voyage", winner: "Ada", actions: 121, score: 7007 }],
];
const pathOf = (name) => join(ROOT, `tests/fixtures/records-format-2/${name}.replay`);

test.each(OUTCOMES)("the replay %s plays out as it did", (name, outcome) => {
  const { out } = tidefall(["--replay", pathOf(name), "--json"]);
  expect(JSON.parse(out)).toMatchObject({ ...outcome, finished: true, damage: null });
});

test.each(OUTCOMES)("the replay %s can be told as text", (name) => {
  expect(tidefall(["--replay", pathOf(name)])).toMatchObject({
    code: 0,
    err: "",
    out: expect.stringContaining("Ada > "),
  });
});

test.each(OUTCOMES)("the replay %s loses nothing by being read and written", (name) => {
  const text = readFileSync(pathOf(name), "utf8");
  expect(JSON.parse(makeRecord(orThrow(openRecord(text, name)).record))).toEqual(JSON.parse(text));
});
