"""The user's files in the app: their folder, their unsaved work, and the names by which they refer to each other."""
