import pc from "picocolors";

export interface Theme {
  readonly colour: boolean;
  readonly ascii: boolean;
}

const { blue, bold, cyan, dim, green, inverse, magenta, red, yellow } = pc.createColors(true);
type Paint = (text: string) => string;
const plain: Paint = (text) => text;

/**
 * What each role looks like with and without colour. Only the terminal's own foreground and its middle colours carry
 * text, so that it reads on light and dark themes alike; yellow and blue are for drawing.
 */
const STYLES = {
  plain: [plain, plain],
  strong: [bold, bold],
  faint: [dim, dim],
  chosen: [(text) => inverse(bold(text)), (text) => inverse(bold(text))],
  good: [green, plain],
  ready: [(text) => bold(green(text)), bold],
  bad: [red, plain],
  alarm: [(text) => bold(red(text)), bold],
  magic: [magenta, plain],
  treasure: [(text) => bold(magenta(text)), bold],
  water: [cyan, plain],
  accent: [(text) => bold(cyan(text)), bold],
  deep: [blue, dim],
  sand: [yellow, plain],
} satisfies Record<string, readonly [Paint, Paint]>;

export type Style = keyof typeof STYLES;

export function paint(text: string, style: Style, theme: Theme): string {
  return STYLES[style][theme.colour ? 0 : 1](text);
}

/** Every character we or clack draw with, by the ASCII character that stands in for it. */
const STAND_INS = {
  "-": "─—–·",
  "=": "━═",
  "|": "│",
  "#": "┃║█▓■▀▄",
  "+": "╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝┏┓┗┛",
  "*": "•★✓",
  // Mana, damage and life.
  M: "◆",
  D: "▲",
  L: "♥",
  ">": "●▶▸→›",
  "<": "◀◂←‹",
  "^": "↑",
  v: "▼↓",
  o: "◇",
  " ": "○",
  ".": "░…∙",
  ":": "▒",
  "~": "≈",
  x: "×",
};
const STAND_IN = new Map(Object.entries(STAND_INS).flatMap(([ascii, drawn]) => [...drawn].map((one) => [one, ascii])));
const DRAWING = new RegExp(`[${[...STAND_IN.keys()].join("")}]`, "g");

const NARROW = new RegExp(`^[ -~${[...STAND_IN.keys()].join("")}]*$`);

/** Whether text is all ASCII and drawing characters, which take one cell each. */
export function isOneCellEach(text: string): boolean {
  return NARROW.test(text);
}

/** Redraws text in ASCII if the theme asks for it, column for column. Letters in names are left as they are. */
export function inCharacterSet(text: string, theme: Theme): string {
  return theme.ascii ? text.replace(DRAWING, (character) => STAND_IN.get(character)!) : text;
}
