"""The base of every feature: settings, actions, the engine thread, jobs and the models in use."""
