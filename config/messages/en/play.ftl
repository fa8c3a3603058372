### What stands around a game on the full screen: its menu, its pages and its log.

pause-title = Paused
pause-animation-title = Animation
pause-unstored = Changed, but not stored
pause-resume = Resume
pause-quit = Save and leave
pause-leave = Leave
pause-save = Save under a name
pause-deck = Deck and gear
pause-log = Log
pause-undo = Undo
pause-redo = Redo
pause-hint = Hint
pause-help = Help
pause-concede = Concede
pause-animation = Animation: { $speed }
pause-mute = Mute (Ctrl-N)
pause-unmute = Unmute (Ctrl-N)

## In a duel.

play-look-up = Look up
play-no-charge = Under the tides, creatures strike when you end your turn: press Tab.
play-no-attackers = None of your creatures can attack the opponent now.
play-end-turn = End turn
play-attacks-left = { $count ->
    [one] { $count } creature can still attack.
   *[other] { $count } creatures can still attack.
} End the turn anyway?
play-will-lose = Ending the turn now loses, and you have moves left. End it anyway?
# $cause is a sentence.
play-unsaved = Not saved. { $cause }
# $label is the next message. $command is how the move is typed.
play-hint = { $label } { $advice } ({ $command }): { $why }.
# $action is worded as a hint's advice.
play-undone = Undone: { $action }.
play-redone = Redone: { $action }.
play-hint-label = Hint:
play-state = This is where things stand. Move the cursor to read about anything.
play-thinking = { $name } is thinking…
# The next player's name stands on a line of its own, between these two.
play-hand-over = Pass the keyboard to
play-hand-over-hidden = The cards stay hidden until Enter is pressed.

## Pages, tips and the log.

play-pile = Left in your pile
play-graveyard = Your graveyard
play-no-piles = Your pile and your graveyard are empty.
play-commands = Commands: just start typing
# $label is the next message, in a colour of its own.
play-tip = { $label } { $tip }
play-tip-label = Tip:
# Under a player's name, for a turn in which they did nothing.
play-passes = Passes.
