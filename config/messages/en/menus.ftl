### The title, and the menus that start a game. A hint stands in brackets after its entry.

title-tagline = Cross the island before it sinks.

## The main menu. An entry has 18 columns, and is also the title of what it opens. A hint has 55.

menu-continue = Continue
menu-new-game = New game
menu-new-game-hint = a voyage, an expedition or a duel
menu-load = Load save
menu-load-hint = go on with any game that you left
menu-replays = Watch replay
menu-replays-hint = a finished game, move by move
menu-scores = High scores
menu-scores-hint = the best runs, yours and your friends'
menu-logbook = Logbook
menu-logbook-hint = your games, win rates and a bestiary
menu-harbour = Harbour
menu-harbour-hint = power-ups, shop, achievements, collection
menu-workshop = Workshop
menu-workshop-hint = make your own decks and maps
menu-guide = How to play
menu-guide-hint = the rules and the keys
menu-settings = Settings
menu-settings-hint = sound, colour, mouse and speed
menu-recovery = Data recovery
menu-recovery-hint = backups, checks and repair
menu-quit = Quit
menu-harbour-gold = { $gold } gold; { menu-harbour-hint }
menu-main = Main menu
menu-invalid-file = A file is not valid

## The Workshop.

menu-workshop-question = What will you make?
menu-editor = Map editor
menu-editor-hint = draw an island of your own
menu-builder = Deck builder
menu-builder-hint = invent a deck, and see how it fares

## New game.

new-which = What will you play?
new-first-voyage = First voyage
new-first-voyage-hint = learn as you play
new-voyage = Voyage
new-voyage-hint = one deck across three sinking islands
new-expedition = Expedition
new-expedition-hint = the short game: one island, classic rules
new-daily-voyage = Daily voyage
new-daily-voyage-hint = the { $hero }, with { $twists }
new-daily-expedition = Daily expedition
new-daily-expedition-hint = { $island } as the { $hero }
new-computer-duel = Duel against the computer
new-shared-duel = Duel for two
new-shared-duel-hint = at one keyboard
new-join = Join a duel
new-join-hint = paste a friend's invite
new-host = Host a duel
new-host-hint = for a friend at another computer
new-which-hero = Which hero?
new-which-deck = Which deck?
new-not-now = Not now
# $how says what opens it.
new-locked = locked: { $how }

## An expedition.

embark-which-island = Which island?
embark-how-hard = How hard?
embark-own-map = your own map
embark-won = { $island } ✓
embark-hero = ♥{ $life }, { $weapon }. { $about }
embark-difficulty = { $about } Score { $percent }%

## A voyage.

sail-title = Voyage: the { $hero }
sail-hero-rule = { $hero } ♥{ $life }, { $weapon }. { $rule }
sail-hero-won = { $hero } ✓ depth { $depth }
sail-deck-unearned = locked: the achievement { $achievement }
sail-deck-locked = locked: { $price } gold in the Harbour
sail-how-deep = How deep?
sail-ladder = Each depth adds a hardship to those before it, and { $percent }% to the score.
sail-depth = { $depth } { $hardship }
sail-depth-locked = locked: win depth { $depth }
sail-calm = 0 Calm water
sail-calm-hint = no hardships
# $day is such as 2027-01-31.
sail-daily-title = Daily voyage { $day }
sail-daily-twist = { $twist } { $rule }
# The start of the line above, in a colour of its own.
sail-daily-twist-name = { $name }:
sail-daily-same = It is the same for everyone, without power-ups.
sail-daily-seen = You have seen the computer play it, so it earns nothing.
sail-daily-unfinished = Your first attempt is unfinished. Sailing again marks it assisted.
sail-daily-attempted = You have had today's attempt.
sail-daily-first = Only your first attempt enters the day's list.
sail-set-sail = Set sail
sail-assisted = Set sail, assisted
sail-again = Sail again, off the list

## Choosing a deck.

