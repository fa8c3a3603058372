## What to expect of a voyage's ordinary foes, in one line

blurb-foe-beachcomber = Plain fighters, and none too clever.
blurb-foe-gull-flock = Frail wings that pass over all but shields.
blurb-foe-crab-colony = Shells that sidle after the waterline.
blurb-foe-dune-hounds = A pack needs room. Break up the row.
blurb-foe-eel-nest = Feeble at low water, deadly at high.
blurb-foe-goat-herd = They butt whatever stands at the water's edge.
blurb-foe-wreckers = They strike the turn they appear.
blurb-foe-powder-gang = Whatever you kill blows up in your lanes.
blurb-foe-lemming-run = They want to drown. Kill them first.
blurb-foe-jelly-bloom = Cut one down and a smaller one is left.
blurb-foe-gun-battery = A wall, and a gun behind it. Do not dawdle.
blurb-foe-strangler-grove = It grows each turn. Cut it down early.
blurb-foe-marsh-hag = Her venom fells the mightiest. Send the small.
blurb-foe-drowned-crew = What you kill comes up again.
blurb-foe-feeding-frenzy = Every death of yours maddens the shoal.
blurb-foe-surf-dancers = The surf is twice as strong, for both of you.
blurb-foe-tusker-herd = Huge and slow, and they trample the wounded.
blurb-foe-excise-men = Each one who gets through costs you mana.
blurb-foe-fog-callers = One great creature is no use here.
blurb-foe-kelp-forest = Weed chokes your slots.
blurb-foe-hedge-wizard = His pets feed on spells. Kill them young.
blurb-foe-mimic-reef = It learns from every spell that you cast.

## Elites

blurb-foe-reef-knight = Armour shrugs off small blows, but it cannot swim.
blurb-foe-mantis-shrimp = One punch, and you can see where it will land.
blurb-foe-lantern-thief = His light creeps along your slots.
blurb-foe-press-gang = They take your mana and hide behind barrels.
blurb-foe-bull-walrus = He shoulders your best towards the water.
blurb-foe-grove-tyrant = Whatever he has on dry land keeps growing.
blurb-foe-moon-calf = It turns the forecast round.
blurb-foe-corsair-queen = She lobs bombs into your empty slots.
blurb-foe-thunderbird = Wings and weather. Bring sturdy creatures.
blurb-foe-angler-queen = She snatches a creature from its lane.
blurb-foe-ghost-captain = His dead return once.
blurb-foe-siren = Her song saps your strongest.

## Wardens

blurb-foe-old-pincer = Crushes a marked lane, and feeds on what dies.
blurb-foe-the-lampwright = His beam sweeps your slots. Later there are two.
blurb-foe-toll-keeper = Small fry pay at his gate.
blurb-foe-elder-tusk = His charge drives your creatures into the sea.
blurb-foe-the-coral-king = His court grows for as long as you let it.
blurb-foe-the-moon-widow = She turns the tide around, then hurries it.
blurb-foe-powder-baron = Fill the marked slot, or a bomb will.
blurb-foe-the-stormcrow = Her storms clear out the frail.
blurb-foe-ninefold-arms = There is always another arm.
blurb-foe-drowned-admiral = His crew never stays dead.
blurb-foe-mother-undertow = The water only rises, and she drags you to it.
blurb-foe-the-hush = She stills your strongest, and hates a spell.
