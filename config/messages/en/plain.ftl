### Play as append-only text. Words in quotes, and those before a colon such as "take 1", are typed commands.
plain-indented = {"  "}{ $line }
plain-fact = { $name }: { $text }

## A duel

plain-creature =
    { $state ->
        [awake] Slot { $slot }: { $card }, { $damage } damage, { $life } life.
        [asleep] Slot { $slot }: { $card }, { $damage } damage, { $life } life, asleep.
        [spent] Slot { $slot }: { $card }, { $damage } damage, { $life } life, has attacked.
       *[stunned] Slot { $slot }: { $card }, { $damage } damage, { $life } life, stunned.
    }
plain-changed = Has fallen to half life, and changed.
plain-announced = Announced: { $intent }
plain-side = { $name }: { $life } life, { $mana } mana, { $handSize } in hand, { $pileSize } in pile.
plain-scripted = { $name }: { $life } life.
plain-coming = Coming: { $threat }
plain-heading = { $title }:
plain-dry = Slots 1-{ $dry } are dry.
plain-fleeting = { $life } of that life will end with this duel.
plain-weapon = Weapon { $weapon }: { $facts }
plain-weapon-used = Weapon { $weapon } (used): { $facts }
plain-lane = Lane { $lane }: { $text }
plain-if-finish = If you finish now:
plain-if-finish-idle = If you finish now, nothing of yours strikes.
plain-if-pass = Then, if { $name } plays nothing:
plain-then-wave = Then, in the turn of { $name }:
plain-hand = Hand { $place }: { $card }, { $facts }
plain-copies = { $copies } x { $card }, { $facts }
plain-grave =
    Your graveyard holds { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }, with { $top } on top:
plain-grave-empty = Your graveyard holds 0 cards.
plain-pile = Left in your pile:
plain-foe-deck = The deck of { $foe }:

## Choices

plain-prize = { $prize }. { $facts }
plain-ware = { $prize } for { $price } pearls. { $facts }
plain-choose = Choose one:
plain-skip-prize = take nothing.
plain-pearls = You have { $pearls } pearls.
plain-remove = take card N out of your deck for { $price } pearls ("deck" lists them).
plain-leave = go on.
plain-event-choice = { $label }. { $consequences }
plain-not-possible = Not possible: { $obstacle }
plain-event = { $event }. { $text }
plain-purse = You have { $life }/{ $maxLife } life, { $pearls } pearls.
plain-skip-event = walk on.
plain-pick = { $card }, { $facts }
# Under the card that would change.
plain-becomes = becomes { $card }, { $facts }
plain-or-becomes = or { $card }, { $facts }
plain-choose-form = { $card }, { $facts } Choose what it becomes:
plain-skip-pick = go back.
plain-island = { $island }. { $about } { $lasts } It has { $sites }.
plain-warden = Its warden is { $warden }, with { $life } life. { $about }
plain-choose-island = Choose the next island:

## An island

plain-legend-you = { $glyph } you
plain-legend-foe = { $glyph } foe
plain-legend-elite = { $glyph } elite
plain-legend-warden = { $glyph } warden
plain-legend-chest = { $glyph } chest
plain-legend-camp = { $glyph } camp
plain-legend-shrine = { $glyph } shrine
plain-legend-trader = { $glyph } trader
plain-legend-event = { $glyph } event
plain-ground = . land, ! sinks next, ~ water
plain-walk-foe = { $foe }, { $life } life, { $coast }
# $sinks is a phrase such as "sinks in 3 steps".
plain-walk =
    { $goal }; { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } away, { $sinks }.
plain-walk-first = First: { $site }.
plain-walk-fights = On the way you must fight { $foes }.
plain-standing = { $life }/{ $maxLife } life, { $pearls } pearls, score { $score }, step { $steps }.
# $ways are typed commands.
plain-here = You are at { $place }, which { $sinks }. You can go { $ways }.
plain-foe = { $foe }: { $about } Deck: { $cards }.
plain-card = Card { $place }: { $card }, { $facts }
plain-keywords = Keywords:
plain-seed = Seed: { $seed }
plain-aboard = You are on { $island }, island { $leg } of { $legs }.
plain-introduction = { $title }: { $name } the { $hero }, { $difficulty }, seed { $seed }.

## The prompt

plain-hint = Hint: { $move } ({ $why }).
plain-unchanged = Nothing has changed.
plain-type-help = Type "help" for the commands.
plain-line-too-long = That line is too long; the limit is { $bytes } bytes.
plain-confirm = { $question } Type "yes" to go on.

## Hosting and joining

plain-wants-rematch = { $name } would like a rematch.
plain-is-here = { $name } is here.
plain-still-waiting = Still waiting. Type "quit" to leave.
plain-ask = { $question } Type "{ $yes }" or "quit".
plain-they-bring = { $name } brings { $deck }:
plain-you-bring = You bring { $deck }.
plain-ask-rules = Play under { $rules }?
plain-awaiting-agreement = Waiting for { $name } to agree.
plain-versus = { $first } v { $second }. You are { $you }.
plain-their-turn = It is { $name }'s turn.
plain-no-replay = The host's replay did not arrive.
plain-replay-kept = The replay is kept, under "Watch replay" in the menus.
plain-ask-rematch = Play again, with the seats swapped?
