import { expect, test } from "bun:test";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Link, SILENT_BEATS } from "../../src/net/peer/link.ts";
import { LOOPBACK } from "./peers.ts";

const BEAT = 10;

test("pings keep an idle link open for longer than any silence may last", async () => {
  const server = createServer();
  await once(server.listen(0, LOOPBACK), "listening");
  const near = connect(server.address().port, LOOPBACK);
  const [far] = await once(server, "connection");
  server.close();
  const { promise, resolve } = Promise.withResolvers();
  const links = [near, far].map((socket) => {
    let pings = 0;
    const listener = { message: () => ++pings > 3 * SILENT_BEATS && resolve("open"), lost: resolve };
    const link = new Link(socket, 100, BEAT, listener);
    link.trust(100, listener);
    return link;
  });
  expect(await promise).toBe("open");
  for (const link of links) link.lose("dropped");
});
