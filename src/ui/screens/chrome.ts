// What every screen of a game has beside its own picture: a message, a tip, the log and the keys.

import { message, type Value } from "../../base/message.ts";
import type { Words } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import type { Canvas, Line } from "../terminal/canvas.ts";
import type { Area } from "../terminal/geometry.ts";
import { styled } from "../terminal/styled.ts";
import type { LogEntry } from "../text/words/narration.ts";
import { shortened } from "./flow.ts";
import type { KeyHint } from "./key-hints.ts";

export interface Chrome {
  readonly content: Content;
  readonly log: readonly LogEntry[];
  /** Takes the place of what the screen would say: a refusal, a hint, the command being typed. */
  readonly message: Line | null;
  /** Whether to explain the game as it goes. */
  readonly teaching: boolean;
  readonly assisted: boolean;
  /** Take the place of the screen's own keys. */
  readonly keys: readonly KeyHint[] | null;
}

/** For a screen that is only looked at. */
export function onlooking(
  content: Content,
  log: readonly LogEntry[],
  message: Line | null,
  keys: readonly KeyHint[],
): Chrome {
  return { content, log, message, teaching: false, assisted: false, keys };
}

export function tipLine(words: Words, tip: Value): Line {
  return styled(words, "play-tip", { label: [message("play-tip-label"), "treasure"], tip: [tip, "magic"] });
}

/** Writes what a screen has to say, with a tip beneath it, and returns the part of `area` that is left. */
export function drawRemarks(canvas: Canvas, area: Area, remark: Line, tip: Value | null, leastRows: number): Area {
  const said = remark.length > 0 ? shortened(remark, area.width, area.height) : [];
  const advice = tip && tipLine(canvas.words, tip);
  const lines = [...said, ...(advice ? shortened(advice, area.width, area.height - said.length) : [])];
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
