"""The Talk page: a speech aid."""
