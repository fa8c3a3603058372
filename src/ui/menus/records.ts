// Load save and Watch replay.

import { list, message, type Value } from "../../base/message.ts";
import { fit, printable, quoted, width } from "../../base/text.ts";
import type { Words } from "../../base/words.ts";
import { opponentOf } from "../../game/setup.ts";
import { toldSummary } from "../../record/record.ts";
import { type Resumed, Session } from "../../session/session.ts";
import { type Listed, listReplays, listSaves } from "../../store/record-lists.ts";
import { deleteRecord, hasReplay, nameReplay, readRecord } from "../../store/records.ts";
import type { App } from "../app.ts";
import { clipped } from "../terminal/canvas.ts";
import { localDay, localTime } from "../text/words/date-text.ts";
import { askBot } from "./bot.ts";
import { pickFile } from "./file-picker.ts";
import { hostMenu } from "./network.ts";
import { playSession, reviewTimeline, watchTimeline } from "./play-session.ts";
import { ask, choose, confirm, tell } from "./prompts.ts";

/** A game that was never given a name goes by its map or deck. */
function nameOf({ name, automatic, header }: Listed): Value {
  return automatic && header ? message("saved-automatic", { title: toldSummary(header).title }) : name;
}

/** Name, players, how far it got and when, in columns that share `room`. */
function rowOf(words: Words, listed: Listed, room: number): string {
  const { header, fault } = listed;
  const time = words.tell(localTime(header?.updated ?? new Date().toISOString()));
  const share = Math.min(32, Math.floor((room - width(time)) / 3));
  const column = (value: Value): string => fit(clipped(printable(words.tell(value)), share - 1), share);
  if (!header) return column(nameOf(listed)) + words.say("saved-unreadable", { cause: fault!.message });
  const { players, progress } = toldSummary(header);
  const who = header.autoplayed ? message("saved-by-computer", { players }) : players;
  return [nameOf(listed), who, progress].map(column).join("") + time;
}

function factsOf({ header, fault, path }: Listed): Value[] {
  if (!header) return [fault!];
  const marks = (["assisted", "autoplayed", "practice"] as const).filter((mark) => header[mark]);
  const facts = [localTime(header.updated), ...marks.map((mark) => message(`saved-mark-${mark}`))];
  return [message("saved-summary", toldSummary(header)), list(facts, "commas"), path];
}

async function hostAgain(app: App, session: Session): Promise<boolean> {
  const above = [message("saved-was-hosted")];
  const options = [
    { value: true, label: message("saved-host-again") },
    { value: false, label: message("saved-back") },
  ];
  const hosts = await choose(app, {
    title: message("menu-load"),
    above,
    question: message("saved-host-question"),
    options,
  });
  return hosts === true && hostMenu(app, session);
}

async function replaceBot(app: App, session: Session): Promise<boolean> {
  const title = message("menu-load");
  const options = [
    { value: true, label: message("saved-seat-bot"), hint: message("saved-seat-bot-hint") },
    { value: false, label: message("saved-seat-computer") },
  ];
  const isBot = await choose(app, {
    title,
    above: [message("saved-was-bot")],
    question: message("saved-seat-question"),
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
  if (notices.length > 0) await tell(app, message("saved-about"), notices);
  const above = [message("saved-outdated"), message("saved-outdated-cost")];
  const agreed =
    !outdated ||
    (await confirm(app, {
      title: message("menu-load"),
      above,
      question: message("saved-load-question"),
      yes: message("saved-load-yes"),
    }));
  return agreed && goOn(app, session);
}

/** Returns whether the game was played. */
export async function loadPath(app: App, path: string): Promise<boolean> {
  const resumed = Session.resume(app.tree, path);
  if (!resumed.ok) await tell(app, message("saved-bad-save"), resumed.error);
  return resumed.ok && resume(app, resumed.value);
}

/** Only a finished game goes straight to its review. */
export async function watchPath(app: App, path: string, how: "watch" | "review" = "watch"): Promise<void> {
  const opened = readRecord(path);
  if (!opened.ok) return tell(app, message("saved-bad-replay"), opened.error);
  const { damage, timeline, record } = opened.value;
  if (damage) await tell(app, message("saved-damaged"), [damage, message("saved-damaged-plays")]);
  if (how === "review" && timeline.position.over) return reviewTimeline(app, timeline);
  await watchTimeline(app, timeline, record, timeline.position.over ? null : record.id);
}

/** Returns where the replay is afterwards. */
async function keep(app: App, listed: Listed): Promise<string> {
  const [{ title }, { updated }] = [toldSummary(listed.header!), listed.header!];
  const page = { title: message("menu-replays"), above: factsOf(listed) };
  const initial = printable(app.words.say("saved-suggested-name", { title, ...localDay(updated) }));
  const name = await ask(app, { ...page, question: message("saved-keep-as"), initial });
  if (name === null) return listed.path;
  const clash = {
    ...page,
    question: message("saved-name-taken", { name: quoted(name) }),
    yes: message("saved-replace"),
  };
  if (hasReplay(app.tree, name) && !(await confirm(app, clash))) return listed.path;
  return nameReplay(app.tree, listed, name);
}

interface RecordList {
  readonly title: Value;
  readonly verb: Value;
  readonly empty: Value;
  readonly extension: string;
  listAll(app: App): Listed[];
  /** Resolves to true to go back to the main menu instead of the list. */
  open(app: App, path: string): Promise<unknown>;
  /** For a list whose automatic records make way for newer ones. */
  keep?(app: App, listed: Listed): Promise<string>;
}

const ELSEWHERE = { value: "", label: message("file-elsewhere") };
const KEEP = { value: "keep", label: message("saved-keep"), hint: message("saved-keep-hint") };
const DELETE = { value: "delete", label: message("saved-delete") };

async function browse(app: App, { title, verb, empty, extension, listAll, open, keep }: RecordList): Promise<void> {
  for (let path: string | null | undefined; ; ) {
    const all = listAll(app);
    const room = app.terminal.size.width - 6;
    const options = all.map((listed) => ({ value: listed.path, label: rowOf(app.words, listed, room) }));
    path = await choose<string>(app, {
      title,
      question: all.length === 0 ? empty : message("saved-order"),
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
    const deeds = [...(listed.header ? [{ value: "open", label: verb }, ...keeping] : []), DELETE];
    const deed = await choose(app, { title, above, question: nameOf(listed), options: deeds });
    const sure = { title, above, question: message("saved-delete-question"), yes: message("saved-delete-yes") };
    if (deed === DELETE.value && (await confirm(app, sure))) deleteRecord(app.tree, listed);
    if (deed === KEEP.value) path = await keep?.(app, listed);
    if (deed === "open" && (await open(app, listed.path))) return;
  }
}

export function loadMenu(app: App): Promise<void> {
  const empty = message("saved-no-saves");
  return browse(app, {
    title: message("menu-load"),
    verb: message("saved-load"),
    empty,
    extension: app.tree.saves.extension,
    listAll: ({ tree }) => listSaves(tree),
    open: loadPath,
  });
}

export function replayMenu(app: App): Promise<void> {
  const empty = message("saved-no-replays");
  return browse(app, {
    title: message("menu-replays"),
    verb: message("saved-watch"),
    empty,
    extension: app.tree.replays.extension,
    listAll: ({ tree }) => listReplays(tree),
    open: watchPath,
    keep,
  });
}
