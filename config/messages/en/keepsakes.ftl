### Flotsam, which is used once, and charms, which go on a card. "throw", "open" and "drop" are also typed commands.

## What a piece of flotsam does. $thrown and $opened are sentences.

flotsam-thrown = In a duel: { UNCAPITAL($thrown) }
flotsam-opened = On the island: { UNCAPITAL($opened) }
flotsam-either = In a duel: { UNCAPITAL($thrown) } Or on the island: { UNCAPITAL($opened) }

## Which cards a charm fits. What it gives them follows.

charm-fits-creature = Fits a creature.
charm-fits-land = Fits a land creature.
charm-fits-shield = Fits a shield.
charm-fits-small = Fits a creature that costs 2 or less.
charm-fits-large = Fits a creature that costs 3 or more.
charm-fits-spell = Fits a spell.
charm-fits-enemy-spell = Fits a spell aimed at an enemy.
charm-fits-friend-spell = Fits a spell aimed at a friend.

## What sort of thing it is, in a list and on its frame.

keepsake-kind-flotsam = flotsam
keepsake-kind-charm = charm
keepsake-flotsam =
    { $rarity ->
        [rare] rare flotsam
        [uncommon] uncommon flotsam
       *[common] flotsam
    }
keepsake-charm =
    { $rarity ->
        [rare] rare charm
        [uncommon] uncommon charm
       *[common] charm
    }
# $kind is one of the two above.
keepsake-facts-flotsam = { CAPITAL($kind) }, for one use. { $text }
keepsake-facts-charm = { CAPITAL($kind) }. { $text }

## A card that bears a charm: after its text, and in a list of names.

card-charm = Charm: { $charm }.
card-charmed = { $card } ({ $charm })

## Taking and using them.

charm-could-go-on = It could go on { $cards }.
pick-to-charm = Put { $charm } on which card?
flotsam-full = You hold { $most }, so one would have to go.
flotsam-to-drop = You can carry { $most } pieces of flotsam. Leave which behind?
flotsam-to-open = Your flotsam. Open a piece?
# On the board. $text is what it does.
flotsam-for-throwing = Flotsam, one use. { $text }
flotsam-for-island = Flotsam, to open on the island.
flotsam-none = You have no flotsam.
# A button.
flotsam-open = Open { $flotsam }
# What a key does, in the row at the foot of the screen.
flotsam-does-open = open
flotsam-does-show = flotsam ({ $pieces })
guide-key-open = look at your flotsam, and open a piece
guide-key-flotsam = go to your flotsam, and again to the next piece
guide-voyage-keepsakes = Flotsam works once, and you can carry { $most } pieces. Throw one in a duel, for no mana, or open it on the island. A charm gives one card a trait or an ability for the whole voyage, and the card then bears a ♣.
guide-sign-charm = the card bears a charm
# A heading.
flotsam-heading = Flotsam
# Tips, each of which should fit one row.
island-tip-flotsam = Flotsam costs no mana, and works once. Keep it for a bad turn.
fight-tip-flotsam = A bad turn? Press { $key } for your flotsam, which costs no mana.
island-tip-charm = A charm stays on its card for the whole voyage. A card takes one.

## Outcomes, and why there are none.

outcome-flotsam = Gain the flotsam { $flotsam }.
outcome-charm = Gain the charm { $charm }.
outcome-flotsamRandom = Gain random flotsam.
outcome-charmRandom = Gain a random charm.
obstacle-charm = { $charm } fits none of your cards.
obstacle-spares = There is none that you could use.
obstacle-for-duels = { $flotsam } is for a duel.
obstacle-unhurt = You have no wounds.
move-refused-no-flotsam = You have no such flotsam.
move-refused-not-thrown = That flotsam works only on the island.
refused-charm = { $charm } does not fit that card.
refused-during-charm = Take the card that the charm is to go on, by its number.
refused-during-drop = You have too much flotsam: drop a piece, or open one.

## The story. $name is the player's.

story-charmed = { $card } now bears { $charm }.
story-opened = { $name } opens { $flotsam }.
story-dropped = { $name } leaves { $flotsam } behind.

## What a hint advises, and why.

advice-throw = throw { $flotsam }
advice-open = open { $flotsam }
advice-drop = drop { $flotsam }
why-take-flotsam = it may get you out of trouble
why-take-charm = it suits one of your cards
why-attach = it gains most by the charm
why-open = it does more now than it is likely to later
why-drop = you will miss it least
