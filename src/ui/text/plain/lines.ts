// Lines of plain text stay values until they are printed, so that the keywords in them can be found.

import type { Value } from "../../../base/message.ts";
import { list, message } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Fact } from "../words/describe.ts";
import { unexplainedIn } from "../words/keywords.ts";

export const indented = (line: Value): Value => message("plain-indented", { line });

export const factLine = ([name, text]: Fact): Value => message("plain-fact", { name, text });

/** What a typed command would do. */
export const offerLine = (command: string, text: Value): Value => indented(factLine([command, text]));

/** Facts about what the line before them offers. */
export const detailLines = (facts: readonly Fact[]): Value[] => facts.map((fact) => indented(indented(factLine(fact))));

/** What the keywords in some lines of a voyage mean. */
export function keywordLines(words: Words, lines: readonly Value[]): Value[] {
  return unexplainedIn(words, list(lines, "sentences"), "tides").map((fact) => indented(factLine(fact)));
}
