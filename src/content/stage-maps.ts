import driftwoodCay from "../../data/maps/driftwood-cay.map" with { type: "text" };

/** The built-in stages' map files by name. Importing them is what embeds them in the binary. */
export const STAGE_MAPS: Readonly<Record<string, string>> = {
  "driftwood-cay": driftwoodCay,
};
