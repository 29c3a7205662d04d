<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en_GB">
  <context>
    <name>Foreword</name>
    <message>
      <location filename="../../app/access/alarm.py" />
      <source>Stop the alarm</source>
      <translation>Arrêter l’alarme</translation>
    </message>
    <message>
      <location filename="../../app/access/alarm.py" />
      <source>Alarm</source>
      <translation>Alarme</translation>
    </message>
    <message>
      <location filename="../../app/access/confirmation.py" />
      <source>No, go back</source>
      <translation>Non, revenir</translation>
    </message>
    <message>
      <location filename="../../app/access/confirmation.py" />
      <source>Yes, I meant it</source>
      <translation>Oui, c’est voulu</translation>
    </message>
    <message>
      <location filename="../../app/access/confirmation.py" />
      <source>Did you mean to choose this?</source>
      <translation>Vouliez-vous choisir ceci ?</translation>
    </message>
    <message>
      <location filename="../../app/access/controller.py" />
      <source>Let go to go back.</source>
      <translation>Relâchez pour revenir.</translation>
    </message>
    <message>
      <location filename="../../app/access/controller.py" />
      <source>Keep holding for the alarm.</source>
      <translation>Maintenez pour l’alarme.</translation>
    </message>
    <message>
      <location filename="../../app/access/controls.py" />
      <source>{name}: less</source>
      <translation>{name} : moins</translation>
    </message>
    <message>
      <location filename="../../app/access/controls.py" />
      <source>{name}: more</source>
      <translation>{name} : plus</translation>
    </message>
    <message>
      <location filename="../../app/access/corner.py" />
      <source>Always at hand</source>
      <translation>Toujours à portée</translation>
    </message>
    <message>
      <location filename="../../app/access/corner.py" />
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <location filename="../../app/access/corner.py" />
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <location filename="../../app/access/corner.py" />
      <source>Resume</source>
      <translation>Reprendre</translation>
    </message>
    <message>
      <location filename="../../app/access/key_area.py" />
      <source>Menus and pages</source>
      <translation>Menus et pages</translation>
    </message>
    <message>
      <location filename="../../app/access/number_pad.py" />
      <source>Type</source>
      <translation>Saisir</translation>
    </message>
    <message>
      <location filename="../../app/access/number_pad.py" />
      <source>Done</source>
      <translation>Terminé</translation>
    </message>
    <message>
      <location filename="../../app/access/number_pad.py" />
      <source>Backspace</source>
      <translation>Retour arrière</translation>
    </message>
    <message>
      <location filename="../../app/access/number_pad.py" />
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <location filename="../../app/access/number_pad.py" />
      <source>From {least} to {most}</source>
      <translation>De {least} à {most}</translation>
    </message>
    <message>
      <location filename="../../app/access/scanning.py" />
      <source>Press to go on</source>
      <translation>Appuyez pour continuer</translation>
    </message>
    <message>
      <location filename="../../app/access/scanning.py" />
      <source>Back</source>
      <translation>Retour</translation>
    </message>
    <message>
      <location filename="../../app/access/scroll_areas.py" />
      <source>Scroll up</source>
      <translation>Défiler vers le haut</translation>
    </message>
    <message>
      <location filename="../../app/access/scroll_areas.py" />
      <source>Scroll down</source>
      <translation>Défiler vers le bas</translation>
    </message>
    <message>
      <location filename="../../app/access/scroll_areas.py" />
      <source>Scroll left</source>
      <translation>Défiler vers la gauche</translation>
    </message>
    <message>
      <location filename="../../app/access/scroll_areas.py" />
      <source>Scroll right</source>
      <translation>Défiler vers la droite</translation>
    </message>
    <message>
      <location filename="../../app/access/scroll_areas.py" />
      <source>Sort by {column}</source>
      <translation>Trier par {column}</translation>
    </message>
    <message>
      <location filename="../../app/base/faults.py" />
      <source>There is not enough memory for this. Close other programs, and try again.</source>
      <translation>La mémoire est insuffisante. Fermez d’autres programmes, puis réessayez.</translation>
    </message>
    <message>
      <location filename="../../app/base/faults.py" />
      <source>That did not work, because of a fault in Foreword ({kind}).</source>
      <translation>L’opération a échoué à cause d’une erreur dans Foreword ({kind}).</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Same meaning</source>
      <translation>Même sens</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Opposite</source>
      <translation>Contraire</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Broader</source>
      <translation>Plus général</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Narrower</source>
      <translation>Plus précis</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Part of</source>
      <translation>Fait partie de</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Has parts</source>
      <translation>Se compose de</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Entails</source>
      <translation>Implique</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Attribute</source>
      <translation>Attribut</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Used alike</source>
      <translation>D’emploi voisin</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Model</source>
      <translation>Modèle</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Kind</source>
      <translation>Type</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Size</source>
      <translation>Taille</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Source</source>
      <translation>Source</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Perplexity</source>
      <translation>Perplexité</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Tokens</source>
      <translation>Jetons</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Unknown</source>
      <translation>Inconnus</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Next word right</source>
      <translation>Mot suivant exact</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Keys saved</source>
      <translation>Frappes évitées</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Perplexity counts</source>
      <translation>La perplexité compte</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/base/formatting.py" />
      <source>about {n} seconds left</source>
      <translation>
        <numerusform>encore environ {n} seconde</numerusform>
        <numerusform>encore environ {n} secondes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/base/formatting.py" />
      <source>about {n:,} minutes left</source>
      <translation>
        <numerusform>encore environ {n:,} minute</numerusform>
        <numerusform>encore environ {n:,} minutes</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>impossible for this model</source>
      <translation>nulle pour ce modèle</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>1 in {odds}</source>
      <translation>1 sur {odds}</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>{size} to download</source>
      <translation>{size} à télécharger</translation>
    </message>
    <message>
      <location filename="../../app/compare/editing.py" />
      <source>Sentence</source>
      <translation>Phrase</translation>
    </message>
    <message>
      <location filename="../../app/compare/editing.py" />
      <source>Another sentence</source>
      <translation>Une autre phrase</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>Word order</source>
      <translation>Ordre des mots</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>Sense</source>
      <translation>Sens</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>Unequal lengths</source>
      <translation>Longueurs inégales</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>A misheard lyric</source>
      <translation>Des paroles mal entendues</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>An OCR slip</source>
      <translation>Une erreur d’OCR</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>Agreement, too far for an n-gram</source>
      <translation>Accord, trop loin pour un n-gramme</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>Variants</source>
      <translation>Variantes</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>A gap to fill</source>
      <translation>Un blanc à remplir</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Lists (*.txt *.csv *.tsv *.jsonl *.json);;All files (*)</source>
      <translation>Listes (*.txt *.csv *.tsv *.jsonl *.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Progress</source>
      <translation>Progression</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Expor&amp;t…</source>
      <translation>E&amp;xporter…</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Scoring…</source>
      <translation>Calcul des scores…</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Not scored.</source>
      <translation>Aucun score.</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Export the table</source>
      <translation>Exporter le tableau</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Saved as {name}.</source>
      <translation>Enregistré sous {name}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>A recogniser lists its best guesses for each utterance, and the model in use chooses among them. Lists may come from Kaldi, Moses or Whisper. The word error rate needs references: what was really said.</source>
      <translation>Un système de reconnaissance donne ses meilleures hypothèses pour chaque énoncé, et le modèle utilisé choisit parmi elles. Les listes peuvent venir de Kaldi, Moses ou Whisper. Le taux d’erreur sur les mots demande des références : ce qui a vraiment été dit.</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>A recogniser’s hypotheses</source>
      <translation>Hypothèses de reconnaissance</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>An example</source>
      <translation>Un exemple</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>&amp;Open lists…</source>
      <translation>&amp;Ouvrir des listes…</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Open &amp;references…</source>
      <translation>Ouvrir des &amp;références…</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Count &amp;punctuation</source>
      <translation>Compter la &amp;ponctuation</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Open n-best lists</source>
      <translation>Ouvrir des listes de n meilleures hypothèses</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Open references</source>
      <translation>Ouvrir des références</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>{title} changes {changed:,} of {lists:,}.</source>
      <translation>{title} en change {changed:,} sur {lists:,}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>The word error rate goes from {first} to {now}; the best possible is {best}.</source>
      <translation>Le taux d’erreur sur les mots passe de {first} à {now} ; le meilleur possible est {best}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Utterance</source>
      <translation>Énoncé</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>The recogniser’s choice</source>
      <translation>Choix du système</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>New choice</source>
      <translation>Nouveau choix</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Reference</source>
      <translation>Référence</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Total probability is the chance of the whole sentence.</source>
      <translation>La probabilité totale est celle de la phrase entière.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Naturalness is how well the words, and the end, fit where they stand.</source>
      <translation>Le naturel mesure à quel point les mots, et la fin, conviennent à leur place.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Per word is the average over its words, so length does not count.</source>
      <translation>« Par mot » est la moyenne sur ses mots : la longueur ne compte donc pas.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>SLOR is per word, less what each word’s frequency alone would give.</source>
      <translation>SLOR est la valeur par mot, moins ce que donnerait la seule fréquence de chaque mot.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Compare</source>
      <translation>Comparer</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Automatic</source>
      <translation>Automatique</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Text before</source>
      <translation>Texte précédent</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Text that comes before all of them</source>
      <translation>Texte qui les précède toutes</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>&amp;Begins a sentence</source>
      <translation>Dé&amp;but de phrase</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>E&amp;nds one</source>
      <translation>Fin &amp;de phrase</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>&amp;Cancel</source>
      <translation>A&amp;nnuler</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Use the neural model</source>
      <translation>Utiliser le modèle neuronal</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>A&amp;dd reorderings</source>
      <translation>Ajoute&amp;r des permutations</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Clear</source>
      <translation>Tout effacer</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Edit as text</source>
      <translation>Modifier comme texte</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Why</source>
      <translation>Pourquoi</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Options</source>
      <translation>Options</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Surprisal of each word…</source>
      <translation>Surprise de chaque mot…</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Minimal pairs…</source>
      <translation>Paires minimales…</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>A recogniser’s hypotheses…</source>
      <translation>Hypothèses de reconnaissance…</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Experiments</source>
      <translation>Expériences</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Which sentence is more natural?</source>
      <translation>Quelle phrase est la plus naturelle ?</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Ran&amp;k by</source>
      <translation>&amp;Classer par</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Likelier does not mean correct. The stronger a word’s shade, the more it surprised the model; it is underlined if rarer than 1 in 10,000.</source>
      <translation>Plus probable ne veut pas dire correct. Plus un mot est teinté, plus il a surpris le modèle ; il est souligné en dessous de 1 sur 10 000.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/compare/page.py" />
      <source>Ranking {n:,} sentences…</source>
      <translation>
        <numerusform>Classement de {n:,} phrase…</numerusform>
        <numerusform>Classement de {n:,} phrases…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Cancelled.</source>
      <translation>Annulé.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Not ranked.</source>
      <translation>Aucun classement.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Export the ranking</source>
      <translation>Exporter le classement</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Each row of the table has a good sentence and a bad one. A model is right when it scores the good one higher; a tie is not right. The interval is Wilson’s.</source>
      <translation>Chaque ligne du tableau a une bonne phrase et une mauvaise. Un modèle a raison s’il note mieux la bonne ; une égalité ne compte pas. L’intervalle est celui de Wilson.</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>A SyntaxGym suite, in JSON, is judged by its own formulas.</source>
      <translation>Une suite SyntaxGym, en JSON, est jugée selon ses propres formules.</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Minimal pairs</source>
      <translation>Paires minimales</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>&amp;Open a table…</source>
      <translation>&amp;Ouvrir un tableau…</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>&amp;Good</source>
      <translation>&amp;Bonne</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>&amp;Bad</source>
      <translation>&amp;Mauvaise</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>&amp;Condition</source>
      <translation>Con&amp;dition</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Condition</source>
      <translation>Condition</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Good sentence</source>
      <translation>Bonne phrase</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Bad sentence</source>
      <translation>Mauvaise phrase</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>(none)</source>
      <translation>(aucune)</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Open a table of pairs</source>
      <translation>Ouvrir un tableau de paires</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>{title} prefers the good sentence in {right:,} of {pairs:,}.</source>
      <translation>{title} préfère la bonne phrase {right:,} fois sur {pairs:,}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Pairs</source>
      <translation>Paires</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>{title} bears out the predictions in {right:,} of {items:,}.</source>
      <translation>{title} confirme les prédictions {right:,} fois sur {items:,}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Items</source>
      <translation>Éléments</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Ties</source>
      <translation>Égalités</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Accuracy</source>
      <translation>Exactitude</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>95% interval</source>
      <translation>Intervalle à 95 %</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>All</source>
      <translation>Tous</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Total probability</source>
      <translation>Probabilité totale</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Naturalness</source>
      <translation>Naturel</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Per word</source>
      <translation>Par mot</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Ranked by total probability, with {title}.</source>
      <translation>Classées par probabilité totale, avec le modèle {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Ranked by naturalness, with {title}.</source>
      <translation>Classées par naturel, avec le modèle {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Ranked by probability per word, with {title}.</source>
      <translation>Classées par probabilité par mot, avec le modèle {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Ranked by SLOR, with {title}.</source>
      <translation>Classées par SLOR, avec le modèle {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Their lengths differ, so they are ranked by naturalness, with {title}.</source>
      <translation>Leurs longueurs diffèrent : elles sont donc classées par naturel, avec le modèle {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is about {ratio} times likelier than the next.</source>
      <translation>« {first} » est environ {ratio} fois plus probable que la suivante.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is about {ratio} times likelier per word than the next.</source>
      <translation>« {first} » est environ {ratio} fois plus probable par mot que la suivante.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is about {ratio} times more fitting per word than the next.</source>
      <translation>« {first} » convient environ {ratio} fois mieux par mot que la suivante.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is about {ratio} times higher in score than the next.</source>
      <translation>« {first} » a un score environ {ratio} fois plus élevé que la suivante.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Compare takes up to {most:,} sentences at a time.</source>
      <translation>« Comparer » accepte jusqu’à {most:,} phrases à la fois.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>These are in English, so they are ranked by {english}, not by {title}.</source>
      <translation>Ces phrases sont en anglais : c’est donc le modèle {english} qui les classe, et non {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Their lengths differ, and every word costs: try naturalness.</source>
      <translation>Leurs longueurs diffèrent et chaque mot coûte : essayez le naturel.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Add another sentence to compare.</source>
      <translation>Ajoutez une autre phrase pour comparer.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>This model gives every one of these probability zero.</source>
      <translation>Ce modèle leur donne à toutes une probabilité nulle.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>The first two are a tie.</source>
      <translation>Les deux premières sont à égalité.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>The first two are too close to call.</source>
      <translation>Les deux premières sont presque à égalité.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Only “{first}” is possible under this model.</source>
      <translation>Seule « {first} » est possible avec ce modèle.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is a little more natural than the next.</source>
      <translation>« {first} » est un peu plus naturelle que la suivante.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is clearly more natural than the next.</source>
      <translation>« {first} » est nettement plus naturelle que la suivante.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Left out, for being over {most:,} characters: line {line}.</source>
      <translation>Écartée, car elle dépasse {most:,} caractères : ligne {line}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Left out, for being over {most:,} characters: line {line} and {more:,} more.</source>
      <translation>Écartées, car elles dépassent {most:,} caractères : ligne {line} et {more:,} de plus.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>The last has probability zero: the model never saw “{unseen}”.</source>
      <translation>La dernière a une probabilité nulle : le modèle n’a jamais vu « {unseen} ».</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>{title} gives scores, not probabilities.</source>
      <translation>{title} donne des scores, et non des probabilités.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>{title} prefers another; ≠ marks where its order differs.</source>
      <translation>{title} en préfère une autre ; ≠ indique où son ordre diffère.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>What the model expected</source>
      <translation>Ce que le modèle attendait</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>Select a word to see its probability.</source>
      <translation>Sélectionnez un mot pour voir sa probabilité.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The end of the sentence</source>
      <translation>La fin de la phrase</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>“{word}”</source>
      <translation>« {word} »</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>After “{history}”, its chance is {chance}.</source>
      <translation>Probabilité après « {history} » : {chance}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>At the start, its chance is {chance}.</source>
      <translation>Probabilité au début : {chance}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The model expected</source>
      <translation>Le modèle attendait</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The model does not know this word, so it is priced by its spelling.</source>
      <translation>Le modèle ne connaît pas ce mot : il l’estime d’après son orthographe.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The model never saw this {longest}-gram, and does not smooth.</source>
      <translation>Le modèle n’a jamais vu ce {longest}-gramme, et ne lisse pas.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The model has no such {longest}-gram, and backed off to order {order}.</source>
      <translation>Le modèle n’a pas ce {longest}-gramme et s’est replié sur l’ordre {order}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The model lists this {order}-gram.</source>
      <translation>Le modèle contient ce {order}-gramme.</translation>
    </message>
    <message>
      <location filename="../../app/compare/sentences.py" />
      <source>The stronger a word’s shade, the more it surprised the model</source>
      <translation>Plus la teinte d’un mot est forte, plus il a surpris le modèle</translation>
    </message>
    <message>
      <location filename="../../app/compare/sentences.py" />
      <source>Its part of the whole, by the measure that they are ranked by</source>
      <translation>Sa part du total, selon la mesure du classement</translation>
    </message>
    <message>
      <location filename="../../app/compare/sentences.py" />
      <source>In natural logarithms: higher is better</source>
      <translation>En logarithmes népériens : plus c’est haut, mieux c’est</translation>
    </message>
    <message>
      <location filename="../../app/compare/sentences.py" />
      <source>Share</source>
      <translation>Part</translation>
    </message>
    <message>
      <location filename="../../app/compare/shaded.py" />
      <source>(end)</source>
      <translation>(fin)</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>Type two or more sentences. {this|that} gives variants, and ___ is a gap to fill.</source>
      <translation>Saisissez au moins deux phrases. {ceci|cela} donne des variantes, et ___ est un blanc à remplir.</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>Sentences, one on each line</source>
      <translation>Phrases, une par ligne</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>E&amp;xamples</source>
      <translation>&amp;Exemples</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>&amp;Open a list…</source>
      <translation>&amp;Ouvrir une liste…</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>Type another sentence…</source>
      <translation>Tapez une autre phrase…</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>Type a sentence…</source>
      <translation>Tapez une phrase…</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>Open a list of sentences</source>
      <translation>Ouvrir une liste de phrases</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>the pasted text</source>
      <translation>« Texte collé »</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/compare/source.py" />
      <source>A list of {n:,} sentences is open. Type here to put it away.</source>
      <translation>
        <numerusform>Une liste de {n:,} phrase est ouverte. Écrivez ici pour la fermer.</numerusform>
        <numerusform>Une liste de {n:,} phrases est ouverte. Écrivez ici pour la fermer.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Surprisal is −log₂ of a word’s chance after the words before it, in bits. There is a column for each model on show, and an export also keeps the columns of an opened table.</source>
      <translation>La surprise est −log₂ de la probabilité d’un mot après les précédents, en bits. Chaque modèle affiché a sa colonne, et un export garde aussi les colonnes d’un tableau ouvert.</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Entropy is how open the choice was, and rank 1 is the model’s first guess.</source>
      <translation>L’entropie dit à quel point le choix était ouvert, et le rang 1 est le premier choix du modèle.</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Surprisal of each word</source>
      <translation>Surprise de chaque mot</translation>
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
      <translation>Une ligne par t&amp;oken</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>each row by itself</source>
      <translation>chaque ligne seule</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>the rows of one “{column}”</source>
      <translation>les lignes d’un même « {column} »</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Read &amp;as one text</source>
      <translation>&amp;Lire comme un seul texte</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>A new text begins there</source>
      <translation>Un nouveau texte y commence</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>The text goes on</source>
      <translation>Le texte continue</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>{n:,} tokens, one on each row</source>
      <translation>
        <numerusform>{n:,} token, un par ligne</numerusform>
        <numerusform>{n:,} tokens, un par ligne</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>{n:,} words, one on each row</source>
      <translation>
        <numerusform>{n:,} mot, un par ligne</numerusform>
        <numerusform>{n:,} mots, un par ligne</numerusform>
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
      <translation>Mot</translation>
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
      <translation>Phrases classées</translation>
    </message>
    <message>
      <location filename="../../app/compare/table.py" />
      <source>Enter edits a sentence, and Delete removes it.</source>
      <translation>Entrée modifie une phrase, et Suppr la retire.</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Other progr&amp;ams</source>
      <translation>A&amp;utres programmes</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>While you write</source>
      <translation>Pendant que vous écrivez</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>While you check words</source>
      <translation>Pendant la vérification des mots</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>In other programs</source>
      <translation>Dans les autres programmes</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;File</source>
      <translation>&amp;Fichier</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Edit</source>
      <translation>Édi&amp;tion</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Read</source>
      <translation>&amp;Lecture</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;View</source>
      <translation>Affic&amp;hage</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Normal size (now {zoom:.0%})</source>
      <translation>Taille &amp;normale (actuellement {zoom:.0%})</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Personal</source>
      <translation>&amp;Personnel</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Pause</source>
      <translation>&amp;Suspendre</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Read the selection aloud</source>
      <translation>&amp;Lire la sélection à voix haute</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Help</source>
      <translation>&amp;Aide</translation>
    </message>
    <message>
      <location filename="../../app/core/active_model.py" />
      <source>If that is wrong, open it in Write, choose its encoding and save it as UTF-8.</source>
      <translation>Si c’est une erreur, ouvrez le fichier dans Écrire, choisissez son encodage et enregistrez-le en UTF-8.</translation>
    </message>
    <message>
      <location filename="../../app/core/active_model.py" />
      <source>Foreword goes on without it.</source>
      <translation>Foreword continue sans le profil.</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>Looking up {title}</source>
      <translation>Recherche de {title}</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>Getting {title}</source>
      <translation>Obtention de {title}</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>Repairing {title}</source>
      <translation>Réparation de {title}</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>No file of {title} was missing or damaged.</source>
      <translation>Aucun fichier de {title} n’était manquant ni endommagé.</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>If its files are damaged, press Repair on the Models page.</source>
      <translation>Si ses fichiers sont endommagés, cliquez sur « Réparer » dans la page Modèles.</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>Preparing it for this computer</source>
      <translation>Préparation pour cet ordinateur</translation>
    </message>
    <message>
      <location filename="../../app/core/job.py" />
      <source>The work was stopped by the system, perhaps for lack of memory.</source>
      <translation>Le système a interrompu la tâche, peut-être faute de mémoire.</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Enter</source>
      <translation>Entrée</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Shift</source>
      <translation>Maj</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>space</source>
      <translation>espace</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Space</source>
      <translation>Espace</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Left</source>
      <translation>Gauche</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Right</source>
      <translation>Droite</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Up</source>
      <translation>Haut</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Down</source>
      <translation>Bas</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Esc</source>
      <translation>Échap</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Escape</source>
      <translation>Échappement</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Tab</source>
      <translation>Tab</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Del</source>
      <translation>Suppr</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Delete</source>
      <translation>Supprimer</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Ctrl</source>
      <translation>Ctrl</translation>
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
      <translation>Lettres</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Digits and symbols</source>
      <translation>Chiffres et symboles</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Accents</source>
      <translation>Accents</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>More</source>
      <translation>Plus</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>More keys</source>
      <translation>Autres touches</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Suggestions</source>
      <translation>Suggestions</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Spelling</source>
      <translation>Orthographe</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Languages</source>
      <translation>Langues</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Learning and privacy</source>
      <translation>Apprentissage et vie privée</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Other programs</source>
      <translation>Autres programmes</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Text and colours</source>
      <translation>Texte et couleurs</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Keyboard</source>
      <translation>Clavier</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Dwell</source>
      <translation>Survol</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Switches</source>
      <translation>Contacteurs</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Speech</source>
      <translation>Parole</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Taps of Ctrl and Shift</source>
      <translation>Appuis brefs sur Ctrl et Maj</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>1, 2… on the top row</source>
      <translation>1, 2… de la rangée du haut</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>1, 2… on the number pad</source>
      <translation>1, 2… du pavé numérique</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Alt+1… here, and F1… in other programs</source>
      <translation>Alt+1… ici, et F1… dans les autres programmes</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Alt+1… here, and Ctrl+1… in other programs</source>
      <translation>Alt+1… ici, et Ctrl+1… dans les autres programmes</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Ctrl+Alt+P</source>
      <translation>Ctrl+Alt+P</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Ctrl+Shift+Space</source>
      <translation>Ctrl+Maj+Espace</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Ctrl+F12</source>
      <translation>Ctrl+F12</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Left mouse button</source>
      <translation>Bouton gauche de la souris</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Middle mouse button</source>
      <translation>Bouton central de la souris</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Right mouse button</source>
      <translation>Bouton droit de la souris</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Clicking</source>
      <translation>Clic</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Dwelling: rest the pointer on a key</source>
      <translation>Survol : laisser le pointeur sur une touche</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Scanning with one switch</source>
      <translation>Balayage à un contacteur</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Scanning with two switches</source>
      <translation>Balayage à deux contacteurs</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>The likeliest words and letters first</source>
      <translation>Les mots et lettres probables d’abord</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Row by row</source>
      <translation>Rangée par rangée</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>As the system</source>
      <translation>Comme le système</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Light</source>
      <translation>Clair</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Dark</source>
      <translation>Sombre</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>High contrast</source>
      <translation>Contraste élevé</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>None</source>
      <translation>Aucun</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Cream</source>
      <translation>Crème</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Yellow</source>
      <translation>Jaune</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Peach</source>
      <translation>Pêche</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Rose</source>
      <translation>Rose</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Blue</source>
      <translation>Bleu</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Green</source>
      <translation>Vert</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Grey</source>
      <translation>Gris</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>As the theme</source>
      <translation>Comme le thème</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Orange</source>
      <translation>Orange</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Purple</source>
      <translation>Violet</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>As wide as the window</source>
      <translation>Aussi large que la fenêtre</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Wide: 80 letters</source>
      <translation>Large : 80 lettres</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Medium: 60 letters</source>
      <translation>Moyenne : 60 lettres</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Narrow: 40 letters</source>
      <translation>Étroite : 40 lettres</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Never: only when I ask</source>
      <translation>Jamais : seulement à ma demande</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Cautiously: fewer false alarms</source>
      <translation>Avec prudence : moins de fausses alertes</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>As usual</source>
      <translation>Normalement</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Eagerly: fewer errors missed</source>
      <translation>Avec zèle : moins de fautes manquées</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Number of suggestions</source>
      <translation>Nombre de suggestions</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Pick with</source>
      <translation>Choisir avec</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Offer whole phrases</source>
      <translation>Proposer des expressions entières</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Offer endings such as “ing” after a pick</source>
      <translation>Proposer des terminaisons comme « ing » après un mot choisi</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Begin sentences with a capital</source>
      <translation>Commencer les phrases par une majuscule</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Add a space after a pick, except in an address</source>
      <translation>Ajouter une espace après un mot choisi, sauf dans une adresse</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Leave out slurs and obscenities, but for my own</source>
      <translation>Exclure les insultes et les grossièretés, sauf les miennes</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Correct my slips as I type</source>
      <translation>Corriger mes fautes de frappe pendant que j’écris</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Offer to mend spelling</source>
      <translation>Proposer de corriger l’orthographe</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Underline doubtful words</source>
      <translation>Souligner les mots douteux</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Language</source>
      <translation>Langue</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Second language</source>
      <translation>Deuxième langue</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Window language</source>
      <translation>Langue de la fenêtre</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Learn from what I write here</source>
      <translation>Apprendre de ce que j’écris ici</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Learn in other programs too</source>
      <translation>Apprendre aussi dans les autres programmes</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Keep my sentences, to learn how I write</source>
      <translation>Conserver mes phrases, pour apprendre ma façon d’écrire</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Show suggestions at the caret in other programs</source>
      <translation>Afficher les suggestions près du curseur dans les autres programmes</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>In terminals too, where a password may show</source>
      <translation>Aussi dans les terminaux, où un mot de passe peut apparaître</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Pause with</source>
      <translation>Suspendre avec</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Colours</source>
      <translation>Couleurs</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Zoom</source>
      <translation>Zoom</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Text size</source>
      <translation>Taille du texte</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Font</source>
      <translation>Police</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Foreword’s own</source>
      <translation>Celle de Foreword</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Line spacing</source>
      <translation>Interligne</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Line width</source>
      <translation>Largeur des lignes</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Page tint</source>
      <translation>Fond de page</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Press keys by</source>
      <translation>Appuyer sur les touches par</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Show keys on the screen</source>
      <translation>Afficher les touches à l’écran</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Key layout</source>
      <translation>Disposition des touches</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Key size</source>
      <translation>Taille des touches</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>%</source>
      <translation> %</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Write a word by dragging through its letters</source>
      <translation>Écrire un mot en glissant sur ses lettres</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Ignore repeats for</source>
      <translation>Ignorer les répétitions pendant</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Show the alarm on every page, even when I click</source>
      <translation>Afficher l’alarme sur chaque page, même quand je clique</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Dwell time</source>
      <translation>Durée du survol</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Allow for tremor</source>
      <translation>Tolérance aux tremblements</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source> pixels</source>
      <translation> pixels</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Likely keys need a shorter rest</source>
      <translation>Les touches probables demandent un survol plus court</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Write a word by glancing over its letters</source>
      <translation>Écrire un mot en parcourant ses lettres du regard</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Scan step</source>
      <translation>Pas du balayage</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Extra time on the first stop</source>
      <translation>Temps en plus au premier arrêt</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Tick at each step</source>
      <translation>Un tic à chaque pas</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Colour of the light</source>
      <translation>Couleur de la lumière</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Scan order</source>
      <translation>Ordre du balayage</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Switch that selects</source>
      <translation>Contacteur qui valide</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Switch that steps</source>
      <translation>Contacteur qui avance</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Hold a switch for</source>
      <translation>Maintenir le contacteur</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Go back by holding for (0 is never)</source>
      <translation>Revenir en maintenant (0 : jamais)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Alarm by holding for (0 is never)</source>
      <translation>Alarme en maintenant (0 : jamais)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>My switch brings Foreword back from behind other programs</source>
      <translation>Mon contacteur ramène Foreword devant les autres programmes</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Rate (0 is normal)</source>
      <translation>Débit (0 = normal)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Volume (%)</source>
      <translation>Volume (%)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Pitch of a system voice</source>
      <translation>Hauteur d’une voix du système</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Talk fills the window, with the other pages behind More</source>
      <translation>Parler remplit la fenêtre, avec les autres pages sous Plus</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>On Talk, clear the message once it is spoken</source>
      <translation>Effacer le message une fois qu’il est dit</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Speak each word as it is finished</source>
      <translation>Dire chaque mot dès qu’il est terminé</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Speak a suggestion when I point at it, or a scan reaches it</source>
      <translation>Dire une suggestion quand je la pointe ou que le balayage l’atteint</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>Private mode is on, in case it was before.</source>
      <translation>Le mode privé est activé, au cas où il l’était auparavant.</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>{name} is {value}</source>
      <translation>{name} vaut {value}</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>Not every value in {path} could be used, so for now {used}. Your other settings are unchanged.</source>
      <translation>Certaines valeurs de {path} sont inutilisables ; pour l’instant, {used}. Vos autres paramètres sont inchangés.</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>Settings are not being saved. {error}</source>
      <translation>Les paramètres ne sont pas enregistrés. {error}</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>Could not read {path}: {reason}.</source>
      <translation>Impossible de lire {path} : {reason}.</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>The settings are damaged, and could not be repaired. {error}</source>
      <translation>Les paramètres sont endommagés et n’ont pas pu être réparés. {error}</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>The settings file was damaged. It is kept as {aside}.</source>
      <translation>Le fichier des paramètres était endommagé. Il est conservé sous {aside}.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Text (*.txt *.md);;All files (*)</source>
      <translation>Texte (*.txt *.md);;Tous les fichiers (*)</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Untitled</source>
      <translation>Sans titre</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Open</source>
      <translation>Ouvrir</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save as</source>
      <translation>Enregistrer sous</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save the changes to {name}?</source>
      <translation>Enregistrer les modifications de « {name} » ?</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Don’t save</source>
      <translation>Ne pas enregistrer</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>{name} has been changed by another program since you opened it.</source>
      <translation>{name} a été modifié par un autre programme depuis que vous l’avez ouvert.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>{name} may have been changed by another program since you opened it.</source>
      <translation>{name} a peut-être été modifié par un autre programme depuis que vous l’avez ouvert.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Replacing it loses those changes. Save under another name to keep both.</source>
      <translation>Le remplacer ferait perdre ces modifications. Enregistrez sous un autre nom pour garder les deux.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Replace it</source>
      <translation>Le remplacer</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save as…</source>
      <translation>Enregistrer sous…</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>{name} is in {encoding}, which has no “{character}”.</source>
      <translation>{name} est en {encoding}, où « {character} » n’existe pas.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save {name} as UTF-8, which has every character? It is saved as you see it. If any letters look wrong, cancel and choose its encoding first.</source>
      <translation>Enregistrer {name} en UTF-8, qui contient tous les caractères ? Le texte est enregistré tel que vous le voyez. Si des lettres semblent incorrectes, annulez et choisissez d’abord son encodage.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save as UTF-8</source>
      <translation>Enregistrer en UTF-8</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Encoding</source>
      <translation>Encodage</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Dismiss</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>If it looks wrong, choose another encoding.</source>
      <translation>Si le texte semble incorrect, choisissez un autre encodage.</translation>
    </message>
    <message>
      <location filename="../../app/documents/editor.py" />
      <source>“{typed}” was corrected to “{word}”.</source>
      <translation>« {typed} » a été corrigé en « {word} ».</translation>
    </message>
    <message>
      <location filename="../../app/documents/persistence.py" />
      <source>Save this text first: it cannot be set aside. {failure}</source>
      <translation>Enregistrez d’abord ce texte : il ne peut pas être mis de côté. {failure}</translation>
    </message>
    <message>
      <location filename="../../app/documents/persistence.py" />
      <source>Switch text</source>
      <translation>Changer de texte</translation>
    </message>
    <message>
      <location filename="../../app/documents/persistence.py" />
      <source>Later</source>
      <translation>Plus tard</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/documents/persistence.py" />
      <source>You have {n:,} more unsaved texts. Switching loses nothing: each is kept until you save or clear it.</source>
      <translation>
        <numerusform>Vous avez {n:,} autre texte non enregistré. Changer ne fait rien perdre : chacun est conservé jusqu’à ce que vous l’enregistriez ou l’effaciez.</numerusform>
        <numerusform>Vous avez {n:,} autres textes non enregistrés. Changer ne fait rien perdre : chacun est conservé jusqu’à ce que vous l’enregistriez ou l’effaciez.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/explore/caption.py" />
      <source>Back</source>
      <comment>in the tour</comment>
      <translation>Précédent</translation>
    </message>
    <message>
      <location filename="../../app/explore/caption.py" />
      <source>Next</source>
      <comment>in the tour</comment>
      <translation>Suivant</translation>
    </message>
    <message>
      <location filename="../../app/explore/caption.py" />
      <source>Stop presenting</source>
      <translation>Arrêter de présenter</translation>
    </message>
    <message>
      <location filename="../../app/explore/contents.py" />
      <source>Counting words</source>
      <translation>Compter les mots</translation>
    </message>
    <message>
      <location filename="../../app/explore/contents.py" />
      <source>Smoothing</source>
      <translation>Lissage</translation>
    </message>
    <message>
      <location filename="../../app/explore/contents.py" />
      <source>Meaning</source>
      <translation>Sens</translation>
    </message>
    <message>
      <location filename="../../app/explore/contents.py" />
      <source>Networks</source>
      <translation>Réseaux</translation>
    </message>
    <message>
      <location filename="../../app/explore/contents.py" />
      <source>Views</source>
      <translation>Vues</translation>
    </message>
    <message>
      <location filename="../../app/explore/contest_view.py" />
      <source>A fair contest</source>
      <translation>Concours équitable</translation>
    </message>
    <message>
      <location filename="../../app/explore/contest_view.py" />
      <source>Perplexities compare only over one vocabulary and one test text. Here every model learns the same sentences, and knows the same words. Lower is better.</source>
      <translation>Les perplexités ne se comparent qu’à vocabulaire et texte de test égaux. Ici, tous les modèles apprennent les mêmes phrases et connaissent les mêmes mots. Plus bas, c’est mieux.</translation>
    </message>
    <message>
      <location filename="../../app/explore/contest_view.py" />
      <source>No networks have learned this text yet.</source>
      <translation>Aucun réseau n’a encore appris ce texte.</translation>
    </message>
    <message>
      <location filename="../../app/explore/contest_view.py" />
      <source>&amp;Train them</source>
      <translation>Les ent&amp;raîner</translation>
    </message>
    <message>
      <location filename="../../app/explore/contest_view.py" />
      <source>Training the networks</source>
      <translation>Entraînement des réseaux</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>Counts</source>
      <translation>Effectifs</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>Bigram table</source>
      <translation>Table des bigrammes</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>How often each word follows each other: the counts of pairs, or bigrams. Click a count to see what it counts. Switch to a smoother, and watch the zeros fill.</source>
      <translation>Combien de fois chaque mot en suit un autre : les comptes de paires, ou bigrammes. Cliquez sur un compte pour voir ce qu’il compte. Avec un lissage, les zéros se remplissent.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>Words</source>
      <translation>Mots</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>The commonest</source>
      <translation>Les plus fréquents</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>after ↓</source>
      <translation>après ↓</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>&amp;Show</source>
      <translation>Affi&amp;cher</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>&amp;Words</source>
      <translation>M&amp;ots</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>others</source>
      <translation>autres</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>Corpus</source>
      <translation>Corpus</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>Reset</source>
      <translation>Rétablir</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>Bring back the toy corpus as it was</source>
      <translation>Rétablir le corpus jouet d’origine</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>Type to change it</source>
      <translation>Tapez pour le modifier</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>{n:,} places</source>
      <translation>
        <numerusform>{n:,} endroit</numerusform>
        <numerusform>{n:,} endroits</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>{shown:,} of {count:,} places</source>
      <translation>{shown:,} endroits sur {count:,}</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/grid_view.py" />
      <source>Grid search</source>
      <translation>Recherche sur grille</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/grid_view.py" />
      <source>To choose the weights, try each λ₃ and λ₂ on a grid, give λ₁ the rest, and keep the point with the lowest perplexity on held-out text. Click any point.</source>
      <translation>Pour choisir les poids, on essaie chaque λ₃ et λ₂ d’une grille, on donne le reste à λ₁ et on garde le point de plus faible perplexité sur le texte réservé. Cliquez sur un point.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/grid_view.py" />
      <source>Best: {value}</source>
      <translation>Meilleur : {value}</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>You against the model</source>
      <translation>Vous contre le modèle</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>Guess each next word of a sentence from the text, and press Enter. The model in use guesses too. This is Shannon’s game, which perplexity scores.</source>
      <translation>Devinez chaque mot suivant d’une phrase du texte, puis appuyez sur Entrée. Le modèle utilisé devine aussi. C’est le jeu de Shannon, que note la perplexité.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>Guess</source>
      <translation>Deviner</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>Pass</source>
      <translation>Passer</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>Next sentence</source>
      <translation>Phrase suivante</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>Your &amp;guess</source>
      <translation>Votre m&amp;ot</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>The sentence is from: {title}</source>
      <translation>La phrase est tirée de : {title}</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>The model gave “{word}” a chance of {chance}</source>
      <translation>Le modèle donnait à « {word} » une probabilité de {chance}</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>You</source>
      <translation>Vous</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>The model</source>
      <translation>Le modèle</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>passed</source>
      <translation>tour passé</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>“{word}”: right</source>
      <translation>« {word} » : juste</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>“{word}”: wrong</source>
      <translation>« {word} » : faux</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Perplexity on held-out text (lower is better)</source>
      <translation>Perplexité sur le texte réservé (plus basse, c’est mieux)</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>{text}: a trigram model, tested on the held-out words that it knows</source>
      <translation>{text} : un modèle de trigrammes, testé sur les mots réservés qu’il connaît</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Now: {value}</source>
      <translation>Actuelle : {value}</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Additive smoothing</source>
      <translation>Lissage additif</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Add α to every count, and no pair is impossible. With α = 1 (Laplace smoothing), unseen pairs take far too much. Slide α, and watch the perplexity on text that was held out.</source>
      <translation>Ajoutez α à chaque compte, et aucune paire n’est impossible. Avec α = 1 (lissage de Laplace), les paires jamais vues prennent bien trop. Faites glisser α et observez la perplexité.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>{text}: a bigram model, tested on the held-out words that it knows</source>
      <translation>{text} : un modèle de bigrammes, testé sur les mots réservés qu’il connaît</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>added to every count</source>
      <translation>ajouté à chaque compte</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Backoff</source>
      <translation>Repli</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Stupid backoff takes the longest n-gram that was seen, times a factor γ for each word that it drops. Its scores do not sum to 1, so for a perplexity they are divided by their sum.</source>
      <translation>Stupid backoff prend le plus long n-gramme vu, multiplié par γ pour chaque mot abandonné. La somme de ses scores n’est pas 1 : pour la perplexité, on les divise par cette somme.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>the factor for backing off</source>
      <translation>le facteur de repli</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Interpolation</source>
      <translation>Interpolation</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Linear interpolation always asks the trigram, the bigram and the unigram, and weighs their answers. Slide one weight λ, and the others share the rest.</source>
      <translation>L’interpolation linéaire consulte toujours le trigramme, le bigramme et l’unigramme, et pondère leurs réponses. Faites glisser un poids λ : les autres se partagent le reste.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Trigram</source>
      <translation>Trigramme</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Bigram</source>
      <translation>Bigramme</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Unigram</source>
      <translation>Unigramme</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>The whole history (chain rule)</source>
      <translation>Tout (règle de la chaîne)</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>Two words (trigram)</source>
      <translation>Deux mots (trigramme)</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>One word (bigram)</source>
      <translation>Un mot (bigramme)</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>No word (unigram)</source>
      <translation>Aucun mot (unigramme)</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>Markov assumption</source>
      <translation>Hypothèse de Markov</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>The chain rule asks for each word after its whole history, which a corpus has seldom seen. So an n-gram model keeps only the last words: the Markov assumption.</source>
      <translation>La règle de la chaîne demande chaque mot après tout son contexte, qu’un corpus contient rarement. Un modèle n-gramme ne garde donc que les derniers mots : l’hypothèse de Markov.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>&amp;Sentence</source>
      <translation>Ph&amp;rase</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>&amp;Keep</source>
      <translation>&amp;Contexte</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>One step, and the whole sentence, W</source>
      <translation>Une étape, et la phrase entière, W</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>Two corpora</source>
      <translation>Deux corpus</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>Interpolation can also mix two corpora. Each word comes from the bigrams of A with the chance λ, and else from those of B. Slide λ, and click a word.</source>
      <translation>L’interpolation peut aussi mélanger deux corpus. Chaque mot vient des bigrammes de A avec la probabilité λ, sinon de ceux de B. Faites glisser λ et cliquez sur un mot.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>the weight of corpus A</source>
      <translation>le poids du corpus A</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>Choose corpus B…</source>
      <translation>Choisir le corpus B…</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>Draw a&amp;gain</source>
      <translation>&amp;Retirer au sort</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>Choose a text</source>
      <translation>Choisir un texte</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>A mixture of two bigram models</source>
      <translation>Un mélange de deux modèles bigrammes</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Which is more natural?</source>
      <translation>Laquelle est naturelle ?</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>You know at once. So does a language model, which gives every sentence a probability. Everything here is live: type two sentences of your own.</source>
      <translation>Vous le savez d’emblée. Un modèle de langue aussi : il donne une probabilité à chaque phrase. Ici, tout est modifiable : tapez deux phrases à vous.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>The chain rule</source>
      <translation>La règle de la chaîne</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Multiply each word’s probability, given all the words before it, from the start &lt;s&gt; to the end &lt;/s&gt;. Count them in a corpus, and long histories are hardly ever seen.</source>
      <translation>Multipliez la probabilité de chaque mot, sachant tous ceux qui le précèdent, du début &lt;s&gt; à la fin &lt;/s&gt;. Mais dans un corpus, les longs contextes ne se voient presque jamais.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>The Markov assumption</source>
      <translation>L’hypothèse de Markov</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>So forget all but the last few words. Keep one, and you count pairs, or bigrams; keep two, and you count trigrams. Click a row to see what it counts.</source>
      <translation>Oubliez donc tout sauf les derniers mots. Avec un seul, on compte des paires, ou bigrammes ; avec deux, des trigrammes. Cliquez sur une ligne pour voir ce qu’elle compte.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Counting bigrams</source>
      <translation>Compter les bigrammes</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Count each pair, and divide by its row’s total: that is the maximum-likelihood estimate. Click a count to see where it comes from, or type a corpus of your own.</source>
      <translation>Comptez chaque paire et divisez par le total de sa ligne : c’est le maximum de vraisemblance. Cliquez sur un compte pour voir d’où il vient, ou tapez votre propre corpus.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A whole sentence</source>
      <translation>Une phrase entière</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Multiply those fractions, one for each word and one for the end. Even a sentence that is not in the corpus now has a probability, if all its pairs are.</source>
      <translation>Multipliez ces fractions, une par mot et une pour la fin. Même une phrase absente du corpus a maintenant une probabilité, si toutes ses paires y sont.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Sampling from the toy corpus</source>
      <translation>Tirer des phrases du corpus jouet</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A model can also write: it draws each word by its probability, given the words before. From so small a corpus, a long history can only copy. Type more, and see.</source>
      <translation>Un modèle sait aussi écrire : il tire chaque mot selon sa probabilité, sachant les précédents. Avec un si petit corpus, un long contexte ne peut que copier. Tapez-en plus, pour voir.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Sampling from a novel</source>
      <translation>Tirer des phrases d’un roman</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Now the corpus is Pride and Prejudice. With no history the words are a heap; with one word, pairs make sense; with two, phrases do.</source>
      <translation>Le corpus est maintenant Pride and Prejudice. Sans contexte, les mots sont en vrac ; avec un mot, les paires ont un sens ; avec deux, les tournures.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Zeros</source>
      <translation>Les zéros</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Most cells are zero. Maximum likelihood calls the marked pair impossible, and every sentence with it, only because nobody happened to write it.</source>
      <translation>La plupart des cases sont à zéro. Le maximum de vraisemblance déclare impossible la paire marquée, et toute phrase qui la contient, parce que personne ne l’a écrite.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Zipf’s law</source>
      <translation>La loi de Zipf</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>More text is no cure. Even in a whole novel most words are rare, and so most pairs never occur.</source>
      <translation>Plus de texte n’y change rien. Même dans un roman entier, la plupart des mots sont rares, et la plupart des paires n’apparaissent donc jamais.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Smoothing: add one</source>
      <translation>Lissage : ajouter un</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Smoothing takes from what was seen, and gives to what was not. The simplest, Laplace’s, adds one to every count.</source>
      <translation>Le lissage prend à ce qui a été vu pour donner à ce qui ne l’a pas été. Le plus simple, celui de Laplace, ajoute un à chaque compte.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Smoothing: add α</source>
      <translation>Lissage : ajouter α</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Adding one gives away far too much, so add a fraction, α. Slide it, and watch the perplexity: how surprised the model is by text that was held out of its training.</source>
      <translation>Ajouter un, c’est bien trop : ajoutez une fraction, α. Faites-la glisser et regardez la perplexité : la surprise du modèle devant un texte tenu à l’écart de son entraînement.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Or mix the trigram’s, bigram’s and unigram’s estimates, with weights λ₃, λ₂ and λ₁ that sum to one. Where the long history gives zero, the short ones still have a say.</source>
      <translation>Ou mêlez les estimations du trigramme, du bigramme et de l’unigramme, avec des poids λ₃, λ₂ et λ₁ de somme un. Là où le long contexte donne zéro, les courts ont encore leur mot à dire.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Choosing the λs</source>
      <translation>Choisir les λ</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Which weights? Try them all on a grid, and keep those with the lowest perplexity on held-out text. On the training text, the trigrams would always win.</source>
      <translation>Quels poids ? Essayez-les tous sur une grille, et gardez ceux dont la perplexité sur le texte réservé est la plus basse. Sur le texte d’entraînement, les trigrammes gagneraient toujours.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Mixing two corpora</source>
      <translation>Mêler deux corpus</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>One λ can mix two whole models, too: a word comes from corpus A with the chance λ, and else from B. After a word that A lacks, only B can go on. Slide λ, and watch.</source>
      <translation>Un λ mélange aussi deux modèles entiers : un mot vient du corpus A avec la probabilité λ, sinon de B. Après un mot absent de A, seul B peut continuer. Faites glisser λ.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Or use the longest history that was seen with the word, and back off to a shorter one only if you must. Stupid backoff pays a fixed factor γ each time.</source>
      <translation>Ou prenez le plus long contexte vu avec le mot, et ne vous repliez sur un plus court qu’au besoin. Le « stupid backoff » paie chaque fois un facteur fixe γ.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Kneser-Ney</source>
      <translation>Kneser-Ney</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Kneser-Ney takes a discount D from each count, and shares it out by how many different words each word follows, N(• w). One that follows few gets little, however common it is.</source>
      <translation>Kneser-Ney ôte D à chaque compte, et le répartit selon le nombre de mots différents que suit chaque mot, N(• w). Celui qui en suit peu reçoit peu, si fréquent soit-il.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Perplexity on held-out text says which model is better: it is how many words the model is in effect choosing from. With add-one smoothing, a longer history does harm.</source>
      <translation>La perplexité sur le texte réservé dit quel modèle est le meilleur : c’est le nombre de mots entre lesquels il hésite. Si l’on ajoute un, un contexte plus long nuit.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>This is Shannon’s game. Call out the next word of a hidden sentence, type it, and press Enter. The model guesses too. Who gets more right?</source>
      <translation>C’est le jeu de Shannon. Proposez le mot suivant d’une phrase cachée, tapez-le et appuyez sur Entrée. Le modèle devine aussi. Qui en trouve le plus ?</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Predicting the next word</source>
      <translation>Prédire le mot suivant</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A predictive keyboard plays that game at every key, and shows the top of its list. Each model knows only its own corpus. Click any word to see its sums.</source>
      <translation>Un clavier prédictif joue à ce jeu à chaque touche, et montre le haut de sa liste. Chaque modèle ne connaît que son corpus. Cliquez sur un mot pour voir son calcul.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Beyond the window</source>
      <translation>Au-delà de la fenêtre</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>No smoothing sees past the window. At the verb, a 4-gram model sees only “the kitchen table”, and prefers “is”.</source>
      <translation>Aucun lissage ne voit au-delà de la fenêtre. Au verbe, un modèle 4-gramme ne voit que « the kitchen table », et préfère « is ».</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Words as vectors</source>
      <translation>Les mots comme vecteurs</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Nor does counting know that two words are alike. So give each a vector: here, its counts in six plays. The cosine says how nearly two vectors point the same way.</source>
      <translation>Compter ne dit pas non plus que deux mots se ressemblent. Donnez donc à chacun un vecteur : ici, ses comptes dans six pièces. Le cosinus dit à quel point deux vecteurs vont dans le même sens.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>TF-IDF</source>
      <translation>TF-IDF</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Weigh each count (the term frequency) by how few plays have the word (the inverse document frequency). Now “battle” stands out, and “like”, which is in all, is 0.</source>
      <translation>Pondérez chaque compte (fréquence du terme) par la rareté du mot dans les pièces (fréquence inverse de document). « battle » ressort, et « like », présent partout, vaut 0.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Word2vec: skip-gram</source>
      <translation>Word2vec : skip-gram</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Vectors can be learned. A window slides over the text, and the word in its middle predicts each neighbour. Press Train, and watch “tea” and “milk” meet.</source>
      <translation>Les vecteurs s’apprennent. Une fenêtre glisse sur le texte, et le mot du milieu prédit chaque voisin. Appuyez sur Entraîner, et regardez « tea » et « milk » se rejoindre.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Word2vec: CBOW</source>
      <translation>Word2vec : CBOW</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>The continuous bag of words turns that round: the mean h of the neighbours’ vectors predicts the word in the middle.</source>
      <translation>Le sac de mots continu fait l’inverse : la moyenne h des vecteurs des voisins prédit le mot du milieu.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Embeddings</source>
      <translation>Plongements</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Vectors that are learned from much text put words near those that are used like them. What holds for coffee may then hold for tea.</source>
      <translation>Des vecteurs appris sur beaucoup de texte rapprochent les mots d’emploi voisin. Ce qui vaut pour coffee peut alors valoir pour tea.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Analogies</source>
      <translation>Analogies</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A direction can stand for a relation. Take the step from man to woman, begin it at king, and see which word is nearest.</source>
      <translation>Une direction peut représenter une relation. Prenez le pas de man à woman, faites-le partir de king, et voyez quel mot est le plus proche.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Words on a plane</source>
      <translation>Mots sur un plan</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Flattened on to a plane, pairs in one relation give arrows that are nearly parallel.</source>
      <translation>Projetées sur un plan, les paires d’une même relation donnent des flèches presque parallèles.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>WordNet</source>
      <translation>WordNet</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Meaning can also be written down by people. WordNet links each sense to broader ones (hypernyms), narrower ones (hyponyms) and parts (meronyms). Click one to walk on.</source>
      <translation>Le sens peut aussi être consigné par des gens. WordNet relie chaque sens à de plus généraux (hyperonymes), de plus précis (hyponymes) et des parties (méronymes). Cliquez pour avancer.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Three views of a word</source>
      <translation>Trois vues d’un mot</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>That makes three views of one word: its features, its relations and its contexts. A network learns from the last.</source>
      <translation>Cela fait trois vues d’un même mot : ses traits, ses relations et ses contextes. Un réseau apprend de la dernière.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A feed-forward network</source>
      <translation>Un réseau à propagation avant</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>It looks up an embedding in E for each word of its window, mixes them by the weights W₁, and scores every word by W₂. The softmax turns the scores into probabilities.</source>
      <translation>Il cherche dans E le plongement de chaque mot de sa fenêtre, les mêle par les poids W₁, et note chaque mot par W₂. Le softmax change les scores en probabilités.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A recurrent network (LSTM)</source>
      <translation>Un réseau récurrent (LSTM)</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A recurrent network hands its hidden layer from word to word, so it has no fixed window. Click a hidden layer to see what it keeps and forgets.</source>
      <translation>Un réseau récurrent transmet sa couche cachée de mot en mot : il n’a donc pas de fenêtre fixe. Cliquez sur une couche cachée pour voir ce qu’elle garde et oublie.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Do networks beat counting? All these models have learned one novel, with one vocabulary. Each is now being tested on the same unseen sentences…</source>
      <translation>Les réseaux battent-ils les comptes ? Tous ces modèles ont appris un même roman, avec un même vocabulaire. Chacun est en cours de test sur les mêmes phrases inédites…</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>On one novel and one vocabulary, the networks beat the best n-gram model. A mixture beats both, because they make different mistakes.</source>
      <translation>Sur un même roman et un même vocabulaire, les réseaux battent le meilleur modèle n-gramme. Un mélange bat les deux, car leurs erreurs diffèrent.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Subwords: byte-pair encoding</source>
      <translation>Sous-mots : codage par paires d’octets</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A large model has no unknown words, because it reads subwords. They are found by merging the commonest pair, again and again. The mark ␣ is a space.</source>
      <translation>Un grand modèle n’a pas de mots inconnus, car il lit des sous-mots. On les trouve en fusionnant encore et encore la paire la plus fréquente. Le signe ␣ est une espace.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Attention</source>
      <translation>Attention</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A transformer looks back at every earlier word directly. Here one of its heads links “are” to “keys”, eight words away, where the 4-gram model could not see.</source>
      <translation>Un transformeur regarde directement chaque mot antérieur. Ici, une de ses têtes relie « are » à « keys », huit mots plus tôt, là où le modèle de 4-grammes ne voyait pas.</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Frequency and rank</source>
      <translation>Fréquence et rang</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>A few words are very common, and most are very rare: on logarithmic axes the line is nearly straight (Zipf’s law). So no text is ever large enough to hold every pair.</source>
      <translation>Quelques mots sont très fréquents, et la plupart très rares : sur des axes logarithmiques, la ligne est presque droite (loi de Zipf). Aucun texte n’est donc assez grand pour contenir toutes les paires.</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Rank</source>
      <translation>Rang</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Share of all words</source>
      <translation>Part de tous les mots</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Each model is trained on four fifths of the text and tested on the rest. A longer history helps only with good smoothing. Maximum likelihood is missing: one zero makes it infinite.</source>
      <translation>Chaque modèle est entraîné sur les quatre cinquièmes du texte et testé sur le reste. Un contexte plus long n’aide qu’avec un bon lissage. Le maximum de vraisemblance est absent : un seul zéro rend sa perplexité infinie.</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Order</source>
      <translation>Ordre</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Perplexity per word or sentence end (lower is better)</source>
      <translation>Perplexité par mot ou fin de phrase (plus bas, c’est mieux)</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>{order}-gram, {origin}</source>
      <translation>{order}-gramme, {origin}</translation>
    </message>
    <message>
      <location filename="../../app/explore/model_choice.py" />
      <source>The model in use</source>
      <translation>Le modèle utilisé</translation>
    </message>
    <message>
      <location filename="../../app/explore/natural_view.py" />
      <source>A language model gives every sentence a probability, so it can say which of two is more natural. Type your own, and click a word to see how likely it was.</source>
      <translation>Un modèle de langue donne une probabilité à chaque phrase : il peut donc dire laquelle de deux est la plus naturelle. Tapez les vôtres, et cliquez sur un mot pour voir sa probabilité.</translation>
    </message>
    <message>
      <location filename="../../app/explore/natural_view.py" />
      <source>English n-grams</source>
      <translation>N-grammes anglais</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>{shown} of {count:,}</source>
      <translation>{shown} sur {count:,}</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>One-hot</source>
      <translation>One-hot</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Embedding</source>
      <translation>Plongement</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Hidden layer</source>
      <translation>Couche cachée</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Softmax</source>
      <translation>Softmax</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Hidden unit {n}</source>
      <translation>Unité cachée {n}</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>History</source>
      <translation>Contexte</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>The start of a sentence</source>
      <translation>Le début d’une phrase</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Af&amp;ter</source>
      <translation>Ap&amp;rès</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>&amp;Network</source>
      <translation>Ré&amp;seau</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Feed-forward</source>
      <translation>Propagation avant</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>A fixed window of words goes in at the top, and a probability for every word comes out. Click a word, a hidden unit or an outcome.</source>
      <translation>Une fenêtre fixe de mots entre par le haut, et il en sort une probabilité pour chaque mot. Cliquez sur un mot, une unité cachée ou un résultat.</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Recurrent</source>
      <translation>Récurrent</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>An LSTM reads a word at a time, and hands its hidden layer on, so it has no fixed window. Click a hidden layer to see what it predicted there.</source>
      <translation>Un LSTM lit un mot à la fois et transmet sa couche cachée : il n’a donc pas de fenêtre fixe. Cliquez sur une couche cachée pour voir ce qu’il y prédisait.</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>unigram</source>
      <translation>unigramme</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>bigram</source>
      <translation>bigramme</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>trigram</source>
      <translation>trigramme</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>4-gram</source>
      <translation>4-gramme</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Next word</source>
      <translation>Mot suivant</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>A language model is this and nothing more: a probability for each word that might come next. Click a word to see its sums.</source>
      <translation>Un modèle de langue n’est rien de plus que cela : une probabilité pour chaque mot qui pourrait suivre. Cliquez sur un mot pour voir le calcul.</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Another model</source>
      <translation>Un autre modèle</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Counted in the text: {model}</source>
      <translation>Du texte : {model}</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Chain rule</source>
      <translation>Règle de la chaîne</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>A sentence’s probability is the product of its words’, from its start &lt;s&gt; to its end &lt;/s&gt;. Click a word, or the product.</source>
      <translation>La probabilité d’une phrase est le produit de celles de ses mots, du début &lt;s&gt; à la fin &lt;/s&gt;. Cliquez sur un mot ou sur le produit.</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>its spelling</source>
      <translation>sa graphie</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Random sentences</source>
      <translation>Phrases au hasard</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Each word is drawn by how often it followed the words before it in the text. A longer history reads better, until the model only copies.</source>
      <translation>Chaque mot est tiré selon la fréquence à laquelle il suit les précédents dans le texte. Un contexte plus long se lit mieux, jusqu’à ce que le modèle ne fasse que copier.</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>With no history</source>
      <translation>Sans contexte</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/explore/ngram_views.py" />
      <source>With a history of {n} words</source>
      <translation>
        <numerusform>Avec un contexte de {n} mot</numerusform>
        <numerusform>Avec un contexte de {n} mots</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>A file of your own…</source>
      <translation>Un de vos fichiers…</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Explore</source>
      <translation>Explorer</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Practice corpus (synthetic)</source>
      <translation>Corpus d’essai (synthétique)</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Toy corpus</source>
      <translation>Corpus jouet</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Pride and Prejudice</source>
      <translation>Pride and Prejudice</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>The first {most:,} characters of a file are used</source>
      <translation>Les {most:,} premiers caractères d’un fichier sont utilisés</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Make a practice &amp;corpus and models</source>
      <translation>Créer un corpu&amp;s d’essai et des modèles</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Samples a synthetic text from English, and trains orders 1 to 3</source>
      <translation>Tire un texte synthétique du modèle Anglais et entraîne les ordres 1 à 3</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Te&amp;xt</source>
      <translation>T&amp;exte</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Save as a p&amp;icture…</source>
      <translation>E&amp;nregistrer l’image…</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Take the to&amp;ur</source>
      <translation>&amp;Visite guidée</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Present</source>
      <translation>Présenter</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>How do language models work?</source>
      <translation>Comment fonctionnent les modèles de langue ?</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Making a practice corpus</source>
      <translation>Création d’un corpus d’essai</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>noun</source>
      <translation>nom</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>verb</source>
      <translation>verbe</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>adjective</source>
      <translation>adjectif</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>adverb</source>
      <translation>adverbe</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Same meaning (synonym)</source>
      <translation>Même sens (synonyme)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Opposite (antonym)</source>
      <translation>Contraire (antonyme)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Broader (hypernym)</source>
      <translation>Plus général (hyperonyme)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Narrower (hyponym)</source>
      <translation>Plus précis (hyponyme)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Part of (holonym)</source>
      <translation>Partie de (holonyme)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Has parts (meronym)</source>
      <translation>Composé de (méronyme)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Similar</source>
      <translation>Semblable</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Of the same root</source>
      <translation>De même racine</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Part of speech</source>
      <translation>Catégorie grammaticale</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>&amp;Word</source>
      <translation>M&amp;ot</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Se&amp;nse</source>
      <translation>Se&amp;ns</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>WordNet graph</source>
      <translation>Graphe de WordNet</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>In WordNet, words with one sense form a set, and relations join the sets. A word has several senses, each in its own place. Choose any set to walk to it.</source>
      <translation>Dans WordNet, les mots de même sens forment un ensemble, et des relations relient les ensembles. Un mot a plusieurs sens, chacun à sa place. Choisissez un ensemble pour vous y rendre.</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Back</source>
      <comment>to the sense before</comment>
      <translation>Retour</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>from “{hypernym}”</source>
      <translation>par « {hypernym} »</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Three answers to “what does a word mean?” Choose another sense: the features and relations change, but the contexts mix all the senses, since a text does not mark them.</source>
      <translation>Trois réponses à « que signifie un mot ? » Choisissez un autre sens : les traits et les relations changent, mais les contextes mêlent tous les sens, car un texte ne les marque pas.</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Features</source>
      <translation>Traits</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>What is true of it</source>
      <translation>Ce qui est vrai de lui</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Relations</source>
      <translation>Relations</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Its place among other words</source>
      <translation>Sa place parmi les autres mots</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Contexts</source>
      <translation>Contextes</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>The company it keeps</source>
      <translation>Les mots qu’il fréquente</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Just before it</source>
      <translation>Juste avant</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Just after it</source>
      <translation>Juste après</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>In similar company</source>
      <translation>Dans des contextes voisins</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>The window on “{word}”</source>
      <translation>La fenêtre sur « {word} »</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>Skip-gram and CBOW</source>
      <translation>Skip-gram et CBOW</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>Word2vec slides a window over the text. Skip-gram predicts each neighbour from the word in the middle, and CBOW that word from its neighbours. Each pair moves the vectors.</source>
      <translation>Word2vec fait glisser une fenêtre sur le texte. Skip-gram prédit chaque voisin d’après le mot du milieu, et CBOW ce mot d’après ses voisins. Chaque paire déplace les vecteurs.</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>Sentences</source>
      <translation>Phrases</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>Skip-gram</source>
      <translation>Skip-gram</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>CBOW</source>
      <translation>CBOW</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>Method</source>
      <translation>Méthode</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>&amp;Next pair</source>
      <translation>Pa&amp;s à pas</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>&amp;Train</source>
      <translation>Ent&amp;raîner</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>&amp;Reset</source>
      <translation>Réta&amp;blir</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>The window and its pairs</source>
      <translation>La fenêtre et ses paires</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>&amp;Window</source>
      <translation>F&amp;enêtre</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>S&amp;top</source>
      <translation>A&amp;rrêter</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>P(word | {given}), likeliest first</source>
      <translation>P(mot | {given}), les plus probables d’abord</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>The vectors v. Pairs learned: {pairs:,}. Loss: {loss:.2f}</source>
      <translation>Les vecteurs v. Paires apprises : {pairs:,}. Perte : {loss:.2f}</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Six plays of Shakespeare’s</source>
      <translation>Six pièces de Shakespeare</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>The text chosen below</source>
      <translation>Le texte choisi en bas</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Term-document matrix</source>
      <translation>Matrice termes-documents</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>A word’s row of counts is its vector, and the cosine says how alike two rows are. TF-IDF weighs down the words that are in many documents. Choose any figure to see its sum.</source>
      <translation>La ligne des effectifs d’un mot est son vecteur, et le cosinus dit à quel point deux lignes se ressemblent. TF-IDF réduit le poids des mots présents dans beaucoup de documents. Choisissez un nombre pour voir son calcul.</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Type up to six of your own</source>
      <translation>Jusqu’à six mots à vous</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>&amp;TF-IDF</source>
      <translation>TF-I&amp;DF</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Cosines</source>
      <translation>Cosinus</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>cosine</source>
      <translation>cosinus</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Docume&amp;nts</source>
      <translation>Docume&amp;nts</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Not in the text: {words}.</source>
      <translation>Absent du texte : {words}.</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>TF-IDF only rescales each row, so no cosine changes.</source>
      <translation>TF-IDF ne change que l’échelle des lignes, donc aucun cosinus.</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>A word that is in every document weighs 0, and has no cosine: {words}.</source>
      <translation>Un mot présent dans chaque document pèse 0 et n’a pas de cosinus : {words}.</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Get {title} ({size})…</source>
      <translation>Obtenir {title} ({size})…</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Subwords</source>
      <translation>Sous-mots</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>No list holds every word. So begin with letters, and merge the commonest pair in the text, again and again. The mark ␣ is a space.</source>
      <translation>Aucune liste ne contient tous les mots. On part donc des lettres, et l’on fusionne encore et encore la paire la plus fréquente du texte. Le signe ␣ est une espace.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/explore/transformer_views.py" />
      <source>After {n:,} merges</source>
      <translation>
        <numerusform>Après {n:,} fusion</numerusform>
        <numerusform>Après {n:,} fusions</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>As {title} splits it</source>
      <translation>Le découpage de {title}</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>its row in the table of embeddings, and all that the network is told</source>
      <translation>sa ligne dans la table des plongements, et tout ce que le réseau en sait</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Heads</source>
      <translation>Têtes</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Attended to</source>
      <translation>Regardé</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Attending</source>
      <translation>Regardant</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>{title}, layer {layer}, head {head}.</source>
      <translation>{title}, couche {layer}, tête {head}.</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>This is a recording: get the model to try your own sentence.</source>
      <translation>Ceci est un enregistrement : téléchargez le modèle pour essayer votre phrase.</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Only the first {most} subwords fit.</source>
      <translation>Seuls les {most} premiers sous-mots tiennent.</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Head {n}</source>
      <translation>Tête {n}</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>In each head of each layer, a subword shares its attention among itself and those before it. A head with nothing to find rests on the start, &lt;s&gt;.</source>
      <translation>Dans chaque tête de chaque couche, un sous-mot répartit son attention entre lui-même et les précédents. Une tête qui ne trouve rien se repose sur le début, &lt;s&gt;.</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>&amp;Layer</source>
      <translation>&amp;Couche</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Male and female</source>
      <translation>Masculin et féminin</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Capital cities</source>
      <translation>Capitales</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Comparatives</source>
      <translation>Comparatifs</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>The past tense</source>
      <translation>Le passé</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>One that fails</source>
      <translation>Une qui échoue</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Three kinds of thing</source>
      <translation>Trois sortes de choses</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>English (GloVe)</source>
      <translation>Anglais (GloVe)</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Import a file…</source>
      <translation>Importer un fichier…</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>GloVe and word2vec files (*.txt *.vec *.bin *.gz *.bz2 *.xz *.zip)</source>
      <translation>Fichiers GloVe et word2vec (*.txt *.vec *.bin *.gz *.bz2 *.xz *.zip)</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Import word vectors</source>
      <translation>Importer des vecteurs de mots</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Importing {name}</source>
      <translation>Importation de {name}</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Vec&amp;tors</source>
      <translation>&amp;Vecteurs</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Neighbours</source>
      <translation>Voisins</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Words that are used alike get vectors that point alike. Each bar is the cosine of the angle between two vectors: choose one to see its sum.</source>
      <translation>Les mots d’emploi voisin reçoivent des vecteurs de direction voisine. Chaque barre est le cosinus de l’angle entre deux vecteurs : choisissez-en une pour voir son calcul.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Nearest</source>
      <translation>Les plus proches</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Next nearest</source>
      <translation>Les suivants</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Nearest to “{word}”</source>
      <translation>Les plus proches de « {word} »</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>The arrow between two words stands for their relation. Start the same arrow at a third word, and see which words lie nearest to where it ends.</source>
      <translation>La flèche entre deux mots représente leur relation. Faites partir la même flèche d’un troisième mot, et voyez quels mots sont les plus proches de sa pointe.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Word {n}</source>
      <translation>Mot {n}</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Analogy</source>
      <translation>Analogie</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Answers</source>
      <translation>Réponses</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>as</source>
      <comment>a is to b as c is to d</comment>
      <translation>ce que</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>is to</source>
      <translation>est à</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>is to ?</source>
      <translation>est à ?</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Examp&amp;le</source>
      <translation>Exemp&amp;le</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>On a plane that is fitted to the three words and the first answer.</source>
      <translation>Sur un plan ajusté aux trois mots et à la première réponse.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Cosine with the arrow’s end</source>
      <translation>Cosinus avec la pointe</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Vectors have many dimensions, and a plane shows two. Type any words, and join two with a colon for an arrow: pairs with the same relation have arrows that point alike.</source>
      <translation>Les vecteurs ont beaucoup de dimensions, et un plan en montre deux. Tapez des mots, et joignez-en deux par un deux-points pour une flèche : les paires de même relation ont des flèches de direction voisine.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Up to {most} words</source>
      <translation>Jusqu’à {most} mots</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Upwards is the arrows’ mean direction.</source>
      <translation>Le haut est la direction moyenne des flèches.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>The first two principal components.</source>
      <translation>Les deux premières composantes principales.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>The plane shows {share:.0%} of the variance.</source>
      <translation>Le plan montre {share:.0%} de la variance.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>In full, the arrows’ mean cosine is {cosine:.2f}.</source>
      <translation>Dans tout l’espace, leur cosinus moyen est {cosine:.2f}.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Left out, as unknown to these vectors or past the first {most}: {words}</source>
      <translation>Omis, car inconnus de ces vecteurs ou au-delà des {most} premiers : {words}</translation>
    </message>
    <message>
      <location filename="../../app/explore/view.py" />
      <source>Loading…</source>
      <translation>Chargement…</translation>
    </message>
    <message>
      <location filename="../../app/generate/card.py" />
      <source>Generated text</source>
      <translation>Texte généré</translation>
    </message>
    <message>
      <location filename="../../app/generate/card.py" />
      <source>To Write</source>
      <translation>→ Écrire</translation>
    </message>
    <message>
      <location filename="../../app/generate/card.py" />
      <source>To Compare</source>
      <translation>→ Comparer</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Greed&amp;y</source>
      <translation>Choi&amp;x glouton</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source> words</source>
      <translation> mots</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>One se&amp;ntence</source>
      <translation>Une &amp;seule phrase</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Ne&amp;w seed each time</source>
      <translation>Nou&amp;velle graine à chaque fois</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Always take the likeliest word</source>
      <translation>Toujours prendre le mot le plus probable</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Stop at the end of the sentence</source>
      <translation>S’arrêter à la fin de la phrase</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Lower is safer; above 1 it grows wild</source>
      <translation>Plus basse, elle est plus sage ; au-delà de 1, le texte divague</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Draw only from this many of the likeliest words</source>
      <translation>Ne tirer que parmi ce nombre de mots les plus probables</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Draw only from the likeliest words that make up this much</source>
      <translation>Ne tirer que parmi les mots les plus probables qui totalisent cette part</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Temperat&amp;ure</source>
      <translation>T&amp;empérature</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Top-&amp;k</source>
      <translation>Top-&amp;k</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>T&amp;op-p</source>
      <translation>T&amp;op-p</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>&amp;Length</source>
      <translation>Lo&amp;ngueur</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>&amp;Samples</source>
      <translation>É&amp;chantillons</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>See&amp;d</source>
      <translation>Gra&amp;ine</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Generate</source>
      <translation>Générer</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Prompt</source>
      <translation>Amorce</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Leave this empty to let the model begin</source>
      <translation>Laissez vide pour que le modèle commence</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>&amp;Generate</source>
      <translation>&amp;Générer</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Samples</source>
      <translation>Échantillons</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>What might the model write?</source>
      <translation>Que pourrait écrire le modèle ?</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Begin with</source>
      <translation>Commencer par</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Words are drawn at random: the stronger a shade, the less likely the word. Click one to see what else might have come.</source>
      <translation>Les mots sont tirés au hasard : plus la teinte est forte, moins le mot est probable. Cliquez sur un mot pour voir les autres possibles.</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Full stop</source>
      <translation>Point</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Comma</source>
      <translation>Virgule</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Question mark</source>
      <translation>Point d’interrogation</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Exclamation mark</source>
      <translation>Point d’exclamation</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Apostrophe</source>
      <translation>Apostrophe</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Quotation mark</source>
      <translation>Guillemet</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Hyphen</source>
      <translation>Trait d’union</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Colon</source>
      <translation>Deux-points</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Semicolon</source>
      <translation>Point-virgule</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Opening bracket</source>
      <translation>Parenthèse ouvrante</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Closing bracket</source>
      <translation>Parenthèse fermante</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Slash</source>
      <translation>Barre oblique</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Underscore</source>
      <translation>Tiret bas</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>On</source>
      <translation>Activé</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>L Ctrl</source>
      <translation>Ctrl G</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>R Ctrl</source>
      <translation>Ctrl D</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>L Shift</source>
      <translation>Maj G</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>R Shift</source>
      <translation>Maj D</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>L Option</source>
      <translation>Option G</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>R Option</source>
      <translation>Option D</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/keys.py" />
      <source>On-screen keyboard</source>
      <translation>Clavier à l’écran</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/keys.py" />
      <source>{key} lock</source>
      <translation>{key} verr.</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/likely_keys.py" />
      <source>Likely key: {key}</source>
      <translation>Touche probable : {key}</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/likely_keys.py" />
      <source>Likely keys</source>
      <translation>Touches probables</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Counts runs of words. It is ready in seconds, and best for a small text.</source>
      <translation>Compte les suites de mots. Prêt en quelques secondes, c’est le meilleur pour un texte court.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Learns from a window of a few words. It takes minutes, and needs a long text.</source>
      <translation>Apprend d’une fenêtre de quelques mots. Demande plusieurs minutes et un long texte.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Learns from the whole sentence. It takes minutes, and needs a long text.</source>
      <translation>Apprend de la phrase entière. Demande plusieurs minutes et un long texte.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. A word is the passages that hold it, with rare words weighted up.</source>
      <translation>Pour « Explorer ». Un mot est décrit par les passages qui le contiennent ; les mots rares pèsent plus.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. TF-IDF reduced to 100 dimensions, so that words of one topic are near.</source>
      <translation>Pour « Explorer ». TF-IDF réduit à 100 dimensions, si bien que les mots d’un même thème sont proches.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. A word is the counts of the words around it.</source>
      <translation>Pour « Explorer ». Un mot est décrit par les effectifs des mots qui l’entourent.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. HAL’s counts as probabilities, reduced to 100 dimensions.</source>
      <translation>Pour « Explorer ». Les effectifs de HAL en probabilités, réduits à 100 dimensions.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. Vectors that learn to predict a word’s neighbours.</source>
      <translation>Pour « Explorer ». Des vecteurs qui apprennent à prédire les voisins d’un mot.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. Vectors that learn to predict a word from its neighbours.</source>
      <translation>Pour « Explorer ». Des vecteurs qui apprennent à prédire un mot d’après ses voisins.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Name</source>
      <translation>&amp;Nom</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Mix models</source>
      <translation>Mélanger des modèles</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Mix</source>
      <translation>Mélanger</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>mixture</source>
      <comment>the name that a new one is given</comment>
      <translation>mélange</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>No text: use the weights above</source>
      <translation>Aucun texte : utiliser les poids ci-dessus</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Weight of {title}</source>
      <translation>Poids de {title}</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>A mixture averages the probabilities of its parts. Give their weights, or have them fitted on a text like the one that you will write.</source>
      <translation>Un mélange fait la moyenne des probabilités de ses composants. Indiquez leurs poids, ou faites-les ajuster sur un texte semblable à ce que vous écrirez.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Fit the weights on</source>
      <translation>&amp;Ajuster les poids sur</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Mixing {name}</source>
      <translation>Mélange de {name}</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Train a model</source>
      <translation>Entraîner un modèle</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Train</source>
      <translation>Entraîner</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Text to train on</source>
      <translation>Texte d’entraînement</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Advanced</source>
      <translation>Avancé</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add .txt or .md files, or drop them here. They stay on this machine.</source>
      <translation>Ajoutez des fichiers .txt ou .md, ou déposez-les ici. Ils restent sur cet ordinateur.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add &amp;files…</source>
      <translation>Ajout&amp;er des fichiers…</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add a f&amp;older…</source>
      <translation>Ajouter &amp;un dossier…</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Remove</source>
      <translation>&amp;Retirer</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Kind</source>
      <translation>&amp;Type</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add a file or a folder to train on.</source>
      <translation>Ajoutez un fichier ou un dossier pour l’entraînement.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Training {name}</source>
      <translation>Entraînement de {name}</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Searched for; or such as 0.6, 0.3, 0.1</source>
      <translation>Recherchés ; ou par exemple 0.6, 0.3, 0.1</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source> times or fewer</source>
      <translation> fois ou moins</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source> times or more</source>
      <translation> fois ou plus</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Taken from the training text</source>
      <translation>Prélevé sur le texte d’entraînement</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>The text is &amp;tokenized: a sentence a line, split at spaces</source>
      <translation>Le texte est &amp;segmenté : une phrase par ligne, découpée aux espaces</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Or&amp;der</source>
      <translation>&amp;Ordre</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Smoothing</source>
      <translation>&amp;Lissage</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Alpha</source>
      <translation>&amp;Alpha</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Weights</source>
      <translation>&amp;Poids</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Dro&amp;p n-grams seen</source>
      <translation>É&amp;carter les n-grammes vus</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Words in the window</source>
      <translation>Mots dans la &amp;fenêtre</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Minutes, at most</source>
      <translation>&amp;Minutes, au plus</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Seed</source>
      <translation>&amp;Graine</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>K&amp;eep words seen</source>
      <translation>Garder les mots &amp;vus</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Held-out text</source>
      <translation>Texte &amp;de validation</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add files</source>
      <translation>Ajouter des fichiers</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add a folder</source>
      <translation>Ajouter un dossier</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>ARPA models and word vectors (*.arpa *.lm *.txt *.vec *.bin *.gz *.bz2 *.xz *.zip)</source>
      <translation>Modèles ARPA et vecteurs de mots (*.arpa *.lm *.txt *.vec *.bin *.gz *.bz2 *.xz *.zip)</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>ARPA models (*.arpa *.lm *.gz *.bz2 *.xz)</source>
      <translation>Modèles ARPA (*.arpa *.lm *.gz *.bz2 *.xz)</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Drop your own text here (mail, papers, another language) and Foreword learns to write like it. Then select that model and English, with Ctrl held, and mix them: the mixture knows your words as well as everyone’s.</source>
      <translation>Déposez ici vos propres textes (courriels, articles, une autre langue) et Foreword apprend à écrire de même. Sélectionnez ensuite ce modèle et Anglais en maintenant Ctrl, puis mélangez-les : le mélange connaît vos mots aussi bien que ceux de tout le monde.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Lower perplexity is better. The percentages come from typing up to {words:,} words of the text with five suggestions.</source>
      <translation>Plus la perplexité est basse, mieux c’est. Les pourcentages proviennent de la saisie d’au plus {words:,} mots du texte avec cinq suggestions.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Evaluation</source>
      <translation>Évaluation</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Learning curve</source>
      <translation>Courbe d’apprentissage</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Epochs</source>
      <translation>Époques</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Loss (lower is better)</source>
      <translation>Perte (plus bas = meilleur)</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Make it yours</source>
      <translation>Votre propre modèle</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>You can go on writing meanwhile.</source>
      <translation>Vous pouvez continuer à écrire pendant ce temps.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Validation</source>
      <translation>Validation</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Training</source>
      <comment>the text that is trained on</comment>
      <translation>Entraînement</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>{name} is ready</source>
      <translation>{name} est prêt</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Made {name}: {summary}.</source>
      <translation>{name} a été créé : {summary}.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Models</source>
      <translation>Modèles</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Train a mo&amp;del…</source>
      <translation>Entraîner un m&amp;odèle…</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>&amp;Import…</source>
      <translation>&amp;Importer…</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>&amp;Use</source>
      <translation>Utili&amp;ser</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Mi&amp;x…</source>
      <translation>Méla&amp;nger…</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Eva&amp;luate…</source>
      <translation>É&amp;valuer…</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Re&amp;name…</source>
      <translation>R&amp;enommer…</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Repair</source>
      <translation>Réparer</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Download again any file that is missing or damaged, and use it</source>
      <translation>Retélécharger tout fichier manquant ou endommagé, puis utiliser le modèle</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Rem&amp;ove</source>
      <translation>&amp;Retirer</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Select two or more models, with Ctrl held</source>
      <translation>Sélectionnez au moins deux modèles en maintenant Ctrl</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Measure the selected models on a text that they have not seen</source>
      <translation>Mesurer les modèles sélectionnés sur un texte qu’ils n’ont pas vu</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Library</source>
      <translation>Bibliothèque</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Another job is running. Wait for it, or cancel it.</source>
      <translation>Une autre tâche est en cours. Attendez qu’elle se termine, ou annulez-la.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Exported networks ({manifest});;All files (*)</source>
      <translation>Réseaux exportés ({manifest});;Tous les fichiers (*)</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Import a model</source>
      <translation>Importer un modèle</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Import the model</source>
      <translation>Importer le modèle</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Import</source>
      <translation>Importer</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Choose a text to test on</source>
      <translation>Choisir un texte de test</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Evaluating on {name}</source>
      <translation>Évaluation sur {name}</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Export the model</source>
      <translation>Exporter le modèle</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Exporting {title}</source>
      <translation>Exportation de {title}</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Exported</source>
      <translation>Exporté</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>The model has been written.</source>
      <translation>Le modèle a été enregistré.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Rename the model</source>
      <translation>Renommer le modèle</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Rename</source>
      <translation>Renommer</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Delete {title} from this machine?</source>
      <translation>Supprimer {title} de cet ordinateur ?</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Delete</source>
      <comment>a model</comment>
      <translation>Supprimer</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Cancelled</source>
      <translation>Annulé</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>The library is as it was.</source>
      <translation>La bibliothèque est inchangée.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>{name} is ready.</source>
      <translation>{name} est prêt.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>That did not work</source>
      <translation>L’opération a échoué</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>Foreword cannot follow the real keyboard on this desktop.</source>
      <translation>Foreword ne peut pas suivre le vrai clavier sur ce bureau.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>No text is selected, or its program does not tell it.</source>
      <translation>Aucun texte n’est sélectionné, ou son programme ne le communique pas.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>This field may hold a password.</source>
      <translation>Ce champ contient peut-être un mot de passe.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>Not now</source>
      <translation>Pas maintenant</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>Turn off in {program}</source>
      <translation>Désactiver dans {program}</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>For “{word}”:</source>
      <translation>Pour « {word} » :</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>Ignore</source>
      <translation>Ignorer</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>Settings…</source>
      <translation>Paramètres…</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/correction_mark.py" />
      <source>Correction</source>
      <translation>Correction</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Click</source>
      <translation>Clic</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Double click</source>
      <translation>Double-clic</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Right click</source>
      <translation>Clic droit</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Drag</source>
      <translation>Glisser</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Scroll ↑</source>
      <translation>Défiler ↑</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Scroll ↓</source>
      <translation>Défiler ↓</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Keep on</source>
      <translation>En continu</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Mouse</source>
      <translation>Souris</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Stop following</source>
      <translation>Ne plus suivre</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Write here instead, press Copy, and paste into the other program.</source>
      <translation>Écrivez plutôt ici, appuyez sur « Copier », puis collez dans l’autre programme.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Your text</source>
      <translation>Votre texte</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>A menu hides the pointer from Foreword on this desktop, so it has been closed. Use the program’s keyboard shortcuts instead.</source>
      <translation>Sur ce bureau, un menu cache le pointeur à Foreword ; il a donc été fermé. Utilisez plutôt les raccourcis clavier du programme.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Foreword keyboard (private)</source>
      <translation>Clavier Foreword (privé)</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Foreword keyboard</source>
      <translation>Clavier Foreword</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Show words</source>
      <translation>Afficher les mots</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Following is paused. {key} resumes it.</source>
      <translation>Le suivi est en pause. {key} le reprend.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Foreword is following what you type. {key} pauses it.</source>
      <translation>Foreword suit ce que vous tapez. {key} met le suivi en pause.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/sending.py" />
      <source>The text is copied. Paste it into the other program.</source>
      <translation>Le texte est copié. Collez-le dans l’autre programme.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Start the bar when I log in</source>
      <translation>Lancer la barre à l’ouverture de session</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Be an input method, through IBus</source>
      <translation>Servir de méthode de saisie, par IBus</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Programs in which it is off (choose “…” in the bar)</source>
      <translation>Programmes où elle est désactivée (choisissez « … » dans la barre)</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Programs in which it is on, though a password may show</source>
      <translation>Programmes où elle est activée, même si un mot de passe peut apparaître</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Turn on again</source>
      <translation>Réactiver</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Ask again</source>
      <translation>Redemander</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>This takes effect when Foreword next starts.</source>
      <translation>Cela prendra effet au prochain démarrage de Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Foreword reaches other programs through {route}.</source>
      <translation>Foreword atteint les autres programmes par {route}.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Foreword cannot type into other programs on this display.</source>
      <translation>Foreword ne peut pas écrire dans d’autres programmes sur cet écran.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/surface.py" />
      <source>Suggest in {program}</source>
      <translation>Suggérer dans {program}</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/surface.py" />
      <source>The program’s caret did not reach the word, so it has not been changed.</source>
      <translation>Le curseur du programme n’a pas atteint le mot, qui n’a donc pas été modifié.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/tray.py" />
      <source>Another copy of Foreword is already suggesting in other programs.</source>
      <translation>Une autre instance de Foreword fait déjà des suggestions dans les autres programmes.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/tray.py" />
      <source>Could not write {path}.</source>
      <translation>Impossible d’écrire {path}.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/tray.py" />
      <source>Go to another program and type: suggestions will appear beside the caret. {key} pauses them. A browser that is open now may need to be restarted.</source>
      <translation>Passez à un autre programme et écrivez : les suggestions apparaîtront près du curseur. {key} les suspend. Un navigateur déjà ouvert devra peut-être être relancé.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/tray.py" />
      <source>Foreword (paused)</source>
      <translation>Foreword (en pause)</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Opening the trial’s window</source>
      <translation>Ouvrir la fenêtre d’essai</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Its process did not answer.</source>
      <translation>Son processus n’a pas répondu.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Keeping the keyboard in the trial’s window</source>
      <translation>Garder le clavier dans la fenêtre d’essai</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Typing</source>
      <translation>Saisie</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>The text did not arrive.</source>
      <translation>Le texte n’est pas arrivé.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Try again, and leave the trial’s window in front.</source>
      <translation>Réessayez en laissant la fenêtre d’essai au premier plan.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Reading it back</source>
      <translation>Relire le texte</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>The field did not tell its text.</source>
      <translation>Le champ n’a pas communiqué son texte.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>The bar will not show beside the caret.</source>
      <translation>La barre ne s’affichera pas près du curseur.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Finding the caret</source>
      <translation>Trouver le curseur</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>The word was not replaced.</source>
      <translation>Le mot n’a pas été remplacé.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>A pick that corrects</source>
      <translation>Un choix qui corrige</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Selected text cannot be read aloud.</source>
      <translation>Le texte sélectionné ne peut pas être lu à voix haute.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Reading a selection</source>
      <translation>Lire une sélection</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Foreword did not recognise it as one.</source>
      <translation>Foreword ne l’a pas reconnu comme tel.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Telling a password field</source>
      <translation>Reconnaître un champ de mot de passe</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Reaching other programs</source>
      <translation>Atteindre les autres programmes</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Listening to the real keyboard</source>
      <translation>Suivre le vrai clavier</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>This is Foreword’s voice.</source>
      <translation>Voici la voix de Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>No loudspeaker or headphones could be opened.</source>
      <translation>Aucun haut-parleur ni casque n’a pu être ouvert.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>The voice did not finish.</source>
      <translation>La voix n’a pas terminé.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Speaking</source>
      <translation>Parler</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Ending the trial</source>
      <translation>Terminer l’essai</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial_form.py" />
      <source>Foreword’s trial</source>
      <translation>Essai de Foreword</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial_form.py" />
      <source>Text</source>
      <translation>Texte</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial_form.py" />
      <source>Hidden text</source>
      <translation>Texte masqué</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial_form.py" />
      <source>Foreword types here by itself. Press no key. If nothing happens, click here.</source>
      <translation>Foreword écrit ici tout seul. N’appuyez sur aucune touche. Si rien ne se passe, cliquez ici.</translation>
    </message>
    <message>
      <location filename="../../app/pages/page.py" />
      <source>On-screen keys</source>
      <translation>Touches à l’écran</translation>
    </message>
    <message>
      <location filename="../../app/pages/page.py" />
      <source>Other models</source>
      <translation>Autres modèles</translation>
    </message>
    <message>
      <location filename="../../app/pages/page.py" />
      <source>Show up to {most} other models side by side</source>
      <translation>Afficher jusqu’à {most} autres modèles côte à côte</translation>
    </message>
    <message>
      <location filename="../../app/pages/page.py" />
      <source>{title} (choose it as the model once, to download it)</source>
      <translation>{title} (choisissez-le une fois comme modèle pour le télécharger)</translation>
    </message>
    <message>
      <location filename="../../app/pages/word_menu.py" />
      <source>Finding other words for “{word}”…</source>
      <translation>Recherche d’autres mots pour « {word} »…</translation>
    </message>
    <message>
      <location filename="../../app/pages/word_menu.py" />
      <source>No other words are known for this one</source>
      <translation>Aucun autre mot n’est connu pour celui-ci</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/adaptation.py" />
      <source>about {n} minutes</source>
      <translation>
        <numerusform>environ {n} minute</numerusform>
        <numerusform>environ {n} minutes</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>The model is adapting to your writing. The main window shows how far it is.</source>
      <translation>Le modèle est en train de s’adapter à vos écrits. La fenêtre principale montre où il en est.</translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>SmolLM2 can adapt to your writing. The model in use cannot.</source>
      <translation>SmolLM2 peut s’adapter à vos écrits. Le modèle utilisé ne le peut pas.</translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>The model can adapt to your writing once {fewest} words are kept. So far there are {words}.</source>
      <translation>Le modèle pourra s’adapter à vos écrits dès que {fewest} mots seront conservés. Il y en a {words} pour l’instant.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/adaptation.py" />
      <source>The model can adapt to {n:,} words of your writing, in {duration}.</source>
      <translation>
        <numerusform>Le modèle peut s’adapter à {n:,} mot de vos écrits, en {duration}.</numerusform>
        <numerusform>Le modèle peut s’adapter à {n:,} mots de vos écrits, en {duration}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>The model is adapted to your writing. Nothing is new since.</source>
      <translation>Le modèle est adapté à vos écrits. Rien de nouveau depuis.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/adaptation.py" />
      <source>The model is adapted to your writing. You have written {n:,} words since.</source>
      <translation>
        <numerusform>Le modèle est adapté à vos écrits. Vous avez écrit {n:,} mot depuis.</numerusform>
        <numerusform>Le modèle est adapté à vos écrits. Vous avez écrit {n:,} mots depuis.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>Adapting</source>
      <translation>Adaptation</translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>Some of your sentences were deleted meanwhile. Adapt again.</source>
      <translation>Certaines de vos phrases ont été supprimées entre-temps. Relancez l’adaptation.</translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>Foreword has adapted to your writing, and now predicts it better.</source>
      <translation>Foreword s’est adapté à vos écrits et les prédit mieux désormais.</translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>Adapting did not predict your writing any better, so nothing has changed. Try again when you have written more.</source>
      <translation>L’adaptation n’a pas amélioré la prédiction de vos écrits : rien n’a donc changé. Réessayez quand vous aurez écrit davantage.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} recordings</source>
      <translation>
        <numerusform>{n:,} enregistrement</numerusform>
        <numerusform>{n:,} enregistrements</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} words</source>
      <translation>
        <numerusform>{n:,} mot</numerusform>
        <numerusform>{n:,} mots</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} kept sentences</source>
      <translation>
        <numerusform>{n:,} phrase conservée</numerusform>
        <numerusform>{n:,} phrases conservées</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} drafts</source>
      <translation>
        <numerusform>{n:,} brouillon</numerusform>
        <numerusform>{n:,} brouillons</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} models of your own</source>
      <translation>
        <numerusform>{n:,} modèle personnel</numerusform>
        <numerusform>{n:,} modèles personnels</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} voices of your own</source>
      <translation>
        <numerusform>{n:,} voix personnelle</numerusform>
        <numerusform>{n:,} voix personnelles</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} phrases</source>
      <translation>
        <numerusform>{n:,} expression</numerusform>
        <numerusform>{n:,} expressions</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/contents.py" />
      <source>It holds {counts}, and your settings.</source>
      <translation>Elle contient {counts}, et vos paramètres.</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/making.py" />
      <source>Choose a place outside Foreword's own folder for the backup.</source>
      <translation>Choisissez pour la sauvegarde un emplacement hors du dossier de Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/making.py" />
      <source>Reading</source>
      <translation>Lecture</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/making.py" />
      <source>{n:,} recordings are missing or damaged. Keep any older backup that has them.</source>
      <translation>
        <numerusform>{n:,} enregistrement est absent ou endommagé. Gardez toute ancienne sauvegarde qui le contient.</numerusform>
        <numerusform>{n:,} enregistrements sont absents ou endommagés. Gardez toute ancienne sauvegarde qui les contient.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/making.py" />
      <source>The backup would be larger than {size}. Export and remove your largest models.</source>
      <translation>La sauvegarde dépasserait {size}. Exportez puis retirez vos plus grands modèles.</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/making.py" />
      <source>Writing</source>
      <translation>Écriture</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/restoring.py" />
      <source>The backup was not restored. {error}</source>
      <translation>La sauvegarde n’a pas été restaurée. {error}</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/unpacking.py" />
      <source>{path} is damaged or incomplete. Nothing was changed.</source>
      <translation>{path} est endommagé ou incomplet. Rien n’a été modifié.</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/unpacking.py" />
      <source>Restoring needs {size} of free space in {folder}. Nothing was changed.</source>
      <translation>La restauration demande {size} d’espace libre dans {folder}. Rien n’a été modifié.</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/unpacking.py" />
      <source>{path} is not a Foreword backup. Nothing was changed.</source>
      <translation>{path} n’est pas une sauvegarde de Foreword. Rien n’a été modifié.</translation>
    </message>
    <message>
      <location filename="../../app/personal/drafts.py" />
      <source>A draft was damaged, and is now in {path}.</source>
      <translation>Un brouillon était endommagé ; il se trouve maintenant dans {path}.</translation>
    </message>
    <message>
      <location filename="../../app/personal/drafts.py" />
      <source>Your draft is not being kept. {reason}</source>
      <translation>Votre brouillon n’est pas conservé. {reason}</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Import words</source>
      <translation>Importer des mots</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>This list can be read in several ways. &amp;Which is right?</source>
      <translation>Cette liste peut se lire de plusieurs façons. &amp;Laquelle est la bonne ?</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Lists</source>
      <translation>Listes</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>The first {n:,} are shown.</source>
      <translation>Les {n:,} premières entrées sont affichées.</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Phrases</source>
      <translation>Expressions</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Phrase</source>
      <translation>Expression</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Abbreviation</source>
      <translation>Abréviation</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Never suggested</source>
      <translation>Jamais suggérés</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Skipped</source>
      <translation>Ignorés</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Entry</source>
      <translation>Entrée</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Nothing in {name} can be imported.</source>
      <translation>Rien ne peut être importé de {name}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/import_preview.py" />
      <source>{n:,} entries of {name} will be imported.</source>
      <translation>
        <numerusform>{n:,} entrée de {name} sera importée.</numerusform>
        <numerusform>{n:,} entrées de {name} seront importées.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/import_preview.py" />
      <source>{n:,} entries are skipped.</source>
      <translation>
        <numerusform>{n:,} entrée est ignorée.</numerusform>
        <numerusform>{n:,} entrées sont ignorées.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Words never to be suggested are also erased from your words and sentences.</source>
      <translation>Les mots à ne jamais suggérer sont aussi effacés de vos mots et de vos phrases.</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>This looks like a whole dictionary, which would crowd out your own words.</source>
      <translation>Cela ressemble à un dictionnaire entier, qui noierait vos propres mots.</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>Newest first</source>
      <translation>Les plus récentes d’abord</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>&amp;Keep my sentences</source>
      <translation>&amp;Conserver mes phrases</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>A&amp;dapt now</source>
      <translation>&amp;Adapter maintenant</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>Up to {most:,} words; then the oldest go.</source>
      <translation>Jusqu’à {most:,} mots ; les plus anciens partent.</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>The newest {count}. Search for others</source>
      <translation>Les {count} plus récentes. Cherchez pour en voir d’autres</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>No more sentences will be kept. Delete those that are, and the model's adaptation to them?</source>
      <translation>Plus aucune phrase ne sera conservée. Supprimer celles qui le sont déjà, ainsi que l’adaptation du modèle à ces phrases ?</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>Delete them</source>
      <translation>Les supprimer</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>Keep them</source>
      <translation>Les conserver</translation>
    </message>
    <message>
      <location filename="../../app/personal/key_count.py" />
      <source>{share:.0%} of keys saved today · {n:,} in all</source>
      <translation>{share:.0%} de frappes évitées aujourd’hui · {n:,} en tout</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/key_count.py" />
      <source>{n:,} keys saved in all</source>
      <translation>
        <numerusform>{n:,} frappe évitée en tout</numerusform>
        <numerusform>{n:,} frappes évitées en tout</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/key_count.py" />
      <source>No keystrokes saved yet</source>
      <translation>Aucune frappe évitée pour l’instant</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Word lists ({patterns});;All files (*)</source>
      <translation>Listes de mots ({patterns});;Tous les fichiers (*)</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Your writing ({patterns});;All files (*)</source>
      <translation>Vos écrits ({patterns});;Tous les fichiers (*)</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>My words</source>
      <translation>Mes mots</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Search</source>
      <translation>Rechercher</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>New entry</source>
      <translation>Nouvelle entrée</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Abbreviation (optional)</source>
      <translation>Abréviation (facultative)</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Uses</source>
      <translation>Emplois</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Add</source>
      <translation>&amp;Ajouter</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Edit the &amp;phrase…</source>
      <translation>&amp;Modifier…</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Remove selected</source>
      <translation>&amp;Retirer la sélection</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Wipe all…</source>
      <translation>&amp;Tout effacer…</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>From a spreadsheet, Gboard, HeliBoard, Word, LibreOffice, Hunspell, AutoHotkey or espanso</source>
      <translation>Depuis un tableur, Gboard, HeliBoard, Word, LibreOffice, Hunspell, AutoHotkey ou espanso</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Teach from files…</source>
      <translation>Apprendre &amp;de fichiers…</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Export…</source>
      <translation>&amp;Exporter…</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Close</source>
      <translation>&amp;Fermer</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>This is kept in {folder}, where only you can read it.</source>
      <translation>Ces données sont conservées dans {folder}, où personne d’autre que vous ne peut les lire.</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Nothing matches the search.</source>
      <translation>Rien ne correspond à la recherche.</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Nothing here yet.</source>
      <translation>Rien ici pour l’instant.</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Your names and new words first</source>
      <translation>Vos noms et nouveaux mots d’abord</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Your names and new words first. Search for others</source>
      <translation>Vos noms et nouveaux mots d’abord. Recherchez les autres</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>A word, such as a name</source>
      <translation>Un mot, un nom par exemple</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>A phrase, such as “On my way!”</source>
      <translation>Une expression : « J’arrive ! »</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>A word to leave out</source>
      <translation>Un mot à exclure</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Learn from your writing</source>
      <translation>Apprendre de vos écrits</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Learning</source>
      <translation>Apprentissage</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/my_words.py" />
      <source>Learned from {n:,} words.</source>
      <translation>
        <numerusform>Apprentissage effectué sur {n:,} mot.</numerusform>
        <numerusform>Apprentissage effectué sur {n:,} mots.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Export words</source>
      <translation>Exporter les mots</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Erase all your words, phrases, recordings, pictures, sentences and pronunciations, the list of recent files, the model's adaptation to you, and every unsaved text, even those that are open? It cannot be undone.</source>
      <translation>Effacer tous vos mots, expressions, enregistrements, images, phrases et prononciations, la liste des fichiers récents, l’adaptation du modèle et tous les textes non enregistrés, même ceux qui sont ouverts ? Cette action est irréversible.</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Erase</source>
      <translation>Effacer</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Erase the voice {name} too? You can get it back only from its folder, or from a backup.</source>
      <translation>Effacer aussi la voix {name} ? Vous ne pourrez la récupérer qu’à partir de son dossier ou d’une sauvegarde.</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Keep the voice</source>
      <translation>Garder la voix</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/my_words.py" />
      <source>This also erases {n:,} recordings. Only a backup or an export could bring them back.</source>
      <translation>
        <numerusform>Cela efface aussi {n:,} enregistrement. Seuls une sauvegarde ou un export pourraient le rétablir.</numerusform>
        <numerusform>Cela efface aussi {n:,} enregistrements. Seuls une sauvegarde ou un export pourraient les rétablir.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/my_words.py" />
      <source>Imported {n:,} entries.</source>
      <translation>
        <numerusform>{n:,} entrée importée.</numerusform>
        <numerusform>{n:,} entrées importées.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/own_misspellings.py" />
      <source>Likely misspellings</source>
      <translation>Fautes d’orthographe probables</translation>
    </message>
    <message>
      <location filename="../../app/personal/own_misspellings.py" />
      <source>&amp;Add selected to my words</source>
      <translation>&amp;Ajouter la sélection à mes mots</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/own_misspellings.py" />
      <source>{n:,} of your words look misspelt. Each counts for the word beside it, and is not suggested. Select any that are right as they are, and add them.</source>
      <translation>
        <numerusform>{n:,} de vos mots semble mal orthographié. Il compte pour le mot d’à côté et n’est pas suggéré. S’il est juste tel quel, sélectionnez-le et ajoutez-le.</numerusform>
        <numerusform>{n:,} de vos mots semblent mal orthographiés. Chacun compte pour le mot d’à côté et n’est pas suggéré. Sélectionnez ceux qui sont justes tels quels et ajoutez-les.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/own_misspellings.py" />
      <source>Counts for</source>
      <translation>Compte pour</translation>
    </message>
    <message>
      <location filename="../../app/personal/phrase_editor.py" />
      <source>Edit the phrase</source>
      <translation>Modifier l’expression</translation>
    </message>
    <message>
      <location filename="../../app/personal/pictures.py" />
      <source>{name} is not a picture that can be shown. Use PNG, JPEG or SVG.</source>
      <translation>{name} n’est pas une image affichable. Utilisez PNG, JPEG ou SVG.</translation>
    </message>
    <message>
      <location filename="../../app/platform/__init__.py" />
      <source>Wayland does not let Foreword type into other programs here.</source>
      <translation>Ici, Wayland ne laisse pas Foreword écrire dans d’autres programmes.</translation>
    </message>
    <message>
      <location filename="../../app/platform/atspi/__init__.py" />
      <source>Foreword cannot read a field, find its caret or tell a password. Install at-spi2-core, and log in again.</source>
      <translation>Foreword ne peut ni lire un champ, ni trouver son curseur, ni reconnaître un mot de passe. Installez at-spi2-core, puis rouvrez votre session.</translation>
    </message>
    <message>
      <location filename="../../app/platform/atspi/__init__.py" />
      <source>The accessibility bus (AT-SPI)</source>
      <translation>Le bus d’accessibilité (AT-SPI)</translation>
    </message>
    <message>
      <location filename="../../app/platform/diagnosis.py" />
      <source>ok</source>
      <translation>bon</translation>
    </message>
    <message>
      <location filename="../../app/platform/diagnosis.py" />
      <source>FAILED</source>
      <translation>ÉCHEC</translation>
    </message>
    <message>
      <location filename="../../app/platform/diagnosis.py" />
      <source>missing</source>
      <translation>manque</translation>
    </message>
    <message>
      <location filename="../../app/platform/edit_queue.py" />
      <source>The other program does not answer, so the rest was not typed.</source>
      <translation>L’autre programme ne répond pas : le reste n’a donc pas été tapé.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Install the package ibus, and log in again.</source>
      <translation>Installez le paquet ibus, puis rouvrez votre session.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Choose IBus as the desktop’s input method, or run “ibus-daemon -drx”.</source>
      <translation>Choisissez IBus comme méthode de saisie du bureau, ou lancez « ibus-daemon -drx ».</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>A running IBus</source>
      <translation>IBus en fonctionnement</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Run “foreword ibus”. Then what you type on a real keyboard can be learned.</source>
      <translation>Lancez « foreword ibus ». Ce que vous tapez sur un vrai clavier pourra alors être appris.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Foreword’s engine</source>
      <translation>Le moteur de Foreword</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Only its windows can refuse the focus here. Install the package xwayland.</source>
      <translation>Seules ses fenêtres peuvent refuser le focus ici. Installez le paquet xwayland.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>The floating keyboard types only in text fields. Install the package xdg-desktop-portal-gnome, or that of your desktop.</source>
      <translation>Le clavier flottant n’écrit que dans les champs de texte. Installez le paquet xdg-desktop-portal-gnome, ou celui de votre bureau.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Outside GNOME, IBus does not tell it, so the bar sits at the foot of the screen.</source>
      <translation>Hors de GNOME, IBus ne la communique pas : la barre se place donc en bas de l’écran.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>The desktop’s portal</source>
      <translation>Le portail du bureau</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>The caret’s place</source>
      <translation>La position du curseur</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Turn on IBus under Other programs ▸ Settings, and start Foreword again.</source>
      <translation>Activez IBus dans Autres programmes ▸ Paramètres, puis redémarrez Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/bridge.py" />
      <source>It is not needed: the next route serves.</source>
      <translation>Elle n’est pas nécessaire : la voie suivante suffit.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/bridge.py" />
      <source>A running bridge</source>
      <translation>Une passerelle en marche</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/bridge.py" />
      <source>Start Foreword with QT_QPA_PLATFORM=wayland.</source>
      <translation>Démarrez Foreword avec QT_QPA_PLATFORM=wayland.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/engine.py" />
      <source>Click in a text field first: Foreword can type only there.</source>
      <translation>Cliquez d’abord dans un champ de texte : Foreword ne peut écrire que là.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/portal.py" />
      <source>That key needs the desktop’s permission for “remote interaction”. Nothing leaves this machine. Allow it, and press the key again.</source>
      <translation>Cette touche demande l’autorisation du bureau pour l’« interaction à distance ». Rien ne quitte cet ordinateur. Accordez-la, puis appuyez de nouveau sur la touche.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/portal.py" />
      <source>The desktop does not let Foreword type outside text fields.</source>
      <translation>Le bureau ne laisse pas Foreword écrire hors des champs de texte.</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/__init__.py" />
      <source>Keys that can be seen</source>
      <translation>Des touches visibles</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/permission.py" />
      <source>The Accessibility permission</source>
      <translation>L’autorisation Accessibilité</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/permission.py" />
      <source>In System Settings, under Privacy &amp; Security, then Accessibility, allow the program that starts Foreword (such as Terminal), and start Foreword again.</source>
      <translation>Dans Réglages Système, sous Confidentialité et sécurité, puis Accessibilité, autorisez le programme qui lance Foreword (Terminal, par exemple), puis redémarrez Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/permission.py" />
      <source>In System Settings, under Privacy &amp; Security, then Accessibility, add Foreword with + and turn it on. If it is on already, first remove it with −. Then start it again.</source>
      <translation>Dans Réglages Système, sous Confidentialité et sécurité, puis Accessibilité, ajoutez Foreword avec + et activez-le. S’il est déjà activé, retirez-le d’abord avec −. Relancez-le ensuite.</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/permission.py" />
      <source>It was lost when Foreword was updated, though its switch still shows on. In System Settings, under Privacy &amp; Security, then Accessibility, remove Foreword with −, and add it with +. Then start it again.</source>
      <translation>Elle a été perdue à la mise à jour de Foreword, même si son interrupteur paraît activé. Dans Réglages Système, sous Confidentialité et sécurité, puis Accessibilité, retirez Foreword avec − et ajoutez-le avec +. Relancez-le ensuite.</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/secure_input.py" />
      <source>A program has turned on Secure Input, so Foreword sees no keys, nor a switch that is a key. Leave any password field, or turn off Secure Keyboard Entry in Terminal’s menu.</source>
      <translation>Un programme a activé la saisie sécurisée : Foreword ne voit donc aucune touche, ni un contacteur qui est une touche. Quittez tout champ de mot de passe, ou désactivez la saisie sécurisée au clavier dans le menu de Terminal.</translation>
    </message>
    <message>
      <location filename="../../app/platform/pointer.py" />
      <source>This desktop does not tell Foreword where the pointer is. Use its own dwell click: in GNOME’s settings it is Hover Click, under Accessibility.</source>
      <translation>Ce bureau n’indique pas à Foreword où se trouve le pointeur. Utilisez son propre clic par survol : dans les paramètres de GNOME, il se trouve sous Accessibilité.</translation>
    </message>
    <message>
      <location filename="../../app/platform/programs.py" />
      <source>unnamed programs</source>
      <translation>les programmes sans nom</translation>
    </message>
    <message>
      <location filename="../../app/platform/routes.py" />
      <source>IBus’s bridge to wlroots</source>
      <translation>Passerelle d’IBus vers wlroots</translation>
    </message>
    <message>
      <location filename="../../app/platform/routes.py" />
      <source>Wayland’s input method</source>
      <translation>la méthode de saisie de Wayland</translation>
    </message>
    <message>
      <location filename="../../app/platform/routes.py" />
      <source>Quartz events</source>
      <translation>les événements Quartz</translation>
    </message>
    <message>
      <location filename="../../app/platform/wayland/__init__.py" />
      <source>The compositor</source>
      <translation>Le compositeur</translation>
    </message>
    <message>
      <location filename="../../app/platform/wayland/__init__.py" />
      <source>Nothing answers at WAYLAND_DISPLAY.</source>
      <translation>Rien ne répond à WAYLAND_DISPLAY.</translation>
    </message>
    <message>
      <location filename="../../app/platform/wayland/__init__.py" />
      <source>sway and other wlroots desktops have it. On GNOME, Foreword uses IBus.</source>
      <translation>sway et les autres bureaux wlroots en disposent. Sous GNOME, Foreword utilise IBus.</translation>
    </message>
    <message>
      <location filename="../../app/platform/wayland/__init__.py" />
      <source>The {name} protocol</source>
      <translation>Le protocole {name}</translation>
    </message>
    <message>
      <location filename="../../app/platform/wayland/__init__.py" />
      <source>Run “pip install --upgrade PySide6”.</source>
      <translation>Lancez « pip install --upgrade PySide6 ».</translation>
    </message>
    <message>
      <location filename="../../app/platform/windows/injector.py" />
      <source>Windows lets no keys reach a program that runs as administrator.</source>
      <translation>Windows ne transmet aucune touche à un programme exécuté en tant qu’administrateur.</translation>
    </message>
    <message>
      <location filename="../../app/platform/windows/injector.py" />
      <source>Windows did not take the keys.</source>
      <translation>Windows n’a pas accepté les touches.</translation>
    </message>
    <message>
      <location filename="../../app/platform/windows/pointer.py" />
      <source>Windows did not take the click.</source>
      <translation>Windows n’a pas accepté le clic.</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/__init__.py" />
      <source>Foreword could not reach it: {cause}.</source>
      <translation>Foreword n’a pas pu le joindre : {cause}.</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/__init__.py" />
      <source>The X server</source>
      <translation>Le serveur X</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/__init__.py" />
      <source>The {name} extension</source>
      <translation>L’extension {name}</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/__init__.py" />
      <source>Turn it on in the X server’s settings.</source>
      <translation>Activez-la dans les paramètres du serveur X.</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/injector.py" />
      <source>The keyboard layout has no spare key for that character.</source>
      <translation>La disposition du clavier n’a pas de touche libre pour ce caractère.</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/injector.py" />
      <source>Another program holds one of the keys that Foreword was set to use.</source>
      <translation>Un autre programme occupe l’une des touches attribuées à Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/session.py" />
      <source>Adapting was stopped, since private mode reads nothing of yours.</source>
      <translation>L’adaptation a été arrêtée, car le mode privé ne lit rien de ce qui est à vous.</translation>
    </message>
    <message>
      <location filename="../../app/session.py" />
      <source>All that Foreword kept of your writing has been erased.</source>
      <translation>Tout ce que Foreword conservait de vos textes a été effacé.</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Back up everything</source>
      <translation>Tout sauvegarder</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Backing up</source>
      <translation>Sauvegarde</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Restore a backup</source>
      <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Your words are not read in private mode.</source>
      <translation>Vos mots ne sont pas lus en mode privé.</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Backed up to {path}. {contents} Anyone who has the file can read it.</source>
      <translation>La sauvegarde est dans {path}. {contents} Quiconque a le fichier peut le lire.</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Checking the backup</source>
      <translation>Vérification de la sauvegarde</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Restore</source>
      <translation>Restaurer</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Your words, phrases and settings are as they were.</source>
      <translation>Vos mots, expressions et paramètres sont comme avant.</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Restored. To go back, choose File ▸ Undo the last restore.</source>
      <translation>Restauré. Pour revenir en arrière : Fichier ▸ Annuler la dernière restauration.</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Foreword backups (*{suffix});;All files (*)</source>
      <translation>Sauvegardes de Foreword (*{suffix});;Tous les fichiers (*)</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Go back to the words, phrases and settings that you had on {when}?</source>
      <translation>Revenir aux mots, expressions et paramètres du {when} ?</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Restore the backup of {when}? {contents}

