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
