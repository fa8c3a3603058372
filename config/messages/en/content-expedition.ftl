## The expedition's heroes. Each text in this file has at most 52 columns.

blurb-expedition-hero-fisher = At home on land and in the water.
blurb-expedition-hero-drover = Leads a pack that needs firm ground to run.
blurb-expedition-hero-tidewitch = Floods the field, and thrives in the deep.

## Its difficulties

blurb-difficulty-easy = Weaker foes and a kind sea.
blurb-difficulty-normal = The island as it is meant to be.
blurb-difficulty-hard = Foes come prepared, and the sea bites.

## Its foes. Records hold the English lines, which are frozen.

blurb-expedition-foe-beachcomber = Plain fighters, and none too clever.
blurb-expedition-foe-gull-flock = Frail wings that pass over shields.
blurb-expedition-foe-crab-colony = Slow shells that stand in any water.
blurb-expedition-foe-dune-hounds = A pack needs room. Meet it on a spit.
blurb-expedition-foe-eel-nest = Feeble inland, deadly on a spit.
blurb-expedition-foe-tusker-herd = Fierce on firm ground, clumsy in the surf.
blurb-expedition-foe-wreckers = They strike the turn they appear.
blurb-expedition-foe-marsh-hag = Her venom fells the mightiest creature.
blurb-expedition-foe-jelly-bloom = Stings whatever comes near.
blurb-expedition-foe-strangler-grove = It grows each turn. Cut it down early.
blurb-expedition-foe-drowned-crew = What you sink comes up again.
blurb-expedition-foe-powder-gang = Shields are no help against cannon.
blurb-expedition-foe-feeding-frenzy = A shoal that bites harder side by side.
blurb-expedition-foe-surf-dancers = They call the sea in over your land.
blurb-expedition-foe-reef-knight = Armour shrugs off small blows.
blurb-expedition-foe-corsair-queen = Her crew swells. Deny it dry ground.
blurb-expedition-foe-siren = Her song turns your best against you.
blurb-expedition-foe-thunderbird = Wings and weather. Bring sturdy creatures.
blurb-expedition-foe-grove-tyrant = Huge and slow, and worst inland.
blurb-expedition-foe-angler-queen = The deeper the water, the worse her bite.
blurb-expedition-foe-old-pincer = Hides behind shells, then crushes.
blurb-expedition-foe-the-lampwright = His beam burns while his birds circle.
blurb-expedition-foe-toll-keeper = Walls first, then a hired army.
blurb-expedition-foe-the-coral-king = His court grows for as long as you let it.
blurb-expedition-foe-elder-tusk = Let the tide reach him before you do.
blurb-expedition-foe-ninefold-arms = Every arm is stronger in deep water.
blurb-expedition-foe-drowned-admiral = His crew never stays dead.
blurb-expedition-foe-mother-undertow = She brings the sea with her.
