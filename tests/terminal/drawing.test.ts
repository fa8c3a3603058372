import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { UnicodeGraphemesAddon } from "@xterm/addon-unicode-graphemes";
import { Terminal } from "@xterm/headless";
import * as fc from "fast-check";
import { ENGLISH } from "../../src/base/words.ts";
import { DEFAULT_SETTINGS, parseSettings } from "../../src/store/settings-format.ts";
import { themeOf } from "../../src/ui/terminal/appearance.ts";
import { Canvas } from "../../src/ui/terminal/canvas.ts";
import { inCharacterSet } from "../../src/ui/terminal/characters.ts";
import { contrast, nearestOf256 } from "../../src/ui/terminal/colour.ts";
import { renderChanges } from "../../src/ui/terminal/render.ts";
import { ROOT } from "../support/binary.ts";

const SIZE = { width: 12, height: 3 };
const FULL = { depth: "truecolor", ascii: false, light: false, ownBackground: false };
const colour = fc.nat(0xffffff);

/** The cells of a terminal that has been sent some canvases, each as its change from the last. */
async function cellsAfter(...canvases) {
  const terminal = new Terminal({ cols: SIZE.width, rows: SIZE.height, allowProposedApi: true });
  terminal.loadAddon(new UnicodeGraphemesAddon());
  const frames = canvases.map(({ cells, theme }, i) => renderChanges(cells, canvases[i - 1]?.cells ?? null, theme));
  await new Promise((resolve) => terminal.write(`\x1b[?7l${frames.join("")}`, resolve));
  return Array.from({ length: SIZE.width * SIZE.height }, (_, at) => {
    const cell = terminal.buffer.active.getLine(Math.floor(at / SIZE.width)).getCell(at % SIZE.width);
    const text = cell.getChars().trim();
    return { text, ink: text && cell.getFgColor(), paper: cell.getBgColor(), bold: text && cell.isBold() };
  });
}

function drawn(theme, draw) {
  const canvas = new Canvas({ ...SIZE, theme, words: ENGLISH });
  draw(canvas);
  return canvas;
}