Its words, phrases, sentences and settings take the place of those here, and its drafts and models are added. You can undo this.</source>
      <translation>Restaurer la sauvegarde du {when} ? {contents}

Ses mots, expressions, phrases et paramètres remplacent ceux d’ici, et ses brouillons et modèles sont ajoutés. Vous pourrez annuler.</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Download</source>
      <translation>Télécharger</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>No thanks</source>
      <translation>Non merci</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Measuring this computer</source>
      <translation>Mesure de cet ordinateur</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Get better suggestions with {title}. It is on this computer already.</source>
      <translation>Obtenez de meilleures suggestions avec {title}. Il est déjà sur cet ordinateur.</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Use it</source>
      <translation>L’utiliser</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>The download of {title} ({size}) is not finished.</source>
      <translation>Le téléchargement de {title} ({size}) n’est pas terminé.</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Get better suggestions with {title}. It comes from Hugging Face once, then works offline.</source>
      <translation>Obtenez de meilleures suggestions avec {title}. Il est téléchargé une fois depuis Hugging Face, puis fonctionne hors ligne.</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Download ({size})</source>
      <translation>Télécharger ({size})</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>NVIDIA GPU</source>
      <translation>GPU NVIDIA</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>Apple GPU</source>
      <translation>GPU Apple</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>The model, and where on this computer it runs</source>
      <translation>Le modèle, et où il s’exécute sur cet ordinateur</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>&amp;Model: {title}</source>
      <translation>&amp;Modèle : {title}</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>Download {title} ({size}) from the Hugging Face hub?

