"""The natural voices that can be downloaded, and where they are kept."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from ..base import checksums
from ..base.storage import data_folder, scratch_beside
from ..base.translation import tr_noop

REPOSITORY = "rhasspy/piper-voices"
VERSION = 1
FILES = CONFIG, ENCODER, DECODER = "voice.json", "encoder.onnx", "decoder.onnx"


@dataclass(frozen=True)
class Download:
    size: int
    checksum: str  # SHA-256


@dataclass(frozen=True)
class NaturalVoice:
    key: str  # Piper's name for it, and the value of the setting
    title: str
    about: str
    recordings: str  # what it was trained on, all of which is in the public domain
    network: Download
    config: Download
    gain: float  # what brings its loudest sounds near full scale, on the benchmark's phrases

    @property
    def folder(self) -> Path:
        return data_folder() / "voices" / self.key

    @property
    def is_sound(self) -> bool:
        """True if the files match their checksums, which are recorded now if they never were."""
        files = [self.folder / name for name in FILES]
        record = self.folder / checksums.RECORD
        return not checksums.note_if_new(files, record) or checksums.match(files, record)

    @property
    def is_downloaded(self) -> bool:
        return (self.folder / CONFIG).is_file()

    @property
    def is_heavy(self) -> bool:
        """True if the voice needs several cores. One makes the others several times real time."""
        return self.key.endswith("-high")

    @property
    def hub_path(self) -> str:
        locale, speaker, quality = self.key.split("-")
        return f"en/{locale}/{speaker}/{quality}/{self.key}.onnx"

    def remove(self) -> None:
        """Delete the voice, by one atomic rename. Files that are in use are swept up later."""
        scratch = scratch_beside(self.folder)
        self.folder.rename(scratch)
        shutil.rmtree(scratch, ignore_errors=True)


VOICES = {
    voice.key: voice
    for voice in (
        NaturalVoice(
            "en_US-ljspeech-medium",
            "Linda",
            tr_noop("An American woman"),
            "LJ Speech",
            Download(63531379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
            Download(4972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
            gain=1.3,
        ),
        NaturalVoice(
            "en_US-john-medium",
            "John",
            tr_noop("An American man"),
            "LibriVox",
            Download(63531379, "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988"),
            Download(4965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"),
            gain=2.2,
        ),
        NaturalVoice(
            "en_GB-cori-high",
            "Cori",
            tr_noop("A British woman; needs a faster computer"),
            "LibriVox",
            Download(114219352, "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903"),
            Download(4963, "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec"),
            gain=2.3,
        ),
    )
}
