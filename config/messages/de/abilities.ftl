### Eigene Fähigkeiten stehen im Imperativ („Betäube …“), die des Gegners in der dritten Person („Betäubt …“).

## Sätze

ability-led = { CAPITAL($lead) }: { CAPITAL($deeds) }
ability-unled = { CAPITAL($deeds) }
ability-run-on = { $first }. { $next }
ability-sentences = { $sentences }.
ability-deeds = { $most } und { $last }
# In der Form "open" lässt eine Tat ihr letztes Wort weg, das als .close hinter die Zählung kommt.
ability-per =
    { ATTRIBUTE($deed, "close") ->
        [none] { $deed } für { $count }
       *[other] { AS($deed, form: "open") } für { $count } { ATTRIBUTE($deed, "close") }
    }
# Hat die Bedingung ein .adjective und nimmt das Ziel eines, steht sie vor dem Hauptwort.
ability-narrowed =
    { ATTRIBUTE($whom, "adjective") ->
        [yes]
            { ATTRIBUTE($condition, "adjective") ->
                [wounded] { AS($whom, form: "wounded") }
                [token] { AS($whom, form: "token") }
                [card] { AS($whom, form: "card") }
               *[none] { $whom } { $condition }
            }
       *[none] { SPACED($whom, $condition) }
    }
ability-tokens =
    { $amount ->
        [one] { A($name, case: "acc") } ({ AS($body, case: "nom", form: "plain") })
       *[other] { $amount } { PLURAL($name) } ({ AS($body, case: "nom", form: "plain") })
    }
ability-token-body = { $damage }/{ SPACED($life, $traits) }

## Auslöser. Für die Kreatur selbst steht das .noun des Moments, damit sie nur einmal im Satz vorkommt.
## Hat er keines, heißt es „Wenn sie …“.

ability-when =
    { ATTRIBUTE($who, "self") ->
        [yes]
            { ATTRIBUTE($does, "noun") ->
                [none] Wenn sie { $does }
               *[other] { ATTRIBUTE($does, "noun") }
            }
       *[none] Wenn { $who } { $does }
    }
ability-when-while =
    { ATTRIBUTE($who, "self") ->
        [yes]
            { ATTRIBUTE($condition, "adjective") ->
                [none]
                    { ATTRIBUTE($does, "noun") ->
                        [none] Wenn sie { $condition } { $does }
                       *[other] { ATTRIBUTE($does, "noun") } { $condition }
                    }
               *[other]
                    { ATTRIBUTE($does, "noun") ->
                        [none] Wenn sie { $does }
                       *[other] { ATTRIBUTE($does, "noun") }
                    }, falls { AS($condition, form: "state") }
            }
       *[none] Wenn { $who } { $condition } { $does }
    }
ability-when-such =
    { ATTRIBUTE($condition, "adjective") ->
        [wounded] Wenn { AS($who, form: "wounded") } { $does }
        [token] Wenn { AS($who, form: "token") } { $does }
        [card] Wenn { AS($who, form: "card") } { $does }
       *[none] Wenn { $who } { $condition } { $does }
    }
ability-when-landing =
    { ATTRIBUTE($who, "self") ->
        [yes] Wenn bewegt und danach { $condition }
       *[none] Wenn { $who } { $does } und danach { $condition } steht
    }
ability-mourning = { $lead }
subject-self = diese Kreatur
    .self = yes
subject-another =
    { $voice ->
        [foe] ein anderer { condition-wounded.er }Scherge
       *[own] ein anderer { condition-wounded.er }Verbündeter
    }
subject-friend =
    { $voice ->
        [foe] ein { condition-wounded.er }Scherge
       *[own] ein { condition-wounded.er }Verbündeter
    }
subject-enemy =
    { $voice ->
        [foe] eine deiner { condition-wounded.en }Kreaturen
       *[own] ein { condition-wounded.er }Feind
    }
