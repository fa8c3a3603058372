### The settings screen. A label and its options share 66 columns.

option-game-volume = Game volume
option-game-volume-about = Cards, blows and the tide. { option-mute }
option-music-volume = Music volume
option-music-volume-about = The tune in the background. { option-mute }
option-colour = Colour
option-colour-about = Nothing is told by colour alone.
option-colour-depth = Colour depth
option-colour-depth-about = Auto takes the terminal's word. Pictures need 256 colours or more.
option-background = Background
option-background-about = Auto is dark or light as the terminal is. Own keeps the terminal's.
option-ascii = ASCII only
option-ascii-about = For fonts that lack lines and blocks. Auto goes by the locale.
option-wide-symbols = Wide symbols
option-wide-symbols-about = On draws in ASCII, for terminals that make symbols two columns wide.
option-mouse = Mouse
option-mouse-about = Off leaves the mouse to the terminal, for selecting text.
option-speed = Animation speed
option-speed-about = How quickly turns and blows are shown. Instant stops all motion.
option-name = Name
option-name-about = Shown in your games and in the high scores.
option-language = Language
option-language-about = Auto follows the system. German and Korean are model-translated: docs/languages.md says how to correct them.
option-language-overruled = An ASCII terminal, --language or a missing pack keeps this language away.
option-volume-rule = A whole number from 0 to { $loudest }.
option-name-rule = From 1 to { $longest } characters.
option-refused = That is not allowed.
option-unsaved = Not saved
# $cause is a sentence.
option-unsaved-text = { $cause } The change holds until you quit.
option-sound-remote = Sound is off over SSH.
# $names are programs.
option-sound-no-player = No sound player found: Tidefall looks for { $names }.
option-sound-failed = Sound could not be played through { $names }.
option-muted = Sound is muted: Ctrl-N brings it back.
option-colour-overruled = NO_COLOR, --plain or this terminal keeps colour off.
option-ascii-overruled = This terminal, wide symbols or --plain keeps the drawing in ASCII.
option-mute = Ctrl-N mutes everything, on any screen.

## What a setting can be.

option-is-on = on
option-is-off = off
option-is-auto = auto
option-is-truecolor = truecolor
option-is-256 = 256
option-is-16 = 16
option-is-dark = dark
option-is-light = light
option-is-own = own
option-is-slow = slow
option-is-normal = normal
option-is-fast = fast
option-is-instant = instant

## Tiles of the island that shows what the settings do: 8 columns each.

option-sample-you = You
option-sample-chest = Chest
option-sample-warden = Warden
