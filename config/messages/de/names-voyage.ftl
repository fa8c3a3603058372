## Helden

name-fisher = Fischer{ name-end.s }
    .gender = m
name-drover = Viehtreiber{ name-end.s }
    .gender = m
name-tidewitch = Fluthexe
    .gender = f

## Decks

name-gaffer = Hakenwerfer
name-rider = Wellenreiter
name-snares = Schlingen
name-hounds = Hunde
name-shoals = Schwärme
name-hunters = Jäger
name-poppets = Puppen
name-deeps = Tiefen
name-curses = Flüche
name-lamps = Lampen
name-stones = Steine
name-lofts = Horste
name-example = Beispiel
name-swarm = Schwarm
name-bulwark = Bollwerk
name-revenant = Wiedergänger
name-surfers = Gischtreiter
name-overboard = Über Bord
name-wolfpack = Wolfsrudel
name-stormcall = Sturmruf
name-breakwater = Wellenbrecher

## Spielstile, wie in „Rudel-Karten“

name-push = Stoß
name-surf = Brandung
name-snare = Fallen
name-pack = Rudel
name-hunt = Jagd
name-drown = Ertrinken
name-flood = Flut
name-spell = Zauber
name-wall = Mauer
name-wing = Flug

## Erschwernisse

name-outriders = Vorreiter
name-guarded-fires = Bewachte Feuer
name-hungry-sea = Hungrige See
name-cornered = In der Enge
name-leaking-hull = Leck im Rumpf
name-backwash = Rückstrom
name-lean-years = Magere Jahre
name-blooded = Blut geleckt
name-honour-guard = Ehrengarde
name-hardened-elites = Harte Elitegegner
name-cold-camps = Kalte Lager
name-restless-foes = Rastlose Gegner
name-early-tide = Frühe Flut
name-old-wardens = Alte Wächter
name-rough-crossings = Raue Überfahrt
name-thick-hides = Dickes Fell
name-wrath-of-the-deep = Zorn der Tiefe

## Sonderregeln

name-heavy-surf = Schwer{ name-end.adjective-f } Brandung
    .gender = f
name-spring-tide = Springflut
    .gender = f
name-slack-water = Stauwasser{ name-end.s }
    .gender = n
name-plenty = Überfluss{ name-end.es }
    .gender = m
name-short-rations = Halb{ name-end.adjective-f } Ration
    .gender = f
name-ghost-ship = Geisterschiff{ name-end.s }
    .gender = n
name-big-game = Großwild{ name-end.s }
    .gender = n
name-glass-cannon = Glaskanone
    .gender = f
name-market-day = Markttag{ name-end.s }
    .gender = m
name-slippery-rocks = Glatt{ name-end.adjective-pl } Felsen
    .gender = pl
name-stowaways = Blind{ name-end.adjective-pl } Passagiere{ name-end.plural-n }
    .gender = pl
name-light-sleepers = Leicht{ name-end.adjective-m } Schlaf{ name-end.s }
    .gender = m
name-fine-steel = Gut{ name-end.adjective-m } Stahl{ name-end.s }
    .gender = m
name-sea-fret = Küstendunst{ name-end.s }
    .gender = m
name-ring-of-fire = Feuerring{ name-end.s }
    .gender = m
name-strandline = Spülsaum{ name-end.s }
    .gender = m
name-superstition = Aberglauben{ name-end.s }
    .gender = m
name-burnt-bridges = Kein Zurück
name-eddies = Kehrwasser{ name-end.s }
    .gender = n
name-heavy-blows = Schwer{ name-end.adjective-pl } Schläge{ name-end.plural-n }
    .gender = pl

## Freischaltungen

name-tide-lore = Gezeitenkunde
name-riders-kit = Reiterzeug
name-shoal-nets = Schwarmnetze
name-deep-charms = Tiefenzauber
name-masons-tools = Maurerzeug
name-lonely-shores = Einsame Küsten
name-old-monsters = Alte Ungeheuer
name-pirate-articles = Piratenkodex
name-grave-goods = Grabbeigaben
name-wreck-rights = Strandrecht
name-fishers-secrets = Fischerlatein
name-hill-fair = Viehmarkt
name-witchs-cupboard = Hexenschrank
name-rookery = Vogelfelsen
name-harbour-works = Hafenbau
name-up-to-the-neck = Bis zum Hals
name-one-foot-in-the-grave = Mit einem Bein im Grab
name-flotsam = Treibgut
name-not-a-scratch = Kein Kratzer
name-tempered = Gehärtet
name-regular-customer = Stammkunde
name-jetsam = Ballast ab
name-aquarium = Aquarium
name-fresh-as-a-daisy = Taufrisch
name-clear-the-decks = Klar Schiff
name-tall-tale = Seemannsgarn
name-stuff-of-shanties = Stoff für Shantys
name-curator = Kurator
name-master-smith = Meisterschmied
name-giant-slayer = Riesentöter
name-landfall = Land in Sicht
name-three-shores = Drei Küsten
name-second-home = Zweite Heimat
name-surf-rider = Brandungsreiter
name-keeper-of-keys = Schlüsselmeister
name-curious-soul = Neugierige Seele
name-shipwright = Schiffbauer
name-reliquary = Reliquiar
name-rare-catch = Seltener Fang
name-no-rest-at-sea = Rastlos auf See
name-red-sky = Morgenrot
name-out-of-soundings = Unauslotbar
name-lightless = Lichtlos
name-the-abyss = Der Abgrund
name-full-crew = Volle Mannschaft
name-naturalist = Naturforscher
name-other-means = Andere Mittel
name-charmed-life = Glückskind
name-paid-in-full = Voll bezahlt
name-one-trick = Eine Masche
name-tangled = Verheddert
name-in-full-cry = Wilde Jagd
name-ill-wished = Verwünscht
name-on-the-wing = Im Flug

## Erfolge

name-wet-feet = Nasse Füße
name-high-and-dry = Auf dem Trockenen
name-dog-watch = Hundewache
name-travel-light = Leichtes Gepäck
name-island-hopper = Inselhüpfer
name-edge-of-the-chart = Am Rand der Karte
name-foul-weather = Schietwetter
name-catch-of-the-day = Fang des Tages
name-a-week-at-sea = Eine Woche auf See
name-cartographer = Kartograf
name-tavern-regular = Stammgast
name-card-shark = Kartenhai
name-old-salt = Alter Seebär
name-wardens-bane = Wächterschreck

## Stärkungen

name-hardtack = Zwieback{ name-end.s }
    .gender = m
name-pearl-purse = Perlenbeutel{ name-end.s }
    .gender = m
name-wool-blanket = Wolldecke
    .gender = f
name-salvage-rights = Bergerecht{ name-end.s }
    .gender = n
name-silver-tongue = Silberzunge
    .gender = f
name-harbour-shares = Hafenanteil{ name-end.s }
    .gender = m
name-tide-tables = Gezeitentafel
    .gender = f

## Schwierigkeiten

name-easy = leicht
name-normal = normal
name-hard = schwer
name-depth-0 = Tiefe 0
name-depth-1 = Tiefe 1
name-depth-2 = Tiefe 2
name-depth-3 = Tiefe 3
name-depth-4 = Tiefe 4
name-depth-5 = Tiefe 5
name-depth-6 = Tiefe 6
name-depth-7 = Tiefe 7
name-depth-8 = Tiefe 8
name-depth-9 = Tiefe 9
name-depth-10 = Tiefe 10
