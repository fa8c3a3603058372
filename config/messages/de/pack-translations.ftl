translation-written = Alle Meldungen stehen dort auf Englisch. Überschreibe sie, zuerst language-name in common.ftl, und probiere:
translation-bad-code = { $code } ist kein Sprachcode wie pl oder pt-br
translation-of-game = { $language }: { $translated } von { $total } Meldungen und Namen des Spiels sind übersetzt ({ $percent } %).
translation-of-own = { $language }: { $translated } von { $total } Namen und Texten des Pakets sind übersetzt ({ $percent } %).
translation-unknown-variable = { $id } hat keine Variable { $variable } und erscheint deshalb auf Englisch.
translation-lost-variables = In { $id } fehlt, was das Englische zeigt: { $variables }.
translation-unknown-id = die Meldung { $id } wird nirgends gebraucht.
