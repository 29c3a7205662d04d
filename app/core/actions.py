"""The table of actions. Menus, shortcuts, command tiles and the lists of keys are made from it.

An entry's functions name what they need by their parameters, as a test names its fixtures:

    session   the Session                         window    the MainWindow
    panel     the suggestions and on-screen keys  page      the typing page: Write or Talk
    surface   whatever the panel types into       write     Write, shown before the action runs
    editor    the page's own text                 floating  the FloatingKeyboard
    programs  the owner of the bar and the tray   bar       the CaretBar, for its own keys
    field     the text field with the focus       menu      the submenu that the entry fills

An action does nothing where one of them is missing. tests/app/core/test_actions.py checks each
name and call here against the real objects, which this layer may not import.
"""

import sys
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any

from ...engine.base.translation import tr, tr_noop
from .pick_keys import PickKeys

Scopes = Mapping[str, Any]  # the objects that the functions ask for, by name
Function = Callable[..., object]


@dataclass(frozen=True)
class Action:
    id: str  # its name in a layout of keys. Its texts are English, and translated when shown
    title: str
    do: Function | None  # None lists a key that a widget handles by itself
    keys: str = ""  # parted by spaces. "{name}" is a setting, or the offers' keys: see `keys_for`
    _: KW_ONLY
    mac: str = ""  # the keys on macOS, if they differ
    enabled: Function | None = None
    visible: Function | None = None
    checked: Function | None = None
    text: Function | None = None  # its text in a menu, if that changes
    tile: str = ""  # its tile's label, if that is not the title
    spoken: str = ""  # its tile's name for screen readers, if that is not the label
    width: float = 1  # of its tile, in letters' keys
    to_letters: bool = False  # True if the keyboard goes back to the letters after its tile
    careful: bool = False  # True if a dwell or a scan needs a second selection for its entry

    @property
    def label(self) -> str:
        return tr(self.tile or self.title).replace("&", "")

    @property
    def key(self) -> str:
        """The first key, for a hint on a tile."""
        return ((sys.platform == "darwin" and self.mac) or self.keys).partition(" ")[0]

    def keys_for(self, values: object, platform: str = sys.platform) -> list[str]:
        """Return the keys under these settings."""
        keys, settings = (platform == "darwin" and self.mac) or self.keys, vars(values)
        if keys not in ("{taps}", "{here}{n}", "{elsewhere}{n}"):
            return [key.format(**settings) for key in keys.split()]
        choice, count = settings["pick_keys"], settings["suggestions"]
        picks = PickKeys.of(choice, count, "elsewhere" in keys, platform=platform)
        return picks.single()[1:] if keys == "{taps}" else picks.numbered

    def is_enabled(self, scopes: Scopes) -> bool:
        has_scopes = self.do is not None and scopes.keys() >= set(needs(self.do))
        return has_scopes and (self.enabled is None or bool(call(self.enabled, scopes)))

    def run(self, scopes: Scopes) -> None:
        if self.do and self.is_enabled(scopes):
            if "write" in needs(self.do) and not scopes["write"].isVisible():
                scopes["window"].show_page(scopes["write"])
            call(self.do, scopes)


def needs(function: Function) -> tuple[str, ...]:
    return function.__code__.co_varnames[: function.__code__.co_argcount]


def call(function: Function, scopes: Scopes) -> object:
    return function(*(scopes[name] for name in needs(function)))


def actions() -> dict[str, Action]:
    return {action.id: action for group in TABLE.values() for action in group if action}


def bindings(group: str, scopes: Scopes) -> dict[str, Callable[[], None]]:
    """Return the keys of a group's enabled actions, and what each runs."""
    return {
        key: partial(action.run, scopes)
        for action in TABLE[group]
        if action and action.is_enabled(scopes)
        for key in action.keys_for(scopes["session"].values)
    }


