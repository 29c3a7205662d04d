"""The Generate page: text sampled from the models, as it is written."""
