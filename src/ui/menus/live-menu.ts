// A menu whose page changes as the other side of a meeting does things.

import { type Message, message, type Value } from "../../base/message.ts";
import type { Meeting } from "../../net/peer/meeting.ts";
import type { App } from "../app.ts";
import type { Page } from "../screens/reader.ts";
import type { Line } from "../terminal/canvas.ts";
import { statusText } from "../text/words/meeting-text.ts";
import { choose, type MenuPage, type Option, usualPage } from "./prompts.ts";

const LEAVE = "leave";

export interface MenuEntry extends Option<string> {
  /** A line given to `tell` is shown as what came of it. */
  run(tell: (line: Line) => void): unknown;
}

/** The menu as it stands at one moment. */
export interface LivePage {
  readonly above: Page;
  readonly question: Value;
  readonly entries: readonly MenuEntry[];
  readonly selectable?: boolean;
}

/** An entry goes by the id of its label, which stays the same while the page changes around it. */
export function entry(label: Message, run: MenuEntry["run"], hint?: Value): MenuEntry {
  return { value: label.id, label, run, hint };
}

export function titleOf({ role }: Meeting): Value {
  return role === "host" ? message("new-host") : message("new-join");
}

/** Shows the page, with whatever is amiss, until `isDone`. False if the player leaves first. */
export async function liveMenu(
  app: App,
  meeting: Meeting,
  pageNow: () => LivePage,
  isDone: () => boolean,
): Promise<boolean> {
  const unless = <T>(holds: () => boolean, body: () => Promise<T>): Promise<T | null> =>
    meeting.unless(holds, (signal) => app.terminal.waits.run(signal, body));
  const looks = (): string => JSON.stringify([pageNow(), statusText(app.words, meeting)]);
  // News leaves the cursor where it is, and a new question starts at its top.
  let cursor: { question: Value; on: string | undefined } | undefined;
  let note: Line | null = null;
  while (!isDone()) {
    if (meeting.failure) throw meeting.failure;
    const [page, shown, status] = [pageNow(), looks(), statusText(app.words, meeting)];
    const news: Line[] = [...(status ? [[[app.words.tell(status), "treasure"]] as Line] : []), ...(note ? [note] : [])];
    const above = news.length > 0 ? [...page.above, ...(page.above.length > 0 ? [""] : []), ...news] : page.above;
    const options = [...page.entries, { value: LEAVE, label: message("lobby-leave") }];
    const prompt = {
      ...page,
      title: titleOf(meeting),
      above,
      options,
      initial: cursor && Bun.deepEquals(cursor.question, page.question) ? cursor.on : undefined,
    };
    const usual = usualPage(prompt);
    const draw: MenuPage["draw"] = (sight, frame) => {
      cursor = { question: page.question, on: options[sight.rows.find(({ active }) => active)?.tag ?? 0]?.value };
      return usual.draw(sight, frame);
    };
    const asked = async (): Promise<string> => (await choose(app, prompt, { ...usual, draw })) ?? LEAVE;
    const chosen = await unless(() => isDone() || looks() !== shown, asked);
    if (chosen === LEAVE) return false;
    const picked = page.entries.find(({ value }) => value === chosen);
    // A key that was meant for the page before must not agree to anything on the next.
    if (!picked) app.terminal.guard();
    note = null;
    const tell = (line: Line): void => {
      note = line;
    };
    await unless(isDone, async () => picked?.run(tell));
  }
  return true;
}
