export const USAGE = `Usage:
  tidefall                       Open the menus (needs a terminal).
  tidefall DECK.json [--seed N] [--bonus] [--opponent LEVEL] [--record FILE]
                                 Play the classic text duel.
  tidefall play --map NAME|FILE [--seed N] [--name TEXT] [--hero NAME]
      [--difficulty LEVEL] [--autoplay LEVEL] [--record FILE]
                                 Play an expedition.
  tidefall play --load NAME|FILE [--autoplay LEVEL] [--record FILE]
                                 Resume a save.
  tidefall --replay FILE [--delay MS] [--json]
                                 Print a replay or a save.
  tidefall check FILE... [--bonus] [--json]
                                 Validate decks, maps, records, scores,
                                 settings and profiles.
  tidefall simulate DECK [DECK2] [--agents A,B] [--games N] [--seed N]
      [--threads N] [--even-start] [--bonus] [--json]
                                 Play many duels and report on balance.
  tidefall simulate --map NAME|FILE [--hero NAME] [--difficulty LEVEL]
      [--agents A] [--games N] [--seed N] [--threads N] [--json]
                                 The same for expeditions.
  tidefall scores [MAP] [--json] Show the high scores.
  tidefall data path|check|repair|export FILE|import FILE|reset
      |restore [BACKUP] [--yes]  Find, check and recover your data.`;

export const HELP = `Tidefall: a card game for the terminal. Duel with JSON decks, and cross
sinking islands.

${USAGE}

Options:
  --seed N            0 to 4294967295. A classic duel also reads RAND_SEED.
  --bonus             Allow the spell Traitor and "speedy" in a deck.
  --opponent LEVEL    The computer plays second: random, easy, normal or hard.
  --record FILE       Write the game there: a save, or a replay once it ends.
  --map NAME|FILE     A stage, one of your maps, a map file, or "daily".
  --name TEXT         Your name, of 1 to 20 characters.
  --hero NAME         Your starting deck and weapon.
  --difficulty LEVEL  easy, normal or hard.
  --autoplay LEVEL    The computer plays your side. The run earns nothing.
  --delay MS          Wait this long before each action of a replay.
  --agents A,B        The levels that play each other in a simulation.
  --games N           How many games to simulate.
  --threads N         How many cores to use. The result is the same.
  --even-start        Compensate the second player, as the menus do.
  --json              Print one JSON value.
  --yes               Replace data without asking.
  --data-dir DIR      Where saves and scores are kept (or set TIDEFALL_DATA).
  --plain             Append-only text in "play"; no colour or sound anywhere.
  -h, --help          Show this help.
  -v, --version       Show the version.

Examples:
  tidefall config/config01.json --opponent normal
  tidefall play --map driftwood-cay --seed 7 --name Ada
  tidefall play --map driftwood-cay --autoplay normal --record run.replay
  tidefall --replay run.replay --delay 200
  tidefall simulate my-deck.json --agents normal,normal --even-start
  tidefall check my-deck.json data/maps/my-island.map
  tidefall data export backup.json

Exit codes: 0 done, 253 an invalid input file, 254 wrong arguments, 1 the rest.`;