ability-if-it =
    { $about ->
        [enemy]
            { $voice ->
                [foe] falls sie { AS($condition, form: "clause") }
               *[own] falls er { AS($condition, form: "clause") }
            }
       *[friend] falls er { AS($condition, form: "clause") }
    }
ability-while-it = solange { AS($condition, form: "state") }
ability-if = falls { $condition }
ability-while = solange { $condition }
ability-every = alle { $rounds } Runden
ability-once-turn = einmal pro Zug
ability-once-duel = einmal pro Duell
ability-phase-1 = über halbem Leben
ability-phase-2 = ab halbem Leben

## Momente einer Kreatur

moment-arrive = erscheint
    .noun = Beim Erscheinen
moment-strike = zuschlägt
    .noun = Beim Zuschlagen
moment-hit =
    { $of ->
        [enemy]
            { $voice ->
                [foe] den Gegner trifft
               *[own] dich trifft
            }
       *[friend]
            { $voice ->
                [foe] dich trifft
               *[own] den Gegner trifft
            }
    }
moment-kill = tödlich zuschlägt
    .noun = Nach tödlichem Schlag
moment-hurt = Schaden überlebt
    .noun = Nach überlebtem Schaden
moment-die = stirbt
    .noun = Beim Tod
moment-drown = ertrinkt
    .noun = Beim Ertrinken
moment-moved = bewegt wird
    .noun = Wenn bewegt
moment-bar = einen Ankömmling abwehrt
    .noun = Beim Abwehren eines Ankömmlings

## Andere Momente

moment-flood = Wenn das Wasser steigt
moment-ebb = Wenn das Wasser fällt
moment-tide-turn = Beim Gezeitenwechsel
moment-spell =
    { $of ->
        [enemy]
            { $voice ->
                [foe] Nach jedem deiner Zauber
               *[own] Nach jedem Zauber des Gegners
            }
       *[friend]
            { $voice ->
                [foe] Nach jedem Zauber des Gegners
               *[own] Nach jedem deiner Zauber
            }
    }
moment-start =
    { $of ->
        [enemy]
            { $voice ->
                [foe] Zu Beginn deines Zuges
               *[own] Zu Beginn des gegnerischen Zuges
            }
       *[friend]
            { $voice ->
                [foe] Zu Beginn seines Zuges
               *[own] Zu Beginn deines Zuges
            }
    }
moment-end =
    { $of ->
        [enemy]
            { $voice ->
                [foe] Am Ende deines Zuges
               *[own] Am Ende des gegnerischen Zuges
            }
       *[friend]
            { $voice ->
                [foe] Am Ende seines Zuges
               *[own] Am Ende deines Zuges
            }
    }
moment-half =
    { $of ->
        [enemy]
            { $voice ->
                [foe] Wenn dein Leben erstmals auf die Hälfte fällt
               *[own] Wenn das Leben des Gegners erstmals auf die Hälfte fällt
            }
       *[friend]
            { $voice ->
                [foe] Wenn das Leben des Gegners erstmals auf die Hälfte fällt
               *[own] Wenn dein Leben erstmals auf die Hälfte fällt
            }
    }
moment-begin = Zu Beginn des Duells

## Taten

deed-damage =
    { $form ->
        [open]
            { $voice ->
                [foe] fügt { AS($whom, case: "dat") } { $amount } Schaden
               *[own] füge { AS($whom, case: "dat") } { $amount } Schaden
            }
       *[plain]
            { $voice ->
                [foe] fügt { AS($whom, case: "dat") } { $amount } Schaden zu
               *[own] füge { AS($whom, case: "dat") } { $amount } Schaden zu
            }
    }
    .close = zu
deed-heal =
    { ATTRIBUTE($whom, "player") ->
        [owner]
            { $voice ->
                [foe] der Gegner erhält { $amount } Leben
               *[own] erhalte { $amount } Leben
            }
       *[none]
            { $voice ->
                [foe] verleiht { AS($whom, case: "dat") } +{ $amount } Leben
               *[own] gib { AS($whom, case: "dat") } +{ $amount } Leben
            }
    }
