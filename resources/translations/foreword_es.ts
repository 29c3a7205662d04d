<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en_GB">
  <context>
    <name>Foreword</name>
    <message>
      <location filename="../../app/access/alarm.py" />
      <source>Stop the alarm</source>
      <translation>Parar la alarma</translation>
    </message>
    <message>
      <location filename="../../app/access/alarm.py" />
      <source>Alarm</source>
      <translation>Alarma</translation>
    </message>
    <message>
      <location filename="../../app/access/confirmation.py" />
      <source>No, go back</source>
      <translation>No, volver</translation>
    </message>
    <message>
      <location filename="../../app/access/confirmation.py" />
      <source>Yes, I meant it</source>
      <translation>Sí, eso quería</translation>
    </message>
    <message>
      <location filename="../../app/access/confirmation.py" />
      <source>Did you mean to choose this?</source>
      <translation>¿Quería elegir esto?</translation>
    </message>
    <message>
      <location filename="../../app/access/controller.py" />
      <source>Let go to go back.</source>
      <translation>Suelte para volver.</translation>
    </message>
    <message>
      <location filename="../../app/access/controller.py" />
      <source>Keep holding for the alarm.</source>
      <translation>Siga pulsando para la alarma.</translation>
    </message>
    <message>
      <location filename="../../app/access/controls.py" />
      <source>{name}: less</source>
      <translation>{name}: menos</translation>
    </message>
    <message>
      <location filename="../../app/access/controls.py" />
      <source>{name}: more</source>
      <translation>{name}: más</translation>
    </message>
    <message>
      <location filename="../../app/access/corner.py" />
      <source>Always at hand</source>
      <translation>Siempre a mano</translation>
    </message>
    <message>
      <location filename="../../app/access/corner.py" />
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <location filename="../../app/access/corner.py" />
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <location filename="../../app/access/corner.py" />
      <source>Resume</source>
      <translation>Reanudar</translation>
    </message>
    <message>
      <location filename="../../app/access/key_area.py" />
      <source>Menus and pages</source>
      <translation>Menús y páginas</translation>
    </message>
    <message>
      <location filename="../../app/access/number_pad.py" />
      <source>Type</source>
      <translation>Escribir</translation>
    </message>
    <message>
      <location filename="../../app/access/number_pad.py" />
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <location filename="../../app/access/number_pad.py" />
      <source>Backspace</source>
      <translation>Retroceso</translation>
    </message>
    <message>
      <location filename="../../app/access/number_pad.py" />
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <location filename="../../app/access/number_pad.py" />
      <source>From {least} to {most}</source>
      <translation>De {least} a {most}</translation>
    </message>
    <message>
      <location filename="../../app/access/scanning.py" />
      <source>Press to go on</source>
      <translation>Pulse para seguir</translation>
    </message>
    <message>
      <location filename="../../app/access/scanning.py" />
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <location filename="../../app/access/scroll_areas.py" />
      <source>Scroll up</source>
      <translation>Desplazar hacia arriba</translation>
    </message>
    <message>
      <location filename="../../app/access/scroll_areas.py" />
      <source>Scroll down</source>
      <translation>Desplazar hacia abajo</translation>
    </message>
    <message>
      <location filename="../../app/access/scroll_areas.py" />
      <source>Scroll left</source>
      <translation>Desplazar a la izquierda</translation>
    </message>
    <message>
      <location filename="../../app/access/scroll_areas.py" />
      <source>Scroll right</source>
      <translation>Desplazar a la derecha</translation>
    </message>
    <message>
      <location filename="../../app/access/scroll_areas.py" />
      <source>Sort by {column}</source>
      <translation>Ordenar por {column}</translation>
    </message>
    <message>
      <location filename="../../app/base/faults.py" />
      <source>There is not enough memory for this. Close other programs, and try again.</source>
      <translation>No hay memoria suficiente. Cierre otros programas y vuelva a intentarlo.</translation>
    </message>
    <message>
      <location filename="../../app/base/faults.py" />
      <source>That did not work, because of a fault in Foreword ({kind}).</source>
      <translation>No ha funcionado por un fallo de Foreword ({kind}).</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Same meaning</source>
      <translation>Mismo significado</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Opposite</source>
      <translation>Contrario</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Broader</source>
      <translation>Más general</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Narrower</source>
      <translation>Más concreto</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Part of</source>
      <translation>Parte de</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Has parts</source>
      <translation>Se compone de</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Entails</source>
      <translation>Implica</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Attribute</source>
      <translation>Atributo</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Used alike</source>
      <translation>De uso parecido</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Kind</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Source</source>
      <translation>Origen</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Perplexity</source>
      <translation>Perplejidad</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Unknown</source>
      <translation>Desconocidos</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Next word right</source>
      <translation>Palabra acertada</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Keys saved</source>
      <translation>Pulsaciones ahorradas</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>Perplexity counts</source>
      <translation>La perplejidad cuenta</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/base/formatting.py" />
      <source>about {n} seconds left</source>
      <translation>
        <numerusform>queda cerca de {n} segundo</numerusform>
        <numerusform>quedan unos {n} segundos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/base/formatting.py" />
      <source>about {n:,} minutes left</source>
      <translation>
        <numerusform>queda cerca de {n:,} minuto</numerusform>
        <numerusform>quedan unos {n:,} minutos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>impossible for this model</source>
      <translation>nula para este modelo</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>1 in {odds}</source>
      <translation>1 entre {odds}</translation>
    </message>
    <message>
      <location filename="../../app/base/formatting.py" />
      <source>{size} to download</source>
      <translation>{size} por descargar</translation>
    </message>
    <message>
      <location filename="../../app/compare/editing.py" />
      <source>Sentence</source>
      <translation>Oración</translation>
    </message>
    <message>
      <location filename="../../app/compare/editing.py" />
      <source>Another sentence</source>
      <translation>Otra frase</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>Word order</source>
      <translation>Orden de las palabras</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>Sense</source>
      <translation>Sentido</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>Unequal lengths</source>
      <translation>Longitudes distintas</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>A misheard lyric</source>
      <translation>Una letra mal oída</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>An OCR slip</source>
      <translation>Un error de OCR</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>Agreement, too far for an n-gram</source>
      <translation>Concordancia, demasiado lejos para un n-grama</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>Variants</source>
      <translation>Variantes</translation>
    </message>
    <message>
      <location filename="../../app/compare/examples.py" />
      <source>A gap to fill</source>
      <translation>Un hueco que rellenar</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Lists (*.txt *.csv *.tsv *.jsonl *.json);;All files (*)</source>
      <translation>Listas (*.txt *.csv *.tsv *.jsonl *.json);;Todos los archivos (*)</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Progress</source>
      <translation>Progreso</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Expor&amp;t…</source>
      <translation>E&amp;xportar…</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Scoring…</source>
      <translation>Puntuando…</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Not scored.</source>
      <translation>Sin puntuar.</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Export the table</source>
      <translation>Exportar la tabla</translation>
    </message>
    <message>
      <location filename="../../app/compare/experiment.py" />
      <source>Saved as {name}.</source>
      <translation>Guardado como {name}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>A recogniser lists its best guesses for each utterance, and the model in use chooses among them. Lists may come from Kaldi, Moses or Whisper. The word error rate needs references: what was really said.</source>
      <translation>Un reconocedor da sus mejores hipótesis para cada enunciado, y el modelo en uso elige entre ellas. Las listas pueden venir de Kaldi, Moses o Whisper. La tasa de error por palabra necesita referencias: lo que de verdad se dijo.</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>A recogniser’s hypotheses</source>
      <translation>Hipótesis de un reconocedor</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>An example</source>
      <translation>Un ejemplo</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>&amp;Open lists…</source>
      <translation>Abrir &amp;listas…</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Open &amp;references…</source>
      <translation>Abrir &amp;referencias…</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Count &amp;punctuation</source>
      <translation>Contar la &amp;puntuación</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Open n-best lists</source>
      <translation>Abrir listas de las n mejores hipótesis</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Open references</source>
      <translation>Abrir referencias</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>{title} changes {changed:,} of {lists:,}.</source>
      <translation>{title} cambia {changed:,} de {lists:,}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>The word error rate goes from {first} to {now}; the best possible is {best}.</source>
      <translation>La tasa de error por palabra pasa de {first} a {now}; la mejor posible es {best}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Utterance</source>
      <translation>Enunciado</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>The recogniser’s choice</source>
      <translation>Elección del reconocedor</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>New choice</source>
      <translation>Nueva elección</translation>
    </message>
    <message>
      <location filename="../../app/compare/nbest_dialog.py" />
      <source>Reference</source>
      <translation>Referencia</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Total probability is the chance of the whole sentence.</source>
      <translation>La probabilidad total es la de la oración entera.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Naturalness is how well the words, and the end, fit where they stand.</source>
      <translation>La naturalidad mide lo bien que encajan en su sitio las palabras y el final.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Per word is the average over its words, so length does not count.</source>
      <translation>«Por palabra» es la media de sus palabras, así que la longitud no cuenta.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>SLOR is per word, less what each word’s frequency alone would give.</source>
      <translation>SLOR es el valor por palabra, menos lo que daría la sola frecuencia de cada palabra.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Compare</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Text before</source>
      <translation>Texto anterior</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Text that comes before all of them</source>
      <translation>Texto que precede a todas</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>&amp;Begins a sentence</source>
      <translation>&amp;Inicio de oración</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>E&amp;nds one</source>
      <translation>&amp;Fin de oración</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>&amp;Cancel</source>
      <translation>&amp;Cancelar</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Use the neural model</source>
      <translation>Usar el modelo neuronal</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>A&amp;dd reorderings</source>
      <translation>Añadir reorde&amp;naciones</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Clear</source>
      <translation>Vaciar</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Edit as text</source>
      <translation>Editar como texto</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Why</source>
      <translation>Por qué</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Options</source>
      <translation>Opciones</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Surprisal of each word…</source>
      <translation>Sorpresa de cada palabra…</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Minimal pairs…</source>
      <translation>Pares mínimos…</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>A recogniser’s hypotheses…</source>
      <translation>Hipótesis de un reconocedor…</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Experiments</source>
      <translation>Experimentos</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Which sentence is more natural?</source>
      <translation>¿Qué frase es más natural?</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Ran&amp;k by</source>
      <translation>Or&amp;denar por</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Likelier does not mean correct. The stronger a word’s shade, the more it surprised the model; it is underlined if rarer than 1 in 10,000.</source>
      <translation>Más probable no significa correcta. Cuanto más intenso el tono de una palabra, más sorprendió al modelo; se subraya si es más rara que 1 entre 10 000.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/compare/page.py" />
      <source>Ranking {n:,} sentences…</source>
      <translation>
        <numerusform>Ordenando {n:,} oración…</numerusform>
        <numerusform>Ordenando {n:,} oraciones…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Cancelled.</source>
      <translation>Cancelado.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Not ranked.</source>
      <translation>Sin ordenar.</translation>
    </message>
    <message>
      <location filename="../../app/compare/page.py" />
      <source>Export the ranking</source>
      <translation>Exportar la clasificación</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Each row of the table has a good sentence and a bad one. A model is right when it scores the good one higher; a tie is not right. The interval is Wilson’s.</source>
      <translation>Cada fila de la tabla tiene una frase buena y una mala. Un modelo acierta si puntúa más alto la buena; un empate no cuenta. El intervalo es el de Wilson.</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>A SyntaxGym suite, in JSON, is judged by its own formulas.</source>
      <translation>Una batería de SyntaxGym, en JSON, se juzga con sus propias fórmulas.</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Minimal pairs</source>
      <translation>Pares mínimos</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>&amp;Open a table…</source>
      <translation>Abrir una &amp;tabla…</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>&amp;Good</source>
      <translation>&amp;Buena</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>&amp;Bad</source>
      <translation>&amp;Mala</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>&amp;Condition</source>
      <translation>&amp;Condición</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Condition</source>
      <translation>Condición</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Good sentence</source>
      <translation>Frase buena</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Bad sentence</source>
      <translation>Frase mala</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>(none)</source>
      <translation>(ninguna)</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Open a table of pairs</source>
      <translation>Abrir una tabla de pares</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>{title} prefers the good sentence in {right:,} of {pairs:,}.</source>
      <translation>{title} prefiere la frase buena en {right:,} de {pairs:,}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Pairs</source>
      <translation>Pares</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>{title} bears out the predictions in {right:,} of {items:,}.</source>
      <translation>{title} confirma las predicciones en {right:,} de {items:,}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Items</source>
      <translation>Ítems</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Ties</source>
      <translation>Empates</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>Accuracy</source>
      <translation>Aciertos</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>95% interval</source>
      <translation>Intervalo del 95 %</translation>
    </message>
    <message>
      <location filename="../../app/compare/pairs_dialog.py" />
      <source>All</source>
      <translation>Todas</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Total probability</source>
      <translation>Probabilidad total</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Naturalness</source>
      <translation>Naturalidad</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Per word</source>
      <translation>Por palabra</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Ranked by total probability, with {title}.</source>
      <translation>Ordenadas por probabilidad total, con el modelo {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Ranked by naturalness, with {title}.</source>
      <translation>Ordenadas por naturalidad, con el modelo {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Ranked by probability per word, with {title}.</source>
      <translation>Ordenadas por probabilidad por palabra, con el modelo {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Ranked by SLOR, with {title}.</source>
      <translation>Ordenadas por SLOR, con el modelo {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Their lengths differ, so they are ranked by naturalness, with {title}.</source>
      <translation>Sus longitudes difieren, así que se ordenan por naturalidad, con el modelo {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is about {ratio} times likelier than the next.</source>
      <translation>«{first}» es unas {ratio} veces más probable que la siguiente.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is about {ratio} times likelier per word than the next.</source>
      <translation>«{first}» es unas {ratio} veces más probable por palabra que la siguiente.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is about {ratio} times more fitting per word than the next.</source>
      <translation>«{first}» encaja unas {ratio} veces mejor por palabra que la siguiente.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is about {ratio} times higher in score than the next.</source>
      <translation>«{first}» tiene una puntuación unas {ratio} veces mayor que la siguiente.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Compare takes up to {most:,} sentences at a time.</source>
      <translation>«Comparar» admite hasta {most:,} oraciones a la vez.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>These are in English, so they are ranked by {english}, not by {title}.</source>
      <translation>Estas frases están en inglés, así que las ordena el modelo {english} y no {title}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Their lengths differ, and every word costs: try naturalness.</source>
      <translation>Sus longitudes difieren y cada palabra cuesta: pruebe con la naturalidad.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Add another sentence to compare.</source>
      <translation>Añada otra oración para comparar.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>This model gives every one of these probability zero.</source>
      <translation>Este modelo les da a todas probabilidad cero.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>The first two are a tie.</source>
      <translation>Las dos primeras empatan.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>The first two are too close to call.</source>
      <translation>Las dos primeras casi empatan.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Only “{first}” is possible under this model.</source>
      <translation>Solo «{first}» es posible con este modelo.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is a little more natural than the next.</source>
      <translation>«{first}» es algo más natural que la siguiente.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>“{first}” is clearly more natural than the next.</source>
      <translation>«{first}» es claramente más natural que la siguiente.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Left out, for being over {most:,} characters: line {line}.</source>
      <translation>Se omite por superar los {most:,} caracteres: línea {line}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>Left out, for being over {most:,} characters: line {line} and {more:,} more.</source>
      <translation>Se omiten por superar los {most:,} caracteres: línea {line} y {more:,} más.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>The last has probability zero: the model never saw “{unseen}”.</source>
      <translation>La última tiene probabilidad cero: el modelo nunca ha visto «{unseen}».</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>{title} gives scores, not probabilities.</source>
      <translation>{title} da puntuaciones, no probabilidades.</translation>
    </message>
    <message>
      <location filename="../../app/compare/ranking.py" />
      <source>{title} prefers another; ≠ marks where its order differs.</source>
      <translation>{title} prefiere otra; ≠ marca dónde difiere su orden.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>What the model expected</source>
      <translation>Lo que esperaba el modelo</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>Select a word to see its probability.</source>
      <translation>Seleccione una palabra para ver su probabilidad.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The end of the sentence</source>
      <translation>El final de la oración</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>“{word}”</source>
      <translation>«{word}»</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>After “{history}”, its chance is {chance}.</source>
      <translation>Tras «{history}», su probabilidad es {chance}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>At the start, its chance is {chance}.</source>
      <translation>Al principio, su probabilidad es {chance}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The model expected</source>
      <translation>El modelo esperaba</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The model does not know this word, so it is priced by its spelling.</source>
      <translation>El modelo no conoce esta palabra, así que la valora por su grafía.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The model never saw this {longest}-gram, and does not smooth.</source>
      <translation>El modelo nunca ha visto este {longest}-grama y no suaviza.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The model has no such {longest}-gram, and backed off to order {order}.</source>
      <translation>El modelo no tiene ese {longest}-grama y ha retrocedido al orden {order}.</translation>
    </message>
    <message>
      <location filename="../../app/compare/reason.py" />
      <source>The model lists this {order}-gram.</source>
      <translation>El modelo contiene este {order}-grama.</translation>
    </message>
    <message>
      <location filename="../../app/compare/sentences.py" />
      <source>The stronger a word’s shade, the more it surprised the model</source>
      <translation>Cuanto más intenso es el sombreado de una palabra, más ha sorprendido al modelo</translation>
    </message>
    <message>
      <location filename="../../app/compare/sentences.py" />
      <source>Its part of the whole, by the measure that they are ranked by</source>
      <translation>Su parte del total, según la medida por la que se ordenan</translation>
    </message>
    <message>
      <location filename="../../app/compare/sentences.py" />
      <source>In natural logarithms: higher is better</source>
      <translation>En logaritmos naturales: más alto es mejor</translation>
    </message>
    <message>
      <location filename="../../app/compare/sentences.py" />
      <source>Share</source>
      <translation>Proporción</translation>
    </message>
    <message>
      <location filename="../../app/compare/shaded.py" />
      <source>(end)</source>
      <translation>(fin)</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>Type two or more sentences. {this|that} gives variants, and ___ is a gap to fill.</source>
      <translation>Escriba dos o más oraciones. {esto|eso} da variantes, y ___ es un hueco que rellenar.</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>Sentences, one on each line</source>
      <translation>Oraciones, una por línea</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>E&amp;xamples</source>
      <translation>Ejempl&amp;os</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>&amp;Open a list…</source>
      <translation>Abrir &amp;una lista…</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>Type another sentence…</source>
      <translation>Escriba otra frase…</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>Type a sentence…</source>
      <translation>Escriba una frase…</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>Open a list of sentences</source>
      <translation>Abrir una lista de oraciones</translation>
    </message>
    <message>
      <location filename="../../app/compare/source.py" />
      <source>the pasted text</source>
      <translation>«Texto pegado»</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/compare/source.py" />
      <source>A list of {n:,} sentences is open. Type here to put it away.</source>
      <translation>
        <numerusform>Hay abierta una lista de {n:,} oración. Escriba aquí para cerrarla.</numerusform>
        <numerusform>Hay abierta una lista de {n:,} oraciones. Escriba aquí para cerrarla.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Surprisal is −log₂ of a word’s chance after the words before it, in bits. There is a column for each model on show, and an export also keeps the columns of an opened table.</source>
      <translation>La sorpresa es −log₂ de la probabilidad de una palabra tras las anteriores, en bits. Cada modelo mostrado tiene su columna, y al exportar se conservan también las columnas de una tabla abierta.</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Entropy is how open the choice was, and rank 1 is the model’s first guess.</source>
      <translation>La entropía indica lo abierta que estaba la elección, y el rango 1 es la primera opción del modelo.</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Surprisal of each word</source>
      <translation>Sorpresa de cada palabra</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>&amp;Entropy</source>
      <translation>E&amp;ntropía</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>&amp;Rank</source>
      <translation>&amp;Rango</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>A row for each t&amp;oken</source>
      <translation>Una fila por t&amp;oken</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>each row by itself</source>
      <translation>cada fila por separado</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>the rows of one “{column}”</source>
      <translation>las filas de un mismo «{column}»</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Read &amp;as one text</source>
      <translation>&amp;Leer como un solo texto</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>A new text begins there</source>
      <translation>Ahí empieza un texto nuevo</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>The text goes on</source>
      <translation>El texto continúa</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>{n:,} tokens, one on each row</source>
      <translation>
        <numerusform>{n:,} token, uno por fila</numerusform>
        <numerusform>{n:,} tokens, uno por fila</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>{n:,} words, one on each row</source>
      <translation>
        <numerusform>{n:,} palabra, una por fila</numerusform>
        <numerusform>{n:,} palabras, una por fila</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Position</source>
      <translation>Posición</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Word</source>
      <translation>Palabra</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Token</source>
      <translation>Token</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Entropy, {title}</source>
      <translation>Entropía, {title}</translation>
    </message>
    <message>
      <location filename="../../app/compare/surprisal_dialog.py" />
      <source>Rank, {title}</source>
      <translation>Rango, {title}</translation>
    </message>
    <message>
      <location filename="../../app/compare/table.py" />
      <source>Ranked sentences</source>
      <translation>Oraciones ordenadas</translation>
    </message>
    <message>
      <location filename="../../app/compare/table.py" />
      <source>Enter edits a sentence, and Delete removes it.</source>
      <translation>Intro edita una frase y Supr la quita.</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Other progr&amp;ams</source>
      <translation>Ot&amp;ros programas</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>While you write</source>
      <translation>Al escribir</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>While you check words</source>
      <translation>Al revisar las palabras</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>In other programs</source>
      <translation>En otros programas</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;File</source>
      <translation>&amp;Archivo</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Edit</source>
      <translation>&amp;Edición</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Read</source>
      <translation>&amp;Leer</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Normal size (now {zoom:.0%})</source>
      <translation>Tamaño &amp;normal (ahora {zoom:.0%})</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Personal</source>
      <translation>&amp;Personal</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Pause</source>
      <translation>Pa&amp;usar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Read the selection aloud</source>
      <translation>&amp;Leer en voz alta la selección</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <location filename="../../app/core/active_model.py" />
      <source>If that is wrong, open it in Write, choose its encoding and save it as UTF-8.</source>
      <translation>Si no es correcto, abra el archivo en Escribir, elija su codificación y guárdelo como UTF-8.</translation>
    </message>
    <message>
      <location filename="../../app/core/active_model.py" />
      <source>Foreword goes on without it.</source>
      <translation>Foreword continúa sin el perfil.</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>Looking up {title}</source>
      <translation>Buscando {title}</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>Getting {title}</source>
      <translation>Obteniendo {title}</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>Repairing {title}</source>
      <translation>Reparando {title}</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>No file of {title} was missing or damaged.</source>
      <translation>Ningún archivo de {title} faltaba ni estaba dañado.</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>If its files are damaged, press Repair on the Models page.</source>
      <translation>Si sus archivos están dañados, pulse «Reparar» en la página Modelos.</translation>
    </message>
    <message>
      <location filename="../../app/core/choice.py" />
      <source>Preparing it for this computer</source>
      <translation>Preparándolo para este equipo</translation>
    </message>
    <message>
      <location filename="../../app/core/job.py" />
      <source>The work was stopped by the system, perhaps for lack of memory.</source>
      <translation>El sistema ha detenido la tarea, quizá por falta de memoria.</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Enter</source>
      <translation>Intro</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Shift</source>
      <translation>Mayús</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>space</source>
      <translation>espacio</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Space</source>
      <translation>Espacio</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Left</source>
      <translation>Izquierda</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Right</source>
      <translation>Derecha</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Up</source>
      <translation>Arriba</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Down</source>
      <translation>Abajo</translation>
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
      <translation>Supr</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Delete</source>
      <translation>Suprimir</translation>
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
      <translation>Letras</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Digits and symbols</source>
      <translation>Cifras y símbolos</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>Accents</source>
      <translation>Acentos</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>More</source>
      <translation>Más</translation>
    </message>
    <message>
      <location filename="../../app/core/layouts.py" />
      <source>More keys</source>
      <translation>Más teclas</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Suggestions</source>
      <translation>Sugerencias</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Spelling</source>
      <translation>Ortografía</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Languages</source>
      <translation>Idiomas</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Learning and privacy</source>
      <translation>Aprendizaje y privacidad</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Other programs</source>
      <translation>Otros programas</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Text and colours</source>
      <translation>Texto y colores</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Keyboard</source>
      <translation>Teclado</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Dwell</source>
      <translation>Permanencia</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Switches</source>
      <translation>Pulsadores</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Speech</source>
      <translation>Voz</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Taps of Ctrl and Shift</source>
      <translation>Toques de Ctrl y Mayús</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>1, 2… on the top row</source>
      <translation>1, 2… de la fila superior</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>1, 2… on the number pad</source>
      <translation>1, 2… del teclado numérico</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Alt+1… here, and F1… in other programs</source>
      <translation>Alt+1… aquí y F1… en otros programas</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Alt+1… here, and Ctrl+1… in other programs</source>
      <translation>Alt+1… aquí y Ctrl+1… en otros programas</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Ctrl+Alt+P</source>
      <translation>Ctrl+Alt+P</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Ctrl+Shift+Space</source>
      <translation>Ctrl+Mayús+Espacio</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Ctrl+F12</source>
      <translation>Ctrl+F12</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Left mouse button</source>
      <translation>Botón izquierdo del ratón</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Middle mouse button</source>
      <translation>Botón central del ratón</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Right mouse button</source>
      <translation>Botón derecho del ratón</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Clicking</source>
      <translation>Clic</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Dwelling: rest the pointer on a key</source>
      <translation>Permanencia: dejar el puntero sobre una tecla</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Scanning with one switch</source>
      <translation>Barrido con un pulsador</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Scanning with two switches</source>
      <translation>Barrido con dos pulsadores</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>The likeliest words and letters first</source>
      <translation>Primero las palabras y letras probables</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Row by row</source>
      <translation>Fila por fila</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>As the system</source>
      <translation>Como el sistema</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Light</source>
      <translation>Claro</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Dark</source>
      <translation>Oscuro</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>High contrast</source>
      <translation>Contraste alto</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>None</source>
      <translation>Ninguno</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Cream</source>
      <translation>Crema</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Yellow</source>
      <translation>Amarillo</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Peach</source>
      <translation>Melocotón</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Rose</source>
      <translation>Rosa</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Blue</source>
      <translation>Azul</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Green</source>
      <translation>Verde</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Grey</source>
      <translation>Gris</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>As the theme</source>
      <translation>Como el tema</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Orange</source>
      <translation>Naranja</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Purple</source>
      <translation>Morado</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>As wide as the window</source>
      <translation>Tan ancha como la ventana</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Wide: 80 letters</source>
      <translation>Ancha: 80 letras</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Medium: 60 letters</source>
      <translation>Media: 60 letras</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Narrow: 40 letters</source>
      <translation>Estrecha: 40 letras</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Never: only when I ask</source>
      <translation>Nunca: solo si lo pido</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Cautiously: fewer false alarms</source>
      <translation>Con cautela: menos falsas alarmas</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>As usual</source>
      <translation>Lo normal</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Eagerly: fewer errors missed</source>
      <translation>Con rigor: se escapan menos errores</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Number of suggestions</source>
      <translation>Número de sugerencias</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Pick with</source>
      <translation>Elegir con</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Offer whole phrases</source>
      <translation>Ofrecer frases enteras</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Offer endings such as “ing” after a pick</source>
      <translation>Ofrecer terminaciones como «ing» tras la palabra elegida</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Begin sentences with a capital</source>
      <translation>Empezar las oraciones con mayúscula</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Add a space after a pick, except in an address</source>
      <translation>Añadir un espacio tras la palabra elegida, salvo en una dirección</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Leave out slurs and obscenities, but for my own</source>
      <translation>Excluir insultos y obscenidades, salvo los míos</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Correct my slips as I type</source>
      <translation>Corregir mis errores mientras escribo</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Offer to mend spelling</source>
      <translation>Ofrecer correcciones ortográficas</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Underline doubtful words</source>
      <translation>Subrayar las palabras dudosas</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Second language</source>
      <translation>Segundo idioma</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Window language</source>
      <translation>Idioma de la ventana</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Learn from what I write here</source>
      <translation>Aprender de lo que escribo aquí</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Learn in other programs too</source>
      <translation>Aprender también en otros programas</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Keep my sentences, to learn how I write</source>
      <translation>Conservar mis oraciones para aprender cómo escribo</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Show suggestions at the caret in other programs</source>
      <translation>Mostrar sugerencias junto al cursor en otros programas</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>In terminals too, where a password may show</source>
      <translation>También en terminales, donde podría verse una contraseña</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Pause with</source>
      <translation>Pausar con</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Colours</source>
      <translation>Colores</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Zoom</source>
      <translation>Zoom</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Text size</source>
      <translation>Tamaño del texto</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Font</source>
      <translation>Tipo de letra</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Foreword’s own</source>
      <translation>La de Foreword</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Line spacing</source>
      <translation>Interlineado</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Line width</source>
      <translation>Anchura de línea</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Page tint</source>
      <translation>Tono de la página</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Press keys by</source>
      <translation>Pulsar las teclas con</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Show keys on the screen</source>
      <translation>Mostrar las teclas en pantalla</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Key layout</source>
      <translation>Distribución de teclas</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Key size</source>
      <translation>Tamaño de las teclas</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>%</source>
      <translation> %</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Write a word by dragging through its letters</source>
      <translation>Escribir una palabra arrastrando por sus letras</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Ignore repeats for</source>
      <translation>Ignorar repeticiones durante</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Show the alarm on every page, even when I click</source>
      <translation>Mostrar la alarma en todas las páginas, también al hacer clic</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Dwell time</source>
      <translation>Tiempo de permanencia</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Allow for tremor</source>
      <translation>Margen para el temblor</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source> pixels</source>
      <translation> píxeles</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Likely keys need a shorter rest</source>
      <translation>Las teclas probables necesitan menos permanencia</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Write a word by glancing over its letters</source>
      <translation>Escribir una palabra recorriendo sus letras con la mirada</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Scan step</source>
      <translation>Paso del barrido</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Extra time on the first stop</source>
      <translation>Tiempo extra en la primera parada</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Tick at each step</source>
      <translation>Un tic en cada paso</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Colour of the light</source>
      <translation>Color de la luz</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Scan order</source>
      <translation>Orden del barrido</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Switch that selects</source>
      <translation>Pulsador que selecciona</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Switch that steps</source>
      <translation>Pulsador que avanza</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Hold a switch for</source>
      <translation>Mantener el pulsador</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Go back by holding for (0 is never)</source>
      <translation>Volver al mantener (0 es nunca)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Alarm by holding for (0 is never)</source>
      <translation>Alarma al mantener (0 es nunca)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>My switch brings Foreword back from behind other programs</source>
      <translation>Mi pulsador trae Foreword delante de otros programas</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Rate (0 is normal)</source>
      <translation>Velocidad (0 es la normal)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Volume (%)</source>
      <translation>Volumen (%)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Pitch of a system voice</source>
      <translation>Tono de una voz del sistema</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Talk fills the window, with the other pages behind More</source>
      <translation>Hablar ocupa toda la ventana, con las otras páginas en Más</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>On Talk, clear the message once it is spoken</source>
      <translation>Vaciar el mensaje una vez dicho</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Speak each word as it is finished</source>
      <translation>Decir cada palabra al terminarla</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Speak a suggestion when I point at it, or a scan reaches it</source>
      <translation>Decir una sugerencia cuando la señalo o el barrido llega a ella</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>Private mode is on, in case it was before.</source>
      <translation>El modo privado está activado, por si lo estaba antes.</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>{name} is {value}</source>
      <translation>{name} es {value}</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>Not every value in {path} could be used, so for now {used}. Your other settings are unchanged.</source>
      <translation>No se han podido usar todos los valores de {path}, así que por ahora {used}. Los demás ajustes no cambian.</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>Settings are not being saved. {error}</source>
      <translation>Los ajustes no se están guardando. {error}</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>Could not read {path}: {reason}.</source>
      <translation>No se ha podido leer {path}: {reason}.</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>The settings are damaged, and could not be repaired. {error}</source>
      <translation>Los ajustes están dañados y no se han podido reparar. {error}</translation>
    </message>
    <message>
      <location filename="../../app/core/settings_file.py" />
      <source>The settings file was damaged. It is kept as {aside}.</source>
      <translation>El archivo de ajustes estaba dañado. Se conserva como {aside}.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Text (*.txt *.md);;All files (*)</source>
      <translation>Texto (*.txt *.md);;Todos los archivos (*)</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Untitled</source>
      <translation>Sin título</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save as</source>
      <translation>Guardar como</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save the changes to {name}?</source>
      <translation>¿Guardar los cambios de «{name}»?</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Don’t save</source>
      <translation>No guardar</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>{name} has been changed by another program since you opened it.</source>
      <translation>Otro programa ha modificado {name} desde que lo abrió.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>{name} may have been changed by another program since you opened it.</source>
      <translation>Puede que otro programa haya modificado {name} desde que lo abrió.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Replacing it loses those changes. Save under another name to keep both.</source>
      <translation>Si lo reemplaza, esos cambios se perderán. Guárdelo con otro nombre para conservar ambos.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Replace it</source>
      <translation>Reemplazarlo</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save as…</source>
      <translation>Guardar como…</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>{name} is in {encoding}, which has no “{character}”.</source>
      <translation>{name} está en {encoding}, que no tiene «{character}».</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save {name} as UTF-8, which has every character? It is saved as you see it. If any letters look wrong, cancel and choose its encoding first.</source>
      <translation>¿Guardar {name} como UTF-8, que tiene todos los caracteres? Se guarda tal como lo ve. Si alguna letra se ve mal, cancele y elija primero su codificación.</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Save as UTF-8</source>
      <translation>Guardar como UTF-8</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Encoding</source>
      <translation>Codificación</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>Dismiss</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <location filename="../../app/documents/document.py" />
      <source>If it looks wrong, choose another encoding.</source>
      <translation>Si el texto se ve mal, elija otra codificación.</translation>
    </message>
    <message>
      <location filename="../../app/documents/editor.py" />
      <source>“{typed}” was corrected to “{word}”.</source>
      <translation>«{typed}» se ha corregido a «{word}».</translation>
    </message>
    <message>
      <location filename="../../app/documents/persistence.py" />
      <source>Save this text first: it cannot be set aside. {failure}</source>
      <translation>Guarde primero este texto: no se puede apartar. {failure}</translation>
    </message>
    <message>
      <location filename="../../app/documents/persistence.py" />
      <source>Switch text</source>
      <translation>Cambiar de texto</translation>
    </message>
    <message>
      <location filename="../../app/documents/persistence.py" />
      <source>Later</source>
      <translation>Más tarde</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/documents/persistence.py" />
      <source>You have {n:,} more unsaved texts. Switching loses nothing: each is kept until you save or clear it.</source>
      <translation>
        <numerusform>Tiene {n:,} texto más sin guardar. Al cambiar no se pierde nada: cada uno se conserva hasta que lo guarde o lo vacíe.</numerusform>
        <numerusform>Tiene {n:,} textos más sin guardar. Al cambiar no se pierde nada: cada uno se conserva hasta que lo guarde o lo vacíe.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/explore/caption.py" />
      <source>Back</source>
      <comment>in the tour</comment>
      <translation>Atrás</translation>
    </message>
    <message>
      <location filename="../../app/explore/caption.py" />
      <source>Next</source>
      <comment>in the tour</comment>
      <translation>Siguiente</translation>
    </message>
    <message>
      <location filename="../../app/explore/caption.py" />
      <source>Stop presenting</source>
      <translation>Dejar de presentar</translation>
    </message>
    <message>
      <location filename="../../app/explore/contents.py" />
      <source>Counting words</source>
      <translation>Contar palabras</translation>
    </message>
    <message>
      <location filename="../../app/explore/contents.py" />
      <source>Smoothing</source>
      <translation>Suavizando</translation>
    </message>
    <message>
      <location filename="../../app/explore/contents.py" />
      <source>Meaning</source>
      <translation>Significado</translation>
    </message>
    <message>
      <location filename="../../app/explore/contents.py" />
      <source>Networks</source>
      <translation>Redes</translation>
    </message>
    <message>
      <location filename="../../app/explore/contents.py" />
      <source>Views</source>
      <translation>Vistas</translation>
    </message>
    <message>
      <location filename="../../app/explore/contest_view.py" />
      <source>A fair contest</source>
      <translation>Competición justa</translation>
    </message>
    <message>
      <location filename="../../app/explore/contest_view.py" />
      <source>Perplexities compare only over one vocabulary and one test text. Here every model learns the same sentences, and knows the same words. Lower is better.</source>
      <translation>Las perplejidades solo se comparan con un mismo vocabulario y texto de prueba. Aquí todos los modelos aprenden las mismas frases y conocen las mismas palabras. Menos es mejor.</translation>
    </message>
    <message>
      <location filename="../../app/explore/contest_view.py" />
      <source>No networks have learned this text yet.</source>
      <translation>Ninguna red ha aprendido aún este texto.</translation>
    </message>
    <message>
      <location filename="../../app/explore/contest_view.py" />
      <source>&amp;Train them</source>
      <translation>E&amp;ntrenarlas</translation>
    </message>
    <message>
      <location filename="../../app/explore/contest_view.py" />
      <source>Training the networks</source>
      <translation>Entrenando las redes</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>Counts</source>
      <translation>Recuentos</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>Bigram table</source>
      <translation>Tabla de bigramas</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>How often each word follows each other: the counts of pairs, or bigrams. Click a count to see what it counts. Switch to a smoother, and watch the zeros fill.</source>
      <translation>Cuántas veces sigue cada palabra a cada otra: los recuentos de pares, o bigramas. Pulse un recuento para ver qué cuenta. Elija un suavizado y vea cómo se llenan los ceros.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>Words</source>
      <translation>Palabras</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>The commonest</source>
      <translation>Las más frecuentes</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>after ↓</source>
      <translation>tras ↓</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>&amp;Show</source>
      <translation>M&amp;ostrar</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>&amp;Words</source>
      <translation>Pala&amp;bras</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/bigram_view.py" />
      <source>others</source>
      <translation>otras</translation>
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
      <translation>Restaurar</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>Bring back the toy corpus as it was</source>
      <translation>Recuperar el corpus de juguete original</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>Type to change it</source>
      <translation>Escriba para cambiarlo</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>{n:,} places</source>
      <translation>
        <numerusform>{n:,} lugar</numerusform>
        <numerusform>{n:,} lugares</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/corpus_panel.py" />
      <source>{shown:,} of {count:,} places</source>
      <translation>{shown:,} de {count:,} lugares</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/grid_view.py" />
      <source>Grid search</source>
      <translation>Búsqueda en rejilla</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/grid_view.py" />
      <source>To choose the weights, try each λ₃ and λ₂ on a grid, give λ₁ the rest, and keep the point with the lowest perplexity on held-out text. Click any point.</source>
      <translation>Para elegir los pesos, se prueba cada λ₃ y λ₂ de una rejilla, se da el resto a λ₁ y se conserva el punto de menor perplejidad en el texto reservado. Pulse cualquier punto.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/grid_view.py" />
      <source>Best: {value}</source>
      <translation>Mejor: {value}</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>You against the model</source>
      <translation>Usted contra el modelo</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>Guess each next word of a sentence from the text, and press Enter. The model in use guesses too. This is Shannon’s game, which perplexity scores.</source>
      <translation>Adivine cada palabra siguiente de una frase del texto y pulse Intro. El modelo en uso también adivina. Es el juego de Shannon, que la perplejidad puntúa.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>Guess</source>
      <translation>Adivinar</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>Pass</source>
      <translation>Pasar</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>Next sentence</source>
      <translation>Frase siguiente</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>Your &amp;guess</source>
      <translation>Su pala&amp;bra</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>The sentence is from: {title}</source>
      <translation>La frase procede de: {title}</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>The model gave “{word}” a chance of {chance}</source>
      <translation>El modelo dio a «{word}» una probabilidad de {chance}</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>You</source>
      <translation>Usted</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>The model</source>
      <translation>El modelo</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>passed</source>
      <translation>ha pasado</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>“{word}”: right</source>
      <translation>«{word}»: acierto</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/guessing_view.py" />
      <source>“{word}”: wrong</source>
      <translation>«{word}»: fallo</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Perplexity on held-out text (lower is better)</source>
      <translation>Perplejidad en el texto reservado (menor es mejor)</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>{text}: a trigram model, tested on the held-out words that it knows</source>
      <translation>{text}: un modelo de trigramas, probado con las palabras reservadas que conoce</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Now: {value}</source>
      <translation>Ahora: {value}</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Additive smoothing</source>
      <translation>Suavizado aditivo</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Add α to every count, and no pair is impossible. With α = 1 (Laplace smoothing), unseen pairs take far too much. Slide α, and watch the perplexity on text that was held out.</source>
      <translation>Sume α a cada recuento y ningún par será imposible. Con α = 1 (suavizado de Laplace), los pares no vistos se llevan demasiado. Deslice α y observe la perplejidad en el texto reservado.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>{text}: a bigram model, tested on the held-out words that it knows</source>
      <translation>{text}: un modelo de bigramas, probado con las palabras reservadas que conoce</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>added to every count</source>
      <translation>se suma a cada recuento</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Backoff</source>
      <translation>Retroceso</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Stupid backoff takes the longest n-gram that was seen, times a factor γ for each word that it drops. Its scores do not sum to 1, so for a perplexity they are divided by their sum.</source>
      <translation>Stupid backoff toma el n-grama visto más largo, por un factor γ por cada palabra que descarta. Sus puntuaciones no suman 1, así que para la perplejidad se dividen por su suma.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>the factor for backing off</source>
      <translation>el factor de retroceso</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Interpolation</source>
      <translation>Interpolación</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Linear interpolation always asks the trigram, the bigram and the unigram, and weighs their answers. Slide one weight λ, and the others share the rest.</source>
      <translation>La interpolación lineal consulta siempre al trigrama, al bigrama y al unigrama, y pondera sus respuestas. Deslice un peso λ y los demás se reparten el resto.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Trigram</source>
      <translation>Trigrama</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Bigram</source>
      <translation>Bigrama</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/knob_views.py" />
      <source>Unigram</source>
      <translation>Unigrama</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>The whole history (chain rule)</source>
      <translation>Todo (regla de la cadena)</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>Two words (trigram)</source>
      <translation>Dos palabras (trigrama)</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>One word (bigram)</source>
      <translation>Una palabra (bigrama)</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>No word (unigram)</source>
      <translation>Ninguna palabra (unigrama)</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>Markov assumption</source>
      <translation>Supuesto de Márkov</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>The chain rule asks for each word after its whole history, which a corpus has seldom seen. So an n-gram model keeps only the last words: the Markov assumption.</source>
      <translation>La regla de la cadena pide cada palabra tras todo su contexto, que un corpus rara vez contiene. Por eso un modelo de n-gramas conserva solo las últimas palabras: el supuesto de Márkov.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>&amp;Sentence</source>
      <translation>&amp;Frase</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>&amp;Keep</source>
      <translation>C&amp;ontexto</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/markov_view.py" />
      <source>One step, and the whole sentence, W</source>
      <translation>Un paso y la frase entera, W</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>Two corpora</source>
      <translation>Dos corpus</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>Interpolation can also mix two corpora. Each word comes from the bigrams of A with the chance λ, and else from those of B. Slide λ, and click a word.</source>
      <translation>La interpolación también puede mezclar dos corpus. Cada palabra sale de los bigramas de A con probabilidad λ, y si no, de los de B. Deslice λ y pulse una palabra.</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>the weight of corpus A</source>
      <translation>el peso del corpus A</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>Choose corpus B…</source>
      <translation>Elegir el corpus B…</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>Draw a&amp;gain</source>
      <translation>Sortear de &amp;nuevo</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>Choose a text</source>
      <translation>Elegir un texto</translation>
    </message>
    <message>
      <location filename="../../app/explore/counting/mixture_view.py" />
      <source>A mixture of two bigram models</source>
      <translation>Una mezcla de dos modelos de bigramas</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Which is more natural?</source>
      <translation>¿Cuál es más natural?</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>You know at once. So does a language model, which gives every sentence a probability. Everything here is live: type two sentences of your own.</source>
      <translation>Usted lo sabe al instante. Un modelo de lenguaje también: da una probabilidad a cada frase. Aquí todo se puede cambiar: escriba dos frases suyas.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>The chain rule</source>
      <translation>La regla de la cadena</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Multiply each word’s probability, given all the words before it, from the start &lt;s&gt; to the end &lt;/s&gt;. Count them in a corpus, and long histories are hardly ever seen.</source>
      <translation>Multiplique la probabilidad de cada palabra, dadas todas las anteriores, del inicio &lt;s&gt; al final &lt;/s&gt;. Pero en un corpus los contextos largos casi nunca aparecen.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>The Markov assumption</source>
      <translation>El supuesto de Márkov</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>So forget all but the last few words. Keep one, and you count pairs, or bigrams; keep two, and you count trigrams. Click a row to see what it counts.</source>
      <translation>Así que olvide todo salvo las últimas palabras. Con una se cuentan pares, o bigramas; con dos, trigramas. Pulse una fila para ver qué cuenta.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Counting bigrams</source>
      <translation>Contar bigramas</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Count each pair, and divide by its row’s total: that is the maximum-likelihood estimate. Click a count to see where it comes from, or type a corpus of your own.</source>
      <translation>Cuente cada par y divida por el total de su fila: es la estimación de máxima verosimilitud. Pulse un recuento para ver de dónde sale, o escriba su propio corpus.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A whole sentence</source>
      <translation>Una frase entera</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Multiply those fractions, one for each word and one for the end. Even a sentence that is not in the corpus now has a probability, if all its pairs are.</source>
      <translation>Multiplique esas fracciones, una por palabra y otra por el final. Hasta una frase que no está en el corpus tiene ya una probabilidad, si están todos sus pares.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Sampling from the toy corpus</source>
      <translation>Muestreo del corpus de juguete</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A model can also write: it draws each word by its probability, given the words before. From so small a corpus, a long history can only copy. Type more, and see.</source>
      <translation>Un modelo también escribe: sortea cada palabra según su probabilidad, dadas las anteriores. Con un corpus tan pequeño, un contexto largo solo puede copiar. Escriba más y verá.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Sampling from a novel</source>
      <translation>Muestreo de una novela</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Now the corpus is Pride and Prejudice. With no history the words are a heap; with one word, pairs make sense; with two, phrases do.</source>
      <translation>Ahora el corpus es Pride and Prejudice. Sin contexto, las palabras son un montón; con una palabra, los pares tienen sentido; con dos, las expresiones.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Zeros</source>
      <translation>Los ceros</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Most cells are zero. Maximum likelihood calls the marked pair impossible, and every sentence with it, only because nobody happened to write it.</source>
      <translation>Casi todas las casillas son cero. La máxima verosimilitud declara imposible el par marcado, y toda frase que lo lleve, solo porque nadie lo escribió.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Zipf’s law</source>
      <translation>La ley de Zipf</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>More text is no cure. Even in a whole novel most words are rare, and so most pairs never occur.</source>
      <translation>Más texto no lo remedia. Incluso en una novela entera casi todas las palabras son raras, y por eso la mayoría de los pares no aparece nunca.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Smoothing: add one</source>
      <translation>Suavizado: sumar uno</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Smoothing takes from what was seen, and gives to what was not. The simplest, Laplace’s, adds one to every count.</source>
      <translation>El suavizado quita a lo visto para dar a lo no visto. El más sencillo, el de Laplace, suma uno a cada recuento.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Smoothing: add α</source>
      <translation>Suavizado: sumar α</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Adding one gives away far too much, so add a fraction, α. Slide it, and watch the perplexity: how surprised the model is by text that was held out of its training.</source>
      <translation>Sumar uno regala demasiado, así que sume una fracción, α. Deslícela y mire la perplejidad: cuánto sorprende al modelo un texto reservado, que no vio al entrenarse.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Or mix the trigram’s, bigram’s and unigram’s estimates, with weights λ₃, λ₂ and λ₁ that sum to one. Where the long history gives zero, the short ones still have a say.</source>
      <translation>O mezcle las estimaciones del trigrama, el bigrama y el unigrama, con pesos λ₃, λ₂ y λ₁ que suman uno. Donde el contexto largo da cero, los cortos aún tienen voz.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Choosing the λs</source>
      <translation>Elegir los λ</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Which weights? Try them all on a grid, and keep those with the lowest perplexity on held-out text. On the training text, the trigrams would always win.</source>
      <translation>¿Qué pesos? Pruébelos todos en una rejilla y quédese con los de menor perplejidad en el texto reservado. En el texto de entrenamiento siempre ganarían los trigramas.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Mixing two corpora</source>
      <translation>Mezclar dos corpus</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>One λ can mix two whole models, too: a word comes from corpus A with the chance λ, and else from B. After a word that A lacks, only B can go on. Slide λ, and watch.</source>
      <translation>Un λ también mezcla dos modelos enteros: cada palabra sale del corpus A con probabilidad λ, y si no, de B. Tras una palabra que A no tiene, solo B puede seguir. Deslice λ.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Or use the longest history that was seen with the word, and back off to a shorter one only if you must. Stupid backoff pays a fixed factor γ each time.</source>
      <translation>O use el contexto más largo visto con la palabra, y retroceda a uno más corto solo si hace falta. El «stupid backoff» paga cada vez un factor fijo γ.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Kneser-Ney</source>
      <translation>Kneser-Ney</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Kneser-Ney takes a discount D from each count, and shares it out by how many different words each word follows, N(• w). One that follows few gets little, however common it is.</source>
      <translation>Kneser-Ney resta D a cada recuento y lo reparte según a cuántas palabras distintas sigue cada palabra, N(• w). La que sigue a pocas recibe poco, por común que sea.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Perplexity on held-out text says which model is better: it is how many words the model is in effect choosing from. With add-one smoothing, a longer history does harm.</source>
      <translation>La perplejidad en el texto reservado dice qué modelo es mejor: es entre cuántas palabras elige en la práctica. Si se suma uno, un contexto más largo perjudica.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>This is Shannon’s game. Call out the next word of a hidden sentence, type it, and press Enter. The model guesses too. Who gets more right?</source>
      <translation>Es el juego de Shannon. Diga la palabra siguiente de una frase oculta, escríbala y pulse Intro. El modelo también adivina. ¿Quién acierta más?</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Predicting the next word</source>
      <translation>Predecir la palabra siguiente</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A predictive keyboard plays that game at every key, and shows the top of its list. Each model knows only its own corpus. Click any word to see its sums.</source>
      <translation>Un teclado predictivo juega a eso con cada tecla y muestra lo primero de su lista. Cada modelo conoce solo su corpus. Pulse una palabra para ver sus cuentas.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Beyond the window</source>
      <translation>Más allá de la ventana</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>No smoothing sees past the window. At the verb, a 4-gram model sees only “the kitchen table”, and prefers “is”.</source>
      <translation>Ningún suavizado ve más allá de la ventana. En el verbo, un modelo de 4-gramas solo ve «the kitchen table», y prefiere «is».</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Words as vectors</source>
      <translation>Palabras como vectores</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Nor does counting know that two words are alike. So give each a vector: here, its counts in six plays. The cosine says how nearly two vectors point the same way.</source>
      <translation>Contar tampoco sabe que dos palabras se parecen. Dé a cada una un vector: aquí, sus recuentos en seis obras. El coseno dice hasta qué punto dos vectores apuntan igual.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>TF-IDF</source>
      <translation>TF-IDF</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Weigh each count (the term frequency) by how few plays have the word (the inverse document frequency). Now “battle” stands out, and “like”, which is in all, is 0.</source>
      <translation>Pondere cada recuento (frecuencia del término) por lo pocas que son las obras con la palabra (frecuencia inversa de documento). Ahora destaca «battle», y «like», que está en todas, vale 0.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Word2vec: skip-gram</source>
      <translation>Word2vec: skip-gram</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Vectors can be learned. A window slides over the text, and the word in its middle predicts each neighbour. Press Train, and watch “tea” and “milk” meet.</source>
      <translation>Los vectores se pueden aprender. Una ventana recorre el texto, y la palabra del centro predice cada vecina. Pulse Entrenar y vea cómo se juntan «tea» y «milk».</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Word2vec: CBOW</source>
      <translation>Word2vec: CBOW</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>The continuous bag of words turns that round: the mean h of the neighbours’ vectors predicts the word in the middle.</source>
      <translation>La bolsa continua de palabras lo invierte: la media h de los vectores de las vecinas predice la palabra del centro.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Embeddings</source>
      <translation>Incrustaciones</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Vectors that are learned from much text put words near those that are used like them. What holds for coffee may then hold for tea.</source>
      <translation>Los vectores aprendidos de mucho texto acercan las palabras de uso parecido. Lo que vale para coffee puede entonces valer para tea.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Analogies</source>
      <translation>Analogías</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A direction can stand for a relation. Take the step from man to woman, begin it at king, and see which word is nearest.</source>
      <translation>Una dirección puede representar una relación. Tome el paso de man a woman, empiécelo en king y vea qué palabra queda más cerca.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Words on a plane</source>
      <translation>Palabras en un plano</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Flattened on to a plane, pairs in one relation give arrows that are nearly parallel.</source>
      <translation>Proyectados en un plano, los pares de una misma relación dan flechas casi paralelas.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>WordNet</source>
      <translation>WordNet</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Meaning can also be written down by people. WordNet links each sense to broader ones (hypernyms), narrower ones (hyponyms) and parts (meronyms). Click one to walk on.</source>
      <translation>El significado también lo pueden anotar personas. WordNet une cada sentido con otros más generales (hiperónimos), más concretos (hipónimos) y sus partes (merónimos). Pulse uno para seguir.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Three views of a word</source>
      <translation>Tres vistas de una palabra</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>That makes three views of one word: its features, its relations and its contexts. A network learns from the last.</source>
      <translation>Son tres visiones de una palabra: sus rasgos, sus relaciones y sus contextos. Una red aprende de la última.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A feed-forward network</source>
      <translation>Una red prealimentada</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>It looks up an embedding in E for each word of its window, mixes them by the weights W₁, and scores every word by W₂. The softmax turns the scores into probabilities.</source>
      <translation>Busca en E la incrustación de cada palabra de su ventana, las mezcla con los pesos W₁ y puntúa cada palabra con W₂. El softmax convierte las puntuaciones en probabilidades.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A recurrent network (LSTM)</source>
      <translation>Una red recurrente (LSTM)</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A recurrent network hands its hidden layer from word to word, so it has no fixed window. Click a hidden layer to see what it keeps and forgets.</source>
      <translation>Una red recurrente pasa su capa oculta de palabra en palabra, así que no tiene ventana fija. Pulse una capa oculta para ver qué guarda y qué olvida.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Do networks beat counting? All these models have learned one novel, with one vocabulary. Each is now being tested on the same unseen sentences…</source>
      <translation>¿Ganan las redes a los recuentos? Todos estos modelos han aprendido una novela, con un mismo vocabulario. Ahora se prueba cada uno con las mismas frases no vistas…</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>On one novel and one vocabulary, the networks beat the best n-gram model. A mixture beats both, because they make different mistakes.</source>
      <translation>Con una misma novela y un mismo vocabulario, las redes ganan al mejor modelo de n-gramas. Una mezcla gana a ambos, porque cometen errores distintos.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Subwords: byte-pair encoding</source>
      <translation>Subpalabras: codificación por pares de bytes</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A large model has no unknown words, because it reads subwords. They are found by merging the commonest pair, again and again. The mark ␣ is a space.</source>
      <translation>Un modelo grande no tiene palabras desconocidas, porque lee subpalabras. Se hallan uniendo una y otra vez el par más frecuente. El signo ␣ es un espacio.</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>Attention</source>
      <translation>Atención</translation>
    </message>
    <message>
      <location filename="../../app/explore/course.py" />
      <source>A transformer looks back at every earlier word directly. Here one of its heads links “are” to “keys”, eight words away, where the 4-gram model could not see.</source>
      <translation>Un transformador mira directamente cada palabra anterior. Aquí una de sus cabezas une «are» con «keys», a ocho palabras, adonde no llegaba el modelo de 4-gramas.</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Frequency and rank</source>
      <translation>Frecuencia y rango</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>A few words are very common, and most are very rare: on logarithmic axes the line is nearly straight (Zipf’s law). So no text is ever large enough to hold every pair.</source>
      <translation>Unas pocas palabras son muy comunes y la mayoría, muy raras: en ejes logarítmicos la línea es casi recta (ley de Zipf). Por eso ningún texto es lo bastante grande para contener todos los pares.</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Rank</source>
      <translation>Rango</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Share of all words</source>
      <translation>Proporción del total de palabras</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Each model is trained on four fifths of the text and tested on the rest. A longer history helps only with good smoothing. Maximum likelihood is missing: one zero makes it infinite.</source>
      <translation>Cada modelo se entrena con cuatro quintos del texto y se prueba con el resto. Un contexto más largo solo ayuda con un buen suavizado. Falta la máxima verosimilitud: un solo cero hace infinita su perplejidad.</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Order</source>
      <translation>Orden</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>Perplexity per word or sentence end (lower is better)</source>
      <translation>Perplejidad por palabra o final de frase (menos es mejor)</translation>
    </message>
    <message>
      <location filename="../../app/explore/line_views.py" />
      <source>{order}-gram, {origin}</source>
      <translation>{order}-grama, {origin}</translation>
    </message>
    <message>
      <location filename="../../app/explore/model_choice.py" />
      <source>The model in use</source>
      <translation>El modelo en uso</translation>
    </message>
    <message>
      <location filename="../../app/explore/natural_view.py" />
      <source>A language model gives every sentence a probability, so it can say which of two is more natural. Type your own, and click a word to see how likely it was.</source>
      <translation>Un modelo de lenguaje da una probabilidad a cada frase, así que puede decir cuál de dos es más natural. Escriba las suyas y pulse una palabra para ver lo probable que era.</translation>
    </message>
    <message>
      <location filename="../../app/explore/natural_view.py" />
      <source>English n-grams</source>
      <translation>N-gramas del inglés</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>{shown} of {count:,}</source>
      <translation>{shown} de {count:,}</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>One-hot</source>
      <translation>One-hot</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Embedding</source>
      <translation>Incrustación</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Hidden layer</source>
      <translation>Capa oculta</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Score</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Softmax</source>
      <translation>Softmax</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Hidden unit {n}</source>
      <translation>Unidad oculta {n}</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>History</source>
      <translation>Contexto</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>The start of a sentence</source>
      <translation>El principio de una oración</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Af&amp;ter</source>
      <translation>&amp;Después de</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>&amp;Network</source>
      <translation>Red &amp;neuronal</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Feed-forward</source>
      <translation>Prealimentada</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>A fixed window of words goes in at the top, and a probability for every word comes out. Click a word, a hidden unit or an outcome.</source>
      <translation>Por arriba entra una ventana fija de palabras, y sale una probabilidad para cada palabra. Pulse una palabra, una unidad oculta o un resultado.</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>Recurrent</source>
      <translation>Recurrente</translation>
    </message>
    <message>
      <location filename="../../app/explore/network_views.py" />
      <source>An LSTM reads a word at a time, and hands its hidden layer on, so it has no fixed window. Click a hidden layer to see what it predicted there.</source>
      <translation>Una LSTM lee palabra a palabra y va pasando su capa oculta, así que no tiene ventana fija. Pulse una capa oculta para ver qué predijo allí.</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>unigram</source>
      <translation>unigrama</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>bigram</source>
      <translation>bigrama</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>trigram</source>
      <translation>trigrama</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>4-gram</source>
      <translation>4-grama</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Next word</source>
      <translation>Palabra siguiente</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>A language model is this and nothing more: a probability for each word that might come next. Click a word to see its sums.</source>
      <translation>Un modelo de lenguaje no es más que esto: una probabilidad para cada palabra que podría venir a continuación. Pulse una palabra para ver el cálculo.</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Another model</source>
      <translation>Otro modelo</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Counted in the text: {model}</source>
      <translation>Contado en el texto: {model}</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Chain rule</source>
      <translation>Regla de la cadena</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>A sentence’s probability is the product of its words’, from its start &lt;s&gt; to its end &lt;/s&gt;. Click a word, or the product.</source>
      <translation>La probabilidad de una frase es el producto de las de sus palabras, desde el inicio &lt;s&gt; hasta el final &lt;/s&gt;. Pulse una palabra o el producto.</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>its spelling</source>
      <translation>su grafía</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Random sentences</source>
      <translation>Frases al azar</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>Each word is drawn by how often it followed the words before it in the text. A longer history reads better, until the model only copies.</source>
      <translation>Cada palabra se sortea según cuántas veces siguió a las anteriores en el texto. Un contexto más largo se lee mejor, hasta que el modelo solo copia.</translation>
    </message>
    <message>
      <location filename="../../app/explore/ngram_views.py" />
      <source>With no history</source>
      <translation>Sin contexto</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/explore/ngram_views.py" />
      <source>With a history of {n} words</source>
      <translation>
        <numerusform>Con un contexto de {n} palabra</numerusform>
        <numerusform>Con un contexto de {n} palabras</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>A file of your own…</source>
      <translation>Un archivo propio…</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Explore</source>
      <translation>Analizar</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Practice corpus (synthetic)</source>
      <translation>Corpus de práctica (sintético)</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Toy corpus</source>
      <translation>Corpus de juguete</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Pride and Prejudice</source>
      <translation>Pride and Prejudice</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>The first {most:,} characters of a file are used</source>
      <translation>Se usan los primeros {most:,} caracteres de un archivo</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Make a practice &amp;corpus and models</source>
      <translation>Crear corp&amp;us de práctica y modelos</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Samples a synthetic text from English, and trains orders 1 to 3</source>
      <translation>Genera un texto sintético con el modelo Inglés y entrena los órdenes 1 a 3</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Te&amp;xt</source>
      <translation>&amp;Texto</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Save as a p&amp;icture…</source>
      <translation>&amp;Guardar como imagen…</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Take the to&amp;ur</source>
      <translation>Recorr&amp;ido guiado</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Present</source>
      <translation>Presentar</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>How do language models work?</source>
      <translation>¿Cómo funcionan los modelos de lenguaje?</translation>
    </message>
    <message>
      <location filename="../../app/explore/page.py" />
      <source>Making a practice corpus</source>
      <translation>Creando un corpus de práctica</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>noun</source>
      <translation>sustantivo</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>verb</source>
      <translation>verbo</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>adjective</source>
      <translation>adjetivo</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>adverb</source>
      <translation>adverbio</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Same meaning (synonym)</source>
      <translation>Igual sentido (sinónimo)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Opposite (antonym)</source>
      <translation>Contrario (antónimo)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Broader (hypernym)</source>
      <translation>Más general (hiperónimo)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Narrower (hyponym)</source>
      <translation>Más concreto (hipónimo)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Part of (holonym)</source>
      <translation>Parte de (holónimo)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Has parts (meronym)</source>
      <translation>Consta de (merónimo)</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Similar</source>
      <translation>Parecido</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Of the same root</source>
      <translation>De la misma raíz</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Part of speech</source>
      <translation>Categoría gramatical</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>&amp;Word</source>
      <translation>Pala&amp;bra</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Se&amp;nse</source>
      <translation>Se&amp;ntido</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>WordNet graph</source>
      <translation>Grafo de WordNet</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>In WordNet, words with one sense form a set, and relations join the sets. A word has several senses, each in its own place. Choose any set to walk to it.</source>
      <translation>En WordNet, las palabras con un mismo sentido forman un conjunto, y las relaciones unen los conjuntos. Una palabra tiene varios sentidos, cada uno en su lugar. Elija un conjunto para ir a él.</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Back</source>
      <comment>to the sense before</comment>
      <translation>Atrás</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>from “{hypernym}”</source>
      <translation>por «{hypernym}»</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Three answers to “what does a word mean?” Choose another sense: the features and relations change, but the contexts mix all the senses, since a text does not mark them.</source>
      <translation>Tres respuestas a «¿qué significa una palabra?» Elija otro sentido: los rasgos y las relaciones cambian, pero los contextos mezclan todos los sentidos, porque un texto no los marca.</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Features</source>
      <translation>Rasgos</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>What is true of it</source>
      <translation>Lo que es cierto de ella</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Relations</source>
      <translation>Relaciones</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Its place among other words</source>
      <translation>Su lugar entre otras palabras</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Contexts</source>
      <translation>Contextos</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>The company it keeps</source>
      <translation>Las palabras que la acompañan</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Just before it</source>
      <translation>Justo antes</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>Just after it</source>
      <translation>Justo después</translation>
    </message>
    <message>
      <location filename="../../app/explore/sense_views.py" />
      <source>In similar company</source>
      <translation>En contextos parecidos</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>The window on “{word}”</source>
      <translation>La ventana sobre «{word}»</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>Skip-gram and CBOW</source>
      <translation>Skip-gram y CBOW</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>Word2vec slides a window over the text. Skip-gram predicts each neighbour from the word in the middle, and CBOW that word from its neighbours. Each pair moves the vectors.</source>
      <translation>Word2vec desliza una ventana por el texto. Skip-gram predice cada vecina a partir de la palabra del centro, y CBOW esa palabra a partir de sus vecinas. Cada par mueve los vectores.</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>Sentences</source>
      <translation>Oraciones</translation>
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
      <translation>Método</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>&amp;Next pair</source>
      <translation>&amp;Un par</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>&amp;Train</source>
      <translation>E&amp;ntrenar</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>&amp;Reset</source>
      <translation>Reini&amp;ciar</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>The window and its pairs</source>
      <translation>La ventana y sus pares</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>&amp;Window</source>
      <translation>Ven&amp;tana</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>S&amp;top</source>
      <translation>&amp;Detener</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>P(word | {given}), likeliest first</source>
      <translation>P(palabra | {given}), de más a menos probable</translation>
    </message>
    <message>
      <location filename="../../app/explore/skip_gram_view.py" />
      <source>The vectors v. Pairs learned: {pairs:,}. Loss: {loss:.2f}</source>
      <translation>Los vectores v. Pares aprendidos: {pairs:,}. Pérdida: {loss:.2f}</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Six plays of Shakespeare’s</source>
      <translation>Seis obras de Shakespeare</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>The text chosen below</source>
      <translation>El texto elegido abajo</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Term-document matrix</source>
      <translation>Matriz término-documento</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>A word’s row of counts is its vector, and the cosine says how alike two rows are. TF-IDF weighs down the words that are in many documents. Choose any figure to see its sum.</source>
      <translation>La fila de recuentos de una palabra es su vector, y el coseno dice cuánto se parecen dos filas. TF-IDF resta peso a las palabras que están en muchos documentos. Elija una cifra para ver su cálculo.</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Type up to six of your own</source>
      <translation>Hasta seis suyas</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>&amp;TF-IDF</source>
      <translation>T&amp;F-IDF</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Cosines</source>
      <translation>Cosenos</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>cosine</source>
      <translation>coseno</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Docume&amp;nts</source>
      <translation>Docume&amp;ntos</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>Not in the text: {words}.</source>
      <translation>No está en el texto: {words}.</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>TF-IDF only rescales each row, so no cosine changes.</source>
      <translation>TF-IDF solo reescala cada fila: ningún coseno cambia.</translation>
    </message>
    <message>
      <location filename="../../app/explore/term_document_view.py" />
      <source>A word that is in every document weighs 0, and has no cosine: {words}.</source>
      <translation>Una palabra que está en todos los documentos pesa 0 y no tiene coseno: {words}.</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Get {title} ({size})…</source>
      <translation>Obtener {title} ({size})…</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Subwords</source>
      <translation>Subpalabras</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>No list holds every word. So begin with letters, and merge the commonest pair in the text, again and again. The mark ␣ is a space.</source>
      <translation>Ninguna lista contiene todas las palabras. Así que se parte de las letras y se une, una y otra vez, el par más frecuente del texto. El signo ␣ es un espacio.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/explore/transformer_views.py" />
      <source>After {n:,} merges</source>
      <translation>
        <numerusform>Tras {n:,} unión</numerusform>
        <numerusform>Tras {n:,} uniones</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>As {title} splits it</source>
      <translation>Como la divide {title}</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>its row in the table of embeddings, and all that the network is told</source>
      <translation>su fila en la tabla de incrustaciones, y todo lo que se le dice a la red</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Heads</source>
      <translation>Cabezas</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Attended to</source>
      <translation>Atendida</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Attending</source>
      <translation>Atiende</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>{title}, layer {layer}, head {head}.</source>
      <translation>{title}, capa {layer}, cabeza {head}.</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>This is a recording: get the model to try your own sentence.</source>
      <translation>Esto es una grabación: descargue el modelo para probar su propia frase.</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Only the first {most} subwords fit.</source>
      <translation>Solo caben las primeras {most} subpalabras.</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>Head {n}</source>
      <translation>Cabeza {n}</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>In each head of each layer, a subword shares its attention among itself and those before it. A head with nothing to find rests on the start, &lt;s&gt;.</source>
      <translation>En cada cabeza de cada capa, una subpalabra reparte su atención entre ella misma y las anteriores. Una cabeza que no encuentra nada descansa en el inicio, &lt;s&gt;.</translation>
    </message>
    <message>
      <location filename="../../app/explore/transformer_views.py" />
      <source>&amp;Layer</source>
      <translation>&amp;Capa</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Male and female</source>
      <translation>Masculino y femenino</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Capital cities</source>
      <translation>Capitales</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Comparatives</source>
      <translation>Comparativos</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>The past tense</source>
      <translation>El pasado</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>One that fails</source>
      <translation>Una que falla</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Three kinds of thing</source>
      <translation>Tres clases de cosas</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>English (GloVe)</source>
      <translation>Inglés (GloVe)</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Import a file…</source>
      <translation>Importar un archivo…</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>GloVe and word2vec files (*.txt *.vec *.bin *.gz *.bz2 *.xz *.zip)</source>
      <translation>Archivos GloVe y word2vec (*.txt *.vec *.bin *.gz *.bz2 *.xz *.zip)</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Import word vectors</source>
      <translation>Importar vectores de palabras</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Importing {name}</source>
      <translation>Importando {name}</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Vec&amp;tors</source>
      <translation>Vec&amp;tores</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Neighbours</source>
      <translation>Vecinas</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Words that are used alike get vectors that point alike. Each bar is the cosine of the angle between two vectors: choose one to see its sum.</source>
      <translation>Las palabras de uso parecido reciben vectores de dirección parecida. Cada barra es el coseno del ángulo entre dos vectores: elija una para ver su cálculo.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Nearest</source>
      <translation>Las más cercanas</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Next nearest</source>
      <translation>Las siguientes</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Nearest to “{word}”</source>
      <translation>Las más cercanas a «{word}»</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>The arrow between two words stands for their relation. Start the same arrow at a third word, and see which words lie nearest to where it ends.</source>
      <translation>La flecha entre dos palabras representa su relación. Trace la misma flecha desde una tercera palabra y vea qué palabras quedan más cerca de su punta.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Word {n}</source>
      <translation>Palabra {n}</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Analogy</source>
      <translation>Analogía</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Answers</source>
      <translation>Respuestas</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>as</source>
      <comment>a is to b as c is to d</comment>
      <translation>como</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>is to</source>
      <translation>es a</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>is to ?</source>
      <translation>es a…</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Examp&amp;le</source>
      <translation>Ejemp&amp;lo</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>On a plane that is fitted to the three words and the first answer.</source>
      <translation>En un plano ajustado a las tres palabras y a la primera respuesta.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Cosine with the arrow’s end</source>
      <translation>Coseno con la punta</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Vectors have many dimensions, and a plane shows two. Type any words, and join two with a colon for an arrow: pairs with the same relation have arrows that point alike.</source>
      <translation>Los vectores tienen muchas dimensiones, y un plano muestra dos. Escriba palabras y una dos con dos puntos para trazar una flecha: los pares con la misma relación tienen flechas de dirección parecida.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Up to {most} words</source>
      <translation>Hasta {most} palabras</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Upwards is the arrows’ mean direction.</source>
      <translation>Arriba es la dirección media de las flechas.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>The first two principal components.</source>
      <translation>Las dos primeras componentes principales.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>The plane shows {share:.0%} of the variance.</source>
      <translation>El plano muestra el {share:.0%} de la varianza.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>In full, the arrows’ mean cosine is {cosine:.2f}.</source>
      <translation>En todo el espacio, su coseno medio es {cosine:.2f}.</translation>
    </message>
    <message>
      <location filename="../../app/explore/vector_views.py" />
      <source>Left out, as unknown to these vectors or past the first {most}: {words}</source>
      <translation>Omitidas, por no estar en estos vectores o pasar de las {most} primeras: {words}</translation>
    </message>
    <message>
      <location filename="../../app/explore/view.py" />
      <source>Loading…</source>
      <translation>Cargando…</translation>
    </message>
    <message>
      <location filename="../../app/generate/card.py" />
      <source>Generated text</source>
      <translation>Texto generado</translation>
    </message>
    <message>
      <location filename="../../app/generate/card.py" />
      <source>To Write</source>
      <translation>→ Escribir</translation>
    </message>
    <message>
      <location filename="../../app/generate/card.py" />
      <source>To Compare</source>
      <translation>→ Comparar</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Greed&amp;y</source>
      <translation>V&amp;oraz</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source> words</source>
      <translation> palabras</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>One se&amp;ntence</source>
      <translation>Una ora&amp;ción</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Ne&amp;w seed each time</source>
      <translation>Semilla nueva cada ve&amp;z</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Always take the likeliest word</source>
      <translation>Tomar siempre la palabra más probable</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Stop at the end of the sentence</source>
      <translation>Parar al final de la oración</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Lower is safer; above 1 it grows wild</source>
      <translation>Más baja es más prudente; por encima de 1 se desboca</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Draw only from this many of the likeliest words</source>
      <translation>Elegir solo entre este número de palabras más probables</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Draw only from the likeliest words that make up this much</source>
      <translation>Elegir solo entre las palabras más probables que suman esta proporción</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Temperat&amp;ure</source>
      <translation>Temperat&amp;ura</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>Top-&amp;k</source>
      <translation>Top-&amp;k</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>T&amp;op-p</source>
      <translation>&amp;Top-p</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>&amp;Length</source>
      <translation>Lo&amp;ngitud</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>&amp;Samples</source>
      <translation>Mue&amp;stras</translation>
    </message>
    <message>
      <location filename="../../app/generate/controls.py" />
      <source>See&amp;d</source>
      <translation>Sem&amp;illa</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Generate</source>
      <translation>Generar</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Prompt</source>
      <translation>Comienzo</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Leave this empty to let the model begin</source>
      <translation>Déjelo vacío para que empiece el modelo</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>&amp;Generate</source>
      <translation>&amp;Generar</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Samples</source>
      <translation>Muestras</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>What might the model write?</source>
      <translation>¿Qué podría escribir el modelo?</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Begin with</source>
      <translation>Empezar con</translation>
    </message>
    <message>
      <location filename="../../app/generate/page.py" />
      <source>Words are drawn at random: the stronger a shade, the less likely the word. Click one to see what else might have come.</source>
      <translation>Las palabras salen al azar: cuanto más fuerte el tono, menos probable. Haga clic en una para ver qué otras podían salir.</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Full stop</source>
      <translation>Punto</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Comma</source>
      <translation>Coma</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Question mark</source>
      <translation>Signo de interrogación</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Exclamation mark</source>
      <translation>Signo de exclamación</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Apostrophe</source>
      <translation>Apóstrofo</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Quotation mark</source>
      <translation>Comillas</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Hyphen</source>
      <translation>Guion</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Colon</source>
      <translation>Dos puntos</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Semicolon</source>
      <translation>Punto y coma</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Opening bracket</source>
      <translation>Abrir paréntesis</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Closing bracket</source>
      <translation>Cerrar paréntesis</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Slash</source>
      <translation>Barra</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>Underscore</source>
      <translation>Guion bajo</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_button.py" />
      <source>On</source>
      <translation>Activado</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>L Ctrl</source>
      <translation>Ctrl izq.</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>R Ctrl</source>
      <translation>Ctrl der.</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>L Shift</source>
      <translation>Mayús izq.</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>R Shift</source>
      <translation>Mayús der.</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>L Option</source>
      <translation>Opción izq.</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/key_titles.py" />
      <source>R Option</source>
      <translation>Opción der.</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/keys.py" />
      <source>On-screen keyboard</source>
      <translation>Teclado en pantalla</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/keys.py" />
      <source>{key} lock</source>
      <translation>{key} fijo</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/likely_keys.py" />
      <source>Likely key: {key}</source>
      <translation>Tecla probable: {key}</translation>
    </message>
    <message>
      <location filename="../../app/keyboard/likely_keys.py" />
      <source>Likely keys</source>
      <translation>Teclas probables</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Counts runs of words. It is ready in seconds, and best for a small text.</source>
      <translation>Cuenta secuencias de palabras. Está listo en segundos y es lo mejor para un texto corto.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Learns from a window of a few words. It takes minutes, and needs a long text.</source>
      <translation>Aprende de una ventana de pocas palabras. Tarda minutos y necesita un texto largo.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Learns from the whole sentence. It takes minutes, and needs a long text.</source>
      <translation>Aprende de la oración entera. Tarda minutos y necesita un texto largo.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. A word is the passages that hold it, with rare words weighted up.</source>
      <translation>Para «Analizar». Una palabra se describe por los pasajes que la contienen; las raras pesan más.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. TF-IDF reduced to 100 dimensions, so that words of one topic are near.</source>
      <translation>Para «Analizar». TF-IDF reducido a 100 dimensiones, de modo que las palabras de un tema quedan cerca.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. A word is the counts of the words around it.</source>
      <translation>Para «Analizar». Una palabra se describe por los recuentos de las que la rodean.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. HAL’s counts as probabilities, reduced to 100 dimensions.</source>
      <translation>Para «Analizar». Los recuentos de HAL como probabilidades, reducidos a 100 dimensiones.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. Vectors that learn to predict a word’s neighbours.</source>
      <translation>Para «Analizar». Vectores que aprenden a predecir las vecinas de una palabra.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>For Explore. Vectors that learn to predict a word from its neighbours.</source>
      <translation>Para «Analizar». Vectores que aprenden a predecir una palabra a partir de sus vecinas.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Name</source>
      <translation>&amp;Nombre</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Mix models</source>
      <translation>Mezclar modelos</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Mix</source>
      <translation>Mezclar</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>mixture</source>
      <comment>the name that a new one is given</comment>
      <translation>mezcla</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>No text: use the weights above</source>
      <translation>Sin texto: usar los pesos de arriba</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Weight of {title}</source>
      <translation>Peso de {title}</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>A mixture averages the probabilities of its parts. Give their weights, or have them fitted on a text like the one that you will write.</source>
      <translation>Una mezcla promedia las probabilidades de sus partes. Indique sus pesos o haga que se ajusten con un texto parecido al que va a escribir.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Fit the weights on</source>
      <translation>&amp;Ajustar los pesos con</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Mixing {name}</source>
      <translation>Mezclando {name}</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Train a model</source>
      <translation>Entrenar un modelo</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Train</source>
      <translation>Entrenar</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Text to train on</source>
      <translation>Texto de entrenamiento</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Advanced</source>
      <translation>Avanzado</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add .txt or .md files, or drop them here. They stay on this machine.</source>
      <translation>Añada archivos .txt o .md, o suéltelos aquí. No salen de este equipo.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add &amp;files…</source>
      <translation>Aña&amp;dir archivos…</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add a f&amp;older…</source>
      <translation>Añadir &amp;una carpeta…</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Remove</source>
      <translation>&amp;Quitar</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Kind</source>
      <translation>&amp;Tipo</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add a file or a folder to train on.</source>
      <translation>Añada un archivo o una carpeta con que entrenar.</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Training {name}</source>
      <translation>Entrenando {name}</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Searched for; or such as 0.6, 0.3, 0.1</source>
      <translation>Se buscan; o, por ejemplo, 0.6, 0.3, 0.1</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source> times or fewer</source>
      <translation> veces o menos</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source> times or more</source>
      <translation> veces o más</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Taken from the training text</source>
      <translation>Tomado del texto de entrenamiento</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>The text is &amp;tokenized: a sentence a line, split at spaces</source>
      <translation>El texto está tokenizado: una oración por &amp;línea, dividida por espacios</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Or&amp;der</source>
      <translation>&amp;Orden</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Smoothing</source>
      <translation>&amp;Suavizado</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Alpha</source>
      <translation>&amp;Alfa</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Weights</source>
      <translation>&amp;Pesos</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Dro&amp;p n-grams seen</source>
      <translation>D&amp;escartar n-gramas vistos</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Words in the window</source>
      <translation>&amp;Palabras en la ventana</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Minutes, at most</source>
      <translation>&amp;Minutos, como máximo</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Seed</source>
      <translation>&amp;Semilla</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>K&amp;eep words seen</source>
      <translation>&amp;Conservar palabras vistas</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>&amp;Held-out text</source>
      <translation>Texto de &amp;validación</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add files</source>
      <translation>Añadir archivos</translation>
    </message>
    <message>
      <location filename="../../app/models/dialogs.py" />
      <source>Add a folder</source>
      <translation>Añadir una carpeta</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>ARPA models and word vectors (*.arpa *.lm *.txt *.vec *.bin *.gz *.bz2 *.xz *.zip)</source>
      <translation>Modelos ARPA y vectores de palabras (*.arpa *.lm *.txt *.vec *.bin *.gz *.bz2 *.xz *.zip)</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>ARPA models (*.arpa *.lm *.gz *.bz2 *.xz)</source>
      <translation>Modelos ARPA (*.arpa *.lm *.gz *.bz2 *.xz)</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Drop your own text here (mail, papers, another language) and Foreword learns to write like it. Then select that model and English, with Ctrl held, and mix them: the mixture knows your words as well as everyone’s.</source>
      <translation>Suelte aquí sus propios textos (correos, artículos, otro idioma) y Foreword aprenderá a escribir igual. Después seleccione ese modelo e Inglés, con Ctrl pulsado, y mézclelos: la mezcla conoce sus palabras además de las de todos.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Lower perplexity is better. The percentages come from typing up to {words:,} words of the text with five suggestions.</source>
      <translation>Cuanto menor es la perplejidad, mejor. Los porcentajes resultan de teclear hasta {words:,} palabras del texto con cinco sugerencias.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Evaluation</source>
      <translation>Evaluación</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Learning curve</source>
      <translation>Curva de aprendizaje</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Epochs</source>
      <translation>Épocas</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Loss (lower is better)</source>
      <translation>Pérdida (menos es mejor)</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Make it yours</source>
      <translation>Su propio modelo</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>You can go on writing meanwhile.</source>
      <translation>Mientras tanto puede seguir escribiendo.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Validation</source>
      <translation>Validación</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Training</source>
      <comment>the text that is trained on</comment>
      <translation>Entrenamiento</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>{name} is ready</source>
      <translation>{name} está listo</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Made {name}: {summary}.</source>
      <translation>Se ha creado {name}: {summary}.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Models</source>
      <translation>Modelos</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Train a mo&amp;del…</source>
      <translation>En&amp;trenar un modelo…</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>&amp;Import…</source>
      <translation>&amp;Importar…</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>&amp;Use</source>
      <translation>U&amp;sar</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Mi&amp;x…</source>
      <translation>Me&amp;zclar…</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Eva&amp;luate…</source>
      <translation>Eval&amp;uar…</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Re&amp;name…</source>
      <translation>Re&amp;nombrar…</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Repair</source>
      <translation>Reparar</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Download again any file that is missing or damaged, and use it</source>
      <translation>Volver a descargar los archivos que falten o estén dañados, y usar el modelo</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Rem&amp;ove</source>
      <translation>&amp;Quitar</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Select two or more models, with Ctrl held</source>
      <translation>Seleccione dos o más modelos con Ctrl pulsado</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Measure the selected models on a text that they have not seen</source>
      <translation>Medir los modelos seleccionados con un texto que no hayan visto</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Library</source>
      <translation>Biblioteca</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Another job is running. Wait for it, or cancel it.</source>
      <translation>Hay otra tarea en curso. Espere a que termine o cancélela.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Exported networks ({manifest});;All files (*)</source>
      <translation>Redes exportadas ({manifest});;Todos los archivos (*)</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Import a model</source>
      <translation>Importar un modelo</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Import the model</source>
      <translation>Importar el modelo</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Import</source>
      <translation>Importar</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Choose a text to test on</source>
      <translation>Elegir un texto de prueba</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Evaluating on {name}</source>
      <translation>Evaluando con {name}</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Export the model</source>
      <translation>Exportar el modelo</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Exporting {title}</source>
      <translation>Exportando {title}</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Exported</source>
      <translation>Exportado</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>The model has been written.</source>
      <translation>El modelo se ha guardado.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Rename the model</source>
      <translation>Renombrar el modelo</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Rename</source>
      <translation>Renombrar</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Delete {title} from this machine?</source>
      <translation>¿Eliminar {title} de este equipo?</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Delete</source>
      <comment>a model</comment>
      <translation>Eliminar</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>Cancelled</source>
      <translation>Cancelado</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>The library is as it was.</source>
      <translation>La biblioteca sigue como estaba.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>{name} is ready.</source>
      <translation>{name} está listo.</translation>
    </message>
    <message>
      <location filename="../../app/models/page.py" />
      <source>That did not work</source>
      <translation>No ha funcionado</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>Foreword cannot follow the real keyboard on this desktop.</source>
      <translation>Foreword no puede seguir el teclado físico en este escritorio.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>No text is selected, or its program does not tell it.</source>
      <translation>No hay texto seleccionado, o su programa no lo comunica.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>This field may hold a password.</source>
      <translation>Este campo podría contener una contraseña.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>Not now</source>
      <translation>Ahora no</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>Turn off in {program}</source>
      <translation>Desactivar en {program}</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>For “{word}”:</source>
      <translation>Para «{word}»:</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>Ignore</source>
      <translation>Ignorar</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/caret_bar.py" />
      <source>Settings…</source>
      <translation>Ajustes…</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/correction_mark.py" />
      <source>Correction</source>
      <translation>Corrección</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Click</source>
      <translation>Clic</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Double click</source>
      <translation>Doble clic</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Right click</source>
      <translation>Clic derecho</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Drag</source>
      <translation>Arrastrar</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Scroll ↑</source>
      <translation>Desplazar ↑</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Scroll ↓</source>
      <translation>Desplazar ↓</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Keep on</source>
      <translation>Mantener</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/dwell_mouse.py" />
      <source>Mouse</source>
      <translation>Ratón</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Stop following</source>
      <translation>Dejar de seguir</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Write here instead, press Copy, and paste into the other program.</source>
      <translation>Escriba aquí, pulse «Copiar» y pegue el texto en el otro programa.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Your text</source>
      <translation>Su texto</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>A menu hides the pointer from Foreword on this desktop, so it has been closed. Use the program’s keyboard shortcuts instead.</source>
      <translation>En este escritorio un menú le oculta el puntero a Foreword, así que se ha cerrado. Use los atajos de teclado del programa.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Foreword keyboard (private)</source>
      <translation>Teclado de Foreword (privado)</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Foreword keyboard</source>
      <translation>Teclado de Foreword</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Show words</source>
      <translation>Mostrar palabras</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Following is paused. {key} resumes it.</source>
      <translation>El seguimiento está en pausa. {key} lo reanuda.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/floating.py" />
      <source>Foreword is following what you type. {key} pauses it.</source>
      <translation>Foreword sigue lo que escribe. {key} pausa el seguimiento.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/sending.py" />
      <source>The text is copied. Paste it into the other program.</source>
      <translation>El texto está copiado. Péguelo en el otro programa.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Start the bar when I log in</source>
      <translation>Iniciar la barra al iniciar sesión</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Be an input method, through IBus</source>
      <translation>Actuar como método de entrada, mediante IBus</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Programs in which it is off (choose “…” in the bar)</source>
      <translation>Programas en los que está desactivada (elija «…» en la barra)</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Programs in which it is on, though a password may show</source>
      <translation>Programas en los que está activada, aunque podría verse una contraseña</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Turn on again</source>
      <translation>Volver a activar</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Ask again</source>
      <translation>Volver a preguntar</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>This takes effect when Foreword next starts.</source>
      <translation>Surtirá efecto la próxima vez que se inicie Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Foreword reaches other programs through {route}.</source>
      <translation>Foreword llega a otros programas mediante {route}.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/setting_rows.py" />
      <source>Foreword cannot type into other programs on this display.</source>
      <translation>Foreword no puede escribir en otros programas en esta pantalla.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/surface.py" />
      <source>Suggest in {program}</source>
      <translation>Sugerir en {program}</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/surface.py" />
      <source>The program’s caret did not reach the word, so it has not been changed.</source>
      <translation>El cursor del programa no llegó a la palabra, así que no se ha cambiado.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/tray.py" />
      <source>Another copy of Foreword is already suggesting in other programs.</source>
      <translation>Otra instancia de Foreword ya está sugiriendo en otros programas.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/tray.py" />
      <source>Could not write {path}.</source>
      <translation>No se ha podido escribir {path}.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/tray.py" />
      <source>Go to another program and type: suggestions will appear beside the caret. {key} pauses them. A browser that is open now may need to be restarted.</source>
      <translation>Vaya a otro programa y escriba: las sugerencias aparecerán junto al cursor. {key} las pone en pausa. Puede que haya que reiniciar un navegador que ya esté abierto.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/tray.py" />
      <source>Foreword (paused)</source>
      <translation>Foreword (en pausa)</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Opening the trial’s window</source>
      <translation>Abrir la ventana de prueba</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Its process did not answer.</source>
      <translation>Su proceso no ha respondido.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Keeping the keyboard in the trial’s window</source>
      <translation>Mantener el teclado en la ventana de prueba</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Typing</source>
      <translation>Tecleando</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>The text did not arrive.</source>
      <translation>El texto no ha llegado.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Try again, and leave the trial’s window in front.</source>
      <translation>Vuelva a intentarlo y deje la ventana de prueba delante.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Reading it back</source>
      <translation>Volver a leer el texto</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>The field did not tell its text.</source>
      <translation>El campo no ha comunicado su texto.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>The bar will not show beside the caret.</source>
      <translation>La barra no aparecerá junto al cursor.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Finding the caret</source>
      <translation>Encontrar el cursor</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>The word was not replaced.</source>
      <translation>La palabra no se ha sustituido.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>A pick that corrects</source>
      <translation>Una elección que corrige</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Selected text cannot be read aloud.</source>
      <translation>El texto seleccionado no se puede leer en voz alta.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Reading a selection</source>
      <translation>Leer una selección</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Foreword did not recognise it as one.</source>
      <translation>Foreword no lo ha reconocido como tal.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Telling a password field</source>
      <translation>Reconocer un campo de contraseña</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Reaching other programs</source>
      <translation>Llegar a otros programas</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Listening to the real keyboard</source>
      <translation>Seguir el teclado físico</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>This is Foreword’s voice.</source>
      <translation>Esta es la voz de Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>No loudspeaker or headphones could be opened.</source>
      <translation>No se pudo abrir ningún altavoz ni auriculares.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>The voice did not finish.</source>
      <translation>La voz no ha terminado.</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Speaking</source>
      <translation>Hablar</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial.py" />
      <source>Ending the trial</source>
      <translation>Terminar la prueba</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial_form.py" />
      <source>Foreword’s trial</source>
      <translation>Prueba de Foreword</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial_form.py" />
      <source>Text</source>
      <translation>Texto</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial_form.py" />
      <source>Hidden text</source>
      <translation>Texto oculto</translation>
    </message>
    <message>
      <location filename="../../app/other_programs/trial_form.py" />
      <source>Foreword types here by itself. Press no key. If nothing happens, click here.</source>
      <translation>Foreword escribe aquí por sí solo. No pulse ninguna tecla. Si no ocurre nada, haga clic aquí.</translation>
    </message>
    <message>
      <location filename="../../app/pages/page.py" />
      <source>On-screen keys</source>
      <translation>Teclas en pantalla</translation>
    </message>
    <message>
      <location filename="../../app/pages/page.py" />
      <source>Other models</source>
      <translation>Otros modelos</translation>
    </message>
    <message>
      <location filename="../../app/pages/page.py" />
      <source>Show up to {most} other models side by side</source>
      <translation>Mostrar hasta {most} modelos más en paralelo</translation>
    </message>
    <message>
      <location filename="../../app/pages/page.py" />
      <source>{title} (choose it as the model once, to download it)</source>
      <translation>{title} (elíjalo una vez como modelo para descargarlo)</translation>
    </message>
    <message>
      <location filename="../../app/pages/word_menu.py" />
      <source>Finding other words for “{word}”…</source>
      <translation>Buscando otras palabras para «{word}»…</translation>
    </message>
    <message>
      <location filename="../../app/pages/word_menu.py" />
      <source>No other words are known for this one</source>
      <translation>No se conocen otras palabras para esta</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/adaptation.py" />
      <source>about {n} minutes</source>
      <translation>
        <numerusform>cerca de {n} minuto</numerusform>
        <numerusform>unos {n} minutos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>The model is adapting to your writing. The main window shows how far it is.</source>
      <translation>El modelo se está adaptando a sus textos. La ventana principal muestra el progreso.</translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>SmolLM2 can adapt to your writing. The model in use cannot.</source>
      <translation>SmolLM2 puede adaptarse a sus textos. El modelo en uso no puede.</translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>The model can adapt to your writing once {fewest} words are kept. So far there are {words}.</source>
      <translation>El modelo podrá adaptarse a sus textos cuando haya {fewest} palabras conservadas. Por ahora hay {words}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/adaptation.py" />
      <source>The model can adapt to {n:,} words of your writing, in {duration}.</source>
      <translation>
        <numerusform>El modelo puede adaptarse a {n:,} palabra de sus textos, en {duration}.</numerusform>
        <numerusform>El modelo puede adaptarse a {n:,} palabras de sus textos, en {duration}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>The model is adapted to your writing. Nothing is new since.</source>
      <translation>El modelo está adaptado a sus textos. No hay nada nuevo desde entonces.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/adaptation.py" />
      <source>The model is adapted to your writing. You have written {n:,} words since.</source>
      <translation>
        <numerusform>El modelo está adaptado a sus textos. Desde entonces ha escrito {n:,} palabra.</numerusform>
        <numerusform>El modelo está adaptado a sus textos. Desde entonces ha escrito {n:,} palabras.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>Adapting</source>
      <translation>Adaptando</translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>Some of your sentences were deleted meanwhile. Adapt again.</source>
      <translation>Entretanto se han eliminado algunas de sus oraciones. Repita la adaptación.</translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>Foreword has adapted to your writing, and now predicts it better.</source>
      <translation>Foreword se ha adaptado a sus textos y ahora los predice mejor.</translation>
    </message>
    <message>
      <location filename="../../app/personal/adaptation.py" />
      <source>Adapting did not predict your writing any better, so nothing has changed. Try again when you have written more.</source>
      <translation>La adaptación no ha mejorado la predicción de sus textos, así que nada ha cambiado. Vuelva a intentarlo cuando haya escrito más.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} recordings</source>
      <translation>
        <numerusform>{n:,} grabación</numerusform>
        <numerusform>{n:,} grabaciones</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} words</source>
      <translation>
        <numerusform>{n:,} palabra</numerusform>
        <numerusform>{n:,} palabras</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} kept sentences</source>
      <translation>
        <numerusform>{n:,} oración conservada</numerusform>
        <numerusform>{n:,} oraciones conservadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} drafts</source>
      <translation>
        <numerusform>{n:,} borrador</numerusform>
        <numerusform>{n:,} borradores</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} models of your own</source>
      <translation>
        <numerusform>{n:,} modelo propio</numerusform>
        <numerusform>{n:,} modelos propios</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} voices of your own</source>
      <translation>
        <numerusform>{n:,} voz propia</numerusform>
        <numerusform>{n:,} voces propias</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/contents.py" />
      <source>{n:,} phrases</source>
      <translation>
        <numerusform>{n:,} frase</numerusform>
        <numerusform>{n:,} frases</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/contents.py" />
      <source>It holds {counts}, and your settings.</source>
      <translation>Contiene {counts} y sus ajustes.</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/making.py" />
      <source>Choose a place outside Foreword's own folder for the backup.</source>
      <translation>Elija para la copia un lugar fuera de la carpeta de Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/making.py" />
      <source>Reading</source>
      <translation>Lectura</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/backup/making.py" />
      <source>{n:,} recordings are missing or damaged. Keep any older backup that has them.</source>
      <translation>
        <numerusform>{n:,} grabación falta o está dañada. Conserve las copias anteriores que la tengan.</numerusform>
        <numerusform>{n:,} grabaciones faltan o están dañadas. Conserve las copias anteriores que las tengan.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/making.py" />
      <source>The backup would be larger than {size}. Export and remove your largest models.</source>
      <translation>La copia superaría {size}. Exporte y quite sus modelos más grandes.</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/making.py" />
      <source>Writing</source>
      <translation>Escribiendo</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/restoring.py" />
      <source>The backup was not restored. {error}</source>
      <translation>La copia no se restauró. {error}</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/unpacking.py" />
      <source>{path} is damaged or incomplete. Nothing was changed.</source>
      <translation>{path} está dañado o incompleto. No se cambió nada.</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/unpacking.py" />
      <source>Restoring needs {size} of free space in {folder}. Nothing was changed.</source>
      <translation>Restaurar requiere {size} de espacio libre en {folder}. No se cambió nada.</translation>
    </message>
    <message>
      <location filename="../../app/personal/backup/unpacking.py" />
      <source>{path} is not a Foreword backup. Nothing was changed.</source>
      <translation>{path} no es una copia de seguridad de Foreword. No se cambió nada.</translation>
    </message>
    <message>
      <location filename="../../app/personal/drafts.py" />
      <source>A draft was damaged, and is now in {path}.</source>
      <translation>Un borrador estaba dañado y ahora está en {path}.</translation>
    </message>
    <message>
      <location filename="../../app/personal/drafts.py" />
      <source>Your draft is not being kept. {reason}</source>
      <translation>Su borrador no se está guardando. {reason}</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Import words</source>
      <translation>Importar palabras</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>This list can be read in several ways. &amp;Which is right?</source>
      <translation>Esta lista puede leerse de varias formas. ¿C&amp;uál es la correcta?</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Lists</source>
      <translation>Listas</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>The first {n:,} are shown.</source>
      <translation>Se muestran las {n:,} primeras entradas.</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Phrases</source>
      <translation>Frases</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Phrase</source>
      <translation>Frase</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Abbreviation</source>
      <translation>Abreviatura</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Never suggested</source>
      <translation>Nunca sugeridas</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Skipped</source>
      <translation>Omitidas</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Entry</source>
      <translation>Entrada</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Nothing in {name} can be imported.</source>
      <translation>No se puede importar nada de {name}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/import_preview.py" />
      <source>{n:,} entries of {name} will be imported.</source>
      <translation>
        <numerusform>Se importará {n:,} entrada de {name}.</numerusform>
        <numerusform>Se importarán {n:,} entradas de {name}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/import_preview.py" />
      <source>{n:,} entries are skipped.</source>
      <translation>
        <numerusform>Se omite {n:,} entrada.</numerusform>
        <numerusform>Se omiten {n:,} entradas.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>Words never to be suggested are also erased from your words and sentences.</source>
      <translation>Las palabras que nunca deben sugerirse se borran también de sus palabras y oraciones.</translation>
    </message>
    <message>
      <location filename="../../app/personal/import_preview.py" />
      <source>This looks like a whole dictionary, which would crowd out your own words.</source>
      <translation>Parece un diccionario entero, que desplazaría sus propias palabras.</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>Newest first</source>
      <translation>Las más recientes primero</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>&amp;Keep my sentences</source>
      <translation>Conservar &amp;mis oraciones</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>A&amp;dapt now</source>
      <translation>&amp;Adaptar ahora</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>Up to {most:,} words; then the oldest go.</source>
      <translation>Hasta {most:,} palabras; luego se van las antiguas.</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>The newest {count}. Search for others</source>
      <translation>Las {count} más recientes. Busque para ver otras</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>No more sentences will be kept. Delete those that are, and the model's adaptation to them?</source>
      <translation>No se conservarán más oraciones. ¿Eliminar las ya conservadas y la adaptación del modelo a ellas?</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>Delete them</source>
      <translation>Eliminarlas</translation>
    </message>
    <message>
      <location filename="../../app/personal/kept_sentences.py" />
      <source>Keep them</source>
      <translation>Conservarlas</translation>
    </message>
    <message>
      <location filename="../../app/personal/key_count.py" />
      <source>{share:.0%} of keys saved today · {n:,} in all</source>
      <translation>{share:.0%} de pulsaciones ahorradas hoy · {n:,} en total</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/key_count.py" />
      <source>{n:,} keys saved in all</source>
      <translation>
        <numerusform>{n:,} pulsación ahorrada en total</numerusform>
        <numerusform>{n:,} pulsaciones ahorradas en total</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/key_count.py" />
      <source>No keystrokes saved yet</source>
      <translation>Aún no se han ahorrado pulsaciones</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Word lists ({patterns});;All files (*)</source>
      <translation>Listas de palabras ({patterns});;Todos los archivos (*)</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Your writing ({patterns});;All files (*)</source>
      <translation>Sus textos ({patterns});;Todos los archivos (*)</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>My words</source>
      <translation>Mis palabras</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Search</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>New entry</source>
      <translation>Nueva entrada</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Abbreviation (optional)</source>
      <translation>Abreviatura (opcional)</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Uses</source>
      <translation>Usos</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Add</source>
      <translation>&amp;Añadir</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Edit the &amp;phrase…</source>
      <translation>Editar la &amp;frase…</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Remove selected</source>
      <translation>&amp;Quitar la selección</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Wipe all…</source>
      <translation>&amp;Borrar todo…</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>From a spreadsheet, Gboard, HeliBoard, Word, LibreOffice, Hunspell, AutoHotkey or espanso</source>
      <translation>Desde una hoja de cálculo, Gboard, HeliBoard, Word, LibreOffice, Hunspell, AutoHotkey o espanso</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Teach from files…</source>
      <translation>Aprender &amp;de archivos…</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Export…</source>
      <translation>&amp;Exportar…</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>&amp;Close</source>
      <translation>&amp;Cerrar</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>This is kept in {folder}, where only you can read it.</source>
      <translation>Esto se guarda en {folder}, donde solo usted puede leerlo.</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Nothing matches the search.</source>
      <translation>Nada coincide con la búsqueda.</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Nothing here yet.</source>
      <translation>Aún no hay nada aquí.</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Your names and new words first</source>
      <translation>Primero sus nombres y palabras nuevas</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Your names and new words first. Search for others</source>
      <translation>Primero sus nombres y palabras nuevas. Busque las demás</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>A word, such as a name</source>
      <translation>Una palabra, como un nombre</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>A phrase, such as “On my way!”</source>
      <translation>Una frase, como «¡Ya voy!»</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>A word to leave out</source>
      <translation>Una palabra que excluir</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Learn from your writing</source>
      <translation>Aprender de sus textos</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Learning</source>
      <translation>Aprendiendo</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/my_words.py" />
      <source>Learned from {n:,} words.</source>
      <translation>
        <numerusform>Se ha aprendido de {n:,} palabra.</numerusform>
        <numerusform>Se ha aprendido de {n:,} palabras.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Export words</source>
      <translation>Exportar palabras</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Erase all your words, phrases, recordings, pictures, sentences and pronunciations, the list of recent files, the model's adaptation to you, and every unsaved text, even those that are open? It cannot be undone.</source>
      <translation>¿Borrar todas sus palabras, frases, grabaciones, imágenes, oraciones y pronunciaciones, la lista de archivos recientes, la adaptación del modelo y todos los textos sin guardar, incluso los abiertos? No se puede deshacer.</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Erase</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Erase the voice {name} too? You can get it back only from its folder, or from a backup.</source>
      <translation>¿Borrar también la voz {name}? Solo se puede recuperar de su carpeta o de una copia de seguridad.</translation>
    </message>
    <message>
      <location filename="../../app/personal/my_words.py" />
      <source>Keep the voice</source>
      <translation>Conservar la voz</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/my_words.py" />
      <source>This also erases {n:,} recordings. Only a backup or an export could bring them back.</source>
      <translation>
        <numerusform>Esto también borra {n:,} grabación. Solo una copia de seguridad o una exportación podría recuperarla.</numerusform>
        <numerusform>Esto también borra {n:,} grabaciones. Solo una copia de seguridad o una exportación podría recuperarlas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/my_words.py" />
      <source>Imported {n:,} entries.</source>
      <translation>
        <numerusform>Se ha importado {n:,} entrada.</numerusform>
        <numerusform>Se han importado {n:,} entradas.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/own_misspellings.py" />
      <source>Likely misspellings</source>
      <translation>Probables faltas de ortografía</translation>
    </message>
    <message>
      <location filename="../../app/personal/own_misspellings.py" />
      <source>&amp;Add selected to my words</source>
      <translation>&amp;Añadir la selección a mis palabras</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/personal/own_misspellings.py" />
      <source>{n:,} of your words look misspelt. Each counts for the word beside it, and is not suggested. Select any that are right as they are, and add them.</source>
      <translation>
        <numerusform>{n:,} de sus palabras parece mal escrita. Cuenta como la palabra de al lado y no se sugiere. Si está bien así, selecciónela y añádala.</numerusform>
        <numerusform>{n:,} de sus palabras parecen mal escritas. Cada una cuenta como la palabra de al lado y no se sugiere. Seleccione las que estén bien así y añádalas.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/personal/own_misspellings.py" />
      <source>Counts for</source>
      <translation>Cuenta como</translation>
    </message>
    <message>
      <location filename="../../app/personal/phrase_editor.py" />
      <source>Edit the phrase</source>
      <translation>Editar la frase</translation>
    </message>
    <message>
      <location filename="../../app/personal/pictures.py" />
      <source>{name} is not a picture that can be shown. Use PNG, JPEG or SVG.</source>
      <translation>{name} no es una imagen que se pueda mostrar. Use PNG, JPEG o SVG.</translation>
    </message>
    <message>
      <location filename="../../app/platform/__init__.py" />
      <source>Wayland does not let Foreword type into other programs here.</source>
      <translation>Aquí Wayland no deja que Foreword escriba en otros programas.</translation>
    </message>
    <message>
      <location filename="../../app/platform/atspi/__init__.py" />
      <source>Foreword cannot read a field, find its caret or tell a password. Install at-spi2-core, and log in again.</source>
      <translation>Foreword no puede leer un campo, encontrar su cursor ni reconocer una contraseña. Instale at-spi2-core y vuelva a iniciar sesión.</translation>
    </message>
    <message>
      <location filename="../../app/platform/atspi/__init__.py" />
      <source>The accessibility bus (AT-SPI)</source>
      <translation>El bus de accesibilidad (AT-SPI)</translation>
    </message>
    <message>
      <location filename="../../app/platform/diagnosis.py" />
      <source>ok</source>
      <translation>bien</translation>
    </message>
    <message>
      <location filename="../../app/platform/diagnosis.py" />
      <source>FAILED</source>
      <translation>FALLO</translation>
    </message>
    <message>
      <location filename="../../app/platform/diagnosis.py" />
      <source>missing</source>
      <translation>falta</translation>
    </message>
    <message>
      <location filename="../../app/platform/edit_queue.py" />
      <source>The other program does not answer, so the rest was not typed.</source>
      <translation>El otro programa no responde, así que no se ha escrito el resto.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Install the package ibus, and log in again.</source>
      <translation>Instale el paquete ibus y vuelva a iniciar sesión.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Choose IBus as the desktop’s input method, or run “ibus-daemon -drx”.</source>
      <translation>Elija IBus como método de entrada del escritorio o ejecute «ibus-daemon -drx».</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>A running IBus</source>
      <translation>IBus en ejecución</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Run “foreword ibus”. Then what you type on a real keyboard can be learned.</source>
      <translation>Ejecute «foreword ibus». Así se podrá aprender lo que escriba en un teclado físico.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Foreword’s engine</source>
      <translation>El motor de Foreword</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Only its windows can refuse the focus here. Install the package xwayland.</source>
      <translation>Aquí solo sus ventanas pueden rechazar el foco. Instale el paquete xwayland.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>The floating keyboard types only in text fields. Install the package xdg-desktop-portal-gnome, or that of your desktop.</source>
      <translation>El teclado flotante solo escribe en campos de texto. Instale el paquete xdg-desktop-portal-gnome o el de su escritorio.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Outside GNOME, IBus does not tell it, so the bar sits at the foot of the screen.</source>
      <translation>Fuera de GNOME, IBus no la comunica, así que la barra queda al pie de la pantalla.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>The desktop’s portal</source>
      <translation>El portal del escritorio</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>The caret’s place</source>
      <translation>La posición del cursor</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/__init__.py" />
      <source>Turn on IBus under Other programs ▸ Settings, and start Foreword again.</source>
      <translation>Active IBus en Otros programas ▸ Ajustes y vuelva a iniciar Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/bridge.py" />
      <source>It is not needed: the next route serves.</source>
      <translation>No hace falta: sirve la vía siguiente.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/bridge.py" />
      <source>A running bridge</source>
      <translation>Un puente en marcha</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/bridge.py" />
      <source>Start Foreword with QT_QPA_PLATFORM=wayland.</source>
      <translation>Inicie Foreword con QT_QPA_PLATFORM=wayland.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/engine.py" />
      <source>Click in a text field first: Foreword can type only there.</source>
      <translation>Haga clic primero en un campo de texto: Foreword solo puede escribir ahí.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/portal.py" />
      <source>That key needs the desktop’s permission for “remote interaction”. Nothing leaves this machine. Allow it, and press the key again.</source>
      <translation>Esa tecla necesita el permiso del escritorio para la «interacción remota». Nada sale de este equipo. Concédalo y vuelva a pulsar la tecla.</translation>
    </message>
    <message>
      <location filename="../../app/platform/ibus/portal.py" />
      <source>The desktop does not let Foreword type outside text fields.</source>
      <translation>El escritorio no deja que Foreword escriba fuera de los campos de texto.</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/__init__.py" />
      <source>Keys that can be seen</source>
      <translation>Teclas visibles</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/permission.py" />
      <source>The Accessibility permission</source>
      <translation>El permiso de Accesibilidad</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/permission.py" />
      <source>In System Settings, under Privacy &amp; Security, then Accessibility, allow the program that starts Foreword (such as Terminal), and start Foreword again.</source>
      <translation>En Ajustes del Sistema, en Privacidad y seguridad y luego Accesibilidad, autorice el programa que inicia Foreword (como Terminal) y vuelva a iniciar Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/permission.py" />
      <source>In System Settings, under Privacy &amp; Security, then Accessibility, add Foreword with + and turn it on. If it is on already, first remove it with −. Then start it again.</source>
      <translation>En Ajustes del Sistema, en Privacidad y seguridad y luego Accesibilidad, añada Foreword con + y actívelo. Si ya está activado, quítelo antes con −. Después vuelva a iniciarlo.</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/permission.py" />
      <source>It was lost when Foreword was updated, though its switch still shows on. In System Settings, under Privacy &amp; Security, then Accessibility, remove Foreword with −, and add it with +. Then start it again.</source>
      <translation>Se perdió al actualizar Foreword, aunque su interruptor siga activado. En Ajustes del Sistema, en Privacidad y seguridad y luego Accesibilidad, quite Foreword con − y añádalo con +. Después vuelva a iniciarlo.</translation>
    </message>
    <message>
      <location filename="../../app/platform/macos/secure_input.py" />
      <source>A program has turned on Secure Input, so Foreword sees no keys, nor a switch that is a key. Leave any password field, or turn off Secure Keyboard Entry in Terminal’s menu.</source>
      <translation>Un programa ha activado la entrada segura, así que Foreword no ve ninguna tecla, ni un pulsador que sea una tecla. Salga de cualquier campo de contraseña o desactive la entrada de teclado segura en el menú de Terminal.</translation>
    </message>
    <message>
      <location filename="../../app/platform/pointer.py" />
      <source>This desktop does not tell Foreword where the pointer is. Use its own dwell click: in GNOME’s settings it is Hover Click, under Accessibility.</source>
      <translation>Este escritorio no le dice a Foreword dónde está el puntero. Use su propio clic por permanencia: en la configuración de GNOME está en Accesibilidad.</translation>
    </message>
    <message>
      <location filename="../../app/platform/programs.py" />
      <source>unnamed programs</source>
      <translation>programas sin nombre</translation>
    </message>
    <message>
      <location filename="../../app/platform/routes.py" />
      <source>IBus’s bridge to wlroots</source>
      <translation>Puente de IBus a wlroots</translation>
    </message>
    <message>
      <location filename="../../app/platform/routes.py" />
      <source>Wayland’s input method</source>
      <translation>el método de entrada de Wayland</translation>
    </message>
    <message>
      <location filename="../../app/platform/routes.py" />
      <source>Quartz events</source>
      <translation>eventos de Quartz</translation>
    </message>
    <message>
      <location filename="../../app/platform/wayland/__init__.py" />
      <source>The compositor</source>
      <translation>El compositor</translation>
    </message>
    <message>
      <location filename="../../app/platform/wayland/__init__.py" />
      <source>Nothing answers at WAYLAND_DISPLAY.</source>
      <translation>Nada responde en WAYLAND_DISPLAY.</translation>
    </message>
    <message>
      <location filename="../../app/platform/wayland/__init__.py" />
      <source>sway and other wlroots desktops have it. On GNOME, Foreword uses IBus.</source>
      <translation>sway y otros escritorios wlroots lo tienen. En GNOME, Foreword usa IBus.</translation>
    </message>
    <message>
      <location filename="../../app/platform/wayland/__init__.py" />
      <source>The {name} protocol</source>
      <translation>El protocolo {name}</translation>
    </message>
    <message>
      <location filename="../../app/platform/wayland/__init__.py" />
      <source>Run “pip install --upgrade PySide6”.</source>
      <translation>Ejecute «pip install --upgrade PySide6».</translation>
    </message>
    <message>
      <location filename="../../app/platform/windows/injector.py" />
      <source>Windows lets no keys reach a program that runs as administrator.</source>
      <translation>Windows no deja llegar teclas a un programa que se ejecuta como administrador.</translation>
    </message>
    <message>
      <location filename="../../app/platform/windows/injector.py" />
      <source>Windows did not take the keys.</source>
      <translation>Windows no ha aceptado las teclas.</translation>
    </message>
    <message>
      <location filename="../../app/platform/windows/pointer.py" />
      <source>Windows did not take the click.</source>
      <translation>Windows no ha aceptado el clic.</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/__init__.py" />
      <source>Foreword could not reach it: {cause}.</source>
      <translation>Foreword no ha podido conectar con él: {cause}.</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/__init__.py" />
      <source>The X server</source>
      <translation>El servidor X</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/__init__.py" />
      <source>The {name} extension</source>
      <translation>La extensión {name}</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/__init__.py" />
      <source>Turn it on in the X server’s settings.</source>
      <translation>Actívela en los ajustes del servidor X.</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/injector.py" />
      <source>The keyboard layout has no spare key for that character.</source>
      <translation>La distribución del teclado no tiene ninguna tecla libre para ese carácter.</translation>
    </message>
    <message>
      <location filename="../../app/platform/x11/injector.py" />
      <source>Another program holds one of the keys that Foreword was set to use.</source>
      <translation>Otro programa ocupa una de las teclas asignadas a Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/session.py" />
      <source>Adapting was stopped, since private mode reads nothing of yours.</source>
      <translation>La adaptación se ha detenido, porque el modo privado no lee nada suyo.</translation>
    </message>
    <message>
      <location filename="../../app/session.py" />
      <source>All that Foreword kept of your writing has been erased.</source>
      <translation>Se ha borrado todo lo que Foreword conservaba de sus textos.</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Back up everything</source>
      <translation>Hacer una copia de todo</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Backing up</source>
      <translation>Haciendo la copia</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Restore a backup</source>
      <translation>Restaurar una copia</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Your words are not read in private mode.</source>
      <translation>En el modo privado no se leen sus palabras.</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Backed up to {path}. {contents} Anyone who has the file can read it.</source>
      <translation>La copia está en {path}. {contents} Quien tenga el archivo puede leerlo.</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Checking the backup</source>
      <translation>Comprobando la copia</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Restore</source>
      <translation>Restaurar</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Your words, phrases and settings are as they were.</source>
      <translation>Sus palabras, frases y ajustes están como antes.</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Restored. To go back, choose File ▸ Undo the last restore.</source>
      <translation>Restaurado. Para volver atrás, elija Archivo ▸ Deshacer la última restauración.</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Foreword backups (*{suffix});;All files (*)</source>
      <translation>Copias de Foreword (*{suffix});;Todos los archivos (*)</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Go back to the words, phrases and settings that you had on {when}?</source>
      <translation>¿Volver a las palabras, frases y ajustes que tenía el {when}?</translation>
    </message>
    <message>
      <location filename="../../app/shell/backup.py" />
      <source>Restore the backup of {when}? {contents}

