import { expect, test } from "bun:test";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as fc from "fast-check";
import { typedPath } from "../../src/ui/menus/file-picker.ts";
import { TextEntry } from "../../src/ui/screens/text-entry.ts";
import { ClickGuard } from "../../src/ui/terminal/click-guard.ts";
import { decode, LONGEST_PASTE } from "../../src/ui/terminal/decoder.ts";
import { Guard } from "../../src/ui/terminal/guard.ts";
import { Keyboard } from "../../src/ui/terminal/keyboard.ts";
import { digitOf, pasteKey, shiftedArrowOf, shortcutOf, textOf } from "../../src/ui/terminal/keys.ts";
import { Mouse } from "../../src/ui/terminal/mouse.ts";
import { folder } from "../support/binary.ts";

const escaped = (text) => text.replaceAll("^", "\x1b");

/** kcuu1, kcud1, kcub1, kcuf1, khome, kend, kpp, knp, kdch1, kcbt, kf1, kent, kLFT and kRIT, from ncurses' terminfo. */
const CAPABILITIES = "up down left right home end pageup pagedown delete backtab f1 enter shift-left shift-right";
const TERMINFO = {
  xterm: "^OA ^OB ^OD ^OC ^OH ^OF ^[5~ ^[6~ ^[3~ ^[Z ^OP ^OM ^[1;2D ^[1;2C",
  rxvt: "^[A ^[B ^[D ^[C ^[7~ ^[8~ ^[5~ ^[6~ ^[3~ ^[Z ^[11~ ^OM ^[d ^[c",
  linux: "^[A ^[B ^[D ^[C ^[1~ ^[4~ ^[5~ ^[6~ ^[3~ ^\t ^[[A",
  nsterm: "^OA ^OB ^OD ^OC ^OH ^OF ^[5~ ^[6~ ^[3~ ^[Z ^OP ^OM ^[1;2D ^[1;2C",
};

test.each(Object.entries(TERMINFO))("the keys of %s agree with its terminfo", (_name, codes) => {
  const sequences = escaped(codes).split(" ");
  expect(decode(sequences.join(""))).toEqual(CAPABILITIES.split(" ").slice(0, sequences.length));
});

test("the keypad types its digits and signs", () => {
  expect(decode(escaped("^Op^Oq^Oy^Om^Ok^On")).join("")).toBe("019-+.");
});

test.each(["^b", "^f", "^\x7f", "^^[D", "^[[E", "^[G", "^[3$", "^[7@", "^Oa", "^O2P", "^[1;5D", "^[1;2R"])(
  "the key %j, which means nothing here, does nothing",
  (code) => expect(decode(`${escaped(code)}x`)).toEqual(["x"]),
);

function received(chunks) {
  const replies = [];
  const keyboard = new Keyboard((reply) => replies.push(reply));
  for (const chunk of chunks) keyboard.receive(Buffer.from(chunk));
  return [...keyboard.queue.map(({ input }) => input), ...replies];
}

test("input means the same wherever it is split", async () => {
  const bytes = Buffer.from(escaped("^[A𠮷^[<0;3;4M^[M#$%^]11;rgb:ffff/f0f0/0000^\\^[200~a\r\nb^[201~^[[A^Oq^[2;3Rx"));
  const [press, release] = [
    { action: "press", x: 2, y: 3 },
    { action: "release", x: 3, y: 4 },
  ];
  const meant = [
    "up",
    "𠮷",
    press,
    release,
    pasteKey("a\nb"),
    "f1",
    "1",
    "x",
    { background: 0xfff000 },
    { cursorColumn: 3 },
  ];
  await fc.assert(
    fc.property(fc.array(fc.nat(bytes.length)), (cuts) => {
      const ends = [...cuts.toSorted((a, b) => a - b), bytes.length];
      expect(received(ends.map((end, i) => bytes.subarray(ends[i - 1] ?? 0, end)))).toEqual(meant);
    }),
    { seed: 1 },
  );
});

test.each(["^[<35;3;4M", "^[M#$%", "^[I", "^[O", "^[200~a^[201~", "^[2;3R"])(
  "Esc just before %j is no Alt, and both count",
  (code) => {
    const report = escaped(code);
    expect(received([report])).toHaveLength(1);
    expect(received(["\x1b", report])).toEqual(["escape", ...received([report])]);
  },
);

test("a paste is one line of text, with no keys in it and a limit", () => {
  expect(decode(escaped("^[200~finish\nfinish\x03^[31m\tx\n^[201~")).map(textOf)).toEqual(["finish finish x"]);
  const flood = received([escaped("^[200~"), ...Array(300).fill("finish\r".repeat(500)), escaped("^[201~"), "x"]);
  expect(flood.map((key) => textOf(key).length)).toEqual([LONGEST_PASTE, 1]);
});

test("shortcuts and digits need no one layout", () => {
  expect([..."IчЧχㅌｘ?"].map(shortcutOf).join("")).toBe("ixxxxx?");
  expect([..."à&é\"'(-è_ç７"].map(digitOf).join("")).toBe("01234567897");
  expect(["a", " ", "enter"].map(digitOf)).toEqual([null, null, null]);
});

/** Which of some keys, each with its time, get past a guard raised at 1000, just after Enter. */
function admitted(...presses) {
  const guard = new Guard();
  guard.admits("enter", 900);
  guard.raise(1000);
  return presses.filter(([key, time]) => guard.admits(key, time));
}

