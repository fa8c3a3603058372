### A voyage's fight, on the board and in plain text alike: what the foe has committed to, the ground and the goal.

## The rules that are about to act. They share a few rows, so every word counts.

# $name is a card, a power, a terrain or fight-goal.
fight-rule = { $name }: { $text }
# A card that a wave has more than once.
fight-twice = { $card } x{ $copies }
fight-next-wave = After this wave: { $cards }.
fight-minion = { $damage } damage, { $life } life.

## Terrain. A name has at most 9 columns, and a tag, in the top edge of a card that stands there, at most 6.

fight-terrain-rock = Rock
fight-terrain-quicksand = Quicksand
fight-terrain-wreck = Wreck
fight-terrain-whirlpool = Whirlpool
fight-tag-rock = rock
fight-tag-quicksand = stuck
fight-tag-wreck = wreck
fight-tag-whirlpool = whirl
fight-ground-rock = Never floods.
fight-ground-quicksand = Creatures there deal no damage.
fight-ground-wreck = Creatures there take { $armour } less damage.
fight-ground-whirlpool = Drowns any creature as the round ends.
# $lanes is a list of $count numbers.
fight-terrain-in =
    { $count ->
        [one] { $terrain } in lane { $lanes }
       *[other] { $terrain } in lanes { $lanes }
    }

## Goals. $rounds counts this one.

fight-goal = Goal
fight-goal-outlast =
    { $rounds ->
        [one] Survive this round, and you win.
       *[other] Survive { $rounds } rounds, and you win.
    }
fight-goal-protect = Keep { $card } alive, or the spoils are lost.
fight-goal-sink = Kill { $card }, and you win.
fight-goal-stop =
    { $rounds ->
        [one] Kill { $card } now, or it escapes with the spoils.
       *[other] Kill { $card }, who runs a lane inland each round, or lose the spoils.
    }
fight-goal-missed = The spoils are lost, but the foe fights on.
fight-goal-met = It is met.
fight-goal-or-life = Taking all of the foe's life also wins.

## In the foe's bar: at most 20 columns.

fight-bar-outlast =
    { $rounds ->
        [one] last round
       *[other] { $rounds } rounds to go
    }
fight-bar-protect = protect { $card }
fight-bar-sink = sink { $card }
fight-bar-stop =
    { $rounds ->
        [one] escapes next
       *[other] escapes in { $rounds }
    }
fight-bar-missed = spoils lost
fight-bar-met = goal met
fight-bar-calm = rages at ♥{ $life }
fight-bar-roused = about to rage
fight-bar-raging = raging

## Across the creature that a goal is about, after a star: at most 8 columns.

fight-mark-protect = protect
fight-mark-sink = sink it
fight-mark-stop = stop it

## Rage.

fight-rage = Rage
# In the rules, before fight-rage-does. The first is the longest.
fight-rage-when-calm = Holds at ♥{ $life }, then rages
fight-rage-when-roused = Rage next
fight-rage-when-raging = Raging
# $cards is a number or a range, and $most its end.
fight-rage-does =
    { $most ->
        [one] Fiercer waves, of { $cards } card.
       *[other] Fiercer waves, of { $cards } cards.
    }
fight-rage-calm = It holds at { $life } life until its turn is over, then rages and sends fiercer waves.
fight-rage-roused = It will rage after this wave, and send fiercer ones.
fight-rage-raging = It rages, and sends its fiercer waves.

## A threat, told where it stands. $facts is sentences.

fight-threat-comes = { $name } arrives in lane { $lane }, and strikes at once.
fight-threat-moved = { $name } arrives in lane { $lane }, and is moved to lane { $lands }.
fight-threat-barred = { $name } will find lane { $lane } taken, and be lost.
fight-threat-drowns = { $name } will drown as it arrives in lane { $lane }.
# $how is one of the aims below.
fight-picks = It goes for { $how }.

## The foe's script.

fight-more = { $key } shows its waves, and how it picks their lanes.
fight-look-terms = This fight
fight-look-cards = What its waves bring
fight-waves = Its waves, one a turn, over and over
fight-rage-waves = Its waves once it rages
fight-wave-number = Wave { $number }
fight-wave-now = Wave { $number } (now)
fight-wave-empty = nothing
fight-order = { $card } at { $how }
fight-aiming = It picks its lanes as your turn begins, and keeps to them. If a lane is not to be had it takes the nearest, and of two the one nearer the waterline.
fight-aim-lane = lane { $lane }
fight-aim-surf = the waterline
fight-aim-inland = the dunes
fight-aim-seaward = the open sea
fight-aim-open = an unguarded lane
fight-aim-strongest = your strongest
fight-aim-frailest = your frailest
fight-aim-outermost = your outermost
fight-aim-crowd = the thick of your row
fight-aim-beside = a slot beside its own

## Stepping.

fight-step-offer = Enter steps it a lane aside, for { $mana } mana.
fight-step-typed = You may "step A to B" once this turn, for { $mana } mana.

## In the top edge of an arrival: at most 7 columns.

fight-ghost-comes = coming
fight-ghost-barred = barred
fight-ghost-drowns = drowns
# Across a creature that is moved before it dies or drowns: at most 9 columns.
fight-ends-in = in lane { $lane }
# Across the board, while the rest plays itself out.
fight-decided = The fight is decided
fight-spoils-ending = Ending the turn loses the spoils!
fight-spoils-move = With this, the turn loses the spoils!

## Tips for a beginner. Each has one row of at most 72 columns.

fight-tip-arrival = The dashed card comes next, and strikes at once. Pick a card: 1-7.
fight-tip-placing = Set it under a ↓ to block that strike, or in an open lane to race.
fight-tip-committed = The foe keeps to the lanes it shows, whatever you do. Block, or race.
fight-tip-aims = The foe picks lanes by habit. Press = to learn it, and lead it astray.
fight-tip-spell = A red ! marks where a spell will land. The rows at the top say how.
fight-tip-deny = An arrival is lost if you flood its slot, or push an enemy into it.
fight-tip-step = Once a turn, step a creature a lane aside: Shift+←→, or drag it.
fight-tip-stepping = Step to dodge, to block or to flee the water. Enter makes the step.
fight-tip-rock = Rock stays dry: a land creature there is safe at any tide.
fight-tip-quicksand = Foes walk into quicksand and are harmless there. Leave its lane open.
fight-tip-wreck = The wreck shelters whoever stands in it. Take it before the foe does.
fight-tip-whirlpool = Even sea creatures drown in the whirlpool. Push enemies in, keep out.
fight-tip-outlast = You need not hurt this foe at all. Block, and count the rounds down.
fight-tip-protect = Your charge has the ★. Kill what faces it, or step it out of harm's way.
fight-tip-sink = The ★ has less life than the foe. Set your strongest opposite.
fight-tip-stop = The ★ runs inland after each round. Set creatures where it will be.
