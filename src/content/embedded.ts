// The content files as they are written. Importing them is what embeds them in the binary.

import breakwater from "../../config/breakwater.json";
import bulwark from "../../config/bulwark.json";
import config01 from "../../config/config01.json";
import achievements from "../../config/content/achievements.json";
import cards from "../../config/content/cards.json";
import expedition from "../../config/content/expedition.json";
import foes from "../../config/content/foes.json";
import gear from "../../config/content/gear.json";
import heroes from "../../config/content/heroes.json";
import cardPictures from "../../config/content/pictures/cards.txt" with { type: "text" };
import foePictures from "../../config/content/pictures/foes.txt" with { type: "text" };
import marks from "../../config/content/pictures/marks.txt" with { type: "text" };
import palette from "../../config/content/pictures/palette.txt" with { type: "text" };
import portraits from "../../config/content/pictures/portraits.txt" with { type: "text" };
import scenes from "../../config/content/pictures/scenes.txt" with { type: "text" };
import things from "../../config/content/pictures/things.txt" with { type: "text" };
import pictures from "../../config/content/pictures.json";
import powerUps from "../../config/content/power-ups.json";
import stages from "../../config/content/stages.json";
import starts from "../../config/content/starts.json";
import rules2 from "../../config/content/voyage-rules-2.txt" with { type: "text" };
import deluge from "../../config/deluge.json";
import overboard from "../../config/overboard.json";
import revenant from "../../config/revenant.json";
import stormcall from "../../config/stormcall.json";
import surfers from "../../config/surfers.json";
import swarm from "../../config/swarm.json";
import wolfpack from "../../config/wolfpack.json";
import driftwoodCay from "../../data/maps/driftwood-cay.map" with { type: "text" };
import greenback from "../../data/maps/greenback.map" with { type: "text" };
import haloAtoll from "../../data/maps/halo-atoll.map" with { type: "text" };
import hourglass from "../../data/maps/hourglass.map" with { type: "text" };
import serpentsCoil from "../../data/maps/serpents-coil.map" with { type: "text" };
import sickleBay from "../../data/maps/sickle-bay.map" with { type: "text" };
import starfishShoal from "../../data/maps/starfish-shoal.map" with { type: "text" };
import theSieve from "../../data/maps/the-sieve.map" with { type: "text" };
import type { VoyageFiles } from "./packs/game-pack.ts";
import type { Starts } from "./starts.ts";

const maps: Readonly<Record<string, string>> = {
  "driftwood-cay": driftwoodCay,
  "sickle-bay": sickleBay,
  hourglass,
  "halo-atoll": haloAtoll,
  greenback,
  "starfish-shoal": starfishShoal,
  "the-sieve": theSieve,
  "serpents-coil": serpentsCoil,
};

const pixels = { palette, cards: cardPictures, foes: foePictures, marks, portraits, scenes, things };

export interface DeckFile {
  readonly name: string;
  /** The name of its file in `config/`. */
  readonly file: string;
  readonly format: "course" | "open";
  /** What that file holds. */
  readonly json: object;
}

/** The first of each format is its default. There is an open one for each of the voyage's builds. */
const decks: readonly DeckFile[] = [
  { name: "Example", file: "config01.json", format: "course", json: config01 },
  { name: "Swarm", file: "swarm.json", format: "course", json: swarm },
  { name: "Bulwark", file: "bulwark.json", format: "course", json: bulwark },
  { name: "Revenant", file: "revenant.json", format: "course", json: revenant },
  { name: "Surfers", file: "surfers.json", format: "open", json: surfers },
  { name: "Deluge", file: "deluge.json", format: "open", json: deluge },
  { name: "Overboard", file: "overboard.json", format: "open", json: overboard },
  { name: "Wolfpack", file: "wolfpack.json", format: "open", json: wolfpack },
  { name: "Stormcall", file: "stormcall.json", format: "open", json: stormcall },
  { name: "Breakwater", file: "breakwater.json", format: "open", json: breakwater },
];

const files = { achievements, cards, expedition, foes, gear, heroes, pictures, powerUps, stages };

/** Unchecked JSON by file, and the text of each map and file of pixel pictures by its name. */
export type ContentFiles = Readonly<Record<keyof typeof files, unknown>> & {
  readonly maps: typeof maps;
  readonly pixels: typeof pixels;
  readonly voyage: VoyageFiles;
  readonly rules2: string;
  readonly decks: typeof decks;
  readonly starts: Starts;
};

export const EMBEDDED: ContentFiles = {
  ...files,
  maps,
  pixels,
  rules2,
  decks,
  starts,
  /** It is most of the content, and no menu waits for it. */
  get voyage(): VoyageFiles {
    return require("./embedded-voyage.ts").VOYAGE_FILES;
  },
};
