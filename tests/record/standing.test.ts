import { expect, test } from "bun:test";
import { FluentResource } from "@fluent/bundle";
import { Words } from "../../src/base/words.ts";
import { makeRecord, parseRecord } from "../../src/record/format.ts";
import { parseHeader, toldSummary } from "../../src/record/record.ts";
import { hostedDuel, run, voyage } from "../store/games.ts";
import { told } from "../support/words.ts";

const german = new Words("de", () => [
  new FluentResource(
    [
      "summary-adventurer = { $player } als { $hero }",
      "name-fisher = Fischerin",
      "summary-round = Runde { $round }",
    ].join("\n"),
  ),
]);
const listed = (record) => toldSummary(parseHeader(makeRecord(record)));

test.each([run, voyage, hostedDuel])("a header's standing tells what its summary does, at every point", (played) => {
  const game = played();
  for (const record of [game.at(0), game.at(4), game.end]) {
    const { players, progress } = listed({ ...record, summary: { ...record.summary, players: "", progress: "" } });
    expect(record.summary).toMatchObject({ players: told(players), progress: told(progress) });
  }
});

test("a list tells a record in the reader's language", () => {
  expect(german.tell(listed(voyage().end).players)).toBe("Ada als Fischerin");
  expect(german.tell(listed(hostedDuel().at(0)).progress)).toBe("Runde 0");
});

test.each([undefined, { puzzle: 3 }])(
  "a record whose standing is %j is listed in English, and can be written again",
  (standing) => {
    const { record } = parseRecord(makeRecord({ ...run().end, standing }), "a.replay").value;
    expect(german.tell(listed(record).players)).toBe("Ada the Fisher");
  },
);
