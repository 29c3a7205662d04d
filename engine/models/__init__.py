"""The language model interface, and the algorithms that work with any model."""
