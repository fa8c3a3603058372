// What is wrong with a JSON text as text: its syntax, its depth and its repeated keys.

import { createScanner, type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { quoted } from "../base/text.ts";
import type { Finding } from "./json-positions.ts";

export const DEEPEST_NESTING = 32;
/** Beyond this many, more faults would only bury the first. */
export const MOST_FAULTS = 10_000;
const MOST_SYNTAX_FAULTS = 20;

const SYNTAX_HELP: Record<string, string> = {
  InvalidCommentToken: "comments are not allowed in JSON",
  PropertyNameExpected: "expected a key in double quotes",
  ValueExpected: "a value is missing here",
  CommaExpected: "expected a comma",
  ColonExpected: "expected a colon after the key",
  CloseBraceExpected: "expected a closing }",
  CloseBracketExpected: "expected a closing ]",
  EndOfFileExpected: "expected the end of the file",
  UnexpectedEndOfString: "the text has no closing quote",
  InvalidCharacter: "a control character cannot stand inside quotes",
  InvalidEscapeCharacter: "a backslash inside quotes must be written twice",
  InvalidSymbol: 'this is not JSON; text needs straight double quotes ("), and true and false are lower case',
};

/** What a parse error comes from, where the text around it tells more than its code. */
function causeAt(text: string, offset: number, code: string): string {
  const [before, rest] = [text.slice(Math.max(0, offset - 200), offset).trimEnd(), text.slice(offset, offset + 2048)];
  const isStray = code === "InvalidSymbol";
  if (isStray && /^ *(```|~~~)/m.test(rest))
    return "the JSON is wrapped in a Markdown code fence; remove the fence's lines and any text outside them";
  if (isStray && /^[“”„‘’']/.test(rest))
    return `this is not JSON; text needs straight double quotes ("), not ${rest[0]}`;
  if (isStray && before !== "" && /^[\w.+-]+$/.test(rest)) return "the file is cut off in the middle of a value";
  if (before.endsWith(",") && /^[\]}]/.test(rest))
    return `expected ${code === "ValueExpected" ? "a value" : "a key in double quotes"} (JSON allows no trailing comma)`;
  return SYNTAX_HELP[code] ?? "this is not a valid JSON value";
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
        const message = `the key ${quoted(key)} is written twice; each key may appear once`;
        repeats.push({ offset, message, within: path().join(".") });
      }
      keys.at(-1)!.add(key);
    },
    onError(error, offset) {
      if (lost) return;
      const code = printParseErrorCode(error);
      const padded = code === "CommaExpected" && /^0\d$/.test(text.slice(offset - 1, offset + 1));
      const message = padded ? "a number cannot start with 0" : causeAt(text, offset, code);
      if (syntax.at(-1)?.offset !== offset) syntax.push({ offset, message });
      lost = padded || !RECOVERABLE.has(code) || syntax.length === MOST_SYNTAX_FAULTS;
    },
  };
  visit(text, visitor, { disallowComments: true, allowTrailingComma: false });
  return { syntax, repeats };
}