deed-might =
    { $when ->
        [always] { $whom } macht +{ $amount } Schaden
       *[other]
            { $voice ->
                [foe] verleiht { AS($whom, case: "dat") } +{ $amount } Schaden
               *[own] gib { AS($whom, case: "dat") } +{ $amount } Schaden
            }
    }
deed-weaken = { $whom } macht { $amount } Schaden weniger
deed-grow =
    { $voice ->
        [foe] verleiht { AS($whom, case: "dat") } +{ $amount }/+{ $amount }
       *[own] gib { AS($whom, case: "dat") } +{ $amount }/+{ $amount }
    }
deed-armour =
    { $when ->
        [always] { $whom } hat { $amount } Panzer
       *[other]
            { $voice ->
                [foe] verleiht { AS($whom, case: "dat") } { $amount } Panzer
               *[own] gib { AS($whom, case: "dat") } { $amount } Panzer
            }
    }
deed-stilts =
    { $voice ->
        [foe] die Landkreaturen des Gegners können auf dem ersten überfluteten Feld stehen
       *[own] deine Landkreaturen können auf dem ersten überfluteten Feld stehen
    }
deed-push =
    { $form ->
        [open]
            { $amount ->
                [one]
                    { $voice ->
                        [foe] stößt { AS($whom, case: "acc") } 1 Feld
                       *[own] stoße { AS($whom, case: "acc") } 1 Feld
                    }
               *[other]
                    { $voice ->
                        [foe] stößt { AS($whom, case: "acc") } { $amount } Felder
                       *[own] stoße { AS($whom, case: "acc") } { $amount } Felder
                    }
            }
       *[plain]
            { $amount ->
                [one]
                    { $voice ->
                        [foe] stößt { AS($whom, case: "acc") } seewärts
                       *[own] stoße { AS($whom, case: "acc") } seewärts
                    }
               *[other]
                    { $voice ->
                        [foe] stößt { AS($whom, case: "acc") } { $amount } Felder seewärts
                       *[own] stoße { AS($whom, case: "acc") } { $amount } Felder seewärts
                    }
            }
    }
    .close = seewärts
deed-pull =
    { $form ->
        [open]
            { $amount ->
                [one]
                    { $voice ->
                        [foe] zerrt { AS($whom, case: "acc") } 1 Feld
                       *[own] zerre { AS($whom, case: "acc") } 1 Feld
                    }
               *[other]
                    { $voice ->
                        [foe] zerrt { AS($whom, case: "acc") } { $amount } Felder
                       *[own] zerre { AS($whom, case: "acc") } { $amount } Felder
                    }
            }
       *[plain]
            { $amount ->
                [one]
                    { $voice ->
                        [foe] zerrt { AS($whom, case: "acc") } landeinwärts
                       *[own] zerre { AS($whom, case: "acc") } landeinwärts
                    }
               *[other]
                    { $voice ->
                        [foe] zerrt { AS($whom, case: "acc") } { $amount } Felder landeinwärts
                       *[own] zerre { AS($whom, case: "acc") } { $amount } Felder landeinwärts
                    }
            }
    }
    .close = landeinwärts
deed-swap =
    { $voice ->
        [foe] versetzt { AS($whom, case: "acc") } auf ein beliebiges Feld der Reihe
       *[own] versetze { AS($whom, case: "acc") } auf ein beliebiges Feld der Reihe
    }
deed-sink =
    { $voice ->
        [foe] ertränkt { AS($whom, case: "acc") }
       *[own] ertränke { AS($whom, case: "acc") }
    }
deed-stun =
    { $voice ->
        [foe] betäubt { AS($whom, case: "acc") }
       *[own] betäube { AS($whom, case: "acc") }
    }
deed-wake =
    { $voice ->
        [foe] weckt { AS($whom, case: "acc") }
       *[own] wecke { AS($whom, case: "acc") }
    }
