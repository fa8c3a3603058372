import { builtInDecks } from "../content/decks.ts";
import { stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit, oneOf } from "./arguments.ts";

/** `tidefall deck`. */
export function deckCommand(args: Arguments): number {
  allowOnly("deck list", args, [], 1);
  oneOf("The word after deck", args.operands[0] ?? "list", ["list"]);
  stdout.lines(builtInDecks().map(({ name, about }) => `${name}: ${about}`));
  return Exit.Done;
}
