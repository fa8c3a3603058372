import { afterEach, describe, expect, test } from "bun:test";
import { rmSync } from "node:fs";
import { join, relative } from "node:path";
import { ENGLISH } from "../../src/base/words.ts";
import { SOUND_EFFECTS } from "../../src/ui/sound/compositions.ts";
import { Sound } from "../../src/ui/sound/sound.ts";
import { Speaker } from "../../src/ui/sound/speaker.ts";
import { makeWav } from "../../src/ui/sound/synth.ts";
import { findPlayers } from "../../src/ui/sound/system-players.ts";
import { Tune } from "../../src/ui/sound/tune.ts";
import { folder, ROOT } from "../support/binary.ts";
import { eventually, isRunning, standInPlayers } from "../support/player.ts";

const CUES = Object.keys(SOUND_EFFECTS);
const opened = [];
afterEach(() => {
  for (const sound of opened.splice(0)) sound.close();
});

function soundWith(players, { platform = "linux", env = {} } = {}) {
  const system = standInPlayers(players);
  const sound = new Sound({ ...system.env, ...env }, platform);
  opened.push(sound);
  return { sound, system };
}

/** Has a tune and an effect played elsewhere. By then a player that should not have started has shown itself. */
async function settle() {
  const { sound, system } = soundWith({ aplay: "finishes" });
  sound.setVolumes(34, 10);
  await system.play(1);
  sound.play("hit");
  await system.play(2);
}

async function effectsAt(volume) {
  const { sound, system } = soundWith({ aplay: "finishes" });
  sound.setVolumes(volume, 0);
  const heard = [];
  for (const cue of CUES) {
    sound.play(cue);
    heard.push((await system.play(heard.length + 1)).audio());
  }
  return heard;
}

describe("levels", () => {
  test("every cue has a short sound of its own, audible at the default volume and unclipped at the top", async () => {
    const [usual, loudest] = [await effectsAt(34), await effectsAt(100)];
    expect(new Set(usual.map(({ samples }) => Bun.hash(samples))).size).toBe(CUES.length);
    for (const [i, { seconds, peak, rms, samples }] of usual.entries()) {
      expect(seconds).toBeLessThan(2);
      expect(peak).toBeWithin(-22, -10);
      expect(rms).toBeWithin(-37, -20);
      expect(loudest[i].peak).toBeLessThan(-1);
      expect(rms - loudest[i].rms).toBeCloseTo(20 * Math.log10(0.34), 1);
      expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(10);
    }
  });

  test("the tune is quiet at the default volume, and a new volume replaces it at once, further along", async () => {
    const { sound, system } = soundWith({ aplay: "lingers" });
    sound.setVolumes(34, 10);
    const first = await system.play(1);
    sound.setVolumes(34, 100);
    const [usual, loudest] = [first.audio(), (await system.play(2)).audio()];
    expect(usual.seconds).toBeGreaterThan(30);
    expect(usual.rms).toBeWithin(-42, -34);
    expect(loudest.rms - usual.rms).toBeCloseTo(20, 0);
    expect(loudest.peak).toBeLessThan(-1);
    expect(loudest.seconds).toBeLessThan(usual.seconds);
    await eventually(() => !isRunning(first.pid));
  });

  test("nothing plays before the volumes are set, nor at volume 0", async () => {
    const { sound, system } = soundWith({ aplay: "finishes" });
    sound.play("win");
    sound.setVolumes(0, 0);
    sound.play("lose");
    await settle();
    expect(system.plays()).toEqual([]);
  });

  test("changing the effects' volume leaves the tune alone, and music volume 0 ends it", async () => {
    const { sound, system } = soundWith({ aplay: "lingers" });
    sound.setVolumes(34, 10);
    const { pid } = await system.play(1);
    sound.setVolumes(80, 10);
    await settle();
    expect(system.running()).toMatchObject([{ pid }]);
    sound.setVolumes(80, 0);
    await eventually(() => system.running().length === 0);
  });

  test("muting silences tune and effects, and unmuting brings the tune back", async () => {
    const { sound, system } = soundWith({ aplay: "lingers" });
    sound.setVolumes(34, 10);
    sound.play("win");
    await system.play(2);
    sound.toggleMute();
    sound.play("hit");
    expect(sound.muted).toBe(true);
    await eventually(() => system.running().length === 0);
    sound.toggleMute();
    expect(sound.muted).toBe(false);
    expect((await system.play(3)).audio().seconds).toBeGreaterThan(10);
  });
});

