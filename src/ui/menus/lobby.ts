// Before a duel between two computers: the invite, both decks, and the agreement.

import { width } from "../../base/text.ts";
import { Host } from "../../net/peer/host.ts";
import type { Meeting } from "../../net/peer/meeting.ts";
import type { Offer } from "../../net/peer/offer.ts";
import type { App } from "../app.ts";
import { read } from "../flows/reading.ts";
import type { Page } from "../screens/reader.ts";
import type { Line } from "../terminal/canvas.ts";
import {
  HEAD_START,
  joinCommandOf,
  networkText,
  offerLines,
  offerText,
  otherAddressesText,
  rulesText,
} from "../text/words/meeting-text.ts";
import { chooseDeck } from "./deck.ts";
import { entry, type LivePage, type MenuEntry, titleOf } from "./live-menu.ts";
import { choose } from "./prompts.ts";

/** What a menu keeps of a row for its guide. */
const MARGINS = 4;

function changes(app: App, meeting: Meeting): MenuEntry[] {
  const { mine } = meeting;
  const changeDeck = async (): Promise<void> => {
    const chosen = await chooseDeck(app, titleOf(meeting), undefined, "Which deck do you bring?");
    if (chosen) meeting.offer({ deck: chosen });
  };
  const rules = entry(
    "Change the rules",
    () => meeting.offer({ tides: !mine.tides }),
    `to ${rulesText({ tides: !mine.tides })}`,
  );
  return [entry("Change my deck", changeDeck), ...(meeting instanceof Host ? [rules] : [])];
}

function addressChange(app: App, host: Host): MenuEntry[] {
  const { addresses, place } = host.door;
  const options = addresses.map((one) => ({ value: one.address, label: one.address, hint: networkText(one) }));
  const change = async (): Promise<void> => {
    const message = "Which network is your friend on?";
    const chosen = await choose(app, { title: titleOf(host), message, options, initial: place.address });
    if (chosen) host.pointTo(chosen);
  };
  return addresses.length > 1 ? [entry("Use another address", change)] : [];
}

function invitation(app: App, host: Host): LivePage {
  const command = joinCommandOf(host);
  // A line that is broken cannot be selected in one piece.
  const line = width(command) <= app.terminal.size.width - MARGINS ? command : host.door.invite;
  const copy: MenuEntry["run"] = (tell) => {
    app.terminal.copy(command);
    tell([["Copied, if your terminal allows it. If not, select it with the mouse.", "good"]]);
  };
  const above: Page = [
    'Send your friend this invite, to paste under "Join a duel":',
    "",
    [[line, "accent"]],
    ...otherAddressesText(host),
    ...(host.duel ? [] : ["", `You bring ${offerText(host.mine, host)}, under ${rulesText(host)}.`]),
  ];
  const entries = [
    entry("Copy the invite", copy),
    ...addressChange(app, host),
    ...(host.duel ? [] : changes(app, host)),
  ];
  return { above, message: "Meanwhile", entries, selectable: true };
}

function agreement(app: App, meeting: Meeting, theirs: Offer): LivePage {
  const readiness = (isReady: boolean): Line => (isReady ? [["  Ready", "ready"]] : []);
  const above: Page = [
    [[theirs.name, "strong"], ` brings ${offerText(theirs, meeting)}.`, ...readiness(meeting.theyAgreed)],
    [["You", "strong"], ` bring ${offerText(meeting.mine, meeting)}.`, ...readiness(meeting.hasAgreed)],
    `The duel is under ${rulesText(meeting)}, and the host moves first.`,
    HEAD_START,
  ];
  const inspect = (): Promise<void> =>
    read(app, `${theirs.name}: ${offerText(theirs, meeting)}`, offerLines(theirs, meeting));
  const entries = [entry("See their deck", inspect), ...changes(app, meeting)];
  if (meeting.hasAgreed) return { above, message: `Waiting for ${theirs.name} to agree`, entries };
  return { above, message: "Play this duel?", entries: [entry("Agree and play", () => meeting.agree()), ...entries] };
}

export function lobbyPage(app: App, meeting: Meeting): LivePage {
  if (meeting instanceof Host && meeting.absence) return invitation(app, meeting);
  if (meeting.theirs && !meeting.absence) return agreement(app, meeting, meeting.theirs);
  return { above: [], message: "One moment", entries: [] };
}
