// Runs the examples of the README, the docs and --help as a reader would.
//
// An example is a line that starts with `tidefall` in an `sh` block, or under "Examples:" in --help. Each block runs in
// order in an empty folder, and each line must exit with 0. A block of the same page whose first line is a comment such
// as `// greedy.mjs` is a file in that folder. `tidefall` alone is opened in a terminal, and a `host` waits on
// 127.0.0.1 for the `join` after it.

import { expect } from "bun:test";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { EXAMPLES as HELP_EXAMPLES } from "../../src/cli/help.ts";
import { environment, folder, ROOT } from "./binary.ts";
import { TerminalSession } from "./terminal.ts";

const commandsIn = (text) =>
  [...text.matchAll(/^(?: *|\$ )(?:\.\/)?(tidefall(?: [^ #].*?)?)(?: +#.*)?$/gm)].map(([, line]) => line);

function blocksOf(page) {
  const blocks = [...readFileSync(join(ROOT, page), "utf8").matchAll(/^ *```(\w*)\n([\s\S]*?)^ *```/gm)];
  const files = blocks.flatMap(([, , text]) => {
    const [, name] = /^(?:\/\/|#) (\w+\.\w+)\b/.exec(text) ?? [];
    return name ? [[name, text]] : [];
  });
  return blocks
    .filter(([, language]) => language === "sh")
    .map(([, , text]) => ({ page, files, lines: commandsIn(text) }));
}

const pages = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export const EXAMPLES = [
  { page: "--help", files: [], lines: commandsIn(HELP_EXAMPLES.join("\n")) },
  ...pages.flatMap(blocksOf),
].filter(({ lines }) => lines.length > 0);

/** A later option takes the place of an earlier one. These only shorten the wait, or keep to this computer. */
function adapted(line, invite) {
  const added = [
    [/^tidefall simulate /, "--games 1"],
    [/^tidefall tournament /, "--games 2 --threads 1"],
    [/^tidefall simulate --voyage /, "--depth 10"],
    [/^tidefall voyage --autoplay /, "--islands driftwood-cay"],
    [/ --delay /, "--delay 0"],
    [/^tidefall host\b/, "--bind 127.0.0.1 --port 0"],
    [/^tidefall (host|join)\b/, "--autoplay random"],
  ].flatMap(([pattern, options]) => (pattern.test(line) ? [options] : []));
  return line.replace(/^tidefall join \S+/, `tidefall join '${invite}'`).replace(/(?= [>|] )|$/, ` ${added.join(" ")}`);
}

async function inviteOf(host) {
  let printed = "";
  for await (const chunk of host.stdout.values({ preventCancel: true })) {
    printed += Buffer.from(chunk);
    const [, invite] = /tidefall join (127\.0\.0\.1:\S+)\s/.exec(printed) ?? [];
    if (invite) return invite;
  }
  throw new Error(`The host printed no invite:\n${printed}${await host.stderr.text()}`);
}

/** `program` is named tidefall, and `cwd` is the reader's folder. */
export async function expectExampleToRun({ page, files, lines }, program, cwd = folder()) {
  for (const [name, text] of files) writeFileSync(join(cwd, name), text);
  const env = { HOME: folder(), PATH: dirname(program) + delimiter + process.env.PATH, TIDEFALL_DATA: undefined };
  await using hosts = new AsyncDisposableStack();
  let invite = "";
  for (const line of lines) {
    if (line === "tidefall") {
      await using session = new TerminalSession([], { cwd, env, binary: program });
      await session.see(/Main menu|Press Enter/);
      session.process.kill("SIGTERM");
      await session.process.exited;
      continue;
    }
    if (line.startsWith("tidefall join") && !invite) throw new Error(`In ${page}, no host comes before: ${line}`);
    const isHost = line.startsWith("tidefall host");
    // The guest is at another computer, with data of its own.
    const own = line.startsWith("tidefall join") ? { TIDEFALL_DATA: folder() } : {};
    const options = { cwd, env: environment(cwd, { ...env, ...own }), stdin: "ignore", stderr: "pipe" };
    const child = Bun.spawn(["/bin/sh", "-c", `exec ${adapted(line, invite)}`], options);
    if (isHost) {
      invite = await inviteOf(hosts.use(child));
      continue;
    }
    const [code, err] = await Promise.all([child.exited, child.stderr.text(), child.stdout.text()]);
    expect({ page, line, code, ...(code !== 0 && { err }) }).toEqual({ page, line, code: 0 });
  }
}
