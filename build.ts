// Compiles the binary for this machine or, with --all, a release: an archive for each platform, and their checksums.

import { existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { version } from "./package.json";
import { BUILT_IN_LANGUAGES } from "./src/base/words.ts";
import { type Member, makeTarball, makeZip } from "./src/release/archives.ts";
import { signatureFault } from "./src/release/mac-signature.ts";
import { bundledPackages, noticesOf } from "./src/release/notices.ts";
import { PLUGINS } from "./src/release/plugins.ts";

const PLATFORMS = ["linux-x64", "linux-arm64", "linux-x64-musl", "darwin-x64", "darwin-arm64", "windows-x64"] as const;
type Platform = (typeof PLATFORMS)[number];

/** Leaves out the parts of Bun that the game never calls, and the data of other languages. The option is missing from the types of Bun. */
const TRIMMED: object = { trim: { locales: BUILT_IN_LANGUAGES } };

/** `bytecodeOrder` is a file that lists the functions to lay out first. Returns the paths of the files bundled. */
async function compile(outfile: string, bytecodeOrder: string | null, platform?: Platform): Promise<string[]> {
  const { metafile } = await Bun.build({
    entrypoints: ["src/main.ts"],
    minify: true,
    bytecode: true,
    format: "esm",
    splitting: true,
    metafile: true,
    plugins: PLUGINS,
    compile: {
      outfile,
      bytecodeOrder,
      // Checking a deck runs just enough code to wake the JIT, which then costs a short game more than it saves.
      jitPolicy: 30,
      ...TRIMMED,
      ...(platform && { target: `bun-${platform}` }),
      // Otherwise the binary would obey the .env and bunfig.toml of whatever folder it is started in.
      autoloadDotenv: false,
      autoloadBunfig: false,
    },
  });
  return Object.keys(metafile!.inputs);
}

/** Has `binary` list the functions that a short classic duel runs. With those side by side, it starts sooner. */
function profile(binary: string, into: string): string | null {
  const env = { BUN_BYTECODE_ORDER_OUT: into };
  Bun.spawnSync([resolve(binary), "config/config01.json"], { env, stdin: Buffer.from("Ada\nBo\nquit\n") });
  return existsSync(into) ? into : null;
}

async function memberFrom(path: string): Promise<Member> {
  return { name: path, bytes: await Bun.file(path).bytes(), mode: 0o644 };
}

async function release(folder: string, bytecodeOrder: string | null): Promise<void> {
  const beside = await Promise.all(["LICENSE", "config/config01.json"].map(memberFrom));
  mkdirSync(folder, { recursive: true });
  let checksums = "";
  for (const platform of PLATFORMS) {
    const windows = platform.startsWith("windows");
    const name = windows ? "tidefall.exe" : "tidefall";
    const bundled = await compile(join(folder, name), bytecodeOrder, platform);
    const program = await Bun.file(join(folder, name)).bytes();
    rmSync(join(folder, name));
    const fault = platform.startsWith("darwin") && signatureFault(program);
    if (fault) throw new Error(`macOS would refuse to run the ${platform} build: ${fault}.`);
    const notices = new TextEncoder().encode(noticesOf(bundledPackages(bundled)));
    const members = [
      { name, bytes: program, mode: 0o755 },
      ...beside,
      { name: "NOTICES.txt", bytes: notices, mode: 0o644 },
    ];
    const archive = windows ? makeZip(members) : makeTarball(members);
    const file = `tidefall-${version}-${platform}.${windows ? "zip" : "tar.gz"}`;
    await Bun.write(join(folder, file), archive);
    checksums += `${Bun.SHA256.hash(archive, "hex")}  ${file}\n`;
    console.log(`${join(folder, file)} (${Math.round(archive.length / 1e6)} MB)`);
  }
  await Bun.write(join(folder, "SHA256SUMS"), checksums);
}

const binary = process.env.TIDEFALL_BINARY ?? "dist/tidefall";
const args = process.argv.slice(2);
if (args.some((arg) => arg !== "--all")) {
  console.error("Usage: npm run compile [-- --all]");
  process.exitCode = 254;
} else {
  await compile(binary, null);
  const order = profile(binary, `${binary}.order`);
  await compile(binary, order);
  if (args.length > 0) await release(join(dirname(binary), "release"), order);
  if (order) rmSync(order);
}
