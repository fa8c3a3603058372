// What packs cost a start that uses none, how loading grows with a pack, and how quickly an archive is refused.

import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { STARTER, textsOf } from "../packs/packs.ts";
import { environment, folder } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { ownFolder } from "../support/own-folder.ts";
import { median, report } from "./measure.ts";

function write(place, files) {
  for (const [path, text] of Object.entries(textsOf(files))) {
    mkdirSync(dirname(join(place, path)), { recursive: true });
    writeFileSync(join(place, path), text);
  }
  return place;
}

/** Copies of the game's cards, with both their forms and a picture each. */
function packOfCards(count) {
  const { cards } = content.files.voyage.cards;
  const copies = Array.from({ length: count }, (_, i) => ({ ...cards[i % cards.length], name: `C${i}` }));
  const pictures = copies.map(({ name }) => `[${name}]\n${"rgbrgbrgbrgb\n".repeat(8)}`).join("");
  return write(join(folder(), "big"), { "cards.json": { cards: copies }, "pictures/cards.txt": pictures });
}

export default function packs() {
  const { cwd, binary, env } = ownFolder();
  /** The processor time of the binary, in milliseconds. */
  const time = (args, code = 0) => {
    const done = Bun.spawnSync([binary, ...args], { cwd, env: environment(cwd, env), stdin: Buffer.from("") });
    if (done.exitCode !== code) throw new Error(done.stderr.toString());
    return Number(done.resourceUsage.cpuTime.total) / 1000;
  };
  const times = (runs, measure) => median(Array.from({ length: runs }, measure));

  const [installed, away] = [join(cwd, "config/packs"), join(folder(), "packs")];
  const start = () => time(["voyage", "--seed", "1"]);
  start();
  for (let i = 0; i < 10; i++) write(join(away, `pack-${i}`), STARTER);
  const added = times(41, () => {
    const without = start();
    renameSync(away, installed);
    const withTen = start();
    renameSync(installed, away);
    return withTen - without;
  });
  report("A voyage's start, with ten packs installed", `${added.toFixed(1)} ms more`, "under 5 ms");

  const loading = (place) => times(7, () => time(["pack", "check", place]));
  const empty = loading(write(join(folder(), "empty"), {}));
  report("Checking an empty pack, from start to exit", `${empty.toFixed(0)} ms`);
  for (const count of [1000, 2000, 4000]) {
    const more = loading(packOfCards(count)) - empty;
    report(
      `With ${count} cards and their pictures`,
      `${more.toFixed(0)} ms more`,
      count === 1000 ? "under 300 ms" : "in step",
    );
  }

  const bomb = Buffer.from(zipSync({ "cards.json": new Uint8Array(256 << 20) }));
  const lying = Buffer.from(bomb);
  lying.writeUInt32LE(16 << 20, lying.indexOf("PK\x01\x02") + 24);
  for (const [what, bytes] of Object.entries({ "unpacks to 256 MiB": bomb, "hides its size": lying })) {
    const file = join(folder({ "bomb.tidepack": bytes }), "bomb.tidepack");
    report(`Refusing an archive that ${what}`, `${time(["pack", "add", file], 253).toFixed(0)} ms`, "under 1 s");
  }
}
