### The deck builder. Single capital letters in its sentences are keys, which never change.

builder-title = Deck builder
# Stands before the deck's name.
builder-heading = Deck builder:
builder-unsaved = (not saved)
builder-contents =
    { $creatures ->
        [one] { $creatures } creature
       *[other] { $creatures } creatures
    }, { $spells ->
        [one] { $spells } spell
       *[other] { $spells } spells
    }

## The two panes. Their titles have 20 columns.

builder-filter-all = All cards
builder-filter-build = { CAPITAL($build) } build
builder-filter-land = Land creatures
builder-filter-sea = Sea creatures
builder-filter-spells = Spells
builder-filter-own = Own cards
builder-filter-title = Show which cards?
# In the search field, while it is empty.
builder-search = search
builder-search-advice = Type a name, or words of a card's text.
builder-no-match = No card matches. Esc shows them all again.
# $size is a number, or builder-short-size.
builder-deck = Deck: { $size }
# $marked cards are too strong or too weak.
builder-deck-marked = Deck: { $size }, { $marked } marked
builder-short-size = { $cards } of { $fewest }
builder-empty-deck = Empty so far. Choose a card on the left, and Enter adds it. Or paste a list.
builder-kind-creature = creature
builder-kind-spell = spell
# Beside a card that is too strong or too weak.
builder-mark-strong = strong
builder-mark-weak = weak

## The chosen card.

builder-own-card = { $card }, an own card
builder-plain-card = It has no traits or abilities.
builder-effect = Drawn early: { $points } points of wins ({ $low } to { $high }).
builder-effect-strong = Drawn early: { $points } points of wins ({ $low } to { $high }), too strong.
builder-effect-weak = Drawn early: { $points } points of wins ({ $low } to { $high }), too weak.

## The charts, which are 22 columns wide.

builder-wins-title = Wins against
# All the built-in decks for a rule set, in 10 columns.
builder-peers-tides = Tide decks
builder-peers-classic = Classics
builder-wins-lacking =
    { $cards ->
        [one] Add { $cards } more card, and the deck is played against each built-in one while you work.
       *[other] Add { $cards } more cards, and the deck is played against each built-in one while you work.
    }
builder-duels-stopped = The duels stopped: { $reason }
builder-duels = { NUMBER($games) } duels
builder-verdicts-title = Best and worst
builder-no-verdicts = The duels have yet to tell.
builder-curve-title = Cost curve
builder-average-cost = average { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) }

## What a key does, after its name. Eight of them share a row of 80 columns.

builder-key-add = add
builder-key-remove = remove
builder-key-pane = pane
builder-key-search = search
builder-key-filter = filter
builder-key-new = new card
builder-key-edit = edit card
builder-key-undo = undo
builder-key-redo = redo
builder-key-rules = rules
builder-key-report = report
builder-key-try = try it
builder-key-save = save
builder-key-leave = leave
builder-key-done = done

## What came of a key, in one row.

builder-discarded = { $card } is out. U brings it back.
builder-nothing-to-undo = There is nothing to undo.
builder-nothing-to-redo = There is nothing to redo.
builder-deck-full = A deck has at most { $most } cards.
builder-own-cards-full = A deck has at most { $most } own cards.
builder-not-in-deck = The deck has no { $card }.
builder-rival = T now tries your deck against { $deck }.
builder-saved = Saved as { $path }. Duels now offer it, and C shows its code.
builder-saved-draft = Saved as { $path }. It is a draft until it has { $fewest } cards.

## Pasting a list of cards.

builder-paste-too-long = That is too long to paste. Save it as a file, and open that.
builder-paste-refused-title = Nothing was pasted
builder-paste-form = The builder takes a list with lines such as: 2 Shark
builder-paste-fault = Line { $line }: { $cause }
builder-paste-title =
    { $cards ->
        [one] Paste { $cards } card
       *[other] Paste { $cards } cards
    }
builder-paste-add = Add them to the deck
builder-paste-replace = Replace the deck
builder-pasted =
    { $cards ->
        [one] Pasted { $cards } card. U undoes it.
       *[other] Pasted { $cards } cards. U undoes it.
    }

## Saving and leaving.

builder-too-few-title = Too few cards
builder-too-few =
    { $lacking ->
        [one] A deck has at least { $fewest } cards. Add { $lacking } more card.
       *[other] A deck has at least { $fewest } cards. Add { $lacking } more cards.
    }
builder-ask-name = Name the deck:
builder-name-taken = There is a deck named { $name }.
builder-name-taken-classic = There is a deck named { $name }. It will become an open deck, which the classic text duel cannot play.
builder-not-saved-title = Not saved
builder-leave-title = Leave the builder?
builder-leave = The deck has changes that are not saved.
builder-stay = Keep building

## The help page: some keys, and what they do.

builder-help-move = Move, and go between the game's cards and your deck.
builder-help-add = Add a copy.
builder-help-remove = Remove a copy. So does Backspace.
builder-help-discard = Remove every copy. An own card is forgotten too.
builder-help-mouse = A click moves a copy to the other pane; a right click does the reverse.
builder-help-search = Search names and texts.
builder-help-filter = Show one build or one kind of card.
builder-help-cost-keys = 0 to 7
builder-help-cost = Show the cards of one cost. Esc shows all again.
builder-help-new = Design a card of your own.
builder-help-edit = Change a card. One of the game's becomes an own card.
builder-help-paste = Take in a list with lines such as: 2 Shark
builder-help-undo = Undo and redo.
builder-help-rules = Change between the tide rules and the classic ones.
builder-help-report = Read all that the duels in the background have found.
builder-help-try = Choose the opponent's deck, and try yours against it. A trial earns nothing.
builder-help-save = Save the deck, to play it from New game. With too few cards it is kept as a draft.
builder-help-code = Show and copy the deck's code, which a friend can paste into their game.
builder-code-title = The deck's code
builder-help-duels = After each change, the deck meets every built-in one again. The first row sums up those made for the rules in play. The figure after ± is half of a 95% interval. { builder-method }
builder-method = Both sides play as the normal computer does, and take the first seat in turn. A card's effect is the chance to win when it comes early, minus the chance when it does not. It is called strong or weak once that is clearly more than { $points } points.

## The report.

builder-report-peers = Wins against the decks made for these rules: { $rate }
builder-report-others = Against the other decks
builder-report-cards = The effect of each card, in points
builder-report-interval = ({ $low } to { $high })
builder-report-strong = too strong
builder-report-weak = too weak
builder-report-source = From { NUMBER($games) } duels, with 95% intervals. { builder-method }
