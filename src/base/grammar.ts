import type { FluentFunction } from "@fluent/bundle";
import { capitalised } from "./text.ts";

const ofText =
  (change: (text: string) => string): FluentFunction =>
  ([value]) =>
    change(String(value?.valueOf()));

/** What a message may call, to inflect a word that is not known until it is said. */
export const GRAMMAR: Readonly<Record<string, FluentFunction>> = {
  CAPITAL: ofText(capitalised),
  UPPER: ofText((text) => text.toUpperCase()),
  /** A sentence as it reads after a colon. */
  UNCAPITAL: ofText((text) => text.charAt(0).toLowerCase() + text.slice(1)),
  /** A sentence without its full stop, so that it can go on. */
  UNSTOPPED: ofText((sentence) => sentence.replace(/\.$/, "")),
  /** English: "a Ghost", "an Eel". */
  A: ofText((noun) => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`),
  /** English: "Cubs", but "Fry". */
  PLURAL: ofText((noun) => (/[sy]$/.test(noun) ? noun : `${noun}s`)),
  /** Those of its values that are not empty, with spaces between them. */
  SPACED: (values) =>
    values
      .map((value) => String(value.valueOf()))
      .filter(Boolean)
      .join(" "),
};
