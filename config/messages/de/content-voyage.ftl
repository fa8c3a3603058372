## Die Helden der Reise

blurb-hero-fisher = Reißt Feinde von den Beinen und ins Meer.
blurb-hero-drover = Führt ein Rudel, das vereint stärker ist.
blurb-hero-tidewitch = Ruft das Meer und opfert ihm die Ihren.
blurb-hero-keeper = Hütet das Licht und zaubert hinter Mauern.

## Ihre Startdecks

blurb-starting-deck-gaffer = Stoß sie hinein.
blurb-starting-deck-rider = Bleib auf dem Kamm.
blurb-starting-deck-hounds = Füll das Land.
blurb-starting-deck-shoals = Füll das Wasser.
blurb-starting-deck-poppets = Ertränk die Deinen.
blurb-starting-deck-deeps = Leb im Hochwasser.
blurb-starting-deck-lamps = Feuer aus der Deckung.
blurb-starting-deck-stones = Lass sie an dir zerschellen.
blurb-starting-deck-snares = Sei vor ihnen da.
blurb-starting-deck-hunters = Schlag zuerst zu.
blurb-starting-deck-curses = Lass sie verdorren.
blurb-starting-deck-lofts = Flieg über sie hinweg.

## Was der Laden im Hafen verkauft

blurb-unlock-tide-lore = Wie man das Wasser lenkt.
blurb-unlock-riders-kit = Der Fischer kann mit Wellenreitern starten.
blurb-unlock-shoal-nets = Der Viehtreiber kann mit Fischen starten.
blurb-unlock-deep-charms = Die Fluthexe kann mit Tiefseewesen starten.
blurb-unlock-masons-tools = Der Wärter kann mit Mauern starten.
blurb-unlock-lonely-shores = Für Kreaturen, die Abstand halten.
blurb-unlock-old-monsters = Das Älteste, was im Meer lebt.
blurb-unlock-pirate-articles = Schmutzige Tricks.
blurb-unlock-grave-goods = Was ertrinkt, muss nicht unten bleiben.
blurb-unlock-wreck-rights = Es wird mehr angespült.
blurb-unlock-fishers-secrets = Was die alten Hasen nie verraten.
blurb-unlock-hill-fair = Vieh, im weitesten Sinne.
blurb-unlock-witchs-cupboard = Bleibt besser zu.
blurb-unlock-rookery = Alles, was aufsteigt.
blurb-unlock-harbour-works = Bestimme, wer an Land kommt.

## Die Inseln: höchstens 52 Spalten

blurb-stage-driftwood-cay = Weit und sanft: Hier wählst du, wo du kämpfst.
blurb-stage-sickle-bay = Ein Halbmond: eine lange Küste, schmal an den Enden.
blurb-stage-hourglass = Zwei breite Hälften, dazwischen ein einziger Weg.
blurb-stage-halo-atoll = Ein Ring um eine Lagune. Bleib auf einer Seite.
blurb-stage-greenback = Tiefer Wald, fern vom Meer. Hier herrscht das Wild.
blurb-stage-starfish-shoal = Ein Stern aus Sand. Jeder Umweg ist eine Sackgasse.
blurb-stage-the-sieve = Ein Moor voller Tümpel. Kein Schritt ist trocken.
blurb-stage-serpents-coil = Eine Spirale. Was dort wartet, umgehst du kaum.
blurb-stage-wilds = Eine Küste, die auf keiner Karte steht.
