### What is wrong in a JSON file of any kind. Each follows a place in the file and a colon.

## Its syntax.

json-empty = the file is empty; it must hold a JSON object
json-too-deep = nested too deeply; the limit is { $most }
json-comment = comments are not allowed in JSON
json-no-key = expected a key in double quotes
json-no-value = a value is missing here
json-no-comma = expected a comma
json-no-colon = expected a colon after the key
json-no-brace = expected a closing {"}"}
json-no-bracket = expected a closing ]
json-no-end = expected the end of the file
json-no-quote = the text has no closing quote
json-control = a control character cannot stand inside quotes
json-backslash = a backslash inside quotes must be written twice
json-stray = this is not JSON; text needs straight double quotes ("), and true and false are lower case
json-wrong-quote = this is not JSON; text needs straight double quotes ("), not { $quote }
json-fenced = the JSON is wrapped in a Markdown code fence; remove the fence's lines and any text outside them
json-cut-off = the file is cut off in the middle of a value
json-comma-ends-array = expected a value (JSON allows no trailing comma)
json-comma-ends-object = expected a key in double quotes (JSON allows no trailing comma)
json-bad-value = this is not a valid JSON value
json-padded-number = a number cannot start with 0
json-repeated-key = the key { $key } is written twice; each key may appear once

## Its values.

json-unknown-key = unknown key { $key }
json-missing-key = { $key } is missing
# $path is such as "sides.0.life", and $complaint one of those below.
json-at = { $path }: { $complaint }
json-integer = must be an integer from { $least } to { $most }
json-list = must be a list of { $least } to { $most } entries
json-no-control = must have no control characters
# $expected and $received are in a programmer's notation.
json-invalid = Invalid { $aspect ->
        [length] length
        [format] format
        [value] value
       *[type] type
    }: Expected { $expected } but received { $received }
