import { expect, test } from "bun:test";
import { prepareTree } from "../../src/session/start-up.ts";
import { locateData, locateDecks, userFolder } from "../../src/store/location.ts";
import { DataTree } from "../../src/store/tree.ts";
import { folder } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { told } from "../support/words.ts";

const BESIDE = "/game/data";
const perUser = (platform) => userFolder(platform, {}, "/h");

/** `marked` and `locked` hold for every folder. */
function locate(platform, { files = [], marked = false, locked = false }) {
  const exists = (path) => files.some((file) => file.startsWith(path));
  const disk = { exists, isMarkedReadOnly: () => marked, forbidsWriting: () => locked };
  const system = { platform, env: {}, home: "/h", program: "/game", ...disk };
  const location = locateData(system, "profile");
  return { ...location, decks: locateDecks(system, location) };
}

test.each([
  ["win32", BESIDE, "/game/config"],
  ["linux", perUser("linux"), `${perUser("linux")}/config`],
  ["darwin", perUser("darwin"), `${perUser("darwin")}/config`],
])("on %s, a folder that is marked read-only but takes writes puts the data in %s", (platform, root, decks) => {
  expect(locate(platform, { marked: true })).toMatchObject({ root, decks, unused: null });
});

test.each(["win32", "linux", "darwin"])("on %s, a failed write moves the data, and names what stays", (platform) => {
  const files = [`${BESIDE}/profile`];
  expect(locate(platform, { files })).toMatchObject({ root: BESIDE, reason: null, unused: null });
  expect(locate(platform, { files, locked: true })).toMatchObject({ root: perUser(platform), unused: BESIDE });
});

test("data and decks that Windows' attribute once sent elsewhere are found, or named", () => {
  const away = perUser("win32");
  const marked = (...files) => locate("win32", { marked: true, files });
  expect(marked(`${away}/profile`)).toMatchObject({ root: away, unused: null, decks: `${away}/config` });
  expect(marked(`${away}/profile`, `${BESIDE}/profile`)).toMatchObject({ root: BESIDE, unused: away });
  expect(marked(`${BESIDE}/config/mine.json`).decks).toBe(`${BESIDE}/config`);
});

test("data that is not used is named at one start, even if the tree in use is an old one", () => {
  const tree = new DataTree(folder(), content, { reason: "read-only", unused: BESIDE });
  expect(told([prepareTree(tree), prepareTree(tree)])).toEqual([
    [expect.stringContaining(`other data in ${BESIDE}`)],
    [],
  ]);
});
