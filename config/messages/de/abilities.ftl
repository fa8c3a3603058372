### Eigene Fähigkeiten stehen im Imperativ („Betäube …“), die des Gegners in der dritten Person („Betäubt …“).
### Eine Tat allein darf eine Aussage sein („Er erhält +1/+1“). Neben anderen hat sie die Form "joined" und ist nie eine.

## Sätze

ability-led = { CAPITAL($lead) }: { CAPITAL($deeds) }
ability-unled = { CAPITAL($deeds) }
ability-run-on = { $first }. { $next }
ability-sentences = { $sentences }.
ability-deeds = { AS($most, form: "joined") } und { AS($last, form: "joined") }
# Eine Tat mit .counts nennt in der Form "counted" die Zählung selbst, vor ihrem letzten Wort.
ability-per =
    { ATTRIBUTE($deed, "counts") ->
        [yes] { AS($deed, form: "counted") }
       *[none] { $deed } für { $count }
    }
# Hat die Bedingung ein .adjective und nimmt das Ziel eines, steht sie vor dem Hauptwort.
ability-narrowed =
    { $same ->
        [yes] { $whom }
       *[no]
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
    }
ability-tokens =
    { $amount ->
        [one] { A($name, case: "acc") } ({ AS($body, case: "nom", form: "plain") })
       *[other] { $amount } { PLURAL($name) } ({ AS($body, case: "nom", form: "plain") })
    }
ability-token-body = { $damage }/{ SPACED($life, $traits) }

## Auslöser. Für die Kreatur selbst steht das .noun des Moments, damit sie nur einmal im Satz vorkommt.
## Hat er keines, nennt der Auslöser sie, und `target-self` sagt danach „sie“.

ability-when =
    { ATTRIBUTE($who, "self") ->
        [yes]
            { ATTRIBUTE($does, "noun") ->
                [none] Wenn { $who } { $does }
               *[other] { ATTRIBUTE($does, "noun") }
            }
       *[none] Wenn { $who } { $does }
    }
ability-when-while =
    { ATTRIBUTE($who, "self") ->
        [yes]
            { ATTRIBUTE($condition, "place") ->
                [yes]
                    { ATTRIBUTE($does, "noun") ->
                        [none] Wenn { $who } { $condition } { $does }
                       *[other] { ATTRIBUTE($does, "noun") } { $condition }
                    }
               *[none]
                    { ATTRIBUTE($does, "noun") ->
                        [none] Wenn { $who } { $does } und { AS($condition, form: "clause") }
                       *[other] { ATTRIBUTE($does, "noun") }, falls { $who } { AS($condition, form: "clause") }
                    }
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
ability-when-landing = Wenn { $who } { $does } und danach { AS($condition, form: "clause") }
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
ability-if-it = falls das Ziel { AS($condition, form: "clause") }
ability-while-it =
    { $when ->
        [always] { AS($condition, form: "state") }
       *[other] falls diese Kreatur { AS($condition, form: "clause") }
    }
ability-if = falls { $condition }
ability-while = solange { $condition }
ability-limited = { $limits }, { UNCAPITAL($occasion) }
ability-limits = { $first } { $next }
ability-every = in jeder { $rounds }. Runde
ability-once-turn = einmal pro Zug
ability-once-duel = einmal pro Duell
ability-phase-1 = bei mehr als halbem Leben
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
    .noun = Nach einem tödlichen Schlag
moment-hurt = Schaden überlebt
moment-die = stirbt
    .noun = Beim Tod
moment-drown = ertrinkt
    .noun = Beim Ertrinken
moment-moved = bewegt wird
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
                [foe] Wenn du einen Zauber wirkst
               *[own] Wenn der Gegner einen Zauber wirkt
            }
       *[friend]
            { $voice ->
                [foe] Wenn der Gegner einen Zauber wirkt
               *[own] Wenn du einen Zauber wirkst
            }
    }
