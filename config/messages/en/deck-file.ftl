### A deck's file. A message that starts in lower case follows a place in the file and a colon.
### Words in straight quotes are the file's own keys and values, which are never translated.

# Completes "must be …" and "A name is …".
deck-file-name-rule = text of 1 to { $longest } characters, not blank, with no control characters
deck-file-not-classic = this is an open deck, which the classic duel cannot play; play it with: tidefall duel { $deck }
deck-file-flawed-card = in { $card }, { $flaw }

## What each part of an ability is for, in the card designer.

deck-file-about-when = The moment at which it acts. A spell's is always "cast".
deck-file-about-of = Whose moment it waits for. Left out, a creature waits for its own.
deck-file-about-if = What must hold of the duel, or of the creature that the moment is about.
deck-file-about-do = What it does.
deck-file-about-amount = How much. Left out, it is 1.
deck-file-about-per = What the amount is multiplied by.
deck-file-about-to = Whom it acts on.
deck-file-about-which = Narrows the target to the creatures of which this holds.
deck-file-about-once = At most once in each turn, or in the duel.
deck-file-about-every = Only in every second round, or third, and so on.
deck-file-about-phase = Only before (1), or only after (2), you have fallen to half life and ended a turn.
deck-file-about-lanes = The slots that the target "lane" takes in turn, one each round.
deck-file-about-token = The creature that "summon" makes. It has no effects, and summons nothing itself.
deck-file-about-name = Its name: { $rule }.

## What stands where a value was expected. Each is a $found.

deck-file-found-text = the text { $text }
deck-file-found-array = an array
deck-file-found-object = an object

## What a message is about. Each is a $subject, and so is a key in quotes.

deck-file-a-deck = a deck
deck-file-an-open-deck = an open deck
deck-file-a-creature = a creature
deck-file-a-spell = a spell
deck-file-a-card = a card
deck-file-a-token = a token
deck-file-a-trait = a trait
deck-file-a-lane = a lane
deck-file-an-effect = an effect
deck-file-an-ability = an ability
deck-file-token-ability = a token's ability
deck-file-token-kind = a token's "kind"
deck-file-spell-name = a spell's "name"
deck-file-effect-name = an effect's "name"
deck-file-effect-amount = an effect's "amount"
deck-file-count = the count of { $card }

## A wrong value.

# $allowed is a list of choices, or another message that completes "must be".
deck-file-wrong = { $subject } must be { $allowed }, not { $found }
deck-file-not-integer = { $subject } must be an integer from { $least } to { $most }, not { $found }
deck-file-not-flag = { $subject } must be true or false, not { $found }
deck-file-not-text = { $subject } must be text, not { $found }
deck-file-not-array = { $subject } must be an array, not { $found }
deck-file-not-object = { $subject } must be an object, not { $found }
deck-file-not-counts = "cards" must be an object that counts copies by name, such as {"{"} "Shark": 2 {"}"}, not { $found }
deck-file-not-in-schema = { $subject } must be one that "tidefall deck schema" lists, not { $found }
# A suggestion follows.
deck-file-misspelt = { $subject } cannot be { $found }.
deck-file-wrong-length = { $subject } holds { $least } to { $most } entries, not { $length }
deck-file-bad-title = the title must be { $rule }
deck-file-bad-author = the author must be { $rule }

## A wrong key.

deck-file-missing-of-exact = the key { $key } is missing; { $subject } has exactly { $keys }
deck-file-unknown-of-exact = unknown key { $key }; { $subject } has exactly { $keys }
deck-file-missing-key = the key { $key } is missing; { $subject } needs { $keys }
deck-file-unknown-key = unknown key { $key }; { $subject } may have { $keys }
# A suggestion follows.
deck-file-misspelt-key = unknown key { $key }.

## The rules that span cards.

deck-file-size = a deck has { $fewest } to { $most } cards, and this one has { $total }
deck-file-size-more = a deck has { $fewest } to { $most } cards, and this one has more
deck-file-size-names = a deck has { $fewest } to { $most } cards, and this one names { $names }
deck-file-size-section = { $subject } has more than { $most } cards; a deck has { $fewest } to { $most }
deck-file-bonus-key = "speedy" is a bonus rule; pass --bonus to allow it
deck-file-bonus-spell = the spell { $card } is a bonus rule; pass --bonus to allow it
deck-file-some-speedy = the key "speedy" is missing; it must be on every creature or on none
deck-file-clash = { $card } has { $key } { $found } here but { $earlier } earlier; creatures of one name must agree in every value
deck-file-own-twice = there is an own card named { $card } already; give this one another name
deck-file-counted-twice = { $card } is the same card as { $earlier }; count it once
deck-file-many-abilities = own cards and their tokens have at most { $most } abilities in all
# A suggestion follows, or one of the two pieces of advice below.
deck-file-no-card = there is no card named { $card }.
deck-file-define-it = Define it under "own".
deck-file-list-advice = A line is a count and a name, such as "2 Shark", or "Title: ...".

## A card that makes no sense.

deck-file-empty-card = a creature needs life, and a spell an effect or an ability
deck-file-spell-with-body = a spell has no damage, life or traits
deck-file-trait-twice = a trait is named twice
deck-file-late-aim = only a spell's first effect may be aimed
deck-file-flawed-ability = ability { $number }: { $flaw }
deck-file-bad-token = a token is a creature without "effects"
deck-file-bad-weapon = a weapon has the kind "spell"
