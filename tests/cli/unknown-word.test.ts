import { expect, test } from "bun:test";
import { tidefall } from "../support/binary.ts";

test.each([
  ["stats", 'Did you mean "tidefall scores"?'],
  ["Resume", 'Did you mean "tidefall play --load NAME"?'],
  ["xylophone", "The commands are play, duel,"],
])("%s is refused as the course demands, and stderr says what to try", (word, advice) => {
  const refusal = { code: 253, out: "[ERROR] Invalid config file!\n", err: expect.stringContaining(advice) };
  expect(tidefall([word])).toMatchObject(refusal);
});

test.each(["missing.json", "deluge"])("%s is plainly meant as a deck, so no command is suggested", (word) => {
  expect(tidefall([word])).toMatchObject({ code: 253, err: expect.not.stringContaining("no command") });
});