Its words, phrases, sentences and settings take the place of those here, and its drafts and models are added. You can undo this.</source>
      <translation>¿Restaurar la copia del {when}? {contents}

Sus palabras, frases, oraciones y ajustes sustituyen a los de aquí, y se añaden sus borradores y modelos. Puede deshacerlo.</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Download</source>
      <translation>Descargar</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>No thanks</source>
      <translation>No, gracias</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Measuring this computer</source>
      <translation>Midiendo este equipo</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Get better suggestions with {title}. It is on this computer already.</source>
      <translation>Obtenga mejores sugerencias con {title}. Ya está en este equipo.</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Use it</source>
      <translation>Usarlo</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>The download of {title} ({size}) is not finished.</source>
      <translation>La descarga de {title} ({size}) no ha terminado.</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Get better suggestions with {title}. It comes from Hugging Face once, then works offline.</source>
      <translation>Obtenga mejores sugerencias con {title}. Se descarga una vez de Hugging Face y luego funciona sin conexión.</translation>
    </message>
    <message>
      <location filename="../../app/shell/better_model.py" />
      <source>Download ({size})</source>
      <translation>Descargar ({size})</translation>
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
      <translation>El modelo, y dónde se ejecuta en este ordenador</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>&amp;Model: {title}</source>
      <translation>&amp;Modelo: {title}</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>Download {title} ({size}) from the Hugging Face hub?

