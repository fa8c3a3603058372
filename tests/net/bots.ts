// Bots for the tests, as scripts that the test runner's own Bun runs.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folder, ROOT } from "../support/binary.ts";

/** The command that runs `source`. */
export function script(source) {
  return `'${process.execPath}' '${join(folder({ "bot.mjs": source }), "bot.mjs")}'`;
}

/** The source of one of the manual's bots. */
export const manualSource = (name) =>
  new RegExp(`\`\`\`js\n(// ${name}\\.mjs.*?)\`\`\``, "s").exec(
    readFileSync(join(ROOT, "docs/protocol.md"), "utf8"),
  )[1];

export const manualBot = (name = "greedy") => script(manualSource(name));

/**
 * A bot that ends every turn at once, unless the code in `first` does otherwise. That runs for each `message`, and can
 * `continue`. Each line that the bot hears is added to the file `heard`, and each start to `starts`.
 */
export function botThat(first = "", last = "") {
  return script(`
    import { appendFileSync } from "node:fs";
    const say = (message) => console.log(JSON.stringify(message));
    appendFileSync("starts", process.pid + "\\n");
    for await (const line of console) {
      if (line === "") continue;
      appendFileSync("heard", line + "\\n");
      const message = JSON.parse(line);
      const { type, id } = message;
      ${first}
      if (type === "hello") say({ type, protocol: 1, name: "Idle" });
      if (type === "choose") say({ type: "move", id, move: "finish" });
    }
    ${last}
  `);
}

export const linesOf = (cwd, name) => readFileSync(join(cwd, name), "utf8").trimEnd().split("\n");

export function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    // In a container, an orphan that has ended may never be waited for, and stays listed.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
