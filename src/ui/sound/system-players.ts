import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Playback {
  /** Whether the player ended without an error. */
  readonly succeeded: Promise<boolean>;
  /** Ends the player and removes what it needed, before it returns. */
  stop(): void;
}

/** Starts one of the system's players on a WAV file. Throws if that cannot be done. */
export type AudioPlayer = (wav: Uint8Array) => Playback;

/**
 * Runs the player beside a watcher that waits for the end of our pipe. The pipe ends however the game does, even by
 * `kill -9`; the watcher then removes the file ($0) and ends its own process group, which holds only it and the player.
 */
const WATCHED = `exec 3<&0
{ read -r _ <&3; command -p rm -f -- "$0"; kill -KILL 0; } &
exec "$@" "$0" </dev/null 3<&-`;

/** From a file, as afplay reads no pipe, and what pw-play expects on one differs between its versions. */
function playFile(command: readonly string[], env: Environment, wav: Uint8Array): Playback {
  const cwd = env.TMPDIR || tmpdir();
  const name = `tidefall-${crypto.randomUUID()}.wav`;
  const remove = (): void => rmSync(join(cwd, name), { force: true });
  try {
    writeFileSync(join(cwd, name), wav, { flag: "wx", mode: 0o600 });
    const child = Bun.spawn(["/bin/sh", "-c", WATCHED, name, ...command], {
      cwd,
      env,
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    child.unref();
    return {
      succeeded: child.exited.then((code) => code === 0),
      stop(): void {
        child.kill("SIGKILL");
        child.stdin.end();
        remove();
      },
    };
  } catch (error) {
    remove();
    throw error;
  }
}

/** Windows needs no watcher: a child that is not detached belongs to a job that ends with the game. */
function playPiped(command: readonly string[], env: Environment, wav: Uint8Array): Playback {
  const child = Bun.spawn([...command], { env, windowsHide: true, stdio: [wav, "ignore", "ignore"] });
  child.unref();
  return { succeeded: child.exited.then((code) => code === 0), stop: () => child.kill() };
}

const POWERSHELL = [
  "$wav = New-Object IO.MemoryStream",
  "[Console]::OpenStandardInput().CopyTo($wav)",
  "$wav.Position = 0",
  "(New-Object Media.SoundPlayer $wav).PlaySync()",
].join("; ");

/** The programs to look for, best first, with their arguments. */
export function knownPlayers(platform: string): Readonly<Record<string, readonly string[]>> {
  if (platform === "darwin") return { afplay: [] };
  if (platform === "win32") return { powershell: ["-NoProfile", "-NonInteractive", "-Command", POWERSHELL] };
  return { "pw-play": [], paplay: [], aplay: ["-q"] };
}

export function findPlayers(env: Environment, platform: string): AudioPlayer[] {
  // A relative entry would run a program from whatever folder the game is started in.
  const PATH = (env.PATH ?? "").split(delimiter).filter(isAbsolute).join(delimiter);
  const start = platform === "win32" ? playPiped : playFile;
  return Object.entries(knownPlayers(platform)).flatMap(([name, args]) => {
    const path = PATH && Bun.which(name, { PATH });
    return path ? [(wav: Uint8Array) => start([path, ...args], env, wav)] : [];
  });
}
