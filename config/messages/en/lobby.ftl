### The menus of a duel between two computers.

lobby-reach-question = From where may your friend join?
lobby-reach-local = This computer only
lobby-reach-local-hint = as through an SSH tunnel
lobby-reach-all = Every network that this computer is on
lobby-join-about = Your friend chooses "Host a duel", and sends you the invite that it shows.
lobby-paste = Paste the invite
lobby-leave = Leave
lobby-send = Send your friend this invite, to paste under "Join a duel":
lobby-you-bring-under = You bring { $deck }, under { $rules }.
lobby-meanwhile = Meanwhile
lobby-copy = Copy the invite
lobby-other-address = Use another address
lobby-which-network = Which network is your friend on?
lobby-change-deck = Change my deck
lobby-which-deck = Which deck do you bring?
lobby-change-rules = Change the rules
lobby-change-rules-hint = to { $rules }
lobby-terms = The duel is under { $rules }, and the host moves first.
lobby-see-deck = See their deck
lobby-their-deck = { $name }: { $deck }
lobby-waiting = Waiting for { $name } to agree
lobby-question = Play this duel?
lobby-agree = Agree and play
lobby-moment = One moment
lobby-copied = Copied, if your terminal allows it. If not, select it with the mouse.
lobby-they-bring = { $name } brings { $deck }.
# $you is the next message, in bold.
lobby-you-bring = { $you } bring { $deck }.
lobby-you = You
lobby-ready = Ready

## After the duel.

lobby-won = ★ You have beaten { $name }.
lobby-lost = ≈ { $name } has beaten you.
lobby-result = { $me } ♥{ $myLife } against { $them } ♥{ $theirLife }, after { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}.
lobby-rematch-offered = { $name } would like a rematch.
lobby-rematch-hint = with the seats swapped
lobby-keep-hint = under a name, for good
lobby-what-now = What now?
