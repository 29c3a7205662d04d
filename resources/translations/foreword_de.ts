<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en_GB">
  <context>
    <name>Foreword</name>
    <message>
      <location filename="../../app/access/alarm.py" />
      <source>Stop the alarm</source>
      <translation>Alarm stoppen</translation>
    </message>
    <message>
      <location filename="../../app/access/alarm.py" />
      <source>Alarm</source>
      <translation>Alarm</translation>
    </message>
    <message>
      <location filename="../../app/access/confirmation.py" />
      <source>No, go back</source>
      <translation>Nein, zurück</translation>
    </message>
    <message>
      <location filename="../../app/access/confirmation.py" />
      <source>Yes, I meant it</source>
      <translation>Ja, mit Absicht</translation>
    </message>
    <message>
      <location filename="../../app/access/confirmation.py" />
      <source>Did you mean to choose this?</source>
      <translation>Wollten Sie das wählen?</translation>
    </message>
    <message>
      <location filename="../../app/access/controller.py" />
      <source>Let go to go back.</source>
      <translation>Loslassen, um zurückzugehen.</translation>
    </message>
    <message>
      <location filename="../../app/access/controller.py" />
      <source>Keep holding for the alarm.</source>
      <translation>Weiter halten für den Alarm.</translation>
    </message>
    <message>
      <location filename="../../app/access/controls.py" />
      <source>{name}: less</source>
      <translation>{name}: weniger</translation>
    </message>
    <message>
      <location filename="../../app/access/controls.py" />
      <source>{name}: more</source>
      <translation>{name}: mehr</translation>
    </message>
    <message>
      <location filename="../../app/access/corner.py" />
      <source>Always at hand</source>
      <translation>Immer zur Hand</translation>
    </message>
    <message>
      <location filename="../../app/access/corner.py" />
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <location filename="../../app/access/corner.py" />
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <location filename="../../app/access/corner.py" />
      <source>Resume</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <location filename="../../app/access/key_area.py" />
      <source>Menus and pages</source>
      <translation>Menüs und Seiten</translation>
    </message>
    <message>
      <location filename="../../app/access/number_pad.py" />
      <source>Type</source>
      <translation>Eingeben</translation>
    </message>
    <message>
      <location filename="../../app/access/number_pad.py" />
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <location filename="../../app/access/number_pad.py" />
      <source>Backspace</source>
      <translation>Rücktaste</translation>
    </message>
    <message>
      <location filename="../../app/access/number_pad.py" />
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <location filename="../../app/access/number_pad.py" />
      <source>From {least} to {most}</source>
      <translation>Von {least} bis {most}</translation>
    </message>
    <message>
      <location filename="../../app/access/scanning.py" />
      <source>Press to go on</source>
      <translation>Zum Fortfahren drücken</translation>
    </message>
    <message>
      <location filename="../../app/access/scanning.py" />
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <location filename="../../app/access/scroll_areas.py" />
      <source>Scroll up</source>
      <translation>Nach oben blättern</translation>
    </message>
    <message>
      <location filename="../../app/access/scroll_areas.py" />
      <source>Scroll down</source>
      <translation>Nach unten blättern</translation>
    </message>
    <message>
      <location filename="../../app/access/scroll_areas.py" />
      <source>Scroll left</source>
      <translation>Nach links blättern</translation>
    </message>
    <message>
      <location filename="../../app/access/scroll_areas.py" />
      <source>Scroll right</source>
      <translation>Nach rechts blättern</translation>
    </message>
    <message>
      <location filename="../../app/access/scroll_areas.py" />
      <source>Sort by {column}</source>
      <translation>Nach {column} sortieren</translation>
    </message>
    <message>
      <location filename="../../app/base/faults.py" />
      <source>There is not enough memory for this. Close other programs, and try again.</source>
      <translation>Dafür reicht der Arbeitsspeicher nicht. Schließen Sie andere Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <location filename="../../app/base/faults.py" />
      <source>That did not work, because of a fault in Foreword ({kind}).</source>
      <translation>Das hat wegen eines Fehlers in Foreword nicht funktioniert ({kind}).</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Same meaning</source>
      <translation>Gleiche Bedeutung</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Opposite</source>
      <translation>Gegenteil</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Broader</source>
      <translation>Allgemeiner</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Narrower</source>
      <translation>Spezieller</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Part of</source>
      <translation>Teil von</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Has parts</source>
      <translation>Besteht aus</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Entails</source>
      <translation>Schließt ein</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Attribute</source>
      <translation>Eigenschaft</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Used alike</source>
      <translation>Ähnlich verwendet</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Kind</source>
      <translation>Art</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Perplexity</source>
      <translation>Perplexität</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Tokens</source>
      <translation>Token</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Unknown</source>
      <translation>Unbekannt</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Next word right</source>
      <translation>Nächstes Wort richtig</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Keys saved</source>
      <translation>Anschläge gespart</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Perplexity counts</source>
      <translation>Perplexität zählt</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/base/formatting.py" />
      <source>about {n} seconds left</source>
      <translation>
        <numerusform>noch etwa {n} Sekunde</numerusform>
        <numerusform>noch etwa {n} Sekunden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/base/formatting.py" />
      <source>about {n:,} minutes left</source>
      <translation>
        <numerusform>noch etwa {n:,} Minute</numerusform>
        <numerusform>noch etwa {n:,} Minuten</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>impossible for this model</source>
      <translation>null für dieses Modell</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>1 in {odds}</source>
      <translation>1 zu {odds}</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>{size} to download</source>
      <translation>{size} Download</translation>
    </message>
    <message>
      <location filename="../../app/compare/editing.py" />
      <source>Sentence</source>
      <translation>Satz</translation>
    </message>
    <message>
      <location filename="../../app/compare/editing.py" />
      <source>Another sentence</source>
      <translation>Ein weiterer Satz</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>Word order</source>
      <translation>Wortstellung</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>Sense</source>
      <translation>Sinn</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>Unequal lengths</source>
      <translation>Ungleiche Längen</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>A misheard lyric</source>
      <translation>Ein falsch gehörter Liedtext</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>An OCR slip</source>
      <translation>Ein OCR-Fehler</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>Agreement, too far for an n-gram</source>
      <translation>Kongruenz, zu weit für ein N-Gramm</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>Variants</source>
      <translation>Varianten</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>A gap to fill</source>
      <translation>Eine Lücke zum Füllen</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Lists (*.txt *.csv *.tsv *.jsonl *.json);;All files (*)</source>
      <translation>Listen (*.txt *.csv *.tsv *.jsonl *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Progress</source>
      <translation>Fortschritt</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Expor&amp;t…</source>
      <translation>E&amp;xportieren…</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Scoring…</source>
      <translation>Wird bewertet…</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Not scored.</source>
      <translation>Nicht bewertet.</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Export the table</source>
      <translation>Tabelle exportieren</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Saved as {name}.</source>
      <translation>Gespeichert als {name}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>A recogniser lists its best guesses for each utterance, and the model in use chooses among them. Lists may come from Kaldi, Moses or Whisper. The word error rate needs references: what was really said.</source>
      <translation>Ein Erkenner listet für jede Äußerung seine besten Vermutungen auf, und das verwendete Modell wählt daraus. Die Listen können von Kaldi, Moses oder Whisper stammen. Die Wortfehlerrate braucht Referenzen: das, was wirklich gesagt wurde.</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>A recogniser’s hypotheses</source>
      <translation>Hypothesen eines Erkenners</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>An example</source>
      <translation>Ein Beispiel</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>&amp;Open lists…</source>
      <translation>&amp;Listen öffnen…</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Open &amp;references…</source>
      <translation>&amp;Referenzen öffnen…</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Count &amp;punctuation</source>
      <translation>&amp;Satzzeichen zählen</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Open n-best lists</source>
      <translation>N-Besten-Listen öffnen</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Open references</source>
      <translation>Referenzen öffnen</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>{title} changes {changed:,} of {lists:,}.</source>
      <translation>{title} ändert {changed:,} von {lists:,}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>The word error rate goes from {first} to {now}; the best possible is {best}.</source>
      <translation>Die Wortfehlerrate geht von {first} auf {now}; bestenfalls wären es {best}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Utterance</source>
      <translation>Äußerung</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>The recogniser’s choice</source>
      <translation>Wahl des Erkenners</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>New choice</source>
      <translation>Neue Wahl</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Reference</source>
      <translation>Referenz</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Total probability is the chance of the whole sentence.</source>
      <translation>Die Gesamtwahrscheinlichkeit ist die des ganzen Satzes.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Naturalness is how well the words, and the end, fit where they stand.</source>
      <translation>Natürlichkeit ist, wie gut die Wörter und das Ende an ihre Stelle passen.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Per word is the average over its words, so length does not count.</source>
      <translation>„Pro Wort“ ist der Durchschnitt über die Wörter; die Länge zählt also nicht.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>SLOR is per word, less what each word’s frequency alone would give.</source>
      <translation>SLOR ist der Wert pro Wort, abzüglich dessen, was allein die Häufigkeit jedes Wortes ergäbe.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Compare</source>
      <translation>Vergleichen</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Automatic</source>
      <translation>Automatisch</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Text before</source>
      <translation>Text davor</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Text that comes before all of them</source>
      <translation>Text, der vor allen steht</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>&amp;Begins a sentence</source>
      <translation>Sat&amp;zanfang</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>E&amp;nds one</source>
      <translation>Sa&amp;tzende</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>&amp;Cancel</source>
      <translation>Abb&amp;rechen</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Use the neural model</source>
      <translation>Neuronales Modell verwenden</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>A&amp;dd reorderings</source>
      <translation>&amp;Umstellungen hinzufügen</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Clear</source>
      <translation>Leeren</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Edit as text</source>
      <translation>Als Text bearbeiten</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Why</source>
      <translation>Warum</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Options</source>
      <translation>Optionen</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Surprisal of each word…</source>
      <translation>Surprisal jedes Wortes…</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Minimal pairs…</source>
      <translation>Minimalpaare…</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>A recogniser’s hypotheses…</source>
      <translation>Hypothesen eines Erkenners…</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Experiments</source>
      <translation>Experimente</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Which sentence is more natural?</source>
      <translation>Welcher Satz ist natürlicher?</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Ran&amp;k by</source>
      <translation>&amp;Ordnen nach</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Likelier does not mean correct. The stronger a word’s shade, the more it surprised the model; it is underlined if rarer than 1 in 10,000.</source>
      <translation>Wahrscheinlicher heißt nicht richtig. Je kräftiger ein Wort gefärbt ist, desto mehr hat es das Modell überrascht; unter 1 zu 10.000 ist es unterstrichen.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/compare/page.py" />
      <source>Ranking {n:,} sentences…</source>
      <translation>
        <numerusform>{n:,} Satz wird geordnet…</numerusform>
        <numerusform>{n:,} Sätze werden geordnet…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Cancelled.</source>
      <translation>Abgebrochen.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Not ranked.</source>
      <translation>Nicht geordnet.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Export the ranking</source>
      <translation>Rangfolge exportieren</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Each row of the table has a good sentence and a bad one. A model is right when it scores the good one higher; a tie is not right. The interval is Wilson’s.</source>
      <translation>Jede Zeile der Tabelle hat einen guten und einen schlechten Satz. Ein Modell liegt richtig, wenn es den guten höher bewertet; Gleichstand zählt nicht. Das Intervall ist das von Wilson.</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>A SyntaxGym suite, in JSON, is judged by its own formulas.</source>
      <translation>Eine SyntaxGym-Suite in JSON wird nach ihren eigenen Formeln beurteilt.</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Minimal pairs</source>
      <translation>Minimalpaare</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>&amp;Open a table…</source>
      <translation>&amp;Tabelle öffnen…</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>&amp;Good</source>
      <translation>&amp;Gut</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>&amp;Bad</source>
      <translation>&amp;Schlecht</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>&amp;Condition</source>
      <translation>&amp;Bedingung</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Condition</source>
      <translation>Bedingung</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Good sentence</source>
      <translation>Guter Satz</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Bad sentence</source>
      <translation>Schlechter Satz</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>(none)</source>
      <translation>(keine)</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Open a table of pairs</source>
      <translation>Tabelle mit Paaren öffnen</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>{title} prefers the good sentence in {right:,} of {pairs:,}.</source>
      <translation>{title} bevorzugt den guten Satz bei {right:,} von {pairs:,}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Pairs</source>
      <translation>Paare</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>{title} bears out the predictions in {right:,} of {items:,}.</source>
      <translation>{title} bestätigt die Vorhersagen bei {right:,} von {items:,}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Items</source>
      <translation>Testfälle</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Ties</source>
      <translation>Gleichstände</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Accuracy</source>
      <translation>Trefferquote</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>95% interval</source>
      <translation>95-%-Intervall</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>All</source>
      <translation>Alle</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Total probability</source>
      <translation>Gesamtwahrscheinlichkeit</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Naturalness</source>
      <translation>Natürlichkeit</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Per word</source>
      <translation>Pro Wort</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Ranked by total probability, with {title}.</source>
      <translation>Nach Gesamtwahrscheinlichkeit geordnet, mit dem Modell {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Ranked by naturalness, with {title}.</source>
      <translation>Nach Natürlichkeit geordnet, mit dem Modell {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Ranked by probability per word, with {title}.</source>
      <translation>Nach Wahrscheinlichkeit pro Wort geordnet, mit dem Modell {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Ranked by SLOR, with {title}.</source>
      <translation>Nach SLOR geordnet, mit dem Modell {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Their lengths differ, so they are ranked by naturalness, with {title}.</source>
      <translation>Sie sind verschieden lang und werden daher nach Natürlichkeit geordnet, mit dem Modell {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is about {ratio} times likelier than the next.</source>
      <translation>„{first}“ ist etwa {ratio}-mal so wahrscheinlich wie der nächste.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is about {ratio} times likelier per word than the next.</source>
      <translation>„{first}“ ist pro Wort etwa {ratio}-mal so wahrscheinlich wie der nächste.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is about {ratio} times more fitting per word than the next.</source>
      <translation>„{first}“ passt pro Wort etwa {ratio}-mal so gut wie der nächste.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is about {ratio} times higher in score than the next.</source>
      <translation>„{first}“ hat einen etwa {ratio}-mal so hohen Wert wie der nächste.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Compare takes up to {most:,} sentences at a time.</source>
      <translation>„Vergleichen“ nimmt bis zu {most:,} Sätze auf einmal.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>These are in English, so they are ranked by {english}, not by {title}.</source>
      <translation>Diese Sätze sind englisch, daher ordnet sie das Modell {english} und nicht {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Their lengths differ, and every word costs: try naturalness.</source>
      <translation>Sie sind verschieden lang, und jedes Wort kostet: Versuchen Sie es mit Natürlichkeit.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Add another sentence to compare.</source>
      <translation>Fügen Sie zum Vergleich einen weiteren Satz hinzu.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>This model gives every one of these probability zero.</source>
      <translation>Dieses Modell gibt allen die Wahrscheinlichkeit null.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>The first two are a tie.</source>
      <translation>Die ersten beiden liegen gleichauf.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>The first two are too close to call.</source>
      <translation>Die ersten beiden liegen fast gleichauf.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Only “{first}” is possible under this model.</source>
      <translation>Nur „{first}“ ist mit diesem Modell möglich.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is a little more natural than the next.</source>
      <translation>„{first}“ ist etwas natürlicher als der nächste.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is clearly more natural than the next.</source>
      <translation>„{first}“ ist deutlich natürlicher als der nächste.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Left out, for being over {most:,} characters: line {line}.</source>
      <translation>Ausgelassen, da länger als {most:,} Zeichen: Zeile {line}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Left out, for being over {most:,} characters: line {line} and {more:,} more.</source>
      <translation>Ausgelassen, da länger als {most:,} Zeichen: Zeile {line} und {more:,} weitere.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>The last has probability zero: the model never saw “{unseen}”.</source>
      <translation>Der letzte hat die Wahrscheinlichkeit null: Das Modell hat „{unseen}“ nie gesehen.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>{title} gives scores, not probabilities.</source>
      <translation>{title} liefert Bewertungen, keine Wahrscheinlichkeiten.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>{title} prefers another; ≠ marks where its order differs.</source>
      <translation>{title} bevorzugt einen anderen; ≠ zeigt, wo die Reihenfolge abweicht.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>What the model expected</source>
      <translation>Was das Modell erwartet hat</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>Select a word to see its probability.</source>
      <translation>Wählen Sie ein Wort, um seine Wahrscheinlichkeit zu sehen.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The end of the sentence</source>
      <translation>Das Satzende</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>“{word}”</source>
      <translation>„{word}“</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>After “{history}”, its chance is {chance}.</source>
      <translation>Nach „{history}“ ist die Wahrscheinlichkeit {chance}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>At the start, its chance is {chance}.</source>
      <translation>Am Anfang ist die Wahrscheinlichkeit {chance}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The model expected</source>
      <translation>Das Modell erwartete</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The model does not know this word, so it is priced by its spelling.</source>
      <translation>Das Modell kennt dieses Wort nicht und bewertet es daher nach seiner Schreibweise.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The model never saw this {longest}-gram, and does not smooth.</source>
      <translation>Das Modell hat dieses {longest}-Gramm nie gesehen und glättet nicht.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The model has no such {longest}-gram, and backed off to order {order}.</source>
      <translation>Das Modell kennt dieses {longest}-Gramm nicht und ist auf Ordnung {order} zurückgegangen.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The model lists this {order}-gram.</source>
      <translation>Das Modell enthält dieses {order}-Gramm.</translation>
    </message>
    <message>
      <location filename="../../app/compare/sentences.py" />
      <source>The stronger a word’s shade, the more it surprised the model</source>
      <translation>Je kräftiger ein Wort hinterlegt ist, desto mehr hat es das Modell überrascht</translation>
    </message>
    <message>
      <location filename="../../app/compare/sentences.py" />
      <source>Its part of the whole, by the measure that they are ranked by</source>
      <translation>Sein Anteil am Ganzen, nach dem Maß, nach dem geordnet wird</translation>
    </message>
    <message>
      <location filename="../../app/compare/sentences.py" />
      <source>In natural logarithms: higher is better</source>
      <translation>In natürlichen Logarithmen: Höher ist besser</translation>
    </message>
    <message>
      <location filename="../../app/compare/sentences.py" />
      <source>Share</source>
      <translation>Anteil</translation>
    </message>
    <message>
      <location filename="../../app/compare/shaded.py" />
      <source>(end)</source>
      <translation>(Ende)</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>Type two or more sentences. {this|that} gives variants, and ___ is a gap to fill.</source>
      <translation>Geben Sie mindestens zwei Sätze ein. {dies|das} ergibt Varianten, und ___ ist eine Lücke zum Füllen.</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>Sentences, one on each line</source>
      <translation>Sätze, einer pro Zeile</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>E&amp;xamples</source>
      <translation>Bei&amp;spiele</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>&amp;Open a list…</source>
      <translation>&amp;Liste öffnen…</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>Type another sentence…</source>
      <translation>Noch einen Satz eingeben…</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>Type a sentence…</source>
      <translation>Einen Satz eingeben…</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>Open a list of sentences</source>
      <translation>Liste von Sätzen öffnen</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>the pasted text</source>
      <translation>„Eingefügter Text“</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/compare/source.py" />
      <source>A list of {n:,} sentences is open. Type here to put it away.</source>
      <translation>
        <numerusform>Eine Liste mit {n:,} Satz ist geöffnet. Tippen Sie hier, um sie zu schließen.</numerusform>
        <numerusform>Eine Liste mit {n:,} Sätzen ist geöffnet. Tippen Sie hier, um sie zu schließen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Surprisal is −log₂ of a word’s chance after the words before it, in bits. There is a column for each model on show, and an export also keeps the columns of an opened table.</source>
      <translation>Surprisal ist −log₂ der Wahrscheinlichkeit eines Wortes nach den Wörtern davor, in Bit. Jedes gezeigte Modell hat eine Spalte, und ein Export behält auch die Spalten einer geöffneten Tabelle.</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Entropy is how open the choice was, and rank 1 is the model’s first guess.</source>
      <translation>Die Entropie sagt, wie offen die Wahl war, und Rang 1 ist die erste Vermutung des Modells.</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Surprisal of each word</source>
      <translation>Surprisal jedes Wortes</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>&amp;Entropy</source>
      <translation>&amp;Entropie</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>&amp;Rank</source>
      <translation>&amp;Rang</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>A row for each t&amp;oken</source>
      <translation>Eine Zeile je T&amp;oken</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>each row by itself</source>
      <translation>jede Zeile für sich</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>the rows of one “{column}”</source>
      <translation>die Zeilen mit gleichem „{column}“</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Read &amp;as one text</source>
      <translation>&amp;Als einen Text lesen</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>A new text begins there</source>
      <translation>Dort beginnt ein neuer Text</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>The text goes on</source>
      <translation>Der Text geht weiter</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>{n:,} tokens, one on each row</source>
      <translation>
        <numerusform>{n:,} Token, eines je Zeile</numerusform>
        <numerusform>{n:,} Token, eines je Zeile</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>{n:,} words, one on each row</source>
      <translation>
        <numerusform>{n:,} Wort, eines je Zeile</numerusform>
        <numerusform>{n:,} Wörter, eines je Zeile</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Position</source>
      <translation>Position</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Word</source>
      <translation>Wort</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Token</source>
      <translation>Token</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Entropy, {title}</source>
      <translation>Entropie, {title}</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Rank, {title}</source>
      <translation>Rang, {title}</translation>
    </message>
    <message>
      <location filename="../../app/compare/table.py" />
      <source>Ranked sentences</source>
      <translation>Geordnete Sätze</translation>
    </message>
    <message>
      <location filename="../../app/compare/table.py" />
      <source>Enter edits a sentence, and Delete removes it.</source>
      <translation>Die Eingabetaste bearbeitet einen Satz, und Entf entfernt ihn.</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Other progr&amp;ams</source>
      <translation>And&amp;ere Programme</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>While you write</source>
      <translation>Beim Schreiben</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>While you check words</source>
      <translation>Beim Prüfen der Wörter</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>In other programs</source>
      <translation>In anderen Programmen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;File</source>
      <translation>Date&amp;i</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Edit</source>
      <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Read</source>
      <translation>&amp;Vorlesen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Normal size (now {zoom:.0%})</source>
      <translation>&amp;Normale Größe (jetzt {zoom:.0%})</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Personal</source>
      <translation>&amp;Persönlich</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Pause</source>
      <translation>Pa&amp;usieren</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Read the selection aloud</source>
      <translation>&amp;Markierten Text vorlesen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <location filename="../../app/core/active_model.py" />
      <source>If that is wrong, open it in Write, choose its encoding and save it as UTF-8.</source>
      <translation>Falls das nicht stimmt, öffnen Sie die Datei unter „Schreiben“, wählen Sie ihre Kodierung und speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
      <location filename="../../app/core/active_model.py" />
      <source>Foreword goes on without it.</source>
      <translation>Foreword arbeitet ohne das Profil weiter.</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>Looking up {title}</source>
      <translation>Suche nach {title}</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>Getting {title}</source>
      <translation>Laden von {title}</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>Repairing {title}</source>
      <translation>Reparatur von {title}</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>No file of {title} was missing or damaged.</source>
      <translation>Keine Datei von {title} fehlte oder war beschädigt.</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>If its files are damaged, press Repair on the Models page.</source>
      <translation>Falls seine Dateien beschädigt sind, klicken Sie auf der Seite „Modelle“ auf „Reparieren“.</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>Preparing it for this computer</source>
      <translation>Vorbereitung für diesen Computer</translation>
    </message>
    <message>
      <location filename="../../app/core/job.py" />
      <source>The work was stopped by the system, perhaps for lack of memory.</source>
      <translation>Das System hat den Vorgang beendet, vielleicht aus Speichermangel.</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Enter</source>
      <translation>Eingabetaste</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Shift</source>
      <translation>Umschalt</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>space</source>
      <translation>Leertaste</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Space</source>
      <translation>Leertaste</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Left</source>
      <translation>Links</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Right</source>
      <translation>Rechts</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Up</source>
      <translation>Auf</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Down</source>
      <translation>Ab</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Esc</source>
      <translation>Esc</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Escape</source>
      <translation>Escape</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Tab</source>
      <translation>Tab</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Del</source>
      <translation>Entf</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Delete</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Ctrl</source>
      <translation>Strg</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Alt</source>
      <translation>Alt</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Super</source>
      <translation>Super</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Letters</source>
      <translation>Buchstaben</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Digits and symbols</source>
      <translation>Ziffern und Symbole</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Accents</source>
      <translation>Akzente</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>More keys</source>
      <translation>Weitere Tasten</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Suggestions</source>
      <translation>Vorschläge</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Spelling</source>
      <translation>Rechtschreibung</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Languages</source>
      <translation>Sprachen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Learning and privacy</source>
      <translation>Lernen, Datenschutz</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Other programs</source>
      <translation>Andere Programme</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Text and colours</source>
      <translation>Text und Farben</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Keyboard</source>
      <translation>Tastatur</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Dwell</source>
      <translation>Verweilen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Switches</source>
      <translation>Taster</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Speech</source>
      <translation>Sprachausgabe</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Taps of Ctrl and Shift</source>
      <translation>Antippen von Strg und Umschalt</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>1, 2… on the top row</source>
      <translation>1, 2… in der oberen Reihe</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>1, 2… on the number pad</source>
      <translation>1, 2… auf dem Ziffernblock</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Alt+1… here, and F1… in other programs</source>
      <translation>Alt+1… hier, F1… in anderen Programmen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Alt+1… here, and Ctrl+1… in other programs</source>
      <translation>Alt+1… hier, Strg+1… in anderen Programmen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Ctrl+Alt+P</source>
      <translation>Strg+Alt+P</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Ctrl+Shift+Space</source>
      <translation>Strg+Umschalt+Leertaste</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Ctrl+F12</source>
      <translation>Strg+F12</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Left mouse button</source>
      <translation>Linke Maustaste</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Middle mouse button</source>
      <translation>Mittlere Maustaste</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Right mouse button</source>
      <translation>Rechte Maustaste</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Clicking</source>
      <translation>Klicken</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Dwelling: rest the pointer on a key</source>
      <translation>Verweilen: Zeiger auf einer Taste ruhen lassen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Scanning with one switch</source>
      <translation>Scanning mit einem Taster</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Scanning with two switches</source>
      <translation>Scanning mit zwei Tastern</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>The likeliest words and letters first</source>
      <translation>Wahrscheinliche Wörter und Buchstaben zuerst</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Row by row</source>
      <translation>Zeile für Zeile</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>As the system</source>
      <translation>Wie das System</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Light</source>
      <translation>Hell</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>High contrast</source>
      <translation>Hoher Kontrast</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>None</source>
      <translation>Keine</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Cream</source>
      <translation>Creme</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Yellow</source>
      <translation>Gelb</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Peach</source>
      <translation>Pfirsich</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Rose</source>
      <translation>Rosa</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Blue</source>
      <translation>Blau</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Green</source>
      <translation>Grün</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Grey</source>
      <translation>Grau</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>As the theme</source>
      <translation>Wie das Farbschema</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Orange</source>
      <translation>Orange</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Purple</source>
      <translation>Violett</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>As wide as the window</source>
      <translation>So breit wie das Fenster</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Wide: 80 letters</source>
      <translation>Breit: 80 Zeichen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Medium: 60 letters</source>
      <translation>Mittel: 60 Zeichen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Narrow: 40 letters</source>
      <translation>Schmal: 40 Zeichen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Never: only when I ask</source>
      <translation>Nie: nur auf Wunsch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Cautiously: fewer false alarms</source>
      <translation>Vorsichtig: weniger Fehlalarme</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>As usual</source>
      <translation>Normal</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Eagerly: fewer errors missed</source>
      <translation>Streng: weniger übersehene Fehler</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Number of suggestions</source>
      <translation>Anzahl der Vorschläge</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Pick with</source>
      <translation>Übernehmen mit</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Offer whole phrases</source>
      <translation>Ganze Phrasen anbieten</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Offer endings such as “ing” after a pick</source>
      <translation>Nach einem übernommenen Wort Endungen wie „ing“ anbieten</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Begin sentences with a capital</source>
      <translation>Sätze mit Großbuchstaben beginnen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Add a space after a pick, except in an address</source>
      <translation>Nach einem übernommenen Wort ein Leerzeichen setzen, außer in Adressen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Leave out slurs and obscenities, but for my own</source>
      <translation>Beleidigungen und Obszönitäten auslassen, außer meinen eigenen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Correct my slips as I type</source>
      <translation>Meine Tippfehler beim Schreiben korrigieren</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Offer to mend spelling</source>
      <translation>Rechtschreibkorrekturen anbieten</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Underline doubtful words</source>
      <translation>Zweifelhafte Wörter unterstreichen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Second language</source>
      <translation>Zweite Sprache</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Window language</source>
      <translation>Sprache des Fensters</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Learn from what I write here</source>
      <translation>Aus dem lernen, was ich hier schreibe</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Learn in other programs too</source>
      <translation>Auch in anderen Programmen lernen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Keep my sentences, to learn how I write</source>
      <translation>Meine Sätze aufbewahren, um meinen Stil zu lernen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Show suggestions at the caret in other programs</source>
      <translation>In anderen Programmen Vorschläge an der Schreibmarke zeigen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>In terminals too, where a password may show</source>
      <translation>Auch in Terminals, wo ein Passwort sichtbar werden kann</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Pause with</source>
      <translation>Pausieren mit</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Colours</source>
      <translation>Farben</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Zoom</source>
      <translation>Zoom</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Text size</source>
      <translation>Textgröße</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Font</source>
      <translation>Schriftart</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Foreword’s own</source>
      <translation>Die von Foreword</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Line spacing</source>
      <translation>Zeilenabstand</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Line width</source>
      <translation>Zeilenbreite</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Page tint</source>
      <translation>Seitenfarbe</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Press keys by</source>
      <translation>Tasten drücken durch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Show keys on the screen</source>
      <translation>Tasten auf dem Bildschirm zeigen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Key layout</source>
      <translation>Tastenbelegung</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Key size</source>
      <translation>Tastengröße</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>%</source>
      <translation> %</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Write a word by dragging through its letters</source>
      <translation>Ein Wort durch Ziehen über seine Buchstaben schreiben</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Ignore repeats for</source>
      <translation>Wiederholungen ignorieren für</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Show the alarm on every page, even when I click</source>
      <translation>Den Alarm auf jeder Seite zeigen, auch wenn ich klicke</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Dwell time</source>
      <translation>Verweilzeit</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Allow for tremor</source>
      <translation>Zittern ausgleichen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source> pixels</source>
      <translation> Pixel</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Likely keys need a shorter rest</source>
      <translation>Wahrscheinliche Tasten brauchen kürzeres Verweilen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Write a word by glancing over its letters</source>
      <translation>Ein Wort mit Blicken über seine Buchstaben schreiben</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Scan step</source>
      <translation>Scanschritt</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Extra time on the first stop</source>
      <translation>Mehr Zeit beim ersten Halt</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Tick at each step</source>
      <translation>Bei jedem Schritt ticken</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Colour of the light</source>
      <translation>Farbe des Lichts</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Scan order</source>
      <translation>Scanreihenfolge</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Switch that selects</source>
      <translation>Taster zum Auswählen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Switch that steps</source>
      <translation>Taster zum Weiterschalten</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Hold a switch for</source>
      <translation>Taster halten für</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Go back by holding for (0 is never)</source>
      <translation>Zurück durch Halten (0 ist nie)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Alarm by holding for (0 is never)</source>
      <translation>Alarm durch Halten (0 ist nie)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>My switch brings Foreword back from behind other programs</source>
      <translation>Mein Taster holt Foreword wieder vor andere Programme</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Rate (0 is normal)</source>
      <translation>Tempo (0 ist normal)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Volume (%)</source>
      <translation>Lautstärke (%)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Pitch of a system voice</source>
      <translation>Tonhöhe einer Systemstimme</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Talk fills the window, with the other pages behind More</source>
      <translation>Sprechen füllt das Fenster, die anderen Seiten liegen unter „Mehr“</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>On Talk, clear the message once it is spoken</source>
      <translation>Die Nachricht nach dem Sprechen leeren</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Speak each word as it is finished</source>
      <translation>Jedes fertige Wort sprechen</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Speak a suggestion when I point at it, or a scan reaches it</source>
      <translation>Einen Vorschlag sprechen, wenn ich darauf zeige oder das Scanning ihn erreicht</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>Private mode is on, in case it was before.</source>
      <translation>Der Privatmodus ist eingeschaltet, falls er es vorher war.</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>{name} is {value}</source>
      <translation>{name} = {value}</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>Not every value in {path} could be used, so for now {used}. Your other settings are unchanged.</source>
      <translation>Nicht alle Werte in {path} waren brauchbar, daher gilt vorerst: {used}. Ihre übrigen Einstellungen sind unverändert.</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>Settings are not being saved. {error}</source>
      <translation>Die Einstellungen werden nicht gespeichert. {error}</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>Could not read {path}: {reason}.</source>
      <translation>{path} konnte nicht gelesen werden: {reason}.</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>The settings are damaged, and could not be repaired. {error}</source>
      <translation>Die Einstellungen sind beschädigt und konnten nicht repariert werden. {error}</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>The settings file was damaged. It is kept as {aside}.</source>
      <translation>Die Einstellungsdatei war beschädigt. Sie wird als {aside} aufbewahrt.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Text (*.txt *.md);;All files (*)</source>
      <translation>Text (*.txt *.md);;Alle Dateien (*)</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Untitled</source>
      <translation>Unbenannt</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save as</source>
      <translation>Speichern unter</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save the changes to {name}?</source>
      <translation>Die Änderungen an „{name}“ speichern?</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Don’t save</source>
      <translation>Nicht speichern</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>{name} has been changed by another program since you opened it.</source>
      <translation>{name} wurde seit dem Öffnen von einem anderen Programm geändert.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>{name} may have been changed by another program since you opened it.</source>
      <translation>{name} wurde seit dem Öffnen möglicherweise von einem anderen Programm geändert.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Replacing it loses those changes. Save under another name to keep both.</source>
      <translation>Beim Ersetzen gehen diese Änderungen verloren. Speichern Sie unter einem anderen Namen, um beides zu behalten.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Replace it</source>
      <translation>Ersetzen</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save as…</source>
      <translation>Speichern unter…</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>{name} is in {encoding}, which has no “{character}”.</source>
      <translation>{name} ist in {encoding} kodiert, und dort gibt es kein „{character}“.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save {name} as UTF-8, which has every character? It is saved as you see it. If any letters look wrong, cancel and choose its encoding first.</source>
      <translation>{name} als UTF-8 speichern, das alle Zeichen kennt? Der Text wird so gespeichert, wie Sie ihn sehen. Wenn Buchstaben falsch aussehen, brechen Sie ab und wählen Sie zuerst die Kodierung.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save as UTF-8</source>
      <translation>Als UTF-8 speichern</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Encoding</source>
      <translation>Kodierung</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Dismiss</source>
      <translation>Ausblenden</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>If it looks wrong, choose another encoding.</source>
      <translation>Wenn der Text falsch aussieht, wählen Sie eine andere Kodierung.</translation>
    </message>
    <message>
      <location filename="../../app/documents/editor.py" />
      <source>“{typed}” was corrected to “{word}”.</source>
      <translation>„{typed}“ wurde zu „{word}“ korrigiert.</translation>
    </message>
    <message>
      <location filename="../../app/documents/persistence.py" />
      <source>Save this text first: it cannot be set aside. {failure}</source>
      <translation>Speichern Sie diesen Text zuerst: Er lässt sich nicht beiseitelegen. {failure}</translation>
    </message>
    <message>
      <location filename="../../app/documents/persistence.py" />
      <source>Switch text</source>
      <translation>Text wechseln</translation>
    </message>
    <message>
      <location filename="../../app/documents/persistence.py" />
      <source>Later</source>
      <translation>Später</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/documents/persistence.py" />
      <source>You have {n:,} more unsaved texts. Switching loses nothing: each is kept until you save or clear it.</source>
      <translation>
        <numerusform>Sie haben noch {n:,} ungespeicherten Text. Beim Wechseln geht nichts verloren: Jeder bleibt erhalten, bis Sie ihn speichern oder leeren.</numerusform>
        <numerusform>Sie haben noch {n:,} ungespeicherte Texte. Beim Wechseln geht nichts verloren: Jeder bleibt erhalten, bis Sie ihn speichern oder leeren.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/explore/caption.py" />
      <source>Back</source>
      <comment>in the tour</comment>
      <translation>Zurück</translation>
    </message>
    <message>
      <location filename="../../app/explore/caption.py" />
      <source>Next</source>
      <comment>in the tour</comment>
      <translation>Weiter</translation>
    </message>
    <message>
      <location filename="../../app/explore/caption.py" />
      <source>Stop presenting</source>
      <translation>Präsentation beenden</translation>
    </message>
    <message>
      <location filename="../../app/explore/contents.py" />
      <source>Counting words</source>
      <translation>Wörter zählen</translation>
    </message>
    <message>
      <location filename="../../app/explore/contents.py" />
      <source>Smoothing</source>
      <translation>Glätten</translation>
    </message>
    <message>
      <location filename="../../app/explore/contents.py" />
      <source>Meaning</source>
      <translation>Bedeutung</translation>
    </message>
    <message>
      <location filename="../../app/explore/contents.py" />
      <source>Networks</source>
      <translation>Netze</translation>
    </message>
    <message>
      <location filename="../../app/explore/contents.py" />
      <source>Views</source>
      <translation>Ansichten</translation>
    </message>
    <message>
      <location filename="../../app/explore/contest_view.py" />
      <source>A fair contest</source>
      <translation>Fairer Wettstreit</translation>
    </message>
    <message>
      <location filename="../../app/explore/contest_view.py" />
      <source>Perplexities compare only over one vocabulary and one test text. Here every model learns the same sentences, and knows the same words. Lower is better.</source>
      <translation>Perplexitäten sind nur bei gleichem Wortschatz und Testtext vergleichbar. Hier lernen alle Modelle dieselben Sätze und kennen dieselben Wörter. Niedriger ist besser.</translation>
    </message>
    <message>
      <location filename="../../app/explore/contest_view.py" />
      <source>No networks have learned this text yet.</source>
      <translation>Noch kein Netz hat diesen Text gelernt.</translation>
    </message>
    <message>
      <location filename="../../app/explore/contest_view.py" />
      <source>&amp;Train them</source>
      <translation>Trai&amp;nieren</translation>
    </message>
    <message>
      <location filename="../../app/explore/contest_view.py" />
      <source>Training the networks</source>
      <translation>Die Netze werden trainiert</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>Counts</source>
      <translation>Häufigkeiten</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>Bigram table</source>
      <translation>Bigramm-Tabelle</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>How often each word follows each other: the counts of pairs, or bigrams. Click a count to see what it counts. Switch to a smoother, and watch the zeros fill.</source>
      <translation>Wie oft jedes Wort auf jedes andere folgt: die Häufigkeiten der Paare oder Bigramme. Ein Klick auf eine Zahl zeigt, was sie zählt. Mit einer Glättung füllen sich die Nullen.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>Words</source>
      <translation>Wörter</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>The commonest</source>
      <translation>Die häufigsten</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>after ↓</source>
      <translation>nach ↓</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>&amp;Show</source>
      <translation>A&amp;nzeigen</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>&amp;Words</source>
      <translation>&amp;Wörter</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>others</source>
      <translation>andere</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>Total</source>
      <translation>Summe</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>Corpus</source>
      <translation>Korpus</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>Reset</source>
      <translation>Zurücksetzen</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>Bring back the toy corpus as it was</source>
      <translation>Das ursprüngliche Minikorpus wiederherstellen</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>Type to change it</source>
      <translation>Zum Ändern tippen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>{n:,} places</source>
      <translation>
        <numerusform>{n:,} Stelle</numerusform>
        <numerusform>{n:,} Stellen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>{shown:,} of {count:,} places</source>
      <translation>{shown:,} von {count:,} Stellen</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/grid_view.py" />
      <source>Grid search</source>
      <translation>Gittersuche</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/grid_view.py" />
      <source>To choose the weights, try each λ₃ and λ₂ on a grid, give λ₁ the rest, and keep the point with the lowest perplexity on held-out text. Click any point.</source>
      <translation>Um die Gewichte zu wählen, probiert man jedes λ₃ und λ₂ eines Gitters, gibt λ₁ den Rest und behält den Punkt mit der kleinsten Perplexität auf zurückgehaltenem Text. Klicken Sie auf einen Punkt.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/grid_view.py" />
      <source>Best: {value}</source>
      <translation>Am besten: {value}</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>You against the model</source>
      <translation>Sie gegen das Modell</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>Guess each next word of a sentence from the text, and press Enter. The model in use guesses too. This is Shannon’s game, which perplexity scores.</source>
      <translation>Raten Sie jedes nächste Wort eines Satzes aus dem Text und drücken Sie die Eingabetaste. Das aktive Modell rät mit. Das ist Shannons Spiel, das die Perplexität bewertet.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>Guess</source>
      <translation>Raten</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>Pass</source>
      <translation>Passen</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>Next sentence</source>
      <translation>Nächster Satz</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>Your &amp;guess</source>
      <translation>Ihr &amp;Wort</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>The sentence is from: {title}</source>
      <translation>Der Satz stammt aus: {title}</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>The model gave “{word}” a chance of {chance}</source>
      <translation>Das Modell gab „{word}“ eine Chance von {chance}</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>You</source>
      <translation>Sie</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>The model</source>
      <translation>Das Modell</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>passed</source>
      <translation>gepasst</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>“{word}”: right</source>
      <translation>„{word}“: richtig</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>“{word}”: wrong</source>
      <translation>„{word}“: falsch</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Perplexity on held-out text (lower is better)</source>
      <translation>Perplexität auf zurückgehaltenem Text (kleiner ist besser)</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>{text}: a trigram model, tested on the held-out words that it knows</source>
      <translation>{text}: ein Trigramm-Modell, geprüft an den zurückgehaltenen Wörtern, die es kennt</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Now: {value}</source>
      <translation>Jetzt: {value}</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Additive smoothing</source>
      <translation>Additive Glättung</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Add α to every count, and no pair is impossible. With α = 1 (Laplace smoothing), unseen pairs take far too much. Slide α, and watch the perplexity on text that was held out.</source>
      <translation>Addiert man α zu jeder Häufigkeit, ist kein Paar unmöglich. Bei α = 1 (Laplace-Glättung) bekommen ungesehene Paare viel zu viel. Verschieben Sie α und beobachten Sie die Perplexität.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>{text}: a bigram model, tested on the held-out words that it knows</source>
      <translation>{text}: ein Bigramm-Modell, geprüft an den zurückgehaltenen Wörtern, die es kennt</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>added to every count</source>
      <translation>wird zu jeder Häufigkeit addiert</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Backoff</source>
      <translation>Backoff</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Stupid backoff takes the longest n-gram that was seen, times a factor γ for each word that it drops. Its scores do not sum to 1, so for a perplexity they are divided by their sum.</source>
      <translation>Stupid Backoff nimmt das längste gesehene N-Gramm, mal einem Faktor γ für jedes weggelassene Wort. Die Bewertungen ergeben nicht 1; für die Perplexität werden sie durch ihre Summe geteilt.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>the factor for backing off</source>
      <translation>der Faktor für das Backoff</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Interpolation</source>
      <translation>Interpolation</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Linear interpolation always asks the trigram, the bigram and the unigram, and weighs their answers. Slide one weight λ, and the others share the rest.</source>
      <translation>Die lineare Interpolation fragt stets Trigramm, Bigramm und Unigramm und gewichtet ihre Antworten. Verschieben Sie ein Gewicht λ; die anderen teilen sich den Rest.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Trigram</source>
      <translation>Trigramm</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Bigram</source>
      <translation>Bigramm</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Unigram</source>
      <translation>Unigramm</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>The whole history (chain rule)</source>
      <translation>Alles (Kettenregel)</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>Two words (trigram)</source>
      <translation>Zwei Wörter (Trigramm)</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>One word (bigram)</source>
      <translation>Ein Wort (Bigramm)</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>No word (unigram)</source>
      <translation>Kein Wort (Unigramm)</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>Markov assumption</source>
      <translation>Markow-Annahme</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>The chain rule asks for each word after its whole history, which a corpus has seldom seen. So an n-gram model keeps only the last words: the Markov assumption.</source>
      <translation>Die Kettenregel fragt nach jedem Wort mit seinem ganzen Kontext, den ein Korpus selten enthält. Ein N-Gramm-Modell behält daher nur die letzten Wörter: die Markow-Annahme.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>&amp;Sentence</source>
      <translation>Sat&amp;z</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>&amp;Keep</source>
      <translation>&amp;Kontext</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>One step, and the whole sentence, W</source>
      <translation>Ein Schritt und der ganze Satz W</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>Two corpora</source>
      <translation>Zwei Korpora</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>Interpolation can also mix two corpora. Each word comes from the bigrams of A with the chance λ, and else from those of B. Slide λ, and click a word.</source>
      <translation>Interpolation kann auch zwei Korpora mischen. Jedes Wort stammt mit der Wahrscheinlichkeit λ aus den Bigrammen von A, sonst aus denen von B. Verschieben Sie λ und klicken Sie auf ein Wort.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>the weight of corpus A</source>
      <translation>das Gewicht von Korpus A</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>Choose corpus B…</source>
      <translation>Korpus B wählen…</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>Draw a&amp;gain</source>
      <translation>&amp;Neu ziehen</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>Choose a text</source>
      <translation>Text auswählen</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>A mixture of two bigram models</source>
      <translation>Eine Mischung zweier Bigramm-Modelle</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Which is more natural?</source>
      <translation>Was ist natürlicher?</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>You know at once. So does a language model, which gives every sentence a probability. Everything here is live: type two sentences of your own.</source>
      <translation>Sie wissen es sofort. Ein Sprachmodell auch: Es gibt jedem Satz eine Wahrscheinlichkeit. Alles hier lässt sich ändern: Tippen Sie zwei eigene Sätze.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>The chain rule</source>
      <translation>Die Kettenregel</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Multiply each word’s probability, given all the words before it, from the start &lt;s&gt; to the end &lt;/s&gt;. Count them in a corpus, and long histories are hardly ever seen.</source>
      <translation>Multiplizieren Sie die Wahrscheinlichkeit jedes Wortes nach allen Wörtern davor, vom Anfang &lt;s&gt; bis zum Ende &lt;/s&gt;. In einem Korpus kommen lange Kontexte aber kaum je vor.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>The Markov assumption</source>
      <translation>Die Markow-Annahme</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>So forget all but the last few words. Keep one, and you count pairs, or bigrams; keep two, and you count trigrams. Click a row to see what it counts.</source>
      <translation>Vergessen Sie also alles bis auf die letzten Wörter. Mit einem zählen Sie Paare oder Bigramme, mit zweien Trigramme. Ein Klick auf eine Zeile zeigt, was sie zählt.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Counting bigrams</source>
      <translation>Bigramme zählen</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Count each pair, and divide by its row’s total: that is the maximum-likelihood estimate. Click a count to see where it comes from, or type a corpus of your own.</source>
      <translation>Jedes Paar zählen und durch die Zeilensumme teilen: Das ist die Maximum-Likelihood-Schätzung. Klicken Sie auf eine Zahl, um ihre Herkunft zu sehen, oder tippen Sie ein eigenes Korpus.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A whole sentence</source>
      <translation>Ein ganzer Satz</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Multiply those fractions, one for each word and one for the end. Even a sentence that is not in the corpus now has a probability, if all its pairs are.</source>
      <translation>Multiplizieren Sie diese Brüche, einen je Wort und einen für das Ende. Auch ein Satz, der nicht im Korpus steht, hat nun eine Wahrscheinlichkeit, wenn alle seine Paare darin stehen.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Sampling from the toy corpus</source>
      <translation>Sätze ziehen aus dem Minikorpus</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A model can also write: it draws each word by its probability, given the words before. From so small a corpus, a long history can only copy. Type more, and see.</source>
      <translation>Ein Modell kann auch schreiben: Es zieht jedes Wort nach seiner Wahrscheinlichkeit im Kontext. Bei einem so kleinen Korpus kann ein langer Kontext nur abschreiben. Tippen Sie mehr dazu.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Sampling from a novel</source>
      <translation>Sätze ziehen aus einem Roman</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Now the corpus is Pride and Prejudice. With no history the words are a heap; with one word, pairs make sense; with two, phrases do.</source>
      <translation>Nun ist das Korpus „Pride and Prejudice“. Ohne Kontext sind die Wörter ein Haufen; mit einem Wort ergeben Paare Sinn, mit zweien ganze Wendungen.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Zeros</source>
      <translation>Nullen</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Most cells are zero. Maximum likelihood calls the marked pair impossible, and every sentence with it, only because nobody happened to write it.</source>
      <translation>Die meisten Zellen sind null. Maximum Likelihood erklärt das markierte Paar und jeden Satz damit für unmöglich, nur weil es zufällig niemand geschrieben hat.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Zipf’s law</source>
      <translation>Das Zipfsche Gesetz</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>More text is no cure. Even in a whole novel most words are rare, and so most pairs never occur.</source>
      <translation>Mehr Text hilft nicht. Selbst in einem ganzen Roman sind die meisten Wörter selten, und so kommen die meisten Paare nie vor.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Smoothing: add one</source>
      <translation>Glättung: eins addieren</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Smoothing takes from what was seen, and gives to what was not. The simplest, Laplace’s, adds one to every count.</source>
      <translation>Glättung nimmt dem Gesehenen etwas und gibt es dem Ungesehenen. Die einfachste, nach Laplace, addiert zu jeder Häufigkeit eins.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Smoothing: add α</source>
      <translation>Glättung: α addieren</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Adding one gives away far too much, so add a fraction, α. Slide it, and watch the perplexity: how surprised the model is by text that was held out of its training.</source>
      <translation>Eins verschenkt viel zu viel, also addiert man einen Bruchteil α. Verschieben Sie ihn und achten Sie auf die Perplexität: wie sehr Text, der vom Training zurückgehalten wurde, das Modell überrascht.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Or mix the trigram’s, bigram’s and unigram’s estimates, with weights λ₃, λ₂ and λ₁ that sum to one. Where the long history gives zero, the short ones still have a say.</source>
      <translation>Oder mischen Sie die Schätzungen von Trigramm, Bigramm und Unigramm, mit Gewichten λ₃, λ₂ und λ₁ der Summe eins. Wo der lange Kontext null ergibt, reden die kurzen noch mit.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Choosing the λs</source>
      <translation>Die Wahl der λ</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Which weights? Try them all on a grid, and keep those with the lowest perplexity on held-out text. On the training text, the trigrams would always win.</source>
      <translation>Welche Gewichte? Probieren Sie alle auf einem Gitter und nehmen Sie die mit der kleinsten Perplexität auf zurückgehaltenem Text. Auf dem Trainingstext gewännen immer die Trigramme.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Mixing two corpora</source>
      <translation>Zwei Korpora mischen</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>One λ can mix two whole models, too: a word comes from corpus A with the chance λ, and else from B. After a word that A lacks, only B can go on. Slide λ, and watch.</source>
      <translation>Ein λ mischt auch zwei ganze Modelle: Ein Wort kommt mit der Chance λ aus Korpus A, sonst aus B. Nach einem Wort, das A fehlt, kann nur B fortfahren. Verschieben Sie λ.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Or use the longest history that was seen with the word, and back off to a shorter one only if you must. Stupid backoff pays a fixed factor γ each time.</source>
      <translation>Oder nehmen Sie den längsten Kontext, der mit dem Wort vorkam, und einen kürzeren nur, wenn es sein muss. Stupid Backoff zahlt dafür jedes Mal einen festen Faktor γ.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Kneser-Ney</source>
      <translation>Kneser-Ney</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Kneser-Ney takes a discount D from each count, and shares it out by how many different words each word follows, N(• w). One that follows few gets little, however common it is.</source>
      <translation>Kneser-Ney zieht von jeder Häufigkeit D ab und verteilt es danach, auf wie viele verschiedene Wörter ein Wort folgt: N(• w). Folgt es auf wenige, erhält es wenig, so häufig es auch ist.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Perplexity on held-out text says which model is better: it is how many words the model is in effect choosing from. With add-one smoothing, a longer history does harm.</source>
      <translation>Die Perplexität auf zurückgehaltenem Text sagt, welches Modell besser ist: unter wie vielen Wörtern es praktisch wählt. Addiert man eins, schadet ein längerer Kontext.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>This is Shannon’s game. Call out the next word of a hidden sentence, type it, and press Enter. The model guesses too. Who gets more right?</source>
      <translation>Das ist Shannons Spiel. Rufen Sie das nächste Wort eines verdeckten Satzes, tippen Sie es und drücken Sie die Eingabetaste. Das Modell rät mit. Wer trifft öfter?</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Predicting the next word</source>
      <translation>Das nächste Wort vorhersagen</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A predictive keyboard plays that game at every key, and shows the top of its list. Each model knows only its own corpus. Click any word to see its sums.</source>
      <translation>Eine Tastatur mit Vorhersage spielt dieses Spiel bei jeder Taste und zeigt die Spitze ihrer Liste. Jedes Modell kennt nur sein Korpus. Ein Klick auf ein Wort zeigt seine Rechnung.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Beyond the window</source>
      <translation>Jenseits des Fensters</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>No smoothing sees past the window. At the verb, a 4-gram model sees only “the kitchen table”, and prefers “is”.</source>
      <translation>Keine Glättung sieht über das Fenster hinaus. Beim Verb sieht ein 4-Gramm-Modell nur „the kitchen table“ und bevorzugt „is“.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Words as vectors</source>
      <translation>Wörter als Vektoren</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Nor does counting know that two words are alike. So give each a vector: here, its counts in six plays. The cosine says how nearly two vectors point the same way.</source>
      <translation>Zählen weiß auch nicht, dass zwei Wörter sich ähneln. Also erhält jedes einen Vektor: hier seine Häufigkeiten in sechs Dramen. Der Kosinus sagt, wie sehr zwei Vektoren in eine Richtung zeigen.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>TF-IDF</source>
      <translation>TF-IDF</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Weigh each count (the term frequency) by how few plays have the word (the inverse document frequency). Now “battle” stands out, and “like”, which is in all, is 0.</source>
      <translation>Gewichten Sie jede Häufigkeit (Termfrequenz) danach, in wie wenigen Dramen das Wort steht (inverse Dokumentfrequenz). Nun sticht „battle“ hervor, und „like“, das in allen steht, wird 0.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Word2vec: skip-gram</source>
      <translation>Word2vec: Skip-Gram</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Vectors can be learned. A window slides over the text, and the word in its middle predicts each neighbour. Press Train, and watch “tea” and “milk” meet.</source>
      <translation>Vektoren lassen sich lernen. Ein Fenster gleitet über den Text, und das Wort in seiner Mitte sagt jeden Nachbarn vorher. Drücken Sie „Trainieren“, und „tea“ und „milk“ rücken zusammen.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Word2vec: CBOW</source>
      <translation>Word2vec: CBOW</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>The continuous bag of words turns that round: the mean h of the neighbours’ vectors predicts the word in the middle.</source>
      <translation>Continuous Bag of Words dreht das um: Der Mittelwert h der Vektoren der Nachbarn sagt das Wort in der Mitte vorher.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Embeddings</source>
      <translation>Einbettungen</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Vectors that are learned from much text put words near those that are used like them. What holds for coffee may then hold for tea.</source>
      <translation>Vektoren, die aus viel Text gelernt sind, rücken ähnlich verwendete Wörter zusammen. Was für coffee gilt, kann dann auch für tea gelten.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Analogies</source>
      <translation>Analogien</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A direction can stand for a relation. Take the step from man to woman, begin it at king, and see which word is nearest.</source>
      <translation>Eine Richtung kann für eine Beziehung stehen. Man nimmt den Schritt von man zu woman, setzt ihn bei king an und sieht, welches Wort am nächsten liegt.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Words on a plane</source>
      <translation>Wörter in der Ebene</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Flattened on to a plane, pairs in one relation give arrows that are nearly parallel.</source>
      <translation>In eine Ebene projiziert, ergeben Paare mit derselben Beziehung fast parallele Pfeile.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>WordNet</source>
      <translation>WordNet</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Meaning can also be written down by people. WordNet links each sense to broader ones (hypernyms), narrower ones (hyponyms) and parts (meronyms). Click one to walk on.</source>
      <translation>Bedeutung können auch Menschen aufschreiben. WordNet verbindet jede Lesart mit allgemeineren (Hyperonymen), spezielleren (Hyponymen) und Teilen (Meronymen). Ein Klick führt weiter.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Three views of a word</source>
      <translation>Drei Sichten auf ein Wort</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>That makes three views of one word: its features, its relations and its contexts. A network learns from the last.</source>
      <translation>Das sind drei Sichten auf ein Wort: seine Merkmale, seine Beziehungen und seine Kontexte. Ein Netz lernt aus der letzten.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A feed-forward network</source>
      <translation>Ein Feedforward-Netz</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>It looks up an embedding in E for each word of its window, mixes them by the weights W₁, and scores every word by W₂. The softmax turns the scores into probabilities.</source>
      <translation>Es schlägt in E für jedes Wort seines Fensters eine Einbettung nach, mischt sie mit den Gewichten W₁ und bewertet jedes Wort mit W₂. Softmax macht aus den Werten Wahrscheinlichkeiten.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A recurrent network (LSTM)</source>
      <translation>Ein rekurrentes Netz (LSTM)</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A recurrent network hands its hidden layer from word to word, so it has no fixed window. Click a hidden layer to see what it keeps and forgets.</source>
      <translation>Ein rekurrentes Netz reicht seine verdeckte Schicht von Wort zu Wort weiter und hat daher kein festes Fenster. Ein Klick auf eine Schicht zeigt, was sie behält und vergisst.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Do networks beat counting? All these models have learned one novel, with one vocabulary. Each is now being tested on the same unseen sentences…</source>
      <translation>Schlagen Netze das Zählen? Alle diese Modelle haben einen Roman gelernt, mit einem Wortschatz. Jedes wird gerade an denselben ungesehenen Sätzen geprüft …</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>On one novel and one vocabulary, the networks beat the best n-gram model. A mixture beats both, because they make different mistakes.</source>
      <translation>Bei einem Roman und einem Wortschatz schlagen die Netze das beste N-Gramm-Modell. Eine Mischung schlägt beide, weil sie verschiedene Fehler machen.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Subwords: byte-pair encoding</source>
      <translation>Teilwörter: Byte-Pair-Encoding</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A large model has no unknown words, because it reads subwords. They are found by merging the commonest pair, again and again. The mark ␣ is a space.</source>
      <translation>Ein großes Modell hat keine unbekannten Wörter, weil es Teilwörter liest. Man findet sie, indem man immer wieder das häufigste Paar verschmilzt. Das Zeichen ␣ ist ein Leerzeichen.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Attention</source>
      <translation>Aufmerksamkeit</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A transformer looks back at every earlier word directly. Here one of its heads links “are” to “keys”, eight words away, where the 4-gram model could not see.</source>
      <translation>Ein Transformer blickt direkt auf jedes frühere Wort zurück. Hier verbindet einer seiner Köpfe „are“ mit „keys“, acht Wörter entfernt, wohin das 4-Gramm-Modell nicht sah.</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Frequency and rank</source>
      <translation>Häufigkeit und Rang</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>A few words are very common, and most are very rare: on logarithmic axes the line is nearly straight (Zipf’s law). So no text is ever large enough to hold every pair.</source>
      <translation>Wenige Wörter sind sehr häufig, die meisten sehr selten: Auf logarithmischen Achsen ist die Linie fast gerade (zipfsches Gesetz). Daher ist kein Text je groß genug, um jedes Paar zu enthalten.</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Rank</source>
      <translation>Rang</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Share of all words</source>
      <translation>Anteil an allen Wörtern</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Each model is trained on four fifths of the text and tested on the rest. A longer history helps only with good smoothing. Maximum likelihood is missing: one zero makes it infinite.</source>
      <translation>Jedes Modell wird mit vier Fünfteln des Textes trainiert und am Rest getestet. Ein längerer Kontext hilft nur bei guter Glättung. Maximum Likelihood fehlt: Eine einzige Null macht die Perplexität unendlich.</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Order</source>
      <translation>Ordnung</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Perplexity per word or sentence end (lower is better)</source>
      <translation>Perplexität je Wort oder Satzende (niedriger ist besser)</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>{order}-gram, {origin}</source>
      <translation>{order}-Gramm, {origin}</translation>
    </message>
    <message>
      <location filename="../../app/explore/model_choice.py" />
      <source>The model in use</source>
      <translation>Das aktuelle Modell</translation>
    </message>
    <message>
      <location filename="../../app/explore/natural_view.py" />
      <source>A language model gives every sentence a probability, so it can say which of two is more natural. Type your own, and click a word to see how likely it was.</source>
      <translation>Ein Sprachmodell gibt jedem Satz eine Wahrscheinlichkeit und kann so sagen, welcher von zweien natürlicher ist. Tippen Sie eigene und klicken Sie auf ein Wort, um zu sehen, wie wahrscheinlich es war.</translation>
    </message>
    <message>
      <location filename="../../app/explore/natural_view.py" />
      <source>English n-grams</source>
      <translation>Englische N-Gramme</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>{shown} of {count:,}</source>
      <translation>{shown} von {count:,}</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>One-hot</source>
      <translation>One-Hot</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Embedding</source>
      <translation>Einbettung</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Hidden layer</source>
      <translation>Verdeckte Schicht</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Score</source>
      <translation>Wert</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Softmax</source>
      <translation>Softmax</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Hidden unit {n}</source>
      <translation>Verdeckte Einheit {n}</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>History</source>
      <translation>Kontext</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>The start of a sentence</source>
      <translation>Der Anfang eines Satzes</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Af&amp;ter</source>
      <translation>&amp;Nach</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>&amp;Network</source>
      <translation>Net&amp;z</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Feed-forward</source>
      <translation>Feedforward</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>A fixed window of words goes in at the top, and a probability for every word comes out. Click a word, a hidden unit or an outcome.</source>
      <translation>Oben geht ein festes Fenster von Wörtern hinein, und für jedes Wort kommt eine Wahrscheinlichkeit heraus. Klicken Sie auf ein Wort, eine verdeckte Einheit oder ein Ergebnis.</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Recurrent</source>
      <translation>Rekurrent</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>An LSTM reads a word at a time, and hands its hidden layer on, so it has no fixed window. Click a hidden layer to see what it predicted there.</source>
      <translation>Ein LSTM liest Wort für Wort und reicht seine verdeckte Schicht weiter, hat also kein festes Fenster. Klicken Sie auf eine verdeckte Schicht, um ihre Vorhersage zu sehen.</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>unigram</source>
      <translation>Unigramm</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>bigram</source>
      <translation>Bigramm</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>trigram</source>
      <translation>Trigramm</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>4-gram</source>
      <translation>4-Gramm</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Next word</source>
      <translation>Nächstes Wort</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>A language model is this and nothing more: a probability for each word that might come next. Click a word to see its sums.</source>
      <translation>Ein Sprachmodell ist nicht mehr als das: eine Wahrscheinlichkeit für jedes Wort, das als Nächstes kommen könnte. Ein Klick auf ein Wort zeigt die Rechnung.</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Another model</source>
      <translation>Ein anderes Modell</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Counted in the text: {model}</source>
      <translation>Im Text gezählt: {model}</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Chain rule</source>
      <translation>Kettenregel</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>A sentence’s probability is the product of its words’, from its start &lt;s&gt; to its end &lt;/s&gt;. Click a word, or the product.</source>
      <translation>Die Wahrscheinlichkeit eines Satzes ist das Produkt der seiner Wörter, vom Anfang &lt;s&gt; bis zum Ende &lt;/s&gt;. Klicken Sie auf ein Wort oder das Produkt.</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>its spelling</source>
      <translation>Schreibung</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Random sentences</source>
      <translation>Zufallssätze</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Each word is drawn by how often it followed the words before it in the text. A longer history reads better, until the model only copies.</source>
      <translation>Jedes Wort wird danach gezogen, wie oft es im Text auf die vorigen folgte. Ein längerer Kontext liest sich besser, bis das Modell nur noch abschreibt.</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>With no history</source>
      <translation>Ohne Kontext</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/explore/ngram_views.py" />
      <source>With a history of {n} words</source>
      <translation>
        <numerusform>Mit {n} Wort Kontext</numerusform>
        <numerusform>Mit {n} Wörtern Kontext</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>A file of your own…</source>
      <translation>Eine eigene Datei…</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Explore</source>
      <translation>Erkunden</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Practice corpus (synthetic)</source>
      <translation>Übungskorpus (synthetisch)</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Toy corpus</source>
      <translation>Minikorpus</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Pride and Prejudice</source>
      <translation>Pride and Prejudice</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>The first {most:,} characters of a file are used</source>
      <translation>Verwendet werden die ersten {most:,} Zeichen einer Datei</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Make a practice &amp;corpus and models</source>
      <translation>Übungskorpus &amp;und Modelle erstellen</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Samples a synthetic text from English, and trains orders 1 to 3</source>
      <translation>Erzeugt mit dem Modell Englisch einen synthetischen Text und trainiert die Ordnungen 1 bis 3</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Te&amp;xt</source>
      <translation>&amp;Text</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Save as a p&amp;icture…</source>
      <translation>Als Bild &amp;speichern…</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Take the to&amp;ur</source>
      <translation>&amp;Rundgang</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Present</source>
      <translation>Präsentieren</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>How do language models work?</source>
      <translation>Wie funktionieren Sprachmodelle?</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Making a practice corpus</source>
      <translation>Erstellen eines Übungskorpus</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>noun</source>
      <translation>Substantiv</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>verb</source>
      <translation>Verb</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>adjective</source>
      <translation>Adjektiv</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>adverb</source>
      <translation>Adverb</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Same meaning (synonym)</source>
      <translation>Gleichbedeutend (Synonym)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Opposite (antonym)</source>
      <translation>Gegenteil (Antonym)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Broader (hypernym)</source>
      <translation>Allgemeiner (Hyperonym)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Narrower (hyponym)</source>
      <translation>Spezieller (Hyponym)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Part of (holonym)</source>
      <translation>Teil von (Holonym)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Has parts (meronym)</source>
      <translation>Besteht aus (Meronym)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Similar</source>
      <translation>Ähnlich</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Of the same root</source>
      <translation>Vom selben Stamm</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Part of speech</source>
      <translation>Wortart</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>&amp;Word</source>
      <translation>&amp;Wort</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Se&amp;nse</source>
      <translation>Bedeutu&amp;ng</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>WordNet graph</source>
      <translation>WordNet-Graph</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>In WordNet, words with one sense form a set, and relations join the sets. A word has several senses, each in its own place. Choose any set to walk to it.</source>
      <translation>In WordNet bilden Wörter gleicher Bedeutung eine Menge, und Beziehungen verbinden die Mengen. Ein Wort hat mehrere Bedeutungen, jede an ihrem Platz. Wählen Sie eine Menge, um zu ihr zu gehen.</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Back</source>
      <comment>to the sense before</comment>
      <translation>Zurück</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>from “{hypernym}”</source>
      <translation>über „{hypernym}“</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Three answers to “what does a word mean?” Choose another sense: the features and relations change, but the contexts mix all the senses, since a text does not mark them.</source>
      <translation>Drei Antworten auf „Was bedeutet ein Wort?“ Wählen Sie eine andere Bedeutung: Merkmale und Beziehungen ändern sich, doch die Kontexte mischen alle Bedeutungen, denn ein Text kennzeichnet sie nicht.</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Features</source>
      <translation>Merkmale</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>What is true of it</source>
      <translation>Was auf es zutrifft</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Relations</source>
      <translation>Beziehungen</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Its place among other words</source>
      <translation>Sein Platz unter anderen Wörtern</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Contexts</source>
      <translation>Kontexte</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>The company it keeps</source>
      <translation>Seine Nachbarschaft</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Just before it</source>
      <translation>Direkt davor</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Just after it</source>
      <translation>Direkt danach</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>In similar company</source>
      <translation>In ähnlicher Nachbarschaft</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>The window on “{word}”</source>
      <translation>Das Fenster auf „{word}“</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>Skip-gram and CBOW</source>
      <translation>Skip-Gram und CBOW</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>Word2vec slides a window over the text. Skip-gram predicts each neighbour from the word in the middle, and CBOW that word from its neighbours. Each pair moves the vectors.</source>
      <translation>Word2vec schiebt ein Fenster über den Text. Skip-Gram sagt jeden Nachbarn aus dem Wort in der Mitte vorher, CBOW dieses Wort aus seinen Nachbarn. Jedes Paar bewegt die Vektoren.</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>Sentences</source>
      <translation>Sätze</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>Skip-gram</source>
      <translation>Skip-Gram</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>CBOW</source>
      <translation>CBOW</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>Method</source>
      <translation>Verfahren</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>&amp;Next pair</source>
      <translation>S&amp;chritt</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>&amp;Train</source>
      <translation>Trai&amp;nieren</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>&amp;Reset</source>
      <translation>Ne&amp;u</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>The window and its pairs</source>
      <translation>Das Fenster und seine Paare</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>&amp;Window</source>
      <translation>&amp;Fenster</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>S&amp;top</source>
      <translation>A&amp;nhalten</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>P(word | {given}), likeliest first</source>
      <translation>P(Wort | {given}), die wahrscheinlichsten zuerst</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>The vectors v. Pairs learned: {pairs:,}. Loss: {loss:.2f}</source>
      <translation>Die Vektoren v. Gelernte Paare: {pairs:,}. Verlust: {loss:.2f}</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Six plays of Shakespeare’s</source>
      <translation>Sechs Dramen Shakespeares</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>The text chosen below</source>
      <translation>Der unten gewählte Text</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Term-document matrix</source>
      <translation>Term-Dokument-Matrix</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>A word’s row of counts is its vector, and the cosine says how alike two rows are. TF-IDF weighs down the words that are in many documents. Choose any figure to see its sum.</source>
      <translation>Die Zeile mit den Häufigkeiten eines Wortes ist sein Vektor, und der Kosinus sagt, wie ähnlich zwei Zeilen sind. TF-IDF wertet Wörter ab, die in vielen Dokumenten stehen. Wählen Sie eine Zahl, um ihre Rechnung zu sehen.</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Type up to six of your own</source>
      <translation>Bis zu sechs eigene</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>&amp;TF-IDF</source>
      <translation>T&amp;F-IDF</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Cosines</source>
      <translation>Kosinuswerte</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>cosine</source>
      <translation>Kosinus</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Docume&amp;nts</source>
      <translation>Dokume&amp;nte</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Not in the text: {words}.</source>
      <translation>Nicht im Text: {words}.</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>TF-IDF only rescales each row, so no cosine changes.</source>
      <translation>TF-IDF skaliert nur jede Zeile, kein Kosinus ändert sich.</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>A word that is in every document weighs 0, and has no cosine: {words}.</source>
      <translation>Ein Wort, das in jedem Dokument steht, wiegt 0 und hat keinen Kosinus: {words}.</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Get {title} ({size})…</source>
      <translation>{title} holen ({size})…</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Subwords</source>
      <translation>Teilwörter</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>No list holds every word. So begin with letters, and merge the commonest pair in the text, again and again. The mark ␣ is a space.</source>
      <translation>Keine Liste enthält jedes Wort. Also beginnt man mit Buchstaben und verschmilzt immer wieder das häufigste Paar im Text. Das Zeichen ␣ ist ein Leerzeichen.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/explore/transformer_views.py" />
      <source>After {n:,} merges</source>
      <translation>
        <numerusform>Nach {n:,} Verschmelzung</numerusform>
        <numerusform>Nach {n:,} Verschmelzungen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>As {title} splits it</source>
      <translation>So zerlegt ihn {title}</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>its row in the table of embeddings, and all that the network is told</source>
      <translation>seine Zeile in der Tabelle der Einbettungen; mehr erfährt das Netz nicht</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Heads</source>
      <translation>Köpfe</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Attended to</source>
      <translation>Beachtet wird</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Attending</source>
      <translation>Es beachtet</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>{title}, layer {layer}, head {head}.</source>
      <translation>{title}, Schicht {layer}, Kopf {head}.</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>This is a recording: get the model to try your own sentence.</source>
      <translation>Dies ist eine Aufzeichnung. Für eigene Sätze brauchen Sie das Modell.</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Only the first {most} subwords fit.</source>
      <translation>Nur die ersten {most} Teilwörter passen.</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Head {n}</source>
      <translation>Kopf {n}</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>In each head of each layer, a subword shares its attention among itself and those before it. A head with nothing to find rests on the start, &lt;s&gt;.</source>
      <translation>In jedem Kopf jeder Schicht verteilt ein Teilwort seine Aufmerksamkeit auf sich und die vorigen. Ein Kopf, der nichts findet, ruht auf dem Anfang &lt;s&gt;.</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>&amp;Layer</source>
      <translation>S&amp;chicht</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Male and female</source>
      <translation>Männlich und weiblich</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Capital cities</source>
      <translation>Hauptstädte</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Comparatives</source>
      <translation>Steigerung</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>The past tense</source>
      <translation>Vergangenheit</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>One that fails</source>
      <translation>Eine, die scheitert</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Three kinds of thing</source>
      <translation>Drei Arten von Dingen</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>English (GloVe)</source>
      <translation>Englisch (GloVe)</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Import a file…</source>
      <translation>Datei importieren…</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>GloVe and word2vec files (*.txt *.vec *.bin *.gz *.bz2 *.xz *.zip)</source>
      <translation>GloVe- und word2vec-Dateien (*.txt *.vec *.bin *.gz *.bz2 *.xz *.zip)</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Import word vectors</source>
      <translation>Wortvektoren importieren</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Importing {name}</source>
      <translation>Import von {name}</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Vec&amp;tors</source>
      <translation>Ve&amp;ktoren</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Neighbours</source>
      <translation>Nachbarn</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Words that are used alike get vectors that point alike. Each bar is the cosine of the angle between two vectors: choose one to see its sum.</source>
      <translation>Ähnlich verwendete Wörter erhalten Vektoren mit ähnlicher Richtung. Jeder Balken ist der Kosinus des Winkels zwischen zwei Vektoren: Wählen Sie einen, um seine Rechnung zu sehen.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Nearest</source>
      <translation>Am nächsten</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Next nearest</source>
      <translation>Danach</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Nearest to “{word}”</source>
      <translation>Am nächsten an „{word}“</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>The arrow between two words stands for their relation. Start the same arrow at a third word, and see which words lie nearest to where it ends.</source>
      <translation>Der Pfeil zwischen zwei Wörtern steht für ihre Beziehung. Setzen Sie denselben Pfeil an ein drittes Wort, und sehen Sie, welche Wörter seiner Spitze am nächsten liegen.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Word {n}</source>
      <translation>Wort {n}</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Analogy</source>
      <translation>Analogie</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Answers</source>
      <translation>Antworten</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>as</source>
      <comment>a is to b as c is to d</comment>
      <translation>wie</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>is to</source>
      <translation>zu</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>is to ?</source>
      <translation>zu ?</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Examp&amp;le</source>
      <translation>Beispie&amp;l</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>On a plane that is fitted to the three words and the first answer.</source>
      <translation>In einer Ebene, die an die drei Wörter und die erste Antwort angepasst ist.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Cosine with the arrow’s end</source>
      <translation>Kosinus zur Pfeilspitze</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Vectors have many dimensions, and a plane shows two. Type any words, and join two with a colon for an arrow: pairs with the same relation have arrows that point alike.</source>
      <translation>Vektoren haben viele Dimensionen, eine Ebene zeigt zwei. Tippen Sie beliebige Wörter; ein Doppelpunkt zwischen zweien ergibt einen Pfeil. Paare mit derselben Beziehung haben Pfeile mit ähnlicher Richtung.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Up to {most} words</source>
      <translation>Bis zu {most} Wörter</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Upwards is the arrows’ mean direction.</source>
      <translation>Oben ist die mittlere Pfeilrichtung.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>The first two principal components.</source>
      <translation>Die ersten beiden Hauptkomponenten.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>The plane shows {share:.0%} of the variance.</source>
      <translation>Die Ebene zeigt {share:.0%} der Varianz.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>In full, the arrows’ mean cosine is {cosine:.2f}.</source>
      <translation>Im vollen Raum ist ihr mittlerer Kosinus {cosine:.2f}.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Left out, as unknown to these vectors or past the first {most}: {words}</source>
      <translation>Ausgelassen, weil diesen Vektoren unbekannt oder nach den ersten {most}: {words}</translation>
    </message>
    <message>
      <location filename="../../app/explore/view.py" />
      <source>Loading…</source>
      <translation>Lädt…</translation>
    </message>
    <message>
      <location filename="../../app/generate/card.py" />
      <source>Generated text</source>
      <translation>Generierter Text</translation>
    </message>
    <message>
      <location filename="../../app/generate/card.py" />
      <source>To Write</source>
      <translation>→ Schreiben</translation>
    </message>
    <message>
      <location filename="../../app/generate/card.py" />
      <source>To Compare</source>
      <translation>→ Vergleichen</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Greed&amp;y</source>
      <translation>Gree&amp;dy</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source> words</source>
      <translation> Wörter</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>One se&amp;ntence</source>
      <translation>Ein &amp;Satz</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Ne&amp;w seed each time</source>
      <translation>&amp;Jedes Mal neuer Startwert</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Always take the likeliest word</source>
      <translation>Immer das wahrscheinlichste Wort nehmen</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Stop at the end of the sentence</source>
      <translation>Am Satzende aufhören</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Lower is safer; above 1 it grows wild</source>
      <translation>Niedriger ist braver; über 1 wird es wild</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Draw only from this many of the likeliest words</source>
      <translation>Nur aus so vielen der wahrscheinlichsten Wörter ziehen</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Draw only from the likeliest words that make up this much</source>
      <translation>Nur aus den wahrscheinlichsten Wörtern ziehen, die zusammen diesen Anteil ergeben</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Temperat&amp;ure</source>
      <translation>Temperat&amp;ur</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Top-&amp;k</source>
      <translation>T&amp;op-k</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>T&amp;op-p</source>
      <translation>&amp;Top-p</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>&amp;Length</source>
      <translation>&amp;Länge</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>&amp;Samples</source>
      <translation>Te&amp;xtproben</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>See&amp;d</source>
      <translation>Sta&amp;rtwert</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Generate</source>
      <translation>Generieren</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Prompt</source>
      <translation>Textanfang</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Leave this empty to let the model begin</source>
      <translation>Leer lassen, damit das Modell beginnt</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>&amp;Generate</source>
      <translation>&amp;Generieren</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Samples</source>
      <translation>Textproben</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>What might the model write?</source>
      <translation>Was könnte das Modell schreiben?</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Begin with</source>
      <translation>Beginnen mit</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Words are drawn at random: the stronger a shade, the less likely the word. Click one to see what else might have come.</source>
      <translation>Die Wörter werden zufällig gezogen: je kräftiger die Farbe, desto unwahrscheinlicher. Ein Klick zeigt, was sonst hätte kommen können.</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Full stop</source>
      <translation>Punkt</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Comma</source>
      <translation>Komma</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Question mark</source>
      <translation>Fragezeichen</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Exclamation mark</source>
      <translation>Ausrufezeichen</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Apostrophe</source>
      <translation>Apostroph</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Quotation mark</source>
      <translation>Anführungszeichen</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Hyphen</source>
      <translation>Bindestrich</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Colon</source>
      <translation>Doppelpunkt</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Semicolon</source>
      <translation>Semikolon</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Opening bracket</source>
      <translation>Klammer auf</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Closing bracket</source>
      <translation>Klammer zu</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Slash</source>
      <translation>Schrägstrich</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Underscore</source>
      <translation>Unterstrich</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>On</source>
      <translation>Ein</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>L Ctrl</source>
      <translation>L Strg</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>R Ctrl</source>
      <translation>R Strg</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>L Shift</source>
      <translation>L Umsch</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>R Shift</source>
      <translation>R Umsch</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>L Option</source>
      <translation>L Wahl</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>R Option</source>
      <translation>R Wahl</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/keys.py" />
      <source>On-screen keyboard</source>
      <translation>Bildschirmtastatur</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/keys.py" />
      <source>{key} lock</source>
      <translation>{key} fest</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/likely_keys.py" />
      <source>Likely key: {key}</source>
      <translation>Wahrscheinliche Taste: {key}</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/likely_keys.py" />
      <source>Likely keys</source>
      <translation>Wahrscheinliche Tasten</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Counts runs of words. It is ready in seconds, and best for a small text.</source>
      <translation>Zählt Wortfolgen. In Sekunden fertig und für einen kurzen Text am besten.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Learns from a window of a few words. It takes minutes, and needs a long text.</source>
      <translation>Lernt aus einem Fenster weniger Wörter. Dauert Minuten und braucht einen langen Text.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Learns from the whole sentence. It takes minutes, and needs a long text.</source>
      <translation>Lernt aus dem ganzen Satz. Dauert Minuten und braucht einen langen Text.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. A word is the passages that hold it, with rare words weighted up.</source>
      <translation>Für „Erkunden“. Ein Wort wird durch die Passagen beschrieben, die es enthalten; seltene Wörter wiegen mehr.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. TF-IDF reduced to 100 dimensions, so that words of one topic are near.</source>
      <translation>Für „Erkunden“. TF-IDF, auf 100 Dimensionen reduziert, sodass Wörter eines Themas nahe beieinanderliegen.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. A word is the counts of the words around it.</source>
      <translation>Für „Erkunden“. Ein Wort wird durch die Häufigkeiten der Wörter ringsum beschrieben.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. HAL’s counts as probabilities, reduced to 100 dimensions.</source>
      <translation>Für „Erkunden“. Die Häufigkeiten von HAL als Wahrscheinlichkeiten, auf 100 Dimensionen reduziert.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. Vectors that learn to predict a word’s neighbours.</source>
      <translation>Für „Erkunden“. Vektoren, die lernen, die Nachbarn eines Wortes vorherzusagen.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. Vectors that learn to predict a word from its neighbours.</source>
      <translation>Für „Erkunden“. Vektoren, die lernen, ein Wort aus seinen Nachbarn vorherzusagen.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Name</source>
      <translation>&amp;Name</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Mix models</source>
      <translation>Modelle mischen</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Mix</source>
      <translation>Mischen</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>mixture</source>
      <comment>the name that a new one is given</comment>
      <translation>Mischung</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>No text: use the weights above</source>
      <translation>Kein Text: Die Gewichte oben gelten</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Weight of {title}</source>
      <translation>Gewicht von {title}</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>A mixture averages the probabilities of its parts. Give their weights, or have them fitted on a text like the one that you will write.</source>
      <translation>Eine Mischung mittelt die Wahrscheinlichkeiten ihrer Teile. Geben Sie deren Gewichte an, oder lassen Sie sie an einem Text bestimmen, der Ihren künftigen Texten ähnelt.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Fit the weights on</source>
      <translation>&amp;Gewichte bestimmen an</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Mixing {name}</source>
      <translation>Mischen von {name}</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Train a model</source>
      <translation>Modell trainieren</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Train</source>
      <translation>Trainieren</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Text to train on</source>
      <translation>Trainingstext</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Advanced</source>
      <translation>Erweitert</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add .txt or .md files, or drop them here. They stay on this machine.</source>
      <translation>Fügen Sie .txt- oder .md-Dateien hinzu oder ziehen Sie sie hierher. Sie bleiben auf diesem Computer.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add &amp;files…</source>
      <translation>&amp;Dateien hinzufügen…</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add a f&amp;older…</source>
      <translation>O&amp;rdner hinzufügen…</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Remove</source>
      <translation>En&amp;tfernen</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Kind</source>
      <translation>&amp;Art</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add a file or a folder to train on.</source>
      <translation>Fügen Sie eine Datei oder einen Ordner zum Trainieren hinzu.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Training {name}</source>
      <translation>Training von {name}</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Searched for; or such as 0.6, 0.3, 0.1</source>
      <translation>Werden gesucht; oder etwa 0.6, 0.3, 0.1</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source> times or fewer</source>
      <translation>-mal oder seltener</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source> times or more</source>
      <translation>-mal oder öfter</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Taken from the training text</source>
      <translation>Dem Trainingstext entnommen</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>The text is &amp;tokenized: a sentence a line, split at spaces</source>
      <translation>Der Text ist tokenisiert: ein Satz pro &amp;Zeile, an Leerzeichen getrennt</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Or&amp;der</source>
      <translation>&amp;Ordnung</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Smoothing</source>
      <translation>&amp;Glättung</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Alpha</source>
      <translation>Alp&amp;ha</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Weights</source>
      <translation>G&amp;ewichte</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Dro&amp;p n-grams seen</source>
      <translation>&amp;Seltene N-Gramme verwerfen</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Words in the window</source>
      <translation>&amp;Wörter im Fenster</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Minutes, at most</source>
      <translation>&amp;Minuten, höchstens</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Seed</source>
      <translation>&amp;Startwert</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>K&amp;eep words seen</source>
      <translation>Wörter &amp;behalten, wenn gesehen</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Held-out text</source>
      <translation>&amp;Validierungstext</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add files</source>
      <translation>Dateien hinzufügen</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add a folder</source>
      <translation>Ordner hinzufügen</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>ARPA models and word vectors (*.arpa *.lm *.txt *.vec *.bin *.gz *.bz2 *.xz *.zip)</source>
      <translation>ARPA-Modelle und Wortvektoren (*.arpa *.lm *.txt *.vec *.bin *.gz *.bz2 *.xz *.zip)</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>ARPA models (*.arpa *.lm *.gz *.bz2 *.xz)</source>
      <translation>ARPA-Modelle (*.arpa *.lm *.gz *.bz2 *.xz)</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Drop your own text here (mail, papers, another language) and Foreword learns to write like it. Then select that model and English, with Ctrl held, and mix them: the mixture knows your words as well as everyone’s.</source>
      <translation>Ziehen Sie eigene Texte hierher (E-Mails, Aufsätze, eine andere Sprache), und Foreword lernt, ebenso zu schreiben. Wählen Sie dann mit gedrückter Strg-Taste dieses Modell und Englisch und mischen Sie beide: Die Mischung kennt Ihre Wörter ebenso wie die allgemeinen.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Lower perplexity is better. The percentages come from typing up to {words:,} words of the text with five suggestions.</source>
      <translation>Eine niedrigere Perplexität ist besser. Die Prozentwerte ergeben sich aus dem Tippen von bis zu {words:,} Wörtern des Textes mit fünf Vorschlägen.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Evaluation</source>
      <translation>Auswertung</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Learning curve</source>
      <translation>Lernkurve</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Epochs</source>
      <translation>Epochen</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Loss (lower is better)</source>
      <translation>Verlust (niedriger ist besser)</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Make it yours</source>
      <translation>Ihr eigenes Modell</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>You can go on writing meanwhile.</source>
      <translation>Sie können inzwischen weiterschreiben.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Validation</source>
      <translation>Validierung</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Training</source>
      <comment>the text that is trained on</comment>
      <translation>Training</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>{name} is ready</source>
      <translation>{name} ist fertig</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Made {name}: {summary}.</source>
      <translation>{name} erstellt: {summary}.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Models</source>
      <translation>Modelle</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Train a mo&amp;del…</source>
      <translation>Modell &amp;trainieren…</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>&amp;Import…</source>
      <translation>Imp&amp;ortieren…</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>&amp;Use</source>
      <translation>Ve&amp;rwenden</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Mi&amp;x…</source>
      <translation>Mi&amp;schen…</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Eva&amp;luate…</source>
      <translation>Aus&amp;werten…</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Re&amp;name…</source>
      <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Repair</source>
      <translation>Reparieren</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Download again any file that is missing or damaged, and use it</source>
      <translation>Fehlende oder beschädigte Dateien erneut herunterladen und das Modell verwenden</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Rem&amp;ove</source>
      <translation>E&amp;ntfernen</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Select two or more models, with Ctrl held</source>
      <translation>Wählen Sie mit gedrückter Strg-Taste mindestens zwei Modelle</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Measure the selected models on a text that they have not seen</source>
      <translation>Die gewählten Modelle an einem Text messen, den sie nicht kennen</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Library</source>
      <translation>Bibliothek</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Another job is running. Wait for it, or cancel it.</source>
      <translation>Es läuft schon ein anderer Vorgang. Warten Sie ihn ab oder brechen Sie ihn ab.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Exported networks ({manifest});;All files (*)</source>
      <translation>Exportierte Netze ({manifest});;Alle Dateien (*)</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Import a model</source>
      <translation>Modell importieren</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Import the model</source>
      <translation>Modell importieren</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Import</source>
      <translation>Importieren</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Choose a text to test on</source>
      <translation>Text zum Testen auswählen</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Evaluating on {name}</source>
      <translation>Auswertung an {name}</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Export the model</source>
      <translation>Modell exportieren</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Exporting {title}</source>
      <translation>Export von {title}</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Exported</source>
      <translation>Exportiert</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>The model has been written.</source>
      <translation>Das Modell wurde gespeichert.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Rename the model</source>
      <translation>Modell umbenennen</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Rename</source>
      <translation>Umbenennen</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Delete {title} from this machine?</source>
      <translation>{title} von diesem Computer löschen?</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Delete</source>
      <comment>a model</comment>
      <translation>Löschen</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Cancelled</source>
      <translation>Abgebrochen</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>The library is as it was.</source>
      <translation>Die Bibliothek ist unverändert.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>{name} is ready.</source>
      <translation>{name} ist fertig.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>That did not work</source>
      <translation>Das hat nicht funktioniert</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>Foreword cannot follow the real keyboard on this desktop.</source>
      <translation>Foreword kann auf diesem Desktop die echte Tastatur nicht mitlesen.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>No text is selected, or its program does not tell it.</source>
      <translation>Es ist kein Text markiert, oder sein Programm teilt ihn nicht mit.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>This field may hold a password.</source>
      <translation>Dieses Feld könnte ein Passwort enthalten.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>Not now</source>
      <translation>Jetzt nicht</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>Turn off in {program}</source>
      <translation>In {program} ausschalten</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>For “{word}”:</source>
      <translation>Für „{word}“:</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>Ignore</source>
      <translation>Ignorieren</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>Settings…</source>
      <translation>Einstellungen…</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/correction_mark.py" />
      <source>Correction</source>
      <translation>Korrektur</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Click</source>
      <translation>Klick</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Double click</source>
      <translation>Doppelklick</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Right click</source>
      <translation>Rechtsklick</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Drag</source>
      <translation>Ziehen</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Scroll ↑</source>
      <translation>Blättern ↑</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Scroll ↓</source>
      <translation>Blättern ↓</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Keep on</source>
      <translation>Anlassen</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Mouse</source>
      <translation>Maus</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Stop following</source>
      <translation>Nicht mehr mitlesen</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Write here instead, press Copy, and paste into the other program.</source>
      <translation>Schreiben Sie stattdessen hier, drücken Sie „Kopieren“ und fügen Sie den Text im anderen Programm ein.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Your text</source>
      <translation>Ihr Text</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>A menu hides the pointer from Foreword on this desktop, so it has been closed. Use the program’s keyboard shortcuts instead.</source>
      <translation>In dieser Arbeitsumgebung verbirgt ein Menü den Zeiger vor Foreword, daher wurde es geschlossen. Nutzen Sie stattdessen die Tastenkürzel des Programms.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Foreword keyboard (private)</source>
      <translation>Foreword-Tastatur (privat)</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Foreword keyboard</source>
      <translation>Foreword-Tastatur</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Show words</source>
      <translation>Wörter zeigen</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Following is paused. {key} resumes it.</source>
      <translation>Das Mitlesen ist angehalten. {key} setzt es fort.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Foreword is following what you type. {key} pauses it.</source>
      <translation>Foreword liest mit, was Sie tippen. {key} hält das Mitlesen an.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/sending.py" />
      <source>The text is copied. Paste it into the other program.</source>
      <translation>Der Text ist kopiert. Fügen Sie ihn im anderen Programm ein.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Start the bar when I log in</source>
      <translation>Die Leiste beim Anmelden starten</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Be an input method, through IBus</source>
      <translation>Als Eingabemethode arbeiten, über IBus</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Programs in which it is off (choose “…” in the bar)</source>
      <translation>Programme, in denen sie aus ist (in der Leiste „…“ wählen)</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Programs in which it is on, though a password may show</source>
      <translation>Programme, in denen sie an ist, obwohl ein Passwort sichtbar werden kann</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Turn on again</source>
      <translation>Wieder einschalten</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Ask again</source>
      <translation>Wieder fragen</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>This takes effect when Foreword next starts.</source>
      <translation>Das gilt ab dem nächsten Start von Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Foreword reaches other programs through {route}.</source>
      <translation>Foreword erreicht andere Programme über {route}.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Foreword cannot type into other programs on this display.</source>
      <translation>Foreword kann auf diesem Bildschirm nicht in andere Programme schreiben.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/surface.py" />
      <source>Suggest in {program}</source>
      <translation>In {program} vorschlagen</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/surface.py" />
      <source>The program’s caret did not reach the word, so it has not been changed.</source>
      <translation>Die Schreibmarke des Programms hat das Wort nicht erreicht, daher wurde es nicht geändert.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/tray.py" />
      <source>Another copy of Foreword is already suggesting in other programs.</source>
      <translation>Eine andere Instanz von Foreword macht bereits Vorschläge in anderen Programmen.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/tray.py" />
      <source>Could not write {path}.</source>
      <translation>{path} konnte nicht geschrieben werden.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/tray.py" />
      <source>Go to another program and type: suggestions will appear beside the caret. {key} pauses them. A browser that is open now may need to be restarted.</source>
      <translation>Wechseln Sie in ein anderes Programm und tippen Sie: Die Vorschläge erscheinen neben der Schreibmarke. {key} pausiert sie. Ein bereits geöffneter Browser muss eventuell neu gestartet werden.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/tray.py" />
      <source>Foreword (paused)</source>
      <translation>Foreword (pausiert)</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Opening the trial’s window</source>
      <translation>Das Testfenster öffnen</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Its process did not answer.</source>
      <translation>Sein Prozess hat nicht geantwortet.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Keeping the keyboard in the trial’s window</source>
      <translation>Die Tastatur im Testfenster halten</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Typing</source>
      <translation>Tippen</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>The text did not arrive.</source>
      <translation>Der Text ist nicht angekommen.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Try again, and leave the trial’s window in front.</source>
      <translation>Versuchen Sie es erneut, und lassen Sie das Testfenster im Vordergrund.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Reading it back</source>
      <translation>Den Text zurücklesen</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>The field did not tell its text.</source>
      <translation>Das Feld hat seinen Text nicht mitgeteilt.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>The bar will not show beside the caret.</source>
      <translation>Die Leiste erscheint nicht neben der Schreibmarke.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Finding the caret</source>
      <translation>Die Schreibmarke finden</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>The word was not replaced.</source>
      <translation>Das Wort wurde nicht ersetzt.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>A pick that corrects</source>
      <translation>Ein Vorschlag, der korrigiert</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Selected text cannot be read aloud.</source>
      <translation>Markierter Text kann nicht vorgelesen werden.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Reading a selection</source>
      <translation>Eine Markierung lesen</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Foreword did not recognise it as one.</source>
      <translation>Foreword hat es nicht als solches erkannt.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Telling a password field</source>
      <translation>Ein Passwortfeld erkennen</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Reaching other programs</source>
      <translation>Andere Programme erreichen</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Listening to the real keyboard</source>
      <translation>Der echten Tastatur folgen</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>This is Foreword’s voice.</source>
      <translation>Das ist die Stimme von Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>No loudspeaker or headphones could be opened.</source>
      <translation>Weder Lautsprecher noch Kopfhörer ließen sich öffnen.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>The voice did not finish.</source>
      <translation>Die Stimme hat nicht zu Ende gesprochen.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Speaking</source>
      <translation>Sprechen</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Ending the trial</source>
      <translation>Den Test beenden</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial_form.py" />
      <source>Foreword’s trial</source>
      <translation>Test von Foreword</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial_form.py" />
      <source>Text</source>
      <translation>Text</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial_form.py" />
      <source>Hidden text</source>
      <translation>Verborgener Text</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial_form.py" />
      <source>Foreword types here by itself. Press no key. If nothing happens, click here.</source>
      <translation>Foreword tippt hier von selbst. Drücken Sie keine Taste. Wenn nichts geschieht, klicken Sie hierher.</translation>
    </message>
    <message>
      <location filename="../../app/pages/page.py" />
      <source>On-screen keys</source>
      <translation>Bildschirmtasten</translation>
    </message>
    <message>
      <location filename="../../app/pages/page.py" />
      <source>Other models</source>
      <translation>Andere Modelle</translation>
    </message>
    <message>
      <location filename="../../app/pages/page.py" />
      <source>Show up to {most} other models side by side</source>
      <translation>Bis zu {most} andere Modelle daneben anzeigen</translation>
    </message>
    <message>
      <location filename="../../app/pages/page.py" />
      <source>{title} (choose it as the model once, to download it)</source>
      <translation>{title} (zum Herunterladen einmal als Modell wählen)</translation>
    </message>
    <message>
      <location filename="../../app/pages/word_menu.py" />
      <source>Finding other words for “{word}”…</source>
      <translation>Andere Wörter für „{word}“ werden gesucht…</translation>
    </message>
    <message>
      <location filename="../../app/pages/word_menu.py" />
      <source>No other words are known for this one</source>
      <translation>Hierfür sind keine anderen Wörter bekannt</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/adaptation.py" />
      <source>about {n} minutes</source>
      <translation>
        <numerusform>etwa {n} Minute</numerusform>
        <numerusform>etwa {n} Minuten</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>The model is adapting to your writing. The main window shows how far it is.</source>
      <translation>Das Modell passt sich gerade an Ihre Texte an. Das Hauptfenster zeigt den Fortschritt.</translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>SmolLM2 can adapt to your writing. The model in use cannot.</source>
      <translation>SmolLM2 kann sich an Ihre Texte anpassen, das aktuelle Modell nicht.</translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>The model can adapt to your writing once {fewest} words are kept. So far there are {words}.</source>
      <translation>Das Modell kann sich an Ihre Texte anpassen, sobald {fewest} Wörter aufbewahrt sind. Bisher sind es {words}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/adaptation.py" />
      <source>The model can adapt to {n:,} words of your writing, in {duration}.</source>
      <translation>
        <numerusform>Das Modell kann sich an {n:,} Wort Ihrer Texte anpassen. Das dauert {duration}.</numerusform>
        <numerusform>Das Modell kann sich an {n:,} Wörter Ihrer Texte anpassen. Das dauert {duration}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>The model is adapted to your writing. Nothing is new since.</source>
      <translation>Das Modell ist an Ihre Texte angepasst. Seitdem ist nichts hinzugekommen.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/adaptation.py" />
      <source>The model is adapted to your writing. You have written {n:,} words since.</source>
      <translation>
        <numerusform>Das Modell ist an Ihre Texte angepasst. Seitdem haben Sie {n:,} Wort geschrieben.</numerusform>
        <numerusform>Das Modell ist an Ihre Texte angepasst. Seitdem haben Sie {n:,} Wörter geschrieben.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>Adapting</source>
      <translation>Anpassung</translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>Some of your sentences were deleted meanwhile. Adapt again.</source>
      <translation>Einige Ihrer Sätze wurden inzwischen gelöscht. Starten Sie die Anpassung erneut.</translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>Foreword has adapted to your writing, and now predicts it better.</source>
      <translation>Foreword hat sich an Ihre Texte angepasst und sagt sie jetzt besser vorher.</translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>Adapting did not predict your writing any better, so nothing has changed. Try again when you have written more.</source>
      <translation>Die Anpassung hat die Vorhersage nicht verbessert, daher bleibt alles, wie es war. Versuchen Sie es erneut, wenn Sie mehr geschrieben haben.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} recordings</source>
      <translation>
        <numerusform>{n:,} Aufnahme</numerusform>
        <numerusform>{n:,} Aufnahmen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} words</source>
      <translation>
        <numerusform>{n:,} Wort</numerusform>
        <numerusform>{n:,} Wörter</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} kept sentences</source>
      <translation>
        <numerusform>{n:,} aufbewahrten Satz</numerusform>
        <numerusform>{n:,} aufbewahrte Sätze</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} drafts</source>
      <translation>
        <numerusform>{n:,} Entwurf</numerusform>
        <numerusform>{n:,} Entwürfe</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} models of your own</source>
      <translation>
        <numerusform>{n:,} eigenes Modell</numerusform>
        <numerusform>{n:,} eigene Modelle</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} voices of your own</source>
      <translation>
        <numerusform>{n:,} eigene Stimme</numerusform>
        <numerusform>{n:,} eigene Stimmen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} phrases</source>
      <translation>
        <numerusform>{n:,} Phrase</numerusform>
        <numerusform>{n:,} Phrasen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/contents.py" />
      <source>It holds {counts}, and your settings.</source>
      <translation>Sie enthält {counts} und Ihre Einstellungen.</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/making.py" />
      <source>Choose a place outside Foreword's own folder for the backup.</source>
      <translation>Wählen Sie für die Sicherung einen Ort außerhalb des Ordners von Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/making.py" />
      <source>Reading</source>
      <translation>Lesen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/making.py" />
      <source>{n:,} recordings are missing or damaged. Keep any older backup that has them.</source>
      <translation>
        <numerusform>{n:,} Aufnahme fehlt oder ist beschädigt. Behalten Sie ältere Sicherungen, die sie enthalten.</numerusform>
        <numerusform>{n:,} Aufnahmen fehlen oder sind beschädigt. Behalten Sie ältere Sicherungen, die sie enthalten.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/making.py" />
      <source>The backup would be larger than {size}. Export and remove your largest models.</source>
      <translation>Die Sicherung wäre größer als {size}. Exportieren und entfernen Sie Ihre größten Modelle.</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/making.py" />
      <source>Writing</source>
      <translation>Schreiben</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/restoring.py" />
      <source>The backup was not restored. {error}</source>
      <translation>Die Sicherung wurde nicht wiederhergestellt. {error}</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/unpacking.py" />
      <source>{path} is damaged or incomplete. Nothing was changed.</source>
      <translation>{path} ist beschädigt oder unvollständig. Nichts wurde geändert.</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/unpacking.py" />
      <source>Restoring needs {size} of free space in {folder}. Nothing was changed.</source>
      <translation>Die Wiederherstellung braucht {size} freien Platz in {folder}. Nichts wurde geändert.</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/unpacking.py" />
      <source>{path} is not a Foreword backup. Nothing was changed.</source>
      <translation>{path} ist keine Sicherung von Foreword. Nichts wurde geändert.</translation>
    </message>
    <message>
      <location filename="../../app/personal/drafts.py" />
      <source>A draft was damaged, and is now in {path}.</source>
      <translation>Ein Entwurf war beschädigt und liegt jetzt in {path}.</translation>
    </message>
    <message>
      <location filename="../../app/personal/drafts.py" />
      <source>Your draft is not being kept. {reason}</source>
      <translation>Ihr Entwurf wird nicht gesichert. {reason}</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Import words</source>
      <translation>Wörter importieren</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>This list can be read in several ways. &amp;Which is right?</source>
      <translation>Diese Liste lässt sich verschieden lesen. &amp;Was ist richtig?</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Lists</source>
      <translation>Listen</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>The first {n:,} are shown.</source>
      <translation>Die ersten {n:,} werden angezeigt.</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Phrases</source>
      <translation>Phrasen</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Phrase</source>
      <translation>Phrase</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Abbreviation</source>
      <translation>Abkürzung</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Never suggested</source>
      <translation>Nie vorgeschlagen</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Skipped</source>
      <translation>Übersprungen</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Entry</source>
      <translation>Eintrag</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Nothing in {name} can be imported.</source>
      <translation>Aus {name} lässt sich nichts importieren.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/import_preview.py" />
      <source>{n:,} entries of {name} will be imported.</source>
      <translation>
        <numerusform>{n:,} Eintrag aus {name} wird importiert.</numerusform>
        <numerusform>{n:,} Einträge aus {name} werden importiert.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/import_preview.py" />
      <source>{n:,} entries are skipped.</source>
      <translation>
        <numerusform>{n:,} Eintrag wird übersprungen.</numerusform>
        <numerusform>{n:,} Einträge werden übersprungen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Words never to be suggested are also erased from your words and sentences.</source>
      <translation>Wörter, die nie vorgeschlagen werden sollen, werden auch aus Ihren Wörtern und Sätzen gelöscht.</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>This looks like a whole dictionary, which would crowd out your own words.</source>
      <translation>Das sieht nach einem ganzen Wörterbuch aus, das Ihre eigenen Wörter verdrängen würde.</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>Newest first</source>
      <translation>Neueste zuerst</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>&amp;Keep my sentences</source>
      <translation>&amp;Meine Sätze aufbewahren</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>A&amp;dapt now</source>
      <translation>&amp;Jetzt anpassen</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>Up to {most:,} words; then the oldest go.</source>
      <translation>Bis zu {most:,} Wörter; dann fallen die ältesten weg.</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>The newest {count}. Search for others</source>
      <translation>Die neuesten {count}. Weitere finden Sie über die Suche</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>No more sentences will be kept. Delete those that are, and the model's adaptation to them?</source>
      <translation>Es werden keine Sätze mehr aufbewahrt. Die vorhandenen löschen, samt der Anpassung des Modells an sie?</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>Delete them</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>Keep them</source>
      <translation>Behalten</translation>
    </message>
    <message>
      <location filename="../../app/personal/key_count.py" />
      <source>{share:.0%} of keys saved today · {n:,} in all</source>
      <translation>Heute {share:.0%} der Anschläge gespart · insgesamt {n:,}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/key_count.py" />
      <source>{n:,} keys saved in all</source>
      <translation>
        <numerusform>Insgesamt {n:,} Anschlag gespart</numerusform>
        <numerusform>Insgesamt {n:,} Anschläge gespart</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/key_count.py" />
      <source>No keystrokes saved yet</source>
      <translation>Noch keine Anschläge gespart</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Word lists ({patterns});;All files (*)</source>
      <translation>Wortlisten ({patterns});;Alle Dateien (*)</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Your writing ({patterns});;All files (*)</source>
      <translation>Ihre Texte ({patterns});;Alle Dateien (*)</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>My words</source>
      <translation>Meine Wörter</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Search</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>New entry</source>
      <translation>Neuer Eintrag</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Abbreviation (optional)</source>
      <translation>Abkürzung (optional)</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Uses</source>
      <translation>Verwendungen</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Add</source>
      <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Edit the &amp;phrase…</source>
      <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Remove selected</source>
      <translation>A&amp;uswahl entfernen</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Wipe all…</source>
      <translation>&amp;Alles löschen…</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>From a spreadsheet, Gboard, HeliBoard, Word, LibreOffice, Hunspell, AutoHotkey or espanso</source>
      <translation>Aus einer Tabelle, Gboard, HeliBoard, Word, LibreOffice, Hunspell, AutoHotkey oder espanso</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Teach from files…</source>
      <translation>Aus &amp;Dateien lernen…</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Export…</source>
      <translation>&amp;Exportieren…</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Close</source>
      <translation>&amp;Schließen</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>This is kept in {folder}, where only you can read it.</source>
      <translation>Dies liegt in {folder}, wo nur Sie es lesen können.</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Nothing matches the search.</source>
      <translation>Nichts passt zur Suche.</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Nothing here yet.</source>
      <translation>Hier steht noch nichts.</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Your names and new words first</source>
      <translation>Ihre Namen und neuen Wörter zuerst</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Your names and new words first. Search for others</source>
      <translation>Ihre Namen und neuen Wörter zuerst. Weitere über die Suche</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>A word, such as a name</source>
      <translation>Ein Wort, etwa ein Name</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>A phrase, such as “On my way!”</source>
      <translation>Eine Phrase, etwa „Bis gleich!“</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>A word to leave out</source>
      <translation>Ein unerwünschtes Wort</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Learn from your writing</source>
      <translation>Aus Ihren Texten lernen</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Learning</source>
      <translation>Lernen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/my_words.py" />
      <source>Learned from {n:,} words.</source>
      <translation>
        <numerusform>Aus {n:,} Wort gelernt.</numerusform>
        <numerusform>Aus {n:,} Wörtern gelernt.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Export words</source>
      <translation>Wörter exportieren</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Erase all your words, phrases, recordings, pictures, sentences and pronunciations, the list of recent files, the model's adaptation to you, and every unsaved text, even those that are open? It cannot be undone.</source>
      <translation>Alle Ihre Wörter, Phrasen, Aufnahmen, Bilder, Sätze und Aussprachen löschen, samt der Liste der zuletzt geöffneten Dateien, der Anpassung des Modells an Sie und allen ungespeicherten Texten, auch den geöffneten? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Erase</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Erase the voice {name} too? You can get it back only from its folder, or from a backup.</source>
      <translation>Auch die Stimme {name} löschen? Sie lässt sich nur aus ihrem Ordner oder aus einer Sicherung zurückholen.</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Keep the voice</source>
      <translation>Stimme behalten</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/my_words.py" />
      <source>This also erases {n:,} recordings. Only a backup or an export could bring them back.</source>
      <translation>
        <numerusform>Dabei wird auch {n:,} Aufnahme gelöscht. Nur eine Sicherung oder ein Export könnte sie zurückbringen.</numerusform>
        <numerusform>Dabei werden auch {n:,} Aufnahmen gelöscht. Nur eine Sicherung oder ein Export könnte sie zurückbringen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/my_words.py" />
      <source>Imported {n:,} entries.</source>
      <translation>
        <numerusform>{n:,} Eintrag importiert.</numerusform>
        <numerusform>{n:,} Einträge importiert.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/own_misspellings.py" />
      <source>Likely misspellings</source>
      <translation>Vermutliche Schreibfehler</translation>
    </message>
    <message>
      <location filename="../../app/personal/own_misspellings.py" />
      <source>&amp;Add selected to my words</source>
      <translation>Auswahl zu meinen &amp;Wörtern</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/own_misspellings.py" />
      <source>{n:,} of your words look misspelt. Each counts for the word beside it, and is not suggested. Select any that are right as they are, and add them.</source>
      <translation>
        <numerusform>{n:,} Ihrer Wörter scheint falsch geschrieben. Es zählt als das Wort daneben und wird nicht vorgeschlagen. Wenn es so richtig ist, wählen Sie es aus und fügen Sie es hinzu.</numerusform>
        <numerusform>{n:,} Ihrer Wörter scheinen falsch geschrieben. Jedes zählt als das Wort daneben und wird nicht vorgeschlagen. Wählen Sie aus, was so richtig ist, und fügen Sie es hinzu.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/own_misspellings.py" />
      <source>Counts for</source>
      <translation>Zählt als</translation>
    </message>
    <message>
      <location filename="../../app/personal/phrase_editor.py" />
      <source>Edit the phrase</source>
      <translation>Phrase bearbeiten</translation>
    </message>
    <message>
      <location filename="../../app/personal/pictures.py" />
      <source>{name} is not a picture that can be shown. Use PNG, JPEG or SVG.</source>
      <translation>{name} ist kein Bild, das sich zeigen lässt. Verwenden Sie PNG, JPEG oder SVG.</translation>
    </message>
    <message>
      <location filename="../../app/platform/__init__.py" />
      <source>Wayland does not let Foreword type into other programs here.</source>
      <translation>Wayland lässt Foreword hier nicht in andere Programme schreiben.</translation>
    </message>
    <message>
      <location filename="../../app/platform/atspi/__init__.py" />
      <source>Foreword cannot read a field, find its caret or tell a password. Install at-spi2-core, and log in again.</source>
      <translation>Foreword kann kein Feld lesen, keine Schreibmarke finden und kein Passwort erkennen. Installieren Sie at-spi2-core und melden Sie sich neu an.</translation>
    </message>
    <message>
      <location filename="../../app/platform/atspi/__init__.py" />
      <source>The accessibility bus (AT-SPI)</source>
      <translation>Der Bus für Barrierefreiheit (AT-SPI)</translation>
    </message>
    <message>
      <location filename="../../app/platform/diagnosis.py" />
      <source>ok</source>
      <translation>gut</translation>
    </message>
    <message>
      <location filename="../../app/platform/diagnosis.py" />
      <source>FAILED</source>
      <translation>FEHLER</translation>
    </message>
    <message>
      <location filename="../../app/platform/diagnosis.py" />
      <source>missing</source>
      <translation>fehlt</translation>
    </message>
    <message>
      <location filename="../../app/platform/edit_queue.py" />
      <source>The other program does not answer, so the rest was not typed.</source>
      <translation>Das andere Programm antwortet nicht, daher wurde der Rest nicht getippt.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Install the package ibus, and log in again.</source>
      <translation>Installieren Sie das Paket ibus und melden Sie sich neu an.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Choose IBus as the desktop’s input method, or run “ibus-daemon -drx”.</source>
      <translation>Wählen Sie IBus als Eingabemethode des Desktops oder führen Sie „ibus-daemon -drx“ aus.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>A running IBus</source>
      <translation>Ein laufendes IBus</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Run “foreword ibus”. Then what you type on a real keyboard can be learned.</source>
      <translation>Führen Sie „foreword ibus“ aus. Dann kann auch gelernt werden, was Sie auf einer echten Tastatur tippen.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Foreword’s engine</source>
      <translation>Die Eingabemethode von Foreword</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Only its windows can refuse the focus here. Install the package xwayland.</source>
      <translation>Nur dessen Fenster können hier den Fokus ablehnen. Installieren Sie das Paket xwayland.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>The floating keyboard types only in text fields. Install the package xdg-desktop-portal-gnome, or that of your desktop.</source>
      <translation>Die schwebende Tastatur schreibt nur in Textfelder. Installieren Sie das Paket xdg-desktop-portal-gnome oder das Ihres Desktops.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Outside GNOME, IBus does not tell it, so the bar sits at the foot of the screen.</source>
      <translation>Außerhalb von GNOME teilt IBus sie nicht mit, daher steht die Leiste am unteren Bildschirmrand.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>The desktop’s portal</source>
      <translation>Das Portal des Desktops</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>The caret’s place</source>
      <translation>Die Position der Schreibmarke</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Turn on IBus under Other programs ▸ Settings, and start Foreword again.</source>
      <translation>Schalten Sie IBus unter Andere Programme ▸ Einstellungen ein und starten Sie Foreword neu.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/bridge.py" />
      <source>It is not needed: the next route serves.</source>
      <translation>Sie wird nicht gebraucht: Der nächste Weg genügt.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/bridge.py" />
      <source>A running bridge</source>
      <translation>Eine laufende Brücke</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/bridge.py" />
      <source>Start Foreword with QT_QPA_PLATFORM=wayland.</source>
      <translation>Starten Sie Foreword mit QT_QPA_PLATFORM=wayland.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/engine.py" />
      <source>Click in a text field first: Foreword can type only there.</source>
      <translation>Klicken Sie zuerst in ein Textfeld: Nur dort kann Foreword schreiben.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/portal.py" />
      <source>That key needs the desktop’s permission for “remote interaction”. Nothing leaves this machine. Allow it, and press the key again.</source>
      <translation>Diese Taste braucht die Erlaubnis des Desktops zur „Ferninteraktion“. Nichts verlässt diesen Computer. Erlauben Sie es und drücken Sie die Taste erneut.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/portal.py" />
      <source>The desktop does not let Foreword type outside text fields.</source>
      <translation>Der Desktop lässt Foreword nicht außerhalb von Textfeldern schreiben.</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/__init__.py" />
      <source>Keys that can be seen</source>
      <translation>Sichtbare Tastendrücke</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/permission.py" />
      <source>The Accessibility permission</source>
      <translation>Die Berechtigung „Bedienungshilfen“</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/permission.py" />
      <source>In System Settings, under Privacy &amp; Security, then Accessibility, allow the program that starts Foreword (such as Terminal), and start Foreword again.</source>
      <translation>Erlauben Sie in den Systemeinstellungen unter „Datenschutz &amp; Sicherheit“, dann „Bedienungshilfen“, das Programm, das Foreword startet (etwa Terminal), und starten Sie Foreword neu.</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/permission.py" />
      <source>In System Settings, under Privacy &amp; Security, then Accessibility, add Foreword with + and turn it on. If it is on already, first remove it with −. Then start it again.</source>
      <translation>Fügen Sie Foreword in den Systemeinstellungen unter Datenschutz &amp; Sicherheit, dann Bedienungshilfen, mit + hinzu und schalten Sie es ein. Ist es schon eingeschaltet, entfernen Sie es zuerst mit −. Starten Sie es dann neu.</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/permission.py" />
      <source>It was lost when Foreword was updated, though its switch still shows on. In System Settings, under Privacy &amp; Security, then Accessibility, remove Foreword with −, and add it with +. Then start it again.</source>
      <translation>Sie ging beim Aktualisieren von Foreword verloren, obwohl der Schalter noch eingeschaltet aussieht. Entfernen Sie Foreword in den Systemeinstellungen unter Datenschutz &amp; Sicherheit, dann Bedienungshilfen, mit − und fügen Sie es mit + hinzu. Starten Sie es dann neu.</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/secure_input.py" />
      <source>A program has turned on Secure Input, so Foreword sees no keys, nor a switch that is a key. Leave any password field, or turn off Secure Keyboard Entry in Terminal’s menu.</source>
      <translation>Ein Programm hat die sichere Eingabe eingeschaltet, daher sieht Foreword keine Tasten und auch keinen Taster, der eine Taste ist. Verlassen Sie das Passwortfeld, oder schalten Sie im Menü von Terminal „Sichere Tastatureingabe“ aus.</translation>
    </message>
    <message>
      <location filename="../../app/platform/pointer.py" />
      <source>This desktop does not tell Foreword where the pointer is. Use its own dwell click: in GNOME’s settings it is Hover Click, under Accessibility.</source>
      <translation>Diese Arbeitsumgebung sagt Foreword nicht, wo der Zeiger ist. Nutzen Sie ihren eigenen Verweilklick: In den Einstellungen von GNOME steht er unter Barrierefreiheit.</translation>
    </message>
    <message>
      <location filename="../../app/platform/programs.py" />
      <source>unnamed programs</source>
      <translation>Apps ohne Namen</translation>
    </message>
    <message>
      <location filename="../../app/platform/routes.py" />
      <source>IBus’s bridge to wlroots</source>
      <translation>IBus-Brücke zu wlroots</translation>
    </message>
    <message>
      <location filename="../../app/platform/routes.py" />
      <source>Wayland’s input method</source>
      <translation>die Eingabemethode von Wayland</translation>
    </message>
    <message>
      <location filename="../../app/platform/routes.py" />
      <source>Quartz events</source>
      <translation>Quartz-Ereignisse</translation>
    </message>
    <message>
      <location filename="../../app/platform/wayland/__init__.py" />
      <source>The compositor</source>
      <translation>Der Compositor</translation>
    </message>
    <message>
      <location filename="../../app/platform/wayland/__init__.py" />
      <source>Nothing answers at WAYLAND_DISPLAY.</source>
      <translation>Unter WAYLAND_DISPLAY antwortet nichts.</translation>
    </message>
    <message>
      <location filename="../../app/platform/wayland/__init__.py" />
      <source>sway and other wlroots desktops have it. On GNOME, Foreword uses IBus.</source>
      <translation>sway und andere wlroots-Desktops haben es. Unter GNOME verwendet Foreword IBus.</translation>
    </message>
    <message>
      <location filename="../../app/platform/wayland/__init__.py" />
      <source>The {name} protocol</source>
      <translation>Das Protokoll {name}</translation>
    </message>
    <message>
      <location filename="../../app/platform/wayland/__init__.py" />
      <source>Run “pip install --upgrade PySide6”.</source>
      <translation>Führen Sie „pip install --upgrade PySide6“ aus.</translation>
    </message>
    <message>
      <location filename="../../app/platform/windows/injector.py" />
      <source>Windows lets no keys reach a program that runs as administrator.</source>
      <translation>Windows lässt keine Tasten zu einem Programm durch, das als Administrator läuft.</translation>
    </message>
    <message>
      <location filename="../../app/platform/windows/injector.py" />
      <source>Windows did not take the keys.</source>
      <translation>Windows hat die Tasten nicht angenommen.</translation>
    </message>
    <message>
      <location filename="../../app/platform/windows/pointer.py" />
      <source>Windows did not take the click.</source>
      <translation>Windows hat den Klick nicht angenommen.</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/__init__.py" />
      <source>Foreword could not reach it: {cause}.</source>
      <translation>Foreword konnte ihn nicht erreichen: {cause}.</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/__init__.py" />
      <source>The X server</source>
      <translation>Der X-Server</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/__init__.py" />
      <source>The {name} extension</source>
      <translation>Die Erweiterung {name}</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/__init__.py" />
      <source>Turn it on in the X server’s settings.</source>
      <translation>Schalten Sie sie in den Einstellungen des X-Servers ein.</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/injector.py" />
      <source>The keyboard layout has no spare key for that character.</source>
      <translation>Die Tastaturbelegung hat keine freie Taste für dieses Zeichen.</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/injector.py" />
      <source>Another program holds one of the keys that Foreword was set to use.</source>
      <translation>Ein anderes Programm belegt eine der Tasten, die für Foreword eingestellt sind.</translation>
    </message>
    <message>
      <location filename="../../app/session.py" />
      <source>Adapting was stopped, since private mode reads nothing of yours.</source>
      <translation>Die Anpassung wurde beendet, da der Privatmodus nichts von Ihnen liest.</translation>
    </message>
    <message>
      <location filename="../../app/session.py" />
      <source>All that Foreword kept of your writing has been erased.</source>
      <translation>Alles, was Foreword von Ihren Texten aufbewahrt hatte, wurde gelöscht.</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Back up everything</source>
      <translation>Alles sichern</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Backing up</source>
      <translation>Sicherung läuft</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Restore a backup</source>
      <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Your words are not read in private mode.</source>
      <translation>Im Privatmodus werden Ihre Wörter nicht gelesen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Backed up to {path}. {contents} Anyone who has the file can read it.</source>
      <translation>Die Sicherung liegt in {path}. {contents} Wer die Datei hat, kann sie lesen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Checking the backup</source>
      <translation>Sicherung wird geprüft</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Restore</source>
      <translation>Wiederherstellen</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Your words, phrases and settings are as they were.</source>
      <translation>Ihre Wörter, Phrasen und Einstellungen sind wieder wie zuvor.</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Restored. To go back, choose File ▸ Undo the last restore.</source>
      <translation>Wiederhergestellt. Zurück geht es mit Datei ▸ Letzte Wiederherstellung zurücknehmen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Foreword backups (*{suffix});;All files (*)</source>
      <translation>Sicherungen von Foreword (*{suffix});;Alle Dateien (*)</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Go back to the words, phrases and settings that you had on {when}?</source>
      <translation>Zu den Wörtern, Phrasen und Einstellungen vom {when} zurückkehren?</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Restore the backup of {when}? {contents}

