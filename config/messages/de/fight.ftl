## Die Regeln, die gleich wirken

fight-rule = { $name } – { $text }
fight-twice = { $card } ×{ $copies }
fight-next-wave = Nach dieser Welle: { $cards }.
fight-minion = { $damage } Angriff, { $life } Leben.

## Gelände. Ein Name hat höchstens 9 Spalten, ein Kürzel (tag) 6.

fight-terrain-rock = Fels
fight-terrain-quicksand = Treibsand
fight-terrain-wreck = Wrack
fight-terrain-whirlpool = Strudel
fight-tag-rock = Fels
fight-tag-quicksand = Sand
fight-tag-wreck = Wrack
fight-tag-whirlpool = Sog
fight-ground-rock = Wird nie überflutet.
fight-ground-quicksand = Kreaturen dort richten keinen Schaden an.
fight-ground-wreck = Kreaturen dort erleiden { $armour } Schaden weniger.
fight-ground-whirlpool = Ertränkt am Rundenende jede Kreatur.
fight-terrain-in = { $terrain } in Bahn { $lanes }

## Ziele

fight-goal = Ziel
fight-goal-outlast =
    { $rounds ->
        [one] Überstehe diese Runde, und du gewinnst.
       *[other] Überstehe { $rounds } Runden, und du gewinnst.
    }
fight-goal-protect = Halte { THE($card, case: "acc") } am Leben, sonst ist die Beute verloren.
fight-goal-sink = Vernichte { THE($card, case: "acc") }, und du gewinnst.
fight-goal-stop =
    { $rounds ->
        [one] Töte { THE($card, case: "acc") } jetzt, sonst ist die Beute weg.
       *[other] Töte { THE($card, case: "acc") }, sonst ist die Beute weg. { ATTRIBUTE($card, "gender") ->
            [f] Sie
            [n] Es
           *[m] Er
        } flieht jede Runde eine Bahn landeinwärts.
    }
fight-goal-missed = Die Beute ist verloren, aber der Gegner kämpft weiter.
fight-goal-met = Es ist erreicht.
fight-goal-or-life = Du gewinnst auch, wenn du dem Gegner alles Leben nimmst.

## In der Leiste des Gegners: höchstens 20 Spalten

fight-bar-outlast =
    { $rounds ->
        [one] letzte Runde
       *[other] noch { $rounds } Runden
    }
fight-bar-protect = { $card } schützen
fight-bar-sink = versenke { $card }
fight-bar-stop =
    { $rounds ->
        [one] entkommt gleich
       *[other] entkommt in { $rounds }
    }
fight-bar-missed = Beute verloren
fight-bar-met = Ziel erreicht
fight-bar-calm = Raserei ab ♥{ $life }
fight-bar-roused = rast gleich
fight-bar-raging = in Raserei

## Quer über der Kreatur, um die es geht: höchstens 9 Spalten

fight-mark-protect = schütze
fight-mark-sink = versenke
fight-mark-stop = stoppe

## Raserei

fight-rage = Raserei
fight-rage-when-calm = Hält bei ♥{ $life }, dann Raserei
fight-rage-when-roused = Gleich Raserei
fight-rage-when-raging = In Raserei
fight-rage-does =
    { $most ->
        [one] Härtere Wellen, je { $cards } Karte.
       *[other] Härtere Wellen, je { $cards } Karten.
    }
fight-rage-calm = Der Gegner fällt bis nach seinem Zug nicht unter { $life } Leben. Dann gerät er in Raserei und schickt härtere Wellen.
fight-rage-roused = Nach dieser Welle gerät der Gegner in Raserei und schickt härtere.
fight-rage-raging = Der Gegner ist in Raserei und schickt seine härteren Wellen.

## Eine Drohung

fight-threat-comes = { CAPITAL(A($name)) } erscheint in Bahn { $lane } und schlägt sofort zu.
fight-threat-moved = { CAPITAL(A($name)) } erscheint in Bahn { $lane } und wird in Bahn { $lands } bewegt.
fight-threat-barred = { CAPITAL(A($name)) } findet Bahn { $lane } besetzt und wird abgewehrt.
fight-threat-drowns = { CAPITAL(A($name)) } ertrinkt beim Erscheinen in Bahn { $lane }.
fight-picks = Zielt auf { $how }.

