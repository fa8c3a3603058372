import bulwark from "../../config/bulwark.json";
import config01 from "../../config/config01.json";
import revenant from "../../config/revenant.json";
import swarm from "../../config/swarm.json";
import { orThrow } from "../base/result.ts";
import type { RuleSet } from "../duel/card.ts";
import type { Content } from "./content.ts";
import { type Deck, parseDeck } from "./deck.ts";
import { parseAnyDeck } from "./open-deck.ts";

export interface NamedDeck {
  /** Safe to print. */
  readonly name: string;
  readonly deck: Deck;
}

interface Shipped {
  readonly name: string;
  /** The name of its file in `config/`. */
  readonly file: string;
  /** Its plan, in a few words. */
  readonly about: string;
  /** What that file holds. */
  readonly json: object;
}

export interface BuiltInDeck extends Shipped, NamedDeck {}

const COURSE: readonly Shipped[] = [
  { name: "Example", file: "config01.json", about: "a little of everything", json: config01 },
  { name: "Swarm", file: "swarm.json", about: "cheap attackers, and more of them", json: swarm },
  { name: "Bulwark", file: "bulwark.json", about: "heavy hitters behind shields", json: bulwark },
  { name: "Revenant", file: "revenant.json", about: "sacrifice giants, then raise them", json: revenant },
];

const OPEN: readonly Shipped[] = [];

/** Each is read when it is first used, as one of the open format needs all the game's cards checked. */
function unpacked(shipped: Shipped, content?: Content): BuiltInDeck {
  const { json, file } = shipped;
  let deck: Deck | undefined;
  return {
    ...shipped,
    get deck() {
      const text = JSON.stringify(json);
      deck ??= orThrow(content ? parseAnyDeck(text, file, content, false) : parseDeck(text, file, false));
      return deck;
    },
  };
}

/** The decks inside the binary: the course's, the example first, and then with `content` those of the game's own cards. */
export function builtInDecks(content?: Content): BuiltInDeck[] {
  return [...COURSE, ...(content ? OPEN : [])].map((shipped) => unpacked(shipped, content));
}

/** The deck of someone who names none: one that was made for those rules. */
export function defaultDeck(content: Content, rules: RuleSet): BuiltInDeck {
  return unpacked((rules === "tides" && OPEN[0]) || COURSE[0]!, content);
}
