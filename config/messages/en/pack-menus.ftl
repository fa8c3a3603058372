### Packs in the Workshop and in New game.

menu-packs = Packs
menu-packs-hint = list and check added heroes, cards and languages
shelf-how = New game switches packs on. "tidefall pack new NAME" starts one of your own in { $folder }.
shelf-check-which = Check which pack?
shelf-about = { $version } by { $author }
shelf-faulty = has faults
shelf-terms = Packs count in Voyage and in duels, until you quit the game. A voyage with packs has its own high scores and pays no gold.
shelf-switch-which = Switch which pack on or off?
shelf-switch-on = [x] { $pack }
shelf-switch-off = [ ] { $pack }
shelf-done = Done
shelf-some-on = on: { $packs }
shelf-none-on = more heroes and cards; none is on
shelf-unusable = These packs cannot be used
shelf-built-in = the pack { $name } is part of the game, and is off unless it is asked for