test("a tune starts again each time it ends", async () => {
  const system = standInPlayers({ aplay: "finishes" });
  const tune = new Tune(SOUND_EFFECTS.spell, new Speaker(findPlayers(system.env, "linux")));
  tune.setVolume(10);
  const third = await system.play(3);
  tune.setVolume(0);
  expect(third.audio().seconds).toBeGreaterThan(0.2);
});

describe("players", () => {
  const everyPlayer = ["afplay", "pw-play", "paplay", "aplay", "powershell"].map((name) => [name, "finishes"]);

  test.each([
    ["linux", "pw-play", /^tidefall-[\da-f-]+\.wav$/],
    ["darwin", "afplay", /^tidefall-[\da-f-]+\.wav$/],
    ["win32", "powershell", /^-NoProfile .*PlaySync\(\)$/],
  ])("on %s the sound goes to %s, with only our own words as arguments", async (platform, player, args) => {
    const { sound, system } = soundWith(Object.fromEntries(everyPlayer), { platform });
    expect(sound.unavailable).toBeNull();
    sound.setVolumes(34, 0);
    sound.play("hit");
    const play = await system.play(1);
    expect(play).toMatchObject({ player, args: expect.stringMatching(args) });
    expect(play.audio().peak).toBeGreaterThan(-20);
  });

  test("without a player the reason names those that are looked for", () => {
    expect(ENGLISH.tell(soundWith({}).sound.unavailable)).toBe(
      "No sound player found: Tidefall looks for pw-play, paplay or aplay.",
    );
  });

  test("a player that PATH reaches only from the working directory is not used", () => {
    const PATH = relative(process.cwd(), standInPlayers().env.PATH);
    expect(ENGLISH.tell(new Sound({ PATH }, "linux").unavailable)).toStartWith("No sound player found");
  });

  test.each(["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"])("sound is off when %s is set", async (variable) => {
    const { sound, system } = soundWith({ aplay: "finishes" }, { env: { [variable]: "set" } });
    sound.setVolumes(100, 100);
    sound.play("hit");
    await settle();
    expect(ENGLISH.tell(sound.unavailable)).toBe("Sound is off over SSH.");
    expect(system.plays()).toEqual([]);
  });

  test("a player that fails gives way to the next, and is not tried again", async () => {
    const { sound, system } = soundWith({ "pw-play": "fails", paplay: "finishes", aplay: "finishes" });
    sound.setVolumes(34, 0);
    sound.play("hit");
    await system.play(2);
    sound.play("kill");
    await system.play(3);
    expect(system.plays().map(({ player }) => player)).toEqual(["pw-play", "paplay", "paplay"]);
  });

  test("a player that hangs gives way to the next, and is ended", async () => {
    const system = standInPlayers({ aplay: "finishes" });
    const stopped = [];
    const hanging = () => {
      const { promise, resolve } = Promise.withResolvers();
      return { succeeded: promise, stop: () => resolve(stopped.push("hung") < 0) };
    };
    const play = (speaker) => speaker.play(makeWav(new Float32Array(100), 34), new AbortController().signal);
    const alone = new Speaker([hanging], 10);
    void play(alone);
    await eventually(() => !alone.works);
    void play(new Speaker([hanging, ...findPlayers(system.env, "linux")], 1000));
    await system.play(1);
    expect(stopped).toHaveLength(2);
  });

  test("when every player has failed, sound is unavailable and nothing more is started", async () => {
    const { sound, system } = soundWith({ paplay: "fails", aplay: "fails" });
    sound.setVolumes(34, 10);
    expect(ENGLISH.tell(await eventually(() => sound.unavailable))).toStartWith("Sound could not be played");
    sound.play("hit");
    await settle();
    expect(system.plays()).toHaveLength(2);
    expect(system.leftovers()).toEqual([]);
  });

  test("a player that returns without playing is not started again before the tune would have ended", async () => {
    const { sound, system } = soundWith({ aplay: "finishes" });
    sound.setVolumes(34, 10);
    await system.play(1);
    await eventually(() => system.leftovers().length === 0);
    await settle();
    expect(system.plays()).toHaveLength(1);
  });

  test("a device that takes one sound at a time keeps the tune", async () => {
    const { sound, system } = soundWith({ aplay: "exclusive" });
    sound.setVolumes(34, 10);
    const { pid } = await system.play(1);
    await settle();
    sound.play("hit");
    await system.play(2);
    await settle();
    expect(sound.unavailable).toBeNull();
    expect(system.running()).toMatchObject([{ pid }]);
  });

  test("a temporary folder that is gone makes sound unavailable, and throws nothing", async () => {
    const { sound, system } = soundWith({ aplay: "finishes" });
    rmSync(system.env.TMPDIR, { recursive: true });
    sound.setVolumes(34, 0);
    sound.play("hit");
    expect(ENGLISH.tell(await eventually(() => sound.unavailable))).toStartWith("Sound could not be played");
  });

  test("only the three latest effects play at once", async () => {
    const { sound, system } = soundWith({ aplay: "lingers" });
    sound.setVolumes(34, 0);
    for (const [i, cue] of CUES.entries()) {
      sound.play(cue);
      await system.play(i + 1);
    }
    await eventually(() => system.running().length === 3);
    expect(system.running().at(0).pid).toBe(system.plays().at(-3).pid);
  });

  test("a burst of cues starts a few players, not one each", async () => {
    const { sound, system } = soundWith({ aplay: "finishes" });
    sound.setVolumes(34, 0);
    for (let i = 0; i < 200; i++) sound.play(CUES[i % CUES.length]);
    await system.play(1);
    await settle();
    expect(system.plays().length).toBeLessThanOrEqual(3);
  });
});

