import { FluentBundle, FluentNumber, type FluentResource, type FluentVariable } from "@fluent/bundle";
import { englishMessages } from "./english.built.ts";
import { GRAMMAR } from "./grammar.ts";
import type { Fault, List, MessageId, Value, ValuesOf } from "./message.ts";
import { splitSign } from "./signs.ts";
import { printable } from "./text.ts";

/** Bare digits, unless a message asks for `NUMBER`. Seeds and slots must be typed back as they are shown. */
class Digits extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

/** A thing's id as part of a message's: "Serpent's Coil" gives "serpents-coil". */
export function slugOf(id: string): string {
  return id
    .toLowerCase()
    .replaceAll("'", "")
    .replace(/[^a-z0-9]+/g, "-");
}

/** One language. A command makes it once and passes it down; nothing but a front end has one. */
export class Words {
  #bundle?: FluentBundle;

  /** `load` is not called until something is said, which a classic duel never does. */
  constructor(
    readonly language: string,
    private readonly load: () => FluentResource,
  ) {}

  private get bundle(): FluentBundle {
    if (!this.#bundle) {
      this.#bundle = new FluentBundle(this.language, { useIsolating: false, functions: GRAMMAR });
      this.#bundle.addResource(this.load());
    }
    return this.#bundle;
  }

  say<Id extends MessageId>(id: Id, ...[values]: ValuesOf<Id>): string {
    return this.find(id, values) ?? id;
  }

  /** For an id that is made from content, and may have no message. */
  find(id: string, values: Readonly<Record<string, Value>> = {}): string | null {
    const pattern = this.bundle.getMessage(id)?.value;
    if (typeof pattern === "string") return pattern;
    if (!pattern) return null;
    const variables: Record<string, FluentVariable> = {};
    for (const [name, value] of Object.entries(values))
      variables[name] = typeof value === "number" ? new Digits(value) : this.tell(value);
    return this.bundle.formatPattern(pattern, variables, []);
  }

  /** Puts into words what was made where there are none. */
  tell(value: Value): string {
    if (typeof value !== "object") return String(value);
    if ("named" in value) return this.name(value.named);
    if ("items" in value) return this.list(value.items, value.joined);
    if ("file" in value) return this.fault(value);
    return this.find(value.id, value.values) ?? value.id;
  }

  /** `file:line:column: cause`, as editors read it, and safe to print. */
  private fault({ file, line, column, message }: Fault): string {
    const place = [file, line, column].filter((part) => part !== undefined).join(":");
    return printable(`${place}: ${this.tell(message)}`);
  }

  /** What a card, a foe, a place or the like is called. An id is its English name, so English needs no message. */
  name(id: string): string {
    if (this.language === "en") return id;
    const { stem, sign } = splitSign(id);
    return (this.find(`name-${slugOf(stem)}`) ?? stem) + sign;
  }

  list(items: readonly Value[], joined: List["joined"]): string {
    const told = items.map((item) => this.tell(item)).filter((text) => text !== "");
    if (joined === "sentences") return told.join(" ");
    if (joined === "lines") return told.join("\n");
    if (joined === "commas" || told.length < 2) return told.join(this.say("list-comma"));
    return this.say(`list-${joined}`, { most: this.list(told.slice(0, -1), "commas"), last: told.at(-1)! });
  }
}

/** Also the language of whatever scripts read: JSON, records and the bot protocol. */
export const ENGLISH = new Words("en", () => JSON.parse(englishMessages));
