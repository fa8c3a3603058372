### Keys, as they are printed on the keyboard. Keep them short: several share one row.

key-enter = Enter
key-escape = Esc
key-tab = Tab
key-shift-tab = Shift-Tab
key-space = Space
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-delete = Del
key-backspace = Backspace
key-arrows = Arrows
# Arrows follow it: Shift+←→
key-shift = Shift+
key-shift-arrow = Shift+arrow
key-control = Ctrl-{ $key }
key-mouse = Mouse
# Pasting from the clipboard, in a list of keys.
key-paste = Paste
key-any = Any key

## What a key does, after its name in the row at the foot of a screen. The whole row has 78 columns.

does-choose = choose
does-confirm = confirm
does-back = back
does-clear = clear
does-go-on = go on
does-scroll = scroll
does-next-page = next page
does-either-end = either end
does-open = open
does-play = play
does-pause = pause
does-step = step
# In a replay: to the turn before or after.
does-turn = turn
does-look-up = look up
# In a replay: see it from the other seat.
does-flip = flip
does-take-over = take over
# In a replay: to its start or its end.
does-ends = ends
does-skip = skip
does-menu = menu
does-deck = deck
does-log = log
does-help = help
does-cancel = cancel
does-type-command = type a command
does-run-command = run the command
# After the typed word "help".
does-list-commands = lists the commands
does-show-cards = show my cards
does-save-and-leave = save and leave
does-change = change
does-type-it = type it
