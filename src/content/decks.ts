import bulwark from "../../config/bulwark.json";
import config01 from "../../config/config01.json";
import revenant from "../../config/revenant.json";
import swarm from "../../config/swarm.json";
import { orThrow } from "../base/result.ts";
import type { RuleSet } from "../duel/card.ts";
import type { Content } from "./content.ts";
import { type Deck, parseDeck } from "./deck.ts";

export interface NamedDeck {
  /** Safe to print. */
  readonly name: string;
  readonly deck: Deck;
}

export interface BuiltInDeck extends NamedDeck {
  /** The name of its file in `config/`. */
  readonly file: string;
  /** Its plan, in a few words. */
  readonly about: string;
  /** What that file holds. */
  readonly json: object;
}

const SHIPPED = [
  { name: "Example", file: "config01.json", about: "a little of everything", json: config01 },
  { name: "Swarm", file: "swarm.json", about: "cheap attackers, and more of them", json: swarm },
  { name: "Bulwark", file: "bulwark.json", about: "heavy hitters behind shields", json: bulwark },
  { name: "Revenant", file: "revenant.json", about: "sacrifice giants, then raise them", json: revenant },
];

/** The decks inside the binary, the example deck first. */
export function builtInDecks(_content?: Content): BuiltInDeck[] {
  return SHIPPED.map((entry) => ({
    ...entry,
    deck: orThrow(parseDeck(JSON.stringify(entry.json), entry.file, false)),
  }));
}

/** The deck of someone who names none. */
export function defaultDeck(content: Content, _rules: RuleSet): BuiltInDeck {
  return builtInDecks(content)[0]!;
}
