island-rule-driftwood = Treibholz
island-rule-sluices = Schleusen
island-rule-sands = Rinnender Sand
island-rule-causeways = Dämme
island-rule-volcano = Vulkan
island-rule-caves = Höhlen
island-rule-fog = Nebel
island-rule-serpent = Die Schlange

island-rule-about-driftwood = In jedem Haufen ({ $glyph }) findest du { $pearls } Perlen.
island-rule-about-sluices = Betritt ein Tor ({ $glyph }), und es hält einmal die Flut { $steps } Schritte auf.
island-rule-about-sands = Je { $rounds } Runden im Duell steigt die Flut um einen Schritt.
island-rule-about-causeways = Wege übers Wasser ({ $glyph }) sind { $bare } Schritte frei, dann { $covered } überflutet.
island-rule-about-volcano = Lava ({ $glyph }) breitet sich aus und verbrennt alles. Betreten kostet { $life } Leben.
island-rule-about-caves = Ein Schritt führt von einem Eingang ({ $glyph }) zu seinem Gegenstück.
island-rule-about-fog = Du siehst nur, was bis zu { $sight } Schritte neben deinem Weg liegt.
island-rule-about-serpent = Jeder Schritt, der nicht zum Wächter führt, gibt dem Wächter { $life } Leben.

mark-driftwood = Holz
mark-sluices = Tor
mark-caves = Höhle { $pair }
legend-shut = bewacht

tile-burns =
    { $steps ->
        [1] Lava beim nächsten Schritt.
       *[other] Lava in { $steps } Schritten.
    }
tile-lava = Lava.
tile-fog = Nebel verbirgt alles.
tile-causeway-bare =
    { $steps ->
        [1] Ein Damm. Beim nächsten Schritt überflutet.
       *[other] Ein Damm. In { $steps } Schritten überflutet.
    }
tile-causeway-flooded =
    { $steps ->
        [1] Ein Damm. Beim nächsten Schritt frei.
       *[other] Ein Damm. In { $steps } Schritten frei.
    }
way-toll = Unterwegs: { $outcome }
way-toll-life = Unterwegs: ♥{ $change }
way-toll-pearls = Unterwegs: { $change } Perlen
way-toll-tide = Unterwegs: Flut { $change }
way-toll-weaken = Weg: Wächter ♥{ $change }
spoils-gives = Beute: { $spoils }.
spoils-prize =
    { $kind ->
        [accessory] ein Relikt
        [flotsam] Treibgut
        [charm] ein Talisman
       *[other] eine Belohnung
    }
stakes-guards =
    { $kind ->
        [chest] Bewacht eine Truhe.
        [camp] Bewacht ein Lager.
        [shrine] Bewacht einen Schrein.
       *[trader] Bewacht einen Händler.
    }
stakes-too-late = Danach nicht mehr zu erreichen: { $sites }.
stakes-lends = Leiht dem Wächter „{ $power }“, solange unbesiegt.
stakes-borrows = Hat „{ $power }“ { ATTRIBUTE($elite, "gender") ->
        [f] von der
       *[m] vom
    } { AS($elite, case: "dat", form: "definite") }.
loan-name =
    { $power } ({ ATTRIBUTE($elite, "gender") ->
        [f] von der
       *[m] vom
    } { AS($elite, case: "dat", form: "definite") })
guard-shuts = Versperrt, bis du { THE($guard, case: "acc") } besiegst.
guard-unseen = Versperrt, bis du die Wache im Nebel besiegst.
sites-unseen = mehr im Nebel

sides-heading = Seite
sides-steps = Schritte
sides-open = Offen
side-name =
    { $side ->
        [north] Von Norden
        [east] Von Osten
        [south] Von Süden
       *[west] Von Westen
    }
side-facts =
    { $steps ->
        [one] { $steps } Schritt, { $coast }.
       *[other] { $steps } Schritte, { $coast }.
    }
run-does-side = Seite
advice-attack-from =
    { $side ->
        [north] greif { THE($site, case: "acc") } von Norden an
        [east] greif { THE($site, case: "acc") } von Osten an
        [south] greif { THE($site, case: "acc") } von Süden an
       *[west] greif { THE($site, case: "acc") } von Westen an
    }
why-find = was dort liegt, ist die Schritte wert
why-explore = im Nebel steckt vielleicht Besseres
typed-walk-from = den Gegner dort von Norden, Osten, Süden oder Westen angreifen
plain-cave = Eine Höhle, die nach { $place } führt
plain-walk-lair = { $foe }, { $life } Leben
plain-terrains = Gelände: { $terrains }. Gekämpft wird auf dem Landstück, von dem aus du angreifst.
plain-legend-terrain = { $glyph } { $terrain }
island-tip-sides = Du kämpfst auf der Seite, von der du kommst. Wähle sie mit den Ziffern.
