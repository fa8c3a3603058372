// What the scripts of package.json call: fetches Bun and the locked dependencies, then runs Bun with our arguments.
// `npx bun` cannot do this, as it needs an install script, which npm 12 and `ignore-scripts` do not run.

const { spawnSync } = require("node:child_process");
const { existsSync, mkdirSync } = require("node:fs");
const { join } = require("node:path");
const { dependencies } = require("../../package.json");
const { findBun, handOver } = require("../cli/runtime.cjs");

const ROOT = join(__dirname, "..", "..");
/** Apart from the dependencies, so that Bun never has to replace its own running program. */
const HOME = join(ROOT, "node_modules", ".cache", `bun-${dependencies.bun}`);
/** Standard input and output are the game's. */
const stdio = ["ignore", process.stderr, process.stderr];

function fail(cause) {
  process.stderr.write(`tidefall: ${cause}.\n`);
  process.exit(1);
}

/** npm writes its lock file last, so a download that was cut short does not count. */
function fetchedBun() {
  const modules = join(HOME, "node_modules");
  return existsSync(join(modules, ".package-lock.json")) && findBun(join(modules, "bun"));
}

function fetchBun() {
  process.stderr.write(`Fetching Bun ${dependencies.bun}, once.\n`);
  mkdirSync(HOME, { recursive: true });
  const flags = "--prefix . --no-save --ignore-scripts --include=optional --no-audit --no-fund --loglevel=error";
  spawnSync(`npm install ${flags} bun@${dependencies.bun}`, { cwd: HOME, shell: true, stdio });
  return fetchedBun() || fail(`npm could not fetch Bun for ${process.platform} ${process.arch}`);
}

const bun = fetchedBun() || fetchBun();
const install = spawnSync(bun, ["install", "--frozen-lockfile", "--ignore-scripts"], { cwd: ROOT });
if (install.error) fail(`Bun could not be started (${install.error.code})`);
if (install.status !== 0) fail(`the dependencies could not be installed:\n${install.stderr}Try again`);
// Most tests end before the last tier of the JIT has repaid its work. A script cannot set these in every system's shell.
const FOR_TESTS = { BUN_JSC_useFTLJIT: "0", BUN_JSC_largeHeapSize: String(2 ** 27) };
handOver(bun, process.argv.slice(2), process.argv[2] === "test" ? FOR_TESTS : {});
