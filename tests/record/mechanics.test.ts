// Between them these records use every mechanic of rules 2, and hold a checksum for each action.
// If one stops playing, shipped behaviour has changed: undo that change. They are never regenerated.

import { expect, test } from "bun:test";
import { join } from "node:path";
import { ROOT, tidefall } from "../support/binary.ts";

test.each([
  ["abilities-1", { kind: "duel", winner: "Ada", actions: 120 }],
  ["abilities-2", { kind: "duel", winner: "Ada", actions: 115 }],
  ["abilities-3", { kind: "duel", winner: "Ada", actions: 58 }],
  ["abilities-4", { kind: "duel", winner: "Bo", actions: 65 }],
  ["conceded", { kind: "duel", winner: "Ada", actions: 25 }],
  ["resigned", { kind: "duel", winner: "Ada", actions: 25 }],
  ["hardships", { kind: "voyage", winner: null, actions: 512, score: 5813 }],
  ["outcomes", { kind: "voyage", winner: "Ada", actions: 363, score: 10923 }],
])("the replay %s plays out as it did, and can be told as text", (name, outcome) => {
  const path = join(ROOT, `tests/fixtures/mechanics-format-2/${name}.replay`);
  const { out } = tidefall(["--replay", path, "--json"]);
  expect(JSON.parse(out)).toMatchObject({ ...outcome, finished: true, damage: null });
  expect(tidefall(["--replay", path])).toMatchObject({ code: 0, err: "", out: expect.stringContaining("Ada > ") });
});