## Der Plan des Gegners

fight-more = { $key } zeigt seine Wellen und wie er ihre Bahnen wählt.
fight-look-terms = Dieser Kampf
fight-look-cards = Was seine Wellen bringen
fight-waves = Seine Wellen, eine pro Zug, immer reihum
fight-rage-waves = Seine Wellen in der Raserei
fight-wave-number = Welle { $number }
fight-wave-now = Welle { $number } (jetzt)
fight-wave-empty = nichts
fight-order = { $card } auf { $how }
fight-aiming = Der Gegner wählt seine Bahnen zu Beginn deines Zuges und bleibt dabei. Ist eine Bahn nicht zu haben, nimmt er die nächstgelegene, und von zweien die näher an der Wasserlinie.
fight-aim-lane = Bahn { $lane }
fight-aim-surf = die Wasserlinie
fight-aim-inland = die Dünen
fight-aim-seaward = die offene See
fight-aim-open = eine ungedeckte Bahn
fight-aim-strongest = deine stärkste Kreatur
fight-aim-frailest = deine schwächste Kreatur
fight-aim-outermost = deine äußerste Kreatur
fight-aim-crowd = dein dichtestes Gedränge
fight-aim-beside = ein Feld neben einem Schergen

## Schritte

fight-step-offer = Enter: ein Schritt zur Seite, für { $mana } Mana.
fight-step-typed = Einmal in diesem Zug geht "step A to B", für { $mana } Mana.

## Am oberen Rand eines Ankömmlings: höchstens 7 Spalten

fight-ghost-comes = kommt
fight-ghost-barred = Abwehr
fight-ghost-drowns = ersäuft
fight-ends-in = in Bahn { $lane }
fight-decided = Der Kampf ist entschieden
fight-spoils-ending = Beendest du den Zug, ist die Beute weg!
fight-spoils-move = So kostet dieser Zug die Beute!

## Tipps für den Anfang: eine Zeile, höchstens 72 Spalten

fight-tip-arrival = Die gestrichelte Karte schlägt gleich zu. Wähle eine Handkarte: 1-7.
fight-tip-placing = Setze sie zum Blocken unter ein ↓, oder zum Angriff in eine freie Bahn.
fight-tip-committed = Der Gegner bleibt bei den gezeigten Bahnen. Blocke, oder sei schneller.
fight-tip-aims = Der Gegner wählt Bahnen nach Gewohnheit. = verrät sie: Führ ihn irre.
fight-tip-spell = Ein rotes ! zeigt, wo ein Zauber einschlägt. Oben steht, was er tut.
fight-tip-deny = Gegen Ankömmlinge: Überflute ihr Feld, oder stoße einen Feind darauf.
fight-tip-step = Einmal pro Zug macht eine Kreatur einen Schritt: Umschalt+←→ oder Maus.
fight-tip-stepping = Weiche aus, blocke oder flieh vor dem Wasser. Enter macht den Schritt.
fight-tip-rock = Fels bleibt trocken: Dort ist eine Landkreatur vor jeder Flut sicher.
fight-tip-quicksand = Im Treibsand sind Feinde harmlos. Lass diese Bahn leer.
fight-tip-wreck = Das Wrack schützt jeden, der darin steht. Sei vor dem Gegner dort.
fight-tip-whirlpool = Im Strudel ertrinken selbst Meereskreaturen. Stoße Feinde hinein.
fight-tip-outlast = Diesen Gegner musst du nicht verletzen. Blocke und zähle die Runden.
fight-tip-protect = Dein Schützling trägt den ★. Töte sein Gegenüber, oder weich aus.
fight-tip-sink = Der ★ hat weniger Leben als der Gegner. Setze Starkes gegenüber.
fight-tip-stop = Der ★ flieht jede Runde landeinwärts. Setze Kreaturen, wo er hinkommt.
