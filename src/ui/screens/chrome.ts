// What every screen of a game has beside its own picture: a message, a tip, the log and the keys.

import { capitalised } from "../../base/text.ts";
import type { Seat } from "../../duel/state.ts";
import type { Area, Canvas, Line, Span } from "../terminal/canvas.ts";
import type { Entry } from "../text/narration.ts";
import { drawPanel, flow, type KeyHint } from "./frame.ts";

export interface Chrome {
  readonly log: readonly Entry[];
  /** Takes the place of what the screen would say: a refusal, a hint, the command being typed. */
  readonly message: Line | null;
  /** Whether to explain the game as it goes. */
  readonly teaching: boolean;
  /** Take the place of the screen's own keys. */
  readonly keys: readonly KeyHint[] | null;
}

/** An entry as `seat` reads it: the other side's moves stand out. */
export function entrySpan({ kind, seat: actor, text }: Entry, seat: Seat): Span {
  if (kind === "turn") return [`${text}.`, "faint"];
  return [text, kind === "move" && actor !== seat ? "bad" : "plain"];
}

function runningText(log: readonly Entry[], seat: Seat, columns: number): Line[] {
  // A turn is headed by its player's name, which its moves then leave out.
  const spans = log.flatMap((entry): Span[] => {
    const { kind, name, text } = entry;
    if (kind === "turn") return entry === log.at(-1) ? [] : [[`${name}: `, "strong"]];
    const short = kind === "move" && text.startsWith(`${name} `) ? capitalised(text.slice(name.length + 1)) : text;
    return [entrySpan({ ...entry, text: short }, seat), " "];
  });
  return spans.length > 0 ? flow(spans, columns) : [];
}

/** The log as running text, which fits a whole turn into a few rows. If the other side's last one is longer, it says so. */
export function drawLogStrip(canvas: Canvas, area: Area, log: readonly Entry[], seat: Seat): void {
  const inside = { ...area, x: area.x + 2, width: area.width - 2 };
  const shown = area.height > 0 ? runningText(log, seat, inside.width).slice(-area.height) : [];
  canvas.fill({ ...area, width: 1, height: shown.length }, "│", "faint");
  canvas.writeLines(inside, shown);
  const theirTurn = log.findLastIndex((entry) => entry.kind === "turn" && entry.seat !== seat);
  const justEnded = theirTurn !== -1 && log.at(-1)?.kind === "turn";
  if (justEnded && runningText(log.slice(theirTurn), seat, inside.width).length > area.height) {
    canvas.write(inside.x, area.y, [["PgUp", "accent"], " shows more … "]);
  }
}

/** The log with a line for each entry, for a window that has room beside the game. */
export function drawLogPanel(canvas: Canvas, area: Area, log: readonly Entry[], seat: Seat): void {
  const inside = drawPanel(canvas, area, "Log");
  const lines = log
    .slice(-inside.height)
    .flatMap((entry) => [...(entry.kind === "turn" ? [[]] : []), ...flow([entrySpan(entry, seat)], inside.width)]);
  canvas.writeLines(inside, lines.slice(-inside.height));
}

/** Writes what a screen has to say, with a tip beneath it, and returns the part of `area` that is left. */
export function drawRemarks(canvas: Canvas, area: Area, remark: Line, tip: string | null, leastRows: number): Area {
  const said = remark.length > 0 ? flow(remark, area.width) : [];
  const lines = [
    ...said,
    ...(tip
      ? flow(
          [
            ["Tip: ", "treasure"],
            [tip, "magic"],
          ],
          area.width,
        )
      : []),
  ];
  const used = Math.min(area.height, Math.max(leastRows, lines.length));
  canvas.writeLines(area, lines);
  return { ...area, y: area.y + used, height: area.height - used };
}

/** A label in brackets that the cursor can rest on. */
export function button(label: string, cursor: boolean, enabled = true): Line {
  if (cursor)
    return [
      ["▶", "accent"],
      [` ${label} `, "chosen"],
      ["◀", "accent"],
    ];
  return enabled ? [[`[ ${label} ]`, "strong"]] : [[`( ${label} )`, "faint"]];
}
