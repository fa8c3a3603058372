// The game in this process, on a terminal of 80x24 that presses given keys and proofreads every screen.

import { spyOn } from "bun:test";
import { FluentResource } from "@fluent/bundle";
import { englishMessages } from "../../src/base/english.built.ts";
import { nameId, Words } from "../../src/base/words.ts";
import { namesByKind } from "../../src/content/names.ts";
import { DEFAULT_SETTINGS } from "../../src/store/settings-format.ts";
import { App } from "../../src/ui/app.ts";
import { Canvas, lineWidth, plainText } from "../../src/ui/terminal/canvas.ts";
import { Quit } from "../../src/ui/terminal/keyboard.ts";
import { PLAIN_THEME } from "../../src/ui/terminal/theme.ts";
import { content } from "../support/content.ts";

/** Three vowels take two columns, and any other letter two code units. NFKC turns it back into English. */
function disguised(letter) {
  const code = letter.charCodeAt(0);
  if (/[aio]/i.test(letter)) return String.fromCodePoint(code + 0xfee0);
  return String.fromCodePoint(code + (letter < "a" ? 0x1d5a0 - 65 : 0x1d5ba - 97));
}

const names = Object.values(namesByKind(content)).flatMap((ids) => ids.map((id) => `${nameId(id)} = ${id}\n`));

/** English that is a fifth longer and has no Latin letter, so that whatever has one was never translated. */
export const MADE_UP = new Words(
  "xx",
  () => [englishMessages, new FluentResource(names.join(""))],
  (text) => text.replace(/[a-z]/gi, disguised),
);

const moreOf = (words) => words.say("run-more", { key: "=" });
const hasWords = (text) => /[\p{L}\p{N}]/u.test(text);

/** What writing a line would do wrong. A label that ends in "more" is meant to cover the end of a line. */
function slipOf(canvas, x, y, line, columns = canvas.width) {
  const text = plainText(line).trimEnd();
  if (!hasWords(text)) return null;
  const [length, room] = [lineWidth([text]), Math.min(columns, canvas.width - x)];
  const start = y * canvas.width + Math.max(0, x);
  const under = canvas.cells.characters.slice(start, start + Math.min(length, room)).join("");
  if (x < 0 || y >= canvas.height) return "off the screen";
  // A mark on a creature is a banner, which may be as wide as its card.
  const isBanner = /^ ?[!★] /.test(text) && !/[│║╎]/.test(under.slice(1, -1));
  if (/[│║╎]/.test(under) && !isBanner) return "over a frame";
  if (/\p{L}{2}|\d/u.test(under) && !text.includes(under.trim()) && !text.includes(moreOf(canvas.words)))
    return "over other words";
  return length > room ? "cut" : null;
}

/** Runs `visit(app)` until `keys` run out. Returns the screens, and what was written amiss on them. */
export async function proofread(words, visit, keys, tree) {
  const settings = { ...DEFAULT_SETTINGS, name: "가나", speed: "instant", gameVolume: 0, musicVolume: 0 };
  const app = new App(tree, words, settings, true);
  const [screens, dropped, slips, pending] = [[], [], new Map(), Iterator.from(keys)];
  const note = (kind, text) => slips.getOrInsert(`${kind}: ${text.normalize("NFKC").trim()}`, screens.length);
  const { write, writeLines } = Canvas.prototype;
  using _write = spyOn(Canvas.prototype, "write").mockImplementation(function (...given) {
    const slip = slipOf(this, ...given);
    if (slip) note(slip, plainText(given[2]));
    return write.apply(this, given);
  });
  using _writeLines = spyOn(Canvas.prototype, "writeLines").mockImplementation(function (area, lines) {
    const lost = lines.slice(area.height).map(plainText).join(" ");
    if (hasWords(lost)) dropped.push(lost);
    writeLines.call(this, area, lines);
  });
  const show = (draw) => {
    const screen = draw(app.terminal.frame, 1).toString();
    const saysMore = screen.includes(moreOf(words)) || /↓[^─]+ ─╯/.test(screen);
    for (const lost of dropped.splice(0)) if (!saysMore) note("lines dropped", lost);
    screens.push(screen);
  };
  const present = async (draw) => {
    show(draw);
    const { done, value } = pending.next();
    if (done) throw new Quit();
    return value;
  };
  Object.defineProperty(app.terminal, "size", { value: { width: 80, height: 24 } });
  Object.assign(app.terminal, {
    theme: PLAIN_THEME,
    hasShown: true,
    present,
    presentFor: present,
    presentUntil: present,
    showNow: show,
    showFor: show,
    animate: (_duration, draw) => show(draw) ?? true,
  });
  await visit(app).catch((error) => {
    if (!(error instanceof Quit)) throw error;
  });
  return { screens, slips };
}
