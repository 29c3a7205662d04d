"""Keystroke savings and time per suggestion on a text file, one message a line."""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from foreword.engine import load
from foreword.engine.evaluation import Offer, Typist
from foreword.engine.library import registry

from .measuring import read_lines, seconds, show
from .peers import PEERS, stock_step


def type_out(
    name: str,
    offer: Offer,
    lines: list[str],
    document: bool,
    step: float = 0,
    ahead: Callable[[], None] | None = None,
) -> None:
    times: list[float] = []
    pauses: list[float] = []

    def timed(text: str) -> list[str]:
        began = time.perf_counter()
        words = list(offer(text))
        times.append(time.perf_counter() - began)
        if ahead:
            pauses.append(seconds(ahead))
        return words

    offer("Warm u")
    typist, before = Typist(timed), ""
    for line in lines:
        typist.type(line, before)
        before += f"{line}\n" if document else ""
    spread = {"mean": np.mean(times)} | {f"p{q}": np.percentile(times, q) for q in (95, 99, 100)}
    figures = {f"ms_{key}": 1e3 * value for key, value in spread.items()}
    if pauses:
        figures["ms_ahead"] = 1e3 * np.mean(pauses)
    if step:
        figures |= {f"steps_{key}": spread[key] / step for key in ("mean", "p95")}
    show(name, savings=100 * typist.savings, **figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("-m", "--model", default="english")
    parser.add_argument("--device", default="auto")
    parser.add_argument("--peer", choices=PEERS, action="append", default=[])
    parser.add_argument("--lines", type=int, help="use this many, spread evenly")
    parser.add_argument("--document", action="store_true", help="type the lines as one text")
    parser.add_argument("--ahead", action="store_true", help="think ahead after each key")
    options = parser.parse_args()

    lines = read_lines(options.file, options.lines)
    engine, entry = load(options.model, device=options.device), registry.find(options.model)
    step = stock_step(entry.path, engine.device) if entry.repository else 0
    if step:
        show("stock step", device=engine.device, ms=1e3 * step)

    def offer(text: str) -> list[str]:
        return [suggestion.word for suggestion in engine.suggest(text)]

    type_out(
        options.model,
        offer,
        lines,
        options.document,
        step,
        engine.anticipate if options.ahead else None,
    )
    for peer in options.peer:
        type_out(peer, PEERS[peer](), lines, options.document)


if __name__ == "__main__":
    main()
