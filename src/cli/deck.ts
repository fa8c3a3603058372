import { englishFault, orThrow } from "../base/result.ts";
import { count, printable, quoted } from "../base/text.ts";
import { ENGLISH } from "../base/words.ts";
import { defaultDeck } from "../content/decks.ts";
import { asOpenDeck } from "../content/open-deck.ts";
import { deckNameFault, findDeck, type ListedDeck, listDecks, ownDeckPath, writeDeck } from "../session/decks.ts";
import { columns } from "../ui/text/reports/columns.ts";
import { stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit, oneOf, WrongArguments } from "./arguments.ts";
import { treeOption } from "./environment.ts";

function jsonOf({ name, path, about, found, draft }: ListedDeck): object {
  const entry = { name, builtIn: path === null, file: path, about: ENGLISH.tell(about), ok: found.ok };
  if (!found.ok) return { ...entry, draft: draft !== undefined, faults: found.error };
  const { cards, open } = found.value.deck;
  return { ...entry, title: found.value.name, format: open ? "open" : "course", cards: cards.length };
}

function rowOf({ name, about, found, draft }: ListedDeck): string[] {
  if (draft) return [name, count(draft.deck.cards.length, "card"), "draft", "finish it in the deck builder"];
  if (!found.ok) return [name, "", "invalid", englishFault(found.error[0]!)];
  const { cards, open } = found.value.deck;
  return [name, count(cards.length, "card"), open ? "open" : "course", printable(ENGLISH.tell(about))];
}

function list(args: Arguments): void {
  allowOnly("deck list", args, ["json"], 0);
  const tree = treeOption(args.options);
  const decks = listDecks(tree);
  if (args.options.json) stdout.line(printable(JSON.stringify(decks.map(jsonOf))));
  else stdout.lines([...columns(decks.map(rowOf), [1]), "", `Your own decks go in ${printable(tree.decks)}`]);
}

async function create(args: Arguments): Promise<void> {
  allowOnly("deck new", args, ["from"], 1);
  const { operands, options } = args;
  const name = operands[0]?.replace(/\.json$/i, "");
  if (name === undefined) throw new WrongArguments("deck new needs a name, as in: tidefall deck new galley");
  const tree = treeOption(options);
  const fault = deckNameFault(tree, name);
  if (fault) throw new WrongArguments(fault);
  const existing = ownDeckPath(tree, name);
  if (existing)
    throw new WrongArguments(`There is a deck named ${quoted(name)} already, and it is left as it is: ${existing}`);
  const from = options.from === undefined ? defaultDeck(tree.content, "tides") : orThrow(findDeck(tree, options.from));
  const { cards, own } = asOpenDeck(from.deck, name);
  const path = await writeDeck(tree, name, { title: name, cards, own });
  const word = /^\w[\w.-]*$/.test(name) ? name : quoted(name);
  stdout.lines([
    `Wrote ${printable(path)}, a copy of ${from.name}. Edit it, then:`,
    `  tidefall check ${word}`,
    `  tidefall simulate ${word} --against all --tides`,
    `  tidefall duel ${word} --tides --opponent normal`,
  ]);
}

async function schema(args: Arguments): Promise<void> {
  allowOnly("deck schema", args, ["json"], 0);
  const { deckJsonSchema } = await import("../content/open-deck-schema.ts");
  stdout.line(JSON.stringify(deckJsonSchema(treeOption(args.options).content), null, 2));
}

const VERBS = { list, new: create, schema };

/** `tidefall deck list`, `deck new NAME` and `deck schema`. */
export async function deckCommand({ operands: [verb, ...operands], ...rest }: Arguments): Promise<number> {
  if (verb === undefined) throw new WrongArguments("deck needs one of list, new or schema.");
  await VERBS[oneOf("The word after deck", verb, ["list", "new", "schema"])]({ ...rest, operands });
  return Exit.Done;
}
