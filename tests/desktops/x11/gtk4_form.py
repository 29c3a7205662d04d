"""As ../gtk_form.py, in GTK 4. Two plain entries follow, of which the first hides its text."""

import json
import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import GLib, Gtk  # noqa: E402

box = Gtk.Box(orientation="vertical")
window = Gtk.Window(default_width=600, default_height=200, child=box)
view = Gtk.TextView(accepts_tab=False, wrap_mode="word-char", vexpand=True)
text, password = view.get_buffer(), Gtk.PasswordEntry()


def show_texts(*_):
    window.set_title(json.dumps([text.props.text, password.props.text]))


text.connect("changed", show_texts)
password.connect("changed", show_texts)
text.set_text(sys.argv[1])
for field in view, password, Gtk.Entry(visibility=False), Gtk.Entry():
    box.append(field)
window.present()
GLib.MainLoop().run()
