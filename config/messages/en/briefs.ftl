### What a card does in as few words as still tell it from any other: "Drown:Draw 2, Mana +1".
### The smallest face has two rows of nine columns. A row may end at any space but one before an amount.
### $voice is "own" where the reader has the card, and "foe" where the reader faces it.

# Any of the parts may be empty, here and in the next two.
brief-lead = { CAPITAL(SPACED($when, $if, $every, $once, $phase)) }
brief-reach = { SPACED($token, $whom, $which, $per) }
brief-deed = { SPACED($deed, $reach) }
# The deeds follow without a space.
brief-label = { $lead }:
# The lead of a deed that has none, after one that has.
brief-then = Then
# On one line: the traits and the clauses.
brief-run-on = { $first }; { $next }
brief-every = every { $rounds } rounds
brief-once-turn = once a turn
brief-once-duel = once a duel
brief-phase-1 = above half
brief-phase-2 = from half
brief-per = per { $count }

## The parties

brief-you =
    { $voice ->
        [foe] Foe
       *[own] You
    }
brief-opponent =
    { $voice ->
        [foe] You
       *[own] Foe
    }
brief-friend =
    { $voice ->
        [foe] minion
       *[own] friend
    }
brief-enemy =
    { $voice ->
        [foe] yours
       *[own] enemy
    }
# A player gains or loses life.
brief-gains = { $player } +{ $amount }
brief-loses = { $player } -{ $amount }

## Moments, in at most five columns. $of is "self", "friend" or "enemy", and $who is the word for the last two.

brief-moment-cast = {""}
brief-moment-always = Aura
brief-moment-arrive =
    { $of ->
        [self] Set
       *[other] { $who } set
    }
brief-moment-strike =
    { $of ->
        [self] Blow
       *[other] { $who } strikes
    }
brief-moment-hit =
    { $of ->
        [self] Hit
       *[other] { $who } hits
    }
brief-moment-kill =
    { $of ->
        [self] Kill
       *[other] { $who } kills
    }
brief-moment-hurt =
    { $of ->
        [self] Wound
       *[other] { $who } wounded
    }
brief-moment-die =
    { $of ->
        [self] Die
       *[other] { $who } dies
    }
brief-moment-drown =
    { $of ->
        [self] Drown
       *[other] { $who } drowns
    }
brief-moment-moved =
    { $of ->
        [self] Moved
       *[other] { $who } moved
    }
brief-moment-bar =
    { $of ->
        [self] Bars
       *[other] { $who } bars
    }
brief-moment-flood = Flood
brief-moment-ebb = Ebb
brief-moment-tide-turn = Turn
brief-moment-spell =
    { $of ->
        [enemy] { brief-opponent } spell
       *[other] Spell
    }
brief-moment-start =
    { $of ->
        [enemy] { brief-opponent } start
       *[other] Start
    }
brief-moment-end =
    { $of ->
        [enemy] { brief-opponent } end
       *[other] End
    }
brief-moment-half =
    { $of ->
        [enemy] { brief-opponent } half
       *[other] Half
    }
brief-moment-begin = Begin

## Deeds, in at most nine columns

brief-do-damage = Deal { $amount }
brief-do-heal = +{ $amount }♥
brief-do-might = +{ $amount }▲
brief-do-weaken = -{ $amount }▲
brief-do-grow = +{ $amount }/+{ $amount }
brief-do-armour = Armour { $amount }
brief-do-stilts = Stilts
# May choose by $voice.
brief-do-push =
    { $amount ->
        [one] Push
       *[other] Push { $amount }
    }
# May choose by $voice.
brief-do-pull =
    { $amount ->
        [one] Pull
       *[other] Pull { $amount }
    }
