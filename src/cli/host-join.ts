// `tidefall host` and `tidefall join`: full-screen on a terminal, else plain text.

import { isIP } from "node:net";
import { isatty } from "node:tty";
import type { Value } from "../base/message.ts";
import { list, message } from "../base/message.ts";
import { InvalidInput, orThrow, Trouble } from "../base/result.ts";
import { printable, quoted } from "../base/text.ts";
import type { Words } from "../base/words.ts";
import type { Hired } from "../net/bot/player.ts";
import { Guest } from "../net/peer/guest.ts";
import { Host, hasLostItsPlace } from "../net/peer/host.ts";
import { peerSetup } from "../net/peer/hosted-duel.ts";
import { LAST_PORT, parseInvite, parseSignpost } from "../net/peer/invite.ts";
import { beatIn } from "../net/peer/link.ts";
import type { Meeting, Party } from "../net/peer/meeting.ts";
import { isPeerName } from "../net/peer/offer.ts";
import { findDecks } from "../session/decks.ts";
import { Session } from "../session/session.ts";
import { prepareTree } from "../session/start-up.ts";
import { findSave } from "../store/records.ts";
import type { DataTree } from "../store/tree.ts";
import { hasTerminal } from "../ui/terminal/terminal.ts";
import { PlainMeeting } from "../ui/text/plain/plain-meeting.ts";
import { LineReader } from "../ui/text/streams/line-reader.ts";
import { LiveInput } from "../ui/text/streams/live-input.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { joinCommandOf, LOST_INVITE, otherAddressesText } from "../ui/text/words/meeting-text.ts";
import { type Arguments, allowOnly, Exit, type Options, WrongArguments, wholeNumber } from "./arguments.ts";
import { nameOption } from "./environment.ts";
import { askedName } from "./name-prompt.ts";
import { treeWithPacks } from "./pack-option.ts";
import { hirePlayer, playerOption } from "./player-option.ts";
import { RecordFile } from "./record-option.ts";

const EITHER_SIDE = ["autoplay", "move-time", "record", "pack"] as const;

/** `notes` is what start-up has to say. */
type Opening = (tree: DataTree, party: Party, notes: Value[]) => Promise<Meeting>;

function partyOf(tree: DataTree, deckName: string | undefined, options: Options, pilot: Hired | null): Party {
  const name = nameOption(tree, pilot?.name ? { name: pilot.name, ...options } : options);
  if (!isPeerName(name)) throw new WrongArguments(message("cli-peer-name"));
  const [deck] = findDecks(tree, deckName === undefined ? [] : [deckName]);
  const [tides, attended] = [options.tides ?? false, !pilot && isatty(0)];
  return { name, deck, tides, autoplayed: pilot !== null, attended, beat: beatIn(process.env) };
}

async function meetInPlain(
  words: Words,
  meeting: Meeting,
  pilot: Hired | null,
  notes: readonly Value[],
): Promise<void> {
  stderr.lines(notes.map((note) => printable(words.tell(note))));
  stderr.flush();
  const plain = new PlainMeeting(words, meeting, new LiveInput(new LineReader(0, () => {}), isatty(0)), stdout, pilot);
  if (meeting instanceof Host)
    plain.say(message("cli-send-line"), joinCommandOf(meeting), ...otherAddressesText(words, meeting));
  await plain.run();
}

async function meetOnFullScreen(
  words: Words,
  tree: DataTree,
  meeting: Meeting,
  notes: readonly Value[],
): Promise<void> {
  const [{ onFullScreen }, { meetOnScreen }] = await Promise.all([
    import("./full-screen.ts"),
    import("../ui/menus/meeting.ts"),
  ]);
  await onFullScreen(words, tree, false, notes, (app) => meetOnScreen(app, meeting));
}

/** How to go on with a duel that was left unfinished. */
function partingLines(words: Words, meeting: Meeting): string[] {
  const { duel } = meeting;
  if (!duel || duel.view.toAct === null || duel.trouble) return [];
  if (meeting instanceof Host) return [words.say("cli-host-saved", { save: meeting.duel!.storage.saveName })];
  return meeting.failure ? [] : [words.say("cli-join-again")];
}

async function meet(args: Arguments, deckName: string | undefined, open: Opening): Promise<number> {
  const { options, words } = args;
  const tree = treeWithPacks(options);
  const player = options.autoplay === undefined ? null : playerOption("--autoplay", options.autoplay);
  const recordFile = options.record === undefined ? null : new RecordFile(words, options.record);
  await using pilot = player && (await hirePlayer(player, args, { fullScreen: false }));
  const party = partyOf(tree, deckName, options, pilot);
  const notes = prepareTree(tree);
  const name = (await askedName(tree, args)) ?? party.name;
  await using meeting = await open(tree, { ...party, name }, notes);
  const record = (): void => void (meeting.duel?.game && recordFile?.update(meeting.duel.game));
  // Later, so that the move is drawn first.
  using _ = meeting.watch(() => recordFile && setImmediate(record));
  try {
    if (options.plain || pilot || !hasTerminal()) await meetInPlain(words, meeting, pilot, notes);
    else await meetOnFullScreen(words, tree, meeting, notes);
  } finally {
    record();
    stdout.lines(partingLines(words, meeting));
  }
  const trouble = meeting.duel?.trouble;
  if (trouble) throw new Trouble(trouble);
  return recordFile?.failed ? Exit.Failed : Exit.Done;
}

function resumeSave(tree: DataTree, name: string, notes: Value[]): Session {
  const path = findSave(tree, name);
  const { session, notices } = orThrow(Session.resume(tree, path));
  const cause = message("cli-no-peer-duel");
  if (!peerSetup(session.game)) throw new InvalidInput([{ file: path, message: cause }]);
  notes.push(...notices);
  return session;
}

export function hostCommand(args: Arguments): Promise<number> {
  const { options, operands } = args;
  const { load, bind, address } = options;
  if (load === undefined) allowOnly("host", args, [...EITHER_SIDE, "bind", "address", "port", "name", "tides"], 1);
  else allowOnly("host --load", args, [...EITHER_SIDE, "bind", "address", "port", "load"], 0);
  if (bind !== undefined && bind !== "localhost" && !isIP(bind))
    throw new WrongArguments(message("cli-bad-bind", { typed: quoted(bind) }));
  const port = options.port === undefined ? undefined : wholeNumber("--port", options.port, 0, LAST_PORT);
  const signpost = address === undefined ? undefined : parseSignpost(address);
  if (signpost === null) throw new WrongArguments(message("cli-bad-address", { typed: quoted(address!) }));
  return meet(args, operands[0], (tree, party, notes) => {
    const resumed = load === undefined ? undefined : resumeSave(tree, load, notes);
    if (resumed && !bind && hasLostItsPlace(tree, resumed))
      notes.push(list([LOST_INVITE, message("cli-hosted-locally")], "sentences"));
    return Host.open(tree, party, { bind, port, signpost, resumed });
  });
}

export function joinCommand(args: Arguments): Promise<number> {
  allowOnly("join", args, [...EITHER_SIDE, "name"], 2);
  const [text, deckName] = args.operands;
  if (text === undefined) throw new WrongArguments(message("cli-join-needs"));
  const invite = parseInvite(text);
  if (!invite.ok) throw new WrongArguments(invite.error);
  return meet(args, deckName, async (tree, party) => new Guest(tree, party, invite.value));
}