deed-lash =
    { $voice ->
        [foe] lässt { AS($whom, case: "acc") } ausschlagen
       *[own] lass { AS($whom, case: "acc") } ausschlagen
    }
deed-sweep =
    { $voice ->
        [foe] spült { AS($whom, case: "acc") } auf den Stapel zurück
       *[own] spüle { AS($whom, case: "acc") } auf den Stapel zurück
    }
deed-summon =
    { $voice ->
        [foe] beschwört { SPACED($whom, $tokens) }
       *[own] beschwöre { SPACED($whom, $tokens) }
    }
deed-revive =
    { $voice ->
        [foe] belebt die oberste Kreatur im Friedhof des Gegners wieder
       *[own] belebe die oberste Kreatur deines Friedhofs wieder
    }
deed-draw =
    { $voice ->
        [foe]
            { $amount ->
                [one] der Gegner zieht 1 Karte
               *[other] der Gegner zieht { $amount } Karten
            }
       *[own]
            { $amount ->
                [one] ziehe 1 Karte
               *[other] ziehe { $amount } Karten
            }
    }
deed-mana =
    { $voice ->
        [foe] der Gegner erhält { $amount } Mana
       *[own] erhalte { $amount } Mana
    }
deed-tax =
    { $voice ->
        [foe] kostet dich im nächsten Zug { $amount } Mana
       *[own] nimm dem Gegner { $amount } Mana seines nächsten Zuges
    }
deed-flood =
    { $voice ->
        [foe] hebt das Wasser um { $amount }
       *[own] hebe das Wasser um { $amount }
    }
deed-ebb =
    { $voice ->
        [foe] senkt das Wasser um { $amount }
       *[own] senke das Wasser um { $amount }
    }
deed-surge =
    { $voice ->
        [foe] rückt die Gezeiten eine Runde vor
       *[own] rücke die Gezeiten eine Runde vor
    }
deed-reverse =
    { $voice ->
        [foe] kehrt die Vorhersage um
       *[own] kehre die Vorhersage um
    }

## Ziele. Feind, Verbündeter und Scherge sind „er“, eine Kreatur ist „sie“.

target-you =
    { $voice ->
        [foe]
            { $case ->
                [acc] den Gegner
                [dat] dem Gegner
               *[nom] der Gegner
            }
       *[own]
            { $case ->
                [acc] dich
                [dat] dir
               *[nom] du
            }
    }
    .player = owner
target-opponent =
    { $voice ->
        [foe]
            { $case ->
                [acc] dich
                [dat] dir
               *[nom] du
            }
       *[own]
            { $case ->
                [acc] den Gegner
                [dat] dem Gegner
               *[nom] der Gegner
            }
    }
target-self =
    { $again ->
        [yes]
            { $case ->
                [dat] ihr
               *[nom] sie
            }
       *[no]
            { $case ->
                [dat] dieser Kreatur
               *[nom] diese Kreatur
            }
    }
target-it =
    { $about ->
        [self] { target-self }
        [enemy]
            { $voice ->
                [foe]
                    { $case ->
                        [dat] ihr
                       *[nom] sie
                    }
               *[own]
                    { $case ->
                        [acc] ihn
                        [dat] ihm
                       *[nom] er
                    }
            }
       *[friend]
            { $case ->
                [acc] ihn
                [dat] ihm
               *[nom] er
            }
    }
target-them =
    { $case ->
        [dat] ihnen
       *[nom] sie
    }
target-opposite =
    { $case ->
        [dat] der Kreatur gegenüber
       *[nom] die Kreatur gegenüber
    }
target-neighbours =
    { $case ->
        [acc] jeden { condition-wounded.en }Nachbarn
        [dat] jedem { condition-wounded.en }Nachbarn
       *[nom] jeder { condition-wounded.e }Nachbar
    }
    .adjective = yes
