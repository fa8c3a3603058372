import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folder } from "./binary.ts";

/** What a stand-in does once it has captured the audio. */
const ENDINGS = {
  finishes: "exit 0",
  lingers: "exec sleep 60",
  fails: "exit 1",
  // Like a device that takes one sound at a time.
  exclusive: 'mkdir "$heard/../busy" && exec sleep 60',
};

/** False for a zombie too, which a container without an init process never reaps. */
export function isRunning(pid) {
  if (process.platform !== "linux") return Bun.spawnSync(["/bin/ps", "-p", String(pid)]).success;
  try {
    return !/\) [ZX] /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** Waits for `probe` to return something truthy, and returns that. */
export async function eventually(probe) {
  for (let tries = 0; tries < 6000; tries++) {
    const result = probe();
    if (result) return result;
    await Bun.sleep(10);
  }
  throw new Error(`This never came true: ${probe}`);
}

/** The samples of a mono 16-bit WAV file, with their length in seconds and their peak and RMS levels in dBFS. */
export function measure(bytes) {
  const wav = Buffer.from(Uint8Array.from(bytes).buffer);
  const tags = wav.toString("latin1", 0, 4) + wav.toString("latin1", 8, 16) + wav.toString("latin1", 36, 40);
  const whole = wav.readUInt32LE(4) === wav.length - 8 && wav.readUInt32LE(40) === wav.length - 44;
  if (tags !== "RIFFWAVEfmt data" || !whole) throw new Error("The player was not given a whole WAV file.");
  const samples = new Int16Array(wav.buffer, 44);
  let peak = 0;
  let energy = 0;
  for (let i = 0; i < samples.length; i++) {
    peak = Math.max(peak, Math.abs(samples[i]));
    energy += samples[i] ** 2;
  }
  const decibels = (level) => 20 * Math.log10(level / 0x8000);
  const seconds = samples.length / wav.readUInt32LE(24);
  return { samples, seconds, peak: decibels(peak), rms: decibels(Math.sqrt(energy / samples.length)) };
}

/**
 * Stand-ins for the system's players, given as `{ program: ending }`. They capture the audio from a file or from stdin.
 * Run the game with `env`, which puts them on its PATH and gives it a temporary folder of its own.
 */
export function standInPlayers(players = { aplay: "finishes", afplay: "finishes" }) {
  const root = folder({ "bin/.keep": "", "heard/.keep": "", "temp $(x) 'files'/.keep": "" });
  const [bin, heard, temp] = ["bin", "heard", "temp $(x) 'files'"].map((name) => join(root, name));
  for (const [name, ending] of Object.entries(players)) {
    const script = `#!/bin/sh
PATH=/usr/bin:/bin heard='${heard}'
for last; do :; done
case "$last" in *.wav) exec <"$last" ;; esac
cat >"$heard/$$.wav"
printf '%s\\n' "$$ ${name} $*" >>"$heard/log"
${ENDINGS[ending]}
`;
    writeFileSync(join(bin, name), script, { mode: 0o755 });
  }
  /** Every start of a player so far, in order. */
  const plays = () => {
    const log = existsSync(join(heard, "log")) ? readFileSync(join(heard, "log"), "utf8") : "";
    return Array.from(log.matchAll(/^(\d+) (\S+) (.*)\n/gm), ([, pid, player, args]) => ({
      pid: Number(pid),
      player,
      args,
      audio: () => measure(readFileSync(join(heard, `${pid}.wav`))),
    }));
  };
  return {
    env: { PATH: bin, TMPDIR: temp },
    plays,
    /** Waits for the `nth` start of a player, counted from 1. */
    play: (nth) => eventually(() => plays()[nth - 1]),
    running: () => plays().filter(({ pid }) => isRunning(pid)),
    leftovers: () => readdirSync(temp).filter((name) => name.startsWith("tidefall")),
  };
}
