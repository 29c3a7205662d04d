"""The command `foreword rank`."""

import os.path
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from ...engine import ForewordError, RankedSentence
from ...engine.base.storage import replacing, require_separate
from ...engine.library import registry
from ...engine.library.provenance import Option
from ...engine.models.language_model import Opening
from ...engine.ranking import lists, nbest_files, sheet
from ...engine.ranking.nbest import RescoreOptions, Rescoring, Weighing
from ...engine.ranking.rank import LONG_SLICE, RankOptions, Scores, measure_for, ranking_sheet
from ...engine.ranking.ties import ties
from ...engine.text.files import name_of
from ..base.formatting import rescoring_flags
from .options import Device, Json, Model, open_handle, reads_text
from .scoring import (
    Column,
    Context,
    Header,
    Output,
    Separator,
    Start,
    layout_of,
    outcome,
    with_record,
)
from .terminal import as_json, finite, print_json, tell

_MEASURES = {  # the heading of each one's column, and its name
    "total": ("", "total probability"),
    "word": ("per word  ", "probability per word"),
    "slor": ("    SLOR  ", "SLOR"),
    "natural": (" natural  ", "naturalness"),
}
_TIES_TOLD = 3
_LARGEST_WEIGHT = 1e6  # keeps every total finite


@reads_text
def rank(
    sentences: Annotated[
        list[str] | None,
        typer.Argument(
            help="Each in quotes, perhaps with {this|that} or ___; - reads standard input."
        ),
    ] = None,
    file: Annotated[Path | None, typer.Option(help="A text, CSV, TSV or JSON Lines file.")] = None,
    column: Column = "",
    separator: Separator = None,
    header: Header = None,
    by: Annotated[
        str | None,
        typer.Option(
            help="The measure: total, word, slor or natural.  [default: total if all have one "
            "length, or else natural]"
        ),
    ] = None,
    context: Context = "",
    start: Start = True,
    stop: Annotated[
        bool | None,
        typer.Option(
            help="Whether each text ends a sentence.  [default: stop; with --nbest, only if "
            "capitals are restored]"
        ),
    ] = None,
    output: Output = None,
    nbest: Annotated[
        Path | None, typer.Option(help="Rescore n-best lists: JSON, Kaldi, Moses or a table.")
    ] = None,
    reference: Annotated[
        Path | None, typer.Option(help="With --nbest: the true transcripts, one a line.")
    ] = None,
    weight: Annotated[
        float | None, typer.Option(help="With --nbest: the weight of the model's score.")
    ] = None,
    bonus: Annotated[float, typer.Option(help="With --nbest: added for each word.")] = 0,
    discount: Annotated[
        float | None, typer.Option(help="With --nbest: how far word frequency is taken out.")
    ] = None,
    vote: Annotated[
        float | None, typer.Option(help="With --nbest: the cost of differing from the others.")
    ] = None,
    tune: Annotated[
        bool, typer.Option("--tune", help="With --nbest: fit weight, bonus, discount and vote.")
    ] = False,
    restore: Annotated[
        bool, typer.Option(help="With --nbest: give a pretrained model capitals to read.")
    ] = True,
    acoustic_scale: Annotated[
        float, typer.Option(help="With --nbest: the weight of Kaldi's ac_cost or acwt.")
    ] = nbest_files.ACOUSTIC_SCALE,
    keep_punctuation: Annotated[
        bool,
        typer.Option("--keep-punctuation", help="With --nbest: count punctuation as errors too."),
    ] = False,
    model: Model = registry.DEFAULT,
    device: Device = "auto",
    json: Json = False,
) -> None:
    """Put sentences in order, best first."""
    entry = registry.find(model)
    sentences = sentences or []
    if output:
        inputs = [path for path in (file, reference) if path]
        if nbest:
            inputs += nbest_files.files_of(nbest)
        if "-" in sentences:
            inputs.append(Path("-"))
        sheet.require_writable(output)
        require_separate(output, [*inputs, entry.path])
    terms = RankOptions(Opening(context, start), stop is not False, (by or "total").lower())
    layout = layout_of(separator, header, column)
    options: dict[str, Option] = {"column": column, "context": context, "start": start}
    if nbest:
        numbers = weight, bonus, discount, vote, acoustic_scale
        if sentences or file or not all(abs(number or 0) < _LARGEST_WEIGHT for number in numbers):
            raise ForewordError("--nbest takes no other sentences, and finite weights.")
        utterances = nbest_files.read_nbest(nbest, acoustic_scale, layout)
        if reference:
            utterances = nbest_files.with_references(utterances, reference)
        how = RescoreOptions(terms.opening, stop, restore, keep_punctuation)
        rescoring = outcome(open_handle(model, device).scoring.rescore(utterances, how, LONG_SLICE))
        usual = rescoring.usual
        given = Weighing(
            usual.weight if weight is None else weight,
            bonus,
            usual.discount if discount is None else discount,
            usual.vote if vote is None else vote,
        )
        weighing = rescoring.tuned() if tune else given
        if output:
            options |= {"nbest": nbest.name, "acoustic-scale": str(acoustic_scale)}
            _save_rescoring(
                rescoring, weighing, model, options | rescoring_flags(how, weighing), output
            )
        elif not json:
            print(_json_lines(rescoring.rows(weighing)), end="")
        _report_rescoring(rescoring, weighing, tune, json)
        return

    of_nbest = {
        "--reference": reference,
        "--weight": weight is not None,
        "--bonus": bonus,
        "--discount": discount is not None,
        "--vote": vote is not None,
        "--tune": tune,
        "--no-restore": not restore,
        "--acoustic-scale": acoustic_scale != nbest_files.ACOUSTIC_SCALE,
        "--keep-punctuation": keep_punctuation,
    }
    if unused := [flag for flag, given in of_nbest.items() if given]:
        tell(f"Without --nbest, there is no use for {', '.join(unused)}.")
    typed = [sentence for sentence in sentences if sentence != "-"]
    listed = lists.read_list(Path("-"), layout).sentences if "-" in sentences else []
    if file:
        listed += lists.read_list(file, layout).sentences
    if not typed and not listed:
        if file or sentences:
            raise ForewordError(f"There are no sentences in {name_of(file or Path('-'))}.")
        raise ForewordError(
            'There are no sentences to rank. Try: foreword rank "Call me" "me Call". '
            "For a list, give --file FILE, or - for standard input."
        )
    # Path.is_file would raise for a sentence that is too long for a file's name.
    if len(typed) == 1 and not listed and os.path.isfile(typed[0]):  # noqa: PTH113
        tell(f"“{typed[0]}” is ranked as a sentence. For the file of that name, add --file.")
    opened = open_handle(model, device).scoring
    candidates = [variant for line in typed for variant in opened.expand(line, terms)] + listed
    if not by:
        terms = replace(terms, by=measure_for(candidates))
    scores = outcome(opened.score_in_slices(candidates, terms, LONG_SLICE))
    ranked = map(scores.sentence, scores.order.tolist())
    if output:
        options |= {"stop": terms.stop, "by": terms.by}
        sheet.save(with_record(ranking_sheet({model: scores}), [model], "rank", options), output)
    elif json:
        print_json([_as_object(sentence, model) for sentence in ranked])
    else:
        _print_ranking(ranked, scores, model)
        for tie in islice(ties(scores), _TIES_TOLD):
            tell(tie.explained(entry.title))


