## Der Plan jedes mitgelieferten Decks

blurb-deck-example = von allem etwas
blurb-deck-swarm = billige Angreifer, und zwar viele
blurb-deck-bulwark = Schwergewichte hinter Schilden
blurb-deck-revenant = Riesen opfern und zurückholen
blurb-deck-surfers = an der Wasserlinie kämpfen
blurb-deck-deluge = Eigene mit Gewinn ertränken
blurb-deck-overboard = Feinde ins Meer stoßen
blurb-deck-wolfpack = kleine Kreaturen, Seite an Seite
blurb-deck-stormcall = Zauber, und wer auf sie hört
blurb-deck-breakwater = Schilde, die zurückschlagen
