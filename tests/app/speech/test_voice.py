"""The system's voices, through the engine that Qt has for tests."""

from foreword.app.speech import voice as voice_module


def test_a_voice_of_any_language_can_be_chosen_and_left(spoken, window):
    voice, settings = window.session.voice, window.session.settings
    speech = voice.system().speech
    usual = speech.voice().name()
    assert {"Bob", "Mary", "Kjersti", "Anneli"} <= set(voice.system().names())
    for chosen, heard in ("Anneli", "Anneli"), ("", usual), ("one that was removed", usual):
        settings.change(voice=chosen)
        voice.say("Hello")
        assert speech.voice().name() == heard


def test_with_no_voice_it_says_where_to_get_one(window, monkeypatch):
    monkeypatch.setattr(voice_module, "open_engine", lambda: None)
    window.session.voice.say("Hello")
    assert "Download one under Read ▸ Voice" in window.notice.label.text()
    assert not window.session.voice.is_speaking


def test_quitting_stops_the_speech(spoken, window):
    """Were it still speaking, the thread that collects it would leave Qt a dangling timer."""
    speech = window.session.voice.system().speech
    window.session.voice.say("One two three")
    assert speech.state() == speech.State.Speaking
    window.session.stop(30_000)
    assert speech.state() == speech.State.Ready


def test_a_name_is_said_as_told_and_words_are_reported_as_written(qtbot, spoken, window):
    voice, reached = window.session.voice, []
    window.session.settings.change(pronunciations=("Siobhan\tshiv AWN",), speech_rate=10)
    voice.reached.connect(reached.append)
    voice.say("Ask siobhan now")
    assert voice.is_speaking
    qtbot.waitUntil(lambda: not voice.is_speaking)
    assert spoken == ["Ask shiv awn now"]
    assert reached == [0, 4, 4, 12]


def test_another_script_goes_to_the_system_voice(spoken, linda, window):
    window.session.settings.change(voice=linda.key)
    window.session.voice.say("Добрый день")
    assert spoken == ["Добрый день"]
