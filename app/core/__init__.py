"""What every feature stands on: the settings, the engine thread, jobs and the models in use."""
