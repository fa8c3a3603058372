import { describeFault } from "../../base/result.ts";
import { fit, LONGEST_PLAYER_NAME, printable } from "../../base/text.ts";
import type { Content } from "../../content/content.ts";
import { stageNamed } from "../../content/destinations.ts";
import { peekRecord } from "../../store/records.ts";
import { readScores, type ScoreEntry, scoredMaps } from "../../store/scores/read-scores.ts";
import type { App } from "../app.ts";
import { choose, tell } from "./prompts.ts";
import { watchPath } from "./records.ts";

const TITLE = "High scores";
const FAULTS = -1;

const titleOf = (content: Content, map: string): string => stageNamed(content, map)?.title ?? map;

/** How the run went, as far as its replay says. */
function storyOf(replayPath: string | null): string {
  const record = replayPath === null ? null : peekRecord(replayPath);
  if (record?.kind !== "expedition") return "";
  return `  ${[record.summary.progress.split(",")[0], record.setup.hero, record.setup.difficulty].join(", ")}`;
}

function rowOf({ name, score, verified, replayPath }: ScoreEntry, index: number): string {
  const figures = `${String(score).padStart(7)}  ${verified ? "✓ verified" : "unverified"}${storyOf(replayPath)}`;
  return `${String(index + 1).padStart(2)}. ${fit(printable(name), LONGEST_PLAYER_NAME)} ${figures}`;
}

async function showList(app: App, map: string): Promise<void> {
  const title = `${TITLE}: ${titleOf(app.content, map)}`;
  for (let index: number | null | undefined; ; ) {
    const { entries, faults } = readScores(app.tree, map);
    const problems = faults.map(describeFault);
    if (entries.length === 0) return tell(app, title, problems.length > 0 ? problems : ["This list is empty."]);
    const options = entries.map((entry, value) => ({ value, label: rowOf(entry, value) }));
    if (problems.length > 0) options.push({ value: FAULTS, label: "Some lines of this list cannot be read: see why" });
    index = await choose<number>(app, { title, message: "Enter watches a run", options, initial: index });
    if (index === null) return;
    const path = entries[index]?.replayPath;
    if (path) await watchPath(app, path);
    else
      await tell(
        app,
        title,
        index === FAULTS ? problems : ["This entry has no replay, so it cannot be watched or verified."],
      );
  }
}

export async function scoresMenu(app: App): Promise<void> {
  for (let map: string | null | undefined; ; ) {
    const options = scoredMaps(app.tree).map((value) => ({ value, label: titleOf(app.content, value) }));
    if (options.length === 0)
      return tell(app, TITLE, ["There are no scores yet. Every expedition is scored, won or lost."]);
    map = await choose<string>(app, { title: TITLE, message: "Which map?", options, initial: map });
    if (map === null) return;
    await showList(app, map);
  }
}
