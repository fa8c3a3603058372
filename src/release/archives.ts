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

/** Little-endian 16-bit and 32-bit fields. */
const u16 = (...values: number[]): Buffer => Buffer.from(Uint16Array.from(values).buffer);
const u32 = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);

export function makeZip(members: readonly Member[]): Uint8Array {
  const [VERSION, DEFLATED, JANUARY_1980] = [20, 8, 0x21];
  let files = Buffer.alloc(0);
  let index = Buffer.alloc(0);
  for (const { name, bytes } of members) {
    const packed = Bun.deflateSync(bytes, TIGHTEST);
    const sizes = u32(Bun.hash.crc32(bytes), packed.length, bytes.length);
    const entry = [u16(VERSION, 0, DEFLATED, 0, JANUARY_1980), sizes, u16(name.length, 0)];
    const place = [u16(0, 0, 0), u32(0, files.length)];
    index = Buffer.concat([index, Buffer.from("PK\x01\x02"), u16(VERSION), ...entry, ...place, Buffer.from(name)]);
    files = Buffer.concat([files, Buffer.from("PK\x03\x04"), ...entry, Buffer.from(name), packed]);
  }
  const end = [u16(0, 0, members.length, members.length), u32(index.length, files.length), u16(0)];
  return Buffer.concat([files, index, Buffer.from("PK\x05\x06"), ...end]);
}
