import { expect, test } from "bun:test";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { environment, folder, ROOT } from "../support/binary.ts";
import { eventually, isRunning } from "../support/player.ts";
import { PATH, runAsPlayer } from "./stranger.ts";

/** The real launcher in a package whose game is `script`. Bun is where its install script puts it, unless `files` say. */
function launcherOf(script, files = {}) {
  const root = folder({ "src/main.ts": script, "node_modules/bun/package.json": "{}", ...files });
  for (const name of ["launcher.cjs", "launcher.toml", "runtime.cjs"]) {
    cpSync(join(ROOT, "src/cli", name), join(root, "src/cli", name));
  }
  if (!("node_modules/bun/bin/bun.exe" in files)) {
    mkdirSync(join(root, "node_modules/bun/bin"));
    symlinkSync(process.execPath, join(root, "node_modules/bun/bin/bun.exe"));
  }
  return join(root, "src/cli/launcher.cjs");
}

/** Starts a launcher on a terminal, and waits for its game to print a line. */
async function onTerminal(script) {
  const session = { shown: "" };
  session.launcher = Bun.spawn([launcherOf(script)], {
    env: environment(folder(), { PATH }),
    terminal: { cols: 91, rows: 27, data: (_, bytes) => (session.shown += Buffer.from(bytes)) },
  });
  await eventually(() => session.shown.includes("\n"));
  return session;
}

const IDLE = "console.log(process.pid); setTimeout(() => {}, 60_000);";

test("arguments reach the game as they were typed, even those that Bun and Node know", () => {
  const launcher = launcherOf("console.log(JSON.stringify(process.argv.slice(2)))");
  for (const args of [[], ["--", "--help"], ["--version", "-e", "", "a b", "$HOME", "*", "--", "Bärbel"]]) {
    expect(JSON.parse(runAsPlayer(launcher, args).out)).toEqual(args);
  }
});

test("input, output, errors and the exit code are the game's own", () => {
  const launcher = launcherOf('console.log(await Bun.stdin.text()); console.warn("oh"); process.exitCode = 253;');
  expect(runAsPlayer(launcher, [], { input: "finish" })).toEqual({ code: 253, out: "finish\n", err: "oh\n" });
});

test("the game has the terminal, and hears of a resize", async () => {
  const session = await onTerminal(`
    const show = () => console.log("tty " + process.stdin.isTTY + " " + process.stdout.getWindowSize().join("x"));
    process.stdout.on("resize", () => { show(); process.exit(); });
    show();
    setTimeout(() => {}, 60_000);`);
  session.launcher.terminal.resize(100, 30);
  await eventually(() => session.shown === "tty true 91x27\r\ntty true 100x30\r\n");
  expect(await session.launcher.exited).toBe(0);
});

test.each(["SIGTERM", "SIGHUP", "SIGINT"])(
  "%s to the launcher ends the game, and then the launcher",
  async (signal) => {
    const { launcher, shown } = await onTerminal(IDLE);
    launcher.kill(signal);
    await launcher.exited;
    expect(launcher.signalCode).toBe(signal);
    expect(isRunning(Number(shown))).toBe(false);
  },
);

test("Ctrl-C reaches the game once, and the launcher waits for its farewell", async () => {
  const { launcher } = await onTerminal(`
    let heard = 0;
    process.on("SIGINT", () => { heard++; setTimeout(() => process.exit(40 + heard), 100); });
    ${IDLE}`);
  launcher.terminal.write("\x03");
  expect(await launcher.exited).toBe(41);
});

test("closing the terminal ends the game", async () => {
  const { launcher, shown } = await onTerminal(IDLE);
  launcher.terminal.close();
  await launcher.exited;
  expect(isRunning(Number(shown))).toBe(false);
});

test("without Bun's program the launcher says how to get it", () => {
  const launcher = launcherOf("", { "node_modules/bun/bin/bun.exe": "echo 'the install script has not run'\n" });
  const { code, err } = runAsPlayer(launcher, []);
  expect(code).toBe(1);
  expect(err).toMatch(/^tidefall: Bun for .* is not installed\. Install Tidefall again.*\n$/);
});
