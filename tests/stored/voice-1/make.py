"""Make this sample: settings, and a downloaded voice whose two networks are tiny stand-ins."""

import os
from pathlib import Path

from onnx import parser

from foreword.app.core.settings_file import SettingsFile
from foreword.engine.speech.download import download
from foreword.engine.speech.voices import DECODER, ENCODER, VOICES

GRAPHS = {  # a frame for each symbol, and 256 samples for each frame
    ENCODER: """
        encoder (int64[1, n] input, int64[1] input_lengths, float[3] scales)
            => (float[1, 1, n] frames, float[1, 1, n] durations) {
            axis = Constant <value = int64[1] {0}> ()
            ids = Cast <to = 1> (input)
            frames = Unsqueeze (ids, axis)
            same = Equal (frames, frames)
            durations = Cast <to = 1> (same)
        }""",
    DECODER: """
        decoder (float[1, 1, 1, n] frames) => (float[1, 1, 1, m] output) {
            times = Constant <value = int64[4] {1, 1, 1, 256}> ()
            output = Tile (frames, times)
        }""",
}

os.environ["FOREWORD_HOME"] = str(Path(__file__).parent)
voice = VOICES[download("en_US-ljspeech-medium")]
for name, graph in GRAPHS.items():
    model = parser.parse_model(f'<ir_version: 8, opset_import: ["": 15]> {graph}')
    (voice.folder / name).write_bytes(model.SerializeToString())
SettingsFile().change(voice=voice.key, sound_device="usb", pronunciations=("Niamh\tneev",))