target-facing =
    { $voice ->
        [foe]
            { $case ->
                [dat] jeder deiner { condition-wounded.en }Kreaturen gegenüber oder schräg gegenüber
               *[nom] jede deiner { condition-wounded.en }Kreaturen gegenüber oder schräg gegenüber
            }
       *[own]
            { $case ->
                [acc] jeden { condition-wounded.en }Feind gegenüber oder schräg gegenüber
                [dat] jedem { condition-wounded.en }Feind gegenüber oder schräg gegenüber
               *[nom] jeder { condition-wounded.e }Feind gegenüber oder schräg gegenüber
            }
    }
    .adjective = yes
target-friends =
    { $again ->
        [yes]
            { $case ->
                [acc] ihn
                [dat] ihm
               *[nom] er
            }
       *[no]
            { $voice ->
                [foe]
                    { $case ->
                        [acc] jeden { condition-wounded.en }Schergen
                        [dat] jedem { condition-wounded.en }Schergen
                       *[nom] jeder { condition-wounded.e }Scherge
                    }
               *[own]
                    { $case ->
                        [acc] jeden { condition-wounded.en }Verbündeten
                        [dat] jedem { condition-wounded.en }Verbündeten
                       *[nom] jeder { condition-wounded.e }Verbündete
                    }
            }
    }
    .adjective = yes
target-others =
    { $again ->
        [yes]
            { $case ->
                [acc] ihn
                [dat] ihm
               *[nom] er
            }
       *[no]
            { $voice ->
                [foe]
                    { $case ->
                        [acc] jeden anderen { condition-wounded.en }Schergen
                        [dat] jedem anderen { condition-wounded.en }Schergen
                       *[nom] jeder andere { condition-wounded.e }Scherge
                    }
               *[own]
                    { $case ->
                        [acc] jeden anderen { condition-wounded.en }Verbündeten
                        [dat] jedem anderen { condition-wounded.en }Verbündeten
                       *[nom] jeder andere { condition-wounded.e }Verbündete
                    }
            }
    }
    .adjective = yes
target-enemies =
    { $again ->
        [yes]
            { $voice ->
                [foe]
                    { $case ->
                        [dat] ihr
                       *[nom] sie
                    }
               *[own]
                    { $case ->
                        [acc] ihn
                        [dat] ihm
                       *[nom] er
                    }
            }
       *[no]
            { $voice ->
                [foe]
                    { $case ->
                        [dat] jeder deiner { condition-wounded.en }Kreaturen
                       *[nom] jede deiner { condition-wounded.en }Kreaturen
                    }
               *[own]
                    { $case ->
                        [acc] jeden { condition-wounded.en }Feind
                        [dat] jedem { condition-wounded.en }Feind
                       *[nom] jeder { condition-wounded.e }Feind
                    }
            }
    }
    .adjective = yes
target-all =
    { $case ->
        [dat] jeder { condition-wounded.en }Kreatur
       *[nom] jede { condition-wounded.e }Kreatur
    }
    .adjective = yes
target-strongest-enemy =
    { $voice ->
        [foe]
            { $case ->
                [dat] deiner stärksten Kreatur
               *[nom] deine stärkste Kreatur
            }
       *[own]
            { $case ->
                [acc] den stärksten Feind
                [dat] dem stärksten Feind
               *[nom] der stärkste Feind
            }
    }
target-frailest-enemy =
    { $voice ->
        [foe]
            { $case ->
                [dat] deiner schwächsten Kreatur
               *[nom] deine schwächste Kreatur
            }
       *[own]
            { $case ->
                [acc] den schwächsten Feind
                [dat] dem schwächsten Feind
               *[nom] der schwächste Feind
            }
    }
target-frailest-friend =
    { $voice ->
        [foe]
            { $case ->
                [acc] den schwächsten Schergen
                [dat] dem schwächsten Schergen
               *[nom] der schwächste Scherge
            }
       *[own]
            { $case ->
                [acc] den schwächsten Verbündeten
                [dat] dem schwächsten Verbündeten
               *[nom] der schwächste Verbündete
            }
    }