Its words, phrases, sentences and settings take the place of those here, and its drafts and models are added. You can undo this.</source>
      <translation>Die Sicherung vom {when} wiederherstellen? {contents}

Ihre Wörter, Phrasen, Sätze und Einstellungen ersetzen die jetzigen; Entwürfe und Modelle kommen hinzu. Sie können das zurücknehmen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Download</source>
      <translation>Herunterladen</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>No thanks</source>
      <translation>Nein, danke</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Measuring this computer</source>
      <translation>Messen dieses Computers</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Get better suggestions with {title}. It is on this computer already.</source>
      <translation>Bessere Vorschläge gibt es mit {title}. Es ist schon auf diesem Computer.</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Use it</source>
      <translation>Verwenden</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>The download of {title} ({size}) is not finished.</source>
      <translation>Der Download von {title} ({size}) ist nicht abgeschlossen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Get better suggestions with {title}. It comes from Hugging Face once, then works offline.</source>
      <translation>Bessere Vorschläge gibt es mit {title}. Es wird einmal von Hugging Face geladen und funktioniert dann offline.</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Download ({size})</source>
      <translation>Herunterladen ({size})</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>NVIDIA GPU</source>
      <translation>NVIDIA-GPU</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>Apple GPU</source>
      <translation>Apple-GPU</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>The model, and where on this computer it runs</source>
      <translation>Das Modell, und wo es auf diesem Computer läuft</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>&amp;Model: {title}</source>
      <translation>&amp;Modell: {title}</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>Download {title} ({size}) from the Hugging Face hub?

