// macOS kills a program whose pages differ from the hashes in its signature. This checks them without a Mac.

const MACH_O_64 = 0xfeedfacf;
const HEADER_BYTES = 32;
const LC_CODE_SIGNATURE = 0x1d;
const CODE_DIRECTORY = 0xfade0c02;
const SHA_256 = 2;

/** Where the signature starts, by the load commands. They are little-endian, unlike the signature itself. */
function signatureOffset(file: Buffer): number | null {
  let at = HEADER_BYTES;
  for (let left = file.readUInt32LE(16); left > 0; left--) {
    if (file.readUInt32LE(at) === LC_CODE_SIGNATURE) return file.readUInt32LE(at + 8);
    at += file.readUInt32LE(at + 4);
  }
  return null;
}

function directoryFault(code: Buffer, directory: Buffer): string | null {
  const [hashes, pages, limit] = [directory.readUInt32BE(16), directory.readUInt32BE(28), directory.readUInt32BE(32)];
  const [hashSize, pageSize] = [directory.readUInt8(36), 2 ** directory.readUInt8(39)];
  if (directory.readUInt8(37) !== SHA_256) return "its hashes are not SHA-256";
  if (limit !== code.length || pages !== Math.ceil(limit / pageSize)) return "its signature does not cover all of it";
  for (let page = 0; page < pages; page++) {
    const signed = directory.subarray(hashes + page * hashSize).toString("hex", 0, hashSize);
    const actual = Bun.SHA256.hash(code.subarray(page * pageSize, (page + 1) * pageSize), "hex");
    if (signed !== actual) return `page ${page} does not match its hash`;
  }
  return null;
}

/** Why the signature of a Mac program is invalid, or null. */
export function signatureFault(program: Uint8Array): string | null {
  const file = Buffer.from(program.buffer, program.byteOffset, program.length);
  if (file.readUInt32LE(0) !== MACH_O_64) return "it is no 64-bit Mach-O program";
  const offset = signatureOffset(file);
  if (offset === null) return "it has no signature";
  const signature = file.subarray(offset);
  const blobs = Array.from({ length: signature.readUInt32BE(8) }, (_, i) =>
    signature.subarray(signature.readUInt32BE(16 + 8 * i)),
  );
  const directories = blobs.filter((blob) => blob.readUInt32BE(0) === CODE_DIRECTORY);
  if (directories.length === 0) return "its signature has no page hashes";
  return directories.map((directory) => directoryFault(file.subarray(0, offset), directory)).find(Boolean) ?? null;
}
