import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { type BaseIssue, type GenericSchema, safeParse } from "valibot";
import { type Fault, fail, ok, type Result } from "../base/result.ts";
import { quoted } from "../base/text.ts";

export const DEEPEST_NESTING = 32;
/** Beyond this many, more faults would only bury the first. */
const MOST_FAULTS = 10_000;

const SYNTAX_HELP: Record<string, string> = {
  InvalidCommentToken: "comments are not allowed in JSON",
  PropertyNameExpected: "expected a key in double quotes (JSON allows no trailing comma)",
  ValueExpected: "expected a value (JSON allows no trailing comma)",
  CommaExpected: "expected a comma",
  ColonExpected: "expected a colon after the key",
  CloseBraceExpected: "expected a closing }",
  CloseBracketExpected: "expected a closing ]",
  EndOfFileExpected: "expected the end of the file",
  UnexpectedEndOfString: "the text has no closing quote",
  InvalidCharacter: "a control character cannot stand inside quotes",
  InvalidSymbol: 'this is not JSON; text needs straight double quotes ("), and true and false are lower case',
};

interface Finding {
  readonly offset: number;
  readonly message: string;
}

/** Turns offsets into lines and columns, in file order and in one pass. */
function locate(text: string, file: string, findings: Finding[]): Fault[] {
  let line = 1;
  let column = 1;
  let at = 0;
  const ordered = findings.sort((a, b) => a.offset - b.offset).slice(0, MOST_FAULTS);
  return ordered.map(({ offset, message }) => {
    for (; at < offset; at++) {
      if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) [line, column] = [line + 1, 1];
      else if ((text.charCodeAt(at) & 0xfc00) !== 0xdc00) column++;
    }
    return { file, line, column, message };
  });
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

function syntaxFindings(errors: readonly ParseError[]): Finding[] {
  // After most errors the parser has lost its place, and what follows is noise. It gets over these.
  const harmless = new Set(["InvalidCommentToken", "PropertyNameExpected", "ValueExpected", "CommaExpected"]);
  const findings: Finding[] = [];
  for (const { error, offset } of errors) {
    const code = printParseErrorCode(error);
    const message = SYNTAX_HELP[code] ?? "this is not a valid JSON value";
    if (findings.at(-1)?.offset !== offset) findings.push({ offset, message });
    if (!harmless.has(code) || findings.length === 20) break;
  }
  return findings;
}

function findRepeatedKeys(node: Node, findings: Finding[]): void {
  const seen = new Set<string>();
  for (const child of node.children ?? []) {
    if (child.type === "property") {
      const key: string = child.children![0]!.value;
      const message = `the key ${quoted(key)} is written twice; each key may appear once`;
      if (seen.has(key)) findings.push({ offset: child.offset, message });
      seen.add(key);
    }
    if (child.children) findRepeatedKeys(child, findings);
  }
}

/** Where an issue is: at its value, at its key if that is the fault, or at the object that lacks the key. */
function offsetOf(root: Node, issue: BaseIssue<unknown>): number {
  let node = root;
  for (const step of issue.path ?? []) {
    const next =
      node.type === "array"
        ? node.children?.[step.key as number]
        : node.children?.findLast((property) => property.children?.[0]?.value === step.key);
    if (!next) break;
    node = next.type === "property" && step.origin !== "key" ? next.children![1]! : next;
  }
  return node.offset;
}

/** Reads strict JSON and checks it against a schema, reporting every fault with its line and column. */
export function parseJson<T>(
  text: string,
  file: string,
  schema: GenericSchema<unknown, T>,
  explain: (issue: BaseIssue<unknown>) => string = explainIssue,
): Result<T> {
  const refuse = (findings: Finding[]): Result<T> => fail(locate(text, file, findings));
  if (text.trim() === "") return refuse([{ offset: 0, message: "the file is empty; it must hold a JSON object" }]);
  const deep = tooDeepAt(text);
  if (deep !== null) return refuse([{ offset: deep, message: `nested too deeply; the limit is ${DEEPEST_NESTING}` }]);

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { disallowComments: true, allowTrailingComma: false });
  if (!root || errors.length > 0) return refuse(syntaxFindings(errors));

  const findings: Finding[] = [];
  findRepeatedKeys(root, findings);
  const checked = safeParse(schema, JSON.parse(text));
  for (const issue of checked.issues?.slice(0, MOST_FAULTS) ?? []) {
    findings.push({ offset: offsetOf(root, issue), message: explain(issue) });
  }
  return checked.success && findings.length === 0 ? ok(checked.output) : refuse(findings);
}

/** Valibot's own message, behind the path of the value. */
export function explainIssue(issue: BaseIssue<unknown>): string {
  const path = issue.path?.map((step) => step.key).join(".");
  if (path && issue.input === undefined && issue.kind === "schema") return `${quoted(path)} is missing`;
  return `${path ? `${path}: ` : ""}${issue.message.slice(0, 200)}`;
}
