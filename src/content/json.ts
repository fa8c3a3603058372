import { type BaseIssue, type GenericSchema, safeParse } from "valibot";
import { message, type Value } from "../base/message.ts";
import { fail, InvalidInput, ok, type Result } from "../base/result.ts";
import { quoted } from "../base/text.ts";
import { BY_KIND, decodeMessage } from "./complaints.ts";
import { type Finding, locate, offsetsOf } from "./json-positions.ts";
import { DEEPEST_NESTING, isPlainlySound, MOST_FAULTS, syntaxFaults, tooDeepAt } from "./json-syntax.ts";

const pathOf = ({ path }: BaseIssue<unknown>): string => path?.map((step) => step.key).join(".") ?? "";

/** Reads strict JSON and checks it against a schema, reporting every fault with its line and column. */
export function parseJson<T>(
  text: string,
  file: string,
  schema: GenericSchema<unknown, T>,
  explain: (issue: BaseIssue<unknown>) => Value = explainIssue,
): Result<T> {
  const refuse = (findings: Finding[]): Result<T> => fail(locate(text, file, findings).slice(0, MOST_FAULTS));
  if (text.trim() === "") return refuse([{ offset: 0, message: message("json-empty") }]);
  const isSound = isPlainlySound(text);
  const deep = isSound ? null : tooDeepAt(text);
  if (deep !== null) return refuse([{ offset: deep, message: message("json-too-deep", { most: DEEPEST_NESTING }) }]);
  const { syntax, repeats } = isSound ? { syntax: [], repeats: [] } : syntaxFaults(text);
  if (syntax.length > 0) return refuse([...syntax, ...repeats]);

  const checked = safeParse(schema, JSON.parse(text), BY_KIND);
  if (checked.success && repeats.length === 0) return ok(checked.output);
  // A repeated key hides one of its values, so a rule that spans that object would judge what nobody wrote.
  const doubted = new Set(repeats.map(({ within }) => within));
  const isSure = (issue: BaseIssue<unknown>): boolean =>
    issue.type !== "raw_check" || !(doubted.has("") || doubted.has(pathOf(issue)));
  const issues = checked.issues?.filter(isSure).slice(0, MOST_FAULTS) ?? [];
  const paths = issues.map((issue) => issue.path ?? []);
  const invalid = offsetsOf(text, paths).map((offset, i) => ({ offset, message: explain(issues[i]!) }));
  return refuse([...repeats, ...invalid]);
}

/** The schema's complaint, behind the path of the value. */
export function explainIssue(issue: BaseIssue<unknown>): Value {
  const path = pathOf(issue);
  if (path && issue.expected === "never") return message("json-unknown-key", { key: quoted(path) });
  if (path && issue.input === undefined && issue.kind === "schema")
    return message("json-missing-key", { key: quoted(path) });
  const told = decodeMessage(issue.message);
  return path ? message("json-at", { path, complaint: told }) : told;
}

/** Checks a file of `config/content/`. */
export function checkContent<T>(name: string, schema: GenericSchema<unknown, T>, content: unknown): T {
  const checked = safeParse(schema, content, BY_KIND);
  if (checked.success) return checked.output;
  throw new InvalidInput(
    checked.issues.map((issue) => ({ file: `config/content/${name}`, message: explainIssue(issue) })),
  );
}
