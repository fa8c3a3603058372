// What checks each part of the content. `Content` loads this on first use, as the menus need none of it.

export { readCatalogue } from "./catalogue-files.ts";
export { gamePack } from "./packs/game-pack.ts";
export { loadVoyage } from "./packs/load.ts";
export { located } from "./packs/remarks.ts";
export { readAchievements, readPowerUps } from "./progression.ts";
