### The altars of a voyage, and the fourth island that they raise.

site-altar = Altar
legend-altar = altar
plain-legend-altar = { $glyph } altar
mark-altar = altar
place-altar = Asks you to give something up. Give on all three islands, and a fourth rises.
why-visit-altar = the fourth island asks for a gift there
why-beyond = the voyage is won already, so there is nothing to lose
why-home = the voyage is won
outcome-forfeit-relic = Lose the relic that you found last.
outcome-forfeit-card = Lose your rarest card.
outcome-forfeit-flotsam = Lose the flotsam that you found last.
outcome-forfeit-charm = Lose a card that has a charm.
outcome-forfeit-named-flotsam = Lose the flotsam { $name }.
outcome-forfeit-named-charm = Lose the card { $name }, with its charm.
outcome-forfeit-named-relic = Lose { $name }, the relic that you found last.
outcome-forfeit-named-card = Lose { $name }, your rarest card.
outcome-gift = Give at the altar of all three islands, and a fourth rises beyond the third warden.

obstacle-forfeit-relic = You carry no relic.
obstacle-forfeit-card = It is your last card.
obstacle-forfeit-flotsam = You carry no flotsam.
obstacle-forfeit-charm = No card of yours has a charm.

# $gift is Blood, Keepsake or Pride.
story-gift =
    { $left ->
        [0] The sea accepts { $gift }. Far out, beyond this island's warden, something begins to rise.
        [one] The sea accepts { $gift }. It will ask once more.
       *[other] The sea accepts { $gift }. It will ask { $left } times more.
    }
story-risen = The voyage is won! And where there was only sea, { $island } has risen.
gifts-title = Given to the sea
# $gifts is a list such as "Blood and Keepsake".
gifts-some = { $gifts }. Give at the altar of every island, and a fourth rises.
gifts-all = { $gifts }. A fourth island lies beyond the third warden.
gifts-vain = { $gifts }, in vain: an altar was passed by.
beyond-heading = The voyage is won, and stays won. Sail on, or go home?
beyond-home = Go home
beyond-home-about = End the voyage here, as a win.
# $points is what the last warden adds to the score.
beyond-stakes = Your score and your gold are safe whatever happens out there. Beating the last warden brings a bonus of { $points } points.
advice-sail = sail to { $island }
advice-home = go home
advice-choose = choose { $choice }
advice-pick = pick { $card }
cause-home = Went home from { $island }, and left the last warden to the sea.
ending-voyage-won = The voyage is won
ending-score-victory = Voyage won
ending-score-beyond = The last warden
ending-score-capped = The most for a loss

blurb-stage-slackwater = The eye of the sea, where every tide begins.
blurb-event-the-red-altar = A basin of red stone, dry though the spray blows over it. Whoever sinks these islands is owed something, says the rim, and can be called to account. The first payment is made from the wrist.
blurb-event-the-green-altar = The second basin is green with the bronze and gold of those who came this far. The sea has no use for treasure. It only wants to watch you open your hand.
blurb-event-the-black-altar = The last basin has no bottom. Far down in it something turns over, and waits to hear what you would least like to sail without.

## A warden's entrance, and a hero's ending.

entrance-title = { $warden } ♥{ $life } · { $ground }
entrance-greeting = "{ $greeting }"
plain-entrance = { $ground }. { $warden } says: "{ $greeting }"
entrance-beware = Beware
entrance-fight = fight
epilogue-home = The { $hero } comes home
epilogue-fallen = The { $hero } goes under
epilogue-stilled = The { $hero } stills the tide
epilogue-altars = Far out, the tide is still coming in. It can be reached, by whoever gives at all three altars.
