// How many runs the heroes and the power-ups take to earn, with `normal` on the player's side.

import { pilotOf } from "../../src/ai/expedition/runs.ts";
import { playRun } from "../../src/ai/run/pilot.ts";
import { stageDestination } from "../../src/content/destinations.ts";
import { buyRank, goldSpent, nextPrice } from "../../src/profile/power-ups.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { isHeroUnlocked, isStageUnlocked, outfitOf } from "../../src/profile/unlocks.ts";
import { landed, settled } from "../profile/runs.ts";
import { content } from "../support/content.ts";
import { profileFrom } from "../support/profiles.ts";

const CAREERS = 11;

const { stages, heroes } = content.catalogue;
const FULL = profileFrom({ PowerUps: content.powerUps.map(({ prices }) => prices.length) });

function played(profile, stage, plan) {
  const { setup } = landed({ destination: stageDestination(stage), outfit: outfitOf(content, profile), ...plan });
  return playRun(setup, pilotOf("normal")).run;
}

function spendAll(profile) {
  const cheapest = Math.min(...content.powerUps.map((one) => nextPrice(profile, one) ?? Infinity));
  const powerUp = content.powerUps.find((one) => nextPrice(profile, one) === cheapest);
  return cheapest > profile.Gold ? profile : spendAll(buyRank(profile, powerUp));
}

/** A fresh profile plays its newest stage, with its heroes in turn, and buys the cheapest rank whenever it can. */
function career(number) {
  const heroesAt = [];
  let profile = defaultProfile();
  let runs = 0;
  while (goldSpent(content, profile) < goldSpent(content, FULL)) {
    const stage = stages.findLast((one) => isStageUnlocked(content, profile, one));
    const crew = heroes.filter((one) => isHeroUnlocked(content, profile, one));
    const run = played(profile, stage, { seed: 1000 * number + runs, hero: crew[runs % crew.length] });
    profile = spendAll(settled(run, profile).profile);
    runs++;
    for (const i of heroes.keys()) if (isHeroUnlocked(content, profile, heroes[i])) heroesAt[i] ??= runs;
  }
  return { runs, heroesAt: heroes.map((_, i) => heroesAt[i] ?? Infinity) };
}

function spread(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]}, from ${sorted[0]} to ${sorted.at(-1)}`;
}

export default function progress() {
  const careers = Array.from({ length: CAREERS }, (_, number) => career(number));
  console.log(`Runs needed, over ${CAREERS} careers`);
  for (const [i, { name }] of [...heroes.entries()].slice(1)) {
    console.log(`  ${name}: ${spread(careers.map(({ heroesAt }) => heroesAt[i]))}`);
  }
  console.log(`  Every rank (${goldSpent(content, FULL)} gold): ${spread(careers.map(({ runs }) => runs))}`);
}
