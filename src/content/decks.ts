import bulwark from "../../config/bulwark.json";
import config01 from "../../config/config01.json";
import revenant from "../../config/revenant.json";
import swarm from "../../config/swarm.json";
import { orThrow } from "../base/result.ts";
import { type Deck, parseDeck } from "./deck.ts";

export interface BuiltInDeck {
  readonly name: string;
  /** The name of its file in `config/`. */
  readonly file: string;
  /** Its plan, in a few words. */
  readonly about: string;
  readonly deck: Deck;
}

const SHIPPED = [
  { name: "Example", file: "config01.json", about: "a little of everything", json: config01 },
  { name: "Swarm", file: "swarm.json", about: "cheap attackers, and more of them", json: swarm },
  { name: "Bulwark", file: "bulwark.json", about: "heavy hitters behind shields", json: bulwark },
  { name: "Revenant", file: "revenant.json", about: "sacrifice giants, then raise them", json: revenant },
];

/** The decks inside the binary, the example deck first. */
export function builtInDecks(): BuiltInDeck[] {
  return SHIPPED.map(({ json, ...entry }) => ({
    ...entry,
    deck: orThrow(parseDeck(JSON.stringify(json), entry.file, false)),
  }));
}
