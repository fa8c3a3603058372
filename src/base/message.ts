// Something to tell a player, as a code and values. `Words` makes it a sentence, at the edge.

/** The variables of each message, by its id. `release/message-types.ts` declares them from the English files. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging
export interface Messages {}

export type MessageId = [keyof Messages] extends [never] ? string : keyof Messages;

type Variables<Id> = Id extends keyof Messages ? Messages[Id] : string;

/** The values that a message takes, as the rest of an argument list. */
export type ValuesOf<Id, V = Value> =
  string extends Variables<Id>
    ? [values?: Readonly<Record<string, V>>]
    : [Variables<Id>] extends [never]
      ? []
      : [values: { readonly [Name in Variables<Id>]: V }];

export interface Message {
  readonly id: MessageId;
  readonly values?: Readonly<Record<string, Value>>;
  /** What is said where no language has the message, as with a pack's blurb in English. */
  readonly otherwise?: string;
}

/** The id of a card, a foe, a place or another thing that has a name in each language. */
export interface Named {
  readonly named: string;
}

export interface List {
  readonly items: readonly Value[];
  readonly joined: "and" | "or" | "commas" | "sentences" | "lines";
}

/** Something wrong in a file. Lines and columns count from 1. */
export interface Fault {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  readonly message: Value;
  /** "newer" is no damage: a later version wrote the file, which must be left alone. */
  readonly code?: "newer";
}

/** A string stands as it is: a path, a typed command, a player's name, or a code to choose a variant by. */
export type Value = string | number | Message | Named | List | Fault;

export function message<Id extends MessageId>(id: Id, ...[values]: ValuesOf<Id>): Message {
  return values ? { id, values } : { id };
}

export const named = (id: string): Named => ({ named: id });

export const list = (items: readonly Value[], joined: List["joined"]): List => ({ items, joined });
