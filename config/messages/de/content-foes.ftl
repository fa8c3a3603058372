## Gegner

blurb-foe-beachcomber = Schlichte Kämpfer, die freie Bahnen suchen. Stell dich in den Weg.
blurb-foe-gull-flock = Zarte Flieger, die nur Schilde aufhalten. Töte sie oder sei schneller.
blurb-foe-crab-colony = Jede Tide rückt sie eine Bahn weiter. Blocke, wo sie hinkommen.
blurb-foe-dune-hounds = Seite an Seite beißt ein Rudel härter. Brich die Reihe auf.
blurb-foe-eel-nest = Sie schlagen aus dem Wasser zu und lähmen deinen Stärksten.
blurb-foe-goat-herd = Sie stoßen deine Kreaturen seewärts. Lass zum Meer hin Platz.
blurb-foe-lemming-run = Jeder, der das Meer erreicht, verletzt dich. Töte sie unterwegs.
blurb-foe-wreckers = Sie locken eine Verirrte zum Wasser. Halte sie am Leben.
blurb-foe-excise-men = Ein Kurier flieht mit der Beute. Halte ihn auf, trotz seiner Wachen.
blurb-foe-hedge-wizard = Blitze fegen durch markierte Bahnen, und jeder nährt seinen Hausgeist.
blurb-foe-tusker-herd = Wenige, aber schwer: Sie zertrampeln kleine Blocker. Ertränke sie.
blurb-foe-powder-gang = Tonnen brennen ab und sprengen drei Bahnen. Halte Abstand.
blurb-foe-gun-battery = Salven mähen ins Gedränge. Versenke die Schaluppe, und sie geben auf.
blurb-foe-jelly-bloom = Sie nesseln jeden, der sie schlägt, und teilen sich im Tod.
blurb-foe-strangler-grove = Jede Ranke wächst Zug um Zug. Schneide sie jung.
blurb-foe-marsh-hag = Jeder Biss, der dich trifft, heilt sie, und deine Besten lässt sie welken.
blurb-foe-surf-dancers = Tödlich an der Wasserlinie, sonst harmlos. Bewege das Wasser.
blurb-foe-fog-callers = Es kommen mehr, als du töten kannst. Halte durch, bis der Nebel weicht.
blurb-foe-kelp-forest = Mauern, die sich jeden Zug erholen, decken einen Werfer. Töte auf einen Schlag.
blurb-foe-salt-panners = Sie legen das Meer trocken und kämpfen am besten an Land.
blurb-foe-toad-chorus = Sie schwellen mit jedem deiner Zauber. Jeder muss sitzen.
blurb-foe-rat-tide = Immer drei auf einmal, und nie da, wo du stehst. Räum die Reihe ab.
blurb-foe-drowned-crew = Wer stirbt, steht wieder auf, und das Wasser steigt mit.
blurb-foe-feeding-frenzy = Sie jagen deine Schwächsten und wachsen mit jedem Opfer.
blurb-foe-mimic-reef = Was du verwundest, schlägt sofort zurück. Töte es, oder lass es sein.
blurb-foe-harpooners = Jeden Zug spießen sie deinen Größten auf. Biete ein anderes Ziel.
blurb-foe-pearl-thieves = Hinter Lockvögeln schleicht die Diebin landeinwärts. Fang sie beizeiten.
blurb-foe-storm-petrels = Die Gezeiten wechseln jede Runde, und jeder Wechsel gibt ihnen Auftrieb.
blurb-foe-urchin-barrens = Ein Stich tötet alles. Blocke mit dem, was du entbehren kannst.
blurb-foe-ice-floe = Frost betäubt drei Bahnen, und Bären jagen einen Heuler. Schütze ihn.
blurb-foe-lantern-walk = Sie waten Bahn um Bahn an Land und leuchten mit jedem Schritt heller.
blurb-foe-bore-riders = Eine Wasserwand läuft den Strand hinauf. Halte durch bis zur Ebbe.
blurb-foe-bell-ringers = Jede Glocke läutet gegen deine ganze Reihe. Bring sie zum Schweigen.
blurb-foe-blind-shoal = Sie stürzen sich auf alles, was du gerade gesetzt hast.
blurb-foe-drowned-court = Die Zofen schirmen ihre Königin gegen jeden Schlag. Erst müssen sie weg.

