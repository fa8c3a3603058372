### The map editor. Single capital letters in its sentences are keys, which never change.

editor-title = Map editor
editor-unnamed = new map
# What a map without a name is called while it is tried.
editor-trial-name = New map
editor-unsaved = (not saved)

## On a tile, where there is room for 7 columns.

editor-mark-landing = Landing
editor-mark-warden = Warden

## The side panel, which is 20 columns wide. Its lines wrap.

editor-ground-water = Water
editor-ground-scenery = Scenery
editor-ground-landing = The landing
editor-ground-warden = The warden
editor-ground-land = Land
editor-place = Column { $column }, row { $row }
editor-never-sinks = Never sinks
editor-sinks = Sinks at step { $step }
editor-dry-slots = { $slots } dry slots
# $landing and $warden are the signs on the map.
editor-marks = { $landing } landing  { $warden } warden
editor-legend-tide = Numbers: the step at which a tile sinks.
editor-legend-slots = Numbers: dry slots in a fight there.
# $first and $last are samples of shading.
editor-legend-far = { $first } sinks first and { $last } sinks last.
editor-legend-colours = Sand sinks first, and green land last.
editor-size = Map: { $width } by { $height }
# A heading, with editor-unplayable-why beneath it.
editor-unplayable = Not playable yet:
editor-unplayable-why = two land tiles must share a side.
editor-island = Island: { $tiles } tiles
# $landing and $warden are the signs on the map.
editor-distance =
    { $landing } to { $warden }: { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
editor-sunk-by = Sunk by step { $step }
editor-scenery =
    { $tiles ->
        [one] { $tiles } tile off the largest island is scenery.
       *[other] { $tiles } tiles off the largest island are scenery.
    }

## What a key does, after its name. Seven of them share a row of 80 columns.

editor-key-move = move
editor-key-toggle = land/sea
editor-key-pen = pen
editor-key-erase = erase
editor-key-fill = fill
editor-key-generate = generate
editor-key-resize = resize
editor-key-undo = undo
editor-key-redo = redo
editor-key-view = view
editor-key-try = try it
editor-key-save = save
editor-key-leave = leave

## One row under the map.

editor-pen-land = Pen down: moving draws land.
editor-pen-water = Pen down: moving draws water.
editor-pen-lift = { $key } lifts it.
editor-nothing-to-undo = There is nothing to undo.
editor-nothing-to-redo = There is nothing to redo.
editor-generated = A new island. G makes another, and U brings the last one back.
editor-cut-off =
    { $tiles ->
        [one] { $tiles } land tile did not fit. U takes the resizing back.
       *[other] { $tiles } land tiles did not fit. U takes the resizing back.
    }
editor-saved = Saved. New game now offers { $name }.

## Dialogs.

editor-resize-title = Resize
editor-resize = The map is { $width } by { $height }. Type columns and rows, such as 12x8: at most { $most } of each, and two tiles or more.
editor-no-such-size = That is no such size.
editor-no-island-title = No island yet
editor-no-island = At least two land tiles must share a side.
editor-ask-name = Name the map:
editor-name-reserved = { $name } is the name of a built-in stage or a daily. Choose another.
editor-name-taken = There is a map named { $name }. If its shape changes, its high scores are kept apart.
editor-not-saved-title = Not saved
editor-leave-title = Leave the editor?
editor-leave = The map has changes that are not saved.
editor-stay = Keep drawing

## The help page: some keys, and what they do.

editor-help-move = Move. Home, End, PgUp and PgDn go to an edge.
editor-help-toggle = Turn a tile into land or water. So does Enter.
editor-help-paint = Make a tile land, or water.
editor-help-pen = Draw land, or water, as you move; the same key again stops.
editor-help-drag-keys = Shift+Arrows
editor-help-drag = Drag the land or water along. [ and ] drag it up and down.
editor-help-mouse = Click or drag: from water it draws land, and from land water.
editor-help-fill = Fill a stretch of water with land, or sink a stretch of land.
editor-help-generate = Generate a random island of the map's size.
editor-help-resize = Resize the map, with the land in its middle.
editor-help-undo = Undo and redo.
editor-help-view = View the tide's order, the dry slots, or the map from afar.
editor-help-try = Try the map. A trial earns no score and no gold.
editor-help-save = Save it, to play it from New game and keep its high scores.
editor-help-shape = The shape decides the rest. The landing and the warden lie at the two far ends of the largest island, and other land is scenery. The tide takes the tiles farthest from the warden first. Each side of a tile that touches water floods a slot in a fight there, so spits favour sea creatures and broad land favours the others.
