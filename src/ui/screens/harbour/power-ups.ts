import { ENGLISH } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import type { PowerUp } from "../../../content/progression.ts";
import { perksText } from "../../../island/relics.ts";
import { sharesOf } from "../../../profile/overview.ts";
import { buyRank, goldSpent, nextPrice, perksAt, perksOf, rankOf, refund } from "../../../profile/power-ups.ts";
import type { Profile } from "../../../profile/profile.ts";
import type { Line } from "../../terminal/canvas.ts";
import { lackOf, priceSpan, type Row, type Tab } from "./tab.ts";

const PRICE_COLUMNS = 12;

function ladder({ prices }: PowerUp, rank: number): Line[] {
  return prices.map((price, i): Line => {
    const step = `Rank ${i + 1}  ${String(price).padStart(4)} gold`;
    return i < rank ? [[`${step}  ✓ owned`, "good"]] : i === rank ? [`${step}  ◂ next`] : [[step, "faint"]];
  });
}

function powerUpRow(content: Content, profile: Profile, powerUp: PowerUp, index: number): Row {
  const { name, prices } = powerUp;
  const rank = rankOf(content, profile, index);
  const price = nextPrice(content, profile, index);
  const effect = (at: number): string => ENGLISH.tell(perksText(perksAt(content, index, at)));
  const mostRanks = Math.max(...content.powerUps.map((other) => other.prices.length));
  return {
    label: [name],
    status: [
      ["■".repeat(rank), "good"],
      ["∙".repeat(prices.length - rank).padEnd(mostRanks - rank), "plain"],
      price === null ? ["✓ full".padStart(PRICE_COLUMNS), "good"] : priceSpan(profile, price, PRICE_COLUMNS),
    ],
    title: name,
    detail: [
      ...(rank > 0 ? [[["Now", "strong"]], [effect(rank)], []] : []),
      ...(price === null ? [] : [[[`At rank ${rank + 1}`, "strong"]], [effect(rank + 1)], []]),
      ...ladder(powerUp, rank),
    ] as Line[],
    deal: {
      verb: "buy",
      refusal: price === null ? `${name} is at its highest rank.` : lackOf(profile, price),
      done: `${name} is now rank ${rank + 1}. ${effect(rank + 1)}`,
      make: (current) => buyRank(content, current, index),
    },
  };
}

function refundRow(content: Content, profile: Profile): Row {
  const spent = goldSpent(content, profile);
  return {
    label: ["Refund everything"],
    status: [[`+${spent} gold`, spent > 0 ? "plain" : "faint"]],
    title: "Refund",
    detail: [
      ["Give back every rank for all the gold it cost, and spend it another way."],
      [],
      [[ENGLISH.tell(perksText(perksOf(content, profile))), "good"]],
    ],
    deal: {
      verb: "refund",
      refusal: spent > 0 ? null : "You have no ranks to give back.",
      done: `Refunded ${spent} gold.`,
      make: (current) => refund(content, current),
    },
  };
}

export function powerUpTab(content: Content, profile: Profile): Tab {
  return {
    name: "Power-ups",
    tally: `${ENGLISH.tell(sharesOf(content, profile).ranks)} ranks`,
    about: "Ranks hold for every new run but the dailies. • marks what you can buy.",
    rows: [
      ...content.powerUps.map((powerUp, i) => powerUpRow(content, profile, powerUp, i)),
      refundRow(content, profile),
    ],
  };
}
