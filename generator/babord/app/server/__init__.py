"""The local server of `babord edit`."""
