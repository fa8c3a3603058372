map-file-too-tall = Zeile { $row }, Spalte { $column }: eine Inseldatei hat höchstens { $most } Zeilen
map-file-too-wide = Zeile { $row }, Spalte { $column }: eine Inseldatei hat höchstens { $most } Spalten
map-file-bad-cell = Zeile { $row }, Spalte { $column }: { $cell } ist weder X (Land) noch - (Wasser)
map-file-no-land = es gibt kein Land; mindestens zwei Landstücke (X) müssen Seite an Seite liegen
map-file-scattered = keine zwei Landstücke liegen Seite an Seite; mindestens zwei müssen es
map-file-scenery =
    Gespielt wird auf der größten Insel ({ $played } Landstücke); { $islands ->
        [one] { $islands } weitere Insel ({ map-file-scenery-tiles }) ist
       *[other] { $islands } weitere Inseln ({ map-file-scenery-tiles }) sind
    } Kulisse.
map-file-scenery-tiles =
    { $tiles } { $tiles ->
        [one] Landstück
       *[other] Landstücke
    }
map-file-unknown = Es gibt keine Insel namens { $name }.
map-file-reserved = Der Name { $name } gehört einer mitgelieferten Etappe. Wähle einen anderen.
