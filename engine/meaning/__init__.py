"""Word meaning: vectors, and WordNet."""
