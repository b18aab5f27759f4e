"""The event page: its changes, its view, and its long work."""
