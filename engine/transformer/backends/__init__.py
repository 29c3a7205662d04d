"""The back ends that run a transformer. Each is imported only when it is chosen."""
