### The text of an ability, composed from its parts:
### "When another friend dies, once a turn: deal 2 damage to each enemy in the surf."
### $voice is "own" where the reader has the ability, and "foe" where the reader faces it.
### $about is the creature that "it" stands for: "self", "friend" or "enemy".

## Sentences

# $lead is the moment and the limits, with commas between them. No full stop: that comes with `ability-sentences`.
ability-led = { CAPITAL($lead) }: { $deeds }
ability-unled = { CAPITAL($deeds) }
ability-run-on = { $first }. { $next }
ability-sentences = { $sentences }.
# Deeds of one moment. $most is all but the last, with commas between them.
ability-deeds = { $most } and { $last }
ability-per = { $deed } for each { $count }
# A target or a place, narrowed by a condition. $same is as for a target.
ability-narrowed =
    { $same ->
        [yes] it
       *[no] { SPACED($whom, $condition) }
    }
# $body is such as "2/1 Sea".
ability-tokens =
    { $amount ->
        [one] { A($name) } ({ $body })
       *[other] { $amount } { PLURAL($name) } ({ $body })
    }
ability-token-body = { $damage }/{ SPACED($life, $traits) }

## Leads. $who is a subject, and $does the moment of a creature.

ability-when = When { $who } { $does }
ability-when-while = When { $who } { $does } { $condition }
ability-when-such = When { $who } { $condition } { $does }
ability-when-landing = When { $who } { $does } and ends up { $condition }
# One of the above, where it waits for the death of another creature.
ability-mourning = { $lead }
subject-self = this
subject-another =
    { $voice ->
        [foe] another minion
       *[own] another friend
    }
subject-friend =
    { $voice ->
        [foe] a minion
       *[own] a friend
    }
subject-enemy =
    { $voice ->
        [foe] a creature of yours
       *[own] an enemy
    }
# Of the creature that a spell is aimed at. May use $about and $voice.
ability-if-it = if it is { $condition }
# Of the creature that has the ability. May use $when.
ability-while-it = while { $condition }
# These two take a condition of the duel.
ability-if = if { $condition }
ability-while = while { $condition }
# $occasion is the moment with its conditions. $limits is one of the five below, or several joined by `ability-limits`.
ability-limited = { $occasion }, { $limits }
ability-limits = { $first }, { $next }
ability-every = every { $rounds } rounds
ability-once-turn = once a turn
ability-once-duel = once a duel
ability-phase-1 = above half life
ability-phase-2 = from half life on

## Moments of a creature: what it does.

moment-arrive = arrives
moment-strike = strikes
# $of and $voice say whose creature it is, and so whom it hits.
moment-hit = strikes a player
moment-kill = kills with a strike
moment-hurt = survives damage
moment-die = dies
moment-drown = drowns
moment-moved = is moved
# It stands in the slot where a creature of the wave was to arrive.
moment-bar = bars an arrival

## Other moments. $of is "enemy" for the moment of the owner's opponent.

moment-flood = When the water rises
moment-ebb = When the water falls
moment-tide-turn = When the tide turns
moment-spell =
    { $of ->
        [enemy]
            { $voice ->
                [foe] After each of your spells
               *[own] After each of the opponent's spells
            }
       *[friend]
            { $voice ->
                [foe] After each of its spells
               *[own] After each of your spells
            }
    }
moment-start =
    { $of ->
        [enemy]
            { $voice ->
                [foe] At your turn's start
               *[own] At the opponent's turn's start
            }
       *[friend]
            { $voice ->
                [foe] At its turn's start
               *[own] At your turn's start
            }
    }
moment-end =
    { $of ->
        [enemy]
            { $voice ->
                [foe] At your turn's end
               *[own] At the opponent's turn's end
            }
       *[friend]
            { $voice ->
                [foe] At its turn's end
               *[own] At your turn's end
            }
    }
moment-half =
    { $of ->
        [enemy]
            { $voice ->
                [foe] When your life first falls to half
               *[own] When the opponent's life first falls to half
            }
       *[friend]
            { $voice ->
                [foe] When its life first falls to half
               *[own] When your life first falls to half
            }
    }
moment-begin = As the duel begins

## Deeds, each a whole clause. $when is "always" for what holds as long as the ability is there.
## $count is that of `ability-per`, or empty, for a language that says it inside the clause.
## $echo is "yes" for the second of two deeds of one kind, for a language that says their verb once.

