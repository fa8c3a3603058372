import { type Message, message, type Value } from "../base/message.ts";
import type { Content } from "../content/content.ts";
import type { Achievement } from "../content/progression.ts";
import type { Position } from "../game/position.ts";
import { LESSONS } from "../island/fight.ts";
import { modeOf } from "../island/mode.ts";
import type { Run } from "../island/run.ts";
import { achieve, dueAchievements, rewardText } from "./achievements.ts";
import { collect, heldIn, isCollected } from "./collection.ts";
import { PROGRESSION } from "./modes.ts";
import { pay } from "./pay.ts";
import { LONGEST_MEMORY, type Profile } from "./profile.ts";
import { statisticOf, tally } from "./statistics.ts";
import { isStageUnlocked, unlock } from "./unlocks.ts";
import { climb } from "./voyages.ts";

/** What a finished game brought, ready to be announced. */
export interface Reward {
  /** The run's own pay. An achievement's gold comes on top, and is named in its `reward`. */
  readonly gold: number;
  readonly note: Message | null;
  readonly achievements: readonly { readonly name: string; readonly reward: Value }[];
  /** What the win itself has opened. What an achievement opens is named in its `reward`. */
  readonly unlocked: readonly Value[];
  /** The names of new entries in the collection. */
  readonly found: readonly string[];
}

export interface Settlement {
  readonly profile: Profile;
  readonly reward: Reward;
}

const NOTHING: Reward = { gold: 0, note: null, achievements: [], unlocked: [], found: [] };

export function isPaid(profile: Profile, id: string): boolean {
  return profile.PaidGames.includes(id);
}

/** Whether a voyage should bring in the tide rules one at a time. One with packs would not count towards their end. */
export function needsLessons(content: Content, profile: Profile): boolean {
  return !content.packed && statisticOf(content, profile, "voyageDuels") < LESSONS.length;
}

/** Whether no duel has been won on any run. An imported profile may show one only by the stage it opened. */
export function isNewPlayer(content: Content, profile: Profile): boolean {
  const duelsWon = statisticOf(content, profile, "duelsWon") + statisticOf(content, profile, "voyageDuels");
  return duelsWon === 0 && !isStageUnlocked(content, profile, content.catalogue.stages[1]!);
}

function settleRun(content: Content, before: Profile, run: Run): Settlement {
  const { profile, gold, note } = pay(before, run);
  // Landing with each hero in turn and leaving at once is no way to fill the collection.
  const found = run.results.length > 0 ? heldIn(content, run).filter((entry) => !isCollected(profile, entry)) : [];
  const { opened, ...advanced } = PROGRESSION[modeOf(run.setup)].advance(content, found.reduce(collect, profile), run);
  const unlocked = opened ? [opened] : [];
  return { ...advanced, reward: { ...NOTHING, gold, note, unlocked, found: found.map(({ name }) => name) } };
}

/** A pack can make a win as easy as it likes, so such a run counts for nothing that gives gold. */
function settleWithPacks(content: Content, before: Profile, run: Run): Settlement {
  const { profile, opened } = climb(content, before, run);
  return { profile, reward: { ...NOTHING, note: message("pay-packs"), unlocked: opened ? [opened] : [] } };
}

function award(content: Content, { profile, reward }: Settlement, achievement: Achievement): Settlement {
  const { name, unlocks } = achievement;
  return {
    profile: achieve(unlocks ? unlock(profile, unlocks) : profile, achievement),
    reward: { ...reward, achievements: [...reward.achievements, { name, reward: rewardText(content, achievement) }] },
  };
}

/** Notes a game as settled, and gives nothing for it. */
export function closeGame(profile: Profile, id: string): Profile {
  return isPaid(profile, id) ? profile : { ...profile, PaidGames: [...profile.PaidGames, id].slice(-LONGEST_MEMORY) };
}

/** Pays and counts a finished game that earns. A game that has been settled before changes nothing. */
export function creditGame(content: Content, profile: Profile, id: string, position: Position): Settlement {
  if (isPaid(profile, id)) return { profile, reward: { ...NOTHING, note: message("pay-settled") } };
  const { PaidGames } = closeGame(profile, id);
  if (position.run?.setup.voyage?.packs) return settleWithPacks(content, { ...profile, PaidGames }, position.run);
  const counted = { ...tally(content, profile, position), PaidGames };
  const paid = position.run ? settleRun(content, counted, position.run) : { profile: counted, reward: NOTHING };
  return dueAchievements(content, paid.profile).reduce((settlement, due) => award(content, settlement, due), paid);
}
