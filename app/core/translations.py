"""The window's language, from the files in resources/translations."""

from functools import lru_cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ...engine.base import translation
from ...engine.text.languages import LANGUAGES
from ...resources import FOLDER
from .layouts import layout_for
from .settings import WINDOW_LANGUAGES
from .settings_file import SettingsFile

CONTEXT = "Foreword"  # Qt files each text under one
TRANSLATIONS = FOLDER / "translations"


class QtCatalogue:
    """A language's translations. It needs no QApplication, so a job's process can use it."""

    def __init__(self, locale: str) -> None:
        self.locale = locale
        self.decimal_point = QLocale(locale).decimalPoint()
        self.group_separator = QLocale(locale).groupSeparator()
        self._translator = QTranslator()
        self._translator.load(f"foreword_{locale}", str(TRANSLATIONS))
        self._find = lru_cache(maxsize=2048)(self._translator.translate)

    def translate(self, text: str, disambiguation: str, n: int) -> str:
        return self._find(CONTEXT, text, disambiguation, n) or ""

    def __reduce__(self) -> tuple[type["QtCatalogue"], tuple[str]]:
        return QtCatalogue, (self.locale,)


def locale_for(choice: str, preferred: list[str]) -> str:
    """Return the window's locale: for "system", the first preferred one that is translated."""
    wanted = [tag.replace("-", "_") for tag in preferred] if choice == "system" else [choice]
    return next((name for name in wanted if name.partition("_")[0] in WINDOW_LANGUAGES), "en")


def install(application: QCoreApplication, choice: str) -> None:
    """Install Foreword's translations and Qt's own. Call it before any window is made."""
    locale = locale_for(choice, QLocale.system().uiLanguages())
    if locale.partition("_")[0] == "en":
        return
    translation.install(QtCatalogue(locale))
    QLocale.setDefault(QLocale(locale))
    standard = QTranslator(application)
    standard.load(f"qtbase_{locale}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    application.installTranslator(standard)


def begin_in_system_language(settings: SettingsFile) -> None:
    """At the first start, choose the words and keys of the system's language."""
    code = locale_for("system", QLocale.system().uiLanguages()).partition("_")[0]
    if code in LANGUAGES and not settings.path.exists():
        layout = layout_for(code, settings.values.layout)
        settings.change(language=code, model=f"lang:{code}", layout=layout)
