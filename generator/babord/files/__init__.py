"""The user's files: reading them, changing their text, and writing them safely."""