test("a guard stops keys pressed too early or held, and lets a decision and a typed command through", () => {
  const held = Array.from({ length: 100 }, (_, i) => ["enter", 1500 + 30 * i]);
  expect(admitted(["1", 950], ["enter", 960], ...held)).toEqual([]);
  expect(admitted(...held, ["enter", 5000])).toEqual([["enter", 5000]]);
  expect(admitted(["right", 1200], ["enter", 1300])).toHaveLength(2);
  expect(admitted(...[..."take 1", "enter"].map((key) => [key, 950]))).toHaveLength(7);
});

test("a second Enter answers a screen that came late, unless it comes too soon to have seen it", () => {
  const admits = (time) => {
    const guard = new Guard();
    guard.admits("enter", 0);
    guard.raise(600);
    return guard.admits("enter", time);
  };
  expect([601, 800, 1000, 1250].map(admits)).toEqual([false, false, true, true]);
});

test("the mouse points once, clicks where it was pressed, and drops elsewhere", () => {
  const regions = [
    { area: { x: 0, y: 0, width: 5, height: 1 }, gestures: { point: "card", press: "grab", click: ["card", "enter"] } },
    { area: { x: 5, y: 0, width: 5, height: 1 }, gestures: { drag: "over", click: "slot", drop: (x) => `drop:${x}` } },
  ];
  const keys = (...steps) => {
    const mouse = new Mouse();
    return steps.flatMap(([action, x]) => mouse.keysOf({ action, x, y: 0 }, regions)).join(" ");
  };
  expect(keys(["move", 1], ["move", 2], ["press", 2], ["release", 3])).toBe("card grab card enter");
  expect(keys(["press", 2], ["drag", 6], ["drag", 7], ["release", 7])).toBe("grab over drop:2");
  expect(keys(["press", 20], ["release", 20], ["release", 2])).toBe("click");
});

/** The times of the presses that count, of some steps such as "press 100" or "move 150 9", whose last number is a column. */
function pressesMeant(steps) {
  const guard = new ClickGuard();
  const regions = [{ area: { x: 20, y: 0, width: 5, height: 1 }, gestures: { click: "right", repeats: true } }];
  return steps.split(", ").flatMap((step) => {
    const [action, time, x = 5] = step.split(" ").map((word, i) => (i === 0 ? word : Number(word)));
    if (action === "key") guard.noteKey();
    else if (action === "focus" || action === "blur") guard.noteFocus({ action }, time);
    else if (guard.admits({ action, x, y: 0 }, time, regions) && action === "press") return [time];
    return [];
  });
}

test.each([
  ["a double or triple click", "press 0, press 150 6, press 300", [0]],
  ["a slower click", "press 0, press 400, press 600", [0, 600]],
  ["clicks with a move or a key between", "press 0, move 50 9, press 100, key, press 200", [0, 100, 200]],
  ["clicks on a button that repeats", "press 0 20, press 100 20, press 200 20", [0, 100, 200]],
  ["a click just after the focus", "blur 0, focus 900, press 905, press 1000, press 1500", [1500]],
  ["a click just before the focus", "blur 0, press 900, focus 905, press 1000 9", [1000]],
  ["a click well after the focus", "blur 0, focus 900, press 1300", [1300]],
  ["a focus that was never lost", "focus 0, press 5", [5]],
  ["a focus that is never reported back", "blur 0, press 900, press 1500", [1500]],
])("of %s, the presses that are meant count", (_name, steps, meant) => expect(pressesMeant(steps)).toEqual(meant));

test("time spent thinking does not part the two halves of a double click", () => {
  const keyboard = new Keyboard(() => {});
  keyboard.receive(Buffer.from("a"));
  Bun.sleepSync(2);
  keyboard.receive(Buffer.from("b"));
  const [first, second] = keyboard.queue;
  expect(second.time).toBeGreaterThan(first.time);
  expect(second.waited).toBeCloseTo(first.waited);
});

test("the brackets stand in for Shift with Up and Down, on other layouts too", () => {
  const keys = ["shift-up", "[", "х", "shift-down", "]", "ї", "shift-left", "up"];
  expect(keys.map(shiftedArrowOf)).toEqual(["up", "up", "up", "down", "down", "down", "left", undefined]);
});

test("a line is edited by whole characters, and keeps its caret in view", () => {
  const entry = new TextEntry("a𠮷👨‍👩‍👧", 8);
  for (const key of ["left", "left", "e", "\u0301", "delete"]) entry.press(key);
  expect(entry.line(20)).toEqual(["ae\u0301", ["👨‍👩‍👧", "caret"], ""]);
  entry.press(pasteKey("0123456789"));
  expect(entry.text).toBe("ae\u030101234👨‍👩‍👧");
  expect(entry.line(5)[0]).toBe("234");
});

test("a path opens however a terminal or a file manager escaped it", () => {
  const cwd = folder({ "new deck.json": "", "Ann's.json": "", "a\\b.json": "" });
  const spaced = join(cwd, "new deck.json");
  for (const typed of [
    "new deck.json",
    "new\\ deck.json",
    '"new deck.json"',
    `'${spaced}'`,
    pathToFileURL(spaced).href,
  ])
    expect(typedPath(cwd, typed)).toBe(spaced);
  for (const typed of ["Ann's.json", "'Ann'\\''s.json'", "Ann\\'s.json"])
    expect(typedPath(cwd, typed)).toBe(join(cwd, "Ann's.json"));
  expect(typedPath(cwd, "a\\b.json")).toBe(join(cwd, "a\\b.json"));
  expect(typedPath(cwd, "~/my\\ decks")).toBe(join(homedir(), "my decks"));
});
