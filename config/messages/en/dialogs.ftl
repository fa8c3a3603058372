### Boxes and pages that any screen may open.

# In every language the keys Y and N answer. Any option that has a key may name another, as in `.key = j`.
dialog-yes = Yes
dialog-no = No
dialog-type-something = Type something first.
dialog-more-options = { $count } more
dialog-failed = That did not work
# In the edge of a box. $arrow points to where more lines are.
page-more = { $arrow } { $lines } more

## Work in the map editor and the deck builder.

unsaved-save-as = Save as
unsaved-overwrite = Overwrite it?
# The key S chooses it.
unsaved-save-and-leave = Save and leave
# The key D chooses it.
unsaved-discard = Discard the changes

## Menus.

prompt-go-on = Press Enter to go on.
prompt-ok = OK
window-too-small = Window too small: { $width }x{ $height }. Make it at least { $leastWidth }x{ $leastHeight }.

## Choosing a file.

file-elsewhere = A file somewhere else
file-folder-above = the folder above
file-type-path = Type a path
file-which-path = Path of a file or folder
file-unlisted = This folder cannot be listed: { $cause }.
# $extensions is such as ".json, .txt or .csv".
file-choose = Choose a { $extensions } file