def switch(setting: str, title: str, keys: str = "", **more: Any) -> Action:
    """Make an action that turns a setting on and off."""

    def is_on(session: Any) -> bool:
        return bool(getattr(session.values, setting))

    def flip(session: Any) -> None:
        session.settings.change(**{setting: not is_on(session)})

    return Action(setting, title, flip, keys, checked=is_on, **more)


def _zoom(name: str, title: str, keys: str, larger: bool) -> Action:
    def step(session: Any) -> None:
        session.settings.change(zoom=session.values.next_zoom(larger))

    return Action(name, title, step, keys, enabled=lambda session: session.values.next_zoom(larger))


SEPARATOR = None
PROGRAMS = tr_noop("Other progr&ams")
WRITING, REVIEW = tr_noop("While you write"), tr_noop("While you check words")
BAR, TRAY, TILES = tr_noop("In other programs"), "tray", "tiles"

# A group whose title has a "&" is a menu of the main window. An entry takes a line or two.
# fmt: off
TABLE: dict[str, list[Action | None]] = {
    WRITING: [
        Action("first_offer", "Take the first offer", None, "Tab"),
        Action("taps", "Tapped alone: take the second, third, fourth or fifth", None, "{taps}"),
        Action("pick", "Take an offer or a fix by its number", None, "{here}{n}"),
        Action("word_by_arrow", "At the end of a line: take one word of the first offer", None,
               "Right"),
        Action("one_word", "Take one word of the first offer",
               lambda panel: panel.controller.take_word(), "Alt+0", mac="Meta+0"),
        Action("add_typed", "Add the word just typed to My words", lambda page: page.bar.add_word(),
               "Alt+M", mac="Meta+M"),
        Action("add_s", "Add -s", lambda panel: panel.extras.buttons[0].click(), "Alt+S",
               mac="Meta+Shift+S"),
        Action("add_ing", "Add -ing", lambda panel: panel.extras.buttons[1].click(), "Alt+G",
               mac="Meta+Shift+G"),
        Action("add_ed", "Add -ed", lambda panel: panel.extras.buttons[2].click(), "Alt+D",
               mac="Meta+Shift+D"),
        Action("add_possessive", "Add -'s", lambda panel: panel.extras.buttons[3].click(), "Alt+O",
               mac="Meta+Shift+O"),
        Action("context_menu", "Offer other words for the one at the caret", None, "Menu"),
        Action("leave_editor", "Move out of the editor", None, "F6 Shift+Tab", mac="Shift+Tab F6"),
        Action("dismiss", "Hide the bar until the next word; stop reading, or close Find", None,
               "Esc"),
    ],
    REVIEW: [
        Action("first_fix", "Take the first fix", lambda panel: panel.fixes.pick(0), "Tab"),
        Action("hear_fix", "Hear each fix in turn", lambda panel: panel.fixes.hear_next(), "Alt+L",
               mac="Meta+L"),
        Action("ignore", "Ignore", lambda panel: panel.fixes.ignore.click(), "Alt+I",
               mac="Meta+I"),
        Action("add_word", "Add to my words", lambda panel: panel.fixes.add.click(), "Alt+M",
               mac="Meta+M"),
        Action("next_flag", "&Next doubtful word", lambda panel: panel.fixes.next.click(), "F7",
               mac="Ctrl+; F7"),
        Action("end_review", "Go back to writing", lambda panel: panel.fixes.done.click(), "Esc"),
    ],
    BAR: [  # a key is kept from the other program while its action is enabled
        Action("bar_first", "Take the first offer, where the program does not need Tab", None,
               "Tab"),
        Action("bar_taps", "Tapped alone: take the second, third, fourth or fifth", None, "{taps}"),
        Action("bar_pick", "Take an offer by its number", None, "{elsewhere}{n}"),
        Action("bar_arrow", "At the end of a line: take one word of the first offer, or all of it "
               "where the program needs Tab", None, "Right"),
        Action("bar_dismiss", "Hide the bar until the next word", None, "Esc"),
        Action("bar_fix", "Take the first fix", lambda bar: bar.take_fix(), "F10", mac="Ctrl+Alt+F",
               enabled=lambda bar, session: bar.holds_keys and session.values.proofreads),
        Action("bar_word", "Take one word of the first offer", lambda bar: bar.take_word(), "F11",
               mac="Ctrl+0",
               enabled=lambda bar, session: bar.holds_keys and session.values.phrases),
        Action("bar_add", "Add the word just typed to My words", lambda bar: bar.add_word(),
               "Shift+F12", mac="Ctrl+Alt+M", enabled=lambda bar: bar.can_add_word),
        Action("bar_undo", "Undo the pick that you have just made", lambda bar: bar.surface.undo(),
               "Ctrl+Z", mac="Super+Z", enabled=lambda bar: bar.can_undo),
        Action("bar_speak", "Read the selection aloud, or stop", lambda bar: bar.speak_selection(),
               "Ctrl+Alt+R", enabled=lambda bar: not bar.paused),
        Action("bar_pause", "Pause or resume", lambda bar: bar.toggle_pause(), "{pause_key}"),
    ],
    tr_noop("&File"): [
        Action("new", "&New", lambda write: write.document.new(), "Ctrl+N"),
        Action("open", "&Open…", lambda write: write.document.open(), "Ctrl+O"),
        Action("recent", "Open &recent", lambda window, menu: window.list_recent(menu),
               enabled=lambda session: session.values.recent_files),
        Action("save", "&Save", lambda window: window.document.save(), "Ctrl+S"),
        Action("save_as", "Save &as…", lambda write: write.document.save_as(), "Ctrl+Shift+S"),
        SEPARATOR,
        Action("print", "&Print…", lambda write: write.printing.print(), "Ctrl+P"),
        Action("export", "&Export as PDF…", lambda write: write.printing.export()),
        Action("save_chart", "Save the &chart…", lambda window: window.save_chart(),
               enabled=lambda window: window.chart_in_view()),
        SEPARATOR,
        Action("back_up", "&Back up everything…", lambda window: window.backup.back_up()),
        Action("restore", "Res&tore a backup…", lambda window: window.backup.restore()),
        Action("undo_restore", "&Undo the last restore", lambda window: window.backup.undo(),
               visible=lambda window: window.can_undo_restore),
        SEPARATOR,
        Action("quit", "&Quit", lambda window: window.close(), "Ctrl+Q", careful=True),
    ],
    tr_noop("&Edit"): [
        Action("edit_undo", "&Undo", lambda field: field.undo(), "Ctrl+Z"),
        Action("edit_redo", "&Redo", lambda field: field.redo(), "Ctrl+Shift+Z Ctrl+Y"),
        SEPARATOR,
        Action("edit_cut", "Cu&t", lambda field: field.cut(), "Ctrl+X"),
        Action("edit_copy", "&Copy", lambda field: field.copy(), "Ctrl+C"),
        Action("edit_paste", "&Paste", lambda field: field.paste(), "Ctrl+V"),
        Action("select_all", "Select &all", lambda field: field.selectAll(), "Ctrl+A"),
        SEPARATOR,
        Action("other_words", "&Other words…", lambda window: window.other_words(), "Shift+F7",
               mac="Meta+W Shift+F7"),
        Action("copy", "Copy all &writing", lambda editor: editor.copy_all(), "Ctrl+Shift+C",
               tile="Copy"),
        Action("send", "Se&nd to the program used before", lambda window: window.send(),
               "Ctrl+Return", tile="Send", spoken="Send to the program used before"),
        SEPARATOR,
        Action("search", "&Find…", lambda write: write.find_strip.begin(), "Ctrl+F"),
        Action("find_next", "Find ne&xt", lambda write: write.find_strip.go(1), "F3 Ctrl+G",
               mac="Ctrl+G"),
        Action("find_previous", "Find pre&vious", lambda write: write.find_strip.go(-1),
               "Shift+F3 Ctrl+Shift+G", mac="Ctrl+Shift+G"),
        Action("replace", "R&eplace…", lambda write: write.find_strip.begin(replacing=True),
               "Ctrl+H", mac="Ctrl+Alt+F"),
    ],
    tr_noop("&Read"): [
        Action("check", "&Next doubtful word", lambda write: write.review.go_on(), "F7 Ctrl+;",
               mac="Ctrl+; F7", tile="Check words", to_letters=True),
        Action("fix_sure", "Fix all the s&ure ones", lambda write: write.review.fix_sure(),
               "Ctrl+F7", mac="Ctrl+Alt+; Ctrl+F7"),
        SEPARATOR,
        Action("read_all", "Read &all", lambda write: write.reader.read_all(), "Ctrl+Shift+R",
               tile="Read all", to_letters=True),
        Action("read", "&Read from the caret", lambda write: write.reader.toggle(), "Ctrl+R",
               text=lambda write: write.reader.toggle_title),
        Action("speak", "&Speak the sentence", lambda panel: panel.speak(), "Ctrl+T", tile="Speak"),
        Action("stop", "St&op speaking", lambda session: session.voice.stop(), "Ctrl+.",
               tile="Stop"),
        Action("voice", "&Voice…", lambda window: window.open_voices()),
        Action("save_sound", "Save as soun&d…", lambda window: window.save_sound()),
        SEPARATOR,
        switch("speak_settled", "&Hear the words that I point at"),
        Action("font", "&Font and page…", lambda window: window.open_settings("Text and colours")),
    ],
    tr_noop("&View"): [
        Action("write", "&Write", lambda window: window.show_page(window.write), "Ctrl+1",
               tile="Write page", to_letters=True),
        Action("talk", "&Talk", lambda window: window.show_page(window.talk), "Ctrl+2",
               tile="Talk page", to_letters=True),
        Action("compare", "&Compare", lambda window: window.show_page(window.compare), "Ctrl+3"),
        Action("generate", "&Generate", lambda window: window.show_page(window.generate), "Ctrl+4"),
        Action("explore", "&Explore", lambda window: window.show_page(window.explore), "Ctrl+5"),
        Action("models", "&Models", lambda window: window.show_page(window.models), "Ctrl+6"),
        SEPARATOR,
        switch("show_keyboard", "On-screen &keyboard", "Ctrl+Shift+K",
               visible=lambda session: session.values.way_in == "pointer"),
        switch("show_probabilities", "&Probabilities"),
        Action("floating", "&Floating keyboard", lambda window: window.floating_wanted.emit(),
               "Ctrl+Shift+F", tile="Floating keyboard"),
        SEPARATOR,
        # On many layouts + needs Shift, and people leave that out.
        _zoom("zoom_in", "Zoom &in", "Ctrl++ Ctrl+=", larger=True),
        _zoom("zoom_out", "Zoom &out", "Ctrl+-", larger=False),
        Action("zoom_normal", "Normal size", lambda session: session.settings.change(zoom=100),
               "Ctrl+0", text=lambda session: tr("&Normal size (now {zoom:.0%})",
                                                 zoom=session.values.zoom / 100)),
        Action("full_screen", "F&ull screen", lambda window: window.toggle_full_screen(), "F11",
               mac="Ctrl+Meta+F", checked=lambda window: window.isFullScreen()),
        Action("present", "P&resent", lambda window: window.tour.present(), "F5 Shift+F5",
               mac="Ctrl+Shift+Return"),
    ],
    tr_noop("&Personal"): [
        Action("my_words", "My &words…", lambda window: window.open_my_words(), "Ctrl+Shift+M"),
        Action("better", "Get &better suggestions", lambda window: window.better_model.offer(),
               visible=lambda window: window.better_model.applies),
        Action("private", "&Private mode",
               lambda window, session: window.set_private(not session.private), "Ctrl+Shift+P",
               checked=lambda session: session.private, careful=True),
        Action("settings", "&Settings…", lambda window: window.open_settings(), "Ctrl+,"),
    ],
    PROGRAMS: [  # these are in the tray's menu too
        Action("bar", "&Suggest at the caret in other programs", lambda programs: programs.toggle(),
               "Ctrl+Shift+E", checked=lambda programs: programs.is_on, careful=True),
        Action("pause_bar", "&Pause", lambda programs: programs.bar.toggle_pause(),
               enabled=lambda programs: programs.bar, checked=lambda programs: programs.is_paused,
               text=lambda session: f"{tr('&Pause')}\t{tr(session.values.pause_key)}"),
        Action("speak_selection", "&Read the selection aloud",
               lambda programs: programs.bar.speak_selection(),
               enabled=lambda programs: programs.bar and not programs.is_paused,
               text=lambda: f"{tr('&Read the selection aloud')}\tCtrl+Alt+R"),
        Action("keyboard", "&Floating keyboard", lambda programs: programs.floating_wanted.emit()),
        Action("bar_settings", "Se&ttings for other programs…",
               lambda programs: programs.open_settings()),
    ],
    tr_noop("&Help"): [
        Action("manual", "&Manual", lambda window: window.open_manual(), "Shift+F1 F1",
               mac="Ctrl+? Shift+F1"),
        Action("keys", "&Keys", lambda window: window.open_keys()),
        Action("tour", "&Tour of language models", lambda window: window.tour.begin()),
        Action("welcome", "&Welcome…", lambda window: window.show_welcome()),
        Action("trial", "Try &other programs…", lambda window: window.open_trial()),
        Action("about", "&About Foreword", lambda window: window.open_about()),
    ],
    TRAY: [  # the first comes before those of PROGRAMS, and the rest after
        Action("tray_open", "&Open Foreword", lambda programs: programs.window_wanted.emit()),
        SEPARATOR,
        Action("tray_quit", "&Quit", lambda programs: programs.quit_wanted.emit(), careful=True),
    ],
    TILES: [  # in no menu
        Action("pause", "Pause", lambda session: session.access.toggle_pause(), width=1.5),
        Action("repeat", "Repeat", lambda session: session.voice.say(session.personal.last_spoken)),
        Action("read_on", "Read from here", lambda write: write.reader.read_from_caret(),
               to_letters=True),
        Action("find", "Find", lambda write: write.find_strip.begin(replacing=True, by_tiles=True),
               to_letters=True),
        Action("phrases", "Phrases", lambda panel: panel.with_phrases(panel.offer_phrases)),
        Action("word_menu", "Word menu", lambda panel: panel.toggle_menu_next()),
        Action("delete_word", "Delete word", lambda surface: surface.delete_word()),
        Action("clear", "Clear", lambda surface: surface.erase_all()),
        Action("undo", "Undo", lambda surface: surface.undo()),
        Action("take_back", "Undo", lambda panel: panel.take_back(), spoken="Undo the last key"),
        Action("slower", "Slower", lambda panel: panel.change_pace(-1)),
        Action("faster", "Faster", lambda panel: panel.change_pace(1)),
        Action("smaller", "Smaller", lambda panel: panel.resize_keys(-1)),
        Action("larger", "Larger", lambda panel: panel.resize_keys(1)),
        Action("hide", "Hide words", lambda floating: floating.toggle_words(), width=2),
        Action("follow", "Follow my typing", lambda floating: floating.toggle_following()),
        Action("window", "Main window", lambda floating: floating.window_wanted.emit()),
        Action("move_left", "Move ←", lambda floating: floating.shift(-1, 0), spoken="Move left"),
        Action("move_up", "Move ↑", lambda floating: floating.shift(0, -1), spoken="Move up"),
        Action("move_down", "Move ↓", lambda floating: floating.shift(0, 1), spoken="Move down"),
        Action("move_right", "Move →", lambda floating: floating.shift(1, 0), spoken="Move right"),
    ],
}
# fmt: on
