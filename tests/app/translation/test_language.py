"""Which language the window speaks, and what stays English."""

import json
import os
import subprocess
import sys
from functools import partial

import pytest
from PySide6.QtCore import QLocale

from foreword.app.base.formatting import percent
from foreword.app.core.job import Job
from foreword.app.core.settings_file import SettingsFile
from foreword.app.core.translations import QtCatalogue, begin_in_system_language, locale_for
from foreword.app.shell.settings_dialog import SettingsDialog
from foreword.engine.base import translation
from foreword.engine.base.translation import tr, tr_n
from foreword.engine.explore.figures import TOY
from foreword.engine.library import registry, training
from foreword.engine.models.training_config import TrainingConfig

SHOW_BUTTONS = """
from PySide6.QtWidgets import QDialogButtonBox as Box
from foreword.app.shell.start import make_application
from foreword.engine.base.translation import tr
application, box = make_application(), Box(Box.StandardButton.Cancel)
print(tr("Settings"), box.buttons()[0].text().replace("&", ""))
"""


@pytest.fixture
def speak():
    yield lambda locale: translation.install(QtCatalogue(locale))
    translation.install(translation.ENGLISH)


@pytest.mark.parametrize(
    ("choice", "preferred", "locale"),
    [
        ("system", ["de-CH", "de"], "de_CH"),
        ("system", ["en-US", "de-DE"], "en_US"),
        ("system", ["it-IT", "fr-FR"], "fr_FR"),
        ("system", ["ja-JP"], "en"),
        ("es", ["de-DE"], "es"),
        ("klingon", ["de-DE"], "en"),
    ],
)
def test_the_locale(choice, preferred, locale):
    assert locale_for(choice, preferred) == locale


@pytest.mark.skipif(sys.platform != "linux", reason="only there does LANG set the language")
@pytest.mark.parametrize(
    ("stored", "shown"),
    [("{damaged", "Einstellungen Abbrechen"), ('{"window_language": "es"}', "Ajustes Cancelar")],
)
def test_foreword_and_qt_follow_the_system_or_the_setting(stored, shown):
    path = SettingsFile().path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(stored)
    german = os.environ | {"LANGUAGE": "", "LC_ALL": "de_AT.UTF-8"}
    run = subprocess.run([sys.executable, "-c", SHOW_BUTTONS], env=german, capture_output=True)
    assert run.stdout.decode().strip() == shown


@pytest.mark.parametrize(
    ("system", "is_newcomer", "begins_with"),
    [
        ("fr_CA", True, ("fr", "lang:fr", "french")),
        ("fr_CA", False, ("en", "english", "english")),
        ("en_GB", True, ("en", "english", "english")),
    ],
)
def test_a_newcomer_writes_in_the_windows_language(monkeypatch, system, is_newcomer, begins_with):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    settings = SettingsFile()
    settings.change(welcomed=not is_newcomer)
    begin_in_system_language(settings)
    values = settings.values
    assert (values.language, values.model, values.key_layout) == begins_with


@pytest.mark.parametrize(
    ("locale", "count", "shown"),
    [
        ("en", 1, "Learned from 1 word."),
        ("en", 1234, "Learned from 1,234 words."),
        ("de", 0, "Aus 0 Wörtern gelernt."),
        ("de", 1, "Aus 1 Wort gelernt."),
        ("de", 1234, "Aus 1.234 Wörtern gelernt."),
        ("fr", 0, "Apprentissage effectué sur 0 mot."),
        ("fr", 1234, "Apprentissage effectué sur 1\u202f234 mots."),
    ],
)
def test_plurals_and_figures_are_the_languages_own(speak, locale, count, shown):
    speak(locale)
    assert tr_n("Learned from {n:,} word.", "Learned from {n:,} words.", count) == shown


def test_a_value_is_shown_as_it_is(speak):
    speak("de")
    assert tr("Hear “{word}”", word="{1,000.5%}") == "„{1,000.5%}“ anhören"
    assert percent(0.25) == "25\u00a0%"


def test_a_job_speaks_the_windows_language_but_stores_english(qtbot, qapp, speak):
    speak("de")
    work = partial(training.train, [TOY], "toy", TrainingConfig(smoothing="additive"), None)
    with qtbot.waitCallback(timeout=60_000) as made:
        Job(qapp).run("Training", work, made)
    assert made.args[0].summary.startswith("3-Gramm, Additiv; ")
    entry = registry.find("toy")
    assert entry.description == "3-Gramm, Additiv"
    assert json.loads((entry.path / "model.json").read_bytes())["description"] == "3-gram, Additive"


def test_languages_are_listed_in_the_order_of_their_names(speak, window):
    speak("de")
    box = SettingsDialog(window, window.session).controls["language"]
    names = [box.itemText(index) for index in range(box.count())]
    assert names[0] == "Englisch"
    assert names.index("Deutsch") < names.index("Niederländisch") < names.index("Tschechisch")
