import {
  type Message,
  type MessageReference,
  type SelectExpression,
  type VariableReference,
  Visitor,
} from "@fluent/syntax";

/** The variables and the other messages that a message uses. */
export class Uses extends Visitor {
  readonly variables = new Set<string>();
  /** Those that it shows, and does not only select by. */
  readonly shown = new Set<string>();
  readonly messages = new Set<string>();
  private isSelecting = false;

  /** A variable that only its comment names is one that English can do without, and another language may need. */
  constructor(entry: Message) {
    super();
    this.visit(entry);
    for (const [, name] of entry.comment?.content.matchAll(/\$([a-z]\w*)/g) ?? []) this.variables.add(name!);
  }

  override visitSelectExpression({ selector, variants }: SelectExpression): void {
    this.isSelecting = true;
    this.visit(selector);
    this.isSelecting = false;
    for (const variant of variants) this.visit(variant);
  }

  override visitVariableReference({ id }: VariableReference): void {
    this.variables.add(id.name);
    if (!this.isSelecting) this.shown.add(id.name);
  }

  override visitMessageReference({ id }: MessageReference): void {
    this.messages.add(id.name);
  }
}

/** The variables of a message and of all that it refers to. */
export function variablesOf(uses: ReadonlyMap<string, Uses>, id: string): Set<string> {
  const reached = new Set([id]);
  for (const one of reached) for (const other of uses.get(one)?.messages ?? []) reached.add(other);
  return new Set([...reached].flatMap((one) => [...(uses.get(one)?.variables ?? [])]));
}
