// Every line between the game and a bot. `tests/net/schema.test.ts` holds these schemas to what is really sent.

import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { LONGEST_TRY, tryRequest } from "../bot/imagination.ts";
import { PROTOCOL } from "../protocol.ts";
import { card, duelView, seat } from "./duel.ts";
import { duelEvent, islandEvent } from "./events.ts";
import { islandView } from "./island.ts";
import {
  among,
  DEFINITIONS,
  defined,
  type Entry,
  flag,
  listOf,
  optional,
  orNull,
  shape,
  text,
  whole,
} from "./parts.ts";

const protocol: Entry = [v.literal(PROTOCOL), "The version"];
const choices = listOf(text);

function line(name: string, type: string, meaning: string, entries: Record<string, Entry>): v.GenericSchema {
  return shape(name, meaning, { type: [v.literal(type), "Its type"], ...entries });
}

const terms = shape("Terms", "What a voyage is played with.", {
  hero: [text, "Your hero's name"],
  depth: [whole, "How many hardships it has"],
  conditions: [listOf(text), "Those, and a daily's twists, in English"],
});

export const toBot = defined(
  "ToBot",
  "A line from the game.",
  v.union([
    line("Hello", "hello", "The game's first line.", { protocol }),
    line("Start", "start", "From the game, before the first `choose` of a duel or a voyage.", {
      rules: [among(["classic", "tides"]), "The rule set"],
      seat: [seat, "Yours"],
      names: [listOf(text), "By seat"],
      cards: [listOf(card), "In a duel, every card that can appear. On a voyage, those seen so far."],
      voyage: [optional(terms), "Only on a voyage"],
    }),
    line("Choose", "choose", "The game asks for a move.", {
      id: [whole, "For `try` and `move`"],
      view: [v.union([duelView, islandView]), "How things stand"],
      events: [listOf(v.union([duelEvent, islandEvent])), "What has happened since the last `choose`"],
      choices: [choices, "The legal moves but conceding, as players type them"],
      cards: [optional(listOf(card)), "On a voyage, those that have come into sight since. Their ids follow on."],
    }),
    line("Tried", "tried", "The game's answer to a line that can be played.", {
      id: [whole, "That of the `try`"],
      view: [duelView, "From your seat, after the last move"],
      events: [listOf(duelEvent), "What the whole line did"],
      choices: [choices, "For whoever is to move there. None once the duel is over."],
      hand: [listOf(whole), "The ids in the imagined hand of whoever is to move, as `choices` number them"],
      winner: [orNull(seat), "Null while the duel goes on"],
    }),
    line("NotTried", "tried", "The game's answer to any other `try`.", {
      id: [orNull(v.number()), "That of the `try`, if it is a number"],
      error: [text, "Why not, in English"],
      played: [optional(whole), "If a move is at fault, how many before it could be played"],
    }),
    line("Over", "over", "From the game, at the end of a duel or a voyage.", {
      won: [flag, "Whether you have"],
      score: [optional(whole), "Only on a voyage"],
    }),
  ]),
);

const fromBot = defined(
  "FromBot",
  "A line from a bot.",
  v.union([
    line("BotHello", "hello", "A bot's first line.", {
      protocol,
      name: [optional(text), "For reports and replays. It is cut to 20 characters."],
    }),
    line("Try", "try", "A bot asks what a line of play would do.", {
      id: [whole, "That of the open `choose`"],
      moves: [tryRequest.entries.moves, `At most ${LONGEST_TRY}, for both sides`],
      seed: [tryRequest.entries.seed, "0 to 4294967295, and 0 if left out. It deals the hidden cards."],
    }),
    line("Move", "move", "A bot's answer to `choose`.", {
      id: [whole, "That of the `choose`"],
      move: [text, "One of its `choices`, or `concede`"],
    }),
  ]),
);

/** What `tidefall bot schema` prints. */
export function protocolJsonSchema(): JsonSchema {
  const named = Object.entries(DEFINITIONS);
  const definitions = Object.fromEntries(named.map(([name, [schema]]) => [name, schema]));
  const schema = toJsonSchema(v.union([toBot, fromBot]), { definitions });
  for (const [name, [, description]] of named) Object.assign(schema.$defs![name]!, { description });
  return { title: "A line of Tidefall's bot protocol", ...schema };
}
