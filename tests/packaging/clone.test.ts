import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { copyFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { inflateRawSync } from "node:zlib";
import { dependencies, version } from "../../package.json";
import { signatureFault } from "../../src/release/mac-signature.ts";
import { BINARY, folder, ROOT } from "../support/binary.ts";
import { cloneInto, expectDeafToItsFolder, expectWholeGame, shell } from "./stranger.ts";

/** The first file of a zip archive, found through the index at its end as an unzipper would. */
function firstOfZip(zip) {
  const entry = zip.readUInt32LE(zip.length - 6);
  const header = zip.readUInt32LE(entry + 42);
  const start = header + 30 + zip.readUInt16LE(header + 26);
  expect(zip.toString("latin1", header + 30, start)).toBe("tidefall.exe");
  const file = inflateRawSync(zip.subarray(start, start + zip.readUInt32LE(entry + 20)));
  expect(Bun.hash.crc32(file)).toBe(zip.readUInt32LE(entry + 16));
  return file;
}

const BESIDE = ["LICENSE", "config/config01.json", "NOTICES.txt"];

function expectPapersIn(unpacked) {
  const [licence, deck, notices] = BESIDE.map((name) => readFileSync(join(unpacked, name), "utf8"));
  expect([licence, deck]).toEqual(BESIDE.slice(0, 2).map((name) => readFileSync(join(ROOT, name), "utf8")));
  // The runtime, what it links, a dependency, and a dependency's own.
  for (const part of ["Bun ", "JavaScriptCore", "GNU LIBRARY GENERAL PUBLIC LICENSE", "valibot ", "sisteransi "])
    expect(notices).toContain(part);
  expect(notices).not.toContain("fast-check");
}

test("the binary alone is the whole game, and obeys no file in the working directory", () => {
  const alone = join(folder(), "tidefall");
  copyFileSync(BINARY, alone);
  expectDeafToItsFolder(alone);
  rmSync(alone);
});

test("the lock file names no registry, so it installs from whichever one a contributor uses", () => {
  expect(readFileSync(join(ROOT, "bun.lock"), "utf8")).not.toContain("://");
});

describe("a clean clone with only Node and an npm that runs no install script", () => {
  const clone = folder();
  const strict = { NPM_CONFIG_IGNORE_SCRIPTS: "true", NPM_CONFIG_CACHE: folder(), BUN_INSTALL_CACHE_DIR: folder() };
  beforeAll(() => cloneInto(clone));
  afterAll(() => rmSync(clone, { recursive: true }));

  /** Each script has to set up for itself. */
  function npm(...args) {
    for (const made of ["node_modules", "dist"]) rmSync(join(clone, made), { recursive: true, force: true });
    return shell(["npm", "--silent", ...args], clone, strict);
  }

  test("npm start runs the game with its arguments, and leaves the clone unchanged", async () => {
    expect(await npm("start", "--", "--version")).toBe(`tidefall ${version}\n`);
    expect(await shell(["git", "status", "--porcelain"], clone)).toBe("");
  });

  test("npm start works for someone whose cache holds a Bun that npx could not run", async () => {
    const tried = shell(["npx", "--yes", `bun@${dependencies.bun}`, "--version"], folder(), strict);
    await expect(tried).rejects.toThrow("postinstall script was not run");
    expect(await npm("start", "--", "--version")).toBe(`tidefall ${version}\n`);
  });

  test("npm test compiles the binary and runs the tests", async () => {
    await npm("test", "--", "tests/cli/check.test.ts");
    expect(readdirSync(join(clone, "dist"))).toEqual(["tidefall"]);
  });

  test("npm run compile -- --all writes a compressed binary for each platform, with checksums", async () => {
    await npm("run", "compile", "--", "--all");
    const release = join(clone, "dist/release");
    // What marks a program as one for that system and processor: its magic number, machine type and loader.
    const marks = {
      "darwin-arm64.tar.gz": /^\xcf\xfa\xed\xfe\f\0\0./s,
      "darwin-x64.tar.gz": /^\xcf\xfa\xed\xfe[^\f]\0\0./s,
      "linux-arm64.tar.gz": /^.ELF.{14}\xb7\0.*ld-linux-aarch64/s,
      "linux-x64-musl.tar.gz": /^.ELF.{14}>\0.*ld-musl-x86_64/s,
      "linux-x64.tar.gz": /^.ELF.{14}>\0.*ld-linux-x86-64/s,
      "windows-x64.zip": /^MZ.*PE\0\0d\x86/s,
    };
    const archives = Object.keys(marks).map((platform) => `tidefall-${version}-${platform}`);
    expect(readdirSync(release).sort()).toEqual(["SHA256SUMS", ...archives]);
    const checksums = readFileSync(join(release, "SHA256SUMS"), "utf8");
    for (const [i, [platform, mark]] of Object.entries(marks).entries()) {
      const archive = readFileSync(join(release, archives[i]));
      expect(checksums).toContain(`${Bun.SHA256.hash(archive, "hex")}  ${archives[i]}\n`);
      const unpacked = folder();
      if (platform.endsWith(".tar.gz")) await shell(["tar", "-xzf", join(release, archives[i])], unpacked);
      const program = platform.endsWith(".zip") ? firstOfZip(archive) : readFileSync(join(unpacked, "tidefall"));
      expect(program.toString("latin1", 0, 4096)).toMatch(mark);
      expect(program.includes("There is no card at that place in your hand.")).toBe(true);
      expect(archive.length).toBeLessThan(0.6 * program.length);
      if (platform.endsWith(".tar.gz")) expect(archive.length).toBeLessThan(45e6);
      if (platform.startsWith("linux")) expect(program.length).toBeLessThan(110e6);
      if (platform.startsWith("darwin")) {
        expect(signatureFault(program)).toBeNull();
        program[program.length >> 1] ^= 1;
        expect(signatureFault(program)).toMatch(/^page \d+ does not match its hash$/);
      }
      if (platform.endsWith(".zip")) for (const name of BESIDE) expect(archive.includes(name)).toBe(true);
      else expectPapersIn(unpacked);
      if (platform === `${process.platform}-${process.arch}.tar.gz`) expectWholeGame(join(unpacked, "tidefall"));
      rmSync(unpacked, { recursive: true });
    }
  });
});
