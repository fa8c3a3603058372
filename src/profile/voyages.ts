// What a profile keeps of its voyages: the ladder of depths, and the unlocks.

import { type Message, message, named } from "../base/message.ts";
import type { Content } from "../content/content.ts";
import type { Run } from "../island/run.ts";
import { hasWon } from "../island/score.ts";
import type { PackStamp } from "../island/setup.ts";
import { isSold, type ShopUnlock, type StartingDeck, type Unlock, type Voyager } from "../island/voyage/catalogue.ts";
import type { VoyagePlan } from "../island/voyage/generate.ts";
import { perksOf } from "./power-ups.ts";
import { amountIn, hasFlag, LONGEST_MEMORY, type Profile, withAmount, withGold } from "./profile.ts";

const ladderWith = (packs: readonly PackStamp[], hero: string): string =>
  `${packs.map(({ name }) => name).join("+")}: ${hero}`;

/** What is won without packs counts with them, but not the other way round. */
function rungOf({ voyage }: Content, profile: Profile, hero: string, packs: readonly PackStamp[]): number {
  const won = Math.max(amountIn(profile, "DepthsWon", hero), profile.PackDepthsWon?.[ladderWith(packs, hero)] ?? 0);
  return Math.max(0, Math.min(voyage.depths.length + 1, won));
}

/** How many depths a hero has won, which they do in order from 0. */
export function depthsWon(content: Content, profile: Profile, hero: Voyager): number {
  return rungOf(content, profile, hero.name, content.voyage.packs);
}

export function deepestOpen(content: Content, profile: Profile, hero: Voyager): number {
  return Math.min(content.voyage.depths.length, depthsWon(content, profile, hero));
}

/** Enters a won voyage in its hero's ladder. Neither a daily nor islands of the player's choice count. */
export function climb(content: Content, profile: Profile, run: Run): { profile: Profile; opened: Message | null } {
  const { heroes, depths } = content.voyage;
  const { voyage, origin, hero } = run.setup;
  const packs = voyage?.packs;
  const counts = hasWon(run) && origin === "stage" && (packs || heroes.some(({ name }) => name === hero));
  if (!counts || voyage?.depth !== rungOf(content, profile, hero, packs ?? [])) return { profile, opened: null };
  const next = voyage.depth + 1;
  return {
    profile: packs
      ? { ...profile, PackDepthsWon: { ...profile.PackDepthsWon, [ladderWith(packs, hero)]: next } }
      : withAmount(profile, "DepthsWon", hero, next),
    opened: next <= depths.length ? message("brings-depth", { depth: next, hero: named(hero) }) : null,
  };
}

/** An achievement's unlock follows from its flag, so a profile that earned it before it had one has that too. */
export function isOwned(profile: Profile, unlock: Unlock): boolean {
  return isSold(unlock) ? profile.Bought.includes(unlock.name) : hasFlag(profile, "Achievements", unlock.name);
}

/** Changes nothing if it has been bought, or if there is too little gold. It is for good: a refund leaves it. */
export function buyUnlock(profile: Profile, unlock: ShopUnlock): Profile {
  if (isOwned(profile, unlock) || unlock.price > profile.Gold) return profile;
  return { ...withGold(profile, -unlock.price), Bought: [...profile.Bought, unlock.name].slice(-LONGEST_MEMORY) };
}

/** What must still be bought or earned before a hero can start with a deck, or null. */
export function lockOnDeck(content: Content, profile: Profile, hero: Voyager, { name }: StartingDeck): Unlock | null {
  const unlock = content.voyage.unlocks.find(({ deck }) => deck?.hero === hero.name && deck.name === name);
  return unlock && !isOwned(profile, unlock) ? unlock : null;
}

/** What a profile brings to a voyage. */
export function voyageOutfit(content: Content, profile: Profile): Pick<VoyagePlan, "perks" | "unlocks"> {
  const owned = content.voyage.unlocks.filter((unlock) => isOwned(profile, unlock));
  return { perks: perksOf(content, profile), unlocks: owned.map(({ name }) => name) };
}
