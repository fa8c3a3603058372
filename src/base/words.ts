import { FluentBundle, FluentNumber, type FluentResource, type FluentVariable } from "@fluent/bundle";
import * as cardinals from "make-plural/cardinals";
import { type Book, Entries } from "./chapters.ts";
import { englishMessages } from "./english.built.ts";
import { GRAMMAR } from "./grammar.ts";
import type { Fault, List, MessageId, Value, ValuesOf } from "./message.ts";
import { type Form, Phrase, PLAIN_FORM, type Speaker } from "./phrase.ts";
import { splitSign } from "./signs.ts";
import { printable } from "./text.ts";

/** Bare digits, unless a message asks for `NUMBER`. Seeds and slots must be typed back as they are shown. */
class Digits extends FluentNumber {
  constructor(
    value: number,
    private readonly dress: (text: string) => string,
  ) {
    super(value);
  }

  override toString(): string {
    return this.dress(String(this.value));
  }
}

/** A thing's id as part of a message's: "Serpent's Coil" gives "serpents-coil". */
export function slugOf(id: string): string {
  return id
    .toLowerCase()
    .replaceAll("'", "")
    .replace(/[^a-z0-9]+/g, "-");
}

export const nameId = (id: string): string => `name-${slugOf(id)}`;

export const BUILT_IN_LANGUAGES = ["en", "de", "ko"] as const;

export type Source = Book | FluentResource;
type Values = Readonly<Record<string, Value>>;
/** Changes how the value of a variable reads. */
type Dress = (text: string, variable: string) => string;

const undressed: Dress = (text) => text;

/** The binary has the system's data for the built-in languages only, so plurals come from a table of all. */
function bundleOf(language: string, sources: readonly Source[], spell: (text: string) => string): FluentBundle {
  const [base] = language.split("-");
  const locale = BUILT_IN_LANGUAGES.find((known) => known === base) ?? "en";
  const bundle = new FluentBundle(locale, { useIsolating: false, functions: GRAMMAR, transform: spell });
  const rules = { select: Object.entries(cardinals).find(([code]) => code === base)?.[1] ?? cardinals.en };
  bundle._intls = new Map([[Intl.PluralRules, new Proxy({}, { get: () => rules })]]);
  const entries = new Entries(sources.filter((source) => "chapters" in source));
  Object.assign(bundle, { _messages: entries, _terms: entries });
  for (const source of sources) if ("body" in source) bundle.addResource(source, { allowOverrides: true });
  return bundle;
}

/** One language. A command makes it once and passes it down; nothing but a front end has one. */
export class Words implements Speaker {
  #bundle?: FluentBundle;

  /** `load` is not called until something is said, which a classic duel never does. Its later resources win. */
  constructor(
    readonly language: string,
    private readonly load: () => readonly Source[],
    private readonly spell: (text: string) => string = (text) => text,
  ) {}

  private get bundle(): FluentBundle {
    this.#bundle ??= bundleOf(this.language, this.load(), this.spell);
    return this.#bundle;
  }

  /** For a terminal that has only ASCII: the same language as it says to spell it there, or else English. */
  get inAscii(): Words {
    const spellings = this.bundle.getMessage("language-in-ascii")?.value;
    if (this.language === "en" || typeof spellings !== "string") return ENGLISH;
    const pairs = new Map(spellings.split(" ").map((pair) => pair.split("=") as [string, string]));
    return new Words(this.language, this.load, (text) => text.replace(/\P{ASCII}/gu, (one) => pairs.get(one) ?? one));
  }

  say<Id extends MessageId>(id: Id, ...[values]: ValuesOf<Id>): string {
    return this.find(id, values) ?? id;
  }

  /** For an id that is made from content, and may have no message. One that is missing or broken is said in English. */
  find(id: string, values: Values = {}, form: Form = PLAIN_FORM, dress: Dress = undressed): string | null {
    const pattern = this.bundle.getMessage(id)?.value;
    if (typeof pattern === "string") return this.spell(pattern);
    const variables: Record<string, FluentVariable> = { ...form };
    for (const [name, value] of Object.entries(values)) {
      if (typeof value === "object") variables[name] = new Phrase(value, this, form, (text) => dress(text, name));
      else
        variables[name] =
          typeof value === "string" ? dress(value, name) : new Digits(value, (text) => dress(text, name));
    }
    const errors: Error[] = [];
    const text = pattern && this.bundle.formatPattern(pattern, variables, errors);
    if (text != null && (errors.length === 0 || this === ENGLISH)) return text;
    const english = ENGLISH.bundle.getMessage(id)?.value;
    return english == null ? null : ENGLISH.bundle.formatPattern(english, variables, []);
  }

  /** Puts into words what was made where there are none. */
  tell(value: Value, form: Form = PLAIN_FORM): string {
    if (typeof value !== "object") return String(value);
    if ("named" in value) return this.name(value.named, form);
    if ("items" in value) return this.list(value.items, value.joined, form);
    if ("file" in value) return this.fault(value);
    return this.find(value.id, value.values, form) ?? value.otherwise ?? value.id;
  }

  attribute(value: Value, name: string, form: Form): string | null {
    if (typeof value !== "object" || !("named" in value || "id" in value)) return null;
    const id = "named" in value ? nameId(splitSign(value.named).stem) : value.id;
    const pattern = this.bundle.getMessage(id)?.attributes[name];
    return pattern === undefined ? null : this.bundle.formatPattern(pattern, { ...form }, []);
  }

  /** `file:line:column: cause`, as editors read it, and safe to print. */
  private fault({ file, line, column, message }: Fault): string {
    const place = [file, line, column].filter((part) => part !== undefined).join(":");
    return printable(`${place}: ${this.tell(message)}`);
  }

  /** What a card, a foe, a place or the like is called. An id is its English name, so English needs no message. */
  name(id: string, form: Form = PLAIN_FORM): string {
    if (this === ENGLISH) return id;
    const { stem, sign } = splitSign(id);
    return (this.find(nameId(stem), {}, form) ?? stem) + sign;
  }

  list(items: readonly Value[], joined: List["joined"], form: Form = PLAIN_FORM): string {
    const told = items.map((item) => this.tell(item, form)).filter((text) => text !== "");
    if (joined === "sentences") return told.join(" ");
    if (joined === "lines") return told.join("\n");
    if (joined === "commas" || told.length < 2) return told.join(this.say("list-comma"));
    const values = { most: this.list(told.slice(0, -1), "commas"), last: told.at(-1)! };
    return this.tell({ id: `list-${joined}`, values }, form);
  }
}

/** Also the language of whatever scripts read: JSON, records and the bot protocol. */
export const ENGLISH: Words = new Words("en", () => [englishMessages]);
