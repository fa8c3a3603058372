### Packs. File names, keys and commands are never translated.

## The command `pack`

pack-needs-verb = pack needs one of new, check, build, add, remove, list or export.
pack-needs-operands = Something is missing. It goes: { $usage }
pack-bad-pack-name = A pack cannot be named { $name }. Use at most { $longest } letters, digits, "-" and "_".
pack-exists = There is a pack named { $name } already, and it is left as it is: { $path }
pack-folder-taken = { $path } is no new or empty folder, and is left as it is.
pack-would-overwrite = { $path } is there already, and is no pack. Name a file that ends in { $extension }.
# Two commands and the folder follow.
pack-written = Wrote a pack with one of each kind, in the folder below. Edit it, and try it with:
pack-built = Wrote { $path }. Whoever adds it gets the pack "{ $name }".
# A command follows.
pack-added = Installed { $title } { $version } as { $path }. Play it with:
pack-removed = The pack that had this name is now in { $path }
pack-exported = Wrote the game's own content to { $path }
pack-none = No pack is installed. "tidefall pack new NAME" starts one.
pack-folder = Packs go in { $folder }
pack-invalid = invalid: see "tidefall pack check { $name }"
pack-warning = warning: { $warning }
pack-sound = { $title } { $version } by { $author } has no faults. It brings { $things }.
pack-sound-empty = { $title } { $version } by { $author } has no faults.
pack-count-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
pack-count-weapons =
    { $count ->
        [one] { $count } weapon
       *[other] { $count } weapons
    }
pack-count-relics =
    { $count ->
        [one] { $count } relic
       *[other] { $count } relics
    }
pack-count-flotsam =
    { $count ->
        [one] { $count } piece of flotsam
       *[other] { $count } pieces of flotsam
    }
pack-count-charms =
    { $count ->
        [one] { $count } charm
       *[other] { $count } charms
    }
pack-count-heroes =
    { $count ->
        [one] { $count } hero
       *[other] { $count } heroes
    }
pack-count-foes =
    { $count ->
        [one] { $count } foe
       *[other] { $count } foes
    }
pack-count-elites =
    { $count ->
        [one] { $count } elite
       *[other] { $count } elites
    }
pack-count-wardens =
    { $count ->
        [one] { $count } warden
       *[other] { $count } wardens
    }
pack-count-islands =
    { $count ->
        [one] { $count } island
       *[other] { $count } islands
    }
pack-count-events =
    { $count ->
        [one] { $count } event
       *[other] { $count } events
    }
pack-count-decks =
    { $count ->
        [one] { $count } deck
       *[other] { $count } decks
    }

## Packs and games

# These two follow the name of a replay and a colon.
pack-missing = this run was dealt with the pack { $name } { $version }, which is not installed
pack-differs = this run was dealt with the pack { $name } { $version }, and the one that is installed differs
pack-unread-loose = { $path } is not read. Content goes in a pack, which is a folder in { $folder }: "tidefall pack new NAME" starts one.
pack-unread-pack = { $path } is a pack that is not installed. "tidefall pack add" installs it, and "--pack" uses it where it is.

## A pack as a whole. Each of these and of all below follows a place and a colon.

pack-unknown = no pack is named { $name } in { $folder }.
pack-one-name = { $other } is named { $name } too. Rename one of them.
pack-many = at most { $most } packs can be used together
pack-large-archive = an archive may have at most { $mebibytes } MiB
pack-unpacks-large = a pack's files may have at most { $mebibytes } MiB in all
pack-many-files = a pack may have at most { $most } files and folders
pack-outside = the archive names a path outside its folder: { $path }
pack-file-twice = the archive has { $path } twice
pack-no-archive = this is no zip archive, or it is damaged, cut off or encrypted
pack-no-manifest = a pack needs a pack.json, with its "title", "version" and "author"
pack-stray = a pack has no such file. Move it out, or into reference/.
pack-image = a pack cannot show image files. Draw it in letters, as in pictures/cards.txt, and move this into reference/.
pack-misplaced = this file is not read here. Did you mean { $meant }?
pack-game-only = only the game has this file. Move it out, or into reference/.

## Faults in its files. $name is in quotes, and $kind is a key of pack.json.

pack-in-entry = in { $entry }: { $fault }
pack-unknown-key = unknown key { $key }.
pack-text-key = What a thing does is put into words for you. Any other text is a blurb, in messages/en/blurbs.ftl.
pack-picture-key = A picture stands in pictures/, under the name of what it shows.
pack-no-choice = { $found } is not allowed here.
pack-choices = There are: { $choices }.
pack-wrong-type =
    must be { $wanted ->
        [string] text in double quotes
        [boolean] true or false
       *[Object] an object in braces
    }, not { $found }
pack-bare-list = this file is an object with its lists under keys, as in {"{"} { $key }: [...] {"}"}
pack-long-text = must be one line of 1 to { $most } characters
pack-no-entry = none of the { $kind } is named { $name }.
pack-no-own-card = { $name } is not among this foe's "cards".
pack-no-build = { $name } is no build of the game's, nor in builds.json.
pack-no-map = an island needs its map, { $file }.
pack-no-form = { $name } of the pack { $pack } has no form with { $sign }
pack-no-replacement = { $file } has no { $name } to replace the other with
pack-name-twice = the pack has the name { $name } twice
pack-bad-name = { $name } must be a name of 1 to { $longest } visible characters, without "@", ":" or ",", and not end in "+" or "*"
pack-bad-build = a build is named in at most 12 small letters and hyphens
pack-deck-size = a deck has 1 to { $most } cards
pack-large-map = a pack's map is at most { $side } by { $side }
pack-idle-rule = { $name } must have "abilities", "perks" or "reactions"
pack-none-left = this leaves no { $kind } at all
pack-clash =
    the pack { $pack } { $verb ->
        [removes] removes
       *[replaces] replaces
    } { $name }, which the pack { $rival } { $rivalVerb ->
        [removes] removes
       *[replaces] replaces
    }. Use only one of them, or have one name the other under "needs".
# $cause is the parser's, in English.
pack-bad-message = this is no Fluent message: { $cause }
pack-deep-message = the braces are nested too deeply
pack-message-twice = the message { $id } is written twice
pack-bad-blurb = { $id } must be plain text of at most { $most } characters, without variables

## Warnings

pack-namesake = the name { $name } is taken, so this one is called { $id }. Rename it or, to replace the other, list it in pack.json under "replaces" and "{ $kind }".
pack-picture-taken = the picture { $name } does not show, as there is one of that name. To replace it, list it in pack.json under "replaces" and "pictures".
pack-cut-text = { $text } is cut in a small window, which has room for { $room } columns
pack-unimproved = improving { $name } may change nothing. Give it forms that differ, or "improved": null.
pack-no-blurb = { $name } has no blurb. Write one in messages/en/blurbs.ftl: { $id } = ...
pack-never-drawn = { $name } never turns up: its rarity is { $rarity }, and no deck, weapon or outcome names it
pack-never-hero = { $name } never turns up, as its hero is removed
pack-never-met = { $name } never turns up: none of its "legs" has a place for it
pack-never-sent = { $name } never turns up: no wave, formation or goal names it
pack-never-landed = the map { $name } never turns up: islands.json has no island of that name
pack-never-built = the build { $name } never turns up: no card has it among its "tags"
pack-never-shown = the picture { $name } never shows: nothing that belongs in this file has that name.
pack-never-said = the message { $id } is the blurb of nothing in this pack.
# Follows either of the two above, with the pictures or blurbs that the pack lacks.
pack-lacking = Still missing: { $names }.
