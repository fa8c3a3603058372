import { characters, width } from "../../base/text.ts";
import type { Line } from "../terminal/canvas.ts";
import { type Key, textOf } from "../terminal/keys.ts";

/** A line being typed, with a caret that moves by whole characters. */
export class TextEntry {
  private before: string[];
  private after: string[] = [];

  /** `longest` counts characters. */
  constructor(
    text: string,
    private readonly longest: number,
  ) {
    this.before = characters(text);
  }

  get text(): string {
    return this.before.join("") + this.after.join("");
  }

  press(key: Key): void {
    const { before, after } = this;
    if (key === "left") after.unshift(...before.splice(-1));
    else if (key === "right") before.push(...after.splice(0, 1));
    else if (key === "home" || key === "ctrl-a") after.unshift(...before.splice(0));
    else if (key === "end" || key === "ctrl-e") before.push(...after.splice(0));
    else if (key === "backspace") before.pop();
    else if (key === "delete") after.shift();
    else if (key === "ctrl-u") before.length = 0;
    else if (key === "ctrl-k") after.length = 0;
    else if (key === "ctrl-w")
      this.before = characters(
        before
          .join("")
          .trimEnd()
          .replace(/[^ ]+$/, ""),
      );
    // A combining mark joins the character before it.
    else
      before.push(
        ...characters((before.pop() ?? "") + textOf(key)).slice(0, this.longest - before.length - after.length),
      );
  }

  /** The part around the caret that fits in `columns`. */
  line(columns: number): Line {
    const [under = " ", ...rest] = this.after;
    const right = fitting(rest, Math.max(columns >> 2, columns - width(this.before.join("") + under)));
    const left = fitting(this.before.toReversed(), columns - width(under + right.join("")));
    return [left.reverse().join(""), [under, "caret"], right.join("")];
  }
}

function fitting(all: readonly string[], columns: number): string[] {
  let used = 0;
  const end = all.findIndex((character) => {
    used += width(character);
    return used > columns;
  });
  return all.slice(0, end < 0 ? all.length : end);
}
