## Was ein Ereignis an der Insel ändert

outcome-swamp =
    { $place ->
        [chest] Die nächste Truhe versinkt.
        [camp] Das nächste Lager versinkt.
        [shrine] Der nächste Schrein versinkt.
       *[trader] Der nächste Händler versinkt.
    }
outcome-carry =
    { $place ->
        [chest] Du wirst zur fernsten Truhe getragen.
        [camp] Du wirst zum fernsten Lager getragen.
        [shrine] Du wirst zum fernsten Schrein getragen.
       *[trader] Du wirst zum fernsten Händler getragen.
    }
outcome-appear =
    { $detour ->
        [0] Auf deinem Weg
        [one] Etwa { $detour } Schritt abseits deines Weges
       *[other] Etwa { $detour } Schritte abseits deines Weges
    } taucht { $place ->
        [chest] eine Truhe
        [camp] ein Lager
        [shrine] ein Schrein
       *[trader] ein Händler
    } auf.
outcome-terrain = Gegner und Elitegegner dieser Insel kämpfen fortan mit { $terrain }.
outcome-unguard = Der nächste bewachte Ort verliert seine Wache.
outcome-breach = Alles Land hinter dir versinkt sofort.
outcome-sandbar = Eine Sandbank taucht auf und kürzt den Weg ab.
outcome-reveal = Der Nebel lichtet sich.

## Warum etwas nicht zur Wahl steht

obstacle-place =
    { $place ->
        [chest] Keine Truhe in Sicht.
        [camp] Kein Lager in Sicht.
        [shrine] Kein Schrein in Sicht.
       *[trader] Kein Händler in Sicht.
    }
obstacle-carry = Nichts davon ist weit genug weg.
obstacle-appear = Dafür ist kein Platz.
obstacle-unguard = Nichts in Sicht wird bewacht.
obstacle-sandbar = Kein Weg von hier würde kürzer.
obstacle-reveal = Es gibt keinen Nebel.

## Wie die Insel nach der Wahl daläge

aftermath = Auf der Insel
aftermath-washed =
    { $life ->
        [0] Hier erwischt dich die Flut.
       *[other] Hier erwischt dich die Flut: Du verlierst { $life } Leben.
    }
aftermath-ground =
    { $steps ->
        [1] Der Boden unter dir versinkt dann beim nächsten Schritt.
       *[other] Der Boden unter dir versinkt dann in { $steps } Schritten.
    }
aftermath-lost = Für dich verloren: { $sites }.
aftermath-regained = Wieder erreichbar: { $sites }.
aftermath-harmless = Alles bleibt erreichbar.
aftermath-opened = Unbewacht: { $sites }.
aftermath-nearer =
    { $steps ->
        [one] { $site }: { $steps } Schritt entfernt.
       *[other] { $site }: { $steps } Schritte entfernt.
    }
