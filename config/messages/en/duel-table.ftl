### The water, the announced moves and the coming strikes, on the board and in plain text alike.

# One slot. $rounds is 0 if it stays as it is for the whole forecast.
ground-dry =
    { $rounds ->
        [0] Dry.
        [1] Dry, but floods as this round ends.
       *[other] Dry, but floods in { $rounds } rounds.
    }
ground-flooded =
    { $rounds ->
        [0] Flooded.
        [1] Flooded, but dries as this round ends.
       *[other] Flooded, but dries in { $rounds } rounds.
    }
ground-surf = Surf: +{ $damage } damage.
forecast-now = Slots 1-{ $dry } are dry.
forecast-still = The water is still.
forecast-next = Dry slots in the next rounds: { $levels }.
forecast-surf = Surf, +{ $damage } damage: slots { $slots }.
table-replacing = A creature that finds no free slot may replace one of yours, which dies.
storm-coming =
    { $rounds ->
        [one] The storm breaks in 1 round: each turn then costs 1 life, then 2, 4 and so on.
       *[other] The storm breaks in { $rounds } rounds: each turn then costs 1 life, then 2, 4 and so on.
    }
storm-raging = The storm: each turn costs { $life } life this round, and twice that in the next.
# $source is a power, and $text a sentence that says what it will do.
intent-announced =
    { $turns ->
        [0] { $source }, this turn: { $text }
        [1] { $source }, next turn: { $text }
       *[other] { $source }, in { $turns } turns: { $text }
    }
intent-aimed = Aimed at { $victims }.
intent-victim = { $card } in { $slot }

## What ending the turn will bring

coming-kill = { $striker } kills { $victim }
coming-hit = { $striker } hits { $victim } for { $damage }
# $toll is a list of the clauses below.
coming-now = { CAPITAL($toll) }.
coming-after-move = At the turn's end: { $toll }.
coming-back = Coming back: { $toll }.
coming-losses = By your next turn { $toll }.
coming-nothing = No life is lost, and nobody dies.
# $whose is "mine" where it is about the reader, as in all that follow.
toll-lost =
    { $whose ->
        [mine] you lose { $life }
       *[theirs] { $player } loses { $life }
    }
toll-gained =
    { $whose ->
        [mine] you gain { $life }
       *[theirs] { $player } gains { $life }
    }
toll-won =
    { $whose ->
        [mine] you win
       *[theirs] you lose the duel
    }
# One of the deaths below, of several creatures with one name.
toll-times = { $toll } ({ $count } of them)
toll-spoils = the spoils are lost
toll-died =
    { $whose ->
        [mine] your { $card } dies
       *[theirs] their { $card } dies
    }
toll-drowned =
    { $whose ->
        [mine] your { $card } drowns
       *[theirs] their { $card } drowns
    }

## The terms of a duel. $gains is a list of what the second seat gets.

terms-rules-tides = Tide rules
terms-rules-classic = Classic rules
terms-alike = { $rules }. Both seats start alike.
terms-head-start = { $rules }. The second seat starts with { $gains }.
terms-second = { $player } moves second, and so starts with { $gains }.
terms-more-cards =
    { $cards ->
        [one] 1 more card
       *[other] { $cards } more cards
    }
terms-mana = { $mana } mana
terms-more-mana = { $mana } more mana
terms-more-life = { $life } more life

## Why a move cannot be made. What stands in quotes is typed, and stays as it is.

move-refused-over = The duel is over.
move-refused-not-your-turn = It is not your turn.
move-refused-no-card = There is no card at that place in your hand.
move-refused-not-a-creature = That card is a spell: cast it.
move-refused-not-a-spell = That card is a creature: set it in a slot.
move-refused-slot-taken = That slot is taken.
move-refused-flooded = That slot is flooded: only sea creatures stand there.
move-refused-no-attacker = You have no creature in that slot.
move-refused-attacker-asleep = That creature is asleep until your next turn.
move-refused-attacker-spent = That creature has already attacked this turn.
move-refused-no-target = There is no creature to aim at there.
move-refused-target-asleep = A sleeping creature cannot be attacked.
move-refused-needs-target = That needs a creature to aim at: add "on A".
move-refused-needs-slot = That needs a slot for the creature: add "to B".
move-refused-not-aimed = That is not aimed in this way.
move-refused-no-weapon = You have no weapon.
move-refused-weapon-used = Your weapon works once a turn.
move-refused-same-slot = It stands there already.
move-refused-lanes = Under the tides, creatures strike straight ahead when you end your turn.
move-refused-no-sacrifice = Under the tides, no card is sacrificed.
move-refused-no-step = Creatures step only in the fights of a voyage.
move-refused-step-used = Only one creature steps in a turn.
move-refused-step-too-far = A creature steps only to a slot beside it.
move-refused-out-of-moves = That is all that one turn allows.
move-refused-shields = Destroy all shields first.
move-refused-mana = You do not have enough mana.
