import { failuresOf } from "../base/result.ts";
import { isPlayerName, LONGEST_PLAYER_NAME } from "../base/text.ts";
import { toldPlayer } from "../game/stored-names.ts";
import { lacksName, noteNameChosen } from "../session/player-name.ts";
import { readSettings, writeSettings } from "../store/settings-file.ts";
import type { DataTree } from "../store/tree.ts";
import { hasTerminal } from "../ui/terminal/terminal.ts";
import { LineReader } from "../ui/text/streams/line-reader.ts";
import { stdout } from "../ui/text/streams/output.ts";
import type { Arguments } from "./arguments.ts";

/** Before `host` or `join`, asks a person who has no name for one. A script is never asked, and gets null. */
export async function askedName(tree: DataTree, { options, words }: Arguments): Promise<string | null> {
  const { settings } = readSettings(tree);
  const isAnswered = [options.name, options.load, options.autoplay].some((option) => option !== undefined);
  if (isAnswered || options.plain || !hasTerminal() || !lacksName(tree, settings)) return null;
  const input = new LineReader(0, () => stdout.flush());
  for (;;) {
    stdout.write(`${words.say("cli-ask-name")} [${words.tell(toldPlayer(settings.name))}] `);
    const typed = await input.next();
    if (typed === null) return null;
    const name = typed.trim() || settings.name;
    if (isPlayerName(name)) {
      // If it cannot be stored, it holds for this duel and is asked for again.
      if (failuresOf([() => writeSettings(tree, { name })]).length === 0) noteNameChosen(tree);
      return name;
    }
    stdout.line(words.say("cli-name-length", { most: LONGEST_PLAYER_NAME }));
  }
}
