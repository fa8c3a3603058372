import { message, named } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import type { PowerUp } from "../../../content/progression.ts";
import { perksText } from "../../../island/relics.ts";
import { sharesOf } from "../../../profile/overview.ts";
import { buyRank, goldSpent, nextPrice, perksAt, perksOf, rankOf, refund } from "../../../profile/power-ups.ts";
import type { Profile } from "../../../profile/profile.ts";
import { type Line, lineWidth, type Span } from "../../terminal/canvas.ts";
import { lackOf, priceSpan, type Row, type Tab } from "./tab.ts";

const PRICE_COLUMNS = 12;

function ladder(words: Words, { prices }: PowerUp, rank: number): Line[] {
  return prices.map((price, i): Line => {
    const step = `${words.say("harbour-rank", { rank: i + 1 })}  ${words.say("harbour-price", { price: String(price).padStart(4) })}`;
    return i < rank
      ? [[`${step}  ${words.say("harbour-rank-owned")}`, "good"]]
      : i === rank
        ? [`${step}  ${words.say("harbour-rank-next")}`]
        : [[step, "faint"]];
  });
}

function powerUpRow(words: Words, content: Content, profile: Profile, powerUp: PowerUp): Row {
  const { name, prices } = powerUp;
  const rank = rankOf(profile, powerUp);
  const price = nextPrice(profile, powerUp);
  const effect = (at: number): string => words.tell(perksText(perksAt(powerUp, at)));
  const cost: Span = price === null ? [words.say("harbour-status-full"), "good"] : priceSpan(words, profile, price);
  const mostRanks = Math.max(...content.powerUps.map((other) => other.prices.length));
  return {
    label: [words.name(name)],
    status: [
      ["■".repeat(rank), "good"],
      ["∙".repeat(prices.length - rank).padEnd(mostRanks - rank), "plain"],
      " ".repeat(Math.max(1, PRICE_COLUMNS - lineWidth([cost]))),
      cost,
    ],
    title: named(name),
    detail: [
      ...(rank > 0 ? [[[words.say("harbour-effect-now"), "strong"]], [effect(rank)], []] : []),
      ...(price === null
        ? []
        : [[[words.say("harbour-effect-next", { rank: rank + 1 }), "strong"]], [effect(rank + 1)], []]),
      ...ladder(words, powerUp, rank),
    ] as Line[],
    deal: {
      verb: message("harbour-key-buy"),
      refusal: price === null ? message("harbour-highest-rank", { name: named(name) }) : lackOf(profile, price),
      done: message("harbour-rank-bought", { name: named(name), rank: rank + 1, effect: effect(rank + 1) }),
      make: (current) => buyRank(current, powerUp),
    },
  };
}

function refundRow(words: Words, content: Content, profile: Profile): Row {
  const spent = goldSpent(content, profile);
  return {
    label: [words.say("harbour-refund")],
    status: [[words.say("harbour-refund-gain", { gold: spent }), spent > 0 ? "plain" : "faint"]],
    title: message("harbour-refund-title"),
    detail: [[words.say("harbour-refund-about")], [], [[words.tell(perksText(perksOf(content, profile))), "good"]]],
    deal: {
      verb: message("harbour-key-refund"),
      refusal: spent > 0 ? null : message("harbour-nothing-to-refund"),
      done: message("harbour-refunded", { gold: spent }),
      make: (current) => refund(content, current),
    },
  };
}

export function powerUpTab(words: Words, content: Content, profile: Profile): Tab {
  return {
    name: message("harbour-power-ups"),
    tally: message("harbour-power-ups-tally", { share: sharesOf(content, profile).ranks }),
    about: message("harbour-power-ups-about"),
    rows: [
      ...content.powerUps.map((powerUp) => powerUpRow(words, content, profile, powerUp)),
      refundRow(words, content, profile),
    ],
  };
}
