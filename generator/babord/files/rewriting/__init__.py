"""Changing a file by small edits to its text, so that comments, spelling and layout stay as typed."""
