from tests.support import ROOT, python


def test_the_bundled_model_and_the_commands_need_neither_torch_nor_qt():
    done = python(
        "-c",
        "import sys, foreword.app.cli.commands; from foreword.engine import load;"
        "engine = load('english');"
        "engine.suggest('Call m'); engine.rank(['a', 'b']); engine.generate();"
        "print(sorted({'torch', 'transformers', 'PySide6'} & sys.modules.keys()))",
    )
    assert done.stdout == "[]\n", done.stderr


def test_only_the_routes_of_linux_need_its_libraries():
    """Windows and macOS have neither python-xlib nor jeepney."""
    routes = {"x11", "wayland", "ibus", "atspi", "windows", "macos", "__main__"}
    paths = [path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("app/**/*.py")]
    names = [".".join(path.parts) for path in paths if routes.isdisjoint(path.parts[1:3])]
    imports = "".join(f"import foreword.{name.removesuffix('.__init__')};" for name in names)
    done = python("-c", f"import sys; sys.modules.update(Xlib=None, jeepney=None); {imports}")
    assert "app.shell.coordinator" in names
    assert done.returncode == 0, done.stderr


def test_the_window_starts_without_what_is_slow_to_import_or_may_be_absent():
    heavy = {"torch", "onnxruntime", "huggingface_hub", "PySide6.QtSvg", "PySide6.QtMultimedia"}
    code = f"import sys, foreword.app.shell.coordinator; print({heavy} & sys.modules.keys())"
    done = python("-c", code)
    assert done.stdout == "set()\n", done.stderr


def test_the_first_suggestion_imports_no_other_page_command_or_use_of_a_model():
    later = [f"foreword.app.{page}.page" for page in "talk compare generate explore models".split()]
    later += [f"foreword.engine.{part}" for part in "api scoring explaining".split()]
    later += ["foreword.engine.proofreading.proofreader", "typer", "chardet"]
    done = python(
        "-c",
        "import os, sys, foreword.app.cli;"
        "from foreword.app.shell.start import Launch, make_application, open_windows;"
        "application, window = make_application(), open_windows(Launch()).main;"
        "window.write.panel.controller.offered.connect(lambda o: o.words and application.exit());"
        f"application.exec(); print({set(later)} & sys.modules.keys(), flush=True); os._exit(0)",
    )
    assert done.stdout == "set()\n", done.stderr


def test_what_the_loader_imports_ahead_needs_no_qt():
    from foreword.app.core import active_model

    done = python(
        "-c",
        "import importlib, sys; sys.modules['PySide6'] = None;"
        f"[importlib.import_module(n, 'foreword.app.core') for n in {active_model._WANTED_LATER}]",
    )
    assert done.returncode == 0, done.stderr


def test_the_first_keys_read_no_file_once_the_tables_are_loaded():
    done = python(
        "-c",
        "import sys; from foreword.engine.handle import Typing;"
        "from foreword.engine.ngram.english import english;"
        "typing = Typing(english()); list(typing.load_tables());"
        "sys.addaudithook(lambda event, details: event == 'open' and print(details[0]));"
        "[typing.suggest(text, 5) for text in ('W', 'wheres', 'a fone', 'the colou', 'love ')];"
        "typing.endings('It is hard ', True)",
    )
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
