import { list, message, named, type Value } from "../../base/message.ts";
import { fit, LONGEST_PLAYER_NAME, printable, width } from "../../base/text.ts";
import type { Words } from "../../base/words.ts";
import { type Mode, modeOf } from "../../island/mode.ts";
import { hasWon } from "../../island/score.ts";
import type { RunSetup } from "../../island/setup.ts";
import { readIntact } from "../../store/records.ts";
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
import { choose, type Option, tell } from "./prompts.ts";
import { watchPath } from "./records.ts";

const TITLE = message("menu-scores");
const FAULTS = -1;
const ADD = "add";

const LEVELS: Readonly<Record<Mode, (setup: RunSetup) => Value>> = {
  expedition: ({ difficulty }) => named(difficulty),
  voyage: ({ voyage }) => message("ranking-depth", { depth: voyage!.depth }),
};

/** How the run went, as far as its replay says. */
function storyOf(replayPath: string | null): Value {
  const read = replayPath === null ? null : readIntact(replayPath);
  const run = read?.ok && read.value.timeline.position.run;
  if (!run) return "";
  const { setup } = run;
  const result = message(hasWon(run) ? "ranking-won" : "ranking-lost");
  return list([result, named(setup.hero), LEVELS[modeOf(setup)](setup)], "commas");
}

/** In a list that `isShared` with friends, a column says which runs are the player's, as names may be alike. */
function rowOf(words: Words, entry: ScoreEntry, index: number, isShared: boolean): string {
  const { name, score, verified, replayPath } = entry;
  const you = words.say("ranking-you");
  const whose = isShared ? ` ${fit(isFriends(entry) ? "" : you, width(you))}` : "";
  const states = [words.say("ranking-unverified"), words.say("ranking-verified")];
  const state = fit(states[Number(verified)]!, Math.max(...states.map(width)));
  const figures = [String(score).padStart(7), state, words.tell(storyOf(replayPath))].filter(Boolean).join("  ");
  return `${String(index + 1).padStart(2)}. ${fit(printable(name), LONGEST_PLAYER_NAME)}${whose} ${figures}`;
}

async function showList(app: App, scores: ScoreList, initial?: number): Promise<void> {
  const title = message("ranking-title", { list: listTitle(app.words, app.content, scores) });
  for (let index: number | null | undefined = initial; ; ) {
    const { entries, faults } = readList(app.tree, scores);

    if (entries.length === 0) return tell(app, title, faults.length > 0 ? faults : [message("ranking-empty")]);
    const isShared = entries.some(isFriends);
    const options = entries.map(
      (entry, value): Option<number> => ({ value, label: rowOf(app.words, entry, value, isShared) }),
    );
    if (faults.length > 0) options.push({ value: FAULTS, label: message("ranking-faults") });
    index = await choose<number>(app, { title, question: message("ranking-watch"), options, initial: index });
    if (index === null) return;
    const path = entries[index]?.replayPath;
    if (path) await watchPath(app, path);
    else await tell(app, title, index === FAULTS ? faults : [message("ranking-no-replay")]);
  }
}

async function addFriend(app: App): Promise<void> {
  const path = await pickFile(app, TITLE, app.tree.replays.extension);
  if (path === null) return;
  const added = addScore(app.tree, path);
  if (!added.ok) return tell(app, TITLE, [message("ranking-refused"), ...added.error]);
  const { list, rank } = added.value;
  await tell(app, TITLE, [addedText(app.words, app.content, added.value)]);
  if (rank !== null) await showList(app, list, rank - 1);
}

export async function scoresMenu(app: App): Promise<void> {
  const { tree, content } = app;
  for (let chosen: string | null | undefined; ; ) {
    const lists = [...voyageLists(tree), ...scoredMaps(tree).map((map) => scoreList(tree, map))];
    const above = lists.length > 0 ? [] : [message("ranking-none")];
    const options = [
      ...lists.map((list) => ({ value: list.path, label: listTitle(app.words, content, list) })),
      { value: ADD, label: message("ranking-add"), hint: message("ranking-add-hint") },
    ];
    chosen = await choose<string>(app, {
      title: TITLE,
      above,
      question: message("ranking-which"),
      options,
      initial: chosen,
    });
    if (chosen === null) return;
    const list = lists.find(({ path }) => path === chosen);
    await (list ? showList(app, list) : addFriend(app));
  }
}
