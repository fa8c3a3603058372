// How each system runs a bot's command, and ends all that the command started.

import type { SpawnOptions } from "node:child_process";
import { win32 } from "node:path";

/**
 * Runs the command in $1 beside a guard that waits on descriptor 3. That pipe closes however the game ends, also by
 * SIGKILL, and the guard then kills the whole process group.
 */
const GUARDED = '(read _ <&3; kill -KILL -$$) </dev/null >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';

export type Launch = readonly [program: string, args: string[], options: SpawnOptions];

export function launchOf(platform: NodeJS.Platform, command: string): Launch {
  // On Windows the runtime puts every child in a job that ends with the game.
  return platform === "win32"
    ? [command, [], { shell: true, windowsHide: true }]
    : ["/bin/sh", ["-c", GUARDED, "sh", command], { detached: true, stdio: ["pipe", "pipe", "pipe", "pipe"] }];
}

/** A process group to signal, or a program to run. */
export type Killing = { readonly group: number } | { readonly run: readonly [string, ...string[]] };

/** How to end a shell and all below it. Null if nothing can be done. */
export function killingOf(
  platform: NodeJS.Platform,
  env: NodeJS.ProcessEnv,
  { pid, hasExited }: { readonly pid: number; readonly hasExited: boolean },
): Killing | null {
  if (platform !== "win32") return { group: pid };
  // Windows finds a tree from its living root, and may give a dead one's id to another program.
  if (hasExited) return null;
  return {
    run: [win32.join(env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe"), "/pid", `${pid}`, "/t", "/f"],
  };
}

/** The command line that the shell splits into `words` again. */
export function commandLineOf(platform: NodeJS.Platform, words: readonly string[]): string {
  const quote = (word: string): string => (platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`);
  return words.map((word) => (/^[\w./:=-]+$/.test(word) ? word : quote(word))).join(" ");
}
