// JSON as people type it. Nothing here recurses, so it is safe before the depth of a text is known.

import { createScanner } from "jsonc-parser";

interface Token {
  readonly offset: number;
  readonly text: string;
}

/** Comments are among them, and white space is not. */
function* tokensOf(json: string): Generator<Token> {
  const scanner = createScanner(json, false);
  for (scanner.scan(); scanner.getTokenOffset() < json.length; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    const text = json.slice(offset, scanner.getPosition());
    if (text.trim() !== "") yield { offset, text };
  }
}

const isComment = ({ text }: Token): boolean => text.startsWith("//") || (text.startsWith("/*") && text.endsWith("*/"));

export interface Relaxed {
  /** Everything in it is at the line and column at which it was typed. */
  readonly json: string;
  /** Those of the outermost object. */
  readonly keys: readonly string[];
}

/**
 * Blanks out comments and trailing commas. Given `namesUnder`, it also puts keys in lower case, except under that key
 * of the outermost object, where they are names.
 */
export function relaxed(typed: string, namesUnder?: string): Relaxed {
  const edits: (Token & { readonly to: string })[] = [];
  const keys: string[] = [];
  let depth = 0;
  let [last, beforeLast]: (Token | undefined)[] = [];
  for (const token of tokensOf(typed)) {
    const { text } = token;
    if (isComment(token)) {
      edits.push({ ...token, to: text.replace(/[^\r\n]/gu, " ") });
      continue;
    }
    if (text === "{" || text === "[") depth++;
    else if (text === "}" || text === "]") {
      depth--;
      if (last?.text === "," && !/^[[{,:]$/.test(beforeLast?.text ?? ",")) edits.push({ ...last, to: " " });
    } else if (text === ":" && last && namesUnder && (depth === 1 || keys.at(-1) !== namesUnder)) {
      const to = last.text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
      if (to !== last.text) edits.push({ ...last, to });
      if (depth === 1) keys.push(to.slice(1, -1));
    }
    [last, beforeLast] = [token, last];
  }
  let json = "";
  let at = 0;
  for (const { offset, text, to } of edits.sort((a, b) => a.offset - b.offset)) {
    json += typed.slice(at, offset) + to;
    at = offset + text.length;
  }
  return { json: json + typed.slice(at), keys };
}
