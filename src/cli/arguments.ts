import { freshSeed, MAX_SEED } from "../base/random.ts";
import { suggestion } from "../base/suggest.ts";
import { listed, quoted } from "../base/text.ts";
import { parseNumber } from "../duel/notation.ts";

export const Exit = { Done: 0, Failed: 1, InvalidFile: 253, WrongArguments: 254 } as const;

/** Thrown for a command line that makes no sense. */
export class WrongArguments extends Error {}

const OPTIONS = {
  "data-dir": "text",
  plain: "flag",
  help: "flag",
  version: "flag",
  seed: "text",
  bonus: "flag",
  opponent: "text",
  record: "text",
  replay: "text",
  delay: "text",
  json: "flag",
  map: "text",
  name: "text",
  hero: "text",
  difficulty: "text",
  autoplay: "text",
  load: "text",
  agents: "text",
  games: "text",
  threads: "text",
  "even-start": "flag",
  yes: "flag",
} as const;

export type OptionName = keyof typeof OPTIONS;
export type Options = {
  readonly [Name in OptionName]?: (typeof OPTIONS)[Name] extends "text" ? string : true;
};

export interface Arguments {
  /** What follows the command's own word. */
  readonly operands: readonly string[];
  readonly options: Options;
}

const EVERYWHERE: readonly OptionName[] = ["data-dir", "plain", "help", "version"];

const SHORT: Readonly<Record<string, OptionName>> = { "-h": "help", "-v": "version" };

function optionNamed(typed: string): OptionName {
  const name = SHORT[typed] ?? typed.replace(/^--/, "");
  if (Object.hasOwn(OPTIONS, name)) return name as OptionName;
  const known = Object.keys(OPTIONS).map((option) => `--${option}`);
  throw new WrongArguments(`Unknown option ${quoted(typed)}.${suggestion(typed, known)}`);
}

/** Takes `--name value` and `--name=value`. After `--`, everything is an operand. */
export function parseArguments(argv: readonly string[]): Arguments {
  const rest = [...argv];
  const operands: string[] = [];
  const options: Record<string, string | true> = {};
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === "--") operands.push(...rest.splice(0));
    else if (word === "-" || !word.startsWith("-")) operands.push(word);
    else {
      const [typed = word, joined] = word.split(/=(.*)/s);
      const name = optionNamed(typed);
      if (OPTIONS[name] === "flag" && joined !== undefined) throw new WrongArguments(`${typed} takes no value.`);
      const value = OPTIONS[name] === "flag" || (joined ?? (rest[0]?.startsWith("--") ? undefined : rest.shift()));
      if (!value) throw new WrongArguments(`${typed} needs a value.`);
      options[name] = value;
    }
  }
  return { operands, options };
}

/** Refuses what `command` has no use for, so that nothing typed is silently ignored. */
export function allowOnly(command: string, args: Arguments, names: readonly OptionName[], mostOperands: number): void {
  const allowed: readonly string[] = [...names, ...EVERYWHERE];
  const stray = Object.keys(args.options).find((name) => !allowed.includes(name));
  if (stray) throw new WrongArguments(`--${stray} does not go with ${command}.`);
  const extra = args.operands[mostOperands];
  if (extra !== undefined) throw new WrongArguments(`Unexpected argument ${quoted(extra)} for ${command}.`);
}

export function wholeNumber(option: string, value: string, least: number, most: number): number {
  const number = parseNumber(value, least, most);
  if (number !== null) return number;
  throw new WrongArguments(`${option} must be a whole number from ${least} to ${most}, not ${quoted(value)}.`);
}

/** `--seed`, else a random seed. */
export function seedOption(options: Options): number {
  return options.seed === undefined ? freshSeed() : wholeNumber("--seed", options.seed, 0, MAX_SEED);
}

/** The choice that `value` names, whatever its letter case. */
export function oneOf<T extends string>(option: string, value: string, choices: readonly T[]): T {
  const match = choices.find((choice) => choice.toLowerCase() === value.toLowerCase());
  if (match !== undefined) return match;
  const allowed = `${option} must be ${listed(choices, "or")}, not ${quoted(value)}.`;
  throw new WrongArguments(allowed + suggestion(value, choices));
}

/** The item whose name an option gives, if the option was given. */
export function namedIn<T extends { readonly name: string }>(
  option: string,
  value: string | undefined,
  items: readonly T[],
): T | undefined {
  const names = items.map(({ name }) => name);
  return value === undefined ? undefined : items[names.indexOf(oneOf(option, value, names))];
}
