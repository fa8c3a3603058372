import { ENGLISH } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { cardText } from "../../../duel/card.ts";
import { blurbOf } from "../../../island/blurbs.ts";
import type { Hero, Stage } from "../../../island/expedition/catalogue.ts";
import { sharesOf } from "../../../profile/overview.ts";
import { hasFlag, type Profile } from "../../../profile/profile.ts";
import { isHeroUnlocked, isStageUnlocked, keyTo, stageHint } from "../../../profile/unlocks.ts";
import type { Line } from "../../terminal/canvas.ts";
import { portraitArt } from "../picture.ts";
import { goalLines } from "./achievements.ts";
import { deckSummary, type Row, standing, type Tab } from "./tab.ts";
import { voyagerRow } from "./voyages.ts";

function stageRow(content: Content, profile: Profile, stage: Stage, index: number): Row {
  const unlocked = isStageUnlocked(content, profile, index);
  const facts: Line[] = unlocked
    ? [[`Warden: ${stage.wardens.map(({ name }) => name).join(" or ")}`]]
    : [[["Locked. ", "strong"], ENGLISH.tell(stageHint(content, index))]];
  return {
    label: [[`${index + 1}. ${stage.title}`, unlocked ? "plain" : "faint"]],
    status: standing(unlocked, hasFlag(profile, "WonStages", index)),
    title: stage.title,
    island: { grid: stage.grid, locked: !unlocked },
    detail: [[ENGLISH.tell(blurbOf("stage", stage.name))], [], ...facts, [`Score and gold: ${stage.scorePercent}%`]],
  };
}

export function stageTab(content: Content, profile: Profile): Tab {
  return {
    name: "Stages",
    tally: `${ENGLISH.tell(sharesOf(content, profile).stages)} open`,
    about: "Beating an expedition's warden, on any difficulty, opens the next.",
    rows: content.catalogue.stages.map((stage, i) => stageRow(content, profile, stage, i)),
  };
}

function kit({ life, weapon: { base }, deck }: Hero): Line[] {
  return [
    [[`${life} life`, "good"]],
    [],
    [[base.name, "strong"], `, ${base.cost} mana`],
    [ENGLISH.tell(cardText(base))],
    [],
    ...deckSummary(deck),
  ];
}

function heroRow(content: Content, profile: Profile, hero: Hero, index: number): Row {
  const unlocked = isHeroUnlocked(content, profile, index);
  const key = unlocked ? null : keyTo(content, { kind: "hero", index });
  const rest: Line[] = key === null ? kit(hero) : [[["Locked", "strong"]], ...goalLines(content, profile, key)];
  return {
    label: [
      [hero.name, unlocked ? "plain" : "faint"],
      [" expedition", "faint"],
    ],
    status: standing(unlocked, hasFlag(profile, "WonHeroes", index)),
    title: hero.name,
    art: portraitArt(hero.name),
    detail: [[ENGLISH.tell(blurbOf("expedition-hero", hero.name))], [], ...rest],
  };
}

export function heroTab(content: Content, profile: Profile): Tab {
  return {
    name: "Heroes",
    tally: `${ENGLISH.tell(sharesOf(content, profile).heroes)} open for expeditions`,
    about: "Every hero can sail a voyage. Achievements unlock them for expeditions.",
    rows: [
      ...content.voyage.heroes.map((hero) => voyagerRow(content, profile, hero)),
      ...content.catalogue.heroes.map((hero, i) => heroRow(content, profile, hero, i)),
    ],
  };
}
