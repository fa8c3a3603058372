import { fail, ok, type Result } from "../base/result.ts";
import { englishSuggestion } from "../base/suggest.ts";
import { listed, quoted } from "../base/text.ts";
import { wordsOf } from "../duel/notation.ts";
import { type Action, parseAction } from "../island/notation.ts";
import type { Phase } from "../island/run.ts";
import type { SeatView } from "./seat.ts";

const REQUESTS = ["state", "map", "deck", "log", "undo", "redo", "hint", "help", "concede", "quit"] as const;

/** Something asked of the game that is no action in it. */
export type Request = (typeof REQUESTS)[number];

export type Command =
  | { readonly type: "action"; readonly action: Action }
  | { readonly type: "save"; readonly name: string }
  | { readonly type: Request };

type Usage = readonly [form: string, does: string];

const DUEL: readonly Usage[] = [
  ["set X to Y", "put the creature at hand position X in slot Y"],
  ["attack X with Y", "hit enemy creature X, or the opponent if X is 0, with yours in slot Y"],
  ["cast X", 'cast the spell at X; add "on A" to aim it, and "to B" to steal'],
  ["sacrifice X", "give up the card at X for 1 life"],
  ["finish", "end your turn"],
];

const TIDE_DUEL: readonly Usage[] = [
  ["set X to Y", "put the creature at hand position X in slot Y"],
  ["cast X", 'cast the spell at X; add "on A" to aim it, and "to B" to move it'],
  ["finish", "end your turn: your creatures strike straight ahead"],
];

const USE: Usage = ["use", 'use your weapon, once a turn; add "on A" to aim it'];

const IN_PHASE: Record<Phase["name"], readonly Usage[]> = {
  duel: [...DUEL, USE],
  island: [
    ["go north|east|south|west", "take one step"],
    ["walk COLUMN ROW", "walk to a tile, round foes where possible"],
    ["wait", "let the tide rise by one step"],
  ],
  offer: [
    ["take N", "take prize N"],
    ["skip", "take nothing"],
  ],
  trader: [
    ["buy N", "buy ware N"],
    ["remove N", "pay to take card N out of your deck"],
    ["leave", "go back to the island"],
  ],
  event: [
    ["take N", "make choice N"],
    ["leave", "walk away, if the event allows it"],
  ],
  pick: [
    ["take N", "pick card N of your deck"],
    ["skip", "go back, at a camp or a shrine"],
  ],
  crossing: [["take N", "sail to island N"]],
  over: [],
};

const ALWAYS: readonly Usage[] = [
  ["state", "show where things stand"],
  ["map", "show the island"],
  ["deck", "show your cards and gear"],
  ["log", "show what has happened"],
  ["undo", "take back your last action"],
  ["redo", "make it again"],
  ["hint", "ask what the computer would do"],
  ["save NAME", "save under a name"],
  ["concede", "give up the game"],
  ["quit", "save and leave"],
  ["help", "list these commands"],
];

/** What people try first. "abandon" and "resign" are a record's words for giving up, and typed they must ask like `concede`. */
const SYNONYMS = new Map(
  Object.entries({
    end: "finish",
    "end turn": "finish",
    pass: "finish",
    hand: "state",
    look: "state",
    exit: "quit",
    abandon: "concede",
    resign: "concede",
  }),
);

const verbOf = ([form]: Usage): string => form.split(" ")[0]!;
const EVERY_USAGE = [...Object.values(IN_PHASE).flat(), ...ALWAYS];

/** What a game against a bot or a peer does not have. */
export const AIDS: readonly Request[] = ["undo", "redo", "hint"];

/** What can be typed now, in a game that is `lacking` some commands. */
export function usagesAt({ run, duel }: SeatView, lacking: readonly string[] = []): Usage[] {
  const moves = duel?.board.tide ? TIDE_DUEL : DUEL;
  const actions = !run ? moves : run.phase === "duel" ? [...moves, USE] : IN_PHASE[run.phase];
  const absent = run ? lacking : [...lacking, "map"];
  return [...actions, ...ALWAYS.filter((usage) => !absent.includes(verbOf(usage)))];
}

function misuse(verb: string): Result<never, string> {
  const forms = [...new Set(EVERY_USAGE.filter((usage) => verbOf(usage) === verb).map(([form]) => `"${form}"`))];
  if (forms.length > 0) return fail(`That is typed as ${listed(forms, "or")}. Type "help" for more.`);
  const close = englishSuggestion(verb, EVERY_USAGE.map(verbOf));
  return fail(`Unknown command ${quoted(verb)}.${close || ' Type "help" for the commands.'}`);
}

/** Reads a typed line that is not blank, or says what is wrong with it. */
export function parseCommand(line: string): Result<Command, string> {
  const typed = wordsOf(line).join(" ");
  const words = wordsOf(SYNONYMS.get(typed) ?? typed);
  const [verb = ""] = words;
  const request = REQUESTS.find((name) => name === verb);
  if (request) return words.length === 1 ? ok({ type: request }) : misuse(request);
  if (verb === "save") {
    const name = line.trim().slice(verb.length).trim();
    return name === "" ? misuse(verb) : ok({ type: "save", name });
  }
  const action = parseAction(words);
  return action.ok ? ok({ type: "action", action: action.value }) : misuse(verb);
}
