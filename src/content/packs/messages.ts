// A pack's Fluent files. The parser that the game runs on passes over what it cannot read, so the full one checks them.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Entry } from "@fluent/syntax";
import { type Fault, message } from "../../base/message.ts";
import { hasControl, quoted } from "../../base/text.ts";
import { type Finding, locate } from "../json-positions.ts";
import { MOST_REMARKS } from "./remarks.ts";

/** A record holds no longer text. */
const LONGEST_BLURB = 640;

/** Null for placeables nested so deeply that the parser gives up. */
export function entriesIn(text: string): Entry[] | null {
  // Only a start that uses a pack pays for loading it.
  const { parse } = require("@fluent/syntax") as typeof import("@fluent/syntax");
  try {
    return parse(text, { withSpans: true }).body;
  } catch {
    return null;
  }
}

/** The text of each blurb in a file, as one line. `ids` are those that the language has so far, and gain the file's. */
export function parseMessages(text: string, file: string, ids: Set<string>, faults: Fault[]): Map<string, string> {
  const blurbs = new Map<string, string>();
  const entries = entriesIn(text);
  const findings: Finding[] = entries ? [] : [{ offset: 0, message: message("pack-deep-message") }];
  const bundle = new FluentBundle("en", { useIsolating: false });
  if (entries) bundle.addResource(new FluentResource(text));
  for (const entry of entries ?? []) {
    if (entry.type === "Junk")
      for (const { span, message: cause } of entry.annotations)
        findings.push({ offset: span!.start, message: message("pack-bad-message", { cause }) });
    if (entry.type !== "Message") continue;
    const [id, offset] = [entry.id.name, entry.id.span!.start];
    if (ids.has(id)) findings.push({ offset, message: message("pack-message-twice", { id: quoted(id) }) });
    ids.add(id);
    const errors: Error[] = [];
    const said = bundle.formatPattern(bundle.getMessage(id)?.value ?? "", {}, errors);
    const blurb = said.replace(/\s+/g, " ").trim();
    if (
      id.startsWith("blurb-") &&
      (errors.length > 0 || blurb === "" || blurb.length > LONGEST_BLURB || hasControl(blurb))
    )
      findings.push({ offset, message: message("pack-bad-blurb", { id: quoted(id), most: LONGEST_BLURB }) });
    blurbs.set(id, blurb);
  }
  faults.push(...locate(text, file, findings.slice(0, MOST_REMARKS)));
  return blurbs;
}
