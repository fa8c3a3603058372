### What goes wrong on the disk. A $path is safe to print, and a $cause is one of the causes below.

disk-cannot-read = Cannot read { $path }: { $cause }.
disk-cannot-write = Cannot write { $path }: { $cause }.
disk-cannot-create = Cannot create { $path }: { $cause }.
disk-cannot-move = Cannot move { $path }: { $cause }.
disk-cannot-remove = Cannot remove { $path }: { $cause }.
disk-cannot-back-up = Cannot back up { $path }: { $cause }.
disk-cannot-copy = Cannot keep a copy of { $path }: { $cause }.
disk-cannot-lock = Cannot lock { $path }: { $cause }.

## Each follows a file's name and a colon.

disk-unreadable = cannot be read: { $cause }
disk-unwritable = cannot be written to: { $cause }
disk-unlockable = cannot be locked, so no result can be written: { $cause }
disk-unusable = nothing can be kept here: { $cause }
# $size is such as "64 KiB".
disk-too-large = the file is too large; the limit is { $size }

## Causes. "It" is the file or folder.

disk-missing = there is no such file or folder
disk-denied = permission is denied
disk-is-folder = it is a folder, not a file
disk-is-pipe = it is a pipe, not a file
disk-not-folder = a part of its path is not a folder
disk-name-taken = something else has that name
disk-full = the disk is full
disk-quota = the disk quota is used up
disk-file-limit = the file would be larger than allowed
disk-read-only = the disk is read-only
disk-busy = another program has it locked
disk-long-name = its name is too long
disk-link-loop = its links go round in a circle
disk-failure = the disk reported an error
disk-broken-link = it is a link to { $target }, which is not there
disk-behind-broken-link = { $link } is a link to { $target }, which is not there
disk-outgrown = it would be too large to read
disk-contested = something else keeps changing it
disk-lock-held = another running copy of Tidefall is holding it, and may be suspended
