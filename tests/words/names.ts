import { splitSign } from "../../src/base/signs.ts";
import { nameId } from "../../src/base/words.ts";
import { builtInDecks } from "../../src/content/decks.ts";
import { content } from "../support/content.ts";

/** Everything that `root` leads to, with the key that it stands under. A list's items stand under the list's key. */
function reach(root) {
  const entries = [["", root]];
  const seen = new Set();
  for (const [key, value] of entries) {
    if (typeof value !== "object" || value === null || seen.has(value)) continue;
    seen.add(value);
    if (Array.isArray(value) || value instanceof Map) for (const item of value.values()) entries.push([key, item]);
    else entries.push(...Object.entries(value));
  }
  return entries;
}

/** The ids of all that the game shows by name, by kind. Kinds that share an id share its message. */
export function namesByKind() {
  const { voyage, catalogue, rules2, powerUps, achievements } = content;
  const decks = builtInDecks(content);
  const entries = reach([voyage, catalogue, rules2, decks.map(({ deck }) => deck)]);
  const under = (...keys) => entries.flatMap(([key, value]) => (value && keys.includes(key) ? [value] : []));
  const names = (things) => things.map((thing) => thing?.name);
  const kinds = {
    tokens: names(under("token")),
    // The course adds Traitor to a deck that asks for it.
    cards: [...names(under("cards", "extras", "deck").filter(({ kind }) => kind)), "Traitor"],
    foeCards: names(under("card")),
    foes: names(under("foes", "elites", "wardens", "foe", "firstFoe")),
    powers: names(under("powers", "rule", "outcomes")),
    relics: names([...voyage.relics, ...rules2.relics, ...catalogue.accessories]),
    weapons: names([
      ...under("weapons").flatMap(({ base, evolved, varied }) => [base, evolved, varied]),
      ...under("weapon"),
    ]),
    flotsam: names(voyage.flotsam),
    charms: names(voyage.charms),
    heroes: names(under("heroes")),
    decks: names([...under("decks"), ...decks]),
    builds: voyage.tuning.builds,
    events: names(under("events", "altars")),
    choices: under("label"),
    islands: [
      ...under("islands", "stages", "beyond").map(({ title }) => title),
      "Voyage",
      "Daily voyage",
      "Charted voyage",
    ],
    grounds: under("ground"),
    depths: names(under("depths")),
    twists: names(under("twists")),
    unlocks: names(under("unlocks")),
    achievements: names(achievements),
    powerUps: names(powerUps),
    // A voyage's difficulty is its depth.
    difficulties: [...names(catalogue.difficulties), "depth 0", ...voyage.depths.map((_, i) => `depth ${i + 1}`)],
  };
  const stems = (ids) => [...new Set(ids.filter(Boolean).map((id) => splitSign(id).stem))];
  return Object.fromEntries(Object.entries(kinds).map(([kind, ids]) => [kind, stems(ids)]));
}

// `bun tests/words/names.ts` prints them for a translator.
if (import.meta.main)
  for (const [kind, ids] of Object.entries(namesByKind()))
    console.log(`## ${kind}\n\n${ids.map((id) => `${nameId(id)} = ${id}\n`).join("")}`);
