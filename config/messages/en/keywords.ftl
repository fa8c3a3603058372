### The game's own words, each with what it means. Card text names its keywords by its parts. In any other text they are
### found by their forms, in any case: with commas between them, * for any letters and words, and # for a digit.


keyword-lane-word = Lane
keyword-lane-forms = lane, lanes, opposite, straight ahead
keyword-lane-meaning = Two slots that face each other. A creature strikes only along its lane.

keyword-marked-lane-word = Marked lane
keyword-marked-lane-forms = marked lane
keyword-marked-lane-meaning = The lane that a foe's spell or special move is aimed at. It is shown beforehand.

keyword-strike-word = Strike
keyword-strike-forms = strike, strikes
keyword-strike-meaning = When you end your turn, each awake creature hits the one opposite, or else the player.

keyword-lash-out-word = Lash out
keyword-lash-out-forms = lash, lashes
keyword-lash-out-meaning = Deal its damage straight ahead at once, even asleep. That is no strike, and it still strikes as usual.

keyword-facing-word = Facing
keyword-facing-forms = facing
keyword-facing-meaning = In the slot opposite, or in either slot beside that.

keyword-minion-word = Minion
keyword-minion-forms = minion, minions
keyword-minion-meaning = One of the foe's creatures.

keyword-friend-word = Friend
keyword-friend-forms = friend, friends
keyword-friend-meaning = One of your own creatures. An enemy is one of the opponent's.

keyword-surf-word = Surf
keyword-surf-forms = surf
keyword-surf-meaning = The last dry slot and the first flooded one. Creatures there strike harder.

keyword-waterline-word = Waterline
keyword-waterline-forms = waterline, the water
keyword-waterline-meaning = Where the dry slots end, for both sides. It moves after every round. At least { $dry } slots stay dry.

keyword-forecast-word = Forecast
keyword-forecast-forms = forecast, move the tide
keyword-forecast-meaning = The dry slots of the coming rounds. Both sides see it.

keyword-tide-turn-word = Tide turn
keyword-tide-turn-forms = tide turns
keyword-tide-turn-meaning = The water falls after rising, or rises after falling.

keyword-flooded-word = Flooded
keyword-flooded-forms = flood, floods, flooded
keyword-flooded-meaning = A slot under water. Only sea creatures can stand there.

keyword-drown-word = Drown
keyword-drown-forms = drown, drowns, drowned, drowning
keyword-drown-meaning = A land creature dies when it ends up in a flooded slot.

keyword-push-word = Push
keyword-push-forms = push, pushes, pushed, seaward
keyword-push-meaning = Move a creature towards the sea, over any between. It swaps with one where it lands.

keyword-pull-word = Pull
keyword-pull-forms = pull, pulls, pulled, inland
keyword-pull-meaning = Move a creature away from the sea, over any between. It swaps with one where it lands.

keyword-swap-word = Swap
keyword-swap-forms = swap, swaps
keyword-swap-meaning = Move a creature to another slot. One standing there takes its place.

keyword-moved-word = Moved
keyword-moved-forms = moved
keyword-moved-meaning = Pushed, pulled or swapped, by either side. What counts is where it lands.

keyword-dying-together-word = Dying together
keyword-dying-together-forms = when a* dies, when a* drowns
keyword-dying-together-meaning = Creatures that die together, as in one flood or to one spell, do not see each other die: only their abilities about themselves still act.

keyword-asleep-word = Asleep
keyword-asleep-forms = asleep, sleep, sleeps, wake, wakes
keyword-asleep-meaning =
    { $rules ->
        [tides] A new creature blocks at once, but first strikes in its owner's next turn.
       *[classic] A new creature cannot attack until its owner's next turn.
    }

keyword-stun-word = Stun
keyword-stun-forms = stun, stuns, stunned
keyword-stun-meaning = The creature sleeps through its next chance to strike.

keyword-summon-word = Summon
keyword-summon-forms = summon, summons, token, tokens, made by an ability
keyword-summon-meaning = Make a token: a creature that is no card, and never returns. It takes the free slot nearest the land; one of the sea tries the flooded slots first.

keyword-arrive-word = Arrive
keyword-arrive-forms = arrive, arrives, arrival
keyword-arrive-meaning = A creature is put into a slot.

keyword-neighbours-word = Neighbours
keyword-neighbours-forms = neighbour, neighbours, beside it
keyword-neighbours-meaning = The creatures in the slots to the left and right.

keyword-outermost-word = Outermost
keyword-outermost-forms = outermost
keyword-outermost-meaning = Farthest out to sea.

keyword-frailest-word = Frailest
keyword-frailest-forms = frailest
keyword-frailest-meaning = With the least life. Of equals, the one farthest inland.

keyword-strongest-word = Strongest
keyword-strongest-forms = strongest
keyword-strongest-meaning = With the most damage of its own: surf and auras do not count. Of equals, the one farthest inland.

keyword-armour-word = Armour
keyword-armour-forms = # armour
keyword-armour-meaning = Each point takes 1 off any damage to the creature.

keyword-half-life-word = Half life
keyword-half-life-forms = half life, falls to half
keyword-half-life-meaning = A warden changes its ways once its life has first fallen to half and its next turn has ended.

keyword-storm-word = The storm
keyword-storm-forms = the storm
keyword-storm-meaning = It ends a long duel: each turn it hurts whoever is to act, twice as hard every round.

keyword-graveyard-word = Graveyard
keyword-graveyard-forms = graveyard
keyword-graveyard-meaning = Where your dead creatures lie, the latest on top.

keyword-revive-word = Revive
keyword-revive-forms = revive, revives
keyword-revive-meaning = The last to die, even this one, returns in the first free slot where it can stand.

keyword-pile-word = Pile
keyword-pile-forms = pile
keyword-pile-meaning = The cards that you have yet to draw.
