## Why the code of a deck or a voyage is refused.

code-none = That is no code, or its start is missing. A code begins with { $prefix }
code-not-voyage = That is the code of a deck, not of a voyage.
code-not-deck = That is the code of a voyage, not of a deck.
code-too-long = That is too long: a code has at most { $most } characters.
code-cut = The code is cut short: it has { $length } of its { $wanted } characters. Copy all of it.
code-cut-at-start = The code is cut short: this is only its start. Copy all of it.
code-mistyped = The code is mistyped: a character is wrong, missing or too many. Copy it again.
code-other-version = The code is from another version of Tidefall, and this one cannot deal the same. You both need the same version.
code-deck-other-version = The code is from another version of Tidefall, and this one cannot read its deck: { $cause }
code-daily-to-come = The code is that of a daily voyage whose day has not come here.
# $why names the pack, and says whether it is missing or differs.
code-needs-pack = The code cannot be sailed: { $why }.
code-deck-bonus = The deck of this code uses the bonus rules, which need --bonus.
code-deck-too-large = This deck is too large for a code, which has at most { $most } characters. Send its file instead.

## Asking for a code.

code-deck-needs = deck code needs a deck, as in: tidefall deck code deluge
code-pick-deck = Paste a deck's code
code-paste-deck = Paste the deck's code
code-new-voyage = Voyage from a code
code-new-voyage-hint = sail the very voyage that a friend sailed
code-paste-voyage = Paste the voyage's code
code-terms = You get your friend's hero, depth, power-ups and unlocks. It has its own high scores, pays no gold and opens no depth.
help-command-code = Sail a friend's voyage, from the code on their end screen.
help-command-deck-code = Print a deck as one word, which works as a DECK.

## A challenge is a voyage that was dealt from a code.

unearned-challenge = A voyage from a code has its own high scores. It pays no gold and opens no depth.
report-list-challenge = Challenge with seed { $seed }
challenge-code = Challenge a friend: { $command }
# In place of the last, where the command does not fit.
challenge-short-code = Its code: { $code }
challenge-long-code = Share has this voyage's code, to challenge a friend.
# $reach is one of the reach- messages.
challenge-friends-run =
    { $place ->
        [ahead] { $name } is { $gap } ahead of you: { $score } points, { $reach }.
        [behind] { $name } is { $gap } behind you: { $score } points, { $reach }.
       *[level] { $name } is level with you: { $score } points, { $reach }.
    }
challenge-own-run =
    { $place ->
        [ahead] Another run of yours had { $gap } more: { $score } points, { $reach }.
        [behind] Another run of yours had { $gap } less: { $score } points, { $reach }.
       *[level] Another run of yours had the same: { $score } points, { $reach }.
    }
reach-won = won
# $island is its number on the route, or 0 on an expedition.
reach-fell =
    { $island ->
        [0] fell to { $foe }
       *[other] fell to { $foe } on island { $island }
    }
reach-gave-up =
    { $island ->
        [0] gave up
       *[other] gave up on island { $island }
    }
