"""A walk through every page, strip, menu and dialog. Each is yielded while it is on show."""

from PySide6.QtWidgets import QApplication, QMenu, QSpinBox, QTabWidget

from foreword.app.access.confirmation import Confirmation
from foreword.app.access.number_pad import NumberPad
from foreword.app.access.text_field import TextField
from foreword.app.core.worker import Channel
from foreword.app.models.dialogs import MixDialog, NameDialog, TrainDialog
from foreword.app.personal.import_preview import ImportPreview
from foreword.app.personal.my_words import MyWords
from foreword.app.personal.own_misspellings import MisspellingsFound
from foreword.app.personal.phrase_editor import PhraseEditor
from foreword.app.shell.fault import FaultDialog
from foreword.app.shell.help import HelpWindow, KeysDialog, TrialDialog
from foreword.app.shell.settings_dialog import SettingsDialog
from foreword.app.shell.text_entry import TextEntry
from foreword.app.shell.way_in_trial import WayInTrial
from foreword.app.shell.welcome.flow import Welcome
from foreword.app.shell.welcome.questions import Goal
from foreword.app.speech.dialog import VoiceDialog
from foreword.app.speech.recording_dialog import RecordingDialog
from foreword.app.talk.bottom_row import TalkView
from foreword.app.talk.transfer import RefusedSounds
from foreword.app.widgets.side_tabs import SideTabs
from foreword.engine.base.translation import tr
from foreword.engine.evaluation import Evaluation, Result, what_it_counts
from foreword.engine.library import registry
from foreword.engine.ngram.english import english
from foreword.engine.personal.media import Media
from foreword.engine.personal.saved_phrase import Phrase
from foreword.engine.personal.word_list import SkipReason, WordList
from foreword.engine.prediction.user_words import Misspelling

# The window as it first opens on a screen of 1280×720
WIDTH, HEIGHT = 1120, 690


def walk(qtbot, coordinator):
    window = coordinator.open_main()
    window.resize(WIDTH, HEIGHT)
    qtbot.waitUntil(lambda: coordinator.session.active.current is not None, timeout=60_000)
    for scenes in (
        _strips,
        _writing,
        _talking,
        _pages,
        _menus,
        _dialogs,
        _experiments,
        _welcome,
        _floating,
    ):
        for widget in scenes(coordinator):
            QApplication.processEvents()
            channels = window.findChildren(Channel)
            qtbot.waitUntil(lambda all=channels: not any(c.busy for c in all), timeout=60_000)
            for _ in range(3):  # a change of size reaches one more layout each time
                QApplication.processEvents()
            yield widget


def _strips(coordinator):
    window = coordinator.main
    yield window
    window.notice.dismiss()
    coordinator.session.settings.change(recommended=registry.NETWORKS[0])
    window.better_model.offer()
    window.write.persistence.others_counted.emit(2)
    window.adapting.label.setText(tr("Adapting"))
    invitations = window.invitations
    strips = window.better_model, window.write.other_drafts, window.adapting, window.privacy
    strips += invitations.strips
    for shown in *strips, None:
        for strip in strips:
            strip.setVisible(strip is shown)
        yield window


def _writing(coordinator):
    window, page = coordinator.main, coordinator.main.write
    page.editor.pick("Thanks", 0)
    page.find_strip.begin(replacing=True)
    yield window
    page.find_strip.end()
    page.reader.changed.emit()
    page.reading_strip.show()
    yield window
    page.reading_strip.hide()
    page.editor.set_text("It was beleived.")
    page.review.go_on()
    yield window
    page.review.finish()
    for page in window.write, window.talk:
        window.show_page(page)
        yield from _key_pages(coordinator, window, page.panel.keyboard)


def _talking(coordinator):
    window, talk = coordinator.main, coordinator.main.talk
    window.show_page(talk)
    talk.hear("Zorvik")
    talk.history.add("Zorvik")
    views = TalkView.PHRASES, TalkView.HISTORY, TalkView.MORE, TalkView.LARGE_TEXT, TalkView.HEARD
    for view in views:
        talk.toggle_view(view)
        yield window
    talk.phrases.arrange.click()
    yield window
    talk.arranging.grid.phrases.tiles[0].click()
    yield window
    talk.show_view(TalkView.KEYS)


def _key_pages(coordinator, window, keyboard):
    coordinator.session.settings.change(way_in="step")  # which shows every key
    for name in "tools", "letters":
        keyboard.show_page(name)
        yield window
    coordinator.session.settings.change(way_in="pointer")


