import { connect } from "node:tls";
import { englishReason, fail, ok, type Result } from "../../base/result.ts";
import { errorCode } from "../../store/disk/read.ts";
import type { Packet } from "../packets.ts";
import { GREETING, LONGEST_GREETING, mismatchWith, parseGreeting } from "./greeting.ts";
import { endpointText, fingerprintOf, type Invite } from "./invite.ts";
import { Link } from "./link.ts";

const CONNECT_TIME = 8000;

/** Why there is no link. */
export interface NoLink {
  /** "cut" is worth another try at once, "unreachable" only if the host was there before, and "final" never. */
  readonly kind: "cut" | "unreachable" | "final";
  readonly sentence: string;
}

function noConnection(invite: Invite, error: unknown): NoLink {
  const place = endpointText(invite);
  const code = errorCode(error) ?? "";
  const unreachable = (sentence: string): NoLink => ({ kind: "unreachable", sentence });
  if (code === "ECONNREFUSED")
    return unreachable(`The connection to ${place} was refused: nobody is hosting there. Is the host still waiting?`);
  if (/^(ENOTFOUND|EAI_)/.test(code)) return unreachable(`No computer is known as ${invite.address}.`);
  if (/^E(TIMEDOUT|HOSTUNREACH|NETUNREACH)$/.test(code))
    return unreachable(`Nothing answers at ${place}. Are you on the host's network, and does its firewall let you in?`);
  if (/^E(CONNRESET|PIPE)$/.test(code)) return { kind: "cut", sentence: `${place} hung up before it said hello.` };
  return unreachable(`What answers at ${place} is no Tidefall host (${code || englishReason(error)}).`);
}

/**
 * Connects and exchanges hellos. The secret is sent only to the certificate that the invite names. `greeted` must
 * trust the link at once, as the next message may have come with the host's hello.
 */
export function dial(
  invite: Invite,
  hello: object,
  beat: number,
  signal: AbortSignal,
  greeted: (link: Link) => void,
): Promise<Result<Link, NoLink>> {
  const { promise, resolve } = Promise.withResolvers<Result<Link, NoLink>>();
  // No authority has signed the certificate. Its fingerprint is checked below instead.
  const socket = connect({ host: invite.address, port: invite.port, rejectUnauthorized: false, minVersion: "TLSv1.3" });
  const giveUp = (why: NoLink): void => {
    resolve(fail(why));
    socket.destroy();
  };
  const failWith = (code: string) => (): void => giveUp(noConnection(invite, { code }));
  const timeOut = failWith("ETIMEDOUT");
  const timer = setTimeout(timeOut, CONNECT_TIME);
  signal.addEventListener("abort", timeOut);
  socket.on("error", (error) => giveUp(noConnection(invite, error))).on("close", failWith("ECONNRESET"));

  const answer = (link: Link, first: Packet): void => {
    const greeting = parseGreeting(first);
    const mismatch = greeting && mismatchWith(greeting, "host");
    const reply = { ...GREETING, ...hello, secret: invite.secret };
    if (!greeting) link.lose("garbled");
    // Answering all the same lets the host tell its own player.
    else if (mismatch) resolve(link.close(reply).then(() => fail({ kind: "final", sentence: mismatch })));
    else {
      link.send(reply);
      greeted(link);
      resolve(ok(link));
    }
  };
  socket.once("secureConnect", () => {
    const { raw } = socket.getPeerCertificate();
    if (!raw || fingerprintOf(raw) !== invite.fingerprint) {
      const sentence = `What answers at ${endpointText(invite)} did not make this invite, as its fingerprint differs. Ask the host for its latest line.`;
      giveUp({ kind: "final", sentence });
      return;
    }
    const link: Link = new Link(socket, LONGEST_GREETING, beat, {
      message: (first) => answer(link, first),
      lost: (loss) => failWith({ dropped: "ECONNRESET", silent: "ETIMEDOUT", garbled: "no hello" }[loss])(),
    });
  });
  return promise.finally(() => {
    clearTimeout(timer);
    signal.removeEventListener("abort", timeOut);
  });
}
