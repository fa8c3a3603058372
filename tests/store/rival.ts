// Another running copy of the game, for the tests to start as a process: `rival.ts hold|play DATA_DIR [FIRST_SEED]`.

import { Autosaver } from "../../src/session/autosaver.ts";
import { withLock } from "../../src/store/disk/lock.ts";
import { updateProfile } from "../../src/store/profile-file.ts";
import { writeSave } from "../../src/store/records.ts";
import { DataTree } from "../../src/store/tree.ts";
import { content } from "../support/content.ts";
import { hostedDuel, run, shortVoyage } from "./games.ts";

const [task, root, firstSeed] = process.argv.slice(2);
const tree = new DataTree(root, content);

if (task === "hold") {
  withLock(tree, () => {
    console.log("ready");
    Bun.sleepSync(60_000);
  });
} else {
  const games = [0, 1, 2, 3].map((i) => run({ seed: Number(firstSeed) + i }));
  games.push(shortVoyage({ seed: Number(firstSeed) }), hostedDuel());
  games.push(run({ seed: 99, id: "shared" }), shortVoyage({ seed: 99, id: "shared-voyage" }));
  console.log("ready");
  await Bun.stdin.text();
  for (const game of games) {
    const autosaver = new Autosaver(tree);
    for (let pointer = 1; pointer <= 5; pointer++) {
      autosaver.autosave(game.at(pointer));
      updateProfile(tree, (profile) => ({ ...profile, Touched: (profile.Touched ?? 0) + 1 }));
    }
    writeSave(tree, `${firstSeed} ${game.id}`, game.at(5));
    autosaver.finish(game.end);
  }
}
