### Bots: why one forfeits, and what `tidefall bot check` finds. The protocol's keys and codes are never translated.

## What a bot did. Each is a clause of its own, which stands as $detail in a longer message.

bot-exit-signal = signal { $signal }
bot-exit-code = exit code { $code }
# These three stand for a JSON value that a bot sent.
bot-value-list = a list
bot-value-object = an object
bot-value-nothing = nothing
bot-long-line = it wrote a line of more than { $bytes } bytes
bot-bad-json = it wrote { $line }, which is no JSON object with a "type"
bot-other-protocol = it speaks protocol { $theirs }, and this game speaks { $ours }
bot-illegal-move = it chose { $move }, which is not among the choices
bot-not-reading = it has stopped reading its input
bot-stopped = it was stopped
# $type is the protocol's "hello" or "move".
bot-timeout = it sent no { $type } in { $time } ms
bot-move-for-hello = it sent a move in place of its hello
bot-wrong-id = it sent a move with the id { $id }, and was asked for { $asked }
bot-unasked-move = it sent a move with the id { $id }, and was not asked
bot-ended = it ended with { $how }
bot-ended-saying = it ended with { $how }: { $cause }

## Forfeits

bot-cannot-start = The bot { $command } cannot be started: { $cause }.
bot-forfeits = { $name } forfeits ({ $reason }): { $detail }.

## tidefall bot check

bot-advice-illegal-move = Answer {"{"}"type":"move","id":ID,"move":TEXT{"}"}, where TEXT is one of "choices", word for word.
bot-advice-wrong-id = Answer each "choose" once, with its "id" as a number, and answer no other message with a move.
bot-advice-bad-hello = Answer the first line with {"{"}"type":"hello","protocol":1,"name":"Your bot"{"}"}.
bot-advice-bad-json = Write one JSON object to a line, and nothing else, on stdout. Anything else can go to stderr.
bot-advice-long-line = End each message with a newline.
bot-advice-crash = Keep reading until stdin ends: another game follows "over". Skip a type or key that you do not know.
bot-advice-timeout = End each message with a newline, and flush stdout after it. --move-time MS allows more time.
bot-check-forfeit = { CAPITAL($detail) } ({ $reason }).
# A duty is what a good bot does. It stands after a verdict.
bot-duty-hello = says hello
bot-duty-plays =
    { $rules ->
        [classic] plays game after game under the classic rules
       *[tides] plays game after game under the tide rules
    }
bot-duty-ignores = ignores types and keys that it does not know
bot-duty-name = gives a short, printable name
bot-check-renamed = It will go by "{ $name }".
bot-duty-exits = exits when its input ends
bot-check-killed = It stayed, so it was killed.
bot-check-needs-command = bot check needs a command, as in: tidefall bot check "python3 bot.py"
bot-verdict-ok = ok
bot-verdict-note = note
bot-verdict-wrong = wrong
bot-check-passed = { $command } follows the protocol.
bot-check-failed = { $command } does not follow the protocol.
