import { connect } from "node:tls";
import type { Value } from "../../base/message.ts";
import { message } from "../../base/message.ts";
import { fail, ok, type Result, reasonOf } from "../../base/result.ts";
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
  readonly sentence: Value;
}

function noConnection(invite: Invite, error: unknown): NoLink {
  const place = endpointText(invite);
  const code = errorCode(error) ?? "";
  const unreachable = (sentence: Value): NoLink => ({ kind: "unreachable", sentence });
  if (code === "ECONNREFUSED") return unreachable(message("dial-refused", { place }));
  if (/^(ENOTFOUND|EAI_)/.test(code)) return unreachable(message("dial-unknown", { address: invite.address }));
  if (/^E(TIMEDOUT|HOSTUNREACH|NETUNREACH)$/.test(code)) return unreachable(message("dial-no-answer", { place }));
  if (code === "garbled") return unreachable(message("dial-no-hello", { place }));
  if (/^E(CONNRESET|PIPE)$/.test(code)) return { kind: "cut", sentence: message("dial-hung-up", { place }) };
  return unreachable(message("dial-no-host", { place, cause: code || reasonOf(error) }));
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
      const sentence = message("dial-other-host", { place: endpointText(invite) });
      giveUp({ kind: "final", sentence });
      return;
    }
    const link: Link = new Link(socket, LONGEST_GREETING, beat, {
      message: (first) => answer(link, first),
      lost: (loss) => failWith({ dropped: "ECONNRESET", silent: "ETIMEDOUT", garbled: "garbled" }[loss])(),
    });
  });
  return promise.finally(() => {
    clearTimeout(timer);
    signal.removeEventListener("abort", timeOut);
  });
}
