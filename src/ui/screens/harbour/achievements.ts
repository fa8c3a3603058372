import { achievements, goalText, isAchieved, progressOf, rewardText } from "../../../profile/achievements.ts";
import { sharesOf } from "../../../profile/overview.ts";
import type { Profile } from "../../../profile/profile.ts";
import type { Line } from "../../terminal/canvas.ts";
import { meter } from "../frame.ts";
import type { Row, Tab } from "./tab.ts";

const SHORT_BAR = 6;
const LONG_BAR = 18;

/** Rounded down, so that a full bar always means earned. */
function bar(progress: number, target: number, columns: number): Line {
  return meter(Math.floor((progress * columns) / target), columns, columns, progress === target ? "good" : "water");
}

/** What an achievement asks for, and how far the player has come. */
export function goalLines(profile: Profile, index: number): Line[] {
  const { target } = achievements()[index]!;
  const progress = progressOf(profile, index);
  return [[goalText(index)], [], [...bar(progress, target, LONG_BAR), ` ${progress}/${target}`]];
}

function achievementRow(profile: Profile, index: number): Row {
  const { name, target } = achievements()[index]!;
  const earned = isAchieved(profile, index);
  const progress = progressOf(profile, index);
  return {
    label: [name],
    status: earned
      ? [["✓ earned", "good"]]
      : [[`${progress}/${target} `, "faint"], ...bar(progress, target, SHORT_BAR)],
    title: name,
    detail: [
      ...goalLines(profile, index),
      [],
      [[earned ? "It gave you" : "Reward", "strong"]],
      [[rewardText(index), "treasure"]],
    ],
  };
}

export function achievementTab(profile: Profile): Tab {
  return {
    name: "Achievements",
    tally: `${sharesOf(profile).achievements} earned`,
    about: "Counted when a game ends. Feats need a stage or the daily, not your own map.",
    rows: achievements().map((_, i) => achievementRow(profile, i)),
  };
}
