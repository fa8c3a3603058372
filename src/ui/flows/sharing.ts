// Sharing a game from the full screen: text goes to the clipboard, and a page or a cast into a file.

import { message, type Value } from "../../base/message.ts";
import { reasonOf } from "../../base/result.ts";
import { printable } from "../../base/text.ts";
import { type ReviewedTurn, reviewTasks } from "../../game/review/review.ts";
import { reviewOnThreads } from "../../game/review/threads.ts";
import type { Marks } from "../../game/setup.ts";
import { writeKept } from "../../store/disk/write.ts";
import type { App } from "../app.ts";
import { drawNotice } from "../screens/dialog.ts";
import { castLines } from "../share/cast.ts";
import { type Exhibit, exhibitOf } from "../share/exhibit.ts";
import { pageHtml } from "../share/page.ts";
import { summaryLines } from "../share/summary.ts";
import type { Draw } from "../terminal/terminal.ts";
import { codeCommand } from "../text/words/challenge-text.ts";
import { pickOption } from "./dialogs.ts";
import { copyOut, readToCopy } from "./reading.ts";

const TITLE = message("share-title");

const busy =
  (backdrop: Draw, text: () => Value): Draw =>
  (frame) =>
    drawNotice(backdrop(frame), { title: TITLE, text: text() }, [["Esc", message("does-back")]]);

async function save(app: App, { game }: Exhibit, form: "html" | "cast", text: string): Promise<void> {
  const path = app.tree.sharedFile(`${game.start.kind}-${Bun.hash.crc32(text).toString(16)}.${form}`);
  try {
    writeKept(path, `${text}\n`);
    await readToCopy(app, TITLE, [message(`share-saved-${form}`), "", printable(path)]);
  } catch (error) {
    await readToCopy(app, TITLE, [reasonOf(error)]);
  }
}

/** None of a game that goes on, as that would be a hint. Null if the player breaks off. */
async function reviewed(app: App, { game, end }: Exhibit, backdrop: Draw): Promise<ReviewedTurn[] | null> {
  const tasks = end.toAct === null ? reviewTasks(game, end.seat) : [];
  const stop = new AbortController();
  let done = 0;
  const work = reviewOnThreads(tasks, stop.signal, () => {
    done++;
    app.terminal.redraw();
  });
  const draw = busy(backdrop, () => message("share-reviewing", { done, turns: tasks.length }));
  for (;;) {
    const key = await app.terminal.presentUntil(draw, work);
    if (key === null) return work;
    if (key !== "escape") continue;
    stop.abort();
    return null;
  }
}

export async function share(app: App, game: Exhibit["game"], marks: Marks, backdrop: Draw): Promise<void> {
  const { words, content, terminal } = app;
  const exhibit = exhibitOf({ words, content, pictures: terminal.pictures ?? content.pictures }, game, marks);
  const ways = ["summary", ...(exhibit.code ? ["code" as const] : []), "html", "cast"] as const;
  const options = ways.map((value) => ({ value, label: message(`share-as-${value}`) }));
  const way = await pickOption(app, backdrop, { title: TITLE }, options);
  if (way === "summary") await copyOut(app, TITLE, summaryLines(exhibit, terminal.frame.theme?.ascii ?? false));
  if (way === "code") await copyOut(app, TITLE, [codeCommand(exhibit.code!)]);
  if (way === "cast") {
    terminal.showNow(busy(backdrop, () => message("share-drawing")));
    await save(app, exhibit, way, [...castLines(exhibit)].join("\n"));
  }
  const turns = way === "html" && (await reviewed(app, exhibit, backdrop));
  if (turns) await save(app, exhibit, "html", pageHtml(exhibit, turns));
}
