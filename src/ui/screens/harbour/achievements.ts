import { message, named } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import type { Achievement } from "../../../content/progression.ts";
import { goalText, isAchieved, progressOf, rewardText, unlockOf } from "../../../profile/achievements.ts";
import { sharesOf } from "../../../profile/overview.ts";
import type { Profile } from "../../../profile/profile.ts";
import type { Line } from "../../terminal/canvas.ts";
import { meter } from "../boxes.ts";
import { unlockLines } from "./shop.ts";
import type { Row, Tab } from "./tab.ts";

const SHORT_BAR = 6;
const LONG_BAR = 18;

/** Rounded down, so that a full bar always means earned. */
function bar(progress: number, target: number, columns: number): Line {
  return meter(Math.floor((progress * columns) / target), columns, columns, progress === target ? "good" : "water");
}

/** What an achievement asks for, and how far the player has come. */
export function goalLines(words: Words, content: Content, profile: Profile, achievement: Achievement): Line[] {
  const { target } = achievement;
  const progress = progressOf(content, profile, achievement);
  return [
    [words.tell(goalText(content, achievement))],
    [],
    [...bar(progress, target, LONG_BAR), ` ${progress}/${target}`],
  ];
}

function achievementRow(words: Words, content: Content, profile: Profile, achievement: Achievement): Row {
  const { name, target } = achievement;
  const earned = isAchieved(profile, achievement);
  const progress = progressOf(content, profile, achievement);
  const unlock = unlockOf(content, achievement);
  return {
    label: [words.name(name)],
    status: earned
      ? [[words.say("harbour-status-earned"), "good"]]
      : [[`${progress}/${target} `, "faint"], ...bar(progress, target, SHORT_BAR)],
    title: named(name),
    detail: [
      ...goalLines(words, content, profile, achievement),
      [],
      [[words.say(earned ? "harbour-reward-given" : "harbour-reward"), "strong"]],
      [[words.tell(rewardText(content, achievement)), "treasure"]],
      ...(unlock ? [[], ...unlockLines(words, content, unlock)] : []),
    ],
  };
}

export function achievementTab(words: Words, content: Content, profile: Profile): Tab {
  return {
    name: message("harbour-achievements"),
    tally: message("harbour-achievements-tally", { share: sharesOf(content, profile).achievements }),
    about: message("harbour-achievements-about"),
    rows: content.achievements.map((achievement) => achievementRow(words, content, profile, achievement)),
  };
}
