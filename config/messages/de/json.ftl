json-empty = die Datei ist leer; sie muss ein JSON-Objekt enthalten
json-too-deep = zu tief verschachtelt; erlaubt sind { $most } Ebenen
json-comment = JSON erlaubt keine Kommentare
json-no-key = hier fehlt ein Schlüssel in doppelten Anführungszeichen
json-no-value = hier fehlt ein Wert
json-no-comma = hier fehlt ein Komma
json-no-colon = nach dem Schlüssel fehlt ein Doppelpunkt
json-no-brace = hier fehlt eine schließende {"}"}
json-no-bracket = hier fehlt eine schließende ]
json-no-end = hier müsste die Datei enden
json-no-quote = dem Text fehlt das schließende Anführungszeichen
json-control = zwischen Anführungszeichen darf kein Steuerzeichen stehen
json-backslash = zwischen Anführungszeichen muss ein Backslash doppelt stehen
json-stray = das ist kein JSON; Text braucht gerade doppelte Anführungszeichen ("), und true und false schreibt man klein
json-wrong-quote = das ist kein JSON; Text braucht gerade doppelte Anführungszeichen ("), nicht { $quote }
json-fenced = das JSON steckt in einem Markdown-Codeblock; entferne dessen Randzeilen und allen Text außerhalb
json-cut-off = die Datei bricht mitten in einem Wert ab
json-comma-ends-array = hier fehlt ein Wert (JSON erlaubt kein Komma am Schluss)
json-comma-ends-object = hier fehlt ein Schlüssel in doppelten Anführungszeichen (JSON erlaubt kein Komma am Schluss)
json-bad-value = das ist kein gültiger JSON-Wert
json-padded-number = eine Zahl darf nicht mit 0 beginnen
json-repeated-key = der Schlüssel { $key } steht doppelt da; jeder darf nur einmal vorkommen

json-unknown-key = unbekannter Schlüssel { $key }
json-missing-key = { $key } fehlt
json-at = { $path }: { $complaint }
json-integer = muss eine ganze Zahl von { $least } bis { $most } sein
json-list = muss eine Liste mit { $least } bis { $most } Einträgen sein
json-no-control = darf keine Steuerzeichen enthalten
json-invalid =
    { $aspect ->
        [length] ungültige Länge
        [format] ungültiges Format
        [value] ungültiger Wert
       *[type] ungültiger Typ
    }: erwartet { $expected }, gefunden { $received }
