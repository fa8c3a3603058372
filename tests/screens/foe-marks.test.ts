import { expect, test } from "bun:test";
import { ENGLISH } from "../../src/base/words.ts";
import { viewRun } from "../../src/island/view.ts";
import { onlooking } from "../../src/ui/screens/chrome.ts";
import { drawIsland } from "../../src/ui/screens/island/draw-island.ts";
import { PLAIN_THEME } from "../../src/ui/terminal/theme.ts";
import { content } from "../support/content.ts";
import { voyageGame } from "./voyage-moments.ts";

const view = viewRun(voyageGame().position.run);

/** The map with every plain foe called `name`. */
function mapWith(name, width, height, depth) {
  const renamed = (site) => (site.kind === "foe" ? { ...site, foe: { ...site.foe, name } } : site);
  const sites = new Map([...view.sites].map(([tile, site]) => [tile, renamed(site)]));
  const frame = { width, height, words: ENGLISH, pictures: content.pictures, theme: { ...PLAIN_THEME, depth } };
  return drawIsland({ ...view, sites }, null, onlooking(content, [], null, null), frame);
}

test.each([
  [80, 24],
  [140, 44],
])("at %ix%i a foe has its own mark, and a stranger that of its rank", (width, height) => {
  // The names are too long for a label, so only the picture can differ.
  const drawn = (name) => mapWith(name, width, height, "truecolor").render().join();
  expect(drawn("Drowned Admiral")).not.toBe(drawn("Drowned Admiral Jr"));
  expect(drawn("Drowned Admiral Sr")).toBe(drawn("Drowned Admiral Jr"));
});

test("without pixels a foe's name begins above its sign", () => {
  expect(mapWith("Gull Flock", 80, 24, PLAIN_THEME.depth).toString()).toContain("Gul");
});
