// Load save and Watch replay.

import { englishFault } from "../../base/result.ts";
import { fit, printable, quoted } from "../../base/text.ts";
import { opponentOf } from "../../game/setup.ts";
import { type Resumed, Session } from "../../session/session.ts";
import {
  deleteRecord,
  hasReplay,
  type Listed,
  listReplays,
  listSaves,
  nameReplay,
  readRecord,
} from "../../store/records.ts";
import type { App } from "../app.ts";
import { clipped } from "../terminal/canvas.ts";
import { askBot } from "./bot.ts";
import { pickFile } from "./file-picker.ts";
import { hostMenu } from "./network.ts";
import { playSession, watchTimeline } from "./play-session.ts";
import { ask, choose, confirm, tell } from "./prompts.ts";

const twoDigits = (value: number): string => String(value).padStart(2, "0");

function localTime(iso: string): string {
  const date = new Date(iso);
  const day = [date.getFullYear(), twoDigits(date.getMonth() + 1), twoDigits(date.getDate())].join("-");
  return `${day} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

/** A game that was never given a name goes by its map or deck. */
function nameOf({ name, automatic, header }: Listed): string {
  return automatic && header ? `(${header.summary.title})` : name;
}

/** Name, players, how far it got and when, in columns that share `room`. */
function rowOf(listed: Listed, room: number): string {
  const { header, fault } = listed;
  const share = Math.min(32, Math.floor((room - 16) / 3));
  const column = (text: string): string => fit(clipped(printable(text), share - 1), share);
  if (!header) return `${column(nameOf(listed))}cannot be read: ${fault?.message}`;
  const { players, progress } = header.summary;
  const who = header.autoplayed ? `Computer: ${players}` : players;
  return [nameOf(listed), who, progress].map(column).join("") + localTime(header.updated);
}

function factsOf({ header, fault, path }: Listed): string[] {
  if (!header) return [englishFault(fault!)];
  const { title, players, progress } = header.summary;
  const marks = (["assisted", "autoplayed", "practice"] as const).filter((mark) => header[mark]);
  return [`${title}: ${players}, ${progress}`, [localTime(header.updated), ...marks].join(", "), path];
}

async function hostAgain(app: App, session: Session): Promise<boolean> {
  const above = ["This duel was hosted for a friend, who can join it again."];
  const options = [
    { value: true, label: "Host it again" },
    { value: false, label: "Back" },
  ];
  const hosts = await choose(app, { title: "Load save", above, message: "Wait for them?", options });
  return hosts === true && hostMenu(app, session);
}

async function replaceBot(app: App, session: Session): Promise<boolean> {
  const title = "Load save";
  const options = [
    { value: true, label: "A bot", hint: "type its command" },
    { value: false, label: "The computer" },
  ];
  const isBot = await choose(app, {
    title,
    above: ["This duel was against a bot."],
    message: "Who takes its seat?",
    options,
  });
  await using bot = isBot ? await askBot(app, title) : null;
  if (isBot === null || (isBot && !bot)) return false;
  await playSession(app, session, bot);
  return true;
}

/** A save alone never makes the game listen, or start a program. Returns whether the game was played. */
async function goOn(app: App, session: Session): Promise<boolean> {
  const opponent = opponentOf(session.game.timeline.start);
  if (opponent === "peer") return hostAgain(app, session);
  if (opponent === "bot") return replaceBot(app, session);
  await playSession(app, session);
  return true;
}

/** Goes on with an opened save, once the player has heard what there is to say about it. Returns whether they did. */
export async function resume(app: App, { session, outdated, notices }: Resumed): Promise<boolean> {
  if (notices.length > 0) await tell(app, "About this save", notices);
  const above = [
    "This game has gone further since that save, or had help.",
    "The game will be marked assisted, in all its saves: no score and no reward.",
  ];
  const agreed =
    !outdated || (await confirm(app, { title: "Load save", above, message: "Load it?", yes: "Yes, load it" }));
  return agreed && goOn(app, session);
}

/** Returns whether the game was played. */
export async function loadPath(app: App, path: string): Promise<boolean> {
  const resumed = Session.resume(app.tree, path);
  if (!resumed.ok) await tell(app, "This save cannot be opened", resumed.error.map(englishFault));
  return resumed.ok && resume(app, resumed.value);
}

export async function watchPath(app: App, path: string): Promise<void> {
  const opened = readRecord(path);
  if (!opened.ok) return tell(app, "This replay cannot be opened", opened.error.map(englishFault));
  const { damage, timeline, record } = opened.value;
  if (damage) await tell(app, "This replay is damaged", [englishFault(damage), "It plays up to its last good action."]);
  await watchTimeline(app, timeline, timeline.position.over ? null : record.id);
}

/** Returns where the replay is afterwards. */
async function keep(app: App, listed: Listed): Promise<string> {
  const { summary, updated } = listed.header!;
  const page = { title: "Watch replay", above: factsOf(listed) };
  const initial = printable(`${summary.title} ${localTime(updated).slice(5, 10)}`);
  const name = await ask(app, { ...page, message: "Keep the replay as", initial });
  if (name === null) return listed.path;
  const clash = { ...page, message: `There is a replay named ${quoted(name)}. Replace it?`, yes: "Yes, replace it" };
  if (hasReplay(app.tree, name) && !(await confirm(app, clash))) return listed.path;
  return nameReplay(app.tree, listed, name);
}

interface RecordList {
  readonly title: string;
  readonly verb: string;
  readonly empty: string;
  readonly extension: string;
  list(app: App): Listed[];
  /** Resolves to true to go back to the main menu instead of the list. */
  open(app: App, path: string): Promise<unknown>;
  /** For a list whose automatic records make way for newer ones. */
  keep?(app: App, listed: Listed): Promise<string>;
}

const ELSEWHERE = { value: "", label: "A file somewhere else" };
const KEEP = { value: "keep", label: "Keep", hint: "name it, and it stays for good" };
const DELETE = { value: "delete", label: "Delete" };

async function browse(app: App, { title, verb, empty, extension, list, open, keep }: RecordList): Promise<void> {
  for (let path: string | null | undefined; ; ) {
    const all = list(app);
    const room = app.terminal.size.width - 6;
    const options = all.map((listed) => ({ value: listed.path, label: rowOf(listed, room) }));
    path = await choose<string>(app, {
      title,
      message: all.length === 0 ? empty : "Newest first; automatic ones in brackets",
      options: [...options, ELSEWHERE],
      initial: path,
    });
    if (path === ELSEWHERE.value) {
      const file = await pickFile(app, title, extension);
      if (file !== null && (await open(app, file))) return;
      continue;
    }
    const listed = all.find((one) => one.path === path);
    if (!listed) return;
    const above = factsOf(listed);
    const keeping = keep && listed.automatic ? [KEEP] : [];
    const deeds = [...(listed.header ? [{ value: verb, label: verb }, ...keeping] : []), DELETE];
    const deed = await choose(app, { title, above, message: nameOf(listed), options: deeds });
    const sure = { title, above, message: "Delete it for good?", yes: "Yes, delete it" };
    if (deed === DELETE.value && (await confirm(app, sure))) deleteRecord(app.tree, listed);
    if (deed === KEEP.value) path = await keep?.(app, listed);
    if (deed === verb && (await open(app, listed.path))) return;
  }
}

export function loadMenu(app: App): Promise<void> {
  const empty = "There are no saves yet. A game saves itself as you play.";
  return browse(app, {
    title: "Load save",
    verb: "Load",
    empty,
    extension: app.tree.saves.extension,
    list: ({ tree }) => listSaves(tree),
    open: loadPath,
  });
}

export function replayMenu(app: App): Promise<void> {
  const empty = "There are no replays yet. Finish a game, and it appears here.";
  return browse(app, {
    title: "Watch replay",
    verb: "Watch",
    empty,
    extension: app.tree.replays.extension,
    list: ({ tree }) => listReplays(tree),
    open: watchPath,
    keep,
  });
}