def _pages(coordinator):
    window = coordinator.main
    for page in window.pages:
        window.show_page(page)
        if page in (window.compare, window.generate):
            page.options.click()
        yield from _tabs(window, page)
        if page is window.explore:
            yield from _views(window)
    result = Result("english", 123.4, 12_345, 678, 0.25, 0.5, what_it_counts(english()))
    window.models.outcome.show_evaluation(Evaluation([result], []))
    yield window


def _views(window):
    for title in window.explore.titles:
        window.explore.show_view(title)
        yield window
    window.tour.begin()
    window.tour.go_to(max(enumerate(window.tour.steps), key=lambda step: len(step[1].text))[0])
    yield window
    window.tour.end()


def _menus(coordinator):
    """PySide 6.8 would delete a menu that was got through its action."""
    bar = coordinator.main.menuBar()
    for menu in (each for each in bar.findChildren(QMenu) if each.menuAction() in bar.actions()):
        menu.popup(coordinator.main.pos())
        yield menu
        menu.hide()


def _dialogs(coordinator):
    window, session = coordinator.main, coordinator.session
    listed = WordList(words=[("Zorvik", 0)], banned=["Zorvik"])
    for reason in SkipReason:
        listed.skip("Zorvik", reason)
    train = TrainDialog(window, [], "auto")
    train.more.click()
    for dialog in (
        SettingsDialog(window, session),
        PhraseEditor(window, Phrase("Zorvik"), print),
        MyWords(window, session.storage.folder, session.adaptation, session.wipe),
        ImportPreview(window, "Zorvik", listed),
        MisspellingsFound(window, [Misspelling("Zorvik", "Zorvik", 2)] * 301),
        MixDialog(window, registry.entries()[:2]),
        NameDialog(window, tr("Rename the model"), tr("Rename"), "", print),
        FaultDialog(),
        HelpWindow(window),
        KeysDialog(window, session.values),
        TrialDialog(window, session.voice),
        VoiceDialog(window, session.voice),
        RecordingDialog(window, session.voice, Media(session.storage.folder), "Zorvik", "", print),
        RefusedSounds(window, ["Zorvik"]),
        train,
    ):
        dialog.show()
        yield from _tabs(dialog, dialog)
        if dialog is train:
            yield from _kinds(train)
        dialog.close()


def _experiments(coordinator):
    page = coordinator.main.compare
    coordinator.main.show_page(page)
    page.editor.set_text("Zorvik me\nzorvik, me\nZorvik")
    page.refresh()
    yield coordinator.main
    for opened in page.open_surprisal, page.open_pairs, page.open_nbest:
        yield (dialog := opened())
        dialog.close()


def _welcome(coordinator):
    window, session = coordinator.main, coordinator.session
    window.show_welcome()
    welcome = window.findChild(Welcome)
    yield window
    for way_in in "dwell", "step":
        session.settings.change(way_in=way_in)
        for show in welcome.practise, welcome.propose_speed, welcome.ask_goal:
            show()
            yield window
    for show in welcome.practise_drawing, welcome.ask_goal:
        show()
        yield window
    has_keys = session.values.show_keyboard
    session.settings.change(way_in="pointer", show_keyboard=False)
    for place in range(3):
        welcome.ask_about(Goal.OTHER_PROGRAMS, place)
        yield window
    session.settings.change(show_keyboard=has_keys)
    welcome.ask_about(Goal.WRITING, 3)
    yield window
    session.settings.change(way_in="step")
    window.notice.dismiss()
    field = TextField(window, tr("Find"), "", print, print)
    digits = NumberPad(QSpinBox(window), tr("Zoom"))
    questions = WayInTrial(window, 1000), Confirmation(window, tr("Pause"))
    for dialog in TextEntry(session, field), digits, *questions:
        dialog.show()
        yield dialog
        dialog.close()
    session.settings.change(way_in="pointer")


def _kinds(train):
    for box in train.smoothing, train.kind:
        for index in range(box.count()):
            box.setCurrentIndex(index)
            box.activated.emit(index)
            yield train


def _floating(coordinator):
    floating = coordinator.open_floating()
    yield from _key_pages(coordinator, floating, floating.panel.keyboard)


def _tabs(window, holder):
    tabs = holder.findChild(QTabWidget) or holder.findChild(SideTabs)
    for index in range(tabs.count() if tabs else 1):
        if tabs:
            tabs.setCurrentIndex(index)
        yield window
