### Was im Duell geschieht. Zauber stehen ohne Artikel, alles andere mit.

told-turn = Runde { $round }: { $player }
told-turn-sentence = { $turn }.
told-unnamed = Spieler
    .gender = m
told-draw = { CAPITAL(THE($player)) } zieht nach.
told-full-hand = Die Hand ist voll.
told-empty-pile = Der Stapel ist leer.
told-refill = { CAPITAL(THE($player)) } mischt die gespielten Karten zu einem neuen Stapel.
told-set = { CAPITAL(THE($player)) } setzt { THE($card, case: "acc") } auf Feld { $slot }.
told-set-token = { CAPITAL(A($card)) } erscheint auf Feld { $slot }.
told-cast = { CAPITAL(THE($player)) } wirkt { $card }.
told-use = { CAPITAL(THE($player)) } benutzt { THE($card, case: "acc") }.
told-sacrifice = { CAPITAL(THE($player)) } opfert { THE($card, case: "acc") } für 1 Leben.
told-attack = { CAPITAL(THE($card)) } greift an.
told-hit-player = { CAPITAL(THE($card)) } trifft { THE($player, case: "acc") } für { $damage } Schaden (noch { $left }).
told-hit-creature = { CAPITAL(THE($card)) } trifft { THE($victim, case: "acc") } für { $damage } Schaden (noch { $left }).
told-kill = { CAPITAL(THE($card)) } tötet { THE($victim, case: "acc") }.
told-wounded = { CAPITAL(THE($card)) } erleidet { $damage } Schaden (noch { $left }).
told-died = { CAPITAL(THE($card)) } stirbt.
told-life-gained = { CAPITAL(THE($player)) } erhält { $amount } Leben.
told-life-lost = { CAPITAL(THE($player)) } verliert { $amount } Leben.
told-mana-gained = { CAPITAL(THE($player)) } erhält { $amount } Mana.
told-mana-lost = { CAPITAL(THE($player)) } verliert { $amount } Mana.
told-changed = { CAPITAL(THE($card)) } erhält { $changes }.
told-changed-damage =
    { $way ->
        [up] +{ $amount }
       *[down] -{ $amount }
    } Angriff
told-changed-life =
    { $way ->
        [up] +{ $amount }
       *[down] -{ $amount }
    } Leben
told-changed-both = { $damage }, { $life }
told-reborn = { CAPITAL(THE($card)) } kehrt auf Feld { $slot } zurück.
told-rebirth-failed = Nichts kehrt zurück.
told-stolen = { CAPITAL(THE($card)) } wechselt die Seite.
told-swept = { CAPITAL(THE($card)) } wird auf den Stapel zurückgespült.
told-swept-token = { CAPITAL(THE($card)) } wird fortgespült.
told-roused = { CAPITAL(THE($card)) } ist wach.
told-water = { CAPITAL(THE($player)) } hat { $dry } trockene Felder.
told-drowned = { CAPITAL(THE($card)) } ertrinkt.
told-summoned = { CAPITAL(A($card)) } erscheint auf Feld { $slot }.
told-stunned = { CAPITAL(THE($card)) } ist betäubt.
told-moved = { CAPITAL(THE($card)) } rückt von Feld { $from } auf { $slot }.
told-ability = { $source }:
told-rise = Das Wasser steigt: Felder 1-{ $dry } sind trocken.
told-fall = Das Wasser fällt: Felder 1-{ $dry } sind trocken.
told-reversed = Die Vorhersage kehrt sich um.
told-taxed = { CAPITAL(THE($player)) } erhält im nächsten Zug { $amount } Mana weniger.
told-storm = Der Sturm tobt.
told-halved = { CAPITAL(THE($player)) } hat nur noch halbes Leben und wandelt sich nach dem eigenen Zug.
told-barred = { CAPITAL(THE($card)) } findet Feld { $slot } besetzt und ist abgewehrt.
told-decided = Der Kampf ist entschieden, deine Kreaturen bringen ihn zu Ende.
told-goal-met =
    { $goal ->
        [outlast] Du hast durchgehalten.
        [stop] Die Flucht ist vereitelt.
       *[sink] Versenkt! Der Rest gibt auf.
    }
told-goal-missed =
    { $goal ->
        [stop] Die Flucht gelingt, und die Beute ist weg.
       *[protect] Dein Schützling ist verloren, und mit ihm die Beute.
    }
told-conceded = { CAPITAL(THE($player)) } gibt auf.
told-won = { CAPITAL(THE($player)) } gewinnt!

## Es geschah weniger als verlangt.

told-limit-value = Die eigenen Werte einer Kreatur steigen nie über { $most }.
told-limit-water = Das Wasser lässt immer { $dry } Felder trocken.
told-limit-room = Kreaturen ohne Platz vor sich bleiben stehen.
told-limit-brace = { CAPITAL(THE($player)) } fällt vor der Raserei nicht unter halbes Leben.
told-limit-mana = { CAPITAL(THE($player)) } kann nicht mehr als { $most } Mana halten.

## Dieselben Sätze unter dem Namen des Spielers: im Partizip, das zu jeder Person passt

headed-draw = Nachgezogen.
headed-refill = Die gespielten Karten neu gemischt.
headed-set = { CAPITAL(THE($card, case: "acc")) } auf Feld { $slot } gesetzt.
headed-cast = { $card } gewirkt.
headed-use = { CAPITAL(THE($card, case: "acc")) } benutzt.
headed-sacrifice = { CAPITAL(THE($card, case: "acc")) } für 1 Leben geopfert.
headed-life-gained = { $amount } Leben erhalten.
headed-life-lost = { $amount } Leben verloren.
headed-mana-gained = { $amount } Mana erhalten.
headed-mana-lost = { $amount } Mana verloren.
headed-water = Jetzt { $dry } trockene Felder.
headed-taxed = Im nächsten Zug { $amount } Mana weniger.
headed-halved = Nur noch halbes Leben: Wandlung nach dem eigenen Zug.
headed-conceded = Aufgegeben.
headed-won = Gewonnen!
headed-limit-brace = Fällt vor der Raserei nicht unter halbes Leben.
headed-limit-mana = Mehr als { $most } Mana geht nicht.