It is downloaded once, and then works offline. Nothing that you write is sent.</source>
      <translation>{title} ({size}) vom Hugging Face Hub herunterladen?

Es wird einmal heruntergeladen und funktioniert dann offline. Nichts, was Sie schreiben, wird gesendet.</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>{title} ({size} download)</source>
      <translation>{title} ({size} Download)</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>From the Hugging Face hub…</source>
      <translation>Vom Hugging Face Hub…</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>From a folder…</source>
      <translation>Aus einem Ordner…</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>Where it runs (now: {device})</source>
      <translation>Wo es läuft (jetzt: {device})</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>Choose a model's folder</source>
      <translation>Ordner eines Modells auswählen</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>The model's name on the hub, such as distilbert/distilgpt2:</source>
      <translation>Der Name des Modells im Hub, etwa distilbert/distilgpt2:</translation>
    </message>
    <message>
      <location filename="../../app/shell/coordinator.py" />
      <source>Download {model} in the main window first.</source>
      <translation>Laden Sie {model} zuerst im Hauptfenster herunter.</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Your text is still there, and you can go on.</source>
      <translation>Ihr Text ist noch da, und Sie können weitermachen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>A report helps to get this mended. It says where in the program the fault was, and holds none of your text. Foreword sends it nowhere.</source>
      <translation>Ein Bericht hilft, den Fehler zu beheben. Er nennt die Stelle im Programm und enthält nichts von Ihrem Text. Foreword sendet ihn nirgendwohin.</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Report</source>
      <translation>Bericht</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Show the report</source>
      <translation>Bericht zeigen</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Copy it</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Save it…</source>
      <translation>Speichern…</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Something went wrong inside Foreword</source>
      <translation>In Foreword ist etwas schiefgegangen</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>It could not start. Your drafts and your words are kept.</source>
      <translation>Es konnte nicht starten. Ihre Entwürfe und Wörter bleiben erhalten.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>The manual is in English.</source>
      <translation>Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Manual</source>
      <translation>Handbuch</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Search the manual</source>
      <translation>Im Handbuch suchen</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Contents</source>
      <translation>Inhalt</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/shell/help.py" />
      <source>{n:,} parts were found.</source>
      <translation>
        <numerusform>{n:,} Abschnitt gefunden.</numerusform>
        <numerusform>{n:,} Abschnitte gefunden.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Keys</source>
      <translation>Tastenkürzel</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Try other programs</source>
      <translation>Andere Programme testen</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Foreword opens a small window, types into it, reads it back and speaks. The report holds none of your text.</source>
      <translation>Foreword öffnet ein kleines Fenster, tippt hinein, liest den Text zurück und spricht. Der Bericht enthält nichts von Ihrem Text.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Start</source>
      <translation>Starten</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Press no key until the small window has closed.</source>
      <translation>Drücken Sie keine Taste, bis sich das kleine Fenster geschlossen hat.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>This step failed: {step}.</source>
      <translation>Dieser Schritt ist fehlgeschlagen: {step}.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Foreword can write in other programs here.</source>
      <translation>Foreword kann hier in anderen Programmen schreiben.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Key</source>
      <translation>Taste</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Does</source>
      <translation>Wirkung</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>or</source>
      <translation>oder</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>May Foreword keep the sentences that you write? It can then finish those that you use again, and learn your style. They stay on this computer, and you can read or delete them in Personal ▸ My words.</source>
      <translation>Darf Foreword die Sätze aufbewahren, die Sie schreiben? Dann kann es wiederkehrende Sätze vervollständigen und Ihren Stil lernen. Sie bleiben auf diesem Computer; unter Persönlich ▸ Meine Wörter können Sie sie lesen oder löschen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>Shall Foreword correct your slips as you type? Backspace then puts back what you typed.</source>
      <translation>Soll Foreword Ihre Tippfehler beim Schreiben korrigieren? Die Rücktaste stellt dann das Getippte wieder her.</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>Correct my slips</source>
      <translation>Tippfehler korrigieren</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>Keep my sentences</source>
      <translation>Meine Sätze aufbewahren</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>Adapt</source>
      <translation>Anpassen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/shell/invitations.py" />
      <source>Foreword can adapt to your style, from {n:,} new words of your writing. It takes {duration}, and you can go on typing.</source>
      <translation>
        <numerusform>Foreword kann sich anhand von {n:,} neuen Wort aus Ihren Texten an Ihren Stil anpassen. Das dauert {duration}, und Sie können weitertippen.</numerusform>
        <numerusform>Foreword kann sich anhand von {n:,} neuen Wörtern aus Ihren Texten an Ihren Stil anpassen. Das dauert {duration}, und Sie können weitertippen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>You can also do it later, in Personal ▸ My words.</source>
      <translation>Das geht auch später, unter Persönlich ▸ Meine Wörter.</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>Foreword keeps your draft and the words that it learns in {folder}, and nothing leaves this machine.</source>
      <translation>Foreword bewahrt Ihren Entwurf und die gelernten Wörter in {folder} auf. Nichts verlässt diesen Computer.</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>{title} is not finished. If you quit now, that work is lost.</source>
      <translation>„{title}“ ist noch nicht abgeschlossen. Wenn Sie jetzt beenden, geht diese Arbeit verloren.</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>Quit anyway</source>
      <translation>Trotzdem beenden</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>Keep working</source>
      <translation>Weiterarbeiten</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>Foreword cannot keep your text for next time. Save it to a file?

