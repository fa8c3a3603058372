content-fault-idle = { $name } muss etwas bewirken
content-fault-more-flotsam = { $name } darf kein Treibgut geben
content-fault-idle-perk = { $name } darf keinen dieser "perks" haben: { $perks }

content-fault-zero = darf nicht 0 sein
content-fault-all-zero = dürfen nicht alle 0 sein
content-fault-prices = muss von Stufe zu Stufe steigen
content-fault-no-reward = muss Gold geben oder etwas freischalten
content-fault-no-unlockable = unter { $kind } heißt nichts { $name }
content-fault-no-entry = nichts heißt { $name }

content-fault-no-colour = erwartet werden ein Buchstabe und eine Farbe, etwa: r e8504f
content-fault-colour-twice = { $letter } hat schon eine Farbe
content-fault-bad-change = { $change } ist weder "mirrored" noch von der Form "r=b"
content-fault-nothing-to-change = das Bild hat kein { $letter }, das sich ändern ließe
content-fault-not-in-palette = { $letter } ist nicht in der Palette
content-fault-bad-heading = erwartet wird [Name] oder [Name] like [Anderes] r=b
content-fault-picture-twice = { $name } hat schon ein Bild
content-fault-no-model = weiter oben heißt kein Bild { $name }.
content-fault-no-heading = über einer Pixelzeile muss ein eigener [Name] stehen
content-fault-large-picture = ein Bild misst hier höchstens { $width } mal { $height }
content-fault-ragged = die Zeile hat { $pixels } statt { $width } Pixel
content-fault-no-rows = { $name } hat keine Zeilen
content-fault-unorderable = die Karte eines Gegners hat keine "effects" und wählt kein Ziel, und nur ein Zauber zielt auf eine markierte Bahn
content-fault-no-creature = muss eine Kreatur sein
content-fault-no-island = hat keine zwei Landstücke nebeneinander
