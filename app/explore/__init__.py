"""The Explore page: views of how a model thinks."""