# May use $voice and $count.
deed-damage = deal { $amount } damage to { $whom }
# May use $voice, $count and $echo.
deed-heal =
    { $when ->
        [always] { $whom } has +{ $amount } life
       *[other] give { $whom } +{ $amount } life
    }
# May use $voice and $count.
deed-might =
    { $when ->
        [always] { $whom } has +{ $amount } damage
       *[other] give { $whom } +{ $amount } damage
    }
# May use $voice and $count.
deed-weaken =
    { $when ->
        [always] { $whom } has -{ $amount } damage
       *[other] give { $whom } -{ $amount } damage
    }
# May use $voice, $count and $echo.
deed-grow =
    { $when ->
        [always] { $whom } has +{ $amount }/+{ $amount }
       *[other] give { $whom } +{ $amount }/+{ $amount }
    }
# May use $voice and $count.
deed-armour =
    { $when ->
        [always] { $whom } has { $amount } armour
       *[other] give { $whom } { $amount } armour
    }
deed-stilts =
    { $voice ->
        [foe] its land creatures may stand in the first flooded slot
       *[own] your land creatures may stand in the first flooded slot
    }
# May use $voice and $count.
deed-push =
    { $amount ->
        [one] push { $whom } seaward
       *[other] push { $whom } seaward by { $amount } slots
    }
# May use $voice and $count.
deed-pull =
    { $amount ->
        [one] pull { $whom } inland
       *[other] pull { $whom } inland by { $amount } slots
    }
# May use $voice.
deed-swap = swap { $whom } into any slot of its row
# May use $voice.
deed-sink = drown { $whom }
# May use $voice and $echo.
deed-stun = stun { $whom }
# May use $voice.
deed-wake = wake { $whom }
# May use $voice.
deed-lash = make { $whom } lash out
# May use $voice.
deed-sweep = put { $whom } back on its pile
# Here $whom is a place, and may be empty. May use $voice.
deed-summon = summon { SPACED($tokens, $whom) }
deed-revive =
    { $voice ->
        [foe] revive the top of its graveyard
       *[own] revive the top of your graveyard
    }
deed-draw =
    { $voice ->
        [foe]
            { $amount ->
                [one] it draws 1 card
               *[other] it draws { $amount } cards
            }
       *[own]
            { $amount ->
                [one] draw 1 card
               *[other] draw { $amount } cards
            }
    }
deed-mana =
    { $voice ->
        [foe] it gains { $amount } mana
       *[own] gain { $amount } mana
    }
deed-tax =
    { $voice ->
        [foe] your next turn brings { $amount } less mana
       *[own] the opponent's next turn brings { $amount } less mana
    }
# May use $voice.
deed-flood = raise the water by { $amount }
# May use $voice.
deed-ebb = lower the water by { $amount }
# May use $voice.
deed-surge = move the tide on by a round
# May use $voice.
deed-reverse = reverse the forecast

## Targets. $lane is 0 until the lane is announced. $again is "yes" if the deed before had the same target.
## $same is "yes" if it is also sure to be the same creatures, whatever narrows them.

target-you =
    { $voice ->
        [foe] the foe
       *[own] you
    }
target-opponent =
    { $voice ->
        [foe] you
       *[own] the opponent
    }
# May use $about, $voice, $when and $again.
target-self = this
# May use $about, $voice, $when and $again.
target-it = it
target-them = them
# May use $same.
target-opposite = the creature opposite
# May use $about, $voice and $same.
target-neighbours = each neighbour
# May use $same.
target-facing =
    { $voice ->
        [foe] each facing creature of yours
       *[own] each facing enemy
    }
# May use $again and $same.
target-friends =
    { $voice ->
        [foe] each minion
       *[own] each friend
    }
# May use $again and $same.
target-others =
    { $voice ->
        [foe] each other minion
       *[own] each other friend
    }
# May use $again and $same.
target-enemies =
    { $voice ->
        [foe] each creature of yours
       *[own] each enemy
    }
target-all = each creature
target-strongest-enemy =
    { $voice ->
        [foe] your strongest creature
       *[own] the strongest enemy
    }
target-frailest-enemy =
    { $voice ->
        [foe] your frailest creature
       *[own] the frailest enemy
    }
target-frailest-friend =
    { $voice ->
        [foe] the frailest minion
       *[own] the frailest friend
    }
target-outermost-enemy =
    { $voice ->
        [foe] your outermost creature
       *[own] the outermost enemy
    }
target-outermost-friend =
    { $voice ->
        [foe] the outermost minion
       *[own] the outermost friend
    }
