import { zipSync } from "fflate";

/** A file in an archive. */
export interface Member {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly mode: number;
}

const TIGHTEST = { library: "libdeflate", level: 12 } as const;

/** Written here because Bun's own archives cannot mark a file as executable. */
export function makeTarball(members: readonly Member[]): Uint8Array {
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
  return Bun.gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]), TIGHTEST);
}

export function makeZip(members: readonly Member[]): Uint8Array {
  return zipSync(Object.fromEntries(members.map(({ name, bytes }) => [name, bytes])), { level: 9 });
}
