## Menus and lists

new-puzzles = Puzzles
new-puzzles-hint = win or survive in one turn
puzzle-which = Which puzzle?
puzzle-next = Next: puzzle { $number }
puzzle-daily = Daily puzzle
puzzle-daily-solved = Daily puzzle ✓ solved
puzzle-shelf-2 = Two moves
puzzle-shelf-3 = Three moves
puzzle-shelf-4 = Four moves
puzzle-shelf-5 = Five moves or more
puzzle-shelf-own = Wins that you missed
puzzle-shelf-entry = { $shelf }: { $solved } of { $total }
puzzle-entry = { $number }. { $title }
puzzle-entry-solved = { $number }. { $title } ✓ solved
puzzle-is-solved = solved
puzzle-progress = { $solved } of { $total } solved
# $moves are the cards played and the steps taken, as in chess's "mate in 3".
puzzle-short-win = win in { $moves }
puzzle-short-survive = survive in { $moves }

## A try

puzzle-named = Puzzle { $number }: { $title }.
puzzle-daily-named = Daily puzzle: { $title }.
puzzle-task-win =
    { $moves ->
        [one] Win this turn, in one move.
       *[other] Win this turn, in { $moves } moves.
    }
puzzle-task-survive = Survive the foe's next turn. It takes { $moves } moves.
# In place of the round, at the top of the table: at most 19 columns.
puzzle-bar-win = ★ Win this turn
puzzle-bar-survive = ★ Survive the turn
puzzle-solved = Solved!
puzzle-aided = Done, but with help, so it does not count this time.
puzzle-shown = That is the solution.
puzzle-failed-standing = Not solved: { $foe } has { $life } life left.
puzzle-failed-fallen = Not solved: you did not survive.
puzzle-failed-escaped = Not solved: it got away.
puzzle-unstored = That it is solved could not be stored: { $trouble }
puzzle-try-again = Try again, or type "concede" for the solution.
# $advice is such as "play Gale", and $command what is typed for it.
puzzle-step = Solution: { $advice } ({ $command }).
puzzle-does-again = try again
puzzle-does-solution = solution
puzzle-does-next = go on
puzzle-does-back = back
pause-solution = Show the solution
puzzle-typed-concede = give up, and see the solution
puzzle-typed-hint = ask for the next move
puzzle-typed-quit = leave
puzzle-concede-title = Solution
puzzle-concede = With the solution shown, the puzzle does not count as solved this time.
puzzle-hint-assists = With a hint, the puzzle does not count as solved this time.
# The reason that is given with a hint.
puzzle-hint-why = it leads to the solution
puzzle-hint-none = There is no solution from here. Undo a move.

## The command line and files

help-command-puzzle = Win or survive in one turn. --solve shows how.
# After a review. $numbers is a list.
puzzle-kept =
    { $count ->
        [one] The win that you missed is now puzzle { $numbers }.
       *[other] The wins that you missed are now puzzles { $numbers }.
    }
puzzle-not-kept = A win that you missed could not be kept as a puzzle: { $trouble }
puzzle-imported =
    { $puzzles ->
        [one] Added one puzzle of your own.
       *[other] Added { $puzzles } puzzles of your own.
    }
puzzle-file = { $file }: a puzzle. { $title }, { $task }.
puzzle-needs = puzzle needs a number, "daily" or "list".
puzzle-unknown = there is no puzzle { $typed }. The ladder runs from 1 to { $last }, and "tidefall puzzle list" has them all.
puzzle-unsolvable = this puzzle has no solution.
puzzle-misplaced-card = a card of this kind cannot lie here
puzzle-bad-fight = a fight needs tides, and the first seat to move
puzzle-bad-id = must be 12 hexadecimal digits
puzzle-newer = a newer version of Tidefall wrote this

## Themes: a title of at most 28 columns, and a lesson of at most 120 that is told once the puzzle is solved

puzzle-title-missed = Missed in a duel
puzzle-title-missed-against = Missed against { $foe }
puzzle-title-wet-landing = A wet landing
puzzle-lesson-wet-landing = An arrival keeps to its lane. Flood that lane, and it drowns before it can strike.
puzzle-title-barred = No room to land
puzzle-lesson-barred = An arrival is lost if its slot is taken, even by one of its own side.
puzzle-title-quicksand = Mind the quicksand
puzzle-lesson-quicksand = Nothing deals damage from quicksand: get your creatures out of it, and theirs in.
puzzle-title-ground = The lie of the land
puzzle-lesson-ground = Rock stays dry at any tide, and a wreck shelters only what stands in it.
puzzle-title-dodge = Out of harm's way
puzzle-lesson-dodge = A wave's spell falls on a lane, not on a creature. What you need alive can move away.
puzzle-title-overboard = Overboard
puzzle-lesson-overboard = A land creature that is moved into the water drowns, however much life it has.
puzzle-title-flood = Let the sea in
puzzle-lesson-flood = Rising water drowns every land creature that it reaches, however much life it has.
puzzle-title-offering = A friend for the sea
puzzle-lesson-offering = A creature of your own can be worth more as it dies than where it stands.
puzzle-title-waterline = Move the waterline
puzzle-lesson-waterline = Moving the water moves the surf, and changes how hard creatures strike on both sides.
puzzle-title-shove = Out of the way
puzzle-lesson-shove = You need not kill an enemy to be rid of it. In another lane it meets something else.
puzzle-title-encore = Lash out
puzzle-lesson-encore = A creature lashes out even in its sleep, and one that is awake still has its strike afterwards.
puzzle-title-wake = A rude awakening
puzzle-lesson-wake = A creature that is woken strikes in the turn that it came, so set it first.
puzzle-title-mana = Pay your way
puzzle-lesson-mana = Gain the mana first, and a turn that was too dear becomes just affordable.
puzzle-title-stun = Lights out
puzzle-lesson-stun = A stunned creature skips its next strike. Stun what you cannot block.
puzzle-title-shield = Three lanes, one shield
puzzle-lesson-shield = A shield also guards the empty lanes beside it, for as long as it stands.
puzzle-title-crush = Straight through
puzzle-lesson-crush = With Crush, a frail blocker hardly blocks: what is left of the blow hits the foe.
puzzle-title-pack = Close ranks
puzzle-lesson-pack = A Pack creature strikes harder for each neighbour, even one that is asleep.
puzzle-title-company = First things first
puzzle-lesson-company = A creature that answers what you do must be on the table before you do it.
puzzle-title-clear = Clear the lane
puzzle-lesson-clear = Damage spent on a blocker comes back, when the creature behind it hits the foe.
puzzle-title-sidestep = Sidestep
puzzle-lesson-sidestep = A blocked creature is one step from an open lane.
puzzle-title-surf = Ride the surf
puzzle-lesson-surf = On either side of the waterline, a creature strikes harder.
puzzle-title-first-strike = The best defence
puzzle-lesson-first-strike = Your creatures strike before theirs, and what they kill never strikes back.
