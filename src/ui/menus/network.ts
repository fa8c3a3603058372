// Host a duel and Join a duel. The network's code is loaded only once one of them is chosen.

import { message, type Value } from "../../base/message.ts";
import { reasonOf } from "../../base/result.ts";
import type { Party } from "../../net/peer/meeting.ts";
import type { Session } from "../../session/session.ts";
import type { App } from "../app.ts";
import { ask, choose, tell } from "./prompts.ts";

/** Nothing is asked before the invite. Deck and rules can be changed until both have agreed. */
async function partyOf({ settings }: App): Promise<Party> {
  const { beatIn } = await import("../../net/peer/link.ts");
  return { name: settings.name, tides: true, autoplayed: false, attended: true, beat: beatIn(process.env) };
}

/** The address to listen on. Null on Esc. */
async function askReach(app: App): Promise<string | null> {
  const [{ EVERY_ADDRESS, LOOPBACK }, { LOST_INVITE }] = await Promise.all([
    import("../../net/peer/addresses.ts"),
    import("../text/words/meeting-text.ts"),
  ]);
  const options = [
    { value: LOOPBACK, label: message("lobby-reach-local"), hint: message("lobby-reach-local-hint") },
    { value: EVERY_ADDRESS, label: message("lobby-reach-all") },
  ];
  return choose(app, {
    title: message("new-host"),
    above: [LOST_INVITE],
    question: message("lobby-reach-question"),
    options,
  });
}

/** Hosts a new duel, or one from a save. Returns whether a game was played. */
export async function hostMenu(app: App, resumed?: Session): Promise<boolean> {
  const [{ Host, hasLostItsPlace }, { meetOnScreen }] = await Promise.all([
    import("../../net/peer/host.ts"),
    import("./meeting.ts"),
  ]);
  const bind = resumed && hasLostItsPlace(app.tree, resumed) ? await askReach(app) : undefined;
  if (bind === null) return false;
  await using host = await Host.open(app.tree, await partyOf(app), { resumed, bind });
  await meetOnScreen(app, host);
  return host.duel !== null;
}

/** Returns whether a game was played. */
export async function joinMenu(app: App): Promise<boolean> {
  const [{ Guest }, { parseInvite }, { meetOnScreen }] = await Promise.all([
    import("../../net/peer/guest.ts"),
    import("../../net/peer/invite.ts"),
    import("./meeting.ts"),
  ]);
  const title = message("new-join");
  const above = [message("lobby-join-about")];
  const fault = (text: string): Value | null => {
    const parsed = parseInvite(text);
    return parsed.ok ? null : parsed.error;
  };
  for (let initial = ""; ; ) {
    const text = await ask(app, { title, above, question: message("lobby-paste"), fault, initial });
    const invite = text === null ? null : parseInvite(text);
    if (!invite?.ok) return false;
    initial = text!;
    await using guest = new Guest(app.tree, await partyOf(app), invite.value);
    try {
      await meetOnScreen(app, guest);
      return guest.duel !== null;
    } catch (error) {
      if (error !== guest.failure) throw error;
      await tell(app, title, [reasonOf(error)]);
    }
  }
}
