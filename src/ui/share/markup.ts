import { printable } from "../../base/text.ts";

/** HTML that `html` has made. Nothing else gets into a page unescaped. */
export interface Markup {
  readonly source: string;
}

type Part = Markup | string | number | false | null | undefined | readonly Part[];

function sourceOf(part: Part): string {
  if (part === false || part === null || part === undefined) return "";
  if (typeof part !== "object") return Bun.escapeHTML(printable(String(part)));
  return "source" in part ? part.source : part.map(sourceOf).join("");
}

/** A tag for templates, in which every string stays text. */
export function html(template: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return { source: template.map((literal, i) => literal.replace(/\n +/g, "\n") + sourceOf(parts[i])).join("") };
}
