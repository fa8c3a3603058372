## Was zu tun ist

advice-attack = greif { THE($target, case: "acc") } mit { THE($card, case: "dat") } an
advice-attack-opponent = greif den Gegner mit { THE($card, case: "dat") } an
advice-use = benutze { THE($weapon, case: "acc") }
advice-sacrifice = opfere { THE($card, case: "acc") }
advice-play = spiele { THE($card, case: "acc") }
advice-step = mach mit { THE($card, case: "dat") } einen Schritt
advice-finish = beende den Zug
advice-take = nimm { THE($prize, case: "acc") }
advice-buy = kaufe { THE($prize, case: "acc") }
advice-remove = entferne { THE($card, case: "acc") }
advice-walk =
    { ATTRIBUTE($site, "gender") ->
        [m] geh zum { AS($site, case: "dat", form: "definite") }
        [n] geh zum { AS($site, case: "dat", form: "definite") }
        [f] geh zur { AS($site, case: "dat", form: "definite") }
       *[none] geh zu { THE($site, case: "dat") }
    }
advice-wait = warte
advice-go-on = zieh weiter

## Warum, im Duell. Ohne „er“ und „sie“, denn das Geschlecht der Karte ist hier nicht bekannt.

why-stolen = sein Verlust ist dein Gewinn
why-reborn = das holt eine Kreatur zurück
why-spell-kills = das tötet, ohne einen Angriff zu kosten
why-swept = der Gegner muss die Karte neu ziehen und bezahlen
why-roused = das bringt einen Angriff mehr
why-draw = mehr Karten, mehr Möglichkeiten
why-water = das Wasser steht dann günstig für dich
why-lanes = die Bahnen stehen dann günstig für dich
why-summoned = das füllt deine Bahnen
why-stunned = das kostet den Gegner einen Schlag
why-softens = das schwächt die Feinde
why-changed = das zahlt sich in den nächsten Runden aus
why-mana = so kannst du mehr ausgeben
why-life = so machst du Leben gut
why-spare-mana = es ist Mana übrig
why-drains = das nimmt dem Gegner sein Mana
why-better-target = sein Leben ist das bessere Ziel
why-open-way = nichts steht im Weg
why-breaks-shield = das bricht einen Schild
why-shields-first = erst müssen die Schilde fallen
why-attack-kills = der Feind stirbt, bevor er wieder zuschlägt
why-wears-down = das bereitet den nächsten Schlag vor
why-speedy = die Kreatur kann sofort angreifen
why-shield = ein Schild fängt die Schläge für dich ab
why-safe = bis zu ihrem Angriff ist die Kreatur sicher
why-raise = ein Zauber kann die Kreatur dann zurückholen
why-room = das schafft Platz für die nächste Karte
why-sacrifice = ein Leben ist mehr wert als diese Karte
why-save-rest = den Rest sparst du besser
why-nothing-left = es bleibt nichts zu tun
why-lethal = du kannst in diesem Zug gewinnen
why-survive-attack = so überlebst du den Angriff
why-surf = die Kreatur erwacht in der Brandung
why-opposite = das bindet den Feind gegenüber
why-at-sea = dort kann nur eine Meereskreatur blocken
why-open-lane = die Bahn ist frei
why-strikes-win = deine Schläge gewinnen das Duell
why-survive-strikes = so überlebst du die Schläge des Gegners
why-drowns = das Wasser holt sich einen Feind
why-kills = ein Feind stirbt, bevor er wieder zuschlägt
why-saves-creature = das rettet eine deiner Kreaturen
why-goal = das erfüllt das Ziel und beendet den Kampf
why-saves-spoils = sonst ist die Beute verloren
why-bars = ein Ankömmling findet sein Feld dann besetzt
why-drowns-arrival = ein Ankömmling ertrinkt dann sofort
why-hurts-marked = das bringt dich dem Ziel näher
why-blocks-arrival = das blockt den Ankömmling und erspart dir { $damage } Schaden
why-dodges = so kommt die Kreatur aus der Gefahr
why-step-strikes = dort bewirkt der Schlag mehr
why-step-later = dort steht die Kreatur für die nächsten Runden besser
why-saves-life = das erspart dir { $damage } Schaden

## Warum, auf einer Insel

why-visit-foe = dieser Kampf ist die Wunden wert
why-visit-elite = die Ausrüstung dort ist die Wunden wert
why-visit-warden = nichts anderes lohnt die Zeit oder die Wunden
why-visit-chest = in Truhen liegt Ausrüstung
why-visit-camp = ein Lager bringt Leben
why-visit-shrine = ein Schrein macht dich stärker
why-visit-event = dort ist etwas los
why-visit-trader = ein Händler kann dein Deck verbessern
why-wait = mehr Wasser schadet dem Wächter mehr als dir
why-island = gemessen an ihrem Wächter bietet diese Insel am meisten
why-take-card = diese Karte bringt deinem Deck am meisten
why-take-accessory = das bewirkt mit deinem Deck am meisten
why-take-weapon = diese Waffe passt besser zu deinem Deck als deine
why-take-pearls = Perlen nützen dir mehr
why-take-rest = deine Wunden haben es nötig
why-take-vigour = mehr Leben hilft am meisten
why-take-evolve = eine verwandelte Waffe hilft in jedem Duell
why-take-improve = Leben hast du genug, und eine bessere Karte hilft in jedem Duell
why-take-remove = deine besten Karten kommen dann früher
why-pick-improve = diese Karte gewinnt dabei am meisten
why-form = diese Form bringt deinem Deck mehr
why-pick-remove = diese Karte bringt deinem Deck am wenigsten
why-pick-copy = diese Karte bringt deinem Deck am meisten
why-bargain = das bietet am meisten für den Preis
why-too-dear = nichts, was du dir leisten kannst, ist seine Perlen wert
why-skip = ohne diese Auswahl fährst du besser
why-stronger-weapon = diese Waffe leistet mehr als deine
why-suiting-gear = das passt zu deinem Deck und deiner Waffe
why-most-life = das bringt am meisten Leben
why-better-deck = ein besseres Deck hilft in jedem Duell
why-weakest = das ist deine schwächste Karte
why-no-help = nichts, was du dir leisten kannst, würde helfen
why-build = das passt zu deinem Spielstil { CAPITAL($build) } ({ $cards } Karten)
