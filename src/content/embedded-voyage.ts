// The files of the game's own voyage.

import beyond from "../../config/content/voyage/beyond.json";
import builds from "../../config/content/voyage/builds.json";
import cards from "../../config/content/voyage/cards.json";
import charms from "../../config/content/voyage/charms.json";
import depths from "../../config/content/voyage/depths.json";
import events from "../../config/content/voyage/events.json";
import flotsam from "../../config/content/voyage/flotsam.json";
import foes from "../../config/content/voyage/foes.json";
import heroes from "../../config/content/voyage/heroes.json";
import islands from "../../config/content/voyage/islands.json";
import relics from "../../config/content/voyage/relics.json";
import tuning from "../../config/content/voyage/tuning.json";
import twists from "../../config/content/voyage/twists.json";
import unlocks from "../../config/content/voyage/unlocks.json";
import type { VoyageFiles } from "./packs/game-pack.ts";

export const VOYAGE_FILES: VoyageFiles = {
  beyond,
  builds,
  cards,
  charms,
  depths,
  events,
  flotsam,
  foes,
  heroes,
  islands,
  relics,
  tuning,
  twists,
  unlocks,
};
