"""Scoring and ranking sentences, and the experiments built on that: pairs, surprisal, n-best."""