It is downloaded once, and then works offline. Nothing that you write is sent.</source>
      <translation>Télécharger {title} ({size}) depuis le hub Hugging Face ?

Il est téléchargé une seule fois, puis fonctionne hors ligne. Rien de ce que vous écrivez n’est envoyé.</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>{title} ({size} download)</source>
      <translation>{title} ({size} à télécharger)</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>From the Hugging Face hub…</source>
      <translation>Depuis le hub Hugging Face…</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>From a folder…</source>
      <translation>Depuis un dossier…</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>Where it runs (now: {device})</source>
      <translation>Où il s’exécute (actuellement : {device})</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>Choose a model's folder</source>
      <translation>Choisir le dossier d’un modèle</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>The model's name on the hub, such as distilbert/distilgpt2:</source>
      <translation>Le nom du modèle sur le hub, par exemple distilbert/distilgpt2 :</translation>
    </message>
    <message>
      <location filename="../../app/shell/coordinator.py" />
      <source>Download {model} in the main window first.</source>
      <translation>Téléchargez d’abord {model} dans la fenêtre principale.</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Your text is still there, and you can go on.</source>
      <translation>Votre texte est toujours là, et vous pouvez continuer.</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>A report helps to get this mended. It says where in the program the fault was, and holds none of your text. Foreword sends it nowhere.</source>
      <translation>Un rapport aide à corriger l’erreur. Il indique où elle s’est produite dans le programme et ne contient rien de votre texte. Foreword ne l’envoie nulle part.</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Report</source>
      <translation>Rapport</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Show the report</source>
      <translation>Afficher le rapport</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Copy it</source>
      <translation>Le copier</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Save it…</source>
      <translation>L’enregistrer…</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Something went wrong inside Foreword</source>
      <translation>Une erreur s’est produite dans Foreword</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>It could not start. Your drafts and your words are kept.</source>
      <translation>Il n’a pas pu démarrer. Vos brouillons et vos mots sont conservés.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>The manual is in English.</source>
      <translation>Le manuel est en anglais.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Manual</source>
      <translation>Manuel</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Search the manual</source>
      <translation>Chercher dans le manuel</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Contents</source>
      <translation>Sommaire</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/shell/help.py" />
      <source>{n:,} parts were found.</source>
      <translation>
        <numerusform>{n:,} section trouvée.</numerusform>
        <numerusform>{n:,} sections trouvées.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Keys</source>
      <translation>Raccourcis</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Try other programs</source>
      <translation>Essayer les autres programmes</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Foreword opens a small window, types into it, reads it back and speaks. The report holds none of your text.</source>
      <translation>Foreword ouvre une petite fenêtre, y écrit, relit le texte et parle. Le rapport ne contient rien de votre texte.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Start</source>
      <translation>Démarrer</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Press no key until the small window has closed.</source>
      <translation>N’appuyez sur aucune touche avant la fermeture de la petite fenêtre.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>This step failed: {step}.</source>
      <translation>Cette étape a échoué : {step}.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Foreword can write in other programs here.</source>
      <translation>Foreword peut écrire dans les autres programmes ici.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Key</source>
      <translation>Touche</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Does</source>
      <translation>Effet</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>or</source>
      <translation>ou</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>May Foreword keep the sentences that you write? It can then finish those that you use again, and learn your style. They stay on this computer, and you can read or delete them in Personal ▸ My words.</source>
      <translation>Foreword peut-il conserver les phrases que vous écrivez ? Il pourra alors terminer celles que vous réutilisez et apprendre votre style. Elles restent sur cet ordinateur, et vous pouvez les lire ou les supprimer dans Personnel ▸ Mes mots.</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>Shall Foreword correct your slips as you type? Backspace then puts back what you typed.</source>
      <translation>Foreword doit-il corriger vos fautes de frappe pendant que vous écrivez ? Retour arrière rétablit alors ce que vous avez tapé.</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>Correct my slips</source>
      <translation>Corriger mes fautes</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>Keep my sentences</source>
      <translation>Conserver mes phrases</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>Adapt</source>
      <translation>Adapter</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/shell/invitations.py" />
      <source>Foreword can adapt to your style, from {n:,} new words of your writing. It takes {duration}, and you can go on typing.</source>
      <translation>
        <numerusform>Foreword peut s’adapter à votre style à partir de {n:,} nouveau mot de vos écrits. Cela prend {duration}, et vous pouvez continuer à écrire.</numerusform>
        <numerusform>Foreword peut s’adapter à votre style à partir de {n:,} nouveaux mots de vos écrits. Cela prend {duration}, et vous pouvez continuer à écrire.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>You can also do it later, in Personal ▸ My words.</source>
      <translation>Vous pouvez aussi le faire plus tard, dans Personnel ▸ Mes mots.</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>Foreword keeps your draft and the words that it learns in {folder}, and nothing leaves this machine.</source>
      <translation>Foreword conserve votre brouillon et les mots qu’il apprend dans {folder}, et rien ne quitte cet ordinateur.</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>{title} is not finished. If you quit now, that work is lost.</source>
      <translation>La tâche « {title} » n’est pas terminée. Si vous quittez maintenant, ce travail sera perdu.</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>Quit anyway</source>
      <translation>Quitter quand même</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>Keep working</source>
      <translation>Continuer</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>Foreword cannot keep your text for next time. Save it to a file?

