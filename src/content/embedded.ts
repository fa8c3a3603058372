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
import driftwoodCay from "../../data/maps/driftwood-cay.map" with { type: "text" };
import greenback from "../../data/maps/greenback.map" with { type: "text" };
import haloAtoll from "../../data/maps/halo-atoll.map" with { type: "text" };
import hourglass from "../../data/maps/hourglass.map" with { type: "text" };
import serpentsCoil from "../../data/maps/serpents-coil.map" with { type: "text" };
import sickleBay from "../../data/maps/sickle-bay.map" with { type: "text" };
import starfishShoal from "../../data/maps/starfish-shoal.map" with { type: "text" };
import theSieve from "../../data/maps/the-sieve.map" with { type: "text" };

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

/** Unchecked JSON by file, and the text of each stage's map by its name. */
export type ContentFiles = Readonly<Record<keyof typeof files, unknown>> & { readonly maps: typeof maps };

export const EMBEDDED: ContentFiles = { ...files, maps };
