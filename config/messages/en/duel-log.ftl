### What happens in a duel, as the log tells it. $player is the name of whoever sits in a seat.

told-turn = Round { $round }: { $player }
# The same, in running text.
told-turn-sentence = { $turn }.
# Stands for the name of a player who has given none.
told-unnamed = Player
told-draw = { $player } draws.
told-full-hand = The hand is full.
told-empty-pile = The pile is empty.
told-refill = { $player } shuffles the played cards into a new pile.
told-set = { $player } sets { $card } in slot { $slot }.
told-set-token = { $card } arrives in slot { $slot }.
told-cast = { $player } casts { $card }.
told-use = { $player } uses { $card }.
told-sacrifice = { $player } sacrifices { $card } for 1 life.
told-attack = { $card } attacks.
told-hit-player = { $card } hits { $player } for { $damage } ({ $left } left).
told-hit-creature = { $card } hits { $victim } for { $damage } ({ $left } left).
told-kill = { $card } kills { $victim }.
told-wounded = { $card } takes { $damage } ({ $left } left).
told-died = { $card } dies.
told-life-gained = { $player } gains { $amount } life.
told-life-lost = { $player } loses { $amount } life.
told-mana-gained = { $player } gains { $amount } mana.
told-mana-lost = { $player } loses { $amount } mana.
# $changes is one or both of the next two, whose numbers have a sign.
told-changed = { $card } gets { $changes }.
told-changed-damage =
    { $way ->
        [up] +{ $amount }
       *[down] -{ $amount }
    } damage
told-changed-life =
    { $way ->
        [up] +{ $amount }
       *[down] -{ $amount }
    } life
told-changed-both = { $damage }, { $life }
told-reborn = { $card } returns in slot { $slot }.
told-rebirth-failed = Nothing returns.
told-stolen = { $card } changes sides.
told-swept = { $card } is swept back to the pile.
told-swept-token = { $card } is swept away.
told-roused = { $card } is ready.
told-water = { $player } has { $dry } dry slots.
told-drowned = { $card } drowns.
told-summoned = { $card } appears in slot { $slot }.
told-stunned = { $card } is stunned.
told-moved = { $card } moves from slot { $from } to { $slot }.
# Stands before the sentences that tell what a card or a power has done.
told-ability = { $source }:
told-rise = The water rises: slots 1-{ $dry } are dry.
told-fall = The water falls: slots 1-{ $dry } are dry.
told-reversed = The forecast is reversed.
told-taxed = { $player } will get { $amount } less mana next turn.
told-storm = The storm rages.
told-halved = { $player } is down to half life, and changes after its turn.
told-barred = { $card } finds slot { $slot } taken, and is lost.
told-decided = The fight is decided, and your creatures finish it.
told-goal-met =
    { $goal ->
        [outlast] You have held out.
        [stop] The runner is stopped.
       *[sink] It is sunk, and the rest give up.
    }
told-goal-missed =
    { $goal ->
        [stop] The runner escapes with the spoils.
       *[protect] Your charge is gone, and the spoils with it.
    }
told-conceded = { $player } concedes.
told-won = { $player } wins!

## Less happened than was asked for.

told-limit-value = No creature's own damage or life goes past { $most }.
told-limit-water = The water always leaves { $dry } slots dry.
told-limit-room = Creatures with no room ahead stay where they are.
told-limit-mana = { $player } cannot hold more than { $most } mana.
told-limit-brace = { $player } holds at half life until it rages.

## The sentences that are about a player, as they stand under that player's name in a short log.

headed-draw = Draws.
headed-refill = Shuffles the played cards into a new pile.
headed-set = Sets { $card } in slot { $slot }.
headed-cast = Casts { $card }.
headed-use = Uses { $card }.
headed-sacrifice = Sacrifices { $card } for 1 life.
headed-life-gained = Gains { $amount } life.
headed-life-lost = Loses { $amount } life.
headed-mana-gained = Gains { $amount } mana.
headed-mana-lost = Loses { $amount } mana.
headed-water = Has { $dry } dry slots.
headed-taxed = Will get { $amount } less mana next turn.
headed-halved = Is down to half life, and changes after its turn.
headed-conceded = Concedes.
headed-won = Wins!
headed-limit-brace = Holds at half life until it rages.
headed-limit-mana = Cannot hold more than { $most } mana.
