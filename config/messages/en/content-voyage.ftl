## The voyage's heroes

blurb-hero-fisher = Hooks foes off their feet and into the sea.
blurb-hero-drover = Leads a pack that is stronger side by side.
blurb-hero-tidewitch = Calls in the sea, and feeds it her own.
blurb-hero-keeper = Tends the light: spells from behind a wall.

## Their starting decks

blurb-starting-deck-gaffer = Push them in.
blurb-starting-deck-rider = Stay on the crest.
blurb-starting-deck-hounds = Fill the land.
blurb-starting-deck-shoals = Fill the water.
blurb-starting-deck-poppets = Drown your own.
blurb-starting-deck-deeps = Live in high water.
blurb-starting-deck-lamps = Burn them from cover.
blurb-starting-deck-stones = Let them break on you.
blurb-starting-deck-snares = Be there before they land.
blurb-starting-deck-hunters = Strike first.
blurb-starting-deck-curses = Wither them where they stand.
blurb-starting-deck-lofts = Go over their heads.

## What the Harbour's shop sells

blurb-unlock-tide-lore = Ways to bend the water.
blurb-unlock-riders-kit = The Fisher may start with surf riders.
blurb-unlock-shoal-nets = The Drover may start with a pack of fish.
blurb-unlock-deep-charms = The Tidewitch may start with lovers of high water.
blurb-unlock-masons-tools = The Keeper may start with walls.
blurb-unlock-lonely-shores = For creatures that keep their distance.
blurb-unlock-old-monsters = The oldest things in the sea.
blurb-unlock-pirate-articles = Dirty tricks.
blurb-unlock-grave-goods = What drowns need not stay down.
blurb-unlock-wreck-rights = More washes up.
blurb-unlock-fishers-secrets = What the old hands never tell.
blurb-unlock-hill-fair = Livestock, of a sort.
blurb-unlock-witchs-cupboard = Best left shut.
blurb-unlock-rookery = Things that go up.
blurb-unlock-harbour-works = Decide who comes ashore.

## The islands, in at most 52 columns. The wilds are the player's own maps.

blurb-stage-driftwood-cay = Broad and gentle, with room to choose your ground.
blurb-stage-sickle-bay = A crescent: one long shore, thin at both horns.
blurb-stage-hourglass = Two broad halves, and a single way between them.
blurb-stage-halo-atoll = A ring round a lagoon. Pick a side and keep to it.
blurb-stage-greenback = Deep forest, far from the sea. Beasts rule here.
blurb-stage-starfish-shoal = A star of spits. Every detour is a dead end.
blurb-stage-the-sieve = A marsh riddled with pools. No step is dry.
blurb-stage-serpents-coil = A spiral with few ways round what waits on it.
blurb-stage-wilds = An uncharted shore.