describe("the end of the game", () => {
  test("closing removes every file at once, ends every player, and is final", async () => {
    const { sound, system } = soundWith({ aplay: "lingers" });
    sound.setVolumes(34, 10);
    sound.play("win");
    await system.play(2);
    sound.close();
    expect(system.leftovers()).toEqual([]);
    sound.setVolumes(50, 50);
    sound.play("hit");
    await settle();
    await eventually(() => system.running().length === 0);
    expect(system.plays()).toHaveLength(2);
  });

  test.each([
    ["runs out of things to do", (game) => game.stdin.end()],
    ["is hung up on", (game) => game.kill("SIGHUP")],
    ["is killed outright", (game) => game.kill("SIGKILL")],
  ])("a game that %s without closing its sound leaves no player and no file", async (_, end) => {
    const system = standInPlayers({ aplay: "lingers" });
    const cwd = folder({
      "game.ts": `import { Sound } from ${JSON.stringify(join(ROOT, "src/ui/sound/sound.ts"))};
        const sound = new Sound(process.env, "linux");
        sound.setVolumes(34, 10);
        sound.play("win");
        await Bun.stdin.text();`,
    });
    const game = Bun.spawn([process.execPath, "game.ts"], { cwd, env: system.env, stdin: "pipe" });
    await system.play(2);
    expect(system.leftovers()).toHaveLength(2);
    end(game);
    await eventually(() => !isRunning(game.pid) && system.running().length === 0);
    expect(system.leftovers()).toEqual([]);
  });
});