# May choose by $voice.
brief-do-swap = Swap
# May choose by $voice.
brief-do-sink = Sink
# May choose by $voice.
brief-do-stun = Stun
# May choose by $voice.
brief-do-wake = Wake
brief-do-lash = Lash
brief-do-sweep = Sweep
# May say the token's $name, and choose by $voice.
brief-do-summon =
    { $amount ->
        [one] Summon
       *[other] Summon { $amount }
    }
# May choose by $voice.
brief-do-revive = Revive
brief-do-draw = Draw { $amount }
brief-do-mana = Mana +{ $amount }
brief-do-tax = Tax { $amount }
brief-do-flood = Flood { $amount }
brief-do-ebb = Ebb { $amount }
brief-do-surge = Surge
brief-do-reverse = Reverse

## Targets, empty where they go without saying. $use is "hostile" for a deed that is mostly done to enemies,
## "friendly" for one that is mostly done to friends, and "token" for the place of a token.

brief-target-you = {""}
brief-target-opponent = {""}
brief-target-self =
    { $use ->
        [hostile] itself
        [token] here
       *[friendly] {""}
    }
brief-target-it =
    { $use ->
        [token] there
        [hostile] {""}
       *[friendly] it
    }
brief-target-opposite = opposite
# May choose by $use.
brief-target-neighbours = beside
brief-target-facing = facing
brief-target-friends =
    { $use ->
        [hostile] each { brief-friend }
        [token] {""}
       *[friendly] all
    }
brief-target-others =
    { $use ->
        [hostile] each other { brief-friend }
       *[friendly] others
    }
brief-target-enemies =
    { $use ->
        [hostile] all
        [token] across
       *[friendly] each { brief-enemy }
    }
brief-target-all = both rows
brief-target-strongest-enemy =
    { $use ->
        [hostile] strongest
       *[friendly] strongest { brief-enemy }
    }
brief-target-frailest-enemy =
    { $use ->
        [hostile] frailest
       *[friendly] frailest { brief-enemy }
    }
brief-target-outermost-enemy =
    { $use ->
        [hostile] outermost
       *[friendly] outermost { brief-enemy }
    }
brief-target-frailest-friend =
    { $use ->
        [hostile] frailest { brief-friend }
       *[friendly] frailest
    }
brief-target-outermost-friend =
    { $use ->
        [hostile] outermost { brief-friend }
       *[friendly] outermost
    }
brief-target-lane = lane { $lanes }
brief-target-marked = marked
brief-target-marked-or-opponent = marked or you
brief-target-marked-three = 3 lanes
brief-target-chosen-enemy =
    { $use ->
        [hostile] {""}
       *[friendly] { brief-enemy }
    }
brief-target-chosen-friend =
    { $use ->
        [hostile] { brief-friend }
       *[friendly] {""}
    }

## Conditions

brief-if-in-surf = in surf
brief-if-in-water = in water
brief-if-ashore = ashore
brief-if-blocked = if blocked
brief-if-unblocked = if unblocked
brief-if-alone = if alone
brief-if-flanked = if flanked
brief-if-on-terrain = on terrain
brief-if-of-goal = if goal
brief-if-wounded = if wounded
brief-if-sea = if Sea
brief-if-land = if not Sea
brief-if-shield = if Shield
brief-if-flying = if Flying
brief-if-pack = if Pack
brief-if-small = if ◆0-2
brief-if-large = if ◆4+
brief-if-token = if token
brief-if-card = if no token
brief-if-high-tide = at high tide
brief-if-low-tide = at low tide
brief-if-empty-hand = if no hand
brief-if-no-friends = if row empty
brief-if-behind = if behind

## What `brief-per` counts

brief-count-friends = { brief-friend }
brief-count-enemies = { brief-enemy }
brief-count-shields = Shield
brief-count-flooded = flooded
brief-count-dry = dry
brief-count-hand = hand card
brief-count-grave = dead
brief-count-drowned = drowned
brief-count-spells = spell
brief-count-neighbours = neighbour
brief-count-life = ♥
brief-count-damage = ▲
