#!/usr/bin/env node
// The `tidefall` command of the npm package. Node runs this, and it runs the game on the Bun that npm installed.

const { spawn } = require("node:child_process");
const { existsSync, statSync } = require("node:fs");
const { dirname, join } = require("node:path");

/**
 * A terminal's keys signal the game as well as us, and a second Ctrl-C would cut its farewell short.
 * So those signals are passed on only if the game is still there after this many milliseconds.
 */
const GRACE = 1500;
const SIGNAL_DELAYS = { SIGINT: GRACE, SIGQUIT: GRACE, SIGHUP: 0, SIGTERM: 0 };
/** Windows cannot send SIGHUP, and any signal that it can send simply ends the process. */
const sendable = (signal) => (process.platform === "win32" ? "SIGTERM" : signal);

function packageFolder(name, from) {
  try {
    return dirname(require.resolve(`${name}/package.json`, { paths: [from] }));
  } catch {
    return undefined;
  }
}

/** Until its install script has run, Bun's package holds a few lines of error message in the program's place. */
function isProgram(path) {
  return existsSync(path) && statSync(path).size > 1 << 20;
}

/** Bun's install script moves the program out of its platform's package. Under `--ignore-scripts` it stays there. */
function findBun() {
  const bun = packageFolder("bun", __dirname);
  if (!bun) return undefined;
  const os = process.platform === "win32" ? "windows" : process.platform;
  const name = `@oven/bun-${os}-${process.arch === "arm64" ? "aarch64" : process.arch}`;
  // Older npm installs the builds for both C libraries.
  const libc = os === "linux" && existsSync("/etc/alpine-release") ? ["-musl"] : ["", "-musl"];
  const unmoved = libc
    .flatMap((suffix) => packageFolder(name + suffix, bun) ?? [])
    .map((folder) => join(folder, "bin", os === "windows" ? "bun.exe" : "bun"));
  const moved = join(bun, "bin", "bun.exe");
  return [...unmoved, moved].find(isProgram);
}

function fail(cause) {
  process.stderr.write(`tidefall: ${cause}. Install Tidefall again, with its optional dependencies.\n`);
  process.exitCode = 1;
}

function launch(bun) {
  const isolated = ["--no-env-file", "--no-install", `--config=${join(__dirname, "launcher.toml")}`];
  const game = spawn(bun, [...isolated, join(__dirname, "..", "main.ts"), "--", ...process.argv.slice(2)], {
    stdio: "inherit",
    // Bun would otherwise keep a cache in the home folder.
    env: { ...process.env, BUN_RUNTIME_TRANSPILER_CACHE_PATH: "0" },
  });
  for (const [signal, delay] of Object.entries(SIGNAL_DELAYS)) {
    process.on(signal, () => setTimeout(() => game.kill(sendable(signal)), delay).unref());
  }
  game.on("error", (error) => fail(`Bun could not be started (${error.code})`));
  game.on("exit", (code, signal) => {
    process.exitCode = code ?? 1;
    if (!signal) return;
    process.removeAllListeners(signal);
    process.kill(process.pid, sendable(signal));
  });
}

const bun = findBun();
if (bun) launch(bun);
else fail(`Bun for ${process.platform} ${process.arch} is not installed`);