{failure}</source>
      <translation>Foreword kann Ihren Text nicht für das nächste Mal aufbewahren. In einer Datei speichern?

{failure}</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>Foreword cannot keep your message on the Talk page.

{failure}</source>
      <translation>Foreword kann Ihre Nachricht auf der Seite „Reden“ nicht aufbewahren.

{failure}</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>Discard it</source>
      <translation>Verwerfen</translation>
    </message>
    <message>
      <location filename="../../app/shell/main.py" />
      <source>Leave private mode</source>
      <translation>Privatmodus verlassen</translation>
    </message>
    <message>
      <location filename="../../app/shell/main.py" />
      <source>&amp;Clear this list</source>
      <translation>&amp;Liste leeren</translation>
    </message>
    <message>
      <location filename="../../app/shell/main.py" />
      <source>Foreword {version}

It predicts the next word, ranks sentences and samples text. Nothing that you write leaves this machine.

The program is under the MIT licence. Its words come from CMU Sphinx, SCOWL, wordfreq, Princeton WordNet, GloVe and others, each under a licence of its own.</source>
      <translation>Foreword {version}

Es sagt das nächste Wort vorher, ordnet Sätze nach Wahrscheinlichkeit und generiert Text. Nichts, was Sie schreiben, verlässt diesen Computer.

