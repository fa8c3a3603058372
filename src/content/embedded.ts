// The content files as they are written. Importing them is what embeds them in the binary.

import achievements from "../../config/content/achievements.json";
import cards from "../../config/content/cards.json";
import expedition from "../../config/content/expedition.json";
import foes from "../../config/content/foes.json";
import gear from "../../config/content/gear.json";
import heroes from "../../config/content/heroes.json";
import pictures from "../../config/content/pictures.json";
import powerUps from "../../config/content/power-ups.json";
import stages from "../../config/content/stages.json";
import voyageCards from "../../config/content/voyage/cards.json";
import voyageDepths from "../../config/content/voyage/depths.json";
import voyageEvents from "../../config/content/voyage/events.json";
import voyageFoes from "../../config/content/voyage/foes.json";
import voyageHeroes from "../../config/content/voyage/heroes.json";
import voyageIslands from "../../config/content/voyage/islands.json";
import voyageRelics from "../../config/content/voyage/relics.json";
import voyageTuning from "../../config/content/voyage/tuning.json";
import voyageTwists from "../../config/content/voyage/twists.json";
import voyageUnlocks from "../../config/content/voyage/unlocks.json";
import driftwoodCay from "../../data/maps/driftwood-cay.map" with { type: "text" };
import greenback from "../../data/maps/greenback.map" with { type: "text" };
import haloAtoll from "../../data/maps/halo-atoll.map" with { type: "text" };
import hourglass from "../../data/maps/hourglass.map" with { type: "text" };
import serpentsCoil from "../../data/maps/serpents-coil.map" with { type: "text" };
import sickleBay from "../../data/maps/sickle-bay.map" with { type: "text" };
import starfishShoal from "../../data/maps/starfish-shoal.map" with { type: "text" };
import theSieve from "../../data/maps/the-sieve.map" with { type: "text" };
import type { VoyageFiles } from "./voyage-files.ts";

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

const files = { achievements, cards, expedition, foes, gear, heroes, pictures, powerUps, stages };

const voyage = {
  cards: voyageCards,
  depths: voyageDepths,
  events: voyageEvents,
  foes: voyageFoes,
  heroes: voyageHeroes,
  islands: voyageIslands,
  relics: voyageRelics,
  tuning: voyageTuning,
  twists: voyageTwists,
  unlocks: voyageUnlocks,
};

/** Unchecked JSON by file, and the text of each stage's map by its name. */
export type ContentFiles = Readonly<Record<keyof typeof files, unknown>> & {
  readonly maps: typeof maps;
  readonly voyage: VoyageFiles;
};

export const EMBEDDED: ContentFiles = { ...files, maps, voyage };
