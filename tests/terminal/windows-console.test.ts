import { expect, test } from "bun:test";
import { Readable } from "node:stream";
import { LineReader, LONGEST_LINE, OVERLONG } from "../../src/ui/text/streams/line-reader.ts";
import { isWindowsConsole, WindowsConsole } from "../../src/ui/text/streams/windows-console.ts";

test.each([
  ["win32", true, true],
  ["win32", false, false],
  ["darwin", true, false],
  ["linux", true, false],
])("on %s, input for which a terminal is %p is the Windows console: %p", (platform, isTerminal, expected) => {
  expect(isWindowsConsole(platform, () => isTerminal)).toBe(expected);
});

/** Every line that a console gives which sends `chunks`. The descriptor is none, so a plain read would give nothing. */
async function linesOf(chunks, method) {
  const stream = Readable.from(chunks.map((chunk) => Buffer.from(chunk)));
  const reader = new LineReader(-1, () => {}, new WindowsConsole(stream));
  const lines = [];
  for (let line = await reader[method](); line !== null; line = await reader[method]()) lines.push(line);
  return lines;
}

test.each(["next", "nextSoon"])("%s reads the console's lines whole, up to Ctrl-Z", async (method) => {
  expect(await linesOf(["Zoë\r\n", "Jos", "é 민준\r\n", "\x1a\r\n", "late\r\n"], method)).toEqual(["Zoë", "José 민준"]);
  expect(await linesOf([`${"é".repeat(2 * LONGEST_LINE)}\r\nÅsa\r\n`], method)).toEqual([OVERLONG, "Åsa"]);
});
