"""Other programs that suggest words, and stock transformers as the yardstick for networks."""

import ctypes
import statistics
import string
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from foreword.engine.evaluation import Offer
from foreword.engine.library import registry

from .measuring import seconds


class Presage:
    """Debian's `presage`, set not to learn and to offer a word again, as Foreword does."""

    def __init__(self) -> None:
        config = ElementTree.parse("/etc/presage.xml")
        for setting, value in ("ONLINE_LEARNING", "no"), ("REPEAT_SUGGESTIONS", "yes"):
            config.find(f".//{setting}").text = value
        predictors = config.find(".//PREDICTORS")
        predictors.text = predictors.text.replace("UserSmoothedNgramPredictor", "")

        self._library, self._handle = ctypes.CDLL("libpresage.so.1"), ctypes.c_void_p()
        self._before = self._after = ctypes.create_string_buffer(1)
        callback = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p)
        self._past = callback(lambda _: ctypes.addressof(self._before))
        self._future = callback(lambda _: ctypes.addressof(self._after))
        with tempfile.TemporaryDirectory() as folder:
            config.write(path := Path(folder, "presage.xml"))
            self._library.presage_new_with_config(
                self._past, None, self._future, None, bytes(path), ctypes.byref(self._handle)
            )

    def __call__(self, text: str) -> list[str]:
        self._before = ctypes.create_string_buffer(text.encode())
        array = ctypes.POINTER(ctypes.c_char_p)()
        self._library.presage_predict(self._handle, ctypes.byref(array))
        words: list[str] = []
        while array and (word := array[len(words)]):
            words.append(word.decode(errors="replace"))
        self._library.presage_free_string_array(array)
        return words[:5]


def textslinger() -> Offer:
    from textslinger import CausalSubwordLanguageModel

    alphabet = [*string.ascii_letters, "'", " "]
    model = CausalSubwordLanguageModel(alphabet, registry.find("smollm2-135m").repository)

    def offer(text: str) -> list[str]:
        endings = model.predict_words(text, nbest=5, end_characters=[*" ,.?!"]).predictions
        return [text.split(" ")[-1] + ending for ending, _ in endings]

    return offer


PEERS = {"presage": Presage, "textslinger": textslinger}


def stock_step(folder: Path, device: str) -> float:
    """The seconds that stock float32 transformers takes over one token."""
    import torch
    from transformers import AutoModelForCausalLM

    network = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32).to(device)
    token = torch.tensor([[1]], device=device)
    with torch.inference_mode():
        return statistics.median(seconds(lambda: network(token).logits.cpu()) for _ in range(30))