def _print_ranking(ranked: Iterable[RankedSentence], scores: Scores, model: str) -> None:
    measure, name = _MEASURES[scores.terms.by]
    print(f"{measure}{'ln P':>9}  {'share':>6}  sentence (ranked by {name}, with {model})")
    for sentence in ranked:
        value = f"{sentence.score:8.2f}  " if measure else ""
        unseen = scores.unseen_ngram(sentence)
        why = f"  (probability zero: the model never saw “{unseen}”)" if unseen else ""
        print(f"{value}{sentence.log_prob:9.2f}  {sentence.share:6.1%}  {sentence.text}{why}")


def _as_object(sentence: RankedSentence, model: str) -> dict[str, object]:
    return {
        "text": sentence.text,
        "log_prob": finite(sentence.log_prob),
        "share": sentence.share,
        "score": finite(sentence.score),
        "measure": sentence.measure,
        "model": model,
        "words": [{"text": w.text, "log_prob": finite(w.log_prob)} for w in sentence.words],
    }


def _json_lines(rows: Iterable[object]) -> str:
    return "".join(as_json(row) + "\n" for row in rows)


def _save_rescoring(
    rescoring: Rescoring, weighing: Weighing, model: str, flags: Mapping[str, Option], output: Path
) -> None:
    """Write a table, or else JSON Lines that keep the input's fields. Both record their making."""
    table = with_record(rescoring.sheet(weighing), [model], "rank", flags)
    if output.suffix.lower() in (".csv", ".tsv"):
        sheet.save(table, output)
        return
    rows = (  # the record is the last two columns
        row | dict(zip(sheet.distinct([*row, *table.columns[-2:]])[-2:], cells[-2:], strict=True))
        for row, cells in zip(rescoring.rows(weighing), table.rows, strict=True)
    )
    with replacing(output) as scratch:
        scratch.write_text(_json_lines(rows), "utf-8", "replace")


def _report_rescoring(rescoring: Rescoring, weighing: Weighing, tuned: bool, json: bool) -> None:
    rates = rescoring.error_rates(weighing)
    if json:
        print_json({"rows": len(rescoring.utterances), **asdict(weighing), **rates})
    elif rates:
        for name, rate in ("Word", "wer"), ("Character", "cer"):
            first, oracle = rates[f"first_{rate}"], rates[f"oracle_{rate}"]
            tell(
                f"{name} error rate: {rates[rate]:.2f}%. The recogniser's own is {first:.2f}%, "
                f"and the best possible {oracle:.2f}%."
            )
    if tuned:
        flags = (f"--{name} {value:g}" for name, value in asdict(weighing).items())
        tell(f"Best on this file: {' '.join(flags)}")
