import { quoted } from "../base/text.ts";
import { defaultDeck } from "../content/decks.ts";
import type { RuleSet } from "../duel/card.ts";
import type { Table } from "../duel/setup.ts";
import { checkBot } from "../net/bot/check.ts";
import { commandLineOf } from "../net/bot/shell.ts";
import { duelTable } from "../session/open-duel.ts";
import { stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit, oneOf, WrongArguments } from "./arguments.ts";
import { embeddedContent } from "./environment.ts";
import { botOptions } from "./player-option.ts";

/** One operand is a command line as it stands. Several were split by the player's shell, and must stay so. */
function commandFrom(words: readonly string[]): string {
  const line = words.length === 1 ? words[0]! : commandLineOf(process.platform, words);
  return line.replace(/^bot:/, "").trim();
}

/** `tidefall bot check COMMAND`. */
export async function botCommand(args: Arguments): Promise<number> {
  allowOnly("bot check", args, ["move-time"], Number.POSITIVE_INFINITY);
  const [verb, ...words] = args.operands;
  if (verb !== undefined) oneOf("The word after bot", verb, ["check"]);
  const command = commandFrom(words);
  if (command === "") throw new WrongArguments('bot check needs a command, as in: tidefall bot check "python3 bot.py"');
  const content = embeddedContent();
  const tableUnder = (rules: RuleSet): Table => {
    const { cards } = defaultDeck(content, rules).deck;
    return duelTable([cards, cards], { rules, start: "classic" }, content);
  };
  const tables = { classic: tableUnder("classic"), tide: tableUnder("tides") };
  let passed = true;
  for await (const { duty, verdict, remarks } of checkBot(command, botOptions(args.options), tables)) {
    stdout.lines([`${verdict.padEnd(6)}${duty}`, ...remarks.map((remark) => `      ${remark}`)]);
    stdout.flush();
    passed &&= verdict !== "wrong";
  }
  stdout.line(`${quoted(command)} ${passed ? "follows" : "does not follow"} the protocol.`);
  return passed ? Exit.Done : Exit.Failed;
}