{failure}</source>
      <translation>Foreword ne peut pas conserver votre texte pour la prochaine fois. L’enregistrer dans un fichier ?

{failure}</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>Foreword cannot keep your message on the Talk page.

{failure}</source>
      <translation>Foreword ne peut pas conserver votre message de la page Parler.

{failure}</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>Discard it</source>
      <translation>Abandonner</translation>
    </message>
    <message>
      <location filename="../../app/shell/main.py" />
      <source>Leave private mode</source>
      <translation>Quitter le mode privé</translation>
    </message>
    <message>
      <location filename="../../app/shell/main.py" />
      <source>&amp;Clear this list</source>
      <translation>&amp;Vider cette liste</translation>
    </message>
    <message>
      <location filename="../../app/shell/main.py" />
      <source>Foreword {version}

It predicts the next word, ranks sentences and samples text. Nothing that you write leaves this machine.

The program is under the MIT licence. Its words come from CMU Sphinx, SCOWL, wordfreq, Princeton WordNet, GloVe and others, each under a licence of its own.</source>
      <translation>Foreword {version}

Il prédit le mot suivant, classe des phrases et génère du texte. Rien de ce que vous écrivez ne quitte cet ordinateur.

Le programme est sous licence MIT. Ses mots proviennent de CMU Sphinx, SCOWL, wordfreq, Princeton WordNet, GloVe et d’autres sources, chacune sous sa propre licence.

