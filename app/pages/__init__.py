"""The base classes of the main window's pages, and the controls that pages share."""
