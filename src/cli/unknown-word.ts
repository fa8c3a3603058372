// The first word of a command line, when it is no command and no deck.

import { list, message } from "../base/message.ts";
import { InvalidInput } from "../base/result.ts";
import { quoted } from "../base/text.ts";
import { locateDeck } from "../session/decks.ts";
import type { Options } from "./arguments.ts";
import { treeOption } from "./environment.ts";

/** What does the job, and the words that people try for it. */
const TRIED: readonly (readonly [string, readonly string[]])[] = [
  ["tidefall scores", ["stats", "statistics", "highscores", "high-scores", "leaderboard", "records", "top"]],
  ["tidefall play --load NAME", ["load", "resume", "continue", "save", "saves"]],
  ["tidefall --replay FILE", ["replay", "replays", "watch"]],
  ["tidefall voyage --daily", ["daily"]],
  ["tidefall play", ["expedition"]],
  ["tidefall deck list", ["list", "cards"]],
  ["tidefall pack", ["mod", "mods", "addon", "plugin"]],
  ["tidefall host", ["serve", "server", "multiplayer"]],
  ["tidefall join INVITE", ["connect"]],
  ["tidefall check FILE", ["validate", "verify", "lint"]],
  ["tidefall data", ["backup", "restore", "repair", "reset", "export", "import"]],
  ["tidefall --version", ["version"]],
  ["tidefall", ["start", "run", "new", "menu", "settings", "options", "editor", "builder", "tutorial"]],
];

/** `refusal` says that `word` is no deck. If no deck goes by it at all, this adds what may have been meant. */
export function withCommandAdvice(
  refusal: InvalidInput,
  word: string,
  commands: readonly string[],
  options: Options,
): InvalidInput {
  if (locateDeck(treeOption(options), word)) return refusal;
  const [meant] = TRIED.find(([, words]) => words.includes(word.toLowerCase())) ?? [];
  const complaint = message("cli-no-command-either", { typed: quoted(word) });
  const guess = meant ? message("did-you-mean", { word: meant }) : "";
  return new InvalidInput(
    refusal.faults,
    list(["tidefall:", complaint, guess], "sentences"),
    message("cli-commands", { commands: list(commands, "and") }),
  );
}