pick-deck-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
pick-deck-hint = { pick-deck-cards }; { $about }
pick-deck-bonus = { $deck } (bonus rules)
pick-deck-draft = { $deck } (draft)
pick-deck-draft-hint = { $count } of { $fewest } cards
pick-deck-invalid = { $deck } (invalid)
pick-deck-invalid-hint = Enter shows why
pick-deck-finish-draft = Finish this draft in the deck builder
pick-deck-not-valid = This deck is not valid

## Setting up a duel: a table of labels and values.

setup-question = Start, or change something first
setup-start = Start the duel
setup-my-deck = Your deck
setup-my-deck-question = Which deck do you play?
setup-its-deck = Its deck
setup-its-deck-question = Which deck does the computer play?
setup-deck = Deck { $number }
setup-deck-question = Which deck does { $name } play?
# The second side plays the deck of the first.
setup-same-deck = { $deck } too
# Also the name that a player has until another is typed: 20 characters at most.
setup-player = Player { $number }
setup-player-question = Who is player { $number }?
setup-name-rule = A name has 1 to { $longest } characters, and no control characters.
setup-name-taken = The other player has that name.
setup-opponent = Opponent
setup-opponent-question = How strong an opponent?
setup-rules = Rules
setup-first-turn = First turn
setup-first-you = you
setup-first-computer = the computer
setup-head-start = Head start
setup-opponent-random = random
setup-opponent-random-hint = any legal move
setup-opponent-easy = easy
setup-opponent-easy-hint = sensible, with a beginner's mistakes
setup-opponent-normal = normal
setup-opponent-normal-hint = plans its turn, and never misses a win
setup-opponent-hard = hard
setup-opponent-hard-hint = searches the cards you might hold
setup-opponent-expert = expert
setup-opponent-expert-hint = tries more plans, and thinks for up to a second
setup-opponent-bot = bot
setup-opponent-bot-hint = a program of yours, started by a command
setup-rules-tides-hint = lanes, surf and a moving waterline
setup-rules-classic-hint = any creature attacks any other
setup-head-start-fair = fair
setup-head-start-fair-hint = the second seat gets what these decks need
setup-head-start-classic = none
setup-head-start-classic-hint = nothing for the second seat
hire-about = A bot is a program on this computer, which is started now.
hire-check = "tidefall bot check" tries one out.
hire-question = Which command starts the bot?

## The player's name.

naming-question = What is your name?
naming-for-friend = Your friend will see this name.
naming-later = You can change your name later, under Settings.
naming-rule = A name has 1 to { $longest } characters.
naming-unstored = The name holds until you quit.
naming-high-score = A high score
naming-for-score = { $mode ->
    [voyage] Your voyage is over, and takes place { $rank } in the high scores.
   *[expedition] Your expedition is over, and takes place { $rank } in the high scores.
}
naming-score-stays = The score stays under the name { $name }.

## Opening the deck builder, the map editor and the Harbour.

open-start-from = Start from what?
open-builder-about = Build a deck from the game's cards and your own, and watch how it fares against the others.
# Also the title that a new deck has.
open-new-deck = New deck
open-deck = Open a deck
open-deck-hint = yours, a built-in one, or any file
open-which-deck = Open which deck?
open-editor-about = Draw an island, and the game fills it with foes and treasure. Your maps keep their own high scores.
open-new-map = New map
open-new-map-hint = draw one, or generate one
open-own-map = Open a map of yours
open-no-maps = none saved yet
open-stage = Copy a stage
open-which-stage = Copy which stage?
open-which-map = Which map?
open-map-size = { $width } by { $height }
open-map-unreadable = { $name } (unreadable: { $cause })
open-map-damaged = This map cannot be opened until its file is mended.
open-profile-unreadable = Your profile cannot be read.
open-profile-advice = Data recovery in the main menu can restore it.
open-nothing-changed = Nothing was changed.
