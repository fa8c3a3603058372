import { expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ENGLISH } from "../../src/base/words.ts";
import { cardText } from "../../src/duel/card.ts";
import { goalText } from "../../src/profile/achievements.ts";
import { defaultProfile, makeProfile } from "../../src/profile/profile.ts";
import { heroHint, stageHint } from "../../src/profile/unlocks.ts";
import { drawHarbour, stocked } from "../../src/ui/screens/harbour/draw-harbour.ts";
import { PLAIN_THEME } from "../../src/ui/terminal/theme.ts";
import { folder } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { profileFrom } from "../support/profiles.ts";
import { TerminalSession } from "../support/terminal.ts";
import { told } from "../support/words.ts";

const PROFILE = "data/UserSaveData.json";
const { weapons, stages } = content.catalogue;
const [first] = content.powerUps;

const profileWith = (change) => makeProfile(profileFrom(change));
const stored = (session) => JSON.parse(readFileSync(join(session.cwd, PROFILE), "utf8"));

async function harbour(change) {
  const session = new TerminalSession([], { cwd: folder({ [PROFILE]: profileWith(change) }) });
  await session.pick("Harbour");
  await session.see("[Power-ups]");
  return session;
}

test("a rank is bought and stored at once, refused when gold is short, and refunded in full", async () => {
  const gold = first.prices[0] + 7;
  await using session = await harbour({ Gold: gold });
  await session.decide("enter");
  await session.see(`${first.name} is now rank 1`);
  expect([stored(session).Gold, stored(session).PowerUps[0]]).toEqual([7, 1]);
  session.press("enter");
  await session.see(`you are ${first.prices[1] - 7} short`);
  session.press("end", "enter");
  await session.see(`Refunded ${first.prices[0]} gold`);
  expect([stored(session).Gold, stored(session).PowerUps[0]]).toEqual([gold, 0]);
  session.press("escape");
  await session.see("New game");
});

test("the Shop asks before it sells, and sells once; the depths show each hero's ladder", async () => {
  const [{ name, price }] = content.voyage.unlocks;
  await using session = await harbour({ Gold: price + 1, DepthsWon: [2] });
  session.press("right", "enter");
  await session.see("cannot be refunded");
  session.press("enter", "enter", "y", "enter");
  await session.see("already yours");
  expect(stored(session)).toMatchObject({ Gold: 1, Bought: [name] });
  session.press("left", "left", "down", "down");
  const [leader, other] = content.voyage.heroes;
  await session.see(new RegExp(`Depth 2[^]*${leader.name} +open[^]*${other.name} +locked`));
});

test("a purchase keeps the gold that another running copy has earned meanwhile", async () => {
  await using session = await harbour({ Gold: 100 });
  writeFileSync(join(session.cwd, PROFILE), profileWith({ Gold: 900 }));
  await session.decide("enter");
  await session.see(`${900 - first.prices[0]} gold`);
  expect(stored(session).Gold).toBe(900 - first.prices[0]);
});

test("a profile damaged behind the Harbour's back is reported and left as it is", async () => {
  await using session = await harbour({ Gold: 100 });
  writeFileSync(join(session.cwd, PROFILE), "{ torn");
  await session.decide("enter");
  await session.see("Nothing was changed");
  expect(readFileSync(join(session.cwd, PROFILE), "utf8")).toBe("{ torn");
});

test("the pages show progress, found entries and silhouettes, and what unlocks a stage and a hero", async () => {
  await using session = await harbour({ Statistics: { duelsWon: 3 }, Collection: [false, true] });
  session.press("right", "right", "down");
  expect(await session.see(told(goalText(content, content.achievements[1])))).toContain(
    `3/${content.achievements[1].target}`,
  );
  session.press("right");
  expect(await session.see(ENGLISH.tell(cardText(weapons[0].base)).slice(0, 15))).toContain(weapons[0].base.name);
  session.press("down");
  expect(await session.see("Not found yet")).not.toContain(weapons[0].evolved.name);
  session.press("right", "down");
  expect(await session.see(told(stageHint(content, stages[1])))).toContain(stages[1].title);
  session.press("right", ...content.voyage.heroes.map(() => "down"), "down");
  await session.see(told(heroHint(content, content.catalogue.heroes[1])));
  session.resize(20, 5);
  await session.see("too small");
  session.resize(200, 60);
  await session.see(told(heroHint(content, content.catalogue.heroes[1])));
});

test("every row of every page is as complete at 80x24 as in a tall window, and can be drawn in ASCII", () => {
  const all = Array(256).fill(true);
  const veteran = { PowerUps: Array(99).fill(1), Achievements: all, Collection: all, UnlockStages: all };
  const detail = (canvas) =>
    canvas
      .toString()
      .replace(/^.{44}│(.*)│$|^.*$/gm, "$1")
      .replace(/\s+/g, " ");
  for (const profile of [defaultProfile(), profileFrom(veteran)]) {
    const stock = stocked(ENGLISH, content, profile);
    for (const [open, { rows, about }] of stock.tabs.entries()) {
      for (const cursor of rows.keys()) {
        const drawn = (height) =>
          drawHarbour(
            content,
            { ...stock, open, cursor, first: 0, message: null },
            { width: 80, height, words: ENGLISH, pictures: content.pictures },
          );
        const screen = drawn(24);
        expect(detail(screen)).toBe(detail(drawn(36)));
        expect(screen.toString()).toContain(ENGLISH.tell(about));
        expect(Bun.stripANSI(screen.render({ ...PLAIN_THEME, ascii: true }).join(""))).toMatch(/^[ -~]*$/);
      }
    }
  }
});
