// What a message may call, to inflect a word that is not known until it is said. docs/languages.md is for translators.

import type { FluentFunction, FluentValue } from "@fluent/bundle";
import { message } from "./message.ts";
import { withParticle } from "./particles.ts";
import { type Form, Phrase } from "./phrase.ts";

const textOf = (value: FluentValue | undefined): string => String(value?.valueOf() ?? "");

const ofText =
  (change: (text: string) => string): FluentFunction =>
  ([value]) =>
    change(textOf(value));

/** The first character, behind any marks that give it a look. */
const INITIAL = /^\p{Cc}*./u;

const ofPhrase =
  (change: (phrase: Phrase) => FluentValue): FluentFunction =>
  ([value = ""], form) =>
    value instanceof Phrase ? change(value.inForm(form as Partial<Form>)) : value;

/** The language's own message picks the article, by the noun's gender and case or by its first letter. */
const withArticle = (kind: "definite" | "indefinite"): FluentFunction =>
  ofPhrase((phrase) => {
    const noun = phrase.inForm({ form: kind }).toString();
    const gender = phrase.attribute("gender") ?? "none";
    const initial = /^\p{Cc}*[aeiou]/iu.test(noun) ? "vowel" : "consonant";
    return phrase.speaker.tell(message(`article-${kind}`, { noun, gender, initial }), phrase.form);
  });

function pluralOf(phrase: Phrase): string {
  const given = phrase.attribute("plural");
  if (given !== null || phrase.speaker.language !== "en") return given === null ? `${phrase}` : phrase.dress(given);
  // "Cubs", but "Fry".
  const noun = phrase.speaker.tell(phrase.value);
  return phrase.dress(/[sy]$/.test(noun) ? noun : `${noun}s`);
}

export const GRAMMAR: Readonly<Record<string, FluentFunction>> = {
  CAPITAL: ofText((text) => text.replace(INITIAL, (initial) => initial.toUpperCase())),
  UNCAPITAL: ofText((text) => text.replace(INITIAL, (initial) => initial.toLowerCase())),
  UPPER: ofText((text) => text.toUpperCase()),
  UNSTOPPED: ofText((sentence) => sentence.replace(/\.$/, "")),
  SPACED: (values) => values.map(textOf).filter(Boolean).join(" "),
  AS: ofPhrase((phrase) => phrase),
  THE: withArticle("definite"),
  A: withArticle("indefinite"),
  PLURAL: ofPhrase(pluralOf),
  ATTRIBUTE: ([value, name]) => (value instanceof Phrase && value.attribute(textOf(name))) || "none",
  JOSA: ([value, particle]) => withParticle(textOf(value), textOf(particle)),
};
