import { expect, test } from "bun:test";
import { EXAMPLES, expectExampleToRun } from "../support/examples.ts";
import { ownFolder } from "../support/own-folder.ts";

test("the README, the docs and --help all have examples", () => {
  expect(EXAMPLES.map(({ page }) => page)).toContainValues(["--help", "README.md", "docs/decks.md"]);
});

test.each(EXAMPLES)("an example of $page runs in a folder that holds only the binary", async (example) => {
  const { binary, cwd } = ownFolder();
  await expectExampleToRun(example, binary, cwd);
});