target-lane =
    { $lane ->
        [0]
            { $voice ->
                [foe] your creature in the marked lane
               *[own] the opponent's creature in the marked lane
            }
       *[other]
            { $voice ->
                [foe] your creature in lane { $lane }
               *[own] the opponent's creature in lane { $lane }
            }
    }
target-marked =
    { $lane ->
        [0] your creature in the marked lane
       *[other] your creature in lane { $lane }
    }
target-marked-or-opponent =
    { $lane ->
        [0] your creature in the marked lane, or else you
       *[other] your creature in lane { $lane }, or else you
    }
target-marked-three =
    { $lane ->
        [0] your creatures in the three marked lanes
       *[other] your creatures in and beside lane { $lane }
    }
target-chosen-enemy =
    { $voice ->
        [foe] a creature of yours
       *[own] an enemy
    }
target-chosen-friend =
    { $voice ->
        [foe] a minion
       *[own] a friend
    }

## Where a token is put.

token-place-friends = {""}
token-place-self = in its place
token-place-it = in its place
token-place-neighbours = beside it
token-place-opposite = opposite
token-place-enemies =
    { $voice ->
        [foe] on your side
       *[own] on the opponent's side
    }
token-place-lane =
    { $lane ->
        [0]
            { $voice ->
                [foe] on your side of the marked lane
               *[own] on the opponent's side of the marked lane
            }
       *[other]
            { $voice ->
                [foe] on your side of lane { $lane }
               *[own] on the opponent's side of lane { $lane }
            }
    }

## Conditions of a creature.

condition-in-surf = in the surf
condition-in-water = in the water
condition-ashore = ashore
condition-blocked = with a creature opposite
condition-unblocked = in an open lane
condition-alone = without neighbours
condition-flanked = between two creatures
condition-on-terrain = on terrain
condition-of-goal = that the goal is about
condition-wounded = with wounds
condition-sea = with Sea
condition-land = without Sea
condition-shield = with Shield
condition-flying = with Flying
condition-pack = with Pack
condition-small = costing 2 or less
condition-large = costing 4 or more
condition-token = that is a token
condition-card = that is no token

## Conditions of the duel, each a clause.

condition-high-tide = at most { $high } slots are dry
condition-low-tide = { $low } or more slots are dry
condition-empty-hand =
    { $voice ->
        [foe] its hand is empty
       *[own] your hand is empty
    }
condition-no-friends =
    { $voice ->
        [foe] its slots are empty
       *[own] your slots are empty
    }
condition-behind =
    { $voice ->
        [foe] its life is the lower
       *[own] your life is the lower
    }

## What `ability-per` counts.

count-friends =
    { $voice ->
        [foe] minion
       *[own] friend
    }
count-enemies =
    { $voice ->
        [foe] creature of yours
       *[own] enemy
    }
count-shields =
    { $voice ->
        [foe] minion with Shield
       *[own] friend with Shield
    }
count-flooded = flooded slot
count-dry = dry slot
count-hand =
    { $voice ->
        [foe] card in its hand
       *[own] card in your hand
    }
count-grave =
    { $voice ->
        [foe] card in its graveyard
       *[own] card in your graveyard
    }
count-drowned =
    { $voice ->
        [foe] minion drowned so far
       *[own] friend drowned so far
    }
count-spells = spell cast this turn
count-neighbours = neighbour
# May use $about, $voice and $when.
count-life = point of its life
# May use $about, $voice and $when.
count-damage = point of its damage

## Why an ability in a file makes no sense. What stands in quotes is typed in the file, and stays as it is.

senseless-cast = a spell's abilities, and no others, have "when": "cast"
senseless-begin = no creature is there as the duel begins
senseless-moment = "{ $word }" does not go with the moment "{ $when }"
senseless-stilts = "stilts" is for a whole side and a whole duel
senseless-amount = "{ $deed }" has no amount
senseless-token = "summon", and nothing else, has a "token"
senseless-lanes = the target "lane", and no other, has "lanes"
senseless-target = "{ $deed }" has no target
senseless-place = a token cannot be put at "{ $to }"
senseless-no-target = "{ $deed }" needs a target: add "to"
senseless-player = "{ $to }" is no creature
senseless-swap = "swap" needs a chosen creature
senseless-chooser = only a spell can choose its target
senseless-second-choice = a spell chooses one target; name it again as "it"
senseless-self = only a creature can name "{ $to }"
senseless-no-creature = this speaks of a creature, but the ability is about none
