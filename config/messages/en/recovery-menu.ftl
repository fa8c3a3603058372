### Data recovery in the menus.

mend-question = What do you need?
mend-failed = That did not work.
mend-load = Load a profile from a file
mend-load-hint = replaces the current one
mend-load-warning = Loading a profile replaces your current gold, power-ups, achievements, collection and unlocks. Its games are added to your logbook.
mend-load-question = Go on?
mend-load-yes = Yes, choose a file
mend-load-refused = That file cannot be loaded, so nothing was changed.
mend-replace-question = Replace your profile? The current one is kept as a backup.
mend-replace-yes = Yes, replace it
# Each of these three heads a column, beside that of the present profile.
mend-column-file = The file
mend-column-reset = After a reset
mend-column-backup = The backup
mend-export = Export the profile
mend-export-hint = with the logbook, to keep or to take elsewhere
mend-export-folder = A name without a folder goes in { $folder }.
mend-export-question = Export the profile to
mend-export-taken = Replace that file?
mend-reset = Reset the profile
mend-reset-hint = start again with nothing
mend-restore = Restore a backup
mend-restore-hint = a profile or any other file
mend-restore-none = There is no backup to restore yet.
mend-restore-which = Restore which backup?
mend-restore-safe = Any file it replaces is kept as a backup.
mend-restore-question = Put this file back?
mend-restore-yes = Yes, restore it
mend-check = Check the data
mend-check-hint = lists every fault; changes nothing
mend-check-advice = Repair mends what it can.
mend-repair = Repair the data
mend-repair-hint = mends what it can
mend-repair-question = Repair? Each original is kept as a backup.
mend-repair-yes = Yes, repair
mend-repair-left = Not mended:

## At the start, if the profile cannot be read.

mend-unreachable = Your profile is out of reach.
mend-unreachable-advice = It has been left as it is. You can play, and what you earn waits until it is back.
mend-damaged = Your profile is damaged. Whatever you choose, the damaged file is kept.
mend-damaged-question = How shall it be mended?
mend-last-good = Restore the last good copy
mend-later-hint = what you earn waits until it is mended
