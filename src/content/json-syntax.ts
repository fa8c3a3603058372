// What is wrong with a JSON text as text: its syntax, its depth and its repeated keys.

import { createScanner, type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { type Message, message } from "../base/message.ts";
import { quoted } from "../base/text.ts";
import type { Finding } from "./json-positions.ts";

export const DEEPEST_NESTING = 32;
/** Beyond this many, more faults would only bury the first. */
export const MOST_FAULTS = 10_000;
const MOST_SYNTAX_FAULTS = 20;

const SYNTAX_HELP: Record<string, Message> = {
  InvalidCommentToken: message("json-comment"),
  PropertyNameExpected: message("json-no-key"),
  ValueExpected: message("json-no-value"),
  CommaExpected: message("json-no-comma"),
  ColonExpected: message("json-no-colon"),
  CloseBraceExpected: message("json-no-brace"),
  CloseBracketExpected: message("json-no-bracket"),
  EndOfFileExpected: message("json-no-end"),
  UnexpectedEndOfString: message("json-no-quote"),
  InvalidCharacter: message("json-control"),
  InvalidEscapeCharacter: message("json-backslash"),
  InvalidSymbol: message("json-stray"),
};

/** What a parse error comes from, where the text around it tells more than its code. */
function causeAt(text: string, offset: number, code: string): Message {
  const [before, rest] = [text.slice(Math.max(0, offset - 200), offset).trimEnd(), text.slice(offset, offset + 2048)];
  const isStray = code === "InvalidSymbol";
  if (isStray && /^ *(```|~~~)/m.test(rest)) return message("json-fenced");
  if (isStray && /^[“”„‘’']/.test(rest)) return message("json-wrong-quote", { quote: rest[0]! });
  if (isStray && before !== "" && /^[\w.+-]+$/.test(rest)) return message("json-cut-off");
  if (before.endsWith(",") && /^[\]}]/.test(rest))
    return message(code === "ValueExpected" ? "json-comma-ends-array" : "json-comma-ends-object");
  return SYNTAX_HELP[code] ?? message("json-bad-value");
}

/** After other errors the parser has lost its place, and what follows is noise. */
const RECOVERABLE = new Set(["InvalidCommentToken", "PropertyNameExpected", "ValueExpected", "CommaExpected"]);

function fitsDepth(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => fitsDepth(inner, levels - 1));
}

/**
 * True of most good files, and of no bad one: text that is written back as it was read has lost no repeated key.
 * Native code can tell this in a fraction of the time that the scanner needs.
 */
export function isPlainlySound(text: string): boolean {
  const squeezed = (json: string): string => json.replace(/\s+/g, "");
  try {
    const value: unknown = JSON.parse(text);
    return fitsDepth(value, DEEPEST_NESTING) && squeezed(JSON.stringify(value)) === squeezed(text);
  } catch {
    return false;
  }
}

/** The parser recurses, so depth is checked first. Returns the offset at which nesting gets too deep. */
export function tooDeepAt(text: string): number | null {
  const scanner = createScanner(text, true);
  const open: string[] = [];
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const token = text[scanner.getTokenOffset()];
    if (token === open.at(-1)) open.pop();
    else if (token === "{" || token === "[") open.push(token === "{" ? "}" : "]");
    if (open.length > DEEPEST_NESTING) return scanner.getTokenOffset();
  }
  return null;
}

interface Repeat extends Finding {
  /** The path of the object that has the key twice. */
  readonly within: string;
}

/** What `JSON.parse` would not tell: where the syntax is wrong, and which keys are repeated. */
export function syntaxFaults(text: string): { readonly syntax: Finding[]; readonly repeats: Repeat[] } {
  const syntax: Finding[] = [];
  const repeats: Repeat[] = [];
  const keys: Set<string>[] = [];
  let lost = false;
  const visitor: JSONVisitor = {
    onObjectBegin: () => void keys.push(new Set()),
    onObjectEnd: () => keys.pop(),
    onObjectProperty(key, offset, _length, _line, _column, path) {
      if (keys.at(-1)!.has(key) && repeats.length < MOST_FAULTS) {
        repeats.push({ offset, message: message("json-repeated-key", { key: quoted(key) }), within: path().join(".") });
      }
      keys.at(-1)!.add(key);
    },
    onError(error, offset) {
      if (lost) return;
      const code = printParseErrorCode(error);
      const padded = code === "CommaExpected" && /^0\d$/.test(text.slice(offset - 1, offset + 1));
      const cause = padded ? message("json-padded-number") : causeAt(text, offset, code);
      if (syntax.at(-1)?.offset !== offset) syntax.push({ offset, message: cause });
      lost = padded || !RECOVERABLE.has(code) || syntax.length === MOST_SYNTAX_FAULTS;
    },
  };
  visit(text, visitor, { disallowComments: true, allowTrailingComma: false });
  return { syntax, repeats };
}