target-outermost-enemy =
    { $voice ->
        [foe]
            { $case ->
                [dat] deiner äußersten Kreatur
               *[nom] deine äußerste Kreatur
            }
       *[own]
            { $case ->
                [acc] den äußersten Feind
                [dat] dem äußersten Feind
               *[nom] der äußerste Feind
            }
    }
target-outermost-friend =
    { $voice ->
        [foe]
            { $case ->
                [acc] den äußersten Schergen
                [dat] dem äußersten Schergen
               *[nom] der äußerste Scherge
            }
       *[own]
            { $case ->
                [acc] den äußersten Verbündeten
                [dat] dem äußersten Verbündeten
               *[nom] der äußerste Verbündete
            }
    }
target-lane =
    { $lane ->
        [0]
            { $voice ->
                [foe]
                    { $case ->
                        [dat] deiner Kreatur in der markierten Bahn
                       *[nom] deine Kreatur in der markierten Bahn
                    }
               *[own]
                    { $case ->
                        [acc] den Feind in der markierten Bahn
                        [dat] dem Feind in der markierten Bahn
                       *[nom] der Feind in der markierten Bahn
                    }
            }
       *[other]
            { $voice ->
                [foe]
                    { $case ->
                        [dat] deiner Kreatur in der { $lane }. Bahn
                       *[nom] deine Kreatur in der { $lane }. Bahn
                    }
               *[own]
                    { $case ->
                        [acc] den Feind in der { $lane }. Bahn
                        [dat] dem Feind in der { $lane }. Bahn
                       *[nom] der Feind in der { $lane }. Bahn
                    }
            }
    }
target-marked =
    { $lane ->
        [0]
            { $case ->
                [dat] deiner Kreatur in der markierten Bahn
               *[nom] deine Kreatur in der markierten Bahn
            }
       *[other]
            { $case ->
                [dat] deiner Kreatur in der { $lane }. Bahn
               *[nom] deine Kreatur in der { $lane }. Bahn
            }
    }
target-marked-or-opponent =
    { $lane ->
        [0]
            { $case ->
                [acc] deine Kreatur in der markierten Bahn (sonst dich)
                [dat] deiner Kreatur in der markierten Bahn (sonst dir)
               *[nom] deine Kreatur in der markierten Bahn (sonst du)
            }
       *[other]
            { $case ->
                [acc] deine Kreatur in der { $lane }. Bahn (sonst dich)
                [dat] deiner Kreatur in der { $lane }. Bahn (sonst dir)
               *[nom] deine Kreatur in der { $lane }. Bahn (sonst du)
            }
    }
target-marked-three =
    { $lane ->
        [0]
            { $case ->
                [dat] deinen Kreaturen in den drei markierten Bahnen
               *[nom] deine Kreaturen in den drei markierten Bahnen
            }
       *[other]
            { $case ->
                [dat] deinen Kreaturen in und neben der { $lane }. Bahn
               *[nom] deine Kreaturen in und neben der { $lane }. Bahn
            }
    }
target-chosen-enemy =
    { $voice ->
        [foe]
            { $case ->
                [dat] einer deiner { condition-wounded.en }Kreaturen
               *[nom] eine deiner { condition-wounded.en }Kreaturen
            }
       *[own]
            { $case ->
                [acc] einen { condition-wounded.en }Feind
                [dat] einem { condition-wounded.en }Feind
               *[nom] ein { condition-wounded.er }Feind
            }
    }
    .adjective = yes
target-chosen-friend =
    { $voice ->
        [foe]
            { $case ->
                [acc] einen { condition-wounded.en }Schergen
                [dat] einem { condition-wounded.en }Schergen
               *[nom] ein { condition-wounded.er }Scherge
            }
       *[own]
            { $case ->
                [acc] einen { condition-wounded.en }Verbündeten
                [dat] einem { condition-wounded.en }Verbündeten
               *[nom] ein { condition-wounded.er }Verbündeter
            }
    }
    .adjective = yes

