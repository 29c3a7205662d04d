from tests.support import ROOT, python


def test_the_bundled_model_and_the_commands_need_neither_torch_nor_qt():
    done = python(
        "-c",
        "import sys, foreword.app.cli; from foreword.engine import load; engine = load('english');"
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
