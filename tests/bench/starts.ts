// Writes config/content/starts.json: `bun tests/bench/starts.ts [RULES] [DECK...]` measures the fair start of every
// pairing, or of those under RULES or with a DECK. Run it after a change to a built-in deck, its cards or `normal`.

import { duelPlayer } from "../../src/ai/simulator/duels.ts";
import { LADDERS } from "../../src/ai/simulator/fair-start.ts";
import { builtInDecks } from "../../src/content/decks.ts";
import { pairingName } from "../../src/content/starts.ts";
import { content } from "../support/content.ts";

const FILE = new URL("../../config/content/starts.json", import.meta.url);
/** Most rungs are ruled out by the first few games. The last count gives an interval of about 2 points either way. */
const GAMES = [200, 600, 2000];
const CLOSE = 0.025;
/** About what a point of life takes from the first seat, for when no rung is close. */
const LIFE_SLOPE = 0.007;

export const pairings = () =>
  builtInDecks(content).flatMap((first, i, all) => all.slice(i).map((second) => [first, second]));

/** How far the first seat is above even. */
function lead(decks, rules, headStart, isThorough = false) {
  const play = duelPlayer({ decks, rules, headStart, levels: ["normal", "normal"], seed: 77 });
  let [played, wins] = [0, 0];
  for (const games of GAMES) {
    wins += play(played, games - played).seatWins[0] ?? 0;
    played = games;
    if (!isThorough && Math.abs(wins / played - 0.5) > CLOSE + 0.7 / Math.sqrt(played)) break;
  }
  return wins / played - 0.5;
}

function measure(decks, rules, [cards, mana, life] = []) {
  const { rungs, usual, slope } = LADDERS[rules];
  const known = rungs.findIndex((rung) => rung.cards === cards && rung.mana === mana && rung.life <= Math.max(0, life));
  const tried = new Map();
  for (let rung = known === -1 ? usual : known; !tried.has(rung); ) {
    const found = lead(decks, rules, rungs[rung]);
    if (Math.abs(found) <= CLOSE) return rungs[rung];
    tried.set(rung, found);
    rung = Math.max(0, Math.min(rungs.length - 1, rung + (Math.round(found / slope) || Math.sign(found))));
  }
  // Life makes up what the best rung that is too low lacks.
  let best = rungs[[...tried].filter(([, found]) => found > 0).sort((a, b) => a[1] - b[1])[0]?.[0] ?? 0];
  for (let tries = 0; tries < 3; tries++) {
    const found = lead(decks, rules, best, true);
    if (Math.abs(found) <= CLOSE) break;
    best = { ...best, life: Math.max(0, best.life + Math.round(found / LIFE_SLOPE / (1 + tries))) };
  }
  return best;
}

if (import.meta.main) {
  const words = process.argv.slice(2);
  const ruleSets = Object.keys(LADDERS).filter(
    (rules) => !words.some((word) => word in LADDERS) || words.includes(rules),
  );
  const names = words.filter((word) => !(word in LADDERS));
  for (const rules of ruleSets) {
    for (const pair of pairings().filter(
      (pair) => names.length === 0 || pair.some(({ name }) => names.includes(name)),
    )) {
      const name = pairingName(pair.map(({ name }) => name));
      const { cards, mana, life } = measure(
        pair.map(({ deck }) => deck.cards),
        rules,
        (await Bun.file(FILE).json())[rules][name],
      );
      const starts = await Bun.file(FILE).json();
      starts[rules][name] = [cards, mana, life];
      await Bun.write(
        FILE,
        `${JSON.stringify(starts, null, 2).replace(/\[[^\]]*\]/g, (list) => `[${JSON.parse(list).join(", ")}]`)}\n`,
      );
      console.log(`${rules}, ${name}: ${cards} cards, ${mana} mana, ${life} life`);
    }
  }
}
