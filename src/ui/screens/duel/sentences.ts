// A remark is put together from whole sentences, which stay values until drawn so that their keywords can be looked up.

import { type Message, message, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import { type Line, lineWidth } from "../../terminal/canvas.ts";
import { restyled } from "../../terminal/styled.ts";
import type { Look } from "../../terminal/theme.ts";

/** A sentence with a look, or one in which only its variable `name` has a look. */
export type Sentence =
  { readonly said: Value; readonly look?: Look } | { readonly said: Message; readonly nameLook: Look };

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
