### The problem that each foe of a voyage poses, in one line.

## Foes

blurb-foe-beachcomber = Plain fighters who make for open lanes. Stand in their way.
blurb-foe-gull-flock = Frail wings that pass over all but shields. Kill them, or race.
blurb-foe-crab-colony = They sidle a lane with each tide. Block where they will be.
blurb-foe-dune-hounds = A pack bites harder side by side. Break up the row.
blurb-foe-eel-nest = They strike from the water, and numb whoever hits hardest.
blurb-foe-goat-herd = They butt your creatures seaward. Leave room behind you.
blurb-foe-lemming-run = Each that reaches the sea hurts you. Kill them on the way.
blurb-foe-wreckers = They lure a castaway towards the water. Keep her alive.
blurb-foe-excise-men = A runner makes off with the spoils. Stop him, behind his guards.
blurb-foe-hedge-wizard = Bolts fly down marked lanes, and each feeds his familiar.
blurb-foe-tusker-herd = Few and heavy: they trample small blockers. Drown them.
blurb-foe-powder-gang = Casks burn down and blow up across three lanes. Stand clear.
blurb-foe-gun-battery = Broadsides rake a crowd. Sink the gunboat, and they give up.
blurb-foe-jelly-bloom = They sting whoever strikes them, and split as they die.
blurb-foe-strangler-grove = Every vine grows each turn. Cut them young.
blurb-foe-marsh-hag = Every bite that reaches you heals her, and she withers your best.
blurb-foe-surf-dancers = Deadly on the waterline, and harmless off it. Move the water.
blurb-foe-fog-callers = More come than you can kill. Hold out until the fog lifts.
blurb-foe-kelp-forest = Walls that heal each turn shelter a stone thrower. Kill in one blow.
blurb-foe-salt-panners = They drain the sea away, and fight best on dry ground.
blurb-foe-toad-chorus = They swell with every spell you cast. Make each one count.
blurb-foe-rat-tide = Three at a time, and never where you stand. Sweep the row.
blurb-foe-drowned-crew = Whoever dies gets up again, and the water rises with them.
blurb-foe-feeding-frenzy = They hunt your weakest, and every kill makes them bigger.
blurb-foe-mimic-reef = What you wound strikes back at once. Kill it, or leave it be.
blurb-foe-harpooners = Your biggest is speared each turn. Give them something else to hit.
blurb-foe-pearl-thieves = The thief slips inland behind decoys. Catch her in time.
blurb-foe-storm-petrels = The tide turns every round, and each turn lifts their wings.
blurb-foe-urchin-barrens = One prick kills anything. Block with what you can spare.
blurb-foe-ice-floe = Frost stuns three lanes while bears go for a seal pup. Guard it.
blurb-foe-lantern-walk = They wade ashore a lane a turn, and brighten with each step.
blurb-foe-bore-riders = A wall of water runs up the beach. Hold out until the ebb.
blurb-foe-bell-ringers = Each bell that stands tolls against your whole row. Silence them.
blurb-foe-blind-shoal = They close on whatever you have just set down.
blurb-foe-drowned-court = The ladies shield their queen from every blow. Unseat them first.

## Elites

blurb-foe-reef-knight = Armour turns small blows. Hit hard, or use the water.
blurb-foe-mantis-shrimp = One terrible punch a turn. Choose who takes it.
blurb-foe-lantern-thief = Every blow that reaches you steals mana. Leave no lane open.
blurb-foe-press-gang = Whoever they kill joins them. Block only with what survives.
blurb-foe-bull-walrus = Each one that lands shoves the creature opposite seaward.
blurb-foe-grove-tyrant = What you leave wounded grows back stronger.
blurb-foe-moon-calf = It drags the water to and fro, and every turn of the tide arms it.
blurb-foe-corsair-queen = Unblocked boarders hit far harder. Sink her flagship to end it.
blurb-foe-siren = Her song draws your strongest a lane seaward every turn.
blurb-foe-puffer-king = His brood bursts in the face of its killer. Kill from afar.
blurb-foe-thunderbird = Lightning finds whatever stands in the water.
blurb-foe-angler-queen = She bites the first creature you set each turn. Lead with bait.
blurb-foe-ghost-captain = The first to fall each turn returns as a ghost that no wall holds.
blurb-foe-iron-whaler = Her crew is chained to the deck: move one, and you pay in blood.
blurb-foe-sea-bishop = Each spell you cast adds a monk to his choir.
blurb-foe-kraken-spawn = Arms drag your row seaward, and crush what reaches the deep.

## Wardens

blurb-foe-old-pincer = Two claws close on your row from both ends, a lane each turn.
blurb-foe-the-lampwright = Her beam sweeps the lanes from the land to the sea. Step out of it, or into it.
blurb-foe-toll-keeper = Gates bar the lanes, and his toll costs you a life for each creature you keep.
blurb-foe-elder-tusk = He paws the ground, then charges three lanes into the sea.
blurb-foe-the-coral-king = His reef spreads by itself, and arms all that stand between two of its kind.
blurb-foe-the-moon-widow = Her tides swing from flat to flood, and each drowning feeds her mourners.
blurb-foe-powder-baron = His mines go off when they die, and take their neighbours with them.
blurb-foe-the-stormcrow = Gales throw your row one way, then the other, under a sky of crows.
blurb-foe-ninefold-arms = Every arm you cut off wounds the beast, and there is always another.
blurb-foe-drowned-admiral = His line of ships fires together on his signal. Break the line before it comes.
blurb-foe-mother-undertow = All that you set drifts out to sea, where her daughters wait.
blurb-foe-the-hush = Whatever makes a noise is silenced: a creature that hits the warden is stunned.
blurb-foe-the-tide-itself = The sea takes a lane each round, and at the last there is no ebb.
