import { list, message, named } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { cardText } from "../../../duel/card.ts";
import { blurbOf } from "../../../island/blurbs.ts";
import type { Hero, Stage } from "../../../island/expedition/catalogue.ts";
import { sharesOf } from "../../../profile/overview.ts";
import { hasFlag, type Profile } from "../../../profile/profile.ts";
import { isHeroUnlocked, isStageUnlocked, keyTo, stageHint } from "../../../profile/unlocks.ts";
import type { Line } from "../../terminal/canvas.ts";
import { styled } from "../../terminal/styled.ts";
import { portraitArt } from "../picture.ts";
import { goalLines } from "./achievements.ts";
import { deckSummary, type Row, standing, type Tab } from "./tab.ts";
import { voyagerRow } from "./voyages.ts";

function stageRow(words: Words, content: Content, profile: Profile, stage: Stage, index: number): Row {
  const unlocked = isStageUnlocked(content, profile, stage);
  const facts: Line[] = unlocked
    ? [
        [
          words.say("harbour-warden", {
            wardens: list(
              stage.wardens.map(({ name }) => named(name)),
              "or",
            ),
          }),
        ],
      ]
    : [[[`${words.say("harbour-stage-locked")} `, "strong"], words.tell(stageHint(content, stage))]];
  return {
    label: [[`${index + 1}. ${words.name(stage.title)}`, unlocked ? "plain" : "faint"]],
    status: standing(words, unlocked, hasFlag(profile, "WonStages", stage.name)),
    title: named(stage.title),
    island: { grid: stage.grid, locked: !unlocked },
    detail: [
      [words.tell(blurbOf("stage", stage.name))],
      [],
      ...facts,
      [words.say("harbour-stage-pay", { percent: stage.scorePercent })],
    ],
  };
}

export function stageTab(words: Words, content: Content, profile: Profile): Tab {
  return {
    name: message("harbour-stages"),
    tally: message("harbour-stages-tally", { share: sharesOf(content, profile).stages }),
    about: message("harbour-stages-about"),
    rows: content.catalogue.stages.map((stage, i) => stageRow(words, content, profile, stage, i)),
  };
}

function kit(words: Words, { life, weapon: { base }, deck }: Hero): Line[] {
  return [
    [[words.say("harbour-hero-life", { life }), "good"]],
    [],
    styled(words, "harbour-weapon-cost", { weapon: [named(base.name), "strong"], cost: base.cost }),
    [words.tell(cardText(base))],
    [],
    ...deckSummary(words, deck),
  ];
}

function heroRow(words: Words, content: Content, profile: Profile, hero: Hero): Row {
  const unlocked = isHeroUnlocked(content, profile, hero);
  const key = unlocked ? null : keyTo(content, { kind: "hero", name: hero.name });
  const rest: Line[] =
    key === null
      ? kit(words, hero)
      : [[[words.say("harbour-locked"), "strong"]], ...goalLines(words, content, profile, key)];
  return {
    label: [
      [words.name(hero.name), unlocked ? "plain" : "faint"],
      [` ${words.say("harbour-for-expedition")}`, "faint"],
    ],
    status: standing(words, unlocked, hasFlag(profile, "WonHeroes", hero.name)),
    title: named(hero.name),
    art: portraitArt(hero.name),
    detail: [[words.tell(blurbOf("expedition-hero", hero.name))], [], ...rest],
  };
}

export function heroTab(words: Words, content: Content, profile: Profile): Tab {
  return {
    name: message("harbour-heroes"),
    tally: message("harbour-heroes-tally", { share: sharesOf(content, profile).heroes }),
    about: message("harbour-heroes-about"),
    rows: [
      ...content.voyage.heroes.map((hero) => voyagerRow(words, content, profile, hero)),
      ...content.catalogue.heroes.map((hero) => heroRow(words, content, profile, hero)),
    ],
  };
}
