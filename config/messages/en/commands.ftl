### Typed commands. The commands themselves are the same in every language.

## What each does, beside its form in the help. Capitals such as X stand in the form too.

typed-set = put the creature at hand position X in slot Y
typed-attack = hit enemy creature X, or the opponent if X is 0, with yours in slot Y
typed-cast = cast the spell at X; add "on A" to aim it, and "to B" to steal
typed-sacrifice = give up the card at X for 1 life
typed-finish = end your turn
typed-cast-tides = cast the spell at X; add "on A" to aim it, and "to B" to move it
typed-finish-tides = end your turn: your creatures strike straight ahead
typed-use = use your weapon, once a turn; add "on A" to aim it
typed-throw = throw flotsam N, for no mana; aim it like a spell
typed-open = open flotsam N
typed-drop = leave flotsam N behind
typed-step = move your creature in slot A to the slot B beside it, once a turn
typed-go = take one step
typed-walk = walk to a tile, round foes where possible
typed-wait = let the tide rise by one step
typed-take-prize = take prize N
typed-skip-prize = take nothing
typed-buy = buy ware N
typed-remove = pay to take card N out of your deck
typed-leave-trader = go back to the island
typed-take-choice = make choice N
typed-leave-event = walk away, if the event allows it
typed-take-card = pick card N of your deck
typed-skip-card = go back, at a camp or a shrine
typed-take-form = take form N
typed-skip-form = go back, where that is allowed
typed-take-island = sail to island N
typed-state = show where things stand
typed-map = show the island
typed-deck = show your cards and gear
typed-log = show what has happened
typed-undo = take back your last action
typed-redo = make it again
typed-hint = ask what the computer would do
typed-save = save under a name
typed-concede = give up the game
typed-quit = save and leave
typed-help = list these commands

## A line that is no command. $forms and $typed come in quotation marks.

typed-misused = That is typed as { $forms }. Type "help" for more.
# What stands in a command's form for a word that the player fills in.
typed-blank-column = COLUMN
typed-blank-row = ROW
typed-blank-side = SIDE
typed-blank-name = NAME
typed-form = "{ $form }"
typed-unknown = Unknown command { $typed }. Type "help" for the commands.
typed-unknown-close = Unknown command { $typed }. { did-you-mean }

## What a command asks first, and what comes of it. $action is as it is typed.

request-undo-title = Undo
request-undo-assists = Undoing what you have seen marks the game assisted: no score and no reward.
request-undone = Undone: { $action }.
request-nothing-to-undo = There is nothing to undo.
request-redone = Redone: { $action }.
request-nothing-to-redo = There is nothing to redo.
hazard-title = A costly way
# $hazards are some of the sentences below.
hazard-question = { $hazards } Go anyway?
hazard-foe = The way leads into a fight with { $foe }.
hazard-hurts = The way costs { $life } life.
hazard-sinks =
    { $life ->
        [0] The land there sinks as you arrive, and the sea catches you.
       *[other] The land there sinks as you arrive, and the sea catches you: lose { $life } life.
    }
hazard-burns = What is there will have burnt by the time you arrive.
hazard-shut = That place stays shut until its guard is beaten.
hazard-shut-lost = It will be gone before you can do that and come back.
request-hint-title = Hint
request-hint-assists = A hint marks the game assisted: no score and no reward.
request-no-aids = There is no undo or hint against a bot or a friend.
request-cannot-save = This game cannot be saved.
request-overwrite-title = Overwrite
request-overwrite = There is a save named { $name }. Replace it?
request-saved = Saved as { $name }.
request-concede-title = Concede
request-concede = This gives up the game.
request-unsaved-title = Not saved
# $trouble is a whole sentence.
request-unsaved = { $trouble } Leave and lose what is not saved?
request-no-map = A duel has no map.
request-not-in-a-duel = That belongs to an expedition, and this is a duel.
