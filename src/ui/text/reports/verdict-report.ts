import { FEWEST_SAMPLES, type Judged } from "../../../ai/voyage/pack-verdicts.ts";
import { wrap } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import { table } from "./columns.ts";
import { decimal, grouped, percent } from "./figures.ts";

/** What an author should look at comes first. */
const ORDER: readonly Judged["verdict"][] = ["strong", "weak", "shunned", "unmet", "unsure", "fair"];

function sectionLines(words: Words, what: "prizes" | "foes", judged: readonly Judged[]): string[] {
  if (judged.length === 0) return [];
  const shown = (value: number | null | undefined): string =>
    value == null ? "-" : (what === "prizes" ? percent : decimal)(words, value);
  const headings = [
    words.say("report-name"),
    words.say("verdict-heading"),
    words.say(`verdict-samples-${what}`),
    words.say(`verdict-measured-${what}`),
    words.say("verdict-usual"),
  ];
  const rows = judged
    .toSorted((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict))
    .map(({ name, verdict, samples, measured, usual }) => [
      words.name(name),
      words.say(verdict === "unmet" ? `verdict-unmet-${what}` : `verdict-is-${verdict}`),
      grouped(words, samples),
      shown(measured?.value),
      shown(usual),
    ]);
  const figure = { right: true };
  return [words.say(`verdict-title-${what}`), ...table([headings, ...rows], [{}, {}, figure, figure, figure]), ""];
}

export function verdictLines(words: Words, judged: readonly Judged[]): string[] {
  if (judged.length === 0) return [];
  const { prizes = [], foes = [] } = Object.groupBy(judged, ({ kind }) =>
    kind === "card" || kind === "relic" ? "prizes" : "foes",
  );
  return [
    ...sectionLines(words, "prizes", prizes),
    ...sectionLines(words, "foes", foes),
    ...wrap(words.say("verdict-caveat", { fewest: FEWEST_SAMPLES }), 78),
  ];
}
