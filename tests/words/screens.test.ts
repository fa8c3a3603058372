import { describe, expect, test } from "bun:test";
import { askYesNo } from "../../src/ui/flows/dialogs.ts";
import { LANGUAGES } from "../../src/ui/languages.ts";
import { Canvas } from "../../src/ui/terminal/canvas.ts";
import { deckLines, sceneLines } from "../../src/ui/text/plain/situation.ts";
import { openingLines, stepLines } from "../../src/ui/text/plain/transcript.ts";
import { MADE_UP, proofread } from "./proofreader.ts";
import { decisions, fighting, tree, WALKS } from "./walks.ts";

const [, GERMAN, KOREAN] = LANGUAGES;

/** Typed commands, the pictures of cards, the tests' own weapon, and the names of languages and programs. */
const UNTRANSLATED = new Set(
  `buy drop leave remove skip
  attack cast concede deck east finish from help hint log map NAME north on quit redo sacrifice save set south state step
  take to undo use walk west with zz oo Smite English Deutsch pw play paplay aplay afplay`.split(/\s+/),
);
/** These list the files that are on the disk. */
const OF_FILES = ["scores"];

/** What is left once paths, file names and command lines are taken out. */
function englishIn(text) {
  const prose = text.replace(/[\w…./-]*\/[\w…./-]+|auto-[\w.-]+|\.replay|tidefall voyage (.*--hero[\s│]+)?.*/g, "");
  return [...new Set(prose.match(/[A-Za-z]{2,}/g))].filter(
    (word) => !UNTRANSLATED.has(word) && !tree.root.includes(word),
  );
}

const report = ({ screens }, slips) => slips.map(([slip, at]) => `${slip}\n${screens[at]}`);

describe.each(WALKS)("%s", (name, visit, keys) => {
  test("has no English in a made-up language, and marks whatever it has no room for", async () => {
    const read = await proofread(MADE_UP, visit, keys, tree);
    expect(read.screens).not.toBeEmpty();
    if (!OF_FILES.includes(name)) expect(englishIn(read.screens.join("\n"))).toEqual([]);
    expect(
      report(
        read,
        [...read.slips].filter(([slip]) => !slip.startsWith("cut")),
      ),
    ).toEqual([]);
  });

  test("has room for German and Korean", async () => {
    for (const words of [GERMAN, KOREAN]) {
      const read = await proofread(words, visit, keys, tree);
      expect(report(read, [...read.slips])).toEqual([]);
    }
  });
});

test("plain play has no English in a made-up language", () => {
  const views = [...decisions.values(), fighting.view(0)];
  const lines = views.flatMap((view) => [
    ...[openingLines, sceneLines, deckLines].flatMap((linesOf) => linesOf(MADE_UP, view)),
    ...view.history.flatMap((step) => stepLines(MADE_UP, step, view)),
  ]);
  expect(englishIn(MADE_UP.list(lines, "lines"))).toEqual([]);
});

test("a line that is cut ends in an ellipsis, unless it loses only a pattern", () => {
  const canvas = new Canvas({ width: 6, height: 4, words: KOREAN });
  for (const [y, text] of ["Wächter", "가나다라", "a가나다", "ab ─────"].entries()) canvas.write(0, y, [text]);
  expect(canvas.toString().split("\n")).toEqual(["Wächt…", "가나 …", "a가나…", "ab ───"]);
});

test("a question shows its keys, and takes the language's own as well as the English ones", async () => {
  const answers = [];
  const ask = async (app) => {
    for (;;) answers.push(await askYesNo(app, (frame) => new Canvas(frame), { title: "?" }));
  };
  const { screens } = await proofread(GERMAN, ask, ["j", "J", "y", "n"], tree);
  expect(screens[0]).toMatch(/Nein +N.*\n.*Ja +J/);
  expect(answers).toEqual([true, true, true, false]);
});
