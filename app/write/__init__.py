"""The Write page: an editor with finding, printing and reading aloud."""
