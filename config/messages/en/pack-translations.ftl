### Starting and checking a translation.

translation-written = Every message is there in English. Write over them, starting with language-name in common.ftl, and try:
translation-bad-code = { $code } is no language code, such as pl or pt-br
translation-of-game = { $language }: { $translated } of the game's { $total } messages and names are translated ({ $percent }%).
translation-of-own = { $language }: { $translated } of the pack's { $total } names and blurbs are translated ({ $percent }%).
translation-unknown-variable = { $id } has no variable { $variable }, so it is said in English.
translation-lost-variables = { $id } leaves out { $variables }, which the English shows.
translation-unknown-id = nothing asks for the message { $id }.