It is downloaded once, and then works offline. Nothing that you write is sent.</source>
      <translation>¿Descargar {title} ({size}) del hub de Hugging Face?

Se descarga una sola vez y luego funciona sin conexión. No se envía nada de lo que escriba.</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>{title} ({size} download)</source>
      <translation>{title} (descarga de {size})</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>From the Hugging Face hub…</source>
      <translation>Del hub de Hugging Face…</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>From a folder…</source>
      <translation>De una carpeta…</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>Where it runs (now: {device})</source>
      <translation>Dónde se ejecuta (ahora: {device})</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>Choose a model's folder</source>
      <translation>Elegir la carpeta de un modelo</translation>
    </message>
    <message>
      <location filename="../../app/shell/chooser.py" />
      <source>The model's name on the hub, such as distilbert/distilgpt2:</source>
      <translation>El nombre del modelo en el hub, como distilbert/distilgpt2:</translation>
    </message>
    <message>
      <location filename="../../app/shell/coordinator.py" />
      <source>Download {model} in the main window first.</source>
      <translation>Descargue primero {model} en la ventana principal.</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Your text is still there, and you can go on.</source>
      <translation>Su texto sigue ahí, y puede continuar.</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>A report helps to get this mended. It says where in the program the fault was, and holds none of your text. Foreword sends it nowhere.</source>
      <translation>Un informe ayuda a corregir el fallo. Dice en qué parte del programa ocurrió y no contiene nada de su texto. Foreword no lo envía a ningún sitio.</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Show the report</source>
      <translation>Mostrar el informe</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Copy it</source>
      <translation>Copiarlo</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Save it…</source>
      <translation>Guardarlo…</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>Something went wrong inside Foreword</source>
      <translation>Algo ha fallado dentro de Foreword</translation>
    </message>
    <message>
      <location filename="../../app/shell/fault.py" />
      <source>It could not start. Your drafts and your words are kept.</source>
      <translation>No ha podido iniciarse. Sus borradores y sus palabras se conservan.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>The manual is in English.</source>
      <translation>El manual está en inglés.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Manual</source>
      <translation>Manual</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Search the manual</source>
      <translation>Buscar en el manual</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Contents</source>
      <translation>Índice</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/shell/help.py" />
      <source>{n:,} parts were found.</source>
      <translation>
        <numerusform>Se encontró {n:,} sección.</numerusform>
        <numerusform>Se encontraron {n:,} secciones.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Keys</source>
      <translation>Atajos de teclado</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Try other programs</source>
      <translation>Probar otros programas</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Foreword opens a small window, types into it, reads it back and speaks. The report holds none of your text.</source>
      <translation>Foreword abre una ventana pequeña, escribe en ella, vuelve a leerla y habla. El informe no contiene nada de su texto.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Start</source>
      <translation>Empezar</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Press no key until the small window has closed.</source>
      <translation>No pulse ninguna tecla hasta que se cierre la ventana pequeña.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>This step failed: {step}.</source>
      <translation>Este paso ha fallado: {step}.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Foreword can write in other programs here.</source>
      <translation>Foreword puede escribir aquí en otros programas.</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Key</source>
      <translation>Tecla</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>Does</source>
      <translation>Acción</translation>
    </message>
    <message>
      <location filename="../../app/shell/help.py" />
      <source>or</source>
      <translation>o</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>May Foreword keep the sentences that you write? It can then finish those that you use again, and learn your style. They stay on this computer, and you can read or delete them in Personal ▸ My words.</source>
      <translation>¿Puede Foreword conservar las oraciones que escribe? Así podrá completar las que repita y aprender su estilo. No salen de este equipo, y puede leerlas o eliminarlas en Personal ▸ Mis palabras.</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>Shall Foreword correct your slips as you type? Backspace then puts back what you typed.</source>
      <translation>¿Quiere que Foreword corrija sus errores mientras escribe? La tecla Retroceso recupera lo que escribió.</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>Correct my slips</source>
      <translation>Corregir mis errores</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>Keep my sentences</source>
      <translation>Conservar mis oraciones</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>Adapt</source>
      <translation>Adaptar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/shell/invitations.py" />
      <source>Foreword can adapt to your style, from {n:,} new words of your writing. It takes {duration}, and you can go on typing.</source>
      <translation>
        <numerusform>Foreword puede adaptarse a su estilo a partir de {n:,} palabra nueva de sus textos. Tarda {duration} y puede seguir escribiendo.</numerusform>
        <numerusform>Foreword puede adaptarse a su estilo a partir de {n:,} palabras nuevas de sus textos. Tarda {duration} y puede seguir escribiendo.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>You can also do it later, in Personal ▸ My words.</source>
      <translation>También puede hacerlo más tarde, en Personal ▸ Mis palabras.</translation>
    </message>
    <message>
      <location filename="../../app/shell/invitations.py" />
      <source>Foreword keeps your draft and the words that it learns in {folder}, and nothing leaves this machine.</source>
      <translation>Foreword guarda su borrador y las palabras que aprende en {folder}, y nada sale de este equipo.</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>{title} is not finished. If you quit now, that work is lost.</source>
      <translation>La tarea «{title}» no ha terminado. Si sale ahora, ese trabajo se perderá.</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>Quit anyway</source>
      <translation>Salir de todos modos</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>Keep working</source>
      <translation>Seguir trabajando</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>Foreword cannot keep your text for next time. Save it to a file?

