// Finds the Bun that npm has installed, and runs it in Node's place. No install script need have run.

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

/**
 * The program of the package `bun`, given its folder. Its install script moves the program out of the platform's own
 * package. Where npm runs no scripts, it stays there.
 */
function findBun(bun) {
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

/** Runs a program with our terminal and our signals, and ends as it ends. */
function handOver(program, args, env) {
  const child = spawn(program, args, { stdio: "inherit", env: { ...process.env, ...env } });
  for (const [signal, delay] of Object.entries(SIGNAL_DELAYS)) {
    process.on(signal, () => setTimeout(() => child.kill(sendable(signal)), delay).unref());
  }
  return child.on("exit", (code, signal) => {
    process.exitCode = code ?? 1;
    if (!signal) return;
    process.removeAllListeners(signal);
    process.kill(process.pid, sendable(signal));
  });
}

module.exports = { findBun, handOver, packageFolder };