## Elitegegner

blurb-foe-reef-knight = Am Panzer prallen kleine Schläge ab. Triff hart, oder nutze das Wasser.
blurb-foe-mantis-shrimp = Ein furchtbarer Hieb pro Zug. Wähle, wer ihn einsteckt.
blurb-foe-lantern-thief = Jeder Schlag, der dich trifft, stiehlt Mana. Lass keine Bahn frei.
blurb-foe-press-gang = Wen sie töten, der dient ihnen. Blocke nur mit dem, was überlebt.
blurb-foe-bull-walrus = Jedes Tier, das anlandet, stößt die Kreatur gegenüber seewärts.
blurb-foe-grove-tyrant = Was du nur verwundest, wächst stärker nach.
blurb-foe-moon-calf = Es zerrt das Wasser hin und her, und jeder Gezeitenwechsel stärkt es.
blurb-foe-corsair-queen = Ungeblockte Enterer treffen weit härter. Versenke ihr Flaggschiff.
blurb-foe-siren = Ihr Gesang lockt deinen Stärksten jeden Zug eine Bahn seewärts.
blurb-foe-puffer-king = Seine Brut platzt dem ins Gesicht, der sie tötet. Töte aus der Ferne.
blurb-foe-thunderbird = Der Blitz findet alles, was im Wasser steht.
blurb-foe-angler-queen = Sie beißt jeden Zug die erste Kreatur, die du setzt. Setz zuerst einen Köder.
blurb-foe-ghost-captain = Wer im Zug als Erster fällt, kehrt als Phantom zurück, das keine Mauer hält.
blurb-foe-iron-whaler = Seine Crew ist ans Deck gekettet: Bewegst du einen, zahlst du mit Blut.
blurb-foe-sea-bishop = Jeder deiner Zauber beschert seinem Chor einen Mönch.
blurb-foe-kraken-spawn = Arme zerren deine Reihe seewärts und zerquetschen, was ins Tiefe gerät.

## Wächter

blurb-foe-old-pincer = Zwei Zangen schließen sich um deine Reihe, jeden Zug um eine Bahn.
blurb-foe-the-lampwright = Ihr Strahl wandert Bahn um Bahn zum Meer. Tritt aus ihm heraus, oder hinein.
blurb-foe-toll-keeper = Schranken sperren die Bahnen, und seine Maut kostet dich ein Leben je Kreatur.
blurb-foe-elder-tusk = Er scharrt, dann rammt er drei Bahnen ins Meer.
blurb-foe-the-coral-king = Sein Riff wuchert und stärkt jeden Schergen, der zwischen zwei anderen steht.
blurb-foe-the-moon-widow = Ihre Gezeiten kennen kein Maß, und jeder Ertrunkene nährt ihre Klagefrauen.
blurb-foe-powder-baron = Seine Minen gehen im Tod hoch und reißen ihre Nachbarn mit.
blurb-foe-the-stormcrow = Böen werfen deine Reihe hin und her, unter einem Himmel voller Krähen.
blurb-foe-ninefold-arms = Jeder Arm, den du abschlägst, verwundet das Untier, und stets kommt ein neuer.
blurb-foe-drowned-admiral = Auf sein Signal feuert die ganze Linie. Brich sie auf, bevor es kommt.
blurb-foe-mother-undertow = Alles, was du setzt, treibt aufs Meer hinaus, wo ihre Töchter warten.
blurb-foe-the-hush = Wer Lärm macht, verstummt: Trifft deine Kreatur die Stille, wird sie betäubt.
blurb-foe-the-tide-itself = Das Meer nimmt sich jede Runde eine Bahn, und am Ende kommt keine Ebbe mehr.
