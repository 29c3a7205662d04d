import sys
import wave

import pytest
from PySide6.QtWidgets import QFileDialog

from foreword.app.core.settings_file import SettingsFile
from foreword.app.personal.my_words import MyWords
from foreword.app.speech import dialog as voices
from foreword.app.speech import natural_speaker
from foreword.app.speech.dialog import VoiceDialog, VoiceOffer, save_speech
from foreword.engine.speech.voices import CONFIG, NaturalVoice
from tests.support import needs_onnx_runtime

KEY = "en_US-ljspeech-medium"


@pytest.fixture(autouse=True)
def no_sound_card(monkeypatch):
    for module in voices, natural_speaker:
        monkeypatch.setattr(module, "output_devices", dict)


@pytest.fixture
def offer(qtbot, window):
    qtbot.addWidget(strip := VoiceOffer(window.session.voice))
    return strip


@pytest.mark.skipif(sys.platform != "linux", reason="The other systems always have a voice")
@needs_onnx_runtime
def test_from_no_voice_to_a_saved_sound(qtbot, voice_folder, window, offer, tmp_path, monkeypatch):
    session = window.session
    offer.watch()
    assert "no voice yet" in offer.label.text()
    assert offer.isVisible()
    assert not offer.decline.isVisible()
    offer.choose.click()
    dialog = offer.findChild(VoiceDialog)
    assert dialog.fetchers[KEY].text() == "Download 64 MB"
    dialog.fetchers[KEY].click()
    qtbot.waitUntil(lambda: not session.voice.downloading.busy, timeout=240_000)
    assert (session.values.voice, dialog.choices[KEY].isChecked()) == (KEY, True)
    assert [key for key, name in dialog.absent.items() if name.isHidden()] == [KEY]
    assert not offer.isVisible()

    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "tea"), ""))
    save_speech(window, session.voice, "A cup of tea, please.")
    qtbot.waitUntil(lambda: "saved as tea.wav" in window.notice.label.text(), timeout=60_000)
    with wave.open(str(tmp_path / "tea.wav")) as sound:
        assert 0.8 < sound.getnframes() / sound.getframerate() < 3


def test_an_offer_that_was_seen_is_not_made_at_the_next_start(qtbot, spoken, window, offer):
    offer.watch()
    qtbot.waitUntil(lambda: window.session.values.voice_offered)
    offer.watch()
    qtbot.addWidget(again := VoiceOffer(window.session.voice))
    again.watch()
    assert (offer.isVisible(), again.isVisible()) == (True, False)


def test_beside_a_system_voice_the_offer_is_made_until_it_is_declined(spoken, window, offer):
    offer.watch()
    assert offer.isVisible()
    offer.decline.click()
    offer.watch()
    assert not offer.isVisible()
    window.session.settings.change(voice=KEY)  # as restored from another machine
    assert offer.isVisible()


def test_a_removed_voice_gives_way_to_the_system(spoken, linda, window, answer):
    dialog = VoiceDialog(window, window.session.voice)
    dialog.choices[KEY].click()
    assert window.session.voice.natural is linda
    answer("Remove")
    dialog.fetchers[KEY].click()
    assert not linda.folder.exists()
    assert dialog.choices[""].isChecked()
    dialog.trial.click()
    assert spoken == ["This is my voice."]


def test_a_name_is_tried_kept_changed_and_removed(spoken, window):
    names = VoiceDialog(window, window.session.voice).names
    for name, sounds in ("Niamh", "nyam"), (" niamh ", "NEEV"):
        names.name.setText(name)
        names.sounds.setText(sounds)
        names.hear.click()
        names.keep.click()
    window.session.voice.say("Hello Niamh")
    assert spoken == ["nyam", "neev", "Hello neev"]
    (stored := SettingsFile()).read()
    assert stored.values.name_sounds == {"niamh": "NEEV"}
    names.list.setCurrentRow(0)
    names.remove.click()
    assert window.session.values.name_sounds == {}


@pytest.mark.skipif(sys.platform != "linux", reason="The other systems always have a voice")
def test_one_strip_says_that_there_is_no_voice(window):
    voice, offer = window.session.voice, window.talk.voice_offer
    window.notice.dismiss()
    voice.say("Hello")
    assert "no voice yet" in window.notice.label.text()
    window.show_page(window.talk)
    assert (offer.isVisible(), window.notice.isVisible()) == (True, False)
    voice.say("Hello")
    assert (offer.isVisible(), window.notice.isVisible()) == (True, False)


@pytest.mark.parametrize(
    ("reply", "keeps_voice", "is_wiped"),
    [("Erase", False, True), ("Keep the voice", True, True), ("Cancel", True, False)],
)
def test_wipe_all_asks_about_a_voice_of_ones_own(window, answer, reply, keeps_voice, is_wiped):
    session, own = window.session, NaturalVoice("own-ann", "Ann")
    own.folder.mkdir(parents=True)
    (own.folder / CONFIG).write_text('{"title": "Ann", "gain": 1, "speakers": []}')
    session.settings.change(voice=own.key)
    asked = answer("Erase", reply)
    MyWords(window, session.storage.folder, session.adaptation, session.wipe).wipe.click()
    assert "Ann" in asked[1]
    assert (own.folder.exists(), bool(session.values.voice)) == (keeps_voice, keeps_voice)
    assert session.values.wipes == is_wiped
