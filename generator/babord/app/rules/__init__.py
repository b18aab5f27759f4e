"""The house-rules page: the changes that it can ask for, and all that it shows."""
