// Before a duel between two computers: the invite, both decks, and the agreement.

import { message } from "../../base/message.ts";
import { width } from "../../base/text.ts";
import { Host } from "../../net/peer/host.ts";
import type { Meeting } from "../../net/peer/meeting.ts";
import type { Offer } from "../../net/peer/offer.ts";
import type { App } from "../app.ts";
import { read } from "../flows/reading.ts";
import type { Page } from "../screens/reader.ts";
import type { Line } from "../terminal/canvas.ts";
import { styled } from "../terminal/styled.ts";
import {
  HEAD_START,
  joinCommandOf,
  networkText,
  offerLines,
  offerText,
  otherAddressesText,
  rulesAt,
} from "../text/words/meeting-text.ts";
import { chooseDeck } from "./deck.ts";
import { entry, type LivePage, type MenuEntry, titleOf } from "./live-menu.ts";
import { choose } from "./prompts.ts";

/** What a menu keeps of a row for its guide. */
const MARGINS = 4;

function changes(app: App, meeting: Meeting): MenuEntry[] {
  const { mine } = meeting;
  const changeDeck = async (): Promise<void> => {
    const chosen = await chooseDeck(app, titleOf(meeting), undefined, message("lobby-which-deck"));
    if (chosen) meeting.offer({ deck: chosen });
  };
  const rules = entry(
    message("lobby-change-rules"),
    () => meeting.offer({ tides: !mine.tides }),
    message("lobby-change-rules-hint", { rules: rulesAt({ tides: !mine.tides }) }),
  );
  return [entry(message("lobby-change-deck"), changeDeck), ...(meeting instanceof Host ? [rules] : [])];
}

function addressChange(app: App, host: Host): MenuEntry[] {
  const { addresses, place } = host.door;
  const options = addresses.map((one) => ({
    value: one.address,
    label: one.address,
    hint: networkText(app.words, one),
  }));
  const change = async (): Promise<void> => {
    const question = message("lobby-which-network");
    const chosen = await choose(app, { title: titleOf(host), question, options, initial: place.address });
    if (chosen) host.pointTo(chosen);
  };
  return addresses.length > 1 ? [entry(message("lobby-other-address"), change)] : [];
}

function invitation(app: App, host: Host): LivePage {
  const command = joinCommandOf(host);
  // A line that is broken cannot be selected in one piece.
  const line = width(command) <= app.terminal.size.width - MARGINS ? command : host.door.invite;
  const copy: MenuEntry["run"] = (tell) => {
    app.terminal.copy(command);
    tell([[app.words.say("lobby-copied"), "good"]]);
  };
  const above: Page = [
    message("lobby-send"),
    "",
    [[line, "accent"]],
    ...otherAddressesText(app.words, host),
    ...(host.duel
      ? []
      : ["", message("lobby-you-bring-under", { deck: offerText(app.words, host.mine, host), rules: rulesAt(host) })]),
  ];
  const entries = [
    entry(message("lobby-copy"), copy),
    ...addressChange(app, host),
    ...(host.duel ? [] : changes(app, host)),
  ];
  return { above, question: message("lobby-meanwhile"), entries, selectable: true };
}

function agreement(app: App, meeting: Meeting, theirs: Offer): LivePage {
  const { words } = app;
  const { name } = theirs;
  const deck = offerText(app.words, theirs, meeting);
  const readiness = (isReady: boolean): Line => (isReady ? [[`  ${words.say("lobby-ready")}`, "ready"]] : []);
  const mine = styled(words, "lobby-you-bring", {
    you: [message("lobby-you"), "strong"],
    deck: offerText(app.words, meeting.mine, meeting),
  });
  const above: Page = [
    [...styled(words, "lobby-they-bring", { name: [name, "strong"], deck }), ...readiness(meeting.theyAgreed)],
    [...mine, ...readiness(meeting.hasAgreed)],
    message("lobby-terms", { rules: rulesAt(meeting) }),
    HEAD_START,
  ];
  const inspect = (): Promise<void> =>
    read(app, message("lobby-their-deck", { name, deck }), offerLines(app.words, theirs, meeting));
  const entries = [entry(message("lobby-see-deck"), inspect), ...changes(app, meeting)];
  if (meeting.hasAgreed) return { above, question: message("lobby-waiting", { name }), entries };
  return {
    above,
    question: message("lobby-question"),
    entries: [entry(message("lobby-agree"), () => meeting.agree()), ...entries],
  };
}

export function lobbyPage(app: App, meeting: Meeting): LivePage {
  if (meeting instanceof Host && meeting.absence) return invitation(app, meeting);
  if (meeting.theirs && !meeting.absence) return agreement(app, meeting, meeting.theirs);
  return { above: [], question: message("lobby-moment"), entries: [] };
}
