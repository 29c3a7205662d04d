"""The clock, the sample of lines and the printed row that all benchmarks share."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from foreword.engine.text.files import read_text

PEAK = "open('/proc/self/status').read().split('VmHWM:')[1].split()[0]"  # kB; Linux only


def read_lines(path: Path, count: int | None = None) -> list[str]:
    """All the lines, or `count` spread evenly."""
    lines = [line for line in read_text(path, 10**9).splitlines() if line.strip()]
    count = min(count or len(lines), len(lines))
    return [lines[index * len(lines) // count] for index in range(count)]


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def in_turns(works: Sequence[Callable[[], object]], rounds: int, runs: int) -> list[float]:
    """Time each work, and return the medians. They take turns, since a machine's speed drifts."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(rounds):
        for work, own in zip(works, times, strict=True):
            time.sleep(0.05)  # for the last one's threads to stop spinning
            own += (seconds(work) for _ in range(runs))
    return list(map(statistics.median, times))


def fresh_process(code: str) -> tuple[float, float]:
    """The seconds from launch to the end of the code, and the peak resident megabytes."""
    ending = f"import os, time; print(time.time(), {PEAK}, flush=True); os._exit(0)"
    began = time.time()
    output = subprocess.check_output([sys.executable, "-c", f"{code}\n{ending}"], text=True)
    ended, peak = output.split()[-2:]
    return float(ended) - began, int(peak) * 1024 / 1e6


def show(name: str, **figures: object) -> None:
    rounded = {k: float(f"{v:.4g}") if isinstance(v, float) else v for k, v in figures.items()}
    print(json.dumps({"name": name, **rounded}, ensure_ascii=False), flush=True)
