#!/usr/bin/env node
// The `tidefall` command of the npm package. Node runs this, and it runs the game on the Bun that npm installed.

const { join } = require("node:path");
const { findBun, handOver, packageFolder } = require("./runtime.cjs");

function fail(cause) {
  process.stderr.write(`tidefall: ${cause}. Install Tidefall again, with its optional dependencies.\n`);
  process.exitCode = 1;
}

function launch(bun) {
  const isolated = ["--no-env-file", "--no-install", `--config=${join(__dirname, "launcher.toml")}`];
  const args = [...isolated, join(__dirname, "..", "main.ts"), "--", ...process.argv.slice(2)];
  // Bun would otherwise keep a cache in the home folder.
  const game = handOver(bun, args, { BUN_RUNTIME_TRANSPILER_CACHE_PATH: "0" });
  game.on("error", (error) => fail(`Bun could not be started (${error.code})`));
}

const installed = packageFolder("bun", __dirname);
const bun = installed && findBun(installed);
if (bun) launch(bun);
else fail(`Bun for ${process.platform} ${process.arch} is not installed`);
