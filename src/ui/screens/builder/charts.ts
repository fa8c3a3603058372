// The builder's charts: how the deck fares, which cards decide that, and what they cost.

import type { CardBalance } from "../../../ai/simulator/balance.ts";
import { message, type Value } from "../../../base/message.ts";
import { fit, width } from "../../../base/text.ts";
import { FEWEST_CARDS } from "../../../content/deck.ts";
import type { CardSpec, RuleSet } from "../../../duel/card.ts";
import type { Findings, Standing } from "../../../session/deck-trial.ts";
import { type Canvas, clipped, type Line } from "../../terminal/canvas.ts";
import { mix } from "../../terminal/colour.ts";
import type { Area } from "../../terminal/geometry.ts";
import type { Style } from "../../terminal/theme.ts";
import { points } from "../../text/reports/deck-report.ts";
import { drawPanel, meter } from "../boxes.ts";
import { flow } from "../flow.ts";
import { costBand, DEAREST } from "./library.ts";

const NAME_COLUMNS = 10;
/** A win rate is remarked on once its interval lies wholly outside these. */
const EVEN = { low: 0.4, high: 0.6 };

/** A verdict as part of a message's id. */
export const VERDICTS = { "too strong": "strong", "too weak": "weak" } as const;

function standingLine(name: string, { games, wins }: Omit<Standing, "name">, columns: number, emphasis: Style): Line {
  const label: Line = [[fit(clipped(name, NAME_COLUMNS), NAME_COLUMNS), emphasis]];
  if (games === 0) return [...label, ["   …", "faint"]];
  const style: Style = wins.low > EVEN.high ? "good" : wins.high < EVEN.low ? "bad" : "water";
  const spread = Math.max(1, Math.round(50 * (wins.high - wins.low)));
  return [
    ...label,
    [`${Math.round(100 * wins.value)}%`.padStart(4), emphasis === "faint" ? "faint" : "strong"],
    [` ±${spread}`.padEnd(4), "faint"],
    ...meter(wins.value, 1, columns - NAME_COLUMNS - 8, emphasis === "faint" ? "faint" : style),
  ];
}

export interface WinsState {
  readonly findings: Findings | null;
  readonly trouble: Value | null;
  /** The deck that trying it would meet. */
  readonly rival: number;
  readonly size: number;
  readonly rules: RuleSet;
}

export function drawWins(canvas: Canvas, area: Area, { findings, trouble, rival, size, rules }: WinsState): void {
  const { words } = canvas;
  const inside = drawPanel(canvas, area, message("builder-wins-title"));
  if (!findings || trouble) {
    const lacking = words.say("builder-wins-lacking", { cards: FEWEST_CARDS - size });
    canvas.writeLines(
      inside,
      flow(
        [trouble ? [words.say("builder-duels-stopped", { reason: trouble }), "alarm"] : [lacking, "faint"]],
        inside.width,
      ),
    );
    return;
  }
  const { against, headline, games, isComplete } = findings;
  const shown = against.slice(0, inside.height - 1);
  const rows = { ...inside, y: inside.y + 1, height: shown.length };
  canvas.write(
    inside.x,
    inside.y,
    standingLine(words.say(`builder-peers-${rules}`), headline, inside.width, "accent"),
    inside.width,
  );
  canvas.writeLines(
    rows,
    shown.map((standing) =>
      standingLine(words.name(standing.name), standing, inside.width, standing.isPeer ? "plain" : "faint"),
    ),
  );
  if (rival < shown.length) canvas.put(rows.x - 1, rows.y + rival, "▸", "treasure");
  canvas.region(rows, { click: (_x, y) => `rival:${y}` });
  const progress = ` ${words.say("builder-duels", { games })}${isComplete ? "" : "…"} `;
  canvas.writeRight(area.x + area.width - 2, area.y + area.height - 1, [[progress, "faint"]]);
}

/** Until an interval is this narrow, its figure would only mislead. */
export function isTelling({ effect }: CardBalance): boolean {
  return effect !== null && effect.high - effect.low <= 0.3;
}

