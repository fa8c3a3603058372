import { existsSync } from "node:fs";
import { basename } from "node:path";
import { LEVELS, type Level } from "../ai/levels.ts";
import { balanceOf } from "../ai/simulator/balance.ts";
import type { DuelJob } from "../ai/simulator/duels.ts";
import { fail, InvalidInput, ok, type Result } from "../base/result.ts";
import { suggestion } from "../base/suggest.ts";
import { printable, quoted } from "../base/text.ts";
import { DECK_BYTES, type Deck, parseDeck } from "../content/deck.ts";
import { builtInDecks } from "../content/decks.ts";
import { readWith } from "../store/disk/read.ts";
import { balanceLines } from "../ui/text/reports/deck-report.ts";
import { stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit, oneOf, seedOption, WrongArguments } from "./arguments.ts";
import { effortOption, simulate } from "./simulation.ts";

/** What the slower of the two levels plays in a short wait. */
const DEFAULT_GAMES: Record<Level, number> = { random: 100_000, easy: 5000, normal: 5000, hard: 100 };

function levelsOption(agents = "normal"): [Level, Level] {
  const names = agents.split(",");
  if (names.length > 2) throw new WrongArguments(`--agents takes one level or two, not ${quoted(agents)}.`);
  const [first, second] = names.map((name) => oneOf("--agents", name.trim(), LEVELS));
  return [first!, second ?? first!];
}

/** The deck in a file or, where there is no such file, the built-in deck of that name. */
function findDeck(operand: string, bonus: boolean): Result<Deck> {
  const read = readWith(operand, DECK_BYTES, (text, file) => parseDeck(text, file, bonus));
  if (read.ok || existsSync(operand)) return read;
  const decks = builtInDecks();
  const wanted = operand.toLowerCase().replace(/^config[/\\]/, "");
  const builtIn = decks.find(
    ({ name, file }) => name.toLowerCase() === wanted || [wanted, `${wanted}.json`].includes(file),
  );
  if (builtIn) return ok(builtIn.deck);
  const meant = suggestion(
    operand,
    decks.map(({ name }) => name),
  );
  return fail(read.error.map((fault) => (meant ? { ...fault, message: `${fault.message}.${meant}` } : fault)));
}

/** `tidefall simulate DECK [DECK2]`. */
export async function simulateCommand(args: Arguments): Promise<number> {
  allowOnly("simulate", args, ["agents", "games", "seed", "threads", "even-start", "bonus", "json"], 2);
  const { options } = args;
  const operands = [...new Set(args.operands)];
  if (operands.length === 0) throw new WrongArguments("simulate needs a deck, or --map.");
  const levels = levelsOption(options.agents);
  const effort = effortOption(options, Math.min(DEFAULT_GAMES[levels[0]], DEFAULT_GAMES[levels[1]]));
  const seed = seedOption(options);

  const found = operands.map((operand) => findDeck(operand, options.bonus === true));
  const faults = found.flatMap((deck) => (deck.ok ? [] : deck.error));
  if (faults.length > 0) throw new InvalidInput(faults);
  const [first, second] = found.flatMap((deck) => (deck.ok ? [deck.value.cards] : []));

  const start = options["even-start"] ? "even" : "classic";
  const job: DuelJob = { kind: "duels", decks: [first!, second ?? first!], levels, start, seed };
  const fileNames = operands.map((operand) => basename(operand));
  const balance = balanceOf(job, await simulate(job, effort), fileNames[0] === fileNames[1] ? operands : fileNames);
  stdout.lines(options.json ? [printable(JSON.stringify(balance))] : balanceLines(balance));
  return Exit.Done;
}
