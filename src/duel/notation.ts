import { fail, ok, type Result } from "../base/result.ts";
import { kindOf, type Move, MoveKind, makeMove, NOWHERE, slotOf, sourceOf, targetOf } from "./move.ts";
import { SLOTS } from "./state.ts";

/** What is wrong with a command's words, in the protocol's order. */
export type SyntaxFault = "unknown" | "count" | "parameter";

/** In a form, X is the source, A the target and B the slot. T is a target that may be 0, the opponent. */
export interface Form {
  readonly kind: MoveKind;
  readonly words: readonly string[];
}

const form = (kind: MoveKind, pattern: string): Form => ({ kind, words: pattern.split(" ") });

export const CLASSIC_FORMS: readonly Form[] = [
  form(MoveKind.Set, "set X to B"),
  form(MoveKind.Attack, "attack T with X"),
  form(MoveKind.Cast, "cast X"),
  form(MoveKind.Sacrifice, "sacrifice X"),
  form(MoveKind.Finish, "finish"),
  form(MoveKind.Quit, "quit"),
];

const FORMS: readonly Form[] = [
  ...CLASSIC_FORMS,
  form(MoveKind.Cast, "cast X on A"),
  form(MoveKind.Cast, "cast X on A to B"),
  form(MoveKind.Resign, "resign"),
  form(MoveKind.Step, "step A to B"),
  form(MoveKind.Throw, "throw X"),
  form(MoveKind.Throw, "throw X on A"),
  form(MoveKind.Throw, "throw X on A to B"),
  form(MoveKind.Use, "use"),
  form(MoveKind.Use, "use on A"),
  form(MoveKind.Use, "use on A to B"),
];

/** A command's words in lower case. Only ASCII counts as white space or has a case here. */
export function wordsOf(line: string): string[] {
  return line.replace(/[A-Z]/g, (letter) => letter.toLowerCase()).match(/[^ \t-\r]+/g) ?? [];
}

/** Plain digits from `least` to `most`, else null. */
export function parseNumber(word: string | undefined, least: number, most: number): number | null {
  if (word === undefined || !/^\d+$/.test(word)) return null;
  const value = Number(word);
  return value >= least && value <= most ? value : null;
}

export function parseMove(words: readonly string[], forms: readonly Form[] = FORMS): Result<Move, SyntaxFault> {
  const named = forms.filter((candidate) => candidate.words[0] === words[0]);
  if (named.length === 0) return fail("unknown");
  const match = named.find((candidate) => candidate.words.length === words.length);
  if (!match) return fail("count");
  const places = { X: NOWHERE, T: NOWHERE, A: NOWHERE, B: NOWHERE };
  for (const [i, expected] of match.words.entries()) {
    if (!(expected in places)) {
      if (words[i] !== expected) return fail("parameter");
      continue;
    }
    const value = parseNumber(words[i], expected === "T" ? 0 : 1, SLOTS);
    if (value === null) return fail("parameter");
    if (value > 0) places[expected as keyof typeof places] = value - 1;
  }
  return ok(makeMove(match.kind, places.X, match.kind === MoveKind.Attack ? places.T : places.A, places.B));
}

/** The line that `parseMove` reads back as `move`. */
export function moveText(move: Move): string {
  const source = sourceOf(move) + 1;
  const target = targetOf(move) === NOWHERE ? 0 : targetOf(move) + 1;
  const on = target === 0 ? "" : ` on ${target}`;
  const to = slotOf(move) === NOWHERE ? "" : ` to ${slotOf(move) + 1}`;
  switch (kindOf(move)) {
    case MoveKind.Set:
      return `set ${source}${to}`;
    case MoveKind.Attack:
      return `attack ${target} with ${source}`;
    case MoveKind.Cast:
      return `cast ${source}${on}${to}`;
    case MoveKind.Use:
      return `use${on}${to}`;
    case MoveKind.Throw:
      return `throw ${source}${on}${to}`;
    case MoveKind.Step:
      return `step ${target}${to}`;
    case MoveKind.Sacrifice:
      return `sacrifice ${source}`;
    case MoveKind.Finish:
      return "finish";
    case MoveKind.Quit:
      return "quit";
    case MoveKind.Resign:
      return "resign";
  }
}
