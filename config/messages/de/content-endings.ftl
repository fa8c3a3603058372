## Wie die Geschichte eines Helden endet: höchstens 440 Spalten

blurb-ending-home-fisher = Das Boot liegt tief, und ausnahmsweise ist es kein Fisch. Am Kai fragen sie, was da draußen war, und der Fischer hebt beide Hände, weit auseinander, und lässt es dann doch. Das Ölzeug kommt wieder an seinen Nagel. Ein Netz will seit dem Frühjahr geflickt werden, und das Licht ist gut.
blurb-ending-fallen-fisher = Jedem Fischer ist einmal einer entwischt. Dieser hatte den ganzen Horizont zum Rücken und nahm die Leine, den Haken und das Boot mit. Drei Tage später treibt der Fischer auf einer Luke an Land und überlegt schon, welchen Köder er nächstes Mal nimmt.
blurb-ending-stilled-fisher = Sie kämpfte wie jeder Fisch: Sie floh, sie tauchte, sie schmollte, und zuletzt kam sie seitlich herauf und sah das Boot an. Der Fischer sieht lange zurück, dann beugt er sich vor und löst den Haken. Zu groß zum Behalten. Daheim kommt die Flut noch immer, aber an der zweiten Stufe macht sie halt, und freitags lässt sie dort etwas liegen.

blurb-ending-home-drover = Der Viehtreiber zählt sie die Planke hinunter und zählt dann noch einmal, denn es sind mehr als bei der Abfahrt. Manche haben Flossen. In den Hügeln verliert niemand ein Wort darüber. In dieser Nacht klingt ein langer Ruf von der obersten Weide, und tief unten in der Bucht antwortet etwas und legt sich schlafen.
blurb-ending-fallen-drover = Als der letzte Boden schwindet, rückt die Herde ungeheißen zusammen. Sie schwimmt die ganze Nacht, den Viehtreiber in der Mitte, getragen von nasser Wolle und Sturheit, und steigt an einem Strand aus dem Wasser, den keiner kennt. Der Viehtreiber hustet einen halben Liter Meer aus und fängt an zu zählen.
blurb-ending-stilled-drover = Es war immer nur eine Herde, hinter der niemand ging: zehntausend graue Rücken, die jeden Strand der Welt hinaufstürmten. Der Viehtreiber schlägt einen Bogen um sie und bläst zwei Töne. Nun kommen die Wellen abends herein und ziehen im Morgengrauen hinaus, schön der Reihe nach, und auf den versunkenen Inseln wächst wieder Gras.

blurb-ending-home-tidewitch = Das Dorf hat ihre Tür nicht verriegelt und ihren Namen nicht genannt; so zeigt man dort Respekt. Die Fluthexe hängt ihre Puppen zum Abtropfen über den Herd und dankt jeder fürs Ertrinken. Dann öffnet sie das Fenster zur See. Ihr Leben lang hat die ihr vorgerechnet, was sie schuldet. Heute Nacht hat sie nichts zu sagen.
blurb-ending-fallen-tidewitch = Endlich hat das Meer sie, nach all den Jahren, in denen es Puppen an ihrer Stelle nahm. Es dreht sie im Dunkeln um, findet die Naht und begreift. In einer Kate weit weg erwacht die echte Fluthexe mit Salz auf den Lippen, lacht, bis es wehtut, und greift zur Nadel.
blurb-ending-stilled-tidewitch = Sie tötet es nicht. Sie legt ihm die Rechnung vor: jede Puppe, jeden Tropfen, vierzig Jahre Zoll, und was das mit Zinsen macht. Das Meer rechnet zweimal nach. Seither zahlt es ab, jedes Jahr eine Insel, die Glocken noch in den Türmen und die Tische gedeckt.

blurb-ending-home-keeper = Es sind hundertzwölf Stufen, und der Wärter nimmt sie im gewohnten Tritt. Der Docht wird geputzt, das Messing poliert, die Flamme richtet sich auf. Dann das Logbuch, das die ganze Zeit offen dalag. Der Wärter denkt an die Wächter und an das Land, das Meile um Meile unterging, und schreibt: „Dienstlich verreist. Wind aus West.“
blurb-ending-fallen-keeper = Die Mauer hält länger, als eine Mauer halten dürfte, und dann ist sie ein Riff. Im Dunkeln treibend sieht der Wärter einen Funken, verliert ihn, zählt bis neun und sieht ihn wieder. Daheim ist jemand die Stufen hinaufgestiegen. So sieht das also von hier aus, denkt der Wärter und beginnt zu schwimmen.
blurb-ending-stilled-keeper = Wo die Flut sich niederlegte, setzt der Wärter Stein auf Stein. Es dauert elf Jahre. Das Feuer von Stillwasser warnt vor nichts, denn da draußen ist nichts mehr, wovor zu warnen wäre, doch die Schiffe fahren tagelange Umwege, um es zu sehen. Das Meer liegt um den Fuß des Turms wie ein alter Hund und zuckt manchmal im Schlaf.

## Was ein Wächter zu Beginn sagt: höchstens 140 Spalten

blurb-greeting-old-pincer = Nur herein, nur herein. Stell dich dorthin, in die Mitte. Nein, ein Stückchen nach links.
blurb-greeting-the-lampwright = Ich habe diese Lampe entzündet, um Schiffe heimzuholen. In wie vielen Teilen, war mir immer gleich.
blurb-greeting-toll-keeper = So viel pro Kopf, so viel pro Huf, so viel pro Flosse. Ertrinken kostet extra.
blurb-greeting-elder-tusk = Ich habe auf diesem Hügel gewühlt, als er noch ein Berg war. Ausgewichen bin ich noch nie.
blurb-greeting-the-coral-king = Alle Untertanen, die ich je hatte, sind noch hier. Du stehst auf ihnen.
blurb-greeting-the-moon-widow = Er fuhr mit der Ebbe hinaus. Jede Nacht hole ich das ganze Meer ein und suche es ab.
blurb-greeting-powder-baron = Vorsicht mit den Minen, sie sind empfindlich. Ich auch. Hast du mal Feuer?
blurb-greeting-the-stormcrow = Woher der Wind wehen wird? Frag mich nett, dann lüge ich.
blurb-greeting-ninefold-arms = Acht, um dich zu halten. Du fragst dich sicher, wozu der neunte ist.
blurb-greeting-drowned-admiral = Mir liegt kein Befehl zum Rückzug vor. Meine Herren, Stückpforten auf, und lassen Sie die Fische hinaus.
blurb-greeting-mother-undertow = Du siehst so müde aus, mein Kind. Heb einfach die Füße. Ich hab dich.
blurb-greeting-the-hush = Pst. Der Letzte hat geschrien, und ich habe hier eben erst wieder Ruhe.
blurb-greeting-the-tide-itself = Blut, ein Andenken, dein Stolz. Du dachtest, du bezahlst mich. Ich habe von dir gekostet.
