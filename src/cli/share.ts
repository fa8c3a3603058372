import { message } from "../base/message.ts";
import { Trouble } from "../base/result.ts";
import { type ReviewedTurn, reviewTasks } from "../game/review/review.ts";
import { reviewOnThreads } from "../game/review/threads.ts";
import type { OpenedRecord } from "../record/replay.ts";
import { picturesFor } from "../store/packs/library.ts";
import { castLines } from "../ui/share/cast.ts";
import { type Exhibit, exhibitOf, type ShareForm } from "../ui/share/exhibit.ts";
import { pageHtml } from "../ui/share/page.ts";
import { summaryLines } from "../ui/share/summary.ts";
import { stdout } from "../ui/text/streams/output.ts";
import type { Arguments } from "./arguments.ts";
import { embeddedContent, treeOption } from "./environment.ts";
import { effortOption, watched } from "./simulation.ts";

/** None of a game that goes on, as that would be a hint. */
async function reviewed({ words, options }: Arguments, { game, end }: Exhibit): Promise<ReviewedTurn[]> {
  const tasks = end.toAct === null ? reviewTasks(game, end.seat) : [];
  const began = performance.now();
  let done = 0;
  const turns = await watched(effortOption(words, options, tasks.length), ({ signal, onProgress }) =>
    reviewOnThreads(tasks, signal, () => onProgress(++done, (performance.now() - began) / 1000)),
  );
  if (turns.length < tasks.length) throw new Trouble(message("share-interrupted"));
  return turns;
}

/** `tidefall --replay FILE --as FORM`. */
export async function printShared(args: Arguments, form: ShareForm, { record, timeline }: OpenedRecord): Promise<void> {
  const { words, options } = args;
  const content = embeddedContent();
  const packs = record.kind === "voyage" && record.setup.voyage?.packs;
  const pictures = packs ? picturesFor(treeOption(options), packs) : content.pictures;
  const exhibit = exhibitOf({ words, content, pictures }, timeline, record);
  if (form === "summary") stdout.lines(summaryLines(exhibit, options.plain ?? false));
  else if (form === "html") stdout.line(pageHtml(exhibit, await reviewed(args, exhibit)));
  else for (const line of castLines(exhibit)) stdout.line(line);
}
