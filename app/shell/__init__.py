"""The main window and what surrounds its pages: menus, the welcome, Help and Settings."""
