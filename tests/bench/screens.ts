// The full screen at 200x60 in full colour. TIDEFALL_BASELINE may name an older binary, to compare the first menu with.

import { defaultProfile } from "../../src/profile/profile.ts";
import { setSail } from "../../src/session/new-voyage.ts";
import { sequenceOf } from "../../src/ui/terminal/decoder.ts";
import { BINARY, environment, folder } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { expeditionGame, playOn, textOf } from "../support/games.ts";
import { median, report } from "./measure.ts";

const [COLS, ROWS] = [200, 60];
const FRAME_END = "\x1b[?2026l";
const STARTS = 31;
const PRESSES = 40;
const IDLE_SECONDS = 10;

/** The binary in a pseudo-terminal with no emulator behind it, which would take longer than the game. */
function start(args, cwd, binary = BINARY) {
  const game = { bytes: 0, text: "", heard: () => {} };
  const data = (_terminal, bytes) => {
    game.bytes += bytes.length;
    game.text += Buffer.from(bytes).toString("latin1");
    game.heard();
  };
  const env = environment(cwd, { COLORTERM: "truecolor" });
  const child = Bun.spawn([binary, ...args], { cwd, env, terminal: { cols: COLS, rows: ROWS, data } });
  return Object.assign(game, {
    child,
    /** Sends `input`, and gives the milliseconds until a whole frame that holds `wanted` has come. */
    answer(input, wanted = "") {
      const sent = performance.now();
      game.text = "";
      child.terminal.write(input);
      return new Promise((resolve) => {
        game.heard = () =>
          game.text.endsWith(FRAME_END) && game.text.includes(wanted) && resolve(performance.now() - sent);
      });
    },
    async [Symbol.asyncDispose]() {
      child.kill("SIGKILL");
      await child.exited;
      child.terminal.close();
    },
  });
}

export async function firstMenu() {
  const binaries = [BINARY, process.env.TIDEFALL_BASELINE].filter(Boolean);
  const runs = binaries.map((binary) => ({ binary, cwd: folder(), times: [] }));
  for (let i = 0; i < STARTS; i++) {
    for (const { binary, cwd, times } of runs) {
      const began = performance.now();
      await using game = start([], cwd, binary);
      await game.answer("", "Quit");
      times.push(performance.now() - began);
    }
  }
  const [now, before] = runs.map(({ times }) => median(times));
  report("First menu", `${now.toFixed(1)} ms`);
  if (!before) return;
  report("First menu of the baseline", `${before.toFixed(1)} ms`);
  report("First menu, against the baseline's", `${(now / before).toFixed(2)} times`, "at most half of 778b091's");
}

const click = (x, y) => `\x1b[<0;${x};${y}M\x1b[<0;${x};${y}m`;

/** Seconds of processor time so far, by Linux's own count. */
async function cpuSeconds({ pid }) {
  const fields = (await Bun.file(`/proc/${pid}/stat`).text()).split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

async function idle(game, seconds) {
  const [bytes, cpu] = [game.bytes, await cpuSeconds(game.child)];
  await Bun.sleep(1000 * seconds);
  return {
    rate: (game.bytes - bytes) / 1000 / seconds,
    share: (100 * ((await cpuSeconds(game.child)) - cpu)) / seconds,
  };
}

/** Idle motion is off, so that the frame that comes is the answer. */
async function latency(name, args, files, opening, inputs) {
  await using game = start(args, folder({ ...files, "data/settings": "animation_speed = instant" }));
  await Bun.sleep(1000);
  game.child.terminal.write(opening.map(sequenceOf).join(""));
  await Bun.sleep(1000);
  const times = [];
  for (let i = 0; i < PRESSES; i++) {
    times.push(await game.answer(inputs[i % inputs.length]));
    await Bun.sleep(30);
  }
  report(name, `${median(times).toFixed(1)} ms, worst ${Math.max(...times).toFixed(1)}`, "within 16 ms");
}

/** A voyage in the fourth round of a duel, when both rows are full of cards. */
function midVoyage() {
  const [hero] = content.voyage.heroes;
  const game = setSail(content, defaultProfile(), { seed: 1, name: "Ada", hero, deck: hero.decks[0], depth: 0 });
  return playOn(game, ({ position }) => position.duel?.round === 3);
}

export default async function screens() {
  await firstMenu();
  const duel = playOn(expeditionGame(), ({ position }) => position.duel);
  const files = {
    "island.save": textOf(expeditionGame()),
    "duel.save": textOf(duel),
    "tides.save": textOf(midVoyage()),
  };
  const [onIsland, inDuel, underTides] = Object.keys(files).map((save) => ["play", "--load", save]);
  const [across, along] = [["right", "left"].map(sequenceOf), ["down", "up"].map(sequenceOf)];
  // The first hint of the title is the pair of arrows.
  await latency("Title: a key", [], files, [], along);
  await latency("Title: a click", [], files, [], [click(3, ROWS), click(2, ROWS)]);
  await latency("Island: a key", onIsland, files, [], across);
  await latency("Duel: a key", inDuel, files, [], across);
  await latency("Voyage duel: a key", underTides, files, [], across);

  for (const [name, args] of Object.entries({ Title: [], Duel: inDuel, "Voyage duel": underTides, Island: onIsland })) {
    await using game = start(args, folder(files));
    await Bun.sleep(3000);
    const { rate, share } = await idle(game, IDLE_SECONDS);
    report(`${name}: idle`, `${share.toFixed(1)}% of a core, ${rate.toFixed(1)} KB/s`, "under 3% and 20 KB/s");
    if (name !== "Island") continue;
    await Bun.sleep((60 - 3 - IDLE_SECONDS) * 1000);
    const late = await idle(game, 5);
    report("Island: after a minute", `${late.share.toFixed(1)}% of a core, ${late.rate} KB/s`, "nothing");
  }
}
