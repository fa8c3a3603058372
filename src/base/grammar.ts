import type { FluentFunction } from "@fluent/bundle";
import { capitalised } from "./text.ts";

const ofText =
  (change: (text: string) => string): FluentFunction =>
  ([value]) =>
    change(String(value?.valueOf()));

/** What a message may call, to inflect a word that is not known until it is said. */
export const GRAMMAR: Readonly<Record<string, FluentFunction>> = {
  CAPITAL: ofText(capitalised),
  /** English: "a Ghost", "an Eel". */
  A: ofText((noun) => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`),
};
