import { message, named } from "../base/message.ts";
import { orThrow, Trouble } from "../base/result.ts";
import { printable, quoted } from "../base/text.ts";
import type { Words } from "../base/words.ts";
import { ENGLISH } from "../base/words.ts";
import type { Deck } from "../content/deck.ts";
import { makeDeckCode } from "../content/deck-code.ts";
import { defaultDeck } from "../content/decks.ts";
import { asOpenDeck, selfContained } from "../content/open-deck.ts";
import { deckNameFault, findDeck, type ListedDeck, listDecks, ownDeckPath, writeDeck } from "../session/decks.ts";
import { columns } from "../ui/text/reports/columns.ts";
import { stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit, oneOf, WrongArguments } from "./arguments.ts";
import { faultJson } from "./fault-json.ts";
import { treeWithPacks } from "./pack-option.ts";

function jsonOf({ name, path, about, found, draft }: ListedDeck): object {
  const entry = { name, builtIn: path === null, file: path, about: ENGLISH.tell(about), ok: found.ok };
  if (!found.ok) return { ...entry, draft: draft !== undefined, faults: found.error.map(faultJson) };
  const { cards, open } = found.value.deck;
  return { ...entry, title: found.value.name, format: open ? "open" : "course", cards: cards.length };
}

function rowOf(words: Words, { name, about, found, draft }: ListedDeck): string[] {
  const size = ({ cards }: Deck): string => words.say("cli-deck-cards", { cards: cards.length });
  if (draft) return [name, size(draft.deck), words.say("cli-deck-draft"), words.say("cli-deck-finish")];
  if (!found.ok) return [name, "", words.say("cli-deck-invalid"), words.tell(found.error[0]!)];
  const { deck } = found.value;
  return [name, size(deck), words.say(deck.open ? "cli-deck-open" : "cli-deck-course"), words.tell(about)];
}

function printList(args: Arguments): void {
  allowOnly("deck list", args, ["json", "pack"], 0);
  const tree = treeWithPacks(args.options);
  const decks = listDecks(tree);
  if (args.options.json) stdout.line(printable(JSON.stringify(decks.map(jsonOf))));
  else
    stdout.lines([
      ...columns(
        decks.map((one) => rowOf(args.words, one)),
        [1],
      ),
      "",
      args.words.say("cli-deck-folder", { folder: printable(tree.decks) }),
    ]);
}

async function create(args: Arguments): Promise<void> {
  allowOnly("deck new", args, ["from", "pack"], 1);
  const { operands, options } = args;
  const name = operands[0]?.replace(/\.json$/i, "");
  if (name === undefined) throw new WrongArguments(message("cli-deck-needs-name"));
  const tree = treeWithPacks(options);
  const fault = deckNameFault(tree, name);
  if (fault) throw new WrongArguments(fault);
  const existing = ownDeckPath(tree, name);
  if (existing) throw new WrongArguments(message("cli-deck-exists", { name: quoted(name), path: existing }));
  const from = options.from === undefined ? defaultDeck(tree.inPlay, "tides") : orThrow(findDeck(tree, options.from));
  const { cards, own } = selfContained(tree.content, asOpenDeck(from.deck, name));
  const path = await writeDeck(tree, name, { title: name, cards, own });
  const word = /^\w[\w.-]*$/.test(name) ? name : quoted(name);
  stdout.lines([
    args.words.say("cli-deck-written", { path: printable(path), deck: named(from.name) }),
    `  tidefall check ${word}`,
    `  tidefall simulate ${word} --against all --tides`,
    `  tidefall duel ${word} --tides --opponent normal`,
  ]);
}

async function schema(args: Arguments): Promise<void> {
  allowOnly("deck schema", args, ["json", "pack"], 0);
  const { deckJsonSchema } = await import("../content/open-deck-schema.ts");
  stdout.line(JSON.stringify(deckJsonSchema(treeWithPacks(args.options).inPlay), null, 2));
}

function printCode(args: Arguments): void {
  allowOnly("deck code", args, ["pack"], 1);
  const [typed] = args.operands;
  if (typed === undefined) throw new WrongArguments(message("code-deck-needs"));
  const tree = treeWithPacks(args.options);
  const code = makeDeckCode(tree.content, orThrow(findDeck(tree, typed)));
  if (!code.ok) throw new Trouble(code.error);
  stdout.line(code.value);
}

const VERBS = { list: printList, new: create, code: printCode, schema };

/** `tidefall deck list`, `deck new NAME`, `deck code DECK` and `deck schema`. */
export async function deckCommand({ operands: [verb, ...operands], ...rest }: Arguments): Promise<number> {
  if (verb === undefined) throw new WrongArguments(message("cli-deck-needs"));
  await VERBS[oneOf(message("cli-word-after", { command: "deck" }), verb, ["list", "new", "code", "schema"])]({
    ...rest,
    operands,
  });
  return Exit.Done;
}
