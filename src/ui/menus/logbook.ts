import { message } from "../../base/message.ts";
import { failuresOf } from "../../base/result.ts";
import { beginLogbook, readLogbook, replayFinder } from "../../store/logbook/replays.ts";
import { isDamage } from "../../store/logbook/volumes.ts";
import type { App } from "../app.ts";
import { browseLogbook } from "../flows/logbook.ts";
import { progressEvery } from "../text/reports/recovery-report.ts";
import { showBusy } from "./prompts.ts";
import { watchPath } from "./records.ts";

export function logbookMenu(app: App): Promise<void> {
  const { tree, words } = app;
  const onReplay = progressEvery(words, 250, (line) => showBusy(app, message("menu-logbook"), line));
  // What cannot be entered, as on a read-only disk, is still read from its replay.
  failuresOf([() => beginLogbook(tree, Number.POSITIVE_INFINITY, onReplay)]);
  const { games, faults } = readLogbook(tree, "facts", onReplay);
  const warning = faults.length === 0 ? null : message(faults.some(isDamage) ? "logbook-damaged" : "logbook-has-newer");
  return browseLogbook(app, { games, warning, replayOf: replayFinder(tree) }, (path, how) => watchPath(app, path, how));
}
