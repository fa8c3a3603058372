## The plan of each built-in deck, in a few words of a list

blurb-deck-example = a little of everything
blurb-deck-swarm = cheap attackers, and more of them
blurb-deck-bulwark = heavy hitters behind shields
blurb-deck-revenant = sacrifice giants, then raise them
blurb-deck-surfers = fight along the waterline
blurb-deck-deluge = drown your own, and profit
blurb-deck-overboard = push enemies into the sea
blurb-deck-wolfpack = small creatures, side by side
blurb-deck-stormcall = spells, and those who answer them
blurb-deck-breakwater = shields that hit back
