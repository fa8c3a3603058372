// Two real binaries on 127.0.0.1, and a proxy that can read and spoil what passes between them.

import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { connect, createServer } from "node:tls";
import { orThrow } from "../../src/base/result.ts";
import { MessageReader, makeLine } from "../../src/net/packets.ts";
import { fingerprintIn, freshCredentials } from "../../src/net/peer/credentials.ts";
import { GREETING } from "../../src/net/peer/greeting.ts";
import { makeInvite, parseInvite } from "../../src/net/peer/invite.ts";
import { BINARY, environment, folder } from "../support/binary.ts";

export const LOOPBACK = "127.0.0.1";
export const LOCALLY = ["--bind", LOOPBACK, "--port", "0"];
const PATIENCE = 40_000;

export async function until(holds, describe = () => holds.toString()) {
  for (const start = Date.now(); !holds(); await Bun.sleep(3)) {
    if (Date.now() - start > PATIENCE) throw new Error(`Waited in vain for ${describe()}`);
  }
}

export function filesIn(cwd, name) {
  const path = join(cwd, "data", name);
  return existsSync(path) ? readdirSync(path).map((file) => join(path, file)) : [];
}

export const recordsIn = (cwd, name) =>
  filesIn(cwd, name)
    .filter((path) => /\.(save|replay)$/.test(path))
    .map((path) => JSON.parse(readFileSync(path, "utf8")));

/** The binary on pipes, while it runs. Declare it with `await using`. `prefix` is a command to run it under. */
export class Side {
  /** Both stdout and stderr. */
  out = "";

  constructor(args, { cwd = folder(), prefix = [], env = {} } = {}) {
    this.cwd = cwd;
    this.process = Bun.spawn([...prefix, BINARY, ...args], {
      cwd,
      env: environment(cwd, env),
      stdin: "pipe",
      stderr: "pipe",
    });
    const collect = async (stream) => {
      for await (const text of stream.pipeThrough(new TextDecoderStream())) this.out += text;
    };
    const { stdout, stderr, exited } = this.process;
    this.exited = Promise.all([exited, collect(stdout), collect(stderr)]).then(([code]) => code);
  }

  /** Waits until some text has been printed `times` in all. */
  see(text, times = 1) {
    return until(
      () => this.out.split(text).length > times,
      () => `${text}. The output:\n${this.out.slice(-3000)}`,
    );
  }

  type(...lines) {
    this.process.stdin.write(lines.map((line) => `${line}\n`).join(""));
    this.process.stdin.flush();
  }

  async invite() {
    await this.see(/^tidefall join \S+\n/m);
    return /^tidefall join (\S+)$/m.exec(this.out)[1];
  }

  get replays() {
    return recordsIn(this.cwd, "replays");
  }

  get saves() {
    return recordsIn(this.cwd, "save_games");
  }

  async [Symbol.asyncDispose]() {
    this.process.kill("SIGKILL");
    await this.exited;
  }
}

export const hosting = (args = [], options = {}) => new Side(["host", ...LOCALLY, "--name", "Ada", ...args], options);
export const joining = (invite, args = [], options = {}) =>
  new Side(["join", invite, "--name", "Bo", ...args], options);

/** Two people in plain text, at Ada's first move. */
export async function seated(host, guest) {
  for (const side of [host, guest]) {
    await side.see('Type "yes"');
    side.type("yes");
  }
  await host.see("Ada > ");
  await guest.see("It is Ada's turn.");
}

function onMessages(socket, hear) {
  const reader = new MessageReader(1 << 24);
  socket.setNoDelay(true).on("error", () => {});
  socket.on("data", (chunk) => {
    for (const { value } of reader.read(chunk)) if (!socket.destroyed) hear(value);
  });
}

function dialHost(invite) {
  return connect({ host: LOOPBACK, port: orThrow(parseInvite(invite)).port, rejectUnauthorized: false });
}

/** A guest played by the test, message by message. */
export class RawGuest {
  heard = [];
  isClosed = false;

  constructor(invite, hello = {}) {
    this.socket = dialHost(invite).on("close", () => {
      this.isClosed = true;
    });
    onMessages(this.socket, (message) => this.heard.push(message));
    this.send({ ...GREETING, secret: orThrow(parseInvite(invite)).secret, ...hello });
  }

  send(message) {
    this.socket.write(makeLine(message));
  }

  /** The first message of a type that has not been taken yet. */
  async take(type) {
    const place = () => this.heard.findIndex((message) => message.type === type);
    await until(
      () => place() !== -1,
      () => `${type} among ${this.heard.map((message) => message.type)}`,
    );
    return this.heard.splice(place(), 1)[0];
  }

  [Symbol.dispose]() {
    this.socket.destroy();
  }
}

/** What a proxy's `meddle` returns to end both connections in place of a message, or just after it. */
export const CUT = Symbol("cut");
export const CUT_AFTER = Symbol("cut after");

/**
 * Stands between a guest and a host, under a certificate of its own. `meddle(message, to)` returns nothing to let a
 * message pass, a cut, or a list of messages and raw texts to send in its place.
 */
export async function proxyTo(invite, meddle = () => {}) {
  const credentials = await freshCredentials();
  const sockets = new Set();
  const passed = { guest: [], host: [] };
  const server = createServer(credentials, (guest) => {
    const host = dialHost(invite);
    const relay = (from, onward, to) => {
      sockets.add(from.on("close", () => onward.end()));
      onMessages(from, (message) => {
        const verdict = meddle(message, to);
        const sent = verdict === CUT ? [] : Array.isArray(verdict) ? verdict : [message];
        passed[to].push(...sent);
        if (onward.writable) for (const one of sent) onward.write(typeof one === "string" ? one : makeLine(one));
        if (verdict === CUT || verdict === CUT_AFTER) from.destroy();
      });
    };
    relay(guest, host, "host");
    relay(host, guest, "guest");
  });
  await once(server.listen(0, LOOPBACK), "listening");
  const fingerprint = fingerprintIn(credentials);
  return {
    passed,
    invite: makeInvite({ ...orThrow(parseInvite(invite)), port: server.address().port, fingerprint }),
    [Symbol.dispose]() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
