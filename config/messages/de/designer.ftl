designer-card-title = Karte entwerfen
designer-token-title = Spielstein entwerfen
designer-preview-title = So liest sie sich

designer-name = Name
designer-name-about = Enter ändert ihn.
designer-kind = Art
designer-kind-about = Eine Kreatur bleibt auf einem Feld. Ein Zauber wirkt einmal.
designer-cost = Kosten
designer-cost-about = So viel Mana kostet es, sie zu spielen.
designer-damage = Angriff
designer-damage-about = So viel Schaden macht sie.
designer-life = Leben
designer-life-about = So viel Schaden tötet sie.
designer-trait = Eigensch.
designer-add-trait = Neue Eigenschaft
designer-add-trait-about = Etwa Schild, Meer oder Flug.
designer-effect = Effekt
designer-add-effect = Neuer Effekt
designer-effect-about-spell = Was der Zauber bewirkt.
designer-effect-about-creature = Was die Kreatur tut, wenn sie erscheint.
designer-amount-about = Wie viel.
designer-ability = Fähigkeit
designer-add-ability = Neue Fähigkeit
designer-add-ability-about = Wähle, was sie tut, und dann wann, mit wem und wie stark.

designer-key-list = Liste
designer-key-remove = weg
designer-key-undo = zurück
designer-key-keep = behalten

designer-name-title = Name der Karte
designer-name-rule = Ein Name ist { $rule }.
designer-name-taken = Es gibt schon eine Karte namens { $name }.
designer-lanes-title = Bahnen
designer-lanes-rule = Nenne 1 bis { $most } Felder zwischen 1 und { $slots }, etwa 2 4 3.
designer-no-such-lanes = Solche Felder gibt es nicht.
designer-flawed-title = Noch keine Karte
designer-flaw = { CAPITAL($flaw) }.
designer-ability-flaw = Fähigkeit { $ability }: { $flaw }.
designer-leave-title = Diese Karte verlassen?
designer-stay = Gestaltung fortsetzen
designer-keep = Karte behalten
designer-discard = Die Änderungen verwerfen
    .key = v

designer-part =
    { $code ->
        [when] wann
        [of] wessen
        [if] falls
        [amount] Menge
        [per] je
        [to] Ziel
        [which] welche
        [once] einmal
        [every] Takt
        [phase] Phase
        [token] Stein
        [lanes] Bahnen
       *[other] { $code }
    }
designer-code =
    { $code ->
        [cast] beim Wirken
        [always] immer
        [arrive] beim Erscheinen
        [strike] beim Zuschlagen
        [hit] trifft Spieler
        [kill] beim Töten
        [hurt] bei Schaden
        [die] beim Sterben
        [drown] beim Ertrinken
        [moved] wenn bewegt
        [flood] Flut
        [ebb] Ebbe
        [tide-turn] Gezeitenwechsel
        [spell] nach Zauber
        [start] Zugbeginn
        [end] Zugende
        [half] halbes Leben
        [begin] Duellbeginn
        [friend] Verbündeter
        [enemy] Feind
        [in-surf] in der Brandung
        [in-water] im Wasser
        [ashore] an Land
        [blocked] geblockt
        [unblocked] ungeblockt
        [alone] allein
        [flanked] flankiert
        [wounded] verwundet
        [sea] Meer
        [land] Land
        [shield] Schild
        [flying] Flug
        [pack] Rudel
        [small] klein
        [large] groß
        [token] Spielstein
        [card] Karte
        [high-tide] Hochwasser
        [low-tide] Niedrigwasser
        [empty-hand] leere Hand
        [no-friends] ohne Verbündete
        [behind] im Rückstand
        [damage] Schaden
        [heal] heilen
        [might] stärken
        [weaken] schwächen
        [grow] wachsen
        [armour] Rüstung
        [stilts] Stelzen
        [push] stoßen
        [pull] heranziehen
        [swap] versetzen
        [sink] ertränken
        [stun] betäuben
        [wake] wecken
        [lash] Attacke
        [sweep] fortspülen
        [summon] beschwören
        [revive] wiederbeleben
        [draw] Karten ziehen
        [mana] Mana
        [tax] Mana nehmen
        [surge] Sturmflut
        [reverse] Gezeiten wenden
        [friends] Verbündete
        [enemies] Feinde
        [shields] Schilde
        [flooded] überflutete Felder
        [dry] trockene Felder
        [hand] Handkarten
        [grave] Friedhof
        [drowned] Ertrunkene
        [spells] Zauber
        [neighbours] Nachbarn
        [life] Leben
        [you] du
        [opponent] Gegner
        [self] diese Kreatur
        [it] jene Kreatur
        [opposite] gegenüber
        [facing] die 3 gegenüber
        [others] andere Verbündete
        [all] alle
        [strongest-enemy] stärkster Feind
        [frailest-enemy] schwächster Feind
        [frailest-friend] schwächste eigene
        [outermost-enemy] äußerster Feind
        [outermost-friend] äußerste eigene
        [lane] Bahn
        [chosen-enemy] gewählter Feind
        [chosen-friend] gewählte eigene
        [turn] pro Zug
        [duel] pro Duell
        [mend] Heilung
        [rebirth] Wiedergeburt
        [siphon] Aderlass
        [steal] Raub
        [bolt] Blitz
        [blast] Stoßwelle
        [storm] Sturm
        [breaker] Brecher
        [rally] Sammeln
        [empower] Stärken
        [rouse] Wecken
       *[other] { $code }
    }
designer-token = { $name } { $damage }/{ $life }
