import driftwoodCay from "../../data/maps/driftwood-cay.map" with { type: "text" };
import greenback from "../../data/maps/greenback.map" with { type: "text" };
import haloAtoll from "../../data/maps/halo-atoll.map" with { type: "text" };
import hourglass from "../../data/maps/hourglass.map" with { type: "text" };
import serpentsCoil from "../../data/maps/serpents-coil.map" with { type: "text" };
import sickleBay from "../../data/maps/sickle-bay.map" with { type: "text" };
import starfishShoal from "../../data/maps/starfish-shoal.map" with { type: "text" };
import theSieve from "../../data/maps/the-sieve.map" with { type: "text" };

/** The built-in stages' map files by name. Importing them is what embeds them in the binary. */
export const STAGE_MAPS: Readonly<Record<string, string>> = {
  "driftwood-cay": driftwoodCay,
  "sickle-bay": sickleBay,
  hourglass,
  "halo-atoll": haloAtoll,
  greenback,
  "starfish-shoal": starfishShoal,
  "the-sieve": theSieve,
  "serpents-coil": serpentsCoil,
};
