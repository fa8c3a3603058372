// Asking a question in a box over `backdrop`, and waiting for the answer.

import { message, type Value } from "../../base/message.ts";
import { PLAIN_FORM } from "../../base/phrase.ts";
import { fit, width } from "../../base/text.ts";
import type { App } from "../app.ts";
import {
  drawNotice,
  drawOptions,
  drawTyping,
  LONGEST_ENTRY,
  MOST_OPTIONS,
  type Question,
  scrolledTo,
  stepCursor,
} from "../screens/dialog.ts";
import { TextEntry } from "../screens/text-entry.ts";
import type { Canvas } from "../terminal/canvas.ts";
import { type Key, numbersOf, shortcutOf } from "../terminal/keys.ts";
import type { Draw } from "../terminal/terminal.ts";

export interface DialogOption<T> {
  readonly value: T;
  readonly label: Value;
  /** Chooses it at once, in every language. A translation of the label may add one of its own, as `.key`. */
  readonly key?: Key;
}

/** Returns the value of the chosen option, or null on Esc. */
export async function pickOption<const T>(
  app: App,
  backdrop: Draw,
  question: Question & {
    readonly initial?: NoInfer<T> | undefined;
    /** Draws the option under the cursor beside the box. */
    preview?(canvas: Canvas, value: NoInfer<T>): void;
  },
  options: readonly DialogOption<T>[],
): Promise<T | null> {
  const { words } = app;
  const keys = options.map(({ label, key }) => key && (words.attribute(label, "key", PLAIN_FORM) ?? key));
  const texts = options.map(({ label }) => words.tell(label));
  const columns = Math.max(...texts.map(width)) + 2;
  const labels = texts.map((text, i) => (keys[i] ? fit(text, columns) + keys[i].toUpperCase() : text));
  const initial = options.findIndex(({ value }) => value === question.initial);
  for (let cursor = Math.max(0, initial), first = 0; ; ) {
    first = scrolledTo(first, cursor, MOST_OPTIONS, options.length);
    const key = await app.terminal.present((frame) => {
      const canvas = drawOptions(backdrop(frame), question, labels, cursor, first);
      question.preview?.(canvas, options[cursor]!.value);
      return canvas;
    });
    if (key === "escape") return null;
    const hot = options[keys.indexOf(key.toLowerCase())] ?? options.find((option) => option.key === shortcutOf(key));
    const chosen = key === "enter" ? options[cursor] : hot;
    if (chosen) return chosen.value;
    cursor = numbersOf(key, "option")?.[0] ?? stepCursor(cursor, key, options.length);
  }
}

const NO_OR_YES: readonly DialogOption<boolean>[] = [
  { value: false, label: message("dialog-no"), key: "n" },
  { value: true, label: message("dialog-yes"), key: "y" },
];

/** The cursor starts on No, so that a hurried Enter loses nothing. Y and N answer at once. */
export async function askYesNo(app: App, backdrop: Draw, question: Question): Promise<boolean> {
  return (await pickOption(app, backdrop, question, NO_OR_YES)) === true;
}

/** Waits for any key. */
export async function notify(app: App, backdrop: Draw, question: Question): Promise<void> {
  await app.terminal.present((frame) => drawNotice(backdrop(frame), question));
}

/** Asks for a line of text until `fault` finds nothing wrong with it. Returns it trimmed, or null on Esc. */
export async function askText(
  app: App,
  backdrop: Draw,
  question: Question,
  initial = "",
  fault: (text: string) => Value | null = () => null,
): Promise<string | null> {
  const entry = new TextEntry(initial, LONGEST_ENTRY);
  for (let complaint: Value | null = null; ; ) {
    const key = await app.terminal.present((frame) => drawTyping(backdrop(frame), question, entry, complaint));
    if (key === "escape") return null;
    entry.press(key);
    const text = entry.text.trim();
    complaint = key !== "enter" ? null : text === "" ? message("dialog-type-something") : fault(text);
    if (key === "enter" && complaint === null) return text;
  }
}
