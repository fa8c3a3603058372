import { message } from "../base/message.ts";
import { fit, quoted, width } from "../base/text.ts";
import { defaultDeck } from "../content/decks.ts";
import type { RuleSet } from "../duel/card.ts";
import type { Table } from "../duel/setup.ts";
import { checkBot, VERDICTS } from "../net/bot/check.ts";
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

async function schema(args: Arguments): Promise<number> {
  allowOnly("bot schema", args, ["json"], 0);
  const { protocolJsonSchema } = await import("../net/schema/messages.ts");
  stdout.line(JSON.stringify(protocolJsonSchema(), null, 2));
  return Exit.Done;
}

async function check(args: Arguments): Promise<number> {
  allowOnly("bot check", args, ["move-time"], Number.POSITIVE_INFINITY);
  const { words } = args;
  const command = commandFrom(args.operands);
  if (command === "") throw new WrongArguments(message("bot-check-needs-command"));
  const content = embeddedContent();
  const tableUnder = (rules: RuleSet): Table => {
    const { cards } = defaultDeck(content, rules).deck;
    return duelTable([cards, cards], { rules, start: "classic" }, content);
  };
  const tables = { classic: tableUnder("classic"), tides: tableUnder("tides") };
  const indent = Math.max(...VERDICTS.map((verdict) => width(words.say(`bot-verdict-${verdict}`)))) + 1;
  let passed = true;
  for await (const { duty, verdict, remarks } of checkBot(command, botOptions(args.options), tables)) {
    stdout.line(fit(words.say(`bot-verdict-${verdict}`), indent) + words.tell(duty));
    stdout.lines(remarks.map((remark) => " ".repeat(indent) + words.tell(remark)));
    stdout.flush();
    passed &&= verdict !== "wrong";
  }
  stdout.line(words.say(passed ? "bot-check-passed" : "bot-check-failed", { command: quoted(command) }));
  return passed ? Exit.Done : Exit.Failed;
}

const VERBS = { check, schema };

/** `tidefall bot check COMMAND` and `bot schema`. */
export function botCommand(args: Arguments): Promise<number> {
  const [verb = "check", ...operands] = args.operands;
  return VERBS[oneOf(message("cli-word-after", { command: "bot" }), verb, ["check", "schema"])]({ ...args, operands });
}
