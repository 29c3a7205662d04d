"""Prediction: from the text before the caret to suggested words and phrases."""
