// `npm run bench` runs every section, and `npm run bench -- speed turns` only those named.

/** Each is a file in this folder whose default export measures and prints. */
const SECTIONS = [
  ...["classic", "seek", "speed", "turns", "strength", "tides", "balance", "decks"],
  ...["expedition", "voyage-records", "store", "logbook", "screens", "network", "bots", "packs"],
];
/** These take many minutes, and run only when named. */
const KNOWN = [...SECTIONS, "expert", "voyage", "cards", "pairs", "items", "careers", "chance", "review"];

const wanted = process.argv.length > 2 ? process.argv.slice(2) : SECTIONS;
const unknown = wanted.filter((name) => !KNOWN.includes(name));
if (unknown.length > 0) {
  console.error(`No section is named ${unknown.join(" or ")}. There are: ${KNOWN.join(", ")}.`);
  process.exit(1);
}
for (const name of wanted) {
  console.log(`\n# ${name}`);
  await (await import(`./${name}.ts`)).default();
}
