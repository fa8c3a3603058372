import { type BaseIssue, type GenericSchema, safeParse } from "valibot";
import { fail, ok, type Result } from "../base/result.ts";
import { quoted } from "../base/text.ts";
import type { Finding } from "./json-positions.ts";

export const DEEPEST_NESTING = 32;
/** Beyond this many, more faults would only bury the first. */
export const MOST_FAULTS = 10_000;

const ALL_BUT_STRUCTURE = /"[^"\\]*(?:\\.[^"\\]*)*"?|[^"[\]{}:]+/g;

/** The brackets and colons outside of strings, or null if they nest too deeply. */
function structureOf(text: string): string | null {
  const structure = text.replace(ALL_BUT_STRUCTURE, "");
  let depth = 0;
  for (const mark of structure) {
    depth += mark === "{" || mark === "[" ? 1 : mark === ":" ? 0 : -1;
    if (depth > DEEPEST_NESTING || depth < 0) return null;
  }
  return structure;
}

function keysIn(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  const inner = Object.values(value);
  return inner.reduce((sum: number, each) => sum + keysIn(each), Array.isArray(value) ? 0 : inner.length);
}

/** The value of a text that is strict JSON, not too deep, and repeats no key. Undefined for any other. */
export function flawlessJson(text: string): unknown {
  const structure = structureOf(text);
  try {
    const value: unknown = structure === null ? undefined : JSON.parse(text);
    // Each colon follows a key, and a repeated key is the only kind that parsing loses.
    return keysIn(value) === structure?.replace(/[^:]+/g, "").length ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Reads strict JSON and checks it against a schema, reporting every fault with its line and column. */
export function parseJson<T>(
  text: string,
  file: string,
  schema: GenericSchema<unknown, T>,
  explain: (issue: BaseIssue<unknown>) => string = explainIssue,
): Result<T> {
  const value = flawlessJson(text);
  let checked = value === undefined ? null : safeParse(schema, value);
  if (checked?.success) return ok(checked.output);

  // Loaded only now: placing faults takes a parser that would add a quarter to a classic duel's start-up.
  const { locate, offsetsOf }: typeof import("./json-positions.ts") = require("./json-positions.ts");
  const { proofread, tooDeepAt }: typeof import("./json-syntax.ts") = require("./json-syntax.ts");
  const refuse = (findings: Finding[]): Result<T> => fail(locate(text, file, findings).slice(0, MOST_FAULTS));
  if (text.trim() === "") return refuse([{ offset: 0, message: "the file is empty; it must hold a JSON object" }]);
  const deep = tooDeepAt(text);
  if (deep !== null) return refuse([{ offset: deep, message: `nested too deeply; the limit is ${DEEPEST_NESTING}` }]);
  const { syntax, repeats } = proofread(text);
  if (syntax.length > 0) return refuse([...syntax, ...repeats]);

  checked ??= safeParse(schema, JSON.parse(text));
  const issues = checked.issues?.slice(0, MOST_FAULTS) ?? [];
  const paths = issues.map((issue) => issue.path ?? []);
  const invalid = offsetsOf(text, paths).map((offset, i) => ({ offset, message: explain(issues[i]!) }));
  return refuse([...repeats, ...invalid]);
}

/** Valibot's own message, behind the path of the value. */
export function explainIssue(issue: BaseIssue<unknown>): string {
  const path = issue.path?.map((step) => step.key).join(".");
  if (path && issue.input === undefined && issue.kind === "schema") return `${quoted(path)} is missing`;
  return `${path ? `${path}: ` : ""}${issue.message.slice(0, 200)}`;
}