## Wohin eine Spielfigur kommt

token-place-friends = {""}
token-place-self = auf diesem Feld
token-place-it = auf diesem Feld
token-place-neighbours = daneben
token-place-opposite = gegenüber
token-place-enemies =
    { $voice ->
        [foe] auf deiner Seite
       *[own] auf der Gegenseite
    }
token-place-lane =
    { $lane ->
        [0]
            { $voice ->
                [foe] auf deiner Seite der markierten Bahn
               *[own] auf der Gegenseite der markierten Bahn
            }
       *[other]
            { $voice ->
                [foe] auf deiner Seite der { $lane }. Bahn
               *[own] auf der Gegenseite der { $lane }. Bahn
            }
    }

## Bedingungen einer Kreatur: hinter einem Hauptwort, als Nebensatz ("clause") oder hinter „solange“ ("state")

condition-in-surf =
    { $form ->
        [clause] in der Brandung steht
       *[plain] in der Brandung
    }
condition-in-water =
    { $form ->
        [clause] im Wasser steht
       *[plain] im Wasser
    }
condition-ashore =
    { $form ->
        [clause] an Land steht
       *[plain] an Land
    }
condition-blocked =
    { $form ->
        [clause] ein Gegenüber hat
       *[plain] mit Gegenüber
    }
condition-unblocked =
    { $form ->
        [clause] in freier Bahn steht
       *[plain] in freier Bahn
    }
condition-alone =
    { $form ->
        [clause] keine Nachbarn hat
       *[plain] ohne Nachbarn
    }
condition-flanked =
    { $form ->
        [clause] zwischen zwei Kreaturen steht
       *[plain] zwischen zwei Kreaturen
    }
condition-on-terrain =
    { $form ->
        [clause] auf Gelände steht
       *[plain] auf Gelände
    }
condition-of-goal =
    { $form ->
        [clause] den Zielstern trägt
       *[plain] mit Zielstern
    }
# .e, .er und .en sind für alle drei Bedingungen mit .adjective das Adjektiv, das ein Ziel einfügt.
condition-wounded =
    { $form ->
        [clause] verwundet ist
        [state] verwundet
       *[plain] (falls verwundet)
    }
    .adjective = wounded
    .e =
        { $form ->
            [wounded] verwundete{" "}
            [token] beschworene{" "}
            [card] nicht beschworene{" "}
           *[plain] {""}
        }
    .er =
        { $form ->
            [wounded] verwundeter{" "}
            [token] beschworener{" "}
            [card] nicht beschworener{" "}
           *[plain] {""}
        }
    .en =
        { $form ->
            [wounded] verwundeten{" "}
            [token] beschworenen{" "}
            [card] nicht beschworenen{" "}
           *[plain] {""}
        }
condition-sea =
    { $form ->
        [clause] Meer hat
       *[plain] mit Meer
    }
condition-land =
    { $form ->
        [clause] nicht Meer hat
       *[plain] ohne Meer
    }
condition-shield =
    { $form ->
        [clause] Schild hat
       *[plain] mit Schild
    }
condition-flying =
    { $form ->
        [clause] Flug hat
       *[plain] mit Flug
    }
condition-pack =
    { $form ->
        [clause] Rudel hat
       *[plain] mit Rudel
    }
condition-small =
    { $form ->
        [clause] höchstens 2 Mana kostet
       *[plain] mit Kosten bis 2 Mana
    }
condition-large =
    { $form ->
        [clause] mindestens 4 Mana kostet
       *[plain] mit Kosten ab 4 Mana
    }
condition-token =
    { $form ->
        [clause] eine Spielfigur ist
        [state] beschworen
       *[plain] (falls beschworen)
    }
    .adjective = token
condition-card =
    { $form ->
        [clause] keine Spielfigur ist
        [state] nicht beschworen
       *[plain] (falls nicht beschworen)
    }
    .adjective = card

## Bedingungen des Duells, als Nebensatz

