// Games of the logbook that were never played, for the tests that need many or particular ones.

import { logged } from "../../src/logbook/format.ts";

let made = 0;

/** A voyage that was lost to its last foe, unless `won`. Each is a minute later than the one before. */
export function sailed({ won = false, foes = ["Gull Flock", "Old Pincer"], deck = ["Crab", "Crab+"], ...facts } = {}) {
  const fights = foes.map((foe, i) => {
    const isLast = i === foes.length - 1;
    return [foe, isLast ? "warden" : "foe", 50 - 2 * i, isLast && !won ? 0 : 48 - 2 * i];
  });
  made++;
  return logged({
    ...{ id: `made-${made}`, kind: "voyage", date: new Date(Date.UTC(2026, 5, 1, 0, made)).toISOString() },
    ...{ hero: "Fisher", depth: 0, won, score: 100 * made, endedBy: won ? null : foes.at(-1), title: "Voyage" },
    ...{ players: ["Ada"], against: null, actions: 300, assisted: false, autoplayed: false, practice: false },
    run: {
      seed: 7,
      maxLife: 50,
      weapon: "Harpoon",
      relics: ["Sea Glass"],
      deck,
      route: [{ island: "Halo Atoll", fights }],
    },
    ...facts,
  });
}
