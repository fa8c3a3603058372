status-pearls = Perlen { $pearls }
status-score = Punkte { $score }
status-assisted = – (mit Hilfe)
status-leg =
    { $depth ->
        [0] { $leg }/{ $legs }
       *[other] { $leg }/{ $legs }, Tiefe { $depth }
    }

island-tip-countdown = Die Zahl zeigt, in wie vielen Schritten das Land sinkt. Alles schaffst du nie.
island-tip-flooding = Am Wasser sind im Kampf Felder überflutet. Meereskreaturen mögen das.
island-tip-tab = Tab zeigt Ort für Ort. Der Wächter ist stark: Bau erst dein Deck aus.
island-tip-water = Je mehr Wasser ringsum, desto höher steht im Kampf die Flut.
island-tip-warden = Jeder Wächter bricht eine Regel. Zeig auf ihn, und = verrät dir, welche.
island-tip-elite = Elitegegner hüten Relikte, und die ändern die Regeln der ganzen Reise.
island-tip-landing = Besiege den Wächter, bevor die Insel versinkt. Gegner bringen Karten. Enter führt dich zum markierten.
island-tip-sinking = Dein Land sinkt gleich. Das Meer würde dich verletzen und fortspülen.
island-tip-wounds = Wunden bleiben von Duell zu Duell. Ein Lager heilt sie.
island-tip-steps = Auch Schritte der Flut sind ein Preis: Sie kosten dich Orte.
island-tip-improve = Eine Verbesserung hält die ganze Reise. Raste bei wenig Leben.
island-tip-cards = Das Zusammenspiel deiner Karten zählt mehr als hohe Werte.
island-tip-relic = Ein Relikt wirkt von selbst, für den Rest der Reise.

map-choose = Sieh dich mit den Pfeiltasten um, oder wähle mit Tab einen Ort.
map-choose-or-wait = { map-choose } Um diesen noch einmal zu besuchen, warte mit „.“ einen Schritt.
run-does-look = umsehen
run-does-next = weiter
run-does-walk = gehen
run-does-details = Details
run-does-deck = Deck
run-does-help = Hilfe
run-does-menu = Menü
run-does-undo = zurück
run-does-wait = warten
run-does-hint = Tipp
run-does-step = Schritt
run-does-step-up-down = Schritt ↑ ↓
run-does-leave = gehen
run-does-remove = für { $price } Perlen entfernen
mark-you = DU
mark-foe = Gegner
mark-elite = ELITE
mark-warden = WÄCHTER
mark-chest = Truhe
mark-camp = Lager
mark-shrine = Schrein
mark-trader = Händler
mark-event = Ereign.
mark-elite-name = { UPPER($foe) }
run-more = { $key } mehr

tile-here = Du bist hier.
tile-too-late = Die Flut ist eher da.
tile-scenery = Unerreichbares Land.
tile-water = Offenes Wasser.
tile-sunk = Im Meer versunken.
tile-all-sunk = Nur noch der Wächter.
tile-away =
    { $steps ->
        [one] { $steps } Schritt entfernt.
       *[other] { $steps } Schritte entfernt.
    }
tile-round-foes =
    { $steps ->
        [one] { $steps } Schritt, kampflos.
       *[other] { $steps } Schritte, kampflos.
    }
tile-first = Davor: { $site }.
tile-then = Dann: { $site }.
tile-dry-range = { $least }-{ $most } trocken
tile-by-round = Trocken: { $levels }
tile-foe-dry = Der Gegner hat { $dry }.
tile-warden-loses = { $loss } für jeden Sieg.
tile-win-weakens = Sieg: Wächter { $loss }
tile-sinks = { CAPITAL(AS($sinking, form: "short")) }.
tide-next-sinks = Land sinkt in { $steps }.
tide-all-gone = Alles weg in { $steps }.
tile-title = Spalte { $column }, Zeile { $row }
tide-title = Flut: Schritt { $step }

offer-sold = Verkauft
offer-changes = { $changes }.
offer-change-cost = { $change } Kosten
offer-change-damage = { $change } Angriff
offer-change-life = { $change } Leben
offer-trait = { $trait }.
offer-spell = Zauber
offer-weapon = Waffe
offer-more = … (= mehr)
offer-trader = Ein Händler breitet seine Waren aus.
offer-any = Du hast die Wahl.
offer-spoils = Du hast { THE($foe, case: "acc") } besiegt. Wähle eine Belohnung.
offer-at-place = { $place }: Du hast die Wahl.
offer-about-removal = Ohne die schwachen Karten ziehst du die starken früher.
offer-about-leaving = Geh weiter. Du kannst wiederkommen, solange das Land noch steht.
offer-about-no-card = Nichts nehmen. Aus einem kleinen Deck ziehst du die besten Karten öfter.
offer-about-nothing = Nichts nehmen. Die Beute verfällt.
offer-prices = Perlen
offer-remove = Karte entfernen: { $price } Perlen
offer-leave-it = Weitergehen
offer-leave = Gehen
offer-nothing = Nichts nehmen
pick-back = Zurück
pick-to-improve = Welche Karte verbessern?
form-to-improve = Was soll aus { THE($card, case: "dat") } werden?
form-to-evolve = Was soll aus { THE($card, case: "dat") } werden?
pick-to-remove = Welche Karte entfernen?
pick-to-copy = Welche Karte kopieren?

event-walk-on = Weitergehen
gamble-title = So ging es aus
crossing-sites = { $sites }.
crossing-heading =
    { $islands ->
        [1] Hinter dir versinkt die Insel.
       *[other] Hinter dir versinkt die Insel. Wohin jetzt?
    }
crossing-sailing = Kurs auf { THE($island, case: "acc") }

detour-title = Ein weiter Umweg
detour-question = Der Weg um die Gegner herum kostet { $steps } Schritte der Flut mehr als der Weg mitten hindurch. Trotzdem gehen?

details-life = { $life } Leben
details-arrival = Bei deiner Ankunft
details-coast = { CAPITAL($coast) }.
details-builds =
    { $count ->
        [one] Spielstil
       *[other] Spielstile
    }
details-own = Das findet nur { THE($hero) }.
details-improved = Verbessert: { $card }
details-evolved = Verwandelt: { $weapon }
details-sites = Dort gibt es { $sites }.
details-warden = { $warden }, { $life } Leben
details-none = Mehr gibt es dazu nicht zu sagen.
run-copies = { $copies }× { $card }
deck-page-threat = { $name } – { $text }
deck-page-foes = Gegner auf dieser Insel
deck-page-keywords = Schlüsselwörter
deck-page-foe = { $foe }: Deck ({ $cards })
