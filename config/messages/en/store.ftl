### The player's data: where it is, and what is wrong with it.
### A message that starts in lower case follows a file's name and a colon.

store-place = Your data is kept in { $path }.
store-place-installed = Tidefall is installed as a package, so your data is kept in { $path }.
store-place-read-only = The game's own folder is read-only, so your data is kept in { $path }.
store-place-begun = Your data stays where it was begun, in { $path }.
store-place-unused = There is other data in { $path }, which is not used: copy it over, or give that folder to --data-dir.
store-profile-missing = The profile was missing, so a new one was made. Data recovery can restore the old one.
store-profile-away = The profile is out of reach ({ $fault }).
store-profile-damaged = The profile is damaged ({ $fault }). Data recovery, or "tidefall data repair", can restore it.

## What a check finds.

store-unknown-kind = this is no deck, map, save, replay, score list, logbook, settings file or profile
store-no-folder = this should be a folder
store-stray = a stray file: nothing of its kind belongs here
store-finished-save = this game is finished, so it belongs among the replays
store-result-waiting = the result of a finished game is waiting to be written
store-scores-surplus = it has { $entries } entries; a list keeps { $room }
store-score-refuted = the replay of { $name } does not give the score { $score }
store-replay-unlisted = the replay { $replay } has no entry
store-replay-unscored = this is no scored run on { $map }
store-scores-outdated = these scores were earned on another shape of the map

## What a repair did.

store-original-kept = The original is { $path }.
store-moved = Moved { $path } to { $place }.
store-moved-finished = Moved the finished game { $path } to { $place }.
store-moved-scores = Moved the scores of an older shape of { $map } to a list of their own.
store-profile-mended = Restored the profile from its last good copy, with { $gold } gold.
store-profile-begun = There was no good copy of the profile, so a new one was started.
store-settings-mended = Removed what could not be read from the settings.
store-record-cut = Cut { $path } back to its { $actions } good { $actions ->
        [one] action
       *[other] actions
    }.
store-scores-rebuilt = Rebuilt { $path } from its good lines and its replays: { $entries } { $entries ->
        [one] entry
       *[other] entries
    }.

## The profile and the backups.

store-replaced-kept = What it replaced is kept as { $path }.
store-profile-loaded = Loaded the profile, with { $gold } gold.
store-profile-reset = Reset the profile.
store-profile-exported = Exported the profile to { $path }.
store-profile-restored = Restored the profile, with { $gold } gold.
store-restored = Restored { $path }.
store-no-backup = There is no backup { $name }. "tidefall data restore" lists them.
store-backup-homeless = { $name } has no place in the tree. It is at { $path }.

## The settings' file. Keys and values are never translated.

store-settings-unreadable = Cannot change the settings. { $fault }.
store-settings-bad-line = { $line } is no "key = value" line, and is ignored
# $allowed is a list of values, or one of the two messages below.
store-settings-bad-value = { $key } must be { $allowed }, not { $found }; using { $fallback }
store-settings-volume = a whole number from 0 to 100
store-settings-name = 1 to { $longest } characters with no control codes

## A score list's file.

store-scores-unreadable = Cannot change the high scores. { $fault }.
store-scores-bad-score = row { $row }: the score { $score } must be a whole number in plain digits
store-scores-bad-line = row { $row }: { $line } is no entry; an entry is name,score,replay

## Why a friend's replay enters no list.

store-unscored-duel = this is a duel; only expeditions and voyages have scores
store-unscored-unfinished = this is the save of an unfinished game; a score needs its replay
store-unscored-autoplayed = the computer played this run, so it has no score
store-unscored-assisted = this run was assisted, so it has no score
store-unscored-practice = this was a practice run, so it has no score
store-unscored-name = a player's name has 1 to { $longest } characters
store-unscored-marked = this game was assisted, autoplayed or practice here, so it has no score
store-unscored-later = this was a later attempt at the daily, and only the first counts
store-unscored-own-later = this was a later attempt of yours at the daily, and only the first counts
store-unscored-edited = this run was edited, or played with other cards than this version has
store-unscored-listed = { $name } is on that day's list already, and only the first attempt counts

## The profile's file.

store-profile-not-whole = must be a whole number
store-profile-negative = must not be negative
store-profile-not-flag = must be true or false
store-profile-not-text = must be text
store-profile-not-amounts = must be an object of names and numbers
store-profile-not-object = this is no profile: it must hold a JSON object
store-profile-lacks = this is no profile: it lacks { $keys }