test("sending only what changed gives the same screen as sending everything", async () => {
  const stroke = fc.tuple(
    fc.nat(11),
    fc.nat(2),
    fc.constantFrom("ab", "龍", "x龍龍", "pixel", "wash"),
    fc.constantFrom("plain", "alarm", "chosen"),
    colour,
  );
  const picture = (theme, strokes) =>
    drawn(theme, (canvas) => {
      for (const [x, y, text, style, paint] of strokes) {
        if (text === "pixel") canvas.pixel(x, 2 * y + (paint & 1), paint);
        else if (text === "wash") canvas.tint({ x: 0, y, width: 12, height: 1 }, paint, 0.5);
        else canvas.write(x, y, [[text, style]]);
      }
    });
  const theme = fc.record({ depth: fc.constantFrom("truecolor", "256", "16", "none"), ownBackground: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(theme, fc.array(stroke), fc.array(stroke), async (look, first, second) => {
      const [before, after] = [first, second].map((strokes) => picture({ ...FULL, ...look }, strokes));
      expect(await cellsAfter(before, after)).toEqual(await cellsAfter(after));
      expect(renderChanges(after.cells, after.cells, after.theme)).toBe("");
    }),
    { seed: 1 },
  );
});

test("text keeps the background beneath it, and a named style reads on any", async () => {
  await fc.assert(
    fc.asyncProperty(
      colour,
      fc.boolean(),
      fc.constantFrom("plain", "bad", "treasure", "water"),
      async (paper, light, style) => {
        const [cell] = await cellsAfter(
          drawn({ ...FULL, light }, (canvas) => {
            canvas.clear(canvas.area, paper);
            canvas.write(0, 0, [["x", style]]);
          }),
        );
        expect(cell.paper).toBe(paper);
        expect(contrast(cell.ink, paper)).toBeGreaterThanOrEqual(4.5);
      },
    ),
    { seed: 1 },
  );
});

test("colour steps down to 256, 16, none and ASCII", () => {
  const row = (change) =>
    drawn({ ...FULL, ownBackground: true, ...change }, (canvas) => {
      canvas.pixels({ x: 0, y: 0, width: 1, height: 1 }, (_, y) => [0xff0000, 0x0000ff][y]);
      canvas.write(1, 0, [["♥", { ink: 0x00ff00 }]]);
    })
      .render()[0]
      .replaceAll("\x1b[", "<")
      .replace(/ +(<39m)?$/, "");
  expect(row({})).toBe("<38;2;255;0;0;48;2;0;0;255m▀<38;2;0;255;0;49m♥");
  expect(row({ depth: "256" })).toBe("<38;5;196;48;5;21m▀<38;5;46;49m♥");
  expect(row({ depth: "16" })).toBe(" <32m♥<39m");
  expect(row({ depth: "none" })).toBe(" ♥");
  expect(row({ ascii: true })).toBe("<48;2;128;0;128m <38;2;0;255;0;49mL");
  expect([0x808080, 0x14598a].map(nearestOf256)).toEqual([244, 24]);
});

test("a weight or a hue ends with its text, whatever follows it", () => {
  const line = [["a", "faint"], ["b", "alarm"], ["c", { ink: 0xff0000, paper: 0x0000ff }], ["d", "good"], "e"];
  const row = (change) =>
    drawn({ ...FULL, ownBackground: true, ...change }, (canvas) => canvas.write(0, 0, line))
      .render()[0]
      .replaceAll("\x1b[", "<")
      .trimEnd();
  expect(row({})).toBe("<2ma<22m<1m<31mb<39m<22m<38;2;255;0;0;48;2;0;0;255mc<39;49m<32md<39me");
  expect(row({ depth: "none" })).toBe("<2ma<22m<1mb<22mcde");
});

test.each([
  [{ COLORTERM: "truecolor" }, "", {}, { depth: "truecolor", ascii: false, light: false }],
  [{ TERM: "xterm-256color", LANG: "de_DE.utf8" }, "", {}, { depth: "256", ascii: false }],
  [{ TERM: "xterm", LC_ALL: "C", LANG: "en_GB.UTF-8" }, "", {}, { depth: "16", ascii: true }],
  [{ LANG: "de_DE.ISO-8859-1" }, "", {}, { ascii: true }],
  [{ LC_ALL: "C" }, "ascii = off", {}, { ascii: false }],
  [{ TERM: "vt100" }, "", {}, { depth: "none", ascii: true }],
  [{ TERM: "linux" }, "ascii = off", {}, { depth: "16", ascii: true }],
  [{ TERM: "xterm" }, "color_depth = 256", {}, { depth: "256" }],
  [{ NO_COLOR: "1" }, "colour_depth = truecolor", {}, { depth: "none" }],
  [{ COLORFGBG: "0;15" }, "background = own", {}, { light: true, ownBackground: true }],
  [{ COLORFGBG: "0;15" }, "", { background: 0x202020 }, { light: false }],
  [{}, "background = dark", { background: 0xffffff }, { light: false }],
  [{}, "", { wideSymbols: true }, { ascii: true }],
  [{}, "wide_symbols = off", { wideSymbols: true }, { ascii: false }],
])("the environment %j with the settings %j and the answers %j gives %j", (env, text, answers, theme) => {
  const settings = text ? parseSettings(text, "settings").settings : DEFAULT_SETTINGS;
  expect(themeOf(settings, { platform: "linux", env }, answers)).toMatchObject(theme);
});

test.each([
  ["win32", {}, "truecolor"],
  ["win32", { NO_COLOR: "1" }, "none"],
  ["win32", { TERM: "vt100" }, "none"],
  ["linux", {}, "16"],
  ["linux", { TERM: "xterm-256color", WT_SESSION: "1" }, "truecolor"],
  ["darwin", { TERM: "xterm-256color", TERM_PROGRAM: "Apple_Terminal" }, "256"],
  ["darwin", { TERM: "screen", STY: "7.ttys001.mac", COLORTERM: "truecolor" }, "256"],
  ["linux", { TERM: "xterm-256color", STY: "7.pts-1.box", COLORTERM: "truecolor" }, "256"],
  ["linux", { TERM: "screen.xterm-kitty" }, "256"],
  ["linux", { TERM: "screen", STY: "7.pts-1.box", TMUX: "/tmp/tmux", WT_SESSION: "1" }, "256"],
  ["linux", { TERM: "screen-256color", TMUX: "/tmp/tmux", COLORTERM: "truecolor" }, "truecolor"],
  ["linux", { TERM: "screen", STY: "7.pts-1.box" }, "16"],
])("on %s the environment %j gives the depth %s", (platform, env, depth) => {
  expect(themeOf(DEFAULT_SETTINGS, { platform, env }, {}).depth).toBe(depth);
});

test("every symbol that a screen draws has a stand-in in ASCII", () => {
  const transpiler = new Bun.Transpiler({ loader: "ts" });
  const files = [...new Bun.Glob("src/ui/{screens,menus}/**/*.ts").scanSync({ cwd: ROOT, absolute: true })];
  const code = files.map((path) => transpiler.transformSync(readFileSync(path, "utf8"))).join("");
  const spelt = code.replace(/\\u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  expect(spelt).toContain("♥");
  expect([...new Set(inCharacterSet(spelt, { ascii: true }).match(/[^\0-~]/gu))]).toEqual([]);
});
