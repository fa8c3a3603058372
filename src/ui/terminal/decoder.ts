// What terminals send, and what it means.

import { hasControl } from "../../base/text.ts";
import { type Colour, rgb } from "./colour.ts";
import { type Key, pasteKey } from "./keys.ts";
import type { FocusReport, MouseReport } from "./mouse.ts";

/** A terminal's answer to a question of ours. */
export type Reply = { readonly background: Colour } | { readonly cursorColumn: number };
export type Input = Key | MouseReport | FocusReport | Reply | { readonly identity: string };

const ESC = "\x1b";
const CSI = `${ESC}[`;
const SS3 = `${ESC}O`;
export const PASTE_START = `${CSI}200~`;
export const PASTE_END = `${CSI}201~`;
export const LONGEST_PASTE = 4096;

/** Of xterm, rxvt, the Linux console and macOS Terminal. The first of each key is the one that `sequenceOf` gives. */
const SEQUENCES: Readonly<Record<Key, readonly string[]>> = {
  up: [`${CSI}A`, `${SS3}A`],
  down: [`${CSI}B`, `${SS3}B`],
  right: [`${CSI}C`, `${SS3}C`],
  left: [`${CSI}D`, `${SS3}D`],
  "shift-up": [`${CSI}1;2A`, `${CSI}a`],
  "shift-down": [`${CSI}1;2B`, `${CSI}b`],
  "shift-right": [`${CSI}1;2C`, `${CSI}c`],
  "shift-left": [`${CSI}1;2D`, `${CSI}d`],
  home: [`${CSI}H`, `${SS3}H`, `${CSI}1~`, `${CSI}7~`],
  end: [`${CSI}F`, `${SS3}F`, `${CSI}4~`, `${CSI}8~`],
  pageup: [`${CSI}5~`],
  pagedown: [`${CSI}6~`],
  delete: [`${CSI}3~`],
  backtab: [`${CSI}Z`, `${ESC}\t`],
  f1: [`${SS3}P`, `${CSI}11~`, `${CSI}[A`],
  escape: [`${CSI}27u`, ESC],
  enter: ["\r", "\n", "\r\n", `${SS3}M`],
  tab: ["\t"],
  backspace: ["\x7f", "\b"],
  // The keypad in application mode.
  ...Object.fromEntries([..."*+,-./0123456789"].map((key, i) => [key, [key, SS3 + "jklmnopqrstuvwxy"[i]]])),
};
const NAMES = new Map(Object.entries(SEQUENCES).flatMap(([key, all]) => all.map((sequence) => [sequence, key])));

const TOKEN = new RegExp(
  [
    `${ESC}\\[200~.*?${ESC}\\[201~`,
    // An answer to a colour query; the mouse without SGR reports; the function keys of the Linux console.
    `${ESC}\\]\\d+;[^\x07${ESC}]*(?:\x07|${ESC}\\\\)`,
    `${ESC}\\[M...`,
    `${ESC}\\[\\[[A-E]`,
    // The mouse, the focus, a paste and an answer are no keys, so an Esc before them is not Alt.
    `${ESC}(?=${ESC}\\[(?:[<MIO?]|200~|2;\\d+R))`,
    // With Alt, rxvt and macOS Terminal put one more Esc in front. Rxvt ends its shifted keys with "$".
    `${ESC}?${ESC}\\[(?:\\d+\\$|[0-?]*[ -/]*[@-~])`,
    `${ESC}?${ESC}O[\\d;]*[@-~]`,
    `${ESC}[^\0-\x08\n-\x1f]`,
    "\r\n",
    ".",
  ].join("|"),
  "gsu",
);
const UNFINISHED = new RegExp(
  `(?:${ESC}\\](?:\\d+(?:;[^\x07${ESC}]{0,64}${ESC}?)?)?|${ESC}(?:\\[(?:[0-?]{0,32}|\\[|M.{0,2})|O[\\d;]{0,8})?)$`,
  "s",
);

/** How much of the end of `text` may be the start of a longer sequence. */
export function unfinishedLength(text: string): number {
  const paste = text.lastIndexOf(PASTE_START);
  if (paste > text.lastIndexOf(PASTE_END)) return text.length - paste;
  return UNFINISHED.exec(text.slice(-128))?.[0].length ?? 0;
}

function mouseReport(code: number, x: number, y: number, released: boolean): MouseReport[] {
  // Less Shift, Alt and Ctrl.
  const button = code & ~0b11100;
  const actions: Record<number, MouseReport["action"]> = released
    ? { 0: "release" }
    : { 0: "press", 2: "rightClick", 3: "release", 32: "drag", 35: "move", 64: "wheelUp", 65: "wheelDown" };
  const action = actions[button];
  return action ? [{ action, x: x - 1, y: y - 1 }] : [];
}

function pasted(text: string): Key {
  const plain = Bun.stripANSI(text).replace(/\r\n?/g, "\n");
  const kept = [...plain].filter((character) => "\n\t".includes(character) || !hasControl(character));
  return pasteKey(kept.join("").slice(0, LONGEST_PASTE));
}

function meaningOf(token: string): Input[] {
  const name = NAMES.get(token);
  if (name) return [name];
  if (token.length === 1 && token >= "\x01" && token <= "\x1a")
    return [`ctrl-${String.fromCharCode(token.charCodeAt(0) + 96)}`];
  if (!token.startsWith(ESC)) return hasControl(token) ? [] : [token];
  if (token.startsWith(PASTE_START)) return [pasted(token.slice(PASTE_START.length, -PASTE_END.length))];
  const body = token.slice(1);
  if (body === "[I" || body === "[O") return [{ action: body === "[I" ? "focus" : "blur" }];
  if (/^\[\?[\d;]*c$/.test(body)) return [{ identity: body.slice(2, -1) }];
  const mouse = /^\[<(\d+);(\d+);(\d+)([Mm])$/.exec(body);
  if (mouse) return mouseReport(Number(mouse[1]), Number(mouse[2]), Number(mouse[3]), mouse[4] === "m");
  const byte = (at: number): number => body.charCodeAt(at) - 32;
  if (/^\[M[ -\x7f]{3}$/.test(body)) return mouseReport(byte(2), byte(3), byte(4), false);
  const colour = /^\]11;rgba?:(\w\w)\w*\/(\w\w)\w*\/(\w\w)/.exec(body);
  const channel = (at: number): number => Number.parseInt(colour![at]!, 16);
  if (colour) return [{ background: rgb(channel(1), channel(2), channel(3)) }];
  // Asked on the second row, as on the first the answer would be F3 with a modifier.
  const position = /^\[2;(\d+)R$/.exec(body);
  return position ? [{ cursorColumn: Number(position[1]) }] : [];
}

/** Sequences that we have no name for are dropped, and so is any key pressed with Alt. */
export function decode(text: string): Input[] {
  return (text.match(TOKEN) ?? []).flatMap(meaningOf);
}

/** What a terminal may send for a key. */
export function sequenceOf(key: Key): string {
  if (key.startsWith("ctrl-")) return String.fromCharCode(key.charCodeAt(5) - 96);
  return Object.hasOwn(SEQUENCES, key) ? SEQUENCES[key]![0]! : key;
}
