// The host's listening socket. Only a connection that brings the secret gets past it, and no other can hold that one up.

import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { networkInterfaces } from "node:os";
import { createServer, type Server, type TLSSocket } from "node:tls";
import { reasonOf } from "../../base/result.ts";
import { quoted } from "../../base/text.ts";
import { errorCode } from "../../store/disk/read.ts";
import type { Message } from "../messages.ts";
import { type Credentials, fingerprintIn, type KeptInvite } from "./credentials.ts";
import { GREETING, LONGEST_GREETING, mismatchWith, parseGreeting, rebuff } from "./greeting.ts";
import { isSecret, makeInvite, type Place, placeText } from "./invite.ts";
import { Link } from "./link.ts";

export const EVERY_ADDRESS = "0.0.0.0";
/** One to open in a firewall. If it is busy and was not asked for, any free port does. */
const USUAL_PORT = 7337;
/** Past this many connections that have not shown the secret, the oldest makes room. */
const MOST_STRANGERS = 128;
const HANDSHAKE_TIME = 8000;

export interface DoorListener {
  /** `token` is the same each time that one running guest connects. */
  admitted(link: Link, token: unknown): void;
  /** A guest with the right invite has another version. */
  mismatched(sentence: string): void;
}

/** The addresses at which others may reach a host that listens on `address`, the likeliest first. */
function addressesOf(address: string): string[] {
  if (address !== EVERY_ADDRESS && address !== "::") return [address];
  const all = Object.values(networkInterfaces()).flatMap((entries) => entries ?? []);
  const outer = all.filter(({ family, internal }) => family === "IPv4" && !internal).map((entry) => entry.address);
  const isHome = (one: string): number => Number(one.startsWith("192.168."));
  return outer.length > 0 ? outer.sort((a, b) => isHome(b) - isHome(a)) : ["127.0.0.1"];
}

function listenFailure(error: unknown, place: Place): Error {
  const cause = {
    EADDRINUSE: `port ${place.port} is busy, as another program is using it. Choose another with --port`,
    EACCES: `this user may not listen on port ${place.port}. Choose one above 1023 with --port`,
    EADDRNOTAVAIL: `${quoted(place.address)} is not an address of this computer`,
  }[errorCode(error) ?? ""];
  return new Error(`Cannot host on ${placeText(place)}: ${cause ?? reasonOf(error)}.`, { cause: error });
}

const endOf = ({ remoteAddress, remotePort }: Socket): string => `${remoteAddress} ${remotePort}`;

export class Door {
  listener: DoorListener | null = null;
  /** The first is the invite's. */
  readonly addresses: readonly string[];
  private readonly server: Server;
  /** By their far end, the oldest first. */
  private readonly strangers = new Map<string, Socket>();

  private constructor(
    private readonly credentials: Credentials,
    private readonly address: string,
  ) {
    const { key, cert } = credentials;
    this.addresses = addressesOf(address);
    this.server = createServer({ key, cert, minVersion: "TLSv1.3", handshakeTimeout: HANDSHAKE_TIME });
    this.server.on("connection", (socket: Socket) => this.notice(socket));
    this.server.on("secureConnection", (socket) => this.greet(socket));
    this.server.on("tlsClientError", (_error, socket) => socket.destroy());
    // Once it listens, an error concerns one connection that could not be accepted.
    this.server.on("error", () => {});
  }

  /** Starts to listen. Without a `port` it takes the usual one, or else any. */
  static async open(credentials: Credentials, address: string, port: number | undefined): Promise<Door> {
    const door = new Door(credentials, address);
    try {
      await once(door.server.listen(port ?? USUAL_PORT, address), "listening");
      return door;
    } catch (error) {
      if (port === undefined && errorCode(error) === "EADDRINUSE") return Door.open(credentials, address, 0);
      throw listenFailure(error, { address, port: port ?? USUAL_PORT });
    }
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  get invite(): string {
    const { credentials, addresses, port } = this;
    const fingerprint = fingerprintIn(credentials);
    return makeInvite({ address: addresses[0]!, port, fingerprint, secret: credentials.secret });
  }

  /** What opens the same door again. */
  get kept(): KeptInvite {
    return { ...this.credentials, address: this.address, port: this.port };
  }

  close(): void {
    this.listener = null;
    this.server.close();
    for (const socket of this.strangers.values()) socket.destroy();
  }

  private notice(socket: Socket): void {
    const end = endOf(socket);
    this.strangers.set(end, socket);
    socket.on("error", () => {});
    socket.on("close", () => this.strangers.get(end) === socket && this.strangers.delete(end));
    if (this.strangers.size <= MOST_STRANGERS) return;
    const [oldestEnd, oldest] = this.strangers.entries().next().value!;
    this.strangers.delete(oldestEnd);
    oldest.destroy();
  }

  private greet(socket: TLSSocket): void {
    let greeted = false;
    const message = (first: Message): void => {
      if (!greeted) this.examine(link, first, socket);
      greeted = true;
    };
    const link = new Link(socket, LONGEST_GREETING, { message, lost: () => {} });
    link.send(GREETING);
  }

  private examine(link: Link, hello: Message, socket: Socket): void {
    const greeting = parseGreeting(hello);
    const mismatch = greeting && mismatchWith(greeting, "guest");
    if (!greeting || !this.listener) link.lose("garbled");
    else if (!isSecret(hello.secret, this.credentials.secret)) void link.close(rebuff("secret"));
    else if (mismatch) {
      this.listener.mismatched(mismatch);
      void link.close(rebuff("version"));
    } else {
      this.strangers.delete(endOf(socket));
      this.listener.admitted(link, hello.token);
    }
  }
}
