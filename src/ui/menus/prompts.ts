// The only module that knows clack. It runs each prompt on streams of our own, so that the terminal has one owner.

import { PassThrough, type Readable, Writable } from "node:stream";
import { select, text } from "@clack/prompts";
import { printable, width } from "../../base/text.ts";
import type { App } from "../app.ts";
import { flow } from "../screens/frame.ts";
import { type Page, read } from "../screens/reader.ts";
import { Canvas, clipped, type Line, type Size } from "../terminal/canvas.ts";
import { inCharacterSet } from "../terminal/characters.ts";
import { sequenceOf } from "../terminal/decoder.ts";
import { type Key, textOf } from "../terminal/keys.ts";

const SMALLEST: Size = { width: 40, height: 12 };
/** Rows that a prompt keeps for itself, however much stands above it. */
const PROMPT_ROWS = 9;
const GUIDE_CODES = 10;
const COLOUR = new RegExp(`${"\x1b"}\\[[39]\\dm`, "g");

/** Every prompt is a page of its own: a title, some lines, then the question. */
export interface Prompt {
  readonly title: string;
  readonly above?: Page;
  readonly message: string;
}

interface Streams {
  readonly input: Readable;
  readonly output: Writable;
  readonly signal: AbortSignal;
}

function headerOf({ title, above = [] }: Prompt, size: Size): Canvas {
  const bar = (line: Line): Line => [["│  ", "faint"], ...line];
  const body = above.flatMap((line) => flow(typeof line === "string" ? [line] : line, size.width - 4));
  const room = Math.max(0, size.height - PROMPT_ROWS - 2);
  const shown = body.length > room ? [...body.slice(0, Math.max(0, room - 1)), ["…"]] : body;
  const lines: Line[] = [
    [
      ["┌  ", "faint"],
      [title, "accent"],
    ],
    ...(shown.length > 0 ? [[], ...shown].map(bar) : []),
  ];
  const canvas = new Canvas({ width: size.width, height: lines.length });
  canvas.writeLines({ x: 0, y: 0, width: size.width, height: lines.length }, lines);
  return canvas;
}

/** Runs a clack prompt until it is answered, or null on Esc. After a resize it starts again and is given the same keys. */
async function run<T extends string | number>(
  app: App,
  prompt: Prompt,
  start: (streams: Streams, size: Size) => Promise<T | symbol>,
): Promise<T | null> {
  const { terminal } = app;
  const typed: Key[] = [];
  for (;;) {
    await terminal.awaitRoom(SMALLEST);
    const { size, theme } = terminal;
    const header = headerOf(prompt, size);
    let frame = `\x1b[H\x1b[2J${header
      .render({ ...theme, ownBackground: true })
      .map((row) => `${row.trimEnd()}\r\n`)
      .join("")}`;
    const output = new Writable({
      write(chunk: Buffer, _encoding, done): void {
        const sent = chunk.toString().replaceAll("\n", "\r\n");
        // Clack's own diamond and triangle do not mean mana and damage.
        const drawn = inCharacterSet(theme.ascii ? sent.replace(/[◆▲]/g, "*") : sent, theme);
        frame += theme.depth !== "none" ? drawn : drawn.replace(COLOUR, "");
        done();
      },
    });
    // Clack counts the escape codes of its guide as columns, and would wrap an option that fits.
    Object.assign(output, { columns: size.width + GUIDE_CODES, rows: size.height - header.height });
    const input = new PassThrough();
    const stop = new AbortController();
    let answer: { value: T | symbol } | undefined;
    void start({ input, output, signal: stop.signal }, size).then((value) => {
      answer = { value };
    });
    const press = (key: Key): boolean =>
      input.emit("data", Buffer.from(textOf(key) || (key === "click" ? "" : sequenceOf(key))));
    typed.forEach(press);
    for (;;) {
      await new Promise(setImmediate);
      if (answer) return typeof answer.value === "symbol" ? null : answer.value;
      terminal.writeRaw(frame);
      frame = "";
      const key = await terminal.nextKey();
      if (key === null || key === "escape") stop.abort();
      if (key === null) break;
      if (key === "escape") return null;
      typed.push(key);
      press(key);
    }
  }
}

export interface Option<T> {
  readonly value: T;
  readonly label: string;
  /** Shown beside the label while the cursor is on it, and always for a disabled option. */
  readonly hint?: string | undefined;
  readonly disabled?: boolean;
}

/** One of `options`, of which at least one is enabled, or null on Esc. Each stays on one line. */
export async function choose<T>(
  app: App,
  prompt: Prompt & { readonly options: readonly Option<T>[]; readonly initial?: T | null | undefined },
): Promise<T | null> {
  const { options, initial } = prompt;
  const index = await run<number>(app, prompt, (streams, size) =>
    select({
      ...streams,
      message: printable(prompt.message),
      showInstructions: false,
      initialValue: options.findIndex((option) => !option.disabled && option.value === initial),
      options: options.map(({ label, hint, disabled = false }, value) => {
        const room = size.width - 6;
        const shown = clipped(printable(label), room);
        const rest = room - width(shown) - 3;
        return { value, label: shown, disabled, ...(hint && rest > 8 ? { hint: clipped(printable(hint), rest) } : {}) };
      }),
    }),
  );
  if (index === null) return null;
  app.sound.play("select");
  return options[index]!.value;
}

/** A trimmed line of text in which `fault` finds nothing wrong, or null on Esc. Enter alone gives `initial`. */
export async function ask(
  app: App,
  prompt: Prompt & { readonly initial?: string; readonly fault?: (answer: string) => string | null },
): Promise<string | null> {
  const { initial = "", fault } = prompt;
  const meant = (typed: string | undefined): string => typed?.trim() || initial;
  const answer = await run<string>(app, prompt, (streams) =>
    text({
      ...streams,
      message: printable(prompt.message),
      placeholder: printable(initial),
      validate: (typed) => (meant(typed) === "" ? "Type something first." : (fault?.(meant(typed)) ?? undefined)),
    }),
  );
  return answer === null ? null : meant(answer);
}

/** The cursor starts on "No", and Esc means no. `yes` says what agreeing does. */
export async function confirm(app: App, prompt: Prompt & { readonly yes: string }): Promise<boolean> {
  const options = [
    { value: false, label: "No" },
    { value: true, label: prompt.yes },
  ];
  return (await choose(app, { ...prompt, options })) === true;
}

/** Shows some lines until Enter or Esc. More than fit above a prompt are shown on a page that scrolls. */
export async function tell(app: App, title: string, lines: Page): Promise<void> {
  const { size } = app.terminal;
  const prompt = { title, above: lines, message: "Press Enter to go on." };
  if (headerOf(prompt, { ...size, height: 999 }).height > size.height - PROMPT_ROWS) await read(app, title, lines);
  else await choose(app, { ...prompt, options: [{ value: true, label: "OK" }] });
}
