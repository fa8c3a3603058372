// All that a translation has to name.

import { splitSign } from "../base/signs.ts";
import type { Content } from "./content.ts";
import { builtInDecks } from "./decks.ts";

/** What is looked at of anything in the content. */
interface Thing {
  readonly name?: string;
  readonly title?: string;
  readonly kind?: string;
  readonly base?: Thing;
  readonly evolved?: Thing;
  readonly varied?: Thing;
}

/** Everything that `root` leads to, with the key that it stands under. A list's items stand under the list's key. */
function reach(root: object): [string, unknown][] {
  const entries: [string, unknown][] = [["", root]];
  const seen = new Set<object>();
  for (const [key, value] of entries) {
    if (typeof value !== "object" || value === null || seen.has(value)) continue;
    seen.add(value);
    if (Array.isArray(value) || value instanceof Map) for (const item of value.values()) entries.push([key, item]);
    else entries.push(...Object.entries(value));
  }
  return entries;
}

/** The ids of all that the game shows by name, by kind. Kinds that share an id share its message. */
export function namesByKind(content: Content): Record<string, string[]> {
  const { voyage, catalogue, rules2, powerUps, achievements } = content;
  const decks = builtInDecks(content);
  const entries = reach([voyage, catalogue, rules2, decks.map(({ deck }) => deck)]);
  const under = <T = Thing>(...keys: string[]): T[] =>
    entries.flatMap(([key, value]) => (value && keys.includes(key) ? [value as T] : []));
  const names = (things: readonly (Thing | undefined)[]): (string | undefined)[] => things.map((thing) => thing?.name);
  const kinds = {
    // The designer begins every token as a Sprite.
    tokens: [...names(under("token")), "Sprite"],
    // The course adds Traitor to a deck that asks for it.
    cards: [...names(under("cards", "extras", "deck").filter(({ kind }) => kind)), "Traitor"],
    foeCards: names(under("card")),
    foes: [...names(under("foes", "elites", "wardens", "foe", "firstFoe")), "The tide"],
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
    choices: under<string>("label"),
    islands: [
      ...under("islands", "stages", "beyond").map(({ title }) => title),
      "Voyage",
      "Daily voyage",
      "Charted voyage",
    ],
    grounds: under<string>("ground"),
    depths: names(under("depths")),
    twists: names(under("twists")),
    unlocks: names(under("unlocks")),
    achievements: names(achievements),
    powerUps: names(powerUps),
    // A voyage's difficulty is its depth.
    difficulties: [...names(catalogue.difficulties), "depth 0", ...voyage.depths.map((_, i) => `depth ${i + 1}`)],
  };
  const stems = (ids: readonly (string | undefined)[]): string[] => [
    ...new Set(ids.flatMap((id) => (id ? splitSign(id).stem : []))),
  ];
  return Object.fromEntries(Object.entries(kinds).map(([kind, ids]) => [kind, stems(ids)]));
}
