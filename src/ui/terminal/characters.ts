import type { Theme } from "./theme.ts";

/** Every character we or clack draw with, by the ASCII character that stands in for it. */
const STAND_INS = {
  "-": "─—–·",
  "=": "━═",
  "|": "│▌▐",
  "#": "┃║█▓■▀▄",
  "+": "╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝┏┓┗┛╞╡╟╢",
  "*": "•★✓✦",
  // Mana, damage and life.
  M: "◆",
  D: "▲",
  L: "♥",
  ">": "●▶▸→›»",
  "<": "◀◂←‹«",
  "^": "↑",
  v: "▼↓",
  o: "◇",
  "&": "♣",
  " ": "○",
  ".": "░…∙╌",
  ":": "▒□╎",
  "~": "≈±",
  x: "×✗",
};
const STAND_IN = new Map(Object.entries(STAND_INS).flatMap(([ascii, drawn]) => [...drawn].map((one) => [one, ascii])));
const DRAWING = new RegExp(`[${[...STAND_IN.keys()].join("")}]`, "g");

const NARROW = new RegExp(`^[ -~${[...STAND_IN.keys()].join("")}]*$`);

/** Whether text is all ASCII and drawing characters, which take one cell each. */
export function isOneCellEach(text: string): boolean {
  return NARROW.test(text);
}

/** Redraws text in ASCII if the theme asks for it, column for column. Letters in names are left as they are. */
export function inCharacterSet(text: string, theme: Pick<Theme, "ascii">): string {
  return theme.ascii ? text.replace(DRAWING, (character) => STAND_IN.get(character)!) : text;
}
