import { expect, test } from "bun:test";
import { ENGLISH } from "../../src/base/words.ts";
import { allowedActions } from "../../src/island/refusal.ts";
import { viewRun } from "../../src/island/view.ts";
import { adviceText } from "../../src/ui/text/words/hint-text.ts";
import { moments, voyageGame } from "./voyage-moments.ts";

test("whatever a hint may advise between fights can be put into words", () => {
  const phases = new Set();
  for (const seed of [1, 2]) {
    for (const game of moments(voyageGame(seed))) {
      const view = viewRun(game.position.run);
      if (view.phase === "island" || view.phase === "over") continue;
      phases.add(view.phase);
      const seat = game.view(0);
      for (const action of allowedActions(view))
        expect(ENGLISH.tell(adviceText(seat, action))).toMatch(/^[a-z]+\b[^{]*$/);
    }
  }
  expect([...phases]).toEqual(expect.arrayContaining(["offer", "pick", "form", "event", "crossing"]));
});
