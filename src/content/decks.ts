import breakwater from "../../config/breakwater.json";
import bulwark from "../../config/bulwark.json";
import config01 from "../../config/config01.json";
import deluge from "../../config/deluge.json";
import overboard from "../../config/overboard.json";
import revenant from "../../config/revenant.json";
import stormcall from "../../config/stormcall.json";
import surfers from "../../config/surfers.json";
import swarm from "../../config/swarm.json";
import wolfpack from "../../config/wolfpack.json";
import { orThrow, type Result } from "../base/result.ts";
import type { RuleSet } from "../duel/card.ts";
import type { Content } from "./content.ts";
import { type Deck, parseDeck } from "./deck.ts";
import { parseAnyDeck } from "./deck-formats.ts";

export interface NamedDeck {
  /** Safe to print. */
  readonly name: string;
  readonly deck: Deck;
}

interface Shipped {
  readonly name: string;
  /** The name of its file in `config/`. */
  readonly file: string;
  /** What that file holds. */
  readonly json: object;
}

export interface BuiltInDeck extends Shipped, NamedDeck {}

const COURSE: readonly Shipped[] = [
  { name: "Example", file: "config01.json", json: config01 },
  { name: "Swarm", file: "swarm.json", json: swarm },
  { name: "Bulwark", file: "bulwark.json", json: bulwark },
  { name: "Revenant", file: "revenant.json", json: revenant },
];

/** One for each of the voyage's builds. */
const OPEN: readonly Shipped[] = [
  { name: "Surfers", file: "surfers.json", json: surfers },
  { name: "Deluge", file: "deluge.json", json: deluge },
  { name: "Overboard", file: "overboard.json", json: overboard },
  { name: "Wolfpack", file: "wolfpack.json", json: wolfpack },
  { name: "Stormcall", file: "stormcall.json", json: stormcall },
  { name: "Breakwater", file: "breakwater.json", json: breakwater },
];

/** Each is read when it is first used, as one of the open format needs all the game's cards checked. */
function unpacked(shipped: Shipped, parse: (text: string, file: string) => Result<Deck>): BuiltInDeck {
  let deck: Deck | undefined;
  return {
    ...shipped,
    get deck() {
      deck ??= orThrow(parse(JSON.stringify(shipped.json), shipped.file));
      return deck;
    },
  };
}

/** The built-in decks of the course's format, the example first. */
export function courseDecks(): BuiltInDeck[] {
  return COURSE.map((shipped) => unpacked(shipped, (text, file) => parseDeck(text, file, false)));
}

function openDecks(content: Content): BuiltInDeck[] {
  return OPEN.map((shipped) => unpacked(shipped, (text, file) => parseAnyDeck(text, file, content, false)));
}

/** The decks inside the binary. A profile remembers one by its position. */
export function builtInDecks(content: Content): BuiltInDeck[] {
  return [...courseDecks(), ...openDecks(content)];
}

/** The open decks are made for the tide rules, and the course's for the classic ones. */
export function isMadeFor(rules: RuleSet, { deck }: NamedDeck): boolean {
  return (deck.open ? "tides" : "classic") === rules;
}

/** The deck of someone who names none: one that was made for those rules. */
export function defaultDeck(content: Content, rules: RuleSet): BuiltInDeck {
  return (rules === "tides" ? openDecks(content) : courseDecks())[0]!;
}
