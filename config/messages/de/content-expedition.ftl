## Die Helden der Expedition. Jeder Text in dieser Datei hat höchstens 52 Spalten.

blurb-expedition-hero-fisher = An Land und im Wasser zu Hause.
blurb-expedition-hero-drover = Führt ein Rudel, das festen Boden braucht.
blurb-expedition-hero-tidewitch = Flutet die Felder und blüht in der Tiefe auf.

## Die Schwierigkeiten

blurb-difficulty-easy = Schwächere Gegner und eine milde See.
blurb-difficulty-normal = Die Insel, wie sie gedacht ist.
blurb-difficulty-hard = Die Gegner sind gerüstet, und die See beißt.

## Die Gegner

blurb-expedition-foe-beachcomber = Schlichte Kämpfer, und nicht die hellsten.
blurb-expedition-foe-gull-flock = Zarte Flieger, die über Schilde hinwegziehen.
blurb-expedition-foe-crab-colony = Träge Panzer, die in jedem Wasser stehen.
blurb-expedition-foe-dune-hounds = Ein Rudel braucht Platz. Stell es auf der Landzunge.
blurb-expedition-foe-eel-nest = Im Inland schwach, auf einer Landzunge tödlich.
blurb-expedition-foe-tusker-herd = Wild auf festem Boden, plump in der Brandung.
blurb-expedition-foe-wreckers = Sie schlagen zu, kaum dass sie erscheinen.
blurb-expedition-foe-marsh-hag = Ihr Gift fällt die mächtigste Kreatur.
blurb-expedition-foe-jelly-bloom = Nesselt alles, was ihr zu nahe kommt.
blurb-expedition-foe-strangler-grove = Er wächst jeden Zug. Fäll ihn früh.
blurb-expedition-foe-drowned-crew = Was du versenkst, kommt wieder hoch.
blurb-expedition-foe-powder-gang = Gegen Kanonen hilft kein Schild.
blurb-expedition-foe-feeding-frenzy = Ein Schwarm, der Seite an Seite härter beißt.
blurb-expedition-foe-surf-dancers = Sie rufen das Meer über dein Land.
blurb-expedition-foe-reef-knight = Am Panzer prallen kleine Schläge ab.
blurb-expedition-foe-corsair-queen = Ihre Crew wächst. Gönn ihr keinen trockenen Boden.
blurb-expedition-foe-siren = Ihr Gesang wendet deine Besten gegen dich.
blurb-expedition-foe-thunderbird = Schwingen und Unwetter. Bring zähe Kreaturen mit.
blurb-expedition-foe-grove-tyrant = Riesig, langsam und im Inland am schlimmsten.
blurb-expedition-foe-angler-queen = Je tiefer das Wasser, desto böser ihr Biss.
blurb-expedition-foe-old-pincer = Duckt sich hinter Schalen, dann kneift er zu.
blurb-expedition-foe-the-lampwright = Ihr Strahl sengt, während ihre Vögel kreisen.
blurb-expedition-foe-toll-keeper = Erst Mauern, dann ein Söldnerheer.
blurb-expedition-foe-the-coral-king = Sein Hofstaat wächst, solange du ihn lässt.
blurb-expedition-foe-elder-tusk = Lass die Flut vor dir bei ihm sein.
blurb-expedition-foe-ninefold-arms = Im tiefen Wasser ist jeder Arm stärker.
blurb-expedition-foe-drowned-admiral = Seine Crew bleibt nie lange tot.
blurb-expedition-foe-mother-undertow = Sie bringt das Meer gleich mit.
