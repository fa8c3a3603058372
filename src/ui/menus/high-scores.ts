import { englishFault } from "../../base/result.ts";
import { fit, LONGEST_PLAYER_NAME, printable } from "../../base/text.ts";
import { peekRecord } from "../../store/records.ts";
import { addScore } from "../../store/scores/add-score.ts";
import {
  readList,
  type ScoreEntry,
  type ScoreList,
  scoredMaps,
  scoreList,
  voyageLists,
} from "../../store/scores/read-scores.ts";
import { isFriends } from "../../store/scores/score-format.ts";
import type { App } from "../app.ts";
import { addedText, listTitle } from "../text/reports/score-table.ts";
import { pickFile } from "./file-picker.ts";
import { choose, tell } from "./prompts.ts";
import { watchPath } from "./records.ts";

const TITLE = "High scores";
const FAULTS = -1;
const ADD = "add";

/** How the run went, as far as its replay says. */
function storyOf(replayPath: string | null): string {
  const record = replayPath === null ? null : peekRecord(replayPath);
  if (!record || record.kind === "duel") return "";
  const { hero, difficulty, voyage } = record.setup;
  return `  ${[record.summary.progress.split(",")[0], hero, voyage ? `depth ${voyage.depth}` : difficulty].join(", ")}`;
}

/** In a list that `isShared` with friends, a column says which runs are the player's, as names may be alike. */
function rowOf(entry: ScoreEntry, index: number, isShared: boolean): string {
  const { name, score, verified, replayPath } = entry;
  const whose = !isShared ? "" : isFriends(entry) ? "    " : " you";
  const figures = `${String(score).padStart(7)}  ${verified ? "✓ verified" : "unverified"}${storyOf(replayPath)}`;
  return `${String(index + 1).padStart(2)}. ${fit(printable(name), LONGEST_PLAYER_NAME)}${whose} ${figures}`;
}

async function showList(app: App, list: ScoreList, initial?: number): Promise<void> {
  const title = `${TITLE}: ${listTitle(app.content, list)}`;
  for (let index: number | null | undefined = initial; ; ) {
    const { entries, faults } = readList(app.tree, list);
    const problems = faults.map(englishFault);
    if (entries.length === 0) return tell(app, title, problems.length > 0 ? problems : ["This list is empty."]);
    const isShared = entries.some(isFriends);
    const options = entries.map((entry, value) => ({ value, label: rowOf(entry, value, isShared) }));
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

async function addFriend(app: App): Promise<void> {
  const path = await pickFile(app, TITLE, app.tree.replays.extension);
  if (path === null) return;
  const added = addScore(app.tree, path);
  if (!added.ok) return tell(app, TITLE, ["That run cannot be entered.", ...added.error.map(englishFault)]);
  const { list, rank } = added.value;
  await tell(app, TITLE, [addedText(app.content, added.value)]);
  if (rank !== null) await showList(app, list, rank - 1);
}

export async function scoresMenu(app: App): Promise<void> {
  const { tree, content } = app;
  for (let chosen: string | null | undefined; ; ) {
    const lists = [...voyageLists(tree), ...scoredMaps(tree).map((map) => scoreList(tree, map))];
    const above =
      lists.length > 0 ? [] : ["There are no scores yet. Every voyage and expedition is scored, won or lost."];
    const options = [
      ...lists.map((list) => ({ value: list.path, label: listTitle(content, list) })),
      { value: ADD, label: "Add a friend's run", hint: "from their replay file" },
    ];
    chosen = await choose<string>(app, { title: TITLE, above, message: "Which map?", options, initial: chosen });
    if (chosen === null) return;
    const list = lists.find(({ path }) => path === chosen);
    await (list ? showList(app, list) : addFriend(app));
  }
}