{failure}</source>
      <translation>Foreword no puede conservar su texto para la próxima vez. ¿Guardarlo en un archivo?

{failure}</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>Foreword cannot keep your message on the Talk page.

{failure}</source>
      <translation>Foreword no puede conservar su mensaje de la página Hablar.

{failure}</translation>
    </message>
    <message>
      <location filename="../../app/shell/leaving.py" />
      <source>Discard it</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <location filename="../../app/shell/main.py" />
      <source>Leave private mode</source>
      <translation>Salir del modo privado</translation>
    </message>
    <message>
      <location filename="../../app/shell/main.py" />
      <source>&amp;Clear this list</source>
      <translation>&amp;Vaciar esta lista</translation>
    </message>
    <message>
      <location filename="../../app/shell/main.py" />
      <source>Foreword {version}

It predicts the next word, ranks sentences and samples text. Nothing that you write leaves this machine.

The program is under the MIT licence. Its words come from CMU Sphinx, SCOWL, wordfreq, Princeton WordNet, GloVe and others, each under a licence of its own.</source>
      <translation>Foreword {version}

Predice la palabra siguiente, ordena oraciones y genera texto. Nada de lo que escriba sale de este equipo.

El programa tiene licencia MIT. Sus palabras proceden de CMU Sphinx, SCOWL, wordfreq, Princeton WordNet, GloVe y otras fuentes, cada una con su propia licencia.