/** The cards that help most and least, as many as fit. */
export function drawVerdicts(canvas: Canvas, area: Area, findings: Findings | null): void {
  const { words } = canvas;
  const inside = drawPanel(canvas, area, message("builder-verdicts-title"));
  const known = findings?.cards.filter(isTelling) ?? [];
  const shown =
    known.length > inside.height ? known.toSpliced(inside.height >> 1, known.length - inside.height) : known;
  const marks = [words.say("builder-mark-strong"), words.say("builder-mark-weak")];
  const columns = inside.width - " +10.0 ".length - Math.max(...marks.map(width));
  const lines = shown.map(({ name, effect, verdict }): Line => {
    const style = effect!.value < 0 ? "bad" : "good";
    return [
      fit(clipped(words.name(name), columns), columns + 1),
      [points(words, effect!.value).padStart(5), style],
      [` ${verdict ? words.say(`builder-mark-${VERDICTS[verdict]}`) : ""}`, "strong"],
    ];
  });
  canvas.writeLines(
    inside,
    lines.length > 0 ? lines : flow([[words.say("builder-no-verdicts"), "faint"]], inside.width),
  );
}

/** A bar of creatures with the spells on top of it, in half rows where there are pixels. */
function drawBar(canvas: Canvas, area: Area, cards: readonly CardSpec[], tallest: number): number {
  const steps = canvas.painted && !canvas.theme.ascii ? 2 : 1;
  const rise = (amount: number): number => Math.ceil((amount / tallest) * area.height * steps);
  const [all, creatures] = [rise(cards.length), rise(cards.filter(({ kind }) => kind === "creature").length)];
  const { deep, mana, magic } = canvas.palette;
  for (let level = 0; level < all; level++) {
    const y = (area.y + area.height) * steps - 1 - level;
    const colour = level < creatures ? mix(deep, mana, 0.55 + (0.45 * level) / (area.height * steps)) : magic;
    for (let x = area.x; x < area.x + area.width; x++) {
      if (steps === 2) canvas.pixel(x, y, colour);
      else canvas.put(x, y, level < creatures ? "█" : "▒", level < creatures ? "water" : "magic");
    }
  }
  return Math.ceil(all / steps);
}

/** `chosen` is the cost that the library is narrowed to. */
export function drawCurve(canvas: Canvas, area: Area, cards: readonly CardSpec[], chosen: number | null): void {
  const inside = drawPanel(canvas, area, message("builder-curve-title"));
  const bands = Map.groupBy(cards, costBand);
  const tallest = Math.max(4, ...bands.values().map(({ length }) => length));
  const step = Math.floor((inside.width + 2) / (DEAREST + 1));
  const left = inside.x + ((inside.width + 2 - step * (DEAREST + 1)) >> 1) - 1 + Number(step > 3);
  const floor = inside.y + inside.height - 1;
  for (let cost = 0; cost <= DEAREST; cost++) {
    const column = { ...inside, x: left + cost * step, width: step - 1 };
    const band = bands.get(cost) ?? [];
    const rows = drawBar(canvas, { ...column, y: inside.y + 1, height: inside.height - 2 }, band, tallest);
    if (band.length > 0)
      canvas.writeCentred({ ...column, width: Math.max(column.width, String(band.length).length) }, floor - rows - 1, [
        String(band.length),
      ]);
    canvas.writeCentred(column, floor, [
      [cost === DEAREST ? `${cost}+` : `◆${cost}`, cost === chosen ? "treasure" : "water"],
    ]);
    canvas.region(column, { click: String(cost) });
  }
  if (cards.length === 0) return;
  const mean = cards.reduce((sum, { cost }) => sum + cost, 0) / cards.length;
  const average = canvas.words.say("builder-average-cost", { cost: Number(mean.toFixed(1)) });
  canvas.writeRight(area.x + area.width - 2, area.y + area.height - 1, [[` ${average} `, "faint"]]);
}
