import type { Value } from "../base/message.ts";
import { message } from "../base/message.ts";
import { Trouble } from "../base/result.ts";
import type { Words } from "../base/words.ts";
import { prepareTree } from "../session/start-up.ts";
import { readProfile } from "../store/profile-file.ts";
import { readSettings } from "../store/settings-file.ts";
import type { DataTree } from "../store/tree.ts";
import { App } from "../ui/app.ts";
import { mainMenu } from "../ui/menus/main-menu.ts";
import { tell } from "../ui/menus/prompts.ts";
import { Quit } from "../ui/terminal/keyboard.ts";
import { hasTerminal } from "../ui/terminal/terminal.ts";
import { stderr } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit } from "./arguments.ts";
import { treeOption } from "./environment.ts";
import { usageLines } from "./help.ts";

/** Milliseconds. By then the first screen is up. */
const WARM_UP_DELAY = 100;

/** Takes the terminal, says what start-up has to say, runs `body` and gives the terminal back. */
export async function onFullScreen(
  words: Words,
  tree: DataTree,
  plain: boolean,
  notices: readonly Value[],
  body: (app: App) => Promise<unknown>,
): Promise<void> {
  const { settings, warnings } = readSettings(tree);
  const app = new App(tree, words, settings, plain);
  // An error from a timer or a callback would otherwise be printed on the alternate screen, and vanish with it.
  const strayError = new Promise<never>((_resolve, reject) => {
    process.on("uncaughtException", reject).on("unhandledRejection", reject);
  });
  const session = async (): Promise<void> => {
    const news = [...notices, ...warnings];
    if (news.length > 0) await tell(app, "Tidefall", news);
    const profile = readProfile(tree);
    if (!profile.ok) await (await import("../ui/menus/recovery.ts")).offerRecovery(app, profile.error);
    await body(app);
  };
  app.terminal.open();
  setTimeout(async () => (await import("../ui/flows/warm-up.ts")).warmUp(app), WARM_UP_DELAY).unref();
  try {
    await Promise.race([session(), strayError]);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  } finally {
    await app.terminal.close();
  }
  if (app.session?.trouble)
    throw new Trouble(message("cli-not-saved", { trouble: app.words.tell(app.session.trouble) }));
}

/** `tidefall` with no command. */
export async function menusCommand(args: Arguments): Promise<number> {
  allowOnly(message("cli-for-menus"), args, [], 0);
  if (!hasTerminal()) {
    stderr.lines([`tidefall: ${args.words.say("cli-needs-terminal")}`, "", ...usageLines(args.words)]);
    return Exit.WrongArguments;
  }
  const tree = treeOption(args.options);
  await onFullScreen(args.words, tree, args.options.plain ?? false, prepareTree(tree), mainMenu);
  return Exit.Done;
}
