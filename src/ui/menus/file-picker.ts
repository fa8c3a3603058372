import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { listed } from "../../base/text.ts";
import { ENGLISH } from "../../base/words.ts";
import { causeOf } from "../../store/disk/read.ts";
import type { App } from "../app.ts";
import { ask, choose, type Option } from "./prompts.ts";

const TYPE_A_PATH = "";

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The folders and the files with one of `extensions` in a folder, or why it cannot be listed. */
function entriesOf(folder: string, extensions: readonly string[]): Option<string>[] | string {
  try {
    const names = readdirSync(folder)
      .filter((name) => !name.startsWith("."))
      .sort((a, b) => a.localeCompare(b));
    const folders = new Set(names.filter((name) => isFolder(join(folder, name))));
    const files = names.filter(
      (name) => !folders.has(name) && extensions.some((one) => name.toLowerCase().endsWith(one)),
    );
    return [
      ...files.map((name) => ({ value: join(folder, name), label: name })),
      ...[...folders].map((name) => ({ value: join(folder, name), label: `${name}/` })),
    ];
  } catch (error) {
    return ENGLISH.tell(causeOf(error));
  }
}

/** A word as a shell would read it: quotes and backslashes only protect what they hold. */
function unescaped(word: string): string {
  return word.replace(
    /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gu,
    (_, single, double, escaped) => single ?? escaped ?? double.replace(/\\(["\\$`])/g, "$1"),
  );
}

/**
 * A typed path as a shell or a file manager would hand it over: perhaps quoted or escaped, from `~`, or as a URL.
 * A file that has those very characters in its name comes first.
 */
export function typedPath(folder: string, typed: string): string {
  const located = (path: string): string =>
    resolve(folder, /^~([/\\]|$)/.test(path) ? join(homedir(), path.slice(1)) : path);
  const bare = typed.replace(/^(?:& )?(["'])(.*)\1$/, "$2");
  if (/^file:\/\/(localhost)?\//.test(bare)) return fileURLToPath(bare);
  const readings = (process.platform === "win32" ? [bare] : [typed, bare, unescaped(typed)]).map(located);
  return readings.find((path) => existsSync(path)) ?? readings.at(-1)!;
}

/** Browses from the working directory to a file whose name ends in one of `extensions`, such as ".json". Null on Esc. */
export async function pickFile(app: App, title: string, ...extensions: string[]): Promise<string | null> {
  let folder = process.cwd();
  for (;;) {
    const entries = entriesOf(folder, extensions);
    const up = dirname(folder) === folder ? [] : [{ value: dirname(folder), label: "../", hint: "the folder above" }];
    const unreadable = typeof entries === "string";
    const above = [folder, ...(unreadable ? [`This folder cannot be listed: ${entries}.`] : [])];
    const options = [...(unreadable ? [] : entries), ...up, { value: TYPE_A_PATH, label: "Type a path" }];
    let path = await choose(app, { title, above, message: `Choose a ${listed(extensions, "or")} file`, options });
    if (path === null) return null;
    if (path === TYPE_A_PATH) {
      const typed = await ask(app, { title, above, message: "Path of a file or folder" });
      path = typed === null ? folder : typedPath(folder, typed);
    }
    if (!isFolder(path)) return path;
    folder = path;
  }
}
