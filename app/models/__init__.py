"""The Models page: the library, and the ways to add to it."""
