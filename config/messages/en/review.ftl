# The review of a game, on the full screen and as text.

## Why a line is better than the one played. Each is a clause that follows review-why.

review-why = With the better line, { $why }.
review-gain-win = you win the duel in this turn
review-gain-alive = you are likelier to see your next turn
review-gain-life = you have about { $amount } more life by your next turn
review-gain-damage = you deal about { $amount } more damage by your next turn
review-gain-friends =
    { $amount ->
        [one] you have one more creature by your next turn
       *[other] you have { $amount } more creatures by your next turn
    }
review-gain-enemies =
    { $amount ->
        [one] you face one creature fewer by your next turn
       *[other] you face { $amount } creatures fewer by your next turn
    }
review-gain-cards =
    { $amount ->
        [one] you keep a card for later
       *[other] you keep { $amount } cards for later
    }
review-gain-mana = you keep { $amount } mana for your next turn
review-gain-duel = you are likelier to survive this duel
review-gain-spoils = you are likelier to win the spoils
review-gain-wounds = you save about { $amount } life in this duel
review-gain-flotsam =
    { $amount ->
        [one] you keep a piece of flotsam for later
       *[other] you keep { $amount } pieces of flotsam for later
    }
review-gain-later = you stand better in the turns that follow

## A turn. $before, $after and $chance are chances of winning.

review-chance = { $percent }%
review-round = Round { $round }
review-duel = Duel { $duel }: { $foe }
review-round-of-duel = Duel { $duel }, { $foe }, round { $round }
review-good = { $chance }
review-good-turn = Good: your chance is { $chance }
review-inaccuracy = Inaccuracy: { $before } fell to { $after }
review-mistake = Mistake: { $before } fell to { $after }
review-blunder = Blunder: { $before } fell to { $after }
# Labels before lists of moves.
review-played = Played
review-better = Better
# A move as it is typed, and the card that makes it.
review-step = { $command } ({ $card })
review-step-why = { $move }: { $why }
review-more-moves = and { $moves } more

## The whole game

review-heading-duel = The chance that { $player } wins the duel, turn by turn
review-heading-voyage = The chance that { $player } wins the voyage, turn by turn
review-heading-expedition = The chance that { $player } wins the expedition, turn by turn
review-no-turns = There is no turn to review.
review-accuracy = Accuracy { $accuracy }
review-progress = Turn { $done } of { $total }
review-count-inaccuracy =
    { $count ->
        [one] 1 inaccuracy
       *[other] { $count } inaccuracies
    }
review-count-mistake =
    { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
review-count-blunder =
    { $count ->
        [one] 1 blunder
       *[other] { $count } blunders
    }

## The full screen. The keys share one row of 80 columns.

review-key-duel = duel
review-key-mistake = mistake
review-key-board = on the board
review-key-try = try again
review-key-played = what was played
review-key-better = the better line
review-key-open = review
review-try = Try again from here
review-try-question = Play on from the start of this turn? It is practice: it earns no score and no reward.
review-title = Review
review-hint-question = This game is not over, so a review is a hint. The game becomes assisted: it earns no score and no reward. Review it?

## The command

review-needs-file = review needs a replay or a save
review-run-seat = a voyage or an expedition is reviewed from seat 1
review-hidden-seat = the other seat's cards stay hidden until the game is over
review-friend-playing = a duel with a friend can be reviewed once it is over
review-marked = This game is not over, so a review is a hint: it is now assisted, and earns no score and no reward.
