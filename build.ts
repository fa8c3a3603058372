// Compiles the binary for this machine or, with --all, a release: an archive for each platform, and their checksums.

import { existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { version } from "./package.json";

const PLATFORMS = ["linux-x64", "linux-arm64", "linux-x64-musl", "darwin-x64", "darwin-arm64", "windows-x64"] as const;
type Platform = (typeof PLATFORMS)[number];

/** A file in an archive. */
interface Member {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly mode: number;
}

/** Leaves out the parts of Bun that the game never calls. The option is missing from the types of Bun. */
const TRIMMED: object = { trim: true };

/** `bytecodeOrder` is a file that lists the functions to lay out first. */
async function compile(outfile: string, bytecodeOrder: string | null, platform?: Platform): Promise<void> {
  await Bun.build({
    entrypoints: ["src/main.ts"],
    minify: true,
    bytecode: true,
    format: "esm",
    splitting: true,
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
}

/** Has `binary` list the functions that a short classic duel runs. With those side by side, it starts sooner. */
function profile(binary: string, into: string): string | null {
  const env = { BUN_BYTECODE_ORDER_OUT: into };
  Bun.spawnSync([resolve(binary), "config/config01.json"], { env, stdin: Buffer.from("Ada\nBo\nquit\n") });
  return existsSync(into) ? into : null;
}

/** Written here because Bun's own archives cannot mark a file as executable. */
function makeTarball(members: readonly Member[]): Uint8Array {
  const octal = (value: number, digits: number): string => value.toString(8).padStart(digits, "0");
  const blocks = members.flatMap(({ name, bytes, mode }) => {
    const header = Buffer.alloc(512);
    header.write(name);
    header.write([octal(mode, 7), octal(0, 7), octal(0, 7), octal(bytes.length, 11)].join("\0"), 100);
    header.write(octal(Math.floor(Date.now() / 1000), 11), 136);
    header.write("        0", 148); // the checksum counts as spaces, and 0 is a plain file
    header.write("ustar\x0000", 257);
    const checksum = header.reduce((sum, byte) => sum + byte);
    header.write(`${octal(checksum, 6)}\0`, 148);
    return [header, bytes, Buffer.alloc(-bytes.length & 511)];
  });
  return Bun.gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]), { library: "libdeflate" });
}

/** Little-endian 16-bit and 32-bit fields. */
const u16 = (...values: number[]): Buffer => Buffer.from(Uint16Array.from(values).buffer);
const u32 = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);

function makeZip(members: readonly Member[]): Uint8Array {
  const [VERSION, DEFLATED, JANUARY_1980] = [20, 8, 0x21];
  let files = Buffer.alloc(0);
  let index = Buffer.alloc(0);
  for (const { name, bytes } of members) {
    const packed = Bun.deflateSync(bytes, { library: "libdeflate" });
    const sizes = u32(Bun.hash.crc32(bytes), packed.length, bytes.length);
    const entry = [u16(VERSION, 0, DEFLATED, 0, JANUARY_1980), sizes, u16(name.length, 0)];
    const place = [u16(0, 0, 0), u32(0, files.length)];
    index = Buffer.concat([index, Buffer.from("PK\x01\x02"), u16(VERSION), ...entry, ...place, Buffer.from(name)]);
    files = Buffer.concat([files, Buffer.from("PK\x03\x04"), ...entry, Buffer.from(name), packed]);
  }
  const end = [u16(0, 0, members.length, members.length), u32(index.length, files.length), u16(0)];
  return Buffer.concat([files, index, Buffer.from("PK\x05\x06"), ...end]);
}

async function release(folder: string, bytecodeOrder: string | null): Promise<void> {
  const licence: Member = { name: "LICENSE", bytes: await Bun.file("LICENSE").bytes(), mode: 0o644 };
  mkdirSync(folder, { recursive: true });
  let checksums = "";
  for (const platform of PLATFORMS) {
    const windows = platform.startsWith("windows");
    const name = windows ? "tidefall.exe" : "tidefall";
    await compile(join(folder, name), bytecodeOrder, platform);
    const members = [{ name, bytes: await Bun.file(join(folder, name)).bytes(), mode: 0o755 }, licence];
    rmSync(join(folder, name));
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
