// Offers lean towards what the deck has begun. More cards are dealt than are shown, and the deck decides which.

import type { Run } from "../run.ts";
import { type Graded, type Prize, plainName, type Trader } from "../setup.ts";

/** A build that the deck has begun, and how many cards it has of it. */
export interface Build {
  readonly tag: string;
  readonly cards: number;
}

/** What each card adds to the pull of its builds. The starting deck falls short by itself, so the player makes the start. */
const PULL = { starting: 1, chosen: 2 };
const LEAST_PULL = 4;
const MOST_STARTING_PULL = 3;
/** A second build counts while it has this share of the first one's pull. */
const RIVAL_SHARE = 2 / 3;

/** The builds that offers lean towards: none, one or two, the stronger first. */
export function begunBuilds({ deck, setup }: Pick<Run, "deck" | "setup">): Build[] {
  const aboard = setup.deck.map(plainName);
  const builds = new Map<string, { tag: string; starting: number; chosen: number }>();
  for (const card of deck) {
    const at = aboard.indexOf(plainName(card));
    if (at !== -1) aboard.splice(at, 1);
    for (const tag of card.tags ?? [])
      builds.getOrInsert(tag, { tag, starting: 0, chosen: 0 })[at === -1 ? "chosen" : "starting"]++;
  }
  const pulls = [...builds.values()].map(({ tag, starting, chosen }) => ({
    tag,
    cards: starting + chosen,
    pull: Math.min(MOST_STARTING_PULL, PULL.starting * starting) + PULL.chosen * chosen,
  }));
  const leading = pulls.sort((a, b) => b.pull - a.pull).slice(0, 2);
  return leading
    .filter(({ pull }) => pull >= Math.max(LEAST_PULL, RIVAL_SHARE * leading[0]!.pull))
    .map(({ tag, cards }) => ({ tag, cards }));
}

/** The first of `builds` that a card or a relic belongs to. */
export function buildOf(prize: Prize, builds: readonly Build[]): Build | null {
  const { tags = [] }: Graded = prize.kind === "card" ? prize.card : prize.kind === "accessory" ? prize.accessory : {};
  return builds.find(({ tag }) => tags.includes(tag)) ?? null;
}

/**
 * `dealt` with only `count` of its cards, in their order. As far as it has such cards, up to half belong with the
 * deck, and one does not. The rest are the first that were dealt.
 */
export function leaning<T>(run: Run, dealt: readonly T[], count: number, prizeOf: (item: T) => Prize): T[] {
  const builds = begunBuilds(run);
  const cards = dealt.filter((item) => prizeOf(item).kind === "card");
  const { kin = [], other = [] } = Object.groupBy(cards, (item) => (buildOf(prizeOf(item), builds) ? "kin" : "other"));
  const wanted = count > 1 ? [...kin.slice(0, count >> 1), ...other.slice(0, 1)] : [];
  const unshown = [...new Set([...wanted, ...cards])].slice(count);
  return dealt.filter((item) => !unshown.includes(item));
}

/** A trader's wares are laid out at the first visit, and stay as they are. */
export function setUpShop(run: Run, trader: Trader): Trader {
  const shown = run.setup.voyage?.leaning?.cardWares;
  if (shown === undefined || run.visited.has(trader)) return trader;
  const shop = { ...trader, wares: leaning(run, trader.wares, shown, ({ prize }) => prize) };
  run.sites.set(shop.tile, shop);
  return shop;
}