moment-start =
    { $of ->
        [enemy]
            { $voice ->
                [foe] Zu Beginn deines Zuges
               *[own] Zu Beginn des Gegnerzugs
            }
       *[friend]
            { $voice ->
                [foe] Zu Beginn des Gegnerzugs
               *[own] Zu Beginn deines Zuges
            }
    }
moment-end =
    { $of ->
        [enemy]
            { $voice ->
                [foe] Am Ende deines Zuges
               *[own] Am Ende des Gegnerzugs
            }
       *[friend]
            { $voice ->
                [foe] Am Ende des Gegnerzugs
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
        [counted]
            { $voice ->
                [foe] fügt
               *[own] füge
            } { AS($whom, case: "dat") } { ATTRIBUTE($count, "measure") ->
                [yes]
                    { $amount ->
                        [one] Schaden in Höhe { AS($count, form: "measure") }
                       *[other] { $amount } Schaden für { $count }
                    }
               *[none] { $amount } Schaden für { $count }
            } zu
        [joined]
            { $voice ->
                [foe] fügt { AS($whom, case: "dat") } { $amount } Schaden zu
               *[own] füge { AS($whom, case: "dat") } { $amount } Schaden zu
            }
       *[plain]
            { ATTRIBUTE($whom, "self") ->
                [yes] { $whom } erleidet { $amount } Schaden
               *[none]
                    { $voice ->
                        [foe] fügt { AS($whom, case: "dat") } { $amount } Schaden zu
                       *[own] füge { AS($whom, case: "dat") } { $amount } Schaden zu
                    }
            }
    }
    .counts = yes
deed-heal =
    { $when ->
        [always] { SPACED($whom, "hat") } +{ $amount } Leben
       *[other]
            { $form ->
                [joined]
                    { $echo ->
                        [yes] { AS($whom, case: "dat") } +{ $amount } Leben
                       *[no]
                            { $voice ->
                                [foe] gibt { AS($whom, case: "dat") } +{ $amount } Leben
                               *[own] gib { AS($whom, case: "dat") } +{ $amount } Leben
                            }
                    }
               *[plain]
                    { ATTRIBUTE($whom, "player") ->
                        [owner]
                            { $voice ->
                                [foe] der Gegner erhält { $amount } Leben
                               *[own] du erhältst { $amount } Leben
                            }
                        [opponent]
                            { $voice ->
                                [foe] du erhältst { $amount } Leben
                               *[own] der Gegner erhält { $amount } Leben
                            }
                       *[none] { $whom } erhält +{ $amount } Leben
                    }
            }
    }
deed-might =
    { $when ->
        [always] { SPACED($whom, "hat") } +{ $amount } Angriff
       *[other]
            { $form ->
                [joined]
                    { $voice ->
                        [foe] gibt { AS($whom, case: "dat") } +{ $amount } Angriff
                       *[own] gib { AS($whom, case: "dat") } +{ $amount } Angriff
                    }
               *[plain] { $whom } erhält +{ $amount } Angriff
            }
    }
deed-weaken =
    { $when ->
        [always] { SPACED($whom, "hat") } { $amount } Angriff weniger
       *[other]
            { $form ->
                [joined]
                    { $voice ->
                        [foe] nimmt { AS($whom, case: "dat") } { $amount } Angriff
                       *[own] nimm { AS($whom, case: "dat") } { $amount } Angriff
                    }
               *[plain] { $whom } verliert { $amount } Angriff
            }
    }
deed-grow =
    { $when ->
        [always] { SPACED($whom, "hat") } +{ $amount }/+{ $amount }
       *[other]
            { $form ->
                [joined]
                    { $echo ->
                        [yes] { AS($whom, case: "dat") } +{ $amount }/+{ $amount }
                       *[no]
                            { $voice ->
                                [foe] gibt { AS($whom, case: "dat") } +{ $amount }/+{ $amount }
                               *[own] gib { AS($whom, case: "dat") } +{ $amount }/+{ $amount }
                            }
                    }
               *[plain] { $whom } erhält +{ $amount }/+{ $amount }
            }
    }
deed-armour =
    { $when ->
        [always] { SPACED($whom, "hat") } { $amount } Rüstung
       *[other]
            { $form ->
                [joined]
                    { $voice ->
                        [foe] gibt { AS($whom, case: "dat") } { $amount } Rüstung
                       *[own] gib { AS($whom, case: "dat") } { $amount } Rüstung
                    }
               *[plain] { $whom } erhält { $amount } Rüstung
            }
    }
deed-stilts =
    { $voice ->
        [foe] die Landkreaturen des Gegners können auf dem ersten überfluteten Feld stehen
       *[own] deine Landkreaturen können auf dem ersten überfluteten Feld stehen
    }
deed-push =
    { $form ->
        [counted]
            { $voice ->
                [foe] stößt
               *[own] stoße
            } { AS($whom, case: "acc") } für { $count } { $amount ->
                [one] 1 Feld
               *[other] { $amount } Felder
            } seewärts
        [joined]
            { $voice ->
                [foe] stößt
               *[own] stoße
            } { AS($whom, case: "acc") } { $amount ->
                [one] seewärts
               *[other] { $amount } Felder seewärts
            }
       *[plain]
            { ATTRIBUTE($whom, "self") ->
                [yes]
                    { $amount ->
                        [one] { $whom } rückt 1 Feld seewärts
                       *[other] { $whom } rückt { $amount } Felder seewärts
                    }
               *[none]
                    { $voice ->
                        [foe] stößt
                       *[own] stoße
                    } { AS($whom, case: "acc") } { $amount ->
                        [one] seewärts
                       *[other] { $amount } Felder seewärts
                    }
            }
    }
    .counts = yes
deed-pull =
    { $form ->
        [counted]
            { $voice ->
                [foe] zerrt
               *[own] zerre
            } { AS($whom, case: "acc") } für { $count } { $amount ->
                [one] 1 Feld
               *[other] { $amount } Felder
            } landeinwärts
        [joined]
            { $voice ->
                [foe] zerrt
               *[own] zerre
            } { AS($whom, case: "acc") } { $amount ->
                [one] landeinwärts
               *[other] { $amount } Felder landeinwärts
            }
       *[plain]
            { ATTRIBUTE($whom, "self") ->
                [yes]
                    { $amount ->
                        [one] { $whom } rückt 1 Feld landeinwärts
                       *[other] { $whom } rückt { $amount } Felder landeinwärts
                    }
               *[none]
                    { $voice ->
                        [foe] zerrt
                       *[own] zerre
                    } { AS($whom, case: "acc") } { $amount ->
                        [one] landeinwärts
                       *[other] { $amount } Felder landeinwärts
                    }
            }
    }
    .counts = yes
deed-swap =
    { $voice ->
        [foe] versetzt { AS($whom, case: "acc") } beliebig in der Reihe
       *[own] versetze { AS($whom, case: "acc") } beliebig in der Reihe
    }
deed-sink =
    { ATTRIBUTE($whom, "self") ->
        [yes]
            { $form ->
                [joined]
                    { $voice ->
                        [foe] ertränkt { AS($whom, case: "acc") }
                       *[own] ertränke { AS($whom, case: "acc") }
                    }
               *[plain] { $whom } ertrinkt
            }
       *[none]
            { $voice ->
                [foe] ertränkt { AS($whom, case: "acc") }
               *[own] ertränke { AS($whom, case: "acc") }
            }
    }
deed-stun =
    { $echo ->
        [yes] { AS($whom, case: "acc") }
       *[no]
            { $voice ->
                [foe]
                    { $form ->
                        [joined] betäubt { AS($whom, case: "acc") }
                       *[plain] { $whom } wird betäubt
                    }
               *[own] betäube { AS($whom, case: "acc") }
            }
    }
deed-wake =
    { ATTRIBUTE($whom, "self") ->
        [yes]
            { $form ->
                [joined]
                    { $voice ->
                        [foe] weckt { AS($whom, case: "acc") }
                       *[own] wecke { AS($whom, case: "acc") }
                    }
               *[plain] { $whom } erwacht
            }
       *[none]
            { $voice ->
                [foe] weckt { AS($whom, case: "acc") }
               *[own] wecke { AS($whom, case: "acc") }
            }
    }
deed-lash =
    { $form ->
        [joined]
            { $voice ->
                [foe] lässt { AS($whom, case: "acc") } sofort angreifen
               *[own] lass { AS($whom, case: "acc") } sofort angreifen
            }
       *[plain] { $whom } greift sofort an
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
        [foe] holt den zuletzt gestorbenen Schergen zurück
       *[own] hole deine zuletzt gestorbene Kreatur zurück
    }
deed-draw =
    { $voice ->
        [foe]
            { $form ->
                [joined]
                    { $amount ->
                        [one] lässt den Gegner eine Karte ziehen
                       *[other] lässt den Gegner { $amount } Karten ziehen
                    }
               *[plain]
                    { $amount ->
                        [one] der Gegner zieht eine Karte
                       *[other] der Gegner zieht { $amount } Karten
                    }
            }
       *[own]
            { $amount ->
                [one] ziehe eine Karte
               *[other] ziehe { $amount } Karten
            }
    }
deed-mana =
    { $voice ->
        [foe] bringt dem Gegner { $amount } Mana
       *[own]
            { $form ->
                [joined] erhalte { $amount } Mana
               *[plain] du erhältst { $amount } Mana
            }
    }
deed-tax =
    { $voice ->
        [foe] kostet dich im nächsten Zug { $amount } Mana
       *[own] nimm dem Gegner im nächsten Zug { $amount } Mana
    }
deed-flood =
    { $voice ->
        [foe] lässt das Wasser um { $amount } steigen
       *[own] lass das Wasser um { $amount } steigen
    }
deed-ebb =
    { $voice ->
        [foe] lässt das Wasser um { $amount } fallen
       *[own] lass das Wasser um { $amount } fallen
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
## Ein Subjekt, das schon die Tat davor hatte, entfällt.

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
    .player = opponent
target-self =
    { $again ->
        [yes]
            { $case ->
                [acc] sie
                [dat] ihr
               *[nom] {""}
            }
       *[no]
            { $case ->
                [acc]
                    { $voice ->
                        [foe] sich selbst
                       *[own] diese Kreatur
                    }
                [dat]
                    { $voice ->
                        [foe] sich selbst
                       *[own] dieser Kreatur
                    }
               *[nom]
                    { $about ->
                        [self]
                            { $when ->
                                [hit] sie
                                [hurt] sie
                                [moved] sie
                               *[other] diese Kreatur
                            }
                       *[other] diese Kreatur
                    }
            }
    }
    .self = yes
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
            { $voice ->
                [foe]
                    { $case ->
                        [acc] ihn
                        [dat] ihm
                       *[nom] er
                    }
               *[own]
                    { $case ->
                        [acc] ihn
                        [dat] ihm
                       *[nom]
                            { $when ->
                                [hit] der Verbündete
                               *[other] er
                            }
                    }
            }
    }
target-them =
    { $case ->
        [dat] ihnen
       *[nom] sie
    }
target-opposite =
    { $same ->
        [yes]
            { $case ->
                [acc] sie
                [dat] ihr
               *[nom] {""}
            }
       *[no]
            { $case ->
                [dat] der Kreatur gegenüber
               *[nom] die Kreatur gegenüber
            }
    }
target-neighbours =
    { $same ->
        [yes]
            { $about ->
                [self]
                    { $case ->
                        [acc] ihn
                        [dat] ihm
                       *[nom] {""}
                    }
               *[other]
                    { $case ->
                        [acc] diese
                        [dat] diesen
                       *[nom] {""}
                    }
            }
       *[no]
            { $about ->
                [self]
                    { $case ->
                        [acc] jeden { condition-wounded.en }Nachbarn
                        [dat] jedem { condition-wounded.en }Nachbarn
                       *[nom] jeder { condition-wounded.e }Nachbar
                    }
                [enemy]
                    { $voice ->
                        [foe]
                            { $case ->
                                [acc] jeden ihrer { condition-wounded.en }Nachbarn
                                [dat] jedem ihrer { condition-wounded.en }Nachbarn
                               *[nom] jeder ihrer { condition-wounded.en }Nachbarn
                            }
                       *[own]
                            { $case ->
                                [acc] jeden seiner { condition-wounded.en }Nachbarn
                                [dat] jedem seiner { condition-wounded.en }Nachbarn
                               *[nom] jeder seiner { condition-wounded.en }Nachbarn
                            }
                    }
               *[friend]
                    { $case ->
                        [acc] jeden seiner { condition-wounded.en }Nachbarn
                        [dat] jedem seiner { condition-wounded.en }Nachbarn
                       *[nom] jeder seiner { condition-wounded.en }Nachbarn
                    }
            }
    }
    .adjective = yes
target-facing =
    { $same ->
        [yes]
            { $voice ->
                [foe]
                    { $case ->
                        [acc] sie
                        [dat] ihr
                       *[nom] {""}
                    }
               *[own]
                    { $case ->
                        [acc] ihn
                        [dat] ihm
                       *[nom] {""}
                    }
            }
       *[no]
            { $voice ->
                [foe]
                    { $case ->
                        [dat] jeder deiner { condition-wounded.en }Kreaturen direkt oder schräg gegenüber
                       *[nom] jede deiner { condition-wounded.en }Kreaturen direkt oder schräg gegenüber
                    }
               *[own]
                    { $case ->
                        [acc] jeden { condition-wounded.en }Feind direkt oder schräg gegenüber
                        [dat] jedem { condition-wounded.en }Feind direkt oder schräg gegenüber
                       *[nom] jeder { condition-wounded.e }Feind direkt oder schräg gegenüber
                    }
            }
    }
    .adjective = yes
target-friends =
    { $again ->
        [yes]
            { $case ->
                [acc] ihn
                [dat] ihm
               *[nom] {""}
            }
       *[no]
            { $same ->
                [yes]
                    { $case ->
                        [acc] ihn
                        [dat] ihm
                       *[nom] {""}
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
    }
    .adjective = yes
target-others =
    { $again ->
        [yes]
            { $case ->
                [acc] ihn
                [dat] ihm
               *[nom] {""}
            }
       *[no]
            { $same ->
                [yes]
                    { $case ->
                        [acc] ihn
                        [dat] ihm
                       *[nom] {""}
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
    }
    .adjective = yes
target-enemies =
    { $again ->
        [yes]
            { $voice ->
                [foe]
                    { $case ->
                        [acc] sie
                        [dat] ihr
                       *[nom] {""}
                    }
               *[own]
                    { $case ->
                        [acc] ihn
                        [dat] ihm
                       *[nom] {""}
                    }
            }
       *[no]
            { $same ->
                [yes]
                    { $voice ->
                        [foe]
                            { $case ->
                                [acc] sie
                                [dat] ihr
                               *[nom] {""}
                            }
                       *[own]
                            { $case ->
                                [acc] ihn
                                [dat] ihm
                               *[nom] {""}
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
                [acc] deine Kreaturen in den drei markierten Bahnen
                [dat] deinen Kreaturen in den drei markierten Bahnen
               *[nom] jede deiner Kreaturen in den drei markierten Bahnen
            }
       *[other]
            { $case ->
                [acc] deine Kreaturen in und neben der { $lane }. Bahn
                [dat] deinen Kreaturen in und neben der { $lane }. Bahn
               *[nom] jede deiner Kreaturen in und neben der { $lane }. Bahn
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

## Wohin ein Spielstein kommt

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

## Bedingungen einer Kreatur: hinter einem Hauptwort, als Nebensatz ("clause") oder allein vor dem Doppelpunkt ("state").
## Nur ein Ort (.place) passt hinter „Beim Erscheinen“.

condition-in-surf =
    { $form ->
        [clause] in der Brandung steht
       *[plain] in der Brandung
    }
    .place = yes
condition-in-water =
    { $form ->
        [clause] im Wasser steht
       *[plain] im Wasser
    }
    .place = yes
condition-ashore =
    { $form ->
        [clause] an Land steht
       *[plain] an Land
    }
    .place = yes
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
    .place = yes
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
    .place = yes
condition-on-terrain =
    { $form ->
        [clause] auf Gelände steht
       *[plain] auf Gelände
    }
    .place = yes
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
        [clause] eine Meereskreatur ist
       *[plain] mit „Meer“
    }
condition-land =
    { $form ->
        [clause] eine Landkreatur ist
       *[plain] ohne „Meer“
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
        [state] bei Kosten bis 2 Mana
       *[plain] für höchstens 2 Mana
    }
condition-large =
    { $form ->
        [clause] mindestens 4 Mana kostet
        [state] bei Kosten ab 4 Mana
       *[plain] für mindestens 4 Mana
    }
condition-token =
    { $form ->
        [clause] ein Spielstein ist
        [state] beschworen
       *[plain] (falls beschworen)
    }
    .adjective = token
condition-card =
    { $form ->
        [clause] kein Spielstein ist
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

## Was gezählt wird, hinter „für“ oder, in der Form "measure", hinter „in Höhe“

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
    { $form ->
        [measure]
            { $about ->
                [self] des Lebens dieser Kreatur
                [enemy]
                    { $voice ->
                        [foe] ihres Lebens
                       *[own] des Lebens dieses Feindes
                    }
               *[friend]
                    { $voice ->
                        [foe] des Lebens dieses Schergen
                       *[own] des Lebens dieses Verbündeten
                    }
            }
       *[plain]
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
    }
    .measure = yes
count-damage =
    { $form ->
        [measure]
            { $about ->
                [self] des Angriffs dieser Kreatur
                [enemy]
                    { $voice ->
                        [foe] ihres Angriffs
                       *[own] des Angriffs dieses Feindes
                    }
               *[friend]
                    { $voice ->
                        [foe] des Angriffs dieses Schergen
                       *[own] des Angriffs dieses Verbündeten
                    }
            }
       *[plain]
            { $when ->
                [always] jeden eigenen Angriffspunkt
               *[other]
                    { $about ->
                        [self] jeden Angriffspunkt dieser Kreatur
                        [enemy]
                            { $voice ->
                                [foe] jeden ihrer Angriffspunkte
                               *[own] jeden seiner Angriffspunkte
                            }
                       *[friend]
                            { $voice ->
                                [foe] jeden Angriffspunkt dieses Schergen
                               *[own] jeden Angriffspunkt dieses Verbündeten
                            }
                    }
            }
    }
    .measure = yes

## Warum eine Fähigkeit in einer Datei keinen Sinn ergibt

senseless-cast = die Fähigkeiten eines Zaubers, und nur sie, haben "when": "cast"
senseless-begin = zu Beginn des Duells ist noch keine Kreatur da
senseless-moment = "{ $word }" passt nicht zum Moment "{ $when }"
senseless-stilts = "stilts" gilt für eine ganze Seite und ein ganzes Duell
senseless-amount = "{ $deed }" hat keinen Betrag
senseless-token = "summon", und nichts sonst, hat ein "token"
senseless-lanes = das Ziel "lane", und kein anderes, hat "lanes"
senseless-target = "{ $deed }" hat kein Ziel
senseless-place = ein Spielstein lässt sich nicht auf "{ $to }" setzen
senseless-no-target = "{ $deed }" braucht ein Ziel: ergänze "to"
senseless-player = "{ $to }" ist keine Kreatur
senseless-swap = "swap" braucht eine gewählte Kreatur
senseless-chooser = nur ein Zauber kann sein Ziel wählen
senseless-second-choice = ein Zauber wählt nur ein Ziel; nenne es danach "it"
senseless-self = nur eine Kreatur kann "{ $to }" nennen
senseless-no-creature = hier ist von einer Kreatur die Rede, aber die Fähigkeit betrifft keine
