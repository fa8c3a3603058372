import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MECHANICS } from "../../docs/mechanics.ts";
import { parseAnyDeck } from "../../src/content/deck-formats.ts";
import { builtInDecks } from "../../src/content/decks.ts";
import { ROOT } from "../support/binary.ts";
import { content } from "../support/content.ts";

const page = (name) => readFileSync(join(ROOT, "docs", name), "utf8");

test("docs/mechanics.md is current; `npm run bun -- docs/mechanics.ts` makes it so", () => {
  // The formatter lines the tables up.
  const unaligned = (text) => text.replace(/ +/g, " ").replace(/-{3,}/g, "---");
  expect(MECHANICS).not.toContain("undefined");
  expect(unaligned(page("mechanics.md"))).toBe(unaligned(MECHANICS));
});

test("the open deck in docs/decks.md is valid, and the page names every built-in deck", () => {
  const [, deck] = /```json\n([^`]+)```/.exec(page("decks.md"));
  expect(parseAnyDeck(deck, "docs/decks.md", content, false)).toMatchObject({ ok: true });
  for (const { file } of builtInDecks(content)) expect(page("decks.md")).toContain(`config/${file}`);
});