La traduction française a été faite par un modèle d’IA.</translation>
    </message>
    <message>
      <location filename="../../app/shell/pages.py" />
      <source>Private mode: nothing that you write is read, learned or kept.</source>
      <translation>Mode privé : rien de ce que vous écrivez n’est lu, appris ni conservé.</translation>
    </message>
    <message>
      <location filename="../../app/shell/pages.py" />
      <source>Foreword (private)</source>
      <translation>Foreword (privé)</translation>
    </message>
    <message>
      <location filename="../../app/shell/rail.py" />
      <source>Pages</source>
      <translation>Pages</translation>
    </message>
    <message>
      <location filename="../../app/shell/rail.py" />
      <source>Settings</source>
      <translation>Paramètres</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Choose the voice…</source>
      <translation>Choisir la voix…</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>“teh” becomes “the” when the word ends. Backspace puts back what you typed.</source>
      <translation>« aevc » devient « avec » à la fin du mot. Retour arrière rétablit ce que vous avez tapé.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>With a second language, suggestions follow the one that you are writing. Scripts without spaces, such as Chinese, Japanese and Thai, are not supported.</source>
      <translation>Avec une deuxième langue, les suggestions suivent celle dans laquelle vous écrivez. Les écritures sans espaces, comme le chinois, le japonais et le thaï, ne sont pas prises en charge.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>The window changes its language when Foreword is next started. The translations were made by an AI model, and may have mistakes.</source>
      <translation>La fenêtre change de langue au prochain démarrage de Foreword. Les traductions ont été faites par un modèle d’IA et peuvent contenir des erreurs.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>In other programs, Foreword learns only in fields that are known to hold no password.</source>
      <translation>Dans les autres programmes, Foreword n’apprend que dans les champs connus pour ne pas contenir de mot de passe.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>It all stays on this computer. Read or delete it in Personal ▸ My words.</source>
      <translation>Tout reste sur cet ordinateur. Vous pouvez le lire ou le supprimer dans Personnel ▸ Mes mots.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>To turn this on, choose it under Keyboard ▸ Press keys by.</source>
      <translation>Pour l’activer, choisissez-le dans Clavier ▸ Appuyer sur les touches par.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>A scan lights groups, then rows, then keys. To leave a wrong one, select when “Back” shows. For a switch that is not listed, or to practise, choose Help ▸ Welcome.</source>
      <translation>Le balayage éclaire les groupes, puis les rangées, puis les touches. Pour ressortir, validez quand « Retour » s’affiche. Pour un autre contacteur, ou pour vous exercer : Aide ▸ Bienvenue.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Autocorrect</source>
      <translation>Correction automatique</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Spell check</source>
      <translation>Vérification orthographique</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Theme</source>
      <translation>Thème</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>My hands shake</source>
      <translation>Mes mains tremblent</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Swipe</source>
      <translation>Glisser</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Speed</source>
      <translation>Vitesse</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Search the settings</source>
      <translation>Rechercher dans les paramètres</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Kinds of setting</source>
      <translation>Catégories de paramètres</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>No setting has those words. Try fewer letters.</source>
      <translation>Aucun paramètre ne contient ces mots. Essayez moins de lettres.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/shell/settings_dialog.py" />
      <source>{n:,} settings found</source>
      <translation>
        <numerusform>{n:,} paramètre trouvé</numerusform>
        <numerusform>{n:,} paramètres trouvés</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/shell/tour.py" />
      <source>End the tour</source>
      <translation>Terminer</translation>
    </message>
    <message>
      <location filename="../../app/shell/tour.py" />
      <source>The tour waits on the Explore page.</source>
      <translation>La visite attend sur la page Explorer.</translation>
    </message>
    <message>
      <location filename="../../app/shell/way_in_trial.py" />
      <source>Go back</source>
      <translation>Revenir en arrière</translation>
    </message>
    <message>
      <location filename="../../app/shell/way_in_trial.py" />
      <source>Keep this way</source>
      <translation>Garder ce réglage</translation>
    </message>
    <message>
      <location filename="../../app/shell/way_in_trial.py" />
      <source>Can you press keys in this way?</source>
      <translation>Pouvez-vous appuyer sur les touches ainsi ?</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/shell/way_in_trial.py" />
      <source>If you do nothing, the old way comes back in {n:,} seconds.</source>
      <translation>
        <numerusform>Si vous ne faites rien, l’ancien réglage revient dans {n:,} seconde.</numerusform>
        <numerusform>Si vous ne faites rien, l’ancien réglage revient dans {n:,} secondes.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/drawing.py" />
      <source>Think of a word. Rest on its first letter until a dot shows, glance at the others in turn, then look away from the keys.</source>
      <translation>Pensez à un mot. Restez sur sa première lettre jusqu’à voir un point, regardez les autres tour à tour, puis quittez les touches des yeux.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/drawing.py" />
      <source>A word in one stroke</source>
      <translation>Un mot d’un seul trait</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/drawing.py" />
      <source>Write this way</source>
      <translation>Écrire ainsi</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/drawing.py" />
      <source>Letter by letter</source>
      <translation>Lettre par lettre</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/drawing.py" />
      <source>That looked like “{word}”.</source>
      <translation>Cela ressemblait à « {word} ».</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Press when the light is on what you want. The menus come after the last row.</source>
      <translation>Appuyez quand ce que vous voulez est éclairé. Les menus viennent après la dernière rangée.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Skip (Esc)</source>
      <translation>Passer (Échap)</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Skip the practice</source>
      <translation>Passer l’exercice</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>I press keys another way</source>
      <translation>J’appuie autrement</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>A rest of {seconds} seconds will press a key.</source>
      <translation>Un survol de {seconds} s appuiera sur une touche.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>The light will move every {seconds} seconds.</source>
      <translation>La lumière avancera toutes les {seconds} s.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>To take back a wrong press, hold your switch down.</source>
      <translation>Pour annuler un appui erroné, maintenez votre contacteur.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>To call for help, hold it for {seconds} seconds.</source>
      <translation>Pour appeler à l’aide, maintenez le contacteur {seconds} secondes.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Your speed</source>
      <translation>Votre vitesse</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>You can change it later, with the keys under More.</source>
      <translation>Vous pourrez la changer avec les touches sous Plus.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Keep this speed</source>
      <translation>Garder cette vitesse</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Slower</source>
      <translation>Plus lent</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Faster</source>
      <translation>Plus rapide</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Practise again</source>
      <translation>S’exercer encore</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Try a word in one stroke</source>
      <translation>Essayer un mot d’un seul trait</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>What did you come for?</source>
      <translation>Que voulez-vous faire ?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>You can do all of these at any time.</source>
      <translation>Tout cela reste possible à tout moment.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Writing</source>
      <comment>a goal</comment>
      <translation>Écrire</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Letters and notes, with fewer keys.</source>
      <translation>Lettres et notes, avec moins de touches.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Foreword says aloud what you type.</source>
      <translation>Foreword dit à voix haute ce que vous tapez.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Suggestions wherever you type on this computer.</source>
      <translation>Des suggestions partout où vous écrivez sur cet ordinateur.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Comparing</source>
      <translation>Comparer</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Which sentence is the more natural?</source>
      <translation>Quelle phrase est la plus naturelle ?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Try this: type a letter or two, then pick your word from those offered.</source>
      <translation>Essayez : tapez une ou deux lettres, puis choisissez votre mot parmi ceux proposés.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Try this: write a few words, then press Speak.</source>
      <translation>Essayez : écrivez quelques mots, puis appuyez sur Dire.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Try this: go to another program, and type into it with the floating keyboard. More ▸ Main window brings you back.</source>
      <translation>Essayez : allez dans un autre programme et écrivez-y avec le clavier flottant. Plus ▸ Fenêtre principale vous ramène ici.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Try this: change a word in a sentence, and see how its rank changes.</source>
      <translation>Essayez : changez un mot dans une phrase et voyez son rang changer.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>Star</source>
      <translation>Étoile</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>Empty square</source>
      <translation>Case vide</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>Practice</source>
      <translation>Exercice</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>{number:,} of {count:,}</source>
      <translation>{number:,} sur {count:,}</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>A light moves along. Press your switch when it is on the star.</source>
      <translation>Une lumière avance. Appuyez sur votre contacteur quand elle est sur l’étoile.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>Rest the pointer on the star until its dial is full.</source>
      <translation>Laissez le pointeur sur l’étoile jusqu’à ce que le cadran soit plein.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>It also adds capitals, and expands your abbreviations.</source>
      <translation>Il met aussi les majuscules et développe vos abréviations.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Only suggest</source>
      <translation>Suggérer seulement</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Nothing changes unless you pick it.</source>
      <translation>Rien ne change sans que vous le choisissiez.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Correct my slips, and ignore a key that I hit twice in a moment.</source>
      <translation>Corriger mes fautes et ignorer une touche frappée deux fois coup sur coup.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Shall Foreword correct your slips?</source>
      <translation>Foreword doit-il corriger vos fautes de frappe ?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Recommended. Tap one alone: everything else types as it always did.</source>
      <translation>Recommandé. Tapez-en une seule : tout le reste s’écrit comme d’habitude.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>As in an input method. To type a number, press Esc first.</source>
      <translation>Comme dans une méthode de saisie. Pour taper un nombre, pressez d’abord Échap.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Which keys will take a suggestion?</source>
      <translation>Quelles touches prendront une suggestion ?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Tab takes the first. Each of the others shows its key.</source>
      <translation>Tab prend la première. Chacune des autres montre sa touche.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>A name that you type in a message is soon offered everywhere.</source>
      <translation>Un nom tapé dans un message est bientôt proposé partout.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Suggestions work there all the same, and nothing is kept.</source>
      <translation>Les suggestions y fonctionnent quand même, et rien n’est gardé.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>May Foreword learn from what you type in other programs?</source>
      <translation>Foreword peut-il apprendre de ce que vous tapez ailleurs ?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>It learns only in fields that are known to hold no password.</source>
      <translation>Il n’apprend que dans les champs connus pour ne pas contenir de mot de passe.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Only in Foreword</source>
      <translation>Seulement dans Foreword</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Learn there too</source>
      <translation>Apprendre là aussi</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>Welcome to Foreword</source>
      <translation>Bienvenue dans Foreword</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>How do you press keys?</source>
      <translation>Comment appuyez-vous sur les touches ?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>A keyboard</source>
      <translation>Un clavier</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>To write at once, just start typing.</source>
      <translation>Pour écrire tout de suite, commencez à taper.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>Mouse or touch</source>
      <translation>Souris ou écran tactile</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>You click or tap keys on the screen.</source>
      <translation>Vous cliquez sur des touches à l’écran, ou les touchez.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>Resting the pointer</source>
      <translation>Par survol</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>With an eye tracker or a head mouse: rest the pointer here.</source>
      <translation>Avec une commande oculaire ou une souris de tête : laissez le pointeur ici.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>A switch</source>
      <translation>Un contacteur</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>Press your switch three times, now.</source>
      <translation>Appuyez maintenant trois fois sur votre contacteur.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>If “{key}” is your switch, press it {n:,} more times.</source>
      <translation>
        <numerusform>Si « {key} » est votre contacteur, appuyez encore {n:,} fois.</numerusform>
        <numerusform>Si « {key} » est votre contacteur, appuyez encore {n:,} fois.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Voice</source>
      <translation>Voix</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Names</source>
      <translation>Noms</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Licences</source>
      <translation>Licences</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Try the voice</source>
      <translation>Essayer la voix</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>A voice of the system</source>
      <translation>Une voix du système</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>A voice of my own</source>
      <translation>Une voix personnelle</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The system’s voices</source>
      <translation>Les voix du système</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>My own voices</source>
      <translation>Mes voix personnelles</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Add a Piper voice…</source>
      <translation>Ajouter une voix Piper…</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Speaker</source>
      <translation>Locuteur</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Play on</source>
      <translation>Sortie du son</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The system’s voices always play on its usual device.</source>
      <translation>Les voix du système passent toujours par sa sortie habituelle.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The natural voices speak English. Each is downloaded once, from the Hugging Face hub, and then works offline: nothing that you say leaves this machine.</source>
      <translation>Les voix naturelles parlent anglais. Chacune se télécharge une fois, depuis le hub Hugging Face, puis fonctionne hors ligne : rien de ce que vous dites ne quitte cette machine.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Pitch (0 is normal)</source>
      <translation>Hauteur (0 = normale)</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The usual device</source>
      <translation>L’appareil habituel</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>A device that is not plugged in</source>
      <translation>Un appareil débranché</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Download {size}</source>
      <translation>Télécharger {size}</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The usual one</source>
      <comment>a voice</comment>
      <translation>La voix habituelle</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>None is installed</source>
      <translation>Aucune n’est installée</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The folder of a Piper voice</source>
      <translation>Le dossier d’une voix Piper</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Remove {name}? You can get it back only from its folder, or from a backup.</source>
      <translation>Retirer {name} ? Vous ne pourrez la récupérer que depuis son dossier ou une sauvegarde.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Remove {name}? It can be downloaded again.</source>
      <translation>Retirer {name} ? La voix pourra être téléchargée à nouveau.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>This is my voice.</source>
      <translation>Voici ma voix.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Choose a voice…</source>
      <translation>Choisir une voix…</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>This computer has no voice yet. A natural one is {size}.</source>
      <translation>Cet ordinateur n’a pas encore de voix. Une voix naturelle fait {size}.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>A natural voice that works offline is a download of {size}.</source>
      <translation>Une voix naturelle qui fonctionne hors ligne fait {size}.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Downloading the voice: {share:.0%}</source>
      <translation>Téléchargement de la voix : {share:.0%}</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Write something first, and then save it as sound.</source>
      <translation>Écrivez d’abord quelque chose, puis enregistrez-le en son.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Only a natural voice can be saved as sound. Choose one first.</source>
      <translation>Seule une voix naturelle peut être enregistrée en son. Choisissez-en une d’abord.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Save as sound</source>
      <translation>Enregistrer en son</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>speech</source>
      <translation>parole</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>{name}: {about}</source>
      <translation>{name} : {about}</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>{name}: the Piper voice {key}, MIT licence. It was trained on recordings in the public domain, from {source}.</source>
      <translation>{name} : la voix Piper {key}, licence MIT. Elle a été entraînée sur des enregistrements du domaine public, de {source}.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>How words sound comes from misaki (Apache 2.0) and the CMU Pronouncing Dictionary (BSD). The voices run on ONNX Runtime (MIT), and play through Qt (LGPL).</source>
      <translation>La prononciation vient de misaki (Apache 2.0) et du CMU Pronouncing Dictionary (BSD). Les voix tournent sur ONNX Runtime (MIT) et sont jouées par Qt (LGPL).</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The Piper program and eSpeak NG, which are under the GPL, are not part of Foreword. The system’s voices are separate programs, under their own licences.</source>
      <translation>Le programme Piper et eSpeak NG, sous GPL, ne font pas partie de Foreword. Les voix du système sont des programmes distincts, sous leurs propres licences.</translation>
    </message>
    <message>
      <location filename="../../app/speech/microphone.py" />
      <source>The microphone could not be opened.</source>
      <translation>Le microphone n’a pas pu être ouvert.</translation>
    </message>
    <message>
      <location filename="../../app/speech/names.py" />
      <source>Name or word</source>
      <translation>Nom ou mot</translation>
    </message>
    <message>
      <location filename="../../app/speech/names.py" />
      <source>Sounds like</source>
      <translation>Se prononce</translation>
    </message>
    <message>
      <location filename="../../app/speech/names.py" />
      <source>Hear it</source>
      <translation>Écouter</translation>
    </message>
    <message>
      <location filename="../../app/speech/names.py" />
      <source>Keep it</source>
      <translation>Conserver</translation>
    </message>
    <message>
      <location filename="../../app/speech/names.py" />
      <source>Write how it sounds: in other words, or in syllables with hyphens between them and the stressed one in capitals. Your text is not changed.</source>
      <translation>Écrivez sa prononciation : avec d’autres mots, ou en syllabes séparées par des tirets, la syllabe accentuée en majuscules. Votre texte ne change pas.</translation>
    </message>
    <message>
      <location filename="../../app/speech/natural_speaker.py" />
      <source>The natural voices need {name}, which is not installed.</source>
      <translation>Les voix naturelles ont besoin de {name}, qui n’est pas installé.</translation>
    </message>
    <message>
      <location filename="../../app/speech/player.py" />
      <source>The part of Qt that plays sound is not installed yet.</source>
      <translation>La partie de Qt qui joue le son n’est pas encore installée.</translation>
    </message>
    <message>
      <location filename="../../app/speech/player.py" />
      <source>Sound needs libraries that are missing. Install {names}.</source>
      <translation>Il manque des bibliothèques pour le son. Installez {names}.</translation>
    </message>
    <message>
      <location filename="../../app/speech/player.py" />
      <source>The sound was cut off. Check the loudspeaker or headphones.</source>
      <translation>Le son a été coupé. Vérifiez le haut-parleur ou le casque.</translation>
    </message>
    <message>
      <location filename="../../app/speech/qt_speaker.py" />
      <source>The system’s voice failed. Check the sound, or choose another.</source>
      <translation>La voix du système a échoué. Vérifiez le son, ou choisissez-en une autre.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Recording</source>
      <translation>Enregistrement</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Listen</source>
      <translation>Écouter</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>From a file…</source>
      <translation>Depuis un fichier…</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Microphone</source>
      <translation>Microphone</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Level</source>
      <translation>Niveau</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Discard the new recording?</source>
      <translation>Abandonner le nouvel enregistrement ?</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Discard</source>
      <translation>Abandonner</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>None was found</source>
      <translation>Aucun n’a été trouvé</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Check the microphone, and that Foreword is allowed to use it.</source>
      <translation>Vérifiez le microphone, et que Foreword a le droit de l’utiliser.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>It was too loud in places. Listen, or try further from the microphone.</source>
      <translation>C’était trop fort par moments. Écoutez, ou essayez plus loin du microphone.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Sounds ({patterns});;All files (*)</source>
      <translation>Sons ({patterns});;Tous les fichiers (*)</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Choose a recording</source>
      <translation>Choisir un enregistrement</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Make another in the place of the new recording?</source>
      <translation>En faire un autre à la place du nouvel enregistrement ?</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Make another</source>
      <translation>En faire un autre</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Remove this phrase's recording?</source>
      <translation>Retirer l’enregistrement de cette expression ?</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Stop</source>
      <translation>Arrêter</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Record</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Recording. Say the phrase, then press Stop.</source>
      <translation>Enregistrement en cours. Dites l’expression, puis appuyez sur Arrêter.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Listen to the new recording. If you keep it, it replaces the earlier one.</source>
      <translation>Écoutez le nouvel enregistrement. Si vous le conservez, il remplace le précédent.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Listen to the new recording, and keep it if it is right.</source>
      <translation>Écoutez le nouvel enregistrement, et conservez-le s’il convient.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>This phrase has a recording.</source>
      <translation>Cette expression a un enregistrement.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Plug in a microphone and open this again, or take the sound from a file.</source>
      <translation>Branchez un microphone et rouvrez cette fenêtre, ou prenez le son dans un fichier.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Press Record, and say the phrase. Silence before and after it is not played.</source>
      <translation>Appuyez sur Enregistrer et dites l’expression. Le silence avant et après n’est pas joué.</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>There is no voice yet. Download one under Read ▸ Voice, or More ▸ Voice.</source>
      <translation>Il n’y a pas encore de voix. Téléchargez-en une sous Lecture ▸ Voix ou Plus ▸ Voix.</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>Downloading {name}</source>
      <translation>Téléchargement de {name}</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>Trying the voice</source>
      <translation>Essai de la voix</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>The recording could not be played. {reason}</source>
      <translation>L’enregistrement n’a pas pu être joué. {reason}</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>The natural voices speak only English, and there is no other.</source>
      <translation>Les voix naturelles ne parlent qu’anglais, et il n’y en a pas d’autre.</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>The sound was saved as {name}.</source>
      <translation>Le son a été enregistré sous {name}.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>Fixes</source>
      <translation>Corrections</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>Add to my words</source>
      <translation>Ajouter à mes mots</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>Fix all the sure ones</source>
      <translation>Corriger les cas sûrs</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>Next</source>
      <translation>Suivant</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>No fix was found. You can type one.</source>
      <translation>Aucune correction trouvée. Vous pouvez en saisir une.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>Hear “{word}” in its sentence</source>
      <translation>Écouter « {word} » dans sa phrase</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar_window.py" />
      <source>Foreword suggestions</source>
      <translation>Suggestions de Foreword</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/editor_bar.py" />
      <source>Tab takes the first offer, and → a word of it. For another, tap its key.</source>
      <translation>Tab prend la première suggestion, et → un seul mot. Pour une autre, tapez sa touche.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/editor_bar.py" />
      <source>Tab takes the first offer, and → a word of it. For another, press its key.</source>
      <translation>Tab prend la première suggestion, et → un seul mot. Pour une autre, pressez sa touche.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/editor_bar.py" />
      <source>Hide the bar</source>
      <translation>Masquer la barre</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/offer_bar.py" />
      <source>“{word}” is now in My words.</source>
      <translation>« {word} » est maintenant dans Mes mots.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/offer_bar.py" />
      <source>Add “{word}” to my words</source>
      <translation>Ajouter « {word} » à mes mots</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/panel.py" />
      <source>Check words</source>
      <translation>Vérifier les mots</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/panel.py" />
      <source>Now choose a word</source>
      <translation>Choisissez un mot</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/panel.py" />
      <source>More phrases</source>
      <translation>Autres expressions</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/panel.py" />
      <source>Hear “{word}”</source>
      <translation>Écouter « {word} »</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/panel.py" />
      <source>Never suggest “{word}”</source>
      <translation>Ne jamais suggérer « {word} »</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>No more doubtful words were found.</source>
      <translation>Aucun autre mot douteux n’a été trouvé.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>In {languages}, only spelling was checked: a real word in the wrong place is not found.</source>
      <translation>{languages} : seule l’orthographe a été vérifiée. Un mot qui existe mais n’est pas à sa place n’est pas repéré.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/suggestions/review.py" />
      <source>{n:,} words were fixed. Undo takes them all back.</source>
      <translation>
        <numerusform>{n:,} mot a été corrigé. Annuler le rétablit.</numerusform>
        <numerusform>{n:,} mots ont été corrigés. Annuler les rétablit tous.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>No fix is sure enough to make unseen.</source>
      <translation>Aucune correction n’est assez sûre pour être faite sans vérification.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>Looking for the next doubtful word…</source>
      <translation>Recherche du mot douteux suivant…</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>“{word}” is not a word that I know.</source>
      <translation>Je ne connais pas le mot « {word} ».</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>“{word}” needs a capital.</source>
      <translation>« {word} » prend une majuscule.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>This mark is doubled, or has a space before it.</source>
      <translation>Ce signe est doublé ou précédé d’une espace.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>“{word}” means: {meaning}</source>
      <translation>« {word} » signifie : {meaning}</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>“{word}” may be the wrong word here.</source>
      <translation>« {word} » n’est peut-être pas le bon mot ici.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/suggestions/review.py" />
      <source>{n} to check</source>
      <translation>
        <numerusform>{n} à vérifier</numerusform>
        <numerusform>{n} à vérifier</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>Spelling checked</source>
      <translation>Orthographe vérifiée</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>All checked</source>
      <translation>Tout est vérifié</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/tiles.py" />
      <source>Suggestion {number}: {word}</source>
      <translation>Suggestion {number} : {word}</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/tiles.py" />
      <source>Ending: {word}</source>
      <translation>Terminaison : {word}</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/tiles.py" />
      <source>Fix {number}: {word}</source>
      <translation>Correction {number} : {word}</translation>
    </message>
    <message>
      <location filename="../../app/talk/area.py" />
      <source>The notice</source>
      <translation>Le message en haut</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Put first</source>
      <translation>En premier</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Earlier</source>
      <translation>Avancer</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Later</source>
      <comment>in an order</comment>
      <translation>Reculer</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Move to…</source>
      <translation>Déplacer vers…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Change…</source>
      <translation>Modifier…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Short label…</source>
      <translation>Nom court…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Recording…</source>
      <translation>Enregistrer la voix…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Picture…</source>
      <translation>Image…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Undo</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>New phrase…</source>
      <translation>Nouvelle expression…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>New category…</source>
      <translation>Nouvelle catégorie…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Import…</source>
      <translation>Importer…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Folder of recordings…</source>
      <translation>Dossier de sons…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Export…</source>
      <translation>Exporter…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Arrange phrases</source>
      <translation>Organiser les expressions</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Remove category</source>
      <translation>Retirer la catégorie</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Now choose the category that it goes to.</source>
      <translation>Choisissez maintenant sa nouvelle catégorie.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>The commands below apply to the marked phrase.</source>
      <translation>Les commandes du bas s’appliquent à l’expression marquée.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Choose a phrase or a category.</source>
      <translation>Choisissez une phrase ou une catégorie.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Choose a phrase, or use the commands below on all of “{name}”.</source>
      <translation>Choisissez une expression, ou appliquez les commandes du bas à toute la catégorie « {name} ».</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/arrange_view.py" />
      <source>Remove “{name}” with its {n:,} phrases?</source>
      <translation>
        <numerusform>Retirer « {name} » et {n:,} expression ?</numerusform>
        <numerusform>Retirer « {name} » et ses {n:,} expressions ?</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/arrange_view.py" />
      <source>This also removes {n:,} recordings.</source>
      <translation>
        <numerusform>Cela retire aussi {n:,} enregistrement.</numerusform>
        <numerusform>Cela retire aussi {n:,} enregistrements.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Nothing is kept in private mode.</source>
      <translation>Rien n’est conservé en mode privé.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Choose another…</source>
      <translation>En choisir une autre…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>This phrase has a picture.</source>
      <translation>Cette expression a une image.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Pictures (*.png *.jpg *.jpeg *.svg);;All files (*)</source>
      <translation>Images (*.png *.jpg *.jpeg *.svg);;Tous les fichiers (*)</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Choose a picture</source>
      <translation>Choisir une image</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Change the phrase</source>
      <translation>Modifier l’expression</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Change the phrase. Its recording stays, and still says the old words.</source>
      <translation>Modifier l’expression. Son enregistrement reste, et dit toujours les anciens mots.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Rename the category</source>
      <translation>Renommer la catégorie</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>A few words for its tile, or none to show the whole phrase</source>
      <translation>Quelques mots pour sa case, ou aucun pour afficher toute l’expression</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>A new phrase for “{name}”</source>
      <translation>Une nouvelle expression pour « {name} »</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>The name of the new category</source>
      <translation>Le nom de la nouvelle catégorie</translation>
    </message>
    <message>
      <location filename="../../app/talk/bottom_row.py" />
      <source>History</source>
      <comment>of what was said</comment>
      <translation>Historique</translation>
    </message>
    <message>
      <location filename="../../app/talk/editors.py" />
      <source>Your message</source>
      <translation>Votre message</translation>
    </message>
    <message>
      <location filename="../../app/talk/editors.py" />
      <source>Your answer</source>
      <translation>Votre réponse</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Add to the message</source>
      <translation>Ajouter au message</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Forget one</source>
      <translation>En oublier un</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Forget all…</source>
      <translation>Tout oublier…</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Say: {phrase}</source>
      <translation>Dire : {phrase}</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>What you say will be listed here, to say again.</source>
      <translation>Ce que vous dites figurera ici, pour le redire.</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Choose the one to forget.</source>
      <translation>Choisissez le message à oublier.</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Choose the one to add to your message.</source>
      <translation>Choisissez ce qu’il faut ajouter à votre message.</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Choose one to say it again. They are kept with your sentences.</source>
      <translation>Choisissez un message pour le redire. Ils sont conservés avec vos phrases.</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Choose one to say it again. They are forgotten when Foreword closes.</source>
      <translation>Choisissez un message pour le redire. Ils sont oubliés à la fermeture de Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Forget everything in the history?</source>
      <translation>Oublier tout l’historique ?</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Forget</source>
      <translation>Oublier</translation>
    </message>
    <message>
      <location filename="../../app/talk/large_text.py" />
      <source>Back to the keys</source>
      <translation>Retour aux touches</translation>
    </message>
    <message>
      <location filename="../../app/talk/large_text.py" />
      <source>Turn to face them</source>
      <translation>Tourner vers l’autre</translation>
    </message>
    <message>
      <location filename="../../app/talk/large_text.py" />
      <source>Speak</source>
      <translation>Dire</translation>
    </message>
    <message>
      <location filename="../../app/talk/large_text.py" />
      <source>Large text</source>
      <translation>Grand texte</translation>
    </message>
    <message>
      <location filename="../../app/talk/large_text.py" />
      <source>Your message shows here.</source>
      <translation>Votre message s’affiche ici.</translation>
    </message>
    <message>
      <location filename="../../app/talk/message.py" />
      <source>They said: “{words}”</source>
      <translation>On m’a dit : « {words} »</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>They said…</source>
      <translation>On m’a dit…</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Saved</source>
      <translation>Enregistré</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Save phrase</source>
      <translation>Garder l’expression</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>To unlock the other pages and Settings, type {code}.</source>
      <translation>Pour déverrouiller les autres pages et les réglages, tapez {code}.</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>That is not the number. Type {code}.</source>
      <translation>Ce n’est pas le bon nombre. Tapez {code}.</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Unlock…</source>
      <translation>Déverrouiller…</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Lock the other pages</source>
      <translation>Verrouiller les autres pages</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Longer rest (now {seconds} s)</source>
      <translation>Survol plus long (actuellement {seconds} s)</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Shorter rest</source>
      <translation>Survol plus court</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Slower scan (now {seconds} s)</source>
      <translation>Balayage plus lent (actuellement {seconds} s)</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Faster scan</source>
      <translation>Balayage plus rapide</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Smaller keys (now {size:.0%})</source>
      <translation>Touches plus petites (actuellement {size:.0%})</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Larger keys</source>
      <translation>Touches plus grandes</translation>
    </message>
    <message>
      <location filename="../../app/talk/page.py" />
      <source>Talk</source>
      <translation>Parler</translation>
    </message>
    <message>
      <location filename="../../app/talk/page.py" />
      <source>Write a message, then press Speak.</source>
      <translation>Écrivez un message, puis « Dire ».</translation>
    </message>
    <message>
      <location filename="../../app/talk/page.py" />
      <source>Type it, and the suggestions will answer it. It is never learned.</source>
      <translation>Tapez-le, et les suggestions y répondront. Il n’est jamais appris.</translation>
    </message>
    <message>
      <location filename="../../app/talk/page.py" />
      <source>What did they say?</source>
      <translation>Que vous a-t-on dit ?</translation>
    </message>
    <message>
      <location filename="../../app/talk/phrases.py" />
      <source>Category: {name}</source>
      <translation>Catégorie : {name}</translation>
    </message>
    <message>
      <location filename="../../app/talk/phrases.py" />
      <source>Arrange…</source>
      <translation>Organiser…</translation>
    </message>
    <message>
      <location filename="../../app/talk/phrases.py" />
      <source>An AI model wrote the phrases that came with Foreword. Check that they suit you.</source>
      <translation>Un modèle d’IA a écrit les phrases fournies avec Foreword. Vérifiez qu’elles vous conviennent.</translation>
    </message>
    <message>
      <location filename="../../app/talk/tiles.py" />
      <source>Empty</source>
      <translation>Vide</translation>
    </message>
    <message>
      <location filename="../../app/talk/tiles.py" />
      <source>It has a recording</source>
      <translation>Avec un enregistrement</translation>
    </message>
    <message>
      <location filename="../../app/talk/tiles.py" />
      <source>More ({page} of {pages})</source>
      <translation>Suite ({page} sur {pages})</translation>
    </message>
    <message>
      <location filename="../../app/talk/tiles.py" />
      <source>Previous page</source>
      <translation>Page précédente</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>Boards, lists and recordings ({patterns});;All files (*)</source>
      <translation>Tableaux, listes et enregistrements ({patterns});;Tous les fichiers (*)</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>Import phrases</source>
      <translation>Importer des expressions</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>A folder of recordings, each named by what it says</source>
      <translation>Un dossier d’enregistrements, chacun nommé d’après ce qu’il dit</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>All categories, as Open Board Format (*.obz)</source>
      <translation>Toutes les catégories, en Open Board Format (*.obz)</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>All categories, for a spreadsheet (*.csv)</source>
      <translation>Toutes les catégories, pour un tableur (*.csv)</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>The open category, as one board (*.obf)</source>
      <translation>La catégorie ouverte, en un seul tableau (*.obf)</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>Export phrases</source>
      <translation>Exporter les expressions</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>Exported to {path}.</source>
      <translation>Exporté vers {path}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/transfer.py" />
      <source>It lacks {n:,} recordings.</source>
      <translation>
        <numerusform>Il y manque {n:,} enregistrement.</numerusform>
        <numerusform>Il y manque {n:,} enregistrements.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>These did not come in. Keep the originals.</source>
      <translation>Ceux-ci n’ont pas été importés. Gardez les originaux.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/transfer.py" />
      <source>Imported {n:,} new phrases.</source>
      <translation>
        <numerusform>{n:,} nouvelle expression importée.</numerusform>
        <numerusform>{n:,} nouvelles expressions importées.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/transfer.py" />
      <source>{n:,} recordings came in.</source>
      <translation>
        <numerusform>{n:,} enregistrement a été importé.</numerusform>
        <numerusform>{n:,} enregistrements ont été importés.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/transfer.py" />
      <source>{n:,} entries were left out: they are hidden, too long, or not something to say.</source>
      <translation>
        <numerusform>{n:,} entrée a été omise : elle est masquée, trop longue, ou ne dit rien.</numerusform>
        <numerusform>{n:,} entrées ont été omises : elles sont masquées, trop longues, ou ne disent rien.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/transfer.py" />
      <source>{n:,} pictures did not come in.</source>
      <translation>
        <numerusform>{n:,} image n’a pas été importée.</numerusform>
        <numerusform>{n:,} images n’ont pas été importées.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/bars.py" />
      <source>Product</source>
      <translation>Produit</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/cards.py" />
      <source>None are known</source>
      <translation>Rien n’est connu</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/cards.py" />
      <source>As a vector of {count} numbers</source>
      <translation>En vecteur de {count} nombres</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/export.py" />
      <source>Save the picture</source>
      <translation>Enregistrer l’image</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/formula.py" />
      <source>The sums</source>
      <translation>Le calcul</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/graph.py" />
      <source>{count} more…</source>
      <translation>{count} de plus…</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/graph.py" />
      <source>The first ones…</source>
      <translation>Les premiers…</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/graph.py" />
      <source>{count} left out</source>
      <translation>{count} omis</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/widgets/charts/passages.py" />
      <source>{n} pieces</source>
      <translation>
        <numerusform>{n} morceau</numerusform>
        <numerusform>{n} morceaux</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/widgets/dialog.py" />
      <source>Choose…</source>
      <translation>Choisir…</translation>
    </message>
    <message>
      <location filename="../../app/widgets/file_dialogs.py" />
      <source>Text (*.txt *.md *.gz *.bz2 *.xz);;All files (*)</source>
      <translation>Texte (*.txt *.md *.gz *.bz2 *.xz);;Tous les fichiers (*)</translation>
    </message>
    <message>
      <location filename="../../app/widgets/file_dialogs.py" />
      <source>{name} exists already. Replace it?</source>
      <translation>{name} existe déjà. Le remplacer ?</translation>
    </message>
    <message>
      <location filename="../../app/widgets/job_progress.py" />
      <source>Keep the best model so far?</source>
      <translation>Conserver le meilleur modèle obtenu jusqu’ici ?</translation>
    </message>
    <message>
      <location filename="../../app/widgets/job_progress.py" />
      <source>Go on training</source>
      <translation>Poursuivre l’entraînement</translation>
    </message>
    <message>
      <location filename="../../app/widgets/job_progress.py" />
      <source>It is downloaded once, and then the work goes on. You can write meanwhile.</source>
      <translation>Il est téléchargé une fois, puis le travail reprend. Vous pouvez écrire pendant ce temps.</translation>
    </message>
    <message>
      <location filename="../../app/widgets/textbox.py" />
      <source>Nothing was pasted: the text would pass {most:,} characters.</source>
      <translation>Rien n’a été collé : le texte dépasserait {most:,} caractères.</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Find</source>
      <translation>Rechercher</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Replace with</source>
      <translation>Remplacer par</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Match case</source>
      <translation>Respecter la casse</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Whole words</source>
      <translation>Mots entiers</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>The text would pass {most:,} characters.</source>
      <translation>Le texte dépasserait {most:,} caractères.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/write/find.py" />
      <source>{n:,} replaced</source>
      <translation>
        <numerusform>{n:,} remplacement</numerusform>
        <numerusform>{n:,} remplacements</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Not found</source>
      <translation>Introuvable</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/write/find.py" />
      <source>{n:,} matches</source>
      <translation>
        <numerusform>{n:,} résultat</numerusform>
        <numerusform>{n:,} résultats</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Previous</source>
      <translation>Précédent</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Replace</source>
      <translation>Remplacer</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Replace all</source>
      <translation>Tout remplacer</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Type in the other field</source>
      <translation>Écrire dans l’autre champ</translation>
    </message>
    <message>
      <location filename="../../app/write/page.py" />
      <source>Write</source>
      <translation>Écrire</translation>
    </message>
    <message>
      <location filename="../../app/write/page.py" />
      <source>Start typing, or pick a word.</source>
      <translation>Commencez à taper, ou choisissez un mot.</translation>
    </message>
    <message>
      <location filename="../../app/write/page.py" />
      <source>Read aloud</source>
      <translation>Lire à voix haute</translation>
    </message>
    <message>
      <location filename="../../app/write/page.py" />
      <source>Copy all</source>
      <translation>Tout copier</translation>
    </message>
    <message>
      <location filename="../../app/write/page.py" />
      <source>Tab takes the first fix. {keys} speaks each in turn.</source>
      <translation>Tab prend la première correction. {keys} les dit l’une après l’autre.</translation>
    </message>
    <message>
      <location filename="../../app/write/printing.py" />
      <source>Export as PDF</source>
      <translation>Exporter en PDF</translation>
    </message>
    <message>
      <location filename="../../app/write/printing.py" />
      <source>Setting the pages…</source>
      <translation>Mise en page…</translation>
    </message>
    <message>
      <location filename="../../app/write/printing.py" />
      <source>The pages could not be written. Check the printer or the file.</source>
      <translation>Impossible de produire les pages. Vérifiez l’imprimante ou le fichier.</translation>
    </message>
    <message>
      <location filename="../../app/write/read_aloud.py" />
      <source>&amp;Resume reading</source>
      <translation>&amp;Reprendre la lecture</translation>
    </message>
    <message>
      <location filename="../../app/write/read_aloud.py" />
      <source>&amp;Read from the caret</source>
      <translation>&amp;Lire depuis le curseur</translation>
    </message>
    <message>
      <location filename="../../app/write/read_aloud.py" />
      <source>&amp;Pause reading</source>
      <translation>S&amp;uspendre la lecture</translation>
    </message>
    <message>
      <location filename="../../app/write/read_aloud.py" />
      <source>Reading aloud</source>
      <translation>Lecture à voix haute</translation>
    </message>
    <message>
      <location filename="../../app/write/read_aloud.py" />
      <source>Reading is paused</source>
      <translation>La lecture est en pause</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>Downloading</source>
      <translation>Téléchargement</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>{name} arrived damaged</source>
      <translation>{name} est arrivé endommagé</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>The Hugging Face hub is busy. The download goes on in {n} seconds.</source>
      <translation>Le hub Hugging Face est occupé. Le téléchargement reprend dans {n} secondes.</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>{repository} is gated. Accept its terms on its page on the Hugging Face hub, then sign in with `hf auth login`.</source>
      <translation>L’accès à {repository} est restreint. Acceptez ses conditions sur sa page du hub Hugging Face, puis connectez-vous avec `hf auth login`.</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>The Hugging Face hub has no public model called {repository}. Check the spelling.</source>
      <translation>Le hub Hugging Face n’a aucun modèle public nommé {repository}. Vérifiez l’orthographe.</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>Could not download {repository}: the Hugging Face hub is busy. Try again in a few minutes.</source>
      <translation>Impossible de télécharger {repository} : le hub Hugging Face est occupé. Réessayez dans quelques minutes.</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>Could not download {repository}: {cause}. Check the connection and the free disk space, then try again.</source>
      <translation>Impossible de télécharger {repository} : {cause}. Vérifiez la connexion et l’espace disque libre, puis réessayez.</translation>
    </message>
    <message>
      <location filename="../../engine/base/memory.py" />
      <source>{what} would not fit in memory: it needs about {needed}, and {free} is free. Close other programs, or {remedy}.</source>
      <translation>{what} ne tiendrait pas en mémoire : il faut environ {needed}, et il reste {free}. Fermez d’autres programmes, ou {remedy}.</translation>
    </message>
    <message>
      <location filename="../../engine/base/progress.py" />
      <source>{size:.1f} GB</source>
      <translation>{size:.1f} Go</translation>
    </message>
    <message>
      <location filename="../../engine/base/progress.py" />
      <source>{size:.0f} MB</source>
      <translation>{size:.0f} Mo</translation>
    </message>
    <message>
      <location filename="../../engine/base/progress.py" />
      <source>{size:.0f} kB</source>
      <translation>{size:.0f} ko</translation>
    </message>
    <message>
      <location filename="../../engine/base/storage.py" />
      <source>Could not write {path}: {reason}.</source>
      <translation>Impossible d’écrire {path} : {reason}.</translation>
    </message>
    <message>
      <location filename="../../engine/base/storage.py" />
      <source>{output} is read by this command, and would be destroyed. Name another file for the output.</source>
      <translation>{output} est lu par cette opération et serait détruit. Indiquez un autre fichier de sortie.</translation>
    </message>
    <message>
      <location filename="../../engine/base/storage.py" />
      <source>{path} is damaged ({error}). Restore it from a copy, or remove the model and make it again.</source>
      <translation>{path} est endommagé ({error}). Restaurez-le à partir d’une copie, ou retirez le modèle et recréez-le.</translation>
    </message>
    <message>
      <location filename="../../engine/base/storage.py" />
      <source>it states no format version</source>
      <translation>la version du format n’est pas indiquée</translation>
    </message>
    <message>
      <location filename="../../engine/base/storage.py" />
      <source>{path} was written by a newer Foreword (format {found}; this one reads up to {newest}). Upgrade Foreword to open it.</source>
      <translation>{path} a été écrit par un Foreword plus récent (format {found} ; celui-ci lit jusqu’au format {newest}). Mettez Foreword à jour pour l’ouvrir.</translation>
    </message>
    <message>
      <location filename="../../engine/base/torch_support.py" />
      <source>Without PyTorch, Foreword cannot train a network, adapt a model to your writing, use a GPU, or open a pretrained model outside the Llama family. All else works.</source>
      <translation>Sans PyTorch, Foreword ne peut ni entraîner un réseau, ni adapter un modèle à vos écrits, ni utiliser un GPU, ni ouvrir un modèle préentraîné hors de la famille Llama. Tout le reste fonctionne.</translation>
    </message>
    <message>
      <location filename="../../engine/base/torch_support.py" />
      <source>This needs PyTorch, which is not installed yet.</source>
      <translation>Il faut pour cela PyTorch, qui n’est pas encore installé.</translation>
    </message>
    <message>
      <location filename="../../engine/base/torch_support.py" />
      <source>This needs PyTorch, which is not made for this kind of computer.</source>
      <translation>Il faut pour cela PyTorch, qui n’existe pas pour ce type d’ordinateur.</translation>
    </message>
    <message>
      <location filename="../../engine/base/translation.py" />
      <source>{figure}%</source>
      <translation>{figure} %</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>Scoring</source>
      <translation>Calcul des scores</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>words and punctuation; all known</source>
      <translation>mots et ponctuation ; tous connus</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>tokens; {count:,} known</source>
      <translation>jetons ; {count:,} connus</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>words and punctuation; {count:,} known</source>
      <translation>mots et ponctuation ; {count:,} connus</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>words; {count:,} known</source>
      <translation>mots ; {count:,} connus</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>Opening {title}</source>
      <translation>Ouverture de {title}</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>{title} gives scores, not probabilities: it has no perplexity.</source>
      <translation>{title} donne des scores, et non des probabilités : il n’a pas de perplexité.</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>{title} gives {zeros:,} of the tokens probability zero, so its perplexity is infinite.</source>
      <translation>{title} donne une probabilité nulle à {zeros:,} des jetons : sa perplexité est donc infinie.</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>{share:.0%} of this text is in the training text of {title}, so its figures flatter it. Test on text that it has not seen.</source>
      <translation>{share:.0%} de ce texte figure dans le texte d’entraînement de {title} : ses chiffres le flattent. Testez sur un texte qu’il n’a pas vu.</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>These models have different vocabularies, so their perplexities cannot be compared. Their accuracy and savings can. Models of one text share a vocabulary if they are trained with the same least count (--min-count).</source>
      <translation>Ces modèles ont des vocabulaires différents : leurs perplexités ne sont pas comparables. Leur exactitude et les frappes évitées le sont. Les modèles d’un même texte partagent un vocabulaire s’ils sont entraînés avec le même compte minimal (--min-count).</translation>
    </message>
    <message>
      <location filename="../../engine/explore/attention.py" />
      <source>How much “{query}” attends to “{key}”</source>
      <translation>L’attention que « {query} » porte à « {key} »</translation>
    </message>
    <message>
      <location filename="../../engine/explore/attention.py" />
      <source>its query · the other’s key, each of d numbers</source>
      <translation>sa requête · la clé de l’autre, de d nombres chacune</translation>
    </message>
    <message>
      <location filename="../../engine/explore/byte_pairs.py" />
      <source>the commonest pair at merge {place:,}</source>
      <translation>la paire la plus fréquente à la fusion {place:,}</translation>
    </message>
    <message>
      <location filename="../../engine/explore/byte_pairs.py" />
      <source>“{piece}” is one character, as it was.</source>
      <translation>« {piece} » est resté un seul caractère.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/byte_pairs.py" />
      <source>How “{piece}” was made</source>
      <translation>Comment « {piece} » s’est formé</translation>
    </message>
    <message>
      <location filename="../../engine/explore/contest.py" />
      <source>A contest needs {fewest} sentences or more, and this text has {count}. Choose a longer one.</source>
      <translation>Un concours demande au moins {fewest} phrases, et ce texte en a {count}. Choisissez-en un plus long.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/contest.py" />
      <source>Perplexity per word or sentence end, on {steps:,} unseen ones. Vocabulary: {words:,} words; the rest ({unknown:.0%}) count as one.</source>
      <translation>Perplexité par mot ou fin de phrase, sur {steps:,} inédits. Vocabulaire : {words:,} mots ; les autres ({unknown:.0%}) n’en font qu’un.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/contest.py" />
      <source>LSTM {first:.0%} + 5-gram {second:.0%}</source>
      <translation>LSTM {first:.0%} + 5-gramme {second:.0%}</translation>
    </message>
    <message>
      <location filename="../../engine/explore/contest.py" />
      <source>two networks have learned {name}</source>
      <translation>deux réseaux ont appris {name}</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>Sampling</source>
      <translation>Génération</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>Synthetic: sampled from English</source>
      <translation>Synthétique : tiré du modèle Anglais</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>with practice-1 and practice-2, from synthetic text</source>
      <translation>avec practice-1 et practice-2, à partir d’un texte synthétique</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>its perplexity, per word or end</source>
      <translation>sa perplexité, par mot ou fin</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>The whole sentence, W</source>
      <translation>La phrase entière, W</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>the chance that an unlisted word or number is written just so</source>
      <translation>la chance qu’un mot ou un nombre non répertorié s’écrive ainsi</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>The model does not list “{word}”</source>
      <translation>Le modèle ne répertorie pas « {word} »</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>spelling</source>
      <translation>graphie</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>the model’s own figure</source>
      <translation>le chiffre du modèle</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>by Zipf’s law, much the same at every rank r</source>
      <translation>selon la loi de Zipf, à peu près le même à chaque rang r</translation>
    </message>
    <message>
      <location filename="../../engine/explore/guessing.py" />
      <source>The game needs a sentence of two words or more.</source>
      <translation>Le jeu demande une phrase d’au moins deux mots.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/held_out.py" />
      <source>Z is the sum of all the scores after this history</source>
      <translation>Z est la somme de tous les scores après ce contexte</translation>
    </message>
    <message>
      <location filename="../../engine/explore/held_out.py" />
      <source>the perplexity</source>
      <translation>la perplexité</translation>
    </message>
    <message>
      <location filename="../../engine/explore/held_out.py" />
      <source>one zero makes it infinite</source>
      <translation>un seul zéro la rend infinie</translation>
    </message>
    <message>
      <location filename="../../engine/explore/markov.py" />
      <source>There is room for a sentence of {most} words.</source>
      <translation>Il y a de la place pour une phrase de {most} mots.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/naturalness.py" />
      <source>How many times as likely {one} is as {other}</source>
      <translation>Combien de fois {one} est plus probable que {other}</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>the zeros leave one row of the table E</source>
      <translation>les zéros ne laissent qu’une ligne de la table E</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>The first number in the embedding of “{word}”</source>
      <translation>Le premier nombre du plongement de « {word} »</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>the other {count:,} places hold 0</source>
      <translation>les {count:,} autres places valent 0</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>From the hidden layer to “{word}”, by its row of W₂</source>
      <translation>De la couche cachée à « {word} », par sa ligne de W₂</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>{count:,} weights × the embeddings, + a bias</source>
      <translation>{count:,} poids × les plongements, + un biais</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>tanh keeps it between −1 and 1</source>
      <translation>tanh le garde entre −1 et 1</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>its memory: what is kept of the old, and let in of the new</source>
      <translation>sa mémoire : ce qui reste de l’ancien, et ce qui entre du nouveau</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>Hidden unit {n}, after “{word}”</source>
      <translation>Unité cachée {n}, après « {word} »</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>the forget gate; i, o and g have weights of their own</source>
      <translation>la porte d’oubli ; i, o et g ont leurs propres poids</translation>
    </message>
    <message>
      <location filename="../../engine/explore/perplexity.py" />
      <source>Perplexity: {title}</source>
      <translation>Perplexité : {title}</translation>
    </message>
    <message>
      <location filename="../../engine/explore/perplexity.py" />
      <source>as if each step were a choice among so many</source>
      <translation>comme si chaque pas était un choix parmi autant</translation>
    </message>
    <message>
      <location filename="../../engine/explore/perplexity.py" />
      <source>for “{words} …”</source>
      <translation>pour « {words} … »</translation>
    </message>
    <message>
      <location filename="../../engine/explore/perplexity.py" />
      <source>the words of the test text, and the ends of its sentences</source>
      <translation>les mots du texte de test, et les fins de ses phrases</translation>
    </message>
    <message>
      <location filename="../../engine/explore/perplexity.py" />
      <source>This needs a text of five sentences or more.</source>
      <translation>Il faut un texte d’au moins cinq phrases.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/skip_gram.py" />
      <source>This needs a sentence of two words or more.</source>
      <translation>Il faut une phrase d’au moins deux mots.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/skip_gram.py" />
      <source>The plane has room for {most} different words, and this text has {count}.</source>
      <translation>Le plan a de la place pour {most} mots différents, et ce texte en a {count}.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/skip_gram.py" />
      <source>first coordinate; y is 1 for the true word, and else 0</source>
      <translation>première coordonnée ; y vaut 1 pour le bon mot, sinon 0</translation>
    </message>
    <message>
      <location filename="../../engine/explore/skip_gram.py" />
      <source>first coordinate: the mean of their v</source>
      <translation>1re coordonnée : moyenne des v</translation>
    </message>
    <message>
      <location filename="../../engine/explore/skip_gram.py" />
      <source>Softmax. Each v is a row of W₁ ({words} × 2), and each u of W₂ ({words} × 2)</source>
      <translation>Softmax. Chaque v est une ligne de W₁ ({words} × 2), et chaque u de W₂ ({words} × 2)</translation>
    </message>
    <message>
      <location filename="../../engine/explore/texts.py" />
      <source>The toy corpus takes {most:,} characters at most. Shorten it, or choose the text as a file of your own.</source>
      <translation>Le corpus jouet accepte au plus {most:,} caractères. Raccourcissez-le, ou choisissez le texte comme fichier personnel.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/texts.py" />
      <source>The toy corpus has no words. Type a sentence or two into it.</source>
      <translation>Le corpus jouet ne contient aucun mot. Tapez-y une phrase ou deux.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/two_corpora.py" />
      <source>the other corpus lacks “{word}”</source>
      <translation>l’autre corpus n’a pas « {word} »</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>imported</source>
      <translation>importé</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>A mixture needs two or more different models.</source>
      <translation>Un mélange demande au moins deux modèles différents.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Give {count} weights, or a text to fit them on, but not both.</source>
      <translation>Indiquez {count} poids, ou un texte sur lequel les ajuster, mais pas les deux.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Opening the models</source>
      <translation>Ouverture des modèles</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Fitting the weights</source>
      <translation>Ajustement des poids</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Mixture</source>
      <translation>Mélange</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>a mixture of {source}</source>
      <translation>un mélange de {source}</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>A pretrained model needs no import: choose {path} as the model.</source>
      <translation>Un modèle préentraîné n’a pas besoin d’être importé : choisissez {path} comme modèle.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Checking the model</source>
      <translation>Vérification du modèle</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>a {order}-gram model of {count:,} words</source>
      <translation>un modèle {order}-gramme de {count:,} mots</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Word vectors, imported</source>
      <translation>Vecteurs de mots, importés</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>vectors of {dimensions} numbers for the file's first {count:,} words</source>
      <translation>des vecteurs de {dimensions} nombres pour les {count:,} premiers mots du fichier</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>vectors of {dimensions} numbers for {count:,} words</source>
      <translation>des vecteurs de {dimensions} nombres pour {count:,} mots</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>{path} exists already. Name a new folder for the model.</source>
      <translation>{path} existe déjà. Indiquez un nouveau dossier pour le modèle.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>{title} cannot be exported. Export its parts.</source>
      <translation>{title} ne peut pas être exporté. Exportez ses composants.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>{title} cannot be exported. Its files are in {path}.</source>
      <translation>{title} ne peut pas être exporté. Ses fichiers sont dans {path}.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Only your own models can be renamed, and {title} is not one.</source>
      <translation>Seuls vos propres modèles peuvent être renommés, et {title} n’en est pas un.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Only your own and downloaded models can be removed, not {name}.</source>
      <translation>Seuls vos modèles et ceux qui ont été téléchargés peuvent être retirés, pas {name}.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>{title} is part of {name}. Remove that one first.</source>
      <translation>{title} fait partie de {name}. Retirez d’abord ce dernier.</translation>
    </message>
    <message>
      <location filename="../../engine/library/loading.py" />
      <source>{name} ({description}) does not predict words. Choose another model.</source>
      <translation>{name} ({description}) ne prédit pas de mots. Choisissez un autre modèle.</translation>
    </message>
    <message>
      <location filename="../../engine/library/loading.py" />
      <source>There is no device “{device}”. Choose one of {names}.</source>
      <translation>Il n’y a pas de processeur « {device} ». Choisissez parmi {names}.</translation>
    </message>
    <message>
      <location filename="../../engine/library/loading.py" />
      <source>{name} is damaged: it is a part of itself.</source>
      <translation>{name} est endommagé : il fait partie de lui-même.</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>Pretrained transformer</source>
      <translation>Transformeur préentraîné</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>There is no model called “{name}”. Choose one of {names}; or lang:de for a language's words; or hf:OWNER/NAME for a model on the Hugging Face hub; or the path of a model's folder or of an ARPA file.</source>
      <translation>Aucun modèle ne s’appelle « {name} ». Choisissez parmi {names} ; ou lang:fr pour les mots d’une langue ; ou hf:OWNER/NAME pour un modèle du hub Hugging Face ; ou le chemin du dossier d’un modèle ou d’un fichier ARPA.</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>There are no word frequencies for “{code}”. Choose one of {names}. Scripts without spaces, such as Chinese, Japanese and Thai, are not supported.</source>
      <translation>Il n’y a pas de fréquences de mots pour « {code} ». Choisissez parmi {names}. Les écritures sans espaces, comme le chinois, le japonais et le thaï, ne sont pas prises en charge.</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>Word frequencies</source>
      <translation>Fréquences des mots</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>Speech and conversation, built in</source>
      <translation>Parole et conversations, intégré</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>English</source>
      <translation>Anglais</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>Cannot be opened</source>
      <translation>Impossible à ouvrir</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>ARPA file</source>
      <translation>Fichier ARPA</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>The folder {path} holds no model: it has no model.json or config.json.</source>
      <translation>Le dossier {path} ne contient aucun modèle : il n’a ni model.json ni config.json.</translation>
    </message>
    <message>
      <location filename="../../engine/library/store.py" />
      <source>“{name}” cannot be a model's name. Use up to 50 letters, digits, spaces, dots and hyphens, such as my-mail; a name is not a path.</source>
      <translation>« {name} » ne peut pas être le nom d’un modèle. Utilisez jusqu’à 50 lettres, chiffres, espaces, points et traits d’union, par exemple mes-courriels ; un nom n’est pas un chemin.</translation>
    </message>
    <message>
      <location filename="../../engine/library/store.py" />
      <source>The name “{name}” is taken. Choose another, or remove that model.</source>
      <translation>Le nom « {name} » est déjà pris. Choisissez-en un autre, ou retirez ce modèle.</translation>
    </message>
    <message>
      <location filename="../../engine/library/store.py" />
      <source>Could not change {folder}: {reason}.</source>
      <translation>Impossible de modifier {folder} : {reason}.</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>Small build, for the processor ({size})</source>
      <translation>Petite version, pour le processeur ({size})</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>For an NVIDIA GPU too ({size})</source>
      <translation>Aussi pour un GPU NVIDIA ({size})</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>This download of Foreword keeps its own PyTorch, which is for the processor.</source>
      <translation>Cette version de Foreword garde son propre PyTorch, prévu pour le processeur.</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>Getting PyTorch</source>
      <translation>Obtention de PyTorch</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>pip found only a PyTorch for the processor. Check which index it is set to use.</source>
      <translation>pip n’a trouvé qu’un PyTorch pour le processeur. Vérifiez l’index qu’il utilise.</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>PyTorch has no such build for this Python and this computer.</source>
      <translation>PyTorch n’a pas une telle version pour ce Python et cet ordinateur.</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>Downloading {name} ({size})</source>
      <translation>Téléchargement de {name} ({size})</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>Installing PyTorch</source>
      <translation>Installation de PyTorch</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>PyTorch could not be installed. Check the network and the free space, and try again. pip said: {cause}</source>
      <translation>PyTorch n’a pas pu être installé. Vérifiez le réseau et l’espace libre, puis réessayez. pip indique : {cause}</translation>
    </message>
    <message>
      <location filename="../../engine/library/training.py" />
      <source>Training</source>
      <comment>as a subject</comment>
      <translation>L’entraînement</translation>
    </message>
    <message>
      <location filename="../../engine/library/training.py" />
      <source>use less text</source>
      <translation>utilisez moins de texte</translation>
    </message>
    <message>
      <location filename="../../engine/library/training.py" />
      <source>Saving</source>
      <translation>Enregistrement</translation>
    </message>
    <message>
      <location filename="../../engine/library/training.py" />
      <source>{description}; {count:,} different words, from {tokens:,} in {sentences:,} sentences</source>
      <translation>{description} ; {count:,} mots différents, sur {tokens:,} dans {sentences:,} phrases</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/derivations.py" />
      <source>The cosine of a = “{one}” and b = “{other}”</source>
      <translation>Le cosinus de a = « {one} » et b = « {other} »</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/derivations.py" />
      <source>its count in this document</source>
      <translation>son effectif dans ce document</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/derivations.py" />
      <source>it is in {holding} of the {all} documents</source>
      <translation>il figure dans {holding} des {all} documents</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/derivations.py" />
      <source>The TF-IDF weight of “{word}” in {document}</source>
      <translation>Le poids TF-IDF de « {word} » dans {document}</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>concrete</source>
      <translation>concret</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>living</source>
      <translation>vivant</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>animate</source>
      <translation>animé</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>human</source>
      <translation>humain</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>a plant</source>
      <translation>une plante</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>made by people</source>
      <translation>fabriqué</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>food or drink</source>
      <translation>aliment ou boisson</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>a place</source>
      <translation>un lieu</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>an event</source>
      <translation>un événement</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>a state</source>
      <translation>un état</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>a group</source>
      <translation>un groupe</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>communication</source>
      <translation>communication</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>motion</source>
      <translation>mouvement</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>contact</source>
      <translation>contact</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>change</source>
      <translation>changement</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>creation</source>
      <translation>création</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>of the mind or senses</source>
      <translation>de l’esprit ou des sens</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>of the body</source>
      <translation>du corps</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>possession</source>
      <translation>possession</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>social</source>
      <translation>social</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>female</source>
      <translation>féminin</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>male</source>
      <translation>masculin</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>adult</source>
      <translation>adulte</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>young</source>
      <translation>jeune</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>takes an object</source>
      <translation>prend un objet</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>about “{scale}”</source>
      <translation>porte sur « {scale} »</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>has an opposite</source>
      <translation>a un contraire</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>has a comparative</source>
      <translation>a un comparatif</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>pertains to a noun</source>
      <translation>se rapporte à un nom</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/plane.py" />
      <source>This needs two or more words that the vectors have.</source>
      <translation>Il faut au moins deux mots que les vecteurs connaissent.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/plane.py" />
      <source>These vectors have no other word.</source>
      <translation>Ces vecteurs n’ont aucun autre mot.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/sources.py" />
      <source>Counting</source>
      <translation>Comptage</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/sources.py" />
      <source>There are no words in this text, only numbers or signs.</source>
      <translation>Ce texte ne contient aucun mot, seulement des nombres ou des signes.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/synsets.py" />
      <source>“{word}” is not in Foreword’s part of WordNet, which has single English nouns, verbs, adjectives and adverbs, and no names.</source>
      <translation>« {word} » n’est pas dans la partie de WordNet qu’a Foreword : des noms, verbes, adjectifs et adverbes anglais d’un seul mot, sans noms propres.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/term_document.py" />
      <source>This needs a text of two sentences or more.</source>
      <translation>Il faut un texte d’au moins deux phrases.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/term_document.py" />
      <source>None of these words is in the text.</source>
      <translation>Aucun de ces mots n’est dans le texte.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/term_document.py" />
      <source>Para. {n}</source>
      <translation>Par. {n}</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/term_document.py" />
      <source>Line {n}</source>
      <translation>Ligne {n}</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/term_document.py" />
      <source>Part {n}</source>
      <translation>Partie {n}</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>{path} holds no word vectors. Each line should be a word and then its numbers, with spaces between them.</source>
      <translation>{path} ne contient pas de vecteurs de mots. Chaque ligne doit donner un mot puis ses nombres, séparés par des espaces.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>{path} does not hold exactly one file of vectors. Unpack it, and import the one that you want: {names}</source>
      <translation>{path} ne contient pas exactement un fichier de vecteurs. Décompressez-le, et importez celui que vous voulez : {names}</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>{path} is a whole fastText model. Import its .vec file instead.</source>
      <translation>{path} est un modèle fastText entier. Importez plutôt son fichier .vec.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>The vectors in {path} have more than {most:,} dimensions, the most that is taken.</source>
      <translation>Les vecteurs de {path} ont plus de {most:,} dimensions, le maximum accepté.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>{path}, line {line:,}: expected a word and {count} finite numbers, such as -0.25, with spaces between them.</source>
      <translation>{path}, ligne {line:,} : il faut un mot et {count} nombres finis, comme -0.25, séparés par des espaces.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>{path} ends after {found:,} of the {declared:,} words that its first line declares. If you shortened it yourself, delete that line.</source>
      <translation>{path} s’arrête après {found:,} des {declared:,} mots qu’annonce sa première ligne. Si vous l’avez raccourci vous-même, supprimez cette ligne.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vectors.py" />
      <source>These vectors lack “{word}”: it was too rare in their text.</source>
      <translation>Ces vecteurs n’ont pas « {word} » : ce mot était trop rare dans leur texte.</translation>
    </message>
    <message>
      <location filename="../../engine/models/mixture.py" />
      <source>Stupid backoff gives scores, not probabilities, so it cannot be mixed. Train that model with another smoothing.</source>
      <translation>Stupid backoff donne des scores, et non des probabilités : il ne peut pas être mélangé. Entraînez ce modèle avec un autre lissage.</translation>
    </message>
    <message>
      <location filename="../../engine/models/mixture.py" />
      <source>each part’s weight × its probability</source>
      <translation>le poids de chaque partie × sa probabilité</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Feed-forward network</source>
      <translation>Réseau à propagation avant</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>LSTM network</source>
      <translation>Réseau LSTM</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: TF-IDF</source>
      <translation>Vecteurs de mots : TF-IDF</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: LSA</source>
      <translation>Vecteurs de mots : LSA</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: HAL</source>
      <translation>Vecteurs de mots : HAL</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: Hellinger PCA</source>
      <translation>Vecteurs de mots : ACP de Hellinger</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: skip-gram</source>
      <translation>Vecteurs de mots : skip-gram</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: CBOW</source>
      <translation>Vecteurs de mots : CBOW</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>N-gram model</source>
      <translation>Modèle n-gramme</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Linear interpolation</source>
      <translation>Interpolation linéaire</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Additive</source>
      <translation>Additif</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Stupid backoff</source>
      <translation>Stupid backoff</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Maximum likelihood</source>
      <translation>Maximum de vraisemblance</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>The order must be from 1 to {most}.</source>
      <translation>L’ordre doit être compris entre 1 et {most}.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>The window must be from 1 to {most}.</source>
      <translation>La fenêtre doit être comprise entre 1 et {most}.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Alpha must be a positive number, such as 0.01 or 1.</source>
      <translation>Alpha doit être un nombre positif, par exemple 0,01 ou 1.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Weights are for the smoothing called interpolation.</source>
      <translation>Les poids ne servent qu’au lissage par interpolation.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Give {order} weights, from the highest order down. One more, above 0, may follow for the uniform distribution.</source>
      <translation>Indiquez {order} poids, en partant de l’ordre le plus élevé. Un de plus, supérieur à 0, peut suivre pour la distribution uniforme.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Weights must be numbers of 0 or more, and not all 0.</source>
      <translation>Les poids doivent être des nombres positifs ou nuls, et pas tous nuls.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>“{text}” is not a list of weights, such as 0.7,0.3.</source>
      <translation>« {text} » n’est pas une liste de poids, comme 0.7,0.3.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/forward.py" />
      <source>its weights do not fit its description</source>
      <translation>ses poids ne correspondent pas à sa description</translation>
    </message>
    <message>
      <location filename="../../engine/neural/model.py" />
      <source>the softmax, over {count:,} scores</source>
      <translation>le softmax, sur {count:,} scores</translation>
    </message>
    <message>
      <location filename="../../engine/neural/model.py" />
      <source>embedding · hidden layer + bias</source>
      <translation>plongement · couche cachée + biais</translation>
    </message>
    <message>
      <location filename="../../engine/neural/store.py" />
      <source>some weights are not numbers</source>
      <translation>certains poids ne sont pas des nombres</translation>
    </message>
    <message>
      <location filename="../../engine/neural/train.py" />
      <source>That is too little text for a network: it has {sentences} of the {fewest} sentences needed. Add more, or train an n-gram model.</source>
      <translation>C’est trop peu de texte pour un réseau : il a {sentences} des {fewest} phrases nécessaires. Ajoutez-en, ou entraînez un modèle n-gramme.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/train.py" />
      <source>On the validation text its perplexity is {network:.1f}, and a Kneser-Ney trigram's is {trigram:.1f}.</source>
      <translation>Sur le texte de validation, sa perplexité est de {network:.1f}, et celle d’un trigramme Kneser-Ney de {trigram:.1f}.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/train.py" />
      <source>A corpus of {tokens:,} words is usually too small for a network to beat an n-gram model by much, if at all. That takes about {small:,} or more.</source>
      <translation>Un corpus de {tokens:,} mots est en général trop petit pour qu’un réseau fasse nettement mieux qu’un modèle n-gramme. Il en faut environ {small:,} ou plus.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/trainer.py" />
      <source>The GPU {error}. Train on the CPU.</source>
      <translation>Le GPU {error}. Entraînez sur le CPU.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/trainer.py" />
      <source>Training ran out of memory. Close other programs, or use less text.</source>
      <translation>L’entraînement a manqué de mémoire. Fermez d’autres programmes, ou prenez moins de texte.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/trainer.py" />
      <source>Training</source>
      <translation>Entraînement</translation>
    </message>
    <message>
      <location filename="../../engine/neural/trainer.py" />
      <source>The time budget ended the training after {epoch:.1f} epochs.</source>
      <translation>La limite de temps a mis fin à l’entraînement après {epoch:.1f} époques.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/trainer.py" />
      <source>The training went wrong: its loss is no longer a number (NaN). Nothing was saved. Try another seed, or train on the CPU if this was a GPU.</source>
      <translation>L’entraînement a échoué : sa perte n’est plus un nombre (NaN). Rien n’a été enregistré. Essayez une autre graine, ou entraînez sur le CPU s’il s’agissait d’un GPU.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>the section ends after {found:,} of {expected:,} declared {n}-grams</source>
      <translation>la section s’arrête après {found:,} des {expected:,} {n}-grammes annoncés</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>the file ends after {found:,} of {expected:,} declared {n}-grams</source>
      <translation>le fichier s’arrête après {found:,} des {expected:,} {n}-grammes annoncés</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>{path} lists no words.</source>
      <translation>{path} ne contient aucun mot.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>{source} is not an ARPA file: it has no \data\ line.</source>
      <translation>{source} n’est pas un fichier ARPA : il n’a pas de ligne \data\.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>expected “ngram {count}=COUNT”</source>
      <translation>« ngram {count}=NOMBRE » était attendu</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>orders above {most} are not supported</source>
      <translation>les ordres supérieurs à {most} ne sont pas pris en charge</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>a {n}-gram has a probability, {n} words and perhaps a backoff</source>
      <translation>un {n}-gramme a une probabilité, {n} mots et éventuellement un poids de repli</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>“{word}” is not among the 1-grams</source>
      <translation>« {word} » ne figure pas parmi les 1-grammes</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>a probability or backoff is not a number</source>
      <translation>une probabilité ou un poids de repli n’est pas un nombre</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>a probability or backoff is out of range</source>
      <translation>une probabilité ou un poids de repli est hors limites</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>expected {heading}</source>
      <translation>{heading} était attendu</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>the file ends before {heading}</source>
      <translation>le fichier s’arrête avant {heading}</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>{source}, line {number}: {cause}. The file may be cut short or edited.</source>
      <translation>{source}, ligne {number} : {cause}. Le fichier est peut-être tronqué ou a été modifié.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>Stupid backoff gives scores, and an ARPA file holds only probabilities. Train the model with another smoothing to export it.</source>
      <translation>Stupid backoff donne des scores, or un fichier ARPA ne contient que des probabilités. Entraînez le modèle avec un autre lissage pour l’exporter.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>α is added to every count</source>
      <translation>α s’ajoute à chaque compte</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>the words, the end of a sentence and the unknown word</source>
      <translation>les mots, la fin de phrase et le mot inconnu</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>the weights λ sum to 1</source>
      <translation>la somme des poids λ vaut 1</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>the longest history was never seen, so the others share its λ</source>
      <translation>le plus long contexte n’a jamais été vu : les autres se partagent son λ</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>a score: these do not sum to 1</source>
      <translation>un score : leur somme ne vaut pas 1</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>never seen, so it backs off</source>
      <translation>jamais vu, donc repli</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>“{words}” was never seen</source>
      <translation>« {words} » n’a jamais été vu</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>all that the discount D took</source>
      <translation>tout ce que la décote D a pris</translation>
    </message>
    <message numerus="yes">
      <location filename="../../engine/ngram/counted.py" />
      <source>seen after {n:,} different words</source>
      <translation>
        <numerusform>vu après {n:,} mot</numerusform>
        <numerusform>vu après {n:,} mots différents</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>never seen, so called impossible</source>
      <translation>jamais vu, donc jugé impossible</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>undefined: the history was never seen</source>
      <translation>indéfinie : le contexte n’a jamais été vu</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/model.py" />
      <source>the model lists this {n}-gram, with its logarithm</source>
      <translation>le modèle contient ce {n}-gramme, avec son logarithme</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/model.py" />
      <source>not listed, so it backs off, with the weight γ</source>
      <translation>absent, donc repli, avec le poids γ</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/npz.py" />
      <source>its tables differ in length</source>
      <translation>ses tables sont de longueurs différentes</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/npz.py" />
      <source>its n-grams are out of order</source>
      <translation>ses n-grammes sont dans le désordre</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/npz.py" />
      <source>a probability is out of range</source>
      <translation>une probabilité est hors limites</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/npz.py" />
      <source>its table does not fit its words</source>
      <translation>sa table ne correspond pas à ses mots</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/train.py" />
      <source>There is too little text to estimate three discounts at order {names}, so one discount was used there.</source>
      <translation>Il y a trop peu de texte pour estimer trois décotes à l’ordre {names} : une seule y a été utilisée.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/train.py" />
      <source>There is too little text to hold any out, so the orders have equal weights.</source>
      <translation>Il y a trop peu de texte pour en réserver une partie : les ordres ont donc le même poids.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/train.py" />
      <source>The weights found, from order {order} down to uniform: {listed}.</source>
      <translation>Poids trouvés, de l’ordre {order} à la distribution uniforme : {listed}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/adapters.py" />
      <source>Could not write in {profile}: {reason}.</source>
      <translation>Impossible d’écrire dans {profile} : {reason}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/database.py" />
      <source>The profile was not backed up. {error}</source>
      <translation>Le profil n’a pas été sauvegardé. {error}</translation>
    </message>
    <message>
      <location filename="../../engine/personal/database.py" />
      <source>it is damaged</source>
      <translation>il est endommagé</translation>
    </message>
    <message>
      <location filename="../../engine/personal/database.py" />
      <source>Could not use the profile {path}: {cause}.</source>
      <translation>Impossible d’utiliser le profil {path} : {cause}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/__init__.py" />
      <source>{path} is a compiled dictionary. Import its .combined word list.</source>
      <translation>{path} est un dictionnaire compilé. Importez sa liste de mots .combined.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/__init__.py" />
      <source>Could not read {path}: {cause}.</source>
      <translation>Impossible de lire {path} : {cause}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/__init__.py" />
      <source>There are no words in {path}.</source>
      <translation>Il n’y a aucun mot dans {path}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/__init__.py" />
      <source>{path} holds no dictionary.txt, as Gboard's export does. Unpack it first.</source>
      <translation>{path} ne contient pas de dictionary.txt, contrairement à un export de Gboard. Décompressez-le d’abord.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/dictionaries.py" />
      <source>its header does not end with a line of three hyphens</source>
      <translation>son en-tête ne se termine pas par une ligne de trois tirets</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/expanders.py" />
      <source>line {line} is not valid YAML</source>
      <translation>la ligne {line} n’est pas du YAML valide</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>The first mark of each line parts it</source>
      <translation>Le premier signe de chaque ligne la sépare</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>{source}, line {line}: {problem}. Nothing was imported.</source>
      <translation>{source}, ligne {line} : {problem}. Rien n’a été importé.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>the word or phrase is missing</source>
      <translation>il manque le mot ou l’expression</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>the phrase has over {limit:,} characters</source>
      <translation>l’expression dépasse {limit:,} caractères</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>“{text}” has a space, so it is no abbreviation</source>
      <translation>« {text} » contient une espace : ce n’est pas une abréviation</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>“{text}” is not one word</source>
      <translation>« {text} » n’est pas un mot unique</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>the kind “{kind}” is not word, phrase or never</source>
      <translation>le type « {kind} » n’est ni word, ni phrase, ni never</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>there are more than two cells; give the columns headings</source>
      <translation>il y a plus de deux cellules ; donnez des titres aux colonnes</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>this may be a count or an abbreviation; give the columns headings</source>
      <translation>il peut s’agir d’un nombre d’emplois ou d’une abréviation ; donnez des titres aux colonnes</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>the count “{text}” is not written as a whole number</source>
      <translation>le nombre d’emplois « {text} » n’est pas écrit comme un entier</translation>
    </message>
    <message>
      <location filename="../../engine/personal/media.py" />
      <source>Its file is missing or damaged. A backup may still have it.</source>
      <translation>Son fichier est absent ou endommagé. Une sauvegarde le contient peut-être encore.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>Yes</source>
      <translation>Oui</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>No</source>
      <translation>Non</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>Help</source>
      <translation>Aide</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>I need help</source>
      <translation>J’ai besoin d’aide</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>That phrase is in this category already.</source>
      <translation>Cette expression est déjà dans cette catégorie.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>There is such a phrase already, with another recording.</source>
      <translation>Cette expression existe déjà, avec un autre enregistrement.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>There is a category called “{name}” already.</source>
      <translation>Il y a déjà une catégorie « {name} ».</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>My phrases</source>
      <translation>Mes expressions</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>A phrase has from 1 to {most:,} characters.</source>
      <translation>Une expression a de 1 à {most:,} caractères.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>A name has from 1 to {most} characters.</source>
      <translation>Un nom a de 1 à {most} caractères.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/__init__.py" />
      <source>There are no phrases in {path}.</source>
      <translation>Il n’y a aucune expression dans {path}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/__init__.py" />
      <source>End the name with .obz, .obf or .csv, to say which format.</source>
      <translation>Terminez le nom par .obz, .obf ou .csv, pour indiquer le format.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/board_export.py" />
      <source>The recordings are too large for one board. Export an .obz.</source>
      <translation>Les enregistrements sont trop gros pour un seul tableau. Exportez un .obz.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/board_media.py" />
      <source>The file only refers to it, and does not hold it.</source>
      <translation>Le fichier y renvoie seulement, sans le contenir.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/board_media.py" />
      <source>It is damaged.</source>
      <translation>Le fichier est endommagé.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/found.py" />
      <source>That would make over {most:,} phrases. Nothing was imported.</source>
      <translation>Cela ferait plus de {most:,} expressions. Rien n’a été importé.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/open_board.py" />
      <source>{source} is not an Open Board file: it has no list of buttons.</source>
      <translation>{source} n’est pas un fichier Open Board : il n’a pas de liste de boutons.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/open_board.py" />
      <source>The text in {source}</source>
      <translation>Le texte de {source}</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/open_board.py" />
      <source>{source} holds no Open Board file (.obf).</source>
      <translation>{source} ne contient aucun fichier Open Board (.obf).</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/open_board.py" />
      <source>{source} is incomplete: it lacks {name}.</source>
      <translation>{source} est incomplet : il manque {name}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/open_board.py" />
      <source>{source} is not an Open Board file: {error}.</source>
      <translation>{source} n’est pas un fichier Open Board : {error}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/table.py" />
      <source>{source}, line {line}: there are more cells than headings. {advice}</source>
      <translation>{source}, ligne {line} : il y a plus de cellules que d’en-têtes. {advice}</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/table.py" />
      <source>Give the columns the headings category, phrase and label.</source>
      <translation>Donnez aux colonnes les en-têtes catégorie, expression et étiquette.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/recovery.py" />
      <source>It has been restored from its backup; your very latest words may be missing.</source>
      <translation>Il a été restauré depuis sa sauvegarde ; vos tout derniers mots peuvent manquer.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/recovery.py" />
      <source>It had no sound backup, so it now holds what could still be read.</source>
      <translation>Il n’avait pas de sauvegarde intacte : il contient maintenant ce qui était encore lisible.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/recovery.py" />
      <source>The profile was damaged. {outcome} The old file is {aside}.</source>
      <translation>Le profil était endommagé. {outcome} L’ancien fichier est {aside}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/recovery.py" />
      <source>The profile was missing. {outcome}</source>
      <translation>Le profil était introuvable. {outcome}</translation>
    </message>
    <message>
      <location filename="../../engine/personal/saved_phrase.py" />
      <source>A phrase has from 1 to {most:,} characters, and its abbreviation has no spaces.</source>
      <translation>Une expression compte de 1 à {most:,} caractères, et son abréviation ne contient pas d’espace.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/sound_files.py" />
      <source>The library soundfile is not installed.</source>
      <translation>La bibliothèque soundfile n’est pas installée.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/sound_files.py" />
      <source>It cannot be read as sound. Save it as WAV or MP3.</source>
      <translation>Le fichier n’est pas lisible comme son. Enregistrez-le en WAV ou en MP3.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/sound_files.py" />
      <source>It is silent.</source>
      <translation>On n’entend rien.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/sound_files.py" />
      <source>It is longer than {minutes} minutes.</source>
      <translation>Il dure plus de {minutes} minutes.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>One moment, I am typing</source>
      <translation>Un instant, j’écris</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Thank you</source>
      <translation>Merci</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Conversation</source>
      <translation>Discussion</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Hello</source>
      <translation>Bonjour</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>How are you?</source>
      <translation>Comment ça va ?</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Goodbye</source>
      <translation>Au revoir</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please</source>
      <translation>S’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Sorry</source>
      <translation>Pardon</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I don’t know</source>
      <translation>Je ne sais pas</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please say that again</source>
      <translation>Pouvez-vous répéter ?</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>That is not what I meant</source>
      <translation>Ce n’est pas ce que je voulais dire</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please let me finish</source>
      <translation>Laissez-moi finir, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Ask me yes or no questions</source>
      <translation>Posez-moi des questions par oui ou non</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I can hear and understand you</source>
      <translation>Je vous entends et vous comprends</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please talk to me directly</source>
      <translation>Adressez-vous à moi, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Needs</source>
      <translation>Besoins</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am thirsty</source>
      <translation>J’ai soif</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am hungry</source>
      <translation>J’ai faim</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I need the toilet</source>
      <translation>J’ai besoin d’aller aux toilettes</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I need my medicine</source>
      <translation>J’ai besoin de mes médicaments</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please change my position</source>
      <translation>Changez-moi de position, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please move my screen</source>
      <translation>Déplacez mon écran, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please charge my computer</source>
      <translation>Rechargez mon ordinateur, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I would like to rest</source>
      <translation>Je voudrais me reposer</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Feelings</source>
      <translation>Ressenti</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am fine</source>
      <translation>Je vais bien</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am tired</source>
      <translation>Je fatigue</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am too hot</source>
      <translation>J’ai trop chaud</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am too cold</source>
      <translation>J’ai froid</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am in pain</source>
      <translation>J’ai mal</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I feel sick</source>
      <translation>J’ai la nausée</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>It is hard to breathe</source>
      <translation>J’ai du mal à respirer</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am worried</source>
      <translation>Je m’inquiète</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Breathing</source>
      <translation>Respiration</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I can’t breathe</source>
      <translation>Je n’arrive pas à respirer</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am choking</source>
      <translation>Je m’étouffe</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I need suction</source>
      <translation>J’ai besoin d’une aspiration</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Call an ambulance</source>
      <translation>Appelez une ambulance</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please sit me up</source>
      <translation>Redressez-moi, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please help me cough</source>
      <translation>Aidez-moi à tousser, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please check my ventilator</source>
      <translation>Vérifiez mon respirateur, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please adjust my mask</source>
      <translation>Ajustez mon masque, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Something is stuck in my throat</source>
      <translation>J’ai quelque chose de coincé dans la gorge</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please wipe my mouth</source>
      <translation>Essuyez-moi la bouche, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please stay with me</source>
      <translation>Restez avec moi, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I can breathe better now</source>
      <translation>Je respire mieux maintenant</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Comfort</source>
      <translation>Confort</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Turn me onto my left side</source>
      <translation>Tournez-moi sur le côté gauche</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Turn me onto my right side</source>
      <translation>Tournez-moi sur le côté droit</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please lay me down</source>
      <translation>Allongez-moi, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am slipping down</source>
      <translation>Je glisse vers le bas</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please move my head</source>
      <translation>Bougez ma tête, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please move my arms</source>
      <translation>Bougez mes bras, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please move my legs</source>
      <translation>Bougez mes jambes, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I have an itch. Please scratch it</source>
      <translation>Ça me démange. Grattez-moi, s’il vous plaît</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Higher up</source>
      <translation>Plus haut</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Lower down</source>
      <translation>Plus bas</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>The other side</source>
      <translation>De l’autre côté</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>That is the place</source>
      <translation>C’est là</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Pain</source>
      <translation>Douleur</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My head hurts</source>
      <translation>J’ai mal à la tête</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My throat hurts</source>
      <translation>J’ai mal à la gorge</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My neck hurts</source>
      <translation>J’ai mal au cou</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My chest hurts</source>
      <translation>J’ai mal à la poitrine</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My stomach hurts</source>
      <translation>J’ai mal au ventre</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My back hurts</source>
      <translation>J’ai mal au dos</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My arm hurts</source>
      <translation>J’ai mal au bras</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My leg hurts</source>
      <translation>J’ai mal à la jambe</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>On my left</source>
      <translation>Du côté gauche</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>On my right</source>
      <translation>Du côté droit</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>The pain is very bad</source>
      <translation>La douleur est très forte</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Point, and I will say where it hurts</source>
      <translation>Montrez, et je dirai où j’ai mal</translation>
    </message>
    <message>
      <location filename="../../engine/personal/terms.py" />
      <source>“{word}” is not one word: letters, perhaps with digits, apostrophes or hyphens.</source>
      <translation>« {word} » n’est pas un mot unique : des lettres, avec éventuellement des chiffres, des apostrophes ou des traits d’union.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/transfer.py" />
      <source>That is over {most:,} characters. Train a model on it, and mix that.</source>
      <translation>Cela fait plus de {most:,} caractères. Entraînez un modèle sur ce texte, puis mélangez-le.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/transfer.py" />
      <source>There are no words in {names}.</source>
      <translation>Il n’y a aucun mot dans {names}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is not one word</source>
      <translation>Ce n’est pas un mot unique</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is not plain text</source>
      <translation>Ce n’est pas du texte brut</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is too long for a phrase</source>
      <translation>C’est trop long pour une expression</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>Its abbreviation has a space</source>
      <translation>Son abréviation contient une espace</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It runs a script, or is filled in when used</source>
      <translation>Elle lance un script, ou se remplit à l’usage</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It presses keys</source>
      <translation>Elle appuie sur des touches</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It changes a part of a word</source>
      <translation>Elle modifie une partie d’un mot</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is a phone’s fix for a typing slip</source>
      <translation>C’est la correction d’une faute de frappe par un téléphone</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is marked as not to be suggested</source>
      <translation>Elle est marquée comme à ne pas suggérer</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is forbidden only with these capitals</source>
      <translation>Elle n’est interdite qu’avec ces majuscules</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It names another file, to be imported by itself</source>
      <translation>Elle désigne un autre fichier, à importer à part</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is the total of the rows above</source>
      <translation>C’est le total des lignes précédentes</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is the title of the list</source>
      <translation>C’est le titre de la liste</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It could not be read</source>
      <translation>Elle est illisible</translation>
    </message>
    <message numerus="yes">
      <location filename="../../engine/ranking/alike.py" />
      <source>{title} cannot see what differs in {n:,} pairs of sentences, such as “{one}” and “{other}”. A pretrained model can.</source>
      <translation>
        <numerusform>{title} ne voit pas la différence dans {n:,} paire de phrases : « {one} » et « {other} ». Un modèle préentraîné la voit.</numerusform>
        <numerusform>{title} ne voit pas la différence dans {n:,} paires de phrases, comme « {one} » et « {other} ». Un modèle préentraîné la voit.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../engine/ranking/formulas.py" />
      <source>“{mark}” cannot join what stands beside it</source>
      <translation>« {mark} » ne peut pas relier ce qui l’entoure</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/formulas.py" />
      <source>it compares nothing</source>
      <translation>rien n’est comparé</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/formulas.py" />
      <source>it cannot be read from character {place} on</source>
      <translation>elle est illisible à partir du caractère {place}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/formulas.py" />
      <source>&amp; and | stand together without brackets</source>
      <translation>&amp; et | sont réunis sans parenthèses</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/formulas.py" />
      <source>its brackets do not match</source>
      <translation>les parenthèses ne se correspondent pas</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/grouping.py" />
      <source>At line {line}, “{column}” changes among rows that would be read as one text.</source>
      <translation>À la ligne {line}, « {column} » change parmi des lignes qui seraient lues comme un seul texte.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/grouping.py" />
      <source>Line {line} has no “{column}”, so it is not clear which text it belongs to.</source>
      <translation>La ligne {line} n’a pas de « {column} » : on ne sait pas à quel texte elle appartient.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/grouping.py" />
      <source>The rows of one text do not follow each other. Sort the table by {columns}.</source>
      <translation>Les lignes d’un même texte ne se suivent pas. Triez le tableau par {columns}.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/grouping.py" />
      <source>A new text begins at line {line}, where the group changes only in its capitals.</source>
      <translation>Un nouveau texte commence à la ligne {line}, où le groupe ne change que par ses majuscules.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>It is not clear which column of {source} holds the sentences.</source>
      <translation>On ne sait pas quelle colonne de {source} contient les phrases.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>{source}, line {line}: the total is left out.</source>
      <translation>{source}, ligne {line} : le total est laissé de côté.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../engine/ranking/lists.py" />
      <source>{n:,} rows of {source} have no text, and are left out: lines {lines}.</source>
      <translation>
        <numerusform>{n:,} ligne de {source} n’a pas de texte et est laissée de côté : ligne {lines}.</numerusform>
        <numerusform>{n:,} lignes de {source} n’ont pas de texte et sont laissées de côté : lignes {lines}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>too deep or too long</source>
      <translation>trop imbriqué ou trop long</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>{source}, line {line}: this is not JSON ({cause}).</source>
      <translation>{source}, ligne {line} : ce n’est pas du JSON ({cause}).</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>{source}, line {line}: expected a string, or a “sentence” field.</source>
      <translation>{source}, ligne {line} : une chaîne ou un champ « sentence » était attendu.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>A table may have {most:,} columns.</source>
      <translation>Un tableau peut avoir {most:,} colonnes.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>There are no rows in {source}.</source>
      <translation>Il n’y a aucune ligne dans {source}.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source} has no line for “{name}”.</source>
      <translation>{source} n’a pas de ligne pour « {name} ».</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source} must have a line for each of the {count:,} lists, in their order or after their ids.</source>
      <translation>{source} doit avoir une ligne pour chacune des {count:,} listes, dans l’ordre ou après leur identifiant.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source}, line {line}: expected “|||”.</source>
      <translation>{source}, ligne {line} : « ||| » attendu.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source}, line {line}: this is not an n-best list. Expected JSON, Moses’s “0 ||| words ||| …” or Kaldi’s “utterance-1 words”.</source>
      <translation>{source}, ligne {line} : ce n’est pas une liste d’hypothèses. Il faut du JSON, « 0 ||| mots ||| … » de Moses ou « énoncé-1 mots » de Kaldi.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source} holds word numbers. Put their words.txt beside it.</source>
      <translation>{source} contient des numéros de mots. Placez leur words.txt à côté.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source} needs the columns “id” and “hypothesis”.</source>
      <translation>{source} doit avoir les colonnes « id » et « hypothesis ».</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source}, line {line}: the id is missing.</source>
      <translation>{source}, ligne {line} : l’identifiant manque.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>None: the best of each list is first</source>
      <translation>Aucune : la meilleure de chaque liste vient en premier</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>It is not clear which column of {source} holds the recogniser’s scores, of which higher is better.</source>
      <translation>On ne sait pas quelle colonne de {source} contient les scores du système, dont le plus haut est le meilleur.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source}, line {line}</source>
      <translation>{source}, ligne {line}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{place}: the score is missing.</source>
      <translation>{place} : le score manque.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{place}: “{text}” is not a score.</source>
      <translation>{place} : « {text} » n’est pas un score.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>{source}, line {line}: {cause}.</source>
      <translation>{source}, ligne {line} : {cause}.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>each hypothesis must be a string, or an object with a “text”</source>
      <translation>chaque hypothèse doit être une chaîne, ou un objet avec un « text »</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>“reference” must be a string</source>
      <translation>« reference » doit être une chaîne</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>“{name}” must be a list of {count} numbers, one for each hypothesis</source>
      <translation>« {name} » doit être une liste de {count} nombres, un par hypothèse</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>“{name}” must hold only finite numbers</source>
      <translation>« {name} » ne doit contenir que des nombres finis</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>“hypotheses” must be a list of one or more strings</source>
      <translation>« hypotheses » doit être une liste d’au moins une chaîne</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/pairs.py" />
      <source>The good and the bad sentences must be in different columns.</source>
      <translation>Les bonnes et les mauvaises phrases doivent être dans des colonnes différentes.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/pairs.py" />
      <source>The pair on line {line} lacks a sentence.</source>
      <translation>Il manque une phrase à la paire de la ligne {line}.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/pairs.py" />
      <source>{source} needs a header, and rows with two sentences each.</source>
      <translation>{source} doit avoir un en-tête et des lignes de deux phrases.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/sheet.py" />
      <source>There is no column “{name}” among {listed}.</source>
      <translation>Il n’y a pas de colonne « {name} » parmi {listed}.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/sheet.py" />
      <source>Foreword writes no workbooks. Name a .csv file, which any spreadsheet opens.</source>
      <translation>Foreword n’écrit pas de classeurs. Choisissez un fichier .csv, que tout tableur ouvre.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>{field} is missing</source>
      <translation>il manque {field}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>a field holds the wrong kind of value</source>
      <translation>un champ contient une valeur du mauvais type</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>{source} is not a SyntaxGym suite: {cause}.</source>
      <translation>{source} n’est pas une suite SyntaxGym : {cause}.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>its metric is not one of {names}</source>
      <translation>sa mesure n’est pas parmi {names}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>it has no items</source>
      <translation>elle n’a aucun élément</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>in prediction {number}, {cause}</source>
      <translation>dans la prédiction {number}, {cause}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>item {number} has no {region}</source>
      <translation>l’élément {number} n’a pas de {region}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>The suite {name} makes no predictions.</source>
      <translation>La suite {name} ne fait aucune prédiction.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: they differ only in spaces, which count as one.</source>
      <translation>« {one} » est à égalité avec « {other} » : elles ne diffèrent que par des espaces, qui comptent pour une seule.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” is there twice.</source>
      <translation>« {one} » figure deux fois.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: they differ only in capitals or punctuation, which {title} cannot see.</source>
      <translation>« {one} » est à égalité avec « {other} » : elles ne diffèrent que par les majuscules ou la ponctuation, que {title} ne voit pas.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: {title} knows how common words are, but not their order.</source>
      <translation>« {one} » est à égalité avec « {other} » : {title} connaît la fréquence des mots, mais pas leur ordre.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: {title} does not know their words.</source>
      <translation>« {one} » est à égalité avec « {other} » : {title} ne connaît pas leurs mots.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: the words are the same, and {title} has no evidence for either order.</source>
      <translation>« {one} » est à égalité avec « {other} » : les mots sont les mêmes, et rien dans {title} ne favorise un ordre.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: {title} gives them the same score.</source>
      <translation>« {one} » est à égalité avec « {other} » : {title} leur donne le même score.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/variants.py" />
      <source>“{line}…” has too many variants. A line may have {most:,}; or one gap and {with_gap}.</source>
      <translation>« {line}… » a trop de variantes. Une ligne peut en avoir {most:,} ; ou un blanc et {with_gap}.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/download.py" />
      <source>Preparing</source>
      <translation>Préparation</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>This voice is a checkpoint of its training. Export it as ONNX.</source>
      <translation>Cette voix est un point de contrôle de son entraînement. Exportez-la en ONNX.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>Choose a folder with one Piper voice in it: one .onnx file, and its .onnx.json. This one has {count} .onnx files.</source>
      <translation>Choisissez un dossier contenant une seule voix Piper : un fichier .onnx et son .onnx.json. Celui-ci a {count} fichiers .onnx.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>The voice needs {name} beside it.</source>
      <translation>La voix a besoin de {name} à côté d’elle.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>{name} does not describe a Piper voice: {error}.</source>
      <translation>{name} ne décrit pas une voix Piper : {error}.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>This voice's language is “{code}”. Only English ones can be used.</source>
      <translation>La langue de cette voix est « {code} ». Seules les voix anglaises sont utilisables.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>Only a voice that was trained on eSpeak's phonemes can be used.</source>
      <translation>Seule une voix entraînée sur les phonèmes d’eSpeak est utilisable.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>{name} makes no speech. It is damaged, or does not belong with its .onnx.json.</source>
      <translation>{name} ne produit aucune parole. Il est endommagé, ou ne correspond pas à son .onnx.json.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/synthesizer.py" />
      <source>The voice {name} is damaged. Remove it under Read ▸ Voice, and get it again.</source>
      <translation>La voix {name} est endommagée. Retirez-la sous Lecture ▸ Voix, puis téléchargez-la à nouveau.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/voices.py" />
      <source>An American woman</source>
      <translation>Une Américaine</translation>
    </message>
    <message>
      <location filename="../../engine/speech/voices.py" />
      <source>An American man</source>
      <translation>Un Américain</translation>
    </message>
    <message>
      <location filename="../../engine/speech/voices.py" />
      <source>A British woman; needs a faster computer</source>
      <translation>Une Britannique ; pour un ordinateur rapide</translation>
    </message>
    <message>
      <location filename="../../engine/text/corpus.py" />
      <source>The folder {path} holds no {names} file.</source>
      <translation>Le dossier {path} ne contient aucun fichier {names}.</translation>
    </message>
    <message>
      <location filename="../../engine/text/corpus.py" />
      <source> or </source>
      <translation> ou </translation>
    </message>
    <message>
      <location filename="../../engine/text/corpus.py" />
      <source>That is over {size} of text, the most that Foreword takes. Use a part of it, or train with KenLM and bring the ARPA file in with `foreword models import`.</source>
      <translation>Cela fait plus de {size} de texte, le maximum accepté par Foreword. Utilisez-en une partie, ou entraînez avec KenLM et importez le fichier ARPA avec `foreword models import`.</translation>
    </message>
    <message>
      <location filename="../../engine/text/corpus.py" />
      <source>No word occurs {min_count} or more times in this text.</source>
      <translation>Aucun mot n’apparaît {min_count} fois ou plus dans ce texte.</translation>
    </message>
    <message>
      <location filename="../../engine/text/corpus.py" />
      <source>Finding the words</source>
      <translation>Repérage des mots</translation>
    </message>
    <message>
      <location filename="../../engine/text/documents.py" />
      <source>{path}, unpacked,</source>
      <translation>{path}, une fois décompressé,</translation>
    </message>
    <message>
      <location filename="../../engine/text/documents.py" />
      <source>{path} is compressed. Unpack it first.</source>
      <translation>{path} est compressé. Décompressez-le d’abord.</translation>
    </message>
    <message>
      <location filename="../../engine/text/documents.py" />
      <source>{path} was saved as UTF-16. Export it from the mail program again.</source>
      <translation>{path} a été enregistré en UTF-16. Exportez-le de nouveau depuis le logiciel de messagerie.</translation>
    </message>
    <message>
      <location filename="../../engine/text/documents.py" />
      <source>{path} is damaged, has a password, or is not the kind of file that its name says. Open it in the program that made it, and save it again or as plain text.</source>
      <translation>{path} est endommagé, protégé par un mot de passe, ou n’est pas du type qu’indique son nom. Ouvrez-le dans le programme qui l’a créé, et enregistrez-le de nouveau ou en texte brut.</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Unicode</source>
      <translation>Unicode</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Western European</source>
      <translation>Europe occidentale</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Central European</source>
      <translation>Europe centrale</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Cyrillic</source>
      <translation>Cyrillique</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Greek</source>
      <translation>Grec</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Turkish</source>
      <translation>Turc</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Hebrew</source>
      <translation>Hébreu</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Arabic</source>
      <translation>Arabe</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Baltic</source>
      <translation>Balte</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Vietnamese</source>
      <translation>Vietnamien</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Chinese</source>
      <translation>Chinois</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Japanese</source>
      <translation>Japonais</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Korean</source>
      <translation>Coréen</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>There is no encoding called “{name}”. Name one such as utf-8, windows-1250 or koi8-r.</source>
      <translation>Aucun encodage ne s’appelle « {name} ». Indiquez par exemple utf-8, windows-1250 ou koi8-r.</translation>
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
      <translation>{source} est un fichier {kind}. Enregistrez-le en texte brut, en UTF-8.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} is not a text file. Save it as plain text, in UTF-8.</source>
      <translation>{source} n’est pas un fichier texte. Enregistrez-le en texte brut, en UTF-8.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} is not a text file: line {line:,} has a NUL character. Delete that, or save the file as plain text, in UTF-8.</source>
      <translation>{source} n’est pas un fichier texte : la ligne {line:,} contient un caractère NUL. Supprimez-le, ou enregistrez le fichier en texte brut, en UTF-8.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} was read as {encoding}, but has a stray byte in line {line:,}.</source>
      <translation>{source} a été lu en {encoding}, mais contient un octet non valide à la ligne {line:,}.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} was read as {encoding}.</source>
      <translation>{source} a été lu en {encoding}.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{path} is a spreadsheet. Save it as CSV first.</source>
      <translation>{path} est un classeur. Enregistrez-le d’abord en CSV.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} is larger than {size}, the most that is taken.</source>
      <translation>{source} dépasse {size}, le maximum accepté.</translation>
    </message>
    <message>
      <location filename="../../engine/text/mail.py" />
      <source>A mail</source>
      <translation>Un courriel</translation>
    </message>
    <message>
      <location filename="../../engine/text/rows.py" />
      <source>Close it, or write a quotation mark inside a quoted text twice.</source>
      <translation>Fermez-le, ou doublez un guillemet placé dans un texte entre guillemets.</translation>
    </message>
    <message>
      <location filename="../../engine/text/rows.py" />
      <source>a quotation mark is left open</source>
      <translation>un guillemet reste ouvert</translation>
    </message>
    <message>
      <location filename="../../engine/text/rows.py" />
      <source>a quotation mark is left open, or else one cell has several lines</source>
      <translation>un guillemet reste ouvert, ou bien une cellule a plusieurs lignes</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Tabs part the cells</source>
      <translation>Des tabulations séparent les cellules</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Semicolons part the cells</source>
      <translation>Des points-virgules séparent les cellules</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Commas part the cells</source>
      <translation>Des virgules séparent les cellules</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Equals signs part the cells</source>
      <translation>Des signes égal séparent les cellules</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Each line is one text</source>
      <translation>Chaque ligne est un seul texte</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Put quotation marks around a text that holds the separator.</source>
      <translation>Mettez entre guillemets un texte qui contient le séparateur.</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>It is one cell</source>
      <translation>C’est une seule cellule</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>there is no header here</source>
      <translation>il n’y a pas d’en-tête ici</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>there are {count} cells, not {width}</source>
      <translation>il y a {count} cellules au lieu de {width}</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>it is not clear whether “{mark}” parts two cells</source>
      <translation>on ne sait pas si « {mark} » sépare deux cellules</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>{source}, line {line}: it is not clear how “{text}” is parted into cells.</source>
      <translation>{source}, ligne {line} : on ne sait pas comment « {text} » se divise en cellules.</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>{source}, line {line}: it is not clear whether “{text}” is a header.</source>
      <translation>{source}, ligne {line} : on ne sait pas si « {text} » est un en-tête.</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>It is a header</source>
      <translation>C’est un en-tête</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>It is a row like the others</source>
      <translation>C’est une ligne comme les autres</translation>
    </message>
    <message>
      <location filename="../../engine/text/vocabulary.py" />
      <source>its words are out of order</source>
      <translation>ses mots sont dans le désordre</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/adaptation.py" />
      <source>Adapting</source>
      <comment>as a subject</comment>
      <translation>L’adaptation</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/adaptation.py" />
      <source>choose a smaller model</source>
      <translation>choisissez un modèle plus petit</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/adaptation.py" />
      <source>Opening the model</source>
      <translation>Ouverture du modèle</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/adaptation.py" />
      <source>The GPU {error}. Adapt on the CPU.</source>
      <translation>Le GPU {error}. Faites l’adaptation sur le CPU.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/backends/huggingface.py" />
      <source>Foreword cannot run the {kind} architecture, which keeps no ordinary attention cache. Choose a model such as smollm2-135m.</source>
      <translation>Foreword ne peut pas exécuter l’architecture {kind}, qui n’a pas de cache d’attention ordinaire. Choisissez un modèle comme smollm2-135m.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/backends/lora.py" />
      <source>Learning how you write</source>
      <translation>Apprentissage de votre façon d’écrire</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/backends/torch_devices.py" />
      <source>this build of torch cannot drive it ({cause})</source>
      <translation>cette version de torch ne peut pas le piloter ({cause})</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/backends/torch_devices.py" />
      <source>ran out of memory</source>
      <translation>a manqué de mémoire</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/backends/torch_devices.py" />
      <source>failed ({cause})</source>
      <translation>a échoué ({cause})</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>a checksum does not match</source>
      <translation>une somme de contrôle ne correspond pas</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>model of no stated kind</source>
      <translation>modèle de type non précisé</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>{name} is not a causal language model (it is a {kind}), so it cannot predict the next word. Choose one such as smollm2-135m or hf:distilbert/distilgpt2.</source>
      <translation>{name} n’est pas un modèle de langue causal (c’est un {kind}) : il ne peut pas prédire le mot suivant. Choisissez-en un comme smollm2-135m ou hf:distilbert/distilgpt2.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>{name} has no safetensors weights. Foreword reads no other kind, because a pickled file can run code. Choose another model, or convert this one.</source>
      <translation>{name} n’a pas de poids au format safetensors. Foreword n’en lit pas d’autres, car un fichier pickle peut exécuter du code. Choisissez un autre modèle, ou convertissez celui-ci.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>{name} has no {file}, which Foreword needs.</source>
      <translation>{name} n’a pas de {file}, dont Foreword a besoin.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>{name} is half downloaded or damaged ({error}). `foreword models download` repairs a model from the hub. Its files are in {folder}.</source>
      <translation>{name} est à moitié téléchargé ou endommagé ({error}). `foreword models download` répare un modèle du hub. Ses fichiers sont dans {folder}.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>The device {device} is not available: {fault}. Choose auto or cpu.</source>
      <translation>Le processeur {device} n’est pas disponible : {fault}. Choisissez « Automatique » ou « CPU ».</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>The GPU {error}, so the model now runs on the CPU.</source>
      <translation>Le GPU {error} : le modèle s’exécute donc maintenant sur le CPU.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>it needs a Mac with Apple silicon</source>
      <translation>il faut un Mac à puce Apple</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>no NVIDIA GPU was found</source>
      <translation>aucun GPU NVIDIA n’a été trouvé</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>this download of Foreword leaves out CUDA, to stay small</source>
      <translation>cette version de Foreword omet CUDA, pour rester légère</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>this build of torch has no CUDA, which `foreword install-torch --gpu` gets</source>
      <translation>cette version de torch n’a pas CUDA, que `foreword install-torch --gpu` installe</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/runner.py" />
      <source>What the model had learned of your writing cannot be read. Adapt it again.</source>
      <translation>Ce que le modèle avait appris de vos écrits est illisible. Adaptez-le de nouveau.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/runner.py" />
      <source>Could not load the model in {folder}: {cause}</source>
      <translation>Impossible de charger le modèle de {folder} : {cause}</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/scoring.py" />
      <source>that the word ends here</source>
      <translation>que le mot finisse ici</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/scoring.py" />
      <source>that the last word had ended, which is known</source>
      <translation>que le mot précédent soit fini, ce que l’on sait</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/scoring.py" />
      <source>each subword’s P is from the network’s softmax</source>
      <translation>le P de chaque sous-mot vient du softmax du réseau</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/subwords.py" />
      <source>{path} is damaged: {error}</source>
      <translation>{path} est endommagé : {error}</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/subwords.py" />
      <source>The model in {folder} names no start or end token.</source>
      <translation>Le modèle de {folder} n’indique aucun jeton de début ou de fin.</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take the first offer</source>
      <translation>Prendre la première suggestion</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Tapped alone: take the second, third, fourth or fifth</source>
      <translation>Tapée seule : prendre la deuxième, troisième, quatrième ou cinquième</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take an offer or a fix by its number</source>
      <translation>Prendre une suggestion ou une correction par son numéro</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>At the end of a line: take one word of the first offer</source>
      <translation>En fin de ligne : prendre un mot de la première suggestion</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take one word of the first offer</source>
      <translation>Prendre un mot de la première suggestion</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Add the word just typed to My words</source>
      <translation>Ajouter à Mes mots le mot qui vient d’être tapé</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Add -s</source>
      <translation>Ajouter -s</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Add -ing</source>
      <translation>Ajouter -ing</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Add -ed</source>
      <translation>Ajouter -ed</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Add -'s</source>
      <translation>Ajouter -'s</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Offer other words for the one at the caret</source>
      <translation>Proposer d’autres mots pour celui du curseur</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move out of the editor</source>
      <translation>Quitter l’éditeur</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Hide the bar until the next word; stop reading, or close Find</source>
      <translation>Masquer la barre jusqu’au mot suivant ; arrêter la lecture ou fermer Rechercher</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take the first fix</source>
      <translation>Prendre la première correction</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Hear each fix in turn</source>
      <translation>Écouter les corrections l’une après l’autre</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Next doubtful word</source>
      <translation>&amp;Mot douteux suivant</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Go back to writing</source>
      <translation>Revenir à l’écriture</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take the first offer, where the program does not need Tab</source>
      <translation>Prendre la première suggestion, là où le programme n’a pas besoin de Tab</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take an offer by its number</source>
      <translation>Prendre une suggestion par son numéro</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>At the end of a line: take one word of the first offer, or all of it where the program needs Tab</source>
      <translation>En fin de ligne : prendre un mot de la première suggestion, ou la suggestion entière là où le programme a besoin de Tab</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Hide the bar until the next word</source>
      <translation>Masquer la barre jusqu’au mot suivant</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Undo the pick that you have just made</source>
      <translation>Annuler le choix qui vient d’être fait</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Read the selection aloud, or stop</source>
      <translation>Lire la sélection à voix haute, ou arrêter</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Pause or resume</source>
      <translation>Mettre en pause ou reprendre</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;New</source>
      <translation>&amp;Nouveau</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Open…</source>
      <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Open &amp;recent</source>
      <translation>&amp;Fichiers récents</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Save</source>
      <translation>&amp;Enregistrer</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Save &amp;as…</source>
      <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Print…</source>
      <translation>&amp;Imprimer…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Export as PDF…</source>
      <translation>Exporter en &amp;PDF…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Save the &amp;chart…</source>
      <translation>Enregistrer le &amp;graphique…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Back up everything…</source>
      <translation>&amp;Tout sauvegarder…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Res&amp;tore a backup…</source>
      <translation>&amp;Restaurer une sauvegarde…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Undo the last restore</source>
      <translation>&amp;Annuler la dernière restauration</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Quit</source>
      <translation>&amp;Quitter</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Undo</source>
      <translation>&amp;Annuler</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Redo</source>
      <translation>Ré&amp;tablir</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Cu&amp;t</source>
      <translation>&amp;Couper</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Copy</source>
      <translation>C&amp;opier</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Paste</source>
      <translation>Coll&amp;er</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Select &amp;all</source>
      <translation>Tout &amp;sélectionner</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Other words…</source>
      <translation>Autres mots (s&amp;ynonymes)…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Copy all &amp;writing</source>
      <translation>Copier tout &amp;le texte</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Copy</source>
      <translation>Copier</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Se&amp;nd to the program used before</source>
      <translation>Envoyer au programme &amp;utilisé juste avant</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Send</source>
      <translation>Envoyer</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Send to the program used before</source>
      <translation>Envoyer au programme utilisé juste avant</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Find…</source>
      <translation>&amp;Rechercher…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Find ne&amp;xt</source>
      <translation>Rec&amp;hercher le suivant</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Find pre&amp;vious</source>
      <translation>Rechercher le &amp;précédent</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>R&amp;eplace…</source>
      <translation>Re&amp;mplacer…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Fix all the s&amp;ure ones</source>
      <translation>Corriger les cas &amp;sûrs</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Read &amp;all</source>
      <translation>&amp;Tout lire</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Read all</source>
      <translation>Tout lire</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Speak the sentence</source>
      <translation>&amp;Dire la phrase</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>St&amp;op speaking</source>
      <translation>&amp;Arrêter la parole</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Voice…</source>
      <translation>Voi&amp;x…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Save as soun&amp;d…</source>
      <translation>Enregistrer &amp;comme son…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Hear the words that I point at</source>
      <translation>&amp;Entendre les mots que je pointe</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Font and page…</source>
      <translation>&amp;Police et page…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Write</source>
      <translation>&amp;Écrire</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Write page</source>
      <translation>Page Écrire</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Talk</source>
      <translation>&amp;Parler</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Talk page</source>
      <translation>Page Parler</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Compare</source>
      <translation>&amp;Comparer</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Explore</source>
      <translation>&amp;Explorer</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Models</source>
      <translation>&amp;Modèles</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>On-screen &amp;keyboard</source>
      <translation>Clavier à &amp;l’écran</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Probabilities</source>
      <translation>Pro&amp;babilités</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Floating keyboard</source>
      <translation>Clavier &amp;flottant</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Floating keyboard</source>
      <translation>Clavier flottant</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Zoom &amp;in</source>
      <translation>Zoom &amp;avant</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Zoom &amp;out</source>
      <translation>&amp;Zoom arrière</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Normal size</source>
      <translation>Taille normale</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>F&amp;ull screen</source>
      <translation>Ple&amp;in écran</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>P&amp;resent</source>
      <translation>P&amp;résenter</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>My &amp;words…</source>
      <translation>&amp;Mes mots…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Get &amp;better suggestions</source>
      <translation>&amp;Obtenir de meilleures suggestions</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Private mode</source>
      <translation>Mode &amp;privé</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Settings…</source>
      <translation>P&amp;aramètres…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Suggest at the caret in other programs</source>
      <translation>Suggérer près du &amp;curseur dans les autres programmes</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Se&amp;ttings for other programs…</source>
      <translation>Paramètres &amp;des autres programmes…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Manual</source>
      <translation>&amp;Manuel</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Keys</source>
      <translation>&amp;Raccourcis</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Tour of language models</source>
      <translation>&amp;Visite des modèles de langue</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Welcome…</source>
      <translation>&amp;Bienvenue…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Try &amp;other programs…</source>
      <translation>Essayer les autres pro&amp;grammes…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;About Foreword</source>
      <translation>À propos de &amp;Foreword</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Open Foreword</source>
      <translation>&amp;Ouvrir Foreword</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Repeat</source>
      <translation>Répéter</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Read from here</source>
      <translation>Lire d’ici</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Word menu</source>
      <translation>Menu du mot</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Delete word</source>
      <translation>Effacer le mot</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Undo the last key</source>
      <translation>Annuler la dernière touche</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Smaller</source>
      <translation>Plus petit</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Larger</source>
      <translation>Plus grand</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Hide words</source>
      <translation>Masquer les mots</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Follow my typing</source>
      <translation>Suivre ma frappe</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Main window</source>
      <translation>Fenêtre principale</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move ←</source>
      <translation>Déplacer ←</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move left</source>
      <translation>Déplacer vers la gauche</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move ↑</source>
      <translation>Déplacer ↑</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move up</source>
      <translation>Déplacer vers le haut</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move ↓</source>
      <translation>Déplacer ↓</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move down</source>
      <translation>Déplacer vers le bas</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move →</source>
      <translation>Déplacer →</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move right</source>
      <translation>Déplacer vers la droite</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Bengali</source>
      <translation>Bengali</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Bulgarian</source>
      <translation>Bulgare</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Catalan</source>
      <translation>Catalan</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Czech</source>
      <translation>Tchèque</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Danish</source>
      <translation>Danois</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Dutch</source>
      <translation>Néerlandais</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Filipino</source>
      <translation>Filipino</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Finnish</source>
      <translation>Finnois</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>French</source>
      <translation>Français</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>German</source>
      <translation>Allemand</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Hindi</source>
      <translation>Hindi</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Hungarian</source>
      <translation>Hongrois</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Icelandic</source>
      <translation>Islandais</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Indonesian</source>
      <translation>Indonésien</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Italian</source>
      <translation>Italien</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Latvian</source>
      <translation>Letton</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Lithuanian</source>
      <translation>Lituanien</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Macedonian</source>
      <translation>Macédonien</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Malay</source>
      <translation>Malais</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Norwegian</source>
      <translation>Norvégien</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Persian</source>
      <translation>Persan</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Polish</source>
      <translation>Polonais</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Portuguese</source>
      <translation>Portugais</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Romanian</source>
      <translation>Roumain</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Russian</source>
      <translation>Russe</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Serbo-Croatian</source>
      <translation>Serbo-croate</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Slovak</source>
      <translation>Slovaque</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Slovenian</source>
      <translation>Slovène</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Spanish</source>
      <translation>Espagnol</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Swedish</source>
      <translation>Suédois</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Tamil</source>
      <translation>Tamoul</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Ukrainian</source>
      <translation>Ukrainien</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Urdu</source>
      <translation>Ourdou</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Alphabetical</source>
      <translation>Alphabétique</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>English (QWERTY)</source>
      <translation>Anglais (QWERTY)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>French (AZERTY)</source>
      <translation>Français (AZERTY)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>By frequency, for scanning</source>
      <translation>Par fréquence, pour le balayage</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>German (QWERTZ)</source>
      <translation>Allemand (QWERTZ)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Russian (ЙЦУКЕН)</source>
      <translation>Russe (ЙЦУКЕН)</translation>
    </message>
  </context>
</TS>
