### The duel's screen. The smallest window has 80 columns, and a card on it 9 inside its frame.

## Labels in a lane or a slot, of at most 9 columns.

# $strike is an arrow and the damage, as ↑3.
board-strike-foe = { $strike } foe
board-strike-you = { $strike } you
board-strike-kills = { $strike } kills
board-floods =
    { $rounds ->
        [1] flood next
       *[other] flood in { $rounds }
    }
board-dries =
    { $rounds ->
        [1] dry next
       *[other] dry in { $rounds }
    }
board-stays-dry = stays dry
# The cursor on an empty slot: one that can be chosen, and any other.
board-here = here
board-slot = slot
board-surf-bonus = surf +{ $damage }
# Water in which this side's land creatures can stand.
board-stilts = stilts

## In a card's top edge, or flashed over it: at most 7 columns.

board-surf = surf
board-fate-dies = dies
board-fate-drowns = drowns
board-fate-swept = swept
board-fate-stolen = stolen
board-stunned = stunned

## The bars and the ruler.

board-dry = { $slots } dry
# $dry is board-dry, and $forecast the dry slots of the coming rounds. At most 28 columns.
board-ruler = { $dry }, then { $forecast }
board-ruler-still = { $dry }, still water
# Each stands before a number of cards.
board-count-hand = hand
board-count-pile = pile
board-count-grave = grave
# $state is one of the next three, or the name of whoever is to act, cut to the same width.
board-round = Round { $round }: { $state }
board-your-turn = your turn
board-assisted = assisted
board-over = over
# In brackets after a player's life. $change has its sign, as -9. At most 10 columns.
board-life-next = { $change } next
# In its place, if the reader or the foe will have no life left. At most 9 columns.
board-lethal = LETHAL
board-falls = will fall
board-sacrifice = Sacrifice
board-end-turn = End turn
board-phase = Phase { $phase }
board-empty-hand = Your hand is empty.

## What a key does, after its name.

board-key-undo = undo
board-key-hint = hint
board-key-all-attack = all attack
board-key-sacrifice = sacrifice
board-key-play = play
board-key-step = step
board-key-end-turn = end turn

## Why a key does nothing.

board-too-dear = That costs { $cost } mana, and you have { $mana }.
board-no-target = There is no creature to aim at.
board-no-stepper = You have no creature to step.
board-no-slot = No slot is free for it.
board-sacrifice-what = Put the cursor on a card in your hand to sacrifice it.

## The sidebar.

board-more-details = { $count } more: press =
board-point-at-card = Point at a card.

## Remarks on what is under the cursor. Several may follow each other.

# A card, a power, a player or a slot, and what there is to say of it.
board-about = { $name }: { $text }
board-about-uncommon = { $name } (uncommon): { $text }
board-about-rare = { $name } (rare): { $text }
board-no-surf = This duel has no surf.
board-about-creature = { $name }: { $damage } damage, { $life } life.
board-is-asleep = Asleep.
board-is-spent = Has attacked.
board-is-stunned = Stunned: it misses its next strike.
board-slot-number = Slot { $slot }
board-about-empty = { $name }: empty.
# The strikes in one lane: one clause, or several joined by board-strike-then.
board-strikes = → { $strikes }.
board-strike-then = { $first }, then { $next }
# $name is a list of three or more.
board-many-powers = { $name }: = explains them.
board-about-opponent = { $name }: your opponent.
board-wields = Wields { $weapon }: { $text }
board-top-of-grave = On top of the graveyard: { $card }.
board-about-self = { $name }: { $life } life. Your next turn brings { $mana } mana.
board-about-self-fleeting = { $name }: { $life } life, of which { $fleeting } will end with this duel. Your next turn brings { $mana } mana.
board-about-end-turn = End your turn.
board-next-mana = You will start the next with { $mana } mana.
board-hand-full = Your hand is full, so the draw will cost 1 life.
board-hand-limit = A hand holds { $cards } cards.
board-about-sacrifice = Give up a card from your hand for 1 life.
board-futile = Nothing comes of it.
board-move-wins = With this, the turn wins!
board-move-loses = With this, the turn loses!
board-ending-wins = Ending the turn wins!
board-ending-loses = Ending the turn loses!
board-choose-then-slot = Choose this creature, and then a slot for it.
board-replaces = Replaces your { $card }, which dies.

## Headings of the look-up page.

board-look-announced = Announced
board-look-short-for = Short for
board-look-water = The water
board-look-other-words = Other words in view
board-look-signs = Signs

## Tips for a beginner. Each has one row of at most 72 columns.

board-tip-aiming = Choose with ←→ and Enter, or go back with Esc.
board-tip-weapon = Your weapon works once a turn, for mana.
board-tip-take-weapon = Your weapon works once a turn, for mana. Press { $key } to take it up.
board-tip-shield = A shield must fall before anything else can be attacked.
board-tip-target = ←→ picks a target. Nothing hits back, and wounds stay.
board-tip-flooded-slot = Pick a slot. Only sea creatures stand in flooded ones (≈).
board-tip-slot = Pick a slot with ←→, then press Enter.
board-tip-all-attack = Choose a creature to attack with, or press x to send all at the foe.
board-tip-attack =
    { $creatures ->
        [one] { $creatures } creature can attack, once each turn (then ==). Choose one.
       *[other] { $creatures } creatures can attack, once each turn (then ==). Choose one.
    }
board-tip-pay = You can pay for the double-framed cards: ◆ mana, ▲ damage, ♥ life.
board-tip-full-hand = A full hand costs life. Press Del on a card to trade it for 1 life.
board-tip-asleep = A new creature sleeps (zz) until your next turn. End this one.
# The commands are typed in English in every language.
board-tip-commands = You can also type commands, such as "finish" or "help".
board-tip-goal = Bring the foe's { $life } life to 0. End your turn: unspent mana is kept.
board-tip-placing-lanes = It strikes straight ahead, and blocks whatever stands opposite.
# It quotes board-floods.
board-tip-placing-waterline = Land creatures drown when their slot floods: mind "flood next".
board-tip-placing-surf = The surf hits harder, but it moves with the water. Look a round ahead.
board-tip-opening-lanes = Pick a card: 1-7, or ←→ and Enter. ◆ mana, ▲ damage, ♥ life.
board-tip-opening-waterline = Now the water moves each round. The row under your slots says when.
board-tip-opening-surf = Creatures in the surf, on either side of the waterline, hit harder.
board-tip-ending = Tab ends your turn, and your creatures strike as ↑ shows.
board-tip-resting = New creatures sleep (zz) for a turn. Tab ends yours; mana is kept.
board-tip-drowns = A creature marked "{ board-fate-drowns }" is lost unless you move it or the water.
board-tip-block = ↓ is what the foe will strike. Set a creature in that lane to block it.
board-tip-empty-lane = An empty lane lets your strike through to the foe.
board-tip-look-up = Press = on any card or slot to look up its words.
