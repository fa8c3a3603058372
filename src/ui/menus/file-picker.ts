import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { list, message, type Value } from "../../base/message.ts";

import { fail, ok, type Result } from "../../base/result.ts";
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
function entriesOf(folder: string, extensions: readonly string[]): Result<Option<string>[], Value> {
  try {
    const names = readdirSync(folder)
      .filter((name) => !name.startsWith("."))
      .sort((a, b) => a.localeCompare(b));
    const folders = new Set(names.filter((name) => isFolder(join(folder, name))));
    const files = names.filter(
      (name) => !folders.has(name) && extensions.some((one) => name.toLowerCase().endsWith(one)),
    );
    return ok([
      ...files.map((name) => ({ value: join(folder, name), label: name })),
      ...[...folders].map((name) => ({ value: join(folder, name), label: `${name}/` })),
    ]);
  } catch (error) {
    return fail(causeOf(error));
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
export async function pickFile(app: App, title: Value, ...extensions: string[]): Promise<string | null> {
  let folder = process.cwd();
  for (;;) {
    const entries = entriesOf(folder, extensions);
    const up =
      dirname(folder) === folder ? [] : [{ value: dirname(folder), label: "../", hint: message("file-folder-above") }];

    const above = [folder, ...(entries.ok ? [] : [message("file-unlisted", { cause: entries.error })])];
    const options = [
      ...(entries.ok ? entries.value : []),
      ...up,
      { value: TYPE_A_PATH, label: message("file-type-path") },
    ];
    let path = await choose(app, {
      title,
      above,
      question: message("file-choose", { extensions: list(extensions, "or") }),
      options,
    });
    if (path === null) return null;
    if (path === TYPE_A_PATH) {
      const typed = await ask(app, { title, above, question: message("file-which-path") });
      path = typed === null ? folder : typedPath(folder, typed);
    }
    if (!isFolder(path)) return path;
    folder = path;
  }
}