Das Programm steht unter der MIT-Lizenz. Die Wörter stammen aus CMU Sphinx, SCOWL, wordfreq, Princeton WordNet, GloVe und anderen Quellen, jede mit eigener Lizenz.

Die deutsche Übersetzung stammt von einem KI-Modell.</translation>
    </message>
    <message>
      <location filename="../../app/shell/pages.py" />
      <source>Private mode: nothing that you write is read, learned or kept.</source>
      <translation>Privatmodus: Nichts, was Sie schreiben, wird gelesen, gelernt oder aufbewahrt.</translation>
    </message>
    <message>
      <location filename="../../app/shell/pages.py" />
      <source>Foreword (private)</source>
      <translation>Foreword (privat)</translation>
    </message>
    <message>
      <location filename="../../app/shell/rail.py" />
      <source>Pages</source>
      <translation>Seiten</translation>
    </message>
    <message>
      <location filename="../../app/shell/rail.py" />
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Choose the voice…</source>
      <translation>Stimme wählen…</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>“teh” becomes “the” when the word ends. Backspace puts back what you typed.</source>
      <translation>Aus „nciht“ wird am Wortende „nicht“. Die Rücktaste stellt das Getippte wieder her.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>With a second language, suggestions follow the one that you are writing. Scripts without spaces, such as Chinese, Japanese and Thai, are not supported.</source>
      <translation>Mit einer zweiten Sprache folgen die Vorschläge der, in der Sie gerade schreiben. Schriften ohne Leerzeichen, etwa Chinesisch, Japanisch und Thai, werden nicht unterstützt.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>The window changes its language when Foreword is next started. The translations were made by an AI model, and may have mistakes.</source>
      <translation>Die Sprache des Fensters ändert sich beim nächsten Start von Foreword. Die Übersetzungen stammen von einem KI-Modell und können Fehler enthalten.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>In other programs, Foreword learns only in fields that are known to hold no password.</source>
      <translation>In anderen Programmen lernt Foreword nur in Feldern, die sicher kein Passwort enthalten.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>It all stays on this computer. Read or delete it in Personal ▸ My words.</source>
      <translation>Alles bleibt auf diesem Computer. Unter Persönlich ▸ Meine Wörter können Sie es lesen oder löschen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>To turn this on, choose it under Keyboard ▸ Press keys by.</source>
      <translation>Zum Einschalten wählen Sie es unter Tastatur ▸ Tasten drücken durch.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>A scan lights groups, then rows, then keys. To leave a wrong one, select when “Back” shows. For a switch that is not listed, or to practise, choose Help ▸ Welcome.</source>
      <translation>Das Scanning hebt Gruppen, dann Zeilen, dann Tasten hervor. Um eine falsche zu verlassen, wählen Sie, wenn „Zurück“ erscheint. Für einen anderen Taster oder zum Üben: Hilfe ▸ Willkommen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Autocorrect</source>
      <translation>Autokorrektur</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Spell check</source>
      <translation>Rechtschreibprüfung</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Theme</source>
      <translation>Design</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>My hands shake</source>
      <translation>Meine Hände zittern</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Swipe</source>
      <translation>Wischen</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Speed</source>
      <translation>Geschwindigkeit</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Search the settings</source>
      <translation>Einstellungen durchsuchen</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Kinds of setting</source>
      <translation>Arten von Einstellungen</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>No setting has those words. Try fewer letters.</source>
      <translation>Keine Einstellung enthält diese Wörter. Versuchen Sie weniger Buchstaben.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/shell/settings_dialog.py" />
      <source>{n:,} settings found</source>
      <translation>
        <numerusform>{n:,} Einstellung gefunden</numerusform>
        <numerusform>{n:,} Einstellungen gefunden</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/shell/tour.py" />
      <source>End the tour</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <location filename="../../app/shell/tour.py" />
      <source>The tour waits on the Explore page.</source>
      <translation>Der Rundgang wartet auf der Seite „Erkunden“.</translation>
    </message>
    <message>
      <location filename="../../app/shell/way_in_trial.py" />
      <source>Go back</source>
      <translation>Zurück zum Alten</translation>
    </message>
    <message>
      <location filename="../../app/shell/way_in_trial.py" />
      <source>Keep this way</source>
      <translation>Diese Art behalten</translation>
    </message>
    <message>
      <location filename="../../app/shell/way_in_trial.py" />
      <source>Can you press keys in this way?</source>
      <translation>Können Sie so Tasten drücken?</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/shell/way_in_trial.py" />
      <source>If you do nothing, the old way comes back in {n:,} seconds.</source>
      <translation>
        <numerusform>Wenn Sie nichts tun, gilt in {n:,} Sekunde wieder die alte Art.</numerusform>
        <numerusform>Wenn Sie nichts tun, gilt in {n:,} Sekunden wieder die alte Art.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/drawing.py" />
      <source>Think of a word. Rest on its first letter until a dot shows, glance at the others in turn, then look away from the keys.</source>
      <translation>Denken Sie an ein Wort. Verweilen Sie auf dem ersten Buchstaben, bis ein Punkt erscheint, blicken Sie kurz auf die übrigen und dann von den Tasten weg.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/drawing.py" />
      <source>A word in one stroke</source>
      <translation>Ein Wort in einem Zug</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/drawing.py" />
      <source>Write this way</source>
      <translation>So schreiben</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/drawing.py" />
      <source>Letter by letter</source>
      <translation>Buchstabe für Buchstabe</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/drawing.py" />
      <source>That looked like “{word}”.</source>
      <translation>Das sah aus wie „{word}“.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Press when the light is on what you want. The menus come after the last row.</source>
      <translation>Drücken Sie, wenn das Gewünschte leuchtet. Die Menüs kommen nach der letzten Zeile.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Skip (Esc)</source>
      <translation>Überspringen (Esc)</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Skip the practice</source>
      <translation>Übung überspringen</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>I press keys another way</source>
      <translation>Ich drücke Tasten anders</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>A rest of {seconds} seconds will press a key.</source>
      <translation>Verweilen für {seconds} Sekunden drückt eine Taste.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>The light will move every {seconds} seconds.</source>
      <translation>Das Licht rückt alle {seconds} Sekunden weiter.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>To take back a wrong press, hold your switch down.</source>
      <translation>Um einen falschen Druck zurückzunehmen, halten Sie den Taster gedrückt.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>To call for help, hold it for {seconds} seconds.</source>
      <translation>Um Hilfe zu rufen, halten Sie den Taster {seconds} Sekunden lang.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Your speed</source>
      <translation>Ihr Tempo</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>You can change it later, with the keys under More.</source>
      <translation>Sie können es später mit den Tasten unter Mehr ändern.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Keep this speed</source>
      <translation>Dieses Tempo behalten</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Slower</source>
      <translation>Langsamer</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Faster</source>
      <translation>Schneller</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Practise again</source>
      <translation>Noch einmal üben</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Try a word in one stroke</source>
      <translation>Ein Wort in einem Zug ausprobieren</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>What did you come for?</source>
      <translation>Was möchten Sie tun?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>You can do all of these at any time.</source>
      <translation>All das können Sie jederzeit tun.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Writing</source>
      <comment>a goal</comment>
      <translation>Schreiben</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Letters and notes, with fewer keys.</source>
      <translation>Briefe und Notizen, mit weniger Tasten.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Foreword says aloud what you type.</source>
      <translation>Foreword spricht aus, was Sie tippen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Suggestions wherever you type on this computer.</source>
      <translation>Vorschläge, wo immer Sie auf diesem Computer tippen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Comparing</source>
      <translation>Vergleichen</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Which sentence is the more natural?</source>
      <translation>Welcher Satz klingt natürlicher?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Try this: type a letter or two, then pick your word from those offered.</source>
      <translation>Probieren Sie es: Tippen Sie ein, zwei Buchstaben und wählen Sie dann Ihr Wort aus den Vorschlägen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Try this: write a few words, then press Speak.</source>
      <translation>Probieren Sie es: Schreiben Sie ein paar Wörter und drücken Sie dann Sprechen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Try this: go to another program, and type into it with the floating keyboard. More ▸ Main window brings you back.</source>
      <translation>Probieren Sie es: Wechseln Sie in ein anderes Programm und schreiben Sie dort mit der schwebenden Tastatur. Mehr ▸ Hauptfenster führt zurück.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Try this: change a word in a sentence, and see how its rank changes.</source>
      <translation>Probieren Sie es: Ändern Sie ein Wort in einem Satz und sehen Sie, wie sich sein Rang ändert.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>Star</source>
      <translation>Stern</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>Empty square</source>
      <translation>Leeres Feld</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>Practice</source>
      <translation>Übung</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>{number:,} of {count:,}</source>
      <translation>{number:,} von {count:,}</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>A light moves along. Press your switch when it is on the star.</source>
      <translation>Ein Licht wandert. Drücken Sie Ihren Taster, wenn es auf dem Stern ist.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>Rest the pointer on the star until its dial is full.</source>
      <translation>Lassen Sie den Zeiger auf dem Stern ruhen, bis der Kreis voll ist.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>It also adds capitals, and expands your abbreviations.</source>
      <translation>Es setzt auch Großbuchstaben und schreibt Ihre Abkürzungen aus.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Only suggest</source>
      <translation>Nur vorschlagen</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Nothing changes unless you pick it.</source>
      <translation>Es ändert sich nur, was Sie auswählen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Correct my slips, and ignore a key that I hit twice in a moment.</source>
      <translation>Tippfehler korrigieren und eine Taste ignorieren, die ich gleich zweimal treffe.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Shall Foreword correct your slips?</source>
      <translation>Soll Foreword Ihre Tippfehler korrigieren?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Recommended. Tap one alone: everything else types as it always did.</source>
      <translation>Empfohlen. Eine davon allein antippen: Alles andere schreibt wie immer.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>As in an input method. To type a number, press Esc first.</source>
      <translation>Wie bei einer Eingabemethode. Vor einer Zahl erst Esc drücken.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Which keys will take a suggestion?</source>
      <translation>Welche Tasten sollen einen Vorschlag übernehmen?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Tab takes the first. Each of the others shows its key.</source>
      <translation>Tab übernimmt den ersten. Jeder andere zeigt seine Taste.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>A name that you type in a message is soon offered everywhere.</source>
      <translation>Ein Name, den Sie in einer Nachricht tippen, wird bald überall vorgeschlagen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Suggestions work there all the same, and nothing is kept.</source>
      <translation>Vorschläge gibt es dort trotzdem, und nichts wird behalten.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>May Foreword learn from what you type in other programs?</source>
      <translation>Darf Foreword auch in anderen Programmen lernen?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>It learns only in fields that are known to hold no password.</source>
      <translation>Es lernt nur in Feldern, die sicher kein Passwort enthalten.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Only in Foreword</source>
      <translation>Nur in Foreword</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Learn there too</source>
      <translation>Auch dort lernen</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>Welcome to Foreword</source>
      <translation>Willkommen bei Foreword</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>How do you press keys?</source>
      <translation>Wie drücken Sie Tasten?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>A keyboard</source>
      <translation>Eine Tastatur</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>To write at once, just start typing.</source>
      <translation>Um sofort zu schreiben, tippen Sie einfach los.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>Mouse or touch</source>
      <translation>Maus oder Finger</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>You click or tap keys on the screen.</source>
      <translation>Sie klicken oder tippen auf Tasten am Bildschirm.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>Resting the pointer</source>
      <translation>Mit ruhendem Zeiger</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>With an eye tracker or a head mouse: rest the pointer here.</source>
      <translation>Mit Augensteuerung oder Kopfmaus: Lassen Sie den Zeiger hier ruhen.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>A switch</source>
      <translation>Ein Taster</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>Press your switch three times, now.</source>
      <translation>Drücken Sie Ihren Taster jetzt dreimal.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>If “{key}” is your switch, press it {n:,} more times.</source>
      <translation>
        <numerusform>Wenn „{key}“ Ihr Taster ist, drücken Sie ihn noch {n:,}-mal.</numerusform>
        <numerusform>Wenn „{key}“ Ihr Taster ist, drücken Sie ihn noch {n:,}-mal.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Voice</source>
      <translation>Stimme</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Names</source>
      <translation>Namen</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Licences</source>
      <translation>Lizenzen</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Try the voice</source>
      <translation>Stimme testen</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>A voice of the system</source>
      <translation>Eine Stimme des Systems</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>A voice of my own</source>
      <translation>Eine eigene Stimme</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The system’s voices</source>
      <translation>Die Stimmen des Systems</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>My own voices</source>
      <translation>Meine eigenen Stimmen</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Add a Piper voice…</source>
      <translation>Piper-Stimme hinzufügen…</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Speaker</source>
      <translation>Sprechende Person</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Play on</source>
      <translation>Ausgabe über</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The system’s voices always play on its usual device.</source>
      <translation>Die Stimmen des Systems nutzen immer dessen Standardgerät.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The natural voices speak English. Each is downloaded once, from the Hugging Face hub, and then works offline: nothing that you say leaves this machine.</source>
      <translation>Die natürlichen Stimmen sprechen Englisch. Jede wird einmal vom Hugging Face Hub geladen und arbeitet dann offline: Nichts, was Sie sagen, verlässt diesen Rechner.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Pitch (0 is normal)</source>
      <translation>Tonhöhe (0 ist normal)</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The usual device</source>
      <translation>Das übliche Gerät</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>A device that is not plugged in</source>
      <translation>Ein nicht angeschlossenes Gerät</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Download {size}</source>
      <translation>{size} herunterladen</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The usual one</source>
      <comment>a voice</comment>
      <translation>Die übliche</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>None is installed</source>
      <translation>Keine installiert</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The folder of a Piper voice</source>
      <translation>Der Ordner einer Piper-Stimme</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Remove {name}? You can get it back only from its folder, or from a backup.</source>
      <translation>{name} entfernen? Sie bekommen die Stimme nur aus ihrem Ordner oder einer Sicherung zurück.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Remove {name}? It can be downloaded again.</source>
      <translation>{name} entfernen? Die Stimme lässt sich wieder herunterladen.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>This is my voice.</source>
      <translation>Das ist meine Stimme.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Choose a voice…</source>
      <translation>Stimme wählen…</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>This computer has no voice yet. A natural one is {size}.</source>
      <translation>Dieser Computer hat noch keine Stimme. Eine natürliche hat {size}.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>A natural voice that works offline is a download of {size}.</source>
      <translation>Eine natürliche Stimme, die offline spricht, hat {size}.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Downloading the voice: {share:.0%}</source>
      <translation>Die Stimme wird heruntergeladen: {share:.0%}</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Write something first, and then save it as sound.</source>
      <translation>Schreiben Sie erst etwas, und speichern Sie es dann als Ton.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Only a natural voice can be saved as sound. Choose one first.</source>
      <translation>Nur eine natürliche Stimme lässt sich als Ton speichern. Wählen Sie erst eine.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Save as sound</source>
      <translation>Als Ton speichern</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>speech</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>{name}: {about}</source>
      <translation>{name}: {about}</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>{name}: the Piper voice {key}, MIT licence. It was trained on recordings in the public domain, from {source}.</source>
      <translation>{name}: die Piper-Stimme {key}, MIT-Lizenz. Sie wurde mit gemeinfreien Aufnahmen von {source} trainiert.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>How words sound comes from misaki (Apache 2.0) and the CMU Pronouncing Dictionary (BSD). The voices run on ONNX Runtime (MIT), and play through Qt (LGPL).</source>
      <translation>Die Aussprache stammt aus misaki (Apache 2.0) und dem CMU Pronouncing Dictionary (BSD). Die Stimmen laufen auf ONNX Runtime (MIT) und werden über Qt (LGPL) abgespielt.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The Piper program and eSpeak NG, which are under the GPL, are not part of Foreword. The system’s voices are separate programs, under their own licences.</source>
      <translation>Das Programm Piper und eSpeak NG, die unter der GPL stehen, gehören nicht zu Foreword. Die Stimmen des Systems sind eigene Programme mit eigenen Lizenzen.</translation>
    </message>
    <message>
      <location filename="../../app/speech/microphone.py" />
      <source>The microphone could not be opened.</source>
      <translation>Das Mikrofon ließ sich nicht öffnen.</translation>
    </message>
    <message>
      <location filename="../../app/speech/names.py" />
      <source>Name or word</source>
      <translation>Name oder Wort</translation>
    </message>
    <message>
      <location filename="../../app/speech/names.py" />
      <source>Sounds like</source>
      <translation>Klingt wie</translation>
    </message>
    <message>
      <location filename="../../app/speech/names.py" />
      <source>Hear it</source>
      <translation>Anhören</translation>
    </message>
    <message>
      <location filename="../../app/speech/names.py" />
      <source>Keep it</source>
      <translation>Behalten</translation>
    </message>
    <message>
      <location filename="../../app/speech/names.py" />
      <source>Write how it sounds: in other words, or in syllables with hyphens between them and the stressed one in capitals. Your text is not changed.</source>
      <translation>Schreiben Sie, wie es klingt: mit anderen Wörtern oder in Silben mit Bindestrichen, die betonte in Großbuchstaben. Ihr Text bleibt unverändert.</translation>
    </message>
    <message>
      <location filename="../../app/speech/natural_speaker.py" />
      <source>The natural voices need {name}, which is not installed.</source>
      <translation>Die natürlichen Stimmen brauchen {name}, das nicht installiert ist.</translation>
    </message>
    <message>
      <location filename="../../app/speech/player.py" />
      <source>The part of Qt that plays sound is not installed yet.</source>
      <translation>Der Teil von Qt, der Ton abspielt, ist noch nicht installiert.</translation>
    </message>
    <message>
      <location filename="../../app/speech/player.py" />
      <source>Sound needs libraries that are missing. Install {names}.</source>
      <translation>Für den Ton fehlen Bibliotheken. Installieren Sie {names}.</translation>
    </message>
    <message>
      <location filename="../../app/speech/player.py" />
      <source>The sound was cut off. Check the loudspeaker or headphones.</source>
      <translation>Der Ton wurde unterbrochen. Prüfen Sie Lautsprecher oder Kopfhörer.</translation>
    </message>
    <message>
      <location filename="../../app/speech/qt_speaker.py" />
      <source>The system’s voice failed. Check the sound, or choose another.</source>
      <translation>Die Stimme des Systems hat versagt. Prüfen Sie den Ton, oder wählen Sie eine andere.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Recording</source>
      <translation>Aufnahme</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Listen</source>
      <translation>Anhören</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>From a file…</source>
      <translation>Aus einer Datei…</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Microphone</source>
      <translation>Mikrofon</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Level</source>
      <translation>Pegel</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Discard the new recording?</source>
      <translation>Die neue Aufnahme verwerfen?</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Discard</source>
      <translation>Verwerfen</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>None was found</source>
      <translation>Keines gefunden</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Check the microphone, and that Foreword is allowed to use it.</source>
      <translation>Prüfen Sie das Mikrofon und ob Foreword es benutzen darf.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>It was too loud in places. Listen, or try further from the microphone.</source>
      <translation>Stellenweise war es zu laut. Hören Sie es an, oder versuchen Sie es mit mehr Abstand zum Mikrofon.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Sounds ({patterns});;All files (*)</source>
      <translation>Tondateien ({patterns});;Alle Dateien (*)</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Choose a recording</source>
      <translation>Aufnahme wählen</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Make another in the place of the new recording?</source>
      <translation>Die neue Aufnahme durch eine andere ersetzen?</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Make another</source>
      <translation>Andere machen</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Remove this phrase's recording?</source>
      <translation>Die Aufnahme dieser Phrase entfernen?</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Stop</source>
      <translation>Stopp</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Record</source>
      <translation>Aufnehmen</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Recording. Say the phrase, then press Stop.</source>
      <translation>Die Aufnahme läuft. Sprechen Sie die Phrase, und drücken Sie dann Stopp.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Listen to the new recording. If you keep it, it replaces the earlier one.</source>
      <translation>Hören Sie die neue Aufnahme an. Wenn Sie sie behalten, ersetzt sie die frühere.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Listen to the new recording, and keep it if it is right.</source>
      <translation>Hören Sie die neue Aufnahme an, und behalten Sie sie, wenn sie stimmt.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>This phrase has a recording.</source>
      <translation>Diese Phrase hat eine Aufnahme.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Plug in a microphone and open this again, or take the sound from a file.</source>
      <translation>Schließen Sie ein Mikrofon an und öffnen Sie dies erneut, oder nehmen Sie den Ton aus einer Datei.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Press Record, and say the phrase. Silence before and after it is not played.</source>
      <translation>Drücken Sie Aufnehmen, und sprechen Sie die Phrase. Stille davor und danach wird nicht abgespielt.</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>There is no voice yet. Download one under Read ▸ Voice, or More ▸ Voice.</source>
      <translation>Es gibt noch keine Stimme. Laden Sie eine unter Vorlesen ▸ Stimme oder Mehr ▸ Stimme herunter.</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>Downloading {name}</source>
      <translation>{name} wird heruntergeladen</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>Trying the voice</source>
      <translation>Die Stimme wird geprüft</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>The recording could not be played. {reason}</source>
      <translation>Die Aufnahme ließ sich nicht abspielen. {reason}</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>The natural voices speak only English, and there is no other.</source>
      <translation>Die natürlichen Stimmen sprechen nur Englisch, und es gibt keine andere.</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>The sound was saved as {name}.</source>
      <translation>Der Ton wurde als {name} gespeichert.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>Fixes</source>
      <translation>Korrekturen</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>Add to my words</source>
      <translation>Zu meinen Wörtern</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>Fix all the sure ones</source>
      <translation>Alle sicheren korrigieren</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>Next</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>No fix was found. You can type one.</source>
      <translation>Keine Korrektur gefunden. Sie können selbst eine eingeben.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>Hear “{word}” in its sentence</source>
      <translation>„{word}“ im Satz anhören</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar_window.py" />
      <source>Foreword suggestions</source>
      <translation>Foreword-Vorschläge</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/editor_bar.py" />
      <source>Tab takes the first offer, and → a word of it. For another, tap its key.</source>
      <translation>Tab übernimmt den ersten Vorschlag, → ein Wort davon. Für andere deren Taste antippen.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/editor_bar.py" />
      <source>Tab takes the first offer, and → a word of it. For another, press its key.</source>
      <translation>Tab übernimmt den ersten Vorschlag, → ein Wort davon. Für andere deren Taste drücken.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/editor_bar.py" />
      <source>Hide the bar</source>
      <translation>Leiste ausblenden</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/offer_bar.py" />
      <source>“{word}” is now in My words.</source>
      <translation>„{word}“ steht jetzt in „Meine Wörter“.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/offer_bar.py" />
      <source>Add “{word}” to my words</source>
      <translation>„{word}“ zu meinen Wörtern hinzufügen</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/panel.py" />
      <source>Check words</source>
      <translation>Wörter prüfen</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/panel.py" />
      <source>Now choose a word</source>
      <translation>Jetzt Wort wählen</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/panel.py" />
      <source>More phrases</source>
      <translation>Weitere Phrasen</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/panel.py" />
      <source>Hear “{word}”</source>
      <translation>„{word}“ anhören</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/panel.py" />
      <source>Never suggest “{word}”</source>
      <translation>„{word}“ nie vorschlagen</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>No more doubtful words were found.</source>
      <translation>Es wurden keine weiteren zweifelhaften Wörter gefunden.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>In {languages}, only spelling was checked: a real word in the wrong place is not found.</source>
      <translation>{languages}: Nur die Schreibung wurde geprüft. Ein richtiges Wort an falscher Stelle wird nicht gefunden.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/suggestions/review.py" />
      <source>{n:,} words were fixed. Undo takes them all back.</source>
      <translation>
        <numerusform>{n:,} Wort wurde korrigiert. Rückgängig nimmt das zurück.</numerusform>
        <numerusform>{n:,} Wörter wurden korrigiert. Rückgängig nimmt alle zurück.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>No fix is sure enough to make unseen.</source>
      <translation>Keine Korrektur ist sicher genug, um sie ungeprüft zu übernehmen.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>Looking for the next doubtful word…</source>
      <translation>Das nächste zweifelhafte Wort wird gesucht…</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>“{word}” is not a word that I know.</source>
      <translation>Das Wort „{word}“ kenne ich nicht.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>“{word}” needs a capital.</source>
      <translation>„{word}“ braucht einen Großbuchstaben.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>This mark is doubled, or has a space before it.</source>
      <translation>Dieses Zeichen ist doppelt oder steht nach einem Leerzeichen.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>“{word}” means: {meaning}</source>
      <translation>„{word}“ bedeutet: {meaning}</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>“{word}” may be the wrong word here.</source>
      <translation>„{word}“ ist hier vielleicht das falsche Wort.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/suggestions/review.py" />
      <source>{n} to check</source>
      <translation>
        <numerusform>{n} zu prüfen</numerusform>
        <numerusform>{n} zu prüfen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>Spelling checked</source>
      <translation>Schreibung geprüft</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>All checked</source>
      <translation>Alles geprüft</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/tiles.py" />
      <source>Suggestion {number}: {word}</source>
      <translation>Vorschlag {number}: {word}</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/tiles.py" />
      <source>Ending: {word}</source>
      <translation>Endung: {word}</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/tiles.py" />
      <source>Fix {number}: {word}</source>
      <translation>Korrektur {number}: {word}</translation>
    </message>
    <message>
      <location filename="../../app/talk/area.py" />
      <source>The notice</source>
      <translation>Der Hinweis</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Put first</source>
      <translation>An den Anfang</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Earlier</source>
      <translation>Nach vorn</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Later</source>
      <comment>in an order</comment>
      <translation>Nach hinten</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Move to…</source>
      <translation>Verschieben nach…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Change…</source>
      <translation>Ändern…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Short label…</source>
      <translation>Kurzer Name…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Recording…</source>
      <translation>Aufnahme…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Picture…</source>
      <translation>Bild…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>New phrase…</source>
      <translation>Neue Phrase…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>New category…</source>
      <translation>Neue Kategorie…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Import…</source>
      <translation>Importieren…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Folder of recordings…</source>
      <translation>Ordner mit Aufnahmen…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Arrange phrases</source>
      <translation>Phrasen ordnen</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Remove category</source>
      <translation>Kategorie entfernen</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Now choose the category that it goes to.</source>
      <translation>Wählen Sie nun die Kategorie, in die sie kommt.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>The commands below apply to the marked phrase.</source>
      <translation>Die Befehle unten gelten für die markierte Phrase.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Choose a phrase or a category.</source>
      <translation>Wählen Sie einen Satz oder eine Kategorie.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Choose a phrase, or use the commands below on all of “{name}”.</source>
      <translation>Wählen Sie eine Phrase, oder wenden Sie die Befehle unten auf die ganze Kategorie „{name}“ an.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/arrange_view.py" />
      <source>Remove “{name}” with its {n:,} phrases?</source>
      <translation>
        <numerusform>„{name}“ mit {n:,} Phrase entfernen?</numerusform>
        <numerusform>„{name}“ mit {n:,} Phrasen entfernen?</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/arrange_view.py" />
      <source>This also removes {n:,} recordings.</source>
      <translation>
        <numerusform>Damit wird auch {n:,} Aufnahme entfernt.</numerusform>
        <numerusform>Damit werden auch {n:,} Aufnahmen entfernt.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Nothing is kept in private mode.</source>
      <translation>Im Privatmodus wird nichts aufbewahrt.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Choose another…</source>
      <translation>Anderes wählen…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>This phrase has a picture.</source>
      <translation>Diese Phrase hat ein Bild.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Pictures (*.png *.jpg *.jpeg *.svg);;All files (*)</source>
      <translation>Bilder (*.png *.jpg *.jpeg *.svg);;Alle Dateien (*)</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Choose a picture</source>
      <translation>Bild wählen</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Change the phrase</source>
      <translation>Phrase ändern</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Change the phrase. Its recording stays, and still says the old words.</source>
      <translation>Phrase ändern. Ihre Aufnahme bleibt und sagt weiter die alten Worte.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Rename the category</source>
      <translation>Kategorie umbenennen</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>A few words for its tile, or none to show the whole phrase</source>
      <translation>Ein paar Wörter für ihr Feld, oder keine, um die ganze Phrase zu zeigen</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>A new phrase for “{name}”</source>
      <translation>Eine neue Phrase für „{name}“</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>The name of the new category</source>
      <translation>Der Name der neuen Kategorie</translation>
    </message>
    <message>
      <location filename="../../app/talk/bottom_row.py" />
      <source>History</source>
      <comment>of what was said</comment>
      <translation>Verlauf</translation>
    </message>
    <message>
      <location filename="../../app/talk/editors.py" />
      <source>Your message</source>
      <translation>Ihre Nachricht</translation>
    </message>
    <message>
      <location filename="../../app/talk/editors.py" />
      <source>Your answer</source>
      <translation>Ihre Antwort</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Add to the message</source>
      <translation>In die Nachricht</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Forget one</source>
      <translation>Eines vergessen</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Forget all…</source>
      <translation>Alles vergessen…</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Say: {phrase}</source>
      <translation>Sagen: {phrase}</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>What you say will be listed here, to say again.</source>
      <translation>Was Sie sagen, steht dann hier, um es noch einmal zu sagen.</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Choose the one to forget.</source>
      <translation>Wählen Sie, was vergessen werden soll.</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Choose the one to add to your message.</source>
      <translation>Wählen Sie, was in Ihre Nachricht soll.</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Choose one to say it again. They are kept with your sentences.</source>
      <translation>Wählen Sie etwas, um es noch einmal zu sagen. Der Verlauf wird mit Ihren Sätzen aufbewahrt.</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Choose one to say it again. They are forgotten when Foreword closes.</source>
      <translation>Wählen Sie etwas, um es noch einmal zu sagen. Der Verlauf wird beim Beenden von Foreword vergessen.</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Forget everything in the history?</source>
      <translation>Den ganzen Verlauf vergessen?</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Forget</source>
      <translation>Vergessen</translation>
    </message>
    <message>
      <location filename="../../app/talk/large_text.py" />
      <source>Back to the keys</source>
      <translation>Zurück zu den Tasten</translation>
    </message>
    <message>
      <location filename="../../app/talk/large_text.py" />
      <source>Turn to face them</source>
      <translation>Zum Gegenüber drehen</translation>
    </message>
    <message>
      <location filename="../../app/talk/large_text.py" />
      <source>Speak</source>
      <translation>Sprechen</translation>
    </message>
    <message>
      <location filename="../../app/talk/large_text.py" />
      <source>Large text</source>
      <translation>Großer Text</translation>
    </message>
    <message>
      <location filename="../../app/talk/large_text.py" />
      <source>Your message shows here.</source>
      <translation>Hier erscheint Ihre Nachricht.</translation>
    </message>
    <message>
      <location filename="../../app/talk/message.py" />
      <source>They said: “{words}”</source>
      <translation>Gehört: „{words}“</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>They said…</source>
      <translation>Gehört…</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Saved</source>
      <translation>Gespeichert</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Save phrase</source>
      <translation>Phrase speichern</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>To unlock the other pages and Settings, type {code}.</source>
      <translation>Tippen Sie {code}, um die anderen Seiten und die Einstellungen zu entsperren.</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>That is not the number. Type {code}.</source>
      <translation>Das ist nicht die Zahl. Tippen Sie {code}.</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Unlock…</source>
      <translation>Entsperren…</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Lock the other pages</source>
      <translation>Andere Seiten sperren</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Longer rest (now {seconds} s)</source>
      <translation>Länger verweilen (jetzt {seconds} s)</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Shorter rest</source>
      <translation>Kürzer verweilen</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Slower scan (now {seconds} s)</source>
      <translation>Langsamer scannen (jetzt {seconds} s)</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Faster scan</source>
      <translation>Schneller scannen</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Smaller keys (now {size:.0%})</source>
      <translation>Kleinere Tasten (jetzt {size:.0%})</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Larger keys</source>
      <translation>Größere Tasten</translation>
    </message>
    <message>
      <location filename="../../app/talk/page.py" />
      <source>Talk</source>
      <translation>Reden</translation>
    </message>
    <message>
      <location filename="../../app/talk/page.py" />
      <source>Write a message, then press Speak.</source>
      <translation>Schreiben Sie etwas, dann „Sprechen“.</translation>
    </message>
    <message>
      <location filename="../../app/talk/page.py" />
      <source>Type it, and the suggestions will answer it. It is never learned.</source>
      <translation>Tippen Sie es, und die Vorschläge antworten darauf. Es wird nie gelernt.</translation>
    </message>
    <message>
      <location filename="../../app/talk/page.py" />
      <source>What did they say?</source>
      <translation>Was hat Ihr Gegenüber gesagt?</translation>
    </message>
    <message>
      <location filename="../../app/talk/phrases.py" />
      <source>Category: {name}</source>
      <translation>Kategorie: {name}</translation>
    </message>
    <message>
      <location filename="../../app/talk/phrases.py" />
      <source>Arrange…</source>
      <translation>Ordnen…</translation>
    </message>
    <message>
      <location filename="../../app/talk/phrases.py" />
      <source>An AI model wrote the phrases that came with Foreword. Check that they suit you.</source>
      <translation>Die mitgelieferten Sätze hat ein KI-Modell geschrieben. Prüfen Sie, ob sie zu Ihnen passen.</translation>
    </message>
    <message>
      <location filename="../../app/talk/tiles.py" />
      <source>Empty</source>
      <translation>Leer</translation>
    </message>
    <message>
      <location filename="../../app/talk/tiles.py" />
      <source>It has a recording</source>
      <translation>Mit Aufnahme</translation>
    </message>
    <message>
      <location filename="../../app/talk/tiles.py" />
      <source>More ({page} of {pages})</source>
      <translation>Mehr ({page} von {pages})</translation>
    </message>
    <message>
      <location filename="../../app/talk/tiles.py" />
      <source>Previous page</source>
      <translation>Vorige Seite</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>Boards, lists and recordings ({patterns});;All files (*)</source>
      <translation>Tafeln, Listen und Aufnahmen ({patterns});;Alle Dateien (*)</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>Import phrases</source>
      <translation>Phrasen importieren</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>A folder of recordings, each named by what it says</source>
      <translation>Ein Ordner mit Aufnahmen, jede nach ihrem Wortlaut benannt</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>All categories, as Open Board Format (*.obz)</source>
      <translation>Alle Kategorien, im Open Board Format (*.obz)</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>All categories, for a spreadsheet (*.csv)</source>
      <translation>Alle Kategorien, als Tabelle (*.csv)</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>The open category, as one board (*.obf)</source>
      <translation>Die offene Kategorie, als eine Tafel (*.obf)</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>Export phrases</source>
      <translation>Phrasen exportieren</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>Exported to {path}.</source>
      <translation>Nach {path} exportiert.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/transfer.py" />
      <source>It lacks {n:,} recordings.</source>
      <translation>
        <numerusform>Darin fehlt {n:,} Aufnahme.</numerusform>
        <numerusform>Darin fehlen {n:,} Aufnahmen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>These did not come in. Keep the originals.</source>
      <translation>Diese wurden nicht übernommen. Behalten Sie die Originale.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/transfer.py" />
      <source>Imported {n:,} new phrases.</source>
      <translation>
        <numerusform>{n:,} neue Phrase importiert.</numerusform>
        <numerusform>{n:,} neue Phrasen importiert.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/transfer.py" />
      <source>{n:,} recordings came in.</source>
      <translation>
        <numerusform>{n:,} Aufnahme wurde übernommen.</numerusform>
        <numerusform>{n:,} Aufnahmen wurden übernommen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/transfer.py" />
      <source>{n:,} entries were left out: they are hidden, too long, or not something to say.</source>
      <translation>
        <numerusform>{n:,} Eintrag wurde ausgelassen: Er ist verborgen, zu lang oder nichts zum Sagen.</numerusform>
        <numerusform>{n:,} Einträge wurden ausgelassen: Sie sind verborgen, zu lang oder nichts zum Sagen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/transfer.py" />
      <source>{n:,} pictures did not come in.</source>
      <translation>
        <numerusform>{n:,} Bild wurde nicht übernommen.</numerusform>
        <numerusform>{n:,} Bilder wurden nicht übernommen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/bars.py" />
      <source>Product</source>
      <translation>Produkt</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/cards.py" />
      <source>None are known</source>
      <translation>Keine bekannt</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/cards.py" />
      <source>As a vector of {count} numbers</source>
      <translation>Als Vektor aus {count} Zahlen</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/export.py" />
      <source>Save the picture</source>
      <translation>Bild speichern</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/formula.py" />
      <source>The sums</source>
      <translation>Die Rechnung</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/graph.py" />
      <source>{count} more…</source>
      <translation>{count} mehr…</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/graph.py" />
      <source>The first ones…</source>
      <translation>Die ersten…</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/graph.py" />
      <source>{count} left out</source>
      <translation>{count} ausgelassen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/widgets/charts/passages.py" />
      <source>{n} pieces</source>
      <translation>
        <numerusform>{n} Stück</numerusform>
        <numerusform>{n} Stücke</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/widgets/dialog.py" />
      <source>Choose…</source>
      <translation>Auswählen…</translation>
    </message>
    <message>
      <location filename="../../app/widgets/file_dialogs.py" />
      <source>Text (*.txt *.md *.gz *.bz2 *.xz);;All files (*)</source>
      <translation>Text (*.txt *.md *.gz *.bz2 *.xz);;Alle Dateien (*)</translation>
    </message>
    <message>
      <location filename="../../app/widgets/file_dialogs.py" />
      <source>{name} exists already. Replace it?</source>
      <translation>{name} ist schon vorhanden. Ersetzen?</translation>
    </message>
    <message>
      <location filename="../../app/widgets/job_progress.py" />
      <source>Keep the best model so far?</source>
      <translation>Das bisher beste Modell behalten?</translation>
    </message>
    <message>
      <location filename="../../app/widgets/job_progress.py" />
      <source>Go on training</source>
      <translation>Weiter trainieren</translation>
    </message>
    <message>
      <location filename="../../app/widgets/job_progress.py" />
      <source>It is downloaded once, and then the work goes on. You can write meanwhile.</source>
      <translation>Es wird einmal heruntergeladen, dann geht die Arbeit weiter. Sie können währenddessen schreiben.</translation>
    </message>
    <message>
      <location filename="../../app/widgets/textbox.py" />
      <source>Nothing was pasted: the text would pass {most:,} characters.</source>
      <translation>Es wurde nichts eingefügt: Der Text wäre länger als {most:,} Zeichen.</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Find</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Replace with</source>
      <translation>Ersetzen durch</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Match case</source>
      <translation>Groß/klein</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Whole words</source>
      <translation>Ganze Wörter</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>The text would pass {most:,} characters.</source>
      <translation>Der Text wäre länger als {most:,} Zeichen.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/write/find.py" />
      <source>{n:,} replaced</source>
      <translation>
        <numerusform>{n:,} ersetzt</numerusform>
        <numerusform>{n:,} ersetzt</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Not found</source>
      <translation>Nicht gefunden</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/write/find.py" />
      <source>{n:,} matches</source>
      <translation>
        <numerusform>{n:,} Treffer</numerusform>
        <numerusform>{n:,} Treffer</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Previous</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Replace</source>
      <translation>Ersetzen</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Replace all</source>
      <translation>Alle ersetzen</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Type in the other field</source>
      <translation>Ins andere Feld tippen</translation>
    </message>
    <message>
      <location filename="../../app/write/page.py" />
      <source>Write</source>
      <translation>Schreiben</translation>
    </message>
    <message>
      <location filename="../../app/write/page.py" />
      <source>Start typing, or pick a word.</source>
      <translation>Tippen Sie los oder wählen Sie ein Wort.</translation>
    </message>
    <message>
      <location filename="../../app/write/page.py" />
      <source>Read aloud</source>
      <translation>Vorlesen</translation>
    </message>
    <message>
      <location filename="../../app/write/page.py" />
      <source>Copy all</source>
      <translation>Alles kopieren</translation>
    </message>
    <message>
      <location filename="../../app/write/page.py" />
      <source>Tab takes the first fix. {keys} speaks each in turn.</source>
      <translation>Tab übernimmt die erste Korrektur. {keys} spricht sie der Reihe nach.</translation>
    </message>
    <message>
      <location filename="../../app/write/printing.py" />
      <source>Export as PDF</source>
      <translation>Als PDF exportieren</translation>
    </message>
    <message>
      <location filename="../../app/write/printing.py" />
      <source>Setting the pages…</source>
      <translation>Die Seiten werden gesetzt…</translation>
    </message>
    <message>
      <location filename="../../app/write/printing.py" />
      <source>The pages could not be written. Check the printer or the file.</source>
      <translation>Die Seiten konnten nicht ausgegeben werden. Prüfen Sie den Drucker oder die Datei.</translation>
    </message>
    <message>
      <location filename="../../app/write/read_aloud.py" />
      <source>&amp;Resume reading</source>
      <translation>Vorlesen &amp;fortsetzen</translation>
    </message>
    <message>
      <location filename="../../app/write/read_aloud.py" />
      <source>&amp;Read from the caret</source>
      <translation>Ab &amp;der Schreibmarke vorlesen</translation>
    </message>
    <message>
      <location filename="../../app/write/read_aloud.py" />
      <source>&amp;Pause reading</source>
      <translation>Vorlesen &amp;pausieren</translation>
    </message>
    <message>
      <location filename="../../app/write/read_aloud.py" />
      <source>Reading aloud</source>
      <translation>Es wird vorgelesen</translation>
    </message>
    <message>
      <location filename="../../app/write/read_aloud.py" />
      <source>Reading is paused</source>
      <translation>Das Vorlesen pausiert</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>Downloading</source>
      <translation>Herunterladen</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>{name} arrived damaged</source>
      <translation>{name} ist beschädigt angekommen</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>The Hugging Face hub is busy. The download goes on in {n} seconds.</source>
      <translation>Der Hugging-Face-Hub ist ausgelastet. Der Download geht in {n} Sekunden weiter.</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>{repository} is gated. Accept its terms on its page on the Hugging Face hub, then sign in with `hf auth login`.</source>
      <translation>{repository} ist zugangsbeschränkt. Akzeptieren Sie die Bedingungen auf seiner Seite im Hugging Face Hub und melden Sie sich dann mit `hf auth login` an.</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>The Hugging Face hub has no public model called {repository}. Check the spelling.</source>
      <translation>Im Hugging Face Hub gibt es kein öffentliches Modell namens {repository}. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>Could not download {repository}: the Hugging Face hub is busy. Try again in a few minutes.</source>
      <translation>{repository} konnte nicht heruntergeladen werden: Der Hugging-Face-Hub ist ausgelastet. Versuchen Sie es in einigen Minuten erneut.</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>Could not download {repository}: {cause}. Check the connection and the free disk space, then try again.</source>
      <translation>{repository} konnte nicht heruntergeladen werden: {cause}. Prüfen Sie die Verbindung und den freien Speicherplatz und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <location filename="../../engine/base/memory.py" />
      <source>{what} would not fit in memory: it needs about {needed}, and {free} is free. Close other programs, or {remedy}.</source>
      <translation>{what} passt nicht in den Arbeitsspeicher: Nötig sind etwa {needed}, frei sind {free}. Schließen Sie andere Programme oder {remedy}.</translation>
    </message>
    <message>
      <location filename="../../engine/base/progress.py" />
      <source>{size:.1f} GB</source>
      <translation>{size:.1f} GB</translation>
    </message>
    <message>
      <location filename="../../engine/base/progress.py" />
      <source>{size:.0f} MB</source>
      <translation>{size:.0f} MB</translation>
    </message>
    <message>
      <location filename="../../engine/base/progress.py" />
      <source>{size:.0f} kB</source>
      <translation>{size:.0f} kB</translation>
    </message>
    <message>
      <location filename="../../engine/base/storage.py" />
      <source>Could not write {path}: {reason}.</source>
      <translation>{path} konnte nicht geschrieben werden: {reason}.</translation>
    </message>
    <message>
      <location filename="../../engine/base/storage.py" />
      <source>{output} is read by this command, and would be destroyed. Name another file for the output.</source>
      <translation>{output} wird von diesem Vorgang gelesen und würde zerstört. Geben Sie für die Ausgabe eine andere Datei an.</translation>
    </message>
    <message>
      <location filename="../../engine/base/storage.py" />
      <source>{path} is damaged ({error}). Restore it from a copy, or remove the model and make it again.</source>
      <translation>{path} ist beschädigt ({error}). Stellen Sie die Datei aus einer Kopie wieder her, oder entfernen Sie das Modell und erstellen Sie es neu.</translation>
    </message>
    <message>
      <location filename="../../engine/base/storage.py" />
      <source>it states no format version</source>
      <translation>die Formatversion fehlt</translation>
    </message>
    <message>
      <location filename="../../engine/base/storage.py" />
      <source>{path} was written by a newer Foreword (format {found}; this one reads up to {newest}). Upgrade Foreword to open it.</source>
      <translation>{path} stammt von einem neueren Foreword (Format {found}; dieses liest bis {newest}). Aktualisieren Sie Foreword, um die Datei zu öffnen.</translation>
    </message>
    <message>
      <location filename="../../engine/base/torch_support.py" />
      <source>Without PyTorch, Foreword cannot train a network, adapt a model to your writing, use a GPU, or open a pretrained model outside the Llama family. All else works.</source>
      <translation>Ohne PyTorch kann Foreword kein Netz trainieren, kein Modell an Ihre Texte anpassen, keine GPU nutzen und kein vortrainiertes Modell außerhalb der Llama-Familie öffnen. Alles andere funktioniert.</translation>
    </message>
    <message>
      <location filename="../../engine/base/torch_support.py" />
      <source>This needs PyTorch, which is not installed yet.</source>
      <translation>Dafür wird PyTorch benötigt, das noch nicht installiert ist.</translation>
    </message>
    <message>
      <location filename="../../engine/base/torch_support.py" />
      <source>This needs PyTorch, which is not made for this kind of computer.</source>
      <translation>Dafür wird PyTorch benötigt, das es für diese Art von Computer nicht gibt.</translation>
    </message>
    <message>
      <location filename="../../engine/base/translation.py" />
      <source>{figure}%</source>
      <translation>{figure} %</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>Scoring</source>
      <translation>Bewerten</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>words and punctuation; all known</source>
      <translation>Wörter und Satzzeichen; alle bekannt</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>tokens; {count:,} known</source>
      <translation>Token; {count:,} bekannt</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>words and punctuation; {count:,} known</source>
      <translation>Wörter und Satzzeichen; {count:,} bekannt</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>words; {count:,} known</source>
      <translation>Wörter; {count:,} bekannt</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>Opening {title}</source>
      <translation>Öffnen von {title}</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>{title} gives scores, not probabilities: it has no perplexity.</source>
      <translation>{title} liefert Bewertungen, keine Wahrscheinlichkeiten: Es hat keine Perplexität.</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>{title} gives {zeros:,} of the tokens probability zero, so its perplexity is infinite.</source>
      <translation>{title} gibt {zeros:,} der Token die Wahrscheinlichkeit null, daher ist seine Perplexität unendlich.</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>{share:.0%} of this text is in the training text of {title}, so its figures flatter it. Test on text that it has not seen.</source>
      <translation>{share:.0%} dieses Textes stehen im Trainingstext von {title}, daher sind seine Werte geschönt. Testen Sie mit Text, den es nicht kennt.</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>These models have different vocabularies, so their perplexities cannot be compared. Their accuracy and savings can. Models of one text share a vocabulary if they are trained with the same least count (--min-count).</source>
      <translation>Diese Modelle haben verschiedene Wortschätze, daher sind ihre Perplexitäten nicht vergleichbar, wohl aber Trefferquote und Ersparnis. Modelle eines Textes teilen einen Wortschatz, wenn sie mit derselben Mindestanzahl (--min-count) trainiert werden.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/attention.py" />
      <source>How much “{query}” attends to “{key}”</source>
      <translation>Wie stark „{query}“ auf „{key}“ achtet</translation>
    </message>
    <message>
      <location filename="../../engine/explore/attention.py" />
      <source>its query · the other’s key, each of d numbers</source>
      <translation>seine Anfrage · der Schlüssel des anderen, je d Zahlen</translation>
    </message>
    <message>
      <location filename="../../engine/explore/byte_pairs.py" />
      <source>the commonest pair at merge {place:,}</source>
      <translation>das häufigste Paar bei Verschmelzung {place:,}</translation>
    </message>
    <message>
      <location filename="../../engine/explore/byte_pairs.py" />
      <source>“{piece}” is one character, as it was.</source>
      <translation>„{piece}“ ist ein einzelnes Zeichen geblieben.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/byte_pairs.py" />
      <source>How “{piece}” was made</source>
      <translation>Wie „{piece}“ entstand</translation>
    </message>
    <message>
      <location filename="../../engine/explore/contest.py" />
      <source>A contest needs {fewest} sentences or more, and this text has {count}. Choose a longer one.</source>
      <translation>Ein Wettstreit braucht mindestens {fewest} Sätze, und dieser Text hat {count}. Wählen Sie einen längeren.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/contest.py" />
      <source>Perplexity per word or sentence end, on {steps:,} unseen ones. Vocabulary: {words:,} words; the rest ({unknown:.0%}) count as one.</source>
      <translation>Perplexität je Wort oder Satzende, auf {steps:,} ungesehenen. Wortschatz: {words:,} Wörter; die übrigen ({unknown:.0%}) zählen als eines.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/contest.py" />
      <source>LSTM {first:.0%} + 5-gram {second:.0%}</source>
      <translation>LSTM {first:.0%} + 5-Gramm {second:.0%}</translation>
    </message>
    <message>
      <location filename="../../engine/explore/contest.py" />
      <source>two networks have learned {name}</source>
      <translation>zwei Netze haben {name} gelernt</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>Sampling</source>
      <translation>Generieren</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>Synthetic: sampled from English</source>
      <translation>Synthetisch: mit Englisch generiert</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>with practice-1 and practice-2, from synthetic text</source>
      <translation>zusammen mit practice-1 und practice-2, aus synthetischem Text</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>its perplexity, per word or end</source>
      <translation>seine Perplexität, je Wort oder Ende</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>The whole sentence, W</source>
      <translation>Der ganze Satz, W</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>the chance that an unlisted word or number is written just so</source>
      <translation>die Chance, dass ein nicht geführtes Wort oder eine Zahl genau so geschrieben wird</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>The model does not list “{word}”</source>
      <translation>Das Modell führt „{word}“ nicht</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>spelling</source>
      <translation>Schreibung</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>the model’s own figure</source>
      <translation>die Angabe des Modells</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>by Zipf’s law, much the same at every rank r</source>
      <translation>nach dem Zipfschen Gesetz bei jedem Rang r etwa gleich</translation>
    </message>
    <message>
      <location filename="../../engine/explore/guessing.py" />
      <source>The game needs a sentence of two words or more.</source>
      <translation>Das Spiel braucht einen Satz mit mindestens zwei Wörtern.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/held_out.py" />
      <source>Z is the sum of all the scores after this history</source>
      <translation>Z ist die Summe aller Bewertungen nach diesem Kontext</translation>
    </message>
    <message>
      <location filename="../../engine/explore/held_out.py" />
      <source>the perplexity</source>
      <translation>die Perplexität</translation>
    </message>
    <message>
      <location filename="../../engine/explore/held_out.py" />
      <source>one zero makes it infinite</source>
      <translation>eine einzige Null macht sie unendlich</translation>
    </message>
    <message>
      <location filename="../../engine/explore/markov.py" />
      <source>There is room for a sentence of {most} words.</source>
      <translation>Hier ist Platz für einen Satz von {most} Wörtern.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/naturalness.py" />
      <source>How many times as likely {one} is as {other}</source>
      <translation>Wievielmal so wahrscheinlich {one} ist wie {other}</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>the zeros leave one row of the table E</source>
      <translation>die Nullen lassen eine Zeile der Tabelle E übrig</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>The first number in the embedding of “{word}”</source>
      <translation>Die erste Zahl der Einbettung von „{word}“</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>the other {count:,} places hold 0</source>
      <translation>die anderen {count:,} Stellen sind 0</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>From the hidden layer to “{word}”, by its row of W₂</source>
      <translation>Von der verdeckten Schicht zu „{word}“, über seine Zeile von W₂</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>{count:,} weights × the embeddings, + a bias</source>
      <translation>{count:,} Gewichte × die Einbettungen, + ein Bias</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>tanh keeps it between −1 and 1</source>
      <translation>tanh hält es zwischen −1 und 1</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>its memory: what is kept of the old, and let in of the new</source>
      <translation>ihr Gedächtnis: was vom Alten bleibt und vom Neuen hereinkommt</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>Hidden unit {n}, after “{word}”</source>
      <translation>Verdeckte Einheit {n}, nach „{word}“</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>the forget gate; i, o and g have weights of their own</source>
      <translation>das Vergessenstor; i, o und g haben eigene Gewichte</translation>
    </message>
    <message>
      <location filename="../../engine/explore/perplexity.py" />
      <source>Perplexity: {title}</source>
      <translation>Perplexität: {title}</translation>
    </message>
    <message>
      <location filename="../../engine/explore/perplexity.py" />
      <source>as if each step were a choice among so many</source>
      <translation>als wäre jeder Schritt eine Wahl unter so vielen</translation>
    </message>
    <message>
      <location filename="../../engine/explore/perplexity.py" />
      <source>for “{words} …”</source>
      <translation>für „{words} …“</translation>
    </message>
    <message>
      <location filename="../../engine/explore/perplexity.py" />
      <source>the words of the test text, and the ends of its sentences</source>
      <translation>die Wörter des Testtextes und seine Satzenden</translation>
    </message>
    <message>
      <location filename="../../engine/explore/perplexity.py" />
      <source>This needs a text of five sentences or more.</source>
      <translation>Dafür ist ein Text mit mindestens fünf Sätzen nötig.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/skip_gram.py" />
      <source>This needs a sentence of two words or more.</source>
      <translation>Dafür braucht es einen Satz mit mindestens zwei Wörtern.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/skip_gram.py" />
      <source>The plane has room for {most} different words, and this text has {count}.</source>
      <translation>Die Ebene hat Platz für {most} verschiedene Wörter, und dieser Text hat {count}.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/skip_gram.py" />
      <source>first coordinate; y is 1 for the true word, and else 0</source>
      <translation>erste Koordinate; y ist 1 beim richtigen Wort, sonst 0</translation>
    </message>
    <message>
      <location filename="../../engine/explore/skip_gram.py" />
      <source>first coordinate: the mean of their v</source>
      <translation>erste Koordinate: Mittel ihrer v</translation>
    </message>
    <message>
      <location filename="../../engine/explore/skip_gram.py" />
      <source>Softmax. Each v is a row of W₁ ({words} × 2), and each u of W₂ ({words} × 2)</source>
      <translation>Softmax. Jedes v ist eine Zeile von W₁ ({words} × 2), jedes u eine von W₂ ({words} × 2)</translation>
    </message>
    <message>
      <location filename="../../engine/explore/texts.py" />
      <source>The toy corpus takes {most:,} characters at most. Shorten it, or choose the text as a file of your own.</source>
      <translation>Das Minikorpus fasst höchstens {most:,} Zeichen. Kürzen Sie es oder wählen Sie den Text als eigene Datei.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/texts.py" />
      <source>The toy corpus has no words. Type a sentence or two into it.</source>
      <translation>Das Minikorpus enthält keine Wörter. Tippen Sie ein oder zwei Sätze hinein.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/two_corpora.py" />
      <source>the other corpus lacks “{word}”</source>
      <translation>dem anderen Korpus fehlt „{word}“</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>imported</source>
      <translation>importiert</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>A mixture needs two or more different models.</source>
      <translation>Eine Mischung braucht mindestens zwei verschiedene Modelle.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Give {count} weights, or a text to fit them on, but not both.</source>
      <translation>Geben Sie {count} Gewichte an oder einen Text, an dem sie bestimmt werden, aber nicht beides.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Opening the models</source>
      <translation>Öffnen der Modelle</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Fitting the weights</source>
      <translation>Bestimmen der Gewichte</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Mixture</source>
      <translation>Mischung</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>a mixture of {source}</source>
      <translation>eine Mischung aus {source}</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>A pretrained model needs no import: choose {path} as the model.</source>
      <translation>Ein vortrainiertes Modell muss nicht importiert werden: Wählen Sie {path} als Modell.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Checking the model</source>
      <translation>Prüfen des Modells</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>a {order}-gram model of {count:,} words</source>
      <translation>ein {order}-Gramm-Modell mit {count:,} Wörtern</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Word vectors, imported</source>
      <translation>Wortvektoren, importiert</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>vectors of {dimensions} numbers for the file's first {count:,} words</source>
      <translation>Vektoren aus {dimensions} Zahlen für die ersten {count:,} Wörter der Datei</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>vectors of {dimensions} numbers for {count:,} words</source>
      <translation>Vektoren aus {dimensions} Zahlen für {count:,} Wörter</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>{path} exists already. Name a new folder for the model.</source>
      <translation>{path} existiert bereits. Geben Sie für das Modell einen neuen Ordner an.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>{title} cannot be exported. Export its parts.</source>
      <translation>{title} lässt sich nicht exportieren. Exportieren Sie seine Teile.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>{title} cannot be exported. Its files are in {path}.</source>
      <translation>{title} lässt sich nicht exportieren. Seine Dateien liegen in {path}.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Only your own models can be renamed, and {title} is not one.</source>
      <translation>Nur eigene Modelle lassen sich umbenennen, und {title} ist keines.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Only your own and downloaded models can be removed, not {name}.</source>
      <translation>Nur eigene und heruntergeladene Modelle lassen sich entfernen, nicht {name}.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>{title} is part of {name}. Remove that one first.</source>
      <translation>{title} ist Teil von {name}. Entfernen Sie zuerst dieses Modell.</translation>
    </message>
    <message>
      <location filename="../../engine/library/loading.py" />
      <source>{name} ({description}) does not predict words. Choose another model.</source>
      <translation>{name} ({description}) sagt keine Wörter vorher. Wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
      <location filename="../../engine/library/loading.py" />
      <source>There is no device “{device}”. Choose one of {names}.</source>
      <translation>Es gibt kein Gerät „{device}“. Zur Wahl stehen {names}.</translation>
    </message>
    <message>
      <location filename="../../engine/library/loading.py" />
      <source>{name} is damaged: it is a part of itself.</source>
      <translation>{name} ist beschädigt: Es ist ein Teil von sich selbst.</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>Pretrained transformer</source>
      <translation>Vortrainierter Transformer</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>There is no model called “{name}”. Choose one of {names}; or lang:de for a language's words; or hf:OWNER/NAME for a model on the Hugging Face hub; or the path of a model's folder or of an ARPA file.</source>
      <translation>Es gibt kein Modell namens „{name}“. Zur Wahl stehen {names}; lang:de für die Wörter einer Sprache; hf:OWNER/NAME für ein Modell im Hugging Face Hub; oder der Pfad eines Modellordners oder einer ARPA-Datei.</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>There are no word frequencies for “{code}”. Choose one of {names}. Scripts without spaces, such as Chinese, Japanese and Thai, are not supported.</source>
      <translation>Für „{code}“ gibt es keine Worthäufigkeiten. Zur Wahl stehen {names}. Schriften ohne Leerzeichen, etwa Chinesisch, Japanisch und Thai, werden nicht unterstützt.</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>Word frequencies</source>
      <translation>Worthäufigkeiten</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>Speech and conversation, built in</source>
      <translation>Gesprochenes und Unterhaltungen, mitgeliefert</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>English</source>
      <translation>Englisch</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>Cannot be opened</source>
      <translation>Lässt sich nicht öffnen</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>ARPA file</source>
      <translation>ARPA-Datei</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>The folder {path} holds no model: it has no model.json or config.json.</source>
      <translation>Der Ordner {path} enthält kein Modell: Er hat weder model.json noch config.json.</translation>
    </message>
    <message>
      <location filename="../../engine/library/store.py" />
      <source>“{name}” cannot be a model's name. Use up to 50 letters, digits, spaces, dots and hyphens, such as my-mail; a name is not a path.</source>
      <translation>„{name}“ ist als Modellname nicht möglich. Verwenden Sie bis zu 50 Buchstaben, Ziffern, Leerzeichen, Punkte und Bindestriche, etwa meine-Mails; ein Name ist kein Pfad.</translation>
    </message>
    <message>
      <location filename="../../engine/library/store.py" />
      <source>The name “{name}” is taken. Choose another, or remove that model.</source>
      <translation>Der Name „{name}“ ist vergeben. Wählen Sie einen anderen oder entfernen Sie jenes Modell.</translation>
    </message>
    <message>
      <location filename="../../engine/library/store.py" />
      <source>Could not change {folder}: {reason}.</source>
      <translation>{folder} konnte nicht geändert werden: {reason}.</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>Small build, for the processor ({size})</source>
      <translation>Kleine Fassung, für den Prozessor ({size})</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>For an NVIDIA GPU too ({size})</source>
      <translation>Auch für eine NVIDIA-GPU ({size})</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>This download of Foreword keeps its own PyTorch, which is for the processor.</source>
      <translation>Dieser Download von Foreword behält sein eigenes PyTorch, das für den Prozessor ist.</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>Getting PyTorch</source>
      <translation>PyTorch wird geholt</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>pip found only a PyTorch for the processor. Check which index it is set to use.</source>
      <translation>pip fand nur ein PyTorch für den Prozessor. Prüfen Sie, welchen Index es verwendet.</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>PyTorch has no such build for this Python and this computer.</source>
      <translation>Für dieses Python und diesen Computer gibt es kein solches PyTorch.</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>Downloading {name} ({size})</source>
      <translation>{name} wird heruntergeladen ({size})</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>Installing PyTorch</source>
      <translation>PyTorch wird installiert</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>PyTorch could not be installed. Check the network and the free space, and try again. pip said: {cause}</source>
      <translation>PyTorch konnte nicht installiert werden. Prüfen Sie das Netzwerk und den freien Speicherplatz, und versuchen Sie es erneut. pip meldet: {cause}</translation>
    </message>
    <message>
      <location filename="../../engine/library/training.py" />
      <source>Training</source>
      <comment>as a subject</comment>
      <translation>Das Training</translation>
    </message>
    <message>
      <location filename="../../engine/library/training.py" />
      <source>use less text</source>
      <translation>verwenden Sie weniger Text</translation>
    </message>
    <message>
      <location filename="../../engine/library/training.py" />
      <source>Saving</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <location filename="../../engine/library/training.py" />
      <source>{description}; {count:,} different words, from {tokens:,} in {sentences:,} sentences</source>
      <translation>{description}; {count:,} verschiedene Wörter, aus {tokens:,} in {sentences:,} Sätzen</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/derivations.py" />
      <source>The cosine of a = “{one}” and b = “{other}”</source>
      <translation>Der Kosinus von a = „{one}“ und b = „{other}“</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/derivations.py" />
      <source>its count in this document</source>
      <translation>seine Häufigkeit in diesem Dokument</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/derivations.py" />
      <source>it is in {holding} of the {all} documents</source>
      <translation>es steht in {holding} der {all} Dokumente</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/derivations.py" />
      <source>The TF-IDF weight of “{word}” in {document}</source>
      <translation>Das TF-IDF-Gewicht von „{word}“ in {document}</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>concrete</source>
      <translation>konkret</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>living</source>
      <translation>lebend</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>animate</source>
      <translation>beseelt</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>human</source>
      <translation>menschlich</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>a plant</source>
      <translation>eine Pflanze</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>made by people</source>
      <translation>von Menschen gemacht</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>food or drink</source>
      <translation>Speise oder Getränk</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>a place</source>
      <translation>ein Ort</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>an event</source>
      <translation>ein Ereignis</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>a state</source>
      <translation>ein Zustand</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>a group</source>
      <translation>eine Gruppe</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>communication</source>
      <translation>Kommunikation</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>motion</source>
      <translation>Bewegung</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>contact</source>
      <translation>Berührung</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>change</source>
      <translation>Veränderung</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>creation</source>
      <translation>Herstellung</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>of the mind or senses</source>
      <translation>geistig oder sinnlich</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>of the body</source>
      <translation>körperlich</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>possession</source>
      <translation>Besitz</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>social</source>
      <translation>sozial</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>female</source>
      <translation>weiblich</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>male</source>
      <translation>männlich</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>adult</source>
      <translation>erwachsen</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>young</source>
      <translation>jung</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>takes an object</source>
      <translation>nimmt ein Objekt</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>about “{scale}”</source>
      <translation>betrifft „{scale}“</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>has an opposite</source>
      <translation>hat ein Gegenteil</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>has a comparative</source>
      <translation>hat einen Komparativ</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>pertains to a noun</source>
      <translation>bezieht sich auf ein Substantiv</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/plane.py" />
      <source>This needs two or more words that the vectors have.</source>
      <translation>Dazu braucht es mindestens zwei Wörter, die die Vektoren kennen.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/plane.py" />
      <source>These vectors have no other word.</source>
      <translation>Diese Vektoren haben kein weiteres Wort.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/sources.py" />
      <source>Counting</source>
      <translation>Zählen</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/sources.py" />
      <source>There are no words in this text, only numbers or signs.</source>
      <translation>Dieser Text enthält keine Wörter, nur Zahlen oder Zeichen.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/synsets.py" />
      <source>“{word}” is not in Foreword’s part of WordNet, which has single English nouns, verbs, adjectives and adverbs, and no names.</source>
      <translation>„{word}“ steht nicht in Forewords Teil von WordNet. Er enthält einzelne englische Substantive, Verben, Adjektive und Adverbien, aber keine Namen.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/term_document.py" />
      <source>This needs a text of two sentences or more.</source>
      <translation>Dazu braucht es einen Text mit mindestens zwei Sätzen.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/term_document.py" />
      <source>None of these words is in the text.</source>
      <translation>Keines dieser Wörter steht im Text.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/term_document.py" />
      <source>Para. {n}</source>
      <translation>Abs. {n}</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/term_document.py" />
      <source>Line {n}</source>
      <translation>Zeile {n}</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/term_document.py" />
      <source>Part {n}</source>
      <translation>Teil {n}</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>{path} holds no word vectors. Each line should be a word and then its numbers, with spaces between them.</source>
      <translation>{path} enthält keine Wortvektoren. Jede Zeile sollte ein Wort und dann seine Zahlen enthalten, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>{path} does not hold exactly one file of vectors. Unpack it, and import the one that you want: {names}</source>
      <translation>{path} enthält nicht genau eine Vektordatei. Entpacken Sie das Archiv, und importieren Sie die gewünschte: {names}</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>{path} is a whole fastText model. Import its .vec file instead.</source>
      <translation>{path} ist ein ganzes fastText-Modell. Importieren Sie stattdessen seine .vec-Datei.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>The vectors in {path} have more than {most:,} dimensions, the most that is taken.</source>
      <translation>Die Vektoren in {path} haben mehr als {most:,} Dimensionen, das erlaubte Höchstmaß.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>{path}, line {line:,}: expected a word and {count} finite numbers, such as -0.25, with spaces between them.</source>
      <translation>{path}, Zeile {line:,}: Erwartet werden ein Wort und {count} endliche Zahlen wie -0.25, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>{path} ends after {found:,} of the {declared:,} words that its first line declares. If you shortened it yourself, delete that line.</source>
      <translation>{path} endet nach {found:,} der {declared:,} Wörter, die die erste Zeile ankündigt. Wenn Sie die Datei selbst gekürzt haben, löschen Sie diese Zeile.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vectors.py" />
      <source>These vectors lack “{word}”: it was too rare in their text.</source>
      <translation>Diesen Vektoren fehlt „{word}“: Es war in ihrem Text zu selten.</translation>
    </message>
    <message>
      <location filename="../../engine/models/mixture.py" />
      <source>Stupid backoff gives scores, not probabilities, so it cannot be mixed. Train that model with another smoothing.</source>
      <translation>Stupid Backoff liefert Bewertungen, keine Wahrscheinlichkeiten, und lässt sich daher nicht mischen. Trainieren Sie das Modell mit einer anderen Glättung.</translation>
    </message>
    <message>
      <location filename="../../engine/models/mixture.py" />
      <source>each part’s weight × its probability</source>
      <translation>Gewicht jedes Teils × seine Wahrscheinlichkeit</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Feed-forward network</source>
      <translation>Feedforward-Netz</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>LSTM network</source>
      <translation>LSTM-Netz</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: TF-IDF</source>
      <translation>Wortvektoren: TF-IDF</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: LSA</source>
      <translation>Wortvektoren: LSA</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: HAL</source>
      <translation>Wortvektoren: HAL</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: Hellinger PCA</source>
      <translation>Wortvektoren: Hellinger-PCA</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: skip-gram</source>
      <translation>Wortvektoren: Skip-Gram</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: CBOW</source>
      <translation>Wortvektoren: CBOW</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>N-gram model</source>
      <translation>N-Gramm-Modell</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Linear interpolation</source>
      <translation>Lineare Interpolation</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Additive</source>
      <translation>Additiv</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Stupid backoff</source>
      <translation>Stupid Backoff</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Maximum likelihood</source>
      <translation>Maximum Likelihood</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>The order must be from 1 to {most}.</source>
      <translation>Die Ordnung muss zwischen 1 und {most} liegen.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>The window must be from 1 to {most}.</source>
      <translation>Das Fenster muss zwischen 1 und {most} liegen.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Alpha must be a positive number, such as 0.01 or 1.</source>
      <translation>Alpha muss eine positive Zahl sein, etwa 0,01 oder 1.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Weights are for the smoothing called interpolation.</source>
      <translation>Gewichte gibt es nur bei der Glättung durch Interpolation.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Give {order} weights, from the highest order down. One more, above 0, may follow for the uniform distribution.</source>
      <translation>Geben Sie {order} Gewichte an, von der höchsten Ordnung abwärts. Ein weiteres über 0 darf für die Gleichverteilung folgen.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Weights must be numbers of 0 or more, and not all 0.</source>
      <translation>Gewichte müssen Zahlen ab 0 sein und dürfen nicht alle 0 sein.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>“{text}” is not a list of weights, such as 0.7,0.3.</source>
      <translation>„{text}“ ist keine Liste von Gewichten wie 0.7,0.3.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/forward.py" />
      <source>its weights do not fit its description</source>
      <translation>seine Gewichte passen nicht zu seiner Beschreibung</translation>
    </message>
    <message>
      <location filename="../../engine/neural/model.py" />
      <source>the softmax, over {count:,} scores</source>
      <translation>Softmax über {count:,} Werte</translation>
    </message>
    <message>
      <location filename="../../engine/neural/model.py" />
      <source>embedding · hidden layer + bias</source>
      <translation>Einbettung · verdeckte Schicht + Bias</translation>
    </message>
    <message>
      <location filename="../../engine/neural/store.py" />
      <source>some weights are not numbers</source>
      <translation>manche Gewichte sind keine Zahlen</translation>
    </message>
    <message>
      <location filename="../../engine/neural/train.py" />
      <source>That is too little text for a network: it has {sentences} of the {fewest} sentences needed. Add more, or train an n-gram model.</source>
      <translation>Das ist zu wenig Text für ein Netz: Er hat {sentences} der nötigen {fewest} Sätze. Fügen Sie mehr hinzu oder trainieren Sie ein N-Gramm-Modell.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/train.py" />
      <source>On the validation text its perplexity is {network:.1f}, and a Kneser-Ney trigram's is {trigram:.1f}.</source>
      <translation>Auf dem Validierungstext beträgt seine Perplexität {network:.1f}, die eines Kneser-Ney-Trigramms {trigram:.1f}.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/train.py" />
      <source>A corpus of {tokens:,} words is usually too small for a network to beat an n-gram model by much, if at all. That takes about {small:,} or more.</source>
      <translation>Ein Korpus mit {tokens:,} Wörtern ist meist zu klein, als dass ein Netz ein N-Gramm-Modell deutlich übertreffen könnte. Dazu braucht es etwa {small:,} oder mehr.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/trainer.py" />
      <source>The GPU {error}. Train on the CPU.</source>
      <translation>Die GPU {error}. Trainieren Sie auf der CPU.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/trainer.py" />
      <source>Training ran out of memory. Close other programs, or use less text.</source>
      <translation>Dem Training ging der Speicher aus. Schließen Sie andere Programme, oder nehmen Sie weniger Text.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/trainer.py" />
      <source>Training</source>
      <translation>Training</translation>
    </message>
    <message>
      <location filename="../../engine/neural/trainer.py" />
      <source>The time budget ended the training after {epoch:.1f} epochs.</source>
      <translation>Das Zeitlimit hat das Training nach {epoch:.1f} Epochen beendet.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/trainer.py" />
      <source>The training went wrong: its loss is no longer a number (NaN). Nothing was saved. Try another seed, or train on the CPU if this was a GPU.</source>
      <translation>Das Training ist fehlgeschlagen: Der Verlust ist keine Zahl mehr (NaN). Es wurde nichts gespeichert. Versuchen Sie einen anderen Startwert oder trainieren Sie auf der CPU, falls es eine GPU war.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>the section ends after {found:,} of {expected:,} declared {n}-grams</source>
      <translation>der Abschnitt endet nach {found:,} von {expected:,} angegebenen {n}-Grammen</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>the file ends after {found:,} of {expected:,} declared {n}-grams</source>
      <translation>die Datei endet nach {found:,} von {expected:,} angegebenen {n}-Grammen</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>{path} lists no words.</source>
      <translation>{path} enthält keine Wörter.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>{source} is not an ARPA file: it has no \data\ line.</source>
      <translation>{source} ist keine ARPA-Datei: Die Zeile \data\ fehlt.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>expected “ngram {count}=COUNT”</source>
      <translation>erwartet wurde „ngram {count}=ANZAHL“</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>orders above {most} are not supported</source>
      <translation>Ordnungen über {most} werden nicht unterstützt</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>a {n}-gram has a probability, {n} words and perhaps a backoff</source>
      <translation>ein {n}-Gramm hat eine Wahrscheinlichkeit, {n} Wörter und eventuell ein Backoff-Gewicht</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>“{word}” is not among the 1-grams</source>
      <translation>„{word}“ ist nicht unter den 1-Grammen</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>a probability or backoff is not a number</source>
      <translation>eine Wahrscheinlichkeit oder ein Backoff-Gewicht ist keine Zahl</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>a probability or backoff is out of range</source>
      <translation>eine Wahrscheinlichkeit oder ein Backoff-Gewicht liegt außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>expected {heading}</source>
      <translation>erwartet wurde {heading}</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>the file ends before {heading}</source>
      <translation>die Datei endet vor {heading}</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>{source}, line {number}: {cause}. The file may be cut short or edited.</source>
      <translation>{source}, Zeile {number}: {cause}. Die Datei ist vielleicht unvollständig oder wurde bearbeitet.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>Stupid backoff gives scores, and an ARPA file holds only probabilities. Train the model with another smoothing to export it.</source>
      <translation>Stupid Backoff liefert Bewertungen, eine ARPA-Datei enthält aber nur Wahrscheinlichkeiten. Trainieren Sie das Modell mit einer anderen Glättung, um es zu exportieren.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>α is added to every count</source>
      <translation>α wird zu jeder Anzahl addiert</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>the words, the end of a sentence and the unknown word</source>
      <translation>die Wörter, das Satzende und das unbekannte Wort</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>the weights λ sum to 1</source>
      <translation>die Gewichte λ ergeben zusammen 1</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>the longest history was never seen, so the others share its λ</source>
      <translation>der längste Kontext kam nie vor, also teilen sich die anderen sein λ</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>a score: these do not sum to 1</source>
      <translation>ein Wert: Die Summe ist nicht 1</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>never seen, so it backs off</source>
      <translation>nie gesehen, daher Backoff</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>“{words}” was never seen</source>
      <translation>„{words}“ kam nie vor</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>all that the discount D took</source>
      <translation>alles, was der Abschlag D nahm</translation>
    </message>
    <message numerus="yes">
      <location filename="../../engine/ngram/counted.py" />
      <source>seen after {n:,} different words</source>
      <translation>
        <numerusform>nach {n:,} Wort gesehen</numerusform>
        <numerusform>nach {n:,} verschiedenen Wörtern gesehen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>never seen, so called impossible</source>
      <translation>nie gesehen, gilt also als unmöglich</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>undefined: the history was never seen</source>
      <translation>undefiniert: Der Kontext kam nie vor</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/model.py" />
      <source>the model lists this {n}-gram, with its logarithm</source>
      <translation>das Modell führt dieses {n}-Gramm mit seinem Logarithmus</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/model.py" />
      <source>not listed, so it backs off, with the weight γ</source>
      <translation>nicht verzeichnet, daher Backoff mit dem Gewicht γ</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/npz.py" />
      <source>its tables differ in length</source>
      <translation>die Tabellen sind verschieden lang</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/npz.py" />
      <source>its n-grams are out of order</source>
      <translation>die N-Gramme sind nicht sortiert</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/npz.py" />
      <source>a probability is out of range</source>
      <translation>eine Wahrscheinlichkeit liegt außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/npz.py" />
      <source>its table does not fit its words</source>
      <translation>die Tabelle passt nicht zu den Wörtern</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/train.py" />
      <source>There is too little text to estimate three discounts at order {names}, so one discount was used there.</source>
      <translation>Der Text reicht nicht, um für Ordnung {names} drei Abschläge zu schätzen; dort wurde ein einziger verwendet.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/train.py" />
      <source>There is too little text to hold any out, so the orders have equal weights.</source>
      <translation>Der Text reicht nicht, um einen Teil zurückzuhalten, daher haben alle Ordnungen dasselbe Gewicht.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/train.py" />
      <source>The weights found, from order {order} down to uniform: {listed}.</source>
      <translation>Die gefundenen Gewichte, von Ordnung {order} bis zur Gleichverteilung: {listed}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/adapters.py" />
      <source>Could not write in {profile}: {reason}.</source>
      <translation>In {profile} konnte nicht geschrieben werden: {reason}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/database.py" />
      <source>The profile was not backed up. {error}</source>
      <translation>Das Profil wurde nicht gesichert. {error}</translation>
    </message>
    <message>
      <location filename="../../engine/personal/database.py" />
      <source>it is damaged</source>
      <translation>es ist beschädigt</translation>
    </message>
    <message>
      <location filename="../../engine/personal/database.py" />
      <source>Could not use the profile {path}: {cause}.</source>
      <translation>Das Profil {path} konnte nicht verwendet werden: {cause}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/__init__.py" />
      <source>{path} is a compiled dictionary. Import its .combined word list.</source>
      <translation>{path} ist ein kompiliertes Wörterbuch. Importieren Sie seine .combined-Wortliste.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/__init__.py" />
      <source>Could not read {path}: {cause}.</source>
      <translation>{path} konnte nicht gelesen werden: {cause}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/__init__.py" />
      <source>There are no words in {path}.</source>
      <translation>{path} enthält keine Wörter.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/__init__.py" />
      <source>{path} holds no dictionary.txt, as Gboard's export does. Unpack it first.</source>
      <translation>{path} enthält keine dictionary.txt wie ein Export von Gboard. Entpacken Sie das Archiv zuerst.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/dictionaries.py" />
      <source>its header does not end with a line of three hyphens</source>
      <translation>der Kopf endet nicht mit einer Zeile aus drei Bindestrichen</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/expanders.py" />
      <source>line {line} is not valid YAML</source>
      <translation>Zeile {line} ist kein gültiges YAML</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>The first mark of each line parts it</source>
      <translation>Das erste Zeichen jeder Zeile trennt sie</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>{source}, line {line}: {problem}. Nothing was imported.</source>
      <translation>{source}, Zeile {line}: {problem}. Es wurde nichts importiert.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>the word or phrase is missing</source>
      <translation>das Wort oder die Phrase fehlt</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>the phrase has over {limit:,} characters</source>
      <translation>die Phrase hat mehr als {limit:,} Zeichen</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>“{text}” has a space, so it is no abbreviation</source>
      <translation>„{text}“ enthält ein Leerzeichen und ist daher keine Abkürzung</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>“{text}” is not one word</source>
      <translation>„{text}“ ist kein einzelnes Wort</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>the kind “{kind}” is not word, phrase or never</source>
      <translation>die Art „{kind}“ ist weder word noch phrase noch never</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>there are more than two cells; give the columns headings</source>
      <translation>es gibt mehr als zwei Zellen; geben Sie den Spalten Überschriften</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>this may be a count or an abbreviation; give the columns headings</source>
      <translation>das kann eine Anzahl oder eine Abkürzung sein; geben Sie den Spalten Überschriften</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>the count “{text}” is not written as a whole number</source>
      <translation>die Anzahl „{text}“ ist nicht als ganze Zahl geschrieben</translation>
    </message>
    <message>
      <location filename="../../engine/personal/media.py" />
      <source>Its file is missing or damaged. A backup may still have it.</source>
      <translation>Ihre Datei fehlt oder ist beschädigt. Vielleicht ist sie noch in einer Sicherung.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>Yes</source>
      <translation>Ja</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>No</source>
      <translation>Nein</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>Help</source>
      <translation>Hilfe</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>I need help</source>
      <translation>Ich brauche Hilfe</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>That phrase is in this category already.</source>
      <translation>Diese Phrase steht schon in dieser Kategorie.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>There is such a phrase already, with another recording.</source>
      <translation>Diese Phrase gibt es schon, mit einer anderen Aufnahme.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>There is a category called “{name}” already.</source>
      <translation>Es gibt schon eine Kategorie „{name}“.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>My phrases</source>
      <translation>Meine Phrasen</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>A phrase has from 1 to {most:,} characters.</source>
      <translation>Eine Phrase hat 1 bis {most:,} Zeichen.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>A name has from 1 to {most} characters.</source>
      <translation>Ein Name hat 1 bis {most} Zeichen.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/__init__.py" />
      <source>There are no phrases in {path}.</source>
      <translation>{path} enthält keine Phrasen.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/__init__.py" />
      <source>End the name with .obz, .obf or .csv, to say which format.</source>
      <translation>Der Name muss auf .obz, .obf oder .csv enden, um das Format anzugeben.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/board_export.py" />
      <source>The recordings are too large for one board. Export an .obz.</source>
      <translation>Die Aufnahmen sind zu groß für eine Tafel. Exportieren Sie eine .obz-Datei.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/board_media.py" />
      <source>The file only refers to it, and does not hold it.</source>
      <translation>Die Datei verweist nur darauf und enthält es nicht.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/board_media.py" />
      <source>It is damaged.</source>
      <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/found.py" />
      <source>That would make over {most:,} phrases. Nothing was imported.</source>
      <translation>Das ergäbe über {most:,} Phrasen. Nichts wurde importiert.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/open_board.py" />
      <source>{source} is not an Open Board file: it has no list of buttons.</source>
      <translation>{source} ist keine Open-Board-Datei: Die Liste der Felder fehlt.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/open_board.py" />
      <source>The text in {source}</source>
      <translation>Der Text in {source}</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/open_board.py" />
      <source>{source} holds no Open Board file (.obf).</source>
      <translation>{source} enthält keine Open-Board-Datei (.obf).</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/open_board.py" />
      <source>{source} is incomplete: it lacks {name}.</source>
      <translation>{source} ist unvollständig: {name} fehlt.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/open_board.py" />
      <source>{source} is not an Open Board file: {error}.</source>
      <translation>{source} ist keine Open-Board-Datei: {error}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/table.py" />
      <source>{source}, line {line}: there are more cells than headings. {advice}</source>
      <translation>{source}, Zeile {line}: Es gibt mehr Zellen als Überschriften. {advice}</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/table.py" />
      <source>Give the columns the headings category, phrase and label.</source>
      <translation>Geben Sie den Spalten die Überschriften Kategorie, Phrase und Beschriftung.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/recovery.py" />
      <source>It has been restored from its backup; your very latest words may be missing.</source>
      <translation>Es wurde aus der Sicherung wiederhergestellt; Ihre allerneuesten Wörter fehlen vielleicht.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/recovery.py" />
      <source>It had no sound backup, so it now holds what could still be read.</source>
      <translation>Es gab keine intakte Sicherung, daher enthält es jetzt, was noch lesbar war.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/recovery.py" />
      <source>The profile was damaged. {outcome} The old file is {aside}.</source>
      <translation>Das Profil war beschädigt. {outcome} Die alte Datei ist {aside}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/recovery.py" />
      <source>The profile was missing. {outcome}</source>
      <translation>Das Profil fehlte. {outcome}</translation>
    </message>
    <message>
      <location filename="../../engine/personal/saved_phrase.py" />
      <source>A phrase has from 1 to {most:,} characters, and its abbreviation has no spaces.</source>
      <translation>Eine Phrase hat 1 bis {most:,} Zeichen, und ihre Abkürzung enthält keine Leerzeichen.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/sound_files.py" />
      <source>The library soundfile is not installed.</source>
      <translation>Die Bibliothek soundfile ist nicht installiert.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/sound_files.py" />
      <source>It cannot be read as sound. Save it as WAV or MP3.</source>
      <translation>Die Datei lässt sich nicht als Ton lesen. Speichern Sie sie als WAV oder MP3.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/sound_files.py" />
      <source>It is silent.</source>
      <translation>Es ist nichts zu hören.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/sound_files.py" />
      <source>It is longer than {minutes} minutes.</source>
      <translation>Die Aufnahme ist länger als {minutes} Minuten.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>One moment, I am typing</source>
      <translation>Moment, ich schreibe</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Thank you</source>
      <translation>Danke</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Conversation</source>
      <translation>Gespräch</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Hello</source>
      <translation>Hallo</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>How are you?</source>
      <translation>Wie geht’s?</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Goodbye</source>
      <translation>Auf Wiedersehen</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please</source>
      <translation>Bitte</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Sorry</source>
      <translation>Entschuldigung</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I don’t know</source>
      <translation>Ich weiß es nicht</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please say that again</source>
      <translation>Bitte noch einmal sagen</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>That is not what I meant</source>
      <translation>Das habe ich nicht gemeint</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please let me finish</source>
      <translation>Bitte ausreden lassen</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Ask me yes or no questions</source>
      <translation>Bitte Ja-Nein-Fragen stellen</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I can hear and understand you</source>
      <translation>Ich höre und verstehe alles</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please talk to me directly</source>
      <translation>Bitte direkt mit mir sprechen</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Needs</source>
      <translation>Bedürfnisse</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am thirsty</source>
      <translation>Ich habe Durst</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am hungry</source>
      <translation>Ich habe Hunger</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I need the toilet</source>
      <translation>Ich muss zur Toilette</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I need my medicine</source>
      <translation>Ich brauche meine Medikamente</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please change my position</source>
      <translation>Bitte meine Lage ändern</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please move my screen</source>
      <translation>Bitte meinen Bildschirm ausrichten</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please charge my computer</source>
      <translation>Bitte meinen Computer aufladen</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I would like to rest</source>
      <translation>Ich möchte mich ausruhen</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Feelings</source>
      <translation>Befinden</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am fine</source>
      <translation>Mir geht es gut</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am tired</source>
      <translation>Ich bin müde</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am too hot</source>
      <translation>Mir ist zu warm</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am too cold</source>
      <translation>Mir ist kalt</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am in pain</source>
      <translation>Ich habe Schmerzen</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I feel sick</source>
      <translation>Mir ist übel</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>It is hard to breathe</source>
      <translation>Ich bekomme schlecht Luft</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am worried</source>
      <translation>Ich mache mir Sorgen</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Breathing</source>
      <translation>Atmung</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I can’t breathe</source>
      <translation>Ich bekomme keine Luft</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am choking</source>
      <translation>Ich ersticke</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I need suction</source>
      <translation>Ich muss abgesaugt werden</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Call an ambulance</source>
      <translation>Bitte einen Rettungswagen rufen</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please sit me up</source>
      <translation>Bitte richten Sie mich auf</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please help me cough</source>
      <translation>Bitte helfen Sie mir beim Husten</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please check my ventilator</source>
      <translation>Bitte prüfen Sie mein Beatmungsgerät</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please adjust my mask</source>
      <translation>Bitte richten Sie meine Maske</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Something is stuck in my throat</source>
      <translation>Mir steckt etwas im Hals</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please wipe my mouth</source>
      <translation>Bitte wischen Sie mir den Mund ab</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please stay with me</source>
      <translation>Bitte bleiben Sie bei mir</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I can breathe better now</source>
      <translation>Ich bekomme jetzt besser Luft</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Comfort</source>
      <translation>Lagerung</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Turn me onto my left side</source>
      <translation>Drehen Sie mich auf die linke Seite</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Turn me onto my right side</source>
      <translation>Drehen Sie mich auf die rechte Seite</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please lay me down</source>
      <translation>Bitte legen Sie mich hin</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am slipping down</source>
      <translation>Ich rutsche nach unten</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please move my head</source>
      <translation>Bitte lagern Sie meinen Kopf um</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please move my arms</source>
      <translation>Bitte lagern Sie meine Arme um</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please move my legs</source>
      <translation>Bitte lagern Sie meine Beine um</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I have an itch. Please scratch it</source>
      <translation>Es juckt. Bitte kratzen Sie mich</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Higher up</source>
      <translation>Weiter oben</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Lower down</source>
      <translation>Weiter unten</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>The other side</source>
      <translation>Auf der anderen Seite</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>That is the place</source>
      <translation>Genau da</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Pain</source>
      <translation>Schmerzen</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My head hurts</source>
      <translation>Mein Kopf tut weh</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My throat hurts</source>
      <translation>Mein Hals tut weh</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My neck hurts</source>
      <translation>Mein Nacken tut weh</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My chest hurts</source>
      <translation>Meine Brust tut weh</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My stomach hurts</source>
      <translation>Mein Bauch tut weh</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My back hurts</source>
      <translation>Mein Rücken tut weh</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My arm hurts</source>
      <translation>Mein Arm tut weh</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My leg hurts</source>
      <translation>Mein Bein tut weh</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>On my left</source>
      <translation>Auf meiner linken Seite</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>On my right</source>
      <translation>Auf meiner rechten Seite</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>The pain is very bad</source>
      <translation>Die Schmerzen sind sehr stark</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Point, and I will say where it hurts</source>
      <translation>Zeigen Sie, und ich sage, wo es wehtut</translation>
    </message>
    <message>
      <location filename="../../engine/personal/terms.py" />
      <source>“{word}” is not one word: letters, perhaps with digits, apostrophes or hyphens.</source>
      <translation>„{word}“ ist kein einzelnes Wort: Buchstaben, eventuell mit Ziffern, Apostrophen oder Bindestrichen.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/transfer.py" />
      <source>That is over {most:,} characters. Train a model on it, and mix that.</source>
      <translation>Das sind mehr als {most:,} Zeichen. Trainieren Sie damit ein Modell und mischen Sie dieses.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/transfer.py" />
      <source>There are no words in {names}.</source>
      <translation>In {names} stehen keine Wörter.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is not one word</source>
      <translation>Kein einzelnes Wort</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is not plain text</source>
      <translation>Kein reiner Text</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is too long for a phrase</source>
      <translation>Zu lang für eine Phrase</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>Its abbreviation has a space</source>
      <translation>Die Abkürzung enthält ein Leerzeichen</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It runs a script, or is filled in when used</source>
      <translation>Führt ein Skript aus oder wird erst bei Gebrauch ausgefüllt</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It presses keys</source>
      <translation>Drückt Tasten</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It changes a part of a word</source>
      <translation>Ändert einen Teil eines Wortes</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is a phone’s fix for a typing slip</source>
      <translation>Es ist die Korrektur eines Telefons für einen Tippfehler</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is marked as not to be suggested</source>
      <translation>Als „nicht vorschlagen“ markiert</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is forbidden only with these capitals</source>
      <translation>Nur in dieser Großschreibung verboten</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It names another file, to be imported by itself</source>
      <translation>Verweist auf eine Datei, die einzeln zu importieren ist</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is the total of the rows above</source>
      <translation>Die Summe der Zeilen darüber</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is the title of the list</source>
      <translation>Der Titel der Liste</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It could not be read</source>
      <translation>Nicht lesbar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../engine/ranking/alike.py" />
      <source>{title} cannot see what differs in {n:,} pairs of sentences, such as “{one}” and “{other}”. A pretrained model can.</source>
      <translation>
        <numerusform>{title} sieht bei {n:,} Satzpaar keinen Unterschied: „{one}“ und „{other}“. Ein vortrainiertes Modell sieht ihn.</numerusform>
        <numerusform>{title} sieht bei {n:,} Satzpaaren keinen Unterschied, etwa bei „{one}“ und „{other}“. Ein vortrainiertes Modell sieht ihn.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../engine/ranking/formulas.py" />
      <source>“{mark}” cannot join what stands beside it</source>
      <translation>„{mark}“ kann nicht verbinden, was daneben steht</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/formulas.py" />
      <source>it compares nothing</source>
      <translation>es wird nichts verglichen</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/formulas.py" />
      <source>it cannot be read from character {place} on</source>
      <translation>ab Zeichen {place} ist sie nicht lesbar</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/formulas.py" />
      <source>&amp; and | stand together without brackets</source>
      <translation>&amp; und | stehen ohne Klammern beieinander</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/formulas.py" />
      <source>its brackets do not match</source>
      <translation>die Klammern passen nicht zusammen</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/grouping.py" />
      <source>At line {line}, “{column}” changes among rows that would be read as one text.</source>
      <translation>In Zeile {line} wechselt „{column}“ zwischen Zeilen, die als ein Text gelesen würden.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/grouping.py" />
      <source>Line {line} has no “{column}”, so it is not clear which text it belongs to.</source>
      <translation>In Zeile {line} fehlt „{column}“, daher ist unklar, zu welchem Text sie gehört.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/grouping.py" />
      <source>The rows of one text do not follow each other. Sort the table by {columns}.</source>
      <translation>Die Zeilen eines Textes folgen nicht aufeinander. Sortieren Sie die Tabelle nach {columns}.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/grouping.py" />
      <source>A new text begins at line {line}, where the group changes only in its capitals.</source>
      <translation>In Zeile {line} beginnt ein neuer Text, obwohl sich die Gruppe nur in der Großschreibung ändert.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>It is not clear which column of {source} holds the sentences.</source>
      <translation>Es ist unklar, welche Spalte von {source} die Sätze enthält.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>{source}, line {line}: the total is left out.</source>
      <translation>{source}, Zeile {line}: Die Summe wird ausgelassen.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../engine/ranking/lists.py" />
      <source>{n:,} rows of {source} have no text, and are left out: lines {lines}.</source>
      <translation>
        <numerusform>{n:,} Zeile von {source} hat keinen Text und wird ausgelassen: Zeile {lines}.</numerusform>
        <numerusform>{n:,} Zeilen von {source} haben keinen Text und werden ausgelassen: Zeilen {lines}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>too deep or too long</source>
      <translation>zu tief verschachtelt oder zu lang</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>{source}, line {line}: this is not JSON ({cause}).</source>
      <translation>{source}, Zeile {line}: Das ist kein JSON ({cause}).</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>{source}, line {line}: expected a string, or a “sentence” field.</source>
      <translation>{source}, Zeile {line}: Erwartet wurde eine Zeichenkette oder ein Feld „sentence“.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>A table may have {most:,} columns.</source>
      <translation>Eine Tabelle darf {most:,} Spalten haben.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>There are no rows in {source}.</source>
      <translation>{source} enthält keine Zeilen.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source} has no line for “{name}”.</source>
      <translation>{source} hat keine Zeile für „{name}“.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source} must have a line for each of the {count:,} lists, in their order or after their ids.</source>
      <translation>{source} muss für jede der {count:,} Listen eine Zeile haben, in ihrer Reihenfolge oder nach ihrer Kennung.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source}, line {line}: expected “|||”.</source>
      <translation>{source}, Zeile {line}: „|||“ erwartet.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source}, line {line}: this is not an n-best list. Expected JSON, Moses’s “0 ||| words ||| …” or Kaldi’s “utterance-1 words”.</source>
      <translation>{source}, Zeile {line}: Das ist keine N-Besten-Liste. Erwartet wird JSON, „0 ||| Wörter ||| …“ von Moses oder „Äußerung-1 Wörter“ von Kaldi.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source} holds word numbers. Put their words.txt beside it.</source>
      <translation>{source} enthält Wortnummern. Legen Sie die zugehörige words.txt daneben.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source} needs the columns “id” and “hypothesis”.</source>
      <translation>{source} braucht die Spalten „id“ und „hypothesis“.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source}, line {line}: the id is missing.</source>
      <translation>{source}, Zeile {line}: Die ID fehlt.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>None: the best of each list is first</source>
      <translation>Keine: Das Beste jeder Liste steht zuerst</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>It is not clear which column of {source} holds the recogniser’s scores, of which higher is better.</source>
      <translation>Es ist unklar, welche Spalte von {source} die Bewertungen des Erkenners enthält, bei denen höher besser ist.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source}, line {line}</source>
      <translation>{source}, Zeile {line}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{place}: the score is missing.</source>
      <translation>{place}: Die Bewertung fehlt.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{place}: “{text}” is not a score.</source>
      <translation>{place}: „{text}“ ist keine Bewertung.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>{source}, line {line}: {cause}.</source>
      <translation>{source}, Zeile {line}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>each hypothesis must be a string, or an object with a “text”</source>
      <translation>jede Hypothese muss eine Zeichenkette oder ein Objekt mit „text“ sein</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>“reference” must be a string</source>
      <translation>„reference“ muss eine Zeichenkette sein</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>“{name}” must be a list of {count} numbers, one for each hypothesis</source>
      <translation>„{name}“ muss eine Liste von {count} Zahlen sein, eine je Hypothese</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>“{name}” must hold only finite numbers</source>
      <translation>„{name}“ darf nur endliche Zahlen enthalten</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>“hypotheses” must be a list of one or more strings</source>
      <translation>„hypotheses“ muss eine Liste mit mindestens einer Zeichenkette sein</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/pairs.py" />
      <source>The good and the bad sentences must be in different columns.</source>
      <translation>Die guten und die schlechten Sätze müssen in verschiedenen Spalten stehen.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/pairs.py" />
      <source>The pair on line {line} lacks a sentence.</source>
      <translation>Dem Paar in Zeile {line} fehlt ein Satz.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/pairs.py" />
      <source>{source} needs a header, and rows with two sentences each.</source>
      <translation>{source} braucht eine Kopfzeile und Zeilen mit je zwei Sätzen.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/sheet.py" />
      <source>There is no column “{name}” among {listed}.</source>
      <translation>Unter {listed} gibt es keine Spalte „{name}“.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/sheet.py" />
      <source>Foreword writes no workbooks. Name a .csv file, which any spreadsheet opens.</source>
      <translation>Foreword schreibt keine Arbeitsmappen. Wählen Sie eine .csv-Datei, die jede Tabellenkalkulation öffnet.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>{field} is missing</source>
      <translation>{field} fehlt</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>a field holds the wrong kind of value</source>
      <translation>ein Feld enthält einen Wert der falschen Art</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>{source} is not a SyntaxGym suite: {cause}.</source>
      <translation>{source} ist keine SyntaxGym-Suite: {cause}.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>its metric is not one of {names}</source>
      <translation>ihr Maß ist keines von {names}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>it has no items</source>
      <translation>sie hat keine Testfälle</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>in prediction {number}, {cause}</source>
      <translation>Vorhersage {number}: {cause}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>item {number} has no {region}</source>
      <translation>Testfall {number} hat kein {region}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>The suite {name} makes no predictions.</source>
      <translation>Die Suite {name} macht keine Vorhersagen.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: they differ only in spaces, which count as one.</source>
      <translation>„{one}“ liegt gleichauf mit „{other}“: Sie unterscheiden sich nur in Leerzeichen, die als eines zählen.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” is there twice.</source>
      <translation>„{one}“ steht zweimal da.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: they differ only in capitals or punctuation, which {title} cannot see.</source>
      <translation>„{one}“ liegt gleichauf mit „{other}“: Sie unterscheiden sich nur in Großschreibung oder Satzzeichen, die {title} nicht sieht.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: {title} knows how common words are, but not their order.</source>
      <translation>„{one}“ liegt gleichauf mit „{other}“: {title} kennt die Häufigkeit der Wörter, aber nicht ihre Reihenfolge.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: {title} does not know their words.</source>
      <translation>„{one}“ liegt gleichauf mit „{other}“: {title} kennt ihre Wörter nicht.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: the words are the same, and {title} has no evidence for either order.</source>
      <translation>„{one}“ liegt gleichauf mit „{other}“: Die Wörter sind dieselben, und {title} hat für keine der Reihenfolgen einen Beleg.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: {title} gives them the same score.</source>
      <translation>„{one}“ liegt gleichauf mit „{other}“: {title} bewertet sie gleich.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/variants.py" />
      <source>“{line}…” has too many variants. A line may have {most:,}; or one gap and {with_gap}.</source>
      <translation>„{line}…“ hat zu viele Varianten. Eine Zeile darf {most:,} haben, oder eine Lücke und {with_gap}.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/download.py" />
      <source>Preparing</source>
      <translation>Vorbereitung</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>This voice is a checkpoint of its training. Export it as ONNX.</source>
      <translation>Diese Stimme ist ein Zwischenstand ihres Trainings. Exportieren Sie sie als ONNX.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>Choose a folder with one Piper voice in it: one .onnx file, and its .onnx.json. This one has {count} .onnx files.</source>
      <translation>Wählen Sie einen Ordner mit einer Piper-Stimme: einer .onnx-Datei und ihrer .onnx.json. Dieser hat {count} .onnx-Dateien.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>The voice needs {name} beside it.</source>
      <translation>Die Stimme braucht daneben {name}.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>{name} does not describe a Piper voice: {error}.</source>
      <translation>{name} beschreibt keine Piper-Stimme: {error}.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>This voice's language is “{code}”. Only English ones can be used.</source>
      <translation>Die Sprache dieser Stimme ist „{code}“. Nur englische lassen sich verwenden.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>Only a voice that was trained on eSpeak's phonemes can be used.</source>
      <translation>Nur eine Stimme, die mit den Phonemen von eSpeak trainiert wurde, lässt sich verwenden.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>{name} makes no speech. It is damaged, or does not belong with its .onnx.json.</source>
      <translation>{name} erzeugt keine Sprache. Die Datei ist beschädigt oder passt nicht zu ihrer .onnx.json.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/synthesizer.py" />
      <source>The voice {name} is damaged. Remove it under Read ▸ Voice, and get it again.</source>
      <translation>Die Stimme {name} ist beschädigt. Entfernen Sie sie unter Vorlesen ▸ Stimme, und laden Sie sie neu.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/voices.py" />
      <source>An American woman</source>
      <translation>Eine Amerikanerin</translation>
    </message>
    <message>
      <location filename="../../engine/speech/voices.py" />
      <source>An American man</source>
      <translation>Ein Amerikaner</translation>
    </message>
    <message>
      <location filename="../../engine/speech/voices.py" />
      <source>A British woman; needs a faster computer</source>
      <translation>Eine Britin; braucht einen schnelleren Rechner</translation>
    </message>
    <message>
      <location filename="../../engine/text/corpus.py" />
      <source>The folder {path} holds no {names} file.</source>
      <translation>Der Ordner {path} enthält keine Datei vom Typ {names}.</translation>
    </message>
    <message>
      <location filename="../../engine/text/corpus.py" />
      <source> or </source>
      <translation> oder </translation>
    </message>
    <message>
      <location filename="../../engine/text/corpus.py" />
      <source>That is over {size} of text, the most that Foreword takes. Use a part of it, or train with KenLM and bring the ARPA file in with `foreword models import`.</source>
      <translation>Das sind mehr als {size} Text, das Höchstmaß für Foreword. Verwenden Sie einen Teil davon, oder trainieren Sie mit KenLM und importieren Sie die ARPA-Datei mit `foreword models import`.</translation>
    </message>
    <message>
      <location filename="../../engine/text/corpus.py" />
      <source>No word occurs {min_count} or more times in this text.</source>
      <translation>Kein Wort kommt in diesem Text mindestens {min_count}-mal vor.</translation>
    </message>
    <message>
      <location filename="../../engine/text/corpus.py" />
      <source>Finding the words</source>
      <translation>Suchen der Wörter</translation>
    </message>
    <message>
      <location filename="../../engine/text/documents.py" />
      <source>{path}, unpacked,</source>
      <translation>{path} (entpackt)</translation>
    </message>
    <message>
      <location filename="../../engine/text/documents.py" />
      <source>{path} is compressed. Unpack it first.</source>
      <translation>{path} ist komprimiert. Entpacken Sie die Datei zuerst.</translation>
    </message>
    <message>
      <location filename="../../engine/text/documents.py" />
      <source>{path} was saved as UTF-16. Export it from the mail program again.</source>
      <translation>{path} wurde als UTF-16 gespeichert. Exportieren Sie die Datei erneut aus dem E-Mail-Programm.</translation>
    </message>
    <message>
      <location filename="../../engine/text/documents.py" />
      <source>{path} is damaged, has a password, or is not the kind of file that its name says. Open it in the program that made it, and save it again or as plain text.</source>
      <translation>{path} ist beschädigt, hat ein Passwort oder ist nicht von der Art, die der Name angibt. Öffnen Sie die Datei im Programm, das sie erstellt hat, und speichern Sie sie erneut oder als reinen Text.</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Unicode</source>
      <translation>Unicode</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Western European</source>
      <translation>Westeuropäisch</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Central European</source>
      <translation>Mitteleuropäisch</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Cyrillic</source>
      <translation>Kyrillisch</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Greek</source>
      <translation>Griechisch</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Turkish</source>
      <translation>Türkisch</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Hebrew</source>
      <translation>Hebräisch</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Arabic</source>
      <translation>Arabisch</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Baltic</source>
      <translation>Baltisch</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Vietnamese</source>
      <translation>Vietnamesisch</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Chinese</source>
      <translation>Chinesisch</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Japanese</source>
      <translation>Japanisch</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Korean</source>
      <translation>Koreanisch</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>There is no encoding called “{name}”. Name one such as utf-8, windows-1250 or koi8-r.</source>
      <translation>Es gibt keine Kodierung namens „{name}“. Nennen Sie eine wie utf-8, windows-1250 oder koi8-r.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>a PDF</source>
      <translation>PDF</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>an RTF</source>
      <translation>RTF</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} is {kind} file. Save it as plain text, in UTF-8.</source>
      <translation>{source} ist eine {kind}-Datei. Speichern Sie sie als reinen Text in UTF-8.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} is not a text file. Save it as plain text, in UTF-8.</source>
      <translation>{source} ist keine Textdatei. Speichern Sie sie als reinen Text in UTF-8.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} is not a text file: line {line:,} has a NUL character. Delete that, or save the file as plain text, in UTF-8.</source>
      <translation>{source} ist keine Textdatei: Zeile {line:,} enthält ein NUL-Zeichen. Löschen Sie es, oder speichern Sie die Datei als reinen Text in UTF-8.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} was read as {encoding}, but has a stray byte in line {line:,}.</source>
      <translation>{source} wurde als {encoding} gelesen, hat aber in Zeile {line:,} ein ungültiges Byte.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} was read as {encoding}.</source>
      <translation>{source} wurde als {encoding} gelesen.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{path} is a spreadsheet. Save it as CSV first.</source>
      <translation>{path} ist eine Tabellendatei. Speichern Sie sie zuerst als CSV.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} is larger than {size}, the most that is taken.</source>
      <translation>{source} ist größer als das Höchstmaß von {size}.</translation>
    </message>
    <message>
      <location filename="../../engine/text/mail.py" />
      <source>A mail</source>
      <translation>Eine E-Mail</translation>
    </message>
    <message>
      <location filename="../../engine/text/rows.py" />
      <source>Close it, or write a quotation mark inside a quoted text twice.</source>
      <translation>Schließen Sie es, oder verdoppeln Sie ein Anführungszeichen innerhalb eines zitierten Textes.</translation>
    </message>
    <message>
      <location filename="../../engine/text/rows.py" />
      <source>a quotation mark is left open</source>
      <translation>Ein Anführungszeichen bleibt offen</translation>
    </message>
    <message>
      <location filename="../../engine/text/rows.py" />
      <source>a quotation mark is left open, or else one cell has several lines</source>
      <translation>Ein Anführungszeichen bleibt offen, oder eine Zelle hat mehrere Zeilen</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Tabs part the cells</source>
      <translation>Tabulatoren trennen die Zellen</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Semicolons part the cells</source>
      <translation>Semikolons trennen die Zellen</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Commas part the cells</source>
      <translation>Kommas trennen die Zellen</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Equals signs part the cells</source>
      <translation>Gleichheitszeichen trennen die Zellen</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Each line is one text</source>
      <translation>Jede Zeile ist ein Text</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Put quotation marks around a text that holds the separator.</source>
      <translation>Setzen Sie einen Text, der das Trennzeichen enthält, in Anführungszeichen.</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>It is one cell</source>
      <translation>Es ist eine Zelle</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>there is no header here</source>
      <translation>Hier steht keine Kopfzeile</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>there are {count} cells, not {width}</source>
      <translation>Es gibt {count} Zellen statt {width}</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>it is not clear whether “{mark}” parts two cells</source>
      <translation>Es ist unklar, ob „{mark}“ zwei Zellen trennt</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>{source}, line {line}: it is not clear how “{text}” is parted into cells.</source>
      <translation>{source}, Zeile {line}: Es ist unklar, wie „{text}“ in Zellen geteilt ist.</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>{source}, line {line}: it is not clear whether “{text}” is a header.</source>
      <translation>{source}, Zeile {line}: Es ist unklar, ob „{text}“ eine Kopfzeile ist.</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>It is a header</source>
      <translation>Es ist eine Kopfzeile</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>It is a row like the others</source>
      <translation>Es ist eine Zeile wie die anderen</translation>
    </message>
    <message>
      <location filename="../../engine/text/vocabulary.py" />
      <source>its words are out of order</source>
      <translation>die Wörter sind nicht sortiert</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/adaptation.py" />
      <source>Adapting</source>
      <comment>as a subject</comment>
      <translation>Die Anpassung</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/adaptation.py" />
      <source>choose a smaller model</source>
      <translation>wählen Sie ein kleineres Modell</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/adaptation.py" />
      <source>Opening the model</source>
      <translation>Öffnen des Modells</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/adaptation.py" />
      <source>The GPU {error}. Adapt on the CPU.</source>
      <translation>Die GPU {error}. Führen Sie die Anpassung auf der CPU aus.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/backends/huggingface.py" />
      <source>Foreword cannot run the {kind} architecture, which keeps no ordinary attention cache. Choose a model such as smollm2-135m.</source>
      <translation>Foreword kann die Architektur {kind} nicht ausführen, da sie keinen gewöhnlichen Attention-Cache hat. Wählen Sie ein Modell wie smollm2-135m.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/backends/lora.py" />
      <source>Learning how you write</source>
      <translation>Lernen, wie Sie schreiben</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/backends/torch_devices.py" />
      <source>this build of torch cannot drive it ({cause})</source>
      <translation>diese Version von torch kann es nicht ansteuern ({cause})</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/backends/torch_devices.py" />
      <source>ran out of memory</source>
      <translation>hatte nicht genug Speicher</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/backends/torch_devices.py" />
      <source>failed ({cause})</source>
      <translation>ist ausgefallen ({cause})</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>a checksum does not match</source>
      <translation>eine Prüfsumme stimmt nicht</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>model of no stated kind</source>
      <translation>Modell ohne Angabe der Art</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>{name} is not a causal language model (it is a {kind}), so it cannot predict the next word. Choose one such as smollm2-135m or hf:distilbert/distilgpt2.</source>
      <translation>{name} ist kein kausales Sprachmodell (sondern ein {kind}) und kann daher das nächste Wort nicht vorhersagen. Wählen Sie eines wie smollm2-135m oder hf:distilbert/distilgpt2.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>{name} has no safetensors weights. Foreword reads no other kind, because a pickled file can run code. Choose another model, or convert this one.</source>
      <translation>{name} hat keine Gewichte im Format safetensors. Foreword liest keine anderen, weil eine Pickle-Datei Code ausführen kann. Wählen Sie ein anderes Modell oder konvertieren Sie dieses.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>{name} has no {file}, which Foreword needs.</source>
      <translation>{name} fehlt die Datei {file}, die Foreword braucht.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>{name} is half downloaded or damaged ({error}). `foreword models download` repairs a model from the hub. Its files are in {folder}.</source>
      <translation>{name} ist nur halb heruntergeladen oder beschädigt ({error}). `foreword models download` repariert ein Modell aus dem Hub. Seine Dateien liegen in {folder}.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>The device {device} is not available: {fault}. Choose auto or cpu.</source>
      <translation>Das Gerät {device} ist nicht verfügbar: {fault}. Wählen Sie „Automatisch“ oder „CPU“.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>The GPU {error}, so the model now runs on the CPU.</source>
      <translation>Die GPU {error}, daher läuft das Modell jetzt auf der CPU.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>it needs a Mac with Apple silicon</source>
      <translation>es braucht einen Mac mit Apple-Chip</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>no NVIDIA GPU was found</source>
      <translation>es wurde keine NVIDIA-GPU gefunden</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>this download of Foreword leaves out CUDA, to stay small</source>
      <translation>dieser Download von Foreword lässt CUDA weg, um klein zu bleiben</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>this build of torch has no CUDA, which `foreword install-torch --gpu` gets</source>
      <translation>diesem torch fehlt CUDA, das `foreword install-torch --gpu` holt</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/runner.py" />
      <source>What the model had learned of your writing cannot be read. Adapt it again.</source>
      <translation>Was das Modell aus Ihren Texten gelernt hatte, ist nicht lesbar. Passen Sie es erneut an.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/runner.py" />
      <source>Could not load the model in {folder}: {cause}</source>
      <translation>Das Modell in {folder} konnte nicht geladen werden: {cause}</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/scoring.py" />
      <source>that the word ends here</source>
      <translation>dass das Wort hier endet</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/scoring.py" />
      <source>that the last word had ended, which is known</source>
      <translation>dass das letzte Wort zu Ende war, was bekannt ist</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/scoring.py" />
      <source>each subword’s P is from the network’s softmax</source>
      <translation>P jedes Teilworts stammt aus dem Softmax des Netzes</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/subwords.py" />
      <source>{path} is damaged: {error}</source>
      <translation>{path} ist beschädigt: {error}</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/subwords.py" />
      <source>The model in {folder} names no start or end token.</source>
      <translation>Das Modell in {folder} nennt kein Start- oder End-Token.</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take the first offer</source>
      <translation>Den ersten Vorschlag übernehmen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Tapped alone: take the second, third, fourth or fifth</source>
      <translation>Allein angetippt: den zweiten, dritten, vierten oder fünften übernehmen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take an offer or a fix by its number</source>
      <translation>Einen Vorschlag oder eine Korrektur nach Nummer übernehmen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>At the end of a line: take one word of the first offer</source>
      <translation>Am Zeilenende: ein Wort des ersten Vorschlags übernehmen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take one word of the first offer</source>
      <translation>Ein Wort des ersten Vorschlags übernehmen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Add the word just typed to My words</source>
      <translation>Das eben getippte Wort zu „Meine Wörter“ hinzufügen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Add -s</source>
      <translation>-s anhängen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Add -ing</source>
      <translation>-ing anhängen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Add -ed</source>
      <translation>-ed anhängen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Add -'s</source>
      <translation>-'s anhängen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Offer other words for the one at the caret</source>
      <translation>Andere Wörter für das Wort an der Schreibmarke anbieten</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move out of the editor</source>
      <translation>Den Editor verlassen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Hide the bar until the next word; stop reading, or close Find</source>
      <translation>Die Leiste bis zum nächsten Wort ausblenden; Vorlesen beenden oder Suchen schließen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take the first fix</source>
      <translation>Die erste Korrektur übernehmen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Hear each fix in turn</source>
      <translation>Die Korrekturen der Reihe nach anhören</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Next doubtful word</source>
      <translation>&amp;Nächstes zweifelhaftes Wort</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Go back to writing</source>
      <translation>Zurück zum Schreiben</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take the first offer, where the program does not need Tab</source>
      <translation>Den ersten Vorschlag übernehmen, wo das Programm Tab nicht braucht</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take an offer by its number</source>
      <translation>Einen Vorschlag nach Nummer übernehmen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>At the end of a line: take one word of the first offer, or all of it where the program needs Tab</source>
      <translation>Am Zeilenende: ein Wort des ersten Vorschlags übernehmen, oder den ganzen, wo das Programm Tab braucht</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Hide the bar until the next word</source>
      <translation>Die Leiste bis zum nächsten Wort ausblenden</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Undo the pick that you have just made</source>
      <translation>Die letzte Übernahme rückgängig machen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Read the selection aloud, or stop</source>
      <translation>Den markierten Text vorlesen oder aufhören</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Pause or resume</source>
      <translation>Pausieren oder fortsetzen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;New</source>
      <translation>&amp;Neu</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Open…</source>
      <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Open &amp;recent</source>
      <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Save</source>
      <translation>&amp;Speichern</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Save &amp;as…</source>
      <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Print…</source>
      <translation>&amp;Drucken…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Export as PDF…</source>
      <translation>&amp;Als PDF exportieren…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Save the &amp;chart…</source>
      <translation>Dia&amp;gramm speichern…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Back up everything…</source>
      <translation>Alles si&amp;chern…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Res&amp;tore a backup…</source>
      <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Undo the last restore</source>
      <translation>&amp;Letzte Wiederherstellung zurücknehmen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Quit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Undo</source>
      <translation>Rü&amp;ckgängig</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Redo</source>
      <translation>Wie&amp;derherstellen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Cu&amp;t</source>
      <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Copy</source>
      <translation>&amp;Kopieren</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Paste</source>
      <translation>&amp;Einfügen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Select &amp;all</source>
      <translation>Alles a&amp;uswählen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Other words…</source>
      <translation>A&amp;ndere Wörter…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Copy all &amp;writing</source>
      <translation>&amp;Ganzen Text kopieren</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Se&amp;nd to the program used before</source>
      <translation>An das zuvor benutzte &amp;Programm senden</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Send</source>
      <translation>Senden</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Send to the program used before</source>
      <translation>An das zuvor benutzte Programm senden</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Find…</source>
      <translation>&amp;Suchen…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Find ne&amp;xt</source>
      <translation>&amp;Weitersuchen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Find pre&amp;vious</source>
      <translation>Rückwär&amp;ts suchen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>R&amp;eplace…</source>
      <translation>E&amp;rsetzen…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Fix all the s&amp;ure ones</source>
      <translation>Alle sicheren &amp;korrigieren</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Read &amp;all</source>
      <translation>&amp;Alles vorlesen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Read all</source>
      <translation>Alles vorlesen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Speak the sentence</source>
      <translation>&amp;Satz sprechen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>St&amp;op speaking</source>
      <translation>Sp&amp;rachausgabe anhalten</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Voice…</source>
      <translation>Sti&amp;mme…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Save as soun&amp;d…</source>
      <translation>Als &amp;Ton speichern…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Hear the words that I point at</source>
      <translation>&amp;Wörter hören, auf die ich zeige</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Font and page…</source>
      <translation>Schrift &amp;und Seite…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Write</source>
      <translation>&amp;Schreiben</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Write page</source>
      <translation>Seite „Schreiben“</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Talk</source>
      <translation>&amp;Reden</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Talk page</source>
      <translation>Seite „Reden“</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Compare</source>
      <translation>&amp;Vergleichen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Explore</source>
      <translation>&amp;Erkunden</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Models</source>
      <translation>&amp;Modelle</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>On-screen &amp;keyboard</source>
      <translation>&amp;Bildschirmtastatur</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Probabilities</source>
      <translation>Wa&amp;hrscheinlichkeiten</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Floating keyboard</source>
      <translation>Schwebende &amp;Tastatur</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Floating keyboard</source>
      <translation>Schwebende Tastatur</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Zoom &amp;in</source>
      <translation>Heran&amp;zoomen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Zoom &amp;out</source>
      <translation>Her&amp;auszoomen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Normal size</source>
      <translation>Normale Größe</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>F&amp;ull screen</source>
      <translation>V&amp;ollbild</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>P&amp;resent</source>
      <translation>&amp;Präsentieren</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>My &amp;words…</source>
      <translation>&amp;Meine Wörter…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Get &amp;better suggestions</source>
      <translation>&amp;Bessere Vorschläge erhalten</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Private mode</source>
      <translation>&amp;Privatmodus</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Settings…</source>
      <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Suggest at the caret in other programs</source>
      <translation>In anderen Programmen an der &amp;Schreibmarke vorschlagen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Se&amp;ttings for other programs…</source>
      <translation>Ei&amp;nstellungen für andere Programme…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Manual</source>
      <translation>&amp;Handbuch</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Keys</source>
      <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Tour of language models</source>
      <translation>&amp;Rundgang durch Sprachmodelle</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Welcome…</source>
      <translation>&amp;Willkommen…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Try &amp;other programs…</source>
      <translation>Andere &amp;Programme testen…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;About Foreword</source>
      <translation>Über &amp;Foreword</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Open Foreword</source>
      <translation>&amp;Foreword öffnen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Repeat</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Read from here</source>
      <translation>Ab hier vorlesen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Word menu</source>
      <translation>Wortmenü</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Delete word</source>
      <translation>Wort löschen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Undo the last key</source>
      <translation>Letzte Taste rückgängig machen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Smaller</source>
      <translation>Kleiner</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Larger</source>
      <translation>Größer</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Hide words</source>
      <translation>Wörter verbergen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Follow my typing</source>
      <translation>Beim Tippen mitlesen</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Main window</source>
      <translation>Hauptfenster</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move ←</source>
      <translation>Schieben ←</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move left</source>
      <translation>Nach links schieben</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move ↑</source>
      <translation>Schieben ↑</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move up</source>
      <translation>Nach oben schieben</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move ↓</source>
      <translation>Schieben ↓</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move down</source>
      <translation>Nach unten schieben</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move →</source>
      <translation>Schieben →</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move right</source>
      <translation>Nach rechts schieben</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Bengali</source>
      <translation>Bengalisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Bulgarian</source>
      <translation>Bulgarisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Catalan</source>
      <translation>Katalanisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Czech</source>
      <translation>Tschechisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Danish</source>
      <translation>Dänisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Dutch</source>
      <translation>Niederländisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Filipino</source>
      <translation>Filipino</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Finnish</source>
      <translation>Finnisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>French</source>
      <translation>Französisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>German</source>
      <translation>Deutsch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Hindi</source>
      <translation>Hindi</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Hungarian</source>
      <translation>Ungarisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Icelandic</source>
      <translation>Isländisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Indonesian</source>
      <translation>Indonesisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Italian</source>
      <translation>Italienisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Latvian</source>
      <translation>Lettisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Lithuanian</source>
      <translation>Litauisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Macedonian</source>
      <translation>Mazedonisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Malay</source>
      <translation>Malaiisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Norwegian</source>
      <translation>Norwegisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Persian</source>
      <translation>Persisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Polish</source>
      <translation>Polnisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Portuguese</source>
      <translation>Portugiesisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Romanian</source>
      <translation>Rumänisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Russian</source>
      <translation>Russisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Serbo-Croatian</source>
      <translation>Serbokroatisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Slovak</source>
      <translation>Slowakisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Slovenian</source>
      <translation>Slowenisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Spanish</source>
      <translation>Spanisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Swedish</source>
      <translation>Schwedisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Tamil</source>
      <translation>Tamil</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Ukrainian</source>
      <translation>Ukrainisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Urdu</source>
      <translation>Urdu</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Alphabetical</source>
      <translation>Alphabetisch</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>English (QWERTY)</source>
      <translation>Englisch (QWERTY)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>French (AZERTY)</source>
      <translation>Französisch (AZERTY)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>By frequency, for scanning</source>
      <translation>Nach Häufigkeit, fürs Scanning</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>German (QWERTZ)</source>
      <translation>Deutsch (QWERTZ)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Russian (ЙЦУКЕН)</source>
      <translation>Russisch (ЙЦУКЕН)</translation>
    </message>
  </context>
</TS>
