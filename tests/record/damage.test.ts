import { expect, test } from "bun:test";
import { orThrow } from "../../src/base/result.ts";
import { gameRecord } from "../../src/record/capture.ts";
import { parseHeader } from "../../src/record/record.ts";
import { openRecord } from "../../src/record/replay.ts";
import { duelGame, expeditionGame, playOn, textOf } from "../support/games.ts";
import { told } from "../support/words.ts";

const text = textOf(playOn(duelGame(), ({ timeline }) => timeline.pointer === 20));

function opened(change, from = text) {
  const record = JSON.parse(from);
  change(record);
  return openRecord(JSON.stringify(record), "game.save");
}

test("a save points at its last action and a replay at its start", () => {
  expect(JSON.parse(text)).toMatchObject({ format: 1, rules: 1, kind: "duel", pointer: 20 });
  expect(gameRecord(playOn(duelGame())).pointer).toBe(0);
});

test("a list needs only the top of the file", () => {
  expect(parseHeader(text.slice(0, 600)).summary).toMatchObject({
    players: "Ada v Bo",
    progress: expect.stringMatching(/^round \d+$/),
  });
});

test.each([
  ["is no command", (record) => record.actions.splice(12, 1, "dance")],
  ["is no command", (record) => record.actions.splice(12, 1, 7)],
  ["cannot be played", (record) => record.actions.splice(12, 1, "go north")],
  ["does not play out as it did", (record) => record.actions.splice(12, 1, "quit")],
  ["has no checksum", (record) => record.checksums.splice(12)],
  ["end too early", (record) => record.actions.splice(12)],
])("a record whose 13th action %s opens at the 12th", (cause, change) => {
  const { timeline, damage } = orThrow(opened(change));
  expect([timeline.pointer, timeline.taken.length]).toEqual([12, 12]);
  expect(told(damage.message)).toMatch(new RegExp(`^damaged at action 13: .*${cause}`));
});

test("a file cut short keeps the actions before the cut", () => {
  const { timeline, damage } = orThrow(openRecord(text.slice(0, text.lastIndexOf(",")), "game.save"));
  expect([timeline.pointer, damage.line > 0]).toEqual([19, true]);
});

test("another seed no longer plays out", () => {
  expect(orThrow(opened((record) => record.setup.seed++)).timeline.pointer).toBe(0);
});

test.each([
  ["newer version", (record) => Object.assign(record, { format: 99 })],
  ["newer version", (record) => Object.assign(record, { rules: 99 })],
  ["no save or replay", (record) => Object.assign(record, { format: "1" })],
  ["does not describe", (record) => record.setup.cards.pop()],
  ["control characters", (record) => record.setup.names.fill("\x1b[2J")],
  ["letters and digits", (record) => Object.assign(record, { id: "../x" })],
])("a record is refused with %j", (cause, change) => {
  expect(told(opened(change).error[0].message)).toContain(cause);
});

test("an island that does not fit its map is refused", () => {
  const run = textOf(expeditionGame());
  expect(told(opened((record) => record.setup.sites.pop(), run).error[0].message)).toContain("does not fit its map");
  expect(told(opened((record) => record.setup.chart.rows.pop(), run).error[0].message)).toContain(
    "does not fit its map",
  );
});

test.each([
  ["trait", '"traits":[]', '"traits":["burrow"]'],
  ["effect", '"name":"bolt"', '"name":"quake"'],
  ["perk", '"perks":{}', '"perks":{"luck":1}'],
])("a record with an unknown %s is from a newer version", (_, known, unknown) => {
  const { error } = openRecord(textOf(expeditionGame()).replace(known, unknown), "game.save");
  expect(error).toMatchObject([{ code: "newer" }]);
});
