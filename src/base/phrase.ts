import { FluentType } from "@fluent/bundle";
import type { Value } from "./message.ts";

/** The grammatical form that a sentence asks of one of its values. Every message can select on these variables. */
export interface Form {
  readonly case: string;
  readonly form: string;
}

export const PLAIN_FORM: Form = { case: "nom", form: "plain" };

/** What a phrase needs of its language. */
export interface Speaker {
  readonly language: string;
  tell(value: Value, form?: Form): string;
  attribute(value: Value, name: string, form: Form): string | null;
}

/** A message's value that is not in words yet, so that the message can still inflect it. */
export class Phrase extends FluentType<Value> {
  /** `dress` is applied to whatever it finally reads as. */
  constructor(
    value: Value,
    readonly speaker: Speaker,
    readonly form: Form,
    readonly dress: (text: string) => string,
  ) {
    super(value);
  }

  override valueOf(): string {
    return this.toString();
  }

  override toString(): string {
    return this.dress(this.speaker.tell(this.value, this.form));
  }

  inForm(change: Partial<Form>): Phrase {
    return new Phrase(this.value, this.speaker, { ...this.form, ...change }, this.dress);
  }

  /** An attribute of its message or name, such as `gender`. */
  attribute(name: string): string | null {
    return this.speaker.attribute(this.value, name, this.form);
  }
}
