### A map's file. A message that starts in lower case follows the file's name and a colon.

map-file-too-tall = row { $row }, column { $column }: a map has at most { $most } rows
map-file-too-wide = row { $row }, column { $column }: a map has at most { $most } columns
map-file-bad-cell = row { $row }, column { $column }: { $cell } is neither X (land) nor - (water)
map-file-no-land = the map has no land; at least two land tiles (X) must share a side
map-file-scattered = no two land tiles share a side; at least two must
map-file-scenery = Play is on the largest island ({ $played } tiles); { $islands ->
        [one] { $islands } other island ({ map-file-scenery-tiles }) is
       *[other] { $islands } other islands ({ map-file-scenery-tiles }) are
    } scenery.
map-file-scenery-tiles = { $tiles } { $tiles ->
        [one] tile
       *[other] tiles
    }
map-file-unknown = There is no map named { $name }.
map-file-reserved = The name { $name } belongs to a built-in stage. Choose another.
