// Host a duel and Join a duel. The network's code is loaded only once one of them is chosen.

import type { Party } from "../../net/peer/meeting.ts";
import type { Session } from "../../session/session.ts";
import type { App } from "../app.ts";
import { ask, tell } from "./prompts.ts";

/** Nothing is asked before the invite. Deck and rules can be changed until both have agreed. */
function partyOf({ settings }: App): Party {
  return { name: settings.name, tides: true, autoplayed: false, attended: true };
}

/** Hosts a new duel, or one from a save. Returns whether a game was played. */
export async function hostMenu(app: App, resumed?: Session): Promise<boolean> {
  const [{ Host }, { meetOnScreen }] = await Promise.all([import("../../net/peer/host.ts"), import("./meeting.ts")]);
  await using host = await Host.open(app.tree, partyOf(app), { resumed });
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
  const title = "Join a duel";
  const above = ['Your friend chooses "Host a duel", and sends you the invite that it shows.'];
  const fault = (text: string): string | null => {
    const parsed = parseInvite(text);
    return parsed.ok ? null : parsed.error;
  };
  for (let initial = ""; ; ) {
    const text = await ask(app, { title, above, message: "Paste the invite", fault, initial });
    const invite = text === null ? null : parseInvite(text);
    if (!invite?.ok) return false;
    initial = text!;
    await using guest = new Guest(app.tree, partyOf(app), invite.value);
    try {
      await meetOnScreen(app, guest);
      return guest.duel !== null;
    } catch (error) {
      if (error !== guest.failure) throw error;
      await tell(app, title, [guest.failure!.message]);
    }
  }
}
