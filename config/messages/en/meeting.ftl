### A duel between two computers. Where a message has $who, it is "named" once the other side has given its $name.

## Invites

invite-form = An invite looks like 192.168.1.20:7337/KEY.
invite-too-long = That is too long for an invite. { invite-form }
invite-none = { $typed } is no invite, or not all of one. { invite-form }
invite-cut-off = The invite is cut off: its key has { $length } characters, not { $wanted }. Copy the whole line again.
invite-overlong = The invite has something stuck to its end: its key has { $length } characters, not { $wanted }. Copy the whole line again.
invite-bad-key = The invite's key has a character that no key has. Copy it again.
invite-bad-port = The invite's port must be from 1 to { $most }, not { $typed }.

## Hosting

host-port-busy = Cannot host on { $place }: port { $port } is busy, as another program is using it. Choose another with --port.
host-port-reserved = Cannot host on { $place }: port { $port } is reserved by the system. Choose another above 1023 with --port.
host-foreign-address = Cannot host on { $place }: { $address } is not an address of this computer.
host-cannot-listen = Cannot host on { $place }: { $reason }.
host-duel-ended = That duel has ended, and its replay shows both hands, so it cannot be hosted again.
host-guest-garbled = The guest sent something that makes no sense ({ $where }), and was turned away.

## Joining

dial-refused = The connection to { $place } was refused: nobody is hosting there. Is the host still waiting?
dial-unknown = No computer is known as { $address }.
dial-no-answer = Nothing answers at { $place }. Are you on the host's network, and does its firewall let you in?
dial-hung-up = { $place } hung up before it said hello.
dial-no-host = What answers at { $place } is no Tidefall host ({ $cause }).
dial-other-host = What answers at { $place } did not make this invite, as its fingerprint differs. Ask the host for its latest line.
dial-no-hello = What answers at { $place } is no Tidefall host (no hello).
# What one side has, for the two messages that follow.
greeting-has =
    { $what ->
        [protocol] { $version } with protocol { $number }
       *[rules] { $version } with rules { $number }
    }
greeting-theirs-older =
    { $who ->
        [host] The host's Tidefall is older than yours: the host has { $theirs }, and you have { $yours }. The host must update.
       *[guest] The guest's Tidefall is older than yours: the guest has { $theirs }, and you have { $yours }. The guest must update.
    }
greeting-yours-older =
    { $who ->
        [host] Your Tidefall is older than the host's: the host has { $theirs }, and you have { $yours }. You must update.
       *[guest] Your Tidefall is older than the guest's: the guest has { $theirs }, and you have { $yours }. You must update.
    }
greeting-some-version = a version
rebuff-secret = The host does not accept this invite: its secret is wrong. Ask for the line again.
rebuff-taken = The host already has a guest.
rebuff-seat = Only the guest who began this duel can go on with it. Join from the computer and data folder that you used then.
rebuff-version = The host's duel is under newer rules than your Tidefall has. You must update.
rebuff-garbled = The host could not make sense of what this game sent, or does not accept your deck or name.
rebuff-unknown = The host has turned you away.
guest-host-garbled = The host sent something that makes no sense ({ $where }).
# This and the others of its kind stand in brackets, to say where.
garbled-line = a line that is too long or no JSON
garbled-offer = an offer during a duel
garbled-early-move = a move before the start
garbled-unagreed = a duel that was not agreed to
guest-host-stopped =
    { $who ->
        [host] The host has stopped hosting.
       *[named] { $name } has stopped hosting.
    }
guest-out-of-place = That has no place in a duel.
guest-save-behind = The host's save was behind, so the duel goes on from an earlier move.
garbled-order = a move out of order
garbled-late-move = a move after the end
garbled-early-end = an end before the end
garbled-move = a move that is none
# $why is one of the clauses that follow.
guest-replay-refused = The host's replay is not kept: { $why }.
witness-missing = it is missing or too large
witness-other-table = it starts from another table
witness-other-length = it has another number of moves
witness-damaged = it is { $damage }
witness-differs = at move { $action } it differs from what you saw

## Where the other side is

meeting-gave-up =
    { $who ->
        [host] The host has not come back within { $seconds } s.
        [guest] The guest has not come back within { $seconds } s.
       *[named] { $name } has not come back within { $seconds } s.
    }
meeting-changed-rules = { $name } has changed the rules.
meeting-changed-decks = { $name } has changed decks.
meeting-silent =
    { $who ->
        [host] The host has been silent for { $seconds } s.
        [guest] The guest has been silent for { $seconds } s.
       *[named] { $name } has been silent for { $seconds } s.
    }
meeting-garbled =
    { $who ->
        [host] The host broke the protocol, and was cut off.
        [guest] The guest broke the protocol, and was cut off.
       *[named] { $name } broke the protocol, and was cut off.
    }
meeting-dropped =
    { $who ->
        [host] The connection to the host was lost.
        [guest] The connection to the guest was lost.
       *[named] The connection to { $name } was lost.
    }
meeting-left =
    { $who ->
        [host] The host has left.
        [guest] The guest has left.
       *[named] { $name } has left.
    }
meeting-awaiting-return = Waiting for them to come back.
meeting-awaiting-guest = Waiting for a guest.
meeting-connecting = Connecting...
meeting-awaiting = Waiting for { $name }.
meeting-awaiting-resumption = Waiting in case they resume the duel.
meeting-reconnecting = Connecting again...
meeting-not-saved = Not saved. { $trouble }
meeting-unheard = You have conceded, but the host has not answered, so there is no replay.

## The lobby

meeting-lost-invite = The invite of this duel is gone, and with it the address that it was hosted on.
meeting-head-start = Whoever moves second may start with more cards, mana or life.
meeting-network-local = local network
meeting-network-vpn = VPN
meeting-network-virtual = virtual machines or containers
meeting-network-link-local = direct cable
meeting-other-addresses = This computer also answers at { $places }.
meeting-rules =
    { $rules ->
        [classic] the classic rules
       *[tides] the tide rules
    }
meeting-deck =
    { $title }, { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
meeting-deck-own-cards =
    { $deck } (custom deck, { $owned ->
        [one] { $owned } own card
       *[other] { $owned } own cards
    })
meeting-deck-custom = { $deck } (custom deck)
meeting-card = { $copies } x { $card }, { $facts }
meeting-own-card = { $copies } x { $card } (own card), { $facts }

## What is wrong with a value that the other side sent

garbled-identifier = must be 1 to 64 letters and digits
garbled-name = is no player's name
garbled-card-name = a card's name is blank or too long
garbled-deck = the deck has a card that is not described
garbled-side = no side can be like this
garbled-event = is no event
