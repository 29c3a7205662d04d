"""Make the models and scores beside this file. It was run with the first release on the path."""

import json
import os
from pathlib import Path

from foreword.engine import curation, load
from foreword.engine.recipe import Recipe
from foreword.engine.training import train

SENTENCES = ["Bu İz izle می\u200cروم.", "İstanbul için bu iz"]
folder = Path(__file__).parent
os.environ["FOREWORD_HOME"] = str(folder)
(text := folder / "text.txt").write_text(
    "Bu İz ve bu iz izle.\nBu İstanbul için.\nمن می\u200cخواهم بروم.\n" * 3, "utf-8"
)
train([text], "prose", Recipe())
train([text], "tokenized", Recipe(tokenized=True))
curation.mix(["prose", "tokenized"], "both", [1, 1])
curation.mix(["prose", "lang:tr"], "with-turkish", [1, 1])
text.unlink()
names = "prose", "tokenized", "both", "with-turkish"
scores = {name: dict(zip(SENTENCES, load(name).score(SENTENCES), strict=True)) for name in names}
(folder / "scores.json").write_text(json.dumps(scores, indent=2) + "\n")
