import { list, type Message, message, type Value } from "../base/message.ts";
import { fail, ok, type Result } from "../base/result.ts";
import { closest } from "../base/suggest.ts";
import { quoted } from "../base/text.ts";
import { wordsOf } from "../duel/notation.ts";
import { type Action, parseAction } from "../island/notation.ts";
import { islandRefusal } from "../island/refusal.ts";
import type { Phase } from "../island/run.ts";
import { runView } from "../island/view.ts";
import type { SeatView } from "./seat.ts";

const REQUESTS = ["state", "map", "deck", "log", "undo", "redo", "hint", "help", "concede", "quit"] as const;

/** Something asked of the game that is no action in it. */
export type Request = (typeof REQUESTS)[number];

export type Command =
  | { readonly type: "action"; readonly action: Action }
  | { readonly type: "save"; readonly name: string }
  | { readonly type: Request };

type Usage = readonly [form: string, does: Message];

const DUEL: readonly Usage[] = [
  ["set X to Y", message("typed-set")],
  ["attack X with Y", message("typed-attack")],
  ["cast X", message("typed-cast")],
  ["sacrifice X", message("typed-sacrifice")],
  ["finish", message("typed-finish")],
];

const TIDE_DUEL: readonly Usage[] = [
  ["set X to Y", message("typed-set")],
  ["cast X", message("typed-cast-tides")],
  ["finish", message("typed-finish-tides")],
];

const USE: Usage = ["use", message("typed-use")];

const THROW: Usage = ["throw N", message("typed-throw")];
const OPEN: Usage = ["open N", message("typed-open")];
const STEP: Usage = ["step A to B", message("typed-step")];

const IN_PHASE: Record<Phase["name"], readonly Usage[]> = {
  duel: [...DUEL, USE, THROW],
  island: [
    ["go north|east|south|west", message("typed-go")],
    ["walk COLUMN ROW", message("typed-walk")],
    ["walk COLUMN ROW from SIDE", message("typed-walk-from")],
    ["wait", message("typed-wait")],
  ],
  offer: [
    ["take N", message("typed-take-prize")],
    ["skip", message("typed-skip-prize")],
  ],
  trader: [
    ["buy N", message("typed-buy")],
    ["remove N", message("typed-remove")],
    ["leave", message("typed-leave-trader")],
  ],
  event: [
    ["take N", message("typed-take-choice")],
    ["leave", message("typed-leave-event")],
  ],
  pick: [
    ["take N", message("typed-take-card")],
    ["skip", message("typed-skip-card")],
  ],
  charm: [["take N", message("typed-take-card")]],
  drop: [["drop N", message("typed-drop")], OPEN],
  form: [
    ["take N", message("typed-take-form")],
    ["skip", message("typed-skip-form")],
  ],
  crossing: [["take N", message("typed-take-island")]],
  over: [],
};

const WITH_FLOTSAM: Partial<typeof IN_PHASE> = { duel: [THROW], island: [OPEN] };

const ALWAYS: readonly Usage[] = [
  ["state", message("typed-state")],
  ["map", message("typed-map")],
  ["deck", message("typed-deck")],
  ["log", message("typed-log")],
  ["undo", message("typed-undo")],
  ["redo", message("typed-redo")],
  ["hint", message("typed-hint")],
  ["save NAME", message("typed-save")],
  ["concede", message("typed-concede")],
  ["quit", message("typed-quit")],
  ["help", message("typed-help")],
];

/** A puzzle is not saved, and giving it up shows its solution. */
const IN_A_PUZZLE: readonly Usage[] = ALWAYS.flatMap(([form, does]): Usage[] => {
  if (form === "hint" || form === "concede" || form === "quit") return [[form, message(`puzzle-typed-${form}`)]];
  return form === "save NAME" ? [] : [[form, does]];
});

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

const BLANKS: Readonly<Record<string, Message>> = {
  COLUMN: message("typed-blank-column"),
  ROW: message("typed-blank-row"),
  SIDE: message("typed-blank-side"),
  NAME: message("typed-blank-name"),
};

/** A form for reading: what is typed as it stands is English, and what is to be filled in is translated. */
export function formText(form: string): Value {
  const words = form.split(" ").map((word) => BLANKS[word] ?? word);
  return list(words, "sentences");
}

const verbOf = ([form]: Usage): string => form.split(" ")[0]!;
const EVERY_USAGE = [...Object.values(IN_PHASE).flat(), STEP, ...ALWAYS];

/** What a game against a bot or a peer does not have. */
export const AIDS: readonly Request[] = ["undo", "redo", "hint"];

/** What can be typed now, in a game that is `lacking` some commands. */
export function usagesAt({ run, duel, task }: SeatView, lacking: readonly string[] = []): Usage[] {
  const moves = duel?.board.fight ? [...TIDE_DUEL, STEP] : duel?.board.tide ? TIDE_DUEL : DUEL;
  const actions =
    run && run.phase !== "duel" ? IN_PHASE[run.phase] : run || duel?.board.mine.weapon ? [...moves, USE] : moves;
  const absent = run ? lacking : [...lacking, "map"];
  const flotsam = ((run ?? duel?.board.fight)?.flotsam.length && WITH_FLOTSAM[run?.phase ?? "duel"]) || [];
  return [...actions, ...flotsam, ...(task ? IN_A_PUZZLE : ALWAYS).filter((usage) => !absent.includes(verbOf(usage)))];
}

function misuse(verb: string): Result<never, Message> {
  const forms = [...new Set(EVERY_USAGE.filter((usage) => verbOf(usage) === verb).map(([form]) => form))];
  const shown = forms.map((form) => message("typed-form", { form: formText(form) }));
  if (forms.length > 0) return fail(message("typed-misused", { forms: list(shown, "or") }));
  const [typed, word] = [quoted(verb), closest(verb, EVERY_USAGE.map(verbOf))];
  return fail(word ? message("typed-unknown-close", { typed, word }) : message("typed-unknown", { typed }));
}

/** Reads a typed line that is not blank, or says what is wrong with it. */
export function parseCommand(line: string): Result<Command, Message> {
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

/** The index of the way out, which is listed after the choices, and at a trader after the removal too. */
function wayOutOf({ phase, event, pick, form, crossing, choices }: NonNullable<SeatView["run"]>): number | null {
  if (phase === "trader") return choices.length + 1;
  return (
    (event?.choices ?? pick?.cards ?? form?.forms ?? crossing ?? (phase === "offer" ? choices : null))?.length ?? null
  );
}

/** Lets a person take by its number whatever is listed. The rules, records and bots know each action by one name only. */
export function asListed(command: Command, { run }: SeatView): Command {
  if (!run || command.type !== "action" || command.action.verb !== "take") return command;
  const { index } = command.action;
  const out: Action = { verb: run.phase === "trader" ? "leave" : "skip" };
  if (index === wayOutOf(run) && !islandRefusal(runView(run), out)) return { type: "action", action: out };
  return run.phase === "trader" ? { type: "action", action: { verb: "buy", index } } : command;
}
