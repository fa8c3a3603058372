// A remark is put together from whole sentences, which stay values until drawn so that their keywords can be looked up.

import { type Message, message, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import { type Line, lineWidth } from "../../terminal/canvas.ts";
import type { Size } from "../../terminal/geometry.ts";
import { restyled } from "../../terminal/styled.ts";
import type { Look } from "../../terminal/theme.ts";
import { flow } from "../flow.ts";

interface Said {
  readonly said: Value;
  readonly look?: Look;
  /** Where a remark would be cut, this stands for it, ahead of all but a verdict. */
  readonly worst?: Value;
  readonly isVerdict?: true;
}

/** A sentence with a look, or one in which only its variable `name` has a look. */
export type Sentence = Said | { readonly said: Message; readonly nameLook: Look };

export const naming = (said: Message, nameLook: Look = "strong"): Sentence => ({ said, nameLook });

/** "Crab: Shield." */
export const about = (name: Value, text: Value, nameLook?: Look): Sentence =>
  naming(message("board-about", { name, text }), nameLook);

/** The space is part of the first word, so that none is left behind where a line breaks. */
function spaced([first = "", ...rest]: Line): Line {
  return [typeof first === "string" ? ` ${first}` : [` ${first[0]}`, first[1]], ...rest];
}

export function lineOf(words: Words, sentences: readonly Sentence[]): Line {
  return sentences
    .map(
      (one): Line =>
        "nameLook" in one
          ? restyled(words, one.said, { name: one.nameLook })
          : [[words.tell(one.said), one.look ?? "plain"]],
    )
    .filter((line) => lineWidth(line) > 0)
    .flatMap((line, i) => (i > 0 ? spaced(line) : line));
}

/** The sentences in their order if `room` holds them all, and else with the worst news first. */
export function lineWithin(words: Words, sentences: readonly Sentence[], room: Size): Line {
  const whole = lineOf(words, sentences);
  if (flow(whole, room.width).length <= room.height) return whole;
  const verdicts = sentences.filter((one) => "isVerdict" in one);
  const worst = sentences.flatMap((one): Sentence[] =>
    "worst" in one && one.worst ? [{ said: one.worst, look: "alarm" }] : [],
  );
  const rest = sentences.filter((one) => !verdicts.includes(one) && !("worst" in one && one.worst));
  return lineOf(words, [...verdicts, ...worst, ...rest]);
}
