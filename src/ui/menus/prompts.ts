import { select, text } from "@clack/prompts";
import { message, type Value } from "../../base/message.ts";
import { printable, wrap } from "../../base/text.ts";
import type { App } from "../app.ts";
import { read } from "../flows/reading.ts";
import { drawMenu, type Heading, headingLines, type MenuOption, type MenuState, PROMPT_ROWS } from "../screens/menu.ts";
import type { Page } from "../screens/reader.ts";
import { TextEntry } from "../screens/text-entry.ts";
import type { Canvas, Frame } from "../terminal/canvas.ts";
import { LONGEST_PASTE } from "../terminal/decoder.ts";
import type { Size } from "../terminal/geometry.ts";
import { type Key, numbersOf, shortcutOf } from "../terminal/keys.ts";
import { ClackPrompt, tagged } from "./clack.ts";

const SMALLEST: Size = { width: 40, height: 12 };
/** Those that clack's lists know, with the letters of vi. */
const LIST_KEYS: readonly Key[] = ["up", "down", "left", "right", "enter", "h", "j", "k", "l"];

export interface Prompt extends Heading {
  readonly question: Value;
  /** Leaves the mouse to the terminal, for a page with text to copy. */
  readonly selectable?: boolean;
}

export interface Option<T> extends Omit<MenuOption, "label" | "hint"> {
  readonly value: T;
  readonly label: Value;
  readonly hint?: Value | undefined;
}

/** A page for a list other than the usual one. */
export interface MenuPage {
  /** How many the prompt may take. */
  rows(frame: Frame): number;
  draw(sight: MenuState, frame: Frame): Canvas;
}

export function usualPage(prompt: Prompt): MenuPage {
  return {
    rows: (frame) => frame.height - 1 - headingLines(prompt, frame).length,
    draw: (sight, frame) => Object.assign(drawMenu(sight, frame), { selectable: prompt.selectable ?? false }),
  };
}

const questionLines = ({ question }: Prompt, { words, width }: Frame): string =>
  wrap(printable(words.tell(question)), width - 4).join("\n");

/** Where a key that clack does not know takes the cursor, and which way to go on from a disabled option. */
function jumpOf(
  key: Key,
  cursor: number,
  screenful: number,
  count: number,
): readonly [to: number, way: number] | undefined {
  const pointed = numbersOf(key, "option") ?? numbersOf(key, "choose");
  if (pointed) return [pointed[0]!, 1];
  return new Map<Key, readonly [number, number]>([
    ["home", [0, 1]],
    ["end", [count - 1, -1]],
    ["pageup", [Math.max(0, cursor - screenful), 1]],
    ["pagedown", [Math.min(count - 1, cursor + screenful), -1]],
    ["previous", [cursor - 1, -1]],
    ["next", [cursor + 1, 1]],
  ]).get(key);
}

/** One of `options`, of which at least one is enabled, or null on Esc. Each stays on one line. */
export async function choose<T>(
  app: App,
  prompt: Prompt & { readonly options: readonly Option<T>[]; readonly initial?: T | null | undefined },
  page: MenuPage = usualPage(prompt),
): Promise<T | null> {
  const shown = (value: Value = ""): string => printable(app.words.tell(value));
  const options = prompt.options.map((option) => ({ ...option, label: shown(option.label), hint: shown(option.hint) }));
  const listed = options.map(({ label, hint, disabled = false }, value) => {
    return { value, label: tagged(label, value), disabled, ...(hint ? { hint } : {}) };
  });
  const start = (initialValue: number): ClackPrompt<number> => {
    const { frame } = app.terminal;
    const question = { message: questionLines(prompt, frame), showInstructions: false, options: listed, initialValue };
    return new ClackPrompt<number>((streams) => select({ ...streams, ...question }), page.rows(frame));
  };
  let list = start(options.findIndex((option) => !option.disabled && option.value === prompt.initial));
  const cursor = (): number => list.rows.find(({ active }) => active)?.tag ?? 0;
  const restart = (at: number): void => {
    list.close();
    list = start(at);
  };
  try {
    while (list.answer === undefined) {
      const key = await app.terminal.present((frame) => {
        if (page.rows(frame) !== list.height) restart(cursor());
        return page.draw({ ...prompt, options, rows: list.rows }, frame);
      }, SMALLEST);
      if (key === "escape") return null;
      let [to, way] = jumpOf(key, cursor(), list.height - 6, options.length) ?? [-1, 0];
      while (options[to]?.disabled) to += way;
      if (options[to]) restart(to);
      const passed = numbersOf(key, "choose") ? "enter" : shortcutOf(key);
      if (LIST_KEYS.includes(passed)) await list.press(passed);
    }
  } finally {
    list.close();
  }
  app.sound.play("select");
  return options[list.answer]!.value;
}

/** A trimmed line of text in which `fault` finds nothing wrong, or null on Esc. Enter alone gives `initial`. */
export async function ask(
  app: App,
  prompt: Prompt & { readonly initial?: string; readonly fault?: (answer: string) => Value | null },
): Promise<string | null> {
  const { initial = "", fault } = prompt;
  const page = usualPage(prompt);
  // Clack's own line splits characters and takes seconds over a long paste, so ours stands in its place.
  const entry = { typed: new TextEntry("", LONGEST_PASTE), placeholder: initial };
  const meant = (): string => entry.typed.text.trim() || initial;
  const validate = (): string | undefined => {
    const complaint = meant() === "" ? message("dialog-type-something") : fault?.(meant());
    return complaint ? printable(app.words.tell(complaint)) : undefined;
  };
  const question = { message: questionLines(prompt, app.terminal.frame), validate };
  const field = new ClackPrompt<string>((streams) => text({ ...streams, ...question }), 1 << 10);
  const rows = (): MenuState["rows"] =>
    field.rows.map((row, i, all) => (i === all.length - 2 ? { ...row, tag: 0 } : row));
  try {
    while (field.answer === undefined) {
      const key = await app.terminal.present(
        (frame) => page.draw({ ...prompt, options: [], rows: rows(), entry }, frame),
        SMALLEST,
      );
      if (key === "escape") return null;
      entry.typed.press(key);
      // Any other key only takes a complaint away.
      await field.press(key === "enter" ? key : "ctrl-u");
    }
  } finally {
    field.close();
  }
  return meant();
}

/** The cursor starts on message("dialog-no"), and Esc means no. `yes` says what agreeing does. */
export async function confirm(app: App, prompt: Prompt & { readonly yes: Value }): Promise<boolean> {
  const options = [
    { value: false, label: message("dialog-no") },
    { value: true, label: prompt.yes },
  ];
  return (await choose(app, { ...prompt, options })) === true;
}

/** Shows at once what is being done, for work that does not stop to listen for keys. */
export function showBusy(app: App, title: Value, line: Value): void {
  const rows = [app.words.tell(line), ""].map((text) => ({ text, tag: null, active: false }));
  app.terminal.showNow((frame) => drawMenu({ title, rows: [rows[1]!, ...rows], options: [] }, frame));
}

/** Shows some lines until Enter or Esc. More than fit above a prompt are shown on a page that scrolls. */
export async function tell(app: App, title: Value, lines: Page): Promise<void> {
  const { frame } = app.terminal;
  const prompt = { title, above: lines, question: message("prompt-go-on") };
  if (headingLines(prompt, { ...frame, height: 999 }).length > frame.height - PROMPT_ROWS)
    await read(app, title, lines);
  else await choose(app, { ...prompt, options: [{ value: true, label: message("prompt-ok") }] });
}
