code-none = Das ist kein Code, oder sein Anfang fehlt. Ein Code beginnt mit { $prefix }
code-not-voyage = Das ist der Code eines Decks, nicht der einer Reise.
code-not-deck = Das ist der Code einer Reise, nicht der eines Decks.
code-too-long = Das ist zu lang: Ein Code hat höchstens { $most } Zeichen.
code-cut = Der Code ist abgeschnitten: Er hat nur { $length } seiner { $wanted } Zeichen. Kopiere ihn ganz.
code-cut-at-start = Der Code ist abgeschnitten: Das ist nur sein Anfang. Kopiere ihn ganz.
code-mistyped = Der Code ist vertippt: Ein Zeichen ist falsch, fehlt oder ist zu viel. Kopiere ihn noch einmal.
code-other-version = Der Code stammt aus einer anderen Version von Tidefall, und diese kann nicht dasselbe austeilen. Ihr braucht beide dieselbe Version.
code-deck-other-version = Der Code stammt aus einer anderen Version von Tidefall, und diese kann sein Deck nicht lesen: { $cause }
code-daily-to-come = Der Code gehört zu einer Tagesreise, deren Tag hier noch nicht gekommen ist.
code-needs-pack = Mit diesem Code kannst du nicht in See stechen: { CAPITAL($why) }.
code-deck-bonus = Das Deck dieses Codes nutzt die Bonusregeln, und die brauchen --bonus.
code-deck-too-large = Dieses Deck passt nicht in einen Code von höchstens { $most } Zeichen. Schick stattdessen seine Datei.

code-deck-needs = deck code braucht ein Deck, etwa: tidefall deck code deluge
code-pick-deck = Deck-Code einfügen
code-paste-deck = Füge den Code des Decks ein
code-new-voyage = Reise per Code
code-new-voyage-hint = genau die Reise, die ein Freund gespielt hat
code-paste-voyage = Füge den Code der Reise ein
code-terms = Du übernimmst von deinem Freund Held, Tiefe, Stärkungen und Freigeschaltetes. Die Reise hat ihre eigene Bestenliste, bringt kein Gold und öffnet keine Tiefe.
help-command-code = Die Reise eines Freundes spielen, mit dem Code, den er am Ende bekommt.
help-command-deck-code = Ein Deck als ein Wort ausgeben, das als DECK gilt.

unearned-challenge = Eine Reise per Code hat ihre eigene Bestenliste. Sie bringt kein Gold und öffnet keine Tiefe.
report-list-challenge = Herausforderung mit Startwert { $seed }
challenge-code = Fordere jemanden heraus: { $command }
challenge-short-code = Ihr Code: { $code }
challenge-long-code = Unter „Teilen“ steht der Code dieser Reise, zum Herausfordern.
challenge-friends-run =
    { $place ->
        [ahead] { $name } liegt { $gap } vor dir: { $score } Punkte, { $reach }.
        [behind] { $name } liegt { $gap } hinter dir: { $score } Punkte, { $reach }.
       *[level] { $name } liegt mit dir gleichauf: { $score } Punkte, { $reach }.
    }
challenge-own-run =
    { $place ->
        [ahead] Ein andermal hattest du { $gap } mehr: { $score } Punkte, { $reach }.
        [behind] Ein andermal hattest du { $gap } weniger: { $score } Punkte, { $reach }.
       *[level] Ein andermal hattest du genauso viel: { $score } Punkte, { $reach }.
    }
reach-won = gewonnen
reach-fell =
    { $island ->
        [0] gegen { THE($foe, case: "acc") } verloren
       *[other] auf Insel { $island } gegen { THE($foe, case: "acc") } verloren
    }
reach-gave-up =
    { $island ->
        [0] aufgegeben
       *[other] auf Insel { $island } aufgegeben
    }