La traducción al español la ha hecho un modelo de IA.</translation>
    </message>
    <message>
      <location filename="../../app/shell/pages.py" />
      <source>Private mode: nothing that you write is read, learned or kept.</source>
      <translation>Modo privado: nada de lo que escriba se lee, se aprende ni se conserva.</translation>
    </message>
    <message>
      <location filename="../../app/shell/pages.py" />
      <source>Foreword (private)</source>
      <translation>Foreword (privado)</translation>
    </message>
    <message>
      <location filename="../../app/shell/rail.py" />
      <source>Pages</source>
      <translation>Páginas</translation>
    </message>
    <message>
      <location filename="../../app/shell/rail.py" />
      <source>Settings</source>
      <translation>Ajustes</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Choose the voice…</source>
      <translation>Elegir la voz…</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>“teh” becomes “the” when the word ends. Backspace puts back what you typed.</source>
      <translation>«qeu» pasa a ser «que» al terminar la palabra. Retroceso recupera lo que escribió.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>With a second language, suggestions follow the one that you are writing. Scripts without spaces, such as Chinese, Japanese and Thai, are not supported.</source>
      <translation>Con un segundo idioma, las sugerencias siguen el que esté escribiendo. No se admiten las escrituras sin espacios, como el chino, el japonés y el tailandés.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>The window changes its language when Foreword is next started. The translations were made by an AI model, and may have mistakes.</source>
      <translation>La ventana cambia de idioma la próxima vez que se inicie Foreword. Las traducciones las ha hecho un modelo de IA y pueden contener errores.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>In other programs, Foreword learns only in fields that are known to hold no password.</source>
      <translation>En otros programas, Foreword solo aprende en campos de los que consta que no contienen contraseñas.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>It all stays on this computer. Read or delete it in Personal ▸ My words.</source>
      <translation>Todo queda en este ordenador. Puede leerlo o borrarlo en Personal ▸ Mis palabras.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>To turn this on, choose it under Keyboard ▸ Press keys by.</source>
      <translation>Para activarlo, elíjalo en Teclado ▸ Pulsar las teclas con.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>A scan lights groups, then rows, then keys. To leave a wrong one, select when “Back” shows. For a switch that is not listed, or to practise, choose Help ▸ Welcome.</source>
      <translation>El barrido ilumina grupos, luego filas y luego teclas. Para salir de uno equivocado, seleccione cuando aparezca «Atrás». Para otro pulsador, o para practicar: Ayuda ▸ Bienvenida.</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Autocorrect</source>
      <translation>Autocorrección</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Spell check</source>
      <translation>Corrector ortográfico</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Theme</source>
      <translation>Tema</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>My hands shake</source>
      <translation>Me tiemblan las manos</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Swipe</source>
      <translation>Deslizar</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Speed</source>
      <translation>Velocidad</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Search the settings</source>
      <translation>Buscar en los ajustes</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>Kinds of setting</source>
      <translation>Tipos de ajustes</translation>
    </message>
    <message>
      <location filename="../../app/shell/settings_dialog.py" />
      <source>No setting has those words. Try fewer letters.</source>
      <translation>Ningún ajuste tiene esas palabras. Pruebe con menos letras.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/shell/settings_dialog.py" />
      <source>{n:,} settings found</source>
      <translation>
        <numerusform>{n:,} ajuste encontrado</numerusform>
        <numerusform>{n:,} ajustes encontrados</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/shell/tour.py" />
      <source>End the tour</source>
      <translation>Terminar</translation>
    </message>
    <message>
      <location filename="../../app/shell/tour.py" />
      <source>The tour waits on the Explore page.</source>
      <translation>El recorrido espera en la página Analizar.</translation>
    </message>
    <message>
      <location filename="../../app/shell/way_in_trial.py" />
      <source>Go back</source>
      <translation>Volver a lo anterior</translation>
    </message>
    <message>
      <location filename="../../app/shell/way_in_trial.py" />
      <source>Keep this way</source>
      <translation>Mantener esta manera</translation>
    </message>
    <message>
      <location filename="../../app/shell/way_in_trial.py" />
      <source>Can you press keys in this way?</source>
      <translation>¿Puede pulsar las teclas de esta manera?</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/shell/way_in_trial.py" />
      <source>If you do nothing, the old way comes back in {n:,} seconds.</source>
      <translation>
        <numerusform>Si no hace nada, la manera anterior vuelve en {n:,} segundo.</numerusform>
        <numerusform>Si no hace nada, la manera anterior vuelve en {n:,} segundos.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/drawing.py" />
      <source>Think of a word. Rest on its first letter until a dot shows, glance at the others in turn, then look away from the keys.</source>
      <translation>Piense en una palabra. Deténgase en su primera letra hasta que aparezca un punto, mire las demás una tras otra y aparte la vista de las teclas.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/drawing.py" />
      <source>A word in one stroke</source>
      <translation>Una palabra de un solo trazo</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/drawing.py" />
      <source>Write this way</source>
      <translation>Escribir así</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/drawing.py" />
      <source>Letter by letter</source>
      <translation>Letra a letra</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/drawing.py" />
      <source>That looked like “{word}”.</source>
      <translation>Eso parecía «{word}».</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Press when the light is on what you want. The menus come after the last row.</source>
      <translation>Pulse cuando se ilumine lo que quiere. Los menús vienen tras la última fila.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Skip (Esc)</source>
      <translation>Omitir (Esc)</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Skip the practice</source>
      <translation>Omitir la práctica</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>I press keys another way</source>
      <translation>Pulso de otra manera</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>A rest of {seconds} seconds will press a key.</source>
      <translation>Una permanencia de {seconds} segundos pulsará una tecla.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>The light will move every {seconds} seconds.</source>
      <translation>La luz avanzará cada {seconds} segundos.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>To take back a wrong press, hold your switch down.</source>
      <translation>Para deshacer una pulsación errónea, mantenga el pulsador.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>To call for help, hold it for {seconds} seconds.</source>
      <translation>Para pedir ayuda, mantenga el pulsador {seconds} segundos.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Your speed</source>
      <translation>Su velocidad</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>You can change it later, with the keys under More.</source>
      <translation>Puede cambiarla después con las teclas de Más.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Keep this speed</source>
      <translation>Mantener esta velocidad</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Slower</source>
      <translation>Más lento</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Faster</source>
      <translation>Más rápido</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Practise again</source>
      <translation>Practicar otra vez</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Try a word in one stroke</source>
      <translation>Probar una palabra de un solo trazo</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>What did you come for?</source>
      <translation>¿Qué quiere hacer?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>You can do all of these at any time.</source>
      <translation>Puede hacer todo esto en cualquier momento.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Writing</source>
      <comment>a goal</comment>
      <translation>Escribir</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Letters and notes, with fewer keys.</source>
      <translation>Cartas y notas, con menos teclas.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Foreword says aloud what you type.</source>
      <translation>Foreword dice en voz alta lo que escribe.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Suggestions wherever you type on this computer.</source>
      <translation>Sugerencias dondequiera que escriba en este equipo.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Comparing</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Which sentence is the more natural?</source>
      <translation>¿Qué frase es más natural?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Try this: type a letter or two, then pick your word from those offered.</source>
      <translation>Pruebe: escriba una o dos letras y elija su palabra entre las sugeridas.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Try this: write a few words, then press Speak.</source>
      <translation>Pruebe: escriba unas palabras y pulse Decir.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Try this: go to another program, and type into it with the floating keyboard. More ▸ Main window brings you back.</source>
      <translation>Pruebe: vaya a otro programa y escriba en él con el teclado flotante. Más ▸ Ventana principal le trae de vuelta.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/flow.py" />
      <source>Try this: change a word in a sentence, and see how its rank changes.</source>
      <translation>Pruebe: cambie una palabra de una frase y vea cómo cambia su puesto.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>Star</source>
      <translation>Estrella</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>Empty square</source>
      <translation>Casilla vacía</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>Practice</source>
      <translation>Práctica</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>{number:,} of {count:,}</source>
      <translation>{number:,} de {count:,}</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>A light moves along. Press your switch when it is on the star.</source>
      <translation>Una luz va avanzando. Accione su pulsador cuando esté en la estrella.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/practice.py" />
      <source>Rest the pointer on the star until its dial is full.</source>
      <translation>Deje el puntero sobre la estrella hasta que se llene el círculo.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>It also adds capitals, and expands your abbreviations.</source>
      <translation>También pone mayúsculas y desarrolla sus abreviaturas.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Only suggest</source>
      <translation>Solo sugerir</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Nothing changes unless you pick it.</source>
      <translation>Nada cambia si usted no lo elige.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Correct my slips, and ignore a key that I hit twice in a moment.</source>
      <translation>Corregir mis errores e ignorar una tecla que pulso dos veces seguidas.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Shall Foreword correct your slips?</source>
      <translation>¿Quiere que Foreword corrija sus errores?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Recommended. Tap one alone: everything else types as it always did.</source>
      <translation>Recomendado. Basta un toque de una sola: todo lo demás se escribe como siempre.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>As in an input method. To type a number, press Esc first.</source>
      <translation>Como en un método de entrada. Para escribir un número, pulse antes Esc.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Which keys will take a suggestion?</source>
      <translation>¿Qué teclas aceptarán una sugerencia?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Tab takes the first. Each of the others shows its key.</source>
      <translation>Tab acepta la primera. Cada una de las demás muestra su tecla.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>A name that you type in a message is soon offered everywhere.</source>
      <translation>Un nombre que escriba en un mensaje pronto se sugerirá en todas partes.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Suggestions work there all the same, and nothing is kept.</source>
      <translation>Las sugerencias funcionan igual allí, y no se guarda nada.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>May Foreword learn from what you type in other programs?</source>
      <translation>¿Puede Foreword aprender de lo que escribe en otros programas?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>It learns only in fields that are known to hold no password.</source>
      <translation>Solo aprende en campos de los que consta que no contienen contraseñas.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Only in Foreword</source>
      <translation>Solo en Foreword</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/questions.py" />
      <source>Learn there too</source>
      <translation>Aprender también allí</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>Welcome to Foreword</source>
      <translation>Le damos la bienvenida a Foreword</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>How do you press keys?</source>
      <translation>¿Cómo pulsa las teclas?</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>A keyboard</source>
      <translation>Un teclado</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>To write at once, just start typing.</source>
      <translation>Para escribir ya, empiece a teclear.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>Mouse or touch</source>
      <translation>Ratón o pantalla táctil</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>You click or tap keys on the screen.</source>
      <translation>Hace clic o toca teclas en la pantalla.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>Resting the pointer</source>
      <translation>Dejando el puntero</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>With an eye tracker or a head mouse: rest the pointer here.</source>
      <translation>Con un lector ocular o un ratón de cabeza: deje aquí el puntero.</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>A switch</source>
      <translation>Un pulsador</translation>
    </message>
    <message>
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>Press your switch three times, now.</source>
      <translation>Accione ahora su pulsador tres veces.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/shell/welcome/way_in.py" />
      <source>If “{key}” is your switch, press it {n:,} more times.</source>
      <translation>
        <numerusform>Si «{key}» es su pulsador, acciónelo {n:,} vez más.</numerusform>
        <numerusform>Si «{key}» es su pulsador, acciónelo {n:,} veces más.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Voice</source>
      <translation>Voz</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Names</source>
      <translation>Nombres</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Licences</source>
      <translation>Licencias</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Try the voice</source>
      <translation>Probar la voz</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>A voice of the system</source>
      <translation>Una voz del sistema</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>A voice of my own</source>
      <translation>Una voz propia</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The system’s voices</source>
      <translation>Las voces del sistema</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>My own voices</source>
      <translation>Mis propias voces</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Add a Piper voice…</source>
      <translation>Añadir una voz de Piper…</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Speaker</source>
      <translation>Hablante</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Play on</source>
      <translation>Reproducir en</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The system’s voices always play on its usual device.</source>
      <translation>Las voces del sistema siempre suenan por su dispositivo habitual.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The natural voices speak English. Each is downloaded once, from the Hugging Face hub, and then works offline: nothing that you say leaves this machine.</source>
      <translation>Las voces naturales hablan inglés. Cada una se descarga una vez, del hub de Hugging Face, y luego funciona sin conexión: nada de lo que diga sale de este equipo.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Pitch (0 is normal)</source>
      <translation>Tono (0 es el normal)</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The usual device</source>
      <translation>El dispositivo habitual</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>A device that is not plugged in</source>
      <translation>Un dispositivo desconectado</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Download {size}</source>
      <translation>Descargar {size}</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The usual one</source>
      <comment>a voice</comment>
      <translation>La habitual</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>None is installed</source>
      <translation>Ninguna instalada</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The folder of a Piper voice</source>
      <translation>La carpeta de una voz de Piper</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Remove {name}? You can get it back only from its folder, or from a backup.</source>
      <translation>¿Quitar {name}? Solo podrá recuperarla desde su carpeta o desde una copia de seguridad.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Remove {name}? It can be downloaded again.</source>
      <translation>¿Quitar {name}? La voz se puede descargar de nuevo.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>This is my voice.</source>
      <translation>Esta es mi voz.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Choose a voice…</source>
      <translation>Elegir una voz…</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>This computer has no voice yet. A natural one is {size}.</source>
      <translation>Este equipo aún no tiene voz. Una natural ocupa {size}.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>A natural voice that works offline is a download of {size}.</source>
      <translation>Una voz natural que funciona sin conexión ocupa {size}.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Downloading the voice: {share:.0%}</source>
      <translation>Descargando la voz: {share:.0%}</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Write something first, and then save it as sound.</source>
      <translation>Escriba algo primero y luego guárdelo como sonido.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Only a natural voice can be saved as sound. Choose one first.</source>
      <translation>Solo una voz natural se puede guardar como sonido. Elija una primero.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>Save as sound</source>
      <translation>Guardar como sonido</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>speech</source>
      <translation>habla</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>{name}: {about}</source>
      <translation>{name}: {about}</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>{name}: the Piper voice {key}, MIT licence. It was trained on recordings in the public domain, from {source}.</source>
      <translation>{name}: la voz de Piper {key}, licencia MIT. Se entrenó con grabaciones de dominio público, de {source}.</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>How words sound comes from misaki (Apache 2.0) and the CMU Pronouncing Dictionary (BSD). The voices run on ONNX Runtime (MIT), and play through Qt (LGPL).</source>
      <translation>La pronunciación procede de misaki (Apache 2.0) y del CMU Pronouncing Dictionary (BSD). Las voces funcionan con ONNX Runtime (MIT) y suenan a través de Qt (LGPL).</translation>
    </message>
    <message>
      <location filename="../../app/speech/dialog.py" />
      <source>The Piper program and eSpeak NG, which are under the GPL, are not part of Foreword. The system’s voices are separate programs, under their own licences.</source>
      <translation>El programa Piper y eSpeak NG, que están bajo la GPL, no forman parte de Foreword. Las voces del sistema son programas aparte, con sus propias licencias.</translation>
    </message>
    <message>
      <location filename="../../app/speech/microphone.py" />
      <source>The microphone could not be opened.</source>
      <translation>No se pudo abrir el micrófono.</translation>
    </message>
    <message>
      <location filename="../../app/speech/names.py" />
      <source>Name or word</source>
      <translation>Nombre o palabra</translation>
    </message>
    <message>
      <location filename="../../app/speech/names.py" />
      <source>Sounds like</source>
      <translation>Suena como</translation>
    </message>
    <message>
      <location filename="../../app/speech/names.py" />
      <source>Hear it</source>
      <translation>Escuchar</translation>
    </message>
    <message>
      <location filename="../../app/speech/names.py" />
      <source>Keep it</source>
      <translation>Conservar</translation>
    </message>
    <message>
      <location filename="../../app/speech/names.py" />
      <source>Write how it sounds: in other words, or in syllables with hyphens between them and the stressed one in capitals. Your text is not changed.</source>
      <translation>Escriba cómo suena: con otras palabras, o en sílabas separadas por guiones y la tónica en mayúsculas. Su texto no cambia.</translation>
    </message>
    <message>
      <location filename="../../app/speech/natural_speaker.py" />
      <source>The natural voices need {name}, which is not installed.</source>
      <translation>Las voces naturales necesitan {name}, que no está instalado.</translation>
    </message>
    <message>
      <location filename="../../app/speech/player.py" />
      <source>The part of Qt that plays sound is not installed yet.</source>
      <translation>La parte de Qt que reproduce el sonido aún no está instalada.</translation>
    </message>
    <message>
      <location filename="../../app/speech/player.py" />
      <source>Sound needs libraries that are missing. Install {names}.</source>
      <translation>Faltan bibliotecas para el sonido. Instale {names}.</translation>
    </message>
    <message>
      <location filename="../../app/speech/player.py" />
      <source>The sound was cut off. Check the loudspeaker or headphones.</source>
      <translation>El sonido se ha cortado. Compruebe el altavoz o los auriculares.</translation>
    </message>
    <message>
      <location filename="../../app/speech/qt_speaker.py" />
      <source>The system’s voice failed. Check the sound, or choose another.</source>
      <translation>La voz del sistema ha fallado. Compruebe el sonido o elija otra.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Recording</source>
      <translation>Grabación</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Listen</source>
      <translation>Escuchar</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>From a file…</source>
      <translation>Desde un archivo…</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Microphone</source>
      <translation>Micrófono</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Level</source>
      <translation>Nivel</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Discard the new recording?</source>
      <translation>¿Descartar la nueva grabación?</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Discard</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>None was found</source>
      <translation>No se encontró ninguno</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Check the microphone, and that Foreword is allowed to use it.</source>
      <translation>Compruebe el micrófono y que Foreword tenga permiso para usarlo.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>It was too loud in places. Listen, or try further from the microphone.</source>
      <translation>En algunos momentos sonó demasiado fuerte. Escúchela, o pruebe más lejos del micrófono.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Sounds ({patterns});;All files (*)</source>
      <translation>Sonidos ({patterns});;Todos los archivos (*)</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Choose a recording</source>
      <translation>Elegir una grabación</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Make another in the place of the new recording?</source>
      <translation>¿Hacer otra en lugar de la nueva grabación?</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Make another</source>
      <translation>Hacer otra</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Remove this phrase's recording?</source>
      <translation>¿Quitar la grabación de esta frase?</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Stop</source>
      <translation>Detener</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Record</source>
      <translation>Grabar</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Recording. Say the phrase, then press Stop.</source>
      <translation>Grabando. Diga la frase y pulse Detener.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Listen to the new recording. If you keep it, it replaces the earlier one.</source>
      <translation>Escuche la nueva grabación. Si la conserva, sustituye a la anterior.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Listen to the new recording, and keep it if it is right.</source>
      <translation>Escuche la nueva grabación y consérvela si está bien.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>This phrase has a recording.</source>
      <translation>Esta frase tiene una grabación.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Plug in a microphone and open this again, or take the sound from a file.</source>
      <translation>Conecte un micrófono y vuelva a abrir esta ventana, o tome el sonido de un archivo.</translation>
    </message>
    <message>
      <location filename="../../app/speech/recording_dialog.py" />
      <source>Press Record, and say the phrase. Silence before and after it is not played.</source>
      <translation>Pulse Grabar y diga la frase. El silencio de antes y de después no se reproduce.</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>There is no voice yet. Download one under Read ▸ Voice, or More ▸ Voice.</source>
      <translation>Aún no hay ninguna voz. Descargue una en Leer ▸ Voz o en Más ▸ Voz.</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>Downloading {name}</source>
      <translation>Descargando {name}</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>Trying the voice</source>
      <translation>Probando la voz</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>The recording could not be played. {reason}</source>
      <translation>No se pudo reproducir la grabación. {reason}</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>The natural voices speak only English, and there is no other.</source>
      <translation>Las voces naturales solo hablan inglés, y no hay otra.</translation>
    </message>
    <message>
      <location filename="../../app/speech/voice.py" />
      <source>The sound was saved as {name}.</source>
      <translation>El sonido se guardó como {name}.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>Fixes</source>
      <translation>Correcciones</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>Add to my words</source>
      <translation>Añadir a mis palabras</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>Fix all the sure ones</source>
      <translation>Corregir las seguras</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>Next</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>No fix was found. You can type one.</source>
      <translation>No se ha encontrado ninguna corrección. Puede escribir una.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar.py" />
      <source>Hear “{word}” in its sentence</source>
      <translation>Oír «{word}» en su oración</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/bar_window.py" />
      <source>Foreword suggestions</source>
      <translation>Sugerencias de Foreword</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/editor_bar.py" />
      <source>Tab takes the first offer, and → a word of it. For another, tap its key.</source>
      <translation>Tab acepta la primera sugerencia y →, una palabra. Para otra, toque su tecla.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/editor_bar.py" />
      <source>Tab takes the first offer, and → a word of it. For another, press its key.</source>
      <translation>Tab acepta la primera sugerencia y →, una palabra. Para otra, pulse su tecla.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/editor_bar.py" />
      <source>Hide the bar</source>
      <translation>Ocultar la barra</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/offer_bar.py" />
      <source>“{word}” is now in My words.</source>
      <translation>«{word}» ya está en Mis palabras.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/offer_bar.py" />
      <source>Add “{word}” to my words</source>
      <translation>Añadir «{word}» a mis palabras</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/panel.py" />
      <source>Check words</source>
      <translation>Revisar palabras</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/panel.py" />
      <source>Now choose a word</source>
      <translation>Elija una palabra</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/panel.py" />
      <source>More phrases</source>
      <translation>Más frases</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/panel.py" />
      <source>Hear “{word}”</source>
      <translation>Oír «{word}»</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/panel.py" />
      <source>Never suggest “{word}”</source>
      <translation>No sugerir nunca «{word}»</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>No more doubtful words were found.</source>
      <translation>No se han encontrado más palabras dudosas.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>In {languages}, only spelling was checked: a real word in the wrong place is not found.</source>
      <translation>{languages}: solo se revisó la ortografía. No se detecta una palabra que existe pero está fuera de lugar.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/suggestions/review.py" />
      <source>{n:,} words were fixed. Undo takes them all back.</source>
      <translation>
        <numerusform>Se ha corregido {n:,} palabra. Deshacer la recupera.</numerusform>
        <numerusform>Se han corregido {n:,} palabras. Deshacer las recupera todas.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>No fix is sure enough to make unseen.</source>
      <translation>Ninguna corrección es tan segura como para hacerla sin revisarla.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>Looking for the next doubtful word…</source>
      <translation>Buscando la siguiente palabra dudosa…</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>“{word}” is not a word that I know.</source>
      <translation>No conozco la palabra «{word}».</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>“{word}” needs a capital.</source>
      <translation>«{word}» necesita mayúscula.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>This mark is doubled, or has a space before it.</source>
      <translation>Este signo está repetido o lleva un espacio delante.</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>“{word}” means: {meaning}</source>
      <translation>«{word}» significa: {meaning}</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>“{word}” may be the wrong word here.</source>
      <translation>Puede que «{word}» no sea la palabra adecuada aquí.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/suggestions/review.py" />
      <source>{n} to check</source>
      <translation>
        <numerusform>{n} por revisar</numerusform>
        <numerusform>{n} por revisar</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>Spelling checked</source>
      <translation>Ortografía revisada</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/review.py" />
      <source>All checked</source>
      <translation>Todo revisado</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/tiles.py" />
      <source>Suggestion {number}: {word}</source>
      <translation>Sugerencia {number}: {word}</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/tiles.py" />
      <source>Ending: {word}</source>
      <translation>Terminación: {word}</translation>
    </message>
    <message>
      <location filename="../../app/suggestions/tiles.py" />
      <source>Fix {number}: {word}</source>
      <translation>Corrección {number}: {word}</translation>
    </message>
    <message>
      <location filename="../../app/talk/area.py" />
      <source>The notice</source>
      <translation>El aviso</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Put first</source>
      <translation>Al principio</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Earlier</source>
      <translation>Antes</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Later</source>
      <comment>in an order</comment>
      <translation>Después</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Move to…</source>
      <translation>Mover a…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Change…</source>
      <translation>Cambiar…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Short label…</source>
      <translation>Etiqueta corta…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Recording…</source>
      <translation>Grabación…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Picture…</source>
      <translation>Imagen…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>New phrase…</source>
      <translation>Nueva frase…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>New category…</source>
      <translation>Nueva categoría…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Import…</source>
      <translation>Importar…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Folder of recordings…</source>
      <translation>Carpeta de grabaciones…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Arrange phrases</source>
      <translation>Organizar las frases</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Remove category</source>
      <translation>Quitar la categoría</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Now choose the category that it goes to.</source>
      <translation>Elija ahora la categoría a la que va.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>The commands below apply to the marked phrase.</source>
      <translation>Las órdenes de abajo se aplican a la frase marcada.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Choose a phrase or a category.</source>
      <translation>Elija una frase o una categoría.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Choose a phrase, or use the commands below on all of “{name}”.</source>
      <translation>Elija una frase, o aplique las órdenes de abajo a toda la categoría «{name}».</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/arrange_view.py" />
      <source>Remove “{name}” with its {n:,} phrases?</source>
      <translation>
        <numerusform>¿Quitar «{name}» con {n:,} frase?</numerusform>
        <numerusform>¿Quitar «{name}» con sus {n:,} frases?</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/arrange_view.py" />
      <source>This also removes {n:,} recordings.</source>
      <translation>
        <numerusform>Esto también quita {n:,} grabación.</numerusform>
        <numerusform>Esto también quita {n:,} grabaciones.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Nothing is kept in private mode.</source>
      <translation>En el modo privado no se guarda nada.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Choose another…</source>
      <translation>Elegir otra…</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>This phrase has a picture.</source>
      <translation>Esta frase tiene una imagen.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Pictures (*.png *.jpg *.jpeg *.svg);;All files (*)</source>
      <translation>Imágenes (*.png *.jpg *.jpeg *.svg);;Todos los archivos (*)</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Choose a picture</source>
      <translation>Elegir una imagen</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Change the phrase</source>
      <translation>Cambiar la frase</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Change the phrase. Its recording stays, and still says the old words.</source>
      <translation>Cambiar la frase. Su grabación se conserva y sigue diciendo las palabras de antes.</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>Rename the category</source>
      <translation>Renombrar la categoría</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>A few words for its tile, or none to show the whole phrase</source>
      <translation>Unas palabras para su casilla, o ninguna para mostrar la frase entera</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>A new phrase for “{name}”</source>
      <translation>Una frase nueva para «{name}»</translation>
    </message>
    <message>
      <location filename="../../app/talk/arrange_view.py" />
      <source>The name of the new category</source>
      <translation>El nombre de la nueva categoría</translation>
    </message>
    <message>
      <location filename="../../app/talk/bottom_row.py" />
      <source>History</source>
      <comment>of what was said</comment>
      <translation>Historial</translation>
    </message>
    <message>
      <location filename="../../app/talk/editors.py" />
      <source>Your message</source>
      <translation>Su mensaje</translation>
    </message>
    <message>
      <location filename="../../app/talk/editors.py" />
      <source>Your answer</source>
      <translation>Su respuesta</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Add to the message</source>
      <translation>Añadir al mensaje</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Forget one</source>
      <translation>Olvidar uno</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Forget all…</source>
      <translation>Olvidar todo…</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Say: {phrase}</source>
      <translation>Decir: {phrase}</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>What you say will be listed here, to say again.</source>
      <translation>Lo que diga aparecerá aquí, para repetirlo.</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Choose the one to forget.</source>
      <translation>Elija el mensaje que quiere olvidar.</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Choose the one to add to your message.</source>
      <translation>Elija lo que quiere añadir a su mensaje.</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Choose one to say it again. They are kept with your sentences.</source>
      <translation>Elija un mensaje para repetirlo. Se conservan con sus oraciones.</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Choose one to say it again. They are forgotten when Foreword closes.</source>
      <translation>Elija un mensaje para repetirlo. Se olvidan al cerrar Foreword.</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Forget everything in the history?</source>
      <translation>¿Olvidar todo el historial?</translation>
    </message>
    <message>
      <location filename="../../app/talk/history.py" />
      <source>Forget</source>
      <translation>Olvidar</translation>
    </message>
    <message>
      <location filename="../../app/talk/large_text.py" />
      <source>Back to the keys</source>
      <translation>Volver a las teclas</translation>
    </message>
    <message>
      <location filename="../../app/talk/large_text.py" />
      <source>Turn to face them</source>
      <translation>Girar hacia la otra persona</translation>
    </message>
    <message>
      <location filename="../../app/talk/large_text.py" />
      <source>Speak</source>
      <translation>Decir</translation>
    </message>
    <message>
      <location filename="../../app/talk/large_text.py" />
      <source>Large text</source>
      <translation>Texto grande</translation>
    </message>
    <message>
      <location filename="../../app/talk/large_text.py" />
      <source>Your message shows here.</source>
      <translation>Su mensaje aparece aquí.</translation>
    </message>
    <message>
      <location filename="../../app/talk/message.py" />
      <source>They said: “{words}”</source>
      <translation>Me han dicho: «{words}»</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>They said…</source>
      <translation>Me han dicho…</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Saved</source>
      <translation>Guardado</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Save phrase</source>
      <translation>Guardar la frase</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>To unlock the other pages and Settings, type {code}.</source>
      <translation>Para desbloquear las otras páginas y los ajustes, escriba {code}.</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>That is not the number. Type {code}.</source>
      <translation>Ese no es el número. Escriba {code}.</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Unlock…</source>
      <translation>Desbloquear…</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Lock the other pages</source>
      <translation>Bloquear las otras páginas</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Longer rest (now {seconds} s)</source>
      <translation>Permanencia más larga (ahora {seconds} s)</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Shorter rest</source>
      <translation>Permanencia más corta</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Slower scan (now {seconds} s)</source>
      <translation>Barrido más lento (ahora {seconds} s)</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Faster scan</source>
      <translation>Barrido más rápido</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Smaller keys (now {size:.0%})</source>
      <translation>Teclas más pequeñas (ahora {size:.0%})</translation>
    </message>
    <message>
      <location filename="../../app/talk/more.py" />
      <source>Larger keys</source>
      <translation>Teclas más grandes</translation>
    </message>
    <message>
      <location filename="../../app/talk/page.py" />
      <source>Talk</source>
      <translation>Hablar</translation>
    </message>
    <message>
      <location filename="../../app/talk/page.py" />
      <source>Write a message, then press Speak.</source>
      <translation>Escriba un mensaje y pulse «Decir».</translation>
    </message>
    <message>
      <location filename="../../app/talk/page.py" />
      <source>Type it, and the suggestions will answer it. It is never learned.</source>
      <translation>Escríbalo, y las sugerencias le responderán. Nunca se aprende.</translation>
    </message>
    <message>
      <location filename="../../app/talk/page.py" />
      <source>What did they say?</source>
      <translation>¿Qué le han dicho?</translation>
    </message>
    <message>
      <location filename="../../app/talk/phrases.py" />
      <source>Category: {name}</source>
      <translation>Categoría: {name}</translation>
    </message>
    <message>
      <location filename="../../app/talk/phrases.py" />
      <source>Arrange…</source>
      <translation>Organizar…</translation>
    </message>
    <message>
      <location filename="../../app/talk/phrases.py" />
      <source>An AI model wrote the phrases that came with Foreword. Check that they suit you.</source>
      <translation>Un modelo de IA escribió las frases que vienen con Foreword. Compruebe que le sirven.</translation>
    </message>
    <message>
      <location filename="../../app/talk/tiles.py" />
      <source>Empty</source>
      <translation>Vacío</translation>
    </message>
    <message>
      <location filename="../../app/talk/tiles.py" />
      <source>It has a recording</source>
      <translation>Tiene una grabación</translation>
    </message>
    <message>
      <location filename="../../app/talk/tiles.py" />
      <source>More ({page} of {pages})</source>
      <translation>Más ({page} de {pages})</translation>
    </message>
    <message>
      <location filename="../../app/talk/tiles.py" />
      <source>Previous page</source>
      <translation>Página anterior</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>Boards, lists and recordings ({patterns});;All files (*)</source>
      <translation>Tableros, listas y grabaciones ({patterns});;Todos los archivos (*)</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>Import phrases</source>
      <translation>Importar frases</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>A folder of recordings, each named by what it says</source>
      <translation>Una carpeta de grabaciones, cada una con el nombre de lo que dice</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>All categories, as Open Board Format (*.obz)</source>
      <translation>Todas las categorías, en Open Board Format (*.obz)</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>All categories, for a spreadsheet (*.csv)</source>
      <translation>Todas las categorías, para una hoja de cálculo (*.csv)</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>The open category, as one board (*.obf)</source>
      <translation>La categoría abierta, como un tablero (*.obf)</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>Export phrases</source>
      <translation>Exportar frases</translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>Exported to {path}.</source>
      <translation>Exportado a {path}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/transfer.py" />
      <source>It lacks {n:,} recordings.</source>
      <translation>
        <numerusform>Le falta {n:,} grabación.</numerusform>
        <numerusform>Le faltan {n:,} grabaciones.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/talk/transfer.py" />
      <source>These did not come in. Keep the originals.</source>
      <translation>Estos no se importaron. Conserve los originales.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/transfer.py" />
      <source>Imported {n:,} new phrases.</source>
      <translation>
        <numerusform>Se importó {n:,} frase nueva.</numerusform>
        <numerusform>Se importaron {n:,} frases nuevas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/transfer.py" />
      <source>{n:,} recordings came in.</source>
      <translation>
        <numerusform>Se importó {n:,} grabación.</numerusform>
        <numerusform>Se importaron {n:,} grabaciones.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/transfer.py" />
      <source>{n:,} entries were left out: they are hidden, too long, or not something to say.</source>
      <translation>
        <numerusform>Se omitió {n:,} entrada: está oculta, es demasiado larga o no dice nada.</numerusform>
        <numerusform>Se omitieron {n:,} entradas: están ocultas, son demasiado largas o no dicen nada.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/talk/transfer.py" />
      <source>{n:,} pictures did not come in.</source>
      <translation>
        <numerusform>No se importó {n:,} imagen.</numerusform>
        <numerusform>No se importaron {n:,} imágenes.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/bars.py" />
      <source>Product</source>
      <translation>Producto</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/cards.py" />
      <source>None are known</source>
      <translation>No se conoce nada</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/cards.py" />
      <source>As a vector of {count} numbers</source>
      <translation>Como vector de {count} números</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/export.py" />
      <source>Save the picture</source>
      <translation>Guardar la imagen</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/formula.py" />
      <source>The sums</source>
      <translation>El cálculo</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/graph.py" />
      <source>{count} more…</source>
      <translation>{count} más…</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/graph.py" />
      <source>The first ones…</source>
      <translation>Los primeros…</translation>
    </message>
    <message>
      <location filename="../../app/widgets/charts/graph.py" />
      <source>{count} left out</source>
      <translation>{count} sin mostrar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/widgets/charts/passages.py" />
      <source>{n} pieces</source>
      <translation>
        <numerusform>{n} trozo</numerusform>
        <numerusform>{n} trozos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/widgets/dialog.py" />
      <source>Choose…</source>
      <translation>Elegir…</translation>
    </message>
    <message>
      <location filename="../../app/widgets/file_dialogs.py" />
      <source>Text (*.txt *.md *.gz *.bz2 *.xz);;All files (*)</source>
      <translation>Texto (*.txt *.md *.gz *.bz2 *.xz);;Todos los archivos (*)</translation>
    </message>
    <message>
      <location filename="../../app/widgets/file_dialogs.py" />
      <source>{name} exists already. Replace it?</source>
      <translation>{name} ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
      <location filename="../../app/widgets/job_progress.py" />
      <source>Keep the best model so far?</source>
      <translation>¿Conservar el mejor modelo obtenido hasta ahora?</translation>
    </message>
    <message>
      <location filename="../../app/widgets/job_progress.py" />
      <source>Go on training</source>
      <translation>Seguir entrenando</translation>
    </message>
    <message>
      <location filename="../../app/widgets/job_progress.py" />
      <source>It is downloaded once, and then the work goes on. You can write meanwhile.</source>
      <translation>Se descarga una vez y después sigue el trabajo. Mientras tanto puede escribir.</translation>
    </message>
    <message>
      <location filename="../../app/widgets/textbox.py" />
      <source>Nothing was pasted: the text would pass {most:,} characters.</source>
      <translation>No se ha pegado nada: el texto superaría los {most:,} caracteres.</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Find</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Replace with</source>
      <translation>Reemplazar por</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Match case</source>
      <translation>Mayúsculas</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Whole words</source>
      <translation>Palabras enteras</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>The text would pass {most:,} characters.</source>
      <translation>El texto superaría los {most:,} caracteres.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/write/find.py" />
      <source>{n:,} replaced</source>
      <translation>
        <numerusform>{n:,} reemplazo</numerusform>
        <numerusform>{n:,} reemplazos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Not found</source>
      <translation>No encontrado</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/write/find.py" />
      <source>{n:,} matches</source>
      <translation>
        <numerusform>{n:,} resultado</numerusform>
        <numerusform>{n:,} resultados</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Previous</source>
      <translation>Anterior</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Replace</source>
      <translation>Reemplazar</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Replace all</source>
      <translation>Reemplazar todo</translation>
    </message>
    <message>
      <location filename="../../app/write/find.py" />
      <source>Type in the other field</source>
      <translation>Escribir en el otro campo</translation>
    </message>
    <message>
      <location filename="../../app/write/page.py" />
      <source>Write</source>
      <translation>Escribir</translation>
    </message>
    <message>
      <location filename="../../app/write/page.py" />
      <source>Start typing, or pick a word.</source>
      <translation>Empiece a escribir o elija una palabra.</translation>
    </message>
    <message>
      <location filename="../../app/write/page.py" />
      <source>Read aloud</source>
      <translation>Leer en voz alta</translation>
    </message>
    <message>
      <location filename="../../app/write/page.py" />
      <source>Copy all</source>
      <translation>Copiar todo</translation>
    </message>
    <message>
      <location filename="../../app/write/page.py" />
      <source>Tab takes the first fix. {keys} speaks each in turn.</source>
      <translation>Tab acepta la primera corrección. {keys} las dice una a una.</translation>
    </message>
    <message>
      <location filename="../../app/write/printing.py" />
      <source>Export as PDF</source>
      <translation>Exportar como PDF</translation>
    </message>
    <message>
      <location filename="../../app/write/printing.py" />
      <source>Setting the pages…</source>
      <translation>Componiendo las páginas…</translation>
    </message>
    <message>
      <location filename="../../app/write/printing.py" />
      <source>The pages could not be written. Check the printer or the file.</source>
      <translation>No se han podido generar las páginas. Compruebe la impresora o el archivo.</translation>
    </message>
    <message>
      <location filename="../../app/write/read_aloud.py" />
      <source>&amp;Resume reading</source>
      <translation>&amp;Reanudar la lectura</translation>
    </message>
    <message>
      <location filename="../../app/write/read_aloud.py" />
      <source>&amp;Read from the caret</source>
      <translation>Leer desde &amp;el cursor</translation>
    </message>
    <message>
      <location filename="../../app/write/read_aloud.py" />
      <source>&amp;Pause reading</source>
      <translation>&amp;Pausar la lectura</translation>
    </message>
    <message>
      <location filename="../../app/write/read_aloud.py" />
      <source>Reading aloud</source>
      <translation>Leyendo en voz alta</translation>
    </message>
    <message>
      <location filename="../../app/write/read_aloud.py" />
      <source>Reading is paused</source>
      <translation>La lectura está en pausa</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>Downloading</source>
      <translation>Descargando</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>{name} arrived damaged</source>
      <translation>{name} ha llegado dañado</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>The Hugging Face hub is busy. The download goes on in {n} seconds.</source>
      <translation>El hub de Hugging Face está ocupado. La descarga continuará en {n} segundos.</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>{repository} is gated. Accept its terms on its page on the Hugging Face hub, then sign in with `hf auth login`.</source>
      <translation>{repository} es de acceso restringido. Acepte sus condiciones en su página del hub de Hugging Face y después inicie sesión con `hf auth login`.</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>The Hugging Face hub has no public model called {repository}. Check the spelling.</source>
      <translation>El hub de Hugging Face no tiene ningún modelo público llamado {repository}. Compruebe cómo se escribe.</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>Could not download {repository}: the Hugging Face hub is busy. Try again in a few minutes.</source>
      <translation>No se ha podido descargar {repository}: el hub de Hugging Face está ocupado. Vuelva a intentarlo en unos minutos.</translation>
    </message>
    <message>
      <location filename="../../engine/base/hub.py" />
      <source>Could not download {repository}: {cause}. Check the connection and the free disk space, then try again.</source>
      <translation>No se ha podido descargar {repository}: {cause}. Compruebe la conexión y el espacio libre en disco, y vuelva a intentarlo.</translation>
    </message>
    <message>
      <location filename="../../engine/base/memory.py" />
      <source>{what} would not fit in memory: it needs about {needed}, and {free} is free. Close other programs, or {remedy}.</source>
      <translation>{what} no cabe en la memoria: necesita unos {needed} y hay {free} libres. Cierre otros programas o {remedy}.</translation>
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
      <translation>No se ha podido escribir {path}: {reason}.</translation>
    </message>
    <message>
      <location filename="../../engine/base/storage.py" />
      <source>{output} is read by this command, and would be destroyed. Name another file for the output.</source>
      <translation>Esta operación lee {output} y lo destruiría. Indique otro archivo de salida.</translation>
    </message>
    <message>
      <location filename="../../engine/base/storage.py" />
      <source>{path} is damaged ({error}). Restore it from a copy, or remove the model and make it again.</source>
      <translation>{path} está dañado ({error}). Restáurelo desde una copia, o quite el modelo y vuelva a crearlo.</translation>
    </message>
    <message>
      <location filename="../../engine/base/storage.py" />
      <source>it states no format version</source>
      <translation>no indica la versión del formato</translation>
    </message>
    <message>
      <location filename="../../engine/base/storage.py" />
      <source>{path} was written by a newer Foreword (format {found}; this one reads up to {newest}). Upgrade Foreword to open it.</source>
      <translation>{path} procede de un Foreword más reciente (formato {found}; este lee hasta el {newest}). Actualice Foreword para abrirlo.</translation>
    </message>
    <message>
      <location filename="../../engine/base/torch_support.py" />
      <source>Without PyTorch, Foreword cannot train a network, adapt a model to your writing, use a GPU, or open a pretrained model outside the Llama family. All else works.</source>
      <translation>Sin PyTorch, Foreword no puede entrenar una red, adaptar un modelo a su escritura, usar una GPU ni abrir un modelo preentrenado ajeno a la familia Llama. Todo lo demás funciona.</translation>
    </message>
    <message>
      <location filename="../../engine/base/torch_support.py" />
      <source>This needs PyTorch, which is not installed yet.</source>
      <translation>Esto necesita PyTorch, que aún no está instalado.</translation>
    </message>
    <message>
      <location filename="../../engine/base/torch_support.py" />
      <source>This needs PyTorch, which is not made for this kind of computer.</source>
      <translation>Esto necesita PyTorch, que no existe para este tipo de equipo.</translation>
    </message>
    <message>
      <location filename="../../engine/base/translation.py" />
      <source>{figure}%</source>
      <translation>{figure} %</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>Scoring</source>
      <translation>Puntuando</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>words and punctuation; all known</source>
      <translation>palabras y puntuación; todas conocidas</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>tokens; {count:,} known</source>
      <translation>tokens; {count:,} conocidos</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>words and punctuation; {count:,} known</source>
      <translation>palabras y puntuación; {count:,} conocidas</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>words; {count:,} known</source>
      <translation>palabras; {count:,} conocidas</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>Opening {title}</source>
      <translation>Abriendo {title}</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>{title} gives scores, not probabilities: it has no perplexity.</source>
      <translation>{title} da puntuaciones, no probabilidades: no tiene perplejidad.</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>{title} gives {zeros:,} of the tokens probability zero, so its perplexity is infinite.</source>
      <translation>{title} da probabilidad cero a {zeros:,} de los tokens, así que su perplejidad es infinita.</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>{share:.0%} of this text is in the training text of {title}, so its figures flatter it. Test on text that it has not seen.</source>
      <translation>El {share:.0%} de este texto está en el texto de entrenamiento de {title}, así que sus cifras lo favorecen. Pruebe con un texto que no haya visto.</translation>
    </message>
    <message>
      <location filename="../../engine/evaluation.py" />
      <source>These models have different vocabularies, so their perplexities cannot be compared. Their accuracy and savings can. Models of one text share a vocabulary if they are trained with the same least count (--min-count).</source>
      <translation>Estos modelos tienen vocabularios distintos, así que sus perplejidades no son comparables. Sus aciertos y su ahorro sí lo son. Los modelos de un mismo texto comparten vocabulario si se entrenan con el mismo recuento mínimo (--min-count).</translation>
    </message>
    <message>
      <location filename="../../engine/explore/attention.py" />
      <source>How much “{query}” attends to “{key}”</source>
      <translation>Cuánto atiende «{query}» a «{key}»</translation>
    </message>
    <message>
      <location filename="../../engine/explore/attention.py" />
      <source>its query · the other’s key, each of d numbers</source>
      <translation>su consulta · la clave de la otra, de d números cada una</translation>
    </message>
    <message>
      <location filename="../../engine/explore/byte_pairs.py" />
      <source>the commonest pair at merge {place:,}</source>
      <translation>el par más frecuente en la unión {place:,}</translation>
    </message>
    <message>
      <location filename="../../engine/explore/byte_pairs.py" />
      <source>“{piece}” is one character, as it was.</source>
      <translation>«{piece}» sigue siendo un solo carácter.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/byte_pairs.py" />
      <source>How “{piece}” was made</source>
      <translation>Cómo se formó «{piece}»</translation>
    </message>
    <message>
      <location filename="../../engine/explore/contest.py" />
      <source>A contest needs {fewest} sentences or more, and this text has {count}. Choose a longer one.</source>
      <translation>Una competición necesita {fewest} frases o más, y este texto tiene {count}. Elija uno más largo.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/contest.py" />
      <source>Perplexity per word or sentence end, on {steps:,} unseen ones. Vocabulary: {words:,} words; the rest ({unknown:.0%}) count as one.</source>
      <translation>Perplejidad por palabra o final, en {steps:,} no vistos. Vocabulario: {words:,} palabras; el resto ({unknown:.0%}) cuenta como una.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/contest.py" />
      <source>LSTM {first:.0%} + 5-gram {second:.0%}</source>
      <translation>LSTM {first:.0%} + 5-grama {second:.0%}</translation>
    </message>
    <message>
      <location filename="../../engine/explore/contest.py" />
      <source>two networks have learned {name}</source>
      <translation>dos redes han aprendido {name}</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>Sampling</source>
      <translation>Generando</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>Synthetic: sampled from English</source>
      <translation>Sintético: generado con Inglés</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>with practice-1 and practice-2, from synthetic text</source>
      <translation>junto con practice-1 y practice-2, a partir de texto sintético</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>its perplexity, per word or end</source>
      <translation>su perplejidad, por palabra o final</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>The whole sentence, W</source>
      <translation>La frase entera, W</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>the chance that an unlisted word or number is written just so</source>
      <translation>la probabilidad de que una palabra o un número no incluido se escriba así</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>The model does not list “{word}”</source>
      <translation>El modelo no incluye «{word}»</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>spelling</source>
      <translation>grafía</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>the model’s own figure</source>
      <translation>la cifra del modelo</translation>
    </message>
    <message>
      <location filename="../../engine/explore/figures.py" />
      <source>by Zipf’s law, much the same at every rank r</source>
      <translation>por la ley de Zipf, casi igual en cada rango r</translation>
    </message>
    <message>
      <location filename="../../engine/explore/guessing.py" />
      <source>The game needs a sentence of two words or more.</source>
      <translation>El juego necesita una frase de dos palabras o más.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/held_out.py" />
      <source>Z is the sum of all the scores after this history</source>
      <translation>Z es la suma de todas las puntuaciones tras este contexto</translation>
    </message>
    <message>
      <location filename="../../engine/explore/held_out.py" />
      <source>the perplexity</source>
      <translation>la perplejidad</translation>
    </message>
    <message>
      <location filename="../../engine/explore/held_out.py" />
      <source>one zero makes it infinite</source>
      <translation>un solo cero la hace infinita</translation>
    </message>
    <message>
      <location filename="../../engine/explore/markov.py" />
      <source>There is room for a sentence of {most} words.</source>
      <translation>Aquí cabe una frase de {most} palabras.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/naturalness.py" />
      <source>How many times as likely {one} is as {other}</source>
      <translation>Cuántas veces es {one} más probable que {other}</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>the zeros leave one row of the table E</source>
      <translation>los ceros dejan una sola fila de la tabla E</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>The first number in the embedding of “{word}”</source>
      <translation>El primer número de la incrustación de «{word}»</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>the other {count:,} places hold 0</source>
      <translation>las otras {count:,} posiciones valen 0</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>From the hidden layer to “{word}”, by its row of W₂</source>
      <translation>De la capa oculta a «{word}», por su fila de W₂</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>{count:,} weights × the embeddings, + a bias</source>
      <translation>{count:,} pesos × las incrustaciones, + un sesgo</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>tanh keeps it between −1 and 1</source>
      <translation>tanh lo mantiene entre −1 y 1</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>its memory: what is kept of the old, and let in of the new</source>
      <translation>su memoria: lo que queda de lo viejo y lo que entra de lo nuevo</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>Hidden unit {n}, after “{word}”</source>
      <translation>Unidad oculta {n}, tras «{word}»</translation>
    </message>
    <message>
      <location filename="../../engine/explore/networks.py" />
      <source>the forget gate; i, o and g have weights of their own</source>
      <translation>la puerta de olvido; i, o y g tienen sus propios pesos</translation>
    </message>
    <message>
      <location filename="../../engine/explore/perplexity.py" />
      <source>Perplexity: {title}</source>
      <translation>Perplejidad: {title}</translation>
    </message>
    <message>
      <location filename="../../engine/explore/perplexity.py" />
      <source>as if each step were a choice among so many</source>
      <translation>como si cada paso fuera una elección entre tantas</translation>
    </message>
    <message>
      <location filename="../../engine/explore/perplexity.py" />
      <source>for “{words} …”</source>
      <translation>para «{words} …»</translation>
    </message>
    <message>
      <location filename="../../engine/explore/perplexity.py" />
      <source>the words of the test text, and the ends of its sentences</source>
      <translation>las palabras del texto de prueba y los finales de sus frases</translation>
    </message>
    <message>
      <location filename="../../engine/explore/perplexity.py" />
      <source>This needs a text of five sentences or more.</source>
      <translation>Hace falta un texto de cinco oraciones o más.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/skip_gram.py" />
      <source>This needs a sentence of two words or more.</source>
      <translation>Hace falta una frase de dos palabras o más.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/skip_gram.py" />
      <source>The plane has room for {most} different words, and this text has {count}.</source>
      <translation>En el plano caben {most} palabras distintas, y este texto tiene {count}.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/skip_gram.py" />
      <source>first coordinate; y is 1 for the true word, and else 0</source>
      <translation>primera coordenada; y es 1 si es la palabra, y si no, 0</translation>
    </message>
    <message>
      <location filename="../../engine/explore/skip_gram.py" />
      <source>first coordinate: the mean of their v</source>
      <translation>1.ª coordenada: media de sus v</translation>
    </message>
    <message>
      <location filename="../../engine/explore/skip_gram.py" />
      <source>Softmax. Each v is a row of W₁ ({words} × 2), and each u of W₂ ({words} × 2)</source>
      <translation>Softmax. Cada v es una fila de W₁ ({words} × 2), y cada u, de W₂ ({words} × 2)</translation>
    </message>
    <message>
      <location filename="../../engine/explore/texts.py" />
      <source>The toy corpus takes {most:,} characters at most. Shorten it, or choose the text as a file of your own.</source>
      <translation>El corpus de juguete admite {most:,} caracteres como máximo. Acórtelo o elija el texto como archivo propio.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/texts.py" />
      <source>The toy corpus has no words. Type a sentence or two into it.</source>
      <translation>El corpus de juguete no tiene palabras. Escriba en él una o dos frases.</translation>
    </message>
    <message>
      <location filename="../../engine/explore/two_corpora.py" />
      <source>the other corpus lacks “{word}”</source>
      <translation>al otro corpus le falta «{word}»</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>imported</source>
      <translation>importado</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>A mixture needs two or more different models.</source>
      <translation>Una mezcla necesita dos o más modelos distintos.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Give {count} weights, or a text to fit them on, but not both.</source>
      <translation>Indique {count} pesos o un texto con que ajustarlos, pero no ambas cosas.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Opening the models</source>
      <translation>Abriendo los modelos</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Fitting the weights</source>
      <translation>Ajustando los pesos</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Mixture</source>
      <translation>Mezcla</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>a mixture of {source}</source>
      <translation>una mezcla de {source}</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>A pretrained model needs no import: choose {path} as the model.</source>
      <translation>Un modelo preentrenado no necesita importarse: elija {path} como modelo.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Checking the model</source>
      <translation>Comprobando el modelo</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>a {order}-gram model of {count:,} words</source>
      <translation>un modelo de {order}-gramas de {count:,} palabras</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Word vectors, imported</source>
      <translation>Vectores de palabras, importados</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>vectors of {dimensions} numbers for the file's first {count:,} words</source>
      <translation>vectores de {dimensions} números para las primeras {count:,} palabras del archivo</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>vectors of {dimensions} numbers for {count:,} words</source>
      <translation>vectores de {dimensions} números para {count:,} palabras</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>{path} exists already. Name a new folder for the model.</source>
      <translation>{path} ya existe. Indique una carpeta nueva para el modelo.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>{title} cannot be exported. Export its parts.</source>
      <translation>{title} no se puede exportar. Exporte sus partes.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>{title} cannot be exported. Its files are in {path}.</source>
      <translation>{title} no se puede exportar. Sus archivos están en {path}.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Only your own models can be renamed, and {title} is not one.</source>
      <translation>Solo se pueden renombrar los modelos propios, y {title} no lo es.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>Only your own and downloaded models can be removed, not {name}.</source>
      <translation>Solo se pueden quitar los modelos propios y los descargados, no {name}.</translation>
    </message>
    <message>
      <location filename="../../engine/library/curation.py" />
      <source>{title} is part of {name}. Remove that one first.</source>
      <translation>{title} forma parte de {name}. Quite primero ese modelo.</translation>
    </message>
    <message>
      <location filename="../../engine/library/loading.py" />
      <source>{name} ({description}) does not predict words. Choose another model.</source>
      <translation>{name} ({description}) no predice palabras. Elija otro modelo.</translation>
    </message>
    <message>
      <location filename="../../engine/library/loading.py" />
      <source>There is no device “{device}”. Choose one of {names}.</source>
      <translation>No existe el dispositivo «{device}». Elija entre {names}.</translation>
    </message>
    <message>
      <location filename="../../engine/library/loading.py" />
      <source>{name} is damaged: it is a part of itself.</source>
      <translation>{name} está dañado: forma parte de sí mismo.</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>Pretrained transformer</source>
      <translation>Transformer preentrenado</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>There is no model called “{name}”. Choose one of {names}; or lang:de for a language's words; or hf:OWNER/NAME for a model on the Hugging Face hub; or the path of a model's folder or of an ARPA file.</source>
      <translation>No hay ningún modelo llamado «{name}». Elija entre {names}; o lang:es para las palabras de un idioma; o hf:OWNER/NAME para un modelo del hub de Hugging Face; o la ruta de la carpeta de un modelo o de un archivo ARPA.</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>There are no word frequencies for “{code}”. Choose one of {names}. Scripts without spaces, such as Chinese, Japanese and Thai, are not supported.</source>
      <translation>No hay frecuencias de palabras para «{code}». Elija entre {names}. No se admiten las escrituras sin espacios, como el chino, el japonés y el tailandés.</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>Word frequencies</source>
      <translation>Frecuencias de palabras</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>Speech and conversation, built in</source>
      <translation>Habla y conversaciones, incluido</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>English</source>
      <translation>Inglés</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>Cannot be opened</source>
      <translation>No se puede abrir</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>ARPA file</source>
      <translation>Archivo ARPA</translation>
    </message>
    <message>
      <location filename="../../engine/library/registry.py" />
      <source>The folder {path} holds no model: it has no model.json or config.json.</source>
      <translation>La carpeta {path} no contiene ningún modelo: no tiene model.json ni config.json.</translation>
    </message>
    <message>
      <location filename="../../engine/library/store.py" />
      <source>“{name}” cannot be a model's name. Use up to 50 letters, digits, spaces, dots and hyphens, such as my-mail; a name is not a path.</source>
      <translation>«{name}» no puede ser el nombre de un modelo. Use hasta 50 letras, cifras, espacios, puntos y guiones, como mi-correo; un nombre no es una ruta.</translation>
    </message>
    <message>
      <location filename="../../engine/library/store.py" />
      <source>The name “{name}” is taken. Choose another, or remove that model.</source>
      <translation>El nombre «{name}» ya está en uso. Elija otro o quite ese modelo.</translation>
    </message>
    <message>
      <location filename="../../engine/library/store.py" />
      <source>Could not change {folder}: {reason}.</source>
      <translation>No se ha podido modificar {folder}: {reason}.</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>Small build, for the processor ({size})</source>
      <translation>Versión pequeña, para el procesador ({size})</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>For an NVIDIA GPU too ({size})</source>
      <translation>También para una GPU NVIDIA ({size})</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>This download of Foreword keeps its own PyTorch, which is for the processor.</source>
      <translation>Esta descarga de Foreword conserva su propio PyTorch, que es para el procesador.</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>Getting PyTorch</source>
      <translation>Obteniendo PyTorch</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>pip found only a PyTorch for the processor. Check which index it is set to use.</source>
      <translation>pip solo encontró un PyTorch para el procesador. Compruebe qué índice usa.</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>PyTorch has no such build for this Python and this computer.</source>
      <translation>PyTorch no tiene esa versión para este Python y este ordenador.</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>Downloading {name} ({size})</source>
      <translation>Descargando {name} ({size})</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>Installing PyTorch</source>
      <translation>Instalando PyTorch</translation>
    </message>
    <message>
      <location filename="../../engine/library/torch_install.py" />
      <source>PyTorch could not be installed. Check the network and the free space, and try again. pip said: {cause}</source>
      <translation>No se pudo instalar PyTorch. Compruebe la red y el espacio libre e inténtelo de nuevo. pip dice: {cause}</translation>
    </message>
    <message>
      <location filename="../../engine/library/training.py" />
      <source>Training</source>
      <comment>as a subject</comment>
      <translation>El entrenamiento</translation>
    </message>
    <message>
      <location filename="../../engine/library/training.py" />
      <source>use less text</source>
      <translation>use menos texto</translation>
    </message>
    <message>
      <location filename="../../engine/library/training.py" />
      <source>Saving</source>
      <translation>Guardando</translation>
    </message>
    <message>
      <location filename="../../engine/library/training.py" />
      <source>{description}; {count:,} different words, from {tokens:,} in {sentences:,} sentences</source>
      <translation>{description}; {count:,} palabras distintas, de {tokens:,} en {sentences:,} oraciones</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/derivations.py" />
      <source>The cosine of a = “{one}” and b = “{other}”</source>
      <translation>El coseno de a = «{one}» y b = «{other}»</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/derivations.py" />
      <source>its count in this document</source>
      <translation>su recuento en este documento</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/derivations.py" />
      <source>it is in {holding} of the {all} documents</source>
      <translation>está en {holding} de los {all} documentos</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/derivations.py" />
      <source>The TF-IDF weight of “{word}” in {document}</source>
      <translation>El peso TF-IDF de «{word}» en {document}</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>concrete</source>
      <translation>concreto</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>living</source>
      <translation>vivo</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>animate</source>
      <translation>animado</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>human</source>
      <translation>humano</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>a plant</source>
      <translation>una planta</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>made by people</source>
      <translation>fabricado</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>food or drink</source>
      <translation>comida o bebida</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>a place</source>
      <translation>un lugar</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>an event</source>
      <translation>un suceso</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>a state</source>
      <translation>un estado</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>a group</source>
      <translation>un grupo</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>communication</source>
      <translation>comunicación</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>motion</source>
      <translation>movimiento</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>contact</source>
      <translation>contacto</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>change</source>
      <translation>cambio</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>creation</source>
      <translation>creación</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>of the mind or senses</source>
      <translation>de la mente o los sentidos</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>of the body</source>
      <translation>del cuerpo</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>possession</source>
      <translation>posesión</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>social</source>
      <translation>social</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>female</source>
      <translation>femenino</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>male</source>
      <translation>masculino</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>adult</source>
      <translation>adulto</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>young</source>
      <translation>joven</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>takes an object</source>
      <translation>lleva objeto</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>about “{scale}”</source>
      <translation>trata de «{scale}»</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>has an opposite</source>
      <translation>tiene un contrario</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>has a comparative</source>
      <translation>tiene comparativo</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/features.py" />
      <source>pertains to a noun</source>
      <translation>se refiere a un sustantivo</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/plane.py" />
      <source>This needs two or more words that the vectors have.</source>
      <translation>Hacen falta al menos dos palabras que estén en los vectores.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/plane.py" />
      <source>These vectors have no other word.</source>
      <translation>Estos vectores no tienen ninguna otra palabra.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/sources.py" />
      <source>Counting</source>
      <translation>Contando</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/sources.py" />
      <source>There are no words in this text, only numbers or signs.</source>
      <translation>Este texto no contiene palabras, solo números o signos.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/synsets.py" />
      <source>“{word}” is not in Foreword’s part of WordNet, which has single English nouns, verbs, adjectives and adverbs, and no names.</source>
      <translation>«{word}» no está en la parte de WordNet que tiene Foreword: sustantivos, verbos, adjetivos y adverbios ingleses de una sola palabra, sin nombres propios.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/term_document.py" />
      <source>This needs a text of two sentences or more.</source>
      <translation>Hace falta un texto de al menos dos frases.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/term_document.py" />
      <source>None of these words is in the text.</source>
      <translation>Ninguna de estas palabras está en el texto.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/term_document.py" />
      <source>Para. {n}</source>
      <translation>Párr. {n}</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/term_document.py" />
      <source>Line {n}</source>
      <translation>Línea {n}</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/term_document.py" />
      <source>Part {n}</source>
      <translation>Parte {n}</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>{path} holds no word vectors. Each line should be a word and then its numbers, with spaces between them.</source>
      <translation>{path} no contiene vectores de palabras. Cada línea debe tener una palabra y luego sus números, separados por espacios.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>{path} does not hold exactly one file of vectors. Unpack it, and import the one that you want: {names}</source>
      <translation>{path} no contiene exactamente un archivo de vectores. Descomprímalo e importe el que quiera: {names}</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>{path} is a whole fastText model. Import its .vec file instead.</source>
      <translation>{path} es un modelo fastText entero. Importe en su lugar su archivo .vec.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>The vectors in {path} have more than {most:,} dimensions, the most that is taken.</source>
      <translation>Los vectores de {path} tienen más de {most:,} dimensiones, el máximo admitido.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>{path}, line {line:,}: expected a word and {count} finite numbers, such as -0.25, with spaces between them.</source>
      <translation>{path}, línea {line:,}: se esperaba una palabra y {count} números finitos, como -0.25, separados por espacios.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vector_files.py" />
      <source>{path} ends after {found:,} of the {declared:,} words that its first line declares. If you shortened it yourself, delete that line.</source>
      <translation>{path} termina tras {found:,} de las {declared:,} palabras que declara su primera línea. Si lo acortó usted, borre esa línea.</translation>
    </message>
    <message>
      <location filename="../../engine/meaning/vectors.py" />
      <source>These vectors lack “{word}”: it was too rare in their text.</source>
      <translation>Estos vectores no incluyen «{word}»: era demasiado rara en su texto.</translation>
    </message>
    <message>
      <location filename="../../engine/models/mixture.py" />
      <source>Stupid backoff gives scores, not probabilities, so it cannot be mixed. Train that model with another smoothing.</source>
      <translation>Stupid backoff da puntuaciones, no probabilidades, así que no se puede mezclar. Entrene ese modelo con otro suavizado.</translation>
    </message>
    <message>
      <location filename="../../engine/models/mixture.py" />
      <source>each part’s weight × its probability</source>
      <translation>el peso de cada parte × su probabilidad</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Feed-forward network</source>
      <translation>Red prealimentada</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>LSTM network</source>
      <translation>Red LSTM</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: TF-IDF</source>
      <translation>Vectores de palabras: TF-IDF</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: LSA</source>
      <translation>Vectores de palabras: LSA</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: HAL</source>
      <translation>Vectores de palabras: HAL</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: Hellinger PCA</source>
      <translation>Vectores de palabras: PCA de Hellinger</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: skip-gram</source>
      <translation>Vectores de palabras: skip-gram</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Word vectors: CBOW</source>
      <translation>Vectores de palabras: CBOW</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>N-gram model</source>
      <translation>Modelo de n-gramas</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Linear interpolation</source>
      <translation>Interpolación lineal</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Additive</source>
      <translation>Aditivo</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Stupid backoff</source>
      <translation>Stupid backoff</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Maximum likelihood</source>
      <translation>Máxima verosimilitud</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>The order must be from 1 to {most}.</source>
      <translation>El orden debe estar entre 1 y {most}.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>The window must be from 1 to {most}.</source>
      <translation>La ventana debe estar entre 1 y {most}.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Alpha must be a positive number, such as 0.01 or 1.</source>
      <translation>Alfa debe ser un número positivo, como 0,01 o 1.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Weights are for the smoothing called interpolation.</source>
      <translation>Los pesos son solo para el suavizado por interpolación.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Give {order} weights, from the highest order down. One more, above 0, may follow for the uniform distribution.</source>
      <translation>Indique {order} pesos, del orden más alto al más bajo. Puede seguir uno más, mayor que 0, para la distribución uniforme.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>Weights must be numbers of 0 or more, and not all 0.</source>
      <translation>Los pesos deben ser números iguales o mayores que 0, y no todos 0.</translation>
    </message>
    <message>
      <location filename="../../engine/models/training_config.py" />
      <source>“{text}” is not a list of weights, such as 0.7,0.3.</source>
      <translation>«{text}» no es una lista de pesos, como 0.7,0.3.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/forward.py" />
      <source>its weights do not fit its description</source>
      <translation>sus pesos no encajan con su descripción</translation>
    </message>
    <message>
      <location filename="../../engine/neural/model.py" />
      <source>the softmax, over {count:,} scores</source>
      <translation>el softmax, sobre {count:,} puntuaciones</translation>
    </message>
    <message>
      <location filename="../../engine/neural/model.py" />
      <source>embedding · hidden layer + bias</source>
      <translation>incrustación · capa oculta + sesgo</translation>
    </message>
    <message>
      <location filename="../../engine/neural/store.py" />
      <source>some weights are not numbers</source>
      <translation>algunos pesos no son números</translation>
    </message>
    <message>
      <location filename="../../engine/neural/train.py" />
      <source>That is too little text for a network: it has {sentences} of the {fewest} sentences needed. Add more, or train an n-gram model.</source>
      <translation>Es demasiado poco texto para una red: tiene {sentences} de las {fewest} oraciones necesarias. Añada más o entrene un modelo de n-gramas.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/train.py" />
      <source>On the validation text its perplexity is {network:.1f}, and a Kneser-Ney trigram's is {trigram:.1f}.</source>
      <translation>En el texto de validación su perplejidad es {network:.1f}, y la de un trigrama Kneser-Ney es {trigram:.1f}.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/train.py" />
      <source>A corpus of {tokens:,} words is usually too small for a network to beat an n-gram model by much, if at all. That takes about {small:,} or more.</source>
      <translation>Un corpus de {tokens:,} palabras suele ser demasiado pequeño para que una red supere con claridad a un modelo de n-gramas. Hacen falta unas {small:,} o más.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/trainer.py" />
      <source>The GPU {error}. Train on the CPU.</source>
      <translation>La GPU {error}. Entrene en la CPU.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/trainer.py" />
      <source>Training ran out of memory. Close other programs, or use less text.</source>
      <translation>El entrenamiento se quedó sin memoria. Cierre otros programas o use menos texto.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/trainer.py" />
      <source>Training</source>
      <translation>Entrenando</translation>
    </message>
    <message>
      <location filename="../../engine/neural/trainer.py" />
      <source>The time budget ended the training after {epoch:.1f} epochs.</source>
      <translation>El límite de tiempo ha puesto fin al entrenamiento tras {epoch:.1f} épocas.</translation>
    </message>
    <message>
      <location filename="../../engine/neural/trainer.py" />
      <source>The training went wrong: its loss is no longer a number (NaN). Nothing was saved. Try another seed, or train on the CPU if this was a GPU.</source>
      <translation>El entrenamiento ha fallado: su pérdida ya no es un número (NaN). No se ha guardado nada. Pruebe otra semilla o entrene en la CPU si estaba usando una GPU.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>the section ends after {found:,} of {expected:,} declared {n}-grams</source>
      <translation>la sección termina tras {found:,} de los {expected:,} {n}-gramas declarados</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>the file ends after {found:,} of {expected:,} declared {n}-grams</source>
      <translation>el archivo termina tras {found:,} de los {expected:,} {n}-gramas declarados</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>{path} lists no words.</source>
      <translation>{path} no contiene ninguna palabra.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>{source} is not an ARPA file: it has no \data\ line.</source>
      <translation>{source} no es un archivo ARPA: no tiene la línea \data\.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>expected “ngram {count}=COUNT”</source>
      <translation>se esperaba «ngram {count}=NÚMERO»</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>orders above {most} are not supported</source>
      <translation>no se admiten órdenes mayores que {most}</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>a {n}-gram has a probability, {n} words and perhaps a backoff</source>
      <translation>un {n}-grama tiene una probabilidad, {n} palabras y quizá un peso de retroceso</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>“{word}” is not among the 1-grams</source>
      <translation>«{word}» no está entre los 1-gramas</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>a probability or backoff is not a number</source>
      <translation>una probabilidad o un peso de retroceso no es un número</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>a probability or backoff is out of range</source>
      <translation>una probabilidad o un peso de retroceso está fuera de rango</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>expected {heading}</source>
      <translation>se esperaba {heading}</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>the file ends before {heading}</source>
      <translation>el archivo termina antes de {heading}</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>{source}, line {number}: {cause}. The file may be cut short or edited.</source>
      <translation>{source}, línea {number}: {cause}. Puede que el archivo esté incompleto o se haya editado.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/arpa.py" />
      <source>Stupid backoff gives scores, and an ARPA file holds only probabilities. Train the model with another smoothing to export it.</source>
      <translation>Stupid backoff da puntuaciones, y un archivo ARPA solo contiene probabilidades. Entrene el modelo con otro suavizado para exportarlo.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>α is added to every count</source>
      <translation>α se suma a cada recuento</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>the words, the end of a sentence and the unknown word</source>
      <translation>las palabras, el final de frase y la palabra desconocida</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>the weights λ sum to 1</source>
      <translation>los pesos λ suman 1</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>the longest history was never seen, so the others share its λ</source>
      <translation>el contexto más largo nunca se vio, así que los demás se reparten su λ</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>a score: these do not sum to 1</source>
      <translation>una puntuación: no suman 1</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>never seen, so it backs off</source>
      <translation>nunca visto, así que retrocede</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>“{words}” was never seen</source>
      <translation>«{words}» nunca se vio</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>all that the discount D took</source>
      <translation>todo lo que quitó el descuento D</translation>
    </message>
    <message numerus="yes">
      <location filename="../../engine/ngram/counted.py" />
      <source>seen after {n:,} different words</source>
      <translation>
        <numerusform>vista tras {n:,} palabra</numerusform>
        <numerusform>vista tras {n:,} palabras distintas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>never seen, so called impossible</source>
      <translation>nunca visto, así que se da por imposible</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/counted.py" />
      <source>undefined: the history was never seen</source>
      <translation>indefinida: el contexto nunca se vio</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/model.py" />
      <source>the model lists this {n}-gram, with its logarithm</source>
      <translation>el modelo recoge este {n}-grama, con su logaritmo</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/model.py" />
      <source>not listed, so it backs off, with the weight γ</source>
      <translation>no figura, así que retrocede, con el peso γ</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/npz.py" />
      <source>its tables differ in length</source>
      <translation>sus tablas tienen longitudes distintas</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/npz.py" />
      <source>its n-grams are out of order</source>
      <translation>sus n-gramas están desordenados</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/npz.py" />
      <source>a probability is out of range</source>
      <translation>una probabilidad está fuera de rango</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/npz.py" />
      <source>its table does not fit its words</source>
      <translation>su tabla no corresponde a sus palabras</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/train.py" />
      <source>There is too little text to estimate three discounts at order {names}, so one discount was used there.</source>
      <translation>Hay demasiado poco texto para estimar tres descuentos en el orden {names}, así que ahí se ha usado uno solo.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/train.py" />
      <source>There is too little text to hold any out, so the orders have equal weights.</source>
      <translation>Hay demasiado poco texto para reservar una parte, así que los órdenes tienen el mismo peso.</translation>
    </message>
    <message>
      <location filename="../../engine/ngram/train.py" />
      <source>The weights found, from order {order} down to uniform: {listed}.</source>
      <translation>Pesos hallados, del orden {order} a la distribución uniforme: {listed}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/adapters.py" />
      <source>Could not write in {profile}: {reason}.</source>
      <translation>No se ha podido escribir en {profile}: {reason}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/database.py" />
      <source>The profile was not backed up. {error}</source>
      <translation>No se ha hecho copia de seguridad del perfil. {error}</translation>
    </message>
    <message>
      <location filename="../../engine/personal/database.py" />
      <source>it is damaged</source>
      <translation>está dañado</translation>
    </message>
    <message>
      <location filename="../../engine/personal/database.py" />
      <source>Could not use the profile {path}: {cause}.</source>
      <translation>No se ha podido usar el perfil {path}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/__init__.py" />
      <source>{path} is a compiled dictionary. Import its .combined word list.</source>
      <translation>{path} es un diccionario compilado. Importe su lista de palabras .combined.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/__init__.py" />
      <source>Could not read {path}: {cause}.</source>
      <translation>No se ha podido leer {path}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/__init__.py" />
      <source>There are no words in {path}.</source>
      <translation>No hay palabras en {path}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/__init__.py" />
      <source>{path} holds no dictionary.txt, as Gboard's export does. Unpack it first.</source>
      <translation>{path} no contiene un dictionary.txt como la exportación de Gboard. Descomprímalo primero.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/dictionaries.py" />
      <source>its header does not end with a line of three hyphens</source>
      <translation>su cabecera no termina con una línea de tres guiones</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/expanders.py" />
      <source>line {line} is not valid YAML</source>
      <translation>la línea {line} no es YAML válido</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>The first mark of each line parts it</source>
      <translation>El primer signo de cada línea la divide</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>{source}, line {line}: {problem}. Nothing was imported.</source>
      <translation>{source}, línea {line}: {problem}. No se ha importado nada.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>the word or phrase is missing</source>
      <translation>falta la palabra o la frase</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>the phrase has over {limit:,} characters</source>
      <translation>la frase tiene más de {limit:,} caracteres</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>“{text}” has a space, so it is no abbreviation</source>
      <translation>«{text}» tiene un espacio, así que no es una abreviatura</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>“{text}” is not one word</source>
      <translation>«{text}» no es una sola palabra</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>the kind “{kind}” is not word, phrase or never</source>
      <translation>el tipo «{kind}» no es word, phrase ni never</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>there are more than two cells; give the columns headings</source>
      <translation>hay más de dos celdas; ponga encabezados a las columnas</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>this may be a count or an abbreviation; give the columns headings</source>
      <translation>puede ser un recuento o una abreviatura; ponga encabezados a las columnas</translation>
    </message>
    <message>
      <location filename="../../engine/personal/importers/table.py" />
      <source>the count “{text}” is not written as a whole number</source>
      <translation>el recuento «{text}» no está escrito como número entero</translation>
    </message>
    <message>
      <location filename="../../engine/personal/media.py" />
      <source>Its file is missing or damaged. A backup may still have it.</source>
      <translation>Su archivo falta o está dañado. Puede que siga en una copia de seguridad.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>Yes</source>
      <translation>Sí</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>No</source>
      <translation>No</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>Help</source>
      <translation>Ayuda</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>I need help</source>
      <translation>Necesito ayuda</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>That phrase is in this category already.</source>
      <translation>Esa frase ya está en esta categoría.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>There is such a phrase already, with another recording.</source>
      <translation>Ya existe esa frase, con otra grabación.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>There is a category called “{name}” already.</source>
      <translation>Ya hay una categoría llamada «{name}».</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>My phrases</source>
      <translation>Mis frases</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>A phrase has from 1 to {most:,} characters.</source>
      <translation>Una frase tiene de 1 a {most:,} caracteres.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_book.py" />
      <source>A name has from 1 to {most} characters.</source>
      <translation>Un nombre tiene de 1 a {most} caracteres.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/__init__.py" />
      <source>There are no phrases in {path}.</source>
      <translation>No hay frases en {path}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/__init__.py" />
      <source>End the name with .obz, .obf or .csv, to say which format.</source>
      <translation>Termine el nombre en .obz, .obf o .csv, para indicar el formato.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/board_export.py" />
      <source>The recordings are too large for one board. Export an .obz.</source>
      <translation>Las grabaciones son demasiado grandes para un tablero. Exporte un .obz.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/board_media.py" />
      <source>The file only refers to it, and does not hold it.</source>
      <translation>El archivo solo remite a ella, y no la contiene.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/board_media.py" />
      <source>It is damaged.</source>
      <translation>El archivo está dañado.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/found.py" />
      <source>That would make over {most:,} phrases. Nothing was imported.</source>
      <translation>Serían más de {most:,} frases. No se importó nada.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/open_board.py" />
      <source>{source} is not an Open Board file: it has no list of buttons.</source>
      <translation>{source} no es un archivo Open Board: no tiene lista de botones.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/open_board.py" />
      <source>The text in {source}</source>
      <translation>El texto de {source}</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/open_board.py" />
      <source>{source} holds no Open Board file (.obf).</source>
      <translation>{source} no contiene ningún archivo Open Board (.obf).</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/open_board.py" />
      <source>{source} is incomplete: it lacks {name}.</source>
      <translation>{source} está incompleto: falta {name}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/open_board.py" />
      <source>{source} is not an Open Board file: {error}.</source>
      <translation>{source} no es un archivo Open Board: {error}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/table.py" />
      <source>{source}, line {line}: there are more cells than headings. {advice}</source>
      <translation>{source}, línea {line}: hay más celdas que encabezados. {advice}</translation>
    </message>
    <message>
      <location filename="../../engine/personal/phrase_files/table.py" />
      <source>Give the columns the headings category, phrase and label.</source>
      <translation>Ponga a las columnas los encabezados categoría, frase y etiqueta.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/recovery.py" />
      <source>It has been restored from its backup; your very latest words may be missing.</source>
      <translation>Se ha restaurado desde su copia de seguridad; puede que falten sus palabras más recientes.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/recovery.py" />
      <source>It had no sound backup, so it now holds what could still be read.</source>
      <translation>No tenía una copia de seguridad en buen estado, así que ahora contiene lo que aún se ha podido leer.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/recovery.py" />
      <source>The profile was damaged. {outcome} The old file is {aside}.</source>
      <translation>El perfil estaba dañado. {outcome} El archivo antiguo es {aside}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/recovery.py" />
      <source>The profile was missing. {outcome}</source>
      <translation>Faltaba el perfil. {outcome}</translation>
    </message>
    <message>
      <location filename="../../engine/personal/saved_phrase.py" />
      <source>A phrase has from 1 to {most:,} characters, and its abbreviation has no spaces.</source>
      <translation>Una frase tiene de 1 a {most:,} caracteres, y su abreviatura no lleva espacios.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/sound_files.py" />
      <source>The library soundfile is not installed.</source>
      <translation>La biblioteca soundfile no está instalada.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/sound_files.py" />
      <source>It cannot be read as sound. Save it as WAV or MP3.</source>
      <translation>No se puede leer como sonido. Guárdelo como WAV o MP3.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/sound_files.py" />
      <source>It is silent.</source>
      <translation>No se oye nada.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/sound_files.py" />
      <source>It is longer than {minutes} minutes.</source>
      <translation>Dura más de {minutes} minutos.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>One moment, I am typing</source>
      <translation>Un momento, escribo</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Thank you</source>
      <translation>Gracias</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Conversation</source>
      <translation>Conversación</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Hello</source>
      <translation>Hola</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>How are you?</source>
      <translation>¿Qué tal?</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Goodbye</source>
      <translation>Adiós</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please</source>
      <translation>Por favor</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Sorry</source>
      <translation>Perdón</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I don’t know</source>
      <translation>No lo sé</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please say that again</source>
      <translation>Repítalo, por favor</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>That is not what I meant</source>
      <translation>No quería decir eso</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please let me finish</source>
      <translation>Déjeme terminar, por favor</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Ask me yes or no questions</source>
      <translation>Hágame preguntas de sí o no</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I can hear and understand you</source>
      <translation>Le oigo y le entiendo</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please talk to me directly</source>
      <translation>Hábleme a mí directamente</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Needs</source>
      <translation>Necesidades</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am thirsty</source>
      <translation>Tengo sed</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am hungry</source>
      <translation>Tengo hambre</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I need the toilet</source>
      <translation>Necesito ir al baño</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I need my medicine</source>
      <translation>Necesito mi medicina</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please change my position</source>
      <translation>Cámbieme de postura, por favor</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please move my screen</source>
      <translation>Mueva mi pantalla, por favor</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please charge my computer</source>
      <translation>Cargue mi ordenador, por favor</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I would like to rest</source>
      <translation>Quiero descansar</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Feelings</source>
      <translation>Cómo estoy</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am fine</source>
      <translation>Estoy bien</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am tired</source>
      <translation>Tengo cansancio</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am too hot</source>
      <translation>Tengo calor</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am too cold</source>
      <translation>Tengo frío</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am in pain</source>
      <translation>Tengo dolor</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I feel sick</source>
      <translation>Tengo náuseas</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>It is hard to breathe</source>
      <translation>Me cuesta respirar</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am worried</source>
      <translation>Algo me preocupa</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Breathing</source>
      <translation>Respiración</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I can’t breathe</source>
      <translation>No puedo respirar</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am choking</source>
      <translation>Me estoy atragantando</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I need suction</source>
      <translation>Necesito aspiración</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Call an ambulance</source>
      <translation>Llamen a una ambulancia</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please sit me up</source>
      <translation>Por favor, incorpóreme</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please help me cough</source>
      <translation>Por favor, ayúdeme a toser</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please check my ventilator</source>
      <translation>Por favor, revise mi respirador</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please adjust my mask</source>
      <translation>Por favor, ajústeme la mascarilla</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Something is stuck in my throat</source>
      <translation>Tengo algo atascado en la garganta</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please wipe my mouth</source>
      <translation>Por favor, límpieme la boca</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please stay with me</source>
      <translation>Por favor, quédese conmigo</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I can breathe better now</source>
      <translation>Ya respiro mejor</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Comfort</source>
      <translation>Comodidad</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Turn me onto my left side</source>
      <translation>Póngame sobre el lado izquierdo</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Turn me onto my right side</source>
      <translation>Póngame sobre el lado derecho</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please lay me down</source>
      <translation>Por favor, acuésteme</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I am slipping down</source>
      <translation>Me estoy resbalando</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please move my head</source>
      <translation>Por favor, muévame la cabeza</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please move my arms</source>
      <translation>Por favor, muévame los brazos</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Please move my legs</source>
      <translation>Por favor, muévame las piernas</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>I have an itch. Please scratch it</source>
      <translation>Me pica. Por favor, rásqueme</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Higher up</source>
      <translation>Más arriba</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Lower down</source>
      <translation>Más abajo</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>The other side</source>
      <translation>Al otro lado</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>That is the place</source>
      <translation>Justo ahí</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Pain</source>
      <translation>Dolor</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My head hurts</source>
      <translation>Me duele la cabeza</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My throat hurts</source>
      <translation>Me duele la garganta</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My neck hurts</source>
      <translation>Me duele el cuello</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My chest hurts</source>
      <translation>Me duele el pecho</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My stomach hurts</source>
      <translation>Me duele el estómago</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My back hurts</source>
      <translation>Me duele la espalda</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My arm hurts</source>
      <translation>Me duele el brazo</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>My leg hurts</source>
      <translation>Me duele la pierna</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>On my left</source>
      <translation>En mi lado izquierdo</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>On my right</source>
      <translation>En mi lado derecho</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>The pain is very bad</source>
      <translation>El dolor es muy fuerte</translation>
    </message>
    <message>
      <location filename="../../engine/personal/starter_phrases.py" />
      <source>Point, and I will say where it hurts</source>
      <translation>Señale y le diré dónde me duele</translation>
    </message>
    <message>
      <location filename="../../engine/personal/terms.py" />
      <source>“{word}” is not one word: letters, perhaps with digits, apostrophes or hyphens.</source>
      <translation>«{word}» no es una sola palabra: letras, quizá con cifras, apóstrofos o guiones.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/transfer.py" />
      <source>That is over {most:,} characters. Train a model on it, and mix that.</source>
      <translation>Son más de {most:,} caracteres. Entrene un modelo con ese texto y mézclelo.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/transfer.py" />
      <source>There are no words in {names}.</source>
      <translation>No hay palabras en {names}.</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is not one word</source>
      <translation>No es una sola palabra</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is not plain text</source>
      <translation>No es texto sin formato</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is too long for a phrase</source>
      <translation>Es demasiado larga para una frase</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>Its abbreviation has a space</source>
      <translation>Su abreviatura tiene un espacio</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It runs a script, or is filled in when used</source>
      <translation>Ejecuta un script o se rellena al usarla</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It presses keys</source>
      <translation>Pulsa teclas</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It changes a part of a word</source>
      <translation>Cambia una parte de una palabra</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is a phone’s fix for a typing slip</source>
      <translation>Es la corrección de un teléfono para un error de tecleo</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is marked as not to be suggested</source>
      <translation>Está marcada para no sugerirse</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is forbidden only with these capitals</source>
      <translation>Solo está prohibida con estas mayúsculas</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It names another file, to be imported by itself</source>
      <translation>Nombra otro archivo, que debe importarse aparte</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is the total of the rows above</source>
      <translation>Es el total de las filas anteriores</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It is the title of the list</source>
      <translation>Es el título de la lista</translation>
    </message>
    <message>
      <location filename="../../engine/personal/word_list.py" />
      <source>It could not be read</source>
      <translation>No se ha podido leer</translation>
    </message>
    <message numerus="yes">
      <location filename="../../engine/ranking/alike.py" />
      <source>{title} cannot see what differs in {n:,} pairs of sentences, such as “{one}” and “{other}”. A pretrained model can.</source>
      <translation>
        <numerusform>{title} no ve la diferencia en {n:,} par de frases: «{one}» y «{other}». Un modelo preentrenado sí la ve.</numerusform>
        <numerusform>{title} no ve la diferencia en {n:,} pares de frases, como «{one}» y «{other}». Un modelo preentrenado sí la ve.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../engine/ranking/formulas.py" />
      <source>“{mark}” cannot join what stands beside it</source>
      <translation>«{mark}» no puede unir lo que tiene a los lados</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/formulas.py" />
      <source>it compares nothing</source>
      <translation>no se compara nada</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/formulas.py" />
      <source>it cannot be read from character {place} on</source>
      <translation>no se puede leer a partir del carácter {place}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/formulas.py" />
      <source>&amp; and | stand together without brackets</source>
      <translation>&amp; y | van juntos sin paréntesis</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/formulas.py" />
      <source>its brackets do not match</source>
      <translation>los paréntesis no se corresponden</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/grouping.py" />
      <source>At line {line}, “{column}” changes among rows that would be read as one text.</source>
      <translation>En la línea {line}, «{column}» cambia entre filas que se leerían como un solo texto.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/grouping.py" />
      <source>Line {line} has no “{column}”, so it is not clear which text it belongs to.</source>
      <translation>La línea {line} no tiene «{column}», así que no está claro a qué texto pertenece.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/grouping.py" />
      <source>The rows of one text do not follow each other. Sort the table by {columns}.</source>
      <translation>Las filas de un mismo texto no van seguidas. Ordene la tabla por {columns}.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/grouping.py" />
      <source>A new text begins at line {line}, where the group changes only in its capitals.</source>
      <translation>En la línea {line} empieza un texto nuevo, aunque el grupo solo cambia en las mayúsculas.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>It is not clear which column of {source} holds the sentences.</source>
      <translation>No está claro qué columna de {source} contiene las frases.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>{source}, line {line}: the total is left out.</source>
      <translation>{source}, línea {line}: se omite el total.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../engine/ranking/lists.py" />
      <source>{n:,} rows of {source} have no text, and are left out: lines {lines}.</source>
      <translation>
        <numerusform>{n:,} fila de {source} no tiene texto y se omite: línea {lines}.</numerusform>
        <numerusform>{n:,} filas de {source} no tienen texto y se omiten: líneas {lines}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>too deep or too long</source>
      <translation>demasiado anidado o demasiado largo</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>{source}, line {line}: this is not JSON ({cause}).</source>
      <translation>{source}, línea {line}: esto no es JSON ({cause}).</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>{source}, line {line}: expected a string, or a “sentence” field.</source>
      <translation>{source}, línea {line}: se esperaba una cadena o un campo «sentence».</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/lists.py" />
      <source>A table may have {most:,} columns.</source>
      <translation>Una tabla puede tener {most:,} columnas.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>There are no rows in {source}.</source>
      <translation>No hay filas en {source}.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source} has no line for “{name}”.</source>
      <translation>{source} no tiene línea para «{name}».</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source} must have a line for each of the {count:,} lists, in their order or after their ids.</source>
      <translation>{source} debe tener una línea para cada una de las {count:,} listas, en su orden o tras su identificador.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source}, line {line}: expected “|||”.</source>
      <translation>{source}, línea {line}: se esperaba «|||».</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source}, line {line}: this is not an n-best list. Expected JSON, Moses’s “0 ||| words ||| …” or Kaldi’s “utterance-1 words”.</source>
      <translation>{source}, línea {line}: esto no es una lista de hipótesis. Se esperaba JSON, «0 ||| palabras ||| …» de Moses o «enunciado-1 palabras» de Kaldi.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source} holds word numbers. Put their words.txt beside it.</source>
      <translation>{source} contiene números de palabras. Ponga su words.txt al lado.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source} needs the columns “id” and “hypothesis”.</source>
      <translation>{source} necesita las columnas «id» e «hypothesis».</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source}, line {line}: the id is missing.</source>
      <translation>{source}, línea {line}: falta el identificador.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>None: the best of each list is first</source>
      <translation>Ninguna: la mejor de cada lista va primero</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>It is not clear which column of {source} holds the recogniser’s scores, of which higher is better.</source>
      <translation>No está claro qué columna de {source} contiene las puntuaciones del reconocedor, en las que más alto es mejor.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{source}, line {line}</source>
      <translation>{source}, línea {line}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{place}: the score is missing.</source>
      <translation>{place}: falta la puntuación.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_files.py" />
      <source>{place}: “{text}” is not a score.</source>
      <translation>{place}: «{text}» no es una puntuación.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>{source}, line {line}: {cause}.</source>
      <translation>{source}, línea {line}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>each hypothesis must be a string, or an object with a “text”</source>
      <translation>cada hipótesis debe ser una cadena o un objeto con «text»</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>“reference” must be a string</source>
      <translation>«reference» debe ser una cadena</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>“{name}” must be a list of {count} numbers, one for each hypothesis</source>
      <translation>«{name}» debe ser una lista de {count} números, uno por hipótesis</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>“{name}” must hold only finite numbers</source>
      <translation>«{name}» solo debe contener números finitos</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/nbest_json.py" />
      <source>“hypotheses” must be a list of one or more strings</source>
      <translation>«hypotheses» debe ser una lista de una o más cadenas</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/pairs.py" />
      <source>The good and the bad sentences must be in different columns.</source>
      <translation>Las frases buenas y las malas deben estar en columnas distintas.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/pairs.py" />
      <source>The pair on line {line} lacks a sentence.</source>
      <translation>Al par de la línea {line} le falta una frase.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/pairs.py" />
      <source>{source} needs a header, and rows with two sentences each.</source>
      <translation>{source} necesita un encabezado y filas con dos frases cada una.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/sheet.py" />
      <source>There is no column “{name}” among {listed}.</source>
      <translation>No hay ninguna columna «{name}» entre {listed}.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/sheet.py" />
      <source>Foreword writes no workbooks. Name a .csv file, which any spreadsheet opens.</source>
      <translation>Foreword no escribe libros de cálculo. Elija un archivo .csv, que cualquier hoja de cálculo abre.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>{field} is missing</source>
      <translation>falta {field}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>a field holds the wrong kind of value</source>
      <translation>un campo contiene un valor de tipo incorrecto</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>{source} is not a SyntaxGym suite: {cause}.</source>
      <translation>{source} no es una batería de SyntaxGym: {cause}.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>its metric is not one of {names}</source>
      <translation>su métrica no es ninguna de {names}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>it has no items</source>
      <translation>no tiene ítems</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>in prediction {number}, {cause}</source>
      <translation>en la predicción {number}, {cause}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>item {number} has no {region}</source>
      <translation>el ítem {number} no tiene {region}</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/suites.py" />
      <source>The suite {name} makes no predictions.</source>
      <translation>La batería {name} no hace ninguna predicción.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: they differ only in spaces, which count as one.</source>
      <translation>«{one}» empata con «{other}»: solo difieren en espacios, que cuentan como uno.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” is there twice.</source>
      <translation>«{one}» aparece dos veces.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: they differ only in capitals or punctuation, which {title} cannot see.</source>
      <translation>«{one}» empata con «{other}»: solo difieren en mayúsculas o puntuación, que {title} no ve.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: {title} knows how common words are, but not their order.</source>
      <translation>«{one}» empata con «{other}»: {title} conoce la frecuencia de las palabras, pero no su orden.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: {title} does not know their words.</source>
      <translation>«{one}» empata con «{other}»: {title} no conoce sus palabras.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: the words are the same, and {title} has no evidence for either order.</source>
      <translation>«{one}» empata con «{other}»: las palabras son las mismas, y {title} no tiene indicios a favor de ningún orden.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/ties.py" />
      <source>“{one}” ties with “{other}”: {title} gives them the same score.</source>
      <translation>«{one}» empata con «{other}»: {title} les da la misma puntuación.</translation>
    </message>
    <message>
      <location filename="../../engine/ranking/variants.py" />
      <source>“{line}…” has too many variants. A line may have {most:,}; or one gap and {with_gap}.</source>
      <translation>«{line}…» tiene demasiadas variantes. Una línea puede tener {most:,}; o un hueco y {with_gap}.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/download.py" />
      <source>Preparing</source>
      <translation>Preparando</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>This voice is a checkpoint of its training. Export it as ONNX.</source>
      <translation>Esta voz es un punto de control de su entrenamiento. Expórtela como ONNX.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>Choose a folder with one Piper voice in it: one .onnx file, and its .onnx.json. This one has {count} .onnx files.</source>
      <translation>Elija una carpeta con una sola voz de Piper: un archivo .onnx y su .onnx.json. Esta tiene {count} archivos .onnx.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>The voice needs {name} beside it.</source>
      <translation>La voz necesita {name} a su lado.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>{name} does not describe a Piper voice: {error}.</source>
      <translation>{name} no describe una voz de Piper: {error}.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>This voice's language is “{code}”. Only English ones can be used.</source>
      <translation>El idioma de esta voz es «{code}». Solo se pueden usar las inglesas.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>Only a voice that was trained on eSpeak's phonemes can be used.</source>
      <translation>Solo se puede usar una voz entrenada con los fonemas de eSpeak.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/own_voice.py" />
      <source>{name} makes no speech. It is damaged, or does not belong with its .onnx.json.</source>
      <translation>{name} no produce habla. Está dañado o no corresponde a su .onnx.json.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/synthesizer.py" />
      <source>The voice {name} is damaged. Remove it under Read ▸ Voice, and get it again.</source>
      <translation>La voz {name} está dañada. Quítela en Leer ▸ Voz y descárguela de nuevo.</translation>
    </message>
    <message>
      <location filename="../../engine/speech/voices.py" />
      <source>An American woman</source>
      <translation>Una estadounidense</translation>
    </message>
    <message>
      <location filename="../../engine/speech/voices.py" />
      <source>An American man</source>
      <translation>Un estadounidense</translation>
    </message>
    <message>
      <location filename="../../engine/speech/voices.py" />
      <source>A British woman; needs a faster computer</source>
      <translation>Una británica; requiere un equipo más rápido</translation>
    </message>
    <message>
      <location filename="../../engine/text/corpus.py" />
      <source>The folder {path} holds no {names} file.</source>
      <translation>La carpeta {path} no contiene ningún archivo {names}.</translation>
    </message>
    <message>
      <location filename="../../engine/text/corpus.py" />
      <source> or </source>
      <translation> o </translation>
    </message>
    <message>
      <location filename="../../engine/text/corpus.py" />
      <source>That is over {size} of text, the most that Foreword takes. Use a part of it, or train with KenLM and bring the ARPA file in with `foreword models import`.</source>
      <translation>Son más de {size} de texto, el máximo que admite Foreword. Use una parte, o entrene con KenLM e importe el archivo ARPA con `foreword models import`.</translation>
    </message>
    <message>
      <location filename="../../engine/text/corpus.py" />
      <source>No word occurs {min_count} or more times in this text.</source>
      <translation>Ninguna palabra aparece {min_count} veces o más en este texto.</translation>
    </message>
    <message>
      <location filename="../../engine/text/corpus.py" />
      <source>Finding the words</source>
      <translation>Buscando las palabras</translation>
    </message>
    <message>
      <location filename="../../engine/text/documents.py" />
      <source>{path}, unpacked,</source>
      <translation>{path}, descomprimido,</translation>
    </message>
    <message>
      <location filename="../../engine/text/documents.py" />
      <source>{path} is compressed. Unpack it first.</source>
      <translation>{path} está comprimido. Descomprímalo primero.</translation>
    </message>
    <message>
      <location filename="../../engine/text/documents.py" />
      <source>{path} was saved as UTF-16. Export it from the mail program again.</source>
      <translation>{path} se guardó como UTF-16. Vuelva a exportarlo desde el programa de correo.</translation>
    </message>
    <message>
      <location filename="../../engine/text/documents.py" />
      <source>{path} is damaged, has a password, or is not the kind of file that its name says. Open it in the program that made it, and save it again or as plain text.</source>
      <translation>{path} está dañado, tiene contraseña o no es del tipo que indica su nombre. Ábralo en el programa que lo creó y guárdelo de nuevo o como texto sin formato.</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Unicode</source>
      <translation>Unicode</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Western European</source>
      <translation>Europa occidental</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Central European</source>
      <translation>Europa central</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Cyrillic</source>
      <translation>Cirílico</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Greek</source>
      <translation>Griego</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Turkish</source>
      <translation>Turco</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Hebrew</source>
      <translation>Hebreo</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Arabic</source>
      <translation>Árabe</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Baltic</source>
      <translation>Báltico</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Vietnamese</source>
      <translation>Vietnamita</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Chinese</source>
      <translation>Chino</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Japanese</source>
      <translation>Japonés</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>Korean</source>
      <translation>Coreano</translation>
    </message>
    <message>
      <location filename="../../engine/text/encodings.py" />
      <source>There is no encoding called “{name}”. Name one such as utf-8, windows-1250 or koi8-r.</source>
      <translation>No hay ninguna codificación llamada «{name}». Indique una como utf-8, windows-1250 o koi8-r.</translation>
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
      <translation>{source} es un archivo {kind}. Guárdelo como texto sin formato, en UTF-8.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} is not a text file. Save it as plain text, in UTF-8.</source>
      <translation>{source} no es un archivo de texto. Guárdelo como texto sin formato, en UTF-8.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} is not a text file: line {line:,} has a NUL character. Delete that, or save the file as plain text, in UTF-8.</source>
      <translation>{source} no es un archivo de texto: la línea {line:,} tiene un carácter NUL. Bórrelo, o guarde el archivo como texto sin formato, en UTF-8.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} was read as {encoding}, but has a stray byte in line {line:,}.</source>
      <translation>{source} se ha leído como {encoding}, pero tiene un byte no válido en la línea {line:,}.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} was read as {encoding}.</source>
      <translation>{source} se ha leído como {encoding}.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{path} is a spreadsheet. Save it as CSV first.</source>
      <translation>{path} es una hoja de cálculo. Guárdela primero como CSV.</translation>
    </message>
    <message>
      <location filename="../../engine/text/files.py" />
      <source>{source} is larger than {size}, the most that is taken.</source>
      <translation>{source} ocupa más de {size}, el máximo admitido.</translation>
    </message>
    <message>
      <location filename="../../engine/text/mail.py" />
      <source>A mail</source>
      <translation>Un correo</translation>
    </message>
    <message>
      <location filename="../../engine/text/rows.py" />
      <source>Close it, or write a quotation mark inside a quoted text twice.</source>
      <translation>Ciérrelas, o duplique las comillas que haya dentro de un texto entrecomillado.</translation>
    </message>
    <message>
      <location filename="../../engine/text/rows.py" />
      <source>a quotation mark is left open</source>
      <translation>quedan unas comillas sin cerrar</translation>
    </message>
    <message>
      <location filename="../../engine/text/rows.py" />
      <source>a quotation mark is left open, or else one cell has several lines</source>
      <translation>quedan unas comillas sin cerrar, o bien una celda tiene varias líneas</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Tabs part the cells</source>
      <translation>Los tabuladores separan las celdas</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Semicolons part the cells</source>
      <translation>El punto y coma separa las celdas</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Commas part the cells</source>
      <translation>Las comas separan las celdas</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Equals signs part the cells</source>
      <translation>Los signos de igual separan las celdas</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Each line is one text</source>
      <translation>Cada línea es un solo texto</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>Put quotation marks around a text that holds the separator.</source>
      <translation>Ponga entre comillas los textos que lleven el separador.</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>It is one cell</source>
      <translation>Es una sola celda</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>there is no header here</source>
      <translation>aquí no hay ningún encabezado</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>there are {count} cells, not {width}</source>
      <translation>hay {count} celdas en vez de {width}</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>it is not clear whether “{mark}” parts two cells</source>
      <translation>no está claro si «{mark}» separa dos celdas</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>{source}, line {line}: it is not clear how “{text}” is parted into cells.</source>
      <translation>{source}, línea {line}: no está claro cómo se divide «{text}» en celdas.</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>{source}, line {line}: it is not clear whether “{text}” is a header.</source>
      <translation>{source}, línea {line}: no está claro si «{text}» es un encabezado.</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>It is a header</source>
      <translation>Es un encabezado</translation>
    </message>
    <message>
      <location filename="../../engine/text/tables.py" />
      <source>It is a row like the others</source>
      <translation>Es una fila como las demás</translation>
    </message>
    <message>
      <location filename="../../engine/text/vocabulary.py" />
      <source>its words are out of order</source>
      <translation>sus palabras están desordenadas</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/adaptation.py" />
      <source>Adapting</source>
      <comment>as a subject</comment>
      <translation>La adaptación</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/adaptation.py" />
      <source>choose a smaller model</source>
      <translation>elija un modelo más pequeño</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/adaptation.py" />
      <source>Opening the model</source>
      <translation>Abriendo el modelo</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/adaptation.py" />
      <source>The GPU {error}. Adapt on the CPU.</source>
      <translation>La GPU {error}. Haga la adaptación en la CPU.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/backends/huggingface.py" />
      <source>Foreword cannot run the {kind} architecture, which keeps no ordinary attention cache. Choose a model such as smollm2-135m.</source>
      <translation>Foreword no puede ejecutar la arquitectura {kind}, que no tiene una caché de atención corriente. Elija un modelo como smollm2-135m.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/backends/lora.py" />
      <source>Learning how you write</source>
      <translation>Aprendiendo cómo escribe</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/backends/torch_devices.py" />
      <source>this build of torch cannot drive it ({cause})</source>
      <translation>esta versión de torch no puede manejarlo ({cause})</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/backends/torch_devices.py" />
      <source>ran out of memory</source>
      <translation>se ha quedado sin memoria</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/backends/torch_devices.py" />
      <source>failed ({cause})</source>
      <translation>falló ({cause})</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>a checksum does not match</source>
      <translation>una suma de verificación no coincide</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>model of no stated kind</source>
      <translation>modelo de tipo no indicado</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>{name} is not a causal language model (it is a {kind}), so it cannot predict the next word. Choose one such as smollm2-135m or hf:distilbert/distilgpt2.</source>
      <translation>{name} no es un modelo de lenguaje causal (es un {kind}), así que no puede predecir la palabra siguiente. Elija uno como smollm2-135m o hf:distilbert/distilgpt2.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>{name} has no safetensors weights. Foreword reads no other kind, because a pickled file can run code. Choose another model, or convert this one.</source>
      <translation>{name} no tiene pesos en formato safetensors. Foreword no lee otros, porque un archivo pickle puede ejecutar código. Elija otro modelo o convierta este.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>{name} has no {file}, which Foreword needs.</source>
      <translation>A {name} le falta {file}, que Foreword necesita.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/checkpoint.py" />
      <source>{name} is half downloaded or damaged ({error}). `foreword models download` repairs a model from the hub. Its files are in {folder}.</source>
      <translation>{name} está a medio descargar o dañado ({error}). `foreword models download` repara un modelo del hub. Sus archivos están en {folder}.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>The device {device} is not available: {fault}. Choose auto or cpu.</source>
      <translation>El dispositivo {device} no está disponible: {fault}. Elija «Automático» o «CPU».</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>The GPU {error}, so the model now runs on the CPU.</source>
      <translation>La GPU {error}, así que el modelo se ejecuta ahora en la CPU.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>it needs a Mac with Apple silicon</source>
      <translation>hace falta un Mac con chip de Apple</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>no NVIDIA GPU was found</source>
      <translation>no se encontró ninguna GPU de NVIDIA</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>this download of Foreword leaves out CUDA, to stay small</source>
      <translation>esta descarga de Foreword omite CUDA para ocupar poco</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/devices.py" />
      <source>this build of torch has no CUDA, which `foreword install-torch --gpu` gets</source>
      <translation>esta versión de torch no tiene CUDA, que se obtiene con `foreword install-torch --gpu`</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/runner.py" />
      <source>What the model had learned of your writing cannot be read. Adapt it again.</source>
      <translation>No se puede leer lo que el modelo había aprendido de sus textos. Vuelva a adaptarlo.</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/runner.py" />
      <source>Could not load the model in {folder}: {cause}</source>
      <translation>No se ha podido cargar el modelo de {folder}: {cause}</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/scoring.py" />
      <source>that the word ends here</source>
      <translation>de que la palabra acabe aquí</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/scoring.py" />
      <source>that the last word had ended, which is known</source>
      <translation>de que la palabra anterior acabara, lo que ya se sabe</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/scoring.py" />
      <source>each subword’s P is from the network’s softmax</source>
      <translation>la P de cada subpalabra sale del softmax de la red</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/subwords.py" />
      <source>{path} is damaged: {error}</source>
      <translation>{path} está dañado: {error}</translation>
    </message>
    <message>
      <location filename="../../engine/transformer/subwords.py" />
      <source>The model in {folder} names no start or end token.</source>
      <translation>El modelo de {folder} no indica ningún token de inicio o de fin.</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take the first offer</source>
      <translation>Aceptar la primera sugerencia</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Tapped alone: take the second, third, fourth or fifth</source>
      <translation>Con un solo toque: aceptar la segunda, tercera, cuarta o quinta</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take an offer or a fix by its number</source>
      <translation>Aceptar una sugerencia o una corrección por su número</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>At the end of a line: take one word of the first offer</source>
      <translation>Al final de una línea: aceptar una palabra de la primera sugerencia</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take one word of the first offer</source>
      <translation>Aceptar una palabra de la primera sugerencia</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Add the word just typed to My words</source>
      <translation>Añadir a Mis palabras la palabra recién escrita</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Add -s</source>
      <translation>Añadir -s</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Add -ing</source>
      <translation>Añadir -ing</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Add -ed</source>
      <translation>Añadir -ed</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Add -'s</source>
      <translation>Añadir -'s</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Offer other words for the one at the caret</source>
      <translation>Ofrecer otras palabras para la del cursor</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move out of the editor</source>
      <translation>Salir del editor</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Hide the bar until the next word; stop reading, or close Find</source>
      <translation>Ocultar la barra hasta la próxima palabra; dejar de leer o cerrar Buscar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take the first fix</source>
      <translation>Aceptar la primera corrección</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Hear each fix in turn</source>
      <translation>Oír las correcciones una a una</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Next doubtful word</source>
      <translation>&amp;Siguiente palabra dudosa</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Go back to writing</source>
      <translation>Volver a escribir</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take the first offer, where the program does not need Tab</source>
      <translation>Aceptar la primera sugerencia, donde el programa no necesita Tab</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Take an offer by its number</source>
      <translation>Aceptar una sugerencia por su número</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>At the end of a line: take one word of the first offer, or all of it where the program needs Tab</source>
      <translation>Al final de una línea: aceptar una palabra de la primera sugerencia, o toda ella donde el programa necesita Tab</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Hide the bar until the next word</source>
      <translation>Ocultar la barra hasta la próxima palabra</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Undo the pick that you have just made</source>
      <translation>Deshacer la última elección</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Read the selection aloud, or stop</source>
      <translation>Leer en voz alta la selección, o parar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Pause or resume</source>
      <translation>Pausar o reanudar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;New</source>
      <translation>&amp;Nuevo</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Open…</source>
      <translation>&amp;Abrir…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Open &amp;recent</source>
      <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Save</source>
      <translation>&amp;Guardar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Save &amp;as…</source>
      <translation>Guardar &amp;como…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Print…</source>
      <translation>&amp;Imprimir…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Export as PDF…</source>
      <translation>&amp;Exportar como PDF…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Save the &amp;chart…</source>
      <translation>Guardar el grá&amp;fico…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Back up everything…</source>
      <translation>&amp;Hacer una copia de todo…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Res&amp;tore a backup…</source>
      <translation>Res&amp;taurar una copia…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Undo the last restore</source>
      <translation>&amp;Deshacer la última restauración</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Quit</source>
      <translation>&amp;Salir</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Undo</source>
      <translation>&amp;Deshacer</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Redo</source>
      <translation>&amp;Rehacer</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Cu&amp;t</source>
      <translation>&amp;Cortar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Copy</source>
      <translation>C&amp;opiar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Paste</source>
      <translation>&amp;Pegar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Select &amp;all</source>
      <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Other words…</source>
      <translation>Otras pa&amp;labras…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Copy all &amp;writing</source>
      <translation>Copiar &amp;todo el texto</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Se&amp;nd to the program used before</source>
      <translation>E&amp;nviar al programa usado antes</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Send</source>
      <translation>Enviar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Send to the program used before</source>
      <translation>Enviar al programa usado antes</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Find…</source>
      <translation>&amp;Buscar…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Find ne&amp;xt</source>
      <translation>B&amp;uscar siguiente</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Find pre&amp;vious</source>
      <translation>Buscar &amp;anterior</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>R&amp;eplace…</source>
      <translation>R&amp;eemplazar…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Fix all the s&amp;ure ones</source>
      <translation>&amp;Corregir las seguras</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Read &amp;all</source>
      <translation>&amp;Leer todo</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Read all</source>
      <translation>Leer todo</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Speak the sentence</source>
      <translation>Decir la &amp;oración</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>St&amp;op speaking</source>
      <translation>&amp;Dejar de hablar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Voice…</source>
      <translation>Vo&amp;z…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Save as soun&amp;d…</source>
      <translation>&amp;Guardar como sonido…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Hear the words that I point at</source>
      <translation>Oír las palabras &amp;que señalo</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Font and page…</source>
      <translation>Letra &amp;y página…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Write</source>
      <translation>&amp;Escribir</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Write page</source>
      <translation>Página Escribir</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Talk</source>
      <translation>&amp;Hablar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Talk page</source>
      <translation>Página Hablar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Compare</source>
      <translation>&amp;Comparar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Explore</source>
      <translation>&amp;Analizar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Models</source>
      <translation>&amp;Modelos</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>On-screen &amp;keyboard</source>
      <translation>Teclado en &amp;pantalla</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Probabilities</source>
      <translation>Pro&amp;babilidades</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Floating keyboard</source>
      <translation>&amp;Teclado flotante</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Floating keyboard</source>
      <translation>Teclado flotante</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Zoom &amp;in</source>
      <translation>Ace&amp;rcar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Zoom &amp;out</source>
      <translation>A&amp;lejar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Normal size</source>
      <translation>Tamaño normal</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>F&amp;ull screen</source>
      <translation>Pantalla c&amp;ompleta</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>P&amp;resent</source>
      <translation>Pre&amp;sentar</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>My &amp;words…</source>
      <translation>Mis &amp;palabras…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Get &amp;better suggestions</source>
      <translation>&amp;Obtener mejores sugerencias</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Private mode</source>
      <translation>&amp;Modo privado</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Settings…</source>
      <translation>&amp;Ajustes…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Suggest at the caret in other programs</source>
      <translation>&amp;Sugerir junto al cursor en otros programas</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Se&amp;ttings for other programs…</source>
      <translation>Ajustes para &amp;otros programas…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Manual</source>
      <translation>&amp;Manual</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Keys</source>
      <translation>&amp;Atajos de teclado</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Tour of language models</source>
      <translation>&amp;Recorrido por los modelos de lenguaje</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Welcome…</source>
      <translation>&amp;Bienvenida…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Try &amp;other programs…</source>
      <translation>Probar &amp;otros programas…</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;About Foreword</source>
      <translation>Acerca de &amp;Foreword</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>&amp;Open Foreword</source>
      <translation>Abrir &amp;Foreword</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Repeat</source>
      <translation>Repetir</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Read from here</source>
      <translation>Leer desde aquí</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Word menu</source>
      <translation>Menú de palabra</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Delete word</source>
      <translation>Borrar palabra</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Undo the last key</source>
      <translation>Deshacer la última tecla</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Smaller</source>
      <translation>Más pequeño</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Larger</source>
      <translation>Más grande</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Hide words</source>
      <translation>Ocultar palabras</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Follow my typing</source>
      <translation>Seguir mi escritura</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Main window</source>
      <translation>Ventana principal</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move ←</source>
      <translation>Mover ←</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move left</source>
      <translation>Mover a la izquierda</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move ↑</source>
      <translation>Mover ↑</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move up</source>
      <translation>Mover arriba</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move ↓</source>
      <translation>Mover ↓</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move down</source>
      <translation>Mover abajo</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move →</source>
      <translation>Mover →</translation>
    </message>
    <message>
      <location filename="../../app/core/actions.py" />
      <source>Move right</source>
      <translation>Mover a la derecha</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Bengali</source>
      <translation>Bengalí</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Bulgarian</source>
      <translation>Búlgaro</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Catalan</source>
      <translation>Catalán</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Czech</source>
      <translation>Checo</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Danish</source>
      <translation>Danés</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Dutch</source>
      <translation>Neerlandés</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Filipino</source>
      <translation>Filipino</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Finnish</source>
      <translation>Finés</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>French</source>
      <translation>Francés</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>German</source>
      <translation>Alemán</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Hindi</source>
      <translation>Hindi</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Hungarian</source>
      <translation>Húngaro</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Icelandic</source>
      <translation>Islandés</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Indonesian</source>
      <translation>Indonesio</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Italian</source>
      <translation>Italiano</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Latvian</source>
      <translation>Letón</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Lithuanian</source>
      <translation>Lituano</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Macedonian</source>
      <translation>Macedonio</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Malay</source>
      <translation>Malayo</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Norwegian</source>
      <translation>Noruego</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Persian</source>
      <translation>Persa</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Polish</source>
      <translation>Polaco</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Portuguese</source>
      <translation>Portugués</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Romanian</source>
      <translation>Rumano</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Russian</source>
      <translation>Ruso</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Serbo-Croatian</source>
      <translation>Serbocroata</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Slovak</source>
      <translation>Eslovaco</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Slovenian</source>
      <translation>Esloveno</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Spanish</source>
      <translation>Español</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Swedish</source>
      <translation>Sueco</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Tamil</source>
      <translation>Tamil</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Ukrainian</source>
      <translation>Ucraniano</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Urdu</source>
      <translation>Urdu</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Alphabetical</source>
      <translation>Alfabético</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>English (QWERTY)</source>
      <translation>Inglés (QWERTY)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>French (AZERTY)</source>
      <translation>Francés (AZERTY)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>By frequency, for scanning</source>
      <translation>Por frecuencia, para el barrido</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>German (QWERTZ)</source>
      <translation>Alemán (QWERTZ)</translation>
    </message>
    <message>
      <location filename="../../app/core/settings.py" />
      <source>Russian (ЙЦУКЕН)</source>
      <translation>Ruso (ЙЦУКЕН)</translation>
    </message>
  </context>
</TS>
