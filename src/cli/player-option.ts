// A PLAYER on the command line: a level, or `bot:COMMAND`. The code for bots is loaded only once one is named.

import { LEVELS } from "../ai/levels.ts";
import { list, message, type Value } from "../base/message.ts";
import { closest, suggesting } from "../base/suggest.ts";
import { quoted } from "../base/text.ts";
import { computerPlayer } from "../game/computer.ts";
import type { BotOptions } from "../net/bot/bot.ts";
import type { Lineup, PlayerName } from "../net/bot/lineup.ts";
import type { Hired } from "../net/bot/player.ts";
import { stderr } from "../ui/text/streams/output.ts";
import { type Arguments, type Options, WrongArguments, wholeNumber } from "./arguments.ts";

const BOT = "bot:";
const LONGEST_MOVE_TIME = 3_600_000;
/** A comma inside a bot's command parts nothing, unless a whole player follows it. */
const BETWEEN_AGENTS = new RegExp(`,(?=\\s*(?:${BOT}|(?:${LEVELS.join("|")})\\s*(?:,|$)))`, "i");

export function isBot(player: PlayerName): player is `bot:${string}` {
  return player.startsWith(BOT);
}

function commandOf(bot: `bot:${string}`): string {
  return bot.slice(BOT.length);
}

export function playerOption(option: Value, value: string): PlayerName {
  const level = LEVELS.find((name) => name === value.toLowerCase());
  if (level) return level;
  if (!value.toLowerCase().startsWith(BOT)) {
    const allowed = message("cli-one-of", { option, choices: list(LEVELS, "or"), typed: quoted(value) });
    throw new WrongArguments(
      closest(value, LEVELS)
        ? suggesting(allowed, value, LEVELS)
        : list([allowed, message("cli-bot-form")], "sentences"),
    );
  }
  const command = value.slice(BOT.length).trim();
  if (command === "") throw new WrongArguments(message("cli-bot-needs-command", { option }));
  return `${BOT}${command}`;
}

/** `--agents`: one player for both sides, or two. */
export function agentsOption({ agents = "normal" }: Options): [PlayerName, PlayerName] {
  const names = agents.split(BETWEEN_AGENTS).flatMap((part) => (/^\s*bot:/i.test(part) ? part : part.split(",")));
  if (names.length > 2) throw new WrongArguments(message("cli-too-many-agents", { typed: quoted(agents) }));
  const [first, second] = names.map((name) => playerOption("--agents", name.trim()));
  return [first!, second ?? first!];
}

function report(text: string | Uint8Array): void {
  stderr.write(text);
  stderr.flush();
}

export function moveTimeOption({ "move-time": time }: Options): number | undefined {
  return time === undefined ? undefined : wholeNumber("--move-time", time, 1, LONGEST_MOVE_TIME);
}

/** What a bot writes to stderr goes to ours, as its author will be looking for it there. */
export function botOptions(options: Options): BotOptions {
  return { moveTime: moveTimeOption(options), log: report };
}

/** Gets a level or a bot ready to play. On the full screen, nothing may be printed. */
export async function hirePlayer(
  player: PlayerName,
  { options, words }: Arguments,
  { fullScreen }: { readonly fullScreen: boolean },
): Promise<Hired> {
  const settings = botOptions(options);
  if (!isBot(player)) {
    const playerFor: Hired["playerFor"] = (seed) => computerPlayer(seed, player);
    return { name: null, playerFor, status: () => null, [Symbol.asyncDispose]: async () => {} };
  }
  const { hireBot } = await import("../net/bot/player.ts");
  if (fullScreen) return hireBot(commandOf(player), { moveTime: settings.moveTime });
  return hireBot(commandOf(player), settings, (forfeit) => report(`${words.tell(forfeit)}\n`));
}

/** Gets levels and bots ready for a series of games. */
export async function lineUp(players: readonly PlayerName[], moveTime: number | undefined): Promise<Lineup> {
  const [{ Bot }, { Lineup }] = await Promise.all([import("../net/bot/bot.ts"), import("../net/bot/lineup.ts")]);
  return new Lineup(players.map((one) => (isBot(one) ? new Bot(commandOf(one), { moveTime, log: report }) : one)));
}