condition-high-tide = höchstens { $high } Felder trocken sind
condition-low-tide = mindestens { $low } Felder trocken sind
condition-empty-hand =
    { $voice ->
        [foe] die Hand des Gegners leer ist
       *[own] deine Hand leer ist
    }
condition-no-friends =
    { $voice ->
        [foe] die Felder des Gegners leer sind
       *[own] deine Felder leer sind
    }
condition-behind =
    { $voice ->
        [foe] der Gegner weniger Leben hat als du
       *[own] du weniger Leben hast als der Gegner
    }

## Was gezählt wird, hinter „für“

count-friends =
    { $voice ->
        [foe] jeden Schergen
       *[own] jeden Verbündeten
    }
count-enemies =
    { $voice ->
        [foe] jede deiner Kreaturen
       *[own] jeden Feind
    }
count-shields =
    { $voice ->
        [foe] jeden Schergen mit Schild
       *[own] jeden Verbündeten mit Schild
    }
count-flooded = jedes überflutete Feld
count-dry = jedes trockene Feld
count-hand =
    { $voice ->
        [foe] jede Handkarte des Gegners
       *[own] jede deiner Handkarten
    }
count-grave =
    { $voice ->
        [foe] jede Karte im Friedhof des Gegners
       *[own] jede Karte in deinem Friedhof
    }
count-drowned =
    { $voice ->
        [foe] jeden bisher ertrunkenen Schergen
       *[own] jeden bisher ertrunkenen Verbündeten
    }
count-spells = jeden in diesem Zug gewirkten Zauber
count-neighbours = jeden Nachbarn
count-life =
    { $when ->
        [always] jeden eigenen Lebenspunkt
       *[other]
            { $about ->
                [self] jeden Lebenspunkt dieser Kreatur
                [enemy]
                    { $voice ->
                        [foe] jeden ihrer Lebenspunkte
                       *[own] jeden seiner Lebenspunkte
                    }
               *[friend]
                    { $voice ->
                        [foe] jeden Lebenspunkt dieses Schergen
                       *[own] jeden Lebenspunkt dieses Verbündeten
                    }
            }
    }
count-damage =
    { $when ->
        [always] jeden eigenen Schadenspunkt
       *[other]
            { $about ->
                [self] jeden Schadenspunkt dieser Kreatur
                [enemy]
                    { $voice ->
                        [foe] jeden ihrer Schadenspunkte
                       *[own] jeden seiner Schadenspunkte
                    }
               *[friend]
                    { $voice ->
                        [foe] jeden Schadenspunkt dieses Schergen
                       *[own] jeden Schadenspunkt dieses Verbündeten
                    }
            }
    }

## Warum eine Fähigkeit in einer Datei keinen Sinn ergibt

senseless-cast = die Fähigkeiten eines Zaubers, und nur sie, haben "when": "cast"
senseless-begin = zu Beginn des Duells ist noch keine Kreatur da
senseless-moment = "{ $word }" passt nicht zum Moment "{ $when }"
senseless-stilts = "stilts" gilt für eine ganze Seite und ein ganzes Duell
senseless-amount = "{ $deed }" hat keinen Betrag
senseless-token = "summon", und nichts sonst, hat ein "token"
senseless-lanes = das Ziel "lane", und kein anderes, hat "lanes"
senseless-target = "{ $deed }" hat kein Ziel
senseless-place = eine Spielfigur lässt sich nicht auf "{ $to }" setzen
senseless-no-target = "{ $deed }" braucht ein Ziel: ergänze "to"
senseless-player = "{ $to }" ist keine Kreatur
senseless-swap = "swap" braucht eine gewählte Kreatur
senseless-chooser = nur ein Zauber kann sein Ziel wählen
senseless-second-choice = ein Zauber wählt nur ein Ziel; nenne es danach "it"
senseless-self = nur eine Kreatur kann "{ $to }" nennen
senseless-no-creature = hier ist von einer Kreatur die Rede, aber die Fähigkeit betrifft keine
