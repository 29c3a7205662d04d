"""The voices: speaking, playing sound, and choosing how."""
