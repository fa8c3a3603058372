review-why = { $why }
review-gain-win = Das gewinnt das Duell noch in diesem Zug.
review-gain-alive = So erlebst du eher deinen nächsten Zug.
review-gain-life = Im nächsten Zug hast du so etwa { $amount } Leben mehr.
review-gain-damage = Das bringt bis zum nächsten Zug etwa { $amount } Schaden mehr.
review-gain-friends =
    { $amount ->
        [one] Im nächsten Zug hast du so eine Kreatur mehr.
       *[other] Im nächsten Zug hast du so { $amount } Kreaturen mehr.
    }
review-gain-enemies =
    { $amount ->
        [one] Im nächsten Zug hast du so einen Feind weniger.
       *[other] Im nächsten Zug hast du so { $amount } Feinde weniger.
    }
review-gain-cards =
    { $amount ->
        [one] Das spart eine Karte für später.
       *[other] Das spart { $amount } Karten für später.
    }
review-gain-mana = Das spart { $amount } Mana für deinen nächsten Zug.
review-gain-duel = So überlebst du dieses Duell eher.
review-gain-spoils = So bekommst du eher die Beute.
review-gain-wounds = Das spart in diesem Duell etwa { $amount } Leben.
review-gain-flotsam =
    { $amount ->
        [one] Das spart ein Stück Treibgut für später.
       *[other] Das spart { $amount } Stück Treibgut für später.
    }
review-gain-later = Das zahlt sich in den nächsten Zügen aus.

review-chance = { $percent }%
review-round = Runde { $round }
review-duel = Duell { $duel }: { $foe }
review-round-of-duel = Duell { $duel }, { $foe }, Runde { $round }
review-good = { $chance }
review-good-turn = Gut: Deine Chance liegt bei { $chance }
review-inaccuracy = Ungenauigkeit: von { $before } auf { $after }
review-mistake = Fehler: von { $before } auf { $after }
review-blunder = Patzer: von { $before } auf { $after }
review-played = Gespielt
review-better = Besser
review-step = { $command } ({ $card })
review-step-why = { $move }: { $why }
review-more-moves = und { $moves } weitere

review-heading-duel = Die Chance, dass { $player } das Duell gewinnt, Zug um Zug
review-heading-voyage = Die Chance, dass { $player } die Reise gewinnt, Zug um Zug
review-heading-expedition = Die Chance, dass { $player } die Expedition gewinnt, Zug um Zug
review-no-turns = Es gibt keinen Zug zu analysieren.
review-accuracy = Genauigkeit { $accuracy }
review-progress = Zug { $done } von { $total }
review-count-inaccuracy =
    { $count ->
        [one] 1 Ungenauigkeit
       *[other] { $count } Ungenauigkeiten
    }
review-count-mistake = { $count } Fehler
review-count-blunder = { $count } Patzer

review-key-duel = Duell
review-key-mistake = Fehler
review-key-board = aufs Brett
review-key-try = neu versuchen
review-key-played = gespielt
review-key-better = besser
review-key-open = Analyse
review-try = Ab hier neu versuchen
review-try-question = Vom Beginn dieses Zuges an weiterspielen? Das ist eine Übung und bringt weder Punkte noch Belohnung.
review-title = Analyse
review-hint-question = Das Spiel läuft noch, also ist die Analyse ein Tipp: Es zählt dann als „mit Hilfe“ und bringt weder Punkte noch Belohnung. Analysieren?

review-needs-file = review braucht eine Aufzeichnung oder einen Spielstand
review-run-seat = eine Reise oder Expedition wird von Platz 1 aus analysiert
review-hidden-seat = die Karten der Gegenseite bleiben verdeckt, bis das Spiel vorbei ist
review-friend-playing = ein Duell mit einem Freund lässt sich erst analysieren, wenn es vorbei ist
review-marked = Das Spiel läuft noch, also ist die Analyse ein Tipp: Es zählt jetzt als „mit Hilfe“ und bringt weder Punkte noch Belohnung.
