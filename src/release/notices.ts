// The licence notices of all that is in the binary. A package's come from the installed package, so none can go stale.
// Bun ships only a list of what it contains: bun-licences.txt has the texts, and a test holds it to that list.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice|copyrightnotice)\b/i;
/** The package of Bun itself has no licence file, but the one with its types has the page. */
const BUN_LICENCE = "node_modules/bun-types/docs/project/license.mdx";
const FRONT_MATTER = /^---.*?---/s;

const textOf = (...path: string[]): string => readFileSync(join(...path), "utf8").trim();
const section = (title: string, ...texts: string[]): string => [`${"=".repeat(80)}\n${title}`, ...texts].join("\n\n");

/** The folders of the packages that the bundled `files` come from. */
export function bundledPackages(files: readonly string[]): string[] {
  return [...new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file.replaceAll("\\", "/"))?.[0] ?? []))].sort();
}

/** A package that only names its licence gets the standard text of that, and its author's name. */
function packageNotice(folder: string): string {
  const { name, version, license, author } = JSON.parse(textOf(folder, "package.json"));
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  const title = `${name} ${version} (${license})`;
  if (files.length > 0) return section(title, ...files.sort().map((file) => textOf(folder, file)));
  const standard = join(import.meta.dir, "licences", `${license}.txt`);
  if (!existsSync(standard)) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
  return section(title, `By ${author}`, textOf(standard));
}

export function noticesOf(packages: readonly string[]): string {
  const sections = [
    "Tidefall's own licence is in LICENSE. The program also contains the software below.",
    section(
      `Bun ${Bun.version}, and what it contains`,
      `Its source and notices: https://github.com/oven-sh/bun/tree/bun-v${Bun.version}`,
      'To run Tidefall on a Bun that you have relinked, run "bun build.ts" with it in the source of Tidefall.',
      textOf(BUN_LICENCE).replace(FRONT_MATTER, "").trim(),
    ),
    textOf(import.meta.dir, "bun-licences.txt"),
    ...packages.map(packageNotice),
  ];
  return `${sections.join("\n\n")}\n`;
}
