"""Fetching a voice, and cutting its network in two so that speech can begin before it is all made.

A Piper voice is VITS (Kim, Kong and Son 2021). Its encoder needs a whole clause, and is quick. Its
decoder does most of the work, and looks only a few frames to each side.
"""

import json
import shutil
from pathlib import Path

import onnx
from onnx import TensorProto, helper

from ..base import checksums, hub
from ..base.progress import Progress, Report, quietly
from ..base.storage import scratch_beside, unwritable
from ..base.translation import tr
from .voices import CONFIG, DECODER, ENCODER, FILES, REPOSITORY, VERSION, VOICES, NaturalVoice


def download(key: str, report: Report = quietly) -> str:
    """Download and install a voice, resuming an earlier try. Its folder appears only when whole."""
    voice = VOICES[key]
    partial = voice.folder.with_name(f".partial-{key}")
    for name, file in (f"{voice.hub_path}.json", voice.config), (voice.hub_path, voice.network):
        path = partial / Path(name).name
        watched = report if file is voice.network else quietly
        hub.download_file(REPOSITORY, name, file.size, file.checksum, path, watched)
    report(Progress(tr("Preparing")))
    try:
        install(voice, partial / f"{key}.onnx")
    except OSError as error:
        raise unwritable(voice.folder, error) from error
    shutil.rmtree(partial, ignore_errors=True)
    return key


def install(voice: NaturalVoice, network: Path) -> None:
    """Install a voice from Piper's two files, which lie side by side."""
    scratch = scratch_beside(voice.folder)
    scratch.mkdir(parents=True)
    model = onnx.load_model_from_string(network.read_bytes())
    nodes = {node.name: node for node in model.graph.node}
    frames, durations = nodes["/dec/conv_pre/Conv"].input[0], nodes["/Ceil"].output[0]
    inputs = [each.name for each in model.graph.input]
    model.graph.value_info.extend(
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [None] * 3)
        for name in (frames, durations)
    )
    extractor = onnx.utils.Extractor(model)
    for name, part in (
        (ENCODER, extractor.extract_model(inputs, [frames, durations])),
        (DECODER, _in_two_dimensions(extractor.extract_model([frames], ["output"]))),
    ):
        (scratch / name).write_bytes(part.SerializeToString())
    piper = json.loads(network.with_suffix(".onnx.json").read_bytes())
    config = {
        "version": VERSION,
        "sample_rate": piper["audio"]["sample_rate"],
        "noise_scale": piper["inference"]["noise_scale"],
        "duration_noise": piper["inference"]["noise_w"],
        "phonemes": {phoneme: ids[0] for phoneme, ids in piper["phoneme_id_map"].items()},
    }
    (scratch / CONFIG).write_text(json.dumps(config), "utf-8")
    checksums.note([scratch / name for name in FILES], scratch / checksums.RECORD)
    if voice.folder.exists():
        voice.remove()
    scratch.rename(voice.folder)


def _in_two_dimensions(decoder: onnx.ModelProto) -> onnx.ModelProto:
    """Make the convolutions run over a picture one row high, which ONNX Runtime does faster."""
    graph = decoder.graph
    weights = {each.name: each for each in graph.initializer}
    for node in graph.node:
        if node.op_type in ("Conv", "ConvTranspose"):
            weights[node.input[1]].dims.insert(2, 1)
            for attribute in node.attribute:
                if attribute.name == "pads":
                    attribute.ints[:] = [0, attribute.ints[0], 0, attribute.ints[1]]
                elif attribute.ints:
                    attribute.ints.insert(0, 1)
    graph.ClearField("value_info")
    for end in graph.input[0], graph.output[0]:
        end.type.tensor_type.ClearField("shape")
    return decoder
